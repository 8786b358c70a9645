//! What the latest check found, in a box beneath the text.

use super::state::{Lesson, Verdict};
use crate::{
    base::{
        geometry::{Rect, point},
        message::{Lang, Text, message},
        text,
    },
    course::{self, Marking},
    gfx::{Canvas, Face, color},
    ui::{
        Resolution,
        widgets::{self, Skin},
    },
};

const FACE: Face = Face::Narrow;
const HEADING_COLUMNS: usize = 10;
/// For the three parts of a failure together.
const MOST_LINES: usize = 13;

/// Shortens the longest parts until all fit. A part keeps its start and its end.
fn fit(parts: &mut [Vec<String>]) {
    let mut most = MOST_LINES;
    while parts
        .iter()
        .map(|lines| lines.len().min(most))
        .sum::<usize>()
        > MOST_LINES
    {
        most -= 1;
    }
    for lines in parts.iter_mut().filter(|lines| lines.len() > most) {
        let tail = lines.split_off(lines.len() - most / 2);
        lines.truncate(most - tail.len() - 1);
        lines.push("…".into());
        lines.extend(tail);
    }
}

impl Verdict {
    pub fn new(marking: &Marking, revision: u64, lesson: &Lesson, lang: Lang) -> Self {
        let all = lesson.task.tests.len();
        let passed = marking.passed();
        let is_pass = passed == all && marking.fault.is_none();
        let parts = match (&marking.fault, marking.first_failure()) {
            (_, Some(failure)) => course::explanation(failure, lang),
            (Some(fault), _) => vec![(Text("Error", "Hata"), fault.headline(lang))],
            _ if lesson.task.handout().is_some() => vec![(
                Text("Passed", "Geçti"),
                lang.pick(
                    "Your teacher may try more inputs. F3 goes on.",
                    "Öğretmeniniz başka girdiler de deneyebilir. F3 ile ilerleyin.",
                )
                .into(),
            )],
            _ => vec![(
                Text("Right!", "Doğru!"),
                lang.pick(
                    "F3 goes on to the next task.",
                    "F3 ile sonraki göreve geçin.",
                )
                .into(),
            )],
        };
        let title = match is_pass {
            true => message!("Well done", "Tebrikler"),
            false => message!(
                "Not yet (tests passed: {passed}/{all})",
                "Henüz olmadı (geçen test: {passed}/{all})"
            ),
        };
        let width = Resolution::High.size().0 - lesson.panel_width() - 18;
        let columns = (width / FACE.width()) as usize - HEADING_COLUMNS;
        let mut wrapped: Vec<Vec<String>> = parts
            .iter()
            .map(|(_, words)| text::wrap(words, columns))
            .collect();
        fit(&mut wrapped);
        let mut lines = Vec::new();
        for ((heading, _), part) in parts.iter().zip(wrapped) {
            let headings = std::iter::once(heading.get(lang)).chain(std::iter::repeat(""));
            lines.extend(headings.zip(part));
        }
        Self {
            is_pass,
            revision,
            title: title.get(lang).into(),
            lines,
        }
    }
}

impl Lesson {
    /// In the screen's rows.
    pub fn verdict_rows(&self) -> usize {
        let height = |verdict: &Verdict| verdict.lines.len() * (FACE.height() as usize + 1) + 26;
        self.verdict
            .as_ref()
            .map_or(0, height)
            .div_ceil(Face::Tall.height() as usize)
    }

    pub fn draw_verdict(&self, canvas: &mut Canvas, area: Rect) {
        let Some(verdict) = &self.verdict else {
            return;
        };
        let paper = if verdict.is_pass {
            color::GREEN
        } else {
            color::RED
        };
        let inside = widgets::window(
            canvas,
            area,
            &verdict.title,
            Skin {
                paper,
                title: color::WHITE,
                ..Skin::RED
            },
        );
        let heading_ink = if verdict.is_pass {
            color::WHITE
        } else {
            color::YELLOW
        };
        let ink = if verdict.is_pass {
            color::BLACK
        } else {
            color::WHITE
        };
        for ((heading, words), row) in verdict.lines.iter().zip(0..) {
            let at = point(inside.left + 2, inside.top + 1 + row * (FACE.height() + 1));
            canvas.label(at, FACE, heading, heading_ink);
            canvas.label(
                at.moved(HEADING_COLUMNS as i32 * FACE.width(), 0),
                FACE,
                words,
                ink,
            );
        }
    }
}
