//! A script's values, opened up for the debugger.

use crate::script::{
    devices::protocol::Variable,
    shared::Collection,
    values::{self, GridHandle},
};
use rhai::Dynamic;

pub const LONGEST_VALUE_SHOWN: usize = 200;
/// For each variable. Every step of the debugger pays for them.
const MOST_PARTS: usize = 10_000;
const DEEPEST_PART: usize = 6;
const LETTERS_PER_PIECE: usize = 60;

/// The first parts of a value, and how many it has in all. `take` gets each with its name.
fn each_part(value: &Dynamic, most: usize, mut take: impl FnMut(String, &Dynamic)) -> usize {
    if let Some(items) = value.items() {
        items
            .iter()
            .take(most)
            .enumerate()
            .for_each(|(index, item)| take(format!("[{index}]"), item));
        return items.len();
    }
    if let Some(map) = value.fields() {
        map.iter()
            .take(most)
            .for_each(|(name, field)| take(name.to_string(), field));
        return map.len();
    }
    if let Some(grid) = value.read_lock::<GridHandle>() {
        let grid = grid.0.borrow();
        grid.rows()
            .take(most)
            .enumerate()
            .for_each(|(y, row)| take(format!("y {y}"), &values::row_value(row)));
        return grid.height() as usize;
    }
    let Some(text) = value
        .as_immutable_string_ref()
        .ok()
        .filter(|text| text.chars().nth(LETTERS_PER_PIECE).is_some())
    else {
        return 0;
    };
    let letters: Vec<char> = text.chars().take(most * LETTERS_PER_PIECE).collect();
    for (index, piece) in letters.chunks(LETTERS_PER_PIECE).enumerate() {
        take(
            format!("[{}..]", index * LETTERS_PER_PIECE),
            &String::from_iter(piece).into(),
        );
    }
    text.chars().count().div_ceil(LETTERS_PER_PIECE)
}

/// `room` is shared out among the parts, so that the last can be opened as well as the first.
fn opened(name: String, value: &Dynamic, room: usize, depth: usize) -> Variable {
    let most = if depth < DEEPEST_PART { room } else { 0 };
    let count = each_part(value, 0, |_, _| {});
    let room_for_each = most.saturating_sub(count) / count.max(1);
    let mut parts = Vec::new();
    each_part(value, most, |name, part| {
        parts.push(opened(name, part, room_for_each, depth + 1))
    });
    if !parts.is_empty() && parts.len() < count {
        parts.push(Variable {
            name: "…".into(),
            value: format!("+{}", count - parts.len()),
            parts: Vec::new(),
        });
    }
    Variable {
        name,
        value: values::quoted(value, LONGEST_VALUE_SHOWN),
        parts,
    }
}

pub fn variable(name: &str, value: &Dynamic) -> Variable {
    opened(name.into(), value, MOST_PARTS, 0)
}
