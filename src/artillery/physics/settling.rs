//! The field in motion: what hooks have asked for, falling ground, and falling people.

use super::blows::{Blow, Cause};
use crate::{
    artillery::{
        Effect, Interpreter, Match, MatchEvent, Phase, Player, Side,
        field::terrain::runs_of,
        seats::player::{STANDING_ROOM, rests_on, trunk},
    },
    base::{geometry::point, message::message, problem::Problem},
};

pub const FALL_PER_TICK: i32 = 2;
/// A drop of no more pixels is a step, and the rules are not asked about it.
const HARMLESS_DROP: i32 = 3;
/// A blow can make a hook ask for another, and that for another.
const MOST_EFFECTS_PER_TICK: usize = 1024;

impl Match {
    /// Ends each tick and each action, so that no effect is ever left to be saved.
    pub fn carry_out_effects(&mut self, interpreter: &dyn Interpreter) {
        if self.effects.is_empty() {
            return;
        }
        for _ in 0..MOST_EFFECTS_PER_TICK {
            let Some((effect, actor)) = self.effects.pop_front() else {
                break;
            };
            self.carry_out(effect, actor, interpreter);
        }
        if !std::mem::take(&mut self.effects).is_empty() {
            let why = message!(
                "the hooks may make {MOST_EFFECTS_PER_TICK} changes in a tick; the rest were left \
                 out",
                "kancalar bir tikte en çok {MOST_EFFECTS_PER_TICK} değişiklik yapabilir; kalanı \
                 yapılmadı"
            );
            self.reports
                .add_once("too many effects", Problem::from(why).into_warning());
        }
        if self.is_aiming() && (self.has_knock_out() || !self.is_at_rest()) {
            self.phase = Phase::Walking {
                pixels: 0,
                ticks: 0,
            };
        }
    }

    fn carry_out(&mut self, effect: Effect, by: Side, interpreter: &dyn Interpreter) {
        match effect {
            Effect::Blast(crater) => self.explode(crater, by, interpreter),
            Effect::Dig(crater) => {
                self.field.terrain.dig(crater);
                self.reports.add(MatchEvent::Dust(crater));
            }
            Effect::Dirt(disc, color) => {
                self.field
                    .terrain
                    .fill(disc.runs(), color.unwrap_or(self.field.landscape.dirt));
                self.reports.add(MatchEvent::Dust(disc));
            }
            Effect::Wall(area, color) => self
                .field
                .terrain
                .fill(runs_of(area), color.unwrap_or(self.field.landscape.dirt)),
            Effect::Hurt(player, amount) => {
                let cause = Cause::Hurt;
                self.wound(
                    Blow {
                        player,
                        by,
                        cause,
                        amount,
                    },
                    interpreter,
                );
            }
            Effect::SetHealth(side, health) => self.set_health(side, health, by),
            Effect::Move(side, to) => {
                let player = self.player_mut(side);
                player.at = STANDING_ROOM.nearest(to);
                // So that the person lands, and any water is noticed.
                player.fallen = 1;
            }
            Effect::GiveMoney(side, amount) => self.player_mut(side).add_money(amount),
            Effect::GiveWeapon(side, name, count) => self.give(side, &name, count),
            Effect::AllowSteps(pixels) => self.steps = pixels,
            Effect::AddThing(mut thing) => {
                self.follow_person(&mut thing);
                self.field.things.push(*thing);
                self.limit_things();
            }
            Effect::Announce(words) => self.reports.add(MatchEvent::Announce(words)),
            Effect::Play(notes) => self.reports.add(MatchEvent::Tune(notes)),
        }
    }

    /// Whether someone has lost the last of their health in this turn.
    pub fn has_knock_out(&self) -> bool {
        self.players
            .iter()
            .zip(&self.hit)
            .any(|(player, &is_hit)| is_hit && player.is_out())
    }

    pub fn is_standing(&self, player: &Player) -> bool {
        let feet = if self.is_battle() {
            trunk(player.at)
        } else {
            player.body()
        };
        rests_on(&self.field.terrain, feet)
    }

    pub fn is_at_rest(&self) -> bool {
        !self.field.terrain.is_moving()
            && self
                .players
                .iter()
                .all(|player| player.fallen == 0 && self.is_standing(player))
            && !self
                .field
                .things
                .iter()
                .any(|thing| thing.is_busy || self.is_dropping(thing))
    }

    /// One tick of everything but the bombs. Tells whether a person is still falling.
    pub fn move_world(&mut self, interpreter: &dyn Interpreter) -> bool {
        self.field.terrain.fall(FALL_PER_TICK);
        let mut is_falling = false;
        // In a duel, people wait for the last blast.
        if self.is_battle() || !matches!(self.phase, Phase::Flying(_)) {
            for side in self.sides() {
                is_falling |= self.drop_person(side, interpreter);
            }
        }
        self.tick_things(interpreter);
        is_falling
    }

    /// Whether the person has moved.
    fn drop_person(&mut self, side: Side, interpreter: &dyn Interpreter) -> bool {
        let start = self.player(side).body();
        for _ in 0..FALL_PER_TICK {
            if !self.is_standing(self.player(side)) {
                let player = self.player_mut(side);
                player.at.y += 1;
                player.fallen += 1;
            }
        }
        let body = self.player(side).body();
        if start.bottom < self.field.landscape.water && body.bottom >= self.field.landscape.water {
            self.reports.add(MatchEvent::Splash(point(
                body.centre().x,
                self.field.landscape.water,
            )));
        }
        if body != start {
            return true;
        }
        let cause = match std::mem::take(&mut self.player_mut(side).fallen) {
            1.. if body.centre().y >= self.field.landscape.water => Cause::Water,
            ..=HARMLESS_DROP => return false,
            distance => Cause::Fall { distance },
        };
        self.wound(
            Blow {
                player: side,
                by: self.turn,
                cause,
                amount: 0,
            },
            interpreter,
        );
        false
    }
}
