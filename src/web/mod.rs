//! The front end that is a web page. The page calls `step`, which answers the messages that wait.

mod browser;
mod files;
mod input;
mod messages;
#[expect(unsafe_code, reason = "it calls out of the module")]
mod page;
mod showing;
mod sockets;
#[expect(unsafe_code, reason = "it switches stacks")]
mod stacks;

use crate::{
    app::{App, Launch, Opening},
    artillery::Seat,
    base::{
        clock::{Clock, Moment},
        input::Event,
        message::Lang,
        problem::Problem,
        text,
    },
    net::Invitation,
    script::Pace,
    storage::{
        Arrival, Home,
        cartridge::Cartridge,
        profile::{merging, versions::Versions},
        zips::Dated,
    },
    ui::{
        Command, Context, Destination,
        questions::arrival,
        sharing::{
            class_drops, hand_over,
            parcel::{Order, Parcel},
        },
    },
};
use browser::Browser;
use files::PageFiles;
use messages::{ToModule, ToPage};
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
    /// The files of a drop, until the last has come.
    dropped: Vec<Arrival>,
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
        while let Some((message, bytes)) = page::receive() {
            if let Err(problem) = machine.answer(message, bytes) {
                machine.ask(|_| Err(problem));
            }
        }
        machine.files.send_changes();
    });
}

/// Merges two tabs' versions of a file, in the middle of the store's transaction. The messages are
/// the older version, the newer and, if there is one, their base.
#[expect(unsafe_code, reason = "the page calls it by this name")]
#[unsafe(no_mangle)]
extern "C" fn merge() {
    let (Some((ToModule::Version { path }, older)), Some((_, newer))) =
        (page::receive(), page::receive())
    else {
        return;
    };
    let base = page::receive();
    let versions = Versions {
        base: base.as_ref().map(|(_, bytes)| &bytes[..]),
        older: &older[..],
        newer: &newer[..],
    };
    if let Some(bytes) = merging::merged(&path, versions) {
        page::send(&ToPage::Merged, &bytes);
    }
}

impl Machine {
    fn new() -> Self {
        std::panic::set_hook(Box::new(|panic| {
            page::tell(&ToPage::Warn {
                text: panic.to_string(),
            })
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
            dropped: Vec::new(),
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

    fn answer(&mut self, message: ToModule, bytes: Vec<u8>) -> Result<(), Problem> {
        match message {
            ToModule::Stored { path, modified } => {
                _ = self.files.take_stored(&path, &bytes, modified)
            }
            ToModule::Removed { path } => self.files.take_removed(&path),
            ToModule::OwnTab { name } => self.files.name_own_tab(&name),
            ToModule::ClosedTab { name } => self.files.note_closed_tab(&name),
            // Only `merge` is sent these.
            ToModule::Version { .. } => {}
            ToModule::Delete { path } => self.home.matches().delete(&self.home.path(&path))?,
            ToModule::Cartridge => self.cartridge = bytes,
            ToModule::Player => {
                _ = self
                    .browser
                    .player
                    .replace(String::from_utf8_lossy(&bytes).into())
            }
            ToModule::Clock {
                unix_millis,
                utc_offset_seconds,
            } => {
                let now = Moment {
                    unix_millis,
                    utc_offset_seconds,
                };
                self.clock = Clock { now, stamp: now };
                self.files.set_time(unix_millis);
            }
            ToModule::Start {
                lang,
                seed,
                can_suspend,
            } => {
                self.system_lang = Lang::from_code(&lang).unwrap_or_default();
                self.seed = seed;
                self.can_suspend = can_suspend;
                self.start();
            }
            ToModule::Fullscreen { is_on } => self.note_fullscreen(is_on),
            ToModule::Ticks { count } => self.advance(count),
            ToModule::Sound { rate, count } => self.browser.play(rate, count),
            ToModule::File { name, modified } => self.dropped.push(Arrival {
                name: text::composed(&name),
                file: Dated {
                    bytes,
                    unix_seconds: Some(modified / 1000),
                },
            }),
            ToModule::Dropped => {
                let dropped = std::mem::take(&mut self.dropped);
                // A file that comes alone is opened too.
                let is_alone = dropped.len() == 1;
                self.ask(|cx| {
                    for file in class_drops::sort_out(dropped, cx) {
                        let taken = arrival::take(file, is_alone, cx);
                        cx.checked(taken);
                    }
                    Ok(())
                });
            }
            ToModule::OpenLink {
                packed,
                script_name,
            } => self.ask(|cx| hand_over::open_link(&packed, script_name.as_deref(), cx)),
            ToModule::MakeLink { path } => self.ask(|cx| {
                let script = cx.home.scripts().required(&path)?;
                cx.command(Command::HandOver(Order::new(script, Parcel::Link)));
                Ok(())
            }),
            ToModule::OpenLetter { words } => self.ask(|cx| {
                cx.open(Destination::Letter(words));
                Ok(())
            }),
            ToModule::Join { address, code } => self.ask(|cx| {
                let invitation = Invitation::typed(&address, code.as_deref().unwrap_or_default())?;
                cx.open(Destination::Join {
                    invitation,
                    seat: code.map(|_| Seat::default()),
                });
                Ok(())
            }),
            ToModule::Secrets { token, fresh } => self.browser.sockets.set_secrets(token, fresh),
            ToModule::SocketMessage { link } => self.browser.sockets.deliver(link, Some(bytes)),
            ToModule::SocketClosed { link } => self.browser.sockets.deliver(link, None),
            ToModule::Zip => {
                // What is typed and not yet saved goes along.
                let rescued = self.rescue();
                let zip = self
                    .home
                    .exchange()
                    .zip_everything(self.clock.stamp.utc_offset_seconds)?;
                page::send(
                    &ToPage::Download {
                        name: "bomba-home.zip".into(),
                    },
                    &zip,
                );
                rescued?
            }
            ToModule::Rescue => self.rescue()?,
            ToModule::Input { input } => {
                if let Some((event, app)) = input::event(input).zip(self.app.as_mut()) {
                    if let Event::Paste(text) = &event {
                        self.browser.clipboard.replace(Some(text.clone()));
                    }
                    app.event(&event);
                }
            }
        }
        Ok(())
    }

    fn rescue(&mut self) -> Result<(), Problem> {
        self.app.as_mut().map_or(Ok(()), App::rescue)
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
            Err(problem) => page::tell(&ToPage::Failed {
                text: problem.headline(self.system_lang),
            }),
        }
    }

    fn new_app(&mut self) -> Result<App, Problem> {
        let mut opening = Opening::Start { boots: false };
        if !self.cartridge.is_empty() {
            let cartridge = Cartridge::from_bytes(&self.cartridge, "cartridge")?;
            let game = self.home.exchange().install(&cartridge)?;
            opening = Opening::OnlyGame(game.path.unwrap_or_default().display().to_string());
        }
        let kept = self.home.profile().preferences();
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
    fn advance(&mut self, ticks: u32) {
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
