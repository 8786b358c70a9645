//! A loop with its names looked up beforehand. `None` wherever it holds more than numbers, arrays
//! and drawing.

use super::number::{self, Binary, Number, Unary};
use crate::{
    lang::{library::Purpose, rewrite::helpers},
    script::api::{self, Function},
};
use rhai::{ASTFlags, Expr, FlowControl, FnCallExpr, ImmutableString, Stmt, StmtBlock};
use std::collections::HashSet;

/// The most that any drawing function takes.
pub const MOST_ARGUMENTS: usize = 6;
/// As in `a[i][j][k][l]`.
pub const MOST_INDICES: usize = 4;

#[derive(Clone, Copy)]
pub enum Slot {
    /// Declared in the loop: its depth among those in scope.
    Local(usize),
    /// One of the plan's `outers`.
    Outer(usize),
}

/// A variable from outside the loop, or an item of one at any depth.
pub struct Item {
    /// One of the plan's `arrays`.
    pub array: usize,
    pub indices: Vec<Term>,
}

/// Working one out changes nothing but the random numbers, so Rhai can always do it over.
pub enum Term {
    Constant(Number),
    Variable(Slot),
    Item(Item),
    Length(Item),
    Unary(Unary, Box<Term>),
    Binary(Binary, Box<[Term; 2]>),
    /// `||` ends at the first `true`, and `&&` at the first `false`.
    EndsAt(bool, Vec<Term>),
    /// An `if` that gives a value: its test, and what it gives on yes and on no.
    Choice(Box<[Term; 3]>),
    Call(&'static Function, Vec<Term>),
    Random(&'static Function, Vec<Term>),
}

/// One for each statement of a block.
pub enum Step {
    Let(ImmutableString, Term),
    Set(Slot, Option<Binary>, Term),
    SetItem(Item, Option<Binary>, Term),
    Draw(&'static Function, Vec<Term>),
    If(Term, Vec<Step>, Vec<Step>),
    While(Term, Vec<Step>),
    /// The counter, its first value, and the value that it stops before.
    For(ImmutableString, Term, Term, Vec<Step>),
    Break,
    Continue,
    Return(Option<Term>),
}

/// A number from outside the loop, which is read once at its start.
pub struct Outer {
    pub name: String,
    pub expression: Expr,
    pub is_assigned: bool,
}

pub struct Plan {
    pub whole: Step,
    /// The same, as Rhai's tree walker takes it.
    pub statement: Stmt,
    pub outers: Vec<Outer>,
    pub arrays: Vec<ImmutableString>,
    pub can_return: bool,
}

impl Plan {
    pub fn of(statement: &Stmt, own_functions: &HashSet<&str>) -> Option<Self> {
        let mut planner = Planner {
            own_functions,
            locals: Vec::new(),
            outers: Vec::new(),
            arrays: Vec::new(),
            draws: 0,
            can_return: false,
        };
        let whole = planner.step(statement)?;
        Some(Self {
            whole,
            statement: statement.clone(),
            outers: planner.outers,
            arrays: planner.arrays,
            can_return: planner.can_return,
        })
    }
}

struct Planner<'a> {
    own_functions: &'a HashSet<&'a str>,
    locals: Vec<ImmutableString>,
    outers: Vec<Outer>,
    arrays: Vec<ImmutableString>,
    /// The calls of `random` so far.
    draws: usize,
    can_return: bool,
}

/// One step of a chain such as `rows[y][x].abs()`.
enum Link<'a> {
    Index(&'a Expr),
    Dot(&'a Expr),
}

/// A chain's start and its steps. Rhai nests the steps to the right, and flags the last.
fn unchain(mut chain: &Expr) -> Option<(&Expr, Vec<Link<'_>>)> {
    let (Expr::Index(first, ..) | Expr::Dot(first, ..)) = chain else {
        return Some((chain, Vec::new()));
    };
    let mut links = Vec::new();
    loop {
        let (parts, flags, link): (_, _, fn(_) -> _) = match chain {
            Expr::Index(parts, flags, _) if !flags.contains(ASTFlags::NEGATED) => {
                (parts, flags, Link::Index)
            }
            Expr::Dot(parts, flags, _) if !flags.contains(ASTFlags::NEGATED) => {
                (parts, flags, Link::Dot)
            }
            _ => return None,
        };
        match &parts.rhs {
            Expr::Index(next, ..) | Expr::Dot(next, ..) if !flags.contains(ASTFlags::BREAK) => {
                links.push(link(&next.lhs))
            }
            last => return Some((&first.lhs, links.into_iter().chain([link(last)]).collect())),
        }
        chain = &parts.rhs;
    }
}

impl Planner<'_> {
    fn block(&mut self, block: &StmtBlock) -> Option<Vec<Step>> {
        let depth = self.locals.len();
        let steps = block.iter().map(|statement| self.step(statement)).collect();
        self.locals.truncate(depth);
        steps
    }

    fn step(&mut self, statement: &Stmt) -> Option<Step> {
        Some(match statement {
            // A name declared twice in one block reuses its place in Rhai's scope, which `locals`
            // must mirror.
            Stmt::Var(declared, flags, _) if flags.is_empty() && declared.2.is_none() => {
                let value = self.term(&declared.1)?;
                self.locals.push(declared.0.name.clone());
                Step::Let(declared.0.name.clone(), value)
            }
            Stmt::Assignment(assigned) => {
                let operator = match assigned.0.get_op_assignment_info() {
                    Some((.., name)) => Some(number::binary(name)?),
                    None => None,
                };
                self.assignment(&assigned.1.lhs, operator, &assigned.1.rhs)?
            }
            Stmt::If(parts, _) => Step::If(
                self.term(&parts.expr)?,
                self.block(&parts.body)?,
                self.block(&parts.branch)?,
            ),
            Stmt::While(parts, _) => Step::While(self.term(&parts.expr)?, self.block(&parts.body)?),
            Stmt::For(parts, _) if parts.1.is_none() => self.counting(&parts.0.name, &parts.2)?,
            Stmt::BreakLoop(None, flags, _) if flags.contains(ASTFlags::BREAK) => Step::Break,
            Stmt::BreakLoop(None, ..) => Step::Continue,
            Stmt::Return(value, flags, _) if flags.is_empty() => {
                self.can_return = true;
                Step::Return(if let Some(value) = value {
                    Some(self.term(value)?)
                } else {
                    None
                })
            }
            Stmt::FnCall(call, _) => self.drawing(call)?,
            Stmt::Expr(expression) => match &**expression {
                Expr::FnCall(call, _) => self.drawing(call)?,
                _ => return None,
            },
            _ => return None,
        })
    }

    fn counting(&mut self, counter: &ImmutableString, parts: &FlowControl) -> Option<Step> {
        let Expr::FnCall(range, _) = &parts.expr else {
            return None;
        };
        let [first, end] = &range.args[..] else {
            return None;
        };
        let first = self.term(first)?;
        let end = self.term(end)?;
        let end = match range.name.as_str() {
            ".." => end,
            "..=" => Term::Binary(
                number::binary("+")?,
                Box::new([end, Term::Constant(Number::Int(1))]),
            ),
            _ => return None,
        };
        self.locals.push(counter.clone());
        let body = self.block(&parts.body)?;
        self.locals.pop();
        Some(Step::For(counter.clone(), first, end, body))
    }

    fn assignment(
        &mut self,
        target: &Expr,
        operator: Option<Binary>,
        value: &Expr,
    ) -> Option<Step> {
        let value = self.term(value)?;
        match self.term(target)? {
            Term::Item(item) => Some(Step::SetItem(item, operator, value)),
            Term::Variable(slot) => {
                if let Slot::Outer(index) = slot {
                    self.outers[index].is_assigned = true;
                }
                Some(Step::Set(slot, operator, value))
            }
            _ => None,
        }
    }

    fn drawing(&mut self, call: &FnCallExpr) -> Option<Step> {
        let name = self
            .native_name(call)
            .filter(|name| api::library().purpose(name) == Purpose::Drawing)?;
        let function = api::find(name).filter(|function| function.takes(call.args.len()))?;
        // A plan holds only numbers, and one that cannot run is slower than none.
        if function
            .signature
            .parameters()
            .any(|name| matches!(name, "image" | "sprite" | "grid"))
        {
            return None;
        }
        Some(Step::Draw(
            function,
            self.terms(&call.args)
                .filter(|all| all.len() <= MOST_ARGUMENTS)?,
        ))
    }

    /// The call's name, unless a script's function may be meant.
    fn native_name<'c>(&self, call: &'c FnCallExpr) -> Option<&'c str> {
        let is_plain = !call.is_qualified() && !call.capture_parent_scope;
        Some(call.name.as_str()).filter(|name| is_plain && !self.own_functions.contains(name))
    }

