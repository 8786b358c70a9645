//! PNG files.

use super::{Media, art::Colors};
use crate::{
    base::{
        message::{Message, message},
        problem::Problem,
        source::Source,
    },
    gfx::{CLEAR, Frame, Palette, Surface, palette::squared_distance},
    storage::files::{self, Files},
};
use image::{
    DynamicImage, ExtendedColorType, ImageEncoder, ImageFormat, ImageReader, ImageResult, Limits,
    RgbaImage, codecs::png::PngEncoder,
};
use std::{
    collections::{BTreeSet, HashMap},
    io::Cursor,
    path::{Path, PathBuf},
};

/// The longest side of an image that a script may load or make.
pub const LONGEST_SIDE: i32 = 2048;
/// The colour that a PNG's transparent pixels are given.
pub const TRANSPARENT: u8 = CLEAR;

pub(in crate::storage) fn failure(error: impl ToString) -> Problem {
    Message::verbatim(error.to_string()).into()
}

fn png_name(name: &str) -> Result<String, Problem> {
    let name = files::checked_name(name)?;
    if name.to_ascii_lowercase().ends_with(".png") {
        Ok(name.into())
    } else {
        Ok(format!("{name}.png"))
    }
}

pub fn png_bytes(frame: &Frame) -> Result<Vec<u8>, Problem> {
    let rgb: Vec<u8> = frame
        .surface
        .pixels
        .iter()
        .flat_map(|&index| frame.palette.0[usize::from(index)])
        .collect();
    encode(frame, &rgb, ExtendedColorType::Rgb8)
}

/// The same, with the clear pixels kept clear.
pub fn sprite_png_bytes(frame: &Frame) -> Result<Vec<u8>, Problem> {
    let rgba = |&index: &u8| {
        let [red, green, blue] = frame.palette.0[usize::from(index)];
        [red, green, blue, if index == TRANSPARENT { 0 } else { 255 }]
    };
    let rgba: Vec<u8> = frame.surface.pixels.iter().flat_map(rgba).collect();
    encode(frame, &rgba, ExtendedColorType::Rgba8)
}

fn encode(frame: &Frame, pixels: &[u8], kind: ExtendedColorType) -> Result<Vec<u8>, Problem> {
    let width = frame.surface.width() as u32;
    let height = frame.surface.height() as u32;
    let mut bytes = Vec::new();
    PngEncoder::new(&mut bytes)
        .write_image(pixels, width, height, kind)
        .map_err(failure)?;
    Ok(bytes)
}

pub fn write_png(files: &Files, path: &Path, frame: &Frame) -> Result<(), Problem> {
    files.write_output(path, &png_bytes(frame)?)
}

fn decode(png: &[u8]) -> ImageResult<DynamicImage> {
    let mut reader = ImageReader::with_format(Cursor::new(png), ImageFormat::Png);
    let mut limits = Limits::default();
    limits.max_image_width = Some(LONGEST_SIDE as u32);
    limits.max_image_height = Some(LONGEST_SIDE as u32);
    reader.limits(limits);
    reader.decode()
}

/// A picture that `png_bytes` wrote, with its exact colours.
pub fn frame_of(png: &[u8]) -> Option<Frame> {
    let picture = decode(png).ok()?.into_rgb8();
    let mut frame = Frame::new(picture.width() as i32, picture.height() as i32);
    let colors: BTreeSet<[u8; 3]> = picture.pixels().map(|pixel| pixel.0).collect();
    // Black sorts first, and so is the background's entry.
    let colors = Vec::from_iter(colors);
    frame
        .palette
        .0
        .get_mut(..colors.len())?
        .copy_from_slice(&colors);
    for (index, pixel) in frame.surface.pixels.iter_mut().zip(picture.pixels()) {
        *index = u8::try_from(colors.binary_search(&pixel.0).ok()?).ok()?;
    }
    Some(frame)
}

pub fn read_true_colors(files: &Files, path: &Path) -> Result<RgbaImage, Problem> {
    let picture = decode(&files.read_bytes(path, 16 * files::MEGABYTE)?).map_err(|error| {
        let why = message!(
            "not a PNG of at most {LONGEST_SIDE} pixels a side ({error})",
            "kenarı en çok {LONGEST_SIDE} piksel olan bir PNG değil ({error})"
        );
        files::problem(path, why)
    })?;
    Ok(picture.into_rgba8())
}

