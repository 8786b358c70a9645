//! Finds where a script passed a limit.
//!
//! Rhai moves such an error out to the first call. `grain` keeps the real way as addresses, the
//! innermost first, but not the file that each belongs to. Here they are followed from the outside.

use super::compiler::Script;
use crate::{
    base::source::Place,
    lang::{self, syntax::place, tree::Style},
    script::api,
};
use rhai::{Position, grain::Fault};
use std::collections::HashMap;

/// The position of the instruction, or of the nearest one before it that has one.
fn position_at(script: &Script, address: usize) -> Option<Position> {
    let program = script.bytecode.as_ref()?;
    (0..=address)
        .rev()
        .map(|address| program.position(address))
        .find(|position| !position.is_none())
}

fn has_function_at(script: &Script, address: usize) -> bool {
    let mut functions = script
        .bytecode
        .iter()
        .flat_map(|program| program.functions());
    functions
        .any(|function| (function.chunk.entry()..function.chunk.end()).contains(&(address as u32)))
}

/// The names of the script's calls into its imports, by their places.
fn imported_calls(script: &Script) -> HashMap<Place, String> {
    let tree = lang::parse(&script.source);
    let foreign = tree.ids().filter_map(|node| {
        let call = tree.call(node)?;
        let is_foreign_method = call.style == Style::Method
            && !tree.defines(0, &call.name)
            && !tree.written_fields.contains(&call.name)
            && api::library().signatures(&call.name).is_empty();
        (call.alias.is_some() || is_foreign_method)
            .then(|| (tree.places[node], call.name.to_string()))
    });
    foreign.collect()
}

/// The index of the script and the position in it. `scripts` starts with the one that was run.
pub fn innermost_place(trace: &[Fault], scripts: &[&Script]) -> Option<(usize, Position)> {
    let imported_calls: Vec<_> = scripts
        .iter()
        .map(|script| imported_calls(script))
        .collect();
    let (outermost, inner) = trace.split_last()?;
    let mut current = 0;
    let mut position = position_at(scripts[0], outermost.address);
    for fault in inner.iter().rev() {
        let imported_name = position
            .and_then(place)
            .and_then(|at| imported_calls[current].get(&at));
        let can_be_callee = |&index: &usize| {
            let is_called = imported_name.is_none_or(|name| {
                index != current
                    && scripts[index]
                        .ast
                        .iter_functions()
                        .any(|one| one.name == name)
            });
            is_called && has_function_at(scripts[index], fault.address)
        };
        // A plain call stays in its own file, unless it calls back into another.
        let Some(callee) = std::iter::once(current)
            .chain(0..scripts.len())
            .find(can_be_callee)
        else {
            break;
        };
        current = callee;
        position = position_at(scripts[callee], fault.address);
    }
    Some((current, position?))
}
