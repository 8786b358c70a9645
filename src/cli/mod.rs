//! The command line: it reads the arguments, and starts a front end or a tool.

mod arguments;
mod code_tools;
mod desktop;
mod invocation;
mod learn;
mod lsp;
mod mark;
mod profile;
mod report;
mod teaching;
mod tools;
mod tournament;

use crate::{
    app::{Launch, Opening},
    artillery::{Mode, Side},
    base::{
        input::Key,
        message::{Lang, Message, message},
        problem::Problem,
        text,
    },
    headless,
    platform::{Session, disk, key_file, own_program, panics, sockets, streams, threads},
    script::{Pace, Profile},
    storage::{MatchRequest, Preferences, ScriptFolder},
    window,
};
use arguments::{Action, Arguments, Battle, Options};
use invocation::Invocation;
use std::process::ExitCode;

fn system_lang() -> Lang {
    let is_turkish = sys_locale::get_locale()
        .is_some_and(|locale| locale.split(['-', '_', '.']).next() == Some("tr"));
    if is_turkish { Lang::Tr } else { Lang::En }
}

/// Runs the program with the process's arguments.
pub fn main() -> ExitCode {
    panics::silence();
    disk::survive_size_limit();
    let (lang, result) = match arguments::parse(system_lang()) {
        Ok(arguments) => run(arguments),
        // Help and the version are no failure, and are printed like anything else.
        Err(answer) if !answer.use_stderr() => {
            streams::note_result(answer.print());
            (arguments::help_lang(), Ok(true))
        }
        Err(wrong_usage) => {
            window::alert_if_started_alone(&wrong_usage.to_string());
            wrong_usage.exit()
        }
    };
    threads::wait_for_scripts();
    sockets::wait_for_closing_links();
    let output = streams::finish_output();
    for problem in [result.as_ref().err(), output.as_ref().err()]
        .into_iter()
        .flatten()
    {
        streams::warn(&problem.report(lang));
        window::alert_if_started_alone(&problem.report(lang));
    }
    if result == Ok(true) && output.is_ok() {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    }
}

/// The user's language, and whether everything succeeded.
fn run(
    Arguments {
        options,
        file,
        action,
    }: Arguments,
) -> (Lang, Result<bool, Problem>) {
    let home_from_environment = std::env::var_os("BOMBA_HOME").filter(|home| !home.is_empty());
    let home = disk::locate_home(
        options
            .home
            .clone()
            .or(home_from_environment.map(Into::into)),
    );
    disk::clear_home_leftovers(&home);
    let (preferences, problems) = match home.profile().preferences() {
        Ok(preferences) => (preferences, Vec::new()),
        Err(problem) => (Preferences::default(), vec![problem]),
    };
    let lang = options
        .lang
        .or(preferences.lang)
        .unwrap_or_else(system_lang);
    let invocation = Invocation {
        home,
        preferences,
        lang,
        seed: options.seed,
        key_file: options.keys.clone(),
    };
    let result = panics::catch(|| {
        let only_game = match (&file, &action) {
            (None, None) => own_program::install_game(&invocation.home)?,
            _ => None,
        };
        match only_game
            .or(file.map(Opening::File))
            .or_else(|| opening(&action, &options))
        {
            Some(opening) => {
                if let (Opening::Run { script, .. }, Some(_)) = (
                    &opening,
                    options.screenshot.as_ref().or(options.wav.as_ref()),
                ) && let Ok(script) =
                    invocation.home.scripts().script(script, &ScriptFolder::ALL)
                {
                    invocation.note_inputs(&script);
                }
                let profile = matches!(action, Some(Action::Run { profile: true, .. }))
                    .then(Profile::default);
                let played = play(opening, options, invocation, problems, profile.clone());
                if let Some(profile) = profile.filter(|_| played.is_ok()) {
                    streams::warn(&profile::table(&profile, lang));
                }
                played
            }
            None => {
                problems.iter().for_each(|problem| invocation.warn(problem));
                on_big_stack(move || tools::run(action, &invocation))
            }
        }
    });
    let result = result.unwrap_or_else(|cause| {
        let place = panics::last_place();
        Err(message!(
            "Bomba crashed at {place}: {cause}",
            "Bomba {place} konumunda çöktü: {cause}"
        )
        .into())
    });
    (lang, result)
}

