//! A script's devices together, and its waiting in lock step with the ticks.

use super::{
    clock::TickClock,
    duty::{Duty, Workspace},
    input::Input,
    jukebox::{Jukebox, Playing},
    link::Link,
    meter::{Halt, Meter, Reading},
    profiler::Profiler,
    protocol::{Environment, Layout, Output, Report, Status, Tick},
    screen::Screen,
    spellings::Spellings,
    text::TextWindow,
};
use crate::{
    base::{Random, input::Event, seeded},
    edit::Document,
    gfx::{Fonts, Frame, terminal::Terminal},
    script::shared::Heap,
    sound::TuneStyle,
};
use std::{
    cell::RefCell,
    rc::{Rc, Weak},
    sync::Arc,
    time::Duration,
};

/// Operations between two looks for a tick. With simulated time they are one tick.
pub const OPERATIONS_PER_SLICE: u64 = 100_000;
/// A script that only polls for keys is made to wait for a frame after this many looks.
const MOST_EMPTY_LOOKS: u32 = 2000;

pub type SharedHost = Rc<RefCell<Host>>;

/// Answers the app's requests while a program waits. That runs the script's own code, which needs
/// the devices, so the function that waits may only borrow those.
pub trait Attendant {
    /// Runs a function that may wait, and which is so many calls deep.
    fn lend(&self, call_level: usize, wait: &mut dyn FnMut(&mut Host));
    /// Tells whether the request could be answered now.
    fn attend(&self, host: &mut Host) -> bool;
}

pub struct Host {
    pub duty: Duty,
    pub screen: Screen,
    pub text: TextWindow,
    pub input: Input,
    pub clock: TickClock,
    pub link: Link,
    pub meter: Rc<Meter>,
    pub heap: Rc<Heap>,
    pub random: Random,
    pub tune_style: TuneStyle,
    pub jukebox: Jukebox,
    pub spellings: Rc<Spellings>,
    pub environment: Environment,

    /// The work of the latest frame, until it is reported.
    frame_time: Option<Duration>,
    frame_start: Duration,
    pub profiler: Option<Profiler>,
    pub attendant: Option<Weak<dyn Attendant>>,
}

/// Counts one operation. Out of fuel, a program lets the app have its turn, and a hook has failed.
#[inline]
pub fn take_operation(meter: &Meter, host: &SharedHost) -> Result<(), Halt> {
    match meter.read() {
        Reading::Fine => Ok(()),
        Reading::Halted(halt) => Err(halt),
        Reading::OutOfFuel if host.borrow().link.is_connected() => host.borrow_mut().yield_slice(),
        Reading::OutOfFuel => Err(meter.raise(Halt::TooLong(meter.budget()))),
    }
}

impl Host {
    pub fn new(duty: Duty, fonts: Arc<Fonts>, meter: Meter, seed: u64) -> Self {
        Self {
            duty,
            screen: Screen::new(fonts),
            text: TextWindow::default(),
            input: Input::default(),
            clock: TickClock::default(),
            link: Link::default(),
            meter: Rc::new(meter),
            heap: Rc::new(Heap::new(super::memory::live)),
            random: seeded(seed),
            tune_style: TuneStyle::default(),
            jukebox: Jukebox::default(),
            spellings: Rc::default(),
            environment: Environment::default(),
            frame_time: None,
            frame_start: Duration::ZERO,
            profiler: None,
            attendant: None,
        }
    }

    pub fn shared(self) -> SharedHost {
        Rc::new(RefCell::new(self))
    }

    /// Starts afresh on a black screen of this size.
    pub fn set_screen(&mut self, width: i32, height: i32) {
        self.screen.resize(width, height);
        let face = self.screen.text_face();
        self.text.terminal = Terminal::new(face, self.screen.canvas.bounds());
    }

    /// Changes the screen's size, and leaves a screen alone that has it already.
    pub fn keep_or_set_screen(&mut self, (width, height): (i32, i32)) {
        if self.screen.canvas.bounds().width() != width {
            self.meter.spend(200);
            self.set_screen(width, height);
        }
    }

    pub fn write(&mut self, text: &str) {
        self.meter.spend(50 + text.len() / 4);
        self.draw_text(text);
        self.link.send(Output::Text(text.into()));
    }

    /// Only the marking of an answer needs to hear of it.
    pub fn note_layout(&mut self, layout: impl FnOnce() -> Layout) {
        if matches!(self.duty, Duty::Answer(_)) {
            self.link.send(Output::Layout(layout()));
        }
    }

    pub fn draw_text(&mut self, text: &str) {
        if self.text.is_drawn {
            self.text.terminal.write(&mut self.screen.canvas, text);
        }
    }

    /// Answers the latest tick, if that has not been done.
    fn report(&mut self, status: &Status) {
        if !self.link.owes_report() {
            return;
        }
        let is_busy = matches!(status, Status::Busy);
        let frame_time = self.frame_time.take();
        let finished = self
            .screen
            .take_finished_frame(self.clock.tick)
            .filter(|_| is_busy);
        self.link.report(|outputs| Report {
            status: status.clone(),
            is_frame_whole: !is_busy || finished.is_some(),
            frame: finished
                .as_deref()
                .map_or_else(|| self.screen.shown_frame(), Frame::clone),
            spots: self.screen.canvas.spots.clone(),
            outputs,
            has_polled: self.input.empty_looks > 0,
            frame_time,
        });
    }

