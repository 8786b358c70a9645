//! A script of a match, with what is worked out about it once.

use crate::{
    artillery::{FieldsRead, Hook, RulesLevel},
    base::{
        Random,
        message::{Lang, message},
        problem::Problem,
        source::Source,
        text,
    },
    lang::{
        self,
        questions::{
            hook_access::{self, Access},
            old_refusal::refused_comparison,
        },
        tree::{Function, Literal, NodeId, Tree},
    },
    script::{
        runtime::{Callers, Runtime, Script, Slots},
        shared::Shared,
        values::GridHandle,
    },
};
use rhai::{Array, Dynamic, FnPtr, ImmutableString, Locked, Map, Module};
use std::{cell::RefCell, collections::BTreeMap, rc::Rc};

/// What a top level leaves for its hooks.
#[derive(Clone, Default)]
pub struct Constants {
    /// What `global::` finds.
    pub by_name: Option<Rc<Locked<BTreeMap<ImmutableString, Dynamic>>>>,
    /// What plain names find, in the script and in its imports.
    pub slots: Slots,
    pub imports: Vec<(ImmutableString, Rc<Module>)>,
}

fn module_can_change(module: &Module) -> bool {
    module.iter_var().any(|(_, value)| cell_can_change(value))
        || module
            .iter_sub_modules()
            .any(|(_, inner)| module_can_change(inner))
}

/// A constant's own cell is no way to change it.
fn cell_can_change(cell: &Dynamic) -> bool {
    match cell.read_lock::<Dynamic>().filter(|_| cell.is_read_only()) {
        Some(value) => holds_captured_variable(&value),
        None => holds_captured_variable(cell),
    }
}

impl Constants {
    fn can_change(&self) -> bool {
        self.by_name
            .iter()
            .any(|all| all.borrow().values().any(holds_captured_variable))
            || self.slots.borrow().iter().flatten().any(cell_can_change)
            || self
                .imports
                .iter()
                .any(|(_, module)| module_can_change(module))
    }
}

/// What a top level gave, and all that it could depend on.
struct TopLevel {
    random: Random,
    constants: Constants,
}

#[derive(Clone, PartialEq, Eq)]
pub enum Definition {
    Missing,
    /// A function has the name, but not the number of parameters.
    Misdeclared {
        /// The script calls that function itself, and so has no hook in mind.
        is_helper: bool,
    },
    Sound {
        /// `None` if it never looks at the state.
        reads: Option<FieldsRead>,
        writes: Access,
    },
}

/// Names such as `goal` suit a script's own functions too. One that the script calls itself, and whose
/// parameters have other names than the hook's, is left to it.
fn is_helper_of_same_name(tree: &Tree, function: &Function, hook: Hook) -> bool {
    let is_call = |node: NodeId| tree.call(node).is_some_and(|call| call.name == hook.name());
    hook.facts().since.has_game_modes()
        && tree.parameter_names(function) != hook.facts().parameters
        && tree.ids().any(is_call)
}

fn definition(tree: &Tree, hook: Hook) -> Definition {
    let count = hook.facts().parameters.len();
    let named = || {
        tree.named_functions(0)
            .filter(|one| one.name == hook.name())
    };
    let fitting: Vec<&Function> = named()
        .filter(|one| one.parameters.len() == count)
        .collect();
    let reads = match fitting[..] {
        [] if named().next().is_none() => return Definition::Missing,
        [] => {
            let mut calls = tree.ids().filter_map(|node| tree.call(node));
            let is_helper = calls.any(|call| call.name == hook.name());
            return Definition::Misdeclared { is_helper };
        }
        [only] if is_helper_of_same_name(tree, only, hook) => return Definition::Missing,
        [only] => hook_access::reads(tree, only),
        _ => Access::Anything,
    };
    Definition::Sound {
        reads: match reads {
            Access::Fields(names) if names.is_empty() => None,
            Access::Fields(names) => Some(FieldsRead::of(names.iter().map(|name| name.as_str()))),
            Access::Anything => Some(FieldsRead::ALL),
        },
        writes: hook_access::writes(tree, hook.name(), count),
    }
}

pub struct Compiled {
    pub script: Script,
    pub fingerprint: u64,
    /// Whether it uses `**`.
    pub has_powers: bool,
    /// Whether it says `const HOOKS = 2;`, which matters at level 2.
    pub has_hooks_line: bool,
    pub has_top_level: bool,
    definitions: [Definition; Hook::ALL.len()],
    /// One for each language, since a match decides in one and may draw in the other.
    top_levels: RefCell<[Option<TopLevel>; 2]>,
}

/// Whether using it can change it: a grid, a shared value, or a closure that has captured a variable.
fn holds_captured_variable(value: &Dynamic) -> bool {
    value.is_shared()
        || value.is::<GridHandle>()
        || Shared::of(value).is_some()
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
    /// `runtime` is the one for this level.
    pub fn new(source: &Source, level: RulesLevel, runtime: &Runtime) -> Result<Self, Problem> {
        let tree = lang::parse(source);
        let ast = runtime
            .compiler
            .read(&runtime.engine, source, Callers::Nobody)?
            .ast;
        if !level.has_corrected_language()
            && let Some(at) = refused_comparison(&tree)
        {
            let why = message!(
                "text is compared with a number, and they never match",
                "metin bir sayıyla karşılaştırılıyor; ikisi hiç eşleşmez"
            );
            return Err(Problem::at(why, source, at));
        }
        Ok(Self {
            script: runtime.compiler.lower(source, ast),
            fingerprint: text::fingerprint(source.texts().flat_map(str::bytes)),
            has_powers: tree.uses_operator("**"),
            has_hooks_line: matches!(tree.constant_literal("HOOKS"), Some(Literal::Int(2..))),
            has_top_level: !tree.top_level(0).is_empty(),
            definitions: Hook::ALL.map(|hook| definition(&tree, hook)),
            top_levels: RefCell::default(),
        })
    }

    pub fn definition(&self, hook: Hook) -> &Definition {
        &self.definitions[hook as usize]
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
        if !constants.can_change() {
            self.top_levels.borrow_mut()[lang.pick(0, 1)] = Some(TopLevel { random, constants });
        }
    }
}
