//! Works out which parts of `this` a hook can change, so that the rest need not be read back.

use crate::script::syntax::tree::{self, call_of};
use rhai::{AST, ASTNode, Expr, FnCallExpr, Stmt};
use std::collections::{BTreeSet, HashSet};

/// Rhai's methods that never change their value, and call nothing that could.
const READING_METHODS: [&str; 7] = [
    "len", "is_empty", "get", "contains", "keys", "values", "type_of",
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Writes {
    /// At most these fields.
    Fields(BTreeSet<String>),
    Anything,
}

struct Analysis<'a> {
    ast: &'a AST,
    fields: BTreeSet<String>,
    may_write_anything: bool,
    /// The script's functions that get the same `this`, as `this.step()` does.
    visited: HashSet<(String, usize)>,
}

pub fn writes_of(ast: &AST, function: &str, parameters: usize) -> Writes {
    let mut analysis = Analysis {
        ast,
        fields: BTreeSet::new(),
        may_write_anything: false,
        visited: HashSet::new(),
    };
    analysis.read_function(function, parameters);
    if analysis.may_write_anything {
        Writes::Anything
    } else {
        Writes::Fields(analysis.fields)
    }
}

/// The first step of what follows a dot or a bracket.
fn first_step(rest: &Expr) -> &Expr {
    match rest {
        Expr::Dot(next, ..) | Expr::Index(next, ..) => &next.lhs,
        last => last,
    }
}

impl Analysis<'_> {
    fn read_function(&mut self, name: &str, parameters: usize) {
        if !self.visited.insert((name.into(), parameters)) {
            return;
        }
        let functions = self.ast.iter_fn_def();
        for function in functions
            .filter(|function| function.name == name && function.params.len() == parameters)
        {
            // A method for one type may not be the one that is called.
            self.may_write_anything |= function.this_type.is_some();
            tree::visit_body(function, |statement| {
                statement.walk(&mut Vec::new(), &mut |path: &[ASTNode]| {
                    self.read_node(path);
                    true
                });
            });
        }
    }

    fn read_node(&mut self, path: &[ASTNode]) {
        let Some((node, outer)) = path.split_last() else {
            return;
        };
        self.may_write_anything |= call_of(node).is_some_and(|call| call.capture_parent_scope);
        let ASTNode::Expr(this @ Expr::ThisPtr(_)) = node else {
            return;
        };
        match outer {
            [
                above @ ..,
                ASTNode::Expr(chain @ (Expr::Dot(parts, ..) | Expr::Index(parts, ..))),
            ] if std::ptr::eq(&parts.lhs, *this) => {
                let is_assigned = match above.last() {
                    Some(ASTNode::Stmt(Stmt::Assignment(assignment))) => {
                        std::ptr::eq(&assignment.1.lhs, *chain)
                    }
                    _ => false,
                };
                self.read_chain(chain, &parts.rhs, is_assigned);
            }
            // `"name" in this`
            [.., parent] if call_of(parent).is_some_and(|call| self.only_reads(call)) => {}
            _ => self.may_write_anything = true,
        }
    }

    fn only_reads(&self, call: &FnCallExpr) -> bool {
        READING_METHODS.contains(&call.name.as_str()) && !tree::defines(self.ast, &call.name)
    }

    /// `rest` is what follows `this` in the chain.
    fn read_chain(&mut self, chain: &Expr, rest: &Expr, is_assigned: bool) {
        let mut may_write = is_assigned;
        rest.walk(&mut Vec::new(), &mut |path: &[ASTNode]| {
            if let Some(ASTNode::Expr(Expr::MethodCall(call, _))) = path.last() {
                may_write |= !self.only_reads(call);
            }
            true
        });
        match (chain, first_step(rest)) {
            _ if !may_write => {}
            (Expr::Dot(..), Expr::Property(property, _)) => {
                _ = self.fields.insert(property.2.to_string())
            }
            (Expr::Dot(..), Expr::MethodCall(call, _)) if self.is_own_method(call) => {
                self.read_function(&call.name, call.args.len())
            }
            _ => self.may_write_anything = true,
        }
    }

    fn is_own_method(&self, call: &FnCallExpr) -> bool {
        self.ast
            .shared_lib()
            .get_script_fn(&call.name, call.args.len())
            .is_some()
    }
}
