//! Presents through softbuffer where there is no GPU. Its CRT look is scanlines alone.

use super::{fit::Fit, presenter::Presenter};
use crate::gfx::Frame;
use std::{num::NonZeroU32, sync::Arc};
use winit::window::Window;

/// Weights run from 0 to this.
const WHOLE: u32 = 256;
const DEEPEST_SCANLINE: f32 = 0.16;

pub struct Software(softbuffer::Surface<Arc<Window>, Arc<Window>>);

impl Software {
    pub fn new(window: Arc<Window>) -> Result<Self, String> {
        let context =
            softbuffer::Context::new(window.clone()).map_err(|error| error.to_string())?;
        let surface = softbuffer::Surface::new(&context, window);
        surface.map(Self).map_err(|error| error.to_string())
    }

    fn show(&mut self, frame: &Frame, fit: &Fit) -> Result<(), softbuffer::SoftBufferError> {
        let width = NonZeroU32::new(fit.window_width);
        let height = NonZeroU32::new(fit.window_height);
        let (Some(width), Some(height)) = (width, height) else {
            return Ok(());
        };
        self.0.resize(width, height)?;
        let window = self.0.window().clone();
        let mut buffer = self.0.buffer_mut()?;
        stretch(frame, fit, &mut buffer);
        // On Wayland this holds redraws back while the window cannot be seen.
        window.pre_present_notify();
        buffer.present()
    }
}

impl Presenter for Software {
    fn present(&mut self, frame: &Frame, fit: &Fit) -> Result<(), String> {
        self.show(frame, fit).map_err(|error| error.to_string())
    }

    fn curves(&self) -> bool {
        false
    }
}

/// The two neighbouring columns, or rows, of the frame that one of the window's is mixed from.
struct Sample {
    first: usize,
    next: usize,
    /// The weight of `next`. The rest of `WHOLE` belongs to `first`.
    share: u32,
}

/// A sample for each of `outputs` pixels, when `inputs` pixels are stretched over them.
fn samples(inputs: i32, outputs: i32) -> Vec<Sample> {
    let inputs = inputs as usize;
    let outputs = outputs as usize;
    let mut samples = Vec::with_capacity(outputs);
    for output in 0..outputs {
        let first = output * inputs / outputs;
        let next = (first + 1).min(inputs - 1);
        // How far this output pixel reaches past the end of the first input pixel.
        let spill = ((output + 1) * inputs).saturating_sub((first + 1) * outputs);
        let share = (spill * WHOLE as usize / inputs) as u32;
        samples.push(Sample { first, next, share });
    }
    samples
}

/// Mixes two 0xRRGGBB colours. Red and blue are far enough apart to be multiplied together.
#[inline]
fn mix(a: u32, a_weight: u32, b: u32, b_weight: u32) -> u32 {
    let channels = |mask: u32| (((a & mask) * a_weight + (b & mask) * b_weight) / WHOLE) & mask;
    channels(0xFF_00FF) | channels(0x00_FF00)
}

/// Stretches one row of palette indexes to the picture's width.
fn widen(row: &[u8], colors: &[u32; 256], columns: &[Sample]) -> Vec<u32> {
    let mixed = |column: &Sample| {
        let first = colors[usize::from(row[column.first])];
        let next = colors[usize::from(row[column.next])];
        mix(first, WHOLE - column.share, next, column.share)
    };
    columns.iter().map(mixed).collect()
}

/// Fills the window: first each row is widened, then the rows are mixed and given scanlines.
fn stretch(frame: &Frame, fit: &Fit, window: &mut [u32]) {
    let surface = &frame.surface;
    let area = fit.picture;
    let palette = &frame.palette.0;
    let colors = palette.map(|[red, green, blue]| u32::from_be_bytes([0, red, green, blue]));
    let columns = samples(surface.width(), area.width());
    let mut wide_rows = Vec::with_capacity(surface.height() as usize);
    for row in surface.pixels.chunks(surface.width() as usize) {
        wide_rows.push(widen(row, &colors, &columns));
    }
    // Scanlines fade out when the window has too few rows to show them evenly.
    let rows_per_line = area.height() as f32 / surface.height() as f32;
    let depth = if fit.crt {
        DEEPEST_SCANLINE * (rows_per_line - 2.0).clamp(0.0, 1.0)
    } else {
        0.0
    };
    window.fill(0);
    let rows = samples(surface.height(), area.height());
    let lines = window
        .chunks_mut(fit.window_width as usize)
        .skip(area.top as usize);
    for (y, (line, row)) in lines.zip(rows).enumerate() {
        let angle = (y as f32 + 0.5) / rows_per_line * std::f32::consts::TAU;
        let light = 1.0 - depth * (1.0 + angle.cos());
        let upper_weight = ((WHOLE - row.share) as f32 * light) as u32;
        let lower_weight = (row.share as f32 * light) as u32;
        let pairs = wide_rows[row.first].iter().zip(&wide_rows[row.next]);
        for (out, (&upper, &lower)) in line[area.left as usize..].iter_mut().zip(pairs) {
            *out = mix(upper, upper_weight, lower, lower_weight);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::geometry::rect;

    #[test]
    fn every_pixel_is_equally_wide_and_sharp_on_a_laptop_screen() {
        let fit = Fit::new(1366, 768, false).unwrap();
        for x in [0, 1, 2, 3, 4, 161, 319] {
            let mut frame = Frame::new(320, 200);
            let mut window = vec![1; 1366 * 768];
            frame.surface.fill(rect(x, 0, 1, 200), 15);
            stretch(&frame, &fit, &mut window);
            let blues: Vec<u32> = window[1366 * 767..]
                .iter()
                .map(|pixel| pixel & 255)
                .filter(|blue| *blue > 0)
                .collect();
            assert!(
                blues.iter().sum::<u32>().abs_diff(255 * 1024 / 320) <= 3,
                "{blues:?}"
            );
            assert!(blues.iter().filter(|blue| **blue < 255).count() <= 2);
        }
    }
}
