//! The phases of a turn, one tick at a time.

use crate::{
    artillery::{
        Effect, Hook, Interpreter, Landing, Match, MatchEvent, Phase, Player, Side, TurnState,
        Verdict, seats::player::FULL_HEALTH, state::STRONGEST_WIND,
    },
    base::{
        message::{Message, message},
        value::Value,
    },
};

const SETTLING_TICKS: u32 = 36;
const CHEERING_TICKS: u32 = 120;
/// What ground and people need to fall from the top, after the busy things have had their time.
const LONGEST_FALL_TICKS: u32 = 240;

struct Outcome {
    point: Option<Side>,
    new_set: bool,
    next: Side,
    winner: Option<Side>,
    /// The thrower goes on, with the same wind and the steps that are left.
    is_again: bool,
}

fn read_outcome(state: &Match, answer: Value) -> Result<Outcome, Message> {
    if !matches!(answer, Value::Map(_)) {
        return Err(message!(
            "give a map such as #{{ next: 1 }}",
            "#{{ next: 1 }} gibi bir harita verin"
        ));
    }
    let side = |name: &str| Side::from_value(answer.field(name), name, state.players.len());
    Ok(Outcome {
        point: side("point")?,
        new_set: *answer.field("new_set") == Value::Bool(true),
        next: side("next")?.unwrap_or(state.after(state.turn)),
        winner: side("winner")?,
        is_again: state.level.has_game_modes() && *answer.field("again") == Value::Bool(true),
    })
}

pub fn read_wind(_: &Match, answer: Value) -> Result<i32, Message> {
    answer.whole_in("wind", -STRONGEST_WIND, STRONGEST_WIND)
}

impl Match {
    /// Time stands still in the shop, and while a player aims in a turn that is not controlled.
    pub fn tick(&mut self, interpreter: &dyn Interpreter) {
        if !self.has_running_clock(interpreter) {
            return;
        }
        self.clock += 1;
        self.tick_control(interpreter);
        self.carry_out_effects(interpreter);
        match self.phase {
            Phase::Walking { pixels, ticks } => self.tick_walking(pixels, ticks, interpreter),
            Phase::Flying(_) => self.tick_flying(interpreter),
            Phase::Settling { ticks } => {
                self.phase = Phase::Settling {
                    ticks: ticks.saturating_add(1),
                };
                if self.comes_to_rest(ticks, interpreter) && ticks >= SETTLING_TICKS {
                    self.judge_throw(interpreter);
                }
            }
            Phase::Cheering { ref mut ticks, .. } if *ticks < CHEERING_TICKS => *ticks += 1,
            Phase::Cheering { .. } if self.scoreboard.is_decided() => {
                self.scoreboard.count_turn();
                self.phase = Phase::Over;
            }
            Phase::Cheering { next, .. } if self.is_battle() => {
                self.turn = Side::LEFT;
                self.phase = Phase::Shopping { next };
                self.reports.add(MatchEvent::NewTurn);
            }
            Phase::Cheering { next, .. } => self.start_next_set(next, interpreter),
            Phase::Aiming | Phase::Shopping { .. } | Phase::Over => {}
        }
        self.conclude_step(interpreter);
    }

    /// Ends each tick and each action, so that no effect is ever left to be saved.
    pub(super) fn conclude_step(&mut self, interpreter: &dyn Interpreter) {
        self.carry_out_effects(interpreter);
        if self.scoreboard.is_decided() && (self.is_in_turn() || self.is_shopping()) {
            self.end_set(self.scoreboard.winner(), self.turn);
        }
    }

    /// Moves the field by a tick, after so many. No script can keep it moving for ever.
    fn comes_to_rest(&mut self, ticks: u32, interpreter: &dyn Interpreter) -> bool {
        let is_falling = self.move_world(interpreter);
        self.carry_out_effects(interpreter);
        let longest = self.settings.flight_ticks();
        if ticks >= longest {
            self.field.things.retain(|thing| !thing.is_busy);
        }
        !is_falling && self.is_at_rest() || ticks >= longest + LONGEST_FALL_TICKS
    }

    fn tick_walking(&mut self, pixels: i32, ticks: u32, interpreter: &dyn Interpreter) {
        let is_late = ticks >= self.settings.flight_ticks() || self.this_turn.is_cut;
        let pixels = if is_late { 0 } else { self.walk(pixels, ticks) };
        self.phase = Phase::Walking {
            pixels,
            ticks: ticks.saturating_add(1),
        };
        // The last step takes as long as the others, so that a held key walks evenly.
        if !self.comes_to_rest(ticks, interpreter) || pixels != 0 || ticks == 0 {
            return;
        }
        if self.has_knock_out() || self.this_turn.is_cut {
            self.judge("", interpreter);
        } else {
            self.phase = Phase::Aiming;
        }
    }

