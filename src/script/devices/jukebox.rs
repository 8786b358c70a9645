//! What a script has started with `play_sound`.

use crate::{
    base::message::Message,
    sound::{EffectChannels, Sound, parse_parts, tracks_of},
};
use rhai::ImmutableString;

#[derive(Clone, Copy)]
pub struct Manner {
    /// From 0 to 1.
    pub volume: f32,
    pub repeats: bool,
    pub from_second: f32,
}

/// The music that repeats. It starts anew when its file has changed it.
pub struct Playing {
    /// As the script has it.
    pub asked: ImmutableString,
    pub text: String,
    pub manner: Manner,
}

#[derive(Default)]
pub struct Jukebox {
    channels: EffectChannels,
    pub music: Option<Playing>,
}

impl Jukebox {
    /// Gives the sound, and how many notes it has.
    pub fn start(&mut self, playing: Playing) -> Result<(Sound, usize), Message> {
        let Manner {
            volume,
            repeats,
            from_second,
        } = playing.manner;
        let mut tracks = tracks_of(&parse_parts(&playing.text)?, from_second);
        for track in &mut tracks {
            track.volume = volume;
            track.repeats = repeats;
        }
        if repeats || tracks.len() > 1 {
            self.music = repeats.then_some(playing);
        }
        let notes = tracks.iter().map(|track| track.notes.len()).sum();
        Ok((self.channels.start(tracks), notes))
    }
}
