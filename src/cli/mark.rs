//! `bomba mark`: tasks' tests on many answers, on all cores.

use super::{arguments::Mark, invocation::Invocation};
use crate::{
    base::{message::message, problem::Problem, text},
    course::{
        self, Marking, Task,
        class::{self, Content, Handed, Marks, Note, Outcome, Pile, Plan, Roster, table},
        handout,
    },
    platform::{clock, streams},
    script::Process,
    storage::{Home, files},
    ui::sharing::class_pages::{self, feedback},
};
use indicatif::{ParallelProgressIterator, ProgressBar};
use rayon::prelude::*;
use std::path::{Path, PathBuf};

/// All that the paths hold, but for the teacher's own files.
pub fn pile(paths: &[PathBuf], own: &[PathBuf], invocation: &Invocation) -> Result<Pile, Problem> {
    let mut clock = clock::SimulatedClock::new(clock::fixed_time()?);
    let mut pile = Pile {
        utc_offset_seconds: clock.advance().stamp.utc_offset_seconds,
        ..Pile::default()
    };
    for path in paths {
        pile.add_from_disk(&invocation.home.files, path, own)?;
    }
    if pile.files.is_empty() || !paths.iter().any(|path| path.exists()) {
        let why = message!(
            "there is no answer to mark",
            "değerlendirilecek bir yanıt yok"
        );
        return Err(files::problem(&paths[0], why));
    }
    Ok(pile)
}

/// The files that may answer the task. Each of the others is named in a warning.
pub fn answers_to(task: &Task, pile: Pile, invocation: &Invocation) -> Vec<Handed> {
    let is_answer = |file: &Handed| {
        // What the teacher has named outright is marked, whatever it is.
        let is_named = file.parts.len() == 1;
        let is_for_task = file.named_task(std::slice::from_ref(task)).is_some();
        let why = match &file.content {
            _ if is_named => return true,
            Content::Other(why) => why.clone(),
            _ if file.task.is_some() && !is_for_task => class::ANOTHER_TASK.into(),
            _ if file.is_prose() && !is_for_task => class::NO_SCRIPT.into(),
            _ => return true,
        };
        invocation.warn(&Note::not_marked(file, None, &why).warning());
        false
    };
    pile.files.into_iter().filter(is_answer).collect()
}

/// Marks each item, and sums its marking up at once, since a marking may hold pictures.
fn mark_all<Item: Sync, Summary: Send>(
    items: &[Item],
    invocation: &Invocation,
    start: impl Fn(&Item, Process) -> Marking + Sync,
    sum_up: impl Fn(&Item, Marking) -> Result<Summary, Problem> + Sync,
) -> Result<Vec<Summary>, Problem> {
    let fonts = invocation.fonts();
    // It draws itself only on a terminal.
    let progress = ProgressBar::new(items.len() as u64);
    let marked = items
        .par_iter()
        .with_max_len(1)
        .progress_with(progress.clone())
        .map(|item| {
            let marking = start(item, invocation.spawn(&fonts)?);
            sum_up(
                item,
                invocation.mark_until(marking, invocation.lang, |_| false)?,
            )
        });
    let summaries = marked.collect();
    progress.finish_and_clear();
    summaries
}

/// With one task and no roster, each file gets a line.
fn mark_files(
    task: &Task,
    pile: Pile,
    outputs: &[PathBuf],
    invocation: &Invocation,
) -> Result<(), Problem> {
    let lang = invocation.lang;
    let row = |file: &Handed, marking: Marking| {
        Outcome::of(task, &marking, lang)?;
        let failure = match (&file.content, marking.first_failure()) {
            (Content::Unreadable(why) | Content::Other(why), _) => why.get(lang).into(),
            (_, Some(result)) => course::one_line(result, lang),
            (_, None) => marking
                .fault
                .as_ref()
                .map(|fault| fault.headline(lang))
                .unwrap_or_default(),
        };
        let [passed, tests] = [marking.passed(), task.tests.len()].map(|count| count.to_string());
        Ok(vec![
            file.shown.clone(),
            passed,
            tests,
            text::cell(&failure),
        ])
    };
    let start = |file: &Handed, process: Process| file.start_marking(task, lang, process);
    let mut rows = mark_all(&answers_to(task, pile, invocation), invocation, start, row)?;
    for row in &mut rows {
        streams::print(&format!("{}\n", row.join("\t")));
        for column in [0, 3] {
            row[column] = table::as_text(&row[column]);
        }
    }
    rows.insert(
        0,
        table::FILE_HEADINGS
            .map(|heading| heading.get(lang).into())
            .into(),
    );
    let bytes = table::csv(rows)?;
    outputs
        .iter()
        .try_for_each(|path| invocation.home.files.write_output(path, &bytes))
}

