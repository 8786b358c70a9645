//! A machine on a workbench, for tests, benchmarks and fuzzers. Its outside only takes notes.

use crate::{
    app::{App, Launch, Opening, Outside},
    base::{
        clock::Moment,
        message::{Lang, Message},
        source::Source,
    },
    headless::{SimulatedClock, keys, player::Player},
    script::Pace,
    sound::Sound,
    storage::{Home, Preferences},
};
use std::{cell::RefCell, path::Path, rc::Rc};

/// Noon on 1 June 2030, UTC.
const START: Moment = Moment {
    unix_millis: 1_906_545_600_000,
    utc_offset_seconds: 0,
};

#[derive(Default)]
pub struct Notes {
    pub printed: String,
    pub warnings: Vec<String>,
    pub sounds: Vec<Sound>,
    pub clipboard: Option<String>,
    pub shutdowns: Vec<Vec<String>>,
    pub shutdown_failure: Option<Message>,
}

impl Outside for Rc<RefCell<Notes>> {
    fn print(&mut self, text: &str) -> bool {
        self.borrow_mut().printed += text;
        true
    }

    fn warn(&mut self, line: &str) {
        self.borrow_mut().warnings.push(line.into());
    }

    fn sound(&mut self, sound: Sound) {
        self.borrow_mut().sounds.push(sound);
    }

    fn copy(&mut self, text: String) {
        self.borrow_mut().clipboard = Some(text);
    }

    fn paste(&mut self) -> Option<String> {
        self.borrow().clipboard.clone()
    }

    fn shut_down(&mut self, command: &[String]) {
        self.borrow_mut().shutdowns.push(command.to_vec());
    }

    fn shutdown_failure(&mut self) -> Option<Message> {
        self.borrow_mut().shutdown_failure.take()
    }
}

pub struct Rig {
    pub app: App,
    pub notes: Rc<RefCell<Notes>>,
    clock: SimulatedClock,
}

impl Rig {
    pub fn new(home: &Path, opening: Opening, lang: Lang) -> Self {
        let home = Home::at(home);
        let notes = Rc::<RefCell<Notes>>::default();
        let mut clock = SimulatedClock::new(Some(START));
        let preferences = home
            .preferences()
            .unwrap_or_else(|_| Preferences::default());
        let launch = Launch {
            opening,
            home,
            preferences,
            troubles: Vec::new(),
            lang,
            seed: 7,
            pace: Pace::Simulated,
            is_dialogue: false,
            keeps_reel: false,
        };
        Self {
            app: App::new(launch, clock.advance(), Box::new(notes.clone()))
                .expect("the opening exists"),
            notes,
            clock,
        }
    }

    pub fn tick(&mut self) {
        self.app.tick(self.clock.advance());
    }

    /// Plays the lines of a key file.
    pub fn play(&mut self, steps: &str) {
        let mut player =
            Player::new(keys::parse(&Source::new("keys", steps)).expect("the steps are sound"));
        while player
            .advance(&mut self.app)
            .expect("the steps can be played")
        {
            self.tick();
        }
    }
}
