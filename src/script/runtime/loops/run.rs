//! Carries a plan out, and hands the rest of the loop to Rhai at the first step that is out of the
//! ordinary.

use super::{
    number::{self, Binary, Number},
    plan::{Item, MOST_ARGUMENTS, MOST_INDICES, Plan, Slot, Step, Term},
};
use crate::{
    base::Random,
    script::{
        api::{Function, RhaiError, halted},
        devices::{
            host::{SharedHost, take_operation},
            meter::Meter,
        },
    },
};
use rhai::{
    Array, Dynamic, EvalAltResult, EvalContext, Expr, FlowControl, ImmutableString, Position, Stmt,
    StmtBlock,
};
use std::{ops::Range, rc::Rc, slice};

/// Why a block does not go on to its next step.
enum Interruption {
    Break,
    Continue,
    /// A `return` or an error, which is in the run's `outcome`. Carrying it here would slow every
    /// step.
    Out,
    /// The step is out of the ordinary, and has changed nothing but the random numbers.
    Unusual,
}

type Flow = Result<(), Interruption>;

/// Steps, and the statements that they stand for.
type Block<'p> = (&'p [Step], &'p [Stmt]);

fn parts_of(statement: &Stmt) -> Result<&FlowControl, Interruption> {
    match statement {
        Stmt::If(parts, _) | Stmt::While(parts, _) => Ok(parts),
        Stmt::For(parts, _) => Ok(&parts.2),
        _ => Err(Interruption::Unusual),
    }
}

fn ordinary<T>(value: Option<T>) -> Result<T, Interruption> {
    value.ok_or(Interruption::Unusual)
}

