//! The reader of QBasic's `PLAY` strings.

use super::Note;
use crate::base::message::{Message, message};
use std::{iter::Peekable, vec::IntoIter};

const LONGEST: usize = 10_000;

#[derive(Debug, Default, PartialEq)]
pub struct Music {
    pub notes: Vec<Note>,
    /// `MB`: the program goes on while it plays.
    pub in_background: bool,
}

impl Music {
    pub fn seconds(&self) -> f64 {
        self.notes.iter().map(|note| f64::from(note.seconds)).sum()
    }
}

struct Reader {
    letters: Peekable<IntoIter<(usize, char)>>,
    octave: i32,
    length: i32,
    tempo: i32,
    /// The share of a note's time that sounds.
    sounding: f32,
    music: Music,
}

pub fn parse_music(text: &str) -> Result<Music, Message> {
    if text.len() > LONGEST {
        return Err(message!(
            "a tune has at most {LONGEST} characters",
            "bir ezgi en çok {LONGEST} karakter olabilir"
        ));
    }
    let letters = (1..)
        .zip(text.chars())
        .filter(|(_, letter)| !letter.is_whitespace() && *letter != ';');
    let letters: Vec<(usize, char)> = letters
        .map(|(at, letter)| (at, letter.to_ascii_uppercase()))
        .collect();
    let letters = letters.into_iter().peekable();
    let mut reader = Reader {
        letters,
        octave: 4,
        length: 4,
        tempo: 120,
        sounding: 0.875,
        music: Music::default(),
    };
    while let Some((at, letter)) = reader.letters.next() {
        let place = || message!("character {at} of the tune", "ezginin {at}. karakteri");
        reader
            .command(letter)
            .map_err(|why| place().join(": ", &why))?;
    }
    Ok(reader.music)
}

impl Reader {
    fn command(&mut self, letter: char) -> Result<(), Message> {
        match letter {
            'A'..='G' => {
                let semitone = [9, 11, 0, 2, 4, 5, 7][letter as usize - 'A' as usize];
                let accidental = self
                    .take(|sign| "#+-".contains(sign))
                    .map_or(0, |sign| if sign == '-' { -1 } else { 1 });
                let length = self.number(letter, 1, 64, Some(self.length))?;
                self.add(Some(self.octave * 12 + semitone + accidental), length);
            }
            'N' => {
                let number = self.number(letter, 0, 84, None)?;
                self.add((number > 0).then_some(number - 1), self.length);
            }
            'P' | 'R' => {
                let length = self.number(letter, 1, 64, Some(self.length))?;
                self.add(None, length);
            }
            'O' => self.octave = self.number(letter, 0, 6, None)?,
            'L' => self.length = self.number(letter, 1, 64, None)?,
            'T' => self.tempo = self.number(letter, 32, 255, None)?,
            '<' => self.octave = (self.octave - 1).max(0),
            '>' => self.octave = (self.octave + 1).min(6),
            'M' => match self.take(|_| true) {
                Some('N') => self.sounding = 0.875,
                Some('L') => self.sounding = 1.0,
                Some('S') => self.sounding = 0.75,
                Some(mode @ ('B' | 'F')) => self.music.in_background = mode == 'B',
                _ => {
                    return Err(message!(
                        "M needs N, L, S, F or B",
                        "M'den sonra N, L, S, F ya da B gelmeli"
                    ));
                }
            },
            _ => {
                return Err(message!(
                    "'{letter}' is no note or command",
                    "'{letter}' bir nota ya da komut değil"
                ));
            }
        }
        Ok(())
    }

    fn take(&mut self, wanted: impl Fn(char) -> bool) -> Option<char> {
        self.letters
            .next_if(|&(_, letter)| wanted(letter))
            .map(|(_, letter)| letter)
    }

    fn number(
        &mut self,
        command: char,
        low: i32,
        high: i32,
        default: Option<i32>,
    ) -> Result<i32, Message> {
        let digits: String =
            std::iter::from_fn(|| self.take(|letter| letter.is_ascii_digit())).collect();
        let number = if digits.is_empty() {
            default
        } else {
            digits.parse().ok()
        };
        number
            .filter(|number| (low..=high).contains(number))
            .ok_or_else(|| {
                message!(
                    "{command} needs a number from {low} to {high}",
                    "{command} için {low} ile {high} arasında bir sayı gerekir"
                )
            })
    }

    /// `semitone` counts from the C of octave 0. Octave 2 holds middle C and the A of 440 Hz.
    fn add(&mut self, semitone: Option<i32>, length: i32) {
        let mut seconds = 240.0 / (self.tempo * length) as f32;
        let mut dot = seconds;
        while self.take(|letter| letter == '.').is_some() {
            dot /= 2.0;
            seconds += dot;
        }
        let hertz = semitone.map_or(0.0, |semitone| {
            440.0 * libm::exp2f((semitone - 33) as f32 / 12.0)
        });
        let parts = [
            Note {
                hertz,
                seconds: seconds * self.sounding,
            },
            Note {
                hertz: 0.0,
                seconds: seconds * (1.0 - self.sounding),
            },
        ];
        self.music
            .notes
            .extend(parts.into_iter().filter(|note| note.seconds > 0.0));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn notes_have_their_pitch_and_length() {
        let music = parse_music("mb ml t120 o2 a >a8. p2 <c# n34").unwrap();
        let heard: Vec<(i32, f32)> = music
            .notes
            .iter()
            .map(|note| (note.hertz.round() as i32, note.seconds))
            .collect();
        assert_eq!(
            heard,
            [(440, 0.5), (880, 0.375), (0, 1.0), (277, 0.5), (440, 0.5)]
        );
        assert!(music.in_background);
    }

    #[test]
    fn a_mistake_is_named_with_its_place() {
        assert_eq!(
            parse_music("cd x").unwrap_err().en,
            "character 4 of the tune: 'X' is no note or command"
        );
        assert!(
            parse_music("t99999999999")
                .unwrap_err()
                .en
                .contains("32 to 255")
        );
        assert!(parse_music("c0").is_err());
    }
}
