//! The look that all screens share.

use crate::{
    base::{
        geometry::{Rect, point, rect},
        message::{Lang, Text},
        problem::Problem,
        text,
    },
    edit::Document,
    gfx::{Canvas, Face, Pen, color},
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
    /// A blue window that does not have the keys.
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
    if canvas.bounds().width() > crate::base::SCREEN_WIDTH {
        Face::Tall
    } else {
        Face::Narrow
    }
}

/// Darkens an area by blacking out every other pixel.
pub fn shade(canvas: &mut Canvas, area: Rect) {
    let area = area.intersect(canvas.bounds());
    area.points()
        .filter(|at| (at.x + at.y) % 2 == 0)
        .for_each(|at| canvas.put_pixel(at, color::BLACK));
}

/// A window with a double border and a shadow. Gives the room inside.
pub fn window(canvas: &mut Canvas, area: Rect, title: &str, skin: Skin) -> Rect {
    let face = face_for(canvas);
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
        let title = text::shortened(title, (area.width() / face.width() - 4).max(1) as usize);
        let width = face.measure(&title) + face.width();
        canvas.fill(
            rect(area.centre().x - width / 2, area.top, width, face.height()),
            skin.paper,
        );
        canvas.centred_label(
            point(area.centre().x, area.top + 1),
            face,
            &title,
            skin.title,
        );
    }
    Rect {
        top: area.top + face.height() + 3,
        ..area.inset(8, 7)
    }
}

/// The line at the bottom. Hints are split by `|`, and each begins with its key.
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
    for hint in hints.split('|') {
        let (key, meaning) = hint.split_once(' ').unwrap_or((hint, ""));
        canvas.label(at, face, key, color::RED);
        canvas.label(
            at.moved(face.measure(key) + face.width(), 0),
            face,
            meaning,
            color::BLACK,
        );
        at.x += face.measure(hint) + gap;
    }
}

/// A one-line field. Only the one with the keys shows its cursor and selection.
pub fn entry_field(canvas: &mut Canvas, area: Rect, entry: &Document, has_keys: bool) {
    let face = face_for(canvas);
    let (visible, caret) = entry.visible_entry(((area.width() - 2) / face.width()) as usize);
    canvas.fill(area, color::BLUE);
    let at = point(
        area.left + 2,
        area.top + (area.height() - face.height()) / 2,
    );
    if has_keys {
        let (start, end) = entry.selection();
        let x = |spot| {
            at.x + (entry.column_of(spot) as i32 - entry.column_of(entry.cursor()) as i32
                + caret as i32)
                * face.width()
        };
        canvas.fill(
            Rect {
                left: x(start),
                right: x(end) - 1,
                ..area
            }
            .intersect(area),
            color::GREEN,
        );
        canvas.fill(
            rect(x(entry.cursor()), at.y + face.height() - 2, face.width(), 2),
            color::YELLOW,
        );
    }
    canvas.label(at, face, &visible, color::WHITE);
}

/// A red box with the whole of a problem, its foot at `bottom`.
pub fn problem_box(canvas: &mut Canvas, problem: &Problem, bottom: i32, lang: Lang) {
    let face = face_for(canvas);
    let screen = canvas.bounds();
    let columns = ((screen.width() - 24) / face.width()) as usize;
    let wrapped = |words: &str, ink: u8| {
        text::wrap(&text::shortened(words, columns * 5), columns)
            .into_iter()
            .map(move |line| (line, ink))
    };
    let mut lines: Vec<(String, u8)> = wrapped(&problem.headline(lang), color::WHITE).collect();
    lines.extend(
        problem
            .marked_line(columns)
            .into_iter()
            .flatten()
            .map(|line| (line, color::YELLOW)),
    );
    let hint_first = problem
        .notes(lang)
        .into_iter()
        .enumerate()
        .partition::<Vec<_>, _>(|(index, _)| *index >= problem.calls.len());
    lines.extend(
        hint_first
            .0
            .iter()
            .flat_map(|(_, hint)| wrapped(hint, color::LIGHT_CYAN)),
    );
    lines.extend(
        hint_first
            .1
            .iter()
            .flat_map(|(_, call)| wrapped(call, color::LIGHT_GRAY)),
    );
    lines.truncate(MOST_PROBLEM_LINES);
    let height = (lines.len() as i32 + 1) * face.height() + 10;
    let inside = window(
        canvas,
        rect(3, bottom - height, screen.width() - 8, height),
        lang.pick("Error", "Hata"),
        Skin::RED,
    );
    for (row, (line, ink)) in (0..).zip(lines) {
        canvas.label(
            inside.top_left().moved(0, row * face.height()),
            face,
            &line,
            ink,
        );
    }
}
