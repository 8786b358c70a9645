//! The self-test: it runs all the stock content on this machine, and prints a line for each check.
//! The lines are the same on every front end, which is how the project's own tests compare them.

mod checks;

use super::{Activity, Command, Context, Screen, artillery::scene::backdrop, widgets};
use crate::{
    base::{
        TICKS_PER_SECOND,
        clock::{Clock, Moment},
        input::{Event, Key},
        message::{Lang, Text, message},
        problem::Problem,
        text,
    },
    gfx::Canvas,
    script::Environment,
};
use checks::{Check, Outcome, Steps};
use std::time::Duration;

/// Of each tick. Nothing moves meanwhile but the bar.
const TIME_AT_WORK: Duration = Duration::from_millis(100);
/// Every check starts at this moment, in 2030.
const START: Moment = Moment {
    unix_millis: 1_900_000_000_000,
    utc_offset_seconds: 0,
};
const TITLE: Text = Text("Self-test", "Kendini sınama");

pub struct SelfTest {
    checks: Vec<Check>,
    done: usize,
    faults: usize,
    /// The check that is under way, and its ticks so far.
    current: Option<(Steps, i64)>,
}

impl SelfTest {
    pub fn new(cx: &Context) -> Result<Self, Problem> {
        Ok(Self {
            checks: checks::all(&cx.home)?,
            done: 0,
            faults: 0,
            current: None,
        })
    }

    fn step(&mut self, cx: &Context) -> Option<Outcome> {
        let check = &self.checks[self.done];
        let (steps, ticks) = match &mut self.current {
            Some(current) => current,
            None => match check.start(cx) {
                Ok(steps) => self.current.insert((steps, 0)),
                Err(problem) => return Some((false, problem.headline(check.lang))),
            },
        };
        *ticks += 1;
        let now = START.plus_millis(*ticks * 1000 / i64::from(TICKS_PER_SECOND));
        let environment = Environment {
            lang: check.lang,
            clock: Clock { now, stamp: now },
            shutdown_at: None,
        };
        steps(environment, cx)
    }

    fn report(&mut self, (is_right, words): Outcome, cx: &mut Context) {
        let Check { name, lang, .. } = &self.checks[self.done];
        let verdict = if is_right {
            "ok"
        } else {
            cx.lang.pick("FAULT", "KUSUR")
        };
        let [name, words] = [name, &words].map(|words| text::cell(words));
        let line = format!("{verdict}\t{name}\t{}\t{}\n", lang.code(), words.trim_end());
        cx.command(Command::Print(line));
        self.current = None;
        self.done += 1;
        self.faults += usize::from(!is_right);
    }
}

impl Screen for SelfTest {
    fn event(&mut self, event: &Event, cx: &mut Context) {
        if event.key() == Some(Key::Esc) || event.is_ctrl('c') {
            cx.command(Command::Close);
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        let stopwatch = cx.launcher.stopwatch();
        let end = stopwatch() + TIME_AT_WORK;
        while self.done < self.checks.len() && stopwatch() < end {
            if let Some(outcome) = self.step(cx) {
                self.report(outcome, cx);
            }
        }
        if self.done == self.checks.len() {
            let Self { done, faults, .. } = *self;
            let summary = message!(
                "checks: {done}, faults: {faults}",
                "sınama: {done}, kusur: {faults}"
            );
            cx.command(Command::Answer(format!("{}\n", summary.get(cx.lang))));
            cx.command(Command::Close);
        }
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        backdrop::draw(canvas);
        let percent = 100 * self.done / self.checks.len().max(1);
        widgets::progress_box(canvas, cx.say(TITLE), percent as u64, cx.lang);
        widgets::key_line(canvas, Text("Esc Cancel", "Esc Vazgeç"), cx.lang);
    }

    fn help(&self, lang: Lang) -> String {
        lang.pick(
            "Self-test\nIt runs the stock scripts' tests, the course's answers, the examples and \
             your replays, to see that Bomba works on this device.",
            "Kendini sınama\nBomba'nın bu cihazda doğru çalıştığını görmek için hazır betiklerin \
             testlerini, derslerin yanıtlarını, örnekleri ve tekrarlarınızı çalıştırır.",
        )
        .into()
    }

    fn activity(&self) -> Activity {
        Activity::Animating
    }
}
