//! Calls hooks, each within its budget.

mod fixed_language;
mod shadow;

use super::{
    compiled::{Compiled, Constants, Definition},
    memory::MemoryCache,
    spy::Spy,
};
use crate::{
    artillery::{
        Allowance, Answer, FieldsRead, Hook, HookCall, Interpreter, RulesLevel, ScriptState, Sheet,
        StartedScript, StateChange,
    },
    base::{
        Random,
        message::{Lang, Message, message},
        problem::Problem,
        seeded,
        source::Source,
    },
    gfx::Fonts,
    lang::{self, rewrite::Dialect},
    script::{
        api::{self, RhaiError},
        devices::{
            duty::{Duty, HookScene},
            host::{Host, SharedHost, take_operation},
            meter::{HOOK, Meter, REPLAYED_HOOK},
            protocol::{Ending, Output},
            slicer::Slicer,
        },
        runtime::{Backend, OptionalRewrites, PanicGuard, Runtime, Slots},
        values::{to_dynamic, to_value},
    },
    storage::scripts::stock,
};
use rhai::{Caches, CallFnOptions, Dynamic, EvalAltResult, EvalContext, Scope};
use std::{
    cell::{Cell, OnceCell, RefCell, RefMut},
    rc::Rc,
    sync::Arc,
};

/// How many times its budget a hook may take in a replay.
const GENEROSITY: u64 = 8;
/// More than the largest battle has.
const SCRIPTS_KEPT: usize = 256;
const VERSIONS_KEPT: usize = 8;
/// What hooks print beyond this, before anyone takes it, is dropped.
const MOST_PRINTED: usize = 100_000;
const TOP_LEVEL_BUDGET: u64 = 5_000_000;
/// What our own work counts for in a slice, as the operations that take about as long.
const COST_OF_CALL: usize = 500;
const COST_OF_PICTURE: usize = 4_000;
const COST_OF_COMPILING_A_BYTE: usize = 2;

pub struct Sandbox {
    host: SharedHost,
    panic_guard: PanicGuard,
    /// One for each level, made when first needed. Level 2 has another for scripts with `**`.
    runtimes: [[OnceCell<Runtime>; 2]; RulesLevel::ALL.len()],
    lang: Cell<Lang>,
    allowance: Cell<Allowance>,
    /// The newest first.
    compiled: RefCell<Vec<(Dialect, Rc<Compiled>)>>,
    memories: RefCell<MemoryCache>,
    printed: RefCell<String>,
    /// With none, a hook runs to its end at once.
    slicer: Option<Rc<Slicer>>,
    pub spy: Spy,
    /// Where the hooks that the spy watches are recorded.
    shadow: OnceCell<Box<Self>>,
}

/// One stretch of a script's work, with a budget of its own.
struct Task<'a> {
    runtime: &'a Runtime,
    compiled: &'a Compiled,
    /// Where an error with no place is laid.
    function: &'a str,
    budget: u64,
    random: &'a Random,
}

impl Sandbox {
    pub fn new(fonts: Arc<Fonts>, panic_guard: PanicGuard) -> Self {
        Self {
            host: Host::new(
                Duty::for_hooks(),
                fonts,
                Meter::new(HOOK, Arc::default()),
                0,
            )
            .shared(),
            panic_guard,
            runtimes: Default::default(),
            lang: Cell::default(),
            allowance: Cell::new(Allowance::Usual),
            compiled: RefCell::default(),
            memories: RefCell::default(),
            printed: RefCell::default(),
            slicer: None,
            spy: Spy::default(),
            shadow: OnceCell::new(),
        }
    }

    /// One whose hooks stop after each slice of their work, until the next tick.
    pub(in crate::script) fn sliced(
        fonts: Arc<Fonts>,
        panic_guard: PanicGuard,
        slicer: Rc<Slicer>,
        level: RulesLevel,
    ) -> Self {
        let sandbox = Self {
            slicer: Some(slicer),
            ..Self::new(fonts, panic_guard)
        };
        // Making an engine takes longer than a slice, and cannot be split.
        sandbox.runtime(level, false);
        sandbox
    }

    pub(in crate::script) fn meter(&self) -> Rc<Meter> {
        self.host.borrow().meter.clone()
    }

