//! Random cells, rough or smooth.

use crate::base::{
    Random,
    grid::{Cell, Grid},
    random_below,
};
use std::ops::RangeInclusive;

pub fn random_cells(grid: &mut Grid, range: RangeInclusive<i32>, random: &mut Random) {
    let low = i64::from(*range.start());
    let count = (i64::from(*range.end()) - low + 1) as u64;
    for cell in grid.cells_mut() {
        *cell = Cell::Whole(low + random_below(random, count) as i64);
    }
}

/// For each cell along a side: the knots before and after it, and how near it is to the second.
fn places(cells: i32, knots: usize) -> Vec<(usize, usize, f64)> {
    let place = |cell: i32| {
        let along = f64::from(cell) * knots as f64 / f64::from(cells);
        let share = along.fract();
        (
            along as usize,
            (along as usize + 1) % knots,
            share * share * (3.0 - 2.0 * share),
        )
    };
    (0..cells).map(place).collect()
}

/// Hills and valleys about `size` cells across. Each edge fits the opposite one.
pub fn smooth_noise(grid: &mut Grid, range: RangeInclusive<i32>, size: i32, random: &mut Random) {
    const STEPS: u64 = 1 << 20;
    let columns = (grid.width() / size).max(1) as usize;
    let rows = (grid.height() / size).max(1) as usize;
    let low = f64::from(*range.start());
    let span = f64::from(*range.end()) - low + 1.0;
    let mut knot = |_| span * random_below(random, STEPS) as f64 / STEPS as f64;
    let knots: Vec<f64> = (0..columns * rows).map(&mut knot).collect();
    let across = places(grid.width(), columns);
    let down = places(grid.height(), rows);
    let between = |a: f64, b: f64, share: f64| a + (b - a) * share;
    for (row, (above, below, lower)) in grid.cells_mut().chunks_exact_mut(across.len()).zip(down) {
        let on_row = |column: usize| {
            between(
                knots[above * columns + column],
                knots[below * columns + column],
                lower,
            )
        };
        for (cell, &(left, right, further)) in row.iter_mut().zip(&across) {
            *cell = Cell::Whole(low as i64 + between(on_row(left), on_row(right), further) as i64);
        }
    }
}
