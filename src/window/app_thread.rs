//! The app's thread: sixty ticks a second by the real clock.

use super::desktop::DesktopPlatform;
use crate::{
    app::App,
    base::{TICKS_PER_SECOND, clock::Clock, input::Event, message::Message, problem::Problem},
    gfx::Frame,
    platform::{
        Session, clock,
        key_player::KeyPlayer,
        panics,
        threads::{self, Threads, join},
    },
    storage::media::pictures,
};
use std::{
    rc::Rc,
    sync::{
        Arc, Mutex,
        mpsc::{Receiver, Sender, channel},
    },
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};
use winit::event_loop::EventLoopProxy;

const TICK: Duration = Duration::from_nanos(1_000_000_000 / TICKS_PER_SECOND as u64);
/// After a longer stall, such as a laptop's sleep, the lost time is not made up.
const LONGEST_CATCH_UP: Duration = Duration::from_millis(250);
/// While catching up, at most this many ticks pass undrawn.
const MOST_TICKS_UNDRAWN: u32 = 5;

pub enum Input {
    Event(Event),
    Visible(bool),
    /// The window is gone, with the cause if it crashed.
    Closed(Option<String>),
}

pub enum Signal {
    NewPicture,
    /// The user must see the window now.
    Attention,
    Ended,
}

/// Everything that the window shows.
#[derive(Clone, PartialEq)]
pub struct Picture {
    pub frame: Frame,
    pub crt: bool,
    pub fullscreen: bool,
}

impl Picture {
    fn of(app: &mut App) -> Self {
        let mut frame = app.frame().clone();
        let preferences = app.preferences();
        frame.palette = frame.palette.on_monitor(preferences.monitor);
        Self {
            frame,
            crt: preferences.crt,
            fullscreen: preferences.fullscreen,
        }
    }
}

/// Passes a picture on only if it differs from the last, so a still screen presents no frames.
#[derive(Default)]
pub struct ChangeDetector(Option<Picture>);

impl ChangeDetector {
    pub fn changed(&mut self, app: &mut App) -> Option<Picture> {
        let picture = Picture::of(app);
        (self.0.as_ref() != Some(&picture)).then(|| self.0.insert(picture).clone())
    }
}

pub struct AppThread {
    inputs: Sender<Input>,
    /// The app leaves its newest picture here, so a slow screen skips frames and queues none.
    newest: Arc<Mutex<Option<Picture>>>,
    pub first_picture: Picture,
    thread: Option<JoinHandle<Result<bool, Problem>>>,
    /// Once it has stopped: whether the script or the replay succeeded.
    pub outcome: Result<bool, Problem>,
}

fn real_clock() -> Clock {
    let now = clock::now();
    Clock { now, stamp: now }
}

/// Returns once the first screen is ready, so that a missing file fails before any window opens.
pub fn start(session: Session, proxy: EventLoopProxy<Signal>) -> Result<AppThread, Problem> {
    let (inputs, receiver) = channel();
    let for_pads = inputs.clone();
    super::pads::watch(move |event| for_pads.send(Input::Event(event)).is_ok());
    let (ready, first) = channel();
    let newest: Arc<Mutex<Option<Picture>>> = Arc::default();
    let slot = newest.clone();
    let work = move || {
        let attention = proxy.clone();
        let request_attention = move || _ = attention.send_event(Signal::Attention);
        let mut app = App::new(
            session.launch,
            real_clock(),
            Box::new(DesktopPlatform::new(Box::new(request_attention))),
            Rc::new(Threads),
        )?;
        let _ = ready.send(Picture::of(&mut app));
        let show = |picture: Picture| {
            // One signal is enough until the window has taken the picture.
            if slot
                .lock()
                .is_ok_and(|mut slot| slot.replace(picture).is_none())
            {
                let _ = proxy.send_event(Signal::NewPicture);
            }
        };
        let drive = |app: &mut App| {
            keep_time(app, &receiver, session.keys.map(KeyPlayer::new), show)?;
            session
                .screenshot
                .iter()
                .try_for_each(|path| pictures::write_png(&app.files(), path, app.frame()))?;
            Ok(!app.has_failed())
        };
        let result = panics::drive_guarded(&mut app, drive);
        let _ = proxy.send_event(Signal::Ended);
        result
    };
    let thread =
        threads::spawn_for_hooks(work).map_err(|error| Message::verbatim(error.to_string()))?;
    match first.recv() {
        Ok(first_picture) => Ok(AppThread {
            inputs,
            newest,
            first_picture,
            thread: Some(thread),
            outcome: Ok(true),
        }),
        Err(_) => Err(join(thread).err().unwrap_or_default()),
    }
}

impl AppThread {
    pub fn send(&self, input: Input) {
        // An app that has ended says so through the event loop.
        let _ = self.inputs.send(input);
    }

    pub fn take_picture(&self) -> Option<Picture> {
        self.newest.lock().ok()?.take()
    }

    /// Waits until the app has rescued what it must. `crash` is why the window failed, if it did.
    pub fn stop(&mut self, crash: Option<String>) {
        self.send(Input::Closed(crash));
        if let Some(thread) = self.thread.take() {
            self.outcome = join(thread);
        }
    }
}

fn keep_time(
    app: &mut App,
    inputs: &Receiver<Input>,
    mut player: Option<KeyPlayer>,
    show: impl Fn(Picture),
) -> Result<(), Problem> {
    let mut next_tick: Option<Instant> = None;
    let mut change_detector = ChangeDetector::default();
    let mut ticks_undrawn = 0;
    let mut is_visible = false;
    while !app.has_ended() {
        // Time starts when the window is up.
        let mut first_input = None;
        match next_tick {
            // Unlike a wait for input, a sleep is not rounded to Windows's 15.6 ms timer.
            Some(due) => thread::sleep(due - Instant::now()),
            None => first_input = Some(inputs.recv().unwrap_or(Input::Closed(None))),
        }
        for input in first_input.into_iter().chain(inputs.try_iter()) {
            match input {
                Input::Event(event) => app.event(&event),
                Input::Visible(now_visible) => {
                    is_visible = now_visible;
                    next_tick.get_or_insert_with(Instant::now);
                }
                Input::Closed(Some(cause)) => std::panic::resume_unwind(Box::new(cause)),
                Input::Closed(None) => return app.rescue(),
            }
        }
        let Some(due) = next_tick else { continue };
        if let Some(mut playing) = player.take() {
            player = playing.advance(app)?.then_some(playing);
        }
        app.tick(real_clock());
        let late = due.elapsed();
        next_tick = Some(if late > LONGEST_CATCH_UP {
            Instant::now()
        } else {
            due + TICK
        });
        ticks_undrawn += 1;
        if late < TICK || ticks_undrawn > MOST_TICKS_UNDRAWN {
            ticks_undrawn = 0;
            if is_visible && let Some(frame) = change_detector.changed(app) {
                show(frame);
            }
        }
    }
    Ok(())
}
