//! A recorded match as it plays, with its scenery.

use crate::{
    artillery::{Action, Interpreter, MatchEvent, Playback},
    base::{
        message::{Lang, Message, message},
        problem::Problem,
    },
    gfx::Canvas,
    script::Sandbox,
    storage::Replay,
    ui::artillery::{
        hud::readings,
        match_view::{AIMING_TICKS, turn_towards},
        scene::scenery::Scenery,
    },
};

const HURRIED_TICKS: u32 = 15;

#[derive(Clone)]
pub struct ReplayView {
    pub(in crate::ui::artillery) file: String,
    pub playback: Playback,
    pub(in crate::ui::artillery) scenery: Scenery,
    aiming_ticks: i32,
}

impl ReplayView {
    pub fn new(replay: Replay, file: &str, sandbox: &Sandbox) -> Result<Self, Problem> {
        let playback =
            Playback::new(replay.record, sandbox).map_err(|why| Problem::in_file(why, file))?;
        Ok(Self::of(playback, file, sandbox))
    }

    pub fn of(playback: Playback, file: &str, sandbox: &Sandbox) -> Self {
        let mut scenery = Scenery::default();
        scenery.artwork.follow(playback.state(), 0, sandbox);
        Self {
            file: file.into(),
            playback,
            scenery,
            aiming_ticks: 0,
        }
    }

    pub(in crate::ui::artillery) fn tick(&mut self, sandbox: &Sandbox) -> Vec<MatchEvent> {
        let throw = self
            .playback
            .due()
            .filter(|entry| entry.action == Action::Throw)
            .map(|entry| entry.aim);
        let state = self.playback.state();
        match throw.filter(|&aim| {
            state.is_aiming()
                && !state.is_controlled(sandbox)
                && state.check_aim(aim).is_ok()
                && self.aiming_ticks < AIMING_TICKS
        }) {
            Some(target) => {
                let mut aim = state.thrower().aim;
                let (degrees, speed) = turn_towards(aim, target, self.aiming_ticks);
                aim.angle += degrees;
                aim.speed += speed;
                self.playback.show_aim(aim);
                self.aiming_ticks += 1;
            }
            None => {
                self.aiming_ticks = 0;
                self.playback.step(sandbox);
                self.hurry_over_thinking(sandbox);
            }
        }
        let events = self.playback.take_events();

        // Failures of the rules belong to the recorded match, and were told then.
        self.scenery.tick(self.playback.state(), &events, sandbox);
        sandbox.take_printed();
        events
    }

    /// A controlled turn has recorded all the time in which its player did nothing.
    fn hurry_over_thinking(&mut self, sandbox: &Sandbox) {
        for _ in 0..HURRIED_TICKS {
            let is_idle = self
                .playback
                .ticks_to_action()
                .is_some_and(|ticks| ticks > AIMING_TICKS as u64);
            if is_idle && self.playback.is_thinking(sandbox) {
                self.playback.step(sandbox);
            }
        }
    }

    pub(in crate::ui::artillery) fn draw(&self, canvas: &mut Canvas, flashes: bool, lang: Lang) {
        self.scenery.draw(
            canvas,
            self.playback.state(),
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
        while (self.playback.state().scoreboard.turns() as usize) < first
            && !self.playback.is_finished()
        {
            self.playback.step(sandbox);
            self.playback.take_events();
        }
        self.scenery
            .artwork
            .follow(self.playback.state(), 0, sandbox);
    }

    /// Where the match has left its record, if it has.
    pub fn parting(&self) -> Option<Problem> {
        let why = self.playback.parting.clone()?;
        Some(Problem::in_file(why, &self.file))
    }

    pub fn summary(&self) -> Message {
        let state = &self.playback.state();
        let score = readings::score_line(state, state.scoreboard.winner());
        let turns = state.scoreboard.turns();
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
