//! Between Rhai's values, the game's plain values, and text.

use crate::{
    artillery::Game,
    base::{
        grid::{Cell, Grid},
        message::{Message, message},
        value::{DEEPEST_VALUE, LETTERS_PER_ITEM, MOST_ITEMS, Value},
    },
    gfx::Surface,
    script::shared::{Collection, Shared},
};
use rhai::{Dynamic, ImmutableString};
use std::{cell::RefCell, collections::HashSet, fmt::Write, rc::Rc};

/// The spare number that each of Rhai's values has. Rhai does not export its type.
#[cfg(target_pointer_width = "64")]
pub type Tag = i32;
#[cfg(target_pointer_width = "32")]
pub type Tag = i16;

/// The most letters of a value that the console shows.
pub const LONGEST_IN_CONSOLE: usize = 20_000;
pub const DEEPEST_SHOWN: usize = 64;
/// This many cells of a grid count as one item of a kept value.
const CELLS_PER_ITEM: usize = 64;

/// A picture, as a script holds it.
#[derive(Clone)]
pub struct Image(pub Rc<RefCell<Surface>>);

impl Image {
    pub fn new(surface: Surface) -> Self {
        Self(Rc::new(RefCell::new(surface)))
    }
}

/// A grid, as a script holds it. Its copies all stand for the same grid.
#[derive(Clone)]
pub struct GridHandle(pub Rc<RefCell<Grid>>);

impl GridHandle {
    pub fn new(grid: Grid) -> Self {
        Self(Rc::new(RefCell::new(grid)))
    }
}

#[inline]
pub fn from_cell(cell: Cell) -> Dynamic {
    match cell {
        Cell::Whole(whole) => Dynamic::from_int(whole),
        Cell::Fraction(number) => Dynamic::from_float(number),
        Cell::Letter(letter) => Dynamic::from_char(letter),
        Cell::Flag(flag) => Dynamic::from_bool(flag),
    }
}

/// A text of one letter counts as that letter.
#[inline]
pub fn as_cell(value: &Dynamic) -> Option<Cell> {
    let plain = value
        .as_int()
        .map(Cell::Whole)
        .or_else(|_| value.as_float().map(Cell::Fraction))
        .or_else(|_| value.as_char().map(Cell::Letter))
        .or_else(|_| value.as_bool().map(Cell::Flag));
    plain.ok().or_else(|| {
        value
            .as_immutable_string_ref()
            .ok()?
            .parse()
            .ok()
            .map(Cell::Letter)
    })
}

/// A match, as a script holds it. Its copies all stand for the same match.
#[derive(Clone)]
pub struct MatchHandle(pub Rc<RefCell<Game>>);

impl MatchHandle {
    pub fn new(game: Game) -> Self {
        Self(Rc::new(RefCell::new(game)))
    }
}

/// Either sort of number, as a fraction. NaN counts.
#[inline]
pub fn as_real(value: &Dynamic) -> Option<f64> {
    let whole = value.as_int().map(|whole| whole as f64);
    whole.or_else(|_| value.as_float()).ok()
}

pub fn to_dynamic(value: &Value) -> Dynamic {
    match value {
        Value::Unit => Dynamic::UNIT,
        Value::Bool(flag) => (*flag).into(),
        Value::Int(whole) => (*whole).into(),
        Value::Float(number) => (*number).into(),
        Value::Char(letter) => (*letter).into(),
        Value::Text(text) => text.as_str().into(),
        Value::Grid(grid) => Dynamic::from(GridHandle::new(Grid::clone(grid))),
        Value::List(items) => Dynamic::from_array(items.iter().map(to_dynamic).collect()),
        Value::Map(fields) => Dynamic::from_map(
            fields
                .iter()
                .map(|(name, field)| (name.into(), to_dynamic(field)))
                .collect(),
        ),
    }
}

/// Refuses what no file could hold, where serde would turn it into a string in silence.
pub fn to_value(dynamic: &Dynamic) -> Result<Value, Message> {
    convert(dynamic, 0, &mut 0, Use::Plain)
}

/// The same for `save_data`, which keeps grids too.
pub fn to_data(dynamic: &Dynamic) -> Result<Value, Message> {
    convert(dynamic, 0, &mut 0, Use::Data)
}

