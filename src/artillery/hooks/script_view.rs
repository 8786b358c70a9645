//! A match as scripts see it.

use crate::{
    artillery::{
        Bomb, FieldsRead, Match, Offer, Phase, Player, Side, Stage,
        seats::player::{PERSON_HEIGHT, PERSON_WIDTH},
    },
    base::{
        SCREEN_WIDTH, source,
        value::{Fields, Value, fields},
    },
};

impl Match {
    /// For a program.
    pub fn to_fields(&self) -> Fields {
        let mut state = self.state_for_hook(true, FieldsRead::ALL);
        state
            .entry("things".into())
            .or_insert_with(|| self.things());
        state
    }

    /// In an old duel, a script without every hook sees only the fields of level 1.
    pub fn state_for_hook(&self, has_every_hook: bool, read: FieldsRead) -> Fields {
        let is_whole = has_every_hook || self.is_battle();
        let flight_ticks = match &self.phase {
            Phase::Flying(flight) => flight.ticks(),
            _ => 0,
        };
        let mut state = fields([
            ("turn", self.turn.into()),
            ("turns", self.scoreboard.turns().into()),
            ("set", self.scoreboard.set().into()),
            (
                "score",
                Value::list(self.scoreboard.points().iter().copied()),
            ),
            ("winner", self.scoreboard.winner().into()),
            ("wind", self.field.wind.into()),
            ("flight_ticks", flight_ticks.into()),
        ]);
        if read.has("heights") {
            state.insert("heights".into(), self.heights());
        }
        if read.has("settings") {
            state.insert("settings".into(), self.settings.to_fields().into());
        }
        if read.has("players") {
            let described = |player: &Player| self.player_state(player, is_whole);
            let players = Value::list(self.players.iter().map(described));
            state.insert("players".into(), players);
        }
        if is_whole && read.has("weapons") {
            let names = self
                .armoury
                .offers()
                .iter()
                .map(|offer| offer.name.as_str());
            state.insert("weapons".into(), Value::list(names));
        }
        if is_whole {
            let phase = match self.phase {
                Phase::Shopping { .. } => "shop",
                Phase::Over => "over",
                _ => "aim",
            };
            state.extend(fields([
                ("phase", phase.into()),
                ("clock", Value::Int(self.clock as i64)),
                ("water", self.field.landscape.water.into()),
                ("steps", self.steps.into()),
                ("landscape", self.field.landscape.name().into()),
            ]));
        }
        if self.level.has_game_modes() {
            self.add_for_game_modes(&mut state, read);
        }
        state
    }

    fn add_for_game_modes(&self, state: &mut Fields, read: FieldsRead) {
        let verdict = self.scoreboard.verdict();
        state.extend(fields([
            (
                "winners",
                Value::list(self.scoreboard.winners().iter().copied()),
            ),
            (
                "stars",
                verdict.map_or(0, |verdict| i32::from(verdict.stars)).into(),
            ),
            ("turn_ticks", self.this_turn.ticks.into()),
            ("is_aiming", self.is_before_throw().into()),
        ]));
        if read.has("things") {
            state.insert("things".into(), self.things());
        }
        if read.has("bombs") {
            state.insert(
                "bombs".into(),
                Value::list(self.bombs().iter().map(Bomb::to_value)),
            );
        }
    }

    /// Each says which script has left it, since that may be another than the one that looks.
    fn things(&self) -> Value {
        Value::list(self.field.things.iter().map(|thing| {
            let mut value = thing.to_value();
            if let Value::Map(fields) = &mut value {
                fields
                    .entry("script".into())
                    .or_insert(source::stem_of(&thing.script).into());
            }
            value
        }))
    }

    fn player_state(&self, player: &Player, is_whole: bool) -> Fields {
        let mut state = fields([
            ("x", player.at.x.into()),
            ("y", player.at.y.into()),
            ("width", PERSON_WIDTH.into()),
            ("height", PERSON_HEIGHT.into()),
            ("angle", player.aim.angle.into()),
            ("speed", player.aim.speed.into()),
        ]);
        if is_whole {
            let owned = |offer: &Offer| (offer.name.clone(), offer.owned_by(player).into());
            state.extend(fields([
                ("health", player.health.into()),
                ("money", player.money.into()),
                ("weapon", player.weapon.as_str().into()),
                (
                    "weapons",
                    self.armoury
                        .offers()
                        .iter()
                        .map(owned)
                        .collect::<Fields>()
                        .into(),
                ),
                ("dealt", player.dealt.into()),
                ("is_buried", player.is_buried(&self.field.terrain).into()),
            ]));
        }
        if self.level.has_game_modes() {
            let leap = player.leap.unwrap_or_default();
            state.extend(fields([
                ("team", player.team.into()),
                ("throws", player.throws.into()),
                ("vx", leap.vx.into()),
                ("vy", leap.vy.into()),
                ("is_standing", self.is_standing(player).into()),
            ]));
        }
        state
    }

    /// A landscape is told as a skyline, so that a duel's bots can judge it.
    fn heights(&self) -> Value {
        if !self.is_battle() {
            return Value::list(self.field.terrain.heights().iter().copied());
        }
        let count = self.settings.buildings;
        let middle = |column: i32| (2 * column + 1) * SCREEN_WIDTH / (2 * count);
        Value::list((0..count).map(|column| self.field.terrain.height_at(middle(column))))
    }

    pub fn stage(&self, actor: Side) -> Option<Stage> {
        self.level.has_field_hooks().then(|| Stage {
            terrain: self.field.terrain.clone(),
            people: self.people(),
            players: self.players.len(),
            actor,
            assets: self.assets.clone(),
            sights: None,
            remembered: self.remembered.clone(),
            below: None,
        })
    }
}
