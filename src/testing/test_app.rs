//! The whole app on a platform that only records what it is asked to do.

use super::wires::Wires;
use crate::{
    app::{App, Launch, Opening, Platform},
    base::{
        clock::Moment,
        message::{Lang, Message},
        problem::Problem,
        source::Source,
    },
    net::Network,
    platform::{
        clock::SimulatedClock, disk, key_file, key_player::KeyPlayer, panics, threads::Threads,
    },
    script::{Pace, Sandbox},
    sound::Sound,
    storage::{Files, Home, Preferences, scripts::stock},
};
use std::{cell::RefCell, path::Path, rc::Rc};

/// Noon on 1 June 2030, UTC.
const START: Moment = Moment {
    unix_millis: 1_906_545_600_000,
    utc_offset_seconds: 0,
};

#[derive(Default)]
pub struct Recorded {
    pub printed: String,
    pub warnings: Vec<String>,
    pub sounds: Vec<Sound>,
    pub clipboard: Option<String>,
    pub attention_requests: usize,
    pub shutdowns: Vec<Vec<String>>,
    pub shutdown_failure: Option<Message>,
    pub wires: Wires,
}

impl Platform for Rc<RefCell<Recorded>> {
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

    fn request_attention(&mut self) {
        self.borrow_mut().attention_requests += 1;
    }

    fn network(&self) -> Rc<dyn Network> {
        Rc::new(self.borrow().wires.machine())
    }

    fn player_page(&self, _: &Files) -> Result<String, Problem> {
        Ok(include_str!("../../web/page.html").into())
    }

    fn shut_down(&mut self, command: &[String]) {
        self.borrow_mut().shutdowns.push(command.to_vec());
    }

    fn shutdown_failure(&mut self) -> Option<Message> {
        self.borrow_mut().shutdown_failure.take()
    }
}

pub struct TestApp {
    pub app: App,
    pub recorded: Rc<RefCell<Recorded>>,
    clock: SimulatedClock,
}

impl TestApp {
    pub fn new(home: &Home, opening: Opening, lang: Lang) -> Self {
        Self::at_pace(Pace::Simulated, home, opening, lang)
    }

    /// In real time it waits for neither scripts nor the disk, as in a window.
    pub fn at_pace(pace: Pace, home: &Home, opening: Opening, lang: Lang) -> Self {
        Self::wired(Wires::default(), pace, home, opening, lang)
    }

    /// Apps on the same wires can play together.
    pub fn wired(wires: Wires, pace: Pace, home: &Home, opening: Opening, lang: Lang) -> Self {
        let recorded = Rc::new(RefCell::new(Recorded {
            wires,
            ..Recorded::default()
        }));
        let mut clock = SimulatedClock::new(Some(START));
        let preferences = home
            .profile()
            .preferences()
            .unwrap_or_else(|_| Preferences::default());
        let launch = Launch {
            opening,
            home: home.clone(),
            preferences,
            problems: Vec::new(),
            lang,
            seed: 7,
            pace,
            is_dialogue: false,
            records_gif: false,
            profile: None,
        };
        Self {
            app: App::new(
                launch,
                clock.advance(),
                Box::new(recorded.clone()),
                Rc::new(Threads),
            )
            .expect("the opening exists"),
            recorded,
            clock,
        }
    }

    pub fn tick(&mut self) {
        self.app.tick(self.clock.advance());
    }

    /// Plays the lines of a key file.
    pub fn play(&mut self, steps: &str) {
        let mut player = KeyPlayer::new(
            key_file::parse(&Source::new("keys", steps)).expect("the steps are sound"),
        );
        while player
            .advance(&mut self.app)
            .expect("the steps can be played")
        {
            self.tick();
        }
    }
}

pub fn disk_home(folder: &Path) -> Home {
    Home::at(folder, disk::files())
}

pub fn new_sandbox() -> Sandbox {
    Sandbox::new(stock::fonts(), panics::guard)
}
