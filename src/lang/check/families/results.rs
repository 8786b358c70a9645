//! Results that are thrown away, and results that do not exist.

use crate::{
    base::message::{Message, message},
    lang::{
        analysis::{
            effects,
            facts::{Facts, Fate},
            types::*,
        },
        check::finding::{Evidence, Findings, Weight},
        explain::{
            Advice,
            floor_division::{self, Look},
        },
        library,
        tree::{Form, Kind, Literal, NodeId, Style},
    },
};

pub fn find(facts: &Facts, found: &mut Findings) {
    let has_gap = find_gaps(facts, found);
    for node in facts.tree.ids() {
        let value = facts.type_of(node);
        match facts.fate(node) {
            Fate::Dropped => find_dropped(facts, node, found),
            Fate::Taken(taker) if value.is(NOTHING) => find_missing(facts, node, taker, found),
            Fate::Taken(taker) if value.may_be(MAYBE_MISSING) && !has_gap => {
                suspect_missing(facts, node, taker, found)
            }
            Fate::Taken(_) | Fate::Returned => {}
        }
    }
}

/// A call that fits no entry, such as `list.pop(0)`, is judged by its name.
fn may_change(facts: &Facts, call: NodeId) -> bool {
    let name = facts.tree.native(call).unwrap_or_default();
    match facts.entries(call).next() {
        Some(_) => facts.entries(call).any(|entry| entry.changes),
        None => library::entries(name).iter().any(|entry| entry.changes),
    }
}

/// The `1` of `if n == 0 { 1 }` in the middle of a function.
fn lacks_return(facts: &Facts, node: NodeId) -> bool {
    let tree = &facts.tree;
    let function = tree.function_of(node);
    let ends_branch = tree.parent(node).is_some_and(|block| {
        tree.children(block).last() == Some(&node)
            && tree
                .parent(block)
                .is_some_and(|outer| *tree.kind(outer) == Kind::If)
    });
    ends_branch && function.form == Form::Named && function.name != "main"
}

/// The `n` of `n //= 10` has a warning of its own.
fn is_before_floor_division(facts: &Facts, node: NodeId) -> bool {
    let tree = &facts.tree;
    let line = tree.files[tree.file_of(node)]
        .source
        .line(tree.places[node].line);
    line.filter(|line| line.contains("//="))
        .is_some_and(|line| floor_division::look_of(line) == Some(Look::Assignment))
}

fn find_dropped(facts: &Facts, node: NodeId, found: &mut Findings) {
    let tree = &facts.tree;
    let is_pure = match tree.kind(node) {
        Kind::Call(call) => match call.callee {
            Some(callee) => {
                !facts.effects[callee].acts
                    && !facts.effects[callee].changes_this
                    && call.style != Style::SharedScope
            }
            None => {
                !effects::of_node(tree, facts.library, node).acts
                    && !may_change(facts, node)
                    && !facts.has_acting_closure(node)
            }
        },
        Kind::Variable(_) | Kind::Field(_) | Kind::Index | Kind::Interpolation => true,
        Kind::Literal(literal) => matches!(literal, Literal::Text(_)) || lacks_return(facts, node),
        Kind::Free(name) => tree.functions.iter().any(|function| function.name == name),
        _ => false,
    };
    let value = facts.type_of(node);
    // A `try` or a test may want only to see whether it fails.
    let is_trial = || {
        tree.ancestors(node)
            .any(|outer| *tree.kind(outer) == Kind::Try)
            || tree.function_of(node).name.starts_with("test_")
    };
    if !is_pure || value.kinds == 0 || value.is(NOTHING) || is_trial() {
        return;
    }
    let is_log_as_print =
        tree.native(node) == Some("log") && facts.type_of(tree.child(node, 0)).is(PLAIN_TEXT);
    if is_log_as_print || is_before_floor_division(facts, node) {
        return;
    }
    let code = facts.code(node);
    let why = message!(
        "the result of {code} is thrown away",
        "{code} ifadesinin sonucu kullanılmıyor"
    );
    let is_variable = |first: NodeId| tree.variable(tree.root(first)).is_some();
    let first = tree
        .children(node)
        .first()
        .copied()
        .filter(|&first| is_variable(first));
    let hint = match (
        tree.kind(node),
        tree.binary(node),
        first.map(|first| facts.code(first)),
    ) {
        (Kind::Free(name), ..) => {
            message!("to call it, write {name}()", "çağırmak için {name}() yazın")
        }
        (_, Some(("==", _, right)), Some(left)) => {
            let right = facts.code(right);
            let hint = message!(
                "== only compares; to set it, write {left} = {right}",
                "== yalnızca karşılaştırır; atamak için {left} = {right} yazın"
            );
            found
                .warn(tree, node, Advice::new("unused_result", why, hint))
                .replace_token(tree, node, "=");
            return;
        }
        (_, Some((sign @ ("+" | "-" | "*" | "/"), _, right)), Some(left)) => {
            let right = facts.code(right);
            message!(
                "to change {left}, write {left} {sign}= {right}",
                "{left} değişsin istiyorsanız {left} {sign}= {right} yazın"
            )
        }
        (Kind::Call(_), None, Some(first)) => message!(
            "it gives a new value and leaves {first} as it was; keep it, as in {first} = {code}",
            "yeni bir değer verir, {first} aynı kalır; sonucu saklayın: {first} = {code}"
        ),
        _ if lacks_return(facts, node) && !value.is(TEXT) => message!(
            "to give it back from here, write return {code};",
            "fonksiyon burada bu değerle bitecekse return {code}; yazın"
        ),
        _ => message!(
            "to show it, write print({code})",
            "göstermek için print({code}) yazın"
        ),
    };
    found.warn(tree, node, Advice::new("unused_result", why, hint));
}

