//! Comparisons of values of different sorts, which never match.

use crate::{
    base::{
        input::Key,
        message::{Text, message},
        text,
    },
    lang::{
        analysis::{facts::Facts, types::*},
        check::finding::{Evidence, Findings, Weight},
        explain::{Advice, names},
        tree::{Kind, Literal, NodeId, Origin},
    },
};

pub fn find(facts: &Facts, found: &mut Findings) {
    let tree = &facts.tree;
    for node in tree.ids() {
        if let Some((sign, left, right)) = tree.comparison(node) {
            let advice = chained(facts, sign, left, right)
                .or_else(|| negated_side(facts, sign, left, right))
                .or_else(|| mismatch(facts, left, right));
            match advice {
                Some(advice) if orders_text_and_number(facts, sign, left, right) => {
                    found.warn(tree, node, advice).weigh(Weight::Forecast);
                }
                Some(advice) => _ = found.warn(tree, node, advice),
                None => find_doubtful(facts, node, found),
            }
        } else if let (Some("contains" | "index_of"), &[list, item]) =
            (tree.native(node), tree.children(node))
        {
            let items = facts
                .type_of(list)
                .shapes()
                .fold(Type::default(), |all, shape| {
                    all.or(facts.types.of(facts.types.shapes[shape].items))
                });
            // `index_of` takes a test too.
            let is_test = tree.native(node) == Some("index_of") && facts.type_of(item).is(FUNCTION);
            if facts.type_of(list).is(ARRAY)
                && !is_test
                && let Some(advice) = unlike(facts, item, items)
            {
                found.warn(tree, node, advice);
            }
        } else if matches!(tree.kind(node), Kind::Switch { .. }) {
            find_in_switch(facts, node, found);
        }
    }
}

/// The script stops there with an error of its own.
fn orders_text_and_number(facts: &Facts, sign: &str, left: NodeId, right: NodeId) -> bool {
    let are = |text: NodeId, number: NodeId| {
        facts.type_of(text).is(TEXT | CHAR) && facts.type_of(number).is(NUMBER)
    };
    !matches!(sign, "==" | "!=") && (are(left, right) || are(right, left))
}

fn chained(facts: &Facts, sign: &str, left: NodeId, right: NodeId) -> Option<Advice> {
    let (_, _, middle) = facts
        .tree
        .comparison(left)
        .filter(|_| !facts.type_of(right).may_be(BOOL))?;
    let is_doubtful = facts.type_of(right).may_be(UNKNOWN) && matches!(sign, "==" | "!=");
    let [first, middle, last] = [left, middle, right].map(|node| facts.code(node));
    let why = message!(
        "comparisons cannot be chained: {first} is true or false, and that is compared with {last}",
        "karşılaştırmalar zincirlenemez: {first} true ya da false olur, bu sonuç da {last} ile \
         karşılaştırılır"
    );
    let hint = message!(
        "write {first} && {middle} {sign} {last}",
        "şöyle yazın: {first} && {middle} {sign} {last}"
    );
    (!is_doubtful).then(|| Advice::new("chained_comparison", why, hint))
}

/// `!x == 3`, which Python would read as `!(x == 3)`.
fn negated_side(facts: &Facts, sign: &str, left: NodeId, right: NodeId) -> Option<Advice> {
    let tree = &facts.tree;
    let ("!", &[inner]) = (tree.native(left)?, tree.children(left)) else {
        return None;
    };
    if !facts.type_of(right).is(NUMBER | TEXT | CHAR) {
        return None;
    }
    let [first, last] = [inner, right].map(|node| facts.code(node));
    Some(Advice::new(
        "conditions",
        message!(
            "the ! applies only to {first}, not to the whole comparison",
            "! karşılaştırmanın tamamını değil, yalnızca {first} değerini tersine çevirir"
        ),
        names::write(&format!("!({first} {sign} {last})")),
    ))
}

/// Whether the function looks at the sorts of its values, and so is meant for several.
fn asks_for_types(facts: &Facts, node: NodeId) -> bool {
    let tree = &facts.tree;
    let Some(variable) = tree.variable(tree.root(node)).map(|id| &tree.variables[id]) else {
        return false;
    };
    variable
        .uses
        .iter()
        .filter_map(|&used| tree.parent(tree.whole_path(used)))
        .any(|taker| {
            let is_fitting = |(_, left, right): (&str, NodeId, NodeId)| {
                let name = facts.type_of(left).name();
                name.is_some() && name == facts.type_of(right).name()
            };
            tree.native(taker) == Some("type_of")
                || (variable.origin == Origin::Parameter
                    && tree.comparison(taker).is_some_and(is_fitting))
        })
}

