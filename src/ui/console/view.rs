//! Drawing the console.

use super::{
    Console,
    scrollback::{COLUMNS, Row, coloured},
};
use crate::{
    base::{
        SCREEN_WIDTH,
        geometry::{point, rect},
        message::Lang,
    },
    edit::Document,
    gfx::{Canvas, Face, color},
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
    fn new(before: Row, entry: &Document) -> Self {
        let index = |spot| before.len() + entry.column_of(spot);
        let cursor = Some(index(entry.cursor()));
        let selection = index(entry.selection().0)..index(entry.selection().1);
        Self {
            letters: before
                .into_iter()
                .chain(coloured("", &entry.text()))
                .collect(),
            cursor,
            selection,
        }
    }
}

impl Console {
    fn input(&self, lang: Lang) -> Input {
        let open_line = self.scrollback.open_line.clone();
        match (self.scripts_entry(), &self.prompt.search) {
            (Some(entry), _) => Input::new(open_line, entry),
            _ if self.running().is_some() => Input {
                letters: open_line,
                cursor: None,
                selection: 0..0,
            },
            (_, Some(search)) => Input::new(
                coloured(
                    &format!("({}: {}) ", lang.pick("search", "ara"), search.text()),
                    "",
                ),
                &self.prompt.entry,
            ),
            _ => Input::new(
                [open_line, coloured(self.sign(), "")].concat(),
                &self.prompt.entry,
            ),
        }
    }

    /// Over whatever the canvas holds. A match stays half in view; a picture of the console's own
    /// takes its place.
    pub fn draw(&self, canvas: &mut Canvas, is_over_match: bool, lang: Lang) {
        let picture = self.picture();
        if let Some(picture) = picture {
            canvas.frame.clone_from(picture);
        }
        canvas.frame.reclaim_ega();
        let rows = match picture {
            Some(_) if self.shows_picture => ROWS_OVER_A_PICTURE,
            Some(_) => ROWS_OVER_A_MATCH,
            None if is_over_match => ROWS_OVER_A_MATCH,
            None => ALL_ROWS,
        };
        let height = rows as i32 * FACE.height();
        canvas.fill(rect(0, 0, SCREEN_WIDTH, height + 1), color::BLACK);
        canvas.fill(rect(0, height + 1, SCREEN_WIDTH, 1), color::CYAN);

        let input = self.input(lang);
        let input_rows = input.cursor.unwrap_or(input.letters.len()) / COLUMNS + 1;
        let input_rows = input_rows.max(input.letters.len().div_ceil(COLUMNS).min(input_rows + 1));
        let old = &self.scrollback.rows;
        let end = old.len() + input_rows - self.scrollback.scrolled;
        let first = end.saturating_sub(rows);
        for (y, row) in (0..).step_by(FACE.height() as usize).zip(first..end) {
            let start = row.saturating_sub(old.len()) * COLUMNS;
            let letters = old.get(row).map_or_else(
                || input.letters.get(start..).unwrap_or_default(),
                Vec::as_slice,
            );
            for column in 0..COLUMNS {
                let at = point(1 + column as i32 * FACE.width(), y);
                let index = (row >= old.len()).then_some(start + column);
                if index.is_some_and(|index| input.selection.contains(&index)) {
                    canvas.fill(rect(at.x, at.y, FACE.width(), FACE.height()), color::BLUE);
                }
                if let Some(&(letter, ink)) = letters.get(column) {
                    canvas.label(at, FACE, letter.encode_utf8(&mut [0; 4]), ink);
                }
                if index.is_some() && index == input.cursor {
                    canvas.fill(
                        rect(at.x, at.y + FACE.height() - 2, FACE.width() - 1, 2),
                        color::WHITE,
                    );
                }
            }
        }
    }
}
