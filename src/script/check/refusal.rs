//! The one mistake that keeps a script from starting though Rhai would run it: text compared with a
//! number, where the source plainly shows it. This must never find more than it does, or a script
//! that runs today would stop running.

use crate::base::source::Place;
use crate::script::syntax::{
    place,
    tree::{call_of, visit},
};
use rhai::{AST, ASTNode, Expr, ImmutableString, Position, Scope, Stmt};
use std::collections::{HashMap, HashSet};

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
    /// What this function gives, unless the script has its own of that name.
    Result(ImmutableString),
}

/// What a walk through the script finds.
#[derive(Default)]
pub struct Survey {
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

fn operand(expression: &Expr) -> Operand {
    match expression {
        Expr::StringConstant(..) | Expr::InterpolatedString(..) => Operand::Plain(Kind::Text),
        Expr::IntegerConstant(..) | Expr::FloatConstant(..) => Operand::Plain(Kind::Number),
        Expr::Variable(variable, ..) if variable.2.is_empty() => {
            Operand::Variable(variable.1.clone())
        }
        Expr::FnCall(call, _) if !call.is_qualified() => Operand::Result(call.name.clone()),
        _ => Operand::Plain(Kind::Unknown),
    }
}

impl Survey {
    pub fn add(&mut self, ast: &AST) {
        visit(ast, |node| {
            self.read_assignment(node);
            self.read_comparison(node);
        });
    }

    fn assign(&mut self, name: &ImmutableString, value: Option<&Expr>) {
        let value = value.map_or(Operand::Plain(Kind::Unknown), operand);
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
            let sides = [operand(left), operand(right)];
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
struct Kinds<'a> {
    variables: HashMap<&'a str, Kind>,
    own_functions: HashSet<&'a str>,
}

impl<'a> Kinds<'a> {
    fn of(&self, operand: &Operand) -> Kind {
        match operand {
            Operand::Plain(kind) => *kind,
            Operand::Variable(name) => self
                .variables
                .get(name.as_str())
                .copied()
                .unwrap_or(Kind::Unknown),
            Operand::Result(name) if self.own_functions.contains(name.as_str()) => Kind::Unknown,
            Operand::Result(name) => kind_of_result(name),
        }
    }

    fn note(&mut self, name: &'a str, kind: Kind) {
        let known = self.variables.entry(name).or_insert(kind);
        *known = if *known == kind { kind } else { Kind::Unknown };
    }

    fn are_mixed(&self, sides: &[Operand]) -> bool {
        let has = |kind: Kind| sides.iter().any(|side| self.of(side) == kind);
        has(Kind::Text) && has(Kind::Number)
    }
}

/// `bodies` covers the functions whose bodies are no longer in the tree.
pub fn text_compared_with_number(ast: &AST, bodies: Survey, scope: &Scope) -> Option<Place> {
    let mut survey = Survey::default();
    survey.add(ast);
    survey.assignments.extend(bodies.assignments);
    survey.comparisons.extend(bodies.comparisons);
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
        kinds.own_functions.insert(&function.name);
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
