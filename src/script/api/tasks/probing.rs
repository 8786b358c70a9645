//! Looks for an input at which a changed solution gives another result than the solution. It tries
//! each input of the tests, and others near it.

use super::{
    reading::{numbers, rows_like},
    solution::is_same_value,
};
use crate::{
    base::{
        message::{Lang, Message},
        text,
    },
    lang::tree::Tree,
    script::{
        api::{failure::Failure, function::examination},
        devices::{
            exam::{Call, Examination, Survey, Transcript},
            host::Host,
            protocol::{Errand, Feedback, Output},
        },
        values,
    },
};
use rhai::Dynamic;
use std::collections::BTreeSet;

const MOST_PROBES: usize = 400;
/// Of a long list of inputs, only the first few are changed.
const MOST_PLACES: usize = 4;
const LONGEST_SHOWN: usize = 600;

/// The call as a script would write it.
pub fn written(call: &Call) -> String {
    let quoted = |value: &Dynamic| values::quoted(value, LONGEST_SHOWN);
    let arguments: Vec<String> = call.arguments.iter().map(quoted).collect();
    format!("{}({})", call.name, arguments.join(", "))
}

/// What to try in place of this number. A task that describes its inputs allows no others.
fn neighbours(examination: &Examination, place: usize, number: i64) -> BTreeSet<i64> {
    let tree = examination.solution_tree.as_ref();
    let mut near = tree.map(Tree::borders).unwrap_or_default();
    near.extend([number.saturating_sub(1), number.saturating_add(1)]);
    let range = examination.test.ranges.get(place).cloned().flatten();
    near.retain(
        |other| match (&range, examination.survey.describes_inputs) {
            (Some(range), _) => range.contains(other),
            (None, true) => false,
            (None, false) => *other >= 0 || number < 0,
        },
    );
    near
}

/// The inputs themselves, and then with one number changed.
fn variants(examination: &Examination, inputs: &[Dynamic]) -> Vec<Vec<Dynamic>> {
    let mut all = vec![inputs.to_vec()];
    for (place, input) in inputs.iter().enumerate().take(MOST_PLACES) {
        let mut add = |changed: Dynamic| {
            all.push(inputs.to_vec());
            all.last_mut()
                .into_iter()
                .for_each(|last| last[place] = changed.clone());
        };
        if let Ok(number) = input.as_int() {
            neighbours(examination, place, number)
                .into_iter()
                .for_each(|other| add(other.into()));
        }
        let items = input
            .as_array_ref()
            .map(|items| items.clone())
            .unwrap_or_default();
        for (index, item) in items.iter().enumerate().take(MOST_PLACES) {
            for other in item
                .as_int()
                .into_iter()
                .flat_map(|number| neighbours(examination, place, number))
            {
                let mut changed = items.clone();
                changed[index] = other.into();
                add(changed.into());
            }
        }
    }
    all
}

/// Whether a task would call the two results different. Wording that the tests leave free is none.
fn differ(survey: &Survey, right: &str, came: &str, lang: Lang) -> bool {
    if let rows @ [_, ..] = &survey.pattern_rows[..] {
        return rows_like(right, rows) != rows_like(came, rows);
    }
    if survey.numbers.is_empty() && survey.words.is_empty() {
        // A test of its own making may well leave the order of the lines free.
        let [right, came] = [right, came].map(|result| BTreeSet::from_iter(result.lines()));
        return !survey.has_pictures && right != came;
    }
    let wording = |result: &str| -> BTreeSet<String> {
        let letters = |line: &str| line.replace(|letter: char| !letter.is_alphabetic(), "");
        result.lines().map(letters).collect()
    };
    let [own, other] = [wording(right), wording(came)];
    let is_reworded = !own.is_subset(&other) && !other.is_subset(&own);
    right.trim().is_empty() != came.trim().is_empty()
        || survey.outcomes_in(right, lang) != survey.outcomes_in(came, lang)
        || !survey.words.is_empty() && is_reworded
        || !survey.numbers.is_empty()
            && numbers::results(right, lang) != numbers::results(came, lang)
}

