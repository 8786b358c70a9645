//! A game on its stage, with the bots taking their turns in plain view.

use super::{
    hud::talk::{self, Talk},
    scene::{artwork::Artwork, scenery::Scenery},
    slow_steps::{SlowSteps, Step, Stepped},
};
use crate::{
    artillery::{Action, Aim, Game, Match, MatchEvent, Phase},
    gfx::{Canvas, color::YELLOW},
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
    slow_steps: SlowSteps,
    /// The match at the start of the latest throw.
    last_throw: Option<Match>,
}

impl MatchView {
    pub fn new(mut game: Game, cx: &Context) -> Self {
        let mut scenery = Scenery::default();
        scenery.is_mission = game.record.mission.is_some();
        scenery.artwork.own_looks = talk::own_looks(&game, &cx.sandbox);
        // It may be drawn before its first tick.
        let problems = scenery.artwork.follow(game.state(), 0, &cx.sandbox);
        for problem in problems {
            game.report_problem(problem);
        }
        Self {
            slow_steps: SlowSteps::new(&game, cx),
            game,
            scenery,
            talk: Talk::default(),
            bot_ticks: 0,
            last_throw: None,
        }
    }

    pub fn behind_menu(mut self) -> Self {
        self.scenery.is_backdrop = true;
        self
    }

    pub fn artwork(&self) -> &Artwork {
        &self.scenery.artwork
    }

    pub fn is_talking(&self) -> bool {
        self.talk.is_speaking()
    }

    /// Whether the shop has closed, and the next round is being painted.
    pub fn is_between_rounds(&self) -> bool {
        self.game.state().has_last_shopper() && self.slow_steps.is_busy()
    }

    pub fn is_fading(&self) -> bool {
        self.is_between_rounds() || self.scenery.is_fading()
    }

    /// The person in the shop is done.
    pub fn leave_shop(&mut self, cx: &mut Context) {
        if self.game.state().has_last_shopper() {
            self.slow_steps.start(Step::LeaveShop, &self.game, cx.lang);
        } else {
            let done = self.game.act(Action::Ready, &*cx.sandbox);
            cx.checked(done);
        }
    }

    /// Goes on from a game that has been changed elsewhere.
    pub fn replace_game(&mut self, game: Game, cx: &Context) {
        self.slow_steps.call_off(&game, cx);
        self.game = game;
        self.last_throw = None;
    }

    /// `None` unless a throw has won the match with no help from the keys.
    pub fn slow_motion(&mut self, cx: &Context) -> Option<SlowMotion> {
        let state = self
            .last_throw
            .take()
            .filter(|state| self.game.state().is_over() && !state.is_controlled(&*cx.sandbox))?;
        let mut scenery = self.scenery.cleared();
        scenery.artwork.follow(&state, 0, &cx.sandbox);
        Some(SlowMotion {
            state,
            scenery,
            is_resting: false,
        })
    }

    /// One frame. Gives what has happened since the last. Unless it `may_go_on`, only the scenery moves.
    pub fn tick(&mut self, may_go_on: bool, cx: &Context) -> Vec<MatchEvent> {
        let mut events = self.game.take_events();
        let is_new_throw = events.contains(&MatchEvent::Thrown);
        if !self.game.state().bombs().is_empty() && (is_new_throw || self.last_throw.is_none()) {
            self.last_throw = Some(self.game.state().clone());
        }
        if may_go_on {
            self.game.tick(&*cx.sandbox);
        }
        self.advance_slow_step(cx);
        if !self.game.is_bots_turn() || !may_go_on {
            self.bot_ticks = 0;
        } else if let Some(target) = self.bot_aim(cx) {
            let (degrees, speed) =
                turn_towards(self.game.state().thrower().aim, target, self.bot_ticks);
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
        events.extend(self.game.take_events());
        if events.contains(&MatchEvent::NewTurn) {
            self.last_throw = None;
        }
        let next_round = self
            .is_between_rounds()
            .then_some(self.game.state().scoreboard.set() + 1);
        self.scenery.move_curtain(next_round, cx.lang);
        self.talk.tick(&self.game, &events, &cx.sandbox);
        let problems = self.scenery.tick(self.game.state(), &events, &cx.sandbox);
        events.extend(problems.into_iter().map(MatchEvent::Problem));
        events
    }

    fn advance_slow_step(&mut self, cx: &Context) {
        let Some(Stepped { game, sky }) = self.slow_steps.tick(&self.game, cx) else {
            return;
        };
        self.game = game;
        let state = self.game.state();
        let problem = sky.and_then(|sky| self.scenery.artwork.receive_sky(state, sky));
        if let Some(problem) = problem {
            self.game.report_problem(problem);
        }
    }

    /// Where the bot whose turn it is will aim. `None` while it thinks, or does something else.
    fn bot_aim(&mut self, cx: &Context) -> Option<Aim> {
        let plan = self.game.planned_aim();
        if plan.is_none() && !self.slow_steps.is_busy() {
            self.slow_steps.start(Step::AskBot, &self.game, cx.lang);
        }
        plan
    }

    pub fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        self.scenery.draw(
            canvas,
            self.game.state(),
            &self.game.record.names,
            cx.preferences.flashes,
            cx.lang,
        );
        if !self.is_fading() {
            self.talk.draw(canvas, &self.game);
        }
    }
}

/// The winning throw once more, at half speed.
pub struct SlowMotion {
    state: Match,
    scenery: Scenery,
    is_resting: bool,
}

impl SlowMotion {
    /// Whether there is more to show.
    pub fn tick(&mut self, cx: &Context) -> bool {
        self.is_resting = !self.is_resting;
        if !self.is_resting {
            self.state.tick(&*cx.sandbox);
            let events = self.state.reports.take();
            // The match itself has already reported any failure.
            self.scenery.tick(&self.state, &events, &cx.sandbox);
        }
        matches!(self.state.phase, Phase::Flying(_) | Phase::Settling { .. })
    }

    pub fn draw(&self, canvas: &mut Canvas, game: &Game, cx: &Context) {
        self.scenery.draw(
            canvas,
            &self.state,
            &game.record.names,
            cx.preferences.flashes,
            cx.lang,
        );
        super::hud::readings::banner(
            canvas,
            176,
            cx.lang.pick("Slow motion", "Ağır çekim"),
            YELLOW,
        );
    }
}
