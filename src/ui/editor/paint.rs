//! The editor's screen: the blue window, the debugger's pane and the line of keys.

use super::{
    Editor, Remark, menu,
    text_view::{Marks, TextView},
};
use crate::{
    base::{
        geometry::{Rect, point, rect},
        message::{Lang, Text},
        text,
    },
    gfx::{Canvas, Face, color},
    script::Pause,
    ui::widgets::{self, Skin},
};

const FACE: Face = Face::Tall;
const PANE_ROWS: usize = 6;

impl Editor {
    fn is_debugging(&self) -> bool {
        self.run.as_ref().is_some_and(|run| run.ending.is_none())
    }

    pub(super) fn text_rows(&self) -> usize {
        match self.remark {
            Some(Remark::Problem(_)) => TextView::ROWS / 2,
            _ if self.is_debugging() => TextView::ROWS - PANE_ROWS,
            _ => TextView::ROWS,
        }
    }

    pub(super) fn paint(&self, canvas: &mut Canvas, lang: Lang) {
        let screen = canvas.bounds();
        let document = &self.buffer.document;
        let rows = TextView::ROWS - if self.pause().is_some() { PANE_ROWS } else { 0 };
        let frame = rect(
            0,
            FACE.height(),
            screen.width(),
            (rows as i32 + 2) * FACE.height(),
        );
        let function = self
            .chart
            .as_ref()
            .map(|chart| format!(": {}", chart.title()))
            .unwrap_or_default();
        let title = format!(
            "{}{}{function}",
            self.buffer.name(),
            if self.buffer.is_modified() { " *" } else { "" }
        );
        widgets::window(canvas, frame, &title, Skin::BLUE);
        let paused_at = self.pause().map(|pause| pause.place);
        match &self.chart {
            Some(chart) => chart.draw(
                canvas,
                Rect {
                    top: frame.top + FACE.height() + 2,
                    ..frame.inset(5, 5)
                },
                paused_at,
            ),
            None => {
                let marks = Marks {
                    breakpoints: &self.breakpoints,
                    paused_at: paused_at.map(|place| place.line),
                };
                self.text.draw(canvas, document, rows, &marks);
                let place = self.cursor_place();
                plate(
                    canvas,
                    16,
                    frame.bottom,
                    &format!("{}:{}", place.line, place.column),
                    color::BLUE,
                );
            }
        }
        if let Some(pause) = self.pause() {
            draw_pane(
                canvas,
                Rect {
                    top: frame.bottom + 1,
                    bottom: screen.bottom - FACE.height(),
                    ..screen
                },
                pause,
                lang,
            );
        }
        menu::draw_bar(canvas, lang);
        match &self.remark {
            Some(Remark::Note(note)) => {
                plate(canvas, 120, frame.bottom, note.get(lang), color::GREEN)
            }
            Some(Remark::Problem(problem)) => {
                widgets::problem_box(canvas, problem, screen.bottom + 1 - FACE.height(), lang)
            }
            None => {}
        }
        let keys = match (&self.chart, self.pause()) {
            (_, Some(_)) => Text(
                "F7 Into|F8 Over|F5 Go on|F4 Chart|Shift+F5 Screen|Ctrl+F2 Stop",
                "F7 İçine|F8 Üstünden|F5 Sürdür|F4 Şema|Shift+F5 Ekran|Ctrl+F2 Durdur",
            ),
            (Some(_), _) => Text(
                "↑↓ Box|Enter Go in|Space Source|Tab Next function|F7 Step|Esc Text",
                "↑↓ Kutu|Enter Gir|Boşluk Kaynak|Tab Sonraki fonksiyon|F7 Adım|Esc Metin",
            ),
            _ => Text(
                "F1 Help|F2 Save|F3 Open|F4 Chart|F5 Run|F7 Step|F10 Menu|Esc Leave",
                "F1 Yardım|F2 Kaydet|F3 Aç|F4 Şema|F5 Çalıştır|F7 Adım|F10 Menü|Esc Çık",
            ),
        };
        widgets::key_line(canvas, keys, lang);
        if let Some(popup) = &self.popup {
            popup.draw(canvas, self.text.cursor_position(document), lang);
        }
    }
}

/// Words set into the window's lower border.
fn plate(canvas: &mut Canvas, left: i32, bottom: i32, words: &str, paper: u8) {
    let area = rect(
        left,
        bottom + 1 - FACE.height(),
        FACE.measure(words) + 2 * FACE.width(),
        FACE.height(),
    );
    canvas.fill(area, paper);
    canvas.label(
        area.top_left().moved(FACE.width(), 1),
        FACE,
        words,
        color::WHITE,
    );
}

/// The variables in two columns, and the calls in a third.
fn draw_pane(canvas: &mut Canvas, area: Rect, pause: &Pause, lang: Lang) {
    const COLUMN_WIDTH: i32 = 212;
    canvas.fill(area, color::CYAN);
    let rows = ((area.height() - 16) / Face::Narrow.height()) as usize;
    let mut column = |index: i32, heading: &str, lines: &[String]| {
        let left = area.left + 6 + index * COLUMN_WIDTH;
        canvas.label(point(left, area.top + 4), Face::Wide, heading, color::WHITE);
        for (row, line) in (0..).zip(lines.iter().take(rows)) {
            let letters = if index == 0 && pause.variables.len() <= rows {
                69
            } else {
                34
            };
            canvas.label(
                point(left, area.top + 15 + row * Face::Narrow.height()),
                Face::Narrow,
                &text::shortened(line, letters),
                color::BLACK,
            );
        }
    };
    let variables: Vec<String> = pause
        .variables
        .iter()
        .map(|(name, value)| format!("{name} = {value}"))
        .collect();
    column(0, lang.pick("Variables", "Değişkenler"), &variables);
    column(1, "", variables.get(rows..).unwrap_or_default());
    column(2, lang.pick("Calls", "Çağrılar"), &pause.calls);
}