fn outcome(result: Option<String>, transcript: &Transcript, lang: Lang) -> String {
    let failure = lang.pick("an error, or no end", "hata ya da sonsuz döngü");
    let result = result.filter(|_| !transcript.has_failed());
    text::shortened(&result.unwrap_or(failure.into()), LONGEST_SHOWN)
}

/// `compare` gives the two results where they differ.
fn probe(
    host: &mut Host,
    inputs: &[Dynamic],
    describe: impl Fn(&[Dynamic]) -> String,
    compare: impl Fn(&mut Examination, &[Dynamic]) -> Option<[String; 2]>,
) -> Result<(), Failure> {
    let examination = examination(host)?;
    if examination.exam.errand != Errand::Compare {
        return Ok(());
    }
    for (index, inputs) in variants(examination, inputs).iter().enumerate() {
        let input = describe(inputs);
        // The tests' own inputs are always tried: their files or their seeds may be new.
        let is_new =
            examination.probed.len() < MOST_PROBES && examination.probed.insert(input.clone());
        if let Some([wanted, came]) = (is_new || index == 0)
            .then(|| compare(examination, inputs))
            .flatten()
        {
            host.link.send(Output::Differs(Box::new(Feedback {
                input: Some(input).filter(|input| !input.is_empty()),
                wanted: Some(Message::verbatim(wanted.trim_end())),
                came: Some(came),
                ..Feedback::default()
            })));
            return Err(Message::default().into());
        }
    }
    Ok(())
}

pub fn around_run(host: &mut Host, lines: &[String], seed: u64) -> Result<(), Failure> {
    let lang = host.environment.lang;
    let as_input = |line: &String| match line.parse::<i64>() {
        Ok(number) if number.to_string() == *line => number.into(),
        _ => line.into(),
    };
    let as_lines = |inputs: &[Dynamic]| Vec::from_iter(inputs.iter().map(Dynamic::to_string));
    let compare = |examination: &mut Examination, inputs: &[Dynamic]| {
        let lines = as_lines(inputs);
        let programs = [
            examination.solution().ok()?,
            examination.exam.answer.clone(),
        ];
        let [right, came] = programs.map(|program| examination.run_aside(&program, &lines, seed));
        let wanted = right
            .result_after(lines.len())
            .filter(|_| !right.has_failed())?;
        let result = came.result_after(lines.len());
        let survey = &examination.survey;
        if survey.has_pictures && !right.frame.differences(&came.frame).is_empty() {
            let pictures = lang.pick(
                ["its picture", "another"],
                ["kendi resmi", "başka bir resim"],
            );
            return Some(pictures.map(String::from));
        }
        let is_other = result
            .as_ref()
            .is_none_or(|came| differ(survey, &wanted, came, lang));
        (is_other || came.has_failed()).then(|| [wanted, outcome(result, &came, lang)])
    };
    let inputs: Vec<Dynamic> = lines.iter().map(as_input).collect();
    probe(host, &inputs, |inputs| as_lines(inputs).join("\n"), compare)
}

pub fn around_call(host: &mut Host, call: &Call) -> Result<(), Failure> {
    let lang = host.environment.lang;
    let with = |arguments: &[Dynamic]| Call {
        arguments: arguments.into(),
        ..call.clone()
    };
    let compare = |examination: &mut Examination, arguments: &[Dynamic]| {
        let programs = [
            examination.solution().ok()?,
            examination.exam.answer.clone(),
        ];
        let results = programs.map(|program| examination.call_aside(&program, with(arguments)));
        let is_same = match (&results[0].0, &results[1].0) {
            (Some(wanted), came) => came
                .as_ref()
                .is_some_and(|came| is_same_value(came, wanted)),
            // Only a test's own input is sure to be one that must be refused.
            (None, came) => came.is_none() || written(&with(arguments)) != written(call),
        };
        (!is_same).then(|| {
            results.map(|(value, transcript)| {
                let value = value.map(|value| values::quoted(&value, LONGEST_SHOWN));
                outcome(value, &transcript, lang)
            })
        })
    };
    probe(
        host,
        &call.arguments,
        |arguments| written(&with(arguments)),
        compare,
    )
}
