//! Plays a key file into the app, a tick at a time, for either front end.

use super::key_file::Step;
use crate::{
    app::App,
    base::{TICKS_PER_SECOND, input::Event, problem::Problem},
    storage::media::pictures,
    ui::{Activity, running::sample::Move},
};
use std::{iter, path::PathBuf};

/// `settle` gives up on a script that never waits, so that the next step can stop it.
const MOST_COMPUTING_TICKS: u32 = 60 * TICKS_PER_SECOND;
const MOST_SETTLING_TICKS: u32 = 3600 * TICKS_PER_SECOND;

#[derive(Clone)]
enum Action {
    Send(Event),
    Tick,
    Settle,
    Shot(PathBuf),
}

fn actions(step: Step) -> Box<dyn Iterator<Item = Action>> {
    match step {
        Step::Tap(press, times) => {
            let tap = [
                Action::Send(Event::Press(press)),
                Action::Tick,
                Action::Send(Event::Release(press.key)),
            ];
            Box::new(iter::repeat_n(tap, times as usize).flatten())
        }
        Step::Send(events) => Box::new(
            events
                .into_iter()
                .flat_map(|event| [Action::Send(event), Action::Tick]),
        ),
        Step::Wait(ticks) => Box::new(iter::repeat_n(Action::Tick, ticks as usize)),
        Step::Settle => Box::new(iter::once(Action::Settle)),
        Step::Shot(path) => Box::new(iter::once(Action::Shot(path))),
    }
}

/// The steps for a script that runs with no screen. Its sample is of a few hours at most.
pub fn moves(steps: Vec<Step>) -> Vec<Move> {
    let as_move = |action: Action| match action {
        Action::Send(event) => Some(Move::Send(event)),
        Action::Tick => Some(Move::Tick),
        Action::Settle => Some(Move::Settle),
        Action::Shot(_) => None,
    };
    steps
        .into_iter()
        .flat_map(actions)
        .filter_map(as_move)
        .take(1_000_000)
        .collect()
}

pub struct KeyPlayer {
    actions: Box<dyn Iterator<Item = Action>>,
    /// While settling: the ticks so far, and those of them spent computing.
    settling: Option<(u32, u32)>,
}

impl KeyPlayer {
    pub fn new(steps: Vec<Step>) -> Self {
        Self {
            actions: Box::new(steps.into_iter().flat_map(actions)),
            settling: None,
        }
    }

    /// Plays on until a tick is due. False once the file or the program has ended.
    pub fn advance(&mut self, app: &mut App) -> Result<bool, Problem> {
        loop {
            if let Some((ticks, computing)) = self.settling.take() {
                let activity = app.activity();
                if activity != Activity::WaitingForUser
                    && ticks < MOST_SETTLING_TICKS
                    && computing < MOST_COMPUTING_TICKS
                {
                    self.settling = Some((
                        ticks + 1,
                        computing + u32::from(activity == Activity::Computing),
                    ));
                    return Ok(true);
                }
            }
            match self.actions.next() {
                Some(Action::Shot(path)) => pictures::write_png(&app.files(), &path, app.frame())?,
                Some(Action::Send(event)) => app.event(&event),
                Some(Action::Settle) => self.settling = Some((0, 0)),
                Some(Action::Tick) if app.has_ended() => {}
                Some(Action::Tick) => return Ok(true),
                None => return Ok(false),
            }
        }
    }
}
