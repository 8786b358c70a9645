//! One of the four channels: a voice with a wave, a volume and a tune of its own.

use super::Note;
use std::sync::Arc;

pub const CHANNELS: usize = 4;
/// The wave swells and fades over this long, so that it starts and ends without a click.
pub(super) const FADE_SECONDS: f32 = 0.004;
/// Noise takes a new value this many times in each cycle of its pitch.
const NOISE_STEPS: f32 = 16.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Wave {
    #[default]
    Square,
    Triangle,
    Noise,
}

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

/// A wave that swells and fades without clicks.
#[derive(Default)]
pub(super) struct Oscillator {
    /// The pitch goes on while the wave fades, during a rest.
    hertz: f32,
    phase: f32,
    level: f32,
    noise: u32,
}

impl Oscillator {
    pub fn next_sample(&mut self, wave: Wave, hertz: f32, level: f32, rate: f32) -> f32 {
        let is_audible = hertz > 0.0 && hertz < rate / 2.0;
        if is_audible {
            self.hertz = hertz;
        }
        let target = if is_audible { level } else { 0.0 };
        let most_change = 1.0 / (FADE_SECONDS * rate);
        self.level += (target - self.level).clamp(-most_change, most_change);
        let step = self.hertz / rate;
        let before = self.phase;
        self.phase = (before + step).fract();
        let triangle = 4.0 * (self.phase - 0.5).abs() - 1.0;
        let shape = match wave {
            // A triangle, stretched and cut off: a square whose edges take two samples, which keeps
            // high notes pure.
            Wave::Square => (triangle / (4.0 * step).max(f32::EPSILON)).clamp(-1.0, 1.0),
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
    /// Of the latest track, which may still be fading.
    wave: Wave,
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

    /// Moves on by a sample, and gives the pitch and the level.
    fn advance(&mut self, rate: f32) -> Option<(f32, f32)> {
        let track = self.track.as_ref()?;
        let note = track.notes[self.note];
        let length = f64::from(note.seconds);
        let left = if track.fades {
            (1.0 - self.seconds / length).max(0.0) as f32
        } else {
            1.0
        };
        let level = track.volume * left * left;
        self.wave = track.wave;
        self.seconds += 1.0 / f64::from(rate);
        if self.seconds >= length {
            self.seconds -= length;
            self.note = (self.note + 1) % track.notes.len();
            self.track.take_if(|track| self.note == 0 && !track.repeats);
        }
        Some((note.hertz, level))
    }

    pub fn next_sample(&mut self, rate: f32) -> f32 {
        let (hertz, level) = self.advance(rate).unwrap_or_default();
        self.oscillator.next_sample(self.wave, hertz, level, rate)
    }
}
