//! The stored form of what scripts keep.

use super::{v1, v2::Kept};
use crate::base::{
    grid::{Cell, Grid, LONGEST_SIDE},
    message::{Message, message},
    value::Value,
};

fn word_of(cell: Cell) -> String {
    match cell {
        Cell::Letter(letter) => format!("#{}", u32::from(letter)),
        other => other.to_string(),
    }
}

fn cell_of(word: &str) -> Option<Cell> {
    if let Some(code) = word.strip_prefix('#') {
        return char::from_u32(code.parse().ok()?).map(Cell::Letter);
    }
    let whole = word.parse().map(Cell::Whole).ok();
    whole
        .or(word.parse().map(Cell::Flag).ok())
        .or(word.parse().map(Cell::Fraction).ok())
}

fn words_of(grid: &Grid) -> String {
    let is_same =
        |a: &Cell, b: &Cell| a == b && std::mem::discriminant(a) == std::mem::discriminant(b);
    let word = |run: &[Cell]| match run.len() {
        1 => word_of(run[0]),
        count => format!("{count}*{}", word_of(run[0])),
    };
    grid.cells()
        .chunk_by(is_same)
        .map(word)
        .collect::<Vec<String>>()
        .join(" ")
}

/// `room` is how many more cells the file may hold, so that a small one cannot fill the memory.
fn grid_of(width: u32, words: &str, room: &mut usize) -> Result<Grid, Message> {
    let damaged = || {
        message!(
            "a grid in it is damaged or too large",
            "içindeki bir ızgara bozuk ya da çok büyük"
        )
    };
    let mut cells = Vec::new();
    for word in words.split_whitespace() {
        let (count, word) = word.split_once('*').unwrap_or(("1", word));
        let count: usize = count.parse().map_err(|_| damaged())?;
        *room = room.checked_sub(count).ok_or_else(damaged)?;
        cells.resize(cells.len() + count, cell_of(word).ok_or_else(damaged)?);
    }
    Grid::from_cells(width as usize, cells)
}

/// All the grids that one script keeps have at most this many cells.
pub const MOST_KEPT_CELLS: usize = (LONGEST_SIDE * LONGEST_SIDE / 2) as usize;

pub fn cells_in(value: &Value) -> usize {
    match value {
        Value::Grid(grid) => grid.cells().len(),
        Value::List(items) => items.iter().map(cells_in).sum(),
        Value::Map(fields) => fields.values().map(cells_in).sum(),
        _ => 0,
    }
}

impl Kept {
    pub fn of(value: &Value) -> Self {
        match value {
            Value::Unit => Self::Unit,
            Value::Bool(flag) => Self::Bool(*flag),
            Value::Int(whole) => Self::Int(*whole),
            Value::Float(number) => Self::Float(*number),
            Value::Char(letter) => Self::Char(*letter),
            Value::Text(text) => Self::Text(text.clone()),
            Value::List(items) => Self::List(items.iter().map(Self::of).collect()),
            Value::Map(fields) => Self::Map(
                fields
                    .iter()
                    .map(|(name, field)| (name.clone(), Self::of(field)))
                    .collect(),
            ),
            Value::Grid(grid) => Self::Grid {
                width: grid.width() as u32,
                cells: words_of(grid),
            },
        }
    }

    pub fn into_value(self, room: &mut usize) -> Result<Value, Message> {
        Ok(match self {
            Self::Unit => Value::Unit,
            Self::Bool(flag) => Value::Bool(flag),
            Self::Int(whole) => Value::Int(whole),
            Self::Float(number) => Value::Float(number),
            Self::Char(letter) => Value::Char(letter),
            Self::Text(text) => Value::Text(text),
            Self::List(items) => Value::List(
                items
                    .into_iter()
                    .map(|item| item.into_value(room))
                    .collect::<Result<_, _>>()?,
            ),
            Self::Map(fields) => {
                let field = |(name, field): (String, Self)| Ok((name, field.into_value(room)?));
                Value::Map(
                    fields
                        .into_iter()
                        .map(field)
                        .collect::<Result<_, Message>>()?,
                )
            }
            Self::Grid { width, cells } => Value::Grid(Box::new(grid_of(width, &cells, room)?)),
        })
    }
}

impl From<v1::Value> for Kept {
    fn from(old: v1::Value) -> Self {
        match old {
            v1::Value::Unit => Self::Unit,
            v1::Value::Bool(flag) => Self::Bool(flag),
            v1::Value::Int(whole) => Self::Int(whole),
            v1::Value::Float(number) => Self::Float(number),
            v1::Value::Char(letter) => Self::Char(letter),
            v1::Value::Text(text) => Self::Text(text),
            v1::Value::List(items) => Self::List(items.into_iter().map(Self::from).collect()),
            v1::Value::Map(fields) => Self::Map(
                fields
                    .into_iter()
                    .map(|(name, field)| (name, field.into()))
                    .collect(),
            ),
        }
    }
}
