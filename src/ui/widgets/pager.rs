//! A page of help that scrolls.

use super::{Skin, face_for, key_line, window};
use crate::{
    base::{
        geometry::Rect,
        input::{Event, Key},
        message::{Lang, Text},
        text,
    },
    gfx::{Canvas, color},
};
use std::cell::Cell;

const PAGE_LINES: isize = 12;

pub struct Pager {
    /// A paragraph's first line is its heading.
    text: String,
    top: Cell<usize>,
}

impl Pager {
    pub fn new(text: String) -> Self {
        Self {
            text,
            top: Cell::new(0),
        }
    }

    /// Whether the event closes it.
    pub fn event(&mut self, event: &Event) -> bool {
        let lines = match (event, event.key()) {
            (Event::Wheel(lines), _) => *lines as isize,
            (_, Some(Key::Up)) => -1,
            (_, Some(Key::Down)) => 1,
            (_, Some(Key::PageUp)) => -PAGE_LINES,
            (_, Some(Key::PageDown)) => PAGE_LINES,
            _ => return event.is_any_key() || matches!(event, Event::Line(_)),
        };
        self.top.set(self.top.get().saturating_add_signed(lines));
        false
    }

    pub fn draw(&self, canvas: &mut Canvas, lang: Lang) {
        let face = face_for(canvas);
        let screen = canvas.bounds();
        let area = Rect {
            bottom: screen.bottom - face.height(),
            ..screen
        };
        let inside = window(canvas, area, lang.pick("Help", "Yardım"), Skin::GRAY);
        let mut lines: Vec<(String, u8)> = Vec::new();
        let mut is_heading = true;
        for line in self.text.lines() {
            let ink = if std::mem::replace(&mut is_heading, line.is_empty()) {
                color::RED
            } else {
                color::BLACK
            };
            lines.extend(
                text::wrap(line, (inside.width() / face.width() - 1) as usize)
                    .into_iter()
                    .map(|part| (part, ink)),
            );
        }
        let shown = (inside.height() / face.height()) as usize;
        self.top
            .set(self.top.get().min(lines.len().saturating_sub(shown)));
        for (row, (line, ink)) in (0..).zip(lines.iter().skip(self.top.get()).take(shown)) {
            canvas.label(
                inside.top_left().moved(0, row * face.height()),
                face,
                line,
                *ink,
            );
        }
        if self.top.get() + shown < lines.len() {
            canvas.label(
                inside.bottom_right().moved(-face.width(), -face.height()),
                face,
                "▼",
                color::BLUE,
            );
        }
        key_line(
            canvas,
            Text("↑↓ Scroll|Esc Close", "↑↓ Kaydır|Esc Kapat"),
            lang,
        );
    }
}
