//! What the duel sounds like.

use super::artwork::Artwork;
use crate::{
    artillery::{Match, MatchEvent},
    sound::{Note, Sound, parse_music},
};

const SET_TUNE: &str = "T200 O2 L8 G > C E G4";
const VICTORY_TUNE: &str = "T190 O2 L12 G G G > L4 C L12 < G > C E L4 G L8 E L2 G";

const DEFEAT_TUNE: &str = "T160 O2 L8 G F+ F L2 E";

/// Notes of one tick each, with the given pitches.
fn sweep(pitches: impl Iterator<Item = u32>) -> Sound {
    Sound::Tune(
        pitches
            .map(|hertz| Note {
                hertz: hertz as f32,
                seconds: 1.0 / 60.0,
            })
            .collect(),
    )
}

fn of(event: &MatchEvent, state: &Match, artwork: &Artwork) -> Option<Sound> {
    Some(match event {
        MatchEvent::Thrown => match artwork
            .weapon(&state.thrower().weapon)
            .and_then(|about| about.sound.clone())
        {
            Some(notes) => Sound::Tune(notes),
            None => sweep((0..7).map(|step| 220 + step * 90)),
        },
        MatchEvent::Tune(notes) => Sound::Tune(notes.clone()),
        MatchEvent::Splash(_) => sweep([900, 500, 300, 200, 260, 420, 640].into_iter()),
        MatchEvent::Jumped => sweep((0..6).map(|step| 300 + step * 50)),
        MatchEvent::Bounce => sweep([330, 440].into_iter()),
        // A weapon that lands with no blast only thuds.
        MatchEvent::Blast(crater) if crater.diameter == 0 && state.is_battle() => {
            sweep([160, 120, 90].into_iter())
        }
        // A falling rumble of scattered low notes is as near as one square wave comes to noise.
        MatchEvent::Blast(_) => sweep(
            (0..20).map(|step| 40 + super::colors::scatter(step, 0) % (200 - step as u32 * 9)),
        ),
        MatchEvent::SetEnded => Sound::Tune(
            parse_music(match state.scoreboard.verdict() {
                None => SET_TUNE,
                Some(verdict) if verdict.winners.is_empty() => DEFEAT_TUNE,
                Some(_) => VICTORY_TUNE,
            })
            .ok()?
            .notes,
        ),
        MatchEvent::Dust(_)
        | MatchEvent::Health { .. }
        | MatchEvent::Announce(_)
        | MatchEvent::NewTurn
        | MatchEvent::Problem(_) => return None,
    })
}

/// Remembers the whistle, so that it is sent only when it changes.
#[derive(Default)]
pub struct SoundEffects {
    whistle: f32,
}

impl SoundEffects {
    pub fn play(&mut self, state: &Match, events: &[MatchEvent], artwork: &Artwork) -> Vec<Sound> {
        // A falling bomb whistles lower as it gathers speed.
        let falling = state.bombs().first().filter(|bomb| bomb.vy > 0.0);
        let whistle = falling.map_or(0.0, |bomb| (1500.0 - bomb.vy * 4.0).max(400.0) as f32);
        let newest = events
            .iter()
            .rev()
            .find_map(|event| of(event, state, artwork));
        let mut sounds: Vec<Sound> = newest
            .into_iter()
            .flat_map(|sound| [Sound::Silence, sound])
            .collect();
        if std::mem::replace(&mut self.whistle, whistle) != whistle || !sounds.is_empty() {
            sounds.push(Sound::Hold(whistle));
        }
        sounds
    }
}
