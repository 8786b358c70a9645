//! The one pass over Rhai's tree, which every script takes before it runs: programs, imports, the
//! console, tests, hooks and the debugger.
//!
//! It corrects the results that Rhai gets wrong, and puts in the probes that the caller asks for.
//! Each new node has the position of the one that it replaces, or none, so errors and breakpoints
//! keep the user's own places. The functions that the new nodes call are named in `helpers`.

mod build;
mod changes;
mod comparisons;
mod do_loops;
pub mod helpers;
mod probes;
mod top_level;
mod walk;

pub use probes::{NumberTimer, PlanLoop, PlannedLoop, Probes};
pub use top_level::{append_call, as_one_block, only_declarations};

use build::Builder;
use rhai::{AST, Expr, Module, ScriptFuncDef, ScriptFuncPayload, Stmt, StmtBlock};
use std::collections::HashSet;
use walk::{Visitor, walk_expression, walk_statement};

/// Which results a script is to give.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    /// Programs and new matches.
    Corrected,
    /// An old match: each comparison goes to a helper, which gives what Rhai 1.27 gave.
    Recorded,
}

pub struct Pass<'a> {
    dialect: Dialect,
    /// The script's own functions, and those of the console's earlier entries.
    own_functions: &'a Functions,
    /// With none, the pass makes only the changes that results depend on.
    probes: Option<Probes<'a>>,
    builder: Builder,
}

/// The names of a script's functions, each with its number of parameters.
pub type Functions = HashSet<(String, usize)>;

pub fn functions_of(ast: &AST) -> Functions {
    let functions = ast.iter_functions();
    functions
        .map(|function| (function.name.into(), function.params.len()))
        .collect()
}

impl<'a> Pass<'a> {
    pub fn new(dialect: Dialect, own_functions: &'a Functions, probes: Option<Probes<'a>>) -> Self {
        Self {
            dialect,
            own_functions,
            probes,
            builder: Builder::default(),
        }
    }

    pub fn rewrite(mut self, ast: &AST) -> AST {
        let mut top_level = StmtBlock::from(Stmt::default());
        top_level.extend(ast.statements().iter().cloned());
        self.body(&mut top_level, None);

        let mut in_order: Vec<_> = ast.iter_fn_def().collect();
        in_order.sort_by_key(|function| function.body.start_position());
        let mut functions = Module::new();
        for function in in_order {
            let mut function = ScriptFuncDef::clone(function);
            if let ScriptFuncPayload::Statements(body) = &mut function.body {
                self.body(body, Some(&function.name));
            }
            functions.set_script_fn(function);
        }
        let mut rewritten = AST::new(top_level, functions);
        rewritten.set_source(ast.source().unwrap_or_default());
        rewritten
    }

    /// `function` is `None` for the top level.
    fn body(&mut self, body: &mut StmtBlock, function: Option<&str>) {
        self.block(body);
        if let Some(probes) = &mut self.probes {
            probes.finish_body(body, function, &mut self.builder);
        }
    }

    /// Gives what takes the call's place, if that is no call any more.
    fn call(&mut self, call: &mut rhai::FnCallExpr, position: rhai::Position) -> Option<Expr> {
        let probes = self.probes.as_ref();
        if probes.is_some_and(|probes| probes.watch(call, position, &mut self.builder)) {
            return None;
        }
        if self.dialect == Dialect::Recorded {
            comparisons::redirect(call, &mut self.builder);
            return None;
        }
        if self.probes.is_none() || !comparisons::keep_fast(call, position, &mut self.builder) {
            comparisons::redirect(call, &mut self.builder);
        }
        changes::redirect_power(call, &mut self.builder);
        let is_own = self
            .own_functions
            .contains(&(call.name.to_string(), call.args.len()));
        (!is_own).then(|| changes::as_method(call, position))?
    }
}

/// The parts of a node are rewritten before the node itself.
impl Visitor for Pass<'_> {
    fn statement(&mut self, statement: &mut Stmt) {
        walk_statement(self, statement);
        match statement {
            Stmt::FnCall(call, position) => {
                if let Some(method) = self.call(call, *position) {
                    *statement = Stmt::Expr(method.into());
                }
            }
            _ if self.dialect == Dialect::Recorded => {}
            Stmt::Do(parts, ..) => {
                do_loops::test_after_continue(&mut parts.body, &mut self.builder)
            }
            Stmt::Assignment(assignment) => changes::mark_exponent(assignment, &mut self.builder),
            _ => {}
        }
    }

    fn expression(&mut self, expression: &mut Expr) {
        walk_expression(self, expression);
        if let Expr::FnCall(call, position) = expression
            && let Some(method) = self.call(call, *position)
        {
            *expression = method;
        }
        if let Some(probes) = &self.probes {
            probes.measure(expression, &mut self.builder);
        }
    }
}
