//! Keeps the last ten seconds, for a GIF.

use crate::{
    base::{TICKS_PER_SECOND, problem::Problem},
    gfx::Frame,
    storage::media::gif::{GifWriter, TICKS_PER_GIF_FRAME},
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
    pub fn start_clip(&self, now: &Frame) -> Result<Clip, Problem> {
        let mut frames = self.0.clone();
        if frames.is_empty() {
            frames.push_back(Rc::new(now.clone()));
        }
        Ok(Clip {
            frames,
            writer: GifWriter::new(now)?,
        })
    }
}

/// A GIF on its way. It takes at most 20 ticks, and the game goes on meanwhile.
pub struct Clip {
    frames: VecDeque<Rc<Frame>>,
    writer: GifWriter,
}

impl Clip {
    /// Adds some frames, and tells whether those were the last.
    pub fn advance(&mut self) -> Result<bool, Problem> {
        for frame in self.frames.drain(..self.frames.len().min(FRAMES / 20)) {
            self.writer.add(&frame)?;
        }
        Ok(self.frames.is_empty())
    }

    pub fn finish(mut self) -> Result<Vec<u8>, Problem> {
        while !self.advance()? {}
        self.writer.finish()
    }
}
