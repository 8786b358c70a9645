//! The look that all screens share.

use crate::{
    base::{
        SCREEN_WIDTH,
        geometry::{Rect, point, rect},
        message::{Lang, Text},
        problem::Problem,
        text,
    },
    edit::Document,
    gfx::{
        Canvas, Face, Pen, color,
        spots::{self, Purpose},
    },
};

const MOST_PROBLEM_LINES: usize = 12;

#[derive(Clone, Copy)]
pub struct Skin {
    pub paper: u8,
    pub border: u8,
    pub title: u8,
}

impl Skin {
    pub const BLUE: Self = Self {
        paper: color::BLUE,
        border: color::WHITE,
        title: color::YELLOW,
    };
    /// A blue window that does not have the keyboard focus.
    pub const RESTING: Self = Self {
        paper: color::BLUE,
        border: color::LIGHT_BLUE,
        title: color::LIGHT_GRAY,
    };
    pub const GRAY: Self = Self {
        paper: color::LIGHT_GRAY,
        border: color::WHITE,
        title: color::BLUE,
    };
    pub const RED: Self = Self {
        paper: color::RED,
        border: color::WHITE,
        title: color::YELLOW,
    };
}

/// The font that suits the canvas's resolution.
pub fn face_for(canvas: &Canvas) -> Face {
    if canvas.bounds().width() > SCREEN_WIDTH {
        Face::Tall
    } else {
        Face::Narrow
    }
}

/// Darkens an area by blacking out every other pixel.
pub fn shade(canvas: &mut Canvas, area: Rect) {
    canvas.checker(area, color::BLACK);
}

/// A window with a double border and a shadow. Returns the area inside it.
pub fn window(canvas: &mut Canvas, area: Rect, title: &str, skin: Skin) -> Rect {
    let face = face_for(canvas);
    canvas.spots.forget_typing();
    shade(canvas, area.moved(face.width() - 2, face.width() - 2));
    canvas.fill(area, skin.paper);
    canvas.pen = Pen {
        color: skin.border,
        ..Pen::default()
    };
    let border = Rect {
        top: area.top + face.height() / 2 - 1,
        ..area.inset(2, 2)
    };
    canvas.rectangle(border);
    canvas.rectangle(border.inset(2, 2));
    if !title.is_empty() {
        let columns = (area.width() / face.width() - 4).max(1) as usize;
        let title = text::shortened(title, columns);
        let width = face.measure(&title) + face.width();
        let middle = area.centre().x;
        let plate = rect(middle - width / 2, area.top, width, face.height());
        canvas.fill(plate, skin.paper);
        canvas.centred_label(point(middle, area.top + 1), face, &title, skin.title);
    }
    Rect {
        top: area.top + face.height() + 3,
        ..area.inset(8, 7)
    }
}

/// The line at the bottom. Hints are split by `|`, and each begins with its key. A click on one
/// presses that key.
pub fn key_line(canvas: &mut Canvas, hints: Text, lang: Lang) {
    let face = face_for(canvas);
    let screen = canvas.bounds();
    let top = screen.bottom + 1 - face.height();
    canvas.fill(Rect { top, ..screen }, color::LIGHT_GRAY);
    let hints = hints.get(lang);
    let gaps = hints.matches('|').count() as i32;
    let spare = screen.width() - 4 - face.measure(hints);
    let gap = face.width() + (spare / gaps.max(1)).min(face.width());
    let mut at = point(3, top);
    canvas.spots.forget_keys();
    for hint in hints.split('|') {
        let (key, meaning) = hint.split_once(' ').unwrap_or((hint, ""));
        let after_key = at.moved(face.measure(key) + face.width(), 0);
        canvas.label(at, face, key, color::RED);
        canvas.label(after_key, face, meaning, color::BLACK);
        if let Some(keys) = spots::keys_in(key) {
            // Of several keys, each has only its own sign. A finger needs a little more height.
            let width = face.measure(if keys.len() == 1 { hint } else { key });
            let area = rect(at.x - 2, top - 2, width + 4, face.height() + 2);
            canvas.spots.mark_keys(area, &keys);
        }
        at.x += face.measure(hint) + gap;
    }
}

