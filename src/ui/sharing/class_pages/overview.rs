//! The teacher's page: the marks, who is missing, who is stuck where, and what to look at.

use super::feedback::explained;
use crate::{
    base::{
        message::{Lang, Text, message},
        source::Source,
    },
    course::class::{Failure, Marks, OWN_PAGE, Student, copies::Comparison},
    ui::sharing::report::{document, parts},
};
use maud::{Markup, html};
use std::{cmp::Reverse, collections::BTreeMap};

const COMMONEST_FAILURES: usize = 5;
/// For each task. The rest are only named.
const PAIRS_SIDE_BY_SIDE: usize = 20;
const PAIRS_NAMED: usize = 200;
/// In bytes. A longer answer is only named.
const LONGEST_LISTED: usize = 20_000;

fn names<'a>(students: impl IntoIterator<Item = &'a Student>) -> String {
    Vec::from_iter(students.into_iter().map(Student::label)).join(", ")
}

fn table_of_marks(marks: &Marks, lang: Lang) -> Markup {
    let class = |cell: &str| match cell {
        "" => "missing",
        "100" => "passed",
        _ => "failed",
    };
    html! {
        div.wide { table {
            tr { @for heading in marks.headings(lang) { th { (heading) } } } "\n"
            @for student in 0..marks.students.len() {
                tr { @for (column, cell) in marks.row(student).iter().enumerate() {
                    td class=[(2..2 + marks.tasks.len()).contains(&column).then(|| class(cell))] { (cell) }
                } } "\n"
            }
        } }
    }
}

fn missing(marks: &Marks, lang: Lang) -> Markup {
    let rows = marks.students.iter().zip(&marks.answers);
    let lacking = rows.filter(|(_, answers)| answers.iter().any(Option::is_none));
    let rows = html! {
        @for (student, answers) in lacking {
            @let tasks = marks.tasks.iter().zip(answers).filter(|(_, answer)| answer.is_none());
            tr {
                td { (student.label()) }
                td { @match answers.iter().all(Option::is_none) {
                    true => (lang.pick("everything", "tümü")),
                    false => (Vec::from_iter(tasks.map(|(task, _)| task.given_name())).join(", ")),
                } }
            } "\n"
        }
    };
    html! { @if !rows.0.is_empty() { table { (rows) } } }
}

fn notes(marks: &Marks, lang: Lang) -> Markup {
    html! {
        @if !marks.notes.is_empty() { table { @for note in &marks.notes {
            tr {
                td { (note.file) }
                td { (note.student.map_or("?".into(), |student| marks.students[student].label())) }
                td { (note.what.get(lang)) }
            } "\n"
        } } }
    }
}

/// Each student stands at the first test that they fail.
fn stuck(marks: &Marks, task: usize) -> Markup {
    let mut by_test: BTreeMap<usize, Vec<&Student>> = BTreeMap::new();
    for (student, answer) in marks.answers_to(task) {
        if let Some(test) = answer.outcome.failures.iter().position(Option::is_some) {
            by_test.entry(test).or_default().push(student);
        }
    }
    html! {
        @if !by_test.is_empty() { table { @for (test, students) in by_test {
            tr { td { (marks.tasks[task].tests[test].name) } td { (students.len()) } td { (names(students)) } } "\n"
        } } }
    }
}

/// First failures are one kind if they are the same error, or a wrong result in the same test.
fn commonest(marks: &Marks, task: usize, lang: Lang) -> Markup {
    let mut kinds: BTreeMap<&str, (usize, &Failure)> = BTreeMap::new();
    for (_, answer) in marks.answers_to(task) {
        if let Some((test, failure)) = answer.outcome.failed(&marks.tasks[task]).next() {
            let kind = failure.error.as_ref().unwrap_or(&test.name);
            kinds.entry(kind).or_insert((0, failure)).0 += 1;
        }
    }
    let mut kinds = Vec::from_iter(kinds);
    kinds.sort_by_key(|(_, (count, _))| Reverse(*count));
    let headings = lang.pick(
        ["Students", "Failure", "One of them"],
        ["Öğrenci sayısı", "Hata", "Bir örneği"],
    );
    html! {
        @if !kinds.is_empty() { table {
            tr { @for heading in headings { th { (heading) } } } "\n"
            @for (kind, (count, example)) in kinds.iter().take(COMMONEST_FAILURES) {
                tr { td { (count) } td { (kind) } td { (explained(example, lang)) } } "\n"
            }
        } }
    }
}

