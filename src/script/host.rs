//! The machine that a script's calls act on, and its waiting in lock step with the ticks.

use super::{
    Orders, Sandbox,
    inbox::Inbox,
    limits::{Halt, Meter},
    link::{Job, Output, Pace, Report, Status, Surroundings, Tick},
    memory,
};
use crate::{
    base::{
        Random, SCREEN_HEIGHT, SCREEN_WIDTH, TICKS_PER_SECOND, geometry::Point, input::Event,
        seeded, source::Source,
    },
    duel::Game,
    edit::Document,
    gfx::{Canvas, Face, Fonts, Frame, Surface, terminal::Terminal},
    storage::Home,
};
use std::{
    cell::RefCell,
    rc::Rc,
    sync::{
        Arc,
        mpsc::{Receiver, Sender},
    },
};

/// Operations between two looks at the machine. With simulated time they are one tick.
pub const OPERATIONS_PER_SLICE: u64 = 100_000;
/// In real time, a script that hears no tick for this many slices is under another screen, and
/// waits.
const MOST_UNHEARD_SLICES: u32 = 60;
/// A script that only polls for keys is made to wait for a frame after this many looks.
const MOST_EMPTY_LOOKS: u32 = 2000;

pub type SharedHost = Rc<RefCell<Host>>;
pub type SharedGame = Rc<RefCell<Game>>;

pub struct Link {
    pub ticks: Receiver<Tick>,
    pub reports: Sender<Report>,
    pub pace: Pace,
    pub owes_report: bool,
    pub unheard_slices: u32,
}

/// The page that is not being drawn on.
pub struct OtherPage {
    pub surface: Surface,
    pub is_shown: bool,
    /// 0 or 1.
    pub number: i32,
}

pub struct Host {
    pub canvas: Canvas,
    pub other_page: Option<OtherPage>,
    pub terminal: Terminal,
    /// In the console, text goes to the scrollback and not to the canvas.
    pub is_console: bool,
    pub random: Random,
    pub meter: Rc<Meter>,
    pub surroundings: Surroundings,
    pub tick: u64,
    /// The part of a tick that `delay` has been asked for and has not waited yet.
    owed_ticks: f64,
    pub inbox: Inbox,
    /// The entry that `read_edit` is working on.
    pub entry: Document,
    pub outputs: Vec<Output>,
    pub arguments: Vec<String>,
    /// The running script first, then those that it has imported.
    pub sources: Vec<Source>,
    /// The ends of the latest arc: centre, start and end.
    pub arc: [Point; 3],
    pub user_fill: [u8; 8],
    pub user_text_scale: (f64, f64),
    pub text_font_and_size: (i32, i32),
    /// Rules and bots have neither.
    pub home: Option<Home>,
    pub link: Option<Link>,
    pub job: Option<Job>,
    pub orders: Option<Orders>,
    pub match_on_screen: Option<SharedGame>,
    sandbox: Option<Rc<Sandbox>>,
}

impl Host {
    pub fn new(fonts: Arc<Fonts>, meter: Meter, seed: u64) -> Self {
        Self {
            canvas: Canvas::new(SCREEN_WIDTH, SCREEN_HEIGHT, fonts),
            other_page: None,
            terminal: Terminal::new(Face::Wide),
            is_console: false,
            random: seeded(seed),
            meter: Rc::new(meter),
            surroundings: Surroundings::default(),
            tick: 0,
            owed_ticks: 0.0,
            inbox: Inbox::default(),
            entry: Document::entry(""),
            outputs: Vec::new(),
            arguments: Vec::new(),
            sources: Vec::new(),
            arc: Default::default(),
            user_fill: [0xFF; 8],
            user_text_scale: (3.0, 3.0),
            text_font_and_size: (0, 1),
            home: None,
            link: None,
            job: None,
            orders: None,
            match_on_screen: None,
            sandbox: None,
        }
    }

    /// The interpreter for the rules of matches that this script plays.
    pub fn sandbox(&mut self) -> Rc<Sandbox> {
        let sandbox = self
            .sandbox
            .get_or_insert_with(|| Rc::new(Sandbox::new(self.canvas.fonts.clone())));
        sandbox.set_lang(self.surroundings.lang);
        sandbox.clone()
    }

