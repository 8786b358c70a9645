//! A page of help that scrolls.

use super::paint::{Skin, face_for, key_line, window};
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
            _ if let Some(lines) = event.scrolled_lines() => lines as isize,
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
        let lines = self.wrapped((inside.width() / face.width() - 1) as usize);
        let shown = (inside.height() / face.height()) as usize;
        let top = self.top.get().min(lines.len().saturating_sub(shown));
        self.top.set(top);
        let mut at = inside.top_left();
        for (line, ink) in lines.iter().skip(top).take(shown) {
            canvas.label(at, face, line, *ink);
            at.y += face.height();
        }
        if top + shown < lines.len() {
            let corner = inside.bottom_right().moved(-face.width(), -face.height());
            canvas.label(corner, face, "▼", color::BLUE);
        }
        let keys = Text("↑↓ Scroll|Esc Close", "↑↓ Kaydır|Esc Kapat");
        key_line(canvas, keys, lang);
    }

    /// The text's lines after wrapping, each with its colour.
    fn wrapped(&self, columns: usize) -> Vec<(String, u8)> {
        let mut lines = Vec::new();
        let mut is_heading = true;
        for line in self.text.lines() {
            let ink = if is_heading { color::RED } else { color::BLACK };
            for part in text::wrap(line, columns) {
                lines.push((part, ink));
            }
            is_heading = line.is_empty();
        }
        lines
    }
}
