//! What every screen can reach, and what it can ask of the app.

use super::{
    class_files::ClassFiles, destination::Destination, running::sample::Sample,
    sharing::parcel::Order,
};
use crate::{
    artillery::{Game, Interpreter},
    base::{
        TICKS_PER_SECOND,
        clock::{Clock, Moment},
        message::{Lang, Message, Text},
        problem::Problem,
    },
    gfx::Fonts,
    net::Network,
    script::{
        Environment, Launcher, OptionalRewrites, Output, Pace, Process, ProcessSetup, Profile,
        Sandbox,
    },
    sound::Sound,
    storage::{Home, Preferences, scripts::stock},
};
use std::{collections::HashMap, path::PathBuf, rc::Rc, sync::Arc};

pub enum Command {
    Open(Destination),
    Replace(Destination),
    Close,
    /// The two uppermost screens change places.
    SwapScreens,
    CloseBeneath,
    /// The user would rather not leave after all.
    Stay,
    Quit,
    ShowConsole(bool),
    ClearConsole,
    /// A line that shows for a few seconds.
    Notice(Message),
    /// Goes on screen, into the console and to standard error.
    Problem(Problem),
    /// A failure that the screen shows by itself. It goes into the console and to standard error.
    Log(Problem),
    /// Whether the script that the command line asked for has failed.
    SetFailed(bool),
    Print(String),
    /// Printed text that the console shows brighter: a value, or a heading.
    Answer(String),
    /// Printed source, which the console colours.
    Listing(String),
    /// What the user entered at a script's prompt.
    Echo(String),
    Sound(Sound),
    Copy(String),
    Paste,
    Screenshot(Option<String>),
    Shutdown(Option<Moment>),
    HandOver(Order),
    /// Gives the user a match to paste into a chat. This is what follows the `#`.
    SendLetter(String),
    /// Writes all of the user's files into a zip, for another machine.
    Backup,
    /// This file was made to be taken away. A page downloads it.
    Deliver(PathBuf),
    /// Files have come in, so the screen on top reads its lists again.
    Refresh,
    StopScript,
    ReplaceGame(Box<Game>),
}

pub struct Context {
    pub home: Home,
    pub fonts: Arc<Fonts>,
    pub sandbox: Rc<Sandbox>,
    pub launcher: Rc<dyn Launcher>,
    pub network: Rc<dyn Network>,
    pub preferences: Preferences,
    pub lang: Lang,
    pub clock: Clock,
    pub ticks: u64,
    pub pace: Pace,
    /// Input is lines of standard input, so nobody is there to press a key or look at a picture.
    pub is_dialogue: bool,
    /// It is an exported page or program, which has nothing but its game.
    pub plays_one_game: bool,
    pub shutdown_at: Option<Moment>,
    /// The next match and the next script get these, and the ones after them the following numbers.
    pub match_seed: u64,
    pub script_seed: u64,
    pub commands: Vec<Command>,
    /// A script that saves a picture in every frame gets only one download a second.
    pub next_picture_tick: u64,
    /// For the script that the command line asked for.
    pub profile: Option<Profile>,
    /// The latest run of each script, by the script's name.
    pub samples: HashMap<String, Sample>,
    pub class_files: ClassFiles,
}

impl Context {
    pub fn command(&mut self, command: Command) {
        self.commands.push(command);
    }

    pub fn open(&mut self, destination: Destination) {
        self.command(Command::Open(destination));
    }

    pub fn say(&self, text: Text) -> &'static str {
        text.get(self.lang)
    }

    /// The value, or `None` once the user has been told why there is none.
    pub fn checked<T>(&mut self, result: Result<T, impl Into<Problem>>) -> Option<T> {
        result
            .map_err(|problem| self.command(Command::Problem(problem.into())))
            .ok()
    }

    pub fn next_match_seed(&mut self) -> u64 {
        self.match_seed = self.match_seed.wrapping_add(1);
        self.match_seed.wrapping_sub(1)
    }

    fn process_setup(&self, pace: Pace) -> ProcessSetup {
        ProcessSetup {
            rewrites: OptionalRewrites::with_loop_plans(self.preferences.loop_plans),
            home: self.home.clone(),
            fonts: self.fonts.clone(),
            seed: 0,
            pace,
            profile: None,
        }
    }

    pub fn spawn_process(&mut self, profile: Option<Profile>) -> Result<Process, Problem> {
        let setup = ProcessSetup {
            seed: self.script_seed,
            profile,
            ..self.process_setup(self.pace)
        };
        self.script_seed = self.script_seed.wrapping_add(1);
        Process::spawn(setup, &*self.launcher)
    }

    /// For work behind the screen, which must come out the same each time.
    pub fn spawn_unattended(&self, pace: Pace) -> Result<Process, Problem> {
        Process::spawn(self.process_setup(pace), &*self.launcher)
    }

    /// The same in simulated time, with none of the user's files or settings.
    pub fn spawn_apart(&self, home: &Home) -> Result<Process, Problem> {
        let setup = ProcessSetup {
            home: home.clone(),
            fonts: stock::fonts(),
            rewrites: OptionalRewrites::All,
            ..self.process_setup(Pace::Simulated)
        };
        Process::spawn(setup, &*self.launcher)
    }

    pub fn environment(&self) -> Environment {
        Environment {
            lang: self.lang,
            clock: self.clock,
            shutdown_at: self.shutdown_at,
        }
    }

    /// Passes on those of a script's outputs that are the app's business, and gives back the
    /// others.
    pub fn relay(&mut self, output: Output) -> Option<Output> {
        let command = match output {
            Output::Text(text) => Command::Print(text),
            Output::Echo(text) => Command::Echo(text),
            Output::Warning(problem) => Command::Problem(problem),
            Output::Sound(sound) => Command::Sound(sound),
            Output::Shutdown(at) => Command::Shutdown(at),
            Output::Picture(_) if self.ticks < self.next_picture_tick => return None,
            Output::Picture(path) => {
                self.next_picture_tick = self.ticks + u64::from(TICKS_PER_SECOND);
                Command::Deliver(path)
            }
            Output::Game(game) => Command::ReplaceGame(game),
            other => return Some(other),
        };
        self.command(command);
        None
    }

    /// Takes effect at once, whether or not the file can be written.
    pub fn prefer(&mut self, change: impl Fn(&mut Preferences)) {
        change(&mut self.preferences);
        let kept = self.home.profile().change_preferences(change);
        self.checked(kept);
    }

    pub fn set_lang(&mut self, lang: Lang) {
        self.lang = lang;
        self.sandbox.set_lang(lang);
        self.prefer(|preferences| preferences.lang = Some(lang));
    }
}
