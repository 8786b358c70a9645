//! The stock scripts with their comments in Turkish.
//!
//! A translated comment takes exactly the lines of the English one, so a place in the code is the
//! same in both languages.

use super::stock;
use crate::base::{message::Lang, source::Source, text};
use std::{collections::HashMap, sync::LazyLock};

/// What the editor shows without scrolling.
const COLUMNS: usize = 74;

/// Each `en:` line is a comment, with its lines joined. The `tr:` line after it takes its place.
static TURKISH: LazyLock<HashMap<&str, &str>> = LazyLock::new(|| {
    let lines = include_str!("../../../translations/comments.txt").lines();
    let pair = |(english, turkish): (&'static str, &'static str)| {
        Some((english.strip_prefix("en: ")?, turkish.strip_prefix("tr: ")?))
    };
    lines.clone().zip(lines.skip(1)).filter_map(pair).collect()
});

/// What stands before a line's comment, and the comment's words.
fn split(line: &str) -> Option<(&str, &str)> {
    line.split_once("// ")
}

/// Whether the second line goes on with the first one's paragraph. An indented one stands alone.
fn continues(first: &&str, second: &&str) -> bool {
    match (split(first), split(second)) {
        (Some((before, words)), Some((next_before, next_words))) => {
            before == next_before
                && before.trim().is_empty()
                && !words.starts_with(' ')
                && !next_words.starts_with(' ')
        }
        _ => false,
    }
}

/// `None` if the paragraph has no translation that fits its lines.
fn translated(paragraph: &[&str]) -> Option<Vec<String>> {
    let (before, first_words) = split(paragraph[0])?;
    let indent = &first_words[..first_words.len() - first_words.trim_start().len()];
    let english: Vec<&str> = paragraph
        .iter()
        .filter_map(|line| Some(split(line)?.1.trim()))
        .collect();
    let turkish = TURKISH.get(english.join(" ").as_str())?;
    let start = format!("{before}// {indent}");
    let room = COLUMNS.saturating_sub(start.chars().count());
    let mut wrappings = (1..=room).rev().map(|width| text::wrap(turkish, width));
    let lines = wrappings.find(|lines| lines.len() >= paragraph.len())?;
    (lines.len() == paragraph.len())
        .then(|| lines.iter().map(|line| format!("{start}{line}")).collect())
}

/// A script that the user has changed stays as it is.
pub fn in_language(source: &Source, lang: Lang) -> Source {
    let is_stock = || stock::source(&source.name).is_some_and(|stock| stock.text == source.text);
    if lang == Lang::En || !source.name.starts_with("scripts/") || !is_stock() {
        return source.clone();
    }
    let english: Vec<&str> = source.text.split('\n').collect();
    let mut lines: Vec<String> = Vec::new();
    for paragraph in english.chunk_by(continues) {
        lines.extend(
            translated(paragraph)
                .unwrap_or_else(|| paragraph.iter().map(|&line| line.into()).collect()),
        );
    }
    Source {
        text: lines.join("\n").into(),
        ..source.clone()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lang::syntax::{self, Kind};

    #[test]
    fn every_comment_has_a_translation_that_fits_and_no_code_changes() {
        let mut unused: std::collections::BTreeSet<&str> = TURKISH.keys().copied().collect();
        for source in stock::files_to_copy().filter(|source| source.name.ends_with(".rhai")) {
            let lines: Vec<&str> = source.text.split('\n').collect();
            for paragraph in lines
                .chunk_by(continues)
                .filter(|lines| split(lines[0]).is_some())
            {
                assert!(
                    translated(paragraph).is_some(),
                    "{}: {paragraph:?}",
                    source.name
                );
                let words: Vec<&str> = paragraph
                    .iter()
                    .map(|line| split(line).unwrap().1.trim())
                    .collect();
                unused.remove(words.join(" ").as_str());
            }
            let code = |text: &str| -> Vec<String> {
                let tokens = syntax::tokens(text, Default::default());
                let code = tokens.filter(|token| token.kind != Kind::Comment);
                code.map(|token| text[token.range].into()).collect()
            };
            let turkish = in_language(&source, Lang::Tr).text;
            assert_eq!(code(&turkish), code(&source.text), "{}", source.name);
            assert_eq!(turkish.lines().count(), source.text.lines().count());
        }
        assert!(unused.is_empty(), "no script has these: {unused:?}");
    }
}
