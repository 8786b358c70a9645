//! Lets a function see its file's top level. A global lives in a cell, and the function gets a local
//! variable with the same cell in it, just as a closure that captures a variable does.

use super::{
    Pass,
    build::{as_value, block, declaration, variable},
    helpers::LOANS,
    sites::{Bindings, Root, Site},
    walk::{Visitor, walk_expression, walk_statement},
};
use crate::lang::tree::Name;
use rhai::{ASTFlags, Expr, Ident, Position, Stmt, StmtBlock};

/// Rhai's tree walker finds a variable by its distance from the newest one. After variables of ours
/// have come between, it must search by name.
pub struct SearchByName;

impl Visitor for SearchByName {
    fn statement(&mut self, statement: &mut Stmt) {
        if let Stmt::Share(captured) = statement {
            captured
                .iter_mut()
                .for_each(|(_, distance)| *distance = None);
        }
        walk_statement(self, statement);
    }

    fn expression(&mut self, expression: &mut Expr) {
        if let Expr::Variable(parts, short_distance, _) = expression {
            (parts.0, *short_distance) = (None, None);
        }
        walk_expression(self, expression);
    }
}

impl Pass<'_> {
    fn global_root(&self, name: &Name) -> Root {
        Root::Global(self.numbering.slot(name), name.clone())
    }

    /// What a name means that Rhai's parser has found no variable for.
    fn free_root(&self, name: &Name) -> Root {
        let is_global = self
            .flow
            .globals
            .get(name)
            .is_some_and(|global| !global.is_hidden);
        match is_global && self.function.sees_globals {
            true => self.global_root(name),
            false => Root::Local(name.clone()),
        }
    }

    pub(super) fn root_of(&self, expression: &Expr) -> Option<Root> {
        let parts = match expression {
            Expr::ThisPtr(_) => return Some(Root::This),
            Expr::Variable(parts, ..) => parts,
            _ => return None,
        };
        let (distance, name, namespace, _) = &**parts;
        match &namespace.path[..] {
            [] if distance.is_some() => Some(Root::Local(name.clone())),
            [] => Some(self.free_root(name)),
            [alias] if alias.name != "global" => {
                Some(Root::Imported(alias.name.clone(), name.clone()))
            }
            [_] => self
                .flow
                .globals
                .get(name)
                .filter(|global| global.is_constant)
                .map(|_| self.global_root(name)),
            _ => None,
        }
    }

    /// Asks for a local variable. It is made at the function's start if its cell is sure to exist
    /// by then, and else around the one use, whose `bindings` these are.
    fn ask_for(&mut self, local: &Name, root: Root, bindings: &mut Bindings) {
        let is_sure = match &root {
            Root::Local(_) | Root::This => return,
            Root::Global(_, name) => {
                self.function.is_named && !self.flow.globals[name].may_be_early
            }
            Root::Imported(..) => false,
        };
        let list = if is_sure {
            &mut self.function.bindings
        } else {
            bindings
        };
        if list.iter().all(|(known, _)| known != local) {
            list.push((local.clone(), root));
        }
    }

    /// Makes a variable of any kind into a local one.
    pub(super) fn bind(&mut self, expression: &mut Expr) -> Bindings {
        let mut bindings = Bindings::new();
        if let (Some(root), Expr::Variable(parts, _, at)) = (self.root_of(expression), &*expression)
        {
            let (_, name, namespace, _) = &**parts;
            let mut local = name.clone();
            if !namespace.is_empty() {
                local = format!("{namespace}::{name}").into();
                *expression = variable(&local, *at);
            }
            self.ask_for(&local, root, &mut bindings);
        }
        bindings
    }

    /// For the variables that a closure captures.
    pub(super) fn bind_captured(
        &mut self,
        captured: &[(Ident, Option<std::num::NonZeroUsize>)],
    ) -> Bindings {
        let mut bindings = Bindings::new();
        for (free, _) in captured.iter().filter(|(_, distance)| distance.is_none()) {
            self.ask_for(&free.name, self.free_root(&free.name), &mut bindings);
        }
        bindings
    }

    /// An assignment to a constant by its plain name must fail as one to `global::NAME` does.
    pub(super) fn refuse_constant(&mut self, target: &mut Expr) -> bool {
        let Some(Root::Global(_, name)) = self.root_of(target) else {
            return false;
        };
        let is_constant = self.flow.globals[&name].is_constant;
        if is_constant {
            let at = target.position();
            *target = self.builder.expression(&format!("global::{name}"));
            target.set_position(at);
        }
        is_constant
    }

    fn entering(&self, bound: Bindings, borrowing: Vec<Name>, at: Position) -> Vec<Stmt> {
        let locals = bound
            .iter()
            .map(|(name, _)| declaration(name, Expr::default()));
        let mut statements: Vec<Stmt> = locals.collect();
        let keeps_loans = !borrowing.is_empty() && self.flow.lends_parts;
        let enter = self.site(Site::Enter { bound, borrowing }, at);
        statements.push(match keeps_loans {
            true => declaration(&LOANS.into(), enter),
            false => as_value(enter),
        });
        statements
    }

    pub(super) fn within(&self, bindings: Bindings, mut inner: Expr, start: Position) -> Expr {
        if bindings.is_empty() {
            return inner;
        }
        SearchByName.expression(&mut inner);
        let at = inner.position();
        let mut statements = self.entering(bindings, Vec::new(), start);
        statements.push(as_value(inner));
        block(statements, start, at)
    }

    pub(super) fn statement_within(
        &self,
        bindings: Bindings,
        statement: &mut Stmt,
        start: Position,
    ) {
        if !bindings.is_empty() {
            SearchByName.statement(statement);
            let mut statements = self.entering(bindings, Vec::new(), start);
            statements.push(statement.take());
            *statement =
                Stmt::Block(StmtBlock::new(statements, Position::NONE, Position::NONE).into());
        }
    }

    /// Starts a function's body with the variables that it has asked for.
    pub(super) fn open_function(&mut self, body: &mut StmtBlock, borrowing: Vec<Name>) {
        let bound = std::mem::take(&mut self.function.bindings);
        if !body.is_empty() && (!bound.is_empty() || !borrowing.is_empty()) {
            SearchByName.block(body);
            let opening = self.entering(bound, borrowing, Position::NONE);
            body.statements_mut().insert_many(0, opening);
        }
    }

    pub(super) fn publishing(&self, name: &Name, is_global: bool) -> [Stmt; 2] {
        let ident = Ident {
            name: name.clone(),
            pos: Position::NONE,
        };
        let slot = is_global.then(|| self.numbering.slot(name));
        [
            Stmt::Share(Box::new([(ident, None)].into_iter().collect())),
            as_value(self.site(Site::Publish(name.clone(), slot), Position::NONE)),
        ]
    }

    /// What must follow a declaration. A constant cannot be made a cell later, as a variable can.
    pub(super) fn after_declaration(
        &self,
        statement: &Stmt,
        is_top_level: bool,
    ) -> Option<[Stmt; 2]> {
        let Stmt::Var(declared, flags, _) = statement else {
            return None;
        };
        let name = &declared.0.name;
        let is_global = is_top_level && self.flow.globals.contains_key(name);
        let is_shared_value = matches!(&declared.1, Expr::FnCall(call, _) if call.name == "share");
        let is_lent = self.flow.cells.contains(name) && self.lends;
        let needs_cell = flags.contains(ASTFlags::CONSTANT) && (is_shared_value || is_lent);
        (is_global || needs_cell).then(|| self.publishing(name, is_global))
    }
}
