//! A rectangle of cells, each a number, a letter, or true or false.

use super::{
    geometry::{Point, Rect, rect},
    message::{Message, message},
};
use std::fmt;

pub const LONGEST_SIDE: i32 = 2048;

#[derive(Clone, Copy, Debug)]
pub enum Cell {
    Whole(i64),
    Fraction(f64),
    Letter(char),
    Flag(bool),
}

impl Cell {
    /// For arithmetic, in which true counts as 1. A letter is no number.
    #[inline]
    pub fn whole(self) -> Option<i64> {
        match self {
            Self::Whole(whole) => Some(whole),
            Self::Flag(flag) => Some(flag.into()),
            Self::Fraction(_) | Self::Letter(_) => None,
        }
    }

    #[inline]
    pub fn number(self) -> Option<f64> {
        match self {
            Self::Fraction(number) => Some(number),
            _ => self.whole().map(|whole| whole as f64),
        }
    }
}

/// As in a script, 2 and 2.0 are equal.
impl PartialEq for Cell {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        use Cell::*;
        match (*self, *other) {
            (Whole(a), Whole(b)) => a == b,
            (Letter(a), Letter(b)) => a == b,
            (Flag(a), Flag(b)) => a == b,
            (Fraction(a), Fraction(b)) => a == b || a.is_nan() && b.is_nan(),
            (Whole(a), Fraction(b)) | (Fraction(b), Whole(a)) => a as f64 == b,
            _ => false,
        }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Whole(whole) => write!(out, "{whole}"),
            Self::Fraction(number) => write!(out, "{number:?}"),
            Self::Letter(letter) => write!(out, "{letter}"),
            Self::Flag(flag) => write!(out, "{flag}"),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Grid {
    width: i32,
    height: i32,
    cells: Vec<Cell>,
}

/// The number of cells, if a grid may have this size.
pub fn checked_size(width: usize, height: usize) -> Result<usize, Message> {
    let allowed = 1..=LONGEST_SIDE as usize;
    if allowed.contains(&width) && allowed.contains(&height) {
        return Ok(width * height);
    }
    Err(message!(
        "a grid has 1 to {LONGEST_SIDE} cells a side, not {width}x{height}",
        "ızgaranın kenarı 1 ile {LONGEST_SIDE} hücre arasında olur; {width}x{height} olamaz"
    ))
}

/// The common length of the rows. The first that differs is named.
pub fn even_width(lengths: impl IntoIterator<Item = usize>) -> Result<usize, Message> {
    let mut lengths = lengths.into_iter();
    let width = lengths.next().unwrap_or(0);
    match lengths.zip(2..).find(|&(length, _)| length != width) {
        None => Ok(width),
        Some((length, row)) => Err(message!(
            "row {row} is {length} long, but row 1 is {width}",
            "{row}. satırın uzunluğu {length}; oysa 1. satırınki {width}"
        )),
    }
}

impl Grid {
    /// `cells` are row after row.
    pub fn from_cells(width: usize, cells: Vec<Cell>) -> Result<Self, Message> {
        let height = cells.len().checked_div(width).unwrap_or(0);
        if checked_size(width, height)? != cells.len() {
            return Err(message!(
                "the grid's last row is cut short",
                "ızgaranın son satırı eksik"
            ));
        }
        Ok(Self {
            width: width as i32,
            height: height as i32,
            cells,
        })
    }

    pub fn from_letters(rows: &[&str]) -> Result<Self, Message> {
        let width = even_width(rows.iter().map(|row| row.chars().count()))?;
        checked_size(width, rows.len())?;
        let letters = rows.iter().flat_map(|row| row.chars());
        Self::from_cells(width, letters.map(Cell::Letter).collect())
    }

    /// A grid of the same size, with one of these for each cell.
    pub fn with_cells(&self, cells: Vec<Cell>) -> Self {
        debug_assert_eq!(cells.len(), self.cells.len());
        Self { cells, ..*self }
    }

    pub fn width(&self) -> i32 {
        self.width
    }

    pub fn height(&self) -> i32 {
        self.height
    }

    pub fn bounds(&self) -> Rect {
        rect(0, 0, self.width, self.height)
    }

    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    pub fn cells_mut(&mut self) -> &mut [Cell] {
        &mut self.cells
    }

    pub fn rows(&self) -> std::slice::ChunksExact<'_, Cell> {
        self.cells.chunks_exact(self.width as usize)
    }

    /// Where a cell is in `cells`. `None` outside the grid.
    #[inline]
    pub fn index(&self, x: i64, y: i64) -> Option<usize> {
        let is_inside = (0..self.width.into()).contains(&x) && (0..self.height.into()).contains(&y);
        is_inside.then(|| super::sizes::count(y * i64::from(self.width) + x))
    }

    #[inline]
    pub fn get(&self, at: Point) -> Option<Cell> {
        Some(self.cells[self.index(at.x.into(), at.y.into())?])
    }

    /// The cells of row `y` that lie in `area`, which must be inside the grid.
    pub fn span(&self, y: i32, area: Rect) -> &[Cell] {
        let start = (y * self.width + area.left) as usize;
        &self.cells[start..][..area.width() as usize]
    }

    pub fn span_mut(&mut self, y: i32, area: Rect) -> &mut [Cell] {
        let start = (y * self.width + area.left) as usize;
        &mut self.cells[start..][..area.width() as usize]
    }

    pub fn outside(&self, x: i64, y: i64) -> Message {
        let Self { width, height, .. } = *self;
        let Point {
            x: right,
            y: bottom,
        } = self.bounds().bottom_right();
        message!(
            "({x}, {y}) is outside the {width}x{height} grid: x runs from 0 to {right}, and y \
             from 0 to {bottom}",
            "({x}, {y}) hücresi {width}x{height} ızgaranın dışında: x 0 ile {right}, y 0 ile \
             {bottom} arasında olmalı"
        )
    }
}

/// A line for each row. Letters stand side by side, and numbers in columns.
impl fmt::Display for Grid {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let is_text = self
            .cells
            .iter()
            .all(|cell| matches!(cell, Cell::Letter(_)));
        let lengths = self
            .cells
            .iter()
            .map(|cell| cell.to_string().chars().count());
        let width = lengths.max().unwrap_or(0);
        for (y, row) in self.rows().enumerate() {
            out.write_str(if y > 0 { "\n" } else { "" })?;
            for (x, cell) in row.iter().enumerate() {
                let gap = if x == 0 || is_text { "" } else { " " };
                write!(out, "{gap}{:>width$}", cell.to_string())?;
            }
        }
        Ok(())
    }
}