fn likely_copies(marks: &Marks, task: usize, lang: Lang) -> Markup {
    let written = marks
        .answers_to(task)
        .filter_map(|(student, answer)| Some((student, answer.source()?)));
    let (students, sources): (Vec<&Student>, Vec<&Source>) = written.unzip();
    let comparison = Comparison::new(&marks.tasks[task], &sources, |_, _| true);
    let unnamed = comparison.pairs.len().saturating_sub(PAIRS_NAMED);
    let caution = Text(
        "These are for you to look at, and prove nothing. The lines that two answers share are yellow.",
        "Bunlar yalnızca göz atmanız içindir; kopya kanıtı değildir. İki yanıtın ortak satırları sarıdır.",
    );
    html! {
        @if !comparison.pairs.is_empty() { p { (caution.get(lang)) } "\n" }
        @for (index, pair) in comparison.pairs.iter().take(PAIRS_NAMED).enumerate() {
            @let percent = pair.percent;
            @let title = format!("{}: {}", message!("{percent}%", "%{percent}").get(lang), names(pair.answers.map(|at| students[at])));
            @if index < PAIRS_SIDE_BY_SIDE && pair.answers.iter().all(|&at| sources[at].text.len() < LONGEST_LISTED) {
                details open[index < 3] {
                    summary { (title) }
                    div.pair { @for (at, lines) in pair.answers.into_iter().zip(comparison.shared_lines(pair)) {
                        div { b { (students[at].label()) } (parts::listing_with(sources[at], &lines)) }
                    } }
                } "\n"
            } @else { p { (title) } "\n" }
        }
        @if unnamed > 0 { p { (message!("More pairs: {unnamed}", "Listelenmeyen çift sayısı: {unnamed}").get(lang)) } }
    }
}

fn about_task(marks: &Marks, task: usize, lang: Lang) -> Markup {
    let (handed, mean) = (marks.answers_to(task).count(), marks.mean_of_task(task));
    let full = marks
        .answers_to(task)
        .filter(|(_, answer)| answer.outcome.mark == 100)
        .count();
    let summary = message!(
        "Handed in: {handed}. Full marks: {full}. Their mean: {mean}.",
        "Teslim eden: {handed}. Tam puan alan: {full}. Teslim edenlerin ortalaması: {mean}."
    );
    let pieces = [
        (
            Text("Who is stuck where", "Kim nerede takıldı"),
            stuck(marks, task),
        ),
        (
            Text("The commonest failures", "En sık görülen hatalar"),
            commonest(marks, task, lang),
        ),
        (
            Text(
                "Answers that are much alike",
                "Birbirine çok benzeyen yanıtlar",
            ),
            likely_copies(marks, task, lang),
        ),
    ];
    parts::section(
        marks.tasks[task].title(lang),
        summary.get(lang),
        &pieces,
        lang,
    )
}

pub fn overview(marks: &Marks, lang: Lang) -> String {
    let title = lang.pick("The class's marks", "Sınıfın notları");
    let students = marks.students.len();
    let handed = marks
        .answers
        .iter()
        .filter(|own| own.iter().any(Option::is_some))
        .count();
    let summary = message!(
        "Students: {students}. With at least one answer: {handed}.",
        "Öğrenci sayısı: {students}. En az bir yanıtı olan: {handed}."
    );
    let pieces = [
        (
            Text("Files to look at", "Bakılması gereken dosyalar"),
            notes(marks, lang),
        ),
        (
            Text("Not handed in", "Teslim edilmeyenler"),
            missing(marks, lang),
        ),
        (Text("Marks", "Notlar"), table_of_marks(marks, lang)),
    ];
    let body = html! {
        div id=(OWN_PAGE) {}
        (parts::section(title, summary.get(lang), &pieces, lang))
        @for task in 0..marks.tasks.len() { (about_task(marks, task, lang)) }
    };
    document(title, &body, lang)
}
