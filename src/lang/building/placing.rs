//! Putting statements into a text and taking them out, in the text's own layout.

use super::{
    draft::{Draft, Splice},
    reading::head_tokens,
};
use crate::{
    base::{source::Source, text},
    chart::flow::Gap,
    lang::{
        syntax::{self, Open},
        tree::{Kind, NodeId},
    },
};
use std::ops::Range;

/// Gives each line to `change`, but those that go on inside a text, whose spaces are a part of it.
fn with_lines(code: &str, change: impl Fn(&str) -> String) -> String {
    let mut open = Open::default();
    let mut own = |line: &str| {
        let is_free = open == Open::default();
        open = syntax::open_after(line, open.clone());
        if is_free && !line.is_empty() {
            change(line)
        } else {
            line.into()
        }
    };
    code.split('\n')
        .map(&mut own)
        .collect::<Vec<String>>()
        .join("\n")
}

fn indented(code: &str, indent: &str) -> String {
    with_lines(code, |line| format!("{indent}{line}"))
}

fn without_indent(code: &str, indent: &str) -> String {
    with_lines(code, |line| {
        line.strip_prefix(indent)
            .unwrap_or(line.trim_start())
            .into()
    })
}

/// A statement's tokens with its semicolon, or a whole function's.
fn whole_tokens(draft: &Draft, node: NodeId) -> Range<usize> {
    let (tokens, own) = (draft.tokens(), draft.tree.token_range(node));
    if draft.tree.parent(node).is_none() {
        let keyword = head_tokens(&draft.tree, node).start;
        return keyword - usize::from(keyword > 0 && tokens.word(keyword - 1) == "private")
            ..own.end;
    }
    // Brackets around a whole statement are not among its own tokens.
    let opened = (0..own.start)
        .rev()
        .take_while(|&token| tokens.word(token) == "(")
        .count();
    let end = own.end + opened;
    own.start - opened..end + usize::from(tokens.word(end) == ";")
}

/// Whether another statement can follow it only after a semicolon that it does not have.
fn lacks_semicolon(draft: &Draft, node: NodeId) -> bool {
    let ends_in_block = matches!(
        draft.tree.kind(node),
        Kind::If | Kind::While | Kind::For { .. } | Kind::Switch { .. } | Kind::Try | Kind::Block
    );
    !ends_in_block && draft.tokens().word(whole_tokens(draft, node).end - 1) != ";"
}

/// Its bytes. If it has its lines to itself, those are whole lines, with its comments.
fn extent(draft: &Draft, node: NodeId) -> (Range<usize>, bool) {
    let tokens = whole_tokens(draft, node);
    let own = draft.bytes(tokens.clone());
    match draft.starts_line(own.start) && draft.ends_line(own.end) {
        true => (
            draft.comment_start(tokens.start)..draft.line_end(own.end),
            true,
        ),
        false => (own, false),
    }
}

pub fn code_of(draft: &Draft, node: NodeId) -> String {
    let (range, _) = extent(draft, node);
    let own = draft.bytes(whole_tokens(draft, node));
    let semicolon = if lacks_semicolon(draft, node) {
        ";"
    } else {
        ""
    };
    let code = [
        &draft.text()[range.start..own.end],
        semicolon,
        &draft.text()[own.end..range.end],
    ]
    .concat();
    without_indent(&code, draft.indent_at(own.start))
}

/// Code from anywhere, with no indent and with its last semicolon.
pub fn pasted(code: &str) -> String {
    let code = text::unix_line_ends(code);
    let code = code.trim_start_matches('\n').trim_end();
    let mut draft = Draft::new(&Source::new(
        "",
        &without_indent(code, &code[..code.len() - code.trim_start().len()]),
    ));
    if let Some(&last) = draft
        .tree
        .top_level(0)
        .last()
        .filter(|&&last| lacks_semicolon(&draft, last))
    {
        let end = draft.bytes(whole_tokens(&draft, last)).end;
        draft.splice(vec![(end..end, ";".into())]);
    }
    draft.text().into()
}

/// The spaces from a place up to the next code on its line.
fn spaces_after(draft: &Draft, at: usize) -> Range<usize> {
    let rest = &draft.text()[at..draft.line_end(at)];
    at..at + rest.len() - rest.trim_start().len()
}

/// Makes the splices, and puts the focus on the new code, which is in the one at `at`.
fn finish(draft: &mut Draft, mut splices: Vec<Splice>, at: Range<usize>, around: [&str; 3]) {
    let [before, code, _] = around;
    let mut tokens = syntax::tokens(code, Open::default());
    let first = tokens.find(|token| token.kind != syntax::Kind::Comment);
    let earlier = splices.iter().filter(|(range, _)| range.end <= at.start);
    let (gone, added) = earlier.fold((0, 0), |(gone, added), (range, new)| {
        (gone + range.len(), added + new.len())
    });
    let focus = at.start + added - gone + before.len() + first.map_or(0, |token| token.range.start);
    splices.push((at, around.concat()));
    draft.splice(splices);
    draft.focus = focus;
}

