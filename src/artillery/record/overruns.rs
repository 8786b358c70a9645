//! The hook calls that passed a limit.
//!
//! Where exactly a hook runs out depends on Rhai's counters, the allocator and the size of a
//! pointer. So a match notes each such call. Its replay fails those calls without running them, and
//! gives all the others room to spare.

use crate::{
    artillery::{
        hooks::{
            field_access::Sheet,
            fields_read::FieldsRead,
            hook::{Allowance, Answer, Hook, HookCall, Interpreter},
            script_state::ScriptState,
        },
        level::RulesLevel,
    },
    base::{
        message::{Lang, Message, message},
        problem::Problem,
        source::Source,
    },
};
use std::cell::RefCell;

#[derive(Clone, Debug, PartialEq)]
pub struct Overrun {
    /// The match's start is step 0. Each action and each tick is one more.
    pub step: u64,
    pub script: String,
    /// Empty for the script's top level.
    pub hook: String,
    /// How many calls of this hook of this script the step had made before.
    pub call: u32,
}

/// Stands between a match and its interpreter for one step.
struct Watch<'a> {
    inner: &'a dyn Interpreter,
    step: u64,
    /// The calls so far, each with whether it passed a limit.
    calls: RefCell<Vec<(Overrun, bool)>>,
    /// The calls that are to fail.
    recorded: &'a [Overrun],
}

impl<'a> Watch<'a> {
    fn new(step: u64, recorded: &'a [Overrun], inner: &'a dyn Interpreter) -> Self {
        Self {
            inner,
            step,
            calls: RefCell::default(),
            recorded,
        }
    }

    fn run<T>(
        &self,
        source: &Source,
        hook: &str,
        call: impl FnOnce() -> Result<T, Problem>,
    ) -> Result<T, Problem> {
        let calls = &mut *self.calls.borrow_mut();
        let mut newest_first = calls.iter().rev().map(|(earlier, _)| earlier);
        let previous = newest_first.find(|one| one.hook == hook && one.script == source.name);
        let this_call = Overrun {
            step: self.step,
            script: source.name.clone(),
            hook: hook.into(),
            call: previous.map_or(0, |previous| previous.call + 1),
        };
        let result = if self.recorded.contains(&this_call) {
            let why = message!(
                "it passed a limit here when the match was played",
                "maç oynanırken burada bir sınırı aşmıştı"
            );
            Err(Problem::in_file(why, &source.name))
        } else {
            call()
        };
        calls.push((this_call, result.as_ref().is_err_and(Problem::is_limit)));
        result
    }
}

/// Takes one step of a match that is being played, and gives its overruns too.
pub fn noting<T>(
    step: u64,
    interpreter: &dyn Interpreter,
    take_step: impl FnOnce(&dyn Interpreter) -> T,
) -> (T, Vec<Overrun>) {
    let watch = Watch::new(step, &[], interpreter);
    let result = take_step(&watch);
    let calls = watch.calls.into_inner().into_iter();
    let overruns = calls.filter_map(|(call, is_overrun)| is_overrun.then_some(call));
    (result, overruns.collect())
}

/// Takes one step of a replay.
pub fn repeating<T>(
    step: u64,
    recorded: &[Overrun],
    interpreter: &dyn Interpreter,
    take_step: impl FnOnce(&dyn Interpreter) -> T,
) -> T {
    interpreter.set_allowance(Allowance::Generous);
    let result = take_step(&Watch::new(step, recorded, interpreter));
    interpreter.set_allowance(Allowance::Usual);
    result
}

impl Interpreter for Watch<'_> {
    fn start(
        &self,
        source: &Source,
        level: RulesLevel,
        state: &mut ScriptState,
    ) -> Result<(), Problem> {
        self.run(source, "", || self.inner.start(source, level, state))
    }

    fn call(&self, call: HookCall, state: &ScriptState) -> Result<Answer, Problem> {
        self.run(call.source, call.hook.name(), || {
            self.inner.call(call, state)
        })
    }

    fn paint(
        &self,
        call: HookCall,
        state: &ScriptState,
        sheet: &mut Sheet,
    ) -> Result<Answer, Problem> {
        self.run(call.source, call.hook.name(), || {
            self.inner.paint(call, state, sheet)
        })
    }

    fn defines(&self, source: &Source, hook: Hook, level: RulesLevel) -> Result<bool, Problem> {
        self.inner.defines(source, hook, level)
    }

    fn has_hooks_line(&self, source: &Source) -> bool {
        self.inner.has_hooks_line(source)
    }

    fn fields_read(&self, source: &Source, hook: Hook, level: RulesLevel) -> Option<FieldsRead> {
        self.inner.fields_read(source, hook, level)
    }

    fn blame(&self, source: &Source, hook: Hook, why: &Message) -> Problem {
        self.inner.blame(source, hook, why)
    }

    fn stock(&self, file: &str) -> Source {
        self.inner.stock(file)
    }

    fn lang(&self) -> Lang {
        self.inner.lang()
    }

    fn set_lang(&self, lang: Lang) {
        self.inner.set_lang(lang);
    }

    fn set_allowance(&self, allowance: Allowance) {
        self.inner.set_allowance(allowance);
    }

    fn take_printed(&self) -> String {
        self.inner.take_printed()
    }
}