struct Run<'p, 'r, 'a, 's, 'ps, 'g, 'c, 't> {
    plan: &'p Plan,
    context: &'r mut EvalContext<'a, 's, 'ps, 'g, 'c, 't>,
    host: &'p SharedHost,
    meter: Rc<Meter>,
    outers: Vec<Number>,
    /// Borrowed from Rhai's scope, where each use would search for its name. A constant stays there.
    arrays: Vec<Option<Dynamic>>,
    locals: Vec<(&'p ImmutableString, Number)>,
    /// The length of Rhai's scope at the start.
    base: usize,
    /// The generator as it was before this step first drew from it.
    random_before: Option<Random>,
    /// The variables are in Rhai's scope from now on, and Rhai takes every step.
    is_handed_over: bool,
    outcome: Result<Option<Dynamic>, RhaiError>,
}

/// Gives what a `return` in the loop gave.
pub fn run(
    plan: &Plan,
    context: &mut EvalContext,
    host: &SharedHost,
) -> Result<Option<Dynamic>, RhaiError> {
    // The loop's own tree has the offsets of the tree walker's scope, which `grain` does not keep
    // to.
    let was_searching = std::mem::replace(
        &mut context.global_runtime_state_mut().always_search_scope,
        true,
    );
    let outers = read_outers(plan, context);
    let arrays = match outers {
        Some(_) => borrow_arrays(plan, context),
        None => Vec::new(),
    };
    let mut run = Run {
        plan,
        arrays,
        base: context.scope().len(),
        context,
        host,
        meter: host.borrow().meter.clone(),
        is_handed_over: outers.is_none(),
        outers: outers.unwrap_or_default(),
        locals: Vec::new(),
        random_before: None,
        outcome: Ok(None),
    };
    _ = run.block((
        slice::from_ref(&plan.whole),
        slice::from_ref(&plan.statement),
    ));
    run.hand_over();
    run.context.global_runtime_state_mut().always_search_scope = was_searching;
    run.outcome
}

fn read_outers(plan: &Plan, context: &mut EvalContext) -> Option<Vec<Number>> {
    let mut numbers = Vec::with_capacity(plan.outers.len());
    for outer in &plan.outers {
        numbers.push(match context.scope().get(&outer.name) {
            Some(value) if outer.is_assigned && value.is_read_only() => return None,
            // A plan calls no script, so nothing else changes a cell meanwhile.
            Some(value) => Number::of(&*value.read_lock::<Dynamic>()?)?,
            None if outer.is_assigned => return None,
            None => Number::of(
                &context
                    .eval_expression_tree(&(&outer.expression).into())
                    .ok()?
                    .flatten(),
            )?,
        });
    }
    Some(numbers)
}

fn borrow_arrays(plan: &Plan, context: &mut EvalContext) -> Vec<Option<Dynamic>> {
    let scope = context.scope_mut();
    let borrow = |name: &ImmutableString| scope.get_mut(name).map(Dynamic::take);
    plan.arrays.iter().map(borrow).collect()
}

/// `read` of the item at a path of indices.
#[inline(always)]
fn look<T>(value: &Dynamic, path: &[usize], read: impl Fn(&Dynamic) -> Option<T>) -> Option<T> {
    let [index, rest @ ..] = path else {
        return read(value);
    };
    let array = value.read_lock::<Array>()?;
    let item = array.get(*index)?;
    if rest.is_empty() {
        read(item)
    } else {
        look_deeper(item, rest, read)
    }
}

/// Recursion would keep `look` from being inlined.
fn look_deeper<T>(
    value: &Dynamic,
    path: &[usize],
    read: impl Fn(&Dynamic) -> Option<T>,
) -> Option<T> {
    look(value, path, read)
}

/// Replaces the number at a path of indices.
fn change(
    value: &mut Dynamic,
    path: &[usize],
    new: impl FnOnce(Number) -> Option<Number>,
) -> Option<()> {
    let (index, rest) = path.split_first().filter(|_| !value.is_read_only())?;
    let mut array = value.write_lock::<Array>()?;
    let item = array.get_mut(*index)?;
    if !rest.is_empty() {
        return change(item, rest, new);
    }
    let old = Number::of(item).filter(|_| !item.is_read_only())?;
    *item = new(old)?.to_dynamic();
    Some(())
}

fn assigned(old: Number, operator: Option<Binary>, value: Number) -> Option<Number> {
    operator.map_or(Some(value), |operator| operator(old, value))
}

impl<'p> Run<'p, '_, '_, '_, '_, '_, '_, '_> {
    fn block(&mut self, (steps, statements): Block<'p>) -> Flow {
        let depth = self.locals.len();
        self.meter.spend(steps.len());
        let flow = steps
            .iter()
            .zip(statements)
            .try_for_each(|(step, statement)| match self.attempt(step, statement) {
                Err(Interruption::Unusual) => self.run_by_rhai(statement.clone()),
                flow => flow,
            });
        self.forget_locals(depth);
        flow
    }

    fn forget_locals(&mut self, depth: usize) {
        self.locals.truncate(depth);
        if self.is_handed_over {
            self.context.scope_mut().rewind(self.base + depth);
        }
    }

    /// Starts on something that Rhai may have to do over.
    fn begin(&mut self) -> Flow {
        self.random_before = None;
        if self.is_handed_over {
            Err(Interruption::Unusual)
        } else {
            Ok(())
        }
    }