fn insert_in_list(draft: &mut Draft, gap: Gap, code: &str) {
    let statements = draft.tree.children(gap.block);
    let braces = Some(draft.tree.token_range(gap.block)).filter(|_| draft.has_braces(gap.block));
    let owner = draft
        .tree
        .parent(gap.block)
        .filter(|&owner| *draft.tree.kind(owner) != Kind::Block);
    let head = match (owner, &braces) {
        // A test may go on over several lines, and an arm of a `switch` starts a line of its own.
        (Some(owner), _) if !matches!(draft.tree.kind(owner), Kind::Switch { .. }) => {
            draft.tree.token_range(owner).start
        }
        (_, Some(braces)) => braces.start,
        _ => 0,
    };
    let outer = draft.indent_at(draft.start_of(head)).to_owned();
    let starts = statements
        .iter()
        .map(|&one| draft.start_of(whole_tokens(draft, one).start));
    let indent = match (
        starts.into_iter().find(|&start| draft.starts_line(start)),
        &braces,
    ) {
        (Some(start), _) => draft.indent_at(start).to_owned(),
        (None, Some(_)) => format!("{outer}{}", draft.indent_step()),
        (None, None) => String::new(),
    };
    let code = indented(code, &indent);
    let mut splices = Vec::new();
    let previous = gap
        .index
        .checked_sub(1)
        .and_then(|index| statements.get(index));
    let after = match (previous, &braces, statements.first()) {
        (Some(&previous), ..) => {
            let end = draft.bytes(whole_tokens(draft, previous)).end;
            splices.extend(lacks_semicolon(draft, previous).then(|| (end..end, ";".into())));
            end
        }
        (None, Some(braces), _) => draft.start_of(braces.start) + 1,
        (None, None, Some(&first)) => {
            let start = extent(draft, first).0.start;
            return finish(draft, splices, start..start, ["", &code, "\n"]);
        }
        (None, None, None) => {
            let end = draft.text().trim_end().len();
            let before = if end == 0 { "" } else { "\n\n" };
            return finish(
                draft,
                splices,
                end..draft.text().len(),
                [before, &code, "\n"],
            );
        }
    };
    // A block on one line gets a line for each part.
    let closer = braces.as_ref().map(|braces| draft.start_of(braces.end - 1));
    if let (Some(braces), Some(closer)) = (&braces, closer) {
        let inside = draft.start_of(braces.start) + 1;
        if inside != after && !draft.ends_line(inside) {
            splices.push((spaces_after(draft, inside), format!("\n{indent}")));
        }
        let last = draft.text()[..closer].trim_end().len();
        if last > after && !draft.starts_line(closer) {
            splices.push((last..closer, format!("\n{outer}")));
        }
    }
    let rest = spaces_after(draft, after);
    let (at, next) = match draft.ends_line(after) {
        true => (draft.line_end(after)..draft.line_end(after), String::new()),
        false if Some(rest.end) == closer => (rest, format!("\n{outer}")),
        false => (rest, format!("\n{indent}")),
    };
    finish(draft, splices, at, ["\n", &code, &next]);
}

/// An `else` or an arm that has no braces gets them, or is written for the first time.
fn insert_in_new_block(draft: &mut Draft, gap: Gap, code: &str) {
    let tree = &draft.tree;
    let is_switch = matches!(tree.kind(gap.block), Kind::Switch { .. });
    let owner = if is_switch {
        gap.block
    } else {
        tree.parent(gap.block).unwrap_or(gap.block)
    };
    let own = draft.bytes(tree.token_range(gap.block));
    let line = if matches!(tree.kind(owner), Kind::Switch { .. }) {
        own.start
    } else {
        draft.start_of(tree.token_range(owner).start)
    };
    let (outer, step) = (
        draft.indent_at(line).to_owned(),
        draft.indent_step().to_owned(),
    );
    let inner = format!("{outer}{step}");
    if is_switch {
        let last = tree.token_range(owner).end - 2;
        let end = draft.bytes(last..last + 1).end;
        let comma = if matches!(draft.tokens().word(last), "," | "{") {
            ""
        } else {
            ","
        };
        let around = [
            &format!("{comma}\n{inner}_ => {{\n"),
            &indented(code, &format!("{inner}{step}")),
            &format!("\n{inner}}}"),
        ];
        return finish(draft, Vec::new(), end..end, around.map(String::as_str));
    }
    let Some(&only) = tree.children(gap.block).first() else {
        let end = draft.bytes(tree.token_range(owner)).end;
        let is_one_choice = code.starts_with("if ")
            && Draft::new(&Source::new("", code)).tree.top_level(0).len() == 1;
        return match is_one_choice {
            true => finish(
                draft,
                Vec::new(),
                end..end,
                [" else ", indented(code, &outer).trim(), ""],
            ),
            false => finish(
                draft,
                Vec::new(),
                end..end,
                [
                    " else {\n",
                    &indented(code, &inner),
                    &format!("\n{outer}}}"),
                ],
            ),
        };
    };
    let old = indented(&code_of(draft, only), &inner);
    let (before, after) = match gap.index {
        0 => ("{\n".into(), format!("\n{old}\n{outer}}}")),
        _ => (format!("{{\n{old}\n"), format!("\n{outer}}}")),
    };
    finish(
        draft,
        Vec::new(),
        own,
        [&before, &indented(code, &inner), &after],
    );
}

