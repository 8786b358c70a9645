//! Wires: arrows whose target box is not placed yet. They run down in lanes, which are columns
//! clear of all boxes, and sideways in bands, which are rows clear of all boxes.

use super::flow::Jump;
use crate::base::geometry::{Point, point};

/// The lanes of all four kinds repeat at this distance.
const LANE_PERIOD: i32 = 32;
/// The height of the band below a step in which wires may run sideways.
pub const BAND: i32 = 16;

#[derive(Clone, Debug)]
pub struct Wire {
    pub from: usize,
    pub label: Option<&'static str>,
    pub points: Vec<Point>,
}

impl Wire {
    pub fn new(from: usize, start: Point, label: Option<&'static str>) -> Self {
        Self {
            from,
            label,
            points: vec![start],
        }
    }

    pub fn end(&self) -> Point {
        self.points.last().copied().unwrap_or_default()
    }

    /// Lengthens the last segment if `to` is in line with it, else adds a segment.
    fn run_to(mut self, to: Point) -> Self {
        if self.points.last() == Some(&to) {
            return self;
        }
        let count = self.points.len();
        if count >= 2 {
            let before = self.points[count - 2];
            if before.x == to.x || before.y == to.y {
                self.points.pop();
            }
        }
        self.points.push(to);
        self
    }

    pub fn run_to_row(self, y: i32) -> Self {
        let x = self.end().x;
        self.run_to(point(x, y))
    }

    pub fn run_to_column(self, x: i32) -> Self {
        let y = self.end().y;
        self.run_to(point(x, y))
    }
}

/// Each kind of jump has its own lanes and its own row in a band, so two kinds never share a line.
/// `None` stands for wires that are not jumps.
fn slot(kind: Option<Jump>) -> i32 {
    match kind {
        Some(jump) => jump as i32 + 1,
        None => 4,
    }
}

/// The first lane of this kind to the right of `beyond`.
pub fn lane(kind: Option<Jump>, beyond: i32) -> i32 {
    let first = beyond + 8;
    first + (slot(kind) * 8 - first).rem_euclid(LANE_PERIOD)
}

/// A `break`, `continue` or `throw` on its way down to the loop or the `try` that it belongs to.
pub struct Escape {
    pub kind: Jump,
    pub wire: Wire,
}

impl Escape {
    /// Moves the wire to a lane right of the column `beyond`, through the band below its end.
    pub fn clear_of(self, beyond: i32) -> Self {
        let Point { x, y } = self.wire.end();
        if x > beyond {
            return self;
        }
        let kind = Some(self.kind);
        let row = y + slot(kind) * BAND / 4;
        let wire = self.wire.run_to_row(row).run_to_column(lane(kind, beyond));
        Self { wire, ..self }
    }

    pub fn run_to_row(self, y: i32) -> Self {
        Self {
            wire: self.wire.run_to_row(y),
            ..self
        }
    }
}

/// A part of a chart that has been placed. All its wires end on its bottom row.
pub struct Placed {
    pub bottom: i32,
    pub right: i32,
    /// The wires that go on to the next step. They end on the part's axis.
    pub exits: Vec<Wire>,
    pub escapes: Vec<Escape>,
}

impl Placed {
    /// Brings the wires down to the bottom row, and widens the part to hold their lanes.
    pub fn new(bottom: i32, right: i32, exits: Vec<Wire>, escapes: Vec<Escape>) -> Self {
        let mut placed = Self {
            bottom,
            right,
            exits: Vec::new(),
            escapes: Vec::new(),
        };
        for wire in exits {
            placed.exits.push(wire.run_to_row(bottom));
        }
        for escape in escapes {
            placed.right = placed.right.max(escape.wire.end().x);
            placed.escapes.push(escape.run_to_row(bottom));
        }
        placed
    }

    /// Removes the jumps of one kind, and returns their wires.
    pub fn take_escapes(&mut self, kind: Jump) -> Vec<Wire> {
        self.escapes
            .extract_if(.., |escape| escape.kind == kind)
            .map(|escape| escape.wire)
            .collect()
    }
}

/// Takes wires down to a row, then along it to a column.
pub fn turn(wires: impl IntoIterator<Item = Wire>, row: i32, column: i32) -> Vec<Wire> {
    wires
        .into_iter()
        .map(|wire| wire.run_to_row(row).run_to_column(column))
        .collect()
}
