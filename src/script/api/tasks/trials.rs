//! Running the answer for a test, and noting for the student what was tried.

use super::probing;
use crate::{
    base::{
        message::{Message, Text, message},
        problem::Problem,
        text,
    },
    script::{
        api::{arguments::Arguments, failure::Failure, function::examination},
        devices::{
            exam::{Call, Cut, Examination, Transcript},
            host::Host,
            protocol::{Ending, Feedback},
        },
        shared::Collection,
        values,
    },
};
use rhai::Dynamic;

pub const LONGEST_SHOWN: usize = 600;
/// What one run of the answer counts as for the task, so that no test can run it for ever.
const RUN_COST: usize = 50_000;

/// The examination, for something that needs the answer. A survey's test ends here.
pub fn for_answer(host: &mut Host) -> Result<&mut Examination, Failure> {
    let examination = examination(host)?;
    match examination.is_surveying {
        true => Err(Message::default().into()),
        false => Ok(examination),
    }
}

/// Fails the test, and says what was wanted.
pub fn miss<T>(host: &mut Host, wanted: impl Into<Message>) -> Result<T, Failure> {
    let wanted = wanted.into();
    examination(host)?.test.feedback.wanted = Some(wanted.clone());
    Err(wanted.into())
}

/// One value, or an array of them, each as `print` would show it.
pub fn texts(args: Arguments, index: usize) -> Vec<String> {
    match args.values.get(index).map(|value| value.items()) {
        None => Vec::new(),
        Some(None) => vec![args.text(index)],
        Some(Some(items)) => items
            .iter()
            .map(|item| values::shown(item, 1 << 20))
            .collect(),
    }
}

pub fn numbers(args: Arguments, index: usize) -> Result<Vec<f64>, Failure> {
    let read: Option<Vec<f64>> = texts(args, index)
        .iter()
        .map(|word| text::parse_number(word))
        .collect();
    read.ok_or_else(|| {
        args.wrong(
            index,
            Text(
                "a number, or an array of numbers",
                "bir sayı ya da sayı dizisi",
            ),
        )
    })
}

/// Notes how a run ended. An error is the test's to catch, but a run that hangs always fails it.
fn judge(examination: &mut Examination, transcript: &Transcript) -> Result<(), Failure> {
    let budget = examination.exam.budget;
    let problem = match (&transcript.ending, transcript.cut) {
        (Ending::Failed(problem), _) => problem.clone(),
        (_, Some(Cut::OverBudget)) => {
            examination.test.is_spoilt = true;
            Problem::from(message!(
                "the program did not end within {budget} operations",
                "program {budget} işlem içinde bitmedi"
            ))
            .with_hint(Some(message!(
                "a loop may never end",
                "bir döngü hiç bitmiyor olabilir"
            )))
        }
        _ => return Ok(()),
    };
    examination.test.feedback.problem = Some(problem.clone());
    Err(problem.into())
}

pub fn run(host: &mut Host, lines: &[String], seed: u64) -> Result<Transcript, Failure> {
    for_answer(host)?;
    probing::around_run(host, lines, seed)?;
    host.meter.spend(RUN_COST);
    let lang = host.environment.lang;
    let examination = examination(host)?;
    let Examination {
        examiner,
        exam,
        test,
        ..
    } = examination;
    let transcript = examiner.run(&exam.answer, &test.home, lines, seed);
    let still_asking = match transcript.cut {
        Some(Cut::NoInput) => lang.pick(
            " (and it waits for more input)",
            " (ve yeni bir girdi bekliyor)",
        ),
        _ => "",
    };
    if !test.is_spoilt {
        test.feedback = Feedback {
            input: (!lines.is_empty()).then(|| lines.join("\n")),
            came: Some(transcript.replies.concat() + still_asking),
            ..Feedback::default()
        };
    }
    judge(examination, &transcript)?;
    Ok(transcript)
}

/// What is shown after the last of the lines. A program that reads fewer has not answered.
pub fn result(host: &mut Host, lines: &[String], seed: u64) -> Result<String, Failure> {
    match (
        run(host, lines, seed)?.result_after(lines.len()),
        lines.len(),
    ) {
        (Some(result), _) => Ok(result),
        (None, 1) => miss(
            host,
            Text("a program that reads one entry", "bir girdi okuyan program"),
        ),
        (None, count) => miss(
            host,
            message!(
                "a program that reads {count} entries",
                "{count} girdi okuyan program"
            ),
        ),
    }
}

pub fn call(host: &mut Host, call: Call) -> Result<(Dynamic, Transcript), Failure> {
    probing::around_call(host, &call)?;
    host.meter.spend(RUN_COST / 10);
    let (name, shown) = (call.name.clone(), probing::written(&call));
    let examination = examination(host)?;
    let Examination {
        examiner,
        exam,
        test,
        ..
    } = examination;
    let (result, transcript) = examiner.call(&exam.answer, &test.home, call);
    if !test.is_spoilt {
        test.feedback = Feedback {
            input: Some(shown),
            came: result
                .as_ref()
                .map(|result| values::quoted(result, LONGEST_SHOWN)),
            ..Feedback::default()
        };
    }
    judge(examination, &transcript)?;
    let Some(result) = result else {
        let why = match transcript.cut {
            Some(_) => message!(
                "{name} asked for input; it should work with its parameters alone",
                "{name} giriş bekledi; oysa yalnızca parametreleriyle çalışmalı"
            ),
            None => message!(
                "{name} ended the program, and gave nothing back",
                "{name} değer döndürmeden programı bitirdi"
            ),
        };
        examination.test.is_spoilt = true;
        examination.test.feedback.problem = Some(why.clone().into());
        return Err(why.into());
    };
    Ok((result, transcript))
}
