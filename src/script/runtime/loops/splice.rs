//! Puts one word in the place of each loop that has a plan. Running the word runs the plan.

use super::{number, plan::Plan, run};
use crate::{
    base::{problem::Problem, source::Source},
    script::{
        api::{self, RhaiError},
        devices::host::SharedHost,
        explain,
        syntax::{self, tree},
    },
};
use rhai::{AST, ASTNode, Dynamic, Engine, EvalContext, Position, Stmt, Token};
use std::{
    cell::{Cell, RefCell},
    collections::{HashSet, VecDeque},
    ops::RangeInclusive,
    rc::Rc,
};

/// The word that runs a plan. No script can spell a name with this sign.
const PLANNED_LOOP: &str = "§loop";
/// The word that stands for what a plan's `return` gave.
const RETURNED_VALUE: &str = "§returned";

/// Each plan's number is a constant, and `grain` searches its constants one by one as it compiles.
pub(super) const MOST_PLANS: usize = 1000;

/// What the parser gets in place of a loop's tokens. Those left over become semicolons.
struct Splice {
    span: RangeInclusive<Position>,
    tokens: VecDeque<Token>,
}

/// The plans of every script that one engine has compiled.
#[derive(Default)]
pub struct LoopPlans {
    plans: RefCell<Vec<Rc<Plan>>>,
    /// For the script that is being parsed, in its order.
    splices: RefCell<VecDeque<Splice>>,
    /// The plan that the parser will meet next.
    next_plan: Cell<i64>,
    returned: Cell<Dynamic>,
}

fn word(name: &str) -> Token {
    Token::Identifier(Box::new(name.into()))
}

/// From a loop's keyword to its closing brace.
fn span_of_loop(statement: &Stmt) -> Option<RangeInclusive<Position>> {
    match statement {
        Stmt::While(parts, keyword) => Some(*keyword..=parts.body.end_position()),
        Stmt::For(parts, keyword) => Some(*keyword..=parts.2.body.end_position()),
        _ => None,
    }
}

/// The outermost loops that have a plan, in the file's order.
pub(super) fn find(
    ast: &AST,
    own_functions: &HashSet<&str>,
) -> Vec<(RangeInclusive<Position>, Plan)> {
    let mut found: Vec<(RangeInclusive<Position>, Plan)> = Vec::new();
    // A closure captures the variables that its text names, so its loops must stay in the text.
    tree::without_closures(ast).walk(&mut |path: &[ASTNode]| {
        // A loop right under an expression may be its value, where no semicolon can stand.
        if let [ASTNode::Stmt(statement)] | [.., ASTNode::Stmt(_), ASTNode::Stmt(statement)] = path
            && let Some(span) = span_of_loop(statement)
            && found
                .last()
                .is_none_or(|(outer, _)| !outer.contains(span.start()))
            && let Some(plan) = Plan::of(statement, own_functions)
        {
            found.push((span, plan));
        }
        true
    });
    found.sort_by_key(|(span, _)| *span.start());
    // The walk enters a `switch` arm once for each of its values.
    found.dedup_by_key(|(span, _)| *span.start());
    found.truncate(MOST_PLANS);
    found
}

impl LoopPlans {
    /// Teaches the engine the two words.
    pub fn install(engine: &mut Engine, host: &SharedHost) -> Rc<Self> {
        let plans = Rc::new(Self::default());

        let parsing = plans.clone();
        let running = plans.clone();
        let host = host.clone();
        engine.register_custom_syntax_with_state_raw(
            PLANNED_LOOP,
            move |_, _, number| {
                *number = parsing
                    .next_plan
                    .replace(parsing.next_plan.get() + 1)
                    .into();
                Ok(None)
            },
            false,
            move |context, _, number| running.run(number, context, &host),
        );

        let returning = plans.clone();
        engine.register_custom_syntax_with_state_raw(
            RETURNED_VALUE,
            |_, _, _| Ok(None),
            false,
            move |_, _, _| Ok(returning.returned.take()),
        );
        plans
    }

    /// Whether a plan may call a function of this name, so that a script's own would outdate it.
    pub fn may_call(name: &str) -> bool {
        api::find(name).is_some()
            || number::unary(name).is_some()
            || number::binary(name).is_some()
            || matches!(name, "len" | "PI")
    }

    /// The script with its loops replaced. `own_functions` are all that it can call of its own.
    ///
    /// Rhai offers no way to change a function's tree, so the source is read again. Every other
    /// token keeps its place.
    pub fn apply(
        &self,
        engine: &Engine,
        source: &Source,
        ast: &AST,
        own_functions: &HashSet<&str>,
    ) -> Result<Option<AST>, Problem> {
        let loops = find(ast, own_functions);
        if loops.is_empty() || !syntax::has_exact_places(source) {
            return Ok(None);
        }
        self.next_plan.set(self.plans.borrow().len() as i64);
        for (span, plan) in loops {
            // A `return` could travel as one of Rhai's errors, but `grain` keeps a trace of each.
            let tokens = if plan.can_return {
                vec![
                    Token::If,
                    word(PLANNED_LOOP),
                    Token::LeftBrace,
                    Token::Return,
                    word(RETURNED_VALUE),
                    Token::RightBrace,
                ]
            } else {
                vec![word(PLANNED_LOOP)]
            };
            self.splices.borrow_mut().push_back(Splice {
                span,
                tokens: tokens.into(),
            });
            self.plans.borrow_mut().push(Rc::new(plan));
        }
        let spliced = explain::parse(engine, source);
        self.splices.borrow_mut().clear();
        spliced.map(Some)
    }

    pub fn replace(&self, token: Token, position: Position) -> Token {
        let mut splices = self.splices.borrow_mut();
        let Some(splice) = splices
            .front_mut()
            .filter(|splice| splice.span.contains(&position))
        else {
            return token;
        };
        let token = splice.tokens.pop_front().unwrap_or(Token::SemiColon);
        splices.pop_front_if(|splice| *splice.span.end() == position);
        token
    }

    /// For a loop that can return, gives whether it did.
    fn run(
        &self,
        number: &Dynamic,
        context: &mut EvalContext,
        host: &SharedHost,
    ) -> Result<Dynamic, RhaiError> {
        let plan = self.plans.borrow()[crate::base::sizes::count(number.as_int()?)].clone();
        match run::run(&plan, context, host)? {
            Some(value) => {
                self.returned.set(value);
                Ok(Dynamic::TRUE)
            }
            None if plan.can_return => Ok(Dynamic::FALSE),
            None => Ok(Dynamic::UNIT),
        }
    }
}
