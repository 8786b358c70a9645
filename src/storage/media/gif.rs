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

/// The smallest rectangle that holds every difference between two surfaces of one size.
fn changed_area(before: &Surface, after: &Surface) -> Option<Rect> {
    let last_column = after.width() - 1;
    let mut area: Option<Rect> = None;
    for y in 0..after.height() {
        let old = before.span(y, 0, last_column);
        let new = after.span(y, 0, last_column);
        if old == new {
            continue;
        }
        let differs = |&x: &i32| old[x as usize] != new[x as usize];
        let left = (0..=last_column).find(differs)?;
        let right = (0..=last_column).rfind(differs)?;
        let so_far = area.unwrap_or(Rect::between(point(left, y), point(right, y)));
        area = Some(Rect {
            left: so_far.left.min(left),
            right: so_far.right.max(right),
            bottom: y,
            ..so_far
        });
    }
    area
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
        let area = before
            .and_then(|before| changed_area(before, &frame.surface))
            .unwrap_or(self.size);
        let clear = (!frame.surface.pixels.contains(&TRANSPARENT)).then_some(TRANSPARENT);
        let mut pixels = Vec::with_capacity((area.width() * area.height()) as usize);
        for y in area.top..=area.bottom {
            let row = frame.surface.span(y, area.left, area.right);
            match before.zip(clear) {
                Some((before, clear)) => {
                    let pairs = row.iter().zip(before.span(y, area.left, area.right));
                    pixels.extend(pairs.map(|(&new, &old)| if new == old { clear } else { new }));
                }
                None => pixels.extend_from_slice(row),
            }
        }
        gif::Frame {
            left: area.left as u16,
            top: area.top as u16,
            width: area.width() as u16,
            height: area.height() as u16,
            delay: GIF_FRAME_HUNDREDTHS,
            transparent: clear,
            palette: (frame.palette != self.palette)
                .then(|| frame.palette.0.as_flattened().to_vec()),
            buffer: pixels.into(),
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
