//! Lets a method, or its callback, read the variable that it was called on.
//!
//! `g.shots[i].f(x).len()` becomes this:
//!
//! ```text
//! { let OPERANDS = [i, x];
//!   (if WOULD_LOCK { CALL_UNLOCKED } else { g.shots[OPERANDS[0]].f(OPERANDS[1]) }).len() }
//! ```

use super::{
    Pass,
    build::{as_value, block, declaration},
    chains::Chain,
    globals::SearchByName,
    helpers::{OPERANDS, TAKE_OPERAND},
    sites::{ReentrantCall, Root, Site, Step},
    walk::Visitor,
};
use crate::lang::syntax::place;
use rhai::{Expr, FlowControl, Position, Stmt, StmtBlock};

impl Pass<'_> {
    pub(super) fn is_reentrant(&self, chain: &Chain) -> bool {
        let mut methods = chain
            .links
            .iter()
            .filter_map(|link| place(link.method()?.1));
        methods.any(|at| self.flow.reentrant_calls.contains(&at))
    }

    /// Moves the chain's operands out, and leaves code that fetches them.
    fn hoist_operands(&mut self, chain: &mut Chain) -> Vec<Expr> {
        let mut operands = Vec::new();
        for operand in chain.links.iter_mut().flat_map(|link| link.operands()) {
            let mut fetch = self
                .builder
                .expression(&format!("{TAKE_OPERAND}({OPERANDS}, {})", operands.len()));
            fetch.set_position(operand.start_position());
            operands.push(std::mem::replace(operand, fetch));
        }
        operands
    }

    /// For a chain whose parts have been rewritten.
    pub(super) fn without_lock(&mut self, root: Root, mut chain: Chain) -> Expr {
        let start = chain.start.start_position();
        let whole_at = chain.links[0].at;
        let operands = self.hoist_operands(&mut chain);
        SearchByName.expression(&mut chain.start);
        let (mut path, mut indices) = (Vec::new(), 0);
        let mut links = chain.links.iter();
        let (call, at) = loop {
            let link = links.next().expect("a reentrant chain has a method");
            match (link.method(), &link.part) {
                (Some(method), _) => break method,
                (None, Expr::Property(property, _)) if !link.is_index => {
                    path.push(Step::Field(property.2.clone()))
                }
                _ => {
                    path.push(Step::Operand(indices));
                    indices += 1;
                }
            }
        };
        let head_length = path.len() + 1;
        let description = ReentrantCall {
            root,
            path,
            name: call.name.clone(),
            arguments: indices..indices + call.args.len(),
            may_be_native: !self.has_function(&call.name, call.args.len()),
        };
        let mut rest = chain.links.split_off(head_length);
        if let Some(next) = rest.first_mut() {
            next.is_optional |= chain.links.iter().any(|link| link.is_optional);
        }
        let branch =
            |value: Expr| StmtBlock::new([as_value(value)], Position::NONE, Position::NONE);
        let choice = FlowControl {
            expr: self.site(Site::WouldLock(description.clone()), Position::NONE),
            body: branch(self.site(Site::CallUnlocked(description), at)),
            branch: branch(chain.into_expression()),
        };
        let head = StmtBlock::new(
            [Stmt::If(choice.into(), Position::NONE)],
            start,
            Position::NONE,
        );
        let whole = Chain {
            start: Expr::Stmt(head.into()),
            links: rest,
        };
        let statements = vec![
            declaration(
                &OPERANDS.into(),
                Expr::Array(operands.into(), Position::NONE),
            ),
            as_value(whole.into_expression()),
        ];
        block(statements, start, whole_at)
    }
}
