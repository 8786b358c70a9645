//! A window of labelled rows whose values Left and Right change.

use super::{
    list::List,
    paint::{Skin, entry_field, window},
};
use crate::{
    base::{
        geometry::{Rect, point},
        input::{Event, Key},
        message::{Lang, Text},
        sizes, text,
    },
    edit::Document,
    gfx::{Canvas, Face, color, spots::Purpose},
};

const ROW_HEIGHT: i32 = 13;
const LABEL_WIDTH: i32 = 118;
/// More rows than this scroll.
const MOST_ROWS: usize = 10;
/// The pixels around the left arrow that count as a click on it.
const ARROW_REACH: std::ops::Range<i32> = -12..24;
const NOTE_LINES: usize = 3;
const LONGEST_VALUE: usize = 21;

pub enum Row<'a> {
    Choice(Text, String),
    Entry(Text, &'a Document),
    Action(Text),
}

/// The index `step` places after `index`, wrapping round at both ends.
pub fn cycled(index: usize, step: i32, count: usize) -> usize {
    sizes::count((index as i64 + i64::from(step)).rem_euclid(count.max(1) as i64))
}

#[derive(Default)]
pub struct Form {
    pub list: List,
}

impl Form {
    /// By how much the event changes the selected row: -1 for Left or a click on its arrow; 1 for Right,
    /// Enter or any other click.
    pub fn event(&mut self, event: &Event, count: usize) -> Option<i32> {
        if let Event::MouseDown(at) = event {
            // Only the selected row shows its arrows.
            let has_arrows = self.list.row_at(*at, count) == Some(self.list.selected);
            let from_arrow = at.x - self.list.area().left - LABEL_WIDTH;
            let step = if has_arrows && ARROW_REACH.contains(&from_arrow) {
                -1
            } else {
                1
            };
            return self.list.event(event, count).map(|_| step);
        }
        match event.key() {
            Some(Key::Left) => Some(-1),
            Some(Key::Right) => Some(1),
            _ => self.list.event(event, count).map(|_| 1),
        }
    }

    /// `note` explains the selected row.
    pub fn draw(&self, canvas: &mut Canvas, title: Text, rows: &[Row], note: &str, lang: Lang) {
        let rows_height = rows.len().min(MOST_ROWS) as i32 * ROW_HEIGHT;
        let height = rows_height + 28 + NOTE_LINES as i32 * 10;
        let area = canvas.bounds().centred(280, height).moved(0, -4);
        let inside = window(canvas, area, title.get(lang), Skin::BLUE).inset(0, 1);
        let list_area = Rect {
            bottom: inside.top + rows_height - 1,
            ..inside
        };
        let draw_one = |canvas: &mut Canvas, index: usize, cell: Rect| {
            let is_selected = index == self.list.selected;
            draw_row(canvas, &rows[index], cell, is_selected, lang);
        };
        let bar = Some(color::CYAN);
        self.list
            .draw(canvas, list_area, ROW_HEIGHT, rows.len(), bar, draw_one);
        let lines = text::wrap(&text::shortened(note, 115), 43);
        let mut at = point(inside.left + 3, list_area.bottom + 6);
        for line in lines.iter().take(NOTE_LINES) {
            canvas.label(at, Face::Narrow, line, color::LIGHT_CYAN);
            at.y += 10;
        }
    }
}

fn draw_row(canvas: &mut Canvas, row: &Row, cell: Rect, is_selected: bool, lang: Lang) {
    let ink = if is_selected {
        color::BLACK
    } else {
        color::LIGHT_GRAY
    };
    let value_ink = if is_selected {
        color::WHITE
    } else {
        color::YELLOW
    };
    let at = cell.top_left().moved(3, 2);
    let value = Rect {
        left: cell.left + LABEL_WIDTH,
        ..cell
    };
    let value_middle = point(value.centre().x, at.y);
    match row {
        Row::Choice(label, choice) => {
            canvas.label(at, Face::Narrow, label.get(lang), ink);
            let shown = text::shortened(choice, LONGEST_VALUE);
            canvas.centred_label(value_middle, Face::Narrow, &shown, value_ink);
            if is_selected {
                canvas.label(point(value.left, at.y), Face::Narrow, "◄", ink);
                canvas.label(point(value.right - 7, at.y), Face::Narrow, "►", ink);
            }
        }
        Row::Entry(label, entry) => {
            canvas.label(at, Face::Narrow, label.get(lang), ink);
            if is_selected {
                entry_field(canvas, value.inset(1, 1), entry, true);
            } else {
                canvas.spots.mark(cell, Purpose::Typing);
                let shown = text::shortened(&entry.text(), LONGEST_VALUE);
                canvas.centred_label(value_middle, Face::Narrow, &shown, value_ink);
            }
        }
        Row::Action(label) => {
            let middle = point(cell.centre().x, at.y + 1);
            canvas.centred_label(middle, Face::Wide, label.get(lang), value_ink);
        }
    }
}
