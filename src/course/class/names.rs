//! The words of a file's path, in the form in which names are compared.

use crate::base::text;

/// What Moodle puts after a student's name: its own number for them, and the kind of upload.
const MOODLE_MARK: &str = "_assignsubmission_";

/// Runs of letters and runs of digits, without case, accents and leading zeros.
pub fn words(name: &str) -> Vec<String> {
    let letters: Vec<char> = text::folded(name).chars().collect();
    let sort = |letter: &char| (letter.is_alphabetic(), letter.is_ascii_digit());
    let runs = letters.chunk_by(|a, b| sort(a) == sort(b));
    let word = |run: &[char]| {
        let zeros = run.iter().take_while(|letter| **letter == '0').count();
        run[zeros.min(run.len() - 1)..].iter().collect()
    };
    runs.filter(|run| sort(&run[0]) != (false, false))
        .map(word)
        .collect()
}

pub fn is_number(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

/// The student's name and the rest, of a folder or a file that Moodle has named.
pub fn split_moodle(part: &str) -> Option<(&str, &str)> {
    let (start, rest) = part.split_once(MOODLE_MARK)?;
    let name = start.trim_end_matches(|letter: char| letter.is_ascii_digit());
    let rest = rest.split_once('_').map_or("", |(_, file)| file);
    Some((name.trim_end_matches('_'), rest))
}

/// A file's name without its endings, and the 2 of `name (2).rhai.txt`.
pub fn split_copy_number(file: &str) -> (String, u32) {
    let (mut stem, mut copy) = (file, 0);
    loop {
        let is_ending = |(_, ending): &(&str, &str)| {
            ["rhai", "txt", "html", "htm", "zip"].contains(&&*ending.to_lowercase())
        };
        let numbered = stem
            .strip_suffix(')')
            .and_then(|open| open.rsplit_once('('));
        let numbered = numbered.filter(|(_, number)| number.len() < 3);
        if let Some((start, _)) = stem.rsplit_once('.').filter(is_ending) {
            stem = start;
        } else if let Some((start, Ok(number))) = numbered.map(|(start, n)| (start, n.parse())) {
            (stem, copy) = (start.trim_end(), number);
        } else {
            return (stem.into(), copy);
        }
    }
}

/// Whether the wanted words stand together in the others, with or without signs between them.
pub fn has_run(all: &[String], wanted: &[String]) -> bool {
    let joined = wanted.concat();
    let is_run = |run: &[String]| {
        // `1-2` is not `12`.
        run.concat() == joined
            && (run == wanted
                || !run
                    .windows(2)
                    .any(|two| two.iter().all(|word| is_number(word))))
    };
    !joined.is_empty() && (1..=wanted.len() + 1).any(|length| all.windows(length).any(is_run))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_gives_its_words() {
        assert_eq!(
            words("0412_AYŞE-Işık ödev01"),
            ["412", "ayse", "isik", "odev", "1"]
        );
        assert_eq!(split_copy_number("ödev (2).rhai.TXT"), ("ödev".into(), 2));
        assert_eq!(
            split_moodle("Ali Can_4711_assignsubmission_file_a.rhai"),
            Some(("Ali Can", "a.rhai"))
        );
        assert!(has_run(&words("ali_SumUpTo"), &words("sum-up-to")));
        assert!(!has_run(&words("soru12"), &words("soru1")));
    }
}
