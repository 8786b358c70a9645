//! What a script declares, read from its words, so that it works on a script that does not parse.

use super::tokens::{Kind, Word, nesting, words};
use crate::base::source::{Place, Source};
use std::collections::HashSet;

/// The start of a function: `fn area(w, h)`.
pub struct Header<'a> {
    pub name: &'a str,
    pub parameters: Vec<&'a str>,
    pub line: usize,
    /// Of its name.
    pub place: Place,
}

impl Header<'_> {
    /// How a call is written.
    pub fn usage(&self) -> String {
        format!("{}({})", self.name, self.parameters.join(", "))
    }
}

/// A `let` or a `const`.
pub struct Declaration<'a> {
    pub keyword: &'a str,
    pub name: &'a str,
    pub is_top_level: bool,
}

fn code(text: &str) -> Vec<Word<'_>> {
    words(text)
        .filter(|word| word.kind != Kind::Comment)
        .collect()
}

/// `after` is the words that follow a `fn`.
fn header<'a>(after: &[Word<'a>]) -> Option<Header<'a>> {
    // A method may name its type first: `fn int.twice()`.
    let after = match after {
        [_, dot, rest @ ..] if dot.text == "." => rest,
        _ => after,
    };
    let [name, bracket, rest @ ..] = after else {
        return None;
    };
    let parameters = match bracket.text {
        "()" => Vec::new(),
        "(" => rest
            .iter()
            .take_while(|word| word.kind == Kind::Name || word.text == ",")
            .filter(|word| word.kind == Kind::Name)
            .map(|word| word.text)
            .collect(),
        _ => return None,
    };
    Some(Header {
        name: name.text,
        parameters,
        line: name.span.start.line,
        place: name.span.start,
    })
}

/// The script's functions, in the file's order.
pub fn functions(source: &Source) -> Vec<Header<'_>> {
    let code = code(&source.text);
    (0..code.len())
        .filter(|&index| code[index].text == "fn")
        .filter_map(|index| header(&code[index + 1..]))
        .collect()
}

/// The script's `fn test_*()`, in the file's order.
pub fn tests(source: &Source) -> Vec<Header<'_>> {
    let mut all = functions(source);
    all.retain(|header| header.name.starts_with("test_") && header.parameters.is_empty());
    all
}

/// How many words the top-level statement at the start of `code` has.
fn statement_length(code: &[Word]) -> usize {
    let mut depth = 0;
    for (index, word) in code.iter().enumerate() {
        depth += nesting(word.text);
        let next = code.get(index + 1).map_or("", |next| next.text);
        let starts_declaration = matches!(
            next,
            "fn" | "private" | "const" | "import" | "export" | "let"
        );
        let is_function = matches!(code[0].text, "fn" | "private");
        if depth == 0
            && (word.text == ";" || word.text == "}" && (is_function || starts_declaration))
        {
            return index + 1;
        }
    }
    code.len()
}

/// The script's functions, imports and constants, each in its place, with spaces for all else. A
/// constant that needs input or a variable is left out too.
pub fn only_declarations(source: &Source) -> Source {
    let mut lines: Vec<Vec<char>> = source
        .text
        .split('\n')
        .map(|line| line.chars().collect())
        .collect();
    let mut left_out: HashSet<&str> = HashSet::new();
    let code = code(&source.text);
    let mut rest = &code[..];
    while !rest.is_empty() {
        let statement;
        (statement, rest) = rest.split_at(statement_length(rest));
        let words = &statement[usize::from(statement[0].text == "export" && statement.len() > 1)..];
        let needs_more = |word: &Word| {
            left_out.contains(word.text) || word.text.to_ascii_lowercase().starts_with("read")
        };
        let is_kept = match words[0].text {
            "fn" | "private" | "import" => true,
            "const" => !words.iter().skip(2).any(needs_more),
            _ => false,
        };
        if is_kept {
            continue;
        }
        left_out.extend(
            words
                .get(1)
                .filter(|_| matches!(words[0].text, "let" | "const"))
                .map(|name| name.text),
        );
        let from = statement[0].span.start;
        let to = statement[statement.len() - 1].span.end;
        for (line, number) in lines.iter_mut().zip(1..).take(to.line).skip(from.line - 1) {
            let is_inside = |column: usize| {
                (from..to).contains(&Place {
                    line: number,
                    column,
                })
            };
            line.iter_mut()
                .zip(1..)
                .filter(|(_, column)| is_inside(*column))
                .for_each(|(letter, _)| *letter = ' ');
        }
    }
    let lines: Vec<String> = lines.into_iter().map(String::from_iter).collect();
    Source {
        text: lines.join("\n").into(),
        ..source.clone()
    }
}

