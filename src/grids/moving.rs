//! Filling, copying and shifting cells.

use crate::base::{
    geometry::{Point, Rect, point},
    grid::{Cell, Grid},
    message::Message,
};

/// What lies outside the grid is left out.
pub fn fill(grid: &mut Grid, area: Rect, cell: Cell) {
    let area = area.intersect(grid.bounds());
    if !area.is_empty() {
        (area.top..=area.bottom).for_each(|y| grid.span_mut(y, area).fill(cell));
    }
}

pub fn part(grid: &Grid, area: Rect) -> Result<Grid, Message> {
    for corner in [area.top_left(), area.bottom_right()] {
        if !grid.bounds().contains(corner) {
            return Err(grid.outside(corner.x.into(), corner.y.into()));
        }
    }
    let mut cells = Vec::with_capacity((area.width() * area.height()) as usize);
    (area.top..=area.bottom).for_each(|y| cells.extend_from_slice(grid.span(y, area)));
    Grid::from_cells(area.width() as usize, cells)
}

/// Puts `source` with its corner at `at`, but for its cells that are `skipped`.
pub fn paste(grid: &mut Grid, at: Point, source: &Grid, skipped: Option<Cell>) {
    let at = point(
        at.x.clamp(-source.width(), grid.width()),
        at.y.clamp(-source.height(), grid.height()),
    );
    let target = source.bounds().moved(at.x, at.y).intersect(grid.bounds());
    if target.is_empty() {
        return;
    }
    for y in target.top..=target.bottom {
        let new_cells = source.span(y - at.y, target.moved(-at.x, 0));
        for (old, &new) in grid.span_mut(y, target).iter_mut().zip(new_cells) {
            if Some(new) != skipped {
                *old = new;
            }
        }
    }
}

/// What leaves on one side comes back on the other, unless there is a `filler`.
pub fn shift(grid: &mut Grid, by: Point, filler: Option<Cell>) {
    let all = grid.bounds();
    let width = grid.width() as usize;
    let down = by.y.rem_euclid(grid.height()) as usize;
    let right = by.x.rem_euclid(grid.width()) as usize;
    grid.cells_mut().rotate_right(down * width);
    for row in grid.cells_mut().chunks_exact_mut(width) {
        row.rotate_right(right);
    }
    let Some(filler) = filler else { return };
    let kept = all.moved(
        by.x.clamp(-all.width(), all.width()),
        by.y.clamp(-all.height(), all.height()),
    );
    fill(
        grid,
        Rect {
            right: kept.left - 1,
            ..all
        },
        filler,
    );
    fill(
        grid,
        Rect {
            left: kept.right + 1,
            ..all
        },
        filler,
    );
    fill(
        grid,
        Rect {
            bottom: kept.top - 1,
            ..all
        },
        filler,
    );
    fill(
        grid,
        Rect {
            top: kept.bottom + 1,
            ..all
        },
        filler,
    );
}
