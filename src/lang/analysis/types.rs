//! What the checker knows of a value: the kinds that it may have, and where its arrays and maps
//! were made.

use crate::{
    base::message::Text,
    lang::{
        library::{Gives, Library, Receiver},
        tree::{Literal, NodeId, Tree, Variable},
    },
};
use rhai::Dynamic;

/// A set of the constants below.
pub type Kinds = u32;

pub const NOTHING: Kinds = 1;
pub const BOOL: Kinds = 1 << 1;
pub const INT: Kinds = 1 << 2;
pub const FLOAT: Kinds = 1 << 3;
pub const CHAR: Kinds = 1 << 4;
pub const PLAIN_TEXT: Kinds = 1 << 5;
/// Text that someone typed, or that came from a file.
pub const TYPED_TEXT: Kinds = 1 << 6;
/// What `read_key` gives.
pub const KEY_NAME: Kinds = 1 << 7;
pub const ARRAY: Kinds = 1 << 8;
pub const MAP: Kinds = 1 << 9;
pub const RANGE: Kinds = 1 << 10;
pub const FUNCTION: Kinds = 1 << 11;
/// The checker has lost track, and says nothing about this value.
pub const UNKNOWN: Kinds = 1 << 12;

/// No kind, but a suspicion that travels with a value: it comes from a function that can end
/// without giving one.
pub const MAYBE_MISSING: Kinds = 1 << 13;

pub const NUMBER: Kinds = INT | FLOAT;
pub const TEXT: Kinds = PLAIN_TEXT | TYPED_TEXT | KEY_NAME;

/// The arrays or maps that are made at one place.
pub type ShapeId = usize;
const MOST_SHAPES: usize = 6;

/// The default has no kinds: no value has been seen to arrive.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Type {
    pub kinds: Kinds,
    /// It may have come from `share`, or out of a value that has.
    pub is_shared: bool,
    shape_count: u16,
    shapes: [u16; MOST_SHAPES],
}

impl From<Kinds> for Type {
    fn from(kinds: Kinds) -> Self {
        Self {
            kinds,
            ..Self::default()
        }
    }
}

impl Type {
    pub fn with_shape(kinds: Kinds, shape: ShapeId) -> Self {
        // Shapes beyond the 65,536 that have a short number are not followed.
        let Ok(shape) = u16::try_from(shape) else {
            return Self::from(kinds | UNKNOWN);
        };
        Self {
            kinds,
            is_shared: false,
            shape_count: 1,
            shapes: [shape; MOST_SHAPES],
        }
    }

    pub fn shapes(self) -> impl Iterator<Item = ShapeId> {
        self.shapes
            .into_iter()
            .take(self.shape_count as usize)
            .map(|shape| shape as ShapeId)
    }

    /// What is one or the other.
    pub fn or(mut self, other: impl Into<Self>) -> Self {
        let other = other.into();
        self.kinds |= other.kinds;
        self.is_shared |= other.is_shared;
        for shape in other.shapes() {
            if self.shapes().any(|own| own == shape) {
                continue;
            }
            if self.shape_count as usize == MOST_SHAPES {
                self.kinds |= UNKNOWN;
                break;
            }
            self.shapes[self.shape_count as usize] = shape as u16;
            self.shape_count += 1;
        }
        self
    }

    /// As a part of that value.
    pub fn inside(mut self, holder: Self) -> Self {
        self.is_shared |= holder.is_shared && self.may_be(ARRAY | MAP | UNKNOWN);
        self
    }

    pub fn without(mut self, kinds: Kinds) -> Self {
        self.kinds &= !kinds;
        self
    }

    pub fn may_be(self, kinds: Kinds) -> bool {
        self.kinds & kinds != 0
    }

    /// Whether every value that it has been seen to have is of these kinds.
    pub fn is(self, kinds: Kinds) -> bool {
        self.may_be(kinds) && !self.may_be(!(kinds | MAYBE_MISSING))
    }

    /// Whether a function for this kind of first argument could be the one that is called.
    pub fn suits(self, receiver: Receiver) -> bool {
        self.may_be(
            UNKNOWN
                | match receiver {
                    Receiver::Array => ARRAY,
                    Receiver::Text => TEXT | CHAR,
                    Receiver::Map => MAP,
                    Receiver::Number => NUMBER,
                    Receiver::Range => RANGE,
                    Receiver::Function => FUNCTION,
                    Receiver::Other => 0,
                    Receiver::Anything => !0,
                },
        )
    }

    /// As a beginner would say it, if it is of one sort.
    pub fn name(self) -> Option<Text> {
        let names = [
            (NUMBER, Text("a number", "sayı")),
            (TEXT, Text("text", "metin")),
            (CHAR, Text("a letter", "harf")),
            (TEXT | CHAR, Text("text", "metin")),
            (BOOL, Text("true or false", "true ya da false")),
            (ARRAY, Text("an array", "dizi")),
            (MAP, Text("a map", "harita")),
            (RANGE, Text("a range", "aralık")),
            (FUNCTION, Text("a function", "fonksiyon")),
        ];
        let sort = self.without(NOTHING);
        names
            .into_iter()
            .find(|(kinds, _)| sort.is(*kinds))
            .map(|(_, name)| name)
    }
}

pub fn of_literal(literal: &Literal) -> Kinds {
    match literal {
        Literal::Nothing => NOTHING,
        Literal::Bool(_) => BOOL,
        Literal::Int(_) => INT,
        Literal::Float(_) => FLOAT,
        Literal::Char(_) => CHAR,
        Literal::Text(_) => PLAIN_TEXT,
    }
}

/// An array or a map with no shape holds what is unknown.
pub fn of_result(gives: Gives) -> Kinds {
    match gives {
        Gives::Nothing => NOTHING,
        Gives::Bool => BOOL,
        Gives::Int => INT,
        Gives::Float => FLOAT,
        Gives::Text => PLAIN_TEXT,
        Gives::Array => ARRAY,
        Gives::Map => MAP,
        Gives::Anything => UNKNOWN,
    }
}

/// The kind of Bomba's constant that a free name stands for, at this node. In another letter case
/// it counts only if no variable of the file has that name.
pub fn of_constant(tree: &Tree, library: &dyn Library, name: &str, node: NodeId) -> Option<Kinds> {
    let is_own = |variable: &Variable| {
        variable.name == name && tree.functions[variable.function].file == tree.file_of(node)
    };
    let in_any_case = || {
        let constant = library.constant_in_any_case(name)?;
        (!tree.variables.iter().any(is_own)).then_some(constant)
    };
    library.constant(name).or_else(in_any_case).map(of_result)
}

pub fn of_value(value: &Dynamic) -> Kinds {
    let tests = [
        (value.is_int(), INT),
        (value.is_float(), FLOAT),
        (value.is_bool(), BOOL),
        (value.is_char(), CHAR),
        (value.is_string(), PLAIN_TEXT),
        (value.is_array(), ARRAY),
        (value.is_map(), MAP),
    ];
    tests
        .into_iter()
        .find(|(holds, _)| *holds)
        .map_or(UNKNOWN, |(_, kinds)| kinds)
}
