//! Plain data that passes between the game and its scripts, and into files.

use super::message::{Message, message};

use std::collections::BTreeMap;

/// The limits of a value that is kept or saved.
pub const DEEPEST_VALUE: usize = 16;
pub const MOST_ITEMS: usize = 50_000;
/// This many bytes of text count as one item.
pub const LETTERS_PER_ITEM: usize = 16;

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Value {
    #[default]
    Unit,
    Bool(bool),
    Int(i64),
    Float(f64),
    Char(char),
    Text(String),
    List(Vec<Value>),
    Map(Fields),
}

pub type Fields = BTreeMap<String, Value>;

pub fn fields<const N: usize>(pairs: [(&str, Value); N]) -> Fields {
    pairs
        .into_iter()
        .map(|(name, value)| (name.to_owned(), value))
        .collect()
}

impl Value {
    pub fn map<const N: usize>(pairs: [(&str, Self); N]) -> Self {
        Self::Map(fields(pairs))
    }

    pub fn list<T: Into<Self>>(items: impl IntoIterator<Item = T>) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }

    /// A map's field; unit if there is none.
    pub fn field(&self, name: &str) -> &Self {
        match self {
            Self::Map(fields) => fields.get(name).unwrap_or(&Self::Unit),
            _ => &Self::Unit,
        }
    }

    /// How much it counts towards [`MOST_ITEMS`].
    pub fn items(&self) -> usize {
        1 + match self {
            Self::Text(text) => text.len() / LETTERS_PER_ITEM,
            Self::List(items) => items.iter().map(Self::items).sum(),
            Self::Map(fields) => fields
                .iter()
                .map(|(name, field)| field.items_as_field(name))
                .sum(),
            _ => 0,
        }
    }

    pub fn items_as_field(&self, name: &str) -> usize {
        name.len() / LETTERS_PER_ITEM + self.items()
    }

    pub fn as_number(&self) -> Option<f64> {
        match *self {
            Self::Int(whole) => Some(whole as f64),
            Self::Float(number) if number.is_finite() => Some(number),
            _ => None,
        }
    }

    /// The number, or a message with the name and the allowed range.
    pub fn number_in(&self, name: &str, low: f64, high: f64) -> Result<f64, Message> {
        self.as_number()
            .filter(|number| (low..=high).contains(number))
            .ok_or_else(|| {
                let found = self.brief();
                message!(
                    "{name} must be a number from {low} to {high}, not {found}",
                    "{name}, {low} ile {high} arasında bir sayı olmalı; {found} olamaz"
                )
            })
    }

    pub fn whole_in(&self, name: &str, low: i32, high: i32) -> Result<i32, Message> {
        Ok(self.number_in(name, low.into(), high.into())?.round() as i32)
    }

    /// A few characters that tell the value in a message.
    pub fn brief(&self) -> String {
        match self {
            Self::Unit => "()".into(),
            Self::Bool(value) => value.to_string(),
            Self::Int(value) => value.to_string(),
            Self::Float(value) => format!("{value:?}"),
            Self::Char(value) => format!("{value:?}"),
            Self::Text(value) => format!("{:?}", super::text::shortened(value, 20)),
            Self::List(_) => "[...]".into(),
            Self::Map(_) => "#{...}".into(),
        }
    }
}

macro_rules! value_from {
    ($($from:ty => $make:expr),* $(,)?) => {$(
        impl From<$from> for Value {
            fn from(value: $from) -> Self {
                $make(value)
            }
        }
    )*};
}

value_from! {
    bool => Value::Bool,
    f64 => Value::Float,
    Fields => Value::Map,
    i32 => |whole: i32| Value::Int(whole.into()),
    u32 => |whole: u32| Value::Int(whole.into()),
    usize => |whole: usize| Value::Int(whole as i64),
    &str => |text: &str| Value::Text(text.into()),
}

impl<T: Into<Value>> From<Option<T>> for Value {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Unit, Into::into)
    }
}
