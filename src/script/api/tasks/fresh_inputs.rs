//! Tries the answer against the solution, on inputs that a test only describes. A description is an
//! array of inputs, in which each range stands for any of its numbers.

use super::{
    calls::{expect_value, list, next_call},
    reading::{self, numbers},
    results::{expect_lines, expect_numbers, expect_words},
    solution::defined_name,
    trials::{self, LONGEST_SHOWN, miss, texts},
};
use crate::{
    base::{
        Random,
        message::{Lang, Message, Text, message},
        random_below, text,
    },
    lang::tree::Tree,
    script::{
        api::{arguments::Arguments, failure::Failure, function::examination},
        devices::{
            exam::{Call, Examination},
            host::Host,
            protocol::Ending,
        },
        shared::unshared,
        values,
    },
};
use rhai::Dynamic;
use std::ops::{Range, RangeInclusive};

const RANDOM_ROUNDS: usize = 10;
const MOST_BORDER_ROUNDS: usize = 40;
const DEEPEST_DESCRIPTION: usize = 16;

type Numbers = RangeInclusive<i64>;

fn range_of(value: &Dynamic) -> Option<Numbers> {
    let open = value.read_lock::<Range<i64>>();
    let closed = open.map(|open| open.start..=open.end.saturating_sub(1));
    closed.or_else(|| Some(value.read_lock::<Numbers>()?.clone()))
}

/// The description with a number in place of each range.
fn filled(value: &Dynamic, pick: &mut dyn FnMut(Numbers) -> i64) -> Dynamic {
    let mut value = value.clone();
    if let Some(range) = range_of(&value) {
        return pick(range).into();
    }
    if let Ok(mut items) = value.as_array_mut() {
        items.iter_mut().for_each(|item| *item = filled(item, pick));
    }
    if let Ok(mut fields) = value.as_map_mut() {
        fields
            .values_mut()
            .for_each(|field| *field = filled(field, pick));
    }
    value
}

/// Half the numbers are short ones, since a range up to a million has few of those.
fn draw(range: Numbers, random: &mut Random) -> i64 {
    let (mut low, mut high) = range.into_inner();
    if random_below(random, 2) == 0 {
        let centre = 0.clamp(low, high.max(low));
        let bits = u64::from(high.abs_diff(low).max(1).ilog2());
        let reach = 4_i64.saturating_mul(1 << random_below(random, bits.max(1)).min(60));
        low = low.max(centre.saturating_sub(reach));
        high = high.min(centre.saturating_add(reach));
    }
    low.wrapping_add_unsigned(random_below(random, high.abs_diff(low).saturating_add(1)))
}

/// The extremes, the numbers near those that the solution compares with, and some at random.
fn rounds(
    description: &[Dynamic],
    solution: Option<&Tree>,
    random: &mut Random,
) -> Vec<Vec<Dynamic>> {
    let fill = |pick: &mut dyn FnMut(Numbers) -> i64| -> Vec<Dynamic> {
        description
            .iter()
            .map(|input| filled(input, pick))
            .collect()
    };
    let mut has_ranges = false;
    let lowest = fill(&mut |range| {
        has_ranges = true;
        *range.start()
    });
    if !has_ranges {
        return vec![lowest];
    }
    let borders = solution.map(Tree::borders).unwrap_or_default();
    let mut pinned: Vec<(usize, i64)> = Vec::new();
    // A long list of inputs is not gone through one by one.
    for (index, input) in description.iter().enumerate().take(4) {
        if let Some(range) = range_of(input).filter(|range| !range.is_empty()) {
            let mut numbers: Vec<i64> = borders.range(range.clone()).copied().collect();
            numbers.extend(
                [*range.start(), *range.end()]
                    .iter()
                    .filter(|_| description.len() > 1),
            );
            pinned.extend(numbers.into_iter().map(|number| (index, number)));
        }
    }
    pinned.truncate(MOST_BORDER_ROUNDS);
    // A student should meet an ordinary input first.
    let mut all: Vec<Vec<Dynamic>> = (0..RANDOM_ROUNDS + pinned.len())
        .map(|_| fill(&mut |range| draw(range, random)))
        .collect();
    for (round, (index, number)) in all[RANDOM_ROUNDS..].iter_mut().zip(pinned) {
        round[index] = number.into();
    }
    all.extend([lowest, fill(&mut |range| *range.end())]);
    all
}

fn try_each(
    host: &mut Host,
    description: Vec<Dynamic>,
    attempt: impl Fn(&mut Host, Vec<Dynamic>) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let too_deep = Text(
        "the inputs are nested too deeply",
        "girdiler çok derin iç içe",
    );
    let plain = description
        .iter()
        .map(|input| unshared(input, DEEPEST_DESCRIPTION));
    let description: Vec<Dynamic> = plain
        .collect::<Option<_>>()
        .ok_or(Message::from(too_deep))?;
    let Some(examination) = host
        .duty
        .examination()
        .filter(|one| !one.is_surveying && !one.exam.is_handout)
    else {
        return Ok(());
    };
    examination.test.ranges = description.iter().map(range_of).collect();
    for inputs in rounds(
        &description,
        examination.solution_tree.as_ref(),
        &mut host.random,
    ) {
        attempt(host, inputs)?;
        host.give_way()?;
    }
    self::examination(host)?.test.ranges.clear();
    Ok(())
}

