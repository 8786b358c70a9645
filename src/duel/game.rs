//! A match with its players and its record. Every change from outside passes through here as an
//! action.

use super::{
    Action, Aim, DRAW_AFTER_TURNS, Entry, Hook, Interpreter, Match, Phase, Record, RuleSet,
    RulesLevel, Seat, Shot, state::STRONGEST_WIND,
};
use crate::base::{
    message::{Message, message},
    value::{Fields, Value},
};

/// What a new game is made from.
#[derive(Clone, Debug)]
pub struct Setup {
    pub seed: u64,
    pub rules: RuleSet,
    pub changes: Fields,
    pub seats: [Seat; 2],
}

impl Setup {
    /// Two people, and the rules' own settings.
    pub fn new(seed: u64, rules: RuleSet) -> Self {
        Self {
            seed,
            rules,
            changes: Fields::new(),
            seats: Default::default(),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    pub duel: Match,
    pub seats: [Seat; 2],
    /// Where the bot whose turn it is has decided to aim.
    pub bot_plan: Option<Aim>,
    pub record: Record,
}

impl Match {
    pub(super) fn apply(
        &mut self,
        aim: Aim,
        action: &Action,
        interpreter: &dyn Interpreter,
    ) -> Result<(), Message> {
        if self.is_over() {
            return Err(message!("the match is over", "maç bitti"));
        }
        if !self.is_aiming()
            && matches!(
                action,
                Action::Throw | Action::Forfeit | Action::Resign | Action::Key(_)
            )
        {
            return Err(message!(
                "the last throw is not over",
                "önceki atış bitmedi"
            ));
        }
        self.check_aim(aim)?;
        self.players[self.turn.index()].aim = aim;
        match action {
            Action::Throw => self.throw(interpreter),
            Action::Forfeit => self.judge([false; 2], interpreter),
            Action::Resign => self.resign(),
            Action::Key(name) => {
                _ = self.decide(
                    interpreter,
                    Hook::Key,
                    || vec![name.as_str().into()],
                    |_, _| Ok(()),
                )
            }
            Action::SetWind(wind) => {
                self.wind = Value::from(*wind).whole_in("wind", -STRONGEST_WIND, STRONGEST_WIND)?;
                self.look_ahead_again();
            }
            Action::Change(changes) => self.change_settings(changes)?,
            Action::Reload(rules) => self.waiting_rules = Some(rules.clone()),
        }
        Ok(())
    }
}

impl Game {
    pub fn new(setup: Setup, interpreter: &dyn Interpreter) -> Result<Self, Message> {
        let Setup {
            seed,
            rules,
            changes,
            seats,
        } = setup;
        let rules = rules.with_fallbacks(interpreter);
        let level = RulesLevel::CURRENT;
        let duel = Match::new(level, seed, rules.clone(), changes.clone(), interpreter)?;
        let record = Record {
            level,
            names: [None, None],
            seed,
            changes,
            actions: Vec::new(),
            checksums: vec![duel.checksum()],
            rules,
        };
        let mut game = Self {
            duel,
            seats: Default::default(),
            bot_plan: None,
            record,
        };
        game.reseat(seats.map(Some));
        Ok(game)
    }

    pub fn has_human(&self) -> bool {
        self.seats.iter().any(|seat| !seat.is_bot())
    }

    pub fn is_drawn(&self) -> bool {
        !self.has_human() && self.duel.turns >= DRAW_AFTER_TURNS && self.duel.is_aiming()
    }

    pub fn is_finished(&self) -> bool {
        self.duel.is_over() || self.is_drawn()
    }

    /// Turns the thrower's aim, within what the keys allow.
    pub fn adjust_aim(&mut self, degrees: i32, speed: i32) {
        let max_speed = self.duel.settings.max_speed;
        let aim = &mut self.duel.players[self.duel.turn.index()].aim;
        *aim = Aim {
            angle: (aim.angle + degrees).clamp(0, 180),
            speed: (aim.speed + speed).clamp(1, max_speed),
        };
    }

    pub fn act(&mut self, action: Action, interpreter: &dyn Interpreter) -> Result<(), Message> {
        self.act_with(self.duel.thrower().aim, action, interpreter)
    }

    pub(super) fn act_with(
        &mut self,
        aim: Aim,
        action: Action,
        interpreter: &dyn Interpreter,
    ) -> Result<(), Message> {
        self.duel.apply(aim, &action, interpreter)?;
        self.bot_plan = None;
        self.record.actions.push(Entry {
            clock: self.duel.clock,
            aim,
            action,
        });
        self.note_checksum();
        Ok(())
    }

    pub fn tick(&mut self, interpreter: &dyn Interpreter) {
        self.duel.tick(interpreter);
        self.note_checksum();
    }

    fn note_checksum(&mut self) {
        if self.record.checksums.len() == self.duel.turns as usize {
            self.record.checksums.push(self.duel.checksum());
        }
    }

    /// Lets time pass until someone aims or the match is over.
    pub fn finish_turn(&mut self, interpreter: &dyn Interpreter) {
        while !self.duel.is_aiming() && !self.duel.is_over() {
            self.tick(interpreter);
        }
    }

    /// Throws, and plays through to the next turn.
    pub fn fire(&mut self, aim: Aim, interpreter: &dyn Interpreter) -> Result<Shot, Message> {
        self.finish_turn(interpreter);
        let thrower = self.duel.turn.index();
        self.act_with(aim, Action::Throw, interpreter)?;
        while matches!(self.duel.phase, Phase::Flying(_)) {
            self.tick(interpreter);
        }
        let shot = self.duel.players[thrower].last.clone().unwrap_or_default();
        self.finish_turn(interpreter);
        Ok(shot)
    }
}
