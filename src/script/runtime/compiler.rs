//! From a source to something that runs: the one way in for every script.

use super::{copies::Copies, loops::LoopPlans, timers, watches::Watches};
use crate::{
    base::{problem::Problem, source::Source},
    lang::{
        analysis::{Role, Surroundings},
        check, explain,
        rewrite::{Dialect, Functions, Pass, Probes, functions_of},
    },
    script::{
        api,
        devices::{host::SharedHost, protocol::Output},
    },
};
use rhai::{
    AST, Engine, Scope,
    grain::{self, SharedProgram},
};
use std::rc::Rc;

/// Which of Rhai's two engines runs the scripts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Backend {
    /// The `grain` VM, which is the faster.
    Bytecode,
    /// It sees every step, which the debugger and the budgets of hooks need.
    TreeWalker,
}

/// The rewrites that change no result: faster comparisons, the watches behind some warnings, and
/// loop plans.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OptionalRewrites {
    All,
    WithoutLoopPlans,
    None,
}

impl OptionalRewrites {
    /// As the `loop_plans` setting has it.
    pub fn with_loop_plans(is_on: bool) -> Self {
        if is_on {
            Self::All
        } else {
            Self::WithoutLoopPlans
        }
    }
}

pub struct Script {
    pub source: Source,
    pub ast: AST,
    /// `None` where the tree walker runs it.
    pub bytecode: Option<SharedProgram>,
}

/// What the optional rewrites lead to in a run.
struct Instruments {
    watches: Rc<Watches>,
    copies: Rc<Copies>,
    plans: Option<Rc<LoopPlans>>,
}

pub struct Compiler {
    backend: Backend,
    dialect: Dialect,
    host: SharedHost,
    instruments: Option<Instruments>,
}

impl Compiler {
    pub fn new(
        backend: Backend,
        dialect: Dialect,
        optional: OptionalRewrites,
        engine: &mut Engine,
        host: &SharedHost,
    ) -> Self {
        let has_plans = optional == OptionalRewrites::All && backend == Backend::Bytecode;
        let instruments = (optional != OptionalRewrites::None).then(|| Instruments {
            watches: Watches::install(engine, host),
            copies: Copies::install(engine, host),
            plans: has_plans.then(|| LoopPlans::install(engine, host)),
        });
        if let Some(profiler) = &host.borrow().profiler {
            timers::install(engine, profiler.clone());
        }
        Self {
            backend,
            dialect,
            host: host.clone(),
            instruments,
        }
    }

    /// Reads a file that is checked elsewhere: an import with its importer, a mod with its match.
    pub fn read(&self, engine: &Engine, source: &Source) -> Result<AST, Problem> {
        self.read_among(engine, source, &AST::empty())
    }

    /// The same for a piece that can call these other functions too.
    pub fn read_among(
        &self,
        engine: &Engine,
        source: &Source,
        others: &AST,
    ) -> Result<AST, Problem> {
        Ok(self.rewrite(source, &explain::compile(engine, source)?, others))
    }

    /// Reads a file that is started, and gives its warnings.
    pub fn read_and_warn(
        &self,
        engine: &Engine,
        source: &Source,
        role: Role,
    ) -> Result<AST, Problem> {
        self.read_after(engine, source, role, &Scope::new(), &AST::empty())
    }

    /// The same for a piece that follows others, and so sees their variables and functions.
    pub fn read_after(
        &self,
        engine: &Engine,
        source: &Source,
        role: Role,
        variables: &Scope,
        functions: &AST,
    ) -> Result<AST, Problem> {
        let ast = explain::compile(engine, source)?;
        let home = self
            .host
            .borrow()
            .duty
            .workspace()
            .map(|own| own.home.clone());
        let read_import = |name: &str, importer: &Source| match &home {
            Some(home) => home.scripts().import(name, Some(importer)),
            None => Err(Problem::default()),
        };
        let names = functions.iter_functions().map(|one| one.name.into());
        let surroundings = Surroundings::new(api::library(), role)
            .importing(&read_import)
            .after(variables, names.collect());
        let outlook = check::before_run(source, &surroundings);
        for warning in outlook.warnings {
            self.host.borrow_mut().link.send(Output::Warning(warning));
        }
        if let Some(instruments) = &self.instruments {
            instruments.watches.renew(source, outlook.suspicions);
        }
        Ok(self.rewrite(source, &ast, functions))
    }

    pub fn rewrite(&self, source: &Source, ast: &AST, others: &AST) -> AST {
        self.host.borrow().spellings.note(source);
        let own: Functions = [ast, others].into_iter().flat_map(functions_of).collect();
        let profiler = self.host.borrow().profiler.clone();
        let probes = self.instruments.as_ref().map(|instruments| Probes {
            watched: instruments.watches.operators_in(source),
            measured: instruments
                .copies
                .add_sites(instruments.watches.copy_warnings(source)),
            timer: profiler.map(|profiler| timers::numbering(source, profiler)),
            plan: instruments.plans.as_ref().map(|plans| plans.planner(&own)),
        });
        Pass::new(self.dialect, &own, probes).rewrite(ast)
    }

    /// Makes a tree ready to run.
    pub fn lower(&self, source: &Source, ast: AST) -> Script {
        let bytecode = (self.backend == Backend::Bytecode)
            .then(|| Rc::new(grain::Compiler::new().compile(&ast)))
            // `grain` leaves out a function that it cannot compile, and an import would lack it.
            .filter(|program| program.num_functions() == ast.iter_fn_def().count());
        Script {
            source: source.clone(),
            ast,
            bytecode,
        }
    }
}
