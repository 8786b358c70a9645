//! Tunes as data, the PC speaker that plays them, and the channels beside it.

mod channel;
mod mixing;
mod music;
mod speaker;
mod voice;

pub use channel::{ALL_CHANNELS, CHANNELS, Track};
pub use mixing::{EffectChannels, tracks_of};
pub use music::{Part, TuneStyle, continue_music, parse_music, parse_parts};
pub use speaker::Speaker;
pub use voice::{Voice, Wave};

/// A stretch of one pitch. Pitch 0 is a rest.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Note {
    pub hertz: f32,
    pub seconds: f32,
    pub voice: Voice,
}

impl Note {
    pub const fn plain(hertz: f32, seconds: f32) -> Self {
        Self {
            hertz,
            seconds,
            voice: Voice::PLAIN,
        }
    }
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
