//! The sound device. It is open only while there is something to hear, so that it can sleep, and it
//! is opened again if it goes away.

#[cfg_attr(target_os = "linux", path = "pulse.rs")]
#[cfg_attr(not(target_os = "linux"), path = "cpal.rs")]
mod device;

use crate::sound::{Sound, Speaker};
use device::{Output, Stream};
use std::{
    sync::{
        Arc, Mutex,
        mpsc::{Receiver, SyncSender, sync_channel},
    },
    thread,
    time::Duration,
};

const SAMPLES_PER_SECOND: u32 = 48_000;
/// How often the device is looked at, or a missing one is tried again.
const WATCH_INTERVAL: Duration = Duration::from_millis(250);
/// After this many silent looks the device is let go: five seconds.
const SILENT_LOOKS: u32 = 20;

pub struct Audio {
    speaker: Arc<Mutex<Speaker>>,
    wake: SyncSender<()>,
}

impl Default for Audio {
    /// The device has a thread of its own, since a sound server can be slow to answer.
    fn default() -> Self {
        let speaker = Arc::new(Mutex::new(Speaker::new(SAMPLES_PER_SECOND)));
        let (wake, woken) = sync_channel(1);
        let shared = speaker.clone();
        let _ = thread::Builder::new().spawn(move || serve(&shared, &woken));
        Self { speaker, wake }
    }
}

impl Audio {
    pub fn take(&mut self, sound: Sound) {
        if let Ok(mut speaker) = self.speaker.lock() {
            speaker.take(sound);
        }
        let _ = self.wake.try_send(());
    }
}

fn serve(speaker: &Arc<Mutex<Speaker>>, woken: &Receiver<()>) {
    let mut output = Output::default();
    let is_audible = || speaker.lock().is_ok_and(|speaker| speaker.is_audible());
    while woken.recv().is_ok() {
        while speaker.lock().is_ok_and(|speaker| !speaker.is_idle()) {
            let stream = is_audible().then(|| output.open(speaker.clone())).flatten();
            let mut silent_looks = 0;
            loop {
                thread::sleep(WATCH_INTERVAL);
                silent_looks = if is_audible() { 0 } else { silent_looks + 1 };
                if silent_looks >= SILENT_LOOKS || !stream.as_ref().is_some_and(Stream::is_good) {
                    break;
                }
            }
            if stream.is_none()
                && let Ok(mut speaker) = speaker.lock()
            {
                speaker.skip(WATCH_INTERVAL.as_secs_f32());
            }
        }
    }
}
