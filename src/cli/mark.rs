//! `bomba mark`: a task's tests on many answers, on all cores.

use super::invocation::Invocation;
use crate::{
    base::{
        encoding,
        message::{Lang, Message, message},
        problem::Problem,
        source::Source,
        text,
    },
    course::{self, Task},
    gfx::Fonts,
    platform::streams,
    storage::files,
};
use indicatif::{ParallelProgressIterator, ProgressBar};
use rayon::prelude::*;
use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

struct Row {
    file: String,
    passed: usize,
    first_failure: String,
}

const HEADINGS: [[&str; 4]; 2] = [
    ["File", "Passed", "Tests", "First failure"],
    ["Dosya", "Geçen", "Test sayısı", "İlk hata"],
];

fn is_table_of_marks(path: &Path) -> bool {
    let words = encoding::decode(&std::fs::read(path).unwrap_or_default());
    let first_line = words.lines().next().unwrap_or_default();
    HEADINGS
        .iter()
        .any(|heading| first_line == heading.join(";"))
}

/// The scripts in a folder and in those inside it, in order. Any other file is named and left out.
fn gather(
    folder: &Path,
    answers: &mut Vec<PathBuf>,
    invocation: &Invocation,
) -> Result<(), Problem> {
    let entries = std::fs::read_dir(folder).map_err(|error| files::io_problem(folder, &error))?;
    let mut paths: Vec<PathBuf> = entries.flatten().map(|entry| entry.path()).collect();
    paths.sort();
    for path in paths
        .into_iter()
        .filter(|path| !files::stem(path).starts_with('.'))
    {
        if path.is_dir() && !path.is_symlink() {
            gather(&path, answers, invocation).unwrap_or_else(|problem| invocation.warn(&problem));
        } else if path
            .extension()
            .is_some_and(|ending| ending.eq_ignore_ascii_case("rhai"))
        {
            answers.push(path);
        } else {
            // Reading it makes it an input, which the marks cannot replace.
            if files::ending(&path) == "csv" && !is_table_of_marks(&path) {
                let _ = invocation.home.files.read_bytes(&path, files::LARGEST_TEXT);
            }
            let why = message!(
                "not marked: its name does not end in .rhai",
                "değerlendirilmedi: adı .rhai ile bitmiyor"
            );
            invocation.warn(&files::problem(&path, why).into_warning());
        }
    }
    Ok(())
}

fn read_answer(path: &Path, invocation: &Invocation) -> Result<Source, Problem> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let answer = invocation.home.files.read_source(path, &name);
    answer.map_err(|problem| Problem::in_file(problem.message.clone(), &name))
}

/// Fails only if the task itself does.
fn row(
    task: &Task,
    path: &Path,
    fonts: &Arc<Fonts>,
    invocation: &Invocation,
) -> Result<Row, Problem> {
    let lang = invocation.lang;
    let file = text::cell(&path.display().to_string());
    let answer = match read_answer(path, invocation) {
        Ok(answer) => answer,
        Err(problem) => {
            return Ok(Row {
                file,
                passed: 0,
                first_failure: text::cell(problem.message.get(lang)),
            });
        }
    };
    let marking = invocation.mark(task, answer, lang, fonts)?;
    if let Some(fault) = marking.fault.as_ref().filter(|fault| {
        fault.file.as_ref() == Some(&task.source.name) && marking.results.is_empty()
    }) {
        return Err(fault.clone());
    }
    let failure = marking
        .first_failure()
        .map(|result| course::one_line(result, lang));
    let fault = marking
        .fault
        .as_ref()
        .map(|fault| text::cell(&fault.headline(lang)));
    Ok(Row {
        file,
        passed: marking.passed(),
        first_failure: failure.or(fault).unwrap_or_default(),
    })
}

/// Excel would work out a cell that starts as a formula does, or make a number or a date of it.
fn as_text(cell: &str) -> String {
    let is_formula = cell.trim_start().starts_with(['=', '+', '-', '@']);
    let is_number = !cell.is_empty() && !cell.contains(char::is_alphabetic);
    if is_formula || is_number {
        format!("'{cell}")
    } else {
        cell.into()
    }
}

/// As a Turkish Excel reads it: UTF-8 with its mark, and semicolons.
fn table(rows: &[Row], tests: usize, lang: Lang) -> Result<Vec<u8>, csv::Error> {
    let mut bytes = Vec::from("\u{FEFF}");
    let mut writer = csv::WriterBuilder::new()
        .delimiter(b';')
        .terminator(csv::Terminator::CRLF)
        .from_writer(&mut bytes);
    writer.write_record(lang.pick(HEADINGS[0], HEADINGS[1]))?;
    for row in rows {
        writer.write_record([
            as_text(&row.file),
            row.passed.to_string(),
            tests.to_string(),
            as_text(&row.first_failure),
        ])?;
    }
    writer.flush()?;
    drop(writer);
    Ok(bytes)
}

pub fn run(
    asked: &str,
    paths: &[PathBuf],
    output: Option<&Path>,
    invocation: &Invocation,
) -> Result<(), Problem> {
    let task = course::find_task(&invocation.home, asked)?;
    let real_path = |path: &Path| path.canonicalize().ok();
    let task_path = task.source.path.as_deref().and_then(real_path);
    let mut answers = Vec::new();
    for path in paths {
        if path.is_dir() {
            let mut found = Vec::new();
            gather(path, &mut found, invocation)?;
            answers.extend(
                found
                    .into_iter()
                    .filter(|path| task_path.is_none() || real_path(path) != task_path),
            );
        } else {
            answers.push(path.clone());
        }
    }
    if !answers.iter().any(|path| path.exists()) {
        let why = message!(
            "there is no answer to mark",
            "değerlendirilecek bir yanıt yok"
        );
        return Err(files::problem(&paths[0], why));
    }

    let fonts = invocation.fonts();
    // It draws itself only on a terminal.
    let progress = ProgressBar::new(answers.len() as u64);
    let marked = answers
        .par_iter()
        .progress_with(progress.clone())
        .map(|path| row(&task, path, &fonts, invocation));
    let rows = marked.collect::<Result<Vec<Row>, Problem>>();
    progress.finish_and_clear();
    let rows = rows?;

    let tests = task.tests.len();
    for Row {
        file,
        passed,
        first_failure,
    } in &rows
    {
        streams::print(&format!("{file}\t{passed}\t{tests}\t{first_failure}\n"));
    }
    let Some(output) = output else {
        return Ok(());
    };
    let bytes = table(&rows, tests, invocation.lang)
        .map_err(|error| Message::verbatim(error.to_string()))?;
    invocation.home.files.write_output(output, &bytes)
}
