//! Bitmap fonts, and the reader of their text form.

use crate::base::{
    message::{Message, message},
    problem::Problem,
    source::Source,
    text,
};
use std::collections::BTreeMap;

const MAX_HEIGHT: usize = 16;
/// Latin letters, the Turkish ones included, are found by index.
const INDEXED: usize = 0x180;

/// A byte for each row, the top bit on the left.
pub type Glyph = [u8; MAX_HEIGHT];

const UNKNOWN: Glyph = [
    0, 0xF8, 0x88, 0x88, 0x88, 0x88, 0xF8, 0, 0, 0, 0, 0, 0, 0, 0, 0,
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    /// 8x8: 40 columns.
    Wide,
    /// 6x10: 53 columns.
    Narrow,
    /// 8x16: 80 columns on the 640x400 screen.
    Tall,
}

impl Face {
    pub const ALL: [Self; 3] = [Self::Wide, Self::Narrow, Self::Tall];

    pub const fn width(self) -> i32 {
        match self {
            Self::Wide | Self::Tall => 8,
            Self::Narrow => 6,
        }
    }

    pub const fn height(self) -> i32 {
        match self {
            Self::Wide => 8,
            Self::Narrow => 10,
            Self::Tall => 16,
        }
    }

    pub fn measure(self, words: &str) -> i32 {
        text::length(words).saturating_mul(self.width())
    }
}

pub struct Fonts([Font; 3]);

impl Fonts {
    pub fn new(load: impl FnMut(Face) -> Font) -> Self {
        Self(Face::ALL.map(load))
    }

    #[inline]
    pub fn glyph(&self, face: Face, letter: char) -> Glyph {
        self.0[face as usize].glyph(letter)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Font {
    latin: Vec<Option<Glyph>>,
    others: BTreeMap<char, Glyph>,
}

impl Font {
    pub fn find(&self, letter: char) -> Option<Glyph> {
        match self.latin.get(letter as usize) {
            Some(glyph) => *glyph,
            None => self.others.get(&letter).copied(),
        }
    }

    fn insert(&mut self, letter: char, glyph: Glyph) {
        if let Some(slot) = self.latin.get_mut(letter as usize) {
            *slot = Some(glyph);
        } else {
            self.others.insert(letter, glyph);
        }
    }

    /// The letter's own glyph, else that of its plain form, else an empty box.
    #[inline]
    pub fn glyph(&self, letter: char) -> Glyph {
        if let Some(glyph) = self.find(letter) {
            return glyph;
        }
        match base_letter(letter) {
            Some(base) => self.find(base).unwrap_or(UNKNOWN),
            None => UNKNOWN,
        }
    }

    /// Reads blocks of a `letters` line followed by the rows of those letters, side by side.
    pub fn parse(source: &Source, face: Face) -> Result<Self, Problem> {
        let mut font = Self {
            latin: vec![None; INDEXED],
            others: BTreeMap::new(),
        };
        let mut lines = content_lines(&source.text).into_iter();
        while let Some((header, header_number)) = lines.next() {
            let letters =
                parse_header(header).map_err(|why| Problem::on_line(why, source, header_number))?;
            let mut glyphs = vec![Glyph::default(); letters.len()];
            for row in 0..face.height() as usize {
                let (line, number) = lines.next().unwrap_or(("", header_number));
                let bits = parse_row(line, letters.len(), face)
                    .map_err(|why| Problem::on_line(why, source, number))?;
                for (glyph, bits) in glyphs.iter_mut().zip(bits) {
                    glyph[row] = bits;
                }
            }
            for (letter, glyph) in letters.into_iter().zip(glyphs) {
                font.insert(letter, glyph);
            }
        }
        for letter in ' '..='~' {
            if font.find(letter).is_none() {
                let why = message!(
                    "the font has no letter '{letter}'",
                    "yazı tipinde '{letter}' harfi yok"
                );
                return Err(Problem::in_file(why, &source.name));
            }
        }
        Ok(font)
    }
}

/// The letter without its accents.
fn base_letter(letter: char) -> Option<char> {
    let mut base = None;
    unicode_normalization::char::decompose_canonical(text::plain_letter(letter), |part| {
        if base.is_none() {
            base = Some(part);
        }
    });
    base
}

/// The lines that are neither empty nor comments, each with its number.
fn content_lines(text: &str) -> Vec<(&str, usize)> {
    let mut lines = Vec::new();
    for (index, line) in text.lines().enumerate() {
        let line = line.trim();
        if !line.is_empty() && !line.starts_with("//") {
            lines.push((line, index + 1));
        }
    }
    lines
}

fn parse_header(line: &str) -> Result<Vec<char>, Message> {
    let mut words = line.split_whitespace();
    if words.next() != Some("letters") {
        return Err(message!(
            "a line that starts with 'letters' belongs here",
            "burada 'letters' ile başlayan bir satır olmalı"
        ));
    }
    words.map(parse_letter).collect()
}

fn parse_letter(word: &str) -> Result<char, Message> {
    if word == "space" {
        return Ok(' ');
    }
    word.parse::<char>()
        .map_err(|_| message!("'{word}' is not one letter", "'{word}' tek bir harf değil"))
}

fn parse_row(line: &str, count: usize, face: Face) -> Result<Vec<u8>, Message> {
    let width = face.width() as usize;
    let height = face.height();
    // Word processors turn three dots into an ellipsis.
    let line = line.replace('…', "...");
    let groups: Vec<&str> = line.split_whitespace().collect();
    let is_valid =
        |group: &&str| group.len() == width && group.bytes().all(|dot| matches!(dot, b'#' | b'.'));
    if groups.len() != count || !groups.iter().all(is_valid) {
        return Err(message!(
            "each of this block's {height} rows needs {count} groups of {width} marks, '#' or '.'",
            "bu bloğun {height} satırının her birinde {width} işaretli ('#' ya da '.') {count} \
             grup olmalı"
        ));
    }
    Ok(groups.into_iter().map(row_bits).collect())
}

/// A group of marks such as `.##.` as bits, the first mark in the top bit.
fn row_bits(group: &str) -> u8 {
    let mut bits = 0;
    for (x, mark) in group.bytes().enumerate() {
        if mark == b'#' {
            bits |= 0x80 >> x;
        }
    }
    bits
}
