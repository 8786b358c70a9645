//! The console's prompt: each line runs with the variables, functions and imports of those before.

use super::{
    convert,
    engine::{self, Machine},
    link::{Ending, Output},
};
use crate::{base::source::Source, duel::Game};
use rhai::{AST, Caches, Dynamic, GlobalRuntimeState, Scope};
use std::{cell::RefCell, rc::Rc};

const NAME: &str = "console";
const LONGEST_VALUE_SHOWN: usize = 20_000;
/// Rhai counts lines in 16 bits.
const MOST_KEPT_LINES: usize = 50_000;

#[derive(Default)]
pub struct Repl {
    scope: Scope<'static>,
    functions: AST,
    /// Holds the imports and the `global::` constants.
    global: Option<GlobalRuntimeState>,
    /// The entries that defined functions. A new entry is numbered after them, so that an error
    /// inside an old function can still show its line.
    definitions: String,
}

impl Repl {
    pub fn enter(
        &mut self,
        machine: &mut Machine,
        text: &str,
        game: Option<Game>,
    ) -> Result<(), Ending> {
        if self.global.is_none() {
            engine::let_closures_see_constants(&mut machine.engine);
        }
        {
            let host = &mut *machine.host.borrow_mut();
            host.is_console = true;
            // The same cell is refilled, so a variable that holds the match keeps up with it.
            host.match_on_screen = game.clone().map(|game| match host.match_on_screen.take() {
                Some(cell) => {
                    cell.replace(game);
                    cell
                }
                None => Rc::new(RefCell::new(game)),
            });
        }
        let variables_before = self.scope.len();
        let result = self.evaluate(machine, text).map(|value| {
            (!value.is_unit() && !text.trim_end().ends_with(';'))
                .then(|| convert::quoted(&value, LONGEST_VALUE_SHOWN))
        });
        if matches!(
            machine.host.borrow().meter.halt(),
            Some(super::limits::Halt::Memory(_) | super::limits::Halt::Nesting)
        ) {
            self.make_room(machine, text, variables_before);
        }
        let host = &mut *machine.host.borrow_mut();
        let now = host
            .match_on_screen
            .as_ref()
            .map(|cell| cell.borrow().clone());
        host.outputs.extend(
            now.filter(|now| Some(now) != game.as_ref())
                .map(|now| Output::Game(Box::new(now))),
        );
        let functions = self
            .functions
            .iter_functions()
            .map(|function| function.name)
            .filter(|name| !super::tree::is_closure(name));
        host.outputs.push(Output::Names(
            self.scope
                .iter_raw()
                .map(|(name, ..)| name)
                .chain(functions)
                .map(Into::into)
                .collect(),
        ));
        host.outputs.extend(result?.map(Output::Value));
        Ok(())
    }

    fn evaluate(&mut self, machine: &Machine, text: &str) -> Result<Dynamic, Ending> {
        let earlier_lines = self.definitions.lines().count();
        let shown = Source::new(NAME, &format!("{}{text}", self.definitions));
        let alone = Source::new(NAME, &format!("{}{text}", "\n".repeat(earlier_lines)));
        {
            let sources = &mut machine.host.borrow_mut().sources;
            sources.retain(|source| source.name != NAME);
            sources.insert(0, shown.clone());
        }
        let entry =
            engine::compile(&machine.engine, &alone, &self.scope).map_err(Ending::Failed)?;
        if entry.has_functions() && earlier_lines < MOST_KEPT_LINES {
            self.definitions += &format!("{text}\n");
        }
        self.functions.combine(entry.clone_functions_only());
        let global = self
            .global
            .get_or_insert_with(|| machine.engine.new_global_runtime_state());
        global.lib = [self.functions.shared_lib().clone()].into_iter().collect();
        global.source = Some(NAME.into());
        global.level = 0;
        let scope = &mut self.scope;
        machine.attempt(&shown, None, || {
            let block = rhai::StmtBlock::new(
                entry.statements().iter().cloned(),
                rhai::Position::NONE,
                rhai::Position::NONE,
            );
            let whole = rhai::Expr::Stmt(Box::new(block));
            let mut caches = Caches::new();
            let mut context =
                rhai::EvalContext::new(&machine.engine, global, &mut caches, scope, None);
            #[expect(deprecated, reason = "Rhai marks its volatile interfaces this way")]
            context
                .eval_expression_tree_raw(&(&whole).into(), false)
                .or_else(|error| match *error {
                    rhai::EvalAltResult::Return(value, _) | rhai::EvalAltResult::Exit(value, _) => {
                        Ok(value)
                    }
                    _ => Err(error),
                })
        })
    }

    /// After a runaway line, forgets what it made and, if need be, what it touched, so that the
    /// next line can run.
    fn make_room(&mut self, machine: &Machine, text: &str, variables_before: usize) {
        let is_crowded = || machine.host.borrow().meter.is_half_full();
        self.scope.rewind(variables_before);
        for name in crate::edit::syntax::names(text) {
            if is_crowded()
                && self
                    .scope
                    .get(name)
                    .is_some_and(|value| !value.is_int() && !value.is_float())
            {
                let _ = self.scope.remove::<Dynamic>(name);
            }
        }
        if is_crowded() {
            self.scope.clear();
            machine.host.borrow().meter.start_memory();
        }
    }
}