    fn tick_flying(&mut self, interpreter: &dyn Interpreter) {
        self.move_world(interpreter);
        let Some(shot) = self.fly(interpreter) else {
            return;
        };
        let is_lost = shot.landing == Landing::Lost;
        self.player_mut(self.turn).last = Some(shot);
        let is_quiet =
            self.effects.is_empty() && (!self.level.has_field_hooks() || self.is_at_rest());
        if is_lost && is_quiet {
            self.judge_throw(interpreter);
        } else {
            self.phase = Phase::Settling { ticks: 0 };
        }
    }

    /// After a knock-out the round may be over, which is not for a weapon to say.
    fn judge_throw(&mut self, interpreter: &dyn Interpreter) {
        let weapon = if self.has_knock_out() || self.this_turn.is_cut {
            ""
        } else {
            self.weapon_in_hand()
        };
        self.judge(&String::from(weapon), interpreter);
    }

    pub fn judge(&mut self, weapon: &str, interpreter: &dyn Interpreter) {
        let hit = Value::list(self.hit.iter().copied());
        let Some(outcome) = self.decide(
            Hook::Outcome,
            weapon,
            || vec![hit.clone()],
            interpreter,
            read_outcome,
        ) else {
            return self.pass_turn(self.after(self.turn), interpreter);
        };
        // A script that has ended the match in its own way overrules the answer.
        let is_finish = |(effect, _): &(Effect, Side)| matches!(effect, Effect::Finish(_));
        if self.scoreboard.is_decided() || self.effects.iter().any(is_finish) {
            return;
        }
        let team_of = |side: Option<Side>| side.map(|side| Vec::from_iter(self.team_of(side)));
        let (scorers, winners) = (team_of(outcome.point), team_of(outcome.winner));
        for side in scorers.unwrap_or_default() {
            self.scoreboard.award_point(side);
        }
        if let Some(winners) = winners {
            self.scoreboard.declare(Verdict::for_winners(winners));
        }
        let is_deserted = self.is_battle() && self.players.iter().all(Player::is_out);
        if outcome.new_set || outcome.winner.is_some() || is_deserted {
            self.end_set(outcome.winner.or(outcome.point), outcome.next);
        } else if outcome.is_again && !self.this_turn.is_cut && !self.thrower().is_out() {
            self.aim_again();
        } else {
            self.pass_turn(outcome.next, interpreter);
        }
    }

    /// It counts as a turn, so that it has a checksum, and so that no match of bots lasts for ever.
    fn aim_again(&mut self) {
        self.scoreboard.count_turn();
        self.phase = Phase::Aiming;
        self.hit.fill(false);
        self.rearm_everyone();
        self.reports.add(MatchEvent::NewTurn);
    }

    fn end_set(&mut self, point: Option<Side>, next: Side) {
        self.phase = Phase::Cheering {
            ticks: 0,
            point,
            next,
        };
        self.reports.add(MatchEvent::SetEnded);
    }

    /// In a battle, the others play on.
    pub fn resign(&mut self, interpreter: &dyn Interpreter) {
        if self.is_battle() {
            self.set_health(self.turn, 0, self.turn);
            return self.judge("", interpreter);
        }
        let winner = self.turn.other();
        self.scoreboard.declare(Verdict::for_winners([winner]));
        self.end_set(Some(winner), winner);
    }

    /// The player in the shop is done. After the last one, the next round starts.
    pub fn leave_shop(&mut self, next: Side, interpreter: &dyn Interpreter) {
        self.turn = self.after(self.turn);
        if self.turn == Side::LEFT {
            self.start_next_set(next, interpreter);
        }
    }

    fn start_next_set(&mut self, first: Side, interpreter: &dyn Interpreter) {
        self.adopt_waiting_rules(interpreter);
        self.scoreboard.count_set();
        self.start_set(interpreter);
        self.pass_turn(first, interpreter);
    }

    fn pass_turn(&mut self, next: Side, interpreter: &dyn Interpreter) {
        self.scoreboard.count_turn();
        self.age_things();
        self.turn = next;
        if self.is_battle() {
            let is_in = |side: &Side| !self.player(*side).is_out();
            let first_in = self.sides_from(next).find(is_in);
            self.turn = first_in.unwrap_or(next);
        } else {
            // A duel's rules may play on after a knock-out.
            for player in self.players.iter_mut().filter(|player| player.is_out()) {
                player.health = FULL_HEALTH;
            }
        }
        self.adopt_waiting_rules(interpreter);
        self.start_turn(interpreter);
        self.reports.add(MatchEvent::NewTurn);
    }

    pub fn start_turn(&mut self, interpreter: &dyn Interpreter) {
        self.phase = Phase::Aiming;
        self.hit.fill(false);
        self.steps = 0;
        let TurnState {
            is_skipped,
            skipped_before,
            ..
        } = self.this_turn;
        self.this_turn = TurnState {
            skipped_before: if is_skipped { skipped_before + 1 } else { 0 },
            ..TurnState::default()
        };
        self.rearm_everyone();
        let weapon = self.weapon_in_hand().to_owned();
        self.field.wind = self
            .decide(Hook::Wind, &weapon, Vec::new, interpreter, read_wind)
            .unwrap_or(0);
        self.notify_all(Hook::StartTurn, &weapon, &[], interpreter);
    }
}
