//! Sound through PulseAudio or PipeWire, spoken to in pure Rust, so that building needs no ALSA
//! headers.

use crate::sound::Speaker;
use pulseaudio::{AsPlaybackSource, Client, PlaybackStream, protocol};
use std::sync::{Arc, Mutex};

/// A client's thread lives as long as its server does, so one client serves every stream.
#[derive(Default)]
pub struct Output(Option<Client>);

pub struct Stream(PlaybackStream);

impl Output {
    fn client(&mut self) -> Option<&Client> {
        self.0
            .take_if(|client| pollster::block_on(client.server_info()).is_err());
        if self.0.is_none() {
            self.0 = Client::from_env(c"Bomba").ok();
        }
        self.0.as_ref()
    }

    pub fn open(&mut self, speaker: Arc<Mutex<Speaker>>) -> Option<Stream> {
        let sample_rate = speaker.lock().ok()?.rate();
        let parameters = protocol::PlaybackStreamParams {
            sample_spec: protocol::SampleSpec {
                format: protocol::SampleFormat::Float32Le,
                channels: 1,
                sample_rate,
            },
            channel_map: protocol::ChannelMap::mono(),
            buffer_attr: protocol::stream::BufferAttr {
                // A thirtieth of a second, in bytes: short enough to keep step with the picture.
                target_length: sample_rate / 30 * 4,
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
        let created = self
            .client()?
            .create_playback_stream(parameters, source.as_playback_source());
        pollster::block_on(created).ok().map(Stream)
    }
}

impl Stream {
    /// False once the server has gone. It moves a stream to new headphones by itself.
    pub fn is_good(&self) -> bool {
        pollster::block_on(self.0.timing_info()).is_ok()
    }
}
