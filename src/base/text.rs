//! Turkish letter case, plain forms of text, and fitting text into columns.

use super::message::{Message, message};
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

pub fn upper_turkish(text: &str) -> String {
    composed(text).replace('i', "İ").to_uppercase()
}

pub fn lower_turkish(text: &str) -> String {
    composed(text)
        .replace('I', "ı")
        .replace('İ', "i")
        .to_lowercase()
}

/// Joins base letters with their combining marks.
pub fn composed(text: &str) -> String {
    if text.is_ascii() {
        text.into()
    } else {
        text.nfc().collect()
    }
}

/// The plain form of typed or pasted text: composed letters, straight quotes, ordinary spaces and
/// dashes.
pub fn plain(text: &str) -> String {
    composed(text)
        .chars()
        .filter(|&letter| !is_invisible(letter))
        .map(plain_letter)
        .collect()
}

pub fn plain_letter(letter: char) -> char {
    match letter {
        '‘' | '’' | 'ʼ' | '´' => '\'',
        '“' | '”' | '„' => '"',
        '–' | '—' | '−' => '-',
        _ => plain_space(letter),
    }
}

/// Turns no-break and other typographic spaces into an ordinary one.
pub fn plain_space(letter: char) -> char {
    if letter.is_whitespace() && !letter.is_ascii() {
        ' '
    } else {
        letter
    }
}

/// Whether a letter can be part of a name in a script.
pub fn is_name_letter(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

/// A hash that is the same on every system and in every version (FNV-1a), so files may hold it.
pub fn fingerprint(bytes: impl IntoIterator<Item = u8>) -> u64 {
    let mut hash: u64 = 0xCBF2_9CE4_8422_2325;
    for byte in bytes {
        hash = (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3);
    }
    hash
}

pub fn is_invisible(letter: char) -> bool {
    matches!(
        letter,
        '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}' | '\u{AD}'
    )
}

/// Lower case without accents, so that `ÜNLÜ`, `ünlü` and `unlu` compare equal.
pub fn folded(text: &str) -> String {
    text.nfd()
        .filter(|&letter| !is_combining_mark(letter))
        .collect::<String>()
        .to_lowercase()
        .replace('ı', "i")
}

/// Whether two names differ only in letter case, by English or by Turkish rules, or in how their
/// accents are joined.
pub fn is_same_name(a: &str, b: &str) -> bool {
    composed(a).to_lowercase() == composed(b).to_lowercase() || lower_turkish(a) == lower_turkish(b)
}

/// Text for one cell of a row, with no tab, line break or escape code left in it.
pub fn cell(text: &str) -> String {
    text.replace(
        |letter: char| letter.is_control() || matches!(letter, '\u{2028}' | '\u{2029}'),
        " ",
    )
}

pub fn unix_line_ends(text: &str) -> String {
    if !text.contains('\r') {
        return text.into();
    }
    text.replace("\r\r\n", "\n")
        .replace("\r\n", "\n")
        .replace('\r', "\n")
}

/// Text as the readers want it: Unix line ends, composed letters and ordinary spaces.
pub fn cleaned(text: &str) -> String {
    composed(&unix_line_ends(text))
        .chars()
        .map(plain_space)
        .collect()
}

/// Reads a number written with either decimal mark.
pub fn parse_number(text: &str) -> Option<f64> {
    plain(text)
        .trim()
        .replace(',', ".")
        .parse()
        .ok()
        .filter(|number: &f64| number.is_finite())
}

pub fn length(text: &str) -> i32 {
    text.chars().count().min(i32::MAX as usize) as i32
}

/// The text, cut with an ellipsis if it has more than `width` characters.
pub fn shortened(text: &str, width: usize) -> String {
    match text.chars().nth(width) {
        Some(_) => text
            .chars()
            .take(width.saturating_sub(1))
            .chain(['…'])
            .collect(),
        None => text.into(),
    }
}

/// Breaks text into lines of at most `width` characters, at spaces where it can.
pub fn wrap(text: &str, width: usize) -> Vec<String> {
    let mut lines = Vec::new();
    for mut rest in text.split('\n') {
        while let Some((end, next)) = rest.char_indices().nth(width.max(1)) {
            let has_words = |&cut: &usize| !rest[..cut].trim().is_empty();
            let space = if next == ' ' {
                Some(end)
            } else {
                rest[..end].rfind(' ')
            }
            .filter(has_words);
            let mark = || {
                rest[..end]
                    .rfind(['(', ',', '.', ':', '[', '/', '_'])
                    .map(|at| at + 1)
                    .filter(|&at| at > end / 2)
            };
            let cut = space.or_else(mark).unwrap_or(end);
            lines.push(rest[..cut].to_owned());
            rest = &rest[cut + usize::from(space.is_some())..];
        }
        lines.push(rest.to_owned());
    }
    lines
}

/// The Turkish puts the name last, so that no suffix has to agree with its vowels.
pub fn suggestion(name: &str) -> Message {
    message!("did you mean {name}?", "şunu mu demek istediniz: {name}")
}

pub fn did_you_mean<S: AsRef<str>>(
    typed: &str,
    names: impl IntoIterator<Item = S>,
) -> Option<Message> {
    nearest(typed, names).map(|name| suggestion(&name))
}

/// The other name that is close enough to be a slip of the hand, if there is one.
pub fn nearest<S: AsRef<str>>(typed: &str, names: impl IntoIterator<Item = S>) -> Option<String> {
    let wanted = folded(&shortened(typed, 64));
    let allowed = (wanted.chars().count() / 3).clamp(1, 3);
    let others = names
        .into_iter()
        .map(|name| name.as_ref().to_owned())
        .filter(|name| name != typed);
    let scored = others.map(|name| (strsim::osa_distance(&wanted, &folded(&name)), name));
    let (_, name) = scored
        .filter(|(distance, _)| *distance <= allowed && *distance < wanted.len())
        .min()?;
    Some(name)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn turkish_case_pairs_the_two_is() {
        assert_eq!(upper_turkish("ışık için"), "IŞIK İÇİN");
        assert_eq!(lower_turkish("IŞIK I\u{307}ÇİN"), "ışık için");
        assert_eq!(folded("ÜNLÜ Işık"), "unlu isik");
    }

    #[test]
    fn wrapping_prefers_spaces_and_never_overflows() {
        assert_eq!(wrap("çok güzel bir gün", 9), ["çok güzel", "bir gün"]);
        assert_eq!(
            wrap("abcdefghij\n\n  k", 4),
            ["abcd", "efgh", "ij", "", "  k"]
        );
    }
}
