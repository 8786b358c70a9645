//! Below the text: the message for the cursor's line, and the parameters of the call being typed.

use super::Editor;
use crate::{
    base::{
        geometry::{Rect, point},
        message::Lang,
        problem::Problem,
        text,
    },
    gfx::{Canvas, Face, color},
    lang::syntax,
    script::manual,
};

pub const MESSAGE_ROWS: usize = 4;
/// A call's open bracket is looked for this many lines above the cursor.
const LINES_OF_A_CALL: usize = 5;

pub fn ink_of(problem: &Problem) -> u8 {
    if problem.is_warning {
        color::BROWN
    } else {
        color::RED
    }
}

/// `inside` is the inside of the editor's window.
pub fn draw_message(canvas: &mut Canvas, inside: Rect, problem: &Problem, face: Face, lang: Lang) {
    let columns = ((inside.width() - 20) / face.width()) as usize;
    let message = text::wrap(problem.message.get(lang), columns)
        .into_iter()
        .map(|line| (line, color::WHITE));
    let hints = problem
        .hint
        .iter()
        .flat_map(|hint| text::wrap(hint.get(lang), columns));
    let lines: Vec<(String, u8)> = message
        .chain(hints.map(|line| (line, color::YELLOW)))
        .take(MESSAGE_ROWS * Face::Tall.height() as usize / face.height() as usize)
        .collect();
    let padding = if face == Face::Tall { 0 } else { 3 };
    let area = Rect {
        top: inside.bottom + 1 - lines.len() as i32 * face.height() - padding,
        ..inside
    };
    canvas.fill(area, ink_of(problem));
    for (row, (line, ink)) in (0..).zip(&lines) {
        canvas.label(
            point(area.left + 6, area.top + 1 + row * face.height()),
            face,
            line,
            *ink,
        );
    }
}

impl Editor {
    /// The call at the cursor in three parts: before the present parameter, that one, and the rest.
    pub(super) fn call_help(&self) -> Option<[String; 3]> {
        let document = &self.buffer.document;
        let line = document.cursor().line;
        let earlier = document.lines()[line.saturating_sub(LINES_OF_A_CALL)..line].join("\n");
        let before = format!("{earlier}\n{}", document.before_cursor());
        let call = syntax::open_call(Some(&before).filter(|before| before.len() < 2000)?)?;
        let header = format!("fn {}", call.name);
        let own_lines = document
            .lines()
            .iter()
            .filter(|line| line.contains(&header));
        let mut all: Vec<Vec<&str>> = own_lines
            .filter_map(|line| syntax::parameters_of(line, call.name))
            .collect();
        if all.is_empty() {
            all = manual::parameters(call.name);
            // Before a dot stands the first parameter.
            all.iter_mut()
                .for_each(|names| _ = names.drain(..names.len().min(usize::from(call.is_method))));
        }
        let parameters = all
            .iter()
            .find(|names| names.len() > call.arguments)
            .or(all.last())?;
        let (done, rest) = parameters.split_at(call.arguments.min(parameters.len()));
        let (present, later) = rest.split_first().unwrap_or((&"", &[]));
        let done: String = done.iter().map(|name| format!("{name}, ")).collect();
        let later: String = later.iter().map(|name| format!(", {name}")).collect();
        Some([
            format!("{}({done}", call.name),
            (*present).into(),
            format!("{later})"),
        ])
    }
}