    fn scene(&self) -> RefMut<'_, HookScene> {
        RefMut::map(self.host.borrow_mut(), |host| {
            host.duty.scene().expect("a sandbox's host runs only hooks")
        })
    }

    /// Counts work that is about to be done between hooks. No hook's budget pays for it.
    fn charge(&self, operations: usize) {
        if let Some(slicer) = &self.slicer {
            let meter = self.meter();
            // If the app is gone, the next hook finds that out too.
            let _ = slicer.make_room(operations, &meter);
            meter.spend(operations);
        }
    }

    pub(in crate::script) fn print(&self, text: &str) {
        let mut printed = self.printed.borrow_mut();
        if printed.len() < MOST_PRINTED {
            printed.push_str(text);
        }
    }

    pub fn lang(&self) -> Lang {
        self.lang.get()
    }

    fn runtime(&self, level: RulesLevel, has_powers: bool) -> &Runtime {
        let has_slow_operators = has_powers && level.slows_operators_for_powers();
        self.runtimes[level as usize - 1][usize::from(has_slow_operators)].get_or_init(|| {
            let mut runtime = Runtime::new(
                self.host.clone(),
                level,
                Backend::TreeWalker,
                // They would change how many operations a hook takes.
                OptionalRewrites::None,
                self.panic_guard,
            );
            if has_slow_operators {
                api::use_slow_operators(&mut runtime.engine);
            }
            if let Some(slicer) = self.slicer.clone() {
                let host = self.host.clone();
                let meter = self.meter();
                runtime.engine.on_progress(move |_| {
                    let taken =
                        take_operation(&meter, &host).and_then(|()| slicer.make_room(1, &meter));
                    taken.err().map(Dynamic::from)
                });
            }
            runtime
        })
    }

    fn compile(&self, source: &Source, level: RulesLevel) -> Result<Rc<Compiled>, Problem> {
        let dialect = api::dialect_of(level);
        let mut all = self.compiled.borrow_mut();
        // This runs several times a tick, and the text is nearly always the very same one.
        let is_same = |known: &Source| {
            (Arc::ptr_eq(&known.text, &source.text) || known.text == source.text)
                && known.name == source.name
                && (Arc::ptr_eq(&known.imports, &source.imports) || known.imports == source.imports)
        };
        let mut in_dialect = all.iter().filter(|(own, _)| *own == dialect);
        if let Some((_, found)) = in_dialect.find(|(_, known)| is_same(&known.script.source)) {
            return Ok(found.clone());
        }
        self.charge(source.text.len() * COST_OF_COMPILING_A_BYTE);
        let compiled = Rc::new(Compiled::new(source, level, self.runtime(level, false))?);
        // Each save of a file makes another version, and a match may fall back on a few of those.
        let mut versions = 0;
        all.retain(|(_, known)| {
            let is_version = known.script.source.name == source.name;
            versions += usize::from(is_version);
            !is_version || versions < VERSIONS_KEPT
        });
        all.truncate(SCRIPTS_KEPT - 1);
        all.insert(0, (dialect, compiled.clone()));
        Ok(compiled)
    }

    fn perform(
        &self,
        task: Task,
        work: impl FnOnce() -> Result<Dynamic, RhaiError>,
    ) -> Result<Dynamic, Problem> {
        {
            let host = &mut *task.runtime.host.borrow_mut();
            host.random = task.random.clone();
            host.environment.lang = self.lang.get();
            let (limits, budget) = match self.allowance.get() {
                Allowance::Usual => (HOOK, task.budget),
                Allowance::Generous => (REPLAYED_HOOK, task.budget * GENEROSITY),
            };
            host.meter.limits.set(limits);
            host.meter.start_memory();
            host.screen.exact_position = None;
            host.tune_style = Default::default();
            // Looking operators up adds at most half to the count, and the script is not to blame.
            let extra = if task.runtime.engine.fast_operators() {
                0
            } else {
                budget / 2
            };
            host.meter.start(budget + extra);
        }
        // An import may have drawn random numbers, so no other task's run of it counts.
        task.runtime.importer.forget();
        self.scene().imports = task.compiled.script.source.imports.clone();
        let outcome = task
            .runtime
            .attempt(&task.compiled.script, task.function, work);
        for output in task.runtime.host.borrow_mut().link.outputs.drain(..) {
            if let Output::Text(text) = output {
                self.print(&text);
            }
        }
        match outcome {
            Ok(answer) => Ok(answer),
            Err(Ending::Failed(problem)) => Err(problem),
            Err(_) => Ok(Dynamic::UNIT),
        }
    }

    fn run_top_level(
        &self,
        runtime: &Runtime,
        compiled: &Compiled,
        random: &Random,
    ) -> Result<Constants, Problem> {
        let mut global = runtime.engine.new_global_runtime_state();
        let task = Task {
            runtime,
            compiled,
            function: "",
            budget: TOP_LEVEL_BUDGET,
            random,
        };
        let slots = Slots::default();
        runtime.compiler.sites.use_slots(slots.clone());
        let _ = self.perform(task, || {
            runtime.walk(&mut global, &mut Scope::new(), &compiled.script)
        })?;
        let imports = global
            .scan_imports_raw()
            .map(|(alias, module)| (alias.clone(), module.clone()));
        let constants = Constants {
            by_name: global.constants.clone(),
            slots,
            imports: imports.collect(),
        };
        compiled.keep_constants(random.clone(), self.lang.get(), constants.clone());
        Ok(constants)
    }

    /// If this sandbox lacks them, as after a load, the top level runs again and prints nothing.
    fn constants(
        &self,
        runtime: &Runtime,
        compiled: &Compiled,
        state: &ScriptState,
    ) -> Result<Constants, Problem> {
        if !compiled.has_top_level {
            return Ok(Constants::default());
        }
        let started = state
            .started
            .iter()
            .find(|started| started.fingerprint == compiled.fingerprint);
        let random = started.map_or_else(|| seeded(0), |started| started.random.clone());
        if let Some(constants) = compiled.constants(&random, self.lang.get()) {
            return Ok(constants);
        }
        let printed = self.printed.take();
        let constants = self.run_top_level(runtime, compiled, &random);
        self.printed.replace(printed);
        constants
    }

    fn call_hook(
        &self,
        call: &mut HookCall,
        compiled: &Compiled,
        state: &ScriptState,
        this: &mut Dynamic,
    ) -> Result<Dynamic, Problem> {
        let runtime = self.runtime(call.level, compiled.has_powers);
        self.scene().level = call.level;
        let name = call.hook.name();
        let mut arguments: Vec<Dynamic> = call.arguments.iter().map(to_dynamic).collect();
        let mut scope = Scope::new();
        let task = Task {
            runtime,
            compiled,
            function: name,
            budget: call.hook.facts().budget,
            random: &state.random,
        };
        if !call.level.runs_top_level_once() {
            let options = CallFnOptions::new().bind_this_ptr(this);
            let ast = &compiled.script.ast;
            return self.perform(task, || {
                runtime
                    .engine
                    .call_fn_with_options(options, &mut scope, ast, name, arguments)
            });
        }
        let mut global = runtime.engine.new_global_runtime_state();
        Runtime::enter(&mut global, &compiled.script);
        let constants = self.constants(runtime, compiled, state)?;
        global.constants = constants.by_name;
        for (alias, module) in constants.imports {
            global.push_import(alias, module);
        }
        runtime.compiler.sites.use_slots(constants.slots);
        {
            // The top level has run by now, and so never sees the field.
            let mut scene = self.scene();
            scene.stage = call.stage.take();
            scene.script.clone_from(&call.source.name);
        }
        let mut caches = Caches::new();
        let mut context =
            EvalContext::new(&runtime.engine, &mut global, &mut caches, &mut scope, None);
        let mut values: Vec<&mut Dynamic> = std::iter::once(this).chain(&mut arguments).collect();
        self.perform(task, || {
            context
                .call_fn_raw(name, true, true, &mut values)
                .or_else(|error| match *error {
                    EvalAltResult::Exit(value, _) => Ok(value),
                    _ => Err(error),
                })
        })
    }

    fn answer(&self, mut call: HookCall, state: &ScriptState) -> Result<Answer, Problem> {
        let HookCall { source, hook, .. } = call;
        let compiled = self.compile(source, call.level)?;
        let Definition::Sound { writes, .. } = compiled.definition(hook) else {
            return Err(self.misdeclared(source, hook));
        };
        self.charge(COST_OF_CALL);
        let mut this = self.memories.borrow_mut().take(&state.memory);
        let answer = self.call_hook(&mut call, &compiled, state, &mut this);
        // The stage is let go at once, or the next change to the ground would have to copy it.
        self.scene().stage = None;
        let effects = std::mem::take(&mut self.scene().effects);
        let answer = answer?;
        let blame = |why: Message| self.blame(source, hook, &why);
        let answer = to_value(&answer).map_err(blame)?;
        let mut memories = self.memories.borrow_mut();
        let (memory, revision) = memories
            .give_back(this, &state.memory, writes)
            .map_err(blame)?;
        let random = self.host.borrow().random.clone();
        Ok((
            answer,
            StateChange {
                memory,
                revision,
                random,
                effects,
            },
        ))
    }

    fn misdeclared(&self, source: &Source, hook: Hook) -> Problem {
        let name = hook.name();
        let parameters = hook.facts().parameters.join(", ");
        let why = message!(
            "the script needs fn {name}({parameters})",
            "betikte fn {name}({parameters}) olmalı"
        );
        self.blame(source, hook, &why)
    }
}