    fn attempt(&mut self, step: &'p Step, statement: &'p Stmt) -> Flow {
        self.begin()?;
        match step {
            Step::Let(name, value) => {
                let value = ordinary(self.value(value))?;
                self.locals.push((name, value));
            }
            Step::Set(slot, operator, value) => {
                let value = ordinary(self.value(value))?;
                let variable = self.variable(*slot);
                *variable = ordinary(assigned(*variable, *operator, value))?;
            }
            Step::SetItem(item, operator, value) => ordinary(self.write(item, *operator, value))?,
            Step::Draw(function, arguments) => _ = ordinary(self.call(function, arguments))?,
            Step::If(test, yes, no) => {
                let parts = parts_of(statement)?;
                let (steps, branch) = if ordinary(self.test(test))? {
                    (yes, &parts.body)
                } else {
                    (no, &parts.branch)
                };
                self.block((steps, branch.statements()))?;
            }
            Step::While(test, body) => {
                let body = (&body[..], parts_of(statement)?.body.statements());
                while ordinary(self.test(test))? && self.round(body)? {
                    self.begin()?;
                }
            }
            Step::For(counter, first, end, body) => {
                let mut whole = |term: &Term| ordinary(self.value(term).and_then(Number::whole));
                let range = whole(first)?..whole(end)?;
                self.count(
                    counter,
                    range,
                    (body, parts_of(statement)?.body.statements()),
                    statement,
                )?;
            }
            Step::Break => return Err(Interruption::Break),
            Step::Continue => return Err(Interruption::Continue),
            Step::Return(None) => return Err(self.leave(Ok(Dynamic::UNIT))),
            Step::Return(Some(value)) => {
                let value = ordinary(self.value(value))?;
                return Err(self.leave(Ok(value.to_dynamic())));
            }
        }
        Ok(())
    }

    #[cold]
    fn leave(&mut self, outcome: Result<Dynamic, RhaiError>) -> Interruption {
        self.outcome = outcome.map(Some);
        Interruption::Out
    }

    /// One round of a loop. Gives whether another may follow.
    #[inline(always)]
    fn round(&mut self, body: Block<'p>) -> Result<bool, Interruption> {
        take_operation(&self.meter, self.host).map_err(|halt| self.leave(Err(halted(halt))))?;
        match self.block(body) {
            Ok(()) | Err(Interruption::Continue) => Ok(true),
            Err(Interruption::Break) => Ok(false),
            Err(leap) => Err(leap),
        }
    }

    fn count(
        &mut self,
        counter: &'p ImmutableString,
        range: Range<i64>,
        body: Block<'p>,
        whole: &Stmt,
    ) -> Flow {
        let depth = self.locals.len();
        for value in range.clone() {
            if self.is_handed_over {
                let mut rest = whole.clone();
                if let Stmt::For(parts, _) = &mut rest {
                    parts.2.expr =
                        Expr::DynamicConstant(Box::new((value..range.end).into()), Position::NONE);
                }
                return self.run_by_rhai(rest);
            }
            self.locals.push((counter, Number::Int(value)));
            let goes_on = self.round(body);
            self.forget_locals(depth);
            if !goes_on? {
                break;
            }
        }
        Ok(())
    }

    /// Puts the variables where Rhai looks for them.
    fn hand_over(&mut self) {
        if std::mem::replace(&mut self.is_handed_over, true) {
            return;
        }
        let scope = self.context.scope_mut();
        for (name, borrowed) in self.plan.arrays.iter().zip(self.arrays.drain(..)) {
            if let Some((variable, array)) = scope.get_mut(name).zip(borrowed) {
                *variable = array;
            }
        }
        for (outer, value) in self
            .plan
            .outers
            .iter()
            .zip(&self.outers)
            .filter(|(outer, _)| outer.is_assigned)
        {
            if let Some(mut variable) = scope
                .get_mut(&outer.name)
                .and_then(Dynamic::write_lock::<Dynamic>)
            {
                *variable = value.to_dynamic();
            }
        }
        for (name, value) in &self.locals {
            scope.push_dynamic(name.as_str(), value.to_dynamic());
        }
    }

    #[cold]
    fn run_by_rhai(&mut self, statement: Stmt) -> Flow {
        if let Some(random) = self.random_before.take() {
            self.host.borrow_mut().random = random;
        }
        self.hand_over();
        let alone = Expr::Stmt(Box::new(StmtBlock::new(
            [statement],
            Position::NONE,
            Position::NONE,
        )));
        let result = self
            .context
            .eval_expression_tree_raw(&(&alone).into(), false);
        result.map(drop).map_err(|error| match *error {
            EvalAltResult::LoopBreak(true, ..) => Interruption::Break,
            EvalAltResult::LoopBreak(false, ..) => Interruption::Continue,
            EvalAltResult::Return(value, _) => self.leave(Ok(value)),
            _ => self.leave(Err(error)),
        })
    }