fn find_missing(facts: &Facts, node: NodeId, taker: NodeId, found: &mut Findings) {
    let tree = &facts.tree;
    let Some(call) = tree
        .call(node)
        .filter(|_| !facts.may_be_nothing_on_purpose(node))
    else {
        return;
    };
    // A function that is still empty, or that says `()`, means it.
    let says_nothing = |callee: usize| {
        let body = tree.functions[callee].body;
        tree.subtree(body).any(|inner| {
            tree.literal(inner) == Some(&Literal::Nothing) && facts.fate(inner) == Fate::Returned
        })
    };
    if call.callee.is_some_and(says_nothing) || *tree.kind(taker) == Kind::Array {
        return;
    }
    let name = &call.name;
    let why = message!(
        "{name} gives no value, so this is (), which is nothing",
        "{name} değer vermez; buradaki sonuç () olur, yani hiçbir şey"
    );
    let code = facts.code(node);
    let hint = if call.callee.is_some() {
        message!(
            "end {name} with the value that it should give, or use return",
            "{name} fonksiyonunu, vermesi gereken değerle bitirin ya da return kullanın"
        )
    } else if facts.entries(node).any(|entry| entry.changes) {
        let first = tree.child(node, 0);
        let changed = facts.code(first);
        if tree.variable(tree.root(first)).is_some() {
            message!(
                "it changes {changed} itself: write {code}; alone, and then use {changed}",
                "{changed} değişkeninin kendisi değişir: tek başına {code}; yazın, sonra \
                 {changed} değerini kullanın"
            )
        } else {
            message!(
                "it changes a variable: write let x = {changed}; x.{name}(…); and then use x",
                "bir değişkeni değiştirir: let x = {changed}; x.{name}(…); yazıp x değişkenini \
                 kullanın"
            )
        }
    } else {
        message!(
            "write {code}; as a statement of its own",
            "{code}; komutunu tek başına yazın"
        )
    };
    found.warn(tree, node, Advice::new("no_result", why, hint));
}

fn give_a_value() -> Message {
    message!(
        "add an else, or a last line that gives a value for the other cases",
        "bir else ya da kalan durumlar için değer veren bir son satır ekleyin"
    )
}

fn suspect_missing(facts: &Facts, node: NodeId, taker: NodeId, found: &mut Findings) {
    let tree = &facts.tree;
    let is_shown = *tree.kind(taker) == Kind::Interpolation
        || matches!(tree.native(taker), Some("print" | "+"));
    if is_shown && !matches!(tree.kind(node), Kind::Block | Kind::If) {
        let code = facts.code(node);
        let why = message!(
            "{code} has no value here: a function ended without giving one",
            "{code} burada boş: bir fonksiyon değer vermeden bitti"
        );
        found
            .warn(
                tree,
                node,
                Advice::new("missing_value", why, give_a_value()),
            )
            .weigh(Weight::Suspicion(Evidence::Nothing));
    }
}

/// Finds `if x > 0 … else if x < 0 …` at the end of a function whose value is needed.
fn find_gaps(facts: &Facts, found: &mut Findings) -> bool {
    let tree = &facts.tree;
    let before = found.0.len();
    for function in tree
        .functions
        .iter()
        .filter(|function| function.form == Form::Named)
    {
        let is_needed = |&call: &NodeId| {
            facts.type_of(call).may_be(MAYBE_MISSING)
                && matches!(facts.fate(call), Fate::Taken(_))
                && !facts.may_be_nothing_on_purpose(call)
        };
        let Some(&last) = tree
            .children(function.body)
            .last()
            .filter(|_| function.calls.iter().any(is_needed))
        else {
            continue;
        };
        // Anything else that is asked in the function may cover the gap.
        let tests: Vec<NodeId> = tree
            .subtree(function.body)
            .filter(|&node| *tree.kind(node) == Kind::If)
            .map(|node| tree.child(node, 0))
            .collect();
        let &[first, second] = &tests[..] else {
            continue;
        };
        let (Some((sign, left, right)), Some((other_sign, other_left, other_right))) =
            (tree.comparison(first), tree.comparison(second))
        else {
            continue;
        };
        let is_same_way = tree.are_alike(left, other_left) && tree.are_alike(right, other_right);
        let is_turned = tree.are_alike(left, other_right) && tree.are_alike(right, other_left);
        let misses_equal = match (sign, other_sign) {
            ("<", ">") | (">", "<") => is_same_way,
            ("<", "<") | (">", ">") => is_turned,
            _ => false,
        };
        if misses_equal && *tree.kind(last) == Kind::If {
            let name = &function.name;
            let [left, right] = [left, right].map(|side| facts.code(side));
            let why = message!(
                "{name} gives no value when {left} == {right}",
                "{left} == {right} olduğunda {name} değer vermez"
            );
            found.warn(
                tree,
                function.body,
                Advice::new("missing_value", why, give_a_value()),
            );
        }
    }
    found.0.len() > before
}
