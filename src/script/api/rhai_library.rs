//! What Rhai's own functions do, for help, completion and the checker. `rhai_library.txt` has a
//! block for each: its usage and facts, its help in English and Turkish, and an example.

use super::{arguments::Gives, signature::Signature, table};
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

fn receiver_of(signature: Signature) -> Option<Receiver> {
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
        self.signature.argument_counts().contains(&arguments)
    }
}

pub static ENTRIES: LazyLock<Vec<Entry>> = LazyLock::new(|| {
    include_str!("rhai_library.txt")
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

/// Whether a function of ours or of Rhai's has this name and number of arguments.
pub fn takes(name: &str, arguments: usize) -> bool {
    results(name, arguments).next().is_some()
}

/// What each function of this name gives.
pub fn results(name: &str, arguments: usize) -> impl Iterator<Item = (Receiver, Gives)> {
    let ours = table::find(name).filter(|function| function.takes(arguments));
    let rhais = entries(name)
        .iter()
        .filter(move |entry| entry.takes(arguments));
    let ours = ours.map(|function| (Receiver::Anything, (function.gives)()));
    rhais.map(|entry| (entry.receiver, entry.gives)).chain(ours)
}

/// Whether a call does more than give a value or change its first argument.
pub fn acts(name: &str) -> bool {
    let Some(function) = table::find(name) else {
        return matches!(name, "debug" | "exit");
    };
    let is_words = matches!(
        table::group_keyword(name),
        Some("words" | "lists" | "collision")
    );
    !is_words && !table::has_no_effect(function)
}

/// The names that read well after a dot.
pub fn methods() -> impl Iterator<Item = (&'static str, Receiver)> {
    let is_for_values = |name: &str| {
        matches!(
            table::group_keyword(name),
            Some("words" | "lists" | "numbers" | "matches")
        )
    };
    let ours = table::functions()
        .filter(move |function| is_for_values(function.name()))
        .chain(super::grids::METHODS)
        .map(|function| function.signature);
    let all = ENTRIES.iter().map(|entry| entry.signature).chain(ours);
    all.filter_map(|signature| {
        let is_general = matches!(
            signature.name(),
            "to_string" | "to_int" | "to_float" | "type_of"
        );
        let receiver = receiver_of(signature).or(is_general.then_some(Receiver::Anything))?;
        Some((signature.name(), receiver))
    })
}
