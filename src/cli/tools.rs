//! The commands that need no screen.

use super::{
    arguments::{Action, Arguments},
    code_tools, desktop,
    invocation::Invocation,
    learn, lsp, mark, report, teaching, tournament,
};
use crate::{
    artillery::Interpreter,
    base::{
        message::{Message, message},
        problem::Problem,
        source::Source,
        text,
    },
    lang,
    platform::{clock, own_program, panics, player_page, streams},
    script::{self, Output, Project, Sandbox, TestResult},
    storage::{
        Home, Replay, Save, ScriptFolder, Stored, cartridge::Cartridge, files, scripts::stock,
    },
    ui::{
        artillery::{GifExport, ReplayView, name_of},
        menus::archive,
        running::missions,
        sharing::{charting, parcel},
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
        Some(Action::Mission { .. }) => return Ok(list_missions(invocation)),
        Some(Action::Init) => {
            home.init(*lang)?;
            invocation.say(&Message::verbatim(home.root().display().to_string()));
        }
        Some(Action::Check { scripts, strict }) => return Ok(check(&scripts, strict, invocation)),
        Some(Action::Test {
            scripts,
            operations,
        }) => return Ok(test(&scripts, operations, invocation)),
        Some(Action::Trace {
            script,
            shown,
            output,
        }) => code_tools::trace(&script, &shown, output.as_deref(), invocation)?,
        Some(Action::Translate { script, to, output }) => {
            code_tools::translate(&script, to, output.as_deref(), invocation)?
        }
        Some(Action::Format { scripts }) => return Ok(code_tools::format(&scripts, invocation)),
        Some(Action::Lsp { .. }) => return Ok(lsp::serve(invocation)),
        Some(Action::Learn { list: true, .. }) => learn::list(invocation)?,
        Some(Action::Learn { task, .. }) => return learn::verify(task.as_deref(), invocation),
        Some(Action::Mark(asked)) => mark::run(&asked, invocation)?,
        Some(Action::Handout { tasks, output }) => teaching::hand_out(&tasks, &output, invocation)?,
        Some(Action::Similar { task, answers }) => {
            teaching::list_similar(&task, &answers, invocation)?
        }
        Some(Action::Chart {
            script,
            function,
            output,
        }) => {
            let script = home.scripts().script(&script, &ScriptFolder::ALL)?;
            invocation.note_inputs(&script);
            let charts = charting::charts(&script, function.as_deref(), *lang)?;
            charting::write(&home.files, &charts, &output, &invocation.fonts())?;
        }
        Some(Action::Report {
            scripts,
            output,
            name,
            number,
            programme,
            targets,
        }) => {
            return report::write(
                &scripts,
                &output,
                [name, number, programme],
                targets,
                invocation,
            );
        }
        Some(Action::Replay {
            file,
            gif: Some(gif),
        }) => to_gif(&file, &gif, invocation)?,
        Some(Action::Pack {
            script,
            output,
            wanted,
        }) => hand_over(&script, &output, Cartridge::to_bytes, &wanted, invocation)?,
        Some(Action::Export {
            script,
            mut output,
            program: true,
            wanted,
            ..
        }) => {
            // Windows starts only what is named so.
            if cfg!(windows) && files::ending(&output) != "exe" {
                output.add_extension("exe");
            }
            let wrap =
                |cartridge: &Cartridge| own_program::with_game(&cartridge.to_bytes()?, &home.files);
            hand_over(&script, &output, wrap, &wanted, invocation)?;
            own_program::make_runnable(&output)?;
        }
        Some(Action::Export {
            script,
            output,
            player,
            wanted,
            ..
        }) => {
            let player = player_page::read(&home.files, player.as_deref())?;
            let wrap =
                |cartridge: &Cartridge| parcel::page(cartridge, &player).map(String::into_bytes);
            hand_over(&script, &output, wrap, &wanted, invocation)?;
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

/// Writes a cartridge, or what `wrap` makes of it. It lists what went in, since a friend will see
/// that.
fn hand_over(
    asked: &str,
    output: &Path,
    wrap: impl Fn(&Cartridge) -> Result<Vec<u8>, Problem>,
    wanted: &[String],
    invocation: &Invocation,
) -> Result<(), Problem> {
    let home = &invocation.home;
    let script = home.scripts().script(asked, &ScriptFolder::ALL)?;
    let mut packed = parcel::gather(&script, home, &[])?;
    let mut chosen = Vec::new();
    for file in wanted {
        // The shell completes a path, where the game knows only the name's end.
        let path = text::composed(file).replace('\\', "/");
        let is_meant = |guess: &&String| path == **guess || path.ends_with(&format!("/{guess}"));
        let why = message!(
            "it is none of the files that the game may read under a typed name",
            "oyunun, adı çalışırken belli olan dosyalarından biri değil"
        );
        chosen.push(
            packed
                .guesses
                .iter()
                .filter(is_meant)
                .max_by_key(|guess| guess.len())
                .cloned()
                .ok_or(Problem::in_file(why, file))?,
        );
    }
    if !chosen.is_empty() {
        packed = parcel::gather(&script, home, &chosen)?;
    }
    for guess in &packed.guesses {
        let why = message!(
            "left out, though the game may read it; to send it too, add --with \"{guess}\"",
            "oyun okuyabilir ama alınmadı; onu da göndermek için --with \"{guess}\" ekleyin"
        );
        invocation.warn(&Problem::in_file(why, guess).into_warning());
    }
    packed
        .missing
        .iter()
        .skip(1)
        .for_each(|problem| invocation.warn(problem));
    if let Some(earlier) = home
        .data()
        .earlier_data(&script)
        .filter(|old| !old.is_certain)
    {
        let origin = earlier.origin;
        let why = message!(
            "it is packed as a new game, though it is much like {origin}, which is gone",
            "artık yerinde olmayan {origin} betiğine çok benziyor, ama yeni bir oyun olarak paketlendi"
        );
        let hint = message!(
            "for that game's players to keep their data, start it in a window, answer Yes, and \
             pack it again",
            "o oyunun oyuncuları verilerini korusun istiyorsanız betiği bir pencerede başlatın, \
             Evet deyin ve yeniden paketleyin"
        );
        let warning = Problem::in_file(why, &script.name).with_hint(Some(hint));
        invocation.warn(&warning.into_warning());
    }
    let cartridge = parcel::cartridge(packed, &script, home, clock::now())?;
    let bytes = wrap(&cartridge)?;
    home.files.write_output(output, &bytes)?;
    for path in cartridge.files.keys() {
        streams::print(&format!("{path}\n"));
    }
    Ok(())
}

fn list_missions(invocation: &Invocation) -> bool {
    let sandbox = Sandbox::new(stock::fonts(), panics::guard);
    sandbox.set_lang(invocation.lang);
    let (missions, problems) = missions::list(&invocation.home, &sandbox);
    for mission in missions {
        streams::print(&format!(
            "{}\t{}\n",
            text::cell(mission.source.stem()),
            mission.about.name
        ));
    }
    problems.iter().for_each(|problem| invocation.warn(problem));
    problems.is_empty()
}

fn list_saves(invocation: &Invocation) {
    let lang = invocation.lang;
    for listed in invocation.home.matches().list::<Save>(&[]) {
        let details = match Save::read(&invocation.home.files, &listed.path) {
            Ok(Save { saved_at, game, .. }) => {
                let state = &game.state();
                let date = saved_at.format("%Y-%m-%d %H:%M:%S");
                let thrower = name_of(&game.record.names, state.turn, lang);
                let score = archive::points(state.scoreboard.points());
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
            .scripts()
            .script(asked, &ScriptFolder::ALL)
            .map_or_else(
                |missing| vec![missing],
                |source| script::check(&source, &invocation.home),
            );
        problems.iter().for_each(|problem| invocation.warn(problem));
        let has_error = problems.iter().any(|problem| !problem.is_warning);
        if !has_error {
            let asked = text::cell(asked);
            invocation.say(&match problems.len() {
                0 => message!("{asked}: no mistakes found", "{asked}: hata bulunmadı"),
                1 => message!("{asked}: 1 warning", "{asked}: 1 uyarı"),
                count => message!("{asked}: {count} warnings", "{asked}: {count} uyarı"),
            });
        }
        problems.is_empty() || !(has_error || is_strict)
    };
    scripts.iter().filter(is_sound).count() == scripts.len()
}

/// Each script, and then those of its imports that have tests, each file once. A stock import's
/// tests are only a stock script's business.
fn with_imports(scripts: &[String], home: &Home) -> Vec<(String, Result<Source, Problem>)> {
    let project = Project { home, open: &[] };
    let read = |asked: &String| {
        (
            asked.clone(),
            home.scripts().script(asked, &ScriptFolder::ALL),
        )
    };
    let mut all: Vec<(String, Result<Source, Problem>)> = scripts.iter().map(read).collect();
    let is_stock = |source: &Source| stock::is_untouched(&source.name, &source.text);
    for script in Vec::from_iter(all.iter().filter_map(|(_, source)| source.clone().ok())) {
        for import in project.files(&script) {
            let is_known = all
                .iter()
                .flat_map(|(_, known)| known)
                .any(|known| project.is_same_file(known, &import));
            let has_tests = lang::parse(&import).tests().next().is_some();
            if has_tests && !is_known && (is_stock(&script) || !is_stock(&import)) {
                all.push((import.name.clone(), Ok(import)));
            }
        }
    }
    all
}

fn test(scripts: &[String], budget: u64, invocation: &Invocation) -> bool {
    let mut passed = 0;
    let mut failed = 0;
    for (name, source) in with_imports(scripts, &invocation.home) {
        let asked = text::cell(&name);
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
        if let Err(problem) =
            source.and_then(|source| invocation.run_tests(source, budget, on_output))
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
    let replay_view = ReplayView::new(
        invocation.home.matches().load::<Replay>(replay)?.0,
        replay,
        &sandbox,
    )?;
    let mut export = GifExport::new(replay_view, &fonts, invocation.lang)?;
    // It draws itself only on a terminal.
    let progress = ProgressBar::new(100);
    while !export.advance(&sandbox)? {
        progress.set_position(export.percent());
    }
    progress.finish_and_clear();
    let (summary, parting) = (export.summary(), export.parting());
    let bytes = export.finish()?;
    invocation.home.files.write_output(gif, &bytes)?;
    invocation.say(&summary);
    parting.map_or(Ok(()), Err)
}
