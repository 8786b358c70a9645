//! Printed text as words, numbers and signs.

use crate::base::text;

/// What a comma or a point between digits means.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Marks {
    /// `3,5` is three and a half.
    DecimalComma,
    /// `3,5` is two numbers.
    ListComma,
    /// `10.080` and `10,080` are ten thousand and eighty.
    Thousands,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    /// In lower case, without accents.
    Word(String),
    /// What follows an apostrophe: the `den` of `1'den`, or the `t` of `isn't`.
    Suffix(String),
    Number(f64),
    Sign(char),
}

#[derive(Clone, Debug)]
pub struct Token {
    pub kind: Kind,
    pub line: usize,
    /// No space stands before it.
    pub touches_previous: bool,
    pub has_turkish_letter: bool,
}

impl Token {
    pub fn number(&self) -> Option<f64> {
        match self.kind {
            Kind::Number(number) => Some(number),
            _ => None,
        }
    }

    pub fn word(&self) -> Option<&str> {
        match &self.kind {
            Kind::Word(word) => Some(word),
            _ => None,
        }
    }

    /// `words` has spaces between its words.
    pub fn is_among(&self, words: &str) -> bool {
        self.word()
            .is_some_and(|own| words.split(' ').any(|word| word == own))
    }

    pub fn is_sign(&self, signs: &str) -> bool {
        matches!(self.kind, Kind::Sign(sign) if signs.contains(sign))
    }
}

/// The numbers in a run of digits, commas and points.
fn numbers_of(run: &str, marks: Marks) -> Vec<f64> {
    let is_mark = |letter: char| matches!(letter, '.' | ',');
    if let Some(mark) = run.chars().find(|letter| is_mark(*letter))
        && marks == Marks::Thousands
    {
        let whole = run.split(|letter| is_mark(letter) && letter != mark).next();
        let mut groups = whole.unwrap_or_default().split(mark);
        let starts_well = groups.next().is_some_and(|first| first.len() <= 3);
        if starts_well && groups.all(|group| group.len() == 3) {
            return Vec::from_iter(text::parse_number(&run.replace(mark, "")));
        }
    }
    let is_one = marks != Marks::ListComma && run.matches(is_mark).count() == 1;
    run.split(|letter| letter == ',' && !is_one)
        .flat_map(|part| {
            let is_list = part.matches('.').count() > 1;
            part.split(move |letter| letter == '.' && is_list)
        })
        .filter_map(text::parse_number)
        .collect()
}

fn add_line(words: &str, line: usize, marks: Marks, all: &mut Vec<Token>) {
    let letters: Vec<char> = words.chars().collect();
    let run_from = |at: usize, belongs: fn(char) -> bool| -> String {
        letters[at..].iter().take_while(|c| belongs(**c)).collect()
    };
    let mut at = 0;
    while let Some(&letter) = letters.get(at) {
        let previous = at.checked_sub(1).map(|before| letters[before]);
        let follows_word = previous.is_some_and(char::is_alphanumeric);
        let next = letters.get(at + 1).copied().unwrap_or(' ');
        let mut add = |kind: Kind, spelling: &str| {
            all.push(Token {
                kind,
                line,
                touches_previous: previous.is_some_and(|before| !before.is_whitespace()),
                has_turkish_letter: spelling.contains(|c| "çğıöşüÇĞİÖŞÜ".contains(c)),
            });
        };
        // The dash of 3-5 or of A-1 is no minus.
        let is_minus =
            letter == '-' && next.is_ascii_digit() && !follows_word && previous != Some('-');
        if letter.is_ascii_digit() || is_minus {
            at += usize::from(is_minus);
            let run = run_from(at, |c| c.is_ascii_digit() || matches!(c, '.' | ','));
            let run = run.trim_end_matches(['.', ',']);
            for (index, number) in numbers_of(run, marks).into_iter().enumerate() {
                let sign = if is_minus && index == 0 { -1.0 } else { 1.0 };
                add(Kind::Number(sign * number), "");
            }
            at += run.len();
        } else if letter.is_alphabetic() {
            let word = run_from(at, char::is_alphabetic);
            add(Kind::Word(text::folded(&word)), &word);
            at += word.chars().count();
        } else if letter == '\'' && follows_word && next.is_alphabetic() {
            let suffix = run_from(at + 1, char::is_alphabetic);
            add(Kind::Suffix(text::folded(&suffix)), &suffix);
            at += 1 + suffix.chars().count();
        } else {
            if !letter.is_whitespace() {
                add(Kind::Sign(letter), "");
            }
            at += 1;
        }
    }
}

pub fn tokens(words: &str, marks: Marks) -> Vec<Token> {
    let mut all = Vec::new();
    for (line, words) in text::plain(words).lines().enumerate() {
        add_line(words, line, marks, &mut all);
    }
    all
}
