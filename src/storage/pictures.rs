//! PNG and GIF files.

use super::{Home, files};
use crate::{
    base::{
        geometry::{Rect, point},
        message::{Message, message},
        problem::Problem,
    },
    gfx::{Frame, Palette, Surface},
};
use image::{
    ExtendedColorType, ImageEncoder, ImageFormat, ImageReader, Limits, codecs::png::PngEncoder,
};
use std::{
    collections::HashMap,
    io::Cursor,
    path::{Path, PathBuf},
};

/// The longest side of an image that a script may load or make.
pub const LONGEST_SIDE: i32 = 2048;
/// The colour that a PNG's transparent pixels are given.
pub const TRANSPARENT: u8 = 255;
/// A GIF shows every third tick, for five hundredths of a second.
pub const TICKS_PER_GIF_FRAME: u64 = 3;
const GIF_FRAME_HUNDREDTHS: u16 = 5;

fn failure(error: impl ToString) -> Problem {
    Message::verbatim(error.to_string()).into()
}

pub fn png_bytes(frame: &Frame) -> Result<Vec<u8>, Problem> {
    let rgb: Vec<u8> = frame
        .surface
        .pixels
        .iter()
        .flat_map(|&index| frame.palette.0[usize::from(index)])
        .collect();
    let width = frame.surface.width() as u32;
    let height = frame.surface.height() as u32;
    let mut bytes = Vec::new();
    PngEncoder::new(&mut bytes)
        .write_image(&rgb, width, height, ExtendedColorType::Rgb8)
        .map_err(failure)?;
    Ok(bytes)
}

pub fn write_png(path: &Path, frame: &Frame) -> Result<(), Problem> {
    files::write(path, &png_bytes(frame)?)
}

/// Each pixel becomes the palette's nearest colour.
pub fn read_png(path: &Path, palette: &Palette) -> Result<Surface, Problem> {
    let mut reader = ImageReader::with_format(
        Cursor::new(files::read_bytes(path, 16 * files::MEGABYTE)?),
        ImageFormat::Png,
    );
    let mut limits = Limits::default();
    limits.max_image_width = Some(LONGEST_SIDE as u32);
    limits.max_image_height = Some(LONGEST_SIDE as u32);
    reader.limits(limits);
    let picture = reader.decode().map_err(|error| {
        let why = message!(
            "not a PNG of at most {LONGEST_SIDE} pixels a side ({error})",
            "kenarı en çok {LONGEST_SIDE} piksel olan bir PNG değil ({error})"
        );
        files::problem(path, why)
    })?;
    let mut surface = Surface::new(picture.width() as i32, picture.height() as i32);
    let exact: HashMap<[u8; 3], u8> = (0..TRANSPARENT)
        .rev()
        .map(|index| (palette.0[usize::from(index)], index))
        .collect();
    // Other colours share an answer with their close neighbours, which bounds the searching.
    let mut near: HashMap<[u8; 3], u8> = HashMap::new();
    for (pixel, &image::Rgba([red, green, blue, alpha])) in
        surface.pixels.iter_mut().zip(picture.into_rgba8().pixels())
    {
        let coarse = [red, green, blue].map(|channel| channel & 0xF8 | 4);
        let nearest = || {
            *near
                .entry(coarse)
                .or_insert_with(|| palette.nearest(coarse, TRANSPARENT.into()))
        };
        *pixel = if alpha < 128 {
            TRANSPARENT
        } else {
            exact
                .get(&[red, green, blue])
                .copied()
                .unwrap_or_else(nearest)
        };
    }
    Ok(surface)
}

impl Home {
    /// Where a file that the user names in the console goes: a bare name into the pictures folder.
    pub fn export_path(&self, name: &str) -> PathBuf {
        if name.contains(['/', '\\']) {
            name.into()
        } else {
            self.path("pictures").join(name)
        }
    }

    /// A script's picture. Scripts reach no other folder.
    pub fn picture_path(&self, name: &str) -> Result<PathBuf, Problem> {
        let name = files::checked_name(name)?;
        Ok(self
            .path("pictures")
            .join(if name.to_ascii_lowercase().ends_with(".png") {
                name.into()
            } else {
                format!("{name}.png")
            }))
    }
}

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
