//! What a finger means: a swipe scrolls, and a tap is a click once the finger lifts.

use crate::base::{
    TICKS_PER_SECOND,
    geometry::{Point, point},
    input::{Event, Touch},
};

/// A finger that has moved no further than this, on the small screen, still taps.
const TAP_REACH: i32 = 5;
/// A swipe scrolls by a row for so many pixels of the small screen.
const SWIPE_STEP: i32 = 8;
/// A finger that rests this long drags as the mouse does, which selects text.
const LONG_PRESS_TICKS: u64 = TICKS_PER_SECOND as u64 / 2;

#[derive(Clone, Copy, Default)]
pub enum Finger {
    #[default]
    Lifted,
    /// It may yet tap, swipe or drag.
    Resting {
        at: Point,
        since: u64,
        is_on_text: bool,
    },
    /// With the point up to which it has scrolled.
    Swiping(Point),
    Dragging,
}

/// What lies under a finger that comes down.
#[derive(Clone, Copy, PartialEq)]
pub enum Ground {
    /// A screen that aims or draws by dragging.
    Dragged,
    Text,
    Other,
}

impl Finger {
    /// The mouse's events for what the finger has done. `scale` is 2 on the large screen.
    pub fn follow(
        &mut self,
        touch: Touch,
        at: Point,
        ground: Ground,
        scale: i32,
        now: u64,
    ) -> Vec<Event> {
        let press = |at: Point| vec![Event::MouseMove(at), Event::MouseDown(at)];
        let is_near = |from: Point| {
            from.x.abs_diff(at.x).max(from.y.abs_diff(at.y)) <= (TAP_REACH * scale) as u32
        };
        let (finger, events) = match (*self, touch) {
            (_, Touch::Down) if ground == Ground::Dragged => (Self::Dragging, press(at)),
            (_, Touch::Down) => (
                Self::Resting {
                    at,
                    since: now,
                    is_on_text: ground == Ground::Text,
                },
                Vec::new(),
            ),
            (Self::Dragging, Touch::Move) => (Self::Dragging, vec![Event::MouseMove(at)]),
            (Self::Dragging, _) => (Self::Lifted, vec![Event::MouseUp(at)]),
            (Self::Resting { at: from, .. }, Touch::Up) if is_near(from) => (
                Self::Lifted,
                [press(from), vec![Event::MouseUp(from)]].concat(),
            ),
            (resting @ Self::Resting { at: from, .. }, Touch::Move) if is_near(from) => {
                (resting, Vec::new())
            }
            (
                Self::Resting {
                    at: from,
                    since,
                    is_on_text,
                },
                Touch::Move,
            ) if now - since >= LONG_PRESS_TICKS && is_on_text => (
                Self::Dragging,
                [press(from), vec![Event::MouseMove(at)]].concat(),
            ),
            // The first event tells which part of the screen is swiped.
            (Self::Resting { at: from, .. }, Touch::Move) => {
                let (finger, swipe) = swiped(from, at, SWIPE_STEP * scale);
                (
                    finger,
                    [Event::MouseMove(from)].into_iter().chain(swipe).collect(),
                )
            }
            (Self::Swiping(from), Touch::Move) => {
                let (finger, swipe) = swiped(from, at, SWIPE_STEP * scale);
                (finger, swipe.into_iter().collect())
            }
            _ => (Self::Lifted, Vec::new()),
        };
        *self = finger;
        events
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
