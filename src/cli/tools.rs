//! The commands that need no screen.

use super::{
    arguments::{Action, Arguments},
    desktop,
    invocation::Invocation,
    learn, mark, report, tournament,
};
use crate::{
    base::{
        message::{Message, message},
        problem::Problem,
        text,
    },
    duel::Interpreter,
    platform::{panics, player_page, streams},
    script::{self, Output, Sandbox, TestResult},
    storage::{Replay, Save, ScriptFolder, Stored},
    ui::{
        archive, charting,
        duel::{GifExport, ReplayView, name_of},
        hand_over,
    },
};
use clap::CommandFactory;
use indicatif::ProgressBar;
use std::path::Path;

/// Whether everything succeeded.
pub fn run(action: Option<Action>, invocation: &Invocation) -> Result<bool, Problem> {
    let Invocation { home, lang, .. } = invocation;
    match action {
        Some(Action::Saves) => list_saves(invocation),
        Some(Action::Init) => {
            home.init(*lang)?;
            invocation.say(&Message::verbatim(home.root().display().to_string()));
        }
        Some(Action::Check { scripts, strict }) => return Ok(check(&scripts, strict, invocation)),
        Some(Action::Test {
            scripts,
            operations,
        }) => return Ok(test(&scripts, operations, invocation)),
        Some(Action::Learn { list: true, .. }) => learn::list(invocation)?,
        Some(Action::Learn { task, .. }) => return learn::verify(task.as_deref(), invocation),
        Some(Action::Mark {
            task,
            answers,
            output,
        }) => mark::run(&task, &answers, output.as_deref(), invocation)?,
        Some(Action::Chart {
            script,
            function,
            output,
        }) => {
            let charts = charting::charts(
                &home.script(&script, &ScriptFolder::ALL)?,
                function.as_deref(),
                *lang,
            )?;
            charting::write(&home.files, &charts, &output, &invocation.fonts())?;
        }
        Some(Action::Report {
            scripts,
            output,
            name,
            number,
            programme,
        }) => return report::write(&scripts, &output, [name, number, programme], invocation),
        Some(Action::Replay {
            file,
            gif: Some(gif),
        }) => to_gif(&file, &gif, invocation)?,
        Some(Action::Pack { script, output }) => hand_over(&script, &output, None, invocation)?,
        Some(Action::Export {
            script,
            output,
            player,
        }) => {
            let real = |path: &Path| path.canonicalize().ok();
            if player
                .as_deref()
                .and_then(real)
                .is_some_and(|player| Some(player) == real(&output))
            {
                let why = message!(
                    "that is the player page itself",
                    "bu, oynatıcı sayfasının kendisi"
                );
                return Err(Problem::in_file(why, &output.display().to_string()));
            }
            let player = player_page::read(&home.files, player.as_deref())?;
            hand_over(&script, &output, Some(&player), invocation)?;
        }
        Some(Action::Tournament(asked)) => tournament::run(&asked, invocation)?,
        Some(Action::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "bomba", &mut script);
            streams::print(&String::from_utf8_lossy(&script));
        }
        Some(Action::Desktop) => invocation.say(&Message::verbatim(
            desktop::install(&home.files)?.display().to_string(),
        )),
        // The others open a screen.
        _ => {}
    }
    Ok(true)
}

/// Writes a cartridge, or with a player a page. It lists what went in, since a friend will see
/// that.
fn hand_over(
    asked: &str,
    output: &Path,
    player: Option<&str>,
    invocation: &Invocation,
) -> Result<(), Problem> {
    let home = &invocation.home;
    let cartridge = hand_over::pack(&home.script(asked, &ScriptFolder::ALL)?, home)?;
    let bytes = match player {
        Some(player) => hand_over::page(&cartridge, player)?.into_bytes(),
        None => cartridge.to_bytes()?,
    };
    home.files.write(output, &bytes)?;
    for path in cartridge.files.keys() {
        streams::print(&format!("{path}\n"));
    }
    Ok(())
}

