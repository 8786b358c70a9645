//! From a source to something that runs: the one way in for every script.

use super::{copies::Copies, loops::LoopPlans, timers, watches::Watches};
use crate::{
    base::{problem::Problem, source::Source},
    script::{
        check::{self, Role, Surroundings},
        devices::{host::SharedHost, protocol::Output},
        explain, syntax,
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
    /// The `grain` VM, with loops over plain numbers run from a plan. It is the fastest.
    BytecodeWithPlans,
    Bytecode,
    /// It sees every step, which the debugger and the budgets of hooks need.
    TreeWalker,
}

pub struct Script {
    pub source: Source,
    pub ast: AST,
    /// `None` where the tree walker runs it.
    pub bytecode: Option<SharedProgram>,
}

pub struct Compiler {
    backend: Backend,
    host: SharedHost,
    plans: Option<Rc<LoopPlans>>,
    /// `None` for hooks, whose operations must stay as they are written.
    watches: Option<(Rc<Watches>, Rc<Copies>)>,
}

impl Compiler {
    pub fn new(backend: Backend, engine: &mut Engine, host: &SharedHost) -> Self {
        let plans =
            (backend == Backend::BytecodeWithPlans).then(|| LoopPlans::install(engine, host));
        let is_program = host.borrow().workspace.is_some();
        let watches = is_program.then(|| {
            (
                Watches::install(engine, host),
                Copies::install(engine, host),
            )
        });
        if let Some(profiler) = &host.borrow().profiler {
            timers::install(engine, profiler.clone());
        }
        let replacers = (watches.clone(), plans.clone());
        #[expect(deprecated, reason = "Rhai marks its volatile interfaces this way")]
        engine.on_parse_token(move |mut token, position, _| {
            if let Some((watches, copies)) = &replacers.0 {
                token = copies.replace(watches.replace(token, position), position);
            }
            match &replacers.1 {
                Some(plans) => plans.replace(token, position),
                None => token,
            }
        });
        Self {
            backend,
            host: host.clone(),
            plans,
            watches,
        }
    }

    /// Reads a file that is checked elsewhere: an import with its importer, a mod with its match.
    pub fn read(&self, engine: &Engine, source: &Source) -> Result<AST, Problem> {
        let ast = check::accept(engine, source, &Scope::new())?;
        self.prepare(engine, source, ast, &AST::empty())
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
        let ast = check::accept(engine, source, variables)?;
        let home = self
            .host
            .borrow()
            .workspace
            .as_ref()
            .map(|workspace| workspace.home.clone());
        let surroundings = Surroundings {
            home: home.as_ref(),
            role,
            variables,
            functions,
        };
        let outlook = check::before_run(source, &ast, &surroundings);
        for warning in outlook.warnings {
            self.host.borrow_mut().link.send(Output::Warning(warning));
        }
        if let Some((watches, _)) = &self.watches {
            let blank_lines = source
                .text
                .lines()
                .take_while(|line| line.is_empty())
                .count();
            watches.forget_from(source, blank_lines + 1);
            watches.add(outlook.suspicions);
        }
        self.prepare(engine, source, ast, functions)
    }

    /// Reads a piece that was accepted before, now that there are other functions.
    pub fn read_again(
        &self,
        engine: &Engine,
        source: &Source,
        functions: &AST,
    ) -> Result<AST, Problem> {
        self.prepare(engine, source, explain::parse(engine, source)?, functions)
    }

    /// Puts watches on the suspected operators, and plans in the place of loops.
    fn prepare(
        &self,
        engine: &Engine,
        source: &Source,
        ast: AST,
        functions: &AST,
    ) -> Result<AST, Problem> {
        self.host.borrow().spellings.note(source);
        let timed = self
            .host
            .borrow()
            .profiler
            .as_ref()
            .map(|profiler| timers::timed(source, profiler));
        let watches = self
            .watches
            .as_ref()
            .filter(|_| syntax::has_exact_places(source));
        let is_marked = watches.is_some_and(|(watches, copies)| {
            let mut warnings = watches.copy_warnings(source);
            // A timer moves what follows it on its line.
            let is_moved = |line: usize| {
                timed
                    .as_ref()
                    .is_some_and(|timed| timed.line(line) != source.line(line))
            };
            warnings.retain(|warning| warning.place.is_some_and(|at| !is_moved(at.line)));
            watches.mark(source) | copies.mark(source, warnings)
        });
        let source = timed.as_ref().unwrap_or(source);
        let marked = if is_marked || timed.is_some() {
            explain::parse(engine, source).ok()
        } else {
            None
        };
        // Watching a script must never keep it from running.
        if marked.is_none()
            && let Some((watches, copies)) = watches
        {
            watches.unmark();
            copies.unmark();
        }
        let prepared = self.plan(engine, source, marked.unwrap_or(ast), functions);
        if let Some((watches, copies)) = watches {
            watches.unmark();
            copies.unmark();
        }
        prepared
    }

    fn plan(
        &self,
        engine: &Engine,
        source: &Source,
        ast: AST,
        functions: &AST,
    ) -> Result<AST, Problem> {
        let Some(plans) = &self.plans else {
            return Ok(ast);
        };
        let own_functions = ast.iter_functions().chain(functions.iter_functions());
        let names = own_functions.map(|function| function.name).collect();
        Ok(plans.apply(engine, source, &ast, &names)?.unwrap_or(ast))
    }

    /// Makes a tree ready to run.
    pub fn lower(&self, source: &Source, ast: AST) -> Script {
        let bytecode = (self.backend != Backend::TreeWalker)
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
