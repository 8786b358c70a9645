//! What the console knows of the program beneath it.

use crate::lang::syntax::{self, Kind, Open};

#[derive(Default)]
pub struct ProgramLink {
    pub names: Vec<String>,
    /// Entered, and not yet sent.
    pub line: Option<String>,
    /// Sent, and not yet answered, for so many ticks.
    pub waiting: Option<u32>,
    pub is_to_stop: bool,
}

impl ProgramLink {
    pub fn is_busy(&self) -> bool {
        self.line.is_some() || self.waiting.is_some()
    }

    /// A function is defined in the console, whatever it names.
    pub fn is_meant(&self, entry: &str) -> bool {
        let mut previous = "";
        let mut is_named = false;
        for token in syntax::tokens(entry, Open::default()) {
            let word = &entry[token.range];
            if word == "fn" {
                return false;
            }
            let is_name = (token.kind == Kind::Name || word == "this") && previous != ".";
            is_named |= is_name && self.names.iter().any(|name| name == word);
            previous = word;
        }
        is_named
    }
}
