//! Breakpoints and stepping. A step is a statement, or a loop's test.

use super::{
    convert,
    engine::{Machine, halted},
    errors::place,
    link::Status,
};
use crate::base::source::{Place, Source};
use rhai::{
    AST, ASTNode, EvalContext, Expr, Position, Stmt,
    debugger::{DebuggerCommand, DebuggerEvent},
};
use std::{
    cell::Cell,
    collections::{BTreeSet, HashSet},
    mem::{Discriminant, discriminant},
};

const LONGEST_VALUE_SHOWN: usize = 200;
const MOST_CALLS_SHOWN: usize = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stepping {
    /// Run to the next breakpoint.
    Off,
    Into,
    Over,
}

#[derive(Clone, Debug)]
pub struct Orders {
    pub stepping: Stepping,
    /// Line numbers.
    pub breakpoints: BTreeSet<usize>,
}

/// Where a script stands, just before it takes a step.
#[derive(Clone, Debug)]
pub struct Pause {
    pub place: Place,
    /// Names and values, the newest first.
    pub variables: Vec<(String, String)>,
    /// The calls in progress, the innermost first.
    pub calls: Vec<String>,
}

/// Two expressions can share a position, as `a` and `a.b` do, but not a kind too.
type Mark = (Position, Discriminant<Expr>);

fn mark(expression: &Expr) -> Mark {
    (expression.position(), discriminant(expression))
}

/// The expressions that are steps though Rhai does not announce them as statements.
fn expression_steps(ast: &AST) -> HashSet<Mark> {
    let mut steps = HashSet::new();
    super::tree::visit(ast, |node| match node {
        ASTNode::Stmt(Stmt::Expr(expression)) => _ = steps.insert(mark(expression)),
        ASTNode::Stmt(Stmt::While(parts, _) | Stmt::Do(parts, ..)) if !parts.expr.is_unit() => {
            _ = steps.insert(mark(&parts.expr))
        }
        ASTNode::Stmt(Stmt::Switch(parts, _)) => {
            steps.extend(parts.1.expressions.iter().map(|arm| mark(&arm.rhs)))
        }
        _ => {}
    });
    steps
}

fn pause_at(place: Place, context: &EvalContext) -> Pause {
    let show = |value: &rhai::Dynamic| convert::quoted(value, LONGEST_VALUE_SHOWN);
    let mut variables: Vec<(String, String)> = context
        .this_ptr()
        .map(|this| ("this".into(), show(this)))
        .into_iter()
        .collect();
    for (name, _, value) in context.scope().iter_raw() {
        if variables.iter().all(|(shadowing, _)| shadowing != name) {
            variables.push((name.into(), show(value)));
        }
    }
    let frames = context
        .global_runtime_state()
        .debugger()
        .call_stack()
        .iter()
        .rev()
        .take(MOST_CALLS_SHOWN);
    let calls = frames.map(|frame| {
        format!(
            "{}({})",
            frame.fn_name,
            frame
                .args
                .iter()
                .map(show)
                .collect::<Vec<String>>()
                .join(", ")
        )
    });
    Pause {
        place,
        variables,
        calls: calls.collect(),
    }
}

pub fn attach(machine: &mut Machine, source: &Source, ast: &AST, orders: Orders) {
    let steps = expression_steps(ast);
    let host = machine.host.clone();
    let name = source.name.clone();
    let current = std::cell::RefCell::new(orders);
    let paused_depth = Cell::new(usize::MAX);
    let last_step = Cell::new(Place::default());
    #[expect(deprecated, reason = "Rhai marks its volatile interfaces this way")]
    machine.engine.register_debugger(
        |_, debugger| debugger,
        move |context, event, node, file, position| {
            let is_step = match node {
                ASTNode::Stmt(Stmt::Noop(_) | Stmt::Block(_) | Stmt::Share(_) | Stmt::While(..) | Stmt::Do(..)) => false,
                ASTNode::Stmt(_) => true,
                ASTNode::Expr(expression) => steps.contains(&mark(expression)),
                _ => false,
            };
            let is_ours = matches!(event, DebuggerEvent::Start | DebuggerEvent::Step) && file == Some(&name);
            let Some(place) = place(position).filter(|_| is_step && is_ours) else { return Ok(DebuggerCommand::StepInto) };
            let host = &mut *host.borrow_mut();
            let mut orders = current.borrow_mut();
            if let Some(newer) = host.orders.take() {
                *orders = newer;
                paused_depth.set(usize::MAX);
            }
            // A breakpoint stops once for its line, however many statements follow on it.
            let before = last_step.replace(place);
            let is_at_breakpoint = orders.breakpoints.contains(&place.line) && (before.line != place.line || before >= place);
            let has_stepped = match orders.stepping {
                Stepping::Off => false,
                Stepping::Into => true,
                // `main` follows the top level, and is no call to step over.
                Stepping::Over => {
                    let is_in_main = matches!(context.global_runtime_state().debugger().call_stack(), [only] if only.fn_name == "main");
                    context.call_level() <= paused_depth.get() || is_in_main
                }
            };
            if is_at_breakpoint || has_stepped {
                let status = Status::Paused(pause_at(place, &context));
                *orders = loop {
                    host.wait(&status).map_err(halted)?;
                    if let Some(newer) = host.orders.take() {
                        break newer;
                    }
                };
                paused_depth.set(context.call_level());
            }
            Ok(DebuggerCommand::StepInto)
        },
    );
}
