//! Where the mouse or a finger points. A click on a key's name is that key.

use super::{App, finger::Ground};
use crate::{
    base::{
        SCREEN_WIDTH,
        geometry::Point,
        input::{Event, Touch},
    },
    gfx::spots::Purpose,
};

impl App {
    fn is_screen_in_front(&self) -> bool {
        self.modal.is_none() && !self.is_console_open
    }

    /// Widgets know where they are from when they were last drawn, so this draws them.
    fn spot_at(&mut self, at: Point) -> Option<Purpose> {
        self.frame();
        self.display.canvas().spots.at(at)
    }

    /// The nearest point of the picture, which may have grown since it was last drawn.
    fn inside(&mut self, at: Point) -> Point {
        if self.display.canvas().bounds().nearest(at) != at {
            self.frame();
        }
        self.display.canvas().bounds().nearest(at)
    }

    /// The mouse's events for what a finger has done.
    pub(super) fn follow_finger(&mut self, touch: Touch, at: Point) -> Vec<Event> {
        let is_on_text = touch == Touch::Down && self.spot_at(at) == Some(Purpose::Typing);
        let top = self.stack.last().filter(|_| self.is_screen_in_front());
        let ground = match top.is_some_and(|top| top.screen.takes_drags()) {
            true => Ground::Dragged,
            false if is_on_text => Ground::Text,
            false => Ground::Other,
        };
        let scale = self.display.canvas().bounds().width() / SCREEN_WIDTH;
        self.finger.follow(touch, at, ground, scale, self.cx.ticks)
    }

    /// The event as the screens are to see it.
    pub(super) fn interpret_mouse(&mut self, event: &Event) -> Event {
        // A drag that aims keeps its line when it leaves the picture.
        let top = self.stack.last().filter(|_| self.is_screen_in_front());
        let is_aiming = top.is_some_and(|top| top.screen.game().is_some());
        match *event {
            Event::MouseDown(at) => match self.spot_at(at) {
                Some(Purpose::Key(press)) => {
                    self.clicked_key = Some(press.unshifted);
                    Event::Press(press)
                }
                _ => Event::MouseDown(self.inside(at)),
            },
            Event::MouseUp(_) if let Some(key) = self.clicked_key.take() => Event::Release(key),
            Event::MouseUp(at) if !is_aiming => Event::MouseUp(self.inside(at)),
            Event::MouseMove(at) if !is_aiming => Event::MouseMove(self.inside(at)),
            _ => event.clone(),
        }
    }
}
