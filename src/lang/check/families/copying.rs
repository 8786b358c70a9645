//! Arrays and maps that are copied again and again. Only a run shows whether that matters.

use crate::{
    base::message::message,
    lang::{
        analysis::{facts::Facts, types::*},
        check::finding::{Evidence, Findings, Weight},
        explain::Advice,
        tree::{Form, Kind, NodeId, Style},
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
    let is_first = tree.child(parent, 0) == node;
    let callee = tree
        .call(parent)
        .filter(|call| call.callee.is_some() && !(call.style == Style::Method && is_first));
    let hint = match callee {
        Some(call) => {
            let name = &call.name;
            message!(
                "keep it in a grid, which is never copied; or write this in place of the \
                 parameter, and call it as value.{name}(…)",
                "onu hiç kopyalanmayan bir ızgarada (grid) tutun ya da parametre yerine this \
                 yazıp değer.{name}(…) diye çağırın"
            )
        }
        None if *tree.kind(parent) == Kind::Index
            && is_first
            && facts.code(node).starts_with("global::") =>
        {
            message!(
                "global:: copies the whole constant; make it a grid, which is never copied, or \
                 copy it into a variable once, before the loop",
                "global:: sabitin tamamını kopyalar; onu hiç kopyalanmayan bir ızgara (grid) \
                 yapın ya da döngüden önce bir kez değişkene alın"
            )
        }
        _ => return None,
    };
    let is_assigned = facts.possible_change(node).is_some() && callee.is_none();
    if is_assigned || !may_be_large(facts, facts.type_of(node), 0) {
        return None;
    }
    let code = facts.code(node);
    let why = message!(
        "most of this run's time goes on copying {code} here",
        "çalışma süresinin çoğu burada {code} değerini kopyalamaya gidiyor"
    );
    Some(Advice::new("grids", why, hint))
}

pub fn find(facts: &Facts, found: &mut Findings) {
    let tree = &facts.tree;
    for node in tree.ids().filter(|&node| tree.variable(node).is_some()) {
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
                .warn(tree, node, advice)
                .weigh(Weight::Suspicion(Evidence::Copying));
        }
    }
}
