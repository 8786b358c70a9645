//! The trace table, over the editor.

use crate::{
    base::{
        geometry::Rect,
        input::{Event, Key},
        message::{Lang, Text},
        text,
    },
    gfx::{Canvas, Face, color},
    script::record::Table,
    ui::widgets::{self, List, Skin},
};

const FACE: Face = Face::Narrow;
const ROW: i32 = 12;
const WIDEST_COLUMN: usize = 32;
/// The columns are as wide as so many of the last rows need.
const ROWS_MEASURED: usize = 200;

pub struct TableView {
    pub table: Table,
    /// Of the script.
    pub name: String,
    headings: Vec<String>,
    /// In letters.
    widths: Vec<usize>,
    /// How many columns after the line's are scrolled out of view.
    skipped: usize,
    list: List,
}

impl TableView {
    pub fn new(table: Table, name: &str, lang: Lang) -> Self {
        let headings = table.headings(lang);
        let mut widths = vec![0; headings.len()];
        let last_rows = table
            .rows
            .iter()
            .rev()
            .take(ROWS_MEASURED)
            .map(|row| table.cells(row));
        for cells in last_rows.chain([headings.clone()]) {
            for (width, cell) in widths.iter_mut().zip(cells) {
                *width = cell.chars().count().clamp(*width, WIDEST_COLUMN);
            }
        }
        let mut list = List::default();
        list.selected = table.rows.len().saturating_sub(1);
        Self {
            table,
            name: name.into(),
            headings,
            widths,
            skipped: 0,
            list,
        }
    }

    /// Gives the step of the row that is chosen.
    pub fn event(&mut self, event: &Event) -> Option<usize> {
        let sideways = match (event, event.key()) {
            (Event::Swipe(steps), _) => steps.x.signum() as isize,
            (_, Some(Key::Left)) => -1,
            (_, Some(Key::Right)) => 1,
            _ => 0,
        };
        self.skipped = self
            .skipped
            .saturating_add_signed(sideways)
            .min(self.table.columns.len());
        let chosen = self.list.event(event, self.table.rows.len())?;
        Some(self.table.rows[chosen].step)
    }

    /// `ink` gives each column's colour.
    fn draw_row(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        cells: &[String],
        ink: impl Fn(usize) -> u8,
    ) {
        let mut left = area.left;
        canvas.within(area, |canvas| {
            for column in [0].into_iter().chain(1 + self.skipped..cells.len()) {
                let width = self.widths[column];
                let at = Rect { left, ..area }.top_left().moved(3, 1);
                canvas.label(
                    at.moved(-area.left, -area.top),
                    FACE,
                    &text::shortened(&cells[column], width),
                    ink(column),
                );
                left += width as i32 * FACE.width() + 9;
                let rule = Rect {
                    left: left - 1,
                    right: left - 1,
                    ..area
                };
                canvas.fill(rule.moved(-area.left, -area.top), color::DARK_GRAY);
            }
        });
    }

    pub fn draw(&self, canvas: &mut Canvas, lang: Lang) {
        let title = lang.pick("Trace table", "İzleme tablosu");
        let inside = widgets::window(canvas, canvas.bounds().inset(8, 24), title, Skin::GRAY);
        let top = Rect {
            bottom: inside.top + ROW - 1,
            ..inside
        };
        canvas.fill(top, color::BLUE);
        self.draw_row(canvas, top, &self.headings, |_| color::WHITE);
        let body = Rect {
            top: top.bottom + 1,
            ..inside
        };
        self.list.draw(
            canvas,
            body,
            ROW,
            self.table.rows.len(),
            Some(color::LIGHT_CYAN),
            |canvas, index, cell| {
                let row = &self.table.rows[index];
                let ink = |column: usize| match column.checked_sub(1) {
                    Some(own) if row.has_changed(own) => color::RED,
                    Some(own) if own < self.table.columns.len() => color::DARK_GRAY,
                    _ => color::BLACK,
                };
                self.draw_row(canvas, cell, &self.table.cells(row), ink);
            },
        );
        let keys = Text(
            "↑↓ Row|←→ Column|Enter Go to that step|F2 Save for Excel|Esc Back",
            "↑↓ Sıra|←→ Sütun|Enter O adıma git|F2 Excel için kaydet|Esc Geri",
        );
        widgets::key_line(canvas, keys, lang);
    }
}