pub fn insert(draft: &mut Draft, gap: Gap, code: &str) {
    let is_list = draft.has_braces(gap.block) || draft.tree.parent(gap.block).is_none();
    match is_list {
        true => insert_in_list(draft, gap, code),
        false => insert_in_new_block(draft, gap, code),
    }
}

pub fn delete(draft: &mut Draft, node: NodeId) {
    let tree = &draft.tree;
    let (mut range, has_own_lines) = extent(draft, node);
    let block = tree.parent(node);
    let owner = block.and_then(|block| tree.parent(block));
    let is_else = owner
        .is_some_and(|owner| *tree.kind(owner) == Kind::If && Some(tree.child(owner, 2)) == block);
    let mut new = String::new();
    match (block, owner) {
        (Some(block), Some(owner)) if is_else && tree.children(block).len() == 1 => {
            let whole = draft.bytes(tree.token_range(block));
            let around = [
                &draft.text()[whole.start..range.start.max(whole.start)],
                &draft.text()[range.end.min(whole.end)..whole.end],
            ];
            // An `else` that is left with nothing, not even a comment, goes too.
            if around.concat().chars().all(|sign| "{} \t\n".contains(sign)) {
                let start = draft.bytes(tree.token_range(tree.child(owner, 1))).end;
                draft.focus = draft.start_of(tree.token_range(owner).start);
                return draft.splice(vec![(start..whole.end, new)]);
            }
        }
        (Some(block), Some(_)) if !draft.has_braces(block) => new = "{}".into(),
        _ => {}
    }
    if new.is_empty() && has_own_lines {
        range.end = (range.end + 1).min(draft.text().len());
        // Two empty lines would be left where one parted it from each neighbour.
        let before = &draft.text()[..range.start];
        range.end += usize::from(
            (before.is_empty() || before.ends_with("\n\n"))
                && draft.text()[range.end..].starts_with('\n'),
        );
    } else if new.is_empty() {
        range.end = spaces_after(draft, range.end).end;
    }
    draft.focus = range.start;
    draft.splice(vec![(range, new)]);
}

/// The copy goes in first, and the box is then found again by counting statements.
pub fn relocate(draft: &mut Draft, node: NodeId, gap: Gap) {
    let statements = |draft: &Draft| -> Vec<NodeId> {
        let tree = &draft.tree;
        let is_statement = |&one: &NodeId| {
            tree.parent(one)
                .is_some_and(|block| *tree.kind(block) == Kind::Block)
        };
        let mut all: Vec<NodeId> = tree.ids().filter(is_statement).collect();
        all.sort_by_key(|&one| (tree.token_range(one).start, std::cmp::Reverse(one)));
        all
    };
    let before = statements(draft);
    let index = before.iter().position(|&one| one == node).unwrap_or(0);
    insert(draft, gap, &code_of(draft, node));
    let after = statements(draft);
    let is_above =
        |&&one: &&NodeId| draft.start_of(draft.tree.token_range(one).start) < draft.focus;
    let comes_first = after.iter().take_while(is_above).count() <= index;
    let shift = if comes_first {
        after.len().saturating_sub(before.len())
    } else {
        0
    };
    if let Some(&old) = after.get(index + shift) {
        draft.moved = draft.focus;
        delete(draft, old);
        draft.focus = draft.moved;
    }
}

/// After the last function, or else above the first statement.
pub fn add_function(draft: &mut Draft, code: &str) {
    let last = draft
        .tree
        .named_functions(0)
        .last()
        .map(|function| function.body);
    let (at, before, after) = match (last, draft.tree.top_level(0).first()) {
        (Some(body), _) => (extent(draft, body).0.end, "\n\n", ""),
        (None, Some(&first)) => (extent(draft, first).0.start, "", "\n\n"),
        (None, None) if draft.text().trim().is_empty() => (0, "", "\n"),
        (None, None) => (draft.text().trim_end().len(), "\n\n", ""),
    };
    finish(draft, Vec::new(), at..at, [before, code, after]);
}

/// Other code in the place of a statement.
pub fn replace(draft: &mut Draft, node: NodeId, code: &str) {
    let own = draft.bytes(whole_tokens(draft, node));
    let code = indented(code, draft.indent_at(own.start));
    finish(draft, Vec::new(), own, ["", code.trim_start(), ""]);
}
