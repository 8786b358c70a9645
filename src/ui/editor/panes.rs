//! The debugger's panes: the variables beneath the code, and the output and the calls beside it.

use super::tour::Tour;
use crate::{
    base::{
        geometry::{Point, Rect, point, rect},
        message::Lang,
        text,
    },
    gfx::{Canvas, Face, color},
    script::record::{Happening, Scene, Seen, ShownVariable, Step},
};
use std::collections::HashSet;

const FACE: Face = Face::Narrow;
const ROW: i32 = FACE.height();
const HEADING: i32 = 14;
/// In letters.
const SHORT_VALUE: usize = 24;
const CALL_ROWS: usize = 8;
pub const SIDE_WIDTH: i32 = 196;

fn letters_in(width: i32) -> usize {
    (width / FACE.width()).max(1) as usize
}

fn heading(canvas: &mut Canvas, area: Rect, words: &str) {
    let words = text::shortened(words, letters_in(area.width() - 8));
    canvas.label(area.top_left().moved(6, 2), FACE, &words, color::WHITE);
}

/// What the step itself has to tell, with its colour.
fn news(step: &Step, lang: Lang) -> Option<(String, u8)> {
    Some(match &step.happening {
        Happening::Nothing => return None,
        Happening::Tested(value) => {
            let paper = if matches!(value, Seen::Flag(true)) {
                color::GREEN
            } else {
                color::RED
            };
            (
                format!(
                    "{} → {}",
                    text::shortened(&step.point.statement.test, 40),
                    value.shown(20)
                ),
                paper,
            )
        }
        Happening::Returned(Seen::Nothing) => {
            let call = step.heading();
            (
                lang.pick(format!("{call} is done"), format!("{call} bitti")),
                color::BROWN,
            )
        }
        Happening::Returned(value) => {
            let (call, value) = (text::shortened(&step.heading(), 24), value.shown(26));
            (
                lang.pick(
                    format!("{call} returns {value}"),
                    format!("{call} sonucu: {value}"),
                ),
                color::BROWN,
            )
        }
        Happening::Ended => (
            lang.pick("The program has ended", "Program bitti").into(),
            color::BLUE,
        ),
        Happening::Failed => (
            lang.pick("The error came here", "Hata burada oluştu")
                .into(),
            color::RED,
        ),
    })
}

pub fn draw_variables(
    canvas: &mut Canvas,
    area: Rect,
    tour: &Tour,
    watches: &[String],
    is_live: bool,
    lang: Lang,
) {
    let scene = &tour.scene;
    canvas.fill(area, color::CYAN);
    let back = match tour.steps_back {
        count if count > 0 && is_live => lang.pick(
            format!("  ({count} back)"),
            format!("  ({count} adım geride)"),
        ),
        _ => String::new(),
    };
    let call = text::shortened(&scene.chosen_step().heading(), 20);
    heading(
        canvas,
        area,
        &format!("{}: {call}{back}", lang.pick("Variables", "Değişkenler")),
    );
    if let Some((words, paper)) = news(scene.step(), lang) {
        let width = FACE.measure(&words) + 8;
        let plate = rect(area.right - width - 3, area.top + 1, width, ROW + 2);
        canvas.fill(plate, paper);
        canvas.label(plate.top_left().moved(4, 1), FACE, &words, color::WHITE);
    }

    // The change in a long value may lie beyond the line's end, so it gets a line of its own.
    let long = scene
        .variables
        .iter()
        .filter(|one| one.value.shown(SHORT_VALUE).contains('…'));
    let parts = long.flat_map(|one| {
        one.changed_parts.iter().map(|(path, value)| ShownVariable {
            name: format!("{}{path}", one.name),
            value: value.clone(),
            has_changed: true,
            changed_parts: Vec::new(),
        })
    });
    let parts: Vec<ShownVariable> = parts.collect();
    let watched = watches.iter().map(|watch| {
        (
            watch,
            scene.watched.iter().find(|one| one.name == *watch),
            color::BLUE,
        )
    });
    let variables = scene
        .variables
        .iter()
        .chain(&parts)
        .map(|one| (&one.name, Some(one), color::BLACK));
    let mut all: Vec<(&String, Option<&ShownVariable>, u8)> = watched.chain(variables).collect();
    let rows = ((area.height() - HEADING) / ROW).max(1) as usize;
    let columns = all.len().div_ceil(rows).clamp(1, 3);
    let (room, count) = (columns * rows, all.len());
    if count > room {
        // What has just changed must be in sight.
        all.sort_by_key(|(_, one, ink)| {
            *ink != color::BLUE && !one.is_some_and(|one| one.has_changed)
        });
        all.truncate(room - 1);
    }
    let width = (area.width() - 8) / columns as i32;
    let place = |index: usize| {
        point(
            area.left + 6 + (index / rows) as i32 * width,
            area.top + HEADING + (index % rows) as i32 * ROW,
        )
    };
    let mut told = HashSet::new();
    for (index, (name, variable, ink)) in all.iter().enumerate() {
        let letters = letters_in(width - 6);
        let value = variable.map_or("?".into(), |one| one.value.shown_once(letters, &mut told));
        let line = text::shortened(&format!("{name} = {value}"), letters);
        let at = place(index);
        if variable.is_some_and(|one| one.has_changed) {
            canvas.fill(
                rect(at.x - 2, at.y, FACE.measure(&line) + 3, ROW),
                color::YELLOW,
            );
        }
        canvas.label(at, FACE, &line, *ink);
    }
    if count > room {
        canvas.label(
            place(room - 1),
            FACE,
            &format!("+{} (Ctrl+F7)", count - all.len()),
            color::WHITE,
        );
    }
}

