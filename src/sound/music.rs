//! The reader of QBasic's `PLAY` strings.

use super::Note;
use crate::base::message::{Message, message};
use std::{iter::Peekable, vec::IntoIter};

const LONGEST: usize = 10_000;
/// How many semitones above C each of the notes A to G is.
const SEMITONES: [i32; 7] = [9, 11, 0, 2, 4, 5, 7];
/// The A of 440 Hz, in semitones from the C of octave 0.
const CONCERT_A: i32 = 33;
/// The share of a note's time that sounds after `MN`, `ML` and `MS`.
const NORMAL: f32 = 0.875;
const LEGATO: f32 = 1.0;
const STACCATO: f32 = 0.75;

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

/// What the commands of one tune leave for the next, as in QBasic.
#[derive(Clone, Copy)]
pub struct TuneStyle {
    octave: i32,
    length: i32,
    tempo: i32,
    /// The share of a note's time that sounds.
    sounding: f32,
    in_background: bool,
}

impl Default for TuneStyle {
    fn default() -> Self {
        Self {
            octave: 4,
            length: 4,
            tempo: 120,
            sounding: NORMAL,
            in_background: false,
        }
    }
}

struct Reader {
    /// The letters still to read, each with its place in the tune, counted from 1.
    letters: Peekable<IntoIter<(usize, char)>>,
    style: TuneStyle,
    notes: Vec<Note>,
}

/// A tune that stands alone.
pub fn parse_music(text: &str) -> Result<Music, Message> {
    continue_music(text, &mut TuneStyle::default())
}

/// A tune that goes on in the style of the last. A wrong one leaves the style as it was.
pub fn continue_music(text: &str, style: &mut TuneStyle) -> Result<Music, Message> {
    if text.len() > LONGEST {
        return Err(message!(
            "a tune has at most {LONGEST} characters",
            "bir ezgi en çok {LONGEST} karakter olabilir"
        ));
    }
    let mut letters = Vec::new();
    for (index, letter) in text.chars().enumerate() {
        if !letter.is_whitespace() && letter != ';' {
            letters.push((index + 1, letter.to_ascii_uppercase()));
        }
    }
    let mut reader = Reader {
        letters: letters.into_iter().peekable(),
        style: *style,
        notes: Vec::new(),
    };
    while let Some((at, letter)) = reader.letters.next() {
        if let Err(why) = reader.command(letter) {
            let place = message!("character {at} of the tune", "ezginin {at}. karakteri");
            return Err(place.join(": ", &why));
        }
    }
    *style = reader.style;
    Ok(Music {
        notes: reader.notes,
        in_background: style.in_background,
    })
}

impl Reader {
    fn command(&mut self, letter: char) -> Result<(), Message> {
        match letter {
            'A'..='G' => {
                let semitone = SEMITONES[letter as usize - 'A' as usize];
                let accidental = match self.take(|sign| "#+-".contains(sign)) {
                    Some('-') => -1,
                    Some(_) => 1,
                    None => 0,
                };
                let length = self.number(letter, 1, 64, Some(self.style.length))?;
                self.add(Some(self.style.octave * 12 + semitone + accidental), length);
            }
            'N' => {
                let number = self.number(letter, 0, 84, None)?;
                // Note 0 is a rest.
                let semitone = if number > 0 { Some(number - 1) } else { None };
                self.add(semitone, self.style.length);
            }
            'P' | 'R' => {
                let length = self.number(letter, 1, 64, Some(self.style.length))?;
                self.add(None, length);
            }
            'O' => self.style.octave = self.number(letter, 0, 6, None)?,
            'L' => self.style.length = self.number(letter, 1, 64, None)?,
            'T' => self.style.tempo = self.number(letter, 32, 255, None)?,
            '<' => self.style.octave = (self.style.octave - 1).max(0),
            '>' => self.style.octave = (self.style.octave + 1).min(6),
            'M' => match self.take(|_| true) {
                Some('N') => self.style.sounding = NORMAL,
                Some('L') => self.style.sounding = LEGATO,
                Some('S') => self.style.sounding = STACCATO,
                Some('B') => self.style.in_background = true,
                Some('F') => self.style.in_background = false,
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

    /// Reads the next letter, but only if it is a wanted one.
    fn take(&mut self, wanted: impl Fn(char) -> bool) -> Option<char> {
        let (_, letter) = self.letters.next_if(|&(_, letter)| wanted(letter))?;
        Some(letter)
    }

    fn number(
        &mut self,
        command: char,
        low: i32,
        high: i32,
        default: Option<i32>,
    ) -> Result<i32, Message> {
        let mut digits = String::new();
        while let Some(digit) = self.take(|letter| letter.is_ascii_digit()) {
            digits.push(digit);
        }
        let number = if digits.is_empty() {
            default
        } else {
            digits.parse().ok()
        };
        match number {
            Some(number) if (low..=high).contains(&number) => Ok(number),
            _ => Err(message!(
                "{command} needs a number from {low} to {high}",
                "{command} için {low} ile {high} arasında bir sayı gerekir"
            )),
        }
    }

    /// Adds a note, or for `None` a rest. `semitone` counts from the C of octave 0, and middle C
    /// is in octave 2.
    fn add(&mut self, semitone: Option<i32>, length: i32) {
        // A whole note lasts four beats, and the tempo is in beats for each 60 seconds.
        let mut seconds = 240.0 / (self.style.tempo * length) as f32;
        let mut dot = seconds;
        while self.take(|letter| letter == '.').is_some() {
            dot /= 2.0;
            seconds += dot;
        }
        let hertz = match semitone {
            Some(semitone) => 440.0 * libm::exp2f((semitone - CONCERT_A) as f32 / 12.0),
            None => 0.0,
        };
        self.push(hertz, seconds * self.style.sounding);
        self.push(0.0, seconds * (1.0 - self.style.sounding));
    }

    fn push(&mut self, hertz: f32, seconds: f32) {
        if seconds > 0.0 {
            self.notes.push(Note { hertz, seconds });
        }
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
