//! Visits the parts of Rhai's nodes, and lets the visitor change them.

use rhai::{AST, Expr, FlowControl, Module, ScriptFuncDef, ScriptFuncPayload, Stmt, StmtBlock};

/// A script in which `change` has been given the top level, and then each function's body.
pub fn each_body(ast: &AST, mut change: impl FnMut(&mut StmtBlock, Option<&ScriptFuncDef>)) -> AST {
    let mut top_level = StmtBlock::from(Stmt::default());
    top_level.extend(ast.statements().iter().cloned());
    change(&mut top_level, None);

    let mut in_order: Vec<_> = ast.iter_fn_def().collect();
    in_order.sort_by_key(|function| function.body.start_position());
    let mut functions = Module::new();
    for written in in_order {
        let mut function = ScriptFuncDef::clone(written);
        if let ScriptFuncPayload::Statements(body) = &mut function.body {
            change(body, Some(written));
        }
        functions.set_script_fn(function);
    }
    let mut changed = AST::new(top_level, functions);
    changed.set_source(ast.source().unwrap_or_default());
    changed
}

/// A method that is not overridden just goes on inwards.
pub trait Visitor: Sized {
    fn statement(&mut self, statement: &mut Stmt) {
        walk_statement(self, statement);
    }

    fn expression(&mut self, expression: &mut Expr) {
        walk_expression(self, expression);
    }

    fn block(&mut self, block: &mut StmtBlock) {
        for statement in block.statements_mut() {
            self.statement(statement);
        }
    }
}

fn walk_all<'a>(visitor: &mut impl Visitor, all: impl IntoIterator<Item = &'a mut Expr>) {
    for expression in all {
        visitor.expression(expression);
    }
}

fn walk_parts(visitor: &mut impl Visitor, parts: &mut FlowControl) {
    visitor.expression(&mut parts.expr);
    visitor.block(&mut parts.body);
    visitor.block(&mut parts.branch);
}

pub fn walk_statement(visitor: &mut impl Visitor, statement: &mut Stmt) {
    match statement {
        Stmt::If(parts, _) | Stmt::While(parts, _) | Stmt::Do(parts, ..) => {
            walk_parts(visitor, parts)
        }
        Stmt::TryCatch(parts, _) => walk_parts(visitor, parts),
        Stmt::For(parts, _) => walk_parts(visitor, &mut parts.2),
        Stmt::Switch(parts, _) => {
            visitor.expression(&mut parts.0);
            let arms = parts.1.expressions.iter_mut();
            walk_all(visitor, arms.flat_map(|arm| [&mut arm.lhs, &mut arm.rhs]));
        }
        Stmt::Var(declared, ..) => visitor.expression(&mut declared.1),
        Stmt::Assignment(assigned) => walk_all(visitor, [&mut assigned.1.lhs, &mut assigned.1.rhs]),
        Stmt::FnCall(call, _) => walk_all(visitor, &mut call.args),
        Stmt::Block(block) => visitor.block(block),
        Stmt::Expr(value) | Stmt::BreakLoop(Some(value), ..) | Stmt::Return(Some(value), ..) => {
            visitor.expression(value)
        }
        Stmt::Import(import, _) => visitor.expression(&mut import.0),
        _ => {}
    }
}

/// A closure's body is a function of its own, and is not among the parts.
pub fn walk_expression(visitor: &mut impl Visitor, expression: &mut Expr) {
    match expression {
        Expr::InterpolatedString(items, _) | Expr::Array(items, _) => walk_all(visitor, items),
        Expr::Map(map, _) => walk_all(visitor, map.0.iter_mut().map(|(_, value)| value)),
        Expr::FnCall(call, _) | Expr::MethodCall(call, _) => walk_all(visitor, &mut call.args),
        Expr::Stmt(block) => visitor.block(block),
        Expr::Dot(parts, ..) | Expr::Index(parts, ..) => {
            walk_all(visitor, [&mut parts.lhs, &mut parts.rhs])
        }
        Expr::And(sides, _) | Expr::Or(sides, _) | Expr::Coalesce(sides, _) => {
            walk_all(visitor, sides.iter_mut())
        }
        _ => {}
    }
}
