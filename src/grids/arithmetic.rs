//! Sums, products and tables, for every cell at once.

use crate::base::{
    grid::{Cell, Grid},
    message::{Message, message},
    sizes,
};

#[derive(Clone, Copy)]
pub enum Operation {
    Add,
    Multiply,
}

pub enum Operand<'a> {
    Number(Cell),
    Grid(&'a Grid),
}

fn no_number(cell: Cell) -> Message {
    message!(
        "'{cell}' is a letter, not a number; remap can turn letters into numbers",
        "'{cell}' sayı değil, harf; remap harfleri sayıya çevirebilir"
    )
}

fn check_numbers(cells: &[Cell]) -> Result<(), Message> {
    let letter = cells.iter().find(|cell| matches!(cell, Cell::Letter(_)));
    letter.map_or(Ok(()), |&letter| Err(no_number(letter)))
}

impl Operation {
    /// Whole numbers stay whole, and stop at the largest that there is.
    #[inline]
    fn of(self, a: Cell, b: Cell) -> Cell {
        if let (Some(a), Some(b)) = (a.whole(), b.whole()) {
            return Cell::Whole(match self {
                Self::Add => a.saturating_add(b),
                Self::Multiply => a.saturating_mul(b),
            });
        }
        let a = a.number().unwrap_or_default();
        let b = b.number().unwrap_or_default();
        Cell::Fraction(match self {
            Self::Add => a + b,
            Self::Multiply => a * b,
        })
    }
}

/// If it fails, the grid is as it was.
pub fn combine(grid: &mut Grid, operation: Operation, operand: Operand) -> Result<(), Message> {
    check_numbers(grid.cells())?;
    match operand {
        Operand::Number(number) => {
            check_numbers(&[number])?;
            for cell in grid.cells_mut() {
                *cell = operation.of(*cell, number);
            }
        }
        Operand::Grid(other) if other.bounds() == grid.bounds() => {
            check_numbers(other.cells())?;
            for (cell, &number) in grid.cells_mut().iter_mut().zip(other.cells()) {
                *cell = operation.of(*cell, number);
            }
        }
        Operand::Grid(other) => {
            let [first, second] =
                [&*grid, other].map(|grid| format!("{}x{}", grid.width(), grid.height()));
            return Err(message!(
                "the grids must be of one size, and these are {first} and {second}",
                "ızgaralar aynı boyda olmalı; bunlar ise {first} ve {second}"
            ));
        }
    }
    Ok(())
}

pub fn sum(grid: &Grid) -> Result<Cell, Message> {
    check_numbers(grid.cells())?;
    Ok(grid
        .cells()
        .iter()
        .fold(Cell::Whole(0), |sum, &cell| Operation::Add.of(sum, cell)))
}

/// Each number becomes the table's item of that index. One beyond an end takes that end's.
pub fn remap(grid: &mut Grid, table: &[Cell]) -> Result<(), Message> {
    check_numbers(grid.cells())?;
    let Some(last) = table.len().checked_sub(1) else {
        return Err(message!("the table is empty", "tablo boş"));
    };
    for cell in grid.cells_mut() {
        let index = cell
            .whole()
            .unwrap_or_else(|| cell.number().unwrap_or_default() as i64);
        *cell = table[sizes::count(index).min(last)];
    }
    Ok(())
}

/// Adds up the 3x3 cells around each, times their weights. The edges meet if `wraps`.
fn weigh(numbers: &[f64], width: usize, weights: [f64; 9], wraps: bool) -> Vec<f64> {
    let height = numbers.len() / width;
    let mut sums = vec![0.0; numbers.len()];
    // A row with one more cell at each end, so that the inner loop needs no test.
    let mut padded = vec![0.0; width + 2];
    for (y, row_sums) in sums.chunks_exact_mut(width).enumerate() {
        for (dy, row_weights) in weights.chunks_exact(3).enumerate() {
            if !wraps && !(1..=height).contains(&(y + dy)) {
                continue;
            }
            let row = &numbers[(y + dy + height - 1) % height * width..][..width];
            padded[1..=width].copy_from_slice(row);
            if wraps {
                padded[0] = row[width - 1];
                padded[width + 1] = row[0];
            }
            for (dx, &weight) in row_weights
                .iter()
                .enumerate()
                .filter(|(_, weight)| **weight != 0.0)
            {
                for (sum, &number) in row_sums.iter_mut().zip(&padded[dx..]) {
                    *sum += number * weight;
                }
            }
        }
    }
    sums
}

/// The sums are whole if the cells and the weights are.
pub fn neighbours(grid: &Grid, weights: [Cell; 9], wraps: bool) -> Result<Grid, Message> {
    check_numbers(&weights)?;
    let mut is_whole = weights.iter().all(|weight| weight.whole().is_some());
    let mut has_letter = false;
    let mut read = |cell: &Cell| {
        is_whole &= !matches!(cell, Cell::Fraction(_));
        has_letter |= matches!(cell, Cell::Letter(_));
        cell.number().unwrap_or_default()
    };
    // Fractions hold whole numbers exactly up to 2^53, and every processor adds several at once.
    let numbers: Vec<f64> = grid.cells().iter().map(&mut read).collect();
    if has_letter {
        check_numbers(grid.cells())?;
    }
    let weights = weights.map(|weight| weight.number().unwrap_or_default());
    let sums = weigh(&numbers, grid.width() as usize, weights, wraps).into_iter();
    Ok(grid.with_cells(if is_whole {
        sums.map(|sum| Cell::Whole(sum as i64)).collect()
    } else {
        sums.map(Cell::Fraction).collect()
    }))
}
