//! The front end that is a web page. The page calls `step`, which answers the letters that wait.

mod browser;
mod files;
mod input;
#[expect(unsafe_code, reason = "it calls out of the module")]
mod page;
#[expect(unsafe_code, reason = "it switches stacks")]
mod stacks;

use crate::{
    app::{App, Launch, Opening},
    base::{
        clock::{Clock, Moment},
        input::Event,
        message::{Lang, message},
        problem::Problem,
    },
    gfx::Frame,
    script::Pace,
    storage::{Home, cartridge::Cartridge, zips},
    ui::{Command, Destination},
};
use browser::Browser;
use files::PageFiles;
use stacks::Stacks;
use std::{cell::RefCell, rc::Rc, sync::Arc, time::Duration};

/// Ticks that are still due after this long are dropped, so that a slow machine stays alive.
const LONGEST_CATCHING_UP: Duration = Duration::from_millis(10);

struct Machine {
    files: Arc<PageFiles>,
    home: Home,
    browser: Browser,
    clock: Clock,
    /// The game of an exported page.
    cartridge: Vec<u8>,
    system_lang: Lang,
    seed: u64,
    can_suspend: bool,
    app: Option<App>,
    shown: Option<Frame>,
}

thread_local! {
    static MACHINE: RefCell<Machine> = RefCell::new(Machine::new());
}

#[expect(unsafe_code, reason = "the page calls it by this name")]
#[unsafe(no_mangle)]
extern "C" fn step() {
    MACHINE.with_borrow_mut(|machine| {
        while let Some((line, bytes)) = page::receive() {
            if let Err(problem) = machine.answer(&line, bytes) {
                machine.tell(problem);
            }
        }
    });
}

impl Machine {
    fn new() -> Self {
        std::panic::set_hook(Box::new(|panic| {
            page::send("warn", panic.to_string().as_bytes())
        }));
        let files = PageFiles::new();
        Self {
            home: files.home(),
            files,
            browser: Browser::new(),
            clock: Clock::default(),
            cartridge: Vec::new(),
            system_lang: Lang::En,
            seed: 0,
            can_suspend: false,
            app: None,
            shown: None,
        }
    }

    fn tell(&mut self, problem: Problem) {
        match &mut self.app {
            Some(app) => app.command(Command::Problem(problem)),
            None => page::send("failed", problem.headline(self.system_lang).as_bytes()),
        }
    }

    fn answer(&mut self, line: &str, bytes: Vec<u8>) -> Result<(), Problem> {
        let words: Vec<&str> = line.split(' ').collect();
        let (_, name) = line.split_once(' ').unwrap_or_default();
        let number = |word: &str| word.parse::<i64>().unwrap_or_default();
        match words[..] {
            ["stored", ..] => _ = self.files.take_from_store(name, Some(&bytes)),
            ["removed", ..] => _ = self.files.take_from_store(name, None),
            ["remove", ..] => self.home.files.remove(&self.home.path(name))?,
            ["cartridge"] => self.cartridge = bytes,
            ["player"] => {
                _ = self
                    .browser
                    .player
                    .replace(String::from_utf8_lossy(&bytes).into())
            }
            ["clock", millis, offset] => {
                let now = Moment {
                    unix_millis: number(millis),
                    utc_offset_seconds: number(offset) as i32,
                };
                self.clock = Clock { now, stamp: now };
            }
            ["start", lang, seed, can_suspend] => {
                self.system_lang = Lang::from_code(lang).unwrap_or_default();
                self.seed = number(seed) as u64;
                self.can_suspend = can_suspend == "true";
                self.start()?;
            }
            ["ticks", count] => self.advance(number(count))?,
            ["sound", rate, count] => self
                .browser
                .play(number(rate) as u32, number(count) as usize),
            ["open" | "bring" | "link", ..] => self.bring_in(words[0], name, &bytes)?,
            ["zip"] => page::send(
                "download bomba-home.zip",
                &zips::pack(&self.files.contents())?,
            ),
            ["rescue"] => self.app.as_mut().map_or(Ok(()), App::rescue)?,
            _ => {
                if let Some((event, app)) = input::event(&words, &bytes).zip(self.app.as_mut()) {
                    if let Event::Paste(text) = &event {
                        self.browser.clipboard.replace(Some(text.clone()));
                    }
                    app.event(&event);
                }
            }
        }
        Ok(())
    }

    fn start(&mut self) -> Result<(), Problem> {
        self.app = None;
        let mut opening = Opening::Start { boots: false };
        if !self.cartridge.is_empty() {
            let game = self
                .home
                .install(&Cartridge::from_bytes(&self.cartridge, "cartridge")?)?;
            opening = Opening::File(game.path.unwrap_or_default().display().to_string());
        }
        let kept = self.home.preferences();
        let preferences = kept.clone().unwrap_or_default();
        // Each start gets other matches.
        self.seed += 1 << 16;
        let launch = Launch {
            opening,
            home: self.home.clone(),
            lang: preferences.lang.unwrap_or(self.system_lang),
            preferences,
            problems: kept.err().into_iter().collect(),
            seed: self.seed,
            pace: Pace::RealTime,
            is_dialogue: false,
            records_gif: true,
            profile: None,
        };
        let stacks = Rc::new(Stacks {
            can_suspend: self.can_suspend,
        });
        self.app = Some(App::new(
            launch,
            self.clock,
            Box::new(self.browser.clone()),
            stacks,
        )?);
        Ok(())
    }

    /// A page cannot close itself, so quitting starts it again.
    fn advance(&mut self, ticks: i64) -> Result<(), Problem> {
        let Some(app) = &mut self.app else {
            return Ok(());
        };
        let end = page::stopwatch() + LONGEST_CATCHING_UP;
        for _ in (0..ticks).take_while(|&tick| tick == 0 || page::stopwatch() < end) {
            app.tick(self.clock);
        }
        if app.has_ended() {
            return self.start();
        }
        let look = format!("{} {}", app.preferences().crt, app.lang().code());
        let frame = app.frame();
        if self.shown.as_ref() != Some(frame) {
            let [width, height] = [frame.surface.width(), frame.surface.height()];
            let mut rgba = vec![0; (width * height * 4) as usize];
            frame.write_rgba(&mut rgba);
            page::send(&format!("frame {width} {height} {look}"), &rgba);
            self.shown = Some(frame.clone());
        }
        Ok(())
    }

    /// A link's script opens in the editor, and is never run unasked.
    fn bring_in(&mut self, how: &str, name: &str, bytes: &[u8]) -> Result<(), Problem> {
        let paths = self.home.bring_in(name, bytes)?;
        let Some(app) = &mut self.app else {
            return Ok(());
        };
        let [path] = &paths[..] else {
            let count = paths.len();
            app.command(Command::Notice(message!(
                "Files brought in: {count}",
                "Alınan dosya sayısı: {count}"
            )));
            return Ok(());
        };
        let shown = self.home.shown(path);
        let can_open = [".rhai", ".bomba", ".ron"]
            .iter()
            .any(|ending| name.to_lowercase().ends_with(ending));
        match how {
            "link" => app.command(Command::Open(Destination::EditNamed(shown.clone()))),
            "open" if can_open => app.event(&Event::Dropped(shown.clone())),
            _ => {}
        }
        app.command(Command::Notice(message!(
            "Kept as {shown}",
            "Saklandı: {shown}"
        )));
        Ok(())
    }
}
