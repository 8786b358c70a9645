//! Values that were meant to be shared, and are not.

use crate::{
    base::{
        message::{Message, message},
        problem::Fix,
    },
    lang::{
        analysis::{
            facts::{Facts, Fate},
            types::*,
        },
        check::finding::Findings,
        explain::{Advice, names},
        tree::{Kind, NodeId, VariableId},
    },
};

pub fn find(facts: &Facts, found: &mut Findings) {
    let tree = &facts.tree;
    for node in tree.ids() {
        let advice = match tree.kind(node) {
            Kind::Assign(None) => {
                step_to_copy(facts, node).or_else(|| no_longer_shared(facts, node))
            }
            _ if tree.native(node) == Some("share") => shared_too_late(facts, node),
            _ => None,
        };
        if let Some(advice) = advice {
            found.warn(tree, node, advice);
        }
    }
}

/// The one place that makes the variable's arrays or maps, if there is only one.
fn only_origin(facts: &Facts, id: VariableId) -> Option<NodeId> {
    let used = *facts.tree.variables[id].uses.first()?;
    let mut origins = facts
        .type_of(used)
        .shapes()
        .map(|shape| facts.types.shapes[shape].origin);
    let first = origins.next()?;
    (origins.all(|other| other == first) && facts.tree.file_of(first) == 0).then_some(first)
}

/// `holder` is the variable whose value is to be shared, if that is known.
pub(super) fn with_share(facts: &Facts, why: Message, holder: Option<VariableId>) -> Advice {
    let tree = &facts.tree;
    let is_written_out = |&value: &NodeId| {
        facts.type_of(value).is(ARRAY | MAP) && tree.variable(tree.root(value)).is_none()
    };
    let made = holder.and_then(|id| {
        facts
            .first_value(id)
            .filter(is_written_out)
            .or_else(|| only_origin(facts, id))
    });
    let code = match made.map(|value| (value, tree.parent(value).map(|parent| tree.kind(parent)))) {
        Some((_, Some(&Kind::Let(id)))) => format!("let {} = share(…);", facts.name_of(id)),
        Some((value, _)) => format!("share({})", facts.code(value)),
        None => "let … = share(…);".into(),
    };
    let hint = message!(
        "share the value where it is made, and it is never copied: {code}",
        "değeri oluşturulduğu yerde paylaşın; böylece hiç kopyalanmaz: {code}"
    );
    let on_one_line = made.filter(|&value| {
        tree.files.len() == 1 && tree.span(value).start.line == tree.span(value).end.line
    });
    Advice {
        fix: on_one_line.map(|value| Fix {
            span: tree.span(value),
            text: format!("share({})", tree.text(value)),
        }),
        ..Advice::new("copies", why, hint)
    }
}

/// `tail.next = node; tail = node;`, where `node` is plain.
fn step_to_copy(facts: &Facts, step: NodeId) -> Option<Advice> {
    let tree = &facts.tree;
    let (tail, taken) = (tree.child(step, 0), tree.child(step, 1));
    let id = tree.variable(taken)?;
    if !facts.type_of(taken).is(MAP) || facts.may_be_shared(taken) {
        return None;
    }
    let linked_field = |&used: &NodeId| {
        let link = tree
            .parent(used)
            .filter(|&link| link < step && *tree.kind(link) == Kind::Assign(None))?;
        let field = tree.child(link, 0);
        (field != used
            && matches!(tree.kind(field), Kind::Field(_))
            && tree.are_alike(tree.child(field, 0), tail))
        .then_some(field)
    };
    let field = tree.variables[id].uses.iter().find_map(linked_field)?;
    let [field, tail] = [field, tail].map(|side| facts.code(side));
    let why = message!(
        "{field} and {tail} get two separate copies, so what is linked next is lost",
        "{field} ve {tail} iki ayrı kopya alır; bundan sonra bağlananlar kaybolur"
    );
    Some(with_share(facts, why, Some(id)))
}

/// Whether the value is given to a function that changes what is in it.
fn is_given_for_change(facts: &Facts, value: NodeId) -> bool {
    let tree = &facts.tree;
    let parameter = || {
        let call = tree.parent(value)?;
        let from_end = tree
            .children(call)
            .iter()
            .rev()
            .position(|&one| one == value)?;
        tree.functions[tree.call(call)?.callee?]
            .parameters
            .iter()
            .nth_back(from_end)
    };
    parameter().is_some_and(|&id| is_changed_inside(facts, id))
}

fn is_changed_inside(facts: &Facts, id: VariableId) -> bool {
    let tree = &facts.tree;
    facts.changes[id].iter().any(|&change| {
        tree.call(change).is_some() || tree.variable(tree.child(change, 0)).is_none()
    })
}

/// `sort(share(list));`
fn shared_too_late(facts: &Facts, call: NodeId) -> Option<Advice> {
    let tree = &facts.tree;
    let value = *tree.children(call).first()?;
    let id = tree.variable(value)?;
    let is_read_later = tree.variables[id]
        .uses
        .last()
        .is_some_and(|&last| last > call);
    let is_plain = facts.type_of(value).is(ARRAY | MAP) && !facts.may_be_shared(value);
    let name = facts.name_of(id);
    let why = message!(
        "{name} stays as it was: share is given only a copy of it",
        "{name} değişmez: share onun yalnızca kopyasını alır"
    );
    let is_for_change =
        is_given_for_change(facts, call) && facts.fate(tree.parent(call)?) == Fate::Dropped;
    (is_plain && is_read_later && is_for_change).then(|| with_share(facts, why, Some(id)))
}

/// `let list = share([]); list = load_data("list"); add(list, 1);`
fn no_longer_shared(facts: &Facts, assignment: NodeId) -> Option<Advice> {
    let tree = &facts.tree;
    let (id, value) = (
        tree.variable(tree.child(assignment, 0))?,
        tree.child(assignment, 1),
    );
    let is_all_plain = matches!(tree.native(value), Some("load_data" | "read_csv"));
    let is_plain = is_all_plain
        || matches!(tree.kind(value), Kind::Array | Kind::Map(_))
        || matches!(tree.native(value), Some("filter" | "map" | "extract" | "+"));
    if !is_plain || tree.native(facts.first_value(id)?) != Some("share") {
        return None;
    }
    let changes_items = |used: NodeId| match tree.parent(used).map(|parent| tree.kind(parent)) {
        Some(&Kind::For { item, .. }) => is_all_plain && is_changed_inside(facts, item),
        _ => false,
    };
    let is_shared_again = facts.changes[id].iter().any(|&later| {
        later > assignment
            && tree
                .children(later)
                .get(1)
                .is_some_and(|&new| tree.native(new) == Some("share"))
    });
    let may_follow = |&&used: &&NodeId| {
        used > assignment
            || tree.owner(used) != tree.owner(assignment)
            || tree.loops_around(assignment).next().is_some()
    };
    let mut uses = tree.variables[id].uses.iter().filter(may_follow);
    let name = facts.name_of(id);
    let why = message!(
        "{name} is no longer shared after this, so what is done to it elsewhere is lost",
        "{name} bundan sonra paylaşılan bir değer olmaz; başka yerde yapılan değişiklikler kaybolur"
    );
    (!is_shared_again && uses.any(|&used| is_given_for_change(facts, used) || changes_items(used)))
        .then(|| {
            Advice::new(
                "copies",
                why,
                names::write(&format!("{name} = share({});", facts.code(value))),
            )
        })
}
