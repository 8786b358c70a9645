//! A value as it was at one step. What has not changed is held in common with the step before.

use crate::base::text;
use rhai::Dynamic;
use std::{collections::HashSet, sync::Arc};

/// A change to one item copies only so many.
pub const ITEMS_PER_CHUNK: usize = 16;
const LETTERS_PER_PIECE: usize = 60;

#[derive(Clone, Debug)]
pub enum Seen {
    Nothing,
    Flag(bool),
    Whole(i64),
    Fraction(f64),
    Letter(char),
    Text(Arc<Excerpt>),
    /// With its width and its height.
    Picture(i32, i32),
    /// A function or the like, in words.
    Other(Arc<str>),
    Group(Arc<Group>),
    /// A shared value that the same variable has led to already.
    Pointer(u64),
}

#[derive(Debug)]
pub struct Excerpt {
    pub start: String,
    /// Of the whole text, in bytes.
    pub length: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sort {
    Array,
    Map,
    /// With its width. Its items are its rows.
    Grid(i32),
}

/// The first items of an array, a map or a grid.
#[derive(Clone, Debug)]
pub struct Group {
    pub sort: Sort,
    /// A shared value's number, by which arrows point to it.
    pub serial: Option<u64>,
    /// With the items that were not looked at.
    pub length: usize,
    pub fields: Option<Arc<[Box<str>]>>,
    pub chunks: Box<[Arc<[Seen]>]>,
    /// It is, or it holds, something that can be changed through another variable.
    pub has_handles: bool,
}

impl Group {
    pub fn items(&self) -> impl Iterator<Item = &Seen> {
        self.chunks.iter().flat_map(|chunk| chunk.iter())
    }

    pub fn item(&self, index: usize) -> Option<&Seen> {
        self.chunks
            .get(index / ITEMS_PER_CHUNK)?
            .get(index % ITEMS_PER_CHUNK)
    }

    fn field(&self, index: usize) -> Option<&str> {
        Some(self.fields.as_ref()?.get(index)?)
    }