    fn receive_tick(&mut self, tick: Tick) {
        self.clock.tick = tick.number;
        self.environment = tick.environment;
        self.input.receive(tick.events);
    }

    /// Reports, and blocks until the next tick. False if the app is gone.
    pub fn exchange(&mut self, status: &Status) -> bool {
        if let Some(profiler) = &self.profiler {
            profiler.catch_up();
        }
        self.attend();
        loop {
            self.report(status);
            let Some(tick) = self.link.wait_for_tick() else {
                return false;
            };
            self.receive_tick(tick);
            // A tick that brings a request is spent on that, and the program stays where it is.
            if !self.attend() {
                return true;
            }
        }
    }

    fn attend(&mut self) -> bool {
        let attendant = self
            .attendant
            .as_ref()
            .filter(|_| self.link.request.is_some());
        attendant
            .and_then(Weak::upgrade)
            .is_some_and(|attendant| attendant.attend(self))
    }

    pub fn wait(&mut self, status: &Status) -> Result<(), Halt> {
        if !matches!(status, Status::Busy) {
            let now = self.link.time_at_work();
            self.frame_time =
                Some(now.saturating_sub(std::mem::replace(&mut self.frame_start, now)));
        }
        // This tick may have been answered while the script was still drawing.
        let is_frame_unseen = !self.link.owes_report();
        if !self.exchange(status) || self.meter.is_stopped() {
            return Err(self.meter.raise(Halt::Stopped));
        }
        if !matches!(status, Status::Busy) && (is_frame_unseen || self.screen.is_animated) {
            self.screen.finish_frame(self.clock.tick);
        }
        // Until a script calls `wait_frame`, each of its waits ends a frame.
        if !matches!(status, Status::Busy) && !self.screen.is_animated {
            self.input.begin_frame();
        }
        self.meter.refuel(OPERATIONS_PER_SLICE);
        Ok(())
    }

    /// Lets the app have its turn in the middle of a long computation.
    fn yield_slice(&mut self) -> Result<(), Halt> {
        if !self.link.may_run_on() {
            // One step of bulk work may have used up many slices.
            return (0..=self.meter.debt() / OPERATIONS_PER_SLICE)
                .try_for_each(|_| self.wait(&Status::Busy));
        }
        if !self.link.owes_report()
            && let Some(tick) = self.link.poll_tick()
        {
            self.receive_tick(tick);
        }
        self.report(&Status::Busy);
        self.meter.refuel(OPERATIONS_PER_SLICE);
        Ok(())
    }

    /// Lets the app have its turn in a long native function, if one is due.
    pub fn give_way(&mut self) -> Result<(), Halt> {
        match self.meter.debt() {
            0 => Ok(()),
            _ => self.yield_slice(),
        }
    }

    pub fn sleep_ticks(&mut self, ticks: u64) -> Result<(), Halt> {
        let until = self.clock.tick.saturating_add(ticks);
        while self.clock.tick < until {
            self.wait(&Status::Sleeping { until })?;
        }
        Ok(())
    }

    /// Takes up what has been saved into the art files that the script has loaded.
    fn follow_art(&mut self) {
        let Some(Workspace {
            art, home, script, ..
        }) = self.duty.workspace_mut()
        else {
            return;
        };
        for problem in art.follow_files(home, script) {
            self.link.send(Output::Warning(problem));
        }
        art.install_colors(&mut self.screen);
        let saved = self
            .jukebox
            .music
            .as_ref()
            .and_then(|music| art.current_sound(&music.asked));
        if let Some(text) = saved
            && let Some(old) = self.jukebox.music.take_if(|music| music.text != text)
            && let Ok((sound, _)) = self.jukebox.start(Playing {
                text: text.into(),
                ..old
            })
        {
            self.link.send(Output::Sound(sound));
        }
    }

    /// Shows the picture, and begins the next frame.
    pub fn wait_frame(&mut self) -> Result<(), Halt> {
        self.follow_art();
        self.screen.is_animated = true;
        self.sleep_ticks(1)?;
        self.input.begin_frame();
        Ok(())
    }

    pub fn sleep_seconds(&mut self, seconds: f64) -> Result<(), Halt> {
        let ticks = self.clock.ticks_for(seconds);
        self.sleep_ticks(ticks)
    }

    /// Passes on the answer to a look at the keys or the mouse.
    pub fn polled(&mut self, found: bool) -> Result<bool, Halt> {
        self.input.empty_looks += u32::from(!found);
        if self.input.empty_looks > MOST_EMPTY_LOOKS {
            self.sleep_ticks(1)?;
        }
        Ok(found)
    }

    pub fn wait_for_event(&mut self, prompt: Option<&Document>) -> Result<Event, Halt> {
        loop {
            if let Some(event) = self.input.next_event() {
                return Ok(event);
            }
            self.wait(&Status::Input(prompt.cloned().map(Box::new)))?;
        }
    }
}
