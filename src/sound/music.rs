//! The reader of QBasic's `PLAY` strings, and of what Bomba adds to them.

use super::{CHANNELS, Note, Voice, Wave};
use crate::base::message::{Message, message};

const LONGEST: usize = 10_000;
/// Repeats within repeats could otherwise go on for years.
const MOST_COMMANDS: usize = 20_000;
/// How many semitones above C each of the notes A to G is.
const SEMITONES: [i16; 7] = [9, 11, 0, 2, 4, 5, 7];
/// The A of 440 Hz, in semitones from the C of octave 0.
const CONCERT_A: i16 = 33;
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
    octave: i16,
    length: i16,
    pub tempo: i16,
    /// The share of a note's time that sounds.
    pub sounding: f32,
    pub voice: Voice,
    in_background: bool,
}

impl Default for TuneStyle {
    fn default() -> Self {
        Self {
            octave: 4,
            length: 4,
            tempo: 120,
            sounding: NORMAL,
            voice: Voice::PLAIN,
            in_background: false,
        }
    }
}

/// A note or a rest, as it is written.
#[derive(Clone, Copy)]
pub struct Written {
    /// From the C of octave 0. Middle C is in octave 2.
    pub semitone: Option<i16>,
    pub seconds: f32,
    pub style: TuneStyle,
}

/// What one channel plays.
pub struct Part {
    pub written: Vec<Written>,
    /// As its last command has left it.
    pub style: TuneStyle,
}

impl Part {
    pub fn seconds(&self) -> f64 {
        self.written
            .iter()
            .map(|note| f64::from(note.seconds))
            .sum()
    }

    pub fn notes(&self) -> Vec<Note> {
        let hertz = |semitone: i16| 440.0 * libm::exp2f(f32::from(semitone - CONCERT_A) / 12.0);
        let with_gap = |&Written {
                            semitone,
                            seconds,
                            style,
                        }: &Written| {
            let sounding = Note {
                hertz: semitone.map_or(0.0, hertz),
                seconds: seconds * style.sounding,
                voice: style.voice,
            };
            [sounding, Note::plain(0.0, seconds * (1.0 - style.sounding))]
        };
        self.written
            .iter()
            .flat_map(with_gap)
            .filter(|note| note.seconds > 0.0)
            .collect()
    }
}

/// An open `[`.
struct Repeat {
    /// The first letter inside.
    start: usize,
    times_played: i16,
}

struct Reader {
    /// Each with its place in the tune, counted from 1.
    letters: Vec<(usize, char)>,
    next: usize,
    part: Part,
    repeats: Vec<Repeat>,
    /// The place of a `&` that waits for its second note.
    tie: Option<usize>,
}

fn at_place(at: usize, why: &Message) -> Message {
    message!("character {at} of the tune", "ezginin {at}. karakteri").join(": ", why)
}

/// A tune of one part that stands alone.
pub fn parse_music(text: &str) -> Result<Music, Message> {
    continue_music(text, &mut TuneStyle::default())
}

/// A tune that goes on in the style of the last. A wrong one leaves the style as it was.
pub fn continue_music(text: &str, style: &mut TuneStyle) -> Result<Music, Message> {
    let part = read_part(letters_of(text)?, *style)?;
    *style = part.style;
    Ok(Music {
        notes: part.notes(),
        in_background: style.in_background,
    })
}

/// The parts that `|` divides. Each starts in the usual style, at the tempo that the first starts in.
pub fn parse_parts(text: &str) -> Result<Vec<Part>, Message> {
    let letters = letters_of(text)?;
    if let Some((at, _)) = letters
        .iter()
        .filter(|(_, letter)| *letter == '|')
        .nth(CHANNELS - 1)
    {
        let why = message!(
            "a tune has at most {CHANNELS} parts",
            "bir ezgide en çok {CHANNELS} ses olabilir"
        );
        return Err(at_place(*at, &why));
    }
    let mut parts: Vec<Part> = Vec::new();
    for letters in letters.split(|(_, letter)| *letter == '|') {
        let mut style = TuneStyle::default();
        if let Some(first) = parts.first() {
            style.tempo = first
                .written
                .first()
                .map_or(first.style, |note| note.style)
                .tempo;
        }
        parts.push(read_part(letters.into(), style)?);
    }
    Ok(parts)
}

fn letters_of(text: &str) -> Result<Vec<(usize, char)>, Message> {
    if text.len() > LONGEST {
        return Err(message!(
            "a tune has at most {LONGEST} characters",
            "bir ezgi en çok {LONGEST} karakter olabilir"
        ));
    }
    let letters = (1..).zip(text.chars().map(|letter| letter.to_ascii_uppercase()));
    Ok(letters
        .filter(|(_, letter)| !letter.is_whitespace() && *letter != ';')
        .collect())
}

