//! Gets pixels out of a loop that it cannot leave by itself.
//!
//! When a window changes size just before a frame, Vulkan on X11 calls the surface suboptimal.
//! pixels 0.17 then sets it up again at the old size and retries, for ever. Destroying the device
//! makes that retry fail.

use pixels::wgpu::Device;
use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc::{RecvTimeoutError, Sender, channel},
    },
    time::Duration,
};
use winit::window::Window;

const PATIENCE: Duration = Duration::from_millis(150);

pub struct Watchdog {
    /// The size that a frame is being drawn for; `None` when it is done.
    frames: Sender<Option<(u32, u32)>>,
    has_bitten: Arc<AtomicBool>,
}

impl Watchdog {
    pub fn new(window: &Arc<Window>, device: Device) -> Self {
        let (frames, heard) = channel();
        let has_bitten = Arc::new(AtomicBool::new(false));
        let window = Arc::downgrade(window);
        let bitten = has_bitten.clone();
        std::thread::spawn(move || {
            while let Ok(Some(size)) = heard.recv() {
                while heard.recv_timeout(PATIENCE) == Err(RecvTimeoutError::Timeout) {
                    if window
                        .upgrade()
                        .is_some_and(|window| size != <(u32, u32)>::from(window.inner_size()))
                    {
                        bitten.store(true, Ordering::SeqCst);
                        device.destroy();
                    }
                }
            }
        });
        Self { frames, has_bitten }
    }

    pub fn watch<T>(&self, size: (u32, u32), draw: impl FnOnce() -> T) -> T {
        // The thread lives as long as this sender does.
        let _ = self.frames.send(Some(size));
        let result = draw();
        let _ = self.frames.send(None);
        result
    }

    /// Whether the device is gone, and must be made anew.
    pub fn has_bitten(&self) -> bool {
        self.has_bitten.load(Ordering::SeqCst)
    }
}
