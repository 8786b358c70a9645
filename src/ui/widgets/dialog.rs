//! A question with buttons, and perhaps fields to fill in.

use super::{
    form::cycled,
    paint::{Skin, entry_field, face_for, window},
};
use crate::{
    base::{
        geometry::{Point, Rect, point, rect},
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

/// A box to tick, or with values to name, a choice among those.
struct Choice {
    label: Text,
    values: &'static [Text],
    chosen: usize,
}

impl Choice {
    fn words(&self, lang: Lang) -> String {
        let label = self.label.get(lang);
        match self.values.get(self.chosen) {
            Some(value) => format!("{label}: ◄ {} ►", value.get(lang)),
            None => format!("[{}] {label}", [' ', 'X'][self.chosen]),
        }
    }
}

pub struct Dialog {
    title: Text,
    pub message: Message,
    /// Esc presses the last.
    buttons: Vec<Button>,
    selected: usize,
    fields: Vec<(Text, Document)>,
    /// Below the fields.
    options: Vec<Choice>,
    /// The least width of a dialog with fields, in letters.
    columns: i32,
    /// The message tells why the last answer was not taken.
    is_refusal: bool,
    /// The field or option that gets the keys. The fields count first.
    focus: usize,
    row_areas: RefCell<Vec<Rect>>,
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
            options: Vec::new(),
            columns: 38,
            is_refusal: false,
            focus: 0,
            row_areas: RefCell::default(),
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

    /// For fields that take code. It fits only the large screen.
    pub fn wide(mut self) -> Self {
        self.columns = 60;
        self
    }

    pub fn with_option(self, label: Text, is_ticked: bool) -> Self {
        self.with_choice(label, &[], is_ticked.into())
    }

    pub fn with_choice(mut self, label: Text, values: &'static [Text], chosen: usize) -> Self {
        self.options.push(Choice {
            label,
            values,
            chosen,
        });
        self
    }

    /// Boxes to tick and choices are counted together.
    pub fn chosen(&self, index: usize) -> usize {
        self.options.get(index).map_or(0, |option| option.chosen)
    }

    pub fn is_ticked(&self, index: usize) -> bool {
        self.chosen(index) == 1
    }

    pub fn focus_on(&mut self, field: usize) {
        self.focus = field;
    }

    /// Tells why the answer cannot be taken, and goes back to a field.
    pub fn refuse(&mut self, why: Message, field: usize) {
        (self.message, self.is_refusal, self.focus) = (why, true, field);
    }

    fn turn_focused_option(&mut self, step: i32) {
        if let Some(index) = self.focus.checked_sub(self.fields.len()) {
            let option = &mut self.options[index];
            option.chosen = cycled(option.chosen, step, option.values.len().max(2));
        }
    }

    fn click(&mut self, at: Point) -> Option<Button> {
        let under =
            |areas: &RefCell<Vec<Rect>>| areas.borrow().iter().position(|area| area.contains(at));
        if let Some(row) = under(&self.row_areas) {
            self.focus = row;
            self.turn_focused_option(1);
        }
        under(&self.button_areas).map(|index| self.buttons[index])
    }

    fn button_with_key(&self, letter: char) -> Option<Button> {
        let has_key = |button: &Button| button.keys.contains(letter.to_ascii_lowercase());
        self.buttons.iter().copied().find(has_key)
    }

    /// The button that the event pressed.
    pub fn event(&mut self, event: &Event) -> Option<Button> {
        let count = self.buttons.len();
        let rows = self.fields.len() + self.options.len();
        let goes_back = event.key() == Some(Key::Up) || event.is_shifted();
        match (event, event.key()) {
            (Event::MouseDown(at), _) => return self.click(*at),
            (Event::Line(line), _) => {
                let Some(letter) = line.trim().chars().next() else {
                    return Some(self.buttons[self.selected]);
                };
                return self
                    .button_with_key(letter)
                    .or(self.buttons.last().copied());
            }
            // A key that is still held from before must not answer.
            (_, Some(Key::Enter | Key::Esc)) if event.is_repeat() => {}
            (_, Some(Key::Enter)) if self.focus + 1 < self.fields.len() => self.focus += 1,
            (_, Some(Key::Enter)) => return Some(self.buttons[self.selected]),
            (_, Some(Key::Esc)) => return self.buttons.last().copied(),
            (_, Some(Key::Tab | Key::Down | Key::Up)) if rows > 1 => {
                self.focus = cycled(self.focus, if goes_back { -1 } else { 1 }, rows)
            }
            _ if self.focus < self.fields.len() => _ = self.fields[self.focus].1.handle(event),
            (_, Some(Key::Char(' ') | Key::Right)) if rows > 0 => self.turn_focused_option(1),
            (_, Some(Key::Left)) if rows > 0 => self.turn_focused_option(-1),
            _ if rows > 0 => {}
            (_, Some(Key::Char(letter))) if !event.is_repeat() => {
                return self.button_with_key(letter);
            }
            (_, Some(Key::Right | Key::Tab)) => self.selected = cycled(self.selected, 1, count),
            (_, Some(Key::Left)) => self.selected = cycled(self.selected, -1, count),
            _ => {}
        }
        None
    }

    pub fn draw(&self, canvas: &mut Canvas, lang: Lang) {
        let face = face_for(canvas);
        let mut lines = text::wrap(self.message.get(lang), self.columns.max(44) as usize);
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
        let least = if self.fields.is_empty() {
            24
        } else {
            self.columns
        } * face.width();
        let width = lines
            .iter()
            .map(|line| face.measure(line))
            .fold(row_width.max(least), i32::max)
            + 4 * face.width();
        let line_height = face.height() + 1;
        let field_height = face.height() + 6;
        let height = lines.len() as i32 * line_height
            + (self.fields.len() + self.options.len()) as i32 * field_height
            + 3 * face.height()
            + 18;
        let inside = window(
            canvas,
            canvas.bounds().centred(width, height),
            self.title.get(lang),
            Skin::GRAY,
        );
        let mut y = inside.top + 3;
        let ink = if self.is_refusal {
            color::RED
        } else {
            color::BLACK
        };
        for line in &lines {
            canvas.centred_label(point(inside.centre().x, y), face, line, ink);
            y += line_height;
        }
        let label_width = self
            .fields
            .iter()
            .map(|(label, _)| face.measure(label.get(lang)) + face.width())
            .max()
            .unwrap_or(0);
        let mut row_areas = self.row_areas.borrow_mut();
        row_areas.clear();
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
            entry_field(canvas, area, entry, index == self.focus);
            row_areas.push(area);
            y += field_height;
        }
        for option in &self.options {
            let words = option.words(lang);
            let area = rect(
                inside.left + 4 + label_width,
                y + 2,
                face.measure(&words) + 4,
                face.height() + 2,
            );
            let has_focus = row_areas.len() == self.focus;
            if has_focus {
                canvas.fill(area, color::CYAN);
            }
            let ink = if has_focus {
                color::WHITE
            } else {
                color::BLACK
            };
            canvas.label(area.top_left().moved(2, 1), face, &words, ink);
            row_areas.push(area);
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