fn read_part(letters: Vec<(usize, char)>, style: TuneStyle) -> Result<Part, Message> {
    let part = Part {
        written: Vec::new(),
        style,
    };
    let mut reader = Reader {
        letters,
        next: 0,
        part,
        repeats: Vec::new(),
        tie: None,
    };
    let mut commands = 0;
    while let Some(&(at, letter)) = reader.letters.get(reader.next) {
        reader.next += 1;
        commands += 1;
        if commands > MOST_COMMANDS {
            let why = message!(
                "with its repeats, a tune has at most {MOST_COMMANDS} notes and commands",
                "bir ezgide, yinelemeleriyle birlikte en çok {MOST_COMMANDS} nota ve komut olabilir"
            );
            return Err(at_place(at, &why));
        }
        reader
            .command(at, letter)
            .map_err(|why| at_place(at, &why))?;
    }
    if let Some(open) = reader.repeats.first() {
        let why = message!("this [ has no ]", "bu [ kapatılmamış");
        return Err(at_place(reader.letters[open.start - 1].0, &why));
    }
    reader
        .tie
        .map_or(Ok(reader.part), |at| Err(at_place(at, &lonely_tie())))
}

fn lonely_tie() -> Message {
    message!(
        "& must stand between two notes",
        "& iki notanın arasında olmalı"
    )
}

impl Reader {
    fn command(&mut self, at: usize, letter: char) -> Result<(), Message> {
        let mut style = self.part.style;
        let name = &letter.to_string();
        match letter {
            'A'..='G' => {
                let semitone = SEMITONES[letter as usize - 'A' as usize];
                let accidental = match self.take(|sign| "#+-".contains(sign)) {
                    Some('-') => -1,
                    Some(_) => 1,
                    None => 0,
                };
                let length = self.number(name, 1, 64, Some(style.length))?;
                self.add(Some(style.octave * 12 + semitone + accidental), length);
            }
            'N' => {
                let number = self.number(name, 0, 84, None)?;
                // Note 0 is a rest.
                self.add((number > 0).then_some(number - 1), style.length);
            }
            'P' | 'R' => {
                let length = self.number(name, 1, 64, Some(style.length))?;
                self.add(None, length);
            }
            'O' => style.octave = self.number(name, 0, 6, None)?,
            'L' => style.length = self.number(name, 1, 64, None)?,
            'T' => style.tempo = self.number(name, 32, 255, None)?,
            'V' => style.voice.volume = self.number(name, 0, 100, None)?,
            '<' => style.octave = (style.octave - 1).max(0),
            '>' => style.octave = (style.octave + 1).min(6),
            'M' => match self.take(|_| true) {
                Some('N') => style.sounding = NORMAL,
                Some('L') => style.sounding = LEGATO,
                Some('S') => style.sounding = STACCATO,
                Some('B') => style.in_background = true,
                Some('F') => style.in_background = false,
                _ => {
                    return Err(message!(
                        "M needs N, L, S, F or B",
                        "M'den sonra N, L, S, F ya da B gelmeli"
                    ));
                }
            },
            '@' => self.change_voice(&mut style.voice)?,
            '&' if self.part.written.is_empty() => return Err(lonely_tie()),
            '&' => self.tie = Some(at),
            '[' => self.repeats.push(Repeat {
                start: self.next,
                times_played: 0,
            }),
            ']' => self.end_repeat()?,
            '|' => {
                return Err(message!(
                    "only play_sound plays several parts at once",
                    "birkaç sesi birlikte yalnızca play_sound çalar"
                ));
            }
            _ => {
                return Err(message!(
                    "'{letter}' is no note or command",
                    "'{letter}' bir nota ya da komut değil"
                ));
            }
        }
        self.part.style = style;
        Ok(())
    }