fn unsolved(input: &str) -> Failure {
    let input = text::shortened(input, LONGEST_SHOWN);
    message!(
        "the task's own solution gives no result for {input}",
        "görevin kendi çözümü şu girdide sonuç vermiyor: {input}"
    )
    .into()
}

/// The solution's numbers, without those at either end that the task's first example leaves out.
fn wanted_numbers(examination: &mut Examination, right: &str, lang: Lang) -> Vec<f64> {
    let all = numbers::results(right, lang);
    let Some(first) = examination.survey.numbers.first().cloned() else {
        return all;
    };
    let examples = examination.survey.numbers.iter();
    let of_same_input = examples.filter(|example| example.lines == first.lines);
    let tested: Vec<f64> = of_same_input.flat_map(|one| one.wanted.clone()).collect();
    let printed = examination
        .solutions_result(&first.lines)
        .unwrap_or_default();
    let printed = numbers::results(&printed, lang);
    let is_tested = |number: &f64| tested.iter().any(|one| numbers::is_near(*one, *number));
    let (Some(start), Some(end)) = (
        printed.iter().position(is_tested),
        printed.iter().rposition(is_tested),
    ) else {
        return all;
    };
    let end = all.len().saturating_sub(printed.len() - 1 - end);
    // One result may follow any amount of working.
    let start = match examination
        .survey
        .numbers
        .iter()
        .all(|one| one.wanted.len() == 1)
        && tested.len() == 1
        && start > 0
    {
        true => end.saturating_sub(1),
        false => start,
    };
    all.get(start..end).unwrap_or(&all).to_vec()
}

/// The task's other tests tell what the result is: one of their words, or numbers.
fn try_lines(host: &mut Host, lines: &[String]) -> Result<(), Failure> {
    let lang = host.environment.lang;
    let examination = examination(host)?;
    examination.solution()?;
    let right = examination.solutions_result(lines);
    let right = right.ok_or_else(|| unsolved(&lines.join(", ")))?;
    let survey = &examination.survey;
    if !survey.pattern_rows.is_empty() {
        let rows = reading::rows_like(&right, &survey.pattern_rows);
        return expect_lines(host, lines, &rows);
    }
    if survey.has_pictures && survey.numbers.is_empty() && survey.words.is_empty() {
        return super::pictures::expect_picture(host, lines);
    }
    let given = survey
        .outcomes()
        .into_iter()
        .zip(survey.outcomes_in(&right, lang));
    let mut outcomes: Vec<Vec<String>> = given
        .filter(|(_, is_given)| *is_given)
        .map(|(texts, _)| texts.into())
        .collect();
    let wanted = match survey.numbers.is_empty() && !survey.words.is_empty() {
        true => Vec::new(),
        false => wanted_numbers(examination, &right, lang),
    };
    let typed = reading::numbers_in(&lines.join(" "));
    let is_echo = !outcomes.is_empty() && wanted.iter().all(|number| typed.contains(number));
    if outcomes.is_empty() && wanted.is_empty() {
        // A result that no test names is what the solution repeats of the input, or ends with.
        let repeated = lines
            .iter()
            .find(|line| line.contains(char::is_alphabetic) && reading::has_words(&right, line));
        let last = right
            .lines()
            .last()
            .and_then(|line| line.rsplit(':').next());
        let words = repeated.map(String::as_str).or(last.map(str::trim));
        outcomes.extend(words.map(|words| vec![words.into()]));
    }
    for texts in &outcomes {
        expect_words(host, lines, texts, &[])?;
    }
    if !wanted.is_empty() && !is_echo {
        expect_numbers(host, lines, &wanted, &[])?;
    }
    Ok(())
}

pub fn try_inputs(host: &mut Host, args: Arguments) -> Result<(), Failure> {
    try_each(host, list(args, 0)?, |host, inputs| {
        let line = |input: &Dynamic| values::shown(input, 1 << 20);
        try_lines(host, &inputs.iter().map(line).collect::<Vec<String>>())
    })
}

/// Where the solution throws an error, so must the answer.
fn try_call(host: &mut Host, names: &[String], arguments: Vec<Dynamic>) -> Result<(), Failure> {
    let call = next_call(host, names, arguments)?;
    let examination = examination(host)?;
    let solution = examination.solution()?;
    let tree = examination.solution_tree.as_ref();
    let name = tree.and_then(|tree| defined_name(tree, names));
    let name = name.ok_or_else(|| unsolved(&names.join(", ")))?;
    let (wanted, transcript) = examination.call_aside(
        &solution,
        Call {
            name,
            ..call.clone()
        },
    );
    match (wanted, transcript.ending) {
        (Some(wanted), _) => expect_value(host, call, &wanted),
        (None, Ending::Failed(problem)) if !problem.is_limit() => match trials::call(host, call) {
            Ok(_) => miss(host, Text("an error", "bir hata")),
            Err(_) => Ok(()),
        },
        (None, _) => Err(unsolved(&super::probing::written(&call))),
    }
}

pub fn try_calls(host: &mut Host, args: Arguments) -> Result<(), Failure> {
    let names = texts(args, 0);
    try_each(host, list(args, 1)?, |host, arguments| {
        try_call(host, &names, arguments)
    })
}
