//! A match in its parts, to and from the flat record that is stored.

use super::{Freeze, v2, v3};
use crate::{
    artillery::{Armoury, Field, Game, Match, Player, Reports, Rulebook, Scoreboard, Terrain},
    base::message::Message,
};

fn freeze_all<T: Freeze>(items: &[T]) -> Vec<T::Frozen> {
    items.iter().map(Freeze::freeze).collect()
}

impl Freeze for Match {
    type Frozen = (v2::Match, v3::Additions);

    fn freeze(&self) -> Self::Frozen {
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
            this_turn,
            remembered,
        } = self;
        let person = |player: &Player| (player.team.freeze(), player.leap.freeze());
        let additions = v3::Additions {
            this_turn: this_turn.freeze(),
            people: players.iter().map(person).collect(),
            verdict: scoreboard.verdict().map(Freeze::freeze),
            soft_colors: terrain.soft_colors().into(),
            remembered: remembered.freeze(),
        };
        let frozen = v2::Match {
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
        };
        (frozen, additions)
    }

    fn thaw((frozen, additions): Self::Frozen) -> Result<Self, Message> {
        let verdict = Freeze::thaw(additions.verdict)?;
        let mut players: Vec<Player> = Freeze::thaw(frozen.players)?;
        for (player, (team, leap)) in players.iter_mut().zip(additions.people) {
            player.team = Freeze::thaw(team)?;
            player.leap = Freeze::thaw(leap)?;
        }
        Ok(Self {
            this_turn: Freeze::thaw(additions.this_turn)?,
            remembered: Freeze::thaw(additions.remembered)?,
            mode: Freeze::thaw(frozen.mode)?,
            level: Freeze::thaw(frozen.level)?,
            phase: Freeze::thaw(frozen.phase)?,
            clock: frozen.clock,
            turn: Freeze::thaw(frozen.turn)?,
            players,
            hit: frozen.hit,
            steps: frozen.steps,
            field: Field {
                terrain: Terrain::thaw(frozen.terrain)?.with_soft_colors(&additions.soft_colors),
                landscape: Freeze::thaw(frozen.land)?,
                things: Freeze::thaw(frozen.things)?,
                wind: frozen.wind,
            },
            scoreboard: Scoreboard::restored(frozen.set, frozen.turns, frozen.score, verdict),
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
        let (duel, additions) = self.state().freeze();
        v3::Game {
            duel,
            additions,
            correspondence: self.correspondence.freeze(),
            seats: self.seats.freeze(),
            bot_plan: self.bot_plan.freeze(),
            record: self.record.freeze(),
        }
    }

    fn thaw(frozen: v3::Game) -> Result<Self, Message> {
        let mut game = Self::restored(
            Freeze::thaw((frozen.duel, frozen.additions))?,
            Freeze::thaw(frozen.seats)?,
            Freeze::thaw(frozen.bot_plan)?,
            Freeze::thaw(frozen.record)?,
        );
        if let Some(correspondence) = Freeze::thaw(frozen.correspondence)? {
            game.correspond(correspondence)?;
        }
        Ok(game)
    }
}
