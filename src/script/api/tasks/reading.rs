//! Finding numbers and words in what a program printed, whatever else it says.

use crate::base::text;

/// As close as two decimal places come.
const TOLERANCE: f64 = 0.0051;

/// With `has_decimal_comma`, `3,5` is one number. `1,2,3` never is.
pub fn numbers_in(words: &str, has_decimal_comma: bool) -> Vec<f64> {
    let letters: Vec<char> = words.chars().collect();
    let mut numbers = Vec::new();
    let mut at = 0;
    while at < letters.len() {
        let length = letters[at..]
            .iter()
            .take_while(|letter| letter.is_ascii_digit() || matches!(letter, '.' | ','))
            .count();
        if !letters[at].is_ascii_digit() {
            at += 1;
            continue;
        }
        let run: String = letters[at..at + length].iter().collect();
        let run = run.trim_end_matches(['.', ',']);
        // The dash of 3-5 or of A-1 is no minus.
        let is_negative = at > 0
            && letters[at - 1] == '-'
            && (at == 1 || !letters[at - 2].is_alphanumeric() && letters[at - 2] != '-');
        let is_one = has_decimal_comma && run.matches([',', '.']).count() == 1;
        let parts = run
            .split(|letter| letter == ',' && !is_one)
            .flat_map(|part| {
                let is_list = part.matches('.').count() > 1;
                part.split(move |letter| letter == '.' && is_list)
            });
        for (index, number) in parts.filter_map(text::parse_number).enumerate() {
            numbers.push(if is_negative && index == 0 {
                -number
            } else {
                number
            });
        }
        at += length;
    }
    numbers
}

fn is_near(a: f64, b: f64) -> bool {
    (a - b).abs() <= TOLERANCE
}

/// `all` without one of each of `some`. `None` if it lacks one.
fn without(all: &[f64], some: &[f64]) -> Option<Vec<f64>> {
    let mut rest = all.to_vec();
    for &number in some {
        rest.remove(rest.iter().position(|&other| is_near(number, other))?);
    }
    Some(rest)
}

/// Whether the wanted numbers stand in the reply in their order. Repeating what was typed is no
/// answer, and nor is a heap of guesses.
pub fn shows_numbers(reply: &str, typed: &[f64], wanted: &[f64], unwanted: &[f64]) -> bool {
    let shows = |has_decimal_comma: bool| {
        let mut found = numbers_in(reply, has_decimal_comma);
        // After many steps of working, only the end counts.
        if found.len() > 4 * wanted.len() + typed.len() + 6 {
            found.drain(..found.len() - wanted.len());
        }
        if typed.len() > 1 && without(wanted, typed).is_none() {
            found = without(&found, typed)
                .filter(|rest| rest.len() >= wanted.len() || found.len() > wanted.len())
                .unwrap_or(found);
        }
        let mut rest = found.iter();
        wanted
            .iter()
            .all(|&number| rest.any(|&other| is_near(number, other)))
            && !unwanted
                .iter()
                .any(|&number| found.iter().any(|&other| is_near(number, other)))
    };
    shows(true) || wanted.len() > 1 && shows(false)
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_found_however_they_are_written() {
        assert_eq!(
            numbers_in("Ortalama: 3,5. A-1 için -2.25; 1,2,3 ve 4-5.", true),
            [3.5, 1.0, -2.25, 1.0, 2.0, 3.0, 4.0, 5.0]
        );
    }

    #[test]
    fn an_echo_or_a_heap_is_no_answer() {
        let largest = |reply: &str| shows_numbers(reply, &[3.0, 9.0, 4.0], &[9.0], &[]);
        assert!(largest("9") && largest("Of 3, 9 and 4, 9 is the largest"));
        assert!(
            !largest("3 9 4")
                && !largest("Of 3, 9 and 4, 4 is the largest")
                && !largest("19")
                && !largest("9,5")
        );
        let heap = "0 1 2 3 4 5 6 7 8 9 10 11 12 13 14";
        assert!(!largest(heap) && largest(&format!("{heap}, so 9")));
        assert!(shows_numbers("1,2", &[2.0, 1.0], &[1.0, 2.0], &[]));
        assert!(!shows_numbers("0 1 2", &[2.0], &[1.0, 2.0], &[0.0]));
    }

    #[test]
    fn words_count_whole_and_in_any_case() {
        assert!(has_words("Sayı ÇİFT.", "cift") && has_words("a * b", "*"));
        assert!(!has_words("Tekrar?", "tek"));
    }
}
