//! A game on its stage, with the bots taking their turns in plain view.

use super::{
    artwork::Artwork,
    scenery::Scenery,
    talk::{self, Talk},
};
use crate::{
    duel::{Action, Aim, Game, Match, MatchEvent},
    gfx::Canvas,
    ui::Context,
};

const TURNING_TICKS: i32 = 36;
/// The turning, and a moment's pause after it.
pub const AIMING_TICKS: i32 = TURNING_TICKS + 12;

/// This tick's share of the way to a target, as degrees and speed.
pub fn turn_towards(aim: Aim, target: Aim, ticks_spent: i32) -> (i32, i32) {
    let share = |from: i32, to: i32| to.saturating_sub(from) / (TURNING_TICKS - ticks_spent).max(1);
    (
        share(aim.angle, target.angle),
        share(aim.speed, target.speed),
    )
}

pub struct MatchView {
    pub game: Game,
    scenery: Scenery,
    talk: Talk,
    bot_ticks: i32,
    /// The match at the start of the latest throw.
    pub last_throw: Option<Match>,
}

impl MatchView {
    pub fn new(mut game: Game, cx: &Context) -> Self {
        let mut scenery = Scenery::default();
        scenery.artwork.own_looks = talk::own_looks(&game, &cx.sandbox);
        // It may be drawn before its first tick.
        let problems = scenery.artwork.follow(&game.duel, 0, &cx.sandbox);
        game.duel
            .events
            .extend(problems.into_iter().map(MatchEvent::Problem));
        Self {
            game,
            scenery,
            talk: Talk::default(),
            bot_ticks: 0,
            last_throw: None,
        }
    }

    pub fn artwork(&self) -> &Artwork {
        &self.scenery.artwork
    }

    pub fn is_talking(&self) -> bool {
        self.talk.is_speaking()
    }

    /// `None` unless a throw has won the match.
    pub fn slow_motion(&mut self, cx: &Context) -> Option<SlowMotion> {
        let duel = self
            .last_throw
            .take()
            .filter(|_| self.game.duel.is_over())?;
        let mut scenery = self.scenery.cleared();
        scenery.artwork.follow(&duel, 0, &cx.sandbox);
        Some(SlowMotion {
            duel,
            scenery,
            is_resting: false,
        })
    }

    /// One tick. Gives what has happened since the last.
    pub fn tick(&mut self, cx: &Context) -> Vec<MatchEvent> {
        let mut events = self.game.duel.take_events();
        let is_new_throw = events.contains(&MatchEvent::Thrown);
        if !self.game.duel.bombs().is_empty() && (is_new_throw || self.last_throw.is_none()) {
            self.last_throw = Some(self.game.duel.clone());
        }
        self.game.tick(&*cx.sandbox);
        if !self.game.is_bots_turn() {
            self.bot_ticks = 0;
        } else if let Some(target) = self.game.bot_aim(&*cx.sandbox) {
            let (degrees, speed) =
                turn_towards(self.game.duel.thrower().aim, target, self.bot_ticks);
            self.game.adjust_aim(degrees, speed);
            self.bot_ticks += 1;
            if self.bot_ticks > AIMING_TICKS {
                events.extend(
                    self.game
                        .act(Action::Throw, &*cx.sandbox)
                        .err()
                        .map(|why| MatchEvent::Problem(why.into())),
                );
                self.last_throw = None;
            }
        }
        events.extend(self.game.duel.take_events());
        if events.contains(&MatchEvent::NewTurn) {
            self.last_throw = None;
        }
        self.talk.tick(&self.game, &events, &cx.sandbox);
        let problems = self.scenery.tick(&self.game.duel, &events, &cx.sandbox);
        events.extend(problems.into_iter().map(MatchEvent::Problem));
        events
    }

    pub fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        self.scenery.draw(
            canvas,
            &self.game.duel,
            &self.game.record.names,
            cx.preferences.flashes,
            cx.lang,
        );
        self.talk.draw(canvas, &self.game);
    }
}

/// The winning throw once more, at half speed.
pub struct SlowMotion {
    duel: Match,
    scenery: Scenery,
    is_resting: bool,
}

impl SlowMotion {
    /// Whether there is more to show.
    pub fn tick(&mut self, cx: &Context) -> bool {
        self.is_resting = !self.is_resting;
        if !self.is_resting {
            self.duel.tick(&*cx.sandbox);
            let events = self.duel.take_events();
            // The match itself has already told of any failure.
            self.scenery.tick(&self.duel, &events, &cx.sandbox);
        }
        matches!(
            self.duel.phase,
            crate::duel::Phase::Flying(_) | crate::duel::Phase::Settling { .. }
        )
    }

    pub fn draw(&self, canvas: &mut Canvas, game: &Game, cx: &Context) {
        self.scenery.draw(
            canvas,
            &self.duel,
            &game.record.names,
            cx.preferences.flashes,
            cx.lang,
        );
        super::hud::banner(
            canvas,
            176,
            cx.lang.pick("Slow motion", "Ağır çekim"),
            crate::gfx::color::YELLOW,
        );
    }
}
