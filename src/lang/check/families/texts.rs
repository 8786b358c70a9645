//! Values that do not get into a text, and input that does not get into a variable.

use crate::{
    base::{message::message, text},
    lang::{
        analysis::{
            facts::{Facts, Fate},
            types::*,
        },
        check::finding::{Evidence, Findings, Weight},
        explain::Advice,
        tree::{Literal, NodeId},
    },
};
use std::collections::HashSet;

pub fn find(facts: &Facts, found: &mut Findings) {
    let tree = &facts.tree;
    let variables: HashSet<&str> = tree
        .variables
        .iter()
        .map(|variable| variable.name.as_str())
        .collect();
    // A script that calls `replace` may fill its own blanks in.
    let has_templates = tree.ids().any(|node| tree.native(node) == Some("replace"));
    for node in tree.ids() {
        if let Some(text) = tree.text_literal(node).filter(|_| !has_templates) {
            find_blank(facts, node, text, &variables, found);
        } else if let Some(("+", left, right)) = tree.binary(node) {
            find_joined_numbers(facts, node, left, right, found);
        } else if let Some(advice) =
            reads_into_prompt(facts, node).or_else(|| format_sign(facts, node))
        {
            found.warn(tree, node, advice);
        }
    }
}

fn find_blank(
    facts: &Facts,
    node: NodeId,
    text: &str,
    variables: &HashSet<&str>,
    found: &mut Findings,
) {
    let blanks = text.match_indices(['{', '$']).filter_map(|(start, sign)| {
        let rest = &text[start + 1..];
        let name = rest.split(|letter| !text::is_name_letter(letter)).next()?;
        let is_closed = sign == "$"
            || rest[name.len()..].starts_with('}')
            || (text[..start].ends_with('$') && rest.contains('}'));
        let is_call = text[..start].ends_with('$') && rest[name.len()..].starts_with('(');
        (is_closed && (variables.contains(name) || is_call))
            .then_some((name, sign == "{" && text[..start].ends_with('$')))
    });
    let Some((name, has_dollar)) = blanks.into_iter().next() else {
        return;
    };
    let tree = &facts.tree;
    let advice = Advice::new(
        "quotes",
        message!(
            "the value of {name} does not go into this text; it is printed as it is written",
            "{name} değeri bu metne girmez; metin yazıldığı gibi kalır"
        ),
        message!(
            "use backticks and ${{ }}: `… ${{{name}}} …`",
            "ters tırnak ve ${{ }} kullanın: `… ${{{name}}} …`"
        ),
    );
    let tokens = tree.tokens(node);
    let written = tokens.word(tokens.token_at(tree.places[node]));
    let inside = written
        .strip_prefix('"')
        .and_then(|rest| rest.strip_suffix('"'));
    // An escape or a raw text shows that the signs are meant as they stand.
    if written.starts_with('#') || written.contains("\\$") {
        return;
    }
    let finding = found.warn(tree, node, advice);
    if let Some(inside) = inside.filter(|inside| has_dollar && !inside.contains(['\\', '`'])) {
        finding.replace_token(tree, node, format!("`{inside}`"));
    }
}

fn format_sign(facts: &Facts, node: NodeId) -> Option<Advice> {
    let name = facts
        .library
        .function(facts.tree.native(node)?)?
        .signature
        .name();
    let (&first, rest) = facts
        .tree
        .children(node)
        .split_first()
        .filter(|_| name.starts_with("write"))?;
    let text = facts.tree.text_literal(first)?;
    let sign = ["%d", "%s", "%f", "%.2f", "{}"]
        .into_iter()
        .find(|sign| text.contains(sign))?;
    let value = facts.code(*rest.first()?);
    Some(Advice::new(
        "quotes",
        message!(
            "{name} does not fill {sign} in; it writes its values one after another",
            "{name}, {sign} yerine değer koymaz; değerleri art arda yazar"
        ),
        message!(
            "use backticks and ${{ }}: `… ${{{value}}} …`",
            "ters tırnak ve ${{ }} kullanın: `… ${{{value}}} …`"
        ),
    ))
}

/// Pascal's `readln(n)`.
fn reads_into_prompt(facts: &Facts, node: NodeId) -> Option<Advice> {
    let tree = &facts.tree;
    let called = tree.native(node)?;
    let reader = facts.library.function(called)?.signature.name();
    let &[argument] = tree.children(node) else {
        return None;
    };
    let is_reader = matches!(reader, "read_line" | "read_int" | "read_float");
    let is_prompt = facts.type_of(argument).may_be(TEXT | UNKNOWN)
        && facts.constant(argument) != Some(Literal::Text("".into()));
    if !is_reader
        || is_prompt
        || tree.variable(tree.root(argument)).is_none()
        || matches!(facts.fate(node), Fate::Taken(_))
    {
        return None;
    }
    let name = facts.code(argument);
    let reader = match facts.type_of(argument) {
        value if value.is(INT) => "read_int",
        value if value.is(NUMBER) => "read_float",
        _ => reader,
    };
    Some(Advice::new(
        "reading",
        message!(
            "{called} does not change {name}: it shows it as the question, and gives the answer \
             back",
            "{called}, {name} değişkenini değiştirmez: onu soru olarak gösterir, yanıtı döndürür"
        ),
        message!(
            "write {name} = {reader}(\"? \");",
            "şöyle yazın: {name} = {reader}(\"? \");"
        ),
    ))
}

fn find_joined_numbers(
    facts: &Facts,
    node: NodeId,
    left: NodeId,
    right: NodeId,
    found: &mut Findings,
) {
    let tree = &facts.tree;
    let [first, second] = [left, right].map(|side| facts.type_of(side));
    let is_typed = first.or(second).may_be(TYPED_TEXT)
        && first.is(TYPED_TEXT | NUMBER)
        && second.is(TYPED_TEXT | NUMBER);
    if is_typed {
        let code = facts.code(node);
        found
            .warn(
                tree,
                node,
                Advice::new(
                    "reading",
                    message!(
                        "{code} puts digits side by side instead of adding: what was read is text",
                        "{code} toplama yapmaz, rakamları yan yana koyar: okunan değer metindir"
                    ),
                    message!(
                        "ask with read_int or read_float, or convert the text with to_number",
                        "read_int ya da read_float ile sorun veya metni to_number ile çevirin"
                    ),
                ),
            )
            .weigh(Weight::Suspicion(Evidence::DigitsAsText));
    }
    // `"Sum: " + a + b`
    let Some(("+", label, middle)) = tree.binary(left) else {
        return;
    };
    let is_label = tree
        .text_literal(label)
        .is_some_and(|label| label.ends_with([':', '=', ' ']));
    if is_label && facts.type_of(middle).is(NUMBER) && second.is(NUMBER) {
        let [a, b] = [middle, right].map(|side| facts.code(side));
        found.warn(
            tree,
            node,
            Advice::new(
                "quotes",
                message!(
                    "{a} and {b} are not added: after a text, + puts them side by side",
                    "{a} ile {b} toplanmaz: metinden sonra gelen +, onları yan yana koyar"
                ),
                message!(
                    "put the sum in brackets: ({a} + {b})",
                    "toplamı paranteze alın: ({a} + {b})"
                ),
            ),
        );
    }
}
