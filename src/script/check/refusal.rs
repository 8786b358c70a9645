//! The one mistake that keeps a script from starting though Rhai would run it: text compared with a
//! number, where the source plainly shows it. This must never find more than it does, or a script
//! that runs today would stop running.

use crate::base::source::Place;
use crate::script::syntax::{
    place,
    tree::{call_of, visit},
};
use rhai::{AST, ASTNode, Expr, FnCallExpr, Scope, Stmt};
use std::collections::{HashMap, HashSet};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Text,
    Number,
    Unknown,
}

/// A name has a kind only if everything that is ever given that name, anywhere in the script, has
/// that kind.
#[derive(Default)]
struct Kinds {
    variables: HashMap<String, Kind>,
    own_functions: HashSet<String>,
}

impl Kinds {
    fn of(&self, expression: &Expr) -> Kind {
        match expression {
            Expr::StringConstant(..) | Expr::InterpolatedString(..) => Kind::Text,
            Expr::IntegerConstant(..) | Expr::FloatConstant(..) => Kind::Number,
            Expr::Variable(variable, ..) if variable.2.is_empty() => self
                .variables
                .get(variable.1.as_str())
                .copied()
                .unwrap_or(Kind::Unknown),
            Expr::FnCall(call, _)
                if !call.is_qualified() && !self.own_functions.contains(call.name.as_str()) =>
            {
                match call.name.as_str() {
                    "read_line" | "readln" | "ReadLn" | "read_key" | "readkey" | "ReadKey" => {
                        Kind::Text
                    }
                    "read_int" | "read_float" | "random" | "parse_int" => Kind::Number,
                    _ => Kind::Unknown,
                }
            }
            _ => Kind::Unknown,
        }
    }

    fn note(&mut self, name: &str, kind: Kind) {
        let known = self.variables.entry(name.into()).or_insert(kind);
        *known = if *known == kind { kind } else { Kind::Unknown };
    }

    fn learn(&mut self, node: &ASTNode) {
        match node {
            ASTNode::Stmt(Stmt::Var(declared, ..)) => {
                self.note(&declared.0.name, self.of(&declared.1))
            }
            ASTNode::Stmt(Stmt::Assignment(assigned)) => {
                if let Expr::Variable(variable, ..) = &assigned.1.lhs {
                    self.note(&variable.1, self.of(&assigned.1.rhs));
                }
            }
            ASTNode::Stmt(Stmt::For(head, _)) => std::iter::once(&head.0)
                .chain(&head.1)
                .for_each(|name| self.note(&name.name, Kind::Unknown)),
            // The variable that a `catch` binds, and one that a method may change through `this`.
            ASTNode::Stmt(Stmt::TryCatch(parts, _)) => self.forget(&parts.expr),
            ASTNode::Expr(Expr::Dot(parts, ..)) => self.forget(&parts.lhs),
            _ => {}
        }
    }

    fn forget(&mut self, expression: &Expr) {
        if let Expr::Variable(variable, ..) = expression {
            self.note(&variable.1, Kind::Unknown);
        }
    }

    fn is_mixed(&self, call: &FnCallExpr) -> bool {
        let has = |kind: Kind| call.args.iter().any(|side| self.of(side) == kind);
        has(Kind::Text) && has(Kind::Number)
    }
}

/// Whether a call compares two things of the forms that can have a kind.
fn may_be_mixed(call: &FnCallExpr) -> bool {
    let may_have_kind = |side: &Expr| !matches!(side, Expr::Dot(..) | Expr::Index(..));
    compares(call) && call.args.iter().all(may_have_kind)
}

fn compares(call: &FnCallExpr) -> bool {
    matches!(call.name.as_str(), "==" | "!=" | "<" | "<=" | ">" | ">=")
}

pub fn text_compared_with_number(ast: &AST, scope: &Scope) -> Option<Place> {
    let mut suspects = Vec::new();
    visit(ast, |node| {
        if let Some(call) = call_of(node).filter(|call| may_be_mixed(call)) {
            suspects.push((call.clone(), node.position()));
        }
    });
    if suspects.is_empty() {
        return None;
    }
    let mut kinds = Kinds::default();
    for (name, _, value) in scope.iter_raw() {
        let is_number = value.is_int() || value.is_float();
        kinds.note(
            name,
            if value.is_string() {
                Kind::Text
            } else if is_number {
                Kind::Number
            } else {
                Kind::Unknown
            },
        );
    }
    for function in ast.iter_functions() {
        kinds.own_functions.insert(function.name.into());
        function
            .params
            .iter()
            .for_each(|parameter| kinds.note(parameter, Kind::Unknown));
    }
    // The second round carries what the first learned late to the names that were copied from it
    // early.
    (0..2).for_each(|_| visit(ast, |node| kinds.learn(node)));
    let mixed = suspects.iter().filter(|(call, _)| kinds.is_mixed(call));
    mixed.filter_map(|&(_, position)| place(position)).min()
}
