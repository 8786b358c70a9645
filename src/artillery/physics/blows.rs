//! Blasts, falls and whatever else hurts a person.

use crate::{
    artillery::{
        Crater, Hook, Interpreter, Landing, Match, MatchEvent, Side,
        hooks::{
            asking::{Question, Reply},
            rule_set::Failure,
        },
        seats::player::MOST_HEALTH,
    },
    base::{
        geometry::{Point, point},
        message::{Message, message},
        value::{Value, fields},
    },
};

const HEAVIEST_BLOW: f64 = 1e9;

#[derive(Clone, Copy)]
pub enum Cause {
    Blast {
        centre: Point,
        size: i32,
        distance: f64,
    },
    Fall {
        distance: i32,
    },
    Water,
    /// A script's `hurt`.
    Hurt,
}

#[derive(Clone, Copy)]
pub struct Blow {
    pub player: Side,
    pub by: Side,
    pub cause: Cause,
    pub amount: i32,
}

impl Blow {
    fn to_value(self, state: &Match) -> Value {
        let (cause, size, distance) = match self.cause {
            Cause::Blast { size, distance, .. } => ("blast", size, distance),
            Cause::Fall { distance } => ("fall", 0, distance.into()),
            Cause::Water => ("water", 0, 0.0),
            Cause::Hurt => ("hurt", 0, 0.0),
        };
        let mut blow = fields([
            ("player", self.player.into()),
            ("by", self.by.into()),
            ("cause", cause.into()),
            ("amount", self.amount.into()),
            ("size", size.into()),
            ("distance", distance.into()),
        ]);
        let from = match self.cause {
            Cause::Blast { centre, .. } => centre,
            Cause::Hurt => state.player(self.by).body().centre(),
            Cause::Fall { .. } | Cause::Water => {
                let body = state.player(self.player).body();
                point(body.centre().x, body.bottom + 1)
            }
        };
        if state.level.has_game_modes() {
            blow.extend(fields([("x", from.x.into()), ("y", from.y.into())]));
        }
        blow.into()
    }
}

/// A formula that goes below 0 does no damage.
fn read_amount(answer: &Value, so_far: i32) -> Result<i32, Message> {
    let Some(answer) = answer.given() else {
        return Ok(so_far);
    };
    let amount = answer.number_in("amount", -HEAVIEST_BLOW, HEAVIEST_BLOW)?;
    Ok((amount.round() as i32).clamp(0, MOST_HEALTH))
}

pub fn distance(from: Point, to: Point) -> f64 {
    libm::hypot(
        f64::from(to.x) - f64::from(from.x),
        f64::from(to.y) - f64::from(from.y),
    )
}

impl Match {
    pub fn explode(&mut self, crater: Crater, by: Side, interpreter: &dyn Interpreter) {
        self.reports.add(MatchEvent::Blast(crater));
        if crater.diameter == 0 {
            return;
        }
        self.field.terrain.dig(crater);
        self.field.terrain.scorch(crater);
        self.blast_things(crater, by);
        for (player, body) in self.sides().zip(self.people()) {
            let Some(body) = body else { continue };
            if crater.reaches(body) {
                self.note_hit(player, crater.centre);
            }
            // The rules may let the shock carry beyond the hole.
            let size = crater.diameter;
            let distance = distance(crater.centre, body.nearest(crater.centre));
            if distance <= f64::from(size) {
                let cause = Cause::Blast {
                    centre: crater.centre,
                    size,
                    distance,
                };
                self.wound(
                    Blow {
                        player,
                        by,
                        cause,
                        amount: 0,
                    },
                    interpreter,
                );
            }
        }
    }

    fn note_hit(&mut self, side: Side, at: Point) {
        self.hit[side.index()] = true;
        self.note_landing(at, Landing::Player);
        if let Some(shot) = self.shot_mut() {
            shot.hit[side.index()] = true;
        }
    }

    /// Lets the rules weigh a blow, and the person's things soften it.
    pub fn wound(&mut self, mut blow: Blow, interpreter: &dyn Interpreter) {
        if self.player(blow.player).is_out() {
            return;
        }
        let weapon = self.weapon_in_hand().to_owned();
        self.consult(Hook::Damage, &weapon, interpreter, |state, provider| {
            let question = state.question(provider, Hook::Damage, vec![blow.to_value(state)]);
            blow.amount = state.ask(question, interpreter, |_, answer| {
                read_amount(&answer, blow.amount)
            })?;
            Ok(Reply::Given)
        });
        self.guard(&mut blow, interpreter);
        let lost = blow.amount.min(self.player(blow.player).health);
        if lost == 0 {
            return;
        }
        let victim = self.player(blow.player).body().centre();
        if !self.are_friends(blow.by, blow.player) {
            let striker = self.player_mut(blow.by);
            let reach = distance(striker.body().centre(), victim) as i32;
            striker.dealt = striker.dealt.saturating_add(lost);
            striker.longest_hit = striker.longest_hit.max(reach);
        }
        // In a duel a hit ends the set, so a scratch must not count as one.
        if self.is_battle() {
            self.hit[blow.player.index()] = true;
        }
        self.set_health(blow.player, self.player(blow.player).health - lost, blow.by);
    }

    pub fn set_health(&mut self, side: Side, health: i32, by: Side) {
        let health = health.clamp(0, MOST_HEALTH);
        let change = health - std::mem::replace(&mut self.player_mut(side).health, health);
        if change == 0 {
            return;
        }
        self.hit[side.index()] |= health == 0;
        self.reports.add(MatchEvent::Health { side, by, change });
    }

    fn guard(&mut self, blow: &mut Blow, interpreter: &dyn Interpreter) {
        let hook = Hook::Guard;
        let mut index = 0;
        while let Some(thing) = self.field.things.get(index).cloned() {
            if thing.on != Some(blow.player) || blow.amount == 0 {
                index += 1;
                continue;
            }
            let answered = self
                .provider_named(&thing.script, hook, interpreter)
                .and_then(|provider| {
                    let Some(provider) = &provider else {
                        return Ok(None);
                    };
                    let question = Question {
                        provider,
                        hook,
                        extra: vec![thing.to_value(), blow.to_value(self)],
                        actor: thing.owner,
                    };
                    let read = |state: &Self, answer: Value| match answer {
                        Value::Unit => Ok(None),
                        Value::Map(_) => {
                            let things =
                                state.read_things(answer.field("things").clone(), &thing)?;
                            Ok(Some((
                                read_amount(answer.field("amount"), blow.amount)?,
                                things,
                            )))
                        }
                        _ => Err(message!(
                            "give a map such as #{{ amount: 0, things: [thing] }}",
                            "#{{ amount: 0, things: [thing] }} gibi bir harita verin"
                        )),
                    };
                    self.ask(question, interpreter, read)
                        .map_err(Failure::of(&provider.source))
                });
            let successors = match answered {
                Ok(None) => vec![thing],
                Ok(Some((amount, things))) => {
                    blow.amount = amount;
                    things
                }
                Err(failure) => {
                    self.go_on_without(failure, interpreter);
                    Vec::new()
                }
            };
            index += self.replace_thing(index, successors);
        }
        self.limit_things();
    }
}
