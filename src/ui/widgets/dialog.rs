//! A question with buttons, and perhaps fields to fill in.

use super::paint::{Skin, entry_field, face_for, window};
use crate::{
    base::{
        geometry::{Rect, point, rect},
        input::{Event, Key},
        message::{Lang, Message, Text},
        text,
    },
    edit::Document,
    gfx::{Canvas, Face, color},
};
use std::cell::RefCell;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Button {
    pub label: Text,
    /// The letters that press it, in either language.
    pub keys: &'static str,
}

pub const YES: Button = Button {
    label: Text("Yes", "Evet"),
    keys: "ye",
};
pub const NO: Button = Button {
    label: Text("No", "Hayır"),
    keys: "nh",
};
pub const CANCEL: Button = Button {
    label: Text("Cancel", "Vazgeç"),
    keys: "cv",
};
pub const OK: Button = Button {
    label: Text("OK", "Tamam"),
    keys: "ot",
};

const MOST_LINES: usize = 9;

pub struct Dialog {
    title: Text,
    pub message: Message,
    /// Esc presses the last.
    buttons: Vec<Button>,
    selected: usize,
    fields: Vec<(Text, Document)>,
    field_with_keys: usize,
    button_areas: RefCell<Vec<Rect>>,
}

impl Dialog {
    pub fn new(title: Text, message: impl Into<Message>, buttons: &[Button]) -> Self {
        let message = message.into();
        let buttons = buttons.to_vec();
        Self {
            title,
            message,
            buttons,
            selected: 0,
            fields: Vec::new(),
            field_with_keys: 0,
            button_areas: RefCell::default(),
        }
    }

    /// Adds a field whose text is selected, so that typing replaces it.
    pub fn with_field(mut self, label: Text, words: &str) -> Self {
        let mut entry = Document::entry(words);
        entry.select(Default::default(), entry.end());
        self.fields.push((label, entry));
        self
    }

    pub fn field(&self, index: usize) -> String {
        self.fields
            .get(index)
            .map(|(_, entry)| entry.text())
            .unwrap_or_default()
    }

    /// The button that the event pressed.
    pub fn event(&mut self, event: &Event) -> Option<Button> {
        let count = self.buttons.len();
        let by_letter = |letter: char| {
            self.buttons
                .iter()
                .copied()
                .find(|button| button.keys.contains(letter.to_ascii_lowercase()))
        };
        match (event, event.key()) {
            (Event::MouseDown(at), _) => {
                return self
                    .button_areas
                    .borrow()
                    .iter()
                    .position(|area| area.contains(*at))
                    .map(|index| self.buttons[index]);
            }
            (Event::Line(line), _) => {
                return line
                    .trim()
                    .chars()
                    .next()
                    .map_or(Some(self.buttons[self.selected]), by_letter)
                    .or(self.buttons.last().copied());
            }
            // A key that is still held from before must not answer.
            (_, Some(Key::Enter | Key::Esc)) if event.is_repeat() => {}
            (_, Some(Key::Enter)) => return Some(self.buttons[self.selected]),
            (_, Some(Key::Esc)) => return self.buttons.last().copied(),
            (_, Some(Key::Tab | Key::Down | Key::Up)) if self.fields.len() > 1 => {
                self.field_with_keys = (self.field_with_keys + 1) % self.fields.len()
            }
            _ if !self.fields.is_empty() => _ = self.fields[self.field_with_keys].1.handle(event),
            (_, Some(Key::Char(letter))) if !event.is_repeat() => return by_letter(letter),
            (_, Some(Key::Right | Key::Tab)) => self.selected = (self.selected + 1) % count,
            (_, Some(Key::Left)) => self.selected = (self.selected + count - 1) % count,
            _ => {}
        }
        None
    }

    pub fn draw(&self, canvas: &mut Canvas, lang: Lang) {
        let face = face_for(canvas);
        let mut lines = text::wrap(self.message.get(lang), 44);
        lines.truncate(if self.message.get(lang).is_empty() {
            0
        } else {
            MOST_LINES
        });
        let button_width = |button: &Button| {
            face.measure(button.label.get(lang)).max(6 * face.width()) + 2 * face.width()
        };
        let row_width = self
            .buttons
            .iter()
            .map(|button| button_width(button) + face.width())
            .sum::<i32>()
            - face.width();
        let least = if self.fields.is_empty() { 24 } else { 38 } * face.width();
        let width = lines
            .iter()
            .map(|line| face.measure(line))
            .fold(row_width.max(least), i32::max)
            + 4 * face.width();
        let line_height = face.height() + 1;
        let field_height = face.height() + 6;
        let height = lines.len() as i32 * line_height
            + self.fields.len() as i32 * field_height
            + 3 * face.height()
            + 18;
        let inside = window(
            canvas,
            canvas.bounds().centred(width, height),
            self.title.get(lang),
            Skin::GRAY,
        );
        let mut y = inside.top + 3;
        for line in &lines {
            canvas.centred_label(point(inside.centre().x, y), face, line, color::BLACK);
            y += line_height;
        }
        let label_width = self
            .fields
            .iter()
            .map(|(label, _)| face.measure(label.get(lang)) + face.width())
            .max()
            .unwrap_or(0);
        for (index, (label, entry)) in self.fields.iter().enumerate() {
            canvas.label(
                point(inside.left + 4, y + 3),
                face,
                label.get(lang),
                color::BLACK,
            );
            let area = Rect {
                left: inside.left + 4 + label_width,
                right: inside.right - 4,
                top: y + 2,
                bottom: y + face.height() + 3,
            };
            entry_field(canvas, area, entry, index == self.field_with_keys);
            y += field_height;
        }
        let mut x = inside.centre().x - row_width / 2;
        let mut areas = self.button_areas.borrow_mut();
        areas.clear();
        for (index, button) in self.buttons.iter().enumerate() {
            areas.push(rect(
                x,
                inside.bottom - face.height() - 5,
                button_width(button),
                face.height() + 2,
            ));
            draw_button(
                canvas,
                areas[index],
                face,
                button.label.get(lang),
                index == self.selected,
            );
            x += button_width(button) + face.width();
        }
    }
}

fn draw_button(canvas: &mut Canvas, area: Rect, face: Face, label: &str, is_selected: bool) {
    canvas.fill(area.moved(2, 2), color::BLACK);
    canvas.fill(
        area,
        if is_selected {
            color::GREEN
        } else {
            color::DARK_GRAY
        },
    );
    let at = point(area.centre().x - face.measure(label) / 2 + 1, area.top + 1);
    canvas.label(at, face, label, color::WHITE);
    canvas.label(
        at,
        face,
        &label.chars().take(1).collect::<String>(),
        color::YELLOW,
    );
}
