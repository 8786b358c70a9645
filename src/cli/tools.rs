//! The commands that need no screen.

use super::{
    Setting,
    arguments::{Arguments, Verb},
    desktop, report, tournament,
};
use crate::{
    base::{
        message::{Message, message},
        problem::Problem,
        source::Source,
    },
    gfx::Fonts,
    headless::{SimulatedClock, system},
    script::{self, Ending, Job, Output, Pace, Process, Sandbox, Setup, Surroundings, TestResult},
    storage::{Replay, Save, Shelf, files},
    ui::{
        charting,
        duel::{Cinema, player_name},
    },
};
use clap::CommandFactory;
use std::{path::Path, sync::Arc};

/// Whether everything succeeded.
pub fn run(verb: Option<Verb>, setting: &Setting) -> Result<bool, Problem> {
    let Setting { home, lang, .. } = setting;
    match verb {
        Some(Verb::Saves) => list_saves(setting),
        Some(Verb::Init) => {
            home.init()?;
            setting.say(&Message::verbatim(home.root().display().to_string()));
        }
        Some(Verb::Check { scripts }) => return Ok(check(&scripts, setting)),
        Some(Verb::Test { scripts }) => return Ok(test(&scripts, setting)),
        Some(Verb::Chart {
            script,
            function,
            output,
        }) => {
            let charts = charting::charts(
                &home.script(&script, &Shelf::ALL)?,
                function.as_deref(),
                *lang,
            )?;
            charting::write(&charts, &output, &setting.fonts())?;
        }
        Some(Verb::Report { scripts, output }) => {
            files::write(&output, report::page(&scripts, setting)?.as_bytes())?
        }
        Some(Verb::Replay {
            file,
            gif: Some(gif),
        }) => film(&file, &gif, setting)?,
        Some(Verb::Tournament {
            bots,
            matches,
            rules,
        }) => tournament::run(&bots, matches, rules.as_deref(), setting)?,
        Some(Verb::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "bomba", &mut script);
            system::print(&String::from_utf8_lossy(&script));
        }
        Some(Verb::Desktop) => setting.say(&Message::verbatim(
            desktop::install()?.display().to_string(),
        )),
        // The others open a screen.
        _ => {}
    }
    Ok(true)
}

impl Setting {
    pub(super) fn fonts(&self) -> Arc<Fonts> {
        let (fonts, troubles) = self.home.fonts();
        troubles.iter().for_each(|problem| self.warn(problem));
        fonts
    }

    /// Runs a job in simulated time, with nobody at the keys. `watch` sees each tick's outputs, and
    /// may stop it.
    pub(super) fn run_unattended(
        &self,
        job: Job,
        mut watch: impl FnMut(&mut Process, Vec<Output>),
    ) -> Result<Process, Problem> {
        let mut process = Process::spawn(Setup {
            home: self.home.clone(),
            fonts: self.fonts(),
            seed: self.seed.unwrap_or(0),
            pace: Pace::Simulated,
        })?;
        let mut clock = SimulatedClock::new(system::fixed_time()?);
        process.start(job);
        while process.is_running() {
            let outputs = process.tick(Surroundings {
                lang: self.lang,
                clock: clock.advance(),
                shutdown_at: None,
            });
            watch(&mut process, outputs);
        }
        Ok(process)
    }

    /// A test that waits for input, or runs for more than `most_ticks`, is stopped and fails.
    pub(super) fn run_tests(
        &self,
        source: &Source,
        most_ticks: Option<u32>,
        mut heed: impl FnMut(Output),
    ) -> Result<(), Problem> {
        let mut failure = None;
        let mut ticks = 0;
        self.run_unattended(Job::Test(source.clone()), |process, outputs| {
            ticks += u32::from(most_ticks.is_some());
            for output in outputs {
                match output {
                    Output::Ended(Ending::Failed(problem), _) => failure = Some(problem),
                    Output::Tested(_) => (ticks, ()) = (0, heed(output)),
                    other => heed(other),
                }
            }
            if process.waits_for_user() || most_ticks.is_some_and(|most| ticks > most) {
                process.stop();
            }
        })?;
        failure.map_or(Ok(()), Err)
    }
}

fn list_saves(setting: &Setting) {
    let lang = setting.lang;
    for listed in setting.home.list::<Save>() {
        let details = match &listed.content {
            Ok(Save { saved_at, game, .. }) => {
                let duel = &game.duel;
                let date = saved_at.format("%Y-%m-%d %H:%M:%S");
                let thrower = player_name(
                    game.record.names[duel.turn.index()].as_deref(),
                    duel.turn,
                    lang,
                );
                format!("{date}\t{}-{}\t{thrower}", duel.score[0], duel.score[1])
            }
            Err(problem) => {
                let line = problem
                    .place
                    .map(|place| format!(" ({} {})", lang.pick("line", "satır"), place.line))
                    .unwrap_or_default();
                format!(
                    "{}: {}{line}",
                    lang.pick("unreadable", "okunamıyor"),
                    problem.message.get(lang)
                )
            }
        };
        system::print(&format!(
            "{}\t{}\n",
            listed.name,
            details.replace('\n', " ")
        ));
    }
}

fn check(scripts: &[String], setting: &Setting) -> bool {
    let fonts = setting.fonts();
    let is_sound = |asked: &&String| {
        let problems = setting.home.script(asked, &Shelf::ALL).map_or_else(
            |missing| vec![missing],
            |source| script::check(&source, &setting.home, fonts.clone()),
        );
        problems.iter().for_each(|problem| setting.warn(problem));
        if problems.is_empty() {
            setting.say(&message!(
                "{asked}: no mistakes found",
                "{asked}: hata bulunmadı"
            ));
        }
        problems.is_empty()
    };
    scripts.iter().filter(is_sound).count() == scripts.len()
}

fn test(scripts: &[String], setting: &Setting) -> bool {
    let mut passed = 0;
    let mut failed = 0;
    for asked in scripts {
        let heed = |output: Output| match output {
            Output::Text(text) => _ = system::print(&text),
            Output::Warning(problem) => setting.warn(&problem),
            Output::Tested(TestResult {
                name,
                failure: None,
            }) => {
                passed += 1;
                setting.say(&message!("ok    {asked}: {name}", "geçti {asked}: {name}"));
            }
            Output::Tested(TestResult {
                name,
                failure: Some(problem),
            }) => {
                failed += 1;
                setting.say(&message!("FAIL  {asked}: {name}", "KALDI {asked}: {name}"));
                setting.warn(&problem);
            }
            _ => {}
        };
        if let Err(problem) = setting
            .home
            .script(asked, &Shelf::ALL)
            .and_then(|source| setting.run_tests(&source, None, heed))
        {
            failed += 1;
            setting.warn(&problem);
        }
    }
    setting.say(&message!(
        "{passed} passed, {failed} failed",
        "{passed} geçti, {failed} kaldı"
    ));
    failed == 0
}

fn film(replay: &str, gif: &Path, setting: &Setting) -> Result<(), Problem> {
    let fonts = setting.fonts();
    let sandbox = Sandbox::new(fonts.clone());
    sandbox.set_lang(setting.lang);
    let mut cinema = Cinema::new(setting.home.load::<Replay>(replay)?.0, replay, &sandbox)?;
    files::write(gif, &cinema.film(&sandbox, &fonts, setting.lang)?)?;
    setting.say(&cinema.summary());
    Ok(())
}