/// An entry for each of the picture's colours: the one that shows it already, or else the free one that has to change least.
/// `None` if too few are free.
pub fn entries_for(picture: &RgbaImage, palette: &Palette, mut free: Vec<u8>) -> Option<Colors> {
    let mut wanted = BTreeSet::new();
    for &image::Rgba([red, green, blue, _]) in picture.pixels().filter(|pixel| pixel.0[3] >= 128) {
        wanted.insert([red, green, blue]);
        if wanted.len() > usize::from(TRANSPARENT) {
            return None;
        }
    }
    let mut entries = Colors::new();
    for entry in 0..TRANSPARENT {
        entries.extend(
            wanted
                .take(&palette.0[usize::from(entry)])
                .map(|color| (entry, color)),
        );
    }
    free.retain(|entry| !entries.contains_key(entry));
    for color in wanted {
        let distance =
            |&index: &usize| squared_distance(palette.0[usize::from(free[index])], color);
        let nearest = (0..free.len()).min_by_key(distance)?;
        entries.insert(free.remove(nearest), color);
    }
    Some(entries)
}

pub fn read_png(files: &Files, path: &Path, palette: &Palette) -> Result<Surface, Problem> {
    Ok(in_palette(&read_true_colors(files, path)?, palette))
}

/// Each pixel becomes the palette's nearest colour.
pub fn in_palette(picture: &RgbaImage, palette: &Palette) -> Surface {
    let mut surface = Surface::new(picture.width() as i32, picture.height() as i32);
    let exact: HashMap<[u8; 3], u8> = (0..TRANSPARENT)
        .rev()
        .map(|index| (palette.0[usize::from(index)], index))
        .collect();
    // Other colours share an answer with their close neighbours, which bounds the searching.
    let mut near: HashMap<[u8; 3], u8> = HashMap::new();
    for (pixel, &image::Rgba([red, green, blue, alpha])) in
        surface.pixels.iter_mut().zip(picture.pixels())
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
    surface
}

impl Media<'_> {
    /// Where a file that the user names in the console goes: a bare name into the pictures folder.
    pub fn export_path(&self, name: &str) -> PathBuf {
        if name.contains(['/', '\\']) {
            name.into()
        } else {
            self.home.path("pictures").join(name)
        }
    }

    fn picture_beside(&self, file: &Path, script: &Source) -> Option<PathBuf> {
        let path = self
            .home
            .files
            .loosely(&self.home.scripts().folder_of(script)?, file);
        self.home.files.is_file(&path).then_some(path)
    }

    /// A script's pictures go into the pictures folder, which all scripts share. If it has one of
    /// that name beside it, it also keeps a copy among its data, to load in that one's place.
    pub fn save_picture(
        &self,
        name: &str,
        script: &Source,
        png: &[u8],
    ) -> Result<PathBuf, Problem> {
        let file = PathBuf::from(png_name(name)?);
        let shared = self.home.files.loosely(&self.home.path("pictures"), &file);
        self.home.files.write(&shared, png)?;
        if let Some(beside) = self
            .picture_beside(&file, script)
            .filter(|beside| *beside != shared)
        {
            let own = self
                .home
                .files
                .loosely(&self.home.data().data_place(script).folder, &file);
            self.home.files.write(&own, png)?;
            self.home.data().note_origin(&own, &beside)?;
        }
        Ok(shared)
    }

    /// The picture that comes with a script: the one beside it, else the one in the pictures folder.
    pub fn given_picture(&self, name: &str, script: &Source) -> Result<PathBuf, Problem> {
        let file = PathBuf::from(png_name(name)?);
        let shared = || self.home.files.loosely(&self.home.path("pictures"), &file);
        Ok(self.picture_beside(&file, script).unwrap_or_else(shared))
    }

    /// The same, unless the script has saved a newer one in its place.
    pub fn picture_to_load(&self, name: &str, script: &Source) -> Result<PathBuf, Problem> {
        let given = self.given_picture(name, script)?;
        let own = self.home.data().data_place(script).folder;
        let own = self.home.files.loosely(&own, Path::new(&png_name(name)?));
        Ok(match self.home.files.is_file(&own) {
            true => self.home.data().current_of(own, given),
            false => given,
        })
    }
}
