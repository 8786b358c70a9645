//! A text that is being changed, with its tree, and with marks that stay on their letters.

use crate::{
    base::source::{Place, Source},
    lang::{
        parser::parse,
        syntax::TokenList,
        tree::{Kind, NodeId, Tree},
    },
};
use std::ops::Range;

/// Bytes of the text, and what takes their place.
pub type Splice = (Range<usize>, String);

pub struct Draft {
    pub source: Source,
    pub tree: Tree,
    /// Where the changed box starts.
    pub focus: usize,
    /// Where a box has been moved to, while its old place is cleared.
    pub moved: usize,
}

impl Draft {
    pub fn new(source: &Source) -> Self {
        Self {
            source: source.clone(),
            tree: parse(source),
            focus: 0,
            moved: 0,
        }
    }

    /// The splices must not overlap. Every node's number changes.
    pub fn splice(&mut self, mut splices: Vec<Splice>) {
        let mut text = self.source.text.to_string();
        splices.sort_by_key(|(range, _)| (range.start, range.end));
        for (range, new) in splices.into_iter().rev() {
            for mark in [&mut self.focus, &mut self.moved] {
                *mark = match *mark {
                    before if before < range.start => before,
                    inside if inside < range.end => range.start,
                    after => after - range.len() + new.len(),
                };
            }
            text.replace_range(range, &new);
        }
        self.source = self.source.with_text(text);
        self.tree = parse(&self.source);
    }

    pub fn text(&self) -> &str {
        &self.source.text
    }

    pub fn tokens(&self) -> &TokenList {
        &self.tree.files[0].tokens
    }

    pub fn bytes(&self, tokens: Range<usize>) -> Range<usize> {
        self.source.offsets(&self.tokens().span(&tokens))
    }

    pub fn start_of(&self, token: usize) -> usize {
        self.bytes(token..token + 1).start
    }

    pub fn focus(&self) -> Place {
        let before = &self.text()[..self.text().floor_char_boundary(self.focus)];
        Place {
            line: before.matches('\n').count() + 1,
            column: before[self.line_start(before.len())..].chars().count() + 1,
        }
    }

    pub fn line_start(&self, at: usize) -> usize {
        self.text()[..at].rfind('\n').map_or(0, |end| end + 1)
    }

    pub fn line_end(&self, at: usize) -> usize {
        self.text()[at..]
            .find('\n')
            .map_or(self.text().len(), |end| at + end)
    }

    pub fn starts_line(&self, at: usize) -> bool {
        self.text()[self.line_start(at)..at].trim().is_empty()
    }

    /// Whether only a `//` comment, or nothing, follows on its line.
    pub fn ends_line(&self, at: usize) -> bool {
        let rest = self.text()[at..self.line_end(at)].trim();
        rest.is_empty() || rest.starts_with("//")
    }

    /// The spaces that open its line.
    pub fn indent_at(&self, at: usize) -> &str {
        let line = &self.text()[self.line_start(at)..self.line_end(at)];
        &line[..line.len() - line.trim_start().len()]
    }

    /// What the file indents with, by its first indented statement.
    pub fn indent_step(&self) -> &str {
        let lines = self.text().lines().zip(self.text().lines().skip(1));
        let mut opened =
            lines.filter(|(line, _)| line.ends_with('{') && !line.starts_with([' ', '\t']));
        let step = opened
            .next()
            .map(|(_, next)| &next[..next.len() - next.trim_start().len()]);
        step.filter(|step| !step.is_empty()).unwrap_or("    ")
    }

    /// The start of the comment lines that label the token's box, or else of the token's line.
    pub fn comment_start(&self, token: usize) -> usize {
        let mut start = self.line_start(self.start_of(token));
        let line = self.tokens().place(token).line;
        let comments = self
            .tokens()
            .comments()
            .filter(|one| one.starts_line && one.text.starts_with("//"));
        let lines: Vec<usize> = comments.map(|one| one.place.line).collect();
        for _ in (1..line).rev().take_while(|above| lines.contains(above)) {
            start = self.line_start(start - 1);
        }
        start
    }

    /// A box of a `switch` stands for the whole of it.
    pub fn statement_of(&self, node: NodeId) -> NodeId {
        match self.tree.kind(node) {
            Kind::Pattern { .. } => self.tree.parent(node).unwrap_or(node),
            _ => node,
        }
    }

    pub fn has_braces(&self, block: NodeId) -> bool {
        let tokens = self.tree.token_range(block);
        let is_top_level = self.tree.functions[self.tree.files[0].top_level].body == block;
        !tokens.is_empty() && !is_top_level && self.tokens().word(tokens.start) == "{"
    }
}
