//! Habits from Python and Pascal that are right Rhai, but mean something else.

use crate::{
    base::{message::message, source::Place},
    lang::{
        analysis::{
            facts::{Facts, Fate},
            types::*,
        },
        check::finding::Findings,
        explain::{
            Advice,
            floor_division::{self, Look},
            names,
        },
        syntax,
        tree::{Kind, Literal, NodeId, Origin, Style},
    },
};

pub fn find(facts: &Facts, found: &mut Findings) {
    let tree = &facts.tree;
    let divided_lines = divided_lines(&tree.files[0].source.text);
    for node in tree.ids() {
        let advice = match tree.kind(node) {
            Kind::Variable(_) => swallowed_division(facts, node, &divided_lines),
            Kind::For { .. } => range_in_brackets(facts, tree.child(node, 0)),
            Kind::Call(call) if call.is_native => match call.name.as_str() {
                "**" => negated_power(facts, node),
                "remove" => removed_by_value(facts, node),
                "to_int" => code_of_digit(facts, node),
                _ => None,
            },
            _ => None,
        };
        if let Some(advice) = advice {
            found.warn(tree, node, advice);
        }
    }
}

/// The numbers of the lines that may end in Python's `//`, in their order.
fn divided_lines(text: &str) -> Vec<(usize, Look)> {
    // Most comments start with a word, and their lines need no closer look.
    let is_suspect = |line: &str| {
        line.rsplit_once("//").is_some_and(|(_, rest)| {
            rest.starts_with('=') || rest.trim_start().starts_with(char::is_numeric)
        })
    };
    (1..)
        .zip(text.lines())
        .filter(|(_, line)| is_suspect(line))
        .filter_map(|(number, line)| Some((number, floor_division::look_of(line)?)))
        .collect()
}

/// The script parses without the rest of the line, so a block ends right after it.
fn swallowed_division(facts: &Facts, node: NodeId, lines: &[(usize, Look)]) -> Option<Advice> {
    let tree = &facts.tree;
    let place = tree.places[node];
    let index = lines.binary_search_by_key(&place.line, |&(number, _)| number);
    let (_, look) = lines[index.ok().filter(|_| tree.file_of(node) == 0)?];
    let is_division = match look {
        Look::Assignment => facts.fate(tree.whole_path(node)) == Fate::Dropped,
        // What depends on a parameter has no one result that a remark could state.
        Look::Divisor => {
            let tokens = tree.tokens(node);
            let line_end = Place {
                column: usize::MAX,
                ..place
            };
            tree.variables[tree.variable(node)?].origin == Origin::Parameter
                && tokens.word(tokens.token_at(line_end) + 1) == "}"
                && !tree
                    .ancestors(node)
                    .any(|outer| matches!(tree.kind(outer), Kind::Map(_) | Kind::Switch { .. }))
        }
        Look::RestOfStatement => false,
    };
    is_division.then(|| floor_division::advice(look))
}

/// Pascal's `[1..5]`.
fn range_in_brackets(facts: &Facts, items: NodeId) -> Option<Advice> {
    let tree = &facts.tree;
    let (Kind::Array, &[only]) = (tree.kind(items), tree.children(items)) else {
        return None;
    };
    let (".." | "..=", from, to) = tree.binary(only)? else {
        return None;
    };
    let [from, to] = [from, to].map(|end| facts.code(end));
    Some(Advice::new(
        "ranges",
        message!(
            "this loop runs only once: the [ ] make an array whose one item is the range",
            "bu döngü yalnızca bir kez döner: [ ] tek öğesi aralık olan bir dizi yapar"
        ),
        message!(
            "leave them out: {from}..={to} includes its end, and {from}..{to} does not",
            "köşeli parantezleri silin: {from}..={to} bitişi de kapsar, {from}..{to} kapsamaz"
        ),
    ))
}

