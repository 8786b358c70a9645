//! Between Rhai's values, the game's plain values, and text.

use crate::{
    base::{
        message::{Message, message},
        value::{DEEPEST_VALUE, LETTERS_PER_ITEM, MOST_ITEMS, Value},
    },
    duel::Game,
    gfx::Surface,
};
use rhai::{Array, Dynamic, ImmutableString, Map};
use std::{cell::RefCell, fmt::Write, rc::Rc};

const DEEPEST_SHOWN: usize = 64;

/// A picture, as a script holds it.
#[derive(Clone)]
pub struct Image(pub Rc<Surface>);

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
    convert(dynamic, 0, &mut 0)
}

/// One field of a map that is kept. `items` counts the map's other items, and then these too.
pub fn to_field(name: &str, dynamic: &Dynamic, items: &mut usize) -> Result<Value, Message> {
    *items += name.len() / LETTERS_PER_ITEM;
    convert(dynamic, 1, items)
}

fn convert(dynamic: &Dynamic, depth: usize, items: &mut usize) -> Result<Value, Message> {
    *items += 1 + dynamic
        .read_lock::<ImmutableString>()
        .map_or(0, |text| text.len() / LETTERS_PER_ITEM);
    if depth > DEEPEST_VALUE || *items > MOST_ITEMS {
        return Err(message!(
            "the value is too large to keep: the limits are {MOST_ITEMS} items and \
             {DEEPEST_VALUE} levels",
            "değer saklanamayacak kadar büyük: sınır {MOST_ITEMS} öğe ve {DEEPEST_VALUE} düzey"
        ));
    }
    if let Some(array) = dynamic.read_lock::<Array>() {
        return array
            .iter()
            .map(|item| convert(item, depth + 1, items))
            .collect::<Result<_, _>>()
            .map(Value::List);
    }
    if let Some(map) = dynamic.read_lock::<Map>() {
        let field = |(name, field): (&rhai::Identifier, &Dynamic)| {
            *items += name.len() / LETTERS_PER_ITEM;
            Ok((name.to_string(), convert(field, depth + 1, items)?))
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
    match dynamic.as_char() {
        Ok(letter) => letter.into(),
        Err(_) if dynamic.is_unit() => String::new(),
        Err(_) => quoted(dynamic, most),
    }
}

/// The value as it would be written in a script, cut short after about `most` bytes.
pub fn quoted(dynamic: &Dynamic, most: usize) -> String {
    let mut text = String::new();
    if write_value(&mut text, dynamic, 0, most).is_none() {
        text.push('…');
    }
    text
}

/// `None` once there is no more room.
fn write_value(out: &mut String, dynamic: &Dynamic, depth: usize, most: usize) -> Option<()> {
    if out.len() > most || depth > DEEPEST_SHOWN {
        return None;
    }
    if let Some(array) = dynamic.read_lock::<Array>() {
        out.push('[');
        for (index, item) in array.iter().enumerate() {
            out.push_str(if index > 0 { ", " } else { "" });
            write_value(out, item, depth + 1, most)?;
        }
        out.push(']');
    } else if let Some(map) = dynamic.read_lock::<Map>() {
        out.push_str("#{");
        for (index, (name, field)) in map.iter().enumerate() {
            write!(out, "{}{name:?}: ", if index > 0 { ", " } else { "" }).ok()?;
            write_value(out, field, depth + 1, most)?;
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
        write!(out, "image({}x{})", image.0.width(), image.0.height()).ok()?;
    } else if dynamic.is::<MatchHandle>() {
        out.push_str("match");
    } else if dynamic.is_locked() {
        out.push('…');
    } else {
        write!(out, "{:?}", dynamic.flatten_clone()).ok()?;
    }
    Some(())
}
