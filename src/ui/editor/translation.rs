//! The script in another language or in numbered steps, beside its own text.

use crate::{
    base::{
        geometry::{Point, Rect, point, rect},
        input::{Chord, Event, Key},
        message::Lang,
        problem::Problem,
        text,
    },
    gfx::{Canvas, Face, color},
    lang::{questions::line::Line, translate::Target},
};
use std::cell::Cell;

const FACE: Face = Face::Narrow;
const ROW_HEIGHT: i32 = 11;
pub const WIDTH: i32 = 328;
const COLUMNS: usize = 52;
pub struct Translation {
    pub target: Target,
    /// The lines as they fit the pane, or why there are none.
    rows: Result<Vec<Line>, Problem>,
    /// The tab, the revision and the language that those are of.
    pub made_of: Option<(u64, u64, Lang)>,
    /// The first row in view, and the script's line that the view last went to.
    top: Cell<usize>,
    followed: Cell<Option<usize>>,
    /// A wheel and a swipe do not tell where they are.
    is_pointed_at: bool,
}

/// What does not fit goes on in the next row, further in.
fn fitted(line: Line) -> Vec<Line> {
    let code = line.text.trim_start();
    let depth = (line.text.len() - code.len()).min(COLUMNS / 2);
    let mut rest: Vec<char> = code.chars().collect();
    let mut rows = Vec::new();
    loop {
        let indent = depth + if rows.is_empty() { 0 } else { 2 };
        let room = COLUMNS - indent;
        let end = match rest.get(..=room) {
            Some(part) => part
                .iter()
                .rposition(|&letter| letter == ' ')
                .filter(|&at| at > room / 2)
                .map_or(room, |at| at + 1),
            None => rest.len(),
        };
        let text = " ".repeat(indent) + &String::from_iter(rest.drain(..end));
        rows.push(Line { text, ..line });
        if rest.is_empty() {
            return rows;
        }
    }
}

impl Translation {
    pub fn show(&mut self, lines: Result<Vec<Line>, Problem>) {
        self.rows = lines.map(|lines| lines.into_iter().flat_map(fitted).collect());
        self.followed.set(None);
    }
    pub fn new(target: Target) -> Self {
        Self {
            target,
            rows: Ok(Vec::new()),
            made_of: None,
            top: Cell::default(),
            followed: Cell::default(),
            is_pointed_at: false,
        }
    }

    /// Scrolls. False if the event is not for the pane.
    pub fn event(&mut self, event: &Event, area: Rect) -> bool {
        if let Event::MouseMove(at) | Event::MouseDown(at) = event {
            self.is_pointed_at = area.contains(*at);
        }
        let lines = match event.chord() {
            Some((Chord::Alt, Key::Up)) => Some(-8),
            Some((Chord::Alt, Key::Down)) => Some(8),
            _ => event.scrolled_lines().filter(|_| self.is_pointed_at),
        };
        self.top.set(
            self.top
                .get()
                .saturating_add_signed(lines.unwrap_or(0) as isize),
        );
        lines.is_some() || matches!(event, Event::MouseDown(_)) && self.is_pointed_at
    }

    fn draw_refusal(problem: &Problem, canvas: &mut Canvas, mut at: Point, lang: Lang) {
        let line = problem.place.map(|place| {
            lang.pick(
                format!("Line {}", place.line),
                format!("{}. satır", place.line),
            )
        });
        let parts = [
            (line.unwrap_or_default(), color::LIGHT_RED),
            (
                problem.excerpt.clone().unwrap_or_default().trim().into(),
                color::LIGHT_GRAY,
            ),
            (problem.message.get(lang).into(), color::WHITE),
            (
                problem
                    .hint
                    .as_ref()
                    .map_or("", |hint| hint.get(lang))
                    .into(),
                color::YELLOW,
            ),
        ];
        for (words, ink) in parts {
            for row in text::wrap(&text::shortened(&words, 4 * COLUMNS), COLUMNS) {
                canvas.label(at, FACE, &row, ink);
                at.y += ROW_HEIGHT;
            }
            at.y += ROW_HEIGHT / 2;
        }
    }

    /// The rows that come from the script's `line` are marked, and lit if the program stands there.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, line: usize, is_lit: bool, lang: Lang) {
        let heading = Rect {
            bottom: area.top + 14,
            ..area
        };
        canvas.fill(area, color::BLACK);
        canvas.fill(heading, color::CYAN);
        canvas.label(
            area.top_left().moved(6, 3),
            FACE,
            self.target.title().get(lang),
            color::WHITE,
        );
        let keys = lang.pick("Alt+↑↓ Scroll  Alt+Y Save", "Alt+↑↓ Kaydır  Alt+Y Kaydet");
        canvas.label(
            point(area.right - 4 - FACE.measure(keys), area.top + 3),
            FACE,
            keys,
            color::BLACK,
        );
        let corner = point(area.left + 6, heading.bottom + 4);
        let rows = match &self.rows {
            Ok(rows) => rows,
            Err(problem) => return Self::draw_refusal(problem, canvas, corner, lang),
        };
        let shown = ((area.bottom - corner.y) / ROW_HEIGHT).max(1) as usize;
        if self.followed.replace(Some(line)) != Some(line) {
            // A line with no code of its own leads to the next one that has some.
            let later = rows
                .iter()
                .enumerate()
                .filter_map(|(index, row)| Some((row.origin.filter(|&own| own >= line)?, index)));
            let last = rows.iter().rposition(|row| row.origin.is_some());
            let wanted = later.min().map(|(_, index)| index).or(last).unwrap_or(0);
            if !(self.top.get()..self.top.get() + shown * 3 / 4).contains(&wanted) {
                self.top.set(wanted.saturating_sub(shown / 4));
            }
        }
        self.top
            .set(self.top.get().min(rows.len().saturating_sub(shown)));
        for (row, y) in rows
            .iter()
            .skip(self.top.get())
            .take(shown)
            .zip((corner.y..).step_by(ROW_HEIGHT as usize))
        {
            let is_comment =
                row.text.trim_start().starts_with("//") || row.text.trim_start().starts_with("# ");
            let (paper, ink) = match row.origin {
                Some(own) if own == line && is_lit => (color::YELLOW, color::BLACK),
                Some(own) if own == line => (color::BLUE, color::WHITE),
                _ if is_comment => (color::BLACK, color::LIGHT_GREEN),
                Some(_) => (color::BLACK, color::WHITE),
                None => (color::BLACK, color::LIGHT_GRAY),
            };
            canvas.fill(rect(area.left, y - 1, area.width(), ROW_HEIGHT), paper);
            canvas.label(point(corner.x, y), FACE, &row.text, ink);
        }
    }
}