    fn terms(&mut self, expressions: &[Expr]) -> Option<Vec<Term>> {
        expressions
            .iter()
            .map(|expression| self.term(expression))
            .collect()
    }

    fn term(&mut self, expression: &Expr) -> Option<Term> {
        Some(match expression {
            Expr::IntegerConstant(whole, _) => Term::Constant(Number::Int(*whole)),
            Expr::FloatConstant(real, _) => Term::Constant(number::float(**real)),
            Expr::BoolConstant(flag, _) => Term::Constant(number::boolean(*flag)),
            Expr::Variable(..) => Term::Variable(self.slot(expression)?),
            Expr::And(sides, _) => Term::EndsAt(false, self.terms(sides)?),
            Expr::Or(sides, _) => Term::EndsAt(true, self.terms(sides)?),
            Expr::FnCall(call, _) => self.call(None, call)?,
            Expr::Stmt(block) => self.value_of(block)?,
            Expr::Index(..) | Expr::Dot(..) => {
                // Rhai works a chain's parts out in an order of its own, which two random numbers
                // would show.
                let draws_before = self.draws;
                self.chain(expression)
                    .filter(|_| self.draws - draws_before < 2)?
            }
            _ => return None,
        })
    }

    fn value_of(&mut self, block: &StmtBlock) -> Option<Term> {
        match block.statements() {
            [Stmt::Expr(expression)] => self.term(expression),
            [Stmt::FnCall(call, _)] => self.call(None, call),
            [Stmt::If(parts, _)] => {
                let parts = [
                    self.term(&parts.expr)?,
                    self.value_of(&parts.body)?,
                    self.value_of(&parts.branch)?,
                ];
                Some(Term::Choice(Box::new(parts)))
            }
            _ => None,
        }
    }

