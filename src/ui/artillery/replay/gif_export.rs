//! Turns a replay into a GIF a little at a time, so that the screen stays alive.

use super::view::ReplayView;
use crate::{
    base::{
        SCREEN_HEIGHT, SCREEN_WIDTH,
        message::{Lang, Message},
        problem::Problem,
    },
    gfx::{Canvas, Fonts},
    script::Sandbox,
    storage::media::gif::{GifWriter, TICKS_PER_GIF_FRAME},
};
use std::sync::Arc;

const FRAMES_PER_STEP: usize = 16;

pub struct GifExport {
    view: ReplayView,
    canvas: Canvas,
    writer: GifWriter,
    lang: Lang,
}

impl GifExport {
    pub fn new(view: ReplayView, fonts: &Arc<Fonts>, lang: Lang) -> Result<Self, Problem> {
        let mut canvas = Canvas::new(SCREEN_WIDTH, SCREEN_HEIGHT, fonts.clone());
        view.draw(&mut canvas, false, lang);
        let writer = GifWriter::new(&canvas.frame)?;
        Ok(Self {
            view,
            canvas,
            writer,
            lang,
        })
    }

    /// Adds some frames, and tells whether the replay is at its end.
    pub fn advance(&mut self, sandbox: &Sandbox) -> Result<bool, Problem> {
        for tick in 0..FRAMES_PER_STEP as u64 * TICKS_PER_GIF_FRAME {
            if self.view.playback.is_finished() {
                return Ok(true);
            }
            if tick % TICKS_PER_GIF_FRAME == 0 {
                // Flashes are left out: each would cost a whole frame.
                self.view.draw(&mut self.canvas, false, self.lang);
                self.writer.add(&self.canvas.frame)?;
            }
            self.view.tick(sandbox);
        }
        Ok(false)
    }

    pub fn percent(&self) -> u64 {
        let playback = &self.view.playback;
        let turns = playback.record.checksums.len().max(1) as u64;
        (100 * u64::from(playback.state().scoreboard.turns()) / turns).min(100)
    }

    pub fn parting(&self) -> Option<Problem> {
        self.view.parting()
    }

    pub fn summary(&self) -> Message {
        self.view.summary()
    }

    pub fn finish(self) -> Result<Vec<u8>, Problem> {
        self.writer.finish()
    }
}
