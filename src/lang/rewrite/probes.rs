//! The rewrites that change no result: watched operators, measured copies, timers and loop plans.

use super::{
    build::{Builder, custom, number},
    helpers::{AFTER_COPY, BEFORE_COPY, PLANNED_LOOP, RETURNED, START_TIMER, TIMED, WATCHED},
    walk::{Visitor, walk_statement},
};
use crate::{
    base::source::Place,
    lang::syntax::{is_closure, place},
};
use rhai::{ASTFlags, Expr, FlowControl, FnCallExpr, Position, Stmt, StmtBlock};
use std::collections::{HashMap, HashSet};

/// A loop that something else is to run.
pub struct PlannedLoop {
    pub number: usize,
    /// Running it then tells whether it has returned.
    pub can_return: bool,
}

pub type PlanLoop<'a> = Box<dyn FnMut(&Stmt) -> Option<PlannedLoop> + 'a>;
pub type NumberTimer<'a> = Box<dyn Fn(&str, Place) -> usize + 'a>;

pub struct Probes<'a> {
    /// The operators whose operands are to be looked at.
    pub watched: HashSet<Place>,
    /// The variables whose copying is to be measured, each with its number.
    pub measured: HashMap<Place, usize>,
    /// Gives the number of a function's timer, by its name and the start of its body.
    pub timer: Option<NumberTimer<'a>>,
    /// Is offered each loop, the outermost first.
    pub plan: Option<PlanLoop<'a>>,
}

impl Probes<'_> {
    /// Tells whether the call now goes to a watch.
    pub(super) fn watch(&self, call: &mut FnCallExpr, at: Position, builder: &mut Builder) -> bool {
        let is_suspected = place(at).is_some_and(|at| self.watched.contains(&at));
        let mut helpers = WATCHED
            .iter()
            .filter(|_| is_suspected && call.args.len() == 2);
        let helper = helpers.find(|(sign, _)| call.name == *sign);
        helper
            .inspect(|(_, helper)| builder.redirect(call, helper))
            .is_some()
    }

    /// For a variable, or a part of one, that starts `at`.
    pub(super) fn measure(&self, expression: &mut Expr, at: Position, builder: &mut Builder) {
        if let Some(&site) = place(at).and_then(|at| self.measured.get(&at)) {
            let before = builder.helper(BEFORE_COPY, Vec::new());
            *expression = builder.helper(AFTER_COPY, vec![number(site), before, expression.take()]);
            expression.set_position(at);
        }
    }

    /// For a body that has had its other rewrites.
    pub(super) fn finish_body(
        &mut self,
        body: &mut StmtBlock,
        function: Option<&str>,
        builder: &mut Builder,
    ) {
        // A closure's variables are shared, which no plan can work with.
        if function.is_some_and(is_closure) {
            return;
        }
        if let Some(plan) = &mut self.plan {
            Planning { plan, builder }.block(body);
        }
        if let (Some(timer), Some(name)) = (&self.timer, function) {
            let start = place(body.position()).unwrap_or_default();
            let started = builder.helper(START_TIMER, vec![number(timer(name, start))]);
            let whole = Expr::Stmt(body.clone().into());
            let timed = builder.helper(TIMED, vec![started, whole]);
            *body = StmtBlock::new_with_span([Stmt::Expr(timed.into())], body.span());
        }
    }
}

struct Planning<'a, 'p> {
    plan: &'a mut PlanLoop<'p>,
    builder: &'a mut Builder,
}

impl Visitor for Planning<'_, '_> {
    fn statement(&mut self, statement: &mut Stmt) {
        let is_loop = matches!(statement, Stmt::While(..) | Stmt::For(..));
        let Some(planned) = is_loop.then(|| (self.plan)(statement)).flatten() else {
            return walk_statement(self, statement);
        };
        let at = statement.position();
        let run = custom(PLANNED_LOOP, planned.number, at);
        if !planned.can_return {
            *statement = Stmt::Expr(run.into());
            return;
        }
        // A `return` could travel as one of Rhai's errors, but `grain` keeps a trace of each.
        let value = self.builder.helper(RETURNED, Vec::new());
        let parts = FlowControl {
            expr: run,
            body: Stmt::Return(Some(value.into()), ASTFlags::empty(), at).into(),
            branch: StmtBlock::NONE,
        };
        *statement = Stmt::If(parts.into(), at);
    }
}
