//! Tests of what the answer prints. Each knows from the survey what the others want, so a list of
//! every result passes none of them.

use super::{
    reading::{
        self,
        numbers::{self, Wanted},
        words::{self, Statement},
    },
    trials::{self, miss},
};
use crate::{
    base::{
        message::{Lang, Message, Text, message},
        text,
    },
    script::{
        api::{failure::Failure, function::examination},
        devices::{
            exam::{Examination, Example, Survey},
            host::Host,
        },
    },
};

const MOST_EXAMPLES: usize = 200;

/// Notes the example, if this is the survey. Then the test goes on without the answer.
fn is_noted<T: Clone>(
    host: &mut Host,
    lines: &[String],
    wanted: &[T],
    list: fn(&mut Survey) -> &mut Vec<Example<T>>,
) -> Result<bool, Failure> {
    let examination = examination(host)?;
    let list = list(&mut examination.survey);
    if examination.is_surveying && list.len() < MOST_EXAMPLES {
        list.push(Example {
            lines: lines.into(),
            wanted: wanted.into(),
        });
    }
    Ok(examination.is_surveying)
}

fn shown(numbers: &[f64]) -> String {
    let rounded = |number: &f64| match number.fract() {
        0.0 => number.to_string(),
        _ => ((number * 100.0).round() / 100.0).to_string(),
    };
    let all: Vec<String> = numbers.iter().map(rounded).collect();
    text::shortened(&all.join("  "), trials::LONGEST_SHOWN)
}

fn in_words(wanted: &[f64]) -> Message {
    let shown = shown(wanted);
    match wanted.len() {
        1 => message!("the number {shown}", "{shown} sayısı"),
        _ => message!(
            "these numbers, in this order: {shown}",
            "sırasıyla şu sayılar: {shown}"
        ),
    }
}

/// Whether the result holds what another input wants too, and is printed for that input as well.
fn is_for_every_input(
    examination: &mut Examination,
    wanted: &Wanted,
    result: &str,
    lines: &[String],
) -> bool {
    let stated = numbers::all_stated(result, wanted.lang);
    let has = |all: &[f64], number: f64| all.iter().any(|&one| numbers::is_near(one, number));
    let is_other = |example: &&Example<f64>| {
        example.lines != lines
            && example.wanted.iter().all(|&number| has(&stated, number))
            && example
                .wanted
                .iter()
                .any(|&number| !has(wanted.numbers, number))
    };
    let other = examination.survey.numbers.iter().find(is_other).cloned();
    let answer = examination.exam.answer.clone();
    other.is_some_and(|other| {
        examination.result_aside(&answer, &other.lines).as_deref() == Some(result)
    })
}

/// Tells whether each number stood on a line of its own.
pub fn expect_numbers(
    host: &mut Host,
    lines: &[String],
    wanted: &[f64],
    unwanted: &[f64],
) -> Result<bool, Failure> {
    if is_noted(host, lines, wanted, |survey| &mut survey.numbers)? {
        return Ok(true);
    }
    let lang = host.environment.lang;
    let result = trials::result(host, lines, 1)?;
    let examination = examination(host)?;
    let typed = reading::numbers_in(&lines.join(" "));
    let wants_news = |example: &Example<f64>| {
        let typed = reading::numbers_in(&example.lines.join(" "));
        example.wanted.iter().any(|number| !typed.contains(number))
    };
    let check = Wanted {
        may_echo: examination.survey.numbers.iter().any(wants_news),
        numbers: wanted,
        unwanted,
        typed: &typed,
        harmless: &[],
        lang,
    };
    let mut verdict = numbers::judge(&result, &check);
    if let numbers::Verdict::Beside(_) = verdict {
        // A task may ask for several results, and test one at a time.
        let mut harmless = Vec::new();
        if let Some(right) = examination.solutions_result(lines) {
            harmless = numbers::results(&right, lang);
        }
        let examples = examination.survey.numbers.iter();
        let of_same_input = examples.filter(|example| example.lines == lines);
        harmless.extend(of_same_input.flat_map(|example| &example.wanted));
        harmless.retain(|number| !wanted.contains(number));
        let harmless = &harmless;
        verdict = numbers::judge(&result, &Wanted { harmless, ..check });
    }
    let only = match verdict {
        numbers::Verdict::Lacks => return miss(host, in_words(wanted)),
        numbers::Verdict::Beside(other) => {
            let other = shown(&[other]);
            message!("and not {other} too", "yanına {other} yazılmamalı")
        }
        numbers::Verdict::Shows { .. }
            if is_for_every_input(examination, &check, &result, lines) =>
        {
            message!("worked out from the input", "girdiden hesaplanarak")
        }
        numbers::Verdict::Shows {
            is_one_on_each_line,
        } => return Ok(is_one_on_each_line),
    };
    miss(host, in_words(wanted).join(", ", &only))
}

