//! Tells what a text states from what it asks, requests, denies or offers as a choice.

use super::{
    suffixes::is_form_of,
    tokens::{Kind, Token},
};
use crate::base::message::Lang;
use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stance {
    Stated,
    /// "not even", "çift değil".
    Denied,
    /// The "not" or the "değil" itself.
    Negation,
    /// "Please enter a valid time".
    Requested,
    /// In a question, or one of "even or odd".
    Open,
}

const CONJUNCTIONS: &str = "and but so because ve ama fakat ancak cunku yani";
const CHOICES: &str = "or veya yoksa yahut";
const GUESSES: &str = "maybe perhaps belki";
const QUESTION_PARTICLES: &str = "mi mu midir mudur";
const REFUSALS: &str = "no false hayir degil";
const ENGLISH_VERBS: &str = "is are was were does do did has have can will must";
const TURKISH_REQUESTS: &str = "gir girin giriniz girmelisiniz basin basiniz yazin yaziniz secin \
    seciniz deneyin deneyiniz tuslayin";
/// How many words a negation reaches over: "not an even number", "çift bir sayı değil".
const REACH: usize = 3;

/// Whether the point after a number makes it an ordinal, as in "3. sayı".
pub fn is_ordinal_point(line: &[Token], at: usize) -> bool {
    let follows_number = at > 0 && line[at].touches_previous && line[at - 1].number().is_some();
    let opens_line = at == 1 && line.len() > 2;
    let names_place = line.get(at + 1).and_then(Token::word).is_some_and(|next| {
        let places = "sayi sira eleman oge satir sutun gun adim terim";
        places.split(' ').any(|place| next.starts_with(place))
    });
    line[at].is_sign(".") && follows_number && (opens_line || names_place)
}

/// The parts of a line between its commas, full stops and conjunctions. Each has its closing sign.
pub fn clauses(line: &[Token]) -> Vec<Range<usize>> {
    let mut all = Vec::new();
    let mut start = 0;
    for (at, token) in line.iter().enumerate() {
        let is_factorial = token.is_sign("!") && line.get(at + 1).is_some_and(|n| n.is_sign("="));
        let closes = token.is_sign(".,;!?|") && !is_factorial && !is_ordinal_point(line, at);
        if closes || token.is_among(CONJUNCTIONS) || at + 1 == line.len() {
            all.push(start..at + 1);
            start = at + 1;
        }
    }
    all
}

/// Where a clause goes on after a value that it gives, as in "Sum: 42 press Enter".
fn after_value(clause: &[Token], before: usize) -> usize {
    let sign = clause[..before].iter().rposition(|one| one.is_sign(":="));
    let is_value = |&at: &usize| at + 2 < before || clause[at + 1].number().is_some();
    sign.filter(is_value).map_or(0, |at| at + 2)
}

fn request_start(clause: &[Token]) -> Option<usize> {
    let is_english = |(at, token): (usize, &Token)| {
        let has_object = clause
            .get(at + 1)
            .is_some_and(|next| next.is_among("a an the your again another"));
        token.is_among("please lutfen")
            || token.is_among("enter press") && !clause[at..].iter().any(is_turkish_request)
            || token.is_among("type choose select try give input") && has_object
    };
    let english = clause.iter().enumerate().position(is_english);
    let turkish = clause.iter().position(is_turkish_request);
    english.or(turkish.map(|verb| after_value(clause, verb)))
}

fn is_turkish_request(token: &Token) -> bool {
    token.is_among(TURKISH_REQUESTS)
}

/// In Turkish, "not" is a student's mark, and "no" is short for number.
fn is_english_negation(clause: &[Token], at: usize, is_turkish: bool, lang: Lang) -> bool {
    let previous = at.checked_sub(1).map(|before| &clause[before]);
    let Some(next) = clause.get(at + 1) else {
        return false;
    };
    let follows_verb = previous.is_some_and(|before| {
        before.is_among(ENGLISH_VERBS) || before.kind == Kind::Suffix("s".into())
    });
    let precedes_word = !is_turkish && next.word().is_some_and(|w| !w.starts_with("ortalama"));
    let opens = previous.is_none_or(|before| before.is_sign("(:"));
    match &clause[at].kind {
        Kind::Suffix(suffix) => suffix == "t",
        Kind::Word(word) if word == "not" => {
            let precedes_number = next.number().is_some() && lang == Lang::En && !is_turkish;
            follows_verb || precedes_word || opens && precedes_number
        }
        _ => {
            clause[at].is_among("never cannot isnt neither nor")
                || clause[at].is_among("no non") && (precedes_word || next.is_sign("-"))
        }
    }
}

