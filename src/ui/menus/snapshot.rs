//! A game's picture for the shelf, from a short run that leaves nothing behind.

use crate::{
    base::{geometry::point, source::Source},
    gfx::{
        Frame, Surface,
        palette::{FIRST_SPARE, STANDARD},
    },
    script::{Job, Pace, Process, RunOptions},
    ui::Context,
};

pub const WIDTH: i32 = 80;
pub const HEIGHT: i32 = 50;
const TICKS_TO_RUN: u32 = 20;

pub struct Snapshot {
    process: Process,
    ticks: u32,
}

/// Each pixel is the mean of a block, in the colours that every menu has.
fn shrunk(frame: &Frame) -> Surface {
    let (width, height) = (frame.surface.width(), frame.surface.height());
    let mut picture = Surface::new(WIDTH, HEIGHT);
    let places = picture.bounds().points();
    for (pixel, at) in picture.pixels.iter_mut().zip(places) {
        let mut sums = [0_u32; 3];
        for sample in 0..16 {
            let x = (at.x * 4 + sample % 4) * width / (4 * WIDTH);
            let y = (at.y * 4 + sample / 4) * height / (4 * HEIGHT);
            let color = frame.palette.0[usize::from(frame.surface.get(point(x, y)))];
            sums = std::array::from_fn(|part| sums[part] + u32::from(color[part]));
        }
        *pixel = STANDARD.nearest(sums.map(|sum| (sum / 16) as u8), FIRST_SPARE.into());
    }
    picture
}

impl Snapshot {
    pub fn start(game: Source, cx: &Context) -> Option<Self> {
        let mut process = cx.spawn_unattended(cx.pace).ok()?;
        process.start(Job::Run(
            game,
            RunOptions {
                is_trial: true,
                ..RunOptions::default()
            },
        ));
        Some(Self { process, ticks: 0 })
    }

    /// Gives the picture, once it is ready. What the game plays, prints or asks for goes nowhere.
    pub fn tick(&mut self, cx: &Context) -> Option<Surface> {
        self.process.tick(cx.environment());
        self.ticks += u32::from(cx.pace == Pace::Simulated || !self.process.is_between_reports());
        let is_ready = self.ticks >= TICKS_TO_RUN || self.process.waits_for_user();
        is_ready.then(|| shrunk(&self.process.frame))
    }
}
