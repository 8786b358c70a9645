//! The order of a Turkish dictionary.

use super::text;
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

/// With q, w and x where foreign names put them.
const ALPHABET: &str = "abcçdefgğhıijklmnoöpqrsştuüvwxyz";
/// Every sign comes before this place, and the letters of other scripts after the next.
const FIRST_LETTER: u32 = 1 << 24;
const FIRST_FOREIGN_LETTER: u32 = 2 << 24;

/// Compares as its text does in a dictionary. Each field only breaks the ties of those above it.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct SortKey {
    places: Vec<u32>,
    /// Puts `kar` before `kâr`.
    small: String,
    /// Puts `ali` before `Ali`.
    capitals: Vec<bool>,
}

pub fn sort_key(words: &str) -> SortKey {
    let words = text::plain(words);
    let small = text::lower_turkish(&words);
    let letters = small.chars().filter(|&letter| !is_combining_mark(letter));
    let places = letters.map(place).collect();
    SortKey {
        places,
        small,
        capitals: words.chars().map(char::is_uppercase).collect(),
    }
}

fn place(letter: char) -> u32 {
    if !letter.is_alphabetic() {
        return letter.into();
    }
    let without_accent = || ALPHABET.find(std::iter::once(letter).nfd().next()?);
    match ALPHABET.find(letter).or_else(without_accent) {
        Some(index) => FIRST_LETTER + index as u32,
        None => FIRST_FOREIGN_LETTER + u32::from(letter),
    }
}
