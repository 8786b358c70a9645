//! A match with its players and its record. Every change from outside passes through here as an
//! action.

use super::{
    Action, Aim, Assets, Entry, Interpreter, Keys, MOST_OWNED, Match, MatchEvent, Mode, Record,
    RuleSet, RulesLevel, Seat, Shot, Side, record::overruns,
};
use crate::base::{message::Message, problem::Problem, source::Source, value::Fields};
use std::sync::Arc;

/// What a new game is made from.
#[derive(Clone, Debug)]
pub struct Setup {
    pub mode: Mode,
    pub seed: u64,
    pub rules: RuleSet,
    pub assets: Arc<Assets>,
    pub changes: Fields,
    pub seats: Vec<Seat>,
    /// The ladder's opponent, if the match is to count for the ladder.
    pub opponent: Option<String>,
    /// The name under which the stars are kept, if it is a mission.
    pub mission: Option<String>,
    /// Each player's. With none, everyone plays alone.
    pub teams: Vec<Side>,
    /// What the scripts have kept from earlier matches, by their names.
    pub remembered: Fields,
    /// A weapon that everyone starts with in hand, to try it out.
    pub sample: Option<String>,
}

impl Setup {
    /// A duel of two people, with the rules' own settings.
    pub fn new(seed: u64, rules: RuleSet) -> Self {
        Self {
            mode: Mode::Duel,
            seed,
            rules,
            assets: Arc::default(),
            changes: Fields::new(),
            seats: vec![Seat::default(); 2],
            opponent: None,
            mission: None,
            teams: Vec::new(),
            remembered: Fields::new(),
            sample: None,
        }
    }

    pub fn try_weapon(&mut self, weapon: Source) {
        self.sample = Some(weapon.stem().into());
        Arc::make_mut(&mut self.assets).weapons.push(weapon);
    }

    /// Every round of the battle is to be played on this.
    pub fn choose_landscape(&mut self, landscape: Source) {
        let assets = Arc::make_mut(&mut self.assets);
        assets.landscapes = vec![landscape];
        assets.is_landscape_chosen = true;
    }
}

/// A match whose turns go back and forth as links.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Correspondence {
    /// The same for all its players, and for no other match.
    pub number: u32,
    pub own_side: Side,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    pub(super) state: Match,
    pub seats: Vec<Seat>,
    /// Where the bot whose turn it is has decided to aim.
    pub bot_plan: Option<Aim>,
    pub record: Record,
    pub correspondence: Option<Correspondence>,
}

impl Game {
    pub fn new(setup: Setup, interpreter: &dyn Interpreter) -> Result<Self, Message> {
        let players = setup.seats.len();
        let record = Record {
            overruns: Vec::new(),
            mode: setup.mode,
            level: RulesLevel::CURRENT,
            names: vec![None; players],
            opponent: setup.opponent,
            mission: setup.mission,
            teams: setup.teams,
            remembered: setup.remembered,
            seed: setup.seed,
            changes: setup.changes,
            actions: Vec::new(),
            checksums: Vec::new(),
            rules: setup.rules.with_fallbacks(setup.mode, interpreter),
            assets: setup.assets,
        };
        let mut game = Self::at_start_of(record, interpreter)?;
        game.reseat(setup.seats.into_iter().map(Some));
        game.hand_out_kits(interpreter);
        if let Some(weapon) = setup.sample {
            // If the weapon is broken, that has been reported.
            for side in game.state.sides() {
                let gift = Action::Give {
                    side,
                    weapon: weapon.clone(),
                    count: MOST_OWNED,
                };
                let _ = game.act(gift, interpreter);
            }
            let _ = game.act(Action::Choose(weapon), interpreter);
        }
        Ok(game)
    }

    /// A record's match before its first action, with a person in each seat.
    pub fn at_start_of(mut record: Record, interpreter: &dyn Interpreter) -> Result<Self, Message> {
        record.actions.clear();
        record.checksums.clear();
        let state;
        (state, record.overruns) =
            overruns::noting(0, interpreter, |watch| Match::new(&record, watch));
        let seat = |name: &Option<String>| Seat {
            name: name.clone(),
            ..Seat::default()
        };
        let mut game = Self::restored(
            state?,
            record.names.iter().map(seat).collect(),
            None,
            record,
        );
        game.note_checksum();
        Ok(game)
    }

    pub fn restored(state: Match, seats: Vec<Seat>, bot_plan: Option<Aim>, record: Record) -> Self {
        Self {
            state,
            seats,
            bot_plan,
            record,
            correspondence: None,
        }
    }

    /// From now on, every other side is played elsewhere.
    pub fn correspond(&mut self, correspondence: Correspondence) -> Result<(), Message> {
        self.state.check_side(correspondence.own_side)?;
        self.play_only(correspondence.own_side);
        self.correspondence = Some(correspondence);
        Ok(())
    }

    pub fn rename(&mut self, names: &[Option<String>]) {
        for ((seat, recorded), name) in self.seats.iter_mut().zip(&mut self.record.names).zip(names)
        {
            seat.name.clone_from(name);
            recorded.clone_from(name);
        }
    }

    pub fn play_only(&mut self, own_side: Side) {
        for (index, seat) in self.seats.iter_mut().enumerate() {
            seat.is_remote = index != own_side.index();
        }
    }

    pub fn state(&self) -> &Match {
        &self.state
    }

