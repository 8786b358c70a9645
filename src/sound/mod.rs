//! The PC speaker: tunes as data, and the square wave that plays them.

mod music;
mod speaker;

pub use music::parse_music;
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
    Silence,
    /// From 0 to 1.
    Volume(f32),
}
