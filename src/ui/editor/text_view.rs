//! The part of the text that is in view.

use crate::{
    base::{
        geometry::{Point, point, rect},
        input::Event,
    },
    edit::{Document, Spot},
    gfx::{Canvas, Face, color},
    script::syntax::{Open, open_after},
    ui::highlight,
};
use std::{cell::RefCell, collections::BTreeSet};

const FACE: Face = Face::Tall;
const TOP: i32 = 2 * FACE.height();
/// Five narrow digits of line number stand to the left of the text.
const LEFT: i32 = 40;
const COLUMNS: usize = 74;

/// A letter in view: its column, its byte offset, itself, and its colour.
type Cell = (usize, usize, char, u8);

/// The rows in view, as of a revision and a scroll position.
struct Coloured {
    key: (u64, usize, usize),
    rows: Vec<Vec<Cell>>,
}

#[derive(Default)]
pub struct TextView {
    top: usize,
    left: usize,
    is_dragging: bool,
    coloured: RefCell<Option<Coloured>>,
}

/// What is marked on whole lines, by their numbers from 1.
pub struct Marks<'a> {
    pub breakpoints: &'a BTreeSet<usize>,
    pub paused_at: Option<usize>,
    /// The lines that the checker has a message for, each with its colour.
    pub findings: Vec<(usize, u8)>,
}

impl TextView {
    pub const ROWS: usize = 21;

    /// Scrolls as little as brings the cursor into the first `rows` rows.
    pub fn reveal(&mut self, document: &Document, rows: usize) {
        let line = document.cursor().line;
        let column = document.column_of(document.cursor());
        self.top = self.top.clamp((line + 1).saturating_sub(rows), line);
        self.left = if column < COLUMNS {
            0
        } else {
            self.left.clamp(column + 1 - COLUMNS, column)
        };
    }

    pub fn cursor_position(&self, document: &Document) -> Point {
        let offset =
            |index: usize, first: usize| (index as i64 - first as i64).clamp(-1, 1000) as i32;
        let row = offset(document.cursor().line, self.top);
        let column = offset(document.column_of(document.cursor()), self.left);
        point(LEFT + column * FACE.width(), TOP + row * FACE.height())
    }

    pub fn mouse(&mut self, event: &Event, document: &mut Document) {
        let spot = |at: &Point| {
            let line = self
                .top
                .saturating_add_signed((at.y - TOP).div_euclid(FACE.height()) as isize);
            document.spot_at(
                line,
                self.left
                    .saturating_add_signed(((at.x - LEFT + 3) / FACE.width()) as isize),
            )
        };
        match event {
            Event::MouseDown(at) => {
                document.move_to(spot(at), false);
                self.is_dragging = true;
            }
            Event::MouseMove(at) if self.is_dragging => document.move_to(spot(at), true),
            Event::MouseUp(_) | Event::FocusLost => self.is_dragging = false,
            Event::Wheel(lines) => {
                self.top = self
                    .top
                    .saturating_add_signed(*lines as isize)
                    .min(document.lines().len() - 1)
            }
            _ => {}
        }
    }

    fn colour(&self, document: &Document) -> Vec<Vec<Cell>> {
        let mut open = document
            .lines()
            .iter()
            .take(self.top)
            .fold(Open::default(), |open, line| open_after(line, open));
        let row = |line: &String| {
            let mut next_column = 0;
            let cells = highlight::letters(line, open.clone()).map(|(offset, letter, ink)| {
                let column = next_column;
                next_column = Document::column_after(column, letter);
                (
                    column,
                    offset,
                    if letter == '\t' { ' ' } else { letter },
                    ink,
                )
            });
            let cells = cells
                .skip_while(|cell| cell.0 < self.left)
                .take_while(|cell| cell.0 < self.left + COLUMNS)
                .collect();
            open = open_after(line, std::mem::take(&mut open));
            cells
        };
        document
            .lines()
            .iter()
            .skip(self.top)
            .take(Self::ROWS)
            .map(row)
            .collect()
    }

    pub fn draw(&self, canvas: &mut Canvas, document: &Document, rows: usize, marks: &Marks) {
        let key = (document.revision(), self.top, self.left);
        let mut cache = self.coloured.borrow_mut();
        cache.take_if(|coloured| coloured.key != key);
        let coloured = cache.get_or_insert_with(|| Coloured {
            key,
            rows: self.colour(document),
        });
        let (start, end) = document.selection();
        for (row, cells) in coloured.rows.iter().take(rows).enumerate() {
            let line = self.top + row;
            let y = TOP + row as i32 * FACE.height();
            let has_breakpoint = marks.breakpoints.contains(&(line + 1));
            let bar = match () {
                () if marks.paused_at == Some(line + 1) => Some((color::CYAN, color::BLACK)),
                () if has_breakpoint => Some((color::RED, color::WHITE)),
                () => None,
            };
            if let Some((paper, _)) = bar {
                canvas.fill(
                    rect(
                        LEFT - 2,
                        y,
                        COLUMNS as i32 * FACE.width() + 2,
                        FACE.height(),
                    ),
                    paper,
                );
            }
            let finding = marks
                .findings
                .iter()
                .find(|(number, _)| *number == line + 1);
            if let Some(&(_, paper)) = finding {
                canvas.fill(rect(6, y + 1, LEFT - 9, FACE.height() - 1), paper);
            }
            let number_ink = match (finding, has_breakpoint) {
                (Some(_), _) => color::WHITE,
                (None, true) => color::LIGHT_RED,
                (None, false) => color::CYAN,
            };
            canvas.label(
                point(6, y + 4),
                Face::Narrow,
                &format!("{:>5}", (line + 1) % 100_000),
                number_ink,
            );
            for &(column, offset, letter, ink) in cells {
                let at = point(LEFT + (column - self.left) as i32 * FACE.width(), y);
                let is_selected = (start..end).contains(&Spot { line, offset });
                if is_selected {
                    canvas.fill(
                        rect(at.x, y, FACE.width(), FACE.height()),
                        color::LIGHT_GRAY,
                    );
                }
                let ink = if is_selected {
                    color::BLUE
                } else {
                    bar.map_or(ink, |(_, ink)| ink)
                };
                canvas.label(at, FACE, letter.encode_utf8(&mut [0; 4]), ink);
            }
        }
        if (self.top..self.top + rows).contains(&document.cursor().line) {
            let at = self.cursor_position(document);
            canvas.fill(rect(at.x - 1, at.y, 2, FACE.height()), color::WHITE);
        }
    }
}
