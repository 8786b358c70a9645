//! The command line: it reads the arguments, and starts a front end or a tool.

mod arguments;
mod desktop;
mod report;
mod tools;
mod tournament;

use crate::{
    app::{Launch, Opening},
    base::{
        input::Key,
        message::{Lang, Message, message},
        problem::{Problem, panic_text},
        text,
    },
    headless::{self, Session, keys, system},
    script::{self, Pace},
    storage::{Home, Preferences, files},
    window,
};
use arguments::{Arguments, Options, Verb};
use std::process::ExitCode;

/// What every command starts from.
pub struct Setting {
    pub home: Home,
    pub lang: Lang,
    pub seed: Option<u64>,
}

impl Setting {
    fn warn(&self, problem: &Problem) {
        system::warn(&problem.report(self.lang));
    }

    fn say(&self, message: &Message) {
        system::print(&format!("{}\n", message.get(self.lang)));
    }
}

fn system_lang() -> Lang {
    let is_turkish = sys_locale::get_locale()
        .is_some_and(|locale| locale.split(['-', '_', '.']).next() == Some("tr"));
    if is_turkish { Lang::Tr } else { Lang::En }
}

/// Runs the program with the process's arguments.
pub fn main() -> ExitCode {
    system::quiet_panics();
    let Arguments { options, verb } = arguments::parse(system_lang());
    let home = Home::locate(options.home.clone().or_else(|| {
        std::env::var_os("BOMBA_HOME")
            .filter(|home| !home.is_empty())
            .map(Into::into)
    }));
    let (preferences, troubles) = match home.preferences() {
        Ok(preferences) => (preferences, Vec::new()),
        Err(problem) => (Preferences::default(), vec![problem]),
    };
    let lang = options
        .lang
        .or(preferences.lang)
        .unwrap_or_else(system_lang);
    let setting = Setting {
        home,
        lang,
        seed: options.seed,
    };
    let result = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| {
        match opening(&verb, &options) {
            Some(opening) => play(opening, options, setting, preferences, troubles),
            None => {
                troubles.iter().for_each(|problem| setting.warn(problem));
                on_big_stack(move || tools::run(verb, &setting))
            }
        }
    }));
    let result = result.unwrap_or_else(|panic| {
        let cause = panic_text(&*panic);
        let place = system::last_panic_place();
        Err(message!(
            "Bomba crashed at {place}: {cause}",
            "Bomba {place} konumunda çöktü: {cause}"
        )
        .into())
    });
    system::flush();
    match result.inspect_err(|problem| system::warn(&problem.report(lang))) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) | Err(_) => ExitCode::FAILURE,
    }
}

fn on_big_stack(
    work: impl FnOnce() -> Result<bool, Problem> + Send + 'static,
) -> Result<bool, Problem> {
    let thread =
        script::on_big_stack(work).map_err(|error| Message::verbatim(error.to_string()))?;
    thread
        .join()
        .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}

/// The first screen, for the commands that have one.
fn opening(verb: &Option<Verb>, options: &Options) -> Option<Opening> {
    Some(match verb.clone() {
        None => Opening::Start {
            boots: !options.headless && options.keys.is_none(),
        },
        Some(Verb::Duel {
            load: Some(save),
            rules,
            left,
            right,
        }) => Opening::Load {
            save,
            modification: rules,
            players: [left, right],
        },
        Some(Verb::Duel {
            rules, left, right, ..
        }) => Opening::Duel {
            modification: rules,
            players: [left, right],
        },
        Some(Verb::Console) => Opening::Console,
        Some(Verb::Run { script, words }) => Opening::Run {
            script,
            arguments: words.iter().map(|word| text::composed(word)).collect(),
        },
        Some(Verb::Edit { script }) => Opening::Edit(script),
        Some(Verb::Replay { file, gif: None }) => Opening::Replay(file),
        Some(_) => return None,
    })
}

fn play(
    opening: Opening,
    options: Options,
    setting: Setting,
    mut preferences: Preferences,
    troubles: Vec<Problem>,
) -> Result<bool, Problem> {
    let keys = options
        .keys
        .map(|path| keys::parse(&files::read_source(&path, &path.display().to_string())?))
        .transpose()?;
    let asks_for_reel = keys.iter().flatten().any(
        |step| matches!(step, keys::Step::Tap(press, _) if press.key == Key::F(9) && press.shift),
    );
    preferences.fullscreen &= !options.windowed;
    preferences.mute |= options.mute;
    let Setting { home, lang, seed } = setting;
    let launch = Launch {
        opening,
        home,
        preferences,
        troubles,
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
        keeps_reel: !options.headless || asks_for_reel,
    };
    let session = Session {
        launch,
        keys,
        screenshot: options.screenshot,
    };
    if options.headless {
        on_big_stack(|| headless::run(session))
    } else {
        window::run(session)
    }
}
