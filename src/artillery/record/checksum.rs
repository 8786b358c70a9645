//! A hash of a match at the start of a turn. Replays hold these, so the recipe of a released level
//! must never change.

use crate::{
    artillery::{Match, Player, Thing},
    base::{
        text,
        value::{Fields, Value},
    },
};

/// The bytes that are hashed. They are the same on every system.
#[derive(Default)]
struct Bytes(Vec<u8>);

impl Bytes {
    fn numbers(&mut self, numbers: impl IntoIterator<Item = i32>) {
        self.0
            .extend(numbers.into_iter().flat_map(i32::to_le_bytes));
    }

    fn wide(&mut self, number: u64) {
        self.0.extend(number.to_le_bytes());
    }

    fn text(&mut self, text: &str) {
        self.wide(text.len() as u64);
        self.0.extend(text.bytes());
    }

    fn tagged(&mut self, tag: u8, number: u64) {
        self.0.push(tag);
        self.wide(number);
    }

    fn value(&mut self, value: &Value) {
        match value {
            // A hook cannot keep a grid.
            Value::Unit | Value::Grid(_) => self.tagged(0, 0),
            Value::Bool(flag) => self.tagged(1, u64::from(*flag)),
            Value::Int(whole) => self.tagged(2, whole.cast_unsigned()),
            // Processors differ in the bits that they give a NaN.
            Value::Float(real) if real.is_nan() => self.tagged(3, u64::MAX),
            Value::Float(real) => self.tagged(3, real.to_bits()),
            Value::Char(letter) => self.tagged(4, u64::from(*letter)),
            Value::Text(text) => {
                self.0.push(5);
                self.text(text);
            }
            Value::List(items) => {
                self.tagged(6, items.len() as u64);
                items.iter().for_each(|item| self.value(item));
            }
            Value::Map(fields) => {
                self.tagged(7, fields.len() as u64);
                for (name, field) in fields {
                    self.text(name);
                    self.value(field);
                }
            }
        }
    }

    /// The aim is left out, since each action carries its own.
    fn player(&mut self, player: &Player) {
        self.numbers([player.health, player.money, player.dealt, player.fallen]);
        self.wide(player.team.index() as u64);
        self.text(&player.weapon);
        self.wide(player.weapons.len() as u64);
        for (name, &count) in &player.weapons {
            self.text(name);
            self.numbers([count]);
        }
    }
}

impl Match {
    /// At the present level, it covers all that decides the rest of the match.
    pub fn checksum(&self) -> u64 {
        let mut bytes = Bytes::default();
        self.add_field(&mut bytes);
        if self.level.has_full_checksum() {
            self.add_the_rest(&mut bytes);
        }
        text::fingerprint(bytes.0)
    }

    fn add_field(&self, bytes: &mut Bytes) {
        let players = || self.players.iter();
        bytes.numbers([self.turn.index() as i32, self.scoreboard.set() as i32]);
        bytes.numbers(self.scoreboard.points().iter().map(|&points| points as i32));
        bytes.numbers([self.field.wind]);
        bytes.numbers(players().flat_map(|player| [player.at.x, player.at.y]));
        bytes.numbers(self.field.terrain.heights().iter().copied());
        for hole in self.field.terrain.craters() {
            bytes.numbers([hole.centre.x, hole.centre.y, hole.diameter]);
        }
        bytes.wide(rand::Rng::next_u64(&mut self.script_state.random.clone()));
        if self.field.terrain.ground().is_some() {
            let words = self.field.terrain.solid().rows.as_flattened();
            bytes
                .0
                .extend(words.iter().flat_map(|bits| bits.to_le_bytes()));
            bytes.numbers(players().flat_map(|player| [player.health, player.money]));
            let things = self.field.things.iter().map(Thing::pixel);
            bytes.numbers(things.flat_map(|at| [at.x, at.y]));
        }
    }

    fn add_the_rest(&self, bytes: &mut Bytes) {
        bytes.wide(self.clock);
        bytes.numbers([self.steps, self.field.landscape.water]);
        bytes.value(&Value::list(self.scoreboard.winners().iter().copied()));
        let stars = self
            .scoreboard
            .verdict()
            .map(|verdict| verdict.stars.into());
        bytes.numbers(stars.into_iter().chain([self.this_turn.keys.bits().into()]));
        bytes.value(&Fields::clone(&self.remembered).into());
        bytes.value(self.script_state.memory.value());
        bytes.value(&self.settings.to_fields().into());
        self.players.iter().for_each(|player| bytes.player(player));
        for thing in &self.field.things {
            bytes.text(&thing.script);
            bytes.value(&thing.to_value());
        }
        for offer in self.armoury.offers() {
            bytes.text(&offer.name);
            bytes.numbers([offer.price, offer.count]);
        }
        // A script that has failed is no longer among these.
        let rules = self
            .rulebook
            .current()
            .into_iter()
            .flat_map(|rules| rules.sources());
        for source in rules.chain(&self.field.landscape.source) {
            bytes.text(&source.name);
            bytes.wide(text::fingerprint(source.text.bytes()));
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::{
        artillery::{Match, Memory},
        base::value::fields,
        testing::{battle, game, stock_setup},
    };

    #[test]
    fn it_covers_what_decides_the_rest_of_a_match() {
        let changes: [fn(&mut Match); 6] = [
            |state| state.script_state.memory = Memory::new(fields([("grudge", 1.into())]).into()),
            |state| state.players[1].add_weapon("mine", 1),
            |state| state.players[1].weapon = "mine".into(),
            |state| state.players[1].health -= 1,
            |state| state.players[1].money += 1,
            |state| state.settings.gravity += 0.5,
        ];
        for game in [battle(1, "hills", 2), game(stock_setup(1, None))] {
            for (number, change) in changes.iter().enumerate() {
                let mut changed = game.state().clone();
                change(&mut changed);
                assert_ne!(changed.checksum(), game.state().checksum(), "{number}");
            }
        }
    }
}