/// Where a function stands, for errors that belong to it as a whole.
pub fn place_of_function(source: &Source, name: &str) -> Place {
    let found = functions(source)
        .into_iter()
        .find(|header| header.name == name);
    Place {
        line: found.map_or(1, |header| header.line),
        column: 1,
    }
}

pub fn declarations(source: &Source) -> Vec<Declaration<'_>> {
    let mut found = Vec::new();
    let mut depth = 0;
    for [word, next] in code(&source.text).array_windows() {
        depth += nesting(word.text);
        if matches!(word.text, "let" | "const") {
            found.push(Declaration {
                keyword: word.text,
                name: next.text,
                is_top_level: depth == 0,
            });
        }
    }
    found
}

/// Where a script first has more than `most` variables at once.
pub fn place_of_excess_variable(source: &Source, most: usize) -> Option<Place> {
    // Most scripts are too short to need a look.
    if source.text.matches("let").count() + source.text.matches("const").count() <= most {
        return None;
    }
    let mut blocks = vec![HashSet::new()];
    let mut count = 0;
    for [word, next] in code(&source.text).array_windows() {
        match (word.text, nesting(word.text)) {
            ("let" | "const", _) => count += usize::from(blocks.last_mut()?.insert(next.text)),
            (_, 1) => blocks.push(HashSet::new()),
            (_, -1) => count -= blocks.pop()?.len(),
            _ => {}
        }
        if count > most {
            return Some(word.span.start);
        }
    }
    None
}

/// The parameters of a function whose header stands on this line.
pub fn parameters_of<'a>(line: &'a str, name: &str) -> Option<Vec<&'a str>> {
    let words = code(line);
    let keyword = words.iter().position(|word| word.text == "fn")?;
    let found = header(&words[keyword + 1..])?;
    (found.name == name).then_some(found.parameters)
}

/// The comment lines that open the script, as one paragraph.
pub fn description(source: &Source) -> String {
    let mut lines = Vec::new();
    for (word, line) in words(&source.text).zip(1..) {
        if word.kind != Kind::Comment || word.span.start.line != line {
            break;
        }
        if let Some(comment) = word.text.strip_prefix("//") {
            lines.push(comment.trim_start_matches(['/', '!']).trim());
        }
    }
    lines.join(" ")
}

/// The first line from `first_line` on that has something to run. Lines count from 1.
pub fn line_with_code_from(text: &str, first_line: usize) -> Option<usize> {
    let mut is_in_header = false;
    for word in code(text) {
        is_in_header = word.text == "fn" || (is_in_header && word.text != "{");
        let is_structure = matches!(
            word.text,
            "{" | "}" | ";" | "loop" | "do" | "else" | "private"
        );
        if word.span.end.line >= first_line && !is_in_header && !is_structure {
            return Some(word.span.start.line.max(first_line));
        }
    }
    None
}

/// The names of a script's variables, constants, loop items and functions' parameters.
pub fn variable_names(text: &str) -> impl Iterator<Item = &str> {
    // These end the stretch in which a keyword names its variables.
    let mut closers: &[&str] = &[];
    code(text).into_iter().filter_map(move |word| {
        match word.text {
            "let" | "const" => closers = &["=", ";"],
            "for" => closers = &["in"],
            "fn" | "catch" => closers = &["{"],
            closer if closers.contains(&closer) => closers = &[],
            name if !closers.is_empty() && word.kind == Kind::Name => return Some(name),
            _ => {}
        }
        None
    })
}
