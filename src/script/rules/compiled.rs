//! A script of rules or a bot, with what is worked out about it once.

use super::{
    hook_facts::{Definition, definition},
    writes::{Writes, writes_of},
};
use crate::script::syntax;
use crate::{
    base::{Random, message::Lang, text},
    duel::Hook,
    script::{runtime::Script, values::GridHandle},
};
use rhai::{Array, Dynamic, FnPtr, ImmutableString, Locked, Map};
use std::{cell::RefCell, collections::BTreeMap, rc::Rc};

/// What `global::` finds.
pub type Constants = Option<Rc<Locked<BTreeMap<ImmutableString, Dynamic>>>>;

/// What a top level gave, and all that it could depend on.
struct TopLevel {
    random: Random,
    constants: Constants,
}

pub struct Compiled {
    pub script: Script,
    pub fingerprint: u64,
    /// Whether it uses `**`.
    pub has_powers: bool,
    pub asks_for_wide_hooks: bool,
    definitions: [Definition; Hook::ALL.len()],
    writes: RefCell<Vec<(Hook, Rc<Writes>)>>,
    /// One for each language, since a match decides in one and may draw in the other.
    top_levels: RefCell<[Option<TopLevel>; 2]>,
}

/// Whether using it can change it: a grid, or a closure that has captured a variable.
fn holds_captured_variable(value: &Dynamic) -> bool {
    value.is_shared()
        || value.is::<GridHandle>()
        || value
            .read_lock::<FnPtr>()
            .is_some_and(|closure| closure.iter_curry().any(holds_captured_variable))
        || value
            .read_lock::<Array>()
            .is_some_and(|array| array.iter().any(holds_captured_variable))
        || value
            .read_lock::<Map>()
            .is_some_and(|map| map.values().any(holds_captured_variable))
}

impl Compiled {
    pub fn new(script: Script) -> Self {
        let has_powers =
            syntax::words(&script.source.text).any(|word| matches!(word.text, "**" | "**="));
        Self {
            asks_for_wide_hooks: syntax::tree::asks_for_wide_hooks(&script.ast),
            definitions: Hook::ALL.map(|hook| definition(hook, &script.ast, &script.source)),
            has_powers,
            fingerprint: text::fingerprint(script.source.text.bytes()),
            script,
            writes: RefCell::default(),
            top_levels: RefCell::default(),
        }
    }

    pub fn definition(&self, hook: Hook) -> Definition {
        self.definitions[hook as usize]
    }

    pub fn has_top_level(&self) -> bool {
        !self.script.ast.statements().is_empty()
    }

    pub fn writes(&self, hook: Hook) -> Rc<Writes> {
        let mut known = self.writes.borrow_mut();
        if let Some((_, writes)) = known.iter().find(|(known, _)| *known == hook) {
            return writes.clone();
        }
        let writes = Rc::new(writes_of(
            &self.script.ast,
            hook.name(),
            hook.facts().parameters.len(),
        ));
        known.push((hook, writes.clone()));
        writes
    }

    /// The constants of a top level that has run with these random numbers, in this language.
    pub fn constants(&self, random: &Random, lang: Lang) -> Option<Constants> {
        let top_levels = self.top_levels.borrow();
        let top_level = top_levels[lang.pick(0, 1)]
            .as_ref()
            .filter(|known| known.random == *random)?;
        Some(top_level.constants.clone())
    }

    /// Constants that can change are not kept: no save would hold the changes.
    pub fn keep_constants(&self, random: Random, lang: Lang, constants: Constants) {
        if !constants
            .iter()
            .any(|all| all.borrow().values().any(holds_captured_variable))
        {
            self.top_levels.borrow_mut()[lang.pick(0, 1)] = Some(TopLevel { random, constants });
        }
    }
}
