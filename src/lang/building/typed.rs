//! What a student types into a box's field, as code.

use crate::{
    base::{
        message::{Message, message},
        text,
    },
    lang::syntax,
};

const WORD_SIGNS: [&str; 8] = ["and", "ve", "or", "veya", "mod", "div", "değil", "ise"];

/// A value may be typed as a chart shows it: `a <> b and not c`, or `a mod 2 = 0 ve c değil`.
fn as_code(typed: &str) -> String {
    let tokens: Vec<syntax::Token> = syntax::tokens(typed, Default::default()).collect();
    let (mut code, mut done) = (String::new(), 0);
    // After a value, a name can only be meant as a sign.
    let mut is_after_value = false;
    for (index, token) in tokens.iter().enumerate() {
        let word = &typed[token.range.clone()];
        let next = tokens
            .get(index + 1)
            .map_or("", |next| &typed[next.range.clone()]);
        // In Turkish, `not` is a mark, and so a likely variable.
        let is_before_value = next == "("
            || next.starts_with(char::is_alphabetic) && !WORD_SIGNS.contains(&next) && next != "in";
        let sign = match text::lower_turkish(word).as_str() {
            "=" => "==",
            "<" if typed[token.range.start..].starts_with("<>") => "!",
            ">" if typed[..token.range.end].ends_with("<>") => "=",
            "<>" => "!=",
            "and" | "ve" if is_after_value => "&&",
            "or" | "veya" if is_after_value => "||",
            "mod" if is_after_value => "%",
            "div" if is_after_value => "/",
            "ise" if is_after_value && next.is_empty() => return code,
            "not" if !is_after_value && is_before_value => "!",
            "değil" if is_after_value => {
                let operand =
                    syntax::operand_before(&code, code.chars().count() + 1).map_or(0, str::len);
                code.insert(code.len() - operand, '!');
                done = token.range.end;
                continue;
            }
            _ => word,
        };
        let gap = &typed[done..token.range.start];
        code += if code.ends_with('!') { "" } else { gap };
        code += sign;
        done = token.range.end;
        is_after_value = sign == word
            && (!matches!(token.kind, syntax::Kind::Symbol | syntax::Kind::Keyword)
                || matches!(word, ")" | "]" | "true" | "false" | "this"));
    }
    code + &typed[done..]
}

/// A block or a closure may hold an assignment, so it is taken as it is.
pub fn value_code(typed: &str) -> String {
    let mut signs = syntax::tokens(typed, Default::default()).map(|token| &typed[token.range]);
    match signs.any(|sign| sign == "{" || sign == "|" || sign.ends_with("${")) {
        true => typed.into(),
        false => as_code(typed),
    }
}

pub fn quoted(words: &str) -> String {
    format!("\"{}\"", words.replace('\\', "\\\\").replace('"', "\\\""))
}

/// The values that commas outside all brackets part.
pub fn values_in(code: &str) -> Vec<&str> {
    let tokens = syntax::tokens(code, Default::default());
    let (mut values, mut start, mut depth) = (Vec::new(), 0, 0);
    for token in tokens.filter(|token| token.kind == syntax::Kind::Symbol) {
        let sign = &code[token.range.clone()];
        depth += syntax::nesting(sign);
        if sign == "," && depth == 0 {
            values.push(&code[std::mem::replace(&mut start, token.range.end)..token.range.start]);
        }
    }
    values.push(&code[start..]);
    values
}

/// `0,4` would be two values.
pub fn check_commas(values: &[&str]) -> Result<(), Message> {
    let is_digit = |letter: char| letter.is_ascii_digit();
    let ends_in_number = |code: &str| {
        code.rsplit(|letter| !text::is_name_letter(letter))
            .next()
            .is_some_and(|last| last.starts_with(is_digit))
    };
    match values
        .windows(2)
        .any(|pair| ends_in_number(pair[0]) && pair[1].starts_with(is_digit))
    {
        true => Err(message!(
            "Write a fraction with a dot: 0.4. Between two values, put a space after the comma.",
            "Ondalıklı sayıyı noktayla yazın: 0.4. İki ayrı değerse virgülden sonra boşluk bırakın."
        )),
        false => Ok(()),
    }
}

/// A loop counts only with whole numbers, and `sqrt(n)` is a usual end.
pub fn whole_end(end: String) -> String {
    let is_fraction = |token: syntax::Token| {
        matches!(
            token.value,
            Some(syntax::Value::Literal(syntax::Literal::Float(_)))
        ) || matches!(&end[token.range], "sqrt" | "pow")
    };
    let is_made_whole = end.starts_with("trunc(") || end.contains("to_int(");
    match syntax::tokens(&end, Default::default()).any(is_fraction) && !is_made_whole {
        true => format!("trunc({end})"),
        false => end,
    }
}

/// One more or one less, as one would write it.
pub fn shifted(value: &str, step: i64) -> String {
    let opposite = if step > 0 { " - 1" } else { " + 1" };
    match (value.parse::<i64>(), value.strip_suffix(opposite)) {
        (Ok(whole), _) => whole.saturating_add(step).to_string(),
        (_, Some(rest)) => rest.into(),
        _ => format!("{value} {} 1", if step > 0 { '+' } else { '-' }),
    }
}
