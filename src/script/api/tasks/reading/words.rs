//! Whether a text gives certain words as its result.

use super::{
    stances::{Stance, stances},
    suffixes::is_form_of,
    tokens::{Kind, Marks, Token, tokens},
};
use crate::base::message::Lang;
use std::ops::Range;

/// A text's words and numbers, without its signs.
pub struct Statement {
    text: String,
    words: Vec<(Token, Stance)>,
    lang: Lang,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Verdict<'a> {
    Says,
    Lacks,
    /// It gives this rival in place of the wanted words, or beside them.
    Contradicts(&'a str),
}

fn is_same(printed: &Token, wanted: &Token) -> bool {
    match (&printed.kind, &wanted.kind) {
        (Kind::Word(printed), Kind::Word(wanted)) => is_form_of(printed, wanted),
        (printed, wanted) => printed == wanted,
    }
}

impl Statement {
    pub fn new(text: &str, lang: Lang) -> Self {
        let all = tokens(text, Marks::DecimalComma);
        let stances = stances(&all, lang);
        let is_word = |(token, _): &(Token, Stance)| !matches!(token.kind, Kind::Sign(_));
        Self {
            text: text.into(),
            words: all.into_iter().zip(stances).filter(is_word).collect(),
            lang,
        }
    }

    /// The places of the words that carry a meaning, which "değil" and "n't" only turn round.
    fn content(&self) -> Vec<usize> {
        let is_content = |at: &usize| {
            let (token, stance) = &self.words[*at];
            *stance != Stance::Negation && !matches!(token.kind, Kind::Suffix(_))
        };
        (0..self.words.len()).filter(is_content).collect()
    }

    fn has(&self, mut places: impl Iterator<Item = usize>, stance: Stance) -> bool {
        places.any(|at| self.words[at].1 == stance)
    }

    /// Each place where the phrase is meant as it is written: "asal değil" is found in "asal sayı
    /// değildir", and "asal" is not. Words of the `also` stance count as stated.
    fn places(&self, phrase: &str, also: Stance) -> Vec<Range<usize>> {
        let phrase = Self::new(phrase, self.lang);
        let wanted = phrase.content();
        // "Yok" alone is a word like any other.
        let own = match wanted.len() {
            1 if phrase.words.len() == 1 && is_negative(&phrase.words[0].0) => {
                (0..self.words.len()).collect()
            }
            _ => self.content(),
        };
        let is_meant = |found: &&[usize]| {
            let mut pairs = found.iter().zip(&wanted);
            let agrees = |stance: Stance| {
                let is_so = self.has(found.iter().copied(), stance);
                let is_wanted = phrase.has(wanted.iter().copied(), stance);
                is_so == is_wanted || stance != Stance::Denied && (is_wanted || stance == also)
            };
            pairs.all(|(&own, &at)| is_same(&self.words[own].0, &phrase.words[at].0))
                && [Stance::Denied, Stance::Requested, Stance::Open].map(agrees) == [true; 3]
        };
        match wanted.len() {
            // A sign has no letters to go by.
            0 => Vec::from_iter(self.text.contains(&phrase.text).then_some(0..0)),
            length => own
                .windows(length)
                .filter(is_meant)
                .map(|found| found[0]..found[length - 1] + 1)
                .collect(),
        }
    }

    pub fn says(&self, phrase: &str) -> bool {
        !self.places(phrase, Stance::Stated).is_empty()
    }

    fn line_of(&self, place: &Range<usize>) -> usize {
        self.words.get(place.start).map_or(0, |(one, _)| one.line)
    }

    fn weigh<'a>(&self, wanted: &[String], rivals: &'a [String], also: Stance) -> Verdict<'a> {
        let is_inside = |inner: &Range<usize>, outer: &Range<usize>| {
            outer.start <= inner.start && inner.end <= outer.end && !outer.is_empty()
        };
        let mut found: Vec<Range<usize>> = wanted
            .iter()
            .flat_map(|phrase| self.places(phrase, also))
            .collect();
        found.sort_by_key(|place| place.start);
        // A loop that never ends may have printed one line very many times.
        found.drain(..found.len().saturating_sub(MOST_PLACES));
        let mut against: Vec<(Range<usize>, &str)> = Vec::new();
        for rival in rivals {
            let places = self.places(rival, also).into_iter().rev().take(MOST_PLACES);
            let apart = places.filter(|place| !found.iter().any(|own| is_inside(place, own)));
            against.extend(apart.map(|place| (place, rival.as_str())));
        }
        // An earlier line that names both is a heading, as "Even-odd test" is.
        let last_line = found.last().map_or(0, |place| self.line_of(place));
        let is_heading =
            |line: usize| line < last_line && found.iter().any(|place| self.line_of(place) == line);
        against.retain(|(place, _)| !is_heading(self.line_of(place)));
        match against.first() {
            Some((_, rival)) => Verdict::Contradicts(rival),
            None if found.is_empty() => Verdict::Lacks,
            None => Verdict::Says,
        }
    }

    /// Any one of `wanted` will do. `rivals` are the other results that the program could give.
    pub fn judge<'a>(&self, wanted: &[String], rivals: &'a [String]) -> Verdict<'a> {
        // "Enter a smaller number" is the result, unless something else may be.
        let may_request = !rivals.is_empty() || !self.has(0..self.words.len(), Stance::Stated);
        match self.weigh(wanted, rivals, Stance::Stated) {
            Verdict::Lacks if may_request => self.weigh(wanted, rivals, Stance::Requested),
            verdict => verdict,
        }
    }

    /// Whether the phrase stands anywhere but in a denial. That is enough for a name that was typed.
    pub fn mentions(&self, phrase: &str) -> bool {
        [Stance::Requested, Stance::Open]
            .into_iter()
            .any(|also| !self.places(phrase, also).is_empty())
    }
}

const MOST_PLACES: usize = 200;

fn is_negative(token: &Token) -> bool {
    token.is_among("no not yok degil")
}
