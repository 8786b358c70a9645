//! The one pass over Rhai's tree, which every script takes before it runs: programs, imports, the
//! console, tests, hooks and the debugger.
//!
//! It corrects the results that Rhai gets wrong, and puts in the probes that the caller asks for.
//! Each new node has the position of the one that it replaces, or none, so errors and breakpoints
//! keep the user's own places. The functions that the new nodes call are named in `helpers`.

mod build;
mod chains;
mod changes;
mod comparisons;
mod do_loops;
mod globals;
pub mod helpers;
mod loans;
mod probes;
mod recorded;
mod recursion;
mod reentrant;
mod replacing;
pub mod sites;
mod steps;
mod top_level;
mod walk;

pub use probes::{NumberTimer, PlanLoop, PlannedLoop, Probes};
pub use recorded::as_recorded;
pub use replacing::{NumberFunction, all_public};
pub use steps::{NumberPoint, PointKind};
pub use top_level::{append_call, as_one_block, only_statements};

use crate::lang::{
    library::{changes_first_argument, takes_collection},
    questions::value_flow::ValueFlow,
    syntax::{is_closure, place},
    tree::Name,
};
use build::Builder;
use chains::{Chain, start_of};

use rhai::{AST, Expr, FnCallExpr, Position, ScriptFuncDef, Stmt, StmtBlock};
use sites::{Bindings, Numbering, Root, Site};
use std::collections::HashSet;
use walk::{Visitor, each_body, walk_expression, walk_statement};

/// Which results a script is to give.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    /// Programs and new matches.
    Corrected,
    /// An old match, which takes `as_recorded` in place of the pass.
    Recorded,
}

/// The names of a script's functions, each with its number of parameters.
pub type Functions = HashSet<(String, usize)>;

pub fn functions_of(ast: &AST) -> Functions {
    let functions = ast.iter_functions();
    functions
        .map(|function| (function.name.into(), function.params.len()))
        .collect()
}

pub struct Options<'a> {
    /// With none, the pass makes only the changes that results depend on.
    pub probes: Option<Probes<'a>>,
    pub lends: bool,
    pub switches_stacks: bool,
    /// The console's variables from earlier entries.
    pub outer: &'a [Name],
    /// With one, a debugger can follow the script.
    pub points: Option<NumberPoint<'a>>,
    /// With one, its functions can be replaced while it runs.
    pub replaceable: Option<NumberFunction<'a>>,
}

/// What the pass knows of the function that it is in.
#[derive(Default)]
struct Current {
    is_named: bool,
    sees_globals: bool,
    /// What its start must provide.
    bindings: Bindings,
    may_recurse: bool,
}

pub struct Pass<'a> {
    own_functions: &'a Functions,
    flow: &'a ValueFlow,
    numbering: &'a dyn Numbering,
    probes: Option<Probes<'a>>,
    lends: bool,
    switches_stacks: bool,
    outer: &'a [Name],
    points: Option<NumberPoint<'a>>,
    replaceable: Option<NumberFunction<'a>>,
    builder: Builder,
    function: Current,
}

impl<'a> Pass<'a> {
    pub fn new(
        own_functions: &'a Functions,
        flow: &'a ValueFlow,
        numbering: &'a dyn Numbering,
        options: Options<'a>,
    ) -> Self {
        Self {
            own_functions,
            flow,
            numbering,
            probes: options.probes,
            lends: options.lends,
            switches_stacks: options.switches_stacks,
            outer: options.outer,
            points: options.points,
            replaceable: options.replaceable,
            builder: Builder::default(),
            function: Current::default(),
        }
    }

    pub fn rewrite(mut self, ast: &AST) -> AST {
        each_body(ast, |body, function| {
            if let Some(number) = self.points {
                steps::add_points(body, function, number, &mut self.builder);
            }
            match function {
                Some(function) => self.function_body(body, function),
                None => self.top_level(body),
            }
            if let Some(probes) = &mut self.probes {
                let name = function.map(|function| function.name.as_str());
                probes.finish_body(body, name, &mut self.builder);
            }
            if let Some((number, function)) = self.replaceable.zip(function)
                && self.function.sees_globals
            {
                body.statements_mut()
                    .insert(0, replacing::giving_way(number(function)));
            }
            if let Some(function) =
                function.filter(|_| self.function.may_recurse && self.switches_stacks)
            {
                body.statements_mut().insert(0, self.stack_check(function));
            }
        })
    }

