//! An engine with its devices: it runs compiled scripts, and tells how they ended.

use super::{
    compiler::{Backend, Compiler, OptionalRewrites, Script},
    faults,
    imports::Importer,
};
use crate::{
    artillery::RulesLevel,
    base::{message::message, source::Source},
    lang::rewrite::as_one_block,
    script::{
        api::{self, Reach, RhaiError, halted},
        devices::{duty::Duty, host::SharedHost, meter::Halt, protocol::Ending},
        errors::{self, Loaded},
        project::Project,
        questions,
    },
};
use rhai::{
    Caches, Dynamic, Engine, EvalAltResult, EvalContext, GlobalRuntimeState, Position, Scope,
    grain::Vm,
};
use std::{cell::Cell, rc::Rc};

/// Runs some work, and gives the cause if it panicked. Each front end provides one. Where a panic
/// cannot be caught, it just runs the work.
pub type PanicGuard = fn(&mut dyn FnMut()) -> Result<(), String>;

/// A file's name and a position in it.
pub type Location = (rhai::ImmutableString, Position);

pub struct Runtime {
    pub engine: Engine,
    pub host: SharedHost,
    pub compiler: Rc<Compiler>,
    pub importer: Importer,
    /// Where the script stood when it passed a limit, which Rhai's error does not tell.
    limit_location: Cell<Option<Location>>,
    panic_guard: PanicGuard,
}

impl Runtime {
    pub fn new(
        host: SharedHost,
        level: RulesLevel,
        backend: Backend,
        optional: OptionalRewrites,
        panic_guard: PanicGuard,
    ) -> Self {
        let reach = match host.borrow().duty {
            Duty::Hook(_) => Reach::Everywhere,
            _ => Reach::Programs,
        };
        let mut engine = api::new_engine(&host, reach, level);
        let dialect = api::dialect_of(level);
        let compiler = Rc::new(Compiler::new(
            backend,
            dialect,
            optional,
            &mut engine,
            &host,
        ));
        let importer = Importer::new(host.clone(), compiler.clone());
        engine.set_module_resolver(importer.clone());
        Self {
            engine,
            host,
            compiler,
            importer,
            limit_location: Cell::default(),
            panic_guard,
        }
    }

    /// Lets a script start with nothing left of an earlier run.
    pub(super) fn start_afresh(&self, source: &Source) {
        self.compiler.sites.forget_globals(&source.name);
        self.importer.forget_state();
    }

    /// Asks with the program's files. A hook has none.
    pub(super) fn in_project<T>(&self, ask: impl FnOnce(Project) -> T) -> Option<T> {
        let files = self
            .host
            .borrow()
            .duty
            .workspace()
            .map(|own| (own.home.clone(), own.unsaved.clone()));
        files.map(|(home, open)| {
            ask(Project {
                home: &home,
                open: &open,
            })
        })
    }

    /// Makes the fields of shared maps faster to reach, if the script or an import has any.
    pub fn prepare_fields(&mut self, source: &Source) {
        let host = self.host.borrow();
        let Some(workspace) = host.duty.workspace() else {
            return;
        };
        let names = questions::fields_of_shared_maps(source, &workspace.home);
        api::register_fields(
            &mut self.engine,
            &host.heap,
            names.iter().map(|name| name.as_str()),
        );
    }

