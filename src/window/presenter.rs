//! What puts a frame into the window.

use super::fit::Fit;
use crate::{gfx::Frame, platform::panics};

pub trait Presenter {
    fn present(&mut self, frame: &Frame, fit: &Fit) -> Result<(), String>;
    /// Whether its CRT look bends the picture, which the mouse must follow.
    fn curves(&self) -> bool;
}

/// Graphics drivers fail by panicking as often as by returning an error.
pub fn caught<T>(work: impl FnOnce() -> Result<T, String>) -> Result<T, String> {
    panics::catch(work).unwrap_or_else(|cause| Err(cause.lines().next().unwrap_or_default().into()))
}
