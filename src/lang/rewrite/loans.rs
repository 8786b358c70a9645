//! Lends an argument to a function that only reads it: `f(list)` becomes `f(LEND ?? list)`.

use super::{
    Pass,
    chains::Chain,
    sites::{Callee, Lending, Root, Site, Step},
    walk::Visitor,
};
use crate::lang::syntax::place;
use rhai::{Expr, FnCallExpr, Position};

impl Pass<'_> {
    /// The variable and the steps to its part, if no code has to run to find that.
    fn path_to(&self, argument: &Expr) -> Option<(Root, Vec<Step>)> {
        let root = self.root_of(super::chains::start_of(argument))?;
        let chain = Chain::of(argument.clone());
        let steps = chain
            .links
            .iter()
            .map(|link| match (&link.part, link.is_index) {
                (Expr::Property(property, _), false) => Some(Step::Field(property.2.clone())),
                (Expr::StringConstant(name, _), true) => Some(Step::Field(name.clone())),
                (Expr::IntegerConstant(index, _), true) => Some(Step::Item(*index)),
                (Expr::Variable(parts, ..), true) if parts.2.is_empty() => {
                    Some(Step::Variable(parts.1.clone()))
                }
                _ => None,
            });
        Some((root, steps.collect::<Option<_>>()?))
    }

    fn lending(
        &self,
        call: &FnCallExpr,
        at: Position,
        is_method: bool,
        index: usize,
    ) -> Option<Lending> {
        let loan = self.flow.loans.get(&(place(at)?, index))?;
        let alias = match &call.namespace.path[..] {
            [] => None,
            [alias] => Some(alias.name.clone()),
            _ => return None,
        };
        let (root, path) = self.path_to(&call.args[index])?;
        Some(Lending {
            root,
            path,
            callee: Callee {
                name: call.name.clone(),
                alias,
                is_method,
                arguments: call.args.len(),
            },
            argument: index,
            is_private: loan.is_private,
            is_foreign: loan.is_foreign,
        })
    }

    /// Rewrites a call's arguments.
    pub(super) fn arguments(&mut self, call: &mut FnCallExpr, at: Position, is_method: bool) {
        for index in 0..call.args.len() {
            let lending = self.lending(call, at, is_method, index);
            let argument = &mut call.args[index];
            let start = argument.start_position();
            // Called as functions, these two hand a variable's cell on.
            let may_take_cell = !is_method && matches!(call.name.as_str(), "call" | "curry");
            let is_cell = may_take_cell && self.is_new_cell(argument);
            self.expression(argument);
            if let Some(lending) = lending {
                let ways = [self.site(Site::Lend(lending), start), argument.take()];
                *argument = Expr::Coalesce(Box::new(ways.into_iter().collect()), Position::NONE);
            } else if is_cell {
                *argument = self.plain_value(argument.take());
            }
        }
    }

    fn is_new_cell(&self, argument: &Expr) -> bool {
        match self.root_of(argument) {
            Some(Root::Local(name)) => self.flow.cells.contains(&name),
            root => root.is_some(),
        }
    }
}
