//! How a note sounds: its wave, and how its pitch and loudness move while it lasts.

use super::Note;
use std::f32::consts::TAU;

const ARPEGGIO_STEPS_PER_SECOND: f32 = 30.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Wave {
    #[default]
    Square,
    Triangle,
    Saw,
    Noise,
}

impl Wave {
    pub const ALL: [Self; 4] = [Self::Square, Self::Triangle, Self::Saw, Self::Noise];

    pub fn name(self) -> &'static str {
        match self {
            Self::Square => "square",
            Self::Triangle => "triangle",
            Self::Saw => "saw",
            Self::Noise => "noise",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Voice {
    /// With none, the channel's own.
    pub wave: Option<Wave>,
    /// In percent, as `duty` and `sustain` are.
    pub volume: i16,
    /// The share of a square wave's cycle that is high.
    pub duty: i16,
    /// The note swells for `attack` milliseconds, sinks to `sustain` in `decay` more, and dies away in its last `release`.
    pub attack: i16,
    pub decay: i16,
    pub sustain: i16,
    pub release: i16,
    /// Semitones, over the note's whole length.
    pub slide: i16,
    /// Hundredths of a semitone to each side.
    pub vibrato: i16,
    /// In hertz.
    pub vibrato_speed: i16,
    /// The semitones above the note that take turns with it.
    pub arpeggio: [i16; 2],
}

impl Voice {
    pub const PLAIN: Self = Self {
        wave: None,
        volume: 100,
        duty: 50,
        attack: 0,
        decay: 0,
        sustain: 100,
        release: 0,
        slide: 0,
        vibrato: 0,
        vibrato_speed: 6,
        arpeggio: [0; 2],
    };
}

/// What an oscillator is to play just now.
#[derive(Clone, Copy, Default)]
pub(super) struct Tone {
    pub wave: Wave,
    pub hertz: f32,
    /// From 0 to 1, as `duty` is.
    pub level: f32,
    pub duty: f32,
}

/// How much of a stretch has passed. One of no length always has.
fn share(seconds: f32, millis: i16) -> f32 {
    match millis {
        0 => 1.0,
        _ => (seconds * 1000.0 / f32::from(millis)).clamp(0.0, 1.0),
    }
}

impl Note {
    fn semitones_off(&self, seconds: f32) -> f32 {
        let voice = &self.voice;
        let mut semitones = f32::from(voice.slide) * (seconds / self.seconds).min(1.0);
        if voice.vibrato != 0 {
            let swing = libm::sinf(TAU * (seconds * f32::from(voice.vibrato_speed)).fract());
            semitones += swing * f32::from(voice.vibrato) / 100.0;
        }
        let step = (seconds * ARPEGGIO_STEPS_PER_SECOND) as usize % 3;
        semitones + f32::from([0, voice.arpeggio[0], voice.arpeggio[1]][step])
    }

    fn level(&self, seconds: f32) -> f32 {
        let voice = &self.voice;
        let after_attack = seconds - f32::from(voice.attack) / 1000.0;
        let held = if after_attack < 0.0 {
            share(seconds, voice.attack)
        } else {
            1.0 - share(after_attack, voice.decay) * (1.0 - f32::from(voice.sustain) / 100.0)
        };
        held * share(self.seconds - seconds, voice.release) * f32::from(voice.volume) / 100.0
    }

    /// So many seconds into the note.
    pub(super) fn tone(&self, seconds: f32, usual_wave: Wave) -> Tone {
        Tone {
            wave: self.voice.wave.unwrap_or(usual_wave),
            hertz: self.hertz * libm::exp2f(self.semitones_off(seconds) / 12.0),
            level: self.level(seconds),
            duty: f32::from(self.voice.duty) / 100.0,
        }
    }
}
