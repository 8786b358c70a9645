//! Hands out the script's comments, each once, to the statements that they stand beside.

use crate::{
    base::source::Place,
    lang::{syntax::Comment, translate::program::Action, tree::Tree},
};

pub struct Comments<'a> {
    tree: &'a Tree,
    /// For each file, in their order. One that has been handed out is gone.
    files: Vec<Vec<(Place, Option<Comment<'a>>)>>,
}

/// A comment's lines, without the signs that make it one.
fn lines_of(comment: &str) -> Vec<String> {
    let Some(inside) = comment.strip_prefix("/*") else {
        return vec![comment.trim_start_matches(['/', '!']).trim_end().into()];
    };
    let inside = inside.strip_suffix("*/").unwrap_or(inside);
    let lines = inside.trim_matches('*').trim().lines();
    let words = lines.map(|line| line.trim().trim_start_matches("* "));
    words.map(|words| format!(" {words}")).collect()
}

impl<'a> Comments<'a> {
    pub fn new(tree: &'a Tree) -> Self {
        let placed = |comment: Comment<'a>| (comment.place, Some(comment));
        let files = tree.files.iter();
        Self {
            tree,
            files: files
                .map(|file| file.tokens.comments().map(placed).collect())
                .collect(),
        }
    }

    fn between(
        &mut self,
        file: usize,
        from: Place,
        to: Place,
    ) -> &mut [(Place, Option<Comment<'a>>)] {
        let comments = &mut self.files[file];
        let start = comments.partition_point(|(place, _)| *place < from);
        let end = comments.partition_point(|(place, _)| *place < to);
        &mut comments[start..end.max(start)]
    }

    fn end_before(&self, file: usize, token: usize) -> Place {
        let tokens = &self.tree.files[file].tokens;
        match token.checked_sub(1) {
            Some(before) => tokens.span(&(before..token)).end,
            None => Place { line: 0, column: 0 },
        }
    }

    fn start_of(&self, file: usize, token: usize) -> Place {
        let tokens = &self.tree.files[file].tokens;
        let end = Place {
            line: usize::MAX,
            column: 0,
        };
        if token < tokens.count() {
            tokens.place(token)
        } else {
            end
        }
    }

    /// The comments and the empty lines between a token and the one before it.
    pub fn before(&mut self, file: usize, token: usize) -> Vec<Action> {
        let (from, to) = (self.end_before(file, token), self.start_of(file, token));
        let mut actions = Vec::new();
        let mut last_line = from.line;
        for (place, slot) in self.between(file, from, to) {
            let Some(comment) = slot.take() else {
                last_line = place.line;
                continue;
            };
            actions.extend((place.line > last_line + 1).then_some(Action::BlankLine));
            actions.extend(lines_of(comment.text).into_iter().map(Action::Comment));
            last_line = place.line + comment.text.matches('\n').count();
        }
        actions.extend((to.line > last_line + 1).then_some(Action::BlankLine));
        actions
    }

    /// The comment that ends the line of the token before this one.
    pub fn remark(&mut self, file: usize, token: usize) -> Option<String> {
        let (from, to) = (self.end_before(file, token), self.start_of(file, token));
        let (place, slot) = self.between(file, from, to).first_mut()?;
        let is_remark =
            |comment: &mut Comment| place.line == from.line && !comment.text.contains('\n');
        lines_of(slot.take_if(is_remark)?.text).pop()
    }

    /// Those within these tokens that nothing else has taken.
    pub fn left_in(&mut self, file: usize, tokens: std::ops::Range<usize>) -> Vec<Action> {
        let span = self.tree.files[file].tokens.span(&tokens);
        let left = self.between(file, span.start, span.end).iter_mut();
        let lines = left
            .filter_map(|(_, slot)| slot.take())
            .flat_map(|one| lines_of(one.text));
        lines.map(Action::Comment).collect()
    }
}
