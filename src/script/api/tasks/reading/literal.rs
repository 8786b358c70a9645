//! What stands in a text, whether or not it is meant as a result.

use super::tokens::{Marks, Token, tokens};
use crate::base::text;

/// `3,5` is one number, and `1,2,3` is three.
pub fn numbers_in(words: &str) -> Vec<f64> {
    let all = tokens(words, Marks::DecimalComma);
    all.iter().filter_map(Token::number).collect()
}

/// As whole words, whatever their letter case and accents.
pub fn has_words(words: &str, wanted: &str) -> bool {
    let spaced = |words: &str| {
        let folded = text::folded(words);
        let parts = folded.split(|letter: char| !letter.is_alphanumeric());
        parts
            .filter(|part| !part.is_empty())
            .fold(String::from(" "), |all, part| all + part + " ")
    };
    match spaced(wanted).as_str() {
        // A sign has no letters to go by.
        " " => words.contains(wanted),
        wanted => spaced(words).contains(wanted),
    }
}

/// The lines that are made only of the pattern's own signs, moved to the left edge together. So a
/// heading does not count, and nor does the place on the screen.
pub fn rows_like(words: &str, pattern: &[String]) -> Vec<String> {
    let is_sign = |letter: char| pattern.iter().any(|row| row.contains(letter));
    let is_row = |line: &&str| {
        !line.is_empty() && line.chars().all(|letter| letter == ' ' || is_sign(letter))
    };
    let rows: Vec<&str> = words.lines().map(str::trim_end).filter(is_row).collect();
    let indent = |row: &&str| row.len() - row.trim_start_matches(' ').len();
    let margin = rows.iter().map(indent).min().unwrap_or(0);
    rows.iter().map(|row| row[margin..].into()).collect()
}
