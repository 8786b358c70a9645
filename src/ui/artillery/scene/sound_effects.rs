//! What a match sounds like. The sounds themselves are in `art/match-sounds.art`.

use super::artwork::Artwork;
use crate::{
    artillery::{Match, MatchEvent},
    base::source::Source,
    sound::{EffectChannels, Sound, Track, parse_parts, tracks_of},
    storage::{Art, Watch, scripts::stock},
    ui::{Command, Context},
};
use std::collections::BTreeMap;

const FILE: &str = "match-sounds";
/// A crater's diameter, in pixels.
const BIG_BLAST: i32 = 30;

fn name_for(event: &MatchEvent, state: &Match) -> Option<&'static str> {
    Some(match event {
        MatchEvent::Thrown => "throw",
        MatchEvent::Splash(_) => "splash",
        MatchEvent::Jumped => "jump",
        MatchEvent::Bounce => "bounce",
        MatchEvent::Blast(crater) if crater.diameter == 0 && state.is_battle() => "thud",
        MatchEvent::Blast(crater) if crater.diameter >= BIG_BLAST => "big_blast",
        MatchEvent::Blast(_) => "blast",
        MatchEvent::SetEnded => match state.scoreboard.verdict() {
            None => "point",
            Some(verdict) if verdict.winners.is_empty() => "defeat",
            Some(_) => "victory",
        },
        MatchEvent::Tune(_)
        | MatchEvent::Dust(_)
        | MatchEvent::Health { .. }
        | MatchEvent::Announce(_)
        | MatchEvent::NewTurn
        | MatchEvent::Problem(_) => return None,
    })
}

/// The stock sounds stand in for those that the user's file lacks.
fn read_sounds(cx: &mut Context) -> BTreeMap<String, Vec<Track>> {
    let stock = stock::source(&format!("art/{FILE}.art")).and_then(|file| Art::parse(&file).ok());
    let own = cx.home.media().art(FILE, &Source::new("", ""));
    let files = stock
        .into_iter()
        .chain(cx.checked(own.map_err(|problem| problem.into_warning())));
    let sounds = files.flat_map(|art| art.sounds);
    sounds
        .filter_map(|(name, text)| Some((name, tracks_of(&parse_parts(&text).ok()?, 0.0))))
        .collect()
}

#[derive(Default)]
pub struct SoundEffects {
    sounds: BTreeMap<String, Vec<Track>>,
    /// Over their file, once that has been read.
    watch: Option<Watch>,
    channels: EffectChannels,
    /// It is sent only when it changes.
    whistle: f32,
}

impl SoundEffects {
    fn follow_file(&mut self, cx: &mut Context) {
        if self.watch.as_mut().is_none_or(Watch::has_changed) {
            let paths = cx.home.media().art_paths(FILE, &Source::new("", ""));
            self.watch = Some(Watch::over(&cx.home.files, &paths.unwrap_or_default()));
            self.sounds = read_sounds(cx);
        }
    }

    fn tracks_for(
        &self,
        event: &MatchEvent,
        state: &Match,
        artwork: &Artwork,
    ) -> Option<Vec<Track>> {
        let own = match event {
            MatchEvent::Thrown => artwork
                .weapon(&state.thrower().weapon)
                .and_then(|about| about.sound.as_ref()),
            MatchEvent::Tune(notes) => Some(notes),
            _ => None,
        };
        match own {
            Some(notes) => Some(vec![Track::once(notes.clone())]),
            None => self.sounds.get(name_for(event, state)?).cloned(),
        }
    }

    pub fn play(
        &mut self,
        state: &Match,
        events: &[MatchEvent],
        artwork: &Artwork,
        cx: &mut Context,
    ) {
        self.follow_file(cx);
        // Five blasts at once are one sound.
        let mut heard: Vec<_> = events
            .iter()
            .filter_map(|event| self.tracks_for(event, state, artwork))
            .collect();
        heard.dedup();
        for tracks in heard {
            cx.command(Command::Sound(self.channels.start(tracks)));
        }
        // A falling bomb whistles lower as it gathers speed.
        let falling = state.bombs().first().filter(|bomb| bomb.vy > 0.0);
        let whistle = falling.map_or(0.0, |bomb| (1500.0 - bomb.vy * 4.0).max(400.0) as f32);
        if std::mem::replace(&mut self.whistle, whistle) != whistle {
            cx.command(Command::Sound(Sound::Hold(whistle)));
        }
    }
}