impl Interpreter for Sandbox {
    fn defines(&self, source: &Source, hook: Hook, level: RulesLevel) -> Result<bool, Problem> {
        match self.compile(source, level)?.definition(hook) {
            Definition::Missing => Ok(false),
            Definition::Misdeclared { is_helper: true } if level.gives_every_hook() => Ok(false),
            Definition::Misdeclared { .. } => Err(self.misdeclared(source, hook)),
            Definition::Sound { .. } => Ok(true),
        }
    }

    fn has_hooks_line(&self, source: &Source) -> bool {
        self.compile(source, RulesLevel::Two)
            .is_ok_and(|compiled| compiled.has_hooks_line)
    }

    fn fields_read(&self, source: &Source, hook: Hook, level: RulesLevel) -> Option<FieldsRead> {
        // The debugger shows all of the match, whatever the hook looks at.
        if self.spy.command_for(source).is_some() {
            return Some(FieldsRead::ALL);
        }
        match self
            .compile(source, level)
            .as_ref()
            .map(|known| known.definition(hook))
        {
            Ok(Definition::Sound { reads, .. }) => *reads,
            _ => Some(FieldsRead::ALL),
        }
    }

    fn start(
        &self,
        source: &Source,
        level: RulesLevel,
        state: &mut ScriptState,
    ) -> Result<(), Problem> {
        if !level.runs_top_level_once() {
            return Ok(());
        }
        let compiled = self.compile(source, level)?;
        let fingerprint = compiled.fingerprint;
        let has_started = state
            .started
            .iter()
            .any(|started| started.fingerprint == fingerprint);
        if has_started || !compiled.has_top_level {
            return Ok(());
        }
        let runtime = self.runtime(level, compiled.has_powers);
        self.scene().level = level;
        self.run_in_fixed_language(
            level,
            || self.run_top_level(runtime, &compiled, &state.random),
            |_| Vec::new(),
        )?;
        let random = std::mem::replace(&mut state.random, runtime.host.borrow().random.clone());
        state.started.push(StartedScript {
            fingerprint,
            random,
        });
        Ok(())
    }

