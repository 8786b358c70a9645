//! The parts of a script that are translated, and whether they keep to what can be.

use super::natives;
use crate::{
    base::problem::Problem,
    lang::{
        analysis::{Facts, facts::Fate},
        translate::{phrasebook::Phrasebook, refusals::Refusal},
        tree::{Form, FunctionId, Kind, Literal, NodeId, Style, Tree, VariableId},
    },
};

pub struct Script<'a> {
    pub facts: &'a Facts,
    pub tree: &'a Tree,
    /// For each function. Tests are left out, and so is what an import has and nothing calls.
    pub is_translated: Vec<bool>,
    /// For each function, whether some caller takes its value.
    pub gives_value: Vec<bool>,
    /// The script's own `main`, which runs after its top level.
    pub main: Option<FunctionId>,
}

impl<'a> Script<'a> {
    pub fn new(facts: &'a Facts) -> Self {
        let tree = &facts.tree;
        let is_main = |&id: &FunctionId| {
            let function = &tree.functions[id];
            function.file == 0 && function.name == "main" && function.parameters.is_empty()
        };
        let mut script = Self {
            facts,
            tree,
            is_translated: vec![false; tree.functions.len()],
            gives_value: vec![false; tree.functions.len()],
            main: (0..tree.functions.len()).find(is_main),
        };
        script.find_translated();
        script.find_results();
        script
    }

    fn find_translated(&mut self) {
        let tree = self.tree;
        let is_start = |&id: &FunctionId| {
            let function = &tree.functions[id];
            let is_own = function.form == Form::Named && function.file == 0;
            function.form == Form::TopLevel
                || is_own && function.calls.is_empty() && !function.name.starts_with("test_")
        };
        let mut waiting: Vec<FunctionId> = (0..tree.functions.len()).filter(is_start).collect();
        waiting.extend(self.main);
        // A function that only calls itself is a start too.
        waiting.extend((0..tree.functions.len()).filter(|&id| {
            let function = &tree.functions[id];
            let is_own_call = |&call: &NodeId| tree.owner(call) == id;
            function.file == 0
                && !function.calls.is_empty()
                && function.calls.iter().all(is_own_call)
        }));
        while let Some(id) = waiting.pop() {
            if !std::mem::replace(&mut self.is_translated[id], true) {
                let nodes = tree.subtree_without_closures(tree.functions[id].body);
                waiting.extend(nodes.filter_map(|node| self.callee(node)));
            }
        }
    }

    fn find_results(&mut self) {
        let calls: Vec<(NodeId, FunctionId)> = self
            .nodes()
            .filter_map(|node| Some((node, self.callee(node)?)))
            .collect();
        loop {
            let is_new = |&&(call, callee): &&(NodeId, FunctionId)| {
                !self.gives_value[callee] && self.is_taken(call)
            };
            let found: Vec<FunctionId> = calls.iter().filter(is_new).map(|call| call.1).collect();
            if found.is_empty() {
                return;
            }
            found.iter().for_each(|&id| self.gives_value[id] = true);
        }
    }

    pub fn nodes(&self) -> impl Iterator<Item = NodeId> {
        let nodes = self.tree.ids();
        nodes.filter(|&node| self.is_translated[self.tree.owner(node)])
    }

    /// Whether anything has a use for the node's value.
    pub fn is_taken(&self, node: NodeId) -> bool {
        match self.facts.fate(node) {
            Fate::Dropped => false,
            Fate::Returned => self.gives_value[self.tree.owner(node)],
            Fate::Taken(_) => true,
        }
    }

    pub fn callee(&self, node: NodeId) -> Option<FunctionId> {
        self.tree.call(node)?.callee
    }

    pub fn is_method_call(&self, node: NodeId) -> bool {
        let call = self.tree.call(node);
        call.is_some_and(|call| call.style == Style::Method)
    }

