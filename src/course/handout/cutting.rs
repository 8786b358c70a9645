//! Takes tests and parts out of a task's text, and leaves the rest as it was written.

use crate::{
    base::{
        problem::Fix,
        source::{Place, Source},
    },
    course::{Part, Task},
    lang::{
        self,
        tree::{Kind, Tree},
    },
};
use std::{collections::HashSet, ops::Range};

/// A function, or a statement of the top level.
struct Item<'a> {
    name: Option<&'a str>,
    tokens: Range<usize>,
}

fn items(tree: &Tree) -> Vec<Item<'_>> {
    let tokens = &tree.files[0].tokens;
    let functions = tree.named_functions(0).map(|function| {
        let name = tokens.token_at(function.place);
        let start = (0..name).rev().find(|&token| tokens.word(token) == "fn");
        let start = start.unwrap_or(name);
        let is_private = start > 0 && tokens.word(start - 1) == "private";
        Item {
            name: Some(&function.name),
            tokens: start - usize::from(is_private)..tree.token_range(function.body).end,
        }
    });
    let statements = tree.top_level(0).iter().map(|&node| {
        let Range { start, end } = tree.token_range(node);
        Item {
            name: match tree.kind(node) {
                Kind::Let(id) => Some(&tree.variables[*id].name),
                _ => None,
            },
            tokens: start..end + usize::from(tokens.word(end) == ";"),
        }
    });
    let mut all: Vec<Item> = functions.chain(statements).collect();
    all.sort_by_key(|item| item.tokens.start);
    all
}

/// The item with the comments above it and after it. The task's opening comment stays.
fn span_with_comments(source: &Source, tree: &Tree, item: &Item) -> Range<Place> {
    let tokens = &tree.files[0].tokens;
    let mut span = tokens.span(&item.tokens);
    let lines: Vec<&str> = source.text.lines().map(str::trim).collect();
    let opening = lines
        .iter()
        .take_while(|line| line.starts_with("//"))
        .count();
    let before = item.tokens.start.checked_sub(1);
    let last_code = before.map_or(0, |token| tokens.span(&(token..token + 1)).end.line);
    let is_loose = |line: &usize| lines[line - 1].is_empty() || lines[line - 1].starts_with("//");
    let above = (opening.max(last_code) + 1..span.start.line).rev();
    if let Some(line) = above.take_while(is_loose).last() {
        span.start = Place { line, column: 1 };
    }
    let next = item.tokens.end;
    if next >= tokens.count() || tokens.place(next).line > span.end.line {
        span.end = Place {
            line: span.end.line + 1,
            column: 1,
        };
    }
    span
}

/// Without these tests, and without the functions and constants that only they use.
pub fn without_tests(source: &Source, tests: Vec<String>) -> Source {
    let tree = lang::parse(source);
    let tokens = &tree.files[0].tokens;
    let (mut cut, mut kept): (Vec<Item>, Vec<Item>) = items(&tree)
        .into_iter()
        .partition(|item| tests.iter().any(|test| item.name == Some(test)));
    let words = |item: &Item| -> HashSet<&str> {
        let word = |token: usize| tokens.word(token).trim_matches('"');
        item.tokens.clone().map(word).collect()
    };
    let is_test = |name: &str| tree.tests().any(|test| test.name == name);
    loop {
        let is_left_over = |index: &usize| {
            let mut others = kept.iter().enumerate().filter(|(other, _)| other != index);
            kept[*index].name.is_some_and(|name| {
                !is_test(name)
                    && cut.iter().any(|item| words(item).contains(name))
                    && !others.any(|(_, item)| words(item).contains(name))
            })
        };
        match (0..kept.len()).find(is_left_over) {
            Some(index) => cut.push(kept.remove(index)),
            None => break,
        }
    }
    cut.sort_by_key(|item| item.tokens.start);
    cut.iter().rev().fold(source.clone(), |rest, item| {
        let span = span_with_comments(source, &tree, item);
        let text = String::new();
        Fix { span, text }.applied_to(&rest)
    })
}

/// Without the parts of these kinds, and with more at the end of the comment that holds them.
pub fn with_parts(task: &Task, removed: &[Part], added: &str) -> Source {
    let mut text = String::new();
    let (mut is_inside, mut is_done, mut is_removed) = (false, false, false);
    for (line, number) in task.source.text.lines().zip(1..) {
        if let Some(section) = task.sections.iter().find(|one| one.line == number) {
            is_removed = removed.contains(&section.part);
        }
        is_inside |= line.trim() == "/*";
        if is_inside && !is_done && line.trim() == "*/" {
            text += added;
            (is_done, is_removed) = (true, false);
        }
        if !is_removed {
            text += &format!("{line}\n");
        }
    }
    if !is_done {
        text += &format!("\n/*\n{added}*/\n");
    }
    Source {
        text: text.into(),
        ..task.source.clone()
    }
}
