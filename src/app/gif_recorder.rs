//! Keeps the last ten seconds, for a GIF.

use crate::{
    base::{TICKS_PER_SECOND, problem::Problem},
    gfx::Frame,
    storage::gif::{GifWriter, TICKS_PER_GIF_FRAME},
};
use std::{collections::VecDeque, rc::Rc};

const FRAMES: usize = (10 * TICKS_PER_SECOND as u64 / TICKS_PER_GIF_FRAME) as usize;

/// A still screen is one frame, shared.
#[derive(Default)]
pub struct GifRecorder(VecDeque<Rc<Frame>>);

impl GifRecorder {
    pub fn add(&mut self, frame: &Frame) {
        let same = self.0.back().filter(|last| ***last == *frame).cloned();
        self.0
            .push_back(same.unwrap_or_else(|| Rc::new(frame.clone())));
        self.0.drain(..self.0.len().saturating_sub(FRAMES));
    }

    /// At the resolution of `now`, the last frame.
    pub fn to_gif(&self, now: &Frame) -> Result<Vec<u8>, Problem> {
        let mut gif = GifWriter::new(now)?;
        self.0
            .iter()
            .map(|frame| &**frame)
            .chain(self.0.is_empty().then_some(now))
            .try_for_each(|frame| gif.add(frame))?;
        gif.finish()
    }
}
