//! The box that stands for a statement or a test: its shape, its label and its place.

use crate::{
    base::message::Lang,
    chart::flow::{Item, Shape},
    lang::{
        library::{Library, Purpose},
        syntax::TokenList,
        tree::{Call, NodeId, Tree},
    },
};
use std::{collections::HashSet, ops::Range};

/// What a statement with no block in it does.
pub enum Sentence {
    /// With the variable. A line that is only waited for has none.
    Read(String),
    Write(String),
    /// A `todo`, with its words.
    Plan(String),
    Other(String),
}

pub struct Reader<'a> {
    pub tree: &'a Tree,
    pub tokens: &'a TokenList,
    pub library: &'static dyn Library,
    pub lang: Lang,
    /// Each statement has a box of its own, and each arrow a gap.
    pub is_building: bool,
    /// For the numbered steps.
    pub is_in_capitals: bool,
    own_functions: HashSet<&'a str>,
}

impl<'a> Reader<'a> {
    pub fn new(tree: &'a Tree, library: &'static dyn Library, lang: Lang) -> Self {
        let functions = tree.named_functions(0);
        Self {
            tree,
            tokens: &tree.files[0].tokens,
            library,
            lang,
            is_building: false,
            is_in_capitals: false,
            own_functions: functions.map(|function| function.name.as_str()).collect(),
        }
    }

    pub fn is_own(&self, call: &Call) -> bool {
        call.alias.is_none() && self.own_functions.contains(call.name.as_str())
    }

    /// The name of the function of Bomba or Rhai that the node calls.
    pub fn library_call(&self, node: NodeId) -> Option<&'a str> {
        let call = self.tree.call(node)?;
        (call.alias.is_none() && !self.is_own(call)).then_some(&call.name)
    }

    pub fn first_token(&self, node: NodeId) -> usize {
        self.tree.token_range(node).start
    }

    fn calls_in(&self, node: NodeId) -> impl Iterator<Item = (NodeId, &'a Call)> {
        let inside = self.tree.subtree_without_closures(node);
        inside.filter_map(|inner| Some((inner, self.tree.call(inner)?)))
    }

    /// The leftmost call of one of the script's own functions.
    fn own_call_in(&self, node: NodeId) -> Option<String> {
        let own = self.calls_in(node).filter(|(_, call)| self.is_own(call));
        let (_, call) = own.min_by_key(|&(inner, _)| self.tree.places[inner])?;
        Some(call.name.to_string())
    }

    /// A box for some tokens, labelled with the comment above them or else with `code`. It leads to
    /// the function that `node` calls.
    pub fn item(
        &self,
        shape: Shape,
        tokens: Range<usize>,
        code: String,
        node: Option<NodeId>,
    ) -> Item {
        let plan = node.and_then(|node| self.plan(node));
        Item {
            span: self.tokens.span(&tokens),
            calls: node.and_then(|node| self.own_call_in(node)),
            is_silent: false,
            is_plan: plan.is_some(),
            label: plan
                .or_else(|| self.tokens.comment_above(tokens.start))
                .unwrap_or(code),
            ..Item::structural(shape, "", self.tokens.place(tokens.start))
        }
    }

    pub fn simple(&self, node: NodeId) -> Item {
        let has = |test: &dyn Fn(&Call) -> bool| self.calls_in(node).any(|(_, call)| test(call));
        let is_in_out =
            |call: &Call| !self.is_own(call) && self.library.purpose(&call.name) == Purpose::InOut;
        let shape = if has(&is_in_out) {
            Shape::InOut
        } else if has(&|call| self.is_own(call) || call.alias.is_some()) {
            Shape::Subroutine
        } else {
            Shape::Process
        };
        let with = |verb: &str, words: String| {
            format!("{verb}: {words}")
                .trim_end_matches([':', ' '])
                .to_owned()
        };
        let code = match self.sentence(node) {
            Sentence::Read(name) => with(self.lang.pick("Read", "Oku"), name),
            Sentence::Write(values) => with(self.lang.pick("Write", "Yaz"), values),
            Sentence::Plan(code) | Sentence::Other(code) => code,
        };
        self.item(shape, self.tree.token_range(node), code, Some(node))
    }

    /// The tokens of an `if`, a `while` or a `for`, from its keyword up to its body.
    pub fn head(&self, node: NodeId) -> Range<usize> {
        self.first_token(node)..self.first_token(self.tree.child(node, 1))
    }

    /// The diamond for a keyword and the test that follows it.
    pub fn decision(&self, tokens: Range<usize>, test: NodeId) -> Item {
        let code = format!("{}?", self.in_words(tokens.start + 1..tokens.end, test));
        self.item(Shape::Decision, tokens, code, Some(test))
    }
}
