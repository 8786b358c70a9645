//! Arrows on their way to a box that is not placed yet, and the lanes that keep them clear of all
//! boxes.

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

    fn reach(mut self, to: Point) -> Self {
        match self.points[..] {
            [.., last] if last == to => {}
            [.., before, ref mut last] if before.x == to.x || before.y == to.y => *last = to,
            _ => self.points.push(to),
        }
        self
    }

    pub fn run_to_row(self, y: i32) -> Self {
        let x = self.end().x;
        self.reach(point(x, y))
    }

    pub fn run_to_column(self, x: i32) -> Self {
        let y = self.end().y;
        self.reach(point(x, y))
    }
}

/// Each kind of jump has its own lanes and its own row in a band, so two kinds never share a line.
/// `None` is the ordinary way on.
fn slot(kind: Option<Jump>) -> i32 {
    kind.map_or(4, |jump| jump as i32 + 1)
}

/// The first lane of this kind to the right of `beyond`.
pub fn lane(kind: Option<Jump>, beyond: i32) -> i32 {
    let first = beyond + 8;
    first + (slot(kind) * 8 - first).rem_euclid(LANE_PERIOD)
}

/// A `break`, `continue` or `throw` on its way down to the step that takes it.
pub struct Escape {
    pub kind: Jump,
    pub wire: Wire,
}

impl Escape {
    /// Steps aside, in the band below its end, to a lane that is clear of everything up to
    /// `beyond`.
    pub fn clear_of(self, beyond: i32) -> Self {
        let Point { x, y } = self.wire.end();
        if x > beyond {
            return self;
        }
        let kind = Some(self.kind);
        Self {
            wire: self
                .wire
                .run_to_row(y + slot(kind) * BAND / 4)
                .run_to_column(lane(kind, beyond)),
            ..self
        }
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
    /// These end on its axis.
    pub exits: Vec<Wire>,
    pub escapes: Vec<Escape>,
}

impl Placed {
    /// Brings the wires down to the bottom row, and widens the part to hold their lanes.
    pub fn new(bottom: i32, right: i32, exits: Vec<Wire>, escapes: Vec<Escape>) -> Self {
        let right = escapes
            .iter()
            .map(|escape| escape.wire.end().x)
            .fold(right, i32::max);
        let exits = exits
            .into_iter()
            .map(|wire| wire.run_to_row(bottom))
            .collect();
        Self {
            bottom,
            right,
            exits,
            escapes: escapes
                .into_iter()
                .map(|escape| escape.run_to_row(bottom))
                .collect(),
        }
    }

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
