//! Turns sounds into samples of a square wave.

use super::{Note, Sound};
use std::collections::VecDeque;

/// The wave swells and fades over this long, so that it starts and ends without a click.
const FADE_SECONDS: f32 = 0.004;
/// A square wave at full scale would be painfully loud.
const FULL_VOLUME: f32 = 0.25;
const MOST_WAITING_NOTES: usize = 20_000;

pub struct Speaker {
    samples_per_second: f32,
    waiting: VecDeque<Note>,
    samples_played: u32,
    held_hertz: f32,
    /// The pitch that is fading, during a rest.
    sounding_hertz: f32,
    phase: f32,
    level: f32,
    volume: f32,
}

impl Speaker {
    pub fn new(samples_per_second: u32) -> Self {
        Self {
            samples_per_second: samples_per_second as f32,
            waiting: VecDeque::new(),
            samples_played: 0,
            held_hertz: 0.0,
            sounding_hertz: 0.0,
            phase: 0.0,
            level: 0.0,
            volume: 1.0,
        }
    }

    #[cfg(target_os = "linux")]
    pub fn rate(&self) -> u32 {
        self.samples_per_second as u32
    }

    #[cfg(not(target_os = "linux"))]
    pub fn set_rate(&mut self, samples_per_second: u32) {
        self.samples_per_second = samples_per_second as f32;
    }

    pub fn take(&mut self, sound: Sound) {
        match sound {
            Sound::Hold(hertz) => self.held_hertz = hertz,
            Sound::Tune(notes) => {
                let room = MOST_WAITING_NOTES - self.waiting.len();
                self.waiting.extend(notes.into_iter().take(room));
            }
            Sound::Silence => {
                self.waiting.clear();
                self.held_hertz = 0.0;
                self.samples_played = 0;
            }
            Sound::Volume(volume) => self.volume = volume,
        }
    }

    /// Whether nothing sounds, and nothing is waiting to.
    pub fn is_idle(&self) -> bool {
        self.waiting.is_empty() && self.held_hertz == 0.0
    }

    pub fn is_audible(&self) -> bool {
        !self.is_idle() && self.volume > 0.0
    }

    /// Lets time pass unheard, so that old notes do not play when a device comes back.
    pub fn skip(&mut self, seconds: f32) {
        for _ in 0..(seconds * self.samples_per_second) as u32 {
            self.next_pitch();
        }
    }

    fn next_pitch(&mut self) -> f32 {
        let Some(&note) = self.waiting.front() else {
            return self.held_hertz;
        };
        self.samples_played += 1;
        if self.samples_played as f32 >= note.seconds * self.samples_per_second {
            self.waiting.pop_front();
            self.samples_played = 0;
        }
        note.hertz
    }

    pub fn next_sample(&mut self) -> f32 {
        let hertz = self.next_pitch();
        let is_audible = hertz > 0.0 && hertz < self.samples_per_second / 2.0;
        if is_audible {
            self.sounding_hertz = hertz;
        }
        let target = if is_audible {
            self.volume * FULL_VOLUME
        } else {
            0.0
        };
        let most_change = FULL_VOLUME / (FADE_SECONDS * self.samples_per_second);
        self.level += (target - self.level).clamp(-most_change, most_change);
        let step = self.sounding_hertz / self.samples_per_second;
        self.phase = (self.phase + step).fract();
        // A triangle, stretched and cut off: a square whose edges take two samples, which keeps
        // high notes pure.
        let triangle = 4.0 * (self.phase - 0.5).abs() - 1.0;
        self.level * (triangle / (4.0 * step).max(f32::EPSILON)).clamp(-1.0, 1.0)
    }
}

#[cfg(test)]
mod tests {
    use super::{super::parse_music, *};

    fn render(sounds: Vec<Sound>, count: usize) -> Vec<f32> {
        let mut speaker = Speaker::new(48_000);
        sounds.into_iter().for_each(|sound| speaker.take(sound));
        (0..count).map(|_| speaker.next_sample()).collect()
    }

    fn cycles(samples: &[f32]) -> usize {
        samples
            .windows(2)
            .filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0)
            .count()
    }

    #[test]
    fn a_tune_has_the_right_pitch_and_length() {
        let samples = render(
            vec![Sound::Tune(parse_music("ml t60 o2 a >a8").unwrap().notes)],
            96_000,
        );
        assert!(cycles(&samples[..48_000]).abs_diff(440) <= 1);
        assert!(cycles(&samples[48_000..72_000]).abs_diff(440) <= 1);
        let length = samples.iter().rposition(|sample| *sample != 0.0).unwrap();
        assert!((72_000..72_000 + 200).contains(&length), "{length}");
    }

    #[test]
    fn a_tone_starts_and_ends_without_a_click() {
        let samples = render(
            vec![Sound::Tune(vec![Note {
                hertz: 100.0,
                seconds: 0.1,
            }])],
            9600,
        );
        let end = samples.iter().rposition(|sample| *sample != 0.0).unwrap();
        assert!(samples[0].abs() < 0.002 && samples[end].abs() < 0.002);
        assert_eq!(samples.iter().copied().fold(0.0, f32::max), FULL_VOLUME);
    }

    #[test]
    fn volume_and_silence_work() {
        assert!(
            render(vec![Sound::Volume(0.0), Sound::Hold(440.0)], 999)
                .iter()
                .all(|sample| *sample == 0.0)
        );
        assert!(
            render(vec![Sound::Hold(440.0), Sound::Silence], 999)
                .iter()
                .all(|sample| *sample == 0.0)
        );
        assert!(cycles(&render(vec![Sound::Hold(1000.0)], 48_000)).abs_diff(1000) <= 1);
    }
}
