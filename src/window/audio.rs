//! The sound device. With none, or when it goes away, there is silence and nothing else changes.

use crate::sound::{Sound, Speaker};
use std::sync::{Arc, Mutex};

const SAMPLES_PER_SECOND: u32 = 48_000;

type Shared = Arc<Mutex<Speaker>>;

pub struct Audio {
    speaker: Shared,
    is_started: bool,
}

impl Default for Audio {
    fn default() -> Self {
        Self {
            speaker: Arc::new(Mutex::new(Speaker::new(SAMPLES_PER_SECOND))),
            is_started: false,
        }
    }
}

impl Audio {
    /// The device is opened when the volume first rises, on a thread, since a sound server can be
    /// slow to answer.
    pub fn take(&mut self, sound: Sound) {
        if matches!(sound, Sound::Volume(volume) if volume > 0.0)
            && !std::mem::replace(&mut self.is_started, true)
        {
            let speaker = self.speaker.clone();
            let _ = std::thread::Builder::new().spawn(move || play(speaker));
        }
        if let (Ok(mut speaker), true) = (self.speaker.lock(), self.is_started) {
            speaker.take(sound);
        }
    }
}

/// Through PulseAudio or PipeWire, spoken to in pure Rust, so that building needs no ALSA headers.
#[cfg(target_os = "linux")]
fn play(speaker: Shared) -> Option<()> {
    use pulseaudio::{AsPlaybackSource, Client, protocol};
    /// A thirtieth of a second, in bytes: short enough to keep step with the picture.
    const LATENCY: u32 = SAMPLES_PER_SECOND / 30 * 4;

    let parameters = protocol::PlaybackStreamParams {
        sample_spec: protocol::SampleSpec {
            format: protocol::SampleFormat::Float32Le,
            channels: 1,
            sample_rate: SAMPLES_PER_SECOND,
        },
        channel_map: protocol::ChannelMap::mono(),
        buffer_attr: protocol::stream::BufferAttr {
            target_length: LATENCY,
            ..Default::default()
        },
        flags: protocol::stream::StreamFlags {
            adjust_latency: true,
            ..Default::default()
        },
        ..Default::default()
    };
    let source = move |bytes: &mut [u8]| {
        let samples = bytes.as_chunks_mut::<4>().0;
        if let Ok(mut speaker) = speaker.lock() {
            samples.fill_with(|| speaker.next_sample().to_le_bytes());
        }
        samples.len() * 4
    };
    let client = Client::from_env(c"Bomba").ok()?;
    let stream =
        pollster::block_on(client.create_playback_stream(parameters, source.as_playback_source()))
            .ok()?;
    pollster::block_on(stream.play_all()).ok()
}

#[cfg(not(target_os = "linux"))]
fn play(speaker: Shared) -> Option<()> {
    use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

    let device = cpal::default_host().default_output_device()?;
    let config = device.default_output_config().ok()?.config();
    let channels = usize::from(config.channels).max(1);
    speaker.lock().ok()?.set_rate(config.sample_rate);
    let fill = move |samples: &mut [f32], _: &cpal::OutputCallbackInfo| {
        if let Ok(mut speaker) = speaker.lock() {
            samples
                .chunks_mut(channels)
                .for_each(|frame| frame.fill(speaker.next_sample()));
        }
    };
    let stream = device
        .build_output_stream(config, fill, |_| {}, None)
        .ok()?;
    stream.play().ok()?;
    // The stream plays for as long as this thread holds it.
    loop {
        std::thread::park();
    }
}
