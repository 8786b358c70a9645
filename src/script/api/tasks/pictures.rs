//! Tests against what one of the task's own programs draws or prints.

use super::{
    solution::missing_part,
    trials::{self, for_answer, miss},
};
use crate::{
    base::{
        message::{Text, message},
        source::Source,
    },
    gfx::Frame,
    script::{
        api::{failure::Failure, function::examination},
        devices::{
            exam::{Examination, Transcript},
            host::Host,
            protocol::{Ending, Errand, Output, WantedPicture},
        },
    },
};

fn run_own(host: &mut Host, program: &Source, lines: &[String]) -> Result<Transcript, Failure> {
    let transcript = for_answer(host)?.run_aside(program, lines, 1);
    match transcript.ending {
        Ending::Failed(problem) => Err(problem.into()),
        _ => Ok(transcript),
    }
}

fn wanted_picture(host: &mut Host, lines: &[String]) -> Result<Frame, Failure> {
    let examination = examination(host)?;
    let errand = examination.exam.errand;
    let mut handed_out = examination.exam.pictures.iter();
    if let Some(picture) = handed_out.find(|picture| picture.lines == lines) {
        return Ok(picture.frame.clone());
    }
    let solution = examination.solution()?;
    let frame = run_own(host, &solution, lines)?.frame;
    if errand == Errand::KeepPictures {
        host.link.send(Output::Kept(Box::new(WantedPicture {
            lines: lines.into(),
            frame: frame.clone(),
        })));
    }
    Ok(frame)
}

pub fn expect_picture(host: &mut Host, lines: &[String]) -> Result<(), Failure> {
    examination(host)?.survey.has_pictures = true;
    let Examination {
        exam, is_surveying, ..
    } = examination(host)?;
    let is_left_out = exam.is_handout && exam.pictures.iter().all(|one| one.lines != lines);
    if *is_surveying || is_left_out {
        return Ok(());
    }
    let wanted = wanted_picture(host, lines)?;
    let came = trials::run(host, lines, 1)?.frame;
    let count = wanted.differences(&came).len();
    if count == 0 {
        return Ok(());
    }
    let differs = message!(
        "a picture that differs in {count} pixels",
        "{count} pikseli farklı bir resim"
    );
    let lang = host.environment.lang;
    let feedback = &mut examination(host)?.test.feedback;
    feedback.came = Some(differs.get(lang).into());
    feedback.pictures = Some(Box::new([wanted, came]));
    miss(host, Text("the task's picture", "görevdeki resim"))
}

/// Names the first line that differs, and does not give it away.
pub fn expect_foretold(host: &mut Host) -> Result<(), Failure> {
    let exam = examination(host)?.exam.clone();
    let program = exam.foretold.ok_or_else(|| missing_part("foretell"))?;
    let printed = run_own(host, &program, &[])?.replies.concat();
    let lines = |words: &str| -> Vec<String> {
        let tidy = words
            .lines()
            .map(|line| line.split_whitespace().collect::<Vec<&str>>().join(" "));
        tidy.filter(|line| !line.is_empty()).collect()
    };
    let [real, told] = [lines(&printed), lines(&exam.answer.text)];
    let Some(index) =
        (0..real.len().max(told.len())).find(|&index| real.get(index) != told.get(index))
    else {
        return Ok(());
    };
    examination(host)?.test.feedback.came = told.get(index).cloned();
    let line = index + 1;
    miss(
        host,
        match (real.get(index), told.get(index)) {
            (None, _) => message!(
                "no line {line}: the program ends before it",
                "{line}. satır olmamalı: program ondan önce biter"
            ),
            (_, None) => message!(
                "more: the program prints a line {line}",
                "{line}. satır: program yazmayı sürdürür"
            ),
            _ => message!(
                "something else on line {line}",
                "{line}. satırda başka bir şey"
            ),
        },
    )
}