fn is_page(path: &Path) -> bool {
    files::ending(path).starts_with("htm")
}

fn mark_class(plan: Plan, asked: &Mark, invocation: &Invocation) -> Result<(), Problem> {
    let Invocation { home, lang, .. } = invocation;
    let outcomes = mark_all(
        &plan.jobs,
        invocation,
        |job, process| plan.start(*job, process),
        |job, marking| plan.outcome(*job, &marking),
    )?;
    let marks = Marks::new(plan, outcomes);
    for student in 0..marks.students.len() {
        streams::print(&format!("{}\n", marks.row(student).join("\t")));
    }
    marks
        .notes
        .iter()
        .for_each(|note| invocation.warn(&note.warning()));
    for path in &asked.outputs {
        let bytes = match is_page(path) {
            true => class_pages::overview(&marks, *lang).into_bytes(),
            false => marks.csv(*lang)?,
        };
        home.files.write_output(path, &bytes)?;
    }
    let Some(folder) = &asked.feedback else {
        return Ok(());
    };
    let mut pages = feedback::pages(&marks, *lang);
    pages.try_for_each(|(name, page)| home.files.write_output(&folder.join(name), page.as_bytes()))
}

/// The tasks, and the paths of the answers. More tasks of the course may follow the first by name.
fn tasks_and_answers(asked: &Mark, home: &Home) -> Result<(Vec<Task>, Vec<PathBuf>), Problem> {
    let first = Path::new(&asked.tasks);
    let mut tasks = if files::ending(first) == "zip" {
        let why = message!("it is not a zip of tasks", "bu zip görevlerden oluşmuyor");
        handout::tasks_in(&home.files.read_bytes(first, files::LARGEST_TEXT)?)
            .ok_or(files::problem(first, why))??
    } else {
        course::find_tasks(home, &asked.tasks)?
    };
    let mut answers = asked.answers.clone();
    while let [name, _, ..] = &answers[..]
        && !name.exists()
        && name.extension().is_none()
        && let Ok(task) = course::find_task(home, &name.to_string_lossy())
    {
        tasks.push(task);
        answers.remove(0);
    }
    let whole = tasks.into_iter().map(|task| course::whole_task(home, task));
    Ok((whole.collect(), answers))
}

pub fn run(asked: &Mark, invocation: &Invocation) -> Result<(), Problem> {
    let home = &invocation.home;
    let (tasks, answers) = tasks_and_answers(asked, home)?;
    let read_roster = |path: &PathBuf| {
        let bytes = home.files.read_bytes(path, files::LARGEST_TEXT)?;
        Roster::read(&bytes).map_err(|why| files::problem(path, why))
    };
    let roster = asked.roster.as_ref().map(read_roster).transpose()?;
    let own = tasks.iter().filter_map(|task| task.source.path.clone());
    let own: Vec<PathBuf> = own.chain(asked.roster.clone()).collect();
    let pile = pile(&answers, &own, invocation)?;
    let wants_pages = asked.feedback.is_some() || asked.outputs.iter().any(|path| is_page(path));
    match &tasks[..] {
        [task] if roster.is_none() && !wants_pages => {
            mark_files(task, pile, &asked.outputs, invocation)
        }
        _ => mark_class(
            Plan::new(tasks, roster, pile.files, invocation.lang),
            asked,
            invocation,
        ),
    }
}
