//! Turns sounds into samples: the PC speaker's square wave, with the channels mixed in.

use super::{
    ALL_CHANNELS, Note, Sound, Wave,
    channel::{Channel, Oscillator},
    voice::Tone,
};
use std::collections::VecDeque;

/// A square wave at full scale would be painfully loud.
const FULL_VOLUME: f32 = 0.25;
/// Four channels and the speaker together stay within the full scale.
const CHANNEL_VOLUME: f32 = 0.18;
const MOST_WAITING_NOTES: usize = 20_000;

pub struct Speaker {
    samples_per_second: f32,
    waiting: VecDeque<Note>,
    samples_played: u32,
    held_hertz: f32,
    oscillator: Oscillator,
    channels: [Channel; ALL_CHANNELS],
    volume: f32,
}

impl Speaker {
    pub fn new(samples_per_second: u32) -> Self {
        Self {
            samples_per_second: samples_per_second as f32,
            waiting: VecDeque::new(),
            samples_played: 0,
            held_hertz: 0.0,
            oscillator: Oscillator::default(),
            channels: Default::default(),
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
            Sound::Channels(tracks) => {
                for (channel, track) in tracks {
                    self.channels[channel].start(track);
                }
            }
            Sound::Silence => {
                self.channels
                    .iter_mut()
                    .for_each(|channel| channel.start(None));
                self.waiting.clear();
                self.held_hertz = 0.0;
                self.samples_played = 0;
            }
            Sound::Volume(volume) => self.volume = volume,
        }
    }

    /// Whether nothing sounds, and nothing is waiting to.
    pub fn is_idle(&self) -> bool {
        self.waiting.is_empty()
            && self.held_hertz == 0.0
            && self.channels.iter().all(Channel::is_idle)
    }

    /// Whether something is playing that will end by itself.
    pub fn has_ending(&self) -> bool {
        !self.waiting.is_empty() || self.channels.iter().any(Channel::has_ending)
    }

    pub fn is_audible(&self) -> bool {
        !self.is_idle() && self.volume > 0.0
    }

    /// Lets time pass unheard, so that old notes do not play when a device comes back.
    pub fn skip(&mut self, seconds: f32) {
        for _ in 0..(seconds * self.samples_per_second) as u32 {
            self.next_sample();
        }
    }

    fn next_tone(&mut self) -> Tone {
        let Some(&note) = self.waiting.front() else {
            return Note::plain(self.held_hertz, 1.0).tone(0.0, Wave::Square);
        };
        let seconds = self.samples_played as f32 / self.samples_per_second;
        self.samples_played += 1;
        if self.samples_played as f32 >= note.seconds * self.samples_per_second {
            self.waiting.pop_front();
            self.samples_played = 0;
        }
        note.tone(seconds, Wave::Square)
    }

    pub fn next_sample(&mut self) -> f32 {
        let rate = self.samples_per_second;
        let tone = self.next_tone();
        let beep = self.oscillator.next_sample(tone, rate);
        let channels: f32 = self
            .channels
            .iter_mut()
            .map(|channel| channel.next_sample(rate))
            .sum();
        ((beep * FULL_VOLUME + channels * CHANNEL_VOLUME) * self.volume).clamp(-1.0, 1.0)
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
        let samples = render(vec![Sound::Tune(vec![Note::plain(100.0, 0.1)])], 9600);
        let end = samples.iter().rposition(|sample| *sample != 0.0).unwrap();
        assert!(samples[0].abs() < 0.002 && samples[end].abs() < 0.002);
        assert_eq!(samples.iter().copied().fold(0.0, f32::max), FULL_VOLUME);
    }

    fn on(channel: usize, tune: &str, wave: Wave, repeats: bool) -> Sound {
        let notes = parse_music(tune).unwrap().notes.into();
        let track = super::super::Track {
            notes,
            wave,
            volume: 1.0,
            repeats,
            fades: false,
        };
        Sound::Channels(vec![(channel, Some(track))])
    }

    /// How strong one pitch is among the samples.
    fn strength(samples: &[f32], hertz: f32) -> f32 {
        let turn = |index: usize| std::f32::consts::TAU * (hertz * index as f32 / 48_000.0).fract();
        let along = |wave: fn(f32) -> f32| -> f32 {
            samples
                .iter()
                .enumerate()
                .map(|(index, sample)| sample * wave(turn(index)))
                .sum()
        };
        along(f32::sin).hypot(along(f32::cos)) / samples.len() as f32
    }

    #[test]
    fn two_channels_sound_at_once_and_the_music_goes_on() {
        let music = on(0, "ml t120 o1 a8", Wave::Triangle, true);
        let effect = on(3, "ml t120 o3 e2", Wave::Square, false);
        let samples = render(vec![music, effect], 96_000);
        let heard = |samples: &[f32]| {
            [220.0, 500.0, 1318.5 / 2.0].map(|hertz| strength(samples, hertz) > 0.03)
        };
        assert_eq!(heard(&samples[..24_000]), [true, false, true]);
        assert_eq!(heard(&samples[72_000..]), [true, false, false]);
    }

    #[test]
    fn noise_has_no_pitch_and_everything_together_fits_the_scale() {
        let noise = render(vec![on(0, "ml o3 a1", Wave::Noise, false)], 24_000);
        assert!(cycles(&noise) > 1000 && strength(&noise, 880.0) < 0.01);
        let mut all: Vec<Sound> = (0..ALL_CHANNELS)
            .map(|channel| on(channel, "a1", Wave::Square, true))
            .collect();
        all.push(Sound::Hold(1760.0));
        assert!(
            render(all.clone(), 9000)
                .iter()
                .all(|sample| sample.abs() <= 1.0)
        );
        all.push(Sound::Silence);
        assert!(render(all, 9000).iter().all(|sample| *sample == 0.0));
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