    /// Runs a script's statements. `vm` carries imports and constants from one script to the next.
    pub(super) fn evaluate<'e>(
        &'e self,
        vm: &mut Vm<'e>,
        scope: &mut Scope,
        script: &Script,
    ) -> Result<Dynamic, RhaiError> {
        let Some(program) = &script.bytecode else {
            let mut global = std::mem::replace(vm, Vm::new(&self.engine)).into_global_state();
            let result = self.walk(&mut global, scope, script);
            *vm = Vm::with_global_state(&self.engine, global);
            return result;
        };
        vm.eval_with_callbacks(scope, program).inspect_err(|error| {
            // An import's top level runs on a VM of its own, whose way is not in this trace.
            if is_from_import(error) {
                return;
            }
            let imports = self.importer.scripts();
            let scripts: Vec<&Script> = std::iter::once(script)
                .chain(imports.iter().map(|import| &**import))
                .collect();
            let found = faults::innermost_place(&vm.fault_trace(), &scripts);
            self.limit_location.set(
                found.map(|(index, position)| {
                    (scripts[index].source.name.as_str().into(), position)
                }),
            );
        })
    }

    /// The state in which the script's functions can be called.
    pub fn enter(global: &mut GlobalRuntimeState, script: &Script) {
        global.lib = [script.ast.shared_lib().clone()].into_iter().collect();
        global.source = Some(script.source.name.as_str().into());
    }

    /// Runs a script's statements on the tree walker.
    pub fn walk(
        &self,
        global: &mut GlobalRuntimeState,
        scope: &mut Scope,
        script: &Script,
    ) -> Result<Dynamic, RhaiError> {
        Self::enter(global, script);
        let whole = as_one_block(&script.ast);
        let mut caches = Caches::new();
        let mut context = EvalContext::new(&self.engine, global, &mut caches, scope, None);
        let result = context.eval_expression_tree_raw(&(&whole).into(), false);
        result.or_else(|error| match *error {
            EvalAltResult::Return(value, _) | EvalAltResult::Exit(value, _) => Ok(value),
            _ => Err(error),
        })
    }

    /// Does some of a script's work, and puts whatever goes wrong into the user's terms. An error
    /// with no place of its own is laid at `function`.
    pub fn attempt(
        &self,
        script: &Script,
        function: &str,
        work: impl FnOnce() -> Result<Dynamic, RhaiError>,
    ) -> Result<Dynamic, Ending> {
        self.conclude(script, function, self.guarded(work))
    }

    /// The second half of that, for work that has been done.
    pub(super) fn conclude(
        &self,
        script: &Script,
        function: &str,
        outcome: Result<Dynamic, RhaiError>,
    ) -> Result<Dynamic, Ending> {
        let halt = self.host.borrow().meter.halt();
        let mut error = match (outcome, halt) {
            (_, Some(Halt::Stopped)) => return Err(Ending::Stopped),
            (_, Some(Halt::Left)) => return Err(Ending::Left),
            (Ok(value), None) => return Ok(value),
            (Ok(_), Some(halt)) => halted(halt),
            (Err(error), _) => error,
        };
        let imports = self.importer.scripts();
        let scripts = std::iter::once(script).chain(imports.iter().map(|import| &**import));
        let loaded = Loaded {
            engine: &self.engine,
            is_hook: matches!(self.host.borrow().duty, Duty::Hook(_)),
            scripts: scripts
                .map(|script| (&script.source, &script.ast))
                .collect(),
        };
        let mut source = &script.source;
        let latest = self.compiler.points.take_latest();
        if let Some((file, position)) = self.limit_location.take().or(latest)
            && error.unwrap_inner().is_system_exception()
        {
            // Only some of the calls on the way have wrapped the error, so none are shown.
            error = innermost(error);
            error.set_position(position);
            source = loaded.named(&file).unwrap_or(source);
        }
        let problem = errors::of_running(&loaded, &error, source, function);
        // Freeing the whole chain at once would recurse as deep as the script did.
        drop(innermost(error));
        Err(Ending::Failed(problem))
    }

    pub(super) fn guarded(
        &self,
        work: impl FnOnce() -> Result<Dynamic, RhaiError>,
    ) -> Result<Dynamic, RhaiError> {
        let mut work = Some(work);
        let mut outcome = Ok(Dynamic::UNIT);
        let guarded = (self.panic_guard)(&mut || {
            if let Some(work) = work.take() {
                outcome = work();
            }
        });
        guarded.map_err(|cause| {
            let why = message!("Rhai gave up: {cause}", "Rhai devam edemedi: {cause}");
            RhaiError::from(why.get(self.host.borrow().environment.lang))
        })?;
        outcome
    }
}

fn is_from_import(mut error: &EvalAltResult) -> bool {
    while let EvalAltResult::ErrorInFunctionCall(_, _, inner, _) = error {
        error = inner;
    }
    matches!(error, EvalAltResult::ErrorInModule(..))
}

fn innermost(mut error: RhaiError) -> RhaiError {
    while let EvalAltResult::ErrorInFunctionCall(_, _, inner, _)
    | EvalAltResult::ErrorInModule(_, inner, _) = *error
    {
        error = inner;
    }
    error
}
