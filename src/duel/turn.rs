//! The phases of a turn, one tick at a time.

use super::{Hook, Interpreter, Landing, Match, MatchEvent, Phase, Side, state::STRONGEST_WIND};
use crate::base::{
    SCREEN_HEIGHT,
    geometry::point,
    message::{Message, message},
    value::Value,
};

const SETTLING_TICKS: u32 = 36;
const CHEERING_TICKS: u32 = 120;
const FALL_PER_TICK: i32 = 2;

struct Outcome {
    point: Option<Side>,
    new_set: bool,
    next: Side,
    winner: Option<Side>,
}

fn read_outcome(duel: &Match, answer: Value) -> Result<Outcome, Message> {
    if !matches!(answer, Value::Map(_)) {
        return Err(message!(
            "give a map such as #{{ next: 1 }}",
            "#{{ next: 1 }} gibi bir harita verin"
        ));
    }
    let side = |name: &str| Side::from_value(answer.field(name), name);
    Ok(Outcome {
        point: side("point")?,
        new_set: *answer.field("new_set") == Value::Bool(true),
        next: side("next")?.unwrap_or(duel.turn.other()),
        winner: side("winner")?,
    })
}

pub(super) fn read_wind(_: &Match, answer: Value) -> Result<i32, Message> {
    answer.whole_in("wind", -STRONGEST_WIND, STRONGEST_WIND)
}

impl Match {
    /// Time stands still while a player aims.
    pub fn tick(&mut self, interpreter: &dyn Interpreter) {
        if self.is_aiming() || self.is_over() {
            return;
        }
        self.clock += 1;
        match self.phase {
            Phase::Flying(_) => {
                let Some(shot) = self.fly(interpreter) else {
                    return;
                };
                let landing = shot.landing;
                let hit = shot.hit;
                self.players[self.turn.index()].last = Some(shot);
                match landing {
                    Landing::Lost => self.judge(hit, interpreter),
                    _ => self.phase = Phase::Settling { ticks: 0, hit },
                }
            }
            Phase::Settling { ticks, hit } => {
                self.phase = Phase::Settling {
                    ticks: ticks.saturating_add(1),
                    hit,
                };
                if !self.drop_people() && ticks >= SETTLING_TICKS {
                    self.judge(hit, interpreter);
                }
            }
            Phase::Cheering { ref mut ticks, .. } if *ticks < CHEERING_TICKS => *ticks += 1,
            Phase::Cheering { .. } if self.winner.is_some() => {
                self.turns += 1;
                self.phase = Phase::Over;
            }
            Phase::Cheering { next, .. } => {
                self.adopt_waiting_rules(interpreter);
                self.set += 1;
                self.raise_skyline(interpreter);
                self.pass_turn(next, interpreter);
            }
            Phase::Aiming | Phase::Over => {}
        }
    }

    /// Whether anyone is still falling.
    fn drop_people(&mut self) -> bool {
        let mut is_falling = false;
        for player in &mut self.players {
            for _ in 0..FALL_PER_TICK {
                let body = player.body();
                let below = body.bottom + 1;
                if below < SCREEN_HEIGHT
                    && !(body.left..=body.right).any(|x| self.terrain.is_solid(point(x, below)))
                {
                    player.at.y += 1;
                    is_falling = true;
                }
            }
        }
        is_falling
    }

    pub(super) fn judge(&mut self, hit: [bool; 2], interpreter: &dyn Interpreter) {
        let Some(outcome) = self.decide(
            interpreter,
            Hook::Outcome,
            || vec![Value::list(hit)],
            read_outcome,
        ) else {
            return self.pass_turn(self.turn.other(), interpreter);
        };
        if let Some(side) = outcome.point {
            self.score[side.index()] += 1;
        }
        self.winner = outcome.winner;
        if outcome.new_set || outcome.winner.is_some() {
            self.phase = Phase::Cheering {
                ticks: 0,
                point: outcome.winner.or(outcome.point),
                next: outcome.next,
            };
            self.report(MatchEvent::SetEnded);
        } else {
            self.pass_turn(outcome.next, interpreter);
        }
    }

    pub(super) fn resign(&mut self) {
        let winner = self.turn.other();
        self.winner = Some(winner);
        self.phase = Phase::Cheering {
            ticks: 0,
            point: Some(winner),
            next: winner,
        };
        self.report(MatchEvent::SetEnded);
    }

    fn pass_turn(&mut self, next: Side, interpreter: &dyn Interpreter) {
        self.turns += 1;
        self.turn = next;
        self.phase = Phase::Aiming;
        self.adopt_waiting_rules(interpreter);
        self.draw_wind(interpreter);
        self.report(MatchEvent::NewTurn);
    }

    pub(super) fn draw_wind(&mut self, interpreter: &dyn Interpreter) {
        self.wind = self
            .decide(interpreter, Hook::Wind, Vec::new, read_wind)
            .unwrap_or(0);
    }
}