fn is_turkish_negation(token: &Token) -> bool {
    let is_not = |word: &str| word.starts_with("degil") || is_form_of(word, "yok");
    token.word().is_some_and(is_not) || token.is_among("olamaz olmaz olmayan sayilmaz")
}

/// Denies the words in this order until the reach ends. A number is denied only at the very start.
fn deny(order: impl Iterator<Item = usize>, clause: &[Token], stances: &mut [Stance]) {
    let is_counted =
        |at: &usize| !matches!(clause[*at].kind, Kind::Suffix(_)) && !clause[*at].is_sign("-\"'");
    for (distance, at) in order.filter(is_counted).take(REACH).enumerate() {
        // In "çifttir tek değildir" the first word is a sentence of its own.
        let is_predicate = clause[at].word().is_some_and(|word| {
            ["dir", "dur", "tir", "tur"]
                .iter()
                .any(|end| word.ends_with(end))
        });
        let is_far_number = clause[at].number().is_some() && distance > 0;
        let is_sign = matches!(clause[at].kind, Kind::Sign(_));
        if is_sign || is_far_number || is_predicate || stances[at] == Stance::Negation {
            return;
        }
        if stances[at] == Stance::Stated {
            stances[at] = Stance::Denied;
        }
        if clause[at].number().is_some() {
            return;
        }
    }
}

fn mark_negations(clause: &[Token], stances: &mut [Stance], is_turkish: bool, lang: Lang) {
    for at in 0..clause.len() {
        if stances[at] != Stance::Stated && stances[at] != Stance::Denied {
            continue;
        }
        if is_english_negation(clause, at, is_turkish, lang) {
            stances[at] = Stance::Negation;
            deny(at + 1..clause.len(), clause, stances);
        } else if at > 1 && clause[at - 1].is_sign(":=") && clause[at].is_among(REFUSALS) {
            // "Even: no" denies its label. The "no" may be the wanted word itself.
            deny((0..at - 1).rev(), clause, stances);
        } else if at > 0 && is_turkish_negation(&clause[at]) {
            stances[at] = Stance::Negation;
            deny((0..at).rev(), clause, stances);
        }
    }
}

/// The number of tokens in the "or" that starts here, if one does.
fn choice_length(line: &[Token], at: usize) -> Option<usize> {
    let next = line.get(at + 1);
    let is_slash = line[at].is_sign("/") && next.is_some_and(|next| next.word().is_some());
    match () {
        () if line[at].is_among(CHOICES) || is_slash => Some(1),
        () if line[at].is_among("ya") && next.is_some_and(|next| next.is_among("da")) => Some(2),
        () => None,
    }
}

fn mark_choices(line: &[Token], stances: &mut [Stance]) {
    let is_value = |at: &usize| matches!(line[*at].kind, Kind::Word(_) | Kind::Number(_));
    for at in 0..line.len() {
        let before = || (0..at).rev().take(3).find(is_value);
        let after = |length: usize| (at + length..line.len()).take(3).find(is_value);
        let open = match choice_length(line, at) {
            Some(length) => [before(), after(length)],
            None if line[at].is_among(QUESTION_PARTICLES) => [before(), None],
            None if line[at].is_among(GUESSES) => [after(1), None],
            None => continue,
        };
        for at in open.into_iter().flatten() {
            stances[at] = Stance::Open;
        }
    }
}

fn of_line(line: &[Token], lang: Lang) -> Vec<Stance> {
    let mut stances = vec![Stance::Stated; line.len()];
    let is_turkish = line.iter().any(|token| token.has_turkish_letter);
    let mut sentence_start = 0;
    for range in clauses(line) {
        let clause = &line[range.clone()];
        let last = &clause[clause.len() - 1];
        if last.is_sign("?") {
            // "Is it 1, 2 or 3?" is one question, but "Even, play again?" starts with a result.
            let is_list = range.clone().any(|at| choice_length(line, at).is_some());
            let start = match is_list {
                true => sentence_start,
                false => range.start + after_value(clause, clause.len() - 1),
            };
            stances[start.min(range.end)..range.end].fill(Stance::Open);
        } else if let Some(start) = request_start(clause) {
            stances[range.start + start..range.end].fill(Stance::Requested);
        }
        mark_negations(clause, &mut stances[range.clone()], is_turkish, lang);
        if last.is_sign(".!?") {
            sentence_start = range.end;
        }
    }
    mark_choices(line, &mut stances);
    stances
}

/// One for each token.
pub fn stances(tokens: &[Token], lang: Lang) -> Vec<Stance> {
    let lines = tokens.chunk_by(|a, b| a.line == b.line);
    lines.flat_map(|line| of_line(line, lang)).collect()
}
