//! What the names in the loaded scripts tell of how Pascal's names are meant in them.

use crate::{base::source::Source, lang};
use std::{
    cell::{Cell, RefCell},
    collections::{HashMap, HashSet},
};

#[derive(Default)]
pub struct Spellings {
    /// Not yet read. Most scripts never need to be.
    waiting: RefCell<Vec<Source>>,
    /// By the name of their script.
    variables: RefCell<HashMap<String, HashSet<String>>>,
    has_blink: Cell<bool>,
}

impl Spellings {
    pub fn note(&self, source: &Source) {
        const MOST_WAITING: usize = 64;
        self.waiting.borrow_mut().push(source.clone());
        if self.waiting.borrow().len() > MOST_WAITING {
            self.read_waiting();
        }
    }

    fn read_waiting(&self) {
        for source in self.waiting.take() {
            let tree = lang::parse(&source);
            let names = tree.variables.iter().map(|one| one.name.to_string());
            let mut variables = self.variables.borrow_mut();
            variables
                .entry(source.name.clone())
                .or_default()
                .extend(names);
            let is_blink = |node| matches!(tree.kind(node), lang::tree::Kind::Free(name) if name.eq_ignore_ascii_case("blink"));
            if tree.ids().any(is_blink) {
                self.has_blink.set(true);
            }
        }
    }

    /// Whether the script has a variable of this name anywhere.
    pub fn is_variable(&self, script: &str, name: &str) -> bool {
        self.read_waiting();
        let variables = self.variables.borrow();
        variables
            .get(script)
            .is_some_and(|names| names.contains(name))
    }

    pub fn mentions_blink(&self) -> bool {
        self.read_waiting();
        self.has_blink.get()
    }
}