    fn top_level(&mut self, body: &mut StmtBlock) {
        self.statements(body, true);
        let earlier = self
            .outer
            .iter()
            .filter(|name| self.flow.globals.contains_key(*name));
        let opening: Vec<Stmt> = earlier
            .flat_map(|name| self.publishing(name, true))
            .collect();
        body.statements_mut().insert_many(0, opening);
    }

    fn function_body(&mut self, body: &mut StmtBlock, function: &ScriptFuncDef) {
        let is_named = !is_closure(&function.name);
        let has_own_scope = !self.flow.without_globals.contains(&function.name);
        self.function = Current {
            is_named,
            // A closure has captured what it uses.
            sees_globals: is_named && has_own_scope,
            ..Current::default()
        };
        self.block(body);
        self.function.may_recurse &= has_own_scope;
        let parameters = function.params.iter().enumerate();
        let borrows = |index: usize| {
            self.flow
                .interface
                .borrows(&function.name, function.params.len(), index)
        };
        let borrowing = parameters.filter(|(index, _)| borrows(*index));
        self.open_function(body, borrowing.map(|(_, name)| name.clone()).collect());
    }

    fn statements(&mut self, block: &mut StmtBlock, is_top_level: bool) {
        for mut statement in std::mem::take(block.statements_mut()) {
            let after = self.after_declaration(&statement, is_top_level);
            self.statement(&mut statement);
            block.statements_mut().push(statement);
            block.statements_mut().extend(after.into_iter().flatten());
        }
    }

    fn site(&self, site: Site, at: Position) -> Expr {
        build::custom(helpers::SITE, self.numbering.site(site), at)
    }

    fn has_function(&self, name: &str, parameters: usize) -> bool {
        self.own_functions.contains(&(name.into(), parameters))
    }

    fn note_call(&mut self, at: Position) {
        self.function.may_recurse |=
            place(at).is_some_and(|at| self.flow.unbounded_calls.contains(&at));
    }

    /// A value with no cell in it.
    fn plain_value(&mut self, inner: Expr) -> Expr {
        let at = inner.start_position();
        let mut value = self.builder.helper(helpers::PLAIN_VALUE, vec![inner]);
        value.set_position(at);
        value
    }

    /// Called as a function, one of Rhai's would be given a copy of a cell, a field or an item.
    fn is_better_as_method(&self, call: &FnCallExpr) -> bool {
        let (name, count) = (&call.name, call.args.len());
        let is_plain =
            !call.is_qualified() && !call.capture_parent_scope && !call.is_operator_call();
        let Some(first) = call
            .args
            .first()
            .filter(|_| is_plain && !self.has_function(name, count))
        else {
            return false;
        };
        if changes_first_argument(name, count) {
            return changes::is_place(first);
        }
        let may_be_cell = match self.root_of(start_of(first)) {
            Some(Root::Local(name)) => self.flow.cells.contains(&name),
            root => root.is_some(),
        };
        let means_the_same =
            !self.has_function(name, count - 1) && !self.flow.field_names.contains(name);
        may_be_cell && takes_collection(name, count) && means_the_same
    }

    /// Gives what takes the call's place, if that is no call any more.
    fn call(&mut self, call: &mut FnCallExpr, at: Position) -> Option<Expr> {
        if self.is_better_as_method(call) {
            let is_hidden = self.has_function(&call.name, call.args.len() - 1);
            let mut method = changes::as_method(call, at, is_hidden.then_some(&mut self.builder));
            self.expression(&mut method);
            return Some(method);
        }
        self.note_call(at);
        self.arguments(call, at, false);
        let probes = self.probes.as_ref();
        if probes.is_some_and(|probes| probes.watch(call, at, &mut self.builder)) {
            return None;
        }
        if let Some(test) =
            probes.and_then(|_| comparisons::with_quick_test(call, at, &mut self.builder))
        {
            return Some(test);
        }
        if self.probes.is_none() || !comparisons::keep_fast(call, at, &mut self.builder) {
            comparisons::redirect(call, &mut self.builder);
        }
        changes::redirect_power(call, &mut self.builder);
        None
    }

