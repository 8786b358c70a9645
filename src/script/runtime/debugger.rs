//! Breakpoints and stepping. A step is a statement, or a loop's test.

use super::{
    compiler::Script,
    running::Runtime,
    variables::{LONGEST_VALUE_SHOWN, variable},
};
use crate::{
    base::source::Place,
    lang::{self, rewrite::helpers, syntax::place},
    script::{
        api::{RhaiError, halted},
        devices::{
            host::Host,
            protocol::{DebugCommand, Pause, Status, Stepping, Variable},
        },
        values,
    },
};
use rhai::{
    AST, ASTNode, EvalContext, Expr, Position, Stmt,
    debugger::{DebuggerCommand, DebuggerEvent},
};
use std::{
    cell::RefCell,
    collections::{HashMap, HashSet},
    mem::{Discriminant, discriminant},
};

const MOST_CALLS_SHOWN: usize = 50;

/// Two expressions can share a position, as `a` and `a.b` do, but not a kind too.
type Mark = (Position, Discriminant<Expr>);

fn mark(expression: &Expr) -> Mark {
    (expression.position(), discriminant(expression))
}

fn visit(ast: &AST, mut each: impl FnMut(&ASTNode)) {
    ast.walk(&mut |path: &[ASTNode]| path.last().map(&mut each).is_some());
}