    /// The main name of the operator or the library function that the node calls.
    pub fn native(&self, node: NodeId) -> Option<&'a str> {
        Some(self.facts.library.main_name(self.tree.native(node)?))
    }

    /// One of Bomba's constants.
    pub fn constant(&self, name: &str) -> Option<Literal> {
        let value = self.facts.library.constant_value(name)?;
        let whole = value.as_int().map(Literal::Int);
        whole.or(value.as_float().map(Literal::Float)).ok()
    }

    /// The variable that a name stands for, also as `alias::name`.
    pub fn variable(&self, node: NodeId) -> Option<VariableId> {
        let tree = self.tree;
        let Kind::Qualified(alias, name) = tree.kind(node) else {
            return tree.variable(node);
        };
        let own_file = tree.file_of(node);
        let file = match alias.as_str() {
            "global" => own_file,
            _ => (*tree.files[own_file].aliases.get(alias)?)?,
        };
        tree.variables.iter().rposition(|variable| {
            variable.name == *name
                && variable.is_top_level
                && variable.function == tree.files[file].top_level
        })
    }

    /// The first and the last number of a range, whether the last counts, and its step.
    pub fn range(&self, node: NodeId) -> Option<(NodeId, NodeId, bool, Option<NodeId>)> {
        match (self.native(node)?, self.tree.children(node)) {
            ("range", &[inner, step]) if self.range(inner).is_some() => {
                let (first, last, is_inclusive, _) = self.range(inner)?;
                Some((first, last, is_inclusive, Some(step))).filter(|_| !is_inclusive)
            }
            (sign @ (".." | "..=" | "range"), &[first, last]) => {
                Some((first, last, sign == "..=", None))
            }
            ("range", &[first, last, step]) => Some((first, last, false, Some(step))),
            _ => None,
        }
    }

    pub fn refuse<T>(&self, node: NodeId, refusal: Refusal) -> Result<T, Problem> {
        let source = &self.tree.files[self.tree.file_of(node)].source;
        Err(refusal.at(source, self.tree.places[node]))
    }

    fn refusal_of_call(&self, node: NodeId, book: &Phrasebook) -> Option<Refusal> {
        let call = self.tree.call(node)?;
        let name = self.native(node).unwrap_or(&call.name);
        let count = self.tree.children(node).len();
        match call.callee {
            _ if call.style == Style::SharedScope => Some(Refusal::SharedScope),
            Some(callee) => {
                let is_method = call.style == Style::Method;
                let uses_this = self.tree.uses_this(&self.tree.functions[callee]);
                (uses_this && !is_method).then(|| Refusal::NeedsDot(name.into()))
            }
            None if call.is_native && natives::is_known(name, count, book) => None,
            None => Some(Refusal::Function(name.into(), book.title())),
        }
    }

    fn refusal_of(&self, node: NodeId, book: &Phrasebook) -> Option<Refusal> {
        let tree = self.tree;
        match tree.kind(node) {
            Kind::Closure(_) => Some(Refusal::Closure),
            Kind::Coalesce => Some(Refusal::MissingValue),
            Kind::Field(_) | Kind::Index if self.may_skip(node) => Some(Refusal::MissingValue),
            Kind::Break if !tree.children(node).is_empty() => Some(Refusal::LoopValue),
            Kind::Try if !book.has("try") => Some(Refusal::Try(book.title())),
            Kind::Free(name) if self.constant(name).is_none() => Some(Refusal::Closure),
            Kind::Qualified(..) if self.variable(node).is_none() => Some(Refusal::Import),
            Kind::Import => {
                let is_outermost = tree.top_level(tree.file_of(node)).contains(&node);
                let has_alias = self.imported_file(node).is_some();
                (!is_outermost || !has_alias).then_some(Refusal::Import)
            }
            Kind::Let(variable) => {
                let variable = &tree.variables[*variable];
                let is_unclear = variable.is_shared && variable.last_namesake.is_some();
                is_unclear.then(|| Refusal::GlobalTwice(variable.name.to_string()))
            }
            Kind::Call(_) => self.refusal_of_call(node, book),
            _ => None,
        }
    }

    /// `a?.b` and `a?[b]`.
    fn may_skip(&self, node: NodeId) -> bool {
        let tree = self.tree;
        let after_holder = tree.token_range(tree.child(node, 0)).end..tree.token_range(node).end;
        let mut words = after_holder.map(|token| tree.tokens(node).word(token));
        words
            .find(|&word| word != ")")
            .is_some_and(|word| word.starts_with('?'))
    }

    pub fn imported_file(&self, import: NodeId) -> Option<usize> {
        let file = &self.tree.files[self.tree.file_of(import)];
        let (_, alias) = file.imports.iter().find(|(node, _)| *node == import)?;
        *file.aliases.get(alias.as_ref()?)?
    }

    /// Refuses the first thing that the language has no way to say.
    pub fn check_subset(&self, book: &Phrasebook) -> Result<(), Problem> {
        let tree = self.tree;
        let refused = self
            .nodes()
            .filter_map(|node| Some((node, self.refusal_of(node, book)?)));
        // A closure explains why the function that takes it is refused.
        let first = refused.min_by_key(|(node, refusal)| {
            let is_closure = matches!(refusal, Refusal::Closure);
            (tree.file_of(*node), tree.places[*node].line, !is_closure)
        });
        if let Some((node, refusal)) = first {
            return self.refuse(node, refusal);
        }
        for (id, function) in tree.functions.iter().enumerate() {
            let is_called =
                |&call: &NodeId| tree.owner(call) != id && self.is_translated[tree.owner(call)];
            let takes_values = !function.parameters.is_empty() || tree.uses_this(function);
            if self.is_translated[id] && takes_values && !function.calls.iter().any(is_called) {
                let refusal = Refusal::NeverCalled(tree.usage(function));
                return Err(refusal.at(&tree.files[function.file].source, function.place));
            }
        }
        Ok(())
    }
}
