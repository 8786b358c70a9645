//! Spreading through a grid, a step to the left, the right, up or down at a time.

use crate::base::{
    geometry::{Point, point},
    grid::{Cell, Grid},
};
use std::collections::VecDeque;

/// The indexes of the cells that share a side with this one.
fn beside(index: usize, width: usize, count: usize) -> impl Iterator<Item = usize> {
    let x = index % width;
    let sides = [
        (x + 1 < width).then_some(index + 1),
        (x > 0).then(|| index - 1),
        (index + width < count).then_some(index + width),
        index.checked_sub(width),
    ];
    sides.into_iter().flatten()
}

/// Gives `new` to the patch of like cells around `start`, and tells how many there were.
pub fn flood(grid: &mut Grid, start: usize, new: Cell) -> usize {
    let width = grid.width() as usize;
    let cells = grid.cells_mut();
    let old = cells[start];
    let mut is_reached = vec![false; cells.len()];
    is_reached[start] = true;
    let mut waiting = vec![start];
    let mut count = 0;
    while let Some(index) = waiting.pop() {
        cells[index] = new;
        count += 1;
        for next in beside(index, width, cells.len()) {
            if cells[next] == old && !std::mem::replace(&mut is_reached[next], true) {
                waiting.push(next);
            }
        }
    }
    count
}

/// With both of its ends. It is empty if there is no way.
pub fn shortest_path(grid: &Grid, start: usize, goal: usize, walls: &[Cell]) -> Vec<Point> {
    const UNREACHED: u32 = u32::MAX;
    let width = grid.width() as usize;
    let cells = grid.cells();
    // The search spreads from the goal, so each cell learns its next step towards it.
    let mut next_steps = vec![UNREACHED; cells.len()];
    let mut waiting = VecDeque::new();
    if !walls.contains(&cells[goal]) {
        next_steps[goal] = goal as u32;
        waiting.push_back(goal);
    }
    while let Some(index) = waiting
        .pop_front()
        .filter(|_| next_steps[start] == UNREACHED)
    {
        for next in beside(index, width, cells.len()) {
            if next_steps[next] == UNREACHED && (next == start || !walls.contains(&cells[next])) {
                next_steps[next] = index as u32;
                waiting.push_back(next);
            }
        }
    }
    let first = (next_steps[start] != UNREACHED).then_some(start);
    std::iter::successors(first, |&index| {
        (index != goal).then(|| next_steps[index] as usize)
    })
    .map(|index| point((index % width) as i32, (index / width) as i32))
    .collect()
}
