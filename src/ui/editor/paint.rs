//! The editor's screen: the blue window, the debugger's pane and the line of keys.

use super::{
    Editor, StatusMessage, footer, menu_bar, panes,
    text_view::{Layout, Marks, TextView},
    translation,
};
use crate::{
    base::{
        geometry::{Rect, point, rect},
        message::{Lang, Text},
        problem::Problem,
        text,
    },
    gfx::{Canvas, Face, color, spots::Purpose},
    ui::{
        Resolution,
        widgets::{self, Skin},
    },
};

const FACE: Face = Face::Tall;
const PANE_ROWS: usize = 6;

impl Editor {
    /// Of what stands to the right of the window.
    fn side_width(&self) -> i32 {
        match &self.lesson {
            _ if self.translation.is_some() => translation::WIDTH,
            Some(lesson) => lesson.panel_width(),
            None if self.tour.is_some() => panes::SIDE_WIDTH,
            None => 0,
        }
    }

    /// A window that shares the screen has smaller letters.
    pub(super) fn fit_layout(&mut self) {
        self.text.layout = match self.side_width() {
            0 => Layout::default(),
            _ => Layout::narrow(self.window_area().width()),
        };
    }

    pub(super) fn window_area(&self) -> Rect {
        let rows = TextView::ROWS - self.pane_rows();
        rect(
            0,
            FACE.height(),
            Resolution::High.size().0 - self.side_width(),
            (rows as i32 + 2) * FACE.height(),
        )
    }

    pub(super) fn side_area(&self) -> Rect {
        let window = self.window_area();
        Rect {
            left: window.right + 1,
            right: Resolution::High.size().0 - 1,
            ..window
        }
    }

    /// The rows that the debugger or a task's verdict takes beneath the window.
    fn pane_rows(&self) -> usize {
        match &self.lesson {
            _ if self.tour.is_some() => PANE_ROWS,
            Some(lesson) => lesson.verdict_rows(),
            None => 0,
        }
    }

    pub(super) fn text_rows(&self) -> usize {
        let rows = TextView::ROWS - self.pane_rows();
        match self.status_message {
            Some(StatusMessage::Problem(_)) if self.tour.is_some() => TextView::ROWS / 3,
            Some(StatusMessage::Problem(_)) => TextView::ROWS / 2,
            _ if self.finding_at_cursor().is_some() => rows - footer::MESSAGE_ROWS,
            _ => rows,
        }
    }

    pub(super) fn paint(&self, canvas: &mut Canvas, lang: Lang) {
        let screen = canvas.bounds();
        let rows = TextView::ROWS - self.pane_rows();
        let frame = self.window_area();
        if self.other_tabs.is_empty() || self.chart.is_some() {
            widgets::window(canvas, frame, &self.window_title(), Skin::BLUE);
        } else {
            widgets::window(canvas, frame, "", Skin::BLUE);
            self.draw_tabs(canvas, frame);
        }
        self.paint_contents(canvas, frame, rows, lang);
        let pane = Rect {
            top: frame.bottom + 1,
            bottom: screen.bottom - FACE.height(),
            ..screen
        };
        if let Some(lesson) = self.lesson.as_ref().filter(|_| self.tour.is_none()) {
            lesson.draw_verdict(
                canvas,
                Rect {
                    right: frame.right,
                    ..pane
                },
            );
            let panel = Rect {
                left: frame.right + 1,
                top: frame.top,
                ..pane
            };
            lesson.draw_panel(canvas, panel, self.has_passed(), lang);
        }
        if let Some(tour) = &self.tour {
            panes::draw_variables(
                canvas,
                pane,
                tour,
                &self.watches,
                !self.state.is_over_match,
                lang,
            );
            panes::draw_side(canvas, self.side_area(), &tour.scene, lang);
        }
        self.paint_translation(canvas, pane, lang);
        menu_bar::draw_bar(canvas, self.menus(), lang);
        match &self.status_message {
            Some(StatusMessage::Note(note)) => {
                let words = text::shortened(note.get(lang), 76);
                let left = 120.min(screen.right - FACE.measure(&words) - 3 * FACE.width());
                border_label(canvas, left, frame.bottom, &words, color::GREEN);
            }
            Some(StatusMessage::Problem(problem)) => {
                // The variables stay in sight.
                let bottom = if self.tour.is_some() {
                    pane.top - 6
                } else {
                    screen.bottom + 1 - FACE.height()
                };
                widgets::problem_box(canvas, problem, bottom, lang);
            }
            None => self.paint_call_help(canvas, frame),
        }
        let has_box = matches!(self.status_message, Some(StatusMessage::Problem(_)));
        let is_reported =
            |problem: &Problem| has_box || self.has_just_failed() && !problem.is_warning;
        if let Some(problem) = self
            .finding_at_cursor()
            .filter(|problem| !is_reported(problem))
        {
            let inside = Rect {
                bottom: frame.bottom
                    - if self.chart.is_some() {
                        6
                    } else {
                        FACE.height()
                    },
                ..frame.inset(6, 0)
            };
            footer::draw_message(canvas, inside, problem, self.text.layout.face, lang);
        }
        widgets::key_line(canvas, self.key_hints(), lang);
        let cursor = self.text.cursor_position(&self.buffer.document);
        if self.chart.is_none() {
            canvas.spots.mark(frame, Purpose::Typing);
            canvas.spots.caret = Some(cursor);
        }
        if let Some(popup) = &self.popup {
            popup.draw(canvas, cursor, lang);
        }
    }

