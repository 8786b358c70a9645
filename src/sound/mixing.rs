//! Which channel plays what.

use super::{ALL_CHANNELS, CHANNELS, Note, Part, Sound, Track};

/// Hands out the channels that only effects use, so that an effect cuts off neither the music nor the last few effects.
#[derive(Default)]
pub struct EffectChannels {
    next: usize,
}

impl EffectChannels {
    /// One part that plays once is an effect. Anything else takes the music's place.
    pub fn start(&mut self, tracks: Vec<Track>) -> Sound {
        if let [effect] = &tracks[..]
            && !effect.repeats
        {
            let channel = CHANNELS + self.next;
            self.next = (self.next + 1) % (ALL_CHANNELS - CHANNELS);
            return Sound::Channels(vec![(channel, Some(effect.clone()))]);
        }
        Sound::Channels(
            (0..CHANNELS)
                .map(|channel| (channel, tracks.get(channel).cloned()))
                .collect(),
        )
    }
}

fn without_start(notes: Vec<Note>, mut seconds: f32) -> Vec<Note> {
    let rest = notes.into_iter().filter_map(|note| {
        let left = note.seconds - seconds;
        seconds = (-left).max(0.0);
        (left > 0.0).then_some(Note {
            seconds: left,
            ..note
        })
    });
    rest.collect()
}

/// The parts from that second on. Each rests until the longest has ended, so that they repeat together.
pub fn tracks_of(parts: &[Part], from_second: f32) -> Vec<Track> {
    let longest = parts.iter().map(Part::seconds).fold(0.0, f64::max);
    let track = |part: &Part| {
        let mut notes = part.notes();
        notes.push(Note::plain(0.0, (longest - part.seconds()) as f32));
        Track::once(without_start(notes, from_second))
    };
    let used = parts
        .iter()
        .rposition(|part| !part.written.is_empty())
        .unwrap_or(0);
    parts.iter().take(used + 1).map(track).collect()
}