/// A one-line field. Only the one with the keyboard focus shows its cursor and selection.
pub fn entry_field(canvas: &mut Canvas, area: Rect, entry: &Document, has_focus: bool) {
    let face = face_for(canvas);
    let columns = ((area.width() - 2) / face.width()) as usize;
    let (visible, caret_column) = entry.visible_entry(columns);
    canvas.fill(area, color::BLUE);
    canvas.spots.mark(area.inset(0, -2), Purpose::Typing);
    let top = area.top + (area.height() - face.height()) / 2;
    let at = point(area.left + 2, top);
    if has_focus {
        let scrolled = entry.column_of(entry.cursor()) as i32 - caret_column as i32;
        let x_of = |spot| at.x + (entry.column_of(spot) as i32 - scrolled) * face.width();
        let (start, end) = entry.selection();
        let selection = Rect {
            left: x_of(start),
            right: x_of(end) - 1,
            ..area
        };
        canvas.fill(selection.intersect(area), color::GREEN);
        let caret_top = at.y + face.height() - 2;
        let caret = rect(x_of(entry.cursor()), caret_top, face.width(), 2);
        canvas.fill(caret, color::YELLOW);
        canvas.spots.caret = Some(caret.top_left());
    }
    canvas.label(at, face, &visible, color::WHITE);
}

/// A red box with the whole of a problem, its foot at `bottom`.
pub fn problem_box(canvas: &mut Canvas, problem: &Problem, bottom: i32, lang: Lang) {
    let face = face_for(canvas);
    let screen = canvas.bounds();
    let columns = ((screen.width() - 24) / face.width()) as usize;
    let lines = problem_lines(problem, columns, lang);
    let height = (lines.len() as i32 + 1) * face.height() + 10;
    let area = rect(3, bottom - height, screen.width() - 8, height);
    let mut title = String::from(if problem.is_warning {
        lang.pick("Warning", "Uyarı")
    } else {
        lang.pick("Error", "Hata")
    });
    if problem.page.is_some() {
        title += lang.pick(": F1 explains", ": F1 açıklar");
    }
    let skin = if problem.is_warning {
        Skin {
            paper: color::BROWN,
            ..Skin::RED
        }
    } else {
        Skin::RED
    };
    let inside = window(canvas, area, &title, skin);
    let mut at = inside.top_left();
    for (line, ink) in lines {
        canvas.label(at, face, &line, ink);
        at.y += face.height();
    }
}

/// The lines of a problem's box, each with its colour.
fn problem_lines(problem: &Problem, columns: usize, lang: Lang) -> Vec<(String, u8)> {
    let mut lines = Vec::new();
    push_wrapped(&mut lines, &problem.headline(lang), columns, color::WHITE);
    if let Some([source_line, marker]) = problem.marked_line(columns) {
        lines.push((source_line, color::YELLOW));
        lines.push((marker, color::YELLOW));
    }
    // The hint goes before the calls, so that a long list of calls cannot push it out of the box.
    let notes = problem.notes(lang);
    let (calls, hints) = notes.split_at(problem.calls.len());
    for hint in hints {
        push_wrapped(&mut lines, hint, columns, color::LIGHT_CYAN);
    }
    for call in calls {
        push_wrapped(&mut lines, call, columns, color::LIGHT_GRAY);
    }
    lines.truncate(MOST_PROBLEM_LINES);
    lines
}

fn push_wrapped(lines: &mut Vec<(String, u8)>, words: &str, columns: usize, ink: u8) {
    let words = text::shortened(words, columns * 5);
    for line in text::wrap(&words, columns) {
        lines.push((line, ink));
    }
}

/// A window with a bar, for work that takes a while.
pub fn progress_box(canvas: &mut Canvas, title: &str, percent: u64, lang: Lang) {
    let face = face_for(canvas);
    let area = canvas
        .bounds()
        .centred(34 * face.width(), 5 * face.height());
    let inside = window(canvas, area, title, Skin::GRAY);
    let bar = inside.centred(inside.width() - 8, face.height() + 2);
    canvas.fill(bar, color::DARK_GRAY);
    let done = bar.width() * percent.min(100) as i32 / 100;
    canvas.fill(
        Rect {
            right: bar.left + done - 1,
            ..bar
        },
        color::BLUE,
    );
    let figure = lang.pick(format!("{percent}%"), format!("%{percent}"));
    canvas.centred_label(
        point(bar.centre().x, bar.top + 1),
        face,
        &figure,
        color::WHITE,
    );
}