    fn write(&self, out: &mut String, most: usize, told: &mut HashSet<u64>) {
        if let Some(serial) = self.serial {
            *out += &format!("→{serial}");
            if !told.insert(serial) {
                return;
            }
            out.push(' ');
        }
        *out += &match self.sort {
            Sort::Array => "[".into(),
            Sort::Map => "#{".into(),
            Sort::Grid(width) => format!("grid({width}x{}) [", self.length),
        };
        let mut count = 0;
        for item in self.items() {
            if out.len() > most {
                break;
            }
            *out += if count > 0 { ", " } else { "" };
            out.extend(self.field(count).map(|field| format!("{field}: ")));
            item.write(out, most, told);
            count += 1;
        }
        if count < self.length {
            *out += if count > 0 { ", …" } else { "…" };
        }
        out.push(if self.sort == Sort::Map { '}' } else { ']' });
    }
}

impl Seen {
    /// Quick, but false for equal values that were looked at apart.
    pub fn is_identical(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Nothing, Self::Nothing) => true,
            (Self::Flag(a), Self::Flag(b)) => a == b,
            (Self::Whole(a), Self::Whole(b)) => a == b,
            (Self::Fraction(a), Self::Fraction(b)) => a.to_bits() == b.to_bits(),
            (Self::Letter(a), Self::Letter(b)) => a == b,
            (Self::Text(a), Self::Text(b)) => Arc::ptr_eq(a, b),
            (Self::Picture(a, b), Self::Picture(c, d)) => (a, b) == (c, d),
            (Self::Other(a), Self::Other(b)) => a == b,
            (Self::Group(a), Self::Group(b)) => Arc::ptr_eq(a, b),
            (Self::Pointer(a), Self::Pointer(b)) => a == b,
            _ => false,
        }
    }

    /// One may have been looked at more closely, so only what both have seen counts.
    pub fn differs_from(&self, other: &Self) -> bool {
        match (self, other) {
            _ if self.is_identical(other) => false,
            (Self::Text(a), Self::Text(b)) => {
                a.length != b.length || a.start.bytes().zip(b.start.bytes()).any(|(a, b)| a != b)
            }
            (Self::Group(a), Self::Group(b)) => {
                let differs = |(index, (own, other)): (usize, (&Self, &Self))| {
                    a.field(index) != b.field(index) || own.differs_from(other)
                };
                (a.sort, a.serial, a.length) != (b.sort, b.serial, b.length)
                    || a.items().zip(b.items()).enumerate().any(differs)
            }
            (Self::Group(group), Self::Pointer(serial))
            | (Self::Pointer(serial), Self::Group(group)) => group.serial != Some(*serial),
            _ => true,
        }
    }

    /// Adds the innermost parts that differ from an older value's, such as `.cat.x`, up to `most`.
    pub fn changed_parts(
        &self,
        old: &Self,
        path: &str,
        most: usize,
        found: &mut Vec<(String, Self)>,
    ) {
        match (self, old) {
            _ if found.len() >= most || !self.differs_from(old) => {}
            (Self::Group(new), Self::Group(old))
                if (new.serial, new.length) == (old.serial, old.length) =>
            {
                for (index, (item, before)) in new.items().zip(old.items()).enumerate() {
                    if !item.is_identical(before) {
                        let step = new
                            .field(index)
                            .map_or_else(|| format!("[{index}]"), |field| format!(".{field}"));
                        item.changed_parts(before, &format!("{path}{step}"), most, found);
                    }
                }
            }
            _ => found.extend((!path.is_empty()).then(|| (path.into(), self.clone()))),
        }
    }

    pub fn has_handles(&self) -> bool {
        match self {
            Self::Group(group) => group.has_handles,
            Self::Pointer(_) => true,
            _ => false,
        }
    }

    fn write(&self, out: &mut String, most: usize, told: &mut HashSet<u64>) {
        *out += &match self {
            Self::Nothing => "()".into(),
            Self::Flag(flag) => flag.to_string(),
            Self::Whole(whole) => whole.to_string(),
            Self::Fraction(number) => format!("{:?}", Dynamic::from_float(*number)),
            Self::Letter(letter) => format!("{letter:?}"),
            Self::Text(text) => {
                let start = &text.start[..text.start.floor_char_boundary(most)];
                format!(
                    "{start:?}{}",
                    if start.len() < text.length { "…" } else { "" }
                )
            }
            Self::Picture(width, height) => format!("image({width}x{height})"),
            Self::Other(words) => words.to_string(),
            Self::Pointer(serial) => format!("→{serial}"),
            Self::Group(group) => return group.write(out, most, told),
        };
    }

    /// On one line. A shared value is spelt out only if it is not among those `told`.
    pub fn shown_once(&self, letters: usize, told: &mut HashSet<u64>) -> String {
        let mut out = String::new();
        // A letter may take two bytes.
        self.write(&mut out, 2 * letters, told);
        text::shortened(&out, letters)
    }

    pub fn shown(&self, letters: usize) -> String {
        self.shown_once(letters, &mut HashSet::new())
    }

    pub fn has_parts(&self) -> bool {
        match self {
            Self::Group(group) => !group.chunks.is_empty(),
            Self::Text(text) => text.start.chars().nth(LETTERS_PER_PIECE).is_some(),
            _ => false,
        }
    }

    /// An array's items, a map's fields, a grid's rows, or the pieces of a long text.
    pub fn parts(&self) -> Vec<(String, Self)> {
        let (mut parts, unseen): (Vec<(String, Self)>, usize) = match self {
            Self::Group(group) if self.has_parts() => {
                let name = |index: usize| match (group.field(index), group.sort) {
                    (Some(field), _) => field.into(),
                    (_, Sort::Grid(_)) => format!("y {index}"),
                    _ => format!("[{index}]"),
                };
                let parts = (0..).map(name).zip(group.items().cloned());
                (parts.collect(), group.length - group.items().count())
            }
            Self::Text(text) if self.has_parts() => {
                let letters: Vec<char> = text.start.chars().collect();
                let piece = |(index, letters): (usize, &[char])| {
                    let words = format!("{:?}", String::from_iter(letters));
                    (
                        format!("[{}..]", index * LETTERS_PER_PIECE),
                        Self::Other(words.into()),
                    )
                };
                let pieces = letters.chunks(LETTERS_PER_PIECE).enumerate().map(piece);
                (
                    pieces.collect(),
                    (text.length - text.start.len()).div_ceil(LETTERS_PER_PIECE),
                )
            }
            _ => Default::default(),
        };
        parts.extend((unseen > 0).then(|| ("…".into(), Self::Other(format!("+{unseen}").into()))));
        parts
    }
}