fn calls_area(side: Rect) -> Rect {
    Rect {
        top: side.bottom - HEADING - CALL_ROWS as i32 * ROW,
        ..side
    }
}

/// The first call in view.
fn first_call(scene: &Scene) -> usize {
    (scene.chosen + 2)
        .min(scene.calls.len())
        .saturating_sub(CALL_ROWS)
}

pub fn call_at(at: Point, side: Rect, scene: &Scene) -> Option<usize> {
    let area = calls_area(side);
    let below_heading = Some(at.y - area.top - HEADING).filter(|pixels| *pixels >= 0)?;
    let row = (below_heading / ROW) as usize;
    Some(first_call(scene) + row).filter(|call| area.contains(at) && *call < scene.calls.len())
}

pub fn draw_side(canvas: &mut Canvas, side: Rect, scene: &Scene, lang: Lang) {
    let (calls, letters) = (calls_area(side), letters_in(side.width() - 10));
    canvas.fill(side, color::BLACK);
    canvas.fill(
        Rect {
            bottom: side.top + HEADING - 2,
            ..side
        },
        color::DARK_GRAY,
    );
    heading(canvas, side, lang.pick("Output", "Çıktı"));
    let lines = text::wrap(scene.output.trim_end(), letters);
    let rows = ((calls.top - side.top - HEADING) / ROW).max(0) as usize;
    for (row, line) in (0..).zip(&lines[lines.len().saturating_sub(rows)..]) {
        canvas.label(
            side.top_left().moved(6, HEADING + row * ROW),
            FACE,
            line,
            color::LIGHT_GRAY,
        );
    }

    canvas.fill(calls, color::LIGHT_GRAY);
    canvas.fill(
        Rect {
            bottom: calls.top + HEADING - 2,
            ..calls
        },
        color::DARK_GRAY,
    );
    heading(
        canvas,
        calls,
        &format!(
            "{} ({})  Ctrl+↑↓",
            lang.pick("Calls", "Çağrılar"),
            scene.calls.len()
        ),
    );
    let shown = scene
        .calls
        .iter()
        .enumerate()
        .skip(first_call(scene))
        .take(CALL_ROWS);
    for (row, (index, step)) in (0..).zip(shown) {
        let cell = rect(
            calls.left,
            calls.top + HEADING + row * ROW,
            calls.width(),
            ROW,
        );
        let is_chosen = index == scene.chosen;
        if is_chosen {
            canvas.fill(cell, color::BLUE);
        }
        let ink = if is_chosen {
            color::WHITE
        } else {
            color::BLACK
        };
        canvas.label(
            cell.top_left().moved(6, 0),
            FACE,
            &text::shortened(&step.heading(), letters),
            ink,
        );
    }
}
