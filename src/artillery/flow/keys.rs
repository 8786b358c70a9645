//! The keys that a thrower holds, as the `control` hook sees them.

use crate::base::{
    message::{Message, message},
    value::{Fields, Value},
};

/// One bit for each of [`Keys::NAMES`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Keys(u8);

impl Keys {
    pub const NAMES: [&str; 5] = ["left", "right", "up", "down", "fire"];

    /// Bits that stand for no key are dropped.
    pub fn from_bits(bits: u8) -> Self {
        Self(bits % (1 << Self::NAMES.len()))
    }

    pub fn bits(self) -> u8 {
        self.0
    }

    /// A name that is none of the keys changes nothing.
    pub fn set(&mut self, name: &str, is_down: bool) {
        if let Some(bit) = Self::NAMES.iter().position(|known| *known == name) {
            self.0 = self.0 & !(1 << bit) | u8::from(is_down) << bit;
        }
    }

    pub fn to_value(self) -> Value {
        let field = |(bit, name): (usize, &str)| (name.into(), (self.0 >> bit & 1 == 1).into());
        Fields::from_iter(Self::NAMES.into_iter().enumerate().map(field)).into()
    }

    /// Reads a map such as `#{ left: true }`.
    pub fn from_fields(fields: &Fields) -> Result<Self, Message> {
        let mut keys = Self::default();
        for (name, value) in fields {
            if !Self::NAMES.contains(&name.as_str()) {
                let all = Self::NAMES.join(", ");
                return Err(message!(
                    "there is no key '{name}'; the keys are {all}",
                    "'{name}' diye bir tuş yok; tuşlar: {all}"
                ));
            }
            keys.set(name, *value == Value::Bool(true));
        }
        Ok(keys)
    }
}
