//! The editor's screen: the blue window, the debugger's pane and the line of keys.

use super::{
    Editor, StatusMessage, footer, menu,
    text_view::{Marks, TextView},
};
use crate::{
    base::{
        geometry::{Rect, point, rect},
        message::{Lang, Text},
        problem::Problem,
        text,
    },
    gfx::{Canvas, Face, color, spots::Purpose},
    script::{Pause, Variable},
    ui::widgets::{self, Skin},
};

const FACE: Face = Face::Tall;
const PANE_ROWS: usize = 6;

impl Editor {
    fn is_debugging(&self) -> bool {
        self.run.as_ref().is_some_and(|run| run.ending.is_none())
    }

    /// The rows that the debugger or a task's verdict takes beneath the window.
    fn pane_rows(&self) -> usize {
        match &self.lesson {
            _ if self.pause().is_some() => PANE_ROWS,
            Some(lesson) => lesson.verdict_rows(),
            None => 0,
        }
    }

    pub(super) fn text_rows(&self) -> usize {
        let rows = TextView::ROWS - self.pane_rows();
        match self.status_message {
            Some(StatusMessage::Problem(_)) => TextView::ROWS / 2,
            _ if self.is_debugging() => rows.min(TextView::ROWS - PANE_ROWS),
            _ if self.finding_at_cursor().is_some() => rows - footer::MESSAGE_ROWS,
            _ => rows,
        }
    }

    pub(super) fn paint(&self, canvas: &mut Canvas, lang: Lang) {
        let screen = canvas.bounds();
        let rows = TextView::ROWS - self.pane_rows();
        let height = (rows as i32 + 2) * FACE.height();
        let panel_width = self
            .lesson
            .as_ref()
            .map_or(0, |lesson| lesson.panel_width());
        let frame = rect(0, FACE.height(), screen.width() - panel_width, height);
        widgets::window(canvas, frame, &self.window_title(), Skin::BLUE);
        self.paint_contents(canvas, frame, rows);
        let pane = Rect {
            top: frame.bottom + 1,
            bottom: screen.bottom - FACE.height(),
            ..screen
        };
        if let Some(lesson) = &self.lesson {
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
        if let Some(pause) = self.pause() {
            draw_pane(canvas, pane, pause, lang);
        }
        menu::draw_bar(canvas, self.menus(), lang);
        match &self.status_message {
            Some(StatusMessage::Note(note)) => {
                border_label(canvas, 120, frame.bottom, note.get(lang), color::GREEN);
            }
            Some(StatusMessage::Problem(problem)) => {
                widgets::problem_box(canvas, problem, screen.bottom + 1 - FACE.height(), lang);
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
                bottom: frame.bottom - FACE.height(),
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
        match &self.chart {
            Some(chart) => format!("{name}{star}: {}", chart.title()),
            None => format!("{name}{star}"),
        }
    }

    /// The flow chart if it is open, else the text.
    fn paint_contents(&self, canvas: &mut Canvas, frame: Rect, rows: usize) {
        let paused_at = self.pause().map(|pause| pause.place);
        if let Some(chart) = &self.chart {
            let area = Rect {
                top: frame.top + FACE.height() + 2,
                ..frame.inset(5, 5)
            };
            chart.draw(canvas, area, paused_at);
            return;
        }
        let marks = Marks {
            breakpoints: &self.breakpoints,
            findings: self
                .shown_findings()
                .map(|(line, problem)| (line, footer::ink_of(problem)))
                .collect(),
            paused_at: paused_at.map(|place| place.line),
        };
        self.text.draw(canvas, &self.buffer.document, rows, &marks);
        let place = self.cursor_place();
        let position = format!("{}:{}", place.line, place.column);
        border_label(canvas, 16, frame.bottom, &position, color::BLUE);
    }

    fn key_hints(&self) -> Text {
        if self.pause().is_some() {
            Text(
                "F7 Into|F8 Over|F5 Go on|Ctrl+F7 Inspect|F4 Chart|Shift+F5 Screen|Ctrl+F2 Stop",
                "F7 İçine|F8 Üstünden|F5 Sürdür|Ctrl+F7 İncele|Shift+F5 Ekran|Ctrl+F2 Durdur",
            )
        } else if self.lesson.is_some() && self.chart.is_none() {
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
        } else if self
            .current_problem()
            .is_some_and(|problem| problem.fix.is_some())
        {
            Text(
                "F1 Explain|Ctrl+D Mend it|Ctrl+K Next|F2 Save|F5 Run|F10 Menu|Esc Leave",
                "F1 Açıkla|Ctrl+D Düzelt|Ctrl+K Sonraki|F2 Kaydet|F5 Çalıştır|Esc Çık",
            )
        } else if self.current_problem().is_some() {
            Text(
                "F1 Explain|Ctrl+K Next|F2 Save|F5 Run|F10 Menu|Esc Leave",
                "F1 Açıkla|Ctrl+K Sonraki|F2 Kaydet|F5 Çalıştır|F10 Menü|Esc Çık",
            )
        } else if self.chart.is_some() {
            Text(
                "↑↓ Box|Enter Go in|Space Source|Tab Next function|F7 Step|Esc Text",
                "↑↓ Kutu|Enter Gir|Boşluk Kaynak|Tab Sonraki fonksiyon|F7 Adım|Esc Metin",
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

/// The variables in two columns, and the calls in a third.
fn draw_pane(canvas: &mut Canvas, area: Rect, pause: &Pause, lang: Lang) {
    const COLUMN_WIDTH: i32 = 212;
    canvas.fill(area, color::CYAN);
    let rows = ((area.height() - 16) / Face::Narrow.height()) as usize;
    let mut column = |index: i32, heading: &str, lines: &[String]| {
        let left = area.left + 6 + index * COLUMN_WIDTH;
        canvas.label(point(left, area.top + 4), Face::Wide, heading, color::WHITE);
        // If the variables fit in the first column, they may take the second one's width too.
        let is_wide = index == 0 && pause.variables.len() <= rows;
        let letters = if is_wide { 69 } else { 34 };
        let mut at = point(left, area.top + 15);
        for line in lines.iter().take(rows) {
            let line = text::shortened(line, letters);
            canvas.label(at, Face::Narrow, &line, color::BLACK);
            at.y += Face::Narrow.height();
        }
    };
    let mut variables = Vec::new();
    for Variable { name, value, .. } in &pause.variables {
        variables.push(format!("{name} = {value}"));
    }
    column(0, lang.pick("Variables", "Değişkenler"), &variables);
    column(1, "", variables.get(rows..).unwrap_or_default());
    column(2, lang.pick("Calls", "Çağrılar"), &pause.calls);
}
