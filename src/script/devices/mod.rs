//! What a script's calls act on: the screen, the text window, the keys, the clock, and the link to
//! the app. None of them knows the API's table.

pub mod art;
pub mod clock;
pub mod duty;
pub mod exam;

pub mod host;
pub mod input;
pub mod jukebox;
pub mod link;
#[allow(unsafe_code)]
pub mod memory;
pub mod meter;
pub mod profiler;
pub mod protocol;
pub mod screen;
pub mod slicer;
#[allow(unsafe_code)]
mod small_blocks;
pub mod spellings;
pub mod text;
