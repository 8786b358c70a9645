//! Changing one box, and leaving the boxes inside it as they are.

use super::{
    boxes::{BoxKind, BoxText},
    draft::{Draft, Splice},
    placing,
    reading::{self, head_tokens},
};
use crate::{
    base::problem::Problem,
    lang::{
        library::Library,
        tree::{Kind, NodeId},
    },
};
use std::ops::Range;

/// New code for some tokens. The comments among those move to a line above.
fn replacing(draft: &Draft, tokens: Range<usize>, code: String) -> Vec<Splice> {
    let (span, bytes) = (draft.tokens().span(&tokens), draft.bytes(tokens.clone()));
    let indent = draft.indent_at(bytes.start);
    let inside = draft
        .tokens()
        .comments()
        .filter(|comment| span.contains(&comment.place));
    let kept: String = inside
        .map(|comment| format!("{indent}{}\n", comment.text))
        .collect();
    let above = draft.comment_start(tokens.start);
    let mut splices = vec![(bytes, code)];
    // An empty line keeps them from becoming the box's label.
    splices.extend((!kept.is_empty()).then(|| (above..above, kept + "\n")));
    splices
}

/// The comment above a token becomes this one.
fn commenting(draft: &Draft, token: usize, comment: Option<String>) -> Splice {
    let start = draft.start_of(token);
    let (line, indent) = (draft.line_start(start), draft.indent_at(start));
    let before = &draft.text()[line..start];
    match (before.replace("else", "").trim(), comment) {
        ("" | "}", None) => (draft.comment_start(token)..line, String::new()),
        ("", Some(comment)) => (
            draft.comment_start(token)..line,
            format!("{indent}{comment}\n"),
        ),
        ("}", Some(comment)) => (
            draft.comment_start(token)..line,
            format!("{indent}{}{comment}\n", draft.indent_step()),
        ),
        (_, None) => (start..start, String::new()),
        (_, Some(comment)) => {
            let indent = format!("{indent}{}", draft.indent_step());
            (
                line + before.trim_end().len()..start,
                format!("\n{indent}{comment}\n{indent}"),
            )
        }
    }
}

/// A function's calls get its new name too.
fn renaming(draft: &Draft, old: &str, new: &str) -> Vec<Splice> {
    let tree = &draft.tree;
    let is_call = |&node: &NodeId| {
        tree.call(node)
            .is_some_and(|call| call.name == old && call.alias.is_none())
    };
    let names = tree
        .ids()
        .filter(is_call)
        .map(|node| draft.tokens().token_at(tree.places[node]));
    let written = names.filter(|&token| draft.tokens().word(token) == old);
    written
        .map(|token| (draft.bytes(token..token + 1), new.into()))
        .collect()
}

fn new_code(
    draft: &Draft,
    node: NodeId,
    old: &BoxText,
    new: &BoxText,
) -> Result<Vec<Splice>, Problem> {
    let (tree, statement) = (&draft.tree, draft.statement_of(node));
    let mut tokens = head_tokens(tree, statement);
    let mut splices = Vec::new();
    match (new.kind, tree.kind(statement)) {
        // A declaration of the same name keeps its `let`, its `const` and its `export`.
        (BoxKind::Assign | BoxKind::Read(_), Kind::Let(_))
            if !new.is_plan() && old.fields.first() == new.fields.first() =>
        {
            tokens.start = draft.tokens().token_at(tree.places[statement]);
        }
        (BoxKind::Function, _) => splices = renaming(draft, &old.fields[0], new.fields[0].trim()),
        (BoxKind::Case, _) => {
            let pattern = if node == statement {
                tree.children(node).get(1)
            } else {
                Some(&node)
            };
            let pattern = pattern.map(|&pattern| draft.bytes(tree.token_range(pattern)));
            splices.extend(pattern.map(|bytes| (bytes, new.fields[1].trim().into())));
        }
        _ => {}
    }
    splices.extend(replacing(draft, tokens, new.head()?));
    Ok(splices)
}

pub fn rewrite(
    draft: &mut Draft,
    node: NodeId,
    new: &BoxText,
    library: &'static dyn Library,
) -> Result<(), Problem> {
    let old = reading::read(&draft.tree, node, library);
    if old.kind == BoxKind::Plan && new.kind.has_body() {
        placing::replace(draft, node, &new.statement(draft.indent_step())?);
        return Ok(());
    }
    let first = match draft.tree.kind(node) {
        Kind::Pattern { .. } => draft.tree.token_range(node).start,
        _ => head_tokens(&draft.tree, node).start,
    };
    let has_new_code = (old.kind, &old.fields) != (new.kind, &new.fields)
        || new.is_plan() && old.words != new.words;
    let mut splices = if has_new_code {
        new_code(draft, node, &old, new)?
    } else {
        Vec::new()
    };
    if old.comment() != new.comment() {
        splices.push(commenting(draft, first, new.comment()));
    }
    draft.focus = draft.start_of(first);
    draft.splice(splices);
    Ok(())
}