    pub fn write(&mut self, text: &str) {
        self.meter.spend(50 + text.len() / 4);
        if !self.is_console && self.link.is_some() {
            self.terminal.write(&mut self.canvas, text);
        }
        match self.outputs.last_mut() {
            Some(Output::Text(so_far)) => so_far.push_str(text),
            _ => self.outputs.push(Output::Text(text.into())),
        }
    }

    pub fn shown_frame(&self) -> Frame {
        match &self.other_page {
            Some(page) if page.is_shown => Frame {
                surface: page.surface.clone(),
                palette: self.canvas.frame.palette.clone(),
            },
            _ => self.canvas.frame.clone(),
        }
    }

    /// Answers the latest tick, if that has not been done.
    fn report(&mut self, status: &Status) {
        if !self
            .link
            .as_mut()
            .is_some_and(|link| std::mem::take(&mut link.owes_report))
        {
            return;
        }
        memory::uncounted(|| {
            let frame = self.shown_frame();
            let has_polled = self.inbox.empty_looks > 0;
            let report = Report {
                status: status.clone(),
                frame,
                outputs: self.outputs.clone(),
                has_polled,
            };
            // If the machine is gone, the next wait for a tick finds that out.
            if let Some(link) = &self.link {
                let _ = link.reports.send(report);
            }
        });
        self.outputs = Vec::new();
    }

    /// Takes in a tick, if `receive` finds one.
    fn hear(&mut self, receive: impl FnOnce(&Receiver<Tick>) -> Option<Tick>) -> bool {
        let Some(link) = &mut self.link else {
            return false;
        };
        let Some(sent) = memory::uncounted(|| receive(&link.ticks)) else {
            return false;
        };
        let tick = sent.clone();
        memory::uncounted(|| drop(sent));
        link.owes_report = true;
        link.unheard_slices = 0;
        self.tick = tick.number;
        self.surroundings = tick.surroundings;
        self.job = tick.job.or(self.job.take());
        self.orders = tick.orders.or(self.orders.take());
        self.inbox.receive(tick.events);
        true
    }

    /// Reports and blocks until the next tick. False if the machine is gone.
    pub fn exchange(&mut self, status: &Status) -> bool {
        self.report(status);
        self.hear(|ticks| ticks.recv().ok())
    }

    pub fn wait(&mut self, status: &Status) -> Result<(), Halt> {
        if !self.exchange(status) || self.meter.is_stopped() {
            return Err(self.meter.raise(Halt::Stopped));
        }
        self.meter.refuel(OPERATIONS_PER_SLICE);
        Ok(())
    }

    /// Lets the machine have its turn in the middle of a long computation.
    pub fn breathe(&mut self) -> Result<(), Halt> {
        let Some(link) = self.link.as_mut().filter(|link| {
            link.pace == Pace::RealTime && link.unheard_slices < MOST_UNHEARD_SLICES
        }) else {
            return self.wait(&Status::Busy);
        };
        link.unheard_slices += 1;
        if link.owes_report || self.hear(|ticks| ticks.try_recv().ok()) {
            self.report(&Status::Busy);
        }
        self.meter.refuel(OPERATIONS_PER_SLICE);
        Ok(())
    }

    pub fn sleep_ticks(&mut self, ticks: u64) -> Result<(), Halt> {
        let until = self.tick.saturating_add(ticks);
        while self.tick < until {
            self.wait(&Status::Sleeping { until })?;
        }
        Ok(())
    }

    /// Short waits add up, so `delay(1)` in a loop takes its millisecond and not a whole tick.
    pub fn sleep_seconds(&mut self, seconds: f64) -> Result<(), Halt> {
        let ticks = self.owed_ticks + seconds.clamp(0.0, 1e9) * f64::from(TICKS_PER_SECOND) + 1e-9;
        self.owed_ticks = ticks.fract();
        self.sleep_ticks(ticks as u64)
    }

    /// Passes on the answer to a look at the keys or the mouse.
    pub fn polled(&mut self, found: bool) -> Result<bool, Halt> {
        self.inbox.empty_looks += u32::from(!found);
        if self.inbox.empty_looks > MOST_EMPTY_LOOKS {
            self.sleep_ticks(1)?;
        }
        Ok(found)
    }

    pub fn wait_for_event(&mut self, prompt: Option<&Document>) -> Result<Event, Halt> {
        loop {
            if let Some(event) = self.inbox.next_event() {
                return Ok(event);
            }
            self.wait(&Status::Input(prompt.cloned().map(Box::new)))?;
        }
    }
}