fn mismatch(facts: &Facts, left: NodeId, right: NodeId) -> Option<Advice> {
    // The message is about the side that is not written out.
    let (value, other) = if facts.tree.literal(left).is_some() {
        (right, left)
    } else {
        (left, right)
    };
    if let Some(advice) = wrong_key(facts, value, facts.constant(other)) {
        return Some(advice);
    }
    let is_long = facts
        .tree
        .text_literal(other)
        .is_some_and(|text| text.chars().count() != 1);
    if facts.type_of(value).is(CHAR) && is_long {
        let [letter, text] = [value, other].map(|node| facts.code(node));
        return Some(Advice::new(
            "comparing",
            message!(
                "{letter} is one letter, so it is never {text}",
                "{letter} tek bir harftir; hiçbir zaman {text} olmaz"
            ),
            message!(
                "to ask whether it is one of those, write {letter} in {text}",
                "bunlardan biri olup olmadığını {letter} in {text} ile sorun"
            ),
        ));
    }
    unlike(facts, value, facts.type_of(other)).filter(|_| !asks_for_types(facts, other))
}

fn unlike(facts: &Facts, node: NodeId, other: Type) -> Option<Advice> {
    let value = facts.type_of(node);
    let own_sort = value.name()?;
    let other_sort = other.name()?;
    let are_words = value.may_be(TEXT | CHAR) && other.may_be(TEXT | CHAR);
    if own_sort == other_sort || are_words || asks_for_types(facts, node) {
        return None;
    }
    Some(never_matches(
        &facts.code(node),
        value,
        own_sort,
        other,
        other_sort,
    ))
}

fn never_matches(code: &str, value: Type, own_sort: Text, other: Type, other_sort: Text) -> Advice {
    let Text(own_en, own_tr) = own_sort;
    let Text(other_en, other_tr) = other_sort;
    let why = message!(
        "{code} is {own_en} and is compared with {other_en}; they never match",
        "{code} bir {own_tr}, karşısındaki ise {other_tr}; ikisi hiç eşleşmez"
    );
    let hint = if value.may_be(TEXT) && other.may_be(NUMBER) {
        message!(
            "ask for the number with read_int, or convert the text: parse_int({code})",
            "sayıyı read_int ile isteyin ya da metni çevirin: parse_int({code})"
        )
    } else if value.may_be(CHAR) && other.may_be(NUMBER) {
        message!(
            "a digit goes in single quotes, as in '5'; ord({code}) gives a letter's number",
            "rakam tek tırnakla yazılır: '5'; harfin numarasını ord({code}) verir"
        )
    } else if value.may_be(NUMBER | BOOL) && other.may_be(TEXT | CHAR) {
        message!(
            "leave the quotes out, or convert the text with parse_int",
            "tırnakları kaldırın ya da metni parse_int ile çevirin"
        )
    } else if value.may_be(BOOL) || other.may_be(BOOL) {
        message!(
            "true and false are not 1 and 0; compare with a value of the same sort",
            "true ve false, 1 ve 0 değildir; aynı türden bir değerle karşılaştırın"
        )
    } else if value.may_be(MAP) && other.may_be(NUMBER) {
        message!(
            "compare one of its fields, or ask whether it has a value: {code} != ()",
            "bir alanını karşılaştırın ya da değeri olup olmadığını sorun: {code} != ()"
        )
    } else if value.may_be(ARRAY) {
        message!(
            "compare an item, as {code}[0], or the length, {code}.len()",
            "bir öğeyi ({code}[0]) ya da uzunluğu ({code}.len()) karşılaştırın"
        )
    } else {
        message!(
            "to ask whether it is one of several, write {code} in […]",
            "birkaç değerden biri olup olmadığını {code} in […] ile sorun"
        )
    };
    Advice::new("comparing", why, hint)
}

/// A key's code, or a name that `read_key` never gives.
fn wrong_key(facts: &Facts, key: NodeId, other: Option<Literal>) -> Option<Advice> {
    let written = match other.filter(|_| facts.type_of(key).is(KEY_NAME))? {
        Literal::Int(code) => code.to_string(),
        Literal::Text(text) if text == " " => "32".into(),
        Literal::Char(' ') => "32".into(),
        Literal::Char('\n' | '\r') => "13".into(),
        Literal::Text(text)
            if text.is_empty() || Key::from_name(&text).is_some_and(|key| key.name() == text) =>
        {
            return None;
        }
        Literal::Text(text) => text.to_string(),
        _ => return None,
    };
    let meant = match text::folded(&written)
        .trim_start_matches("arrow")
        .trim_start_matches("key_")
    {
        "27" | "escape" => "esc".into(),
        "13" | "10" | "return" => "enter".into(),
        "32" | "bosluk" => "space".into(),
        "72" | "yukari" => "up".into(),
        "80" | "asagi" => "down".into(),
        "75" | "sol" => "left".into(),
        "77" | "sag" => "right".into(),
        other => match other.parse::<u8>() {
            Ok(code) if code.is_ascii_graphic() => char::from(code).to_string(),
            _ => Key::from_name(other).map_or("esc".into(), Key::name),
        },
    };
    let code = facts.code(key);
    Some(Advice::new(
        "comparing",
        message!(
            "{code} is a key's name, such as \"enter\" or \"a\", and never matches this",
            "{code}, \"enter\" ya da \"a\" gibi bir tuş adıdır; bununla hiç eşleşmez"
        ),
        message!(
            "compare it with \"{meant}\"",
            "\"{meant}\" ile karşılaştırın"
        ),
    ))
}