fn on_big_stack(
    work: impl FnOnce() -> Result<bool, Problem> + Send + 'static,
) -> Result<bool, Problem> {
    let thread =
        threads::spawn_for_hooks(work).map_err(|error| Message::verbatim(error.to_string()))?;
    threads::join(thread)
}

fn request(mode: Mode, battle: Battle) -> MatchRequest {
    MatchRequest {
        mode,
        mods: battle.rules,
        players: battle.players,
        teams: battle
            .teams
            .iter()
            .map(|&team| Side::nth(usize::from(team) - 1))
            .collect(),
        landscape: battle.landscape,
    }
}

/// The first screen, for the commands that have one.
fn opening(action: &Option<Action>, options: &Options) -> Option<Opening> {
    Some(match action.clone() {
        None => Opening::Start {
            boots: !options.headless && options.keys.is_none(),
        },
        Some(Action::Duel {
            load: Some(save),
            rules,
            left,
            right,
        }) => Opening::Load {
            save,
            mods: rules,
            players: [left, right],
        },
        Some(Action::Duel {
            rules, left, right, ..
        }) => Opening::Match(MatchRequest {
            mods: rules,
            players: [left, right]
                .map(|who| who.unwrap_or("human".into()))
                .into(),
            ..MatchRequest::default()
        }),
        Some(Action::Battle(battle)) => Opening::Match(request(Mode::Battle, battle)),
        Some(Action::Host {
            mut battle,
            duel,
            listen,
        }) => {
            if battle.players.is_empty() {
                battle.players.push("remote".into());
            }
            Opening::Host(
                request(if duel { Mode::Duel } else { Mode::Battle }, battle),
                listen,
            )
        }
        Some(Action::Join {
            address,
            code,
            player,
        }) => Opening::Join {
            address,
            code,
            player,
        },
        Some(Action::Mission { name, list: false }) => Opening::Mission(name),
        Some(Action::Ladder) => Opening::Ladder,
        Some(Action::Learn {
            task,
            list: false,
            verify: false,
        }) => Opening::Learn(task),
        Some(Action::Console) => Opening::Console,
        Some(Action::Run {
            script,
            first_word,
            words,
            ..
        }) => Opening::Run {
            script,
            arguments: first_word
                .iter()
                .chain(&words)
                .map(|word| text::composed(word))
                .collect(),
        },
        Some(Action::Edit { script }) => Opening::Edit(script),
        Some(Action::Replay { file, gif: None }) => Opening::Replay(file),
        Some(_) => return None,
    })
}

fn play(
    opening: Opening,
    options: Options,
    invocation: Invocation,
    problems: Vec<Problem>,
    profile: Option<Profile>,
) -> Result<bool, Problem> {
    let keys = invocation.keys()?;
    let Invocation {
        home,
        mut preferences,
        lang,
        seed,
        ..
    } = invocation;
    let asks_for_gif = keys.iter().flatten().any(|step| match step {
        key_file::Step::Tap(press, _) => press.key == Key::F(9) && press.shift,
        _ => false,
    });
    preferences.fullscreen &= !options.windowed;
    preferences.mute |= options.mute;

    let launch = Launch {
        opening,
        home,
        preferences,
        problems,
        lang,
        seed: seed.unwrap_or_else(|| {
            std::hash::BuildHasher::hash_one(&std::hash::RandomState::new(), ()) >> 16
        }),
        pace: if options.headless {
            Pace::Simulated
        } else {
            Pace::RealTime
        },
        is_dialogue: options.headless && keys.is_none(),
        records_gif: !options.headless || asks_for_gif,
        profile,
    };
    let session = Session {
        launch,
        keys,
        screenshot: options.screenshot,
        wav: options.wav,
    };
    if options.headless {
        on_big_stack(|| headless::run(session))
    } else {
        window::run(session)
    }
}
