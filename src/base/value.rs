//! Plain data that passes between the game and its scripts, and into files.

use super::{
    grid::Grid,
    message::{Message, message},
};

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
    /// Only a script's kept data holds one. A match never does.
    Grid(Box<Grid>),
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

    pub fn as_text(&self) -> Option<&str> {
        match self {
            Self::Text(text) => Some(text),
            _ => None,
        }
    }

    /// `None` for `()`, which stands for a field that was left out.
    pub fn given(&self) -> Option<&Self> {
        (*self != Self::Unit).then_some(self)
    }

    /// A map's field as a whole number, if it is there.
    pub fn whole_field(&self, name: &str, low: i32, high: i32) -> Result<Option<i32>, Message> {
        let field = self.field(name).given();
        field
            .map(|field| field.whole_in(name, low, high))
            .transpose()
    }

    /// A map's field as text, if it is there.
    pub fn text_field(&self, name: &str) -> Result<Option<&str>, Message> {
        let Some(field) = self.field(name).given() else {
            return Ok(None);
        };
        let found = field.brief();
        let wrong = message!(
            "{name} must be a text, not {found}",
            "{name} bir metin olmalı; {found} olamaz"
        );
        field.as_text().map(Some).ok_or(wrong)
    }

    /// No item for `()`, an array's items, or else the value as the only one.
    pub fn into_items(self) -> Vec<Self> {
        match self {
            Self::Unit => Vec::new(),
            Self::List(items) => items,
            one => vec![one],
        }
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
            Self::Grid(_) => "grid".into(),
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
