//! The canvases that the app draws on, and the notice that is up.

use crate::{
    base::{
        TICKS_PER_SECOND,
        input::{Event, Key},
        message::Message,
        problem::Problem,
    },
    gfx::{Canvas, Fonts},
    ui::Resolution,
};
use std::sync::Arc;

const SECOND: u64 = TICKS_PER_SECOND as u64;

#[derive(Clone)]
pub enum Notice {
    Line(Message),
    Problem(Problem),
}

pub struct Display {
    /// One for each resolution.
    pub canvases: [Canvas; Resolution::ALL.len()],
    pub resolution: Resolution,
    /// Nothing has happened since the last drawing.
    pub is_current: bool,
    /// With the tick at which it came up.
    pub notice: Option<(Notice, u64)>,
}

impl Display {
    pub fn new(fonts: &Arc<Fonts>) -> Self {
        let canvases = Resolution::ALL
            .map(|resolution| Canvas::new(resolution.size().0, resolution.size().1, fonts.clone()));
        Self {
            canvases,
            resolution: Resolution::Low,
            is_current: false,
            notice: None,
        }
    }

    /// The one that was drawn on last.
    pub fn canvas(&self) -> &Canvas {
        &self.canvases[self.resolution as usize]
    }

    /// The notice that is up now.
    pub fn notice(&self, ticks: u64) -> Option<&Notice> {
        let (notice, since) = self.notice.as_ref()?;
        let seconds = match notice {
            Notice::Line(_) => 3,
            Notice::Problem(_) => 10,
        };
        (ticks - since < seconds * SECOND).then_some(notice)
    }

    pub fn problem(&self, ticks: u64) -> Option<&Problem> {
        match self.notice(ticks)? {
            Notice::Problem(problem) => Some(problem),
            Notice::Line(_) => None,
        }
    }

    pub fn post(&mut self, notice: Notice, ticks: u64) {
        self.notice = Some((notice, ticks));
    }

    /// A key takes a notice away, once there has been time to see it. Esc does so at once, since
    /// the notice would hide the question that Esc may bring up.
    pub fn dismiss_notice(&mut self, event: &Event, ticks: u64) {
        let is_escape = event.key() == Some(Key::Esc) && !event.is_repeat();
        self.notice
            .take_if(|(_, since)| is_escape || event.is_any_key() && ticks - *since > 2 * SECOND);
    }
}
