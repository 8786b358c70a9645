//! Starting a match, and each of its sets.

use crate::{
    artillery::{
        Aim, Armoury, Field, Hook, Interpreter, Match, Mode, Phase, Player, Record, Reports,
        Rulebook, Scoreboard, ScriptState, Settings, Side,
        record::validation::{check_player_count, check_teams},
        seats::player::FULL_HEALTH,
    },
    base::{SCREEN_HEIGHT, message::Message},
};

impl Match {
    /// The match at the start of a record. Fails only if its changes make no playable game. Broken
    /// scripts are reported as events.
    pub fn new(record: &Record, interpreter: &dyn Interpreter) -> Result<Self, Message> {
        let players = record.names.len();
        check_player_count(record.mode, players)?;
        check_teams(&record.teams, players)?;
        let mut state = Self {
            mode: record.mode,
            level: record.level,
            turn: Side::LEFT,
            phase: Phase::Aiming,
            clock: 0,
            this_turn: Default::default(),
            players: vec![Player::default(); players],
            hit: vec![false; players],
            steps: 0,
            field: Field::bare(),
            scoreboard: Scoreboard::new(players),
            armoury: Armoury::default(),
            rulebook: Rulebook::new(record.rules.clone(), None, record.changes.clone()),
            settings: Settings::default(),
            assets: Default::default(),
            script_state: ScriptState::new(record.seed),
            remembered: record.remembered.clone().into(),
            effects: Default::default(),
            reports: Reports::default(),
        };
        state.load_settings(interpreter)?;
        // With no rules at all, the settings are still the empty ones.
        Settings::from_fields(state.settings.to_fields())?;
        for side in state.sides() {
            state.player_mut(side).team = record.teams.get(side.index()).copied().unwrap_or(side);
            state.player_mut(side).aim = Aim {
                angle: side.facing(state.settings.start_angle),
                speed: state.settings.start_speed.min(state.settings.max_speed),
            };
        }
        state.restock(record.assets.clone(), interpreter);
        state.start_set(interpreter);
        if record.mission.is_some() {
            state.hand_out_missions_kit(interpreter);
        }
        state.start_turn(interpreter);
        state.conclude_step(interpreter);
        Ok(state)
    }

    pub fn start_set(&mut self, interpreter: &dyn Interpreter) {
        self.field.things.clear();
        for player in &mut self.players {
            player.health = FULL_HEALTH;
            player.fallen = 0;
            player.leap = None;
            player.dealt = 0;
            player.last = None;
        }
        match self.mode {
            Mode::Duel => {
                self.field.landscape.water = SCREEN_HEIGHT;
                self.raise_skyline(interpreter);
            }
            Mode::Battle => self.raise_landscape(interpreter),
        }
        self.notify_all(Hook::StartRound, "", &[], interpreter);
        // The first turn's hooks must see what these have done.
        let events_so_far = self.reports.events().len();
        self.carry_out_effects(interpreter);
        // Health that is set at the start is no wound.
        self.reports.drop_wounds_from(events_so_far);
    }
}
