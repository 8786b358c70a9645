//! A recorded match as it plays, with its scenery.

use super::{
    match_view::{AIMING_TICKS, turn_towards},
    scenery::Scenery,
};
use crate::{
    base::{
        message::{Lang, Message, message},
        problem::Problem,
    },
    duel::{Action, Interpreter, MatchEvent, Playback},
    gfx::Canvas,
    script::Sandbox,
    storage::Replay,
};

#[derive(Clone)]
pub struct ReplayView {
    pub(super) file: String,
    pub playback: Playback,
    pub(super) scenery: Scenery,
    aiming_ticks: i32,
}

impl ReplayView {
    pub fn new(replay: Replay, file: &str, sandbox: &Sandbox) -> Result<Self, Problem> {
        let playback =
            Playback::new(replay.record, sandbox).map_err(|why| Problem::in_file(why, file))?;
        let mut scenery = Scenery::default();
        scenery.artwork.follow(&playback.duel, 0, sandbox);
        Ok(Self {
            file: file.into(),
            playback,
            scenery,
            aiming_ticks: 0,
        })
    }

    pub(super) fn tick(&mut self, sandbox: &Sandbox) -> Vec<MatchEvent> {
        let throw = self
            .playback
            .due()
            .filter(|entry| entry.action == Action::Throw)
            .map(|entry| entry.aim);
        let duel = &mut self.playback.duel;
        match throw.filter(|&aim| {
            duel.is_aiming() && duel.check_aim(aim).is_ok() && self.aiming_ticks < AIMING_TICKS
        }) {
            Some(target) => {
                let aim = &mut duel.players[duel.turn.index()].aim;
                let (degrees, speed) = turn_towards(*aim, target, self.aiming_ticks);
                aim.angle += degrees;
                aim.speed += speed;
                self.aiming_ticks += 1;
            }
            None => {
                self.aiming_ticks = 0;
                self.playback.step(sandbox);
            }
        }
        let events = self.playback.duel.take_events();

        // Failures of the rules belong to the recorded match, and were told then.
        self.scenery.tick(&self.playback.duel, &events, sandbox);
        sandbox.take_printed();
        events
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, flashes: bool, lang: Lang) {
        self.scenery.draw(
            canvas,
            &self.playback.duel,
            &self.playback.record.names,
            flashes,
            lang,
        );
    }

    /// Plays on, unseen, until no more than so many turns are left.
    pub fn skip_to_last(&mut self, turns: usize, sandbox: &Sandbox) {
        let first = self
            .playback
            .record
            .checksums
            .len()
            .saturating_sub(turns + 1);
        while (self.playback.duel.turns as usize) < first && !self.playback.is_finished() {
            self.playback.step(sandbox);
            self.playback.duel.take_events();
        }
        self.scenery.artwork.follow(&self.playback.duel, 0, sandbox);
    }

    /// Where the match has left its record, if it has.
    pub fn parting(&self) -> Option<Problem> {
        let why = self.playback.parting.clone()?;
        Some(Problem::in_file(why, &self.file))
    }

    pub fn summary(&self) -> Message {
        let duel = &self.playback.duel;
        let score = super::hud::score_line(duel, duel.winner);
        let turns = duel.turns;
        if self.playback.parting.is_some() {
            return message!(
                "{score} after {turns} turns; this may not be how the match really went",
                "{turns} turda {score}; gerçek maç böyle geçmemiş olabilir"
            );
        }
        message!(
            "{score} after {turns} turns; every checksum matches",
            "{turns} turda {score}; tüm sağlama toplamları tutuyor"
        )
    }
}
