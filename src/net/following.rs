//! Keeping a match in step with another machine's.
//!
//! Whoever has the turn plays it at once, and tells each action with its tick. The others run freely
//! while nobody can act. In a controlled turn the thrower can act at any tick, so they run only as
//! far as the thrower has come.

use super::messages::{Move, Play, Refusal};
use crate::artillery::{Action, Aim, Entry, Game, Interpreter};
use std::collections::VecDeque;

/// A side that is behind makes up so many ticks and actions in one frame.
const MOST_STEPS_AT_ONCE: usize = 120;
/// A controlled turn is shown this far behind at most, which smooths an uneven link.
const MOST_TICKS_BEHIND: u64 = 8;
/// A side that is further behind watches what it has missed.
const LONGEST_LEAP: u64 = 30;
/// The clock and the aim are told at most once in so many frames.
const FRAMES_BETWEEN_NEWS: u32 = 2;
/// More than a player can do in ten minutes.
const MOST_WAITING_MOVES: usize = 40_000;

/// What has come from another side, and is not yet due.
#[derive(Default)]
pub struct Inbox {
    /// Each with its place among the match's actions.
    moves: VecDeque<(usize, Entry)>,
    promised_clock: u64,
    aim: Option<(u32, Aim)>,
}

impl Inbox {
    pub fn take(&mut self, play: Play) -> Result<(), Refusal> {
        match play {
            Play::Move(_) if self.moves.len() >= MOST_WAITING_MOVES => {
                return Err(Refusal::NotAllowed);
            }
            Play::Move(one) => {
                self.aim = None;
                self.moves
                    .push_back((one.number as usize, one.into_entry()?));
            }
            Play::Aim { turn, angle, speed } => self.aim = Some((turn, Aim { angle, speed })),
            Play::Clock(clock) => self.promised_clock = clock,
        }
        Ok(())
    }

    /// Whether its next move is for a moment at which the game already waits.
    pub fn has_overdue_move(&self, game: &Game) -> bool {
        let is_overdue = |(_, entry): &(usize, Entry)| entry.clock <= game.state().clock;
        game.state().is_waiting() && self.moves.front().is_some_and(is_overdue)
    }

    /// The tick up to which the sender is known to have come.
    fn horizon(&self) -> u64 {
        let newest = self.moves.back().map_or(0, |(_, entry)| entry.clock);
        newest.max(self.promised_clock)
    }

    /// Does the moves that are due and makes up lost time, while the turn is one that `is_senders`
    /// accepts. Tells whether this frame's own tick may follow.
    pub fn follow(
        &mut self,
        game: &mut Game,
        is_senders: impl Fn(&Game) -> bool,
        interpreter: &dyn Interpreter,
    ) -> Result<bool, Refusal> {
        for _ in 0..MOST_STEPS_AT_ONCE {
            let (state, clock) = (game.state(), game.state().clock);
            let is_anothers =
                !is_senders(game) && (state.is_waiting() || state.is_controlled(interpreter));
            if is_anothers || game.is_finished() {
                break;
            }
            let lag = match self.moves.front() {
                Some((_, entry)) => entry.clock.saturating_sub(clock),
                None => self
                    .promised_clock
                    .saturating_sub(clock + MOST_TICKS_BEHIND),
            };
            let is_behind = lag > 0 && (lag <= LONGEST_LEAP || state.is_aiming());
            match self.moves.pop_front_if(|(_, entry)| entry.clock <= clock) {
                Some((number, entry)) => {
                    if number != game.record.actions.len()
                        || entry.clock < clock
                        || !is_senders(game)
                    {
                        return Err(Refusal::OutOfTurn);
                    }
                    let done = game.act_with(entry.aim, entry.action, interpreter);
                    done.map_err(|_| Refusal::NotAllowed)?;
                }
                None if is_behind && state.has_running_clock(interpreter) => game.tick(interpreter),
                None if !self.moves.is_empty() && !state.has_running_clock(interpreter) => {
                    return Err(Refusal::OutOfTurn);
                }
                None => break,
            }
        }
        let is_controlled = game.state().is_controlled(interpreter);
        let turns = game.state().scoreboard.turns();
        if game.state().is_aiming()
            && is_senders(game)
            && let Some((_, aim)) = self
                .aim
                .take_if(|(turn, _)| *turn == turns && !is_controlled)
        {
            game.set_aim(aim);
        }
        Ok(!is_senders(game) || self.allows_tick(game, interpreter))
    }

    /// In the sender's turn.
    pub fn allows_tick(&self, game: &Game, interpreter: &dyn Interpreter) -> bool {
        let clock = game.state().clock;
        let is_move_due = self
            .moves
            .front()
            .is_some_and(|(_, entry)| entry.clock <= clock);
        !is_move_due && (self.horizon() > clock || !game.state().is_controlled(interpreter))
    }

    pub fn is_empty(&self) -> bool {
        self.moves.is_empty()
    }
}

/// What the other sides have been told of this one's match.
#[derive(Default)]
pub struct Outbox {
    actions: usize,
    clock: u64,
    aim: Option<(u32, Aim)>,
    /// The last frame was in a controlled turn, whose end the others must hear of.
    was_controlled: bool,
    quiet_frames: u32,
}

impl Outbox {
    /// For a match that the other side has whole.
    pub fn after(game: &Game) -> Self {
        Self {
            actions: game.record.actions.len(),
            ..Self::default()
        }
    }

    /// All that is new. `tells_all` is for the host, which passes the guests' turns on too.
    pub fn news(
        &mut self,
        game: &Game,
        tells_all: bool,
        interpreter: &dyn Interpreter,
    ) -> Vec<Play> {
        let state = game.state();
        let is_told = tells_all || !game.seat_in_turn().is_remote;
        // A person in the shop may still take a purchase back.
        let is_choosing = state.is_shopping() && game.seat_in_turn().is_at_the_keys();
        let entries = game.record.actions.iter().enumerate().skip(self.actions);
        let mut moves: Vec<(usize, &Entry)> = entries.collect();
        while moves
            .pop_if(|(_, entry)| is_choosing && matches!(entry.action, Action::Buy(_)))
            .is_some()
        {}
        self.actions += moves.len();
        let mut news = Vec::from_iter(
            moves
                .into_iter()
                .filter_map(|(number, entry)| Move::of(number, entry))
                .map(Play::Move),
        );

        let is_controlled = is_told && state.is_controlled(interpreter);
        self.was_controlled |= is_controlled;
        self.quiet_frames += 1;
        if self.quiet_frames < FRAMES_BETWEEN_NEWS {
            return news;
        }
        self.quiet_frames = 0;
        if std::mem::replace(&mut self.was_controlled, is_controlled) && self.clock != state.clock {
            self.clock = state.clock;
            news.push(Play::Clock(state.clock));
        }
        let (turn, aim) = (state.scoreboard.turns(), state.thrower().aim);
        if is_told
            && state.is_aiming()
            && !is_controlled
            && self.aim.replace((turn, aim)) != Some((turn, aim))
        {
            news.push(Play::Aim {
                turn,
                angle: aim.angle,
                speed: aim.speed,
            });
        }
        news
    }

    pub fn has_told_all(&self, game: &Game) -> bool {
        self.actions == game.record.actions.len()
    }

    /// For someone who has just come.
    pub fn repeat(&mut self) {
        self.aim = None;
    }

    /// These actions came from the other side, which needs no word of them.
    pub fn skip(&mut self, count: usize) {
        self.actions += count;
    }
}
