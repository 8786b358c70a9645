//! Small questions about what a script holds. Each is asked of the first file of its tree.

use crate::{
    base::source::Place,
    lang::tree::{Function, Kind, Literal, NodeId, Origin, Style, Tree},
};
use std::ops::RangeInclusive;

impl Tree {
    /// The script's `fn test_*()`, in the file's order.
    pub fn tests(&self) -> impl Iterator<Item = &Function> {
        self.named_functions(0)
            .filter(|function| function.name.starts_with("test_") && function.parameters.is_empty())
    }

    /// Where a function stands, for errors that belong to it as a whole.
    pub fn place_of_function(&self, name: &str) -> Place {
        let found = self.named_functions(0).find(|one| one.name == name);
        Place {
            line: found.map_or(1, |function| function.place.line),
            column: 1,
        }
    }

    /// The comment lines that open the script, as one paragraph.
    pub fn description(&self) -> String {
        let tokens = &self.files[0].tokens;
        let is_before_code = |line: usize| tokens.count() == 0 || line < tokens.place(0).line;
        let numbered = tokens.comments().zip(1..);
        let opening = numbered
            .take_while(|(comment, line)| comment.place.line == *line && is_before_code(*line));
        let lines: Vec<&str> = opening
            .filter_map(|(comment, _)| comment.text.strip_prefix("//"))
            .map(|words| words.trim_start_matches(['/', '!']).trim())
            .collect();
        lines.join(" ")
    }

    /// The value of a top-level constant, if it is written out.
    pub fn constant_literal(&self, name: &str) -> Option<&Literal> {
        let mut constants = self.declared_in(0).filter(|one| one.is_constant);
        match constants
            .find(|one| one.is_top_level && one.name == name)?
            .origin
        {
            Origin::Let(declaration) => self.literal(self.child(declaration, 0)),
            _ => None,
        }
    }

    /// Whether it has this operator, alone or in an assignment.
    pub fn uses_operator(&self, sign: &str) -> bool {
        self.ids().any(|node| match self.kind(node) {
            Kind::Call(call) => call.style == Style::Operator && call.name == sign,
            Kind::Assign(own) => *own == Some(sign),
            _ => false,
        })
    }

    /// The calls of functions that are written `alias::name(…)`, each with its alias and its name.
    pub fn qualified_calls(&self) -> impl Iterator<Item = (NodeId, &str, &str)> {
        self.ids().filter_map(|node| {
            let call = self.call(node)?;
            Some((node, call.alias.as_deref()?, call.name.as_str()))
        })
    }

    /// A statement's lines, up to the brace that opens its body. A `loop` has nothing to run there.
    pub fn head_lines(&self, node: NodeId) -> Option<RangeInclusive<usize>> {
        let span = self.span(node);
        Some(match self.kind(node) {
            Kind::While if self.token_range(self.child(node, 0)).is_empty() => return None,
            Kind::Do { .. } => {
                let test = self.span(self.child(node, 1));
                test.start.line..=test.end.line
            }
            Kind::If | Kind::While | Kind::For { .. } | Kind::Switch { .. } => {
                span.start.line..=self.span(self.child(node, 0)).end.line
            }
            Kind::Try => span.start.line..=span.start.line,
            _ => span.start.line..=span.end.line,
        })
    }

    /// The first line from `first_line` on that has something to run. Lines count from 1.
    pub fn line_with_code_from(&self, first_line: usize) -> Option<usize> {
        let is_statement = |&node: &NodeId| {
            let parent = self.parent(node).map(|parent| self.kind(parent));
            parent == Some(&Kind::Block) && *self.kind(node) != Kind::Block
        };
        self.ids()
            .filter(is_statement)
            .filter_map(|node| self.head_lines(node))
            .filter(|lines| *lines.end() >= first_line)
            .map(|lines| first_line.max(*lines.start()))
            .min()
    }

    /// A method that no function of this file answers, of this name if one is given. One inside
    /// `function` goes first.
    pub fn place_of_method(&self, function: &str, name: Option<&str>) -> Option<Place> {
        let is_wanted = |&node: &NodeId| {
            self.call(node).is_some_and(|call| {
                let is_unanswered =
                    call.callee.is_none() && !call.is_native && !self.defines(0, &call.name);
                call.style == Style::Method && name.map_or(is_unanswered, |name| call.name == name)
            })
        };
        let methods = self
            .ids()
            .filter(|&node| self.file_of(node) == 0)
            .filter(is_wanted);
        let nearest = methods.min_by_key(|&node| self.function_of(node).name != function);
        nearest.map(|node| self.places[node])
    }
}

#[cfg(test)]
mod tests {
    use crate::{
        base::source::Source,
        lang::{parse, tree::Tree},
    };

    fn tree_of(text: &str) -> Tree {
        parse(&Source::new("t", text))
    }

    #[test]
    fn the_description_is_the_opening_comment() {
        let tree = tree_of("#!/usr/bin/env bomba\n// One\n/// two.\n\n// Not this");
        assert_eq!(tree.description(), "One two.");
        assert_eq!(tree_of("let a; // not this").description(), "");
    }

    #[test]
    fn a_line_with_only_comments_or_structure_has_no_code() {
        let tree = tree_of("/* a\nb */\nfn f(\n x) {\n  loop {\n    x; // y\n  }\n}");
        let found = [1, 6, 7].map(|line| tree.line_with_code_from(line));
        assert_eq!(found, [Some(6), Some(6), None]);
    }
}
