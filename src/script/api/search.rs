//! Finds help by what something does, in either language, for someone who does not know its name.

use super::{games::grids, manual::LANGUAGE, table::GROUPS};
use crate::{
    base::{
        message::{Lang, Text},
        text,
    },
    lang::library::ENTRIES,
};
use std::cmp::Reverse;

/// As many as the console shows at once.
const MOST_FOUND: usize = 6;
/// A word's ending is not compared beyond so many letters: yuvarla, yuvarlama, yuvarlar.
const STEM_LETTERS: usize = 6;
const FILLERS: &str =
    "a an the to of how do i can is nasil ne nedir bir icin ile ve yapilir yaparim";

pub struct Found {
    pub usage: String,
    /// The first sentence of its help.
    pub summary: &'static str,
}

struct Candidate {
    name: &'static str,
    usage: String,
    help: Text,
}

fn words(all: &str) -> Vec<String> {
    let folded = text::folded(all);
    let parts = folded.split(|letter: char| !letter.is_alphanumeric());
    parts
        .filter(|part| !part.is_empty())
        .map(Into::into)
        .collect()
}

fn is_form(asked: &str, word: &str) -> bool {
    let shared = asked
        .chars()
        .zip(word.chars())
        .take_while(|(a, b)| a == b)
        .count();
    let shorter = asked.chars().count().min(word.chars().count());
    asked == word || shared >= STEM_LETTERS || shared == shorter && shared >= 4
}

fn candidates() -> Vec<Candidate> {
    let functions = GROUPS
        .iter()
        .flat_map(|group| group.functions)
        .chain(grids::METHODS);
    let ours = functions.map(|function| (function.signature, function.help));
    let signed = ours.chain(ENTRIES.iter().map(|entry| (entry.signature, entry.help)));
    let keywords = LANGUAGE.iter().map(|&(names, help, _)| Candidate {
        name: names.split(' ').next().unwrap_or_default(),
        usage: names.replace(' ', ", "),
        help,
    });
    let functions = signed.map(|(signature, help)| Candidate {
        name: signature.name(),
        usage: signature.usage(),
        help,
    });
    keywords.chain(functions).collect()
}

fn first_sentence(help: &str) -> &str {
    help.find(". ").map_or(help, |end| &help[..=end])
}

/// Each line of `meanings.txt`: words that people ask by, and the names that answer them.
fn meanings() -> impl Iterator<Item = (Vec<Vec<String>>, Vec<&'static str>)> {
    let lines = include_str!("meanings.txt")
        .lines()
        .filter_map(|line| line.split_once(": "));
    lines.map(|(names, phrases)| {
        (
            phrases.split(", ").map(words).collect(),
            names.split(' ').collect(),
        )
    })
}

/// The best first.
pub fn search(question: &str, lang: Lang) -> Vec<Found> {
    let mut asked = words(&text::shortened(question, 100));
    asked.retain(|word| !FILLERS.split(' ').any(|filler| filler == word));
    let is_asked = |word: &String| asked.iter().any(|own| is_form(own, word));
    let mut meant: Vec<(&str, usize)> = Vec::new();
    for (phrases, names) in meanings() {
        let fitting = phrases.iter().filter(|phrase| phrase.iter().all(is_asked));
        let exactness = |phrase: &Vec<String>| {
            10 * phrase.len() + 5 * usize::from(phrase.iter().all(|word| asked.contains(word)))
        };
        if let Some(best) = fitting.map(exactness).max() {
            meant.extend(
                names
                    .into_iter()
                    .zip(0..)
                    .map(|(name, rank)| (name, 10 * best + 20 - rank)),
            );
        }
    }
    let score = |candidate: &Candidate| {
        let Text(en, tr) = candidate.help;
        let places = [
            (words(candidate.name), 30),
            (
                words(&[first_sentence(en), first_sentence(tr)].join(" ")),
                10,
            ),
            (words(&[en, tr].join(" ")), 3),
        ];
        let worth = |word: &String| {
            let has_it =
                |(own, _): &&(Vec<String>, usize)| own.iter().any(|one| is_form(word, one));
            places.iter().find(has_it).map(|(_, worth)| *worth)
        };
        // Every word of the question must be in the help, unless the question is a known one.
        let in_help: Option<usize> = asked.iter().map(worth).sum();
        let known = meant
            .iter()
            .filter(|(name, _)| *name == candidate.name)
            .map(|(_, worth)| *worth);
        known
            .max()
            .or(in_help.filter(|_| meant.is_empty()))
            .unwrap_or(0)
    };
    let mut scored: Vec<(usize, Candidate)> = candidates()
        .into_iter()
        .map(|one| (score(&one), one))
        .collect();
    scored.retain(|(score, _)| *score > 0);
    scored.sort_by_key(|(score, _)| Reverse(*score));
    let found = |(_, candidate): (usize, Candidate)| Found {
        usage: candidate.usage,
        summary: first_sentence(candidate.help.get(lang)),
    };
    scored.into_iter().take(MOST_FOUND).map(found).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_meaning_leads_to_something() {
        let all = candidates();
        for name in meanings().flat_map(|(_, names)| names) {
            assert!(all.iter().any(|one| one.name == name), "{name}");
        }
    }

    #[test]
    fn a_question_in_either_language_finds_its_function_first() {
        for (question, name) in [
            ("karekök", "sqrt"),
            ("karekok", "sqrt"),
            ("kare kökü nasıl alınır", "sqrt"),
            ("square root", "sqrt"),
            ("RASTGELE", "random"),
            ("rasgele sayı", "random"),
            ("yuvarla", "round"),
            ("yuvarlama", "round"),
            ("aşağı yuvarla", "floor"),
            ("dosya", "read_text"),
            ("dosyaya yaz", "write_text"),
            ("sıralama", "sort"),
            ("mutlak değer", "abs"),
            ("daire çiz", "circle"),
            ("uppercase", "to_upper"),
        ] {
            let found = search(question, Lang::Tr);
            assert_eq!(found[0].usage.split('(').next(), Some(name), "{question}");
        }
        assert!(search("zzzz", Lang::En).is_empty());
    }
}
