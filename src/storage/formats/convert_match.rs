//! A match in its parts, to and from the flat record that is stored.

use super::{Freeze, v2, v3};
use crate::{
    artillery::{Armoury, Field, Game, Match, Reports, Rulebook, Scoreboard},
    base::message::Message,
};

fn freeze_all<T: Freeze>(items: &[T]) -> Vec<T::Frozen> {
    items.iter().map(Freeze::freeze).collect()
}

impl Freeze for Match {
    type Frozen = v2::Match;

    fn freeze(&self) -> v2::Match {
        // Every field is named, so that a new one does not compile until it has been thought of.
        let Self {
            mode,
            level,
            phase,
            clock,
            turn,
            players,
            hit,
            steps,
            field:
                Field {
                    terrain,
                    landscape,
                    things,
                    wind,
                },
            scoreboard,
            armoury,
            rulebook,
            settings,
            assets,
            script_state,
            effects: _,
            reports,
        } = self;
        v2::Match {
            mode: mode.freeze(),
            level: level.freeze(),
            turn: turn.freeze(),
            set: scoreboard.set(),
            score: scoreboard.points().into(),
            winner: scoreboard.winner().freeze(),
            wind: *wind,
            players: players.freeze(),
            hit: hit.clone(),
            steps: *steps,
            terrain: terrain.freeze(),
            land: landscape.freeze(),
            things: things.freeze(),
            phase: phase.freeze(),
            settings: settings.freeze(),
            changes: rulebook.changes().freeze(),
            turns: scoreboard.turns(),
            clock: *clock,
            script_state: script_state.freeze(),
            rules: freeze_all(rulebook.history()),
            waiting_rules: rulebook.waiting().map(Freeze::freeze),
            assets: assets.freeze(),
            offers: freeze_all(armoury.offers()),
            told: reports.reported().into(),
        }
    }

    fn thaw(frozen: v2::Match) -> Result<Self, Message> {
        let winner = Freeze::thaw(frozen.winner)?;
        Ok(Self {
            mode: Freeze::thaw(frozen.mode)?,
            level: Freeze::thaw(frozen.level)?,
            phase: Freeze::thaw(frozen.phase)?,
            clock: frozen.clock,
            turn: Freeze::thaw(frozen.turn)?,
            players: Freeze::thaw(frozen.players)?,
            hit: frozen.hit,
            steps: frozen.steps,
            field: Field {
                terrain: Freeze::thaw(frozen.terrain)?,
                landscape: Freeze::thaw(frozen.land)?,
                things: Freeze::thaw(frozen.things)?,
                wind: frozen.wind,
            },
            scoreboard: Scoreboard::restored(frozen.set, frozen.turns, frozen.score, winner),
            armoury: Armoury::new(Freeze::thaw(frozen.offers)?),
            rulebook: Rulebook::new(
                Freeze::thaw(frozen.rules)?,
                Freeze::thaw(frozen.waiting_rules)?,
                Freeze::thaw(frozen.changes)?,
            ),
            settings: Freeze::thaw(frozen.settings)?,
            assets: Freeze::thaw(frozen.assets)?,
            script_state: Freeze::thaw(frozen.script_state)?,
            effects: Default::default(),
            reports: Reports::restored(frozen.told),
        })
    }
}

impl Freeze for Game {
    type Frozen = v3::Game;

    fn freeze(&self) -> v3::Game {
        v3::Game {
            duel: self.state().freeze(),
            seats: self.seats.freeze(),
            bot_plan: self.bot_plan.freeze(),
            record: self.record.freeze(),
        }
    }

    fn thaw(frozen: v3::Game) -> Result<Self, Message> {
        Ok(Self::restored(
            Freeze::thaw(frozen.duel)?,
            Freeze::thaw(frozen.seats)?,
            Freeze::thaw(frozen.bot_plan)?,
            Freeze::thaw(frozen.record)?,
        ))
    }
}
