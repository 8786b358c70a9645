//! A statement as its box's form shows it.

use super::{
    boxes::{BoxKind, BoxText, Sort},
    typed::shifted,
};
use crate::{
    base::text,
    lang::{
        library::Library,
        tree::{Form, Kind, NodeId, Style, Tree},
    },
};
use std::ops::Range;

/// The tokens that [`BoxText::head`] stands for.
pub fn head_tokens(tree: &Tree, node: NodeId) -> Range<usize> {
    let (all, tokens) = (tree.token_range(node), tree.tokens(node));
    let start_of = |index: usize| tree.token_range(tree.child(node, index)).start;
    match tree.kind(node) {
        Kind::If | Kind::While | Kind::For { .. } => all.start..start_of(1),
        Kind::Do { .. } => tree.token_range(tree.child(node, 0)).end..all.end,
        Kind::Try => all.start..all.start + 1,
        Kind::Switch { .. } => {
            let mut after = tree.token_range(tree.child(node, 0)).end..all.end;
            all.start
                ..after
                    .find(|&token| tokens.word(token) == "{")
                    .unwrap_or(all.end)
        }
        Kind::Block if tree.parent(node).is_none() => {
            let keyword = (0..all.start).rfind(|&token| tokens.word(token) == "fn");
            keyword.unwrap_or(0)..all.start
        }
        _ => all,
    }
}

fn counting(tree: &Tree, items: NodeId) -> Option<[String; 3]> {
    let call = tree
        .call(items)
        .filter(|call| call.style != Style::Method)?;
    let parts: Vec<String> = tree
        .children(items)
        .iter()
        .map(|&part| tree.text(part))
        .collect();
    match (call.name.as_str(), &parts[..]) {
        (_, [first, last, ..]) if first.is_empty() || last.is_empty() => None,
        ("..=", [first, last]) => Some([first.clone(), last.clone(), String::new()]),
        (".." | "range", [first, limit]) => {
            Some([first.clone(), shifted(limit, -1), String::new()])
        }
        ("range", [first, limit, step]) if step.parse::<i64>().is_ok() => {
            let last = shifted(limit, if step.starts_with('-') { 1 } else { -1 });
            Some([first.clone(), last, step.clone()])
        }
        _ => None,
    }
}

fn plan_of(tree: &Tree, node: NodeId) -> Option<String> {
    tree.call(node).filter(|call| call.name == "todo")?;
    Some(
        tree.text_literal(*tree.children(node).first()?)?
            .to_string(),
    )
}

/// A question that is only words is shown without its quotes.
fn question_of(tree: &Tree, call: NodeId) -> Option<String> {
    let Some(&question) = tree.children(call).first() else {
        return Some("\"\"".into());
    };
    let words = tree
        .text_literal(question)
        .and_then(|words| words.strip_suffix(' '));
    let is_plain = |words: &&str| {
        !words.is_empty()
            && text::cleaned(words).trim() == *words
            && !words.contains(['"', '`', ';', '\n'])
    };
    let code = Some(tree.text(question)).filter(|code| code.contains(['"', '`']));
    words.filter(is_plain).map(String::from).or(code)
}

fn assignment(
    tree: &Tree,
    node: NodeId,
    name: String,
    library: &'static dyn Library,
) -> (BoxKind, Vec<String>) {
    let value = tree.children(node).last().copied().unwrap_or(node);
    let called = tree.call(value).map(|call| library.main_name(&call.name));
    let sort = Sort::ALL
        .into_iter()
        .find(|sort| called == Some(sort.function()));
    match sort.zip(question_of(tree, value)) {
        Some((sort, question)) => (BoxKind::Read(sort), vec![name, question]),
        None => (BoxKind::Assign, vec![name, tree.text(value)]),
    }
}

pub fn read(tree: &Tree, node: NodeId, library: &'static dyn Library) -> BoxText {
    let tokens = tree.tokens(node);
    let is_case = matches!(tree.kind(node), Kind::Pattern { .. });
    let own = if is_case {
        tree.parent(node).unwrap_or(node)
    } else {
        node
    };
    let head = head_tokens(tree, own);
    let after_keyword = tokens.text(head.start + 1..head.end);
    let children = tree.children(own);
    let (kind, fields) = match (tree.kind(own), children) {
        _ if plan_of(tree, own).is_some() => (BoxKind::Plan, Vec::new()),
        (&Kind::Let(variable), _) => assignment(
            tree,
            own,
            tree.variables[variable].name.to_string(),
            library,
        ),
        (Kind::Assign(None), &[target, _]) => assignment(tree, own, tree.text(target), library),
        (Kind::Call(call), [_, ..]) if call.name == "print" || call.name == "write_line" => {
            let values: Vec<String> = children.iter().map(|&value| tree.text(value)).collect();
            (BoxKind::Write, vec![values.join(", ")])
        }
        (Kind::If, _) => (BoxKind::Decision, vec![after_keyword]),
        (Kind::While, _) if after_keyword.is_empty() => (BoxKind::Forever, Vec::new()),
        (Kind::While, _) => (BoxKind::While, vec![after_keyword]),
        (Kind::Do { until: true }, _) => (BoxKind::DoUntil, vec![after_keyword]),
        (Kind::Do { .. }, _) => (BoxKind::DoWhile, vec![after_keyword]),
        (Kind::For { .. }, &[items, _]) => {
            let (name, rest) = after_keyword.split_once(" in ").unwrap_or_default();
            match counting(tree, items) {
                Some(parts) => (BoxKind::Count, [&[name.to_owned()], &parts[..]].concat()),
                None => (BoxKind::Each, vec![name.into(), rest.into()]),
            }
        }
        (Kind::Switch { .. }, _) => {
            let pattern = if is_case {
                Some(node)
            } else {
                children.get(1).copied()
            };
            (
                BoxKind::Case,
                vec![
                    after_keyword,
                    pattern.map(|one| tree.text(one)).unwrap_or_default(),
                ],
            )
        }
        (Kind::Try, _) => (BoxKind::Try, Vec::new()),
        (Kind::Break, []) => (BoxKind::Break, Vec::new()),
        (Kind::Continue, _) => (BoxKind::Continue, Vec::new()),
        (Kind::Return, _) => (BoxKind::Return, vec![after_keyword]),
        (Kind::Block, _)
            if tree.parent(own).is_none() && tree.function_of(own).form == Form::Named =>
        {
            let function = tree.function_of(own);
            (
                BoxKind::Function,
                vec![
                    function.name.to_string(),
                    tree.parameter_names(function).join(", "),
                ],
            )
        }
        _ => (BoxKind::Call, vec![tree.text(own)]),
    };
    let test = children.get(usize::from(matches!(
        kind,
        BoxKind::DoWhile | BoxKind::DoUntil
    )));
    let test = test.filter(|_| kind.has_test()).copied();
    let start = if is_case {
        tree.token_range(node).start
    } else {
        head.start
    };
    match plan_of(tree, test.unwrap_or(own)) {
        Some(words) => BoxText {
            words,
            ..BoxText::empty(kind)
        },
        None => BoxText {
            kind,
            fields,
            words: tokens.comment_above(start).unwrap_or_default(),
        },
    }
}
