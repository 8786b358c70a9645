//! One channel, with a volume and a tune of its own.

use super::{Note, Wave, voice::Tone};
use std::sync::Arc;

/// Those that a script can name.
pub const CHANNELS: usize = 4;
/// The others are for effects.
pub const ALL_CHANNELS: usize = 8;
/// The wave swells and fades over this long, so that it starts and ends without a click.
pub(super) const FADE_SECONDS: f32 = 0.004;
/// Noise takes a new value this many times in each cycle of its pitch.
const NOISE_STEPS: f32 = 16.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Track {
    pub notes: Arc<[Note]>,
    pub wave: Wave,
    /// From 0 to 1.
    pub volume: f32,
    pub repeats: bool,
    /// Each note dies away, as a drum's does.
    pub fades: bool,
}

impl Track {
    pub fn once(notes: Vec<Note>) -> Self {
        Self {
            notes: notes.into(),
            wave: Wave::Square,
            volume: 1.0,
            repeats: false,
            fades: false,
        }
    }
}

/// A wave that swells and fades without clicks.
#[derive(Default)]
pub(super) struct Oscillator {
    /// The last that could be heard. It goes on while the wave fades, during a rest.
    tone: Tone,
    phase: f32,
    level: f32,
    noise: u32,
}

impl Oscillator {
    pub fn next_sample(&mut self, tone: Tone, rate: f32) -> f32 {
        let is_audible = tone.hertz > 0.0 && tone.hertz < rate / 2.0;
        if is_audible {
            self.tone = tone;
        } else if self.level == 0.0 {
            return 0.0;
        }
        let target = if is_audible { tone.level } else { 0.0 };
        let most_change = 1.0 / (FADE_SECONDS * rate);
        self.level += (target - self.level).clamp(-most_change, most_change);
        let Tone {
            wave, hertz, duty, ..
        } = self.tone;
        let step = hertz / rate;
        let before = self.phase;
        self.phase = (before + step).fract();
        let triangle = 4.0 * (self.phase - 0.5).abs() - 1.0;
        let shape = match wave {
            // A triangle, stretched and cut off: a square whose edges take two samples, which keeps
            // high notes pure.
            Wave::Square => {
                let offset = 2.0 * duty - 1.0;
                let pulse = ((triangle + offset) / (4.0 * step).max(f32::EPSILON)).clamp(-1.0, 1.0);
                // A narrow pulse is moved so that its mean is silence.
                (pulse - offset) / (1.0 + offset.abs())
            }
            // Its drop takes two samples too.
            Wave::Saw => {
                let drop = (2.0 * step).clamp(f32::EPSILON, 0.5);
                2.0 * (self.phase / (1.0 - drop)).min((1.0 - self.phase) / drop) - 1.0
            }
            Wave::Triangle => triangle,
            Wave::Noise => {
                if (before * NOISE_STEPS) as u32 != (self.phase * NOISE_STEPS) as u32 {
                    self.noise = self
                        .noise
                        .wrapping_mul(1_664_525)
                        .wrapping_add(1_013_904_223);
                }
                self.noise as i32 as f32 / i32::MAX as f32
            }
        };
        self.level * shape
    }
}

#[derive(Default)]
pub(super) struct Channel {
    track: Option<Track>,
    note: usize,
    /// Into that note. What is left over carries into the next, so channels never drift apart.
    seconds: f64,

    oscillator: Oscillator,
}

impl Channel {
    pub fn start(&mut self, track: Option<Track>) {
        self.track = track.filter(|track| !track.notes.is_empty());
        self.note = 0;
        self.seconds = 0.0;
    }

    pub fn is_idle(&self) -> bool {
        self.track.is_none()
    }

    pub fn has_ending(&self) -> bool {
        self.track.as_ref().is_some_and(|track| !track.repeats)
    }

    /// Moves on by a sample.
    fn advance(&mut self, rate: f32) -> Option<Tone> {
        let track = self.track.as_ref()?;
        let note = track.notes[self.note];
        let length = f64::from(note.seconds);
        let left = if track.fades {
            (1.0 - self.seconds / length).max(0.0) as f32
        } else {
            1.0
        };
        let mut tone = note.tone(self.seconds as f32, track.wave);
        tone.level *= track.volume * left * left;
        self.seconds += 1.0 / f64::from(rate);
        if self.seconds >= length {
            self.seconds -= length;
            self.note = (self.note + 1) % track.notes.len();
            self.track.take_if(|track| self.note == 0 && !track.repeats);
        }
        Some(tone)
    }

    pub fn next_sample(&mut self, rate: f32) -> f32 {
        let tone = self.advance(rate).unwrap_or_default();
        self.oscillator.next_sample(tone, rate)
    }
}