    /// What has happened since the last call.
    pub fn take_events(&mut self) -> Vec<MatchEvent> {
        self.state.reports.take()
    }

    /// Adds a failure of a hook that only draws, to be shown with the match's own.
    pub fn report_problem(&mut self, problem: Problem) {
        self.state.reports.add(MatchEvent::Problem(problem));
    }

    pub fn has_human(&self) -> bool {
        self.seats.iter().any(|seat| !seat.is_bot())
    }

    pub fn has_remote(&self) -> bool {
        self.seats.iter().any(|seat| seat.is_remote)
    }

    pub fn seat_in_turn(&self) -> &Seat {
        &self.seats[self.state.turn.index()]
    }

    /// Nobody can tell whether a remote player is a bot, so such a match has a limit too.
    pub fn is_drawn(&self) -> bool {
        (!self.has_human() || self.has_remote()) && self.state.has_dragged_on()
    }

    pub fn is_finished(&self) -> bool {
        self.state.is_over() || self.is_drawn()
    }

    /// Sets the thrower's aim, within what the keys allow.
    pub fn set_aim(&mut self, aim: Aim) {
        let max_speed = self.state.settings.max_speed;
        self.state.player_mut(self.state.turn).aim = Aim {
            angle: aim.angle.clamp(0, 180),
            speed: aim.speed.clamp(1, max_speed),
        };
    }

    pub fn adjust_aim(&mut self, degrees: i32, speed: i32) {
        let aim = self.state.thrower().aim;
        self.set_aim(Aim {
            angle: aim.angle + degrees,
            speed: aim.speed + speed,
        });
    }

    pub fn act(&mut self, action: Action, interpreter: &dyn Interpreter) -> Result<(), Message> {
        self.act_with(self.state.thrower().aim, action, interpreter)
    }

    /// In a controlled turn, records the thrower's keys and aim if they have changed, since hooks
    /// see both at each tick.
    pub fn hold(&mut self, keys: Keys, interpreter: &dyn Interpreter) -> Result<(), Message> {
        let state = &self.state;
        let turn_start = state.clock.saturating_sub(state.this_turn.ticks.into());
        let last = self
            .record
            .actions
            .last()
            .filter(|entry| entry.clock >= turn_start);
        let is_recorded = keys == state.this_turn.keys
            && last.is_some_and(|entry| entry.aim == state.thrower().aim);
        if is_recorded || !state.is_controlled(interpreter) {
            return Ok(());
        }
        self.act(Action::Hold(keys), interpreter)
    }

    pub fn act_with(
        &mut self,
        aim: Aim,
        action: Action,
        interpreter: &dyn Interpreter,
    ) -> Result<(), Message> {
        let (done, overruns) = overruns::noting(self.next_step(), interpreter, |watch| {
            self.state.apply(aim, &action, watch)
        });
        done?;
        self.record.overruns.extend(overruns);
        self.bot_plan = None;
        self.record.actions.push(Entry {
            clock: self.state.clock,
            aim,
            action,
        });
        self.note_checksum();
        Ok(())
    }

    /// Marks a mission, or a battle of the ladder, as played with a script's help. The mark is a change of no
    /// setting, so that saves hold it too.
    pub fn note_outside_help(&mut self, interpreter: &dyn Interpreter) {
        let mark = Action::Change(Fields::new());
        let is_marked = self.record.actions.iter().any(|entry| entry.action == mark);
        if self.record.counts() && !is_marked {
            // A match that is over takes no action, and has been counted by then.
            let _ = self.act(mark, interpreter);
        }
    }

    /// No time passes while a bot thinks, since it works on a copy of the game.
    pub fn tick(&mut self, interpreter: &dyn Interpreter) {
        if self.is_bots_turn() {
            return;
        }
        self.let_bot_steer(interpreter);
        let ((), overruns) = overruns::noting(self.next_step(), interpreter, |watch| {
            self.state.tick(watch)
        });
        self.record.overruns.extend(overruns);
        self.note_checksum();
    }

    fn next_step(&self) -> u64 {
        Record::step_after(self.record.actions.len(), self.state.clock)
    }

    fn note_checksum(&mut self) {
        if self.record.checksums.len() == self.state.scoreboard.turns() as usize {
            self.record.checksums.push(self.state.checksum());
        }
    }

    /// Lets time pass until someone aims or shops, or the match is over.
    pub fn finish_turn(&mut self, interpreter: &dyn Interpreter) {
        while !self.state.is_waiting() {
            self.tick(interpreter);
        }
    }

    /// Throws, and plays through to the next turn.
    pub fn fire(&mut self, aim: Aim, interpreter: &dyn Interpreter) -> Result<Shot, Message> {
        self.finish_turn(interpreter);
        let thrower = self.state.turn.index();
        self.act_with(aim, Action::Throw, interpreter)?;
        while self.state.is_throw_going_on() {
            self.tick(interpreter);
        }
        let shot = self.state.players[thrower].last.clone().unwrap_or_default();
        self.finish_turn(interpreter);
        Ok(shot)
    }

    /// The scripts' failures since the last call; the other events are dropped.
    pub fn take_problems(&mut self) -> Vec<Problem> {
        let problem_of = |event: MatchEvent| match event {
            MatchEvent::Problem(problem) => Some(problem),
            _ => None,
        };
        self.take_events()
            .into_iter()
            .filter_map(problem_of)
            .collect()
    }
}
