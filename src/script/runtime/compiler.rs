//! From a source to something that runs: the one way in for every script.

use super::loops::LoopPlans;
use crate::{
    base::{problem::Problem, source::Source},
    script::{check, devices::host::SharedHost, explain},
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
    plans: Option<Rc<LoopPlans>>,
}

impl Compiler {
    pub fn new(backend: Backend, engine: &mut Engine, host: &SharedHost) -> Self {
        let has_plans = backend == Backend::BytecodeWithPlans;
        Self {
            backend,
            plans: has_plans.then(|| LoopPlans::install(engine, host)),
        }
    }

    /// Reads a whole file.
    pub fn read(&self, engine: &Engine, source: &Source) -> Result<AST, Problem> {
        self.read_after(engine, source, &Scope::new(), &AST::empty())
    }

    /// Reads a piece that follows others, and so sees their variables and functions.
    pub fn read_after(
        &self,
        engine: &Engine,
        source: &Source,
        variables: &Scope,
        functions: &AST,
    ) -> Result<AST, Problem> {
        self.plan(
            engine,
            source,
            check::accept(engine, source, variables)?,
            functions,
        )
    }

    /// Reads a piece that was accepted before, now that there are other functions.
    pub fn read_again(
        &self,
        engine: &Engine,
        source: &Source,
        functions: &AST,
    ) -> Result<AST, Problem> {
        self.plan(engine, source, explain::parse(engine, source)?, functions)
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