    /// It covers whatever else stands beside the window.
    fn paint_translation(&self, canvas: &mut Canvas, pane: Rect, lang: Lang) {
        let Some(shown) = &self.translation else {
            return;
        };
        let mut area = self.side_area();
        if self.tour.is_none() {
            area.bottom = pane.bottom;
        }
        let lit = self.lit_line();
        let in_chart = self
            .editable_chart()
            .and_then(|chart| chart.selected_place());
        let line = lit.unwrap_or(in_chart.unwrap_or(self.cursor_place()).line);
        shown.draw(canvas, area, line, lit.is_some(), lang);
    }

    fn lit_line(&self) -> Option<usize> {
        let scene = self.lit_place().and(self.scene());
        scene.map(|scene| scene.chosen_step().point.line())
    }

    fn paint_call_help(&self, canvas: &mut Canvas, frame: Rect) {
        let Some([before, present, after]) = self.call_help().filter(|_| self.chart.is_none())
        else {
            return;
        };
        let whole = text::shortened(&format!("{before}{present}{after}"), 61);
        border_label(canvas, 120, frame.bottom, &whole, color::CYAN);
        if whole.starts_with(&format!("{before}{present}")) {
            let at = point(
                120 + FACE.width() + FACE.measure(&before),
                frame.bottom + 2 - FACE.height(),
            );
            canvas.fill(
                rect(at.x, at.y - 1, FACE.measure(&present), FACE.height()),
                color::BLACK,
            );
            canvas.label(at, FACE, &present, color::YELLOW);
        }
    }

    fn window_title(&self) -> String {
        let name = self.buffer.name();
        let star = if self.buffer.is_modified() { " *" } else { "" };
        format!("{name}{star}")
    }

    /// The flow chart if it is open, else the text.
    fn paint_contents(&self, canvas: &mut Canvas, frame: Rect, rows: usize, lang: Lang) {
        if let Some(chart) = &self.chart {
            let area = Rect {
                top: frame.top + FACE.height() + 2,
                ..frame.inset(5, 5)
            };
            let failure = self.current_problem().into_iter();
            let problems = self
                .shown_findings()
                .map(|(_, problem)| problem)
                .chain(failure);
            let own = problems.filter(|problem| {
                chart.is_editable && problem.file.as_deref() == Some(self.buffer.name())
            });
            let mistakes: Vec<_> = own
                .filter_map(|problem| Some((problem.place?, footer::ink_of(problem))))
                .collect();
            chart.draw(canvas, area, self.lit_place(), &mistakes, lang);
            return;
        }
        let marks = Marks {
            breakpoints: &self.breakpoints,
            findings: self
                .shown_findings()
                .map(|(line, problem)| (line, footer::ink_of(problem)))
                .collect(),
            paused_at: self.lit_line(),
        };
        self.text.draw(canvas, &self.buffer.document, rows, &marks);
        let place = self.cursor_place();
        let position = format!("{}:{}", place.line, place.column);
        border_label(canvas, 16, frame.bottom, &position, color::BLUE);
    }

