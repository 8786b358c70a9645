//! The field in motion: what hooks have asked for, falling ground, and falling people.

use super::blows::{Blow, Cause};
use crate::{
    artillery::{
        Effect, Interpreter, Match, MatchEvent, Phase, Player, Side,
        field::terrain::runs_of,
        seats::player::{MOST_HEALTH, PERSON_HEIGHT, PERSON_WIDTH, STANDING_ROOM, rests_on, trunk},
    },
    base::{
        geometry::{Point, Rect, point, rect},
        message::message,
        problem::Problem,
    },
};
use std::sync::Arc;

pub const FALL_PER_TICK: i32 = 2;
/// A drop of no more pixels is a step, and the rules are not asked about it.
const HARMLESS_DROP: i32 = 3;
/// A blow can make a hook ask for another, and that for another.
const MOST_EFFECTS_PER_TICK: usize = 1024;

impl Match {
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
        if self.is_aiming() && (self.has_knock_out() || self.this_turn.is_cut || !self.is_at_rest())
        {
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
                player.leap = None;
            }
            Effect::Push(side, vx, vy) => self.push(side, vx, vy),
            Effect::SetWater(y) => {
                self.field.landscape.water = y;
                // So that it is noticed by those who now stand in it.
                let is_under =
                    |player: &&mut Player| !player.is_out() && player.body().centre().y >= y;
                for player in self.players.iter_mut().filter(is_under) {
                    player.fallen = player.fallen.max(1);
                }
            }
            Effect::EndTurn => self.cut_turn(),
            Effect::Finish(mut verdict) => {
                // A team shares its win.
                let has_won = |&side: &Side| {
                    verdict
                        .winners
                        .iter()
                        .any(|&winner| self.are_friends(side, winner))
                };
                verdict.winners = self.sides().filter(has_won).collect();
                self.scoreboard.declare(verdict)
            }
            Effect::Remember { script, values } => {
                Arc::make_mut(&mut self.remembered).insert(script, values.into());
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

    /// The part of a person with this top left that meets the ground.
    pub fn footprint(&self, at: Point) -> Rect {
        if self.is_battle() {
            trunk(at)
        } else {
            rect(at.x, at.y, PERSON_WIDTH, PERSON_HEIGHT)
        }
    }

    pub fn is_standing(&self, player: &Player) -> bool {
        rests_on(&self.field.terrain, self.footprint(player.at))
    }

    pub fn is_at_rest(&self) -> bool {
        !self.field.terrain.is_moving()
            && self.players.iter().all(|player| {
                player.fallen == 0 && player.leap.is_none() && self.is_standing(player)
            })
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
        // In a duel, people wait for the last blast unless they are pushed.
        let is_time_to_drop = self.is_battle() || !matches!(self.phase, Phase::Flying(_));
        for side in self.sides() {
            if is_time_to_drop || self.player(side).leap.is_some() {
                is_falling |= self.move_person(side, interpreter);
            }
        }
        self.tick_things(interpreter);
        is_falling
    }

    /// Whether the person is still on the way.
    fn move_person(&mut self, side: Side, interpreter: &dyn Interpreter) -> bool {
        let start = self.player(side).body();
        let landing = match self.player(side).leap {
            Some(leap) => {
                self.player_mut(side).fallen = 0;
                self.fly_person(side, leap).map(|height| height.max(1))
            }
            None => self.drop_person(side),
        };
        let (body, water) = (self.player(side).body(), self.field.landscape.water);
        if start.bottom < water && body.bottom >= water {
            self.reports
                .add(MatchEvent::Splash(point(body.centre().x, water)));
        }
        let (cause, amount) = match landing {
            None => return true,
            // A duel's rules say nothing of water, since only a mod brings any.
            Some(1..) if body.centre().y >= water => {
                (Cause::Water, if self.is_battle() { 0 } else { MOST_HEALTH })
            }
            Some(..=HARMLESS_DROP) => return false,
            Some(distance) => (Cause::Fall { distance }, 0),
        };
        self.wound(
            Blow {
                player: side,
                by: self.turn,
                cause,
                amount,
            },
            interpreter,
        );
        false
    }

    /// One tick of a plain fall. Once the person stands, it gives the pixels that were fallen.
    fn drop_person(&mut self, side: Side) -> Option<i32> {
        let start = self.player(side).at;
        for _ in 0..FALL_PER_TICK {
            if !self.is_standing(self.player(side)) {
                let player = self.player_mut(side);
                player.at.y += 1;
                player.fallen += 1;
            }
        }
        let player = self.player_mut(side);
        (player.at == start).then(|| std::mem::take(&mut player.fallen))
    }
}
