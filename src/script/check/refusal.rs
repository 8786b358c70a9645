//! The one mistake that keeps a script from starting though Rhai would run it: text compared with a
//! number, where the source plainly shows it. This must never find more than it does, or a script
//! that runs today would stop running.

use crate::base::source::Place;
use crate::script::syntax::{
    place,
    tree::{call_of, visit},
};
use rhai::{AST, ASTNode, Expr, ImmutableString, Position, Scope, Stmt};
use std::collections::HashMap;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Text,
    Number,
    Unknown,
}

/// All that matters of an expression here.
enum Operand {
    Plain(Kind),
    Variable(ImmutableString),
}

/// What one walk through the script finds.
#[derive(Default)]
struct Survey {
    /// Those of the script's own functions that hide one of `kind_of_result`.
    own_functions: Vec<String>,
    /// Each name, with what is put into it.
    assignments: Vec<(ImmutableString, Operand)>,
    comparisons: Vec<([Operand; 2], Position)>,
}

fn kind_of_result(function: &str) -> Kind {
    match function {
        "read_line" | "readln" | "ReadLn" | "read_key" | "readkey" | "ReadKey" => Kind::Text,
        "read_int" | "read_float" | "random" | "parse_int" => Kind::Number,
        _ => Kind::Unknown,
    }
}

impl Survey {
    fn of(ast: &AST) -> Self {
        let names = ast.iter_fn_def().map(|function| function.name.as_str());
        let hiding = names.filter(|name| kind_of_result(name) != Kind::Unknown);
        let mut survey = Self {
            own_functions: hiding.map(String::from).collect(),
            ..Self::default()
        };
        visit(ast, |node| {
            survey.read_assignment(node);
            survey.read_comparison(node);
        });
        survey
    }

    fn operand(&self, expression: &Expr) -> Operand {
        let is_own = |name: &str| self.own_functions.iter().any(|own| own == name);
        Operand::Plain(match expression {
            Expr::StringConstant(..) | Expr::InterpolatedString(..) => Kind::Text,
            Expr::IntegerConstant(..) | Expr::FloatConstant(..) => Kind::Number,
            Expr::Variable(variable, ..) if variable.2.is_empty() => {
                return Operand::Variable(variable.1.clone());
            }
            Expr::FnCall(call, _) if !call.is_qualified() && !is_own(&call.name) => {
                kind_of_result(&call.name)
            }
            _ => Kind::Unknown,
        })
    }

    fn assign(&mut self, name: &ImmutableString, value: Option<&Expr>) {
        let value = value.map_or(Operand::Plain(Kind::Unknown), |value| self.operand(value));
        self.assignments.push((name.clone(), value));
    }

    fn assign_to(&mut self, target: &Expr, value: Option<&Expr>) {
        if let Expr::Variable(variable, ..) = target {
            self.assign(&variable.1, value);
        }
    }

    fn read_assignment(&mut self, node: &ASTNode) {
        match node {
            ASTNode::Stmt(Stmt::Var(declared, ..)) => {
                self.assign(&declared.0.name, Some(&declared.1))
            }
            ASTNode::Stmt(Stmt::Assignment(assigned)) => {
                self.assign_to(&assigned.1.lhs, Some(&assigned.1.rhs))
            }
            ASTNode::Stmt(Stmt::For(head, _)) => std::iter::once(&head.0)
                .chain(&head.1)
                .for_each(|name| self.assign(&name.name, None)),
            // The variable that a `catch` binds, and one that a method may change through `this`.
            ASTNode::Stmt(Stmt::TryCatch(parts, _)) => self.assign_to(&parts.expr, None),
            ASTNode::Expr(Expr::Dot(parts, ..)) => self.assign_to(&parts.lhs, None),
            _ => {}
        }
    }

    fn read_comparison(&mut self, node: &ASTNode) {
        if let Some(call) = call_of(node)
            && matches!(call.name.as_str(), "==" | "!=" | "<" | "<=" | ">" | ">=")
            && let [left, right] = &call.args[..]
        {
            let sides = [self.operand(left), self.operand(right)];
            let is_unknown = |side: &Operand| matches!(side, Operand::Plain(Kind::Unknown));
            if !sides.iter().any(is_unknown) {
                self.comparisons.push((sides, node.position()));
            }
        }
    }
}

/// A name has a kind only if everything that is ever given that name, anywhere in the script, has
/// that kind.
#[derive(Default)]
struct Kinds<'a>(HashMap<&'a str, Kind>);

impl<'a> Kinds<'a> {
    fn of(&self, operand: &Operand) -> Kind {
        match operand {
            Operand::Plain(kind) => *kind,
            Operand::Variable(name) => self.0.get(name.as_str()).copied().unwrap_or(Kind::Unknown),
        }
    }

    fn note(&mut self, name: &'a str, kind: Kind) {
        let known = self.0.entry(name).or_insert(kind);
        *known = if *known == kind { kind } else { Kind::Unknown };
    }

    fn are_mixed(&self, sides: &[Operand]) -> bool {
        let has = |kind: Kind| sides.iter().any(|side| self.of(side) == kind);
        has(Kind::Text) && has(Kind::Number)
    }
}

pub fn text_compared_with_number(ast: &AST, scope: &Scope) -> Option<Place> {
    let survey = Survey::of(ast);
    if survey.comparisons.is_empty() {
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
    for function in ast.iter_fn_def() {
        function
            .params
            .iter()
            .for_each(|parameter| kinds.note(parameter, Kind::Unknown));
    }
    // The second round carries what the first learned late to the names that were copied from it
    // early.
    for _ in 0..2 {
        for (name, value) in &survey.assignments {
            kinds.note(name, kinds.of(value));
        }
    }
    let comparisons = survey.comparisons.iter();
    let mixed = comparisons.filter(|(sides, _)| kinds.are_mixed(sides));
    mixed.filter_map(|&(_, position)| place(position)).min()
}
