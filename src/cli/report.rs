//! `bomba report`.

use super::invocation::Invocation;
use crate::{
    base::{problem::Problem, text},
    platform::key_player,
    storage::{Cover, ScriptFolder},
    ui::report::Report,
};
use std::path::Path;

/// What was remembered, with what is given now. A cover that cannot be remembered is still used.
fn cover(given: [Option<String>; 3], invocation: &Invocation) -> Cover {
    let kept = invocation.home.progress().unwrap_or_default().cover;
    let [name, number, programme] = given.map(|words| words.as_deref().map(text::composed));
    let cover = Cover {
        name: name.unwrap_or(kept.name.clone()),
        number: number.unwrap_or(kept.number.clone()),
        programme: programme.unwrap_or(kept.programme.clone()),
    };
    if cover != kept
        && let Err(problem) = invocation
            .home
            .change_progress(|progress| progress.cover = cover.clone())
    {
        invocation.warn(&problem);
    }
    cover
}

/// Whether every script could be read. The page is written if any was found.
pub fn write(
    asked: &[String],
    file: &Path,
    given: [Option<String>; 3],
    invocation: &Invocation,
) -> Result<bool, Problem> {
    let home = &invocation.home;
    let scripts = asked
        .iter()
        .map(|asked| home.script(asked, &ScriptFolder::ALL))
        .collect();
    let mut report = Report::new(scripts, home, invocation.lang);
    report.moves = key_player::moves(invocation.keys()?.unwrap_or_default());
    let fonts = invocation.fonts();
    invocation.simulate(|environment| report.advance(environment, || invocation.spawn(&fonts)))?;
    report
        .problems
        .iter()
        .for_each(|problem| invocation.warn(problem));
    if !report.titles().is_empty() {
        home.files
            .write(file, report.page(&cover(given, invocation)).as_bytes())?;
    }
    Ok(report.problems.is_empty())
}