/// Numbers are judged as ever. Any other rows are a pattern, such as a triangle of stars.
pub fn expect_lines(host: &mut Host, lines: &[String], rows: &[String]) -> Result<(), Failure> {
    let as_numbers: Option<Vec<f64>> = rows.iter().map(|row| text::parse_number(row)).collect();
    if let Some(wanted) = as_numbers.filter(|_| !rows.is_empty()) {
        let each = Text("one number on each line", "her satırda bir sayı");
        return match expect_numbers(host, lines, &wanted, &[])? {
            true => Ok(()),
            false => miss(host, each),
        };
    }
    let pattern = rows.join("\n");
    let examination = examination(host)?;
    if examination.is_surveying {
        let known = &mut examination.survey.pattern_rows;
        known.extend(
            rows.iter()
                .take(MOST_EXAMPLES.saturating_sub(known.len()))
                .cloned(),
        );
        return Ok(());
    }
    let result = trials::result(host, lines, 1)?;
    match reading::rows_like(&result, rows) == reading::rows_like(&pattern, rows) {
        true => Ok(()),
        false => miss(host, Message::verbatim(pattern)),
    }
}

fn share_a_text(a: &[String], b: &[String]) -> bool {
    let is_in_b = |one: &String| {
        b.iter()
            .any(|other| text::folded(one) == text::folded(other))
    };
    a.iter().any(is_in_b)
}

impl Survey {
    /// Each result that some test wants, as the texts that may stand for it.
    pub fn outcomes(&self) -> Vec<&[String]> {
        let mut all: Vec<&[String]> = Vec::new();
        for Example { wanted, .. } in &self.words {
            if !all.iter().any(|known| share_a_text(known, wanted)) {
                all.push(wanted);
            }
        }
        all
    }

    /// For each outcome, whether the result gives it.
    pub fn outcomes_in(&self, result: &str, lang: Lang) -> Vec<bool> {
        let statement = Statement::new(result, lang);
        let is_given = |texts: &&[String]| statement.judge(texts, &[]) == words::Verdict::Says;
        self.outcomes().iter().map(is_given).collect()
    }

    /// The texts that are wanted only for other inputs.
    fn rivals(&self, lines: &[String], wanted: &[String]) -> Vec<String> {
        let is_wanted_too = |texts: &[String]| {
            let mut same_input = self.words.iter().filter(|example| example.lines == lines);
            share_a_text(texts, wanted) || same_input.any(|one| share_a_text(&one.wanted, texts))
        };
        let others = self
            .outcomes()
            .into_iter()
            .filter(|texts| !is_wanted_too(texts));
        let typed = lines.join("\n");
        let rivals = others
            .flatten()
            .filter(|rival| !reading::has_words(&typed, rival));
        rivals.cloned().collect()
    }
}

/// Whether a right answer gives several outcomes at once, as "even and positive" does. With no
/// solution to ask, that is so if the answer always gives as many, and leaves most out.
fn gives_several(
    examination: &mut Examination,
    lines: &[String],
    result: &str,
    lang: Lang,
) -> bool {
    let survey = examination.survey.clone();
    let own = survey.outcomes_in(result, lang);
    if let Some(right) = examination.solutions_result(lines) {
        let mut pairs = own.iter().zip(survey.outcomes_in(&right, lang));
        return pairs.all(|(&is_given, is_right)| is_right || !is_given);
    }
    let count = |given: &[bool]| given.iter().filter(|is_given| **is_given).count();
    let answer = examination.exam.answer.clone();
    2 * count(&own) <= own.len()
        && survey.words.iter().take(20).all(|example| {
            let other = examination.result_aside(&answer, &example.lines);
            other.is_some_and(|other| count(&survey.outcomes_in(&other, lang)) == count(&own))
        })
}

/// `wanted` has the English text first, and the Turkish one last.
pub fn expect_words(
    host: &mut Host,
    lines: &[String],
    wanted: &[String],
    unwanted: &[String],
) -> Result<(), Failure> {
    if is_noted(host, lines, wanted, |survey| &mut survey.words)? {
        return Ok(());
    }
    let lang = host.environment.lang;
    let result = trials::result(host, lines, 1)?;
    let examination = examination(host)?;
    let statement = Statement::new(&result, lang);
    let rivals = [unwanted, &examination.survey.rivals(lines, wanted)].concat();
    let mut verdict = statement.judge(wanted, &rivals);
    if matches!(verdict, words::Verdict::Contradicts(_))
        && gives_several(examination, lines, &result, lang)
    {
        verdict = statement.judge(wanted, unwanted);
    }
    let is_typed = |words: &&String| reading::has_words(&lines.join("\n"), words);
    let [en, tr] = [wanted.first(), wanted.last()].map(|words| words.map_or("", String::as_str));
    match verdict {
        words::Verdict::Says => Ok(()),
        // "How are you, Ada?" greets Ada.
        words::Verdict::Lacks
            if wanted
                .iter()
                .filter(is_typed)
                .any(|name| statement.mentions(name)) =>
        {
            Ok(())
        }
        words::Verdict::Lacks => miss(host, message!("\"{en}\"", "\"{tr}\"")),
        words::Verdict::Contradicts(other) => miss(
            host,
            message!(
                "\"{en}\", and not \"{other}\"",
                "\"{tr}\" (yanıtınızda \"{other}\" yazıyor)"
            ),
        ),
    }
}
