//! The Crt unit's text window, drawn on the same canvas as the graphics.

use super::{canvas::Canvas, color, font::Face};
use crate::base::{
    geometry::{Point, Rect, point, rect},
    text,
};

/// More text than this in one write would only scroll out of sight.
const MOST_LETTERS_DRAWN: usize = 4000;

pub struct Terminal {
    face: Face,
    /// The whole screen, in cells.
    screen: Rect,
    /// In character cells from 0.
    window: Rect,
    /// In cells from the window's corner. `x` may stand one past the last column until more is
    /// written.
    cursor: Point,
    pub color: u8,
    pub background: u8,
}

impl Terminal {
    pub fn new(face: Face, pixels: Rect) -> Self {
        let screen = rect(
            0,
            0,
            pixels.width() / face.width(),
            pixels.height() / face.height(),
        );
        Self {
            face,
            screen,
            window: screen,
            cursor: point(0, 0),
            color: color::WHITE,
            background: color::BLACK,
        }
    }

    /// Like Turbo Pascal, ignores a window that does not fit.
    pub fn set_window(&mut self, window: Rect) {
        if !window.is_empty() && window.intersect(self.screen) == window {
            self.window = window;
            self.cursor = point(0, 0);
        }
    }

    pub fn cursor(&self) -> Point {
        self.cursor
    }

    /// Ignores a place outside the window.
    pub fn go_to(&mut self, cell: Point) {
        if rect(0, 0, self.window.width(), self.window.height()).contains(cell) {
            self.cursor = cell;
        }
    }

    pub fn columns_left(&self) -> i32 {
        self.window.width() - self.cursor.x
    }

    /// The pixels of a block of the window's cells.
    fn pixels(&self, from: Point, columns: i32, rows: i32) -> Rect {
        let width = self.face.width();
        let height = self.face.height();
        rect(
            (self.window.left + from.x) * width,
            (self.window.top + from.y) * height,
            columns * width,
            rows * height,
        )
    }

    /// The pixels of the window from a row downwards.
    fn rows_from(&self, row: i32) -> Rect {
        let rows = self.window.height() - row;
        self.pixels(point(0, row), self.window.width(), rows)
    }

    pub fn clear(&mut self, canvas: &mut Canvas) {
        let area = self.rows_from(0);
        canvas.frame.surface.fill(area, self.background);
        self.cursor = point(0, 0);
    }

    pub fn clear_to_line_end(&self, canvas: &mut Canvas) {
        let area = self.pixels(self.cursor, self.columns_left(), 1);
        canvas.frame.surface.fill(area, self.background);
    }

    pub fn delete_line(&self, canvas: &mut Canvas) {
        self.remove_row(canvas, self.cursor.y);
    }

    /// Moves the rows below this one up over it.
    fn remove_row(&self, canvas: &mut Canvas, row: i32) {
        let area = self.rows_from(row);
        let surface = &mut canvas.frame.surface;
        surface.scroll_up(area, self.face.height(), self.background);
    }

    pub fn insert_line(&self, canvas: &mut Canvas) {
        let area = self.rows_from(self.cursor.y);
        let height = self.face.height();
        let surface = &mut canvas.frame.surface;
        for y in (area.top + height..=area.bottom).rev() {
            let above = surface.span(y - height, area.left, area.right).to_vec();
            surface
                .span_mut(y, area.left, area.right)
                .copy_from_slice(&above);
        }
        let bottom = area.top + height - 1;
        surface.fill(Rect { bottom, ..area }, self.background);
    }

    pub fn new_line(&mut self, canvas: &mut Canvas) {
        self.cursor.x = 0;
        if self.cursor.y + 1 < self.window.height() {
            self.cursor.y += 1;
        } else {
            self.remove_row(canvas, 0);
        }
    }

    /// Writes at the cursor, moving a word that does not fit to the next line.
    pub fn write(&mut self, canvas: &mut Canvas, words: &str) {
        let start = match words.char_indices().nth_back(MOST_LETTERS_DRAWN) {
            Some((offset, _)) => offset,
            None => 0,
        };
        for word in words[start..].split_inclusive(char::is_whitespace) {
            let length = text::length(word.trim_end());
            if length > self.columns_left() && length <= self.window.width() {
                self.new_line(canvas);
            }
            for letter in word.chars() {
                self.put(canvas, letter);
            }
        }
    }

    fn put(&mut self, canvas: &mut Canvas, letter: char) {
        match letter {
            '\n' => self.new_line(canvas),
            '\r' => self.cursor.x = 0,
            '\u{8}' => self.cursor.x = (self.cursor.x - 1).max(0),
            '\t' => {
                let spaces = 8 - self.cursor.x % 8;
                for _ in 0..spaces {
                    self.put(canvas, ' ');
                }
            }
            ' ' if self.columns_left() == 0 => {}
            _ if letter.is_control() => {}
            _ => {
                if self.columns_left() == 0 {
                    self.new_line(canvas);
                }
                self.paint(canvas, letter.encode_utf8(&mut [0; 4]), 1);
                self.cursor.x += 1;
            }
        }
    }

    /// Shows an entry in progress, with a caret, in the rest of the line. The cursor stays.
    pub fn show_entry(&self, canvas: &mut Canvas, entry: &str, caret_column: i32) {
        let cells = self.paint(canvas, entry, self.columns_left());
        let caret = rect(
            cells.left + caret_column * self.face.width(),
            cells.bottom - 1,
            self.face.width() - 1,
            2,
        );
        canvas
            .frame
            .surface
            .fill(caret.intersect(cells), self.color);
    }

    /// Draws at the cursor, ignoring the graphics viewport. Returns the area that it covered.
    fn paint(&self, canvas: &mut Canvas, words: &str, columns: i32) -> Rect {
        let cells = self.pixels(self.cursor, columns, 1);
        let viewport = canvas.viewport();
        let position = canvas.pen.position;
        let camera = canvas.camera();
        canvas.set_camera(Point::default());
        canvas.set_viewport(cells, true);
        canvas.frame.surface.fill(cells, self.background);
        canvas.label(point(0, 0), self.face, words, self.color);
        canvas.set_viewport(viewport.area, viewport.clips);
        canvas.pen.position = position;
        canvas.set_camera(camera);
        cells
    }
}
