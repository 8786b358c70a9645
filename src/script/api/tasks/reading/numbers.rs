//! Whether a text gives certain numbers as its result, and no others that could be the result.

use super::{
    stances::{Stance, clauses, is_ordinal_point, stances},
    suffixes::is_copula,
    tokens::{Kind, Marks, Token, tokens},
};
use crate::base::message::Lang;
use std::{collections::BTreeSet, rc::Rc};

/// As close as two decimal places come.
const TOLERANCE: f64 = 0.0051;
/// So many more numbers may stand with the result, each under words of its own.
const MOST_EXTRAS: usize = 4;
const RESULT_WORDS: [&str; 6] = ["result", "answer", "final", "sonuc", "cevap", "yanit"];
const OPERATOR_WORDS: &str = "x times plus minus kere carpi arti eksi bolu";
const WORKING_WORDS: [&str; 7] = ["step", "far", "partial", "running", "debug", "adim", "ara"];

pub struct Wanted<'a> {
    pub numbers: &'a [f64],
    pub unwanted: &'a [f64],
    pub typed: &'a [f64],
    /// What else a right answer prints for this input.
    pub harmless: &'a [f64],
    /// Another test catches an answer that only repeats its input, so this one need not.
    pub may_echo: bool,
    pub lang: Lang,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Shows {
        is_one_on_each_line: bool,
    },
    Lacks,
    /// The wanted numbers are there, but this one could as well be the result.
    Beside(f64),
}

type Words = BTreeSet<String>;

#[derive(Clone)]
struct Stated {
    value: f64,
    line: usize,
    /// It is a part of a label or of the working: the 1 and the 4 of "Sum of 1 to 4: 10".
    is_aside: bool,
    /// The words since the number before it.
    label: Words,
    /// Nothing but signs and "and" stands between it and the number before it.
    continues_list: bool,
    line_words: Rc<Words>,
}

pub fn is_near(a: f64, b: f64) -> bool {
    (a - b).abs() <= TOLERANCE
}

fn is_in(all: &[f64], number: f64) -> bool {
    all.iter().any(|&other| is_near(number, other))
}

/// For each token of a line, whether it is a number in a sum, such as `1 + 2` or `5!`.
fn operands(line: &[Token]) -> Vec<bool> {
    // Without an equals sign, a dash or a slash may only part the items of a list.
    let signs = match line.iter().any(|token| token.is_sign("=")) {
        true => "+*×^%-/",
        false => "+*×^",
    };
    let is_operator = |at: usize| {
        let is_side = |side: &Token| side.number().is_some() || side.is_sign("()");
        let joins = line[at].is_sign(signs) || line[at].is_among(OPERATOR_WORDS);
        let next = line.get(at + 1);
        at > 0 && is_side(&line[at - 1]) && joins && next.is_some_and(is_side)
            || line[at].is_sign("!") && next.is_some_and(|next| next.is_sign("="))
    };
    let is_operand =
        |at: usize| at > 0 && is_operator(at - 1) || at + 1 < line.len() && is_operator(at + 1);
    (0..line.len()).map(is_operand).collect()
}

/// Whether the number at this place is what another is measured by: `68 >= 50`, or `68 / 100`.
fn is_yardstick(line: &[Token], at: usize) -> bool {
    let is_full_mark = line[at].number() == Some(100.0);
    let is_number = |token: &Token| token.number().is_some();
    match &line[..at] {
        [.., than] if than.is_among("than") => true,
        [.., out, of] if out.is_among("out") && of.is_among("of") => true,
        [.., left, sign] if is_number(left) && sign.is_sign("<>≤≥") => true,
        [.., left, sign] if is_number(left) && sign.is_sign("/") => is_full_mark,
        [.., left, sign, equals] if is_number(left) && sign.is_sign("<>") => equals.is_sign("="),
        _ => line
            .get(at + 1)
            .is_some_and(|next| next.is_among("uzerinden")),
    }
}

/// For each token of a line, whether a number there is beside the point.
fn asides(line: &[Token]) -> Vec<bool> {
    let mut asides = operands(line);
    let mut brackets = 0;
    for (at, token) in line.iter().enumerate() {
        brackets =
            (brackets + i32::from(token.is_sign("(")) - i32::from(token.is_sign(")"))).max(0);
        // 1'den 4'e, and 3. sayı.
        let is_inflected = line.get(at + 1).is_some_and(|next| match &next.kind {
            Kind::Suffix(suffix) => !is_copula(suffix),
            _ => is_ordinal_point(line, at + 1),
        });
        asides[at] |= brackets > 0 || is_inflected || is_yardstick(line, at);
    }
    for clause in clauses(line) {
        let is_value = |at: usize| line[at].number().is_some() && !asides[at];
        let Some(last_value) = clause.clone().rfind(|&at| is_value(at)) else {
            continue;
        };
        let gives_value = |&at: &usize| {
            let is_clock = at > 0
                && line[at].is_sign(":")
                && is_value(at - 1)
                && is_value(at + 1)
                && line[at + 1].touches_previous;
            // "After 7 hours there are 128 cells" tells of two things, and equates nothing.
            let is_tale = at > 0 && line[at - 1].is_among("there");
            line[at].is_sign(":=>→") && !is_clock
                || line[at].is_among("is are equals makes esittir") && is_value(at + 1) && !is_tale
        };
        if let Some(sign) = (clause.start..last_value).find(gives_value) {
            asides[clause.start..sign].fill(true);
        }
    }
    asides
}

