//! The part of the text that is in view.

use crate::{
    base::{
        geometry::{Point, point, rect},
        input::Event,
    },
    edit::{Document, Spot},
    gfx::{Canvas, Face, color},
    lang::syntax::{Open, open_after},
    ui::highlight,
};
use std::{cell::RefCell, collections::BTreeSet};

const TOP: i32 = 2 * Face::Tall.height();
/// Five narrow digits of line number stand to the left of the text.
const LEFT: i32 = 40;

#[derive(Clone, Copy)]
pub struct Layout {
    pub face: Face,
    line_height: i32,
    columns: usize,
}

impl Default for Layout {
    fn default() -> Self {
        Self {
            face: Face::Tall,
            line_height: Face::Tall.height(),
            columns: 74,
        }
    }
}

impl Layout {
    /// Smaller letters, for a window that shares the screen.
    pub fn narrow(window_width: i32) -> Self {
        let face = Face::Narrow;
        Self {
            face,
            line_height: 12,
            columns: ((window_width - LEFT - 8) / face.width()) as usize,
        }
    }

    /// The lines of text in so many of the screen's rows.
    fn lines_in(self, rows: usize) -> usize {
        rows * Face::Tall.height() as usize / self.line_height as usize
    }
}

/// A letter in view: its column, its byte offset, itself, and its colour.
type Cell = (usize, usize, char, u8);

/// The rows in view, as of a revision and a scroll position.
struct Coloured {
    key: (u64, usize, usize, usize),
    rows: Vec<Vec<Cell>>,
}

#[derive(Default)]
pub struct TextView {
    pub layout: Layout,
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
        let rows = self.layout.lines_in(rows);
        let columns = self.layout.columns;
        let line = document.cursor().line;
        let column = document.column_of(document.cursor());
        self.top = self.top.clamp((line + 1).saturating_sub(rows), line);
        self.left = if column < columns {
            0
        } else {
            self.left.clamp(column + 1 - columns, column)
        };
    }

    pub fn cursor_position(&self, document: &Document) -> Point {
        let offset =
            |index: usize, first: usize| (index as i64 - first as i64).clamp(-1, 1000) as i32;
        let row = offset(document.cursor().line, self.top);
        let column = offset(document.column_of(document.cursor()), self.left);
        point(
            LEFT + column * self.layout.face.width(),
            TOP + row * self.layout.line_height,
        )
    }

    pub fn mouse(&mut self, event: &Event, document: &mut Document) {
        let spot = |at: &Point| {
            let line = self
                .top
                .saturating_add_signed((at.y - TOP).div_euclid(self.layout.line_height) as isize);
            document.spot_at(
                line,
                self.left
                    .saturating_add_signed(((at.x - LEFT + 3) / self.layout.face.width()) as isize),
            )
        };
        match event {
            Event::MouseDown(at) => {
                document.move_to(spot(at), false);
                self.is_dragging = true;
            }
            Event::MouseMove(at) if self.is_dragging => document.move_to(spot(at), true),
            Event::MouseUp(_) | Event::FocusLost => self.is_dragging = false,
            Event::Swipe(steps) => {
                let longest = document
                    .lines()
                    .iter()
                    .map(|line| line.chars().count())
                    .max();
                let last = (longest.unwrap_or(0) + 1).saturating_sub(self.layout.columns);
                // A letter is half as wide as a step.
                self.left = self
                    .left
                    .saturating_add_signed(2 * steps.x as isize)
                    .min(last);
            }
            _ => {}
        }
        if let Some(lines) = event.scrolled_lines() {
            let last = document.lines().len() - 1;
            self.top = self.top.saturating_add_signed(lines as isize).min(last);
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
                .take_while(|cell| cell.0 < self.left + self.layout.columns)
                .collect();
            open = open_after(line, std::mem::take(&mut open));
            cells
        };
        document
            .lines()
            .iter()
            .skip(self.top)
            .take(self.layout.lines_in(Self::ROWS))
            .map(row)
            .collect()
    }

    pub fn draw(&self, canvas: &mut Canvas, document: &Document, rows: usize, marks: &Marks) {
        let Layout {
            face,
            line_height,
            columns,
        } = self.layout;
        let rows = self.layout.lines_in(rows);
        let text_drop = (line_height - face.height()) / 2;
        let key = (document.revision(), self.top, self.left, columns);
        let mut cache = self.coloured.borrow_mut();
        cache.take_if(|coloured| coloured.key != key);
        let coloured = cache.get_or_insert_with(|| Coloured {
            key,
            rows: self.colour(document),
        });
        let (start, end) = document.selection();
        for (row, cells) in coloured.rows.iter().take(rows).enumerate() {
            let line = self.top + row;
            let y = TOP + row as i32 * line_height;
            let has_breakpoint = marks.breakpoints.contains(&(line + 1));
            let bar = match () {
                () if marks.paused_at == Some(line + 1) => Some((color::CYAN, color::BLACK)),
                () if has_breakpoint => Some((color::RED, color::WHITE)),
                () => None,
            };
            if let Some((paper, _)) = bar {
                canvas.fill(
                    rect(LEFT - 2, y, columns as i32 * face.width() + 2, line_height),
                    paper,
                );
            }
            let finding = marks
                .findings
                .iter()
                .find(|(number, _)| *number == line + 1);
            if let Some(&(_, paper)) = finding {
                canvas.fill(rect(6, y + 1, LEFT - 9, line_height - 1), paper);
            }
            let number_ink = match (finding, has_breakpoint) {
                (Some(_), _) => color::WHITE,
                (None, true) => color::LIGHT_RED,
                (None, false) => color::CYAN,
            };
            canvas.label(
                point(6, y + (line_height - 9) * 3 / 5),
                Face::Narrow,
                &format!("{:>5}", (line + 1) % 100_000),
                number_ink,
            );
            for &(column, offset, letter, ink) in cells {
                let at = point(LEFT + (column - self.left) as i32 * face.width(), y);
                let is_selected = (start..end).contains(&Spot { line, offset });
                if is_selected {
                    canvas.fill(rect(at.x, y, face.width(), line_height), color::LIGHT_GRAY);
                }
                let ink = if is_selected {
                    color::BLUE
                } else {
                    bar.map_or(ink, |(_, ink)| ink)
                };
                canvas.label(
                    at.moved(0, text_drop),
                    face,
                    letter.encode_utf8(&mut [0; 4]),
                    ink,
                );
            }
        }
        if (self.top..self.top + rows).contains(&document.cursor().line) {
            let at = self.cursor_position(document);
            canvas.fill(rect(at.x - 1, at.y, 2, line_height), color::WHITE);
        }
    }
}