    /// Rewrites a chain's start and its operands. Gives the variables that must surround it.
    fn parts_of(&mut self, chain: &mut Chain) -> Bindings {
        let bindings = match chain.start {
            Expr::Variable(..) => self.bind(&mut chain.start),
            _ => {
                self.expression(&mut chain.start);
                Bindings::new()
            }
        };
        for link in &mut chain.links {
            match &mut link.part {
                index if link.is_index => self.expression(index),
                Expr::MethodCall(call, at) => {
                    self.note_call(*at);
                    self.arguments(call, *at, true);
                    if self
                        .flow
                        .giving_way
                        .contains(&(call.name.clone(), call.args.len()))
                    {
                        self.builder.rename_method(call, helpers::OTHERS_FIRST);
                    }
                }
                _ => {}
            }
        }
        bindings
    }

    /// A variable or a chain, as a value.
    fn read(&mut self, expression: Expr) -> Expr {
        let start = expression.start_position();
        let mut chain = Chain::of(expression);
        let root = self.root_of(&chain.start);
        let is_qualified = matches!(&chain.start, Expr::Variable(parts, ..) if !parts.2.is_empty());
        let may_hold_cell = match &root {
            Some(Root::Local(name) | Root::Global(_, name)) => self.flow.reentered.contains(name),
            Some(Root::This) => false,
            Some(Root::Imported(..)) | None => is_qualified,
        };
        let value = if is_qualified && chain.links.is_empty() {
            chain.start
        } else {
            let bindings = self.parts_of(&mut chain);
            let inner = match root.filter(|_| self.is_reentrant(&chain)) {
                Some(root) => self.without_lock(root, chain),
                None => chain.into_expression(),
            };
            self.within(bindings, inner, start)
        };
        if may_hold_cell {
            self.plain_value(value)
        } else {
            value
        }
    }

    fn assignment(&mut self, statement: &mut Stmt) {
        let Stmt::Assignment(assignment) = statement else {
            return;
        };
        let target = &mut assignment.1.lhs;
        let start = target.start_position();
        let mut bindings = Bindings::new();
        if !self.refuse_constant(target) {
            let mut chain = Chain::of(target.take());
            bindings = self.parts_of(&mut chain);
            *target = chain.into_expression();
        }
        self.expression(&mut assignment.1.rhs);
        changes::mark_exponent(assignment, &mut self.builder);
        if self.flow.may_meet_shared_values {
            changes::mark_addend(assignment, &mut self.builder);
        }
        self.statement_within(bindings, statement, start);
    }
}

impl Visitor for Pass<'_> {
    fn block(&mut self, block: &mut StmtBlock) {
        self.statements(block, false);
    }

    fn statement(&mut self, statement: &mut Stmt) {
        match statement {
            Stmt::FnCall(call, at) => {
                if let Some(method) = self.call(call, *at) {
                    *statement = Stmt::Expr(method.into());
                }
            }
            Stmt::Assignment(_) => self.assignment(statement),
            // The variable of a `catch` is declared there, not used.
            Stmt::TryCatch(parts, _) => {
                self.block(&mut parts.body);
                self.block(&mut parts.branch);
            }
            _ => walk_statement(self, statement),
        }
        if let Stmt::Switch(parts, _) = statement
            && self.flow.switches_on_collections
        {
            parts.0 = self.builder.helper(helpers::UNSHARED, vec![parts.0.take()]);
        }
        if let Stmt::Do(parts, ..) = statement {
            do_loops::test_after_continue(&mut parts.body, &mut self.builder);
        }
    }

    fn expression(&mut self, expression: &mut Expr) {
        let start = expression.start_position();
        match expression {
            Expr::Variable(..) | Expr::Dot(..) | Expr::Index(..) => {
                *expression = self.read(expression.take());
                if let Some(probes) = &self.probes {
                    probes.measure(expression, start, &mut self.builder);
                }
            }
            Expr::FnCall(call, at) => {
                if let Some(method) = self.call(call, *at) {
                    *expression = method;
                }
            }
            // This is how Rhai makes a closure that captures variables.
            Expr::Stmt(block) if let [Stmt::Share(captured), _] = block.statements() => {
                let bindings = self.bind_captured(&captured.clone());
                *expression = self.within(bindings, expression.take(), start);
            }
            _ => walk_expression(self, expression),
        }
    }
}