    fn variable(&mut self, slot: Slot) -> &mut Number {
        match slot {
            Slot::Local(depth) => &mut self.locals[depth].1,
            Slot::Outer(index) => &mut self.outers[index],
        }
    }

    #[inline(always)]
    fn test(&mut self, term: &Term) -> Option<bool> {
        self.value(term)?.flag()
    }

    /// Most terms are constants and variables, which must not cost a call.
    #[inline(always)]
    fn value(&mut self, term: &Term) -> Option<Number> {
        match term {
            Term::Constant(number) => Some(*number),
            Term::Variable(slot) => Some(*self.variable(*slot)),
            Term::Binary(operator, sides) => self.operate(*operator, sides),
            Term::Item(item) => self.read(item, Number::of),
            _ => self.rarer_value(term),
        }
    }

    fn operate(&mut self, operator: Binary, [left, right]: &[Term; 2]) -> Option<Number> {
        operator(self.value(left)?, self.value(right)?)
    }

    #[inline(never)]
    fn rarer_value(&mut self, term: &Term) -> Option<Number> {
        match term {
            Term::Constant(_) | Term::Variable(_) | Term::Binary(..) | Term::Item(_) => {
                self.value(term)
            }
            Term::Unary(operator, operand) => operator(self.value(operand)?),
            Term::Length(item) => self.read(item, |array| {
                Some(Number::Int(array.read_lock::<Array>()?.len() as i64))
            }),
            Term::EndsAt(decisive, sides) => {
                let ending = sides
                    .iter()
                    .map(|side| self.test(side))
                    .find(|flag| *flag != Some(!decisive));
                ending.unwrap_or(Some(!decisive)).map(number::boolean)
            }
            Term::Choice(parts) => {
                let [test, yes, no] = &**parts;
                let chosen = if self.test(test)? { yes } else { no };
                self.value(chosen)
            }
            Term::Call(function, arguments) => Number::of(&self.call(function, arguments)?),
            Term::Random(function, arguments) => {
                self.random_before
                    .get_or_insert_with(|| self.host.borrow().random.clone());
                Number::of(&self.call(function, arguments)?)
            }
        }
    }

    /// An index from the end is left to Rhai.
    #[inline(always)]
    fn path(&mut self, item: &Item) -> Option<[usize; MOST_INDICES]> {
        let mut path = [0; MOST_INDICES];
        for (step, index) in path.iter_mut().zip(&item.indices) {
            *step = self.value(index)?.whole()?.try_into().ok()?;
        }
        Some(path)
    }

    #[inline(never)]
    fn read(&mut self, item: &Item, read: impl Fn(&Dynamic) -> Option<Number>) -> Option<Number> {
        let path = self.path(item)?;
        let array = match &self.arrays[item.array] {
            Some(borrowed) => borrowed,
            None => self.context.scope().get(&self.plan.arrays[item.array])?,
        };
        look(array, &path[..item.indices.len()], read)
    }

    #[inline(never)]
    fn write(&mut self, item: &Item, operator: Option<Binary>, value: &Term) -> Option<()> {
        let value = self.value(value)?;
        let path = self.path(item)?;
        let array = self.arrays[item.array].as_mut()?;
        let new = |old: Number| assigned(old, operator, value);
        change(array, &path[..item.indices.len()], new)
    }

    /// A function checks its arguments before it draws, so one that fails can be called again for
    /// its error.
    #[inline(never)]
    fn call(&mut self, function: &Function, arguments: &[Term]) -> Option<Dynamic> {
        let mut values = [const { Dynamic::UNIT }; MOST_ARGUMENTS];
        for (value, argument) in values.iter_mut().zip(arguments) {
            *value = self.value(argument)?.to_dynamic();
        }
        self.meter.spend(1);
        function
            .call(self.host, &values.each_mut()[..arguments.len()])
            .ok()
    }
}
