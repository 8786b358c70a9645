//! What a headless run plays, as a WAV file.

use crate::{
    base::{
        TICKS_PER_SECOND,
        message::{Message, message},
        problem::Problem,
    },
    sound::{Sound, Speaker},
};
use std::io::Cursor;

const SAMPLES_PER_SECOND: u32 = 44_100;
const MOST_MINUTES: usize = 30;
const MOST_SAMPLES: usize = MOST_MINUTES * 60 * SAMPLES_PER_SECOND as usize;

pub struct Recording {
    speaker: Speaker,
    /// The sounds of the present tick.
    due: Vec<Sound>,
    samples: Vec<i16>,
}

impl Default for Recording {
    fn default() -> Self {
        Self {
            speaker: Speaker::new(SAMPLES_PER_SECOND),
            due: Vec::new(),
            samples: Vec::new(),
        }
    }
}

impl Recording {
    /// The file does not depend on the user's volume.
    pub fn take(&mut self, sound: Sound) {
        if !matches!(sound, Sound::Volume(_)) {
            self.due.push(sound);
        }
    }

    fn is_full(&self) -> bool {
        self.samples.len() > MOST_SAMPLES
    }

    pub fn tick(&mut self) {
        self.due
            .drain(..)
            .for_each(|sound| self.speaker.take(sound));
        if !self.is_full() {
            let samples =
                (0..SAMPLES_PER_SECOND / TICKS_PER_SECOND).map(|_| self.speaker.next_sample());
            self.samples
                .extend(samples.map(|sample| (sample * f32::from(i16::MAX)) as i16));
        }
    }

    /// A window would stay open after its script, and so let the last notes end.
    pub fn ring_out(&mut self) {
        self.due.retain(|sound| *sound != Sound::Silence);
        self.due.extend([Sound::Hold(0.0)]);
        self.tick();
        while self.speaker.has_ending() && !self.is_full() {
            self.tick();
        }
        self.tick();
    }

    pub fn wav_bytes(&self) -> Result<Vec<u8>, Problem> {
        if self.is_full() {
            return Err(message!(
                "--wav records at most {MOST_MINUTES} minutes",
                "--wav en çok {MOST_MINUTES} dakika kaydeder"
            )
            .into());
        }
        let format = hound::WavSpec {
            channels: 1,
            sample_rate: SAMPLES_PER_SECOND,
            bits_per_sample: 16,
            sample_format: hound::SampleFormat::Int,
        };
        let mut file = Cursor::new(Vec::new());
        let written = hound::WavWriter::new(&mut file, format).and_then(|mut writer| {
            self.samples
                .iter()
                .try_for_each(|&sample| writer.write_sample(sample))?;
            writer.finalize()
        });
        written.map_err(|error| Message::verbatim(error.to_string()))?;
        Ok(file.into_inner())
    }
}
