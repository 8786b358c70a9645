//! `bomba trace`, `bomba translate` and `bomba format`.

use super::invocation::Invocation;
use crate::{
    base::{message::message, problem::Problem, text},
    headless,
    lang::{explain, syntax, translate::Target},
    platform::streams,
    script::{Ending, Project, record::MOST_STOPS},
    storage::{ScriptFolder, files},
    ui::{
        running::tracing::Tracing,
        sharing::{report::parts, trace_files, translating},
    },
};
use maud::html;
use std::path::Path;

/// The table is given even if the program fails.
pub fn trace(
    asked: &str,
    shown: &[String],
    output: Option<&Path>,
    invocation: &Invocation,
) -> Result<(), Problem> {
    let Invocation { home, lang, .. } = invocation;
    let source = home.scripts().script(asked, &ScriptFolder::ALL)?;
    explain::syntax_problem(&source).map_or(Ok(()), Err)?;
    invocation.note_inputs(&source);
    let shown: Vec<String> = shown
        .iter()
        .map(|one| text::cleaned(one).trim().into())
        .collect();
    for expression in &shown {
        let checked = Project { home, open: &[] }.check_watch(&source, expression);
        checked.map_err(|why| why.about(&format!("--show {expression}")))?;
    }
    let mut tracing = Tracing::start(
        invocation.spawn(&invocation.fonts())?,
        &source,
        &shown,
        MOST_STOPS,
        false,
    );
    let (mut lines, mut unreadable) = (None, None);
    let mut next_line = || {
        let line = lines.get_or_insert_with(headless::input_lines).next()?;
        line.map_err(|why| unreadable = Some(why)).ok()
    };
    invocation.simulate(|environment| Ok(tracing.advance(environment, &mut next_line)))?;

    let (table, shortfall) = (tracing.table(), tracing.shortfall());
    let rows = table.rows.iter().map(|row| table.cells(row));
    for cells in [table.headings(*lang)].into_iter().chain(rows) {
        if !streams::print(&format!("{}\n", cells.join("\t"))) {
            break;
        }
    }
    if let Some(path) = output {
        let page = || {
            let body = html! {
                h1 { (source.stem()) }
                (parts::listing(&source))
                (trace_files::markup(&table, *lang))
                @if let Some(why) = &shortfall { p { (why.get(*lang)) } }
            };
            parts::document(source.stem(), &body, *lang).into_bytes()
        };
        let bytes = if files::ending(path) == "csv" {
            trace_files::csv_bytes(&table, *lang)?
        } else {
            page()
        };
        home.files.write_output(path, &bytes)?;
    }
    if let Some(why) = shortfall {
        invocation.warn(&Problem::in_file(why, &source.name).into_warning());
    }
    match (tracing.ending, unreadable) {
        (Some(Ending::Failed(problem)), _) => Err(problem),
        (_, Some(why)) => Err(why.into()),
        _ => Ok(()),
    }
}

/// A script that is refused leaves no file.
pub fn translate(
    asked: &str,
    target: Target,
    output: Option<&Path>,
    invocation: &Invocation,
) -> Result<(), Problem> {
    let Invocation { home, lang, .. } = invocation;
    let source = home.scripts().script(asked, &ScriptFolder::ALL)?;
    invocation.note_inputs(&source);
    let text = translating::translated(&source, home, target, *lang)?;
    match output {
        Some(path) => home.files.write_output(path, text.as_bytes())?,
        None => _ = streams::print(&text),
    }
    Ok(())
}

/// Tells whether the file has changed. One that does not parse is left alone.
fn format_one(asked: &str, invocation: &Invocation) -> Result<bool, Problem> {
    let home = &invocation.home;
    let source = home.scripts().script(asked, &ScriptFolder::ALL)?;
    explain::syntax_problem(&source).map_or(Ok(()), Err)?;
    // A stock script has no file until the user makes a copy.
    let Some(path) = source.path.as_ref().filter(|path| home.files.is_file(path)) else {
        return Ok(false);
    };
    home.exclusively(path, || {
        let words = home.files.read_text(path, files::LARGEST_TEXT)?;
        let indented = syntax::indented(&words);
        if indented == words {
            return Ok(false);
        }
        if let Some(backup) = home.files.rewrite_text(path, &indented)? {
            let backup = backup.display();
            invocation.say(&message!(
                "{asked}: saved as UTF-8; the original is {backup}",
                "{asked}: UTF-8 olarak kaydedildi; aslı {backup}"
            ));
        }
        Ok(true)
    })
}

/// Whether every file could be indented.
pub fn format(scripts: &[String], invocation: &Invocation) -> bool {
    let is_done = |asked: &&String| {
        let changed = format_one(asked, invocation).map_err(|problem| invocation.warn(&problem));
        let asked = text::cell(asked);
        match changed {
            Ok(true) => invocation.say(&message!(
                "{asked}: indented",
                "{asked}: girintiler düzenlendi"
            )),
            Ok(false) => invocation.say(&message!("{asked}: unchanged", "{asked}: değişmedi")),
            Err(()) => {}
        }
        changed.is_ok()
    };
    scripts.iter().filter(is_done).count() == scripts.len()
}
