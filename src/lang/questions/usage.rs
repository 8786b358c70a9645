//! What a script uses: the functions that a call can reach, and the loops and calls in them.

use crate::lang::tree::{Form, FunctionId, Kind, Literal, NodeId, Style, Tree};
use std::collections::{BTreeSet, HashMap};

impl Tree {
    /// The functions of this name in the first file.
    pub fn functions_named(&self, name: &str) -> Vec<FunctionId> {
        let is_meant = |id: &FunctionId| {
            let function = &self.functions[*id];
            function.file == 0 && function.form == Form::Named && function.name == name
        };
        (0..self.functions.len()).filter(is_meant).collect()
    }

    /// The function that a node may lead to: by a call, by its name as a value, or in quotes.
    pub fn named_by(&self, node: NodeId) -> Option<&str> {
        match self.kind(node) {
            Kind::Call(call) if call.alias.is_none() => Some(&call.name),
            Kind::Free(name) | Kind::Literal(Literal::Text(name)) => Some(name),
            _ => None,
        }
    }

    /// These functions, their closures, and every function that they may lead to.
    pub fn reached_from(&self, starts: Vec<FunctionId>) -> BTreeSet<FunctionId> {
        let mut by_name: HashMap<&str, Vec<FunctionId>> = HashMap::new();
        for (id, function) in self.functions.iter().enumerate() {
            if function.form == Form::Named {
                by_name.entry(&function.name).or_default().push(id);
            }
        }
        let mut led_to: Vec<Vec<FunctionId>> = vec![Vec::new(); self.functions.len()];
        for node in self.ids() {
            let named = self.named_by(node).and_then(|name| by_name.get(name));
            led_to[self.owner(node)].extend(named.into_iter().flatten());
            if let Kind::Closure(closure) = self.kind(node) {
                led_to[self.owner(node)].push(*closure);
            }
        }
        let mut reached = BTreeSet::new();
        let mut waiting = starts;
        while let Some(function) = waiting.pop() {
            if reached.insert(function) {
                waiting.append(&mut led_to[function]);
            }
        }
        reached
    }

    /// Whether one of these functions may lead back to itself.
    pub fn has_circle(&self, functions: &BTreeSet<FunctionId>) -> bool {
        let mut named = functions
            .iter()
            .filter(|&&id| self.functions[id].form == Form::Named);
        named.any(|&id| {
            let names = self
                .subtree(self.functions[id].body)
                .filter_map(|node| self.named_by(node));
            let next = names.flat_map(|name| self.functions_named(name));
            self.reached_from(next.collect()).contains(&id)
        })
    }

    /// What running the script can reach.
    pub fn reached_by_running(&self) -> BTreeSet<FunctionId> {
        let mut starts = self.functions_named("main");
        starts.push(self.files[0].top_level);
        self.reached_from(starts)
    }

    /// The keyword, the operator or the built-in function that the node is. An empty loop is none.
    pub fn feature(&self, node: NodeId) -> Option<&str> {
        let has_body = |index: usize| {
            let body = self.children(node).get(index);
            body.is_some_and(|&body| !self.children(body).is_empty())
        };
        let keyword = || self.tokens(node).word(self.token_range(node).start);
        match self.kind(node) {
            Kind::While | Kind::For { .. } => has_body(1).then(keyword),
            Kind::Do { .. } => has_body(0).then_some("do"),
            Kind::Let(id) if self.variables[*id].is_constant => Some("const"),
            Kind::Let(_) => Some("let"),
            Kind::If => Some("if"),
            Kind::Switch { .. } => Some("switch"),
            Kind::Try => Some("try"),
            Kind::Throw => Some("throw"),
            Kind::Break => Some("break"),
            Kind::Continue => Some("continue"),
            Kind::Return => Some("return"),
            Kind::This => Some("this"),
            Kind::Assign(sign) => *sign,
            Kind::Call(call) if call.style == Style::Operator => Some(&call.name),
            // `a.sort()` is Rhai's, even beside an own `sort(a)`.
            Kind::Call(call) => {
                let count = self.children(node).len() - usize::from(call.style == Style::Method);
                let mut own = self.named_functions(0);
                let is_own = own.any(|one| one.name == call.name && one.parameters.len() == count);
                (!is_own).then_some(&call.name)
            }
            _ => None,
        }
    }

    /// The whole numbers that the script compares with, and their neighbours.
    pub fn borders(&self) -> BTreeSet<i64> {
        let bounds = self.ids().filter_map(|node| self.bound(node));
        bounds
            .flat_map(|bound| [bound.saturating_sub(1), bound, bound.saturating_add(1)])
            .collect()
    }

    /// The node's value, if it is a whole number in a comparison, a range or a `switch` arm.
    pub fn bound(&self, node: NodeId) -> Option<i64> {
        let &Literal::Int(number) = self.literal(node)? else {
            return None;
        };
        let parent = self.parent(node)?;
        let is_range = self
            .binary(parent)
            .is_some_and(|(sign, ..)| matches!(sign, ".." | "..="));
        let is_arm = matches!(self.kind(parent), Kind::Pattern { .. });
        (is_range || is_arm || self.comparison(parent).is_some()).then_some(number)
    }
}
