//! A small window in which several of a list's rows can be ticked.

use crate::{
    base::{
        geometry::Rect,
        input::{Event, Key},
        text,
    },
    gfx::{Canvas, Face, color},
    ui::widgets::{self, List, Skin},
};

const ROW_HEIGHT: i32 = 12;
const MOST_ROWS: usize = 8;

pub enum Ticking {
    GoesOn,
    Toggled(usize),
    Done,
}

#[derive(Default)]
pub struct Ticks {
    pub list: List,
}

impl Ticks {
    pub fn event(&mut self, event: &Event, count: usize) -> Ticking {
        match (event, event.key().filter(|_| !event.is_repeat())) {
            (_, Some(Key::Enter | Key::Esc)) => Ticking::Done,
            (_, Some(Key::Char(' '))) => Ticking::Toggled(self.list.selected),
            (Event::MouseDown(at), _) if self.list.row_at(*at, count).is_none() => Ticking::Done,
            _ => self
                .list
                .event(event, count)
                .map_or(Ticking::GoesOn, Ticking::Toggled),
        }
    }

    /// Each row has its name and, if it is ticked, its place among the ticked ones.
    pub fn draw(&self, canvas: &mut Canvas, title: &str, rows: &[(&str, Option<usize>)]) {
        let height = rows.len().min(MOST_ROWS) as i32 * ROW_HEIGHT;
        let area = canvas.bounds().centred(170, height + 22);
        let area = area.moved(0, 20 - area.top);
        let inside = widgets::window(canvas, area, title, Skin::GRAY);
        let draw_row = |canvas: &mut Canvas, index: usize, cell: Rect| {
            let (name, place) = rows[index];
            let mark = place.map_or(" ".into(), |place| (place + 1).to_string());
            let line = format!("[{mark}] {}", text::shortened(name, 20));
            canvas.label(
                cell.top_left().moved(3, 1),
                Face::Narrow,
                &line,
                color::BLACK,
            );
        };
        self.list.draw(
            canvas,
            inside,
            ROW_HEIGHT,
            rows.len(),
            Some(color::CYAN),
            draw_row,
        );
    }
}
