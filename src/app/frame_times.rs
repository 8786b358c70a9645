//! The time that the latest frames took, in a corner of the screen.

use crate::{
    base::{
        TICKS_PER_SECOND,
        geometry::{point, rect},
        message::Lang,
    },
    gfx::{Canvas, color},
    ui::widgets,
};
use std::{collections::VecDeque, time::Duration};

const FRAMES_KEPT: usize = 60;
const FRAME_MILLIS: f64 = 1000.0 / TICKS_PER_SECOND as f64;

#[derive(Default)]
pub struct FrameTimes {
    millis: VecDeque<f64>,
    /// What the latest drawing took. It belongs to the frame of a screen that is no script.
    pub drawing: Duration,
}

impl FrameTimes {
    pub fn add(&mut self, time: Duration) {
        self.millis.truncate(FRAMES_KEPT - 1);
        self.millis.push_front(time.as_secs_f64() * 1e3);
    }

    pub fn draw(&self, canvas: &mut Canvas, lang: Lang) {
        let mean = self.millis.iter().sum::<f64>() / self.millis.len().max(1) as f64;
        let worst = self.millis.iter().copied().fold(0.0, f64::max);
        let words = format!("{mean:.1} ms ({} {worst:.1})", lang.pick("worst", "en çok"));
        let face = widgets::face_for(canvas);
        let width = face.measure(&words) + 4;
        let left = canvas.bounds().width() - width;
        let ink = if worst > FRAME_MILLIS {
            color::LIGHT_RED
        } else {
            color::LIGHT_GREEN
        };
        canvas.frame.reclaim_ega();
        canvas.fill(rect(left, 0, width, face.height() + 4), color::BLACK);
        canvas.label(point(left + 2, 1), face, &words, ink);
        // The bar is full when a frame takes all of its time.
        let used = (mean / FRAME_MILLIS).min(1.0) * f64::from(width);
        canvas.fill(rect(left, face.height() + 2, width, 2), color::DARK_GRAY);
        canvas.fill(rect(left, face.height() + 2, used.ceil() as i32, 2), ink);
    }
}
