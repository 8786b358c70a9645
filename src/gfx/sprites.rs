//! Small pictures that are written as text.

use super::surface::Surface;
use crate::base::{
    geometry::Rect,
    grid::even_width,
    message::{Message, message},
    value::Value,
};

/// The colour of the pixels through which the background shows.
pub const CLEAR: u8 = 255;
const LONGEST_SPRITE_SIDE: usize = 256;

impl Surface {
    pub fn filled(width: i32, height: i32, color: u8) -> Self {
        let mut surface = Self::new(width, height);
        surface.pixels.fill(color);
        surface
    }

    /// Reads an array of rows. A hexadecimal digit is a colour, and a dot or a space is clear.
    pub fn from_rows(value: &Value, name: &str, longest_side: usize) -> Result<Self, Message> {
        let wrong_shape = || {
            message!(
                "{name} must be an array of at most {longest_side} texts, each of at most \
                 {longest_side} letters",
                "{name}, her biri en çok {longest_side} harflik en çok {longest_side} metinden \
                 oluşan bir dizi olmalı"
            )
        };
        let Value::List(items) = value else {
            return Err(wrong_shape());
        };
        let rows: Option<Vec<&str>> = items.iter().map(Value::as_text).collect();
        let rows = rows.ok_or_else(wrong_shape)?;
        let width = rows.iter().map(|row| row.chars().count()).max();
        let width = width.unwrap_or(0);
        if width == 0 || width.max(rows.len()) > longest_side {
            return Err(wrong_shape());
        }
        Self::from_text_rows(&rows, width).map_err(|why| Message::verbatim(name).join(", ", &why))
    }

    /// For rows of these lengths. Each must be as long as the first.
    pub fn clear_sprite(lengths: impl ExactSizeIterator<Item = usize>) -> Result<Self, Message> {
        let height = lengths.len();
        let width = even_width(lengths)?;
        if width == 0 || width.max(height) > LONGEST_SPRITE_SIDE {
            return Err(message!(
                "a sprite has 1 to {LONGEST_SPRITE_SIDE} rows, of 1 to {LONGEST_SPRITE_SIDE} \
                 letters",
                "sprite 1-{LONGEST_SPRITE_SIDE} satırdan, her satır da 1-{LONGEST_SPRITE_SIDE} \
                 harften oluşur"
            ));
        }
        Ok(Self::filled(width as i32, height as i32, CLEAR))
    }

    pub fn sprite(rows: &[&str]) -> Result<Self, Message> {
        let size = Self::clear_sprite(rows.iter().map(|row| row.chars().count()))?;
        Self::from_text_rows(rows, size.width() as usize)
    }

    /// The part must lie inside.
    pub fn part(&self, area: Rect) -> Self {
        let mut part = Self::new(area.width(), area.height());
        for (row, y) in part
            .pixels
            .chunks_mut(area.width() as usize)
            .zip(area.top..)
        {
            row.copy_from_slice(self.span(y, area.left, area.right));
        }
        part
    }

    fn from_text_rows(rows: &[&str], width: usize) -> Result<Self, Message> {
        let mut sprite = Self::filled(width as i32, rows.len() as i32, CLEAR);
        for (index, (row, pixels)) in rows.iter().zip(sprite.pixels.chunks_mut(width)).enumerate() {
            for (letter, pixel) in row.chars().zip(pixels) {
                match letter.to_digit(16) {
                    Some(color) => *pixel = color as u8,
                    None if matches!(letter, '.' | ' ') => {}
                    None => {
                        let row = index + 1;
                        return Err(message!(
                            "row {row}: '{letter}' is no colour; use 0-9, A-F or a dot",
                            "{row}. satır: '{letter}' bir renk değil; 0-9, A-F ya da \
                             nokta kullanın"
                        ));
                    }
                }
            }
        }
        Ok(sprite)
    }
}
