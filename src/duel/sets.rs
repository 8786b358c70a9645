//! Starting a match, and each of its sets.

use super::{
    Aim, Hook, Interpreter, Land, Match, Mode, Phase, Player, Record, ScriptState, Settings, Side,
    Terrain, player::FULL_HEALTH, validation::check_player_count,
};
use crate::base::message::Message;

impl Match {
    /// The match at the start of a record. Fails only if its changes make no playable game. Broken
    /// scripts are told as events.
    pub fn new(record: &Record, interpreter: &dyn Interpreter) -> Result<Self, Message> {
        let players = record.names.len();
        check_player_count(record.mode, players)?;
        let mut duel = Self {
            mode: record.mode,
            level: record.level,
            turn: Side::LEFT,
            set: 1,
            score: vec![0; players],
            winner: None,
            wind: 0,
            players: vec![Player::default(); players],
            hit: vec![false; players],
            steps: 0,
            terrain: Terrain::new(vec![0, 0]),
            land: Land::default(),
            things: Vec::new(),
            phase: Phase::Aiming,
            settings: Settings::default(),
            changes: record.changes.clone(),
            turns: 0,
            clock: 0,
            script_state: ScriptState::new(record.seed),
            rules: record.rules.clone(),
            waiting_rules: None,
            assets: Default::default(),
            offers: Vec::new(),
            told: Vec::new(),
            effects: Default::default(),
            events: Vec::new(),
        };
        duel.load_settings(interpreter)?;
        // With no rules at all, the settings are still the empty ones.
        Settings::from_fields(duel.settings.to_fields())?;
        for side in duel.sides() {
            duel.player_mut(side).aim = Aim {
                angle: side.facing(duel.settings.start_angle),
                speed: duel.settings.start_speed.min(duel.settings.max_speed),
            };
        }
        duel.restock(record.assets.clone(), interpreter);
        duel.start_set(interpreter);
        duel.start_turn(interpreter);
        duel.carry_out_effects(interpreter);
        Ok(duel)
    }

    pub(super) fn start_set(&mut self, interpreter: &dyn Interpreter) {
        self.things.clear();
        for player in &mut self.players {
            player.health = FULL_HEALTH;
            player.fallen = 0;
            player.dealt = 0;
            player.last = None;
        }
        match self.mode {
            Mode::Duel => self.raise_skyline(interpreter),
            Mode::Battle => self.raise_landscape(interpreter),
        }
        self.tell_all(Hook::StartRound, "", &[], interpreter);
        // The first turn's hooks must see what these have done.
        let events_so_far = self.events.len();
        self.carry_out_effects(interpreter);
        // Health that is set at the start is no wound.
        let mut new_events = self.events.split_off(events_so_far);
        new_events.retain(|event| !matches!(event, super::MatchEvent::Health { .. }));
        self.events.extend(new_events);
    }
}