    fn call(&self, call: HookCall, state: &ScriptState) -> Result<Answer, Problem> {
        self.shadow(&call, state);
        if call.hook.only_shows() {
            return self.answer(call, state);
        }
        let printed_before = self.printed.borrow().len();
        let answer = self.run_in_fixed_language(
            call.level,
            || self.answer(call.clone(), state),
            |(_, change)| Self::announcements(&mut change.effects),
        );
        if call.waits_for_below() {
            // It will be called again.
            self.printed.borrow_mut().truncate(printed_before);
        }
        answer
    }

    fn paint(
        &self,
        call: HookCall,
        state: &ScriptState,
        sheet: &mut Sheet,
    ) -> Result<Answer, Problem> {
        let swap = |sheet: &mut Sheet| {
            std::mem::swap(&mut self.scene().colors, &mut sheet.colors);
            let canvas = &mut self.host.borrow_mut().screen.canvas;
            std::mem::swap(&mut canvas.frame.surface, &mut sheet.surface);
        };
        swap(sheet);
        self.host.borrow_mut().screen.canvas.reset_state();
        let answer = self.call(call, state);
        swap(sheet);
        // The picture is made into ground or a sky next.
        self.charge(COST_OF_PICTURE);
        answer
    }

    fn blame(&self, source: &Source, hook: Hook, why: &Message) -> Problem {
        Problem::at(
            why.about(hook.name()),
            source,
            lang::parse(source).place_of_function(hook.name()),
        )
    }

    fn stock(&self, file: &str) -> Source {
        stock::source(file).unwrap_or_else(|| Source::new(file, ""))
    }

    fn lang(&self) -> Lang {
        self.lang.get()
    }

    fn set_lang(&self, lang: Lang) {
        self.lang.set(lang);
    }

    fn set_allowance(&self, allowance: Allowance) {
        self.allowance.set(allowance);
    }

    fn take_printed(&self) -> String {
        self.printed.take()
    }
}
