//! Recording a match, playing it back, and checking one that was loaded.

pub mod checksum;
pub mod overruns;
pub mod playback;
pub mod recording;
pub mod validation;
