//! Declares variables, and ties each name to the variable that it means.

use super::cursor::Parser;
use crate::lang::tree::{Form, Kind, Name, Origin, Variable, VariableId};

impl Parser<'_> {
    /// `token` is where the name is written.
    pub fn declare(&mut self, name: &Name, token: usize, origin: Origin) -> VariableId {
        let id = self.tree.variables.len();
        let scope = &mut self.scope;
        let first_of_block = scope.declared.get(scope.block_start).copied();
        let same_name = scope.visible.entry(name.clone()).or_default();
        let earlier = same_name.last().copied();
        // A second `let` of a name in one block takes the place of the first.
        let is_outer = |&earlier: &VariableId| earlier < first_of_block.unwrap_or(id);
        let is_new = earlier.is_none_or(|earlier| is_outer(&earlier));
        let newest = scope.declared.last().map(|&id| &self.tree.variables[id]);
        let alive = newest.map_or(0, |variable| variable.alive) + usize::from(is_new);
        same_name.push(id);
        scope.declared.push(id);
        let is_outside = self.tree.functions[self.function].form == Form::TopLevel;
        self.tree.variables.push(Variable {
            name: name.clone(),
            origin,
            function: self.function,
            uses: Vec::new(),
            place: self.tokens.place(token),
            alive,
            is_constant: false,
            is_top_level: is_outside && scope.blocks == 1,
            is_exported: false,
            is_shared: false,
            hides: earlier.filter(is_outer),
            last_namesake: None,
        });
        id
    }

    /// Forgets, afterwards, the variables that `inside` declares.
    pub fn scoped<T>(&mut self, inside: impl FnOnce(&mut Self) -> T) -> T {
        let outer_start = std::mem::replace(&mut self.scope.block_start, self.scope.declared.len());
        self.scope.blocks += 1;
        let result = inside(self);
        let scope = &mut self.scope;
        for variable in scope.declared.drain(scope.block_start..) {
            let name = &self.tree.variables[variable].name;
            scope.visible.get_mut(name).and_then(Vec::pop);
        }
        scope.blocks -= 1;
        scope.block_start = outer_start;
        result
    }

    pub fn find(&self, name: &Name) -> Option<VariableId> {
        let local = self.scope.visible.get(name).and_then(|all| all.last());
        let global = || self.globals.get(name).filter(|_| self.sees_globals);
        local.or_else(global).copied()
    }

    pub fn export(&mut self, variable: VariableId) {
        let variable = &mut self.tree.variables[variable];
        variable.is_exported = true;
        variable.is_shared = true;
    }

    /// The kind of the node that is added next, which is this name used as a value.
    pub fn resolve(&mut self, alias: Option<Name>, name: Name) -> Kind {
        let found = match alias.as_deref() {
            None => self.find(&name),
            Some("global") => self.constants.get(&name).copied(),
            Some(_) => None,
        };
        let Some(id) = found else {
            self.tree.mentioned.insert(name.clone());
            return match alias {
                Some(alias) => Kind::Qualified(alias, name),
                None => Kind::Free(name),
            };
        };
        let node = self.tree.ids().end;
        let variable = &mut self.tree.variables[id];
        variable.is_shared |= variable.function != self.function;
        variable.uses.push(node);
        Kind::Variable(id)
    }
}
