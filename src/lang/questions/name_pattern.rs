//! A file's name as far as it is known before the script runs, such as `"level" + n + ".txt"`.

use crate::base::text;
use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Piece {
    Text(String),
    Number,
    /// Something that is typed, or read from a file.
    Any,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct NamePattern {
    pieces: Vec<Piece>,
    /// The script may never make this name, so no file need have it.
    pub is_guess: bool,
}

/// How a file's name fits a pattern.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    /// Only where something unknown stands for its letters.
    Guessed,
    /// What is not written out is a number.
    Certain,
}

/// Names are found in any letter case, and with either sign between folders.
fn comparable(name: &str) -> String {
    text::lower_turkish(name)
        .replace('ı', "i")
        .replace('\\', "/")
}

fn fit(pieces: &[Piece], name: &str, steps_left: &mut u32) -> Option<Fit> {
    *steps_left = steps_left.checked_sub(1)?;
    let Some((first, rest)) = pieces.split_first() else {
        return name.is_empty().then_some(Fit::Certain);
    };
    if let Piece::Text(start) = first {
        return fit(rest, name.strip_prefix(&comparable(start))?, steps_left);
    }
    let ends = name
        .char_indices()
        .map(|(at, letter)| at + letter.len_utf8());
    let fit_up_to = |end: usize| {
        let own = match name[..end].parse::<i64>() {
            Ok(_) => Fit::Certain,
            Err(_) if *first == Piece::Any => Fit::Guessed,
            Err(_) => return None,
        };
        Some(own.min(fit(rest, &name[end..], steps_left)?))
    };
    ends.filter_map(fit_up_to).max()
}

impl NamePattern {
    fn of(piece: Piece) -> Self {
        Self {
            pieces: vec![piece],
            is_guess: false,
        }
    }

    pub fn text(words: &str) -> Self {
        Self::of(Piece::Text(words.into()))
    }

    pub fn number() -> Self {
        Self::of(Piece::Number)
    }

    pub fn any() -> Self {
        Self::of(Piece::Any)
    }

    pub fn into_guess(self) -> Self {
        Self {
            is_guess: true,
            ..self
        }
    }

    /// The two, one after the other.
    pub fn then(&self, end: &Self) -> Self {
        let mut pieces = self.pieces.clone();
        for piece in &end.pieces {
            match (pieces.last_mut(), piece) {
                (Some(Piece::Text(start)), Piece::Text(more)) => {
                    *start = text::shortened(&format!("{start}{more}"), 1000)
                }
                (Some(Piece::Any), Piece::Any) => {}
                _ => pieces.push(piece.clone()),
            }
        }
        Self {
            pieces,
            is_guess: self.is_guess || end.is_guess,
        }
    }

    /// The name, if all of it is written out.
    pub fn whole(&self) -> Option<&str> {
        match &self.pieces[..] {
            [Piece::Text(name)] => Some(name),
            _ => None,
        }
    }

    /// Whether its names can lie in a folder inside the script's.
    pub fn names_folder(&self) -> bool {
        self.to_string().contains(['/', '\\'])
    }

    pub fn fit(&self, name: &str) -> Option<Fit> {
        // Many unknown pieces in a row could be tried in more ways than there is time for.
        fit(&self.pieces, &comparable(name), &mut 100_000)
    }
}

impl fmt::Display for NamePattern {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.pieces.iter().try_for_each(|piece| match piece {
            Piece::Text(words) => formatter.write_str(words),
            Piece::Number | Piece::Any => formatter.write_str("*"),
        })
    }
}
