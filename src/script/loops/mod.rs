//! Runs loops over plain numbers outside Rhai, which looks each operator and function up again at
//! every use.
//!
//! Only the ordinary case is done here. At anything else, such as an overflow or a string, the rest
//! of the loop goes to Rhai's tree walker, so every error is Rhai's own.

mod number;
mod plan;
mod run;
#[cfg(test)]
mod tests;

use super::{
    engine::{self, Failed, Machine},
    errors, tree,
};
use crate::base::{problem::Problem, source::Source};
use plan::Plan;
use rhai::{AST, ASTNode, Dynamic, Engine, EvalContext, Position, Stmt, Token};
use std::{
    cell::{Cell, RefCell},
    collections::VecDeque,
    ops::RangeInclusive,
    rc::Rc,
};

/// Stands for the value that a loop's `return` gave. No script can spell a name with this sign.
const RETURNED: &str = "§";

/// Each plan is a name, and `grain` searches its names one by one as it compiles.
const MOST_PLANS: usize = 1000;

/// What the parser gets in place of a loop's tokens. Those left over become semicolons.
struct Splice {
    span: RangeInclusive<Position>,
    tokens: VecDeque<Token>,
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
fn find(ast: &AST) -> Vec<(RangeInclusive<Position>, Plan)> {
    let own_functions = ast.iter_functions().map(|function| function.name).collect();
    let mut found: Vec<(RangeInclusive<Position>, Plan)> = Vec::new();
    // A closure captures the variables that its text names, so its loops must stay in the text.
    tree::without_closures(ast).walk(&mut |path: &[ASTNode]| {
        // A loop right under an expression may be its value, where no semicolon can stand.
        if let [ASTNode::Stmt(statement)] | [.., ASTNode::Stmt(_), ASTNode::Stmt(statement)] = path
            && let Some(span) = span_of_loop(statement)
            && found
                .last()
                .is_none_or(|(outer, _)| !outer.contains(span.start()))
            && let Some(plan) = Plan::of(statement, &own_functions)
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

/// Makes `name` an expression, and gives its token.
fn word(
    engine: &mut Engine,
    name: &str,
    run: impl Fn(&mut EvalContext) -> Result<Dynamic, Failed> + 'static,
) -> Token {
    engine.register_custom_syntax_with_state_raw(
        name,
        |_, _, _| Ok(None),
        false,
        move |context, _, _| run(context),
    );
    Token::Identifier(Box::new(name.into()))
}

/// The script with each loop that has a plan replaced by one word that runs it.
pub fn speed_up(machine: &mut Machine, source: &Source, ast: AST) -> Result<AST, Problem> {
    let loops = if errors::has_exact_places(source) {
        find(&ast)
    } else {
        Vec::new()
    };
    if loops.is_empty() {
        return Ok(ast);
    }
    let returned: Rc<Cell<Dynamic>> = Rc::default();
    let given = returned.clone();
    let value = word(&mut machine.engine, RETURNED, move |_| Ok(given.take()));
    let mut splices = VecDeque::new();
    for (index, (span, plan)) in loops.into_iter().enumerate() {
        let host = machine.host.clone();
        let returned = returned.clone();
        let can_return = plan.can_return;
        let whole = word(
            &mut machine.engine,
            &format!("{RETURNED}{index}"),
            move |context| {
                let has_returned = run::run(&plan, context, &host)?
                    .map(|value| returned.set(value))
                    .is_some();
                Ok(if can_return {
                    has_returned.into()
                } else {
                    Dynamic::UNIT
                })
            },
        );
        // A `return` could travel as one of Rhai's errors, but `grain` would keep a trace of each
        // for ever.
        let tokens = match can_return {
            true => vec![
                Token::If,
                whole,
                Token::LeftBrace,
                Token::Return,
                value.clone(),
                Token::RightBrace,
            ],
            false => vec![whole],
        };
        splices.push_back(Splice {
            span,
            tokens: tokens.into(),
        });
    }
    parse_spliced(&mut machine.engine, source, splices)
}

/// Rhai offers no way to change a function's tree, so the source is read again. Every other token
/// keeps its place.
fn parse_spliced(
    engine: &mut Engine,
    source: &Source,
    splices: VecDeque<Splice>,
) -> Result<AST, Problem> {
    let splices = RefCell::new(splices);
    #[expect(deprecated, reason = "Rhai marks its volatile interfaces this way")]
    engine.on_parse_token(move |token, position, _| {
        let mut splices = splices.borrow_mut();
        let Some(splice) = splices
            .front_mut()
            .filter(|splice| splice.span.contains(&position))
        else {
            return token;
        };
        let token = splice.tokens.pop_front().unwrap_or(Token::SemiColon);
        // None is left by the time that imports are read.
        splices.pop_front_if(|splice| *splice.span.end() == position);
        token
    });
    engine::parse(engine, source)
}
