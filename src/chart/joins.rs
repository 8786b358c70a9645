//! Brings the ways out of a loop or a choice back to its axis.

use super::{
    flow::Jump,
    wires::{BAND, Placed, lane, turn},
};

/// Brings a loop's own exit and its breaks back to the axis `x`.
pub fn leave_loop(mut inside: Placed, x: i32) -> Placed {
    let mut exits = inside.take_escapes(Jump::Break);
    exits.append(&mut inside.exits);
    let bottom = inside.bottom + 12;
    Placed::new(bottom, inside.right, turn(exits, bottom, x), inside.escapes)
}

/// Brings branches back to the axis `x`. Nothing stands below the two lowest, so their wires go
/// straight down. The wires of the upper ones go round by a lane on the right.
pub fn join_branches(upper: Vec<Placed>, lowest: [Placed; 2], x: i32) -> Placed {
    let floor = lowest[0].bottom.max(lowest[1].bottom);
    let mut right = x;
    for branch in upper.iter().chain(&lowest) {
        right = right.max(branch.right);
    }
    let way_round = lane(None, right);
    if upper.iter().any(|branch| !branch.exits.is_empty()) {
        right = way_round;
    }

    let mut exits = Vec::new();
    let mut escapes = Vec::new();
    for branch in upper {
        exits.extend(turn(branch.exits, branch.bottom + BAND, way_round));
        for escape in branch.escapes {
            escapes.push(escape.clear_of(right));
        }
    }
    // A band below the branches is needed only if some wire may have to run sideways in it.
    let needs_band = !exits.is_empty()
        || !lowest[1].exits.is_empty()
        || lowest.iter().any(|branch| !branch.escapes.is_empty());
    for branch in lowest {
        exits.extend(branch.exits);
        for escape in branch.escapes {
            escapes.push(escape.run_to_row(floor).clear_of(right - 1));
        }
    }
    let bottom = if needs_band { floor + BAND } else { floor };
    Placed::new(bottom, right, turn(exits, bottom, x), escapes)
}
