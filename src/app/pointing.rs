//! What the mouse and a finger mean: a click on a key's name is that key, a swipe scrolls, and a tap
//! is a click once the finger lifts.

use super::App;
use crate::{
    base::{
        SCREEN_WIDTH, TICKS_PER_SECOND,
        geometry::{Point, point},
        input::{Event, Key, Touch},
    },
    gfx::spots::Purpose,
};

/// A finger that has moved no further than this, on the small screen, still taps.
const TAP_REACH: i32 = 5;
/// A swipe scrolls by a row for so many pixels of the small screen.
const SWIPE_STEP: i32 = 8;
/// A finger that rests this long drags as the mouse does, which selects text.
const LONG_PRESS_TICKS: u64 = TICKS_PER_SECOND as u64 / 2;

#[derive(Clone, Copy, Default)]
enum Finger {
    #[default]
    Lifted,
    /// It may yet tap, swipe or drag.
    Resting {
        at: Point,
        since: u64,
    },
    /// With the point up to which it has scrolled.
    Swiping(Point),
    Dragging,
}

#[derive(Default)]
pub struct Pointing {
    finger: Finger,
    /// The key that a click on its name holds down.
    held_key: Option<Key>,
}

impl App {
    fn is_screen_in_front(&self) -> bool {
        self.modal.is_none() && !self.is_console_open
    }

    fn spot_at(&mut self, at: Point) -> Option<Purpose> {
        self.frame();
        self.display.canvas().spots.at(at)
    }

    /// The mouse's events for what a finger has done.
    pub(super) fn follow_finger(&mut self, touch: Touch, at: Point) -> Vec<Event> {
        let scale = self.display.canvas().bounds().width() / SCREEN_WIDTH;
        let press = |at: Point| vec![Event::MouseMove(at), Event::MouseDown(at)];
        let is_near = |from: Point| {
            from.x.abs_diff(at.x).max(from.y.abs_diff(at.y)) <= (TAP_REACH * scale) as u32
        };
        let top = self.stack.last().filter(|_| self.is_screen_in_front());
        let takes_drags = top.is_some_and(|top| top.screen.takes_drags());
        let now = self.cx.ticks;
        let (finger, events) = match (self.pointing.finger, touch) {
            (_, Touch::Down) if takes_drags => (Finger::Dragging, press(at)),
            (_, Touch::Down) => (Finger::Resting { at, since: now }, Vec::new()),
            (Finger::Dragging, Touch::Move) => (Finger::Dragging, vec![Event::MouseMove(at)]),
            (Finger::Dragging, _) => (Finger::Lifted, vec![Event::MouseUp(at)]),
            (Finger::Resting { at: from, .. }, Touch::Up) if is_near(from) => (
                Finger::Lifted,
                [press(from), vec![Event::MouseUp(from)]].concat(),
            ),
            (resting @ Finger::Resting { at: from, .. }, Touch::Move) if is_near(from) => {
                (resting, Vec::new())
            }
            (Finger::Resting { at: from, since }, Touch::Move)
                if now - since >= LONG_PRESS_TICKS
                    && self.spot_at(from) == Some(Purpose::Typing) =>
            {
                (
                    Finger::Dragging,
                    [press(from), vec![Event::MouseMove(at)]].concat(),
                )
            }
            // The first event tells which part of the screen is swiped.
            (Finger::Resting { at: from, .. }, Touch::Move) => {
                let (finger, swipe) = swiped(from, at, SWIPE_STEP * scale);
                (
                    finger,
                    [Event::MouseMove(from)].into_iter().chain(swipe).collect(),
                )
            }
            (Finger::Swiping(from), Touch::Move) => {
                let (finger, swipe) = swiped(from, at, SWIPE_STEP * scale);
                (finger, swipe.into_iter().collect())
            }
            _ => (Finger::Lifted, Vec::new()),
        };
        self.pointing.finger = finger;
        events
    }

    /// The event as the screens are to see it.
    pub(super) fn interpret_mouse(&mut self, event: &Event) -> Event {
        let bounds = self.display.canvas().bounds();
        // A drag that aims keeps its line when it leaves the picture.
        let is_aiming = self.is_screen_in_front()
            && self
                .stack
                .last()
                .is_some_and(|top| top.screen.game().is_some());
        let inside = |at: Point| if is_aiming { at } else { bounds.nearest(at) };
        match *event {
            // Widgets know where they are from when they were last drawn, which `spot_at` sees to.
            Event::MouseDown(at) => match self.spot_at(at) {
                Some(Purpose::Key(press)) => {
                    self.pointing.held_key = Some(press.unshifted);
                    Event::Press(press)
                }
                _ => Event::MouseDown(bounds.nearest(at)),
            },
            Event::MouseUp(at) => match self.pointing.held_key.take() {
                Some(key) => Event::Release(key),
                None => Event::MouseUp(inside(at)),
            },
            Event::MouseMove(at) => Event::MouseMove(inside(at)),
            _ => event.clone(),
        }
    }
}

/// The picture follows the finger, so a finger that goes up scrolls down.
fn swiped(from: Point, to: Point, step: i32) -> (Finger, Option<Event>) {
    let steps = point(
        from.x.saturating_sub(to.x) / step,
        from.y.saturating_sub(to.y) / step,
    );
    let reached = from.moved(-steps.x * step, -steps.y * step);
    (
        Finger::Swiping(reached),
        (steps != Point::default()).then_some(Event::Swipe(steps)),
    )
}
