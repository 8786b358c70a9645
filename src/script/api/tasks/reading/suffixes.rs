//! The Turkish suffixes that leave a word's meaning alone: `çifttir` is `çift`, and `Pazartesi` is
//! not `Pazar`. Words come here without their accents.

/// In the order in which they are added. `A` is a or e, and `I` is i or u.
const SLOTS: [&[&str]; 4] = [
    &["lAr"],
    &["I", "sI", "InIz", "nIz", "Iz"],
    &["A", "yA", "yI", "dA", "tA", "dAn", "tAn", "lA", "ylA"],
    &[
        "dIr", "tIr", "dI", "tI", "ydI", "mIs", "ymIs", "sIn", "sInIz",
    ],
];

fn is_vowel(letter: char) -> bool {
    "aeiou".contains(letter)
}

/// Without accents, only a and e tell whether a vowel is a back or a front one.
fn fits(pattern: char, letter: char, last_vowel: char) -> bool {
    match pattern {
        'A' => matches!(letter, 'a' | 'e') && (letter == last_vowel || !"ae".contains(last_vowel)),
        'I' if "ou".contains(last_vowel) => letter == 'u',
        'I' => letter == 'i',
        _ => pattern == letter,
    }
}

/// Whether all that follows the stem is suffixes from these slots.
fn is_chain(word: &[char], stem: usize, slots: &[&[&str]]) -> bool {
    let Some((slot, later)) = slots.split_first() else {
        return stem == word.len();
    };
    let is_next = |suffix: &str| {
        // Two vowels never meet, and `y` stands only between two.
        let needs_consonant = suffix.starts_with(['A', 'I']);
        let needs_vowel = suffix.starts_with(['y', 'n']) || suffix == "sI";
        let after_vowel = is_vowel(word[stem - 1]);
        let letters_fit = suffix.chars().zip(stem..).all(|(pattern, at)| {
            let before = word[..at.min(word.len())].iter().copied();
            let last_vowel = before.rev().find(|letter| is_vowel(*letter));
            word.get(at)
                .is_some_and(|&letter| fits(pattern, letter, last_vowel.unwrap_or('i')))
        });
        letters_fit && !(needs_consonant && after_vowel || needs_vowel && !after_vowel)
    };
    is_chain(word, stem, later)
        || slot
            .iter()
            .any(|suffix| is_next(suffix) && is_chain(word, stem + suffix.len(), later))
}

pub fn is_form_of(word: &str, stem: &str) -> bool {
    if word == stem {
        return true;
    }
    // Shorter stems begin too many other words.
    let Some((last, start)) = stem
        .char_indices()
        .last()
        .filter(|_| stem.chars().count() > 2)
        .map(|(at, last)| (last, &stem[..at]))
    else {
        return false;
    };
    let Some(rest) = word.strip_prefix(start) else {
        return false;
    };
    // Before a vowel the last letter softens, as in küçük and küçüğü.
    let is_softened = ["kg", "pb", "td"].iter().any(|pair| {
        pair.starts_with(last) && rest.starts_with(&pair[1..]) && rest[1..].starts_with(is_vowel)
    });
    // Geçti, and geçtin to a friend.
    let is_past = ["di", "du", "ti", "tu"]
        .iter()
        .any(|end| stem.ends_with(end));
    let letters: Vec<char> = word.chars().collect();
    is_past && word.strip_suffix('n') == Some(stem)
        || (rest.starts_with(last) || is_softened)
            && is_chain(&letters, stem.chars().count(), &SLOTS)
}

/// The `dir` of `42'dir`, which makes a number the sentence's result.
pub fn is_copula(suffix: &str) -> bool {
    matches!(suffix, "dir" | "dur" | "tir" | "tur")
}
