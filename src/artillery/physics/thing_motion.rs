//! The life of the things on the field, from tick to tick and from turn to turn.

use super::settling::FALL_PER_TICK;
use crate::{
    artillery::{
        Crater, Hook, Interpreter, Match, MatchEvent, Side, Thing,
        field::{mask::FIELD, thing::MOST_THINGS},
        hooks::{asking::Question, rule_set::Failure},
    },
    base::{
        geometry::{Rect, point},
        message::{Message, message},
        problem::Problem,
        value::Value,
    },
};

/// A thing is about as large as an icon.
const THING_RADIUS: i32 = 4;

impl Match {
    /// Reads the things that take the place of `old`.
    pub fn read_things(&self, answer: Value, old: &Thing) -> Result<Vec<Thing>, Message> {
        let read =
            |item: Value| Thing::from_value(item, &old.script, old.owner, self.players.len());
        answer
            .into_items()
            .into_iter()
            .take(MOST_THINGS + 1)
            .map(read)
            .collect()
    }

    pub fn limit_things(&mut self) {
        if let Some(extra) = self.field.things.get(MOST_THINGS) {
            let why = message!(
                "at most {MOST_THINGS} things can be on the field; the newest are left out",
                "alanda en çok {MOST_THINGS} nesne olabilir; en yeniler eklenmedi"
            );
            let warning = Problem::in_file(why, &extra.script).into_warning();
            self.reports.add_once("too many things", warning);
            self.field.things.truncate(MOST_THINGS);
        }
    }

    pub fn is_dropping(&self, thing: &Thing) -> bool {
        let below = thing.pixel().moved(0, 1);
        thing.falls
            && thing.on.is_none()
            && below.y <= FIELD.bottom
            && !self.field.terrain.is_solid(below)
    }

    pub fn follow_person(&self, thing: &mut Thing) {
        if let Some(side) = thing.on {
            let middle = self.player(side).body().centre();
            thing.x = middle.x.into();
            thing.y = middle.y.into();
        }
    }

    /// Moves a thing as its fields say. False if that is the end of it.
    fn carry(&mut self, thing: &mut Thing) -> bool {
        thing.age = thing.age.saturating_add(1);
        self.follow_person(thing);
        for _ in 0..FALL_PER_TICK {
            if self.is_dropping(thing) {
                thing.y += 1.0;
            }
        }
        if thing.falls && thing.pixel().y >= self.field.landscape.water {
            self.reports.add(MatchEvent::Splash(point(
                thing.pixel().x,
                self.field.landscape.water,
            )));
            return false;
        }
        let has_lost_person = thing.on.is_some_and(|side| self.player(side).is_out());
        !has_lost_person && self.has_script(&thing.script)
    }

    /// The things that take this one's place. `None` leaves it as it is.
    fn ask_tick(
        &mut self,
        thing: &Thing,
        interpreter: &dyn Interpreter,
    ) -> Result<Option<Vec<Thing>>, Failure> {
        let Some(provider) = &self.provider_named(&thing.script, Hook::Tick, interpreter)? else {
            return Ok(None);
        };
        let question = Question {
            provider,
            hook: Hook::Tick,
            extra: vec![thing.to_value()],
            actor: thing.owner,
        };
        let read = |state: &Self, answer: Value| match answer {
            Value::Unit => Ok(None),
            things => state.read_things(things, thing).map(Some),
        };
        self.ask(question, interpreter, read)
            .map_err(Failure::of(&provider.source))
    }

    pub fn tick_things(&mut self, interpreter: &dyn Interpreter) {
        // Each is replaced where it lies, so that its hook sees all the others.
        let mut index = 0;
        while let Some(mut thing) = self.field.things.get(index).cloned() {
            let successors = match self
                .carry(&mut thing)
                .then(|| self.ask_tick(&thing, interpreter))
            {
                None => Vec::new(),
                Some(Ok(things)) => things.unwrap_or_else(|| vec![thing]),
                Some(Err(failure)) => {
                    self.go_on_without(failure, interpreter);
                    Vec::new()
                }
            };
            index += self.replace_thing(index, successors);
        }
        self.limit_things();
    }

    /// Gives how many have taken its place.
    pub fn replace_thing(&mut self, index: usize, successors: Vec<Thing>) -> usize {
        let count = successors.len();
        self.field.things.splice(index..=index, successors);
        count
    }

    /// Marks the fragile things in a blast's reach, for their next `tick` to see.
    pub fn blast_things(&mut self, crater: Crater, by: Side) {
        if !self.level.has_game_modes() {
            return;
        }
        for thing in &mut self.field.things {
            let area =
                Rect::between(thing.pixel(), thing.pixel()).inset(-THING_RADIUS, -THING_RADIUS);
            if thing.extra.get("fragile") == Some(&Value::Bool(true)) && crater.reaches(area) {
                thing.extra.insert("blasted_by".into(), by.into());
            }
        }
    }

    /// For the end of a turn.
    pub fn age_things(&mut self) {
        self.field.things.retain_mut(|thing| {
            thing.turns = thing.turns.map(|turns| turns - 1);
            thing.turns.is_none_or(|turns| turns > 0)
        });
    }
}
