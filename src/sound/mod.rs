//! Tunes as data, the PC speaker that plays them, and four channels beside it.

mod channel;
mod music;
mod speaker;

pub use channel::{CHANNELS, Track, Wave};
pub use music::{TuneStyle, continue_music, parse_music};
pub use speaker::Speaker;

/// A stretch of one pitch. Pitch 0 is a rest.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Note {
    pub hertz: f32,
    pub seconds: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Sound {
    /// Sounds until told otherwise, whenever no tune is playing. Pitch 0 ends it.
    Hold(f32),
    /// Plays after the notes that are already waiting.
    Tune(Vec<Note>),
    /// Each channel that is named starts its track at once, or with `None` stops.
    Channels(Vec<(usize, Option<Track>)>),
    Silence,
    /// From 0 to 1.
    Volume(f32),
}