/// `switch` is stricter than `==`: there 'a' is not "a", and 2 is not 2.0.
fn find_in_switch(facts: &Facts, node: NodeId, found: &mut Findings) {
    let tree = &facts.tree;
    let subject = tree.child(node, 0);
    let value = facts.type_of(subject);
    let Some(own_sort) = value.name().filter(|_| !asks_for_types(facts, subject)) else {
        return;
    };
    let arms = tree.children(node)[1..].iter().step_by(2);
    let patterns: Vec<(NodeId, Kinds)> =
        arms.filter_map(|&arm| first_value_of(facts, arm)).collect();
    let code = facts.code(subject);
    let is_mixed = patterns.iter().any(|&(_, kinds)| value.may_be(kinds))
        && tree
            .variable(subject)
            .is_some_and(|id| tree.variables[id].origin == Origin::Parameter);
    for (pattern, kinds) in patterns {
        let word = &tree.text(pattern);
        let inside = word.trim_matches(['"', '\'']);
        let literal = tree.literal(pattern).cloned();
        let key_advice = wrong_key(facts, subject, literal.filter(|_| kinds != CHAR));
        if is_mixed || (value.may_be(kinds) && key_advice.is_none()) {
            continue;
        }
        let strict = |meant: String| {
            Advice::new(
                "comparing",
                message!(
                    "this arm is never chosen: to switch, {word} and {meant} are different values",
                    "bu kol hiç seçilmez: switch için {word} ile {meant} farklı değerlerdir"
                ),
                message!(
                    "write {meant}, since that is the sort of value that {code} has",
                    "{code} o türden olduğu için {meant} yazın"
                ),
            )
        };
        let advice = match kinds {
            TEXT if value.is(CHAR) => Some(strict(format!("'{inside}'"))),
            CHAR if value.is(TEXT) => Some(strict(format!("\"{inside}\""))),
            INT if value.is(FLOAT) => {
                let whole = format!("to_int({})", tree.text(subject));
                let why = message!(
                    "this arm is never chosen: {code} is a decimal number, and {word} is a whole one",
                    "bu kol hiç seçilmez: {code} ondalık sayı, {word} ise tam sayı"
                );
                let hint = message!(
                    "drop the fraction first: switch {whole}",
                    "önce kesirli kısmı atın: switch {whole}"
                );
                let finding = found.warn(tree, node, Advice::new("comparing", why, hint));
                finding
                    .at(tree.span(pattern).start)
                    .replace(tree, subject, whole);
                return;
            }
            FLOAT if value.is(INT) => Some(match word.strip_suffix(".0") {
                Some(whole) => strict(whole.into()),
                None => never_a_fraction(&code, word),
            }),
            _ => key_advice.or_else(|| {
                Some(never_matches(
                    &code,
                    value,
                    own_sort,
                    kinds.into(),
                    Type::from(kinds).name()?,
                ))
            }),
        };
        if let Some(advice) = advice {
            found.warn(tree, node, advice).at(tree.span(pattern).start);
            return;
        }
    }
}

fn never_a_fraction(code: &str, fraction: &str) -> Advice {
    Advice::new(
        "comparing",
        message!(
            "this arm is never chosen: {code} is a whole number, and {fraction} is not",
            "bu kol hiç seçilmez: {code} tam sayıdır, {fraction} ise değildir"
        ),
        message!(
            "write a whole number here, or work out {code} with decimal numbers, as in 7 / 2.0",
            "buraya tam sayı yazın ya da {code} değerini ondalık sayılarla hesaplayın: 7 / 2.0"
        ),
    )
}

/// The first value of an arm's pattern, and the kinds that it can match.
fn first_value_of(facts: &Facts, pattern: NodeId) -> Option<(NodeId, Kinds)> {
    let first = *facts.tree.children(pattern).first()?;
    let kinds = match facts.tree.kind(first) {
        Kind::Literal(Literal::Nothing) => return None,
        Kind::Literal(Literal::Text(_)) => TEXT,
        Kind::Literal(literal) => of_literal(literal),
        _ if facts.type_of(first).is(RANGE) => NUMBER,
        _ => return None,
    };
    Some((first, kinds))
}

/// What may go wrong, but only the run can tell.
fn find_doubtful(facts: &Facts, node: NodeId, found: &mut Findings) {
    let tree = &facts.tree;
    let Some(("==" | "!=", left, right)) = tree.comparison(node) else {
        return;
    };
    for (text, number) in [(left, right), (right, left)] {
        if facts.type_of(text).may_be(TYPED_TEXT)
            && facts.type_of(number).may_be(NUMBER)
            && !asks_for_types(facts, text)
        {
            let advice = never_matches(
                &facts.code(text),
                TEXT.into(),
                Text("text", "metin"),
                NUMBER.into(),
                Text("a number", "sayı"),
            );
            found
                .warn(tree, node, advice)
                .weigh(Weight::Suspicion(Evidence::DigitsAsText));
            return;
        }
    }
}
