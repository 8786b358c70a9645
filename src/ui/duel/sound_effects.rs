//! What the duel sounds like.

use crate::{
    duel::{Match, MatchEvent},
    sound::{Note, Sound, parse_music},
};

const SET_TUNE: &str = "T200 O2 L8 G > C E G4";
const VICTORY_TUNE: &str = "T190 O2 L12 G G G > L4 C L12 < G > C E L4 G L8 E L2 G";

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

fn of(event: &MatchEvent, duel: &Match) -> Option<Sound> {
    Some(match event {
        MatchEvent::Thrown => sweep((0..7).map(|step| 220 + step * 90)),
        MatchEvent::Bounce => sweep([330, 440].into_iter()),
        // A falling rumble of scattered low notes is as near as one square wave comes to noise.
        MatchEvent::Blast(_) => sweep(
            (0..20).map(|step| 40 + super::colors::scatter(step, 0) % (200 - step as u32 * 9)),
        ),
        MatchEvent::SetEnded => Sound::Tune(
            parse_music(if duel.winner.is_some() {
                VICTORY_TUNE
            } else {
                SET_TUNE
            })
            .ok()?
            .notes,
        ),
        MatchEvent::NewTurn | MatchEvent::Problem(_) => return None,
    })
}

/// Remembers the whistle, so that it is sent only when it changes.
#[derive(Default)]
pub struct SoundEffects {
    whistle: f32,
}

impl SoundEffects {
    pub fn play(&mut self, duel: &Match, events: &[MatchEvent]) -> Vec<Sound> {
        // A falling bomb whistles lower as it gathers speed.
        let falling = duel.bombs().first().filter(|bomb| bomb.vy > 0.0);
        let whistle = falling.map_or(0.0, |bomb| (1500.0 - bomb.vy * 4.0).max(400.0) as f32);
        let newest = events.iter().rev().find_map(|event| of(event, duel));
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