    fn slot(&mut self, expression: &Expr) -> Option<Slot> {
        let Expr::Variable(variable, ..) = expression else {
            return None;
        };
        let (_, name, namespace, _) = &**variable;
        let name = if namespace.is_empty() {
            name.to_string()
        } else {
            format!("{namespace}::{name}")
        };
        if let Some(depth) = self.locals.iter().rposition(|local| *local == name) {
            return Some(Slot::Local(depth));
        }
        Some(Slot::Outer(
            self.outers
                .iter()
                .position(|outer| outer.name == name)
                .unwrap_or_else(|| {
                    self.outers.push(Outer {
                        name,
                        expression: expression.clone(),
                        is_assigned: false,
                    });
                    self.outers.len() - 1
                }),
        ))
    }

    fn chain(&mut self, chain: &Expr) -> Option<Term> {
        let (start, links) = unchain(chain)?;
        let mut rest = &links[..];
        let mut indices = Vec::new();
        while let [Link::Index(index), after @ ..] = rest {
            indices.push(self.term(index)?);
            rest = after;
        }
        let is_length = match rest.first() {
            Some(Link::Dot(Expr::Property(property, _))) => property.2 == "len",
            Some(Link::Dot(Expr::MethodCall(call, _))) => {
                self.native_name(call) == Some("len") && call.args.is_empty()
            }
            _ => false,
        };
        let first = match (is_length, indices.is_empty()) {
            (true, _) => Term::Length(self.item(start, indices)?),
            (false, false) => Term::Item(self.item(start, indices)?),
            (false, true) => self.term(start)?,
        };
        rest[usize::from(is_length)..]
            .iter()
            .try_fold(first, |receiver, link| match link {
                Link::Dot(Expr::MethodCall(call, _)) => self.call(Some(receiver), call),
                _ => None,
            })
    }

    fn item(&mut self, start: &Expr, indices: Vec<Term>) -> Option<Item> {
        let Expr::Variable(variable, ..) = start else {
            return None;
        };
        let (_, name, namespace, _) = &**variable;
        if !namespace.is_empty() || self.locals.contains(name) || indices.len() > MOST_INDICES {
            return None;
        }
        if !self.arrays.contains(name) {
            self.arrays.push(name.clone());
        }
        let array = self.arrays.iter().position(|known| known == name)?;
        Some(Item { array, indices })
    }

    fn call(&mut self, receiver: Option<Term>, call: &FnCallExpr) -> Option<Term> {
        let name = self.native_name(call)?;
        // These only steer Rhai to the results that a plan gives anyway.
        if helpers::is_guard(name)
            || [helpers::ADDEND, helpers::EXPONENT, helpers::PLAIN_VALUE].contains(&name)
        {
            return self.term(call.args.first()?);
        }
        let mut arguments: Vec<Term> = receiver
            .into_iter()
            .chain(self.terms(&call.args)?)
            .collect();
        match (
            api::find(name).filter(|function| function.takes(arguments.len())),
            arguments.len(),
        ) {
            (Some(function), _) if function.name() == "random" => {
                self.draws += 1;
                Some(Term::Random(function, arguments))
            }
            (Some(function), ..=MOST_ARGUMENTS) if api::has_no_effect(function) => {
                Some(Term::Call(function, arguments))
            }
            (None, 0) if name == "PI" => Some(Term::Constant(number::float(std::f64::consts::PI))),
            (None, 1) => Some(Term::Unary(
                number::unary(name)?,
                Box::new(arguments.pop()?),
            )),
            (None, 2) => Some(Term::Binary(
                number::binary(name)?,
                arguments.try_into().ok()?,
            )),
            _ => None,
        }
    }
}
