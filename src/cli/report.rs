//! `bomba report`.

use super::invocation::Invocation;
use crate::{
    base::{problem::Problem, text},
    lang::translate::Target,
    platform::key_player,
    storage::{Cover, ScriptFolder},
    ui::sharing::report::Report,
};
use std::path::Path;

/// What was remembered, with what is given now. A cover that cannot be remembered is still used.
fn cover(given: [Option<String>; 3], invocation: &Invocation) -> Cover {
    let apply = |cover: &mut Cover| {
        let fields = [&mut cover.name, &mut cover.number, &mut cover.programme];
        for (field, words) in fields.into_iter().zip(&given) {
            if let Some(words) = words {
                *field = text::composed(words);
            }
        }
    };
    let home = &invocation.home;
    if given.iter().any(Option::is_some)
        && let Err(problem) = home
            .profile()
            .change_progress(|progress| apply(&mut progress.cover))
    {
        invocation.warn(&problem);
    }
    let mut cover = home.profile().progress().unwrap_or_default().cover;
    apply(&mut cover);
    cover
}

/// Whether every script could be read. The page is written if any was found.
pub fn write(
    asked: &[String],
    file: &Path,
    given: [Option<String>; 3],
    targets: Vec<Target>,
    invocation: &Invocation,
) -> Result<bool, Problem> {
    let home = &invocation.home;
    let scripts = asked
        .iter()
        .map(|asked| home.scripts().script(asked, &ScriptFolder::ALL))
        .collect();
    let mut report = Report::new(scripts, home, invocation.lang);
    report.targets = targets;
    report.moves = key_player::moves(invocation.keys()?.unwrap_or_default());
    let fonts = invocation.fonts();
    invocation.simulate(|environment| report.advance(environment, || invocation.spawn(&fonts)))?;
    report
        .problems
        .iter()
        .for_each(|problem| invocation.warn(problem));
    if !report.titles().is_empty() {
        home.files
            .write_output(file, report.page(&cover(given, invocation))?.as_bytes())?;
    }
    Ok(report.problems.is_empty())
}