/// `-x ** 2`, where Rhai takes the minus first.
fn negated_power(facts: &Facts, node: NodeId) -> Option<Advice> {
    let tree = &facts.tree;
    let (_, base, exponent) = tree.binary(node)?;
    let written = tree.text(base);
    let inner = match (tree.native(base), tree.children(base)) {
        (Some("-"), &[inner])
            if tree
                .call(inner)
                .is_some_and(|call| call.style == Style::Operator) =>
        {
            format!("({})", facts.code(inner))
        }
        (Some("-"), &[inner]) => facts.code(inner),
        _ => tree.literal(base).and(written.strip_prefix('-'))?.into(),
    };
    let is_even = tree.literal(exponent)?.number()? % 2.0 == 0.0;
    let tokens = tree.tokens(node);
    let (minus, power) = (
        tree.token_range(base).start,
        tokens.token_at(tree.places[node]),
    );
    let depth: i32 = (minus..power)
        .map(|token| syntax::nesting(tokens.word(token)))
        .sum();
    // In `(-x) ** 2` a bracket closes between the two signs.
    if !is_even || depth != 0 {
        return None;
    }
    let exponent = facts.code(exponent);
    Some(Advice::new(
        "power",
        message!(
            "the minus is taken before the power, so this is never negative",
            "eksi işareti üsten önce uygulanır; bu yüzden sonuç hiç negatif olmaz"
        ),
        names::write(&format!("-({inner} ** {exponent})")),
    ))
}

/// `marks.remove(20)`, where 20 is an item and too large for an index.
fn removed_by_value(facts: &Facts, node: NodeId) -> Option<Advice> {
    let tree = &facts.tree;
    let &[list, index] = tree.children(node) else {
        return None;
    };
    let variable = tree.variable(list)?;
    let made = facts.first_value(variable)?;
    let given @ &Literal::Int(number) = tree.literal(index)? else {
        return None;
    };
    let items = tree.children(made);
    let is_remove = |&change: &NodeId| tree.native(change) == Some("remove");
    let is_item = *tree.kind(made) == Kind::Array
        && number >= items.len() as i64
        && items.iter().any(|&item| tree.literal(item) == Some(given))
        && facts.changes[variable].iter().all(is_remove);
    let list = facts.code(list);
    is_item.then(|| {
        Advice::new(
            "indexes",
            message!(
                "this removes nothing: remove takes an item's index, not its value",
                "hiçbir şey silinmez: remove öğenin değerini değil, indisini alır"
            ),
            names::write(&format!("{list}.remove({list}.index_of({number}))")),
        )
    })
}

fn is_digits(facts: &Facts, text: NodeId) -> bool {
    let tree = &facts.tree;
    let fixed = tree
        .variable(text)
        .filter(|&id| facts.changes[id].is_empty());
    let made = fixed.and_then(|id| facts.first_value(id)).unwrap_or(text);
    match tree.text_literal(made) {
        Some(written) => !written.is_empty() && written.bytes().all(|byte| byte.is_ascii_digit()),
        None => {
            tree.native(made) == Some("to_string") && facts.type_of(tree.child(made, 0)).is(INT)
        }
    }
}

/// `sum += c.to_int()` over a number's digits.
fn code_of_digit(facts: &Facts, node: NodeId) -> Option<Advice> {
    let tree = &facts.tree;
    let letter = *tree.children(node).first()?;
    let Origin::LoopItem(repeat) = tree.variables[tree.variable(letter)?].origin else {
        return None;
    };
    let taker = tree.parent(node)?;
    let is_summed = matches!(tree.kind(taker), Kind::Assign(Some("+" | "*")))
        || matches!(tree.native(taker), Some("+" | "*" | "**"));
    // Whoever takes something off knows that it is a code.
    let takes_off = |inner: NodeId| {
        matches!(tree.native(inner), Some("-" | "%" | "&"))
            || *tree.kind(inner) == Kind::Assign(Some("-"))
    };
    let is_mistake = is_summed
        && facts.type_of(letter).is(CHAR)
        && is_digits(facts, tree.child(repeat, 0))
        && !tree.subtree(repeat).any(takes_off);
    let letter = facts.code(letter);
    is_mistake.then(|| {
        Advice::new(
            "types",
            message!(
                "to_int gives a character's code: 49 for '1'",
                "to_int karakterin kodunu verir: '1' için 49"
            ),
            message!(
                "for the digit's value, write to_number({letter})",
                "rakamın değeri için to_number({letter}) yazın"
            ),
        )
    })
}
