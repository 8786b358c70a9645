//! What can follow a dot.

use super::{
    analysis::{Surroundings, with_facts},
    facts::Facts,
    families,
    tree::Kind,
    types::{self, Type, UNKNOWN},
};
use crate::{
    base::source::Source,
    script::{api, syntax},
    storage::Home,
};
use rhai::{AST, Map, Scope};

/// Stands for the name that is being typed.
const CURSOR: &str = "at_the_cursor";

fn methods(value: Type) -> impl Iterator<Item = String> {
    let value = if value.kinds == 0 {
        UNKNOWN.into()
    } else {
        value
    };
    api::methods()
        .filter(move |&(_, receiver)| value.suits(receiver))
        .map(|(name, _)| name.into())
}

fn closers(text: &str) -> String {
    let mut open = Vec::new();
    for word in syntax::words(text) {
        match (syntax::nesting(word.text), word.text) {
            (1, "(") => open.push(')'),
            (1, "[" | "?[") => open.push(']'),
            (1, _) => open.push('}'),
            (-1, _) => _ = open.pop(),
            _ => {}
        }
    }
    open.into_iter().rev().collect()
}

/// The line is half written, so it is finished in several ways until one parses.
fn finished(before: &str, after: &str) -> [String; 5] {
    let start = format!("{before}{CURSOR}");
    let line = start.rsplit('\n').next().unwrap_or_default();
    let later_lines = after.split_once('\n').map_or("", |(_, later)| later);
    let on_line = closers(line);
    let whole = closers(&start);
    [
        format!("{start}{after}"),
        format!("{start}{on_line};\n{later_lines}"),
        format!("{start}{on_line} {{}}\n{later_lines}"),
        format!("{start}{whole}"),
        format!(
            "{start}{on_line} {{}}{}",
            &whole[on_line.len().min(whole.len())..]
        ),
    ]
}

fn members(facts: &Facts) -> Option<Vec<String>> {
    let tree = &facts.tree;
    let is_cursor = |&node: &usize| {
        *tree.kind(node) == Kind::Field(CURSOR.into())
            || tree.call(node).is_some_and(|call| call.name == CURSOR)
    };
    let value = facts.type_of(tree.child(tree.ids().find(is_cursor)?, 0));
    let fields = value
        .shapes()
        .flat_map(|shape| &facts.types.shapes[shape].written);
    let uses_this = |body| {
        tree.subtree(body)
            .any(|node| *tree.kind(node) == Kind::This)
    };
    let own = tree.functions.iter().filter(|function| {
        function.file == 0 && !function.name.is_empty() && uses_this(function.body)
    });
    let names = fields
        .chain(own.map(|function| &function.name))
        .filter(|name| *name != CURSOR);
    Some(
        names
            .map(ToString::to_string)
            .chain(methods(value))
            .collect(),
    )
}

/// The fields and methods of the value before the dot that `before` ends with.
pub fn members_at(source: &Source, before: &str, after: &str, home: &Home) -> Vec<String> {
    let engine = syntax::parser();
    let members_in = |text: String| {
        let source = Source {
            text: text.into(),
            ..source.clone()
        };
        let ast = syntax::parse(&engine, &source).ok()?;
        let role = families::role_of(&source, &ast);
        let surroundings = Surroundings {
            home: Some(home),
            role,
            variables: &Scope::new(),
            functions: &AST::empty(),
        };
        with_facts(&source, &ast, None, &surroundings, |facts, _| {
            members(facts)
        })
    };
    finished(before, after)
        .into_iter()
        .find_map(members_in)
        .unwrap_or_else(|| methods(UNKNOWN.into()).collect())
}

/// `name.member` for each member of each of the console's variables.
pub fn members_of_variables(scope: &Scope) -> Vec<String> {
    const MOST_VARIABLES: usize = 50;
    const MOST_FIELDS: usize = 100;
    let mut all = Vec::new();
    for (name, _, value) in scope.iter_raw().take(MOST_VARIABLES) {
        let map = value.read_lock::<Map>();
        let fields = map
            .iter()
            .flat_map(|map| map.keys().take(MOST_FIELDS))
            .map(ToString::to_string);
        all.extend(
            fields
                .chain(methods(types::of_value(value).into()))
                .map(|member| format!("{name}.{member}")),
        );
    }
    all
}
