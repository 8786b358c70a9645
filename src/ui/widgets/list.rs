//! A list with one row selected.

use crate::{
    base::{
        geometry::{Point, Rect, rect},
        input::{Event, Key},
    },
    gfx::{Canvas, color},
};
use std::cell::Cell;

const PAGE_ROWS: isize = 8;

#[derive(Default)]
pub struct List {
    pub selected: usize,
    /// The first row in view, the area and the rows' height, as last drawn.
    top: Cell<usize>,
    area: Cell<Rect>,
    row_height: Cell<i32>,
}

impl List {
    pub fn row_at(&self, at: Point, count: usize) -> Option<usize> {
        let area = self.area.get();
        area.contains(at)
            .then(|| self.top.get() + ((at.y - area.top) / self.row_height.get().max(1)) as usize)
            .filter(|row| *row < count)
    }

    /// Moves the selection. Gives the row that Enter or a click has chosen.
    pub fn event(&mut self, event: &Event, count: usize) -> Option<usize> {
        let last = count.checked_sub(1)?;
        let now = self.selected.min(last);
        let moved = |rows: isize| now.saturating_add_signed(rows).min(last);
        self.selected = match (event, event.key()) {
            (Event::MouseDown(at), _) => self.row_at(*at, count)?,
            (Event::Wheel(rows), _) => moved(rows.signum() as isize),
            (_, Some(Key::Up)) => (now + last) % count,
            (_, Some(Key::Down)) => (now + 1) % count,
            (_, Some(Key::PageUp)) => moved(-PAGE_ROWS),
            (_, Some(Key::PageDown)) => moved(PAGE_ROWS),
            (_, Some(Key::Home)) => 0,
            (_, Some(Key::End)) => last,
            _ => now,
        };
        let chooses = matches!(event, Event::MouseDown(_))
            || (event.key() == Some(Key::Enter) && !event.is_repeat());
        chooses.then_some(self.selected)
    }

    /// Calls `row` for each row in view, with its index and its area. `bar` is the selection's
    /// colour.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        row_height: i32,
        count: usize,
        bar: Option<u8>,
        mut row: impl FnMut(&mut Canvas, usize, Rect),
    ) {
        let shown = (area.height() / row_height).max(1) as usize;
        let top = self
            .top
            .get()
            .min(count.saturating_sub(shown))
            .clamp((self.selected + 1).saturating_sub(shown), self.selected);
        self.top.set(top);
        self.area.set(Rect {
            bottom: area.top + shown as i32 * row_height - 1,
            ..area
        });
        self.row_height.set(row_height);
        let scroll_bar_width = if count > shown { 5 } else { 0 };
        for (place, index) in (0..).zip(top..count.min(top + shown)) {
            let cell = rect(
                area.left,
                area.top + place * row_height,
                area.width() - scroll_bar_width,
                row_height,
            );
            if let Some(bar) = bar.filter(|_| index == self.selected) {
                canvas.fill(cell, bar);
            }
            row(canvas, index, cell);
        }
        if count > shown {
            let track = Rect {
                left: area.right - 2,
                ..area
            };
            let scaled =
                |rows: usize| (rows as i64 * i64::from(area.height()) / count as i64) as i32;
            canvas.fill(track, color::DARK_GRAY);
            canvas.fill(
                rect(track.left, track.top + scaled(top), 3, scaled(shown).max(3)).intersect(track),
                color::LIGHT_CYAN,
            );
        }
    }
}