/// The same for a hook's `this`, which would not be shared any more after a save.
pub fn to_memory(dynamic: &Dynamic) -> Result<Value, Message> {
    convert(dynamic, 0, &mut 0, Use::Memory)
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Use {
    Plain,
    Data,
    Memory,
}

/// One field of a map that is kept. `items` counts the map's other items, and then these too.
pub fn to_field(name: &str, dynamic: &Dynamic, items: &mut usize) -> Result<Value, Message> {
    *items += name.len() / LETTERS_PER_ITEM;
    convert(dynamic, 1, items, Use::Memory)
}

fn convert(
    dynamic: &Dynamic,
    depth: usize,
    items: &mut usize,
    purpose: Use,
) -> Result<Value, Message> {
    if purpose == Use::Memory && Shared::of(dynamic).is_some() {
        return Err(message!(
            "a shared value cannot be kept in this, since a save would not keep it shared; leave share out",
            "paylaşılan değer this içinde saklanamaz, çünkü kayıtta paylaşım korunmaz; share yazmayın"
        ));
    }
    let grid = dynamic.read_lock::<GridHandle>();
    *items += grid
        .as_ref()
        .map_or(0, |grid| grid.0.borrow().cells().len() / CELLS_PER_ITEM);
    *items += 1 + dynamic
        .read_lock::<ImmutableString>()
        .map_or(0, |text| text.len() / LETTERS_PER_ITEM);
    if depth > DEEPEST_VALUE || *items > MOST_ITEMS {
        return Err(message!(
            "the value is too large to keep: the limits are {MOST_ITEMS} items and \
             {DEEPEST_VALUE} levels, and it cannot hold itself",
            "değer saklanamayacak kadar büyük: sınır {MOST_ITEMS} öğe ve {DEEPEST_VALUE} düzey; \
             kendini de içeremez"
        ));
    }
    if let Some(grid) = grid {
        let refusal = message!(
            "a grid cannot be kept here; keep its rows(), and make it again with grid(rows)",
            "ızgara burada saklanamaz; rows() sonucunu saklayıp grid(satırlar) ile yeniden kurun"
        );
        return (purpose == Use::Data)
            .then(|| Value::Grid(Box::new(grid.0.borrow().clone())))
            .ok_or(refusal);
    }
    if let Some(array) = dynamic.items() {
        return array
            .iter()
            .map(|item| convert(item, depth + 1, items, purpose))
            .collect::<Result<_, _>>()
            .map(Value::List);
    }
    if let Some(map) = dynamic.fields() {
        let field = |(name, field): (&rhai::Identifier, &Dynamic)| {
            *items += name.len() / LETTERS_PER_ITEM;
            Ok((name.to_string(), convert(field, depth + 1, items, purpose)?))
        };
        return map
            .iter()
            .map(field)
            .collect::<Result<_, _>>()
            .map(Value::Map);
    }
    let plain = dynamic
        .as_int()
        .map(Value::Int)
        .or_else(|_| dynamic.as_float().map(Value::Float))
        .or_else(|_| dynamic.as_bool().map(Value::Bool))
        .or_else(|_| dynamic.as_char().map(Value::Char))
        .or_else(|_| dynamic.as_unit().map(|()| Value::Unit))
        .or_else(|_| {
            dynamic
                .as_immutable_string_ref()
                .map(|text| Value::Text(text.to_string()))
        });
    plain.map_err(|_| {
        let found = quoted(dynamic, 40);
        message!(
            "only numbers, text, true, false, arrays and maps can be kept, not {found}",
            "yalnızca sayı, metin, true, false, dizi ve harita saklanabilir; {found} saklanamaz"
        )
    })
}

/// The value as `print` shows it, cut short after about `most` bytes.
pub fn shown(dynamic: &Dynamic, most: usize) -> String {
    if let Some(text) = dynamic.read_lock::<ImmutableString>() {
        return text[..text.floor_char_boundary(most)].into();
    }
    if let Some(grid) = dynamic.read_lock::<GridHandle>()
        && grid.0.borrow().cells().len() <= most / 16
    {
        return grid.0.borrow().to_string();
    }
    match dynamic.as_char() {
        Ok(letter) => letter.into(),
        Err(_) if dynamic.is_unit() => String::new(),
        Err(_) => quoted(dynamic, most),
    }
}

/// The value as it would be written in a script, cut short after about `most` bytes.
pub fn quoted(dynamic: &Dynamic, most: usize) -> String {
    let mut text = String::new();
    if write_value(&mut text, dynamic, 0, most, &mut Visited::default()).is_none() {
        text.push('…');
    }
    text
}

/// The shared values that have been written, by their identities.
#[derive(Default)]
struct Visited {
    /// Those around the present one.
    open: Vec<usize>,
    all: HashSet<usize>,
    /// From then on none is written twice, since the ways through a net of rings have no end.
    has_ring: bool,
}

/// `None` once there is no more room.
fn write_value(
    out: &mut String,
    dynamic: &Dynamic,
    depth: usize,
    most: usize,
    visited: &mut Visited,
) -> Option<()> {
    let Some(identity) = Shared::of(dynamic).map(|shared| shared.identity()) else {
        return write_contents(out, dynamic, depth, most, visited);
    };
    visited.has_ring |= visited.open.contains(&identity);
    if !visited.all.insert(identity) && visited.has_ring {
        out.push_str(if dynamic.items().is_some() {
            "[…]"
        } else {
            "#{…}"
        });
        return Some(());
    }
    visited.open.push(identity);
    write_contents(out, dynamic, depth, most, visited)?;
    visited.open.pop().map(drop)
}

fn write_contents(
    out: &mut String,
    dynamic: &Dynamic,
    depth: usize,
    most: usize,
    visited: &mut Visited,
) -> Option<()> {
    if out.len() > most || depth > DEEPEST_SHOWN {
        return None;
    }
    if let Some(array) = dynamic.items() {
        out.push('[');
        for (index, item) in array.iter().enumerate() {
            out.push_str(if index > 0 { ", " } else { "" });
            write_value(out, item, depth + 1, most, visited)?;
        }
        out.push(']');
    } else if let Some(map) = dynamic.fields() {
        out.push_str("#{");
        for (index, (name, field)) in map.iter().enumerate() {
            write!(out, "{}{name:?}: ", if index > 0 { ", " } else { "" }).ok()?;
            write_value(out, field, depth + 1, most, visited)?;
        }
        out.push('}');
    } else if let Some(text) = dynamic.read_lock::<ImmutableString>() {
        let end = text.floor_char_boundary(most);
        write!(out, "{:?}", &text[..end])
            .ok()
            .filter(|()| end == text.len())?;
    } else if let Some(function) = dynamic.read_lock::<rhai::FnPtr>() {
        write!(out, "Fn({})", function.fn_name()).ok()?;
    } else if let Some(blob) = dynamic
        .read_lock::<rhai::Blob>()
        .filter(|blob| blob.len() > most)
    {
        write!(out, "blob({})", blob.len()).ok()?;
    } else if let Some(image) = dynamic.read_lock::<Image>() {
        let size = image.0.borrow().bounds();
        write!(out, "image({}x{})", size.width(), size.height()).ok()?;
    } else if let Some(grid) = dynamic.read_lock::<GridHandle>() {
        let grid = grid.0.borrow();
        write!(out, "grid({}x{}) [", grid.width(), grid.height()).ok()?;
        for (y, row) in grid.rows().enumerate() {
            out.push_str(if y > 0 { ", " } else { "" });
            write_value(out, &row_value(row), depth + 1, most, visited)?;
        }
        out.push(']');
    } else if dynamic.is::<MatchHandle>() {
        out.push_str("match");
    } else if dynamic.is_locked() {
        out.push('…');
    } else {
        write!(out, "{:?}", dynamic.flatten_clone()).ok()?;
    }
    Some(())
}

/// A text if all its cells are letters, and else an array.
pub fn row_value(row: &[Cell]) -> Dynamic {
    let letter = |cell: &Cell| {
        if let Cell::Letter(letter) = cell {
            Some(*letter)
        } else {
            None
        }
    };
    match row.iter().map(letter).collect::<Option<String>>() {
        Some(text) => text.into(),
        None => Dynamic::from_array(row.iter().copied().map(from_cell).collect()),
    }
}