fn list_saves(invocation: &Invocation) {
    let lang = invocation.lang;
    for listed in invocation.home.list::<Save>(&[]) {
        let details = match Save::read(&invocation.home.files, &listed.path) {
            Ok(Save { saved_at, game, .. }) => {
                let duel = &game.duel;
                let date = saved_at.format("%Y-%m-%d %H:%M:%S");
                let thrower = name_of(&game.record.names, duel.turn, lang);
                let score = archive::points(&duel.score);
                format!("{date}\t{score}\t{}", text::cell(&thrower))
            }
            Err(problem) => {
                let line = problem
                    .place
                    .map(|place| format!(" ({} {})", lang.pick("line", "satır"), place.line))
                    .unwrap_or_default();
                format!(
                    "{}: {}{line}",
                    lang.pick("unreadable", "okunamıyor"),
                    text::cell(problem.message.get(lang))
                )
            }
        };
        streams::print(&format!("{}\t{details}\n", text::cell(&listed.name)));
    }
}

fn check(scripts: &[String], is_strict: bool, invocation: &Invocation) -> bool {
    let is_sound = |asked: &&String| {
        let problems = invocation
            .home
            .script(asked, &ScriptFolder::ALL)
            .map_or_else(
                |missing| vec![missing],
                |source| script::check(&source, &invocation.home),
            );
        problems.iter().for_each(|problem| invocation.warn(problem));
        let has_error = problems.iter().any(|problem| !problem.is_warning);
        // A warning does not change standard output.
        if !has_error {
            let asked = text::cell(asked);
            invocation.say(&message!(
                "{asked}: no mistakes found",
                "{asked}: hata bulunmadı"
            ));
        }
        if !has_error && let count @ 1.. = problems.len() {
            let summary = message!("warnings: {count}", "uyarı sayısı: {count}");
            invocation.warn(&Problem::in_file(summary, asked));
        }
        problems.is_empty() || !(has_error || is_strict)
    };
    scripts.iter().filter(is_sound).count() == scripts.len()
}

fn test(scripts: &[String], budget: u64, invocation: &Invocation) -> bool {
    let mut passed = 0;
    let mut failed = 0;
    for path in scripts {
        let asked = text::cell(path);
        let on_output = |output: Output| match output {
            Output::Text(text) => _ = streams::print(&text),
            Output::Warning(problem) => invocation.warn(&problem),
            Output::Tested(TestResult {
                name,
                failure: None,
                ..
            }) => {
                passed += 1;
                invocation.say(&message!("ok    {asked}: {name}", "geçti {asked}: {name}"));
            }
            Output::Tested(TestResult {
                name,
                failure: Some(problem),
                ..
            }) => {
                failed += 1;
                invocation.say(&message!("FAIL  {asked}: {name}", "KALDI {asked}: {name}"));
                invocation.warn(&problem);
            }
            _ => {}
        };
        if let Err(problem) = invocation
            .home
            .script(path, &ScriptFolder::ALL)
            .and_then(|source| invocation.run_tests(source, budget, on_output))
        {
            failed += 1;
            invocation.warn(&problem);
        }
    }
    invocation.say(&message!(
        "{passed} passed, {failed} failed",
        "{passed} geçti, {failed} kaldı"
    ));
    failed == 0
}

fn to_gif(replay: &str, gif: &Path, invocation: &Invocation) -> Result<(), Problem> {
    let fonts = invocation.fonts();
    let sandbox = Sandbox::new(fonts.clone(), panics::guard);
    sandbox.set_lang(invocation.lang);
    let replay_view = ReplayView::new(invocation.home.load::<Replay>(replay)?.0, replay, &sandbox)?;
    let mut export = GifExport::new(replay_view, &fonts, invocation.lang)?;
    // It draws itself only on a terminal.
    let progress = ProgressBar::new(100);
    while !export.advance(&sandbox)? {
        progress.set_position(export.percent());
    }
    progress.finish_and_clear();
    let summary = export.summary();
    let bytes = export.finish()?;
    invocation.home.files.write(gif, &bytes)?;
    invocation.say(&summary);
    Ok(())
}