    fn change_voice(&mut self, voice: &mut Voice) -> Result<(), Message> {
        if let Some(wave) = Wave::ALL
            .into_iter()
            .find(|wave| self.take_word(wave.name()))
        {
            voice.wave = Some(wave);
        } else if self.take_word("duty") {
            voice.duty = self.number("@DUTY", 1, 99, None)?;
        } else if self.take_word("slide") {
            voice.slide = self.number("@SLIDE", -84, 84, None)?;
        } else if self.take_word("env") {
            voice.attack = self.number("@ENV", 0, 10_000, None)?;
            voice.decay = self.further_number("@ENV", 0, 10_000, 0)?;
            voice.sustain = self.further_number("@ENV", 0, 100, 100)?;
            voice.release = self.further_number("@ENV", 0, 10_000, 0)?;
        } else if self.take_word("vib") {
            voice.vibrato = self.number("@VIB", 0, 1200, None)?;
            voice.vibrato_speed = self.further_number("@VIB", 1, 60, Voice::PLAIN.vibrato_speed)?;
        } else if self.take_word("arp") {
            voice.arpeggio = [
                self.number("@ARP", -24, 24, None)?,
                self.further_number("@ARP", -24, 24, 0)?,
            ];
        } else {
            return Err(message!(
                "@ needs SQUARE, TRIANGLE, SAW, NOISE, DUTY, ENV, SLIDE, VIB or ARP",
                "@ işaretinden sonra SQUARE, TRIANGLE, SAW, NOISE, DUTY, ENV, SLIDE, VIB ya da ARP gelmeli"
            ));
        }
        Ok(())
    }

    fn end_repeat(&mut self) -> Result<(), Message> {
        let times = self.number("]", 1, 999, Some(2))?;
        let mut repeat = self
            .repeats
            .pop()
            .ok_or_else(|| message!("this ] has no [", "bu ] açılmamış"))?;
        repeat.times_played += 1;
        if repeat.times_played < times {
            self.next = repeat.start;
            self.repeats.push(repeat);
        }
        Ok(())
    }

    /// Reads the next letter, but only if it is a wanted one.
    fn take(&mut self, wanted: impl Fn(char) -> bool) -> Option<char> {
        let &(_, letter) = self
            .letters
            .get(self.next)
            .filter(|&&(_, letter)| wanted(letter))?;
        self.next += 1;
        Some(letter)
    }

    fn take_word(&mut self, word: &str) -> bool {
        let ahead = self.letters[self.next..].iter().take(word.len());
        let is_there = ahead
            .map(|(_, letter)| letter.to_ascii_lowercase())
            .eq(word.chars());
        self.next += if is_there { word.len() } else { 0 };
        is_there
    }

    fn number(
        &mut self,
        command: &str,
        low: i16,
        high: i16,
        default: Option<i16>,
    ) -> Result<i16, Message> {
        let mut digits = String::from_iter(self.take(|sign| low < 0 && "+-".contains(sign)));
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

    /// One that follows a comma, and may be left out.
    fn further_number(
        &mut self,
        command: &str,
        low: i16,
        high: i16,
        default: i16,
    ) -> Result<i16, Message> {
        match self.take(|letter| letter == ',') {
            Some(_) => self.number(command, low, high, None),
            None => Ok(default),
        }
    }

    fn add(&mut self, semitone: Option<i16>, length: i16) {
        let style = self.part.style;
        // A whole note lasts four beats, and the tempo is in beats for each 60 seconds.
        let mut seconds = 240.0 / f32::from(style.tempo * length);
        let mut dot = seconds;
        while self.take(|letter| letter == '.').is_some() {
            dot /= 2.0;
            seconds += dot;
        }
        match self.tie.take().and(self.part.written.last_mut()) {
            Some(last) if last.semitone == semitone => return last.seconds += seconds,
            Some(last) => last.style.sounding = LEGATO,
            None => {}
        }
        self.part.written.push(Written {
            semitone,
            seconds,
            style,
        });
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
    fn ties_and_repeats_are_what_they_stand_for() {
        for (short, long) in [
            ("C4&C8", "C4."),
            ("C&E", "ML C MN E"),
            ("[C [D]3 >]", "CDDD > CDDD"),
            ("@saw a", "@SAW A"),
        ] {
            assert_eq!(parse_music(short), parse_music(long), "{short}");
        }
    }

    #[test]
    fn each_new_command_has_its_mistakes_placed() {
        for (tune, place, why) in [
            ("C [D", 3, "has no ]"),
            ("C D]", 4, "has no ["),
            ("&C", 1, "between two notes"),
            ("C&", 2, "between two notes"),
            ("C @ENV 1,2,300", 3, "0 to 100"),
            ("@SINE", 1, "SQUARE"),
            ("C | D V101", 7, "0 to 100"),
            ("||||", 4, "at most 4 parts"),
            ("[[[]999]999]999", 4, "with its repeats"),
        ] {
            let said = parse_parts(tune).err().unwrap().en;
            assert!(
                said.starts_with(&format!("character {place} ")) && said.contains(why),
                "{tune}: {said}"
            );
        }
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
