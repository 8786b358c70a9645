//! Right Rhai whose functions and signs do not mean what a beginner takes them to.

use crate::{
    base::message::message,
    lang::{
        analysis::facts::Facts,
        check::finding::Findings,
        explain::{Advice, names},
        library::Purpose,
        tree::{Kind, Literal, NodeId, Origin, Style},
    },
};

pub fn find(facts: &Facts, found: &mut Findings) {
    let tree = &facts.tree;
    for node in tree.ids() {
        match (tree.kind(node), tree.native(node)) {
            (_, Some("sin" | "cos" | "tan")) => degrees(facts, tree.child(node, 0), found),
            (_, Some(name @ ("to_upper" | "to_lower"))) => english_case(facts, node, name, found),
            (Kind::Literal(Literal::Text(words)), _) if words.contains("/n") => {
                slash_for_backslash(facts, node, found)
            }
            (Kind::Call(call), None) if call.callee == Some(tree.owner(node)) => {
                hides_what_it_calls(facts, node, found)
            }
            _ => {}
        }
    }
}

/// `sin(30)`, or a loop's counter that goes up to 90, 180 or 360.
fn degrees(facts: &Facts, angle: NodeId, found: &mut Findings) {
    let tree = &facts.tree;
    let number = |node: NodeId| facts.constant(node)?.number();
    let counted_to = || {
        let Origin::LoopItem(repeat) = tree.variables[tree.variable(angle)?].origin else {
            return None;
        };
        let range = tree.child(repeat, 0);
        number(
            *tree
                .children(range)
                .get(1)
                .filter(|_| matches!(tree.native(range), Some(".." | "..=" | "range")))?,
        )
    };
    let is_round_angle = number(angle)
        .is_some_and(|size| (15.0..=360.0).contains(&size.abs()) && size % 15.0 == 0.0);
    if !is_round_angle
        && !counted_to().is_some_and(|end| [90.0, 91.0, 180.0, 181.0, 360.0, 361.0].contains(&end))
    {
        return;
    }
    let code = tree.text(angle);
    let why = message!(
        "{code} looks like degrees, but angles are in radians here",
        "{code} derece gibi görünüyor; oysa burada açılar radyan cinsindendir"
    );
    let better = format!("to_radians({code})");
    found
        .warn(
            tree,
            angle,
            Advice::new("numbers", why, names::write(&better)),
        )
        .replace(tree, angle, better);
}

/// `city.to_upper() == "İZMİR"`.
fn english_case(facts: &Facts, node: NodeId, name: &str, found: &mut Findings) {
    let tree = &facts.tree;
    let (from, english, turkish) = if name == "to_upper" {
        ('i', 'I', 'İ')
    } else {
        ('I', 'i', 'ı')
    };
    let holder = tree.parent(node).map(|parent| match *tree.kind(parent) {
        Kind::Let(id) => &tree.variables[id].uses[..],
        _ => std::slice::from_ref(&node),
    });
    let meets_turkish = |&used: &NodeId| {
        let sides = tree.parent(used).and_then(|parent| tree.comparison(parent));
        sides.is_some_and(|(_, a, b)| {
            [a, b].iter().any(|&side| {
                tree.text_literal(side)
                    .is_some_and(|words| words.contains(turkish))
            })
        })
    };
    if holder.is_some_and(|uses| uses.iter().any(meets_turkish)) {
        let why = message!(
            "{name} turns {from} into {english}, as English does, and never into {turkish}",
            "{name}, {from} harfini İngilizcedeki gibi {english} yapar; {turkish} yapmaz"
        );
        let better = format!("{name}_tr");
        found
            .warn(
                tree,
                node,
                Advice::new("comparing", why, names::write(&format!("{better}()"))),
            )
            .replace_token(tree, node, better);
    }
}

/// `write("One/n")`.
fn slash_for_backslash(facts: &Facts, node: NodeId, found: &mut Findings) {
    let tree = &facts.tree;
    let written = tree.text(node);
    let is_line_end = |&at: &usize| {
        let word_before = written[..at]
            .chars()
            .rev()
            .take_while(|letter| letter.is_alphanumeric())
            .count();
        // "y/n" and "1/n" are meant, and so is "yes/no".
        word_before != 1
            && !written[at + 2..].starts_with(|next: char| next.is_lowercase() || next == ')')
    };
    let slashes: Vec<usize> = written
        .match_indices("/n")
        .map(|(at, _)| at)
        .filter(is_line_end)
        .collect();
    let is_printed = tree
        .ancestors(node)
        .find_map(|outer| tree.native(outer).filter(|name| *name != "+"));
    let may_be_formula =
        written.contains(" = ") && written.ends_with("/n\"") || written.contains("\\n");
    if slashes.is_empty()
        || may_be_formula
        || !written.starts_with('"')
        || !is_printed.is_some_and(|name| facts.library.purpose(name) == Purpose::InOut)
    {
        return;
    }
    let mut better = written.clone();
    for at in slashes {
        better.replace_range(at..=at, "\\");
    }
    let why = message!(
        "/n is printed as it stands: a new line is written with a backslash",
        "/n olduğu gibi yazılır: alt satıra geçmek için ters eğik çizgi gerekir"
    );
    found
        .warn(tree, node, Advice::new("quotes", why, names::write("\\n")))
        .replace(tree, node, better);
}

/// `fn push(x) { this.items.push(x); }` calls itself, and not the array's `push`.
fn hides_what_it_calls(facts: &Facts, node: NodeId, found: &mut Findings) {
    let tree = &facts.tree;
    let function = tree.function_of(node);
    let (name, arguments) = (&function.name, tree.children(node));
    if !facts.library.takes(name, arguments.len()) {
        return;
    }
    let is_choice = |other: NodeId| {
        matches!(
            tree.kind(other),
            Kind::If | Kind::Switch { .. } | Kind::And | Kind::Or
        ) || tree.is_loop(other)
    };
    let starts_as_array = |field: &str| {
        tree.ids().any(|map| match tree.kind(map) {
            Kind::Map(names) => names
                .iter()
                .zip(tree.children(map))
                .any(|((own, _), &value)| own == field && *tree.kind(value) == Kind::Array),
            _ => false,
        })
    };
    let is_method = tree
        .call(node)
        .is_some_and(|call| call.style == Style::Method);
    let is_on_array = is_method
        && matches!(tree.kind(arguments[0]), Kind::Field(field) if starts_as_array(field));
    if is_on_array || !tree.subtree(function.body).any(is_choice) {
        let why = message!(
            "this calls your own {name} again, since that hides the built-in {name}",
            "burada yine sizin {name} fonksiyonunuz çağrılır; çünkü o, hazır {name} fonksiyonunu gizler"
        );
        let hint = message!(
            "give yours another name, such as my_{name}, and leave this call as it is",
            "sizinkine my_{name} gibi başka bir ad verin; bu çağrı olduğu gibi kalsın"
        );
        found.warn(tree, node, Advice::new("functions", why, hint));
    }
}
