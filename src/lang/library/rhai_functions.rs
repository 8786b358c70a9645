//! What Rhai's own functions do, for help, completion and the checker. `rhai_functions.txt` has a
//! block for each: its usage and facts, its help in English and Turkish, and an example.

use super::signature::{Gives, Signature};
use crate::base::message::Text;
use std::{collections::HashMap, sync::LazyLock};

/// What a function's first argument is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Receiver {
    Array,
    Text,
    Map,
    Number,
    Range,
    Function,
    Anything,
    /// A blob, a timestamp, a match or a grid.
    Other,
}

#[derive(Clone)]
pub struct Entry {
    pub signature: Signature,
    pub receiver: Receiver,
    /// It changes its first argument.
    pub changes: bool,
    pub gives: Gives,
    pub help: Text,
    pub example: &'static str,
}

pub(super) fn receiver_of(signature: Signature) -> Option<Receiver> {
    Some(
        match signature.parameters().next()?.trim_matches(['[', ']']) {
            "array" => Receiver::Array,
            "text" => Receiver::Text,
            "map" => Receiver::Map,
            "number" | "x" => Receiver::Number,
            "range" => Receiver::Range,
            "function" => Receiver::Function,
            "blob" | "moment" | "m" | "g" => Receiver::Other,
            _ => return None,
        },
    )
}

impl Entry {
    fn parse(block: &'static str) -> Option<Self> {
        let [head, english, turkish, example] =
            block.lines().collect::<Vec<_>>().try_into().ok()?;
        let [usage, effect, result] = head.split(" | ").collect::<Vec<_>>().try_into().ok()?;
        let gives = match result {
            "nothing" => Gives::Nothing,
            "bool" => Gives::Bool,
            "int" => Gives::Int,
            "float" => Gives::Float,
            "text" => Gives::Text,
            "array" => Gives::Array,
            "map" => Gives::Map,
            _ => Gives::Anything,
        };
        let signature = Signature(usage);
        let receiver = receiver_of(signature).unwrap_or(Receiver::Anything);
        Some(Self {
            signature,
            receiver,
            changes: effect == "changes",
            gives,
            help: Text(english, turkish),
            example,
        })
    }

    pub fn takes(&self, arguments: usize) -> bool {
        self.signature.takes(arguments)
    }
}

pub static ENTRIES: LazyLock<Vec<Entry>> = LazyLock::new(|| {
    include_str!("rhai_functions.txt")
        .split("\n\n")
        .filter_map(Entry::parse)
        .collect()
});

static BY_NAME: LazyLock<HashMap<&str, Vec<Entry>>> = LazyLock::new(|| {
    let mut index: HashMap<_, Vec<_>> = HashMap::new();
    for entry in ENTRIES.iter() {
        index
            .entry(entry.signature.name())
            .or_default()
            .push(entry.clone());
    }
    index
});

/// One for each sort of value that the name works on.
pub fn entries(name: &str) -> &'static [Entry] {
    BY_NAME.get(name).map_or(&[], Vec::as_slice)
}