/// The expressions that are steps though Rhai does not announce them as statements.
fn expression_steps(ast: &AST) -> HashSet<Mark> {
    let mut steps = HashSet::new();
    visit(ast, |node| match node {
        ASTNode::Stmt(Stmt::Expr(expression)) => _ = steps.insert(mark(expression)),
        // Rhai gives a `loop` the test `true`, which is written nowhere.
        ASTNode::Stmt(Stmt::While(parts, keyword) | Stmt::Do(parts, _, keyword))
            if parts.expr.position() != *keyword =>
        {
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
    let show = |value: &rhai::Dynamic| values::quoted(value, LONGEST_VALUE_SHOWN);
    let mut variables: Vec<Variable> = context
        .this_ptr()
        .map(|this| variable("this", this))
        .into_iter()
        .collect();
    let mut in_scope: Vec<_> = context.scope().iter_raw().collect();
    in_scope.reverse();
    in_scope.retain({
        let mut seen = HashSet::new();
        move |&(name, ..)| seen.insert(name)
    });
    // What can change comes first.
    in_scope.sort_by_key(|&(_, is_constant, _)| is_constant);
    for (name, _, value) in in_scope {
        if !helpers::is_hidden(name) {
            variables.push(variable(name, value));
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

/// For each line on which no step stands, the step whose statement runs over it.
fn continuation_lines(script: &Script, is_step: impl Fn(ASTNode) -> bool) -> HashMap<usize, Place> {
    let tree = lang::parse(&script.source);
    let mut steps = Vec::new();
    visit(&script.ast, |node| {
        steps.extend(place(node.position()).filter(|_| is_step(*node)))
    });
    steps.sort();
    let mut lines = HashMap::new();
    // An inner statement comes first, and is the nearer.
    for (statement, head) in tree.statement_heads() {
        let start = tree.span(statement).start.max(Place {
            line: *head.start(),
            column: 1,
        });
        let own_step = steps.get(steps.partition_point(|&step| step < start));
        for (line, &step) in head.clone().filter_map(|line| Some((line, own_step?))) {
            if head.contains(&step.line) {
                lines.entry(line).or_insert(step);
            }
        }
    }
    for step in &steps {
        lines.remove(&step.line);
    }
    lines
}

struct Debugger {
    continuation_lines: HashMap<usize, Place>,
    expression_steps: HashSet<Mark>,
    command: DebugCommand,
    /// How many calls deep the script was when it last stood still.
    paused_depth: usize,
    last_step: Place,
}

impl Debugger {
    fn is_step(&self, node: ASTNode) -> bool {
        match node {
            ASTNode::Stmt(
                Stmt::Noop(_) | Stmt::Block(_) | Stmt::Share(_) | Stmt::While(..) | Stmt::Do(..),
            ) => false,
            ASTNode::Stmt(_) => true,
            // A guard has its comparison's position, and is no step of its own.
            ASTNode::Expr(Expr::FnCall(call, _)) if helpers::is_guard(&call.name) => false,
            ASTNode::Expr(expression) => self.expression_steps.contains(&mark(expression)),
            _ => false,
        }
    }

    fn has_stepped(&self, context: &EvalContext) -> bool {
        match self.command.stepping {
            Stepping::Off => false,
            Stepping::Into => true,
            Stepping::Over => {
                // `main` follows the top level, and is no call to step over.
                let calls = context.global_runtime_state().debugger().call_stack();
                let is_in_main = matches!(calls, [only] if only.fn_name == "main");
                is_in_main || context.call_level() <= self.paused_depth
            }
        }
    }

    /// A breakpoint stops once for its line, however many statements follow on it.
    fn is_at_breakpoint(&self, place: Place) -> bool {
        let is_further_on_same_line = self.last_step.line == place.line && self.last_step < place;
        let breakpoints = &self.command.breakpoints;
        let is_continued = |line: &usize| self.continuation_lines.get(line) == Some(&place);
        (breakpoints.contains(&place.line) && !is_further_on_same_line)
            || breakpoints.iter().any(is_continued)
    }

    fn before_step(
        &mut self,
        place: Place,
        context: &EvalContext,
        host: &mut Host,
    ) -> Result<(), RhaiError> {
        if let Some(newer) = host.link.debug_command.take() {
            self.command = newer;
            self.paused_depth = usize::MAX;
        }
        let pauses = self.is_at_breakpoint(place) || self.has_stepped(context);
        self.last_step = place;
        if !pauses {
            return Ok(());
        }
        let status = Status::Paused(pause_at(place, context));
        self.command = loop {
            host.wait(&status).map_err(halted)?;
            if let Some(newer) = host.link.debug_command.take() {
                break newer;
            }
        };
        self.paused_depth = context.call_level();
        Ok(())
    }
}

/// Whether the node is where `grain` would look at the limits: a call of a script's function.
fn may_pass_limit(node: &ASTNode, context: &EvalContext) -> bool {
    let (ASTNode::Stmt(Stmt::FnCall(call, _))
    | ASTNode::Expr(Expr::FnCall(call, _) | Expr::MethodCall(call, _))) = node
    else {
        return false;
    };
    let is_own = || {
        context
            .iter_namespaces()
            .any(|library| library.get_script_fn(&call.name, call.args.len()).is_some())
    };
    call.is_qualified() || call.name == "call" || (!call.is_operator_call() && is_own())
}

pub fn attach(runtime: &mut Runtime, script: &Script, command: DebugCommand) {
    let mut debugger = Debugger {
        continuation_lines: HashMap::new(),
        expression_steps: expression_steps(&script.ast),
        command,
        paused_depth: usize::MAX,
        last_step: Place::default(),
    };
    debugger.continuation_lines = continuation_lines(script, |node| debugger.is_step(node));
    let debugger = RefCell::new(debugger);
    let host = runtime.host.clone();
    let limit_location = runtime.limit_location.clone();
    let own_file = script.source.name.clone();
    runtime.engine.register_debugger(
        |_, state| state,
        move |context, event, node, file, position| {
            let is_new_node = matches!(event, DebuggerEvent::Start | DebuggerEvent::Step);
            let Some(place) = place(position).filter(|_| is_new_node) else {
                return Ok(DebuggerCommand::StepInto);
            };
            let mut debugger = debugger.borrow_mut();
            let is_step = debugger.is_step(node);
            if is_step || may_pass_limit(&node, &context) {
                let running_file = context.global_runtime_state().source.clone();
                limit_location.set(running_file.map(|file| (file, position)));
            }
            if is_step && file == Some(&own_file) {
                debugger.before_step(place, &context, &mut host.borrow_mut())?;
            }
            Ok(DebuggerCommand::StepInto)
        },
    );
}
