//! GIF files.

use super::pictures::{TRANSPARENT, failure};
use crate::{
    base::{
        geometry::{Rect, point},
        problem::Problem,
    },
    gfx::{Frame, Palette, Surface},
};

/// A GIF shows every third tick, for five hundredths of a second.
pub const TICKS_PER_GIF_FRAME: u64 = 3;

const GIF_FRAME_HUNDREDTHS: u16 = 5;

/// Builds a looping GIF a frame at a time, storing only the part that changed.
pub struct GifWriter {
    encoder: gif::Encoder<Vec<u8>>,
    size: Rect,
    /// Not written yet, since its time on screen is still growing.
    pending: Option<(Frame, gif::Frame<'static>)>,
    palette: Palette,
}

impl GifWriter {
    /// Takes its size and its shared palette from `first`. Frames of another size are scaled.
    pub fn new(first: &Frame) -> Result<Self, Problem> {
        let size = first.surface.bounds();
        let encoder = gif::Encoder::new(
            Vec::new(),
            size.width() as u16,
            size.height() as u16,
            first.palette.0.as_flattened(),
        );
        let mut encoder = encoder.map_err(failure)?;
        encoder.set_repeat(gif::Repeat::Infinite).map_err(failure)?;
        Ok(Self {
            encoder,
            size,
            pending: None,
            palette: first.palette.clone(),
        })
    }

    pub fn add(&mut self, frame: &Frame) -> Result<(), Problem> {
        let mut frame = frame.clone();
        if frame.surface.bounds() != self.size {
            frame.surface = frame.surface.resized(self.size.width(), self.size.height());
        }
        let mut before = None;
        if let Some((shown, mut part)) = self.pending.take() {
            if shown == frame {
                part.delay = part.delay.saturating_add(GIF_FRAME_HUNDREDTHS);
                self.pending = Some((shown, part));
                return Ok(());
            }
            self.encoder.write_frame(&part).map_err(failure)?;
            before = (shown.palette == frame.palette).then_some(shown.surface);
        }
        let part = self.changed_part(&frame, before.as_ref());
        self.pending = Some((frame, part));
        Ok(())
    }

    fn changed_part(&self, frame: &Frame, before: Option<&Surface>) -> gif::Frame<'static> {
        let is_new = |at| before.is_none_or(|before| before.get(at) != frame.surface.get(at));
        let changed = self
            .size
            .points()
            .filter(|&at| is_new(at))
            .map(|at| Rect::between(at, at));
        let grow = |all: Rect, one: Rect| {
            Rect::between(
                point(all.left.min(one.left), all.top),
                point(all.right.max(one.right), one.bottom),
            )
        };
        let area = changed.reduce(grow).unwrap_or(self.size);
        let clear = (!frame.surface.pixels.contains(&TRANSPARENT)).then_some(TRANSPARENT);
        let pixels = area.points().map(|at| {
            clear
                .filter(|_| !is_new(at))
                .unwrap_or_else(|| frame.surface.get(at))
        });
        gif::Frame {
            left: area.left as u16,
            top: area.top as u16,
            width: area.width() as u16,
            height: area.height() as u16,
            delay: GIF_FRAME_HUNDREDTHS,
            transparent: clear,
            palette: (frame.palette != self.palette)
                .then(|| frame.palette.0.as_flattened().to_vec()),
            buffer: pixels.collect(),
            ..gif::Frame::default()
        }
    }

    pub fn finish(mut self) -> Result<Vec<u8>, Problem> {
        if let Some((_, part)) = self.pending.take() {
            self.encoder.write_frame(&part).map_err(failure)?;
        }
        self.encoder.into_inner().map_err(failure)
    }
}