    fn key_hints(&self) -> Text {
        let has_fix = self
            .current_problem()
            .is_some_and(|problem| problem.fix.is_some());
        let has_ended = self.run.as_ref().is_some_and(|run| run.ending.is_some());
        if self.tour.is_some() && has_ended && !has_fix {
            Text(
                "F1 Explain|Shift+F7 Back|F7 On|Shift+F4 Table|F5 Run again|Esc Text",
                "F1 Açıkla|Shift+F7 Geri|F7 İleri|Shift+F4 Tablo|F5 Yeniden çalıştır|Esc Metin",
            )
        } else if self.tour.is_some() && !has_fix {
            Text(
                "F7 Into|F8 Over|Shift+F7 Back|F5 Go on|Ctrl+F7 Inspect|Shift+F4 Table|F10 Menu",
                "F7 İçine|F8 Üstünden|Shift+F7 Geri|F5 Sürdür|Shift+F4 Tablo|F10 Menü",
            )
        } else if self.state.is_held && self.run.is_some() {
            Text(
                "F2 Save|Shift+F5 Back to it|F5 Start afresh|F7 Step|Ctrl+F2 Stop|F10 Menu",
                "F2 Kaydet|Shift+F5 Programa dön|F5 Baştan başlat|F7 Adım|F10 Menü",
            )
        } else if let Some(chart) = self
            .chart
            .as_ref()
            .filter(|_| !has_fix && !self.has_passed())
        {
            self.chart_hints(chart)
        } else if self.lesson.is_some() {
            match self.current_problem() {
                _ if self.has_passed() => Text(
                    "F3 Next task|F5 Run|F4 Chart|F10 Menu|Esc Leave",
                    "F3 Sonraki görev|F5 Çalıştır|F4 Şema|F10 Menü|Esc Çık",
                ),
                Some(problem) if problem.fix.is_some() => Text(
                    "F1 Explain|Ctrl+D Mend it|F2 Hint|F3 Check|F5 Run|Esc Leave",
                    "F1 Açıkla|Ctrl+D Düzelt|F2 İpucu|F3 Denetle|F5 Çalıştır|Esc Çık",
                ),
                _ => Text(
                    "F1 Help|F2 Hint|F3 Check|F5 Run|Alt+↑↓ Lesson|F10 Menu|Esc Leave",
                    "F1 Yardım|F2 İpucu|F3 Denetle|F5 Çalıştır|Alt+↑↓ Ders|F10 Menü|Esc Çık",
                ),
            }
        } else if has_fix {
            Text(
                "F1 Explain|Ctrl+D Mend it|Ctrl+K Next|F2 Save|F5 Run|F10 Menu|Esc Leave",
                "F1 Açıkla|Ctrl+D Düzelt|Ctrl+K Sonraki|F2 Kaydet|F5 Çalıştır|Esc Çık",
            )
        } else if self.current_problem().is_some() {
            Text(
                "F1 Explain|Ctrl+K Next|F2 Save|F5 Run|F10 Menu|Esc Leave",
                "F1 Açıkla|Ctrl+K Sonraki|F2 Kaydet|F5 Çalıştır|F10 Menü|Esc Çık",
            )
        } else {
            Text(
                "F1 Help|F2 Save|F3 Open|F4 Chart|F5 Run|F7 Step|F10 Menu|Esc Leave",
                "F1 Yardım|F2 Kaydet|F3 Aç|F4 Şema|F5 Çalıştır|F7 Adım|F10 Menü|Esc Çık",
            )
        }
    }
}

/// Words set into the window's lower border.
fn border_label(canvas: &mut Canvas, left: i32, bottom: i32, words: &str, paper: u8) {
    let width = FACE.measure(words) + 2 * FACE.width();
    let area = rect(left, bottom + 1 - FACE.height(), width, FACE.height());
    canvas.fill(area, paper);
    let at = area.top_left().moved(FACE.width(), 1);
    canvas.label(at, FACE, words, color::WHITE);
}
