//! Each kind of piece as rows of text.

use super::{Art, Colors};
use crate::{
    base::{
        grid::{Cell, Grid},
        message::{Message, message},
        text,
    },
    gfx::{CLEAR, Surface, palette::Rgb},
    sound::parse_parts,
};
use std::collections::BTreeSet;

/// Each row of a sprite with two digits for a pixel starts with it.
const WIDE_MARK: char = ':';
/// Until it is written, such a pixel is the one letter of this code plus its colour, so that edits merge pixel by pixel.
const FIRST_WIDE_LETTER: u32 = 0x100;

/// `None` takes it out of the file.
#[derive(Clone, Copy)]
pub enum Piece<'a> {
    Sprite(Option<&'a Surface>),
    Map(Option<&'a Grid>),
    Sound(Option<&'a str>),
    Palette(&'a Colors),
    Solid(&'a str),
}

/// A piece as edits see it, or `None` where there is no such piece.
pub(super) type Rows = Option<Vec<String>>;

pub(super) fn are_wide(rows: &[&str]) -> bool {
    rows.first().is_some_and(|row| row.starts_with(WIDE_MARK))
}

fn byte_of(digits: &[u8]) -> Option<u8> {
    let digit = |index: usize| char::from(*digits.get(index)?).to_digit(16);
    Some((digit(0)? * 16 + digit(1)?) as u8)
}

pub(super) fn wide_sprite(rows: &[&str]) -> Result<Surface, Message> {
    let read = |(row, number): (&&str, usize)| {
        let pixel = |digits: &[u8]| {
            if digits == b".." {
                Some(CLEAR)
            } else {
                byte_of(digits)
            }
        };
        let pixels = row
            .strip_prefix(WIDE_MARK)
            .and_then(|row| row.as_bytes().chunks(2).map(pixel).collect());
        pixels.ok_or_else(|| {
            message!(
                "row {number}: write a colon, and then two hexadecimal digits or two dots for each pixel",
                "{number}. satır: iki nokta üst üste koyun, ardından her piksel için iki onaltılık rakam ya da iki nokta yazın"
            )
        })
    };
    let pixels: Vec<Vec<u8>> = rows.iter().zip(1..).map(read).collect::<Result<_, _>>()?;
    let mut sprite = Surface::clear_sprite(pixels.iter().map(Vec::len))?;
    sprite.pixels = pixels.concat();
    Ok(sprite)
}

/// Reads an entry such as `40` and a colour such as `FF8800`.
pub fn color_entry(entry: &str, color: &str) -> Result<(u8, Rgb), Message> {
    let parts: Option<Vec<u8>> = color
        .trim_start_matches('#')
        .as_bytes()
        .chunks(2)
        .map(byte_of)
        .collect();
    let entry_number = entry.parse().ok().filter(|&entry| entry != CLEAR);
    entry_number
        .zip(parts.and_then(|parts| parts.try_into().ok()))
        .ok_or_else(|| {
            let found = text::shortened(&format!("{entry} {color}"), 30);
            message!(
                "'{found}' is not an entry from 0 to 254 with a colour such as FF8800",
                "'{found}' yanlış: 0-254 arası bir numara ve FF8800 gibi bir renk gerekir"
            )
        })
}

pub fn color_text([red, green, blue]: Rgb) -> String {
    format!("{red:02X}{green:02X}{blue:02X}")
}

pub(super) fn palette(rows: &[&str]) -> Result<Colors, Message> {
    let read = |row: &&str| {
        let (entry, color) = row
            .trim()
            .split_once(char::is_whitespace)
            .unwrap_or((row, ""));
        color_entry(entry, color.trim())
    };
    rows.iter().map(read).collect()
}

fn is_visible(letter: char) -> bool {
    !letter.is_whitespace() && !letter.is_control()
}

pub(super) fn solid_letters(letters: &str) -> BTreeSet<char> {
    letters
        .chars()
        .filter(|&letter| is_visible(letter))
        .collect()
}

fn sprite_rows(sprite: &Surface) -> Vec<String> {
    let letter = |&color: &u8| match color {
        CLEAR => Some('.'),
        0..16 => char::from_digit(color.into(), 16).map(|digit| digit.to_ascii_uppercase()),
        _ => char::from_u32(FIRST_WIDE_LETTER + u32::from(color)),
    };
    let rows = sprite.pixels.chunks(sprite.width() as usize);
    rows.map(|row| row.iter().filter_map(letter).collect())
        .collect()
}

fn letter_rows(grid: &Grid) -> Rows {
    let letter = |cell: &Cell| match *cell {
        Cell::Letter(letter) if is_visible(letter) => Some(letter),
        _ => None,
    };
    grid.rows()
        .map(|row| row.iter().map(letter).collect())
        .collect()
}

fn sound_rows(tune: &str) -> Vec<String> {
    tune.lines()
        .map(str::trim_end)
        .filter(|row| !row.is_empty())
        .map(Into::into)
        .collect()
}

fn palette_rows(colors: &Colors) -> Rows {
    let rows = colors
        .iter()
        .map(|(entry, &color)| format!("{entry} {}", color_text(color)));
    (!colors.is_empty()).then(|| rows.collect())
}

fn solid_rows(letters: &BTreeSet<char>) -> Rows {
    (!letters.is_empty()).then(|| letters.iter().map(char::to_string).collect())
}

/// The rows as the file has them.
pub(super) fn as_lines(heading: &str, rows: Vec<String>) -> Vec<String> {
    let digits = |letter: char| match letter {
        '.' => "..".into(),
        _ if letter.is_ascii() => format!("0{letter}"),
        _ => format!("{:02X}", u32::from(letter) - FIRST_WIDE_LETTER),
    };
    let wide = |row: &String| format!("{WIDE_MARK}{}", String::from_iter(row.chars().map(digits)));
    match heading {
        "solid" => vec![rows.concat()],
        _ if heading.starts_with("sprite ") && rows.iter().any(|row| !row.is_ascii()) => {
            rows.iter().map(wide).collect()
        }
        _ => rows,
    }
}

impl Piece<'_> {
    /// Its heading, and its rows unless it is to go.
    pub(super) fn written(self, name: &str) -> Result<(String, Rows), Message> {
        let no_letters = || {
            message!(
                "a map that is kept must hold only letters and signs; use a dot for an empty cell",
                "saklanan haritada yalnızca harf ve işaret olabilir; boş hücre için nokta kullanın"
            )
        };
        let (kind, rows) = match self {
            Self::Palette(colors) => return Ok(("palette".into(), palette_rows(colors))),
            Self::Solid(letters) => {
                return Ok(("solid".into(), solid_rows(&solid_letters(letters))));
            }
            Self::Sprite(sprite) => ("sprite", sprite.map(sprite_rows)),
            Self::Map(grid) => (
                "map",
                grid.map(|grid| letter_rows(grid).ok_or_else(no_letters))
                    .transpose()?,
            ),
            Self::Sound(tune) => {
                tune.map(parse_parts).transpose()?;
                ("sound", tune.map(sound_rows))
            }
        };
        if name.is_empty() || !name.chars().all(is_visible) {
            return Err(message!(
                "a name must be one word, not '{name}'",
                "ad tek sözcük olmalı; '{name}' olamaz"
            ));
        }
        Ok((format!("{kind} {name}"), rows))
    }
}

impl Art {
    pub(super) fn rows(&self, heading: &str) -> Rows {
        match heading.split_once(' ').unwrap_or((heading, "")) {
            ("sprite", name) => self.sprites.get(name).map(sprite_rows),
            ("map", name) => letter_rows(self.maps.get(name)?),
            ("sound", name) => self.sounds.get(name).map(|tune| sound_rows(tune)),
            ("palette", _) => palette_rows(&self.palette),
            _ => solid_rows(&self.solid),
        }
    }
}
