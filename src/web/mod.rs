//! The front end that is a web page. The page calls `step`, which answers the letters that wait.

mod browser;
mod files;
mod input;
#[expect(unsafe_code, reason = "it calls out of the module")]
mod page;
mod showing;
#[expect(unsafe_code, reason = "it switches stacks")]
mod stacks;

use crate::{
    app::{App, Launch, Opening},
    base::{
        clock::{Clock, Moment},
        input::Event,
        message::Lang,
        problem::Problem,
        text,
    },
    script::Pace,
    storage::{Arrival, Home, cartridge::Cartridge, merging, versions::Versions, zips::Dated},
    ui::{
        Command, Context, hand_over,
        parcel::{Order, Parcel},
        questions::arrival,
    },
};
use browser::Browser;
use files::PageFiles;
use showing::Shown;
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
    /// Only the browser knows, and it allows the change only just after a key or a click.
    is_fullscreen: bool,
    app: Option<App>,
    shown: Shown,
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
                machine.ask(|_| Err(problem));
            }
        }
        machine.files.send_changes();
    });
}

/// Merges two tabs' versions of a file, in the middle of the store's transaction. The letters are
/// the older, the newer and, if there is one, their base. Each has the file's name as its line.
#[expect(unsafe_code, reason = "the page calls it by this name")]
#[unsafe(no_mangle)]
extern "C" fn merge() {
    let (Some((name, older)), Some((_, newer))) = (page::receive(), page::receive()) else {
        return;
    };
    let base = page::receive();
    let versions = Versions {
        base: base.as_ref().map(|(_, bytes)| &bytes[..]),
        older: &older[..],
        newer: &newer[..],
    };
    if let Some(bytes) = merging::merged(&name, versions) {
        page::send("merged", &bytes);
    }
}

/// What follows a line's first words: a file's name, which may have spaces.
fn name_after(line: &str, words: usize) -> &str {
    line.splitn(words + 1, ' ').nth(words).unwrap_or_default()
}

fn number(word: &str) -> i64 {
    word.parse().unwrap_or_default()
}

impl Machine {
    fn new() -> Self {
        std::panic::set_hook(Box::new(|panic| {
            page::send("warn", panic.to_string().as_bytes())
        }));
        let files = Arc::new(PageFiles::default());
        Self {
            home: files.home(),
            files,
            browser: Browser::new(),
            clock: Clock::default(),
            cartridge: Vec::new(),
            system_lang: Lang::En,
            seed: 0,
            can_suspend: false,
            is_fullscreen: false,
            app: None,
            shown: Shown::default(),
        }
    }

    /// Lets the app do something, and tell the user if that fails.
    fn ask(&mut self, act: impl FnOnce(&mut Context) -> Result<(), Problem>) {
        if let Some(app) = &mut self.app {
            app.ask(act);
        }
    }

    fn answer(&mut self, line: &str, bytes: Vec<u8>) -> Result<(), Problem> {
        let words: Vec<&str> = line.split(' ').collect();
        match words[..] {
            ["stored", millis, ..] => {
                _ = self
                    .files
                    .take_stored(name_after(line, 2), &bytes, number(millis))
            }
            ["removed", ..] => self.files.take_removed(name_after(line, 1)),
            ["tab", name] => self.files.name_own_tab(name),
            ["closed", name] => self.files.note_closed_tab(name),
            ["remove", ..] => self.home.delete(&self.home.path(name_after(line, 1)))?,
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
                self.files.set_time(now.unix_millis);
            }
            ["start", lang, seed, can_suspend] => {
                self.system_lang = Lang::from_code(lang).unwrap_or_default();
                self.seed = number(seed) as u64;
                self.can_suspend = can_suspend == "true";
                self.start();
            }
            ["fullscreen", state] => self.note_fullscreen(state == "true"),
            ["ticks", count] => self.advance(number(count)),
            ["sound", rate, count] => self.browser.play(
                number(rate) as u32,
                crate::base::sizes::count(number(count)),
            ),
            [how @ ("open" | "bring"), millis, ..] => {
                let file = Arrival {
                    name: text::composed(name_after(line, 2)),
                    file: Dated {
                        bytes,
                        unix_seconds: Some(number(millis) / 1000),
                    },
                };
                self.ask(|cx| arrival::take(file, how == "open", cx));
            }
            ["game-link"] => self.ask(|cx| hand_over::open_link(&text::decode(&bytes), None, cx)),
            ["script-link", ..] => self.ask(|cx| {
                hand_over::open_link(&text::decode(&bytes), Some(name_after(line, 1)), cx)
            }),
            ["make-link", ..] => self.ask(|cx| {
                let script = cx.home.required(name_after(line, 1))?;
                cx.command(Command::HandOver(Order::new(script, Parcel::Link)));
                Ok(())
            }),
            ["zip"] => {
                // What is typed and not yet saved goes along.
                let rescued = self.app.as_mut().map_or(Ok(()), App::rescue);
                let zip = self.home.to_zip(self.clock.stamp.utc_offset_seconds)?;
                page::send("download bomba-home.zip", &zip);
                rescued?
            }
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

    fn note_fullscreen(&mut self, is_fullscreen: bool) {
        self.is_fullscreen = is_fullscreen;
        self.ask(|cx| {
            cx.preferences.fullscreen = is_fullscreen;
            Ok(())
        });
    }

    fn start(&mut self) {
        self.app = None;
        match self.new_app() {
            Ok(app) => self.app = Some(app),
            Err(problem) => page::send("failed", problem.headline(self.system_lang).as_bytes()),
        }
    }

    fn new_app(&mut self) -> Result<App, Problem> {
        let mut opening = Opening::Start { boots: false };
        if !self.cartridge.is_empty() {
            let cartridge = Cartridge::from_bytes(&self.cartridge, "cartridge")?;
            let game = self.home.install(&cartridge)?;
            opening = Opening::OnlyGame(game.path.unwrap_or_default().display().to_string());
        }
        let kept = self.home.preferences();
        let mut preferences = kept.clone().unwrap_or_default();
        preferences.fullscreen = self.is_fullscreen;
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
        App::new(launch, self.clock, Box::new(self.browser.clone()), stacks)
    }

    /// A page cannot close itself, so quitting starts it again.
    fn advance(&mut self, ticks: i64) {
        let Some(app) = &mut self.app else {
            return;
        };
        let end = page::stopwatch() + LONGEST_CATCHING_UP;
        for _ in (0..ticks).take_while(|&tick| tick == 0 || page::stopwatch() < end) {
            app.tick(self.clock);
        }
        if app.has_ended() {
            return self.start();
        }
        self.shown.update(app);
    }
}
