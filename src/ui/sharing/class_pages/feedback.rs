//! A student's own page. It holds nobody else's work or name, and nothing of a hidden test.

use crate::{
    base::{
        message::{Lang, Text},
        source::Source,
    },
    course::{
        Task,
        class::{Failure, Marks, OWN_PAGE, Outcome, table::MEAN},
    },
    storage::files,
    ui::sharing::report::{document, parts},
};
use maud::{Markup, html};
use std::collections::HashSet;

pub fn explained(failure: &Failure, lang: Lang) -> Markup {
    html! {
        @for (heading, words) in &failure.parts { b { (heading.get(lang)) ": " } (words) "\n" }
    }
}

fn results(task: &Task, outcome: &Outcome, lang: Lang) -> Markup {
    let all = task.tests.iter().zip(&outcome.failures);
    let (hidden, open): (Vec<_>, Vec<_>) = all.partition(|(test, _)| test.is_hidden());
    let passed = hidden
        .iter()
        .filter(|(_, failure)| failure.is_none())
        .count();
    html! {
        p { b { (lang.pick("Mark: ", "Puan: ")) (outcome.mark) " / 100" } } "\n"
        table {
            @for (test, failure) in open {
                tr {
                    td { (test.name) }
                    @match failure {
                        None => td.passed { (lang.pick("passed", "geçti")) },
                        Some(failure) => td.failed { (explained(failure, lang)) },
                    }
                } "\n"
            }
            @if !hidden.is_empty() {
                tr {
                    td { (lang.pick("Hidden tests passed", "Geçen gizli testler")) }
                    td.(if passed == hidden.len() { "passed" } else { "failed" }) {
                        (passed) " / " (hidden.len())
                    }
                } "\n"
            }
        }
    }
}

/// With no outcome, the task was not answered.
pub fn task_section(
    task: &Task,
    answer: Option<&Source>,
    outcome: Option<&Outcome>,
    lang: Lang,
) -> Markup {
    let missing = || parts::paragraph(lang.pick("It was not handed in.", "Teslim edilmedi."));
    let pieces = [
        (
            Text("Result", "Sonuç"),
            outcome.map_or_else(missing, |outcome| results(task, outcome, lang)),
        ),
        (
            Text("Answer", "Yanıt"),
            answer.map(parts::listing).unwrap_or_default(),
        ),
    ];
    parts::section(
        task.title(lang),
        &task.statement(lang).replace('`', ""),
        &pieces,
        lang,
    )
}

fn page(marks: &Marks, student: usize, lang: Lang) -> String {
    let who = marks.students[student].label();
    let own = marks
        .notes
        .iter()
        .filter(|note| note.student == Some(student));
    let body = html! {
        h1 id=(OWN_PAGE) { (who) } "\n"
        p { b { (MEAN.get(lang)) ": " (marks.mean(student)) " / 100" } } "\n"
        @for note in own.filter_map(|note| note.for_student.as_ref()) { p { (note.get(lang)) } "\n" }
        @for (task, answer) in marks.tasks.iter().zip(&marks.answers[student]) {
            @let source = answer.as_ref().and_then(|answer| answer.source());
            (task_section(task, source, answer.as_ref().map(|answer| &answer.outcome), lang))
        }
    };
    document(&who, &body, lang)
}

/// Each student's page, with the name of its file.
pub fn pages(marks: &Marks, lang: Lang) -> impl Iterator<Item = (String, String)> {
    let mut taken = HashSet::new();
    marks
        .students
        .iter()
        .enumerate()
        .map(move |(student, who)| {
            let mut stem = files::stem_from(&who.label());
            while !taken.insert(stem.to_lowercase()) {
                stem += &format!("-{}", student + 1);
            }
            (format!("{stem}.html"), page(marks, student, lang))
        })
}
