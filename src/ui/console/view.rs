//! Drawing the console.

use super::{
    Console,
    scrollback::{COLUMNS, Row, coloured},
};
use crate::{
    base::{
        SCREEN_WIDTH,
        geometry::{Point, point, rect},
        message::Lang,
    },
    edit::Document,
    gfx::{
        Canvas, Face, color,
        spots::{Purpose, Spots},
    },
};

const FACE: Face = Face::Narrow;
const ROWS_OVER_A_PICTURE: usize = 4;
const ROWS_OVER_A_MATCH: usize = 12;
const ALL_ROWS: usize = 20;

/// The rows being typed, and where the cursor and the selection are among their letters.
struct Input {
    letters: Row,
    cursor: Option<usize>,
    selection: std::ops::Range<usize>,
}

impl Input {
    /// `before` is the prompt in front of the entry.
    fn new(before: Row, entry: &Document) -> Self {
        let prompt_length = before.len();
        let index = |spot| prompt_length + entry.column_of(spot);
        let (start, end) = entry.selection();
        let mut letters = before;
        letters.extend(coloured("", &entry.text()));
        Self {
            letters,
            cursor: Some(index(entry.cursor())),
            selection: index(start)..index(end),
        }
    }

    /// The rows that are shown: up to the cursor's, and one more if the text goes on.
    fn row_count(&self) -> usize {
        let to_cursor = self.cursor.unwrap_or(self.letters.len()) / COLUMNS + 1;
        let all = self.letters.len().div_ceil(COLUMNS);
        all.clamp(to_cursor, to_cursor + 1)
    }

    fn draw_row(&self, canvas: &mut Canvas, row: usize, y: i32) {
        for column in 0..COLUMNS {
            let at = cell_corner(column, y);
            let index = row * COLUMNS + column;
            if self.selection.contains(&index) {
                canvas.fill(rect(at.x, at.y, FACE.width(), FACE.height()), color::BLUE);
            }
            if let Some(&(letter, ink)) = self.letters.get(index) {
                draw_letter(canvas, at, letter, ink);
            }
            if self.cursor == Some(index) {
                let caret = rect(at.x, at.y + FACE.height() - 2, FACE.width() - 1, 2);
                canvas.fill(caret, color::WHITE);
                canvas.spots.caret = Some(at);
            }
        }
    }
}

fn cell_corner(column: usize, y: i32) -> Point {
    point(1 + column as i32 * FACE.width(), y)
}

fn draw_letter(canvas: &mut Canvas, at: Point, letter: char, ink: u8) {
    canvas.label(at, FACE, letter.encode_utf8(&mut [0; 4]), ink);
}

impl Console {
    fn input(&self, lang: Lang) -> Input {
        let mut open_line = self.scrollback.open_line.clone();
        if let Some(entry) = self.scripts_entry() {
            return Input::new(open_line, entry);
        }
        if self.running().is_some() {
            return Input {
                letters: open_line,
                cursor: None,
                selection: 0..0,
            };
        }
        if let Some(search) = &self.prompt.search {
            let sign = format!("({}: {}) ", lang.pick("search", "ara"), search.text());
            return Input::new(coloured(&sign, ""), &self.prompt.entry);
        }
        open_line.extend(coloured(self.sign(), ""));
        Input::new(open_line, &self.prompt.entry)
    }

    /// Draws over the top of the canvas, so a match stays half in view. If the console has drawn a
    /// picture of its own, that is shown behind it instead.
    pub fn draw(&self, canvas: &mut Canvas, is_over_match: bool, lang: Lang) {
        let picture = self.picture();
        if let Some(picture) = picture {
            // A larger screen is shown at the console's size.
            let size = canvas.bounds();
            canvas.frame.surface = picture.surface.resized(size.width(), size.height());
            canvas.frame.palette.clone_from(&picture.palette);
        }
        canvas.frame.reclaim_ega();
        let rows = match picture {
            Some(_) if self.shows_picture => ROWS_OVER_A_PICTURE,
            Some(_) => ROWS_OVER_A_MATCH,
            None if is_over_match => ROWS_OVER_A_MATCH,
            None => ALL_ROWS,
        };
        let height = rows as i32 * FACE.height();
        canvas.spots = Spots::default();
        canvas.spots.mark(canvas.bounds(), Purpose::Typing);
        canvas.fill(rect(0, 0, SCREEN_WIDTH, height + 1), color::BLACK);
        canvas.fill(rect(0, height + 1, SCREEN_WIDTH, 1), color::CYAN);

        let input = self.input(lang);
        let old_rows = &self.scrollback.rows;
        let end = old_rows.len() + input.row_count() - self.scrollback.scrolled;
        let first = end.saturating_sub(rows);
        for row in first..end {
            let y = (row - first) as i32 * FACE.height();
            if let Some(letters) = old_rows.get(row) {
                for (column, &(letter, ink)) in letters.iter().take(COLUMNS).enumerate() {
                    draw_letter(canvas, cell_corner(column, y), letter, ink);
                }
            } else {
                input.draw_row(canvas, row - old_rows.len(), y);
            }
        }
    }
}
