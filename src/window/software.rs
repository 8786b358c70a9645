//! Presents through softbuffer where there is no GPU. Its CRT look is scanlines alone.

use super::{Presenter, fit::Fit};
use crate::gfx::Frame;
use std::{num::NonZeroU32, sync::Arc};
use winit::window::Window;

/// Weights run from 0 to this.
const WHOLE: u32 = 256;
const DEEPEST_SCANLINE: f32 = 0.16;

pub struct Software(softbuffer::Surface<Arc<Window>, Arc<Window>>);

impl Software {
    pub fn new(window: Arc<Window>) -> Result<Self, String> {
        let surface = softbuffer::Context::new(window.clone())
            .and_then(|context| softbuffer::Surface::new(&context, window));
        surface.map(Self).map_err(|error| error.to_string())
    }
}

impl Presenter for Software {
    fn present(&mut self, frame: &Frame, fit: &Fit) -> Result<(), String> {
        let (Some(width), Some(height)) = (
            NonZeroU32::new(fit.window_width),
            NonZeroU32::new(fit.window_height),
        ) else {
            return Ok(());
        };
        let mut show = || {
            self.0.resize(width, height)?;
            let mut buffer = self.0.buffer_mut()?;
            stretch(frame, fit, &mut buffer);
            buffer.present()
        };
        show().map_err(|error| error.to_string())
    }

    fn curves(&self) -> bool {
        false
    }
}

/// For each of `outputs` pixels: the input that it starts in, the next, and how much of it that
/// next one covers.
fn coverage(inputs: i32, outputs: i32) -> Vec<(usize, usize, u32)> {
    let inputs = inputs as usize;
    let outputs = outputs as usize;
    let cover = |output: usize| {
        let first = output * inputs / outputs;
        let spill = ((output + 1) * inputs).saturating_sub((first + 1) * outputs);
        (
            first,
            (first + 1).min(inputs - 1),
            (spill * WHOLE as usize / inputs) as u32,
        )
    };
    (0..outputs).map(cover).collect()
}

/// Two colours, each with its weight.
#[inline]
fn mix(a: u32, a_weight: u32, b: u32, b_weight: u32) -> u32 {
    let channels = |mask: u32| (((a & mask) * a_weight + (b & mask) * b_weight) / WHOLE) & mask;
    channels(0xFF_00FF) | channels(0x00_FF00)
}

fn stretch(frame: &Frame, fit: &Fit, window: &mut [u32]) {
    let surface = &frame.surface;
    let area = fit.picture;
    let colors = frame
        .palette
        .0
        .map(|[red, green, blue]| u32::from_be_bytes([0, red, green, blue]));
    let columns = coverage(surface.width(), area.width());
    let widen = |row: &[u8]| -> Vec<u32> {
        let color = |index: usize| colors[usize::from(row[index])];
        columns
            .iter()
            .map(|&(first, next, share)| mix(color(first), WHOLE - share, color(next), share))
            .collect()
    };
    let wide_rows: Vec<Vec<u32>> = surface
        .pixels
        .chunks(surface.width() as usize)
        .map(widen)
        .collect();
    let rows_per_line = area.height() as f32 / surface.height() as f32;
    let depth = if fit.crt {
        DEEPEST_SCANLINE * (rows_per_line - 2.0).clamp(0.0, 1.0)
    } else {
        0.0
    };
    window.fill(0);
    let lines = window
        .chunks_mut(fit.window_width as usize)
        .skip(area.top as usize);
    for (y, (line, (first, next, share))) in lines
        .zip(coverage(surface.height(), area.height()))
        .enumerate()
    {
        let light =
            1.0 - depth * (1.0 + ((y as f32 + 0.5) / rows_per_line * std::f32::consts::TAU).cos());
        let weights = [WHOLE - share, share].map(|weight| (weight as f32 * light) as u32);
        for (out, (&upper, &lower)) in line[area.left as usize..]
            .iter_mut()
            .zip(wide_rows[first].iter().zip(&wide_rows[next]))
        {
            *out = mix(upper, weights[0], lower, weights[1]);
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
