//! The console's prompt: each entry runs with the variables, functions and imports of those before.

use super::{
    compiler::{Callers, Script},
    running::Runtime,
};
use crate::{
    artillery::Game,
    base::{problem::Problem, source::Source},
    lang::{analysis::Role, explain, questions::completion, syntax, tree::Name},
    script::{
        api,
        devices::{
            meter::Halt,
            protocol::{Ending, Output},
        },
        values::{self, MatchHandle},
    },
};
use rhai::{AST, Dynamic, GlobalRuntimeState, Scope, grain::Vm};
use std::{cell::RefCell, rc::Rc};

const NAME: &str = "console";
/// Rhai counts lines in 16 bits.
const MOST_KEPT_LINES: usize = 50_000;

#[derive(Default)]
pub struct Console {
    scope: Scope<'static>,
    /// As they were written. A later entry may change what their names mean, so each entry takes
    /// them through the pass again.
    functions: AST,
    /// As the last entry left it, with its imports.
    global: Option<GlobalRuntimeState>,
    /// The entries that defined functions. A new entry is numbered after them, so that an error
    /// inside an old function can still show its line.
    definitions: Vec<String>,
}

/// An entry that starts after so many empty lines.
fn numbered_after(lines: usize, text: &str) -> Source {
    Source::new(NAME, &format!("{}{text}", "\n".repeat(lines)))
}

/// A variable that holds the match keeps up with it, because the same handle is filled again.
fn show_match(runtime: &Runtime, game: Option<Game>) {
    let mut host = runtime.host.borrow_mut();
    let Some(workspace) = host.duty.workspace_mut() else {
        return;
    };
    match (&workspace.match_on_screen, game) {
        (Some(handle), Some(game)) => *handle.0.borrow_mut() = game,
        (_, game) => workspace.match_on_screen = game.map(MatchHandle::new),
    }
}

fn shown_match(runtime: &Runtime) -> Option<Game> {
    let host = runtime.host.borrow();
    let handle = host.duty.workspace()?.match_on_screen.as_ref()?;
    Some(handle.0.borrow().clone())
}

impl Console {
    /// What stands for the console where a script is asked for.
    pub fn source() -> Source {
        Source::new(NAME, "")
    }

    /// `game` is the match on screen.
    pub fn enter(
        &mut self,
        runtime: &Runtime,
        text: &str,
        game: Option<Game>,
    ) -> Result<(), Ending> {
        show_match(runtime, game.clone());
        let variables_before = self.scope.len();
        let shown_value = self.evaluate(runtime, text).map(|value| {
            let is_shown = !value.is_unit() && !text.trim_end().ends_with(';');
            is_shown.then(|| values::quoted(&value, values::LONGEST_IN_CONSOLE))
        });
        let halt = runtime.host.borrow().meter.halt();
        if matches!(halt, Some(Halt::Memory(_) | Halt::Nesting)) {
            self.make_room(runtime, text, variables_before);
        }
        let changed_game = shown_match(runtime).filter(|now| Some(now) != game.as_ref());
        let link = &mut runtime.host.borrow_mut().link;
        if let Some(game) = changed_game {
            link.send(Output::Game(Box::new(game)));
        }
        link.send(Output::Names(self.names()));
        if let Some(value) = shown_value? {
            link.send(Output::Value(value));
        }
        Ok(())
    }

    fn names(&self) -> Vec<String> {
        let variables = self.scope.iter_raw().map(|(name, ..)| name);
        let functions = self
            .functions
            .iter_functions()
            .map(|function| function.name);
        variables
            .chain(functions)
            .filter(|name| !syntax::is_closure(name))
            .map(Into::into)
            .chain(completion::members_of_variables(
                &self.scope,
                api::library(),
            ))
            .collect()
    }

    fn evaluate(&mut self, runtime: &Runtime, text: &str) -> Result<Dynamic, Ending> {
        let Some(script) = self.compile(runtime, text).map_err(Ending::Failed)? else {
            return Ok(Dynamic::UNIT);
        };
        // Only the imports and the constants go on. The rest may be left over from an error.
        // A VM's own state has a place for the trace of an error, which a bare one lacks.
        let mut global = Vm::new(&runtime.engine).into_global_state();
        if let Some(last) = self.global.take() {
            for (alias, module) in last.scan_imports_raw() {
                global.push_import(alias.clone(), module.clone());
            }
        }
        let constants = self
            .scope
            .iter_raw()
            .filter(|(_, is_constant, _)| *is_constant);
        // Of two with one name, the later is kept.
        let by_name = constants
            .map(|(name, _, value)| (name.into(), value.flatten_clone()))
            .collect();
        global.constants = Some(Rc::new(RefCell::new(by_name)));
        let mut vm = Vm::with_global_state(&runtime.engine, global);
        let outcome = runtime.attempt(&script, "", || {
            runtime.evaluate(&mut vm, &mut self.scope, &script)
        });
        self.global = Some(vm.into_global_state());
        outcome
    }

    /// The entry together with every function so far. `None` if it only defines functions.
    fn compile(&mut self, runtime: &Runtime, text: &str) -> Result<Option<Script>, Problem> {
        let earlier = self.definitions.concat();
        let earlier_lines = earlier.lines().count();
        let alone = numbered_after(earlier_lines, text);
        let mut entry = explain::compile(&runtime.engine, &alone)?;
        runtime
            .compiler
            .warn(&alone, Role::ConsoleEntry, &self.scope, &self.functions);
        if entry.has_functions() && earlier_lines < MOST_KEPT_LINES {
            self.definitions.push(format!("{text}\n"));
        }
        self.functions.combine(entry.clone_functions_only());
        if entry.statements().is_empty() {
            return Ok(None);
        }
        entry.combine(self.functions.clone());
        let whole = Source::new(NAME, &format!("{earlier}{text}"));
        let mut outer: Vec<Name> = self
            .scope
            .iter_raw()
            .map(|(name, ..)| name.into())
            .collect();
        outer.sort();
        outer.dedup();
        let is_constant = |name: &&Name| self.scope.is_constant(name) == Some(true);
        let constants: Vec<Name> = outer.iter().filter(is_constant).cloned().collect();
        let callers = Callers::Entries {
            variables: &outer,
            constants: &constants,
        };
        let rewritten = runtime.compiler.rewrite(&whole, &entry, callers);
        Ok(Some(runtime.compiler.lower(&whole, rewritten.ast)))
    }

    /// After a runaway entry, forgets what it made and, if need be, what it touched, so that the
    /// next one can run.
    fn make_room(&mut self, runtime: &Runtime, text: &str, variables_before: usize) {
        let meter = runtime.host.borrow().meter.clone();
        // The next entry makes globals again of the variables that are left.
        runtime.compiler.sites.forget_globals(NAME);
        self.scope.rewind(variables_before);
        for name in syntax::names(text) {
            let may_be_large = self
                .scope
                .get(name)
                .is_some_and(|value| !value.is_int() && !value.is_float());
            if may_be_large && meter.is_half_full() {
                let _ = self.scope.remove::<Dynamic>(name);
            }
        }
        if meter.is_half_full() {
            self.scope.clear();
            meter.start_memory();
        }
    }
}