fn stated(text: &str, marks: Marks, lang: Lang) -> Vec<Stated> {
    let all = tokens(text, marks);
    let mut stances = stances(&all, lang).into_iter();
    let mut found = Vec::new();
    for line in all.chunk_by(|a, b| a.line == b.line) {
        let words = line.iter().filter_map(Token::word).map(String::from);
        let line_words: Rc<Words> = Rc::new(words.collect());
        let (mut label, mut is_listing) = (Words::new(), false);
        for (at, (is_aside, stance)) in asides(line).into_iter().zip(&mut stances).enumerate() {
            let token = &line[at];
            if let Some(word) = token.word().filter(|_| !token.is_among("and ve")) {
                label.insert(word.into());
            }
            let Some(value) = token.number() else {
                continue;
            };
            let label = std::mem::take(&mut label);
            // "47, 3 items" goes on to another matter.
            let starts_clause = at > 0
                && line[at - 1].is_sign(",.;")
                && line.get(at + 1).is_some_and(|next| next.word().is_some())
                && found
                    .last()
                    .is_some_and(|last: &Stated| !last.label.is_empty());
            if stance == Stance::Stated {
                found.push(Stated {
                    value,
                    line: token.line,
                    is_aside,
                    continues_list: is_listing && label.is_empty() && !starts_clause,
                    label,
                    line_words: line_words.clone(),
                });
            }
            is_listing = stance == Stance::Stated;
        }
    }
    found
}

/// Keeps some of the numbers. A list does not go on across one that is left out.
fn kept(all: &[Stated], keeps: impl Fn(usize) -> bool) -> Vec<Stated> {
    let one = |at: usize| Stated {
        continues_list: all[at].continues_list && at > 0 && keeps(at - 1),
        ..all[at].clone()
    };
    (0..all.len()).filter(|&at| keeps(at)).map(one).collect()
}

/// Repeating all that was typed is no result.
fn without_echo(all: Vec<Stated>, typed: &[f64], wanted: &[f64]) -> Vec<Stated> {
    let first_places = |values: &[f64]| -> Option<BTreeSet<usize>> {
        let mut places = BTreeSet::new();
        for &number in typed {
            let is_free = |at: &usize| is_near(values[*at], number) && !places.contains(at);
            places.insert((0..values.len()).find(is_free)?);
        }
        Some(places)
    };
    let values: Vec<f64> = all.iter().map(|one| one.value).collect();
    // A sorted list has all that was typed, and rightly so.
    let may_be_echo = typed.len() > 1 && first_places(wanted).is_none() && all.len() > wanted.len();
    match first_places(&values).filter(|_| may_be_echo) {
        Some(echo) => kept(&all, |at| !echo.contains(&at)),
        None => all,
    }
}

/// The last places at which the wanted numbers stand in their order.
fn find(all: &[Stated], wanted: &[f64]) -> Option<Vec<usize>> {
    let mut rest = (0..all.len()).rev();
    let places = wanted
        .iter()
        .rev()
        .map(|&number| rest.find(|&at| is_near(all[at].value, number)));
    let mut places: Vec<usize> = places.collect::<Option<_>>()?;
    places.reverse();
    Some(places)
}

/// The numbers of a text, with the places of the wanted ones among them.
struct Reading<'a> {
    all: &'a [Stated],
    places: &'a [usize],
    wanted: &'a Wanted<'a>,
}

