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
        if !area.contains(at) {
            return None;
        }
        let rows_down = (at.y - area.top) / self.row_height.get().max(1);
        let row = self.top.get() + rows_down as usize;
        if row < count { Some(row) } else { None }
    }

    pub fn area(&self) -> Rect {
        self.area.get()
    }

    /// Moves the selection. Gives the row that Enter or a click has chosen.
    pub fn event(&mut self, event: &Event, count: usize) -> Option<usize> {
        let last = count.checked_sub(1)?;
        let now = self.selected.min(last);
        let moved = |rows: isize| now.saturating_add_signed(rows).min(last);
        self.selected = match (event, event.key()) {
            (Event::MouseDown(at), _) => self.row_at(*at, count)?,
            (Event::Wheel(rows), _) => moved(rows.signum() as isize),
            (Event::Swipe(steps), _) => {
                self.top
                    .set(self.top.get().saturating_add_signed(steps.y as isize));
                moved(steps.y as isize)
            }
            (_, Some(Key::Up)) => (now + last) % count,
            (_, Some(Key::Down)) => (now + 1) % count,
            (_, Some(Key::PageUp)) => moved(-PAGE_ROWS),
            (_, Some(Key::PageDown)) => moved(PAGE_ROWS),
            (_, Some(Key::Home)) => 0,
            (_, Some(Key::End)) => last,
            _ => now,
        };
        let is_click = matches!(event, Event::MouseDown(_));
        let is_enter = event.key() == Some(Key::Enter) && !event.is_repeat();
        if is_click || is_enter {
            Some(self.selected)
        } else {
            None
        }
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
        // The list scrolls only as far as it must to keep the selected row in view.
        let top = self.top.get().min(count.saturating_sub(shown));
        let least_top = (self.selected + 1).saturating_sub(shown);
        let top = top.clamp(least_top, self.selected);
        let bottom = area.top + shown as i32 * row_height - 1;
        self.top.set(top);
        self.area.set(Rect { bottom, ..area });
        self.row_height.set(row_height);

        let scroll_bar_width = if count > shown { 5 } else { 0 };
        let width = area.width() - scroll_bar_width;
        for index in top..count.min(top + shown) {
            let y = area.top + (index - top) as i32 * row_height;
            let cell = rect(area.left, y, width, row_height);
            if index == self.selected
                && let Some(bar) = bar
            {
                canvas.fill(cell, bar);
            }
            row(canvas, index, cell);
        }
        if count > shown {
            draw_scroll_bar(canvas, area, top, shown, count);
        }
    }
}

fn draw_scroll_bar(canvas: &mut Canvas, area: Rect, top: usize, shown: usize, count: usize) {
    let track = Rect {
        left: area.right - 2,
        ..area
    };
    let scaled = |rows: usize| (rows as i64 * i64::from(area.height()) / count as i64) as i32;
    let thumb = rect(track.left, track.top + scaled(top), 3, scaled(shown).max(3));
    canvas.fill(track, color::DARK_GRAY);
    canvas.fill(thumb.intersect(track), color::LIGHT_CYAN);
}
