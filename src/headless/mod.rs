//! The front end with no window: time is simulated, and input is a key file or standard input.

mod recording;

use crate::{
    app::{App, Platform},
    base::{
        clock::Clock,
        encoding,
        input::Event,
        message::{Lang, Message},
        problem::Problem,
        text,
    },
    net::Network,
    platform::{
        Session,
        clock::{self, SimulatedClock},
        key_player::KeyPlayer,
        own_program, panics, player_page,
        sockets::Sockets,
        streams,
        threads::Threads,
    },
    sound::Sound,
    storage::{Files, media::pictures},
    ui::Activity,
};
use recording::Recording;
use std::{
    cell::RefCell,
    io::{self, BufRead, Read},
    path::Path,
    rc::Rc,
    time::Duration,
};

const LONGEST_LINE: u64 = 1 << 20;
const WAIT_FOR_OTHERS: Duration = Duration::from_millis(8);

struct Terminal {
    lang: Lang,
    clipboard: Option<String>,
    recording: Option<Rc<RefCell<Recording>>>,
}

impl Platform for Terminal {
    fn print(&mut self, text: &str) -> bool {
        streams::print(text)
    }

    fn warn(&mut self, line: &str) {
        streams::warn(line);
    }

    fn sound(&mut self, sound: Sound) {
        if let Some(recording) = &self.recording {
            recording.borrow_mut().take(sound);
        }
    }

    fn begin_tick(&mut self) {
        if let Some(recording) = &self.recording {
            recording.borrow_mut().tick();
        }
    }

    fn copy(&mut self, text: String) {
        self.clipboard = Some(text);
    }

    fn paste(&mut self) -> Option<String> {
        self.clipboard.clone()
    }

    fn network(&self) -> Rc<dyn Network> {
        Rc::new(Sockets::default())
    }

    fn program_with(&self, cartridge: &[u8], files: &Files) -> Result<Vec<u8>, Problem> {
        own_program::with_game(cartridge, files)
    }

    fn make_runnable(&self, path: &Path) -> Result<(), Problem> {
        own_program::make_runnable(path)
    }

    fn player_page(&self, files: &Files) -> Result<String, Problem> {
        player_page::read(files, None)
    }

    fn shut_down(&mut self, command: &[String]) {
        streams::print(&format!(
            "{} {}\n",
            self.lang
                .pick("Headless, so not run:", "Ekransız kipte çalıştırılmadı:"),
            command.join(" ")
        ));
    }

    fn shutdown_failure(&mut self) -> Option<Message> {
        None
    }
}

/// Standard input's lines, in whatever encoding they come.
pub fn input_lines() -> Box<dyn Iterator<Item = Result<String, Message>>> {
    let mut input = io::stdin().lock();
    let is_utf16 = input.fill_buf().is_ok_and(encoding::is_utf16);
    let chunks = std::iter::from_fn(move || {
        let mut bytes = Vec::new();
        let mut limited = (&mut input).take(LONGEST_LINE);
        let read = if is_utf16 {
            limited.read_to_end(&mut bytes)
        } else {
            limited.read_until(b'\n', &mut bytes)
        };
        (read.ok()? > 0).then(|| encoding::decode_checked(&bytes))
    });
    Box::new(chunks.flat_map(|chunk| {
        match chunk {
            Ok(words) => text::cleaned(&words)
                .lines()
                .map(|line| Ok(line.into()))
                .collect(),
            Err(why) => vec![Err(why)],
        }
    }))
}

/// Time is simulated, except while another machine is waited for.
fn tick(app: &mut App, clock: &mut SimulatedClock) {
    if app.activity() == Activity::WaitingForOthers {
        streams::flush();
        std::thread::sleep(WAIT_FOR_OTHERS);
    }
    app.tick(clock.advance());
}

/// Fails at a line of input that is not text.
fn converse(app: &mut App, clock: &mut SimulatedClock, lang: Lang) -> Result<(), Problem> {
    // Made at the first question, so that a script that asks nothing never waits for a terminal.
    let mut lines = None;
    loop {
        while app.activity() != Activity::WaitingForUser {
            tick(app, clock);
        }
        streams::flush();
        let Some(line) = (!app.has_ended())
            .then(|| lines.get_or_insert_with(input_lines).next())
            .flatten()
        else {
            break;
        };
        let about =
            |why: Message| Problem::in_file(why, lang.pick("standard input", "standart girdi"));
        app.event(&Event::Line(line.map_err(about)?));
        app.tick(clock.advance());
    }
    app.end_dialogue();
    Ok(())
}

/// Waits cost nothing, so a timer that is still set runs out. It comes due twice: to count down,
/// and to act.
fn run_out_timer(app: &mut App) {
    for _ in 0..2 {
        if let Some(due) = app.shutdown_due() {
            app.tick(Clock {
                now: due,
                stamp: clock::now(),
            });
        }
    }
}

/// Whether the script or the replay succeeded.
pub fn run(session: Session) -> Result<bool, Problem> {
    let mut clock = SimulatedClock::new(clock::fixed_time()?);
    let lang = session.launch.lang;
    let recording = session
        .wav
        .is_some()
        .then(Rc::<RefCell<Recording>>::default);
    let platform = Box::new(Terminal {
        lang,
        recording: recording.clone(),
        clipboard: None,
    });
    let mut app = App::new(session.launch, clock.advance(), platform, Rc::new(Threads))?;
    let drive = |app: &mut App| {
        let is_dialogue = session.keys.is_none();
        match session.keys {
            None => converse(app, &mut clock, lang)?,
            Some(steps) => {
                let mut player = KeyPlayer::new(steps);
                while player.advance(app)? {
                    tick(app, &mut clock);
                }
            }
        }
        session
            .screenshot
            .iter()
            .try_for_each(|path| pictures::write_png(&app.files(), path, app.frame()))?;
        if let (Some(path), Some(recording)) = (&session.wav, &recording) {
            let mut recording = recording.borrow_mut();
            if is_dialogue || app.has_ended() {
                recording.ring_out();
            }
            app.files().write_output(path, &recording.wav_bytes()?)?;
        }
        while app.activity() == Activity::Exporting {
            app.tick(clock.advance());
        }
        if is_dialogue {
            run_out_timer(app);
        }
        Ok(!app.has_failed())
    };
    panics::drive_guarded(&mut app, drive)
}
