//! Arrays and maps that are copied again and again. Only a run shows whether that matters.

use crate::{
    base::message::message,
    lang::{
        analysis::{facts::Facts, types::*},
        check::finding::{Evidence, Findings, Weight},
        explain::Advice,
        tree::{Call, Form, Kind, NodeId, Style},
    },
};

/// An array or a map that is written out with no more items is taken to stay small.
const FEW_ITEMS: usize = 32;

fn may_be_large(facts: &Facts, value: Type, depth: u32) -> bool {
    let tree = &facts.tree;
    value.shapes().any(|shape| {
        let origin = facts.types.shapes[shape].origin;
        let is_written_out = matches!(tree.kind(origin), Kind::Array | Kind::Map(_));
        let is_short = is_written_out && (1..=FEW_ITEMS).contains(&tree.children(origin).len());
        let holds_large = |inner: Type| {
            inner.may_be(ARRAY | MAP) && (depth > 0 || may_be_large(facts, inner, depth + 1))
        };
        !is_short || facts.types.contents(shape).any(holds_large)
    })
}

fn advice_on(facts: &Facts, node: NodeId) -> Option<Advice> {
    let tree = &facts.tree;
    let parent = tree.parent(node)?;
    let is_receiver = |call: &Call| call.style == Style::Method && tree.child(parent, 0) == node;
    tree.call(parent)
        .filter(|call| call.callee.is_some() && !is_receiver(call))?;
    if facts.may_be_shared(node) || !may_be_large(facts, facts.type_of(node), 0) {
        return None;
    }
    let hint = message!(
        "make it with share(…), and it is never copied; the function's changes then reach it too",
        "onu share(…) ile oluşturun, böylece hiç kopyalanmaz; fonksiyonun değişiklikleri de ona işler"
    );
    let code = facts.code(node);
    let why = message!(
        "most of this run's time goes on copying {code} here",
        "çalışma süresinin çoğu burada {code} değerini kopyalamaya gidiyor"
    );
    Some(Advice::new("copies", why, hint))
}

pub fn find(facts: &Facts, found: &mut Findings) {
    let tree = &facts.tree;
    for start in tree
        .ids()
        .filter(|&node| matches!(tree.kind(node), Kind::Variable(_) | Kind::This))
    {
        let node = tree.whole_path(start);
        let form = tree.function_of(node).form;
        let is_repeated = || {
            form == Form::Named
                || form == Form::TopLevel && tree.loops_around(node).next().is_some()
        };
        if facts.type_of(node).may_be(ARRAY | MAP)
            && is_repeated()
            && let Some(advice) = advice_on(facts, node)
        {
            found
                .warn(tree, start, advice)
                .weigh(Weight::Suspicion(Evidence::Copying));
        }
    }
}
