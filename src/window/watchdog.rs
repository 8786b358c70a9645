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
    thread::JoinHandle,
    time::Duration,
};
use winit::window::Window;

const PATIENCE: Duration = Duration::from_millis(150);

pub struct Watchdog {
    /// The size that a frame is being drawn for; `None` when it is done.
    frames: Sender<Option<(u32, u32)>>,
    has_fired: Arc<AtomicBool>,
    thread: Option<JoinHandle<()>>,
}

impl Watchdog {
    pub fn new(window: &Arc<Window>, device: Device) -> Self {
        let (frames, started_frames) = channel();
        let has_fired = Arc::new(AtomicBool::new(false));
        let window = Arc::downgrade(window);
        let fired = has_fired.clone();
        let thread = std::thread::spawn(move || {
            while let Ok(Some(size)) = started_frames.recv() {
                while started_frames.recv_timeout(PATIENCE) == Err(RecvTimeoutError::Timeout) {
                    if window
                        .upgrade()
                        .is_some_and(|window| size != <(u32, u32)>::from(window.inner_size()))
                    {
                        fired.store(true, Ordering::SeqCst);
                        device.destroy();
                    }
                }
            }
        });
        Self {
            frames,
            has_fired,
            thread: Some(thread),
        }
    }

    pub fn watch<T>(&self, size: (u32, u32), draw: impl FnOnce() -> T) -> T {
        // The thread lives as long as this sender does.
        let _ = self.frames.send(Some(size));
        let result = draw();
        let _ = self.frames.send(None);
        result
    }

    /// Whether the device is gone, and must be made anew.
    pub fn has_fired(&self) -> bool {
        self.has_fired.load(Ordering::SeqCst)
    }
}

impl Drop for Watchdog {
    /// The thread holds the device. If it let go of that while the program was ending, the driver
    /// would be freed on two threads at once, and crash.
    fn drop(&mut self) {
        // The thread ends when nothing can send it a frame any more.
        self.frames = channel().0;
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}
