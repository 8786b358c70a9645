//! From a source to something that runs: the one way in for every script.

use super::{
    copies::Copies,
    loops::LoopPlans,
    points::Points,
    sites::{FileNumbering, Sites},
    timers,
    versions::Versions,
    watches::Watches,
};
use crate::{
    base::{problem::Problem, source::Source},
    lang::{
        analysis::{Role, Surroundings},
        check, explain,
        questions::value_flow::{Interface, Setting, ValueFlow, value_flow},
        rewrite::{Dialect, NumberPoint, Options, Pass, Probes, as_recorded, functions_of},
        tree::Name,
    },
    script::{
        api,
        devices::{duty::Duty, host::SharedHost, protocol::Output},
        project::Project,
    },
};
use rhai::{
    AST, Engine, Scope, ScriptFuncDef,
    grain::{self, SharedProgram},
};
use std::{cell::Cell, rc::Rc};

/// Which of Rhai's two engines runs the scripts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Backend {
    /// The `grain` VM, which is the faster.
    Bytecode,
    /// It counts every operation, which the budgets of hooks need.
    TreeWalker,
}

/// The rewrites that change no result: faster comparisons, the watches behind some warnings,
/// loans, and loop plans.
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

/// Who else can call a script's functions.
#[derive(Clone, Copy)]
pub enum Callers<'a> {
    Nobody,
    /// Its importers.
    OtherFiles,
    /// The console's later entries. These are what the earlier ones have declared.
    Entries {
        variables: &'a [Name],
        constants: &'a [Name],
    },
}

impl<'a> Callers<'a> {
    fn outer(self) -> (&'a [Name], &'a [Name]) {
        match self {
            Self::Entries {
                variables,
                constants,
            } => (variables, constants),
            _ => Default::default(),
        }
    }
}

/// A script that has been through the pass.
pub struct Rewritten {
    pub ast: AST,
    pub interface: Interface,
    /// Its functions can change something that outlasts their calls.
    pub has_state: bool,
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
    lends: bool,
    pub sites: Rc<Sites>,
    pub points: Rc<Points>,
    pub versions: Rc<Versions>,
    /// The console can reach the variables of the scripts that are compiled from now on.
    pub is_attended: Cell<bool>,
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
        let sites = Sites::new(host);
        let (points, versions) = (Rc::<Points>::default(), Rc::<Versions>::default());
        if dialect == Dialect::Corrected {
            sites.install(engine);
            points.install(engine);
            versions.install(engine);
        }
        let is_hook = matches!(host.borrow().duty, Duty::Hook(_));
        let lends = is_hook || optional != OptionalRewrites::None;
        Self {
            lends,
            sites,
            points,
            versions,
            is_attended: Cell::new(false),
            backend,
            dialect,
            host: host.clone(),
            instruments,
        }
    }

    /// Reads a file that is checked elsewhere: an import with its importer, a mod with its match.
    pub fn read(
        &self,
        engine: &Engine,
        source: &Source,
        callers: Callers,
    ) -> Result<Rewritten, Problem> {
        Ok(self.rewrite(source, &explain::compile(engine, source)?, callers))
    }

    /// Reads a file that is started, and gives its warnings.
    pub fn read_and_warn(
        &self,
        engine: &Engine,
        source: &Source,
        role: Role,
    ) -> Result<AST, Problem> {
        let ast = explain::compile(engine, source)?;
        self.warn(source, role, &Scope::new(), &AST::empty());
        Ok(self.rewrite(source, &ast, Callers::Nobody).ast)
    }

    /// Gives the warnings of a piece that follows others, and so sees their variables and functions.
    pub fn warn(&self, source: &Source, role: Role, variables: &Scope, functions: &AST) {
        let files = self
            .host
            .borrow()
            .duty
            .workspace()
            .map(|own| (own.home.clone(), own.unsaved.clone()));
        let read_import = |name: &str, importer: &Source| match &files {
            Some((home, open)) => Project { home, open }.import(name, Some(importer)),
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
    }

    pub fn flow(&self, source: &Source, callers: Callers) -> ValueFlow {
        let (outer, outer_constants) = callers.outer();
        let setting = Setting {
            is_open: !matches!(callers, Callers::Nobody),
            is_in_match: matches!(self.host.borrow().duty, Duty::Hook(_)),
            lends: self.lends,
            is_attended: self.is_attended.get(),
            outer,
            outer_constants,
        };
        value_flow(source, api::library(), setting)
    }

    /// Reads a file that has an entry of the console, or a watch, at its end. It runs once, on the
    /// tree walker, and takes no steps.
    pub fn read_inquiry(&self, engine: &Engine, source: &Source) -> Result<Script, Problem> {
        let ast = explain::compile(engine, source)?;
        let (own, flow) = (functions_of(&ast), self.flow(source, Callers::OtherFiles));
        let numbering = FileNumbering {
            sites: &self.sites,
            file: &source.name,
        };
        let pass = Pass::new(&own, &flow, &numbering, self.plain_options(&[]));
        Ok(Script {
            source: source.clone(),
            ast: pass.rewrite(&ast),
            bytecode: None,
        })
    }

    fn plain_options<'a>(&self, outer: &'a [Name]) -> Options<'a> {
        Options {
            probes: None,
            lends: self.lends,
            switches_stacks: self.sites.switches_stacks(),
            outer,
            points: None,
            replaceable: None,
        }
    }

    pub fn rewrite(&self, source: &Source, ast: &AST, callers: Callers) -> Rewritten {
        self.host.borrow().spellings.note(source);
        if self.dialect == Dialect::Recorded {
            return Rewritten {
                ast: as_recorded(ast),
                interface: Interface::default(),
                has_state: false,
            };
        }
        let flow = self.flow(source, callers);
        self.sites.note_fields(&flow.field_names);
        let own = functions_of(ast);
        let profiler = self.host.borrow().profiler.clone();
        let number_point = self
            .points
            .are_wanted
            .get()
            .then(|| self.points.numbering(source));
        let number_function = |function: &ScriptFuncDef| self.versions.number(source, function);
        // A plan would run its loop with no steps.
        let has_plans = number_point.is_none();
        let probes = self.instruments.as_ref().map(|instruments| Probes {
            watched: instruments.watches.operators_in(source),
            measured: instruments
                .copies
                .add_sites(instruments.watches.copy_warnings(source)),
            timer: profiler.map(|profiler| timers::numbering(source, profiler)),
            plan: instruments
                .plans
                .as_ref()
                .filter(|_| has_plans)
                .map(|plans| plans.planner(&own)),
        });
        let numbering = FileNumbering {
            sites: &self.sites,
            file: &source.name,
        };
        let options = Options {
            probes,
            points: number_point.as_ref().map(|number| number as NumberPoint),
            replaceable: self.versions.are_wanted.get().then_some(&number_function),
            ..self.plain_options(callers.outer().0)
        };
        let ast = Pass::new(&own, &flow, &numbering, options).rewrite(ast);
        Rewritten {
            ast,
            has_state: flow.has_state,
            interface: flow.interface,
        }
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