impl Reading<'_> {
    fn is_result(&self, at: usize) -> bool {
        self.places.binary_search(&at).is_ok()
    }

    /// Whether the number at this place, which is none of the wanted ones, reads as a result too.
    fn competes(&self, at: usize) -> bool {
        let Self { all, places, .. } = *self;
        let next = places.partition_point(|&place| place < at);
        let (is_before, is_after) = (next == 0, next == places.len());
        let own = &all[at];
        let result = &all[places[next.saturating_sub(1)]];
        let is_typed = is_in(self.wanted.typed, own.value);
        let is_repeated = places.len() == 1 && is_near(own.value, result.value);
        // Each line of a column may repeat the entry: "3 divides 12".
        let results_on_line = places[next.saturating_sub(2)..places.len().min(next + 2)].iter();
        let is_in_column = places.len() > 1
            && !own.line_words.is_empty()
            && results_on_line
                .filter(|&&place| all[place].line == own.line)
                .count()
                == 1;
        let is_only_entry = is_typed && (is_before || is_in_column) && self.wanted.typed.len() == 1;
        if is_repeated || is_only_entry || is_in(self.wanted.harmless, own.value) {
            return false;
        }
        let is_listed = own.continues_list && at > 0 && self.is_result(at - 1)
            || self.is_result(at + 1) && all[at + 1].continues_list;
        let (words, result_words) = match own.line == result.line {
            true => (&own.label, &result.label),
            false => (&*own.line_words, &*result.line_words),
        };
        let has_same_label =
            words == result_words && (own.line != result.line || !words.is_empty());
        if is_before && own.line != result.line {
            // Earlier lines are the working, unless the result is a column that starts here.
            let is_column = places.len() > 1 && all[places[1]].line != result.line;
            return is_column && has_same_label && at + 1 == places[0];
        }
        let has_any =
            |words: &Words, stems: &[&str]| stems.iter().any(|stem| words.contains(*stem));
        let is_renamed = own.line != result.line
            && (words.is_subset(result_words)
                || places.len() == 1 && result_words.is_subset(words));
        let outranks = has_any(words, &RESULT_WORDS) && !has_any(result_words, &RESULT_WORDS)
            || has_any(result_words, &WORKING_WORDS) && !has_any(words, &WORKING_WORDS)
            // "1 gives 0" only repeats the 1 that was typed.
            || self.wanted.typed.len() == 1
                && places.len() == 1
                && is_near(self.wanted.typed[0], result.value);
        is_listed
            || has_same_label
            || (!is_typed || words.is_empty()) && (is_renamed || is_after && outranks)
    }

    fn verdict(&self) -> Verdict {
        let Self { all, places, .. } = *self;
        let Some(&first) = places.first() else {
            let unwanted = all
                .iter()
                .find(|one| is_in(self.wanted.unwanted, one.value));
            return unwanted.map_or(
                Verdict::Shows {
                    is_one_on_each_line: true,
                },
                |one| Verdict::Beside(one.value),
            );
        };
        let others = || (0..all.len()).filter(|&at| !self.is_result(at));
        let is_earlier = |at: usize| all[at].line < all[first].line;
        let has_long_working = all.len() > 4 * places.len() + self.wanted.typed.len() + 6;
        let is_unwanted = |at: usize| {
            is_in(self.wanted.unwanted, all[at].value) && !(has_long_working && is_earlier(at))
        };
        let is_extra = |&at: &usize| {
            let value = all[at].value;
            !is_earlier(at)
                && !is_in(self.wanted.typed, value)
                && !is_in(self.wanted.harmless, value)
        };
        let rival = others()
            .find(|&at| is_unwanted(at) || self.competes(at))
            .or_else(|| {
                others()
                    .filter(is_extra)
                    .nth(MOST_EXTRAS + places.len() - 1)
            });
        match rival {
            Some(at) => Verdict::Beside(all[at].value),
            None => Verdict::Shows {
                is_one_on_each_line: places
                    .windows(2)
                    .all(|two| all[two[0]].line != all[two[1]].line),
            },
        }
    }
}

fn judge_with(text: &str, marks: Marks, wanted: &Wanted) -> Verdict {
    let all = stated(text, marks, wanted.lang);
    let plain = kept(&all, |at| !all[at].is_aside);
    // In "the sum is equal to (42)" and "42'ye eşittir", an aside is all the result there is.
    let is_news = |number: f64| !is_in(wanted.typed, number);
    let may_be_aside = plain.is_empty()
        || wanted.numbers.len() > 1
        || wanted.numbers.iter().all(|&number| is_news(number))
            && !plain.iter().any(|one| is_news(one.value));
    for all in [Some(plain), may_be_aside.then_some(all)]
        .into_iter()
        .flatten()
    {
        // The least and the greatest of one number are all that was typed, and no echo.
        let is_all_typed = wanted.may_echo && !all.iter().any(|one| is_news(one.value));
        let whole = (wanted.numbers.len() > 1 || is_all_typed).then(|| all.clone());
        let versions = [Some(without_echo(all, wanted.typed, wanted.numbers)), whole];
        for all in versions.iter().flatten() {
            if let Some(places) = &find(all, wanted.numbers) {
                return Reading {
                    all,
                    places,
                    wanted,
                }
                .verdict();
            }
        }
    }
    Verdict::Lacks
}

pub fn judge(text: &str, wanted: &Wanted) -> Verdict {
    let is_list = wanted.numbers.len() > 1;
    let readings = [Marks::DecimalComma, Marks::Thousands]
        .into_iter()
        .chain(is_list.then_some(Marks::ListComma));
    let mut best = Verdict::Lacks;
    for marks in readings {
        match judge_with(text, marks, wanted) {
            shows @ Verdict::Shows { .. } => return shows,
            Verdict::Lacks => {}
            beside => best = beside,
        }
    }
    best
}

/// Every number that the text states, in a label too.
pub fn all_stated(text: &str, lang: Lang) -> Vec<f64> {
    let all = stated(text, Marks::DecimalComma, lang);
    all.iter().map(|one| one.value).collect()
}

/// The numbers that the text gives as results. With no plain ones, its asides are all there is.
pub fn results(text: &str, lang: Lang) -> Vec<f64> {
    let all = stated(text, Marks::DecimalComma, lang);
    let has_plain = all.iter().any(|one| !one.is_aside);
    let results = all.iter().filter(|one| !(has_plain && one.is_aside));
    results.map(|one| one.value).collect()
}
