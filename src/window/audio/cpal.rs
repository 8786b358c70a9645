//! Sound on Windows and macOS.

use crate::sound::Speaker;
use cpal::{
    DeviceId,
    traits::{DeviceTrait, HostTrait, StreamTrait},
};
use std::sync::{
    Arc, Mutex,
    atomic::{AtomicBool, Ordering},
};

pub struct Stream {
    _stream: cpal::Stream,
    device: Option<DeviceId>,
    has_failed: Arc<AtomicBool>,
}

pub struct Output(cpal::Host);

impl Default for Output {
    fn default() -> Self {
        Self(cpal::default_host())
    }
}

impl Output {
    pub fn open(&mut self, speaker: Arc<Mutex<Speaker>>) -> Option<Stream> {
        let device = self.0.default_output_device()?;
        let config = device.default_output_config().ok()?.config();
        let channels = usize::from(config.channels).max(1);
        speaker.lock().ok()?.set_rate(config.sample_rate);
        let fill = move |samples: &mut [f32], _: &cpal::OutputCallbackInfo| {
            if let Ok(mut speaker) = speaker.lock() {
                for frame in samples.chunks_mut(channels) {
                    frame.fill(speaker.next_sample());
                }
            }
        };
        let has_failed = Arc::new(AtomicBool::new(false));
        let failed = has_failed.clone();
        let on_error = move |_| failed.store(true, Ordering::Relaxed);
        let stream = device
            .build_output_stream(config, fill, on_error, None)
            .ok()?;
        stream.play().ok()?;
        Some(Stream {
            _stream: stream,
            device: device.id().ok(),
            has_failed,
        })
    }
}

impl Stream {
    /// False once the device has failed, or another has become the default, as headphones do.
    pub fn is_good(&self) -> bool {
        let default = cpal::default_host().default_output_device();
        let is_default = default.is_some_and(|device| device.id().ok() == self.device);
        is_default && !self.has_failed.load(Ordering::Relaxed)
    }
}
