//! The steps of a match that may take longer than a frame: a bot's thinking, and a new round.
//!
//! Each is taken on a copy of the game, over several ticks. Until it is done the game itself
//! stands before the step, so it can be drawn, saved or changed at any tick.

use crate::{
    artillery::{Action, Failure, Game, Sky},
    base::{message::Lang, source::Source},
    script::{HookWorker, Sandbox},
    ui::Context,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Step {
    /// The bot whose turn it is decides on its throw, or shops.
    AskBot,
    /// The person in the shop leaves it.
    LeaveShop,
}

pub struct Stepped {
    pub game: Game,
    /// If the step has started a round.
    pub sky: Option<Result<Option<Sky>, Failure>>,
}

fn take(step: Step, before: &Game, sandbox: &Sandbox) -> Stepped {
    let mut game = before.clone();
    match step {
        Step::AskBot => {
            game.bot_aim(sandbox);
        }
        Step::LeaveShop => {
            // The person is in the shop, so this cannot fail.
            let _ = game.act(Action::Ready, sandbox);
        }
    }
    let is_new_round = game.state().scoreboard.set() != before.state().scoreboard.set();
    let sky = is_new_round.then(|| game.state().paint_sky(sandbox));
    Stepped { game, sky }
}

/// What reloading a file changes in a game that is waiting.
#[derive(PartialEq)]
struct Version {
    actions: usize,
    bots: Vec<Source>,
}

impl Version {
    fn of(game: &Game) -> Self {
        Self {
            actions: game.record.actions.len(),
            bots: game.bots().map(|bot| bot.source.clone()).collect(),
        }
    }
}

pub struct SlowSteps {
    worker: HookWorker<Stepped>,
    /// With the version of the game that was copied.
    under_way: Option<(Step, Version)>,
}

impl SlowSteps {
    pub fn new(game: &Game, cx: &Context) -> Self {
        Self {
            worker: HookWorker::spawn(
                cx.fonts.clone(),
                game.state().level,
                cx.sandbox.spy.clone(),
                &*cx.launcher,
            ),
            under_way: None,
        }
    }

    pub fn is_busy(&self) -> bool {
        self.under_way.is_some()
    }

    /// The work begins at the next tick.
    pub fn start(&mut self, step: Step, game: &Game, lang: Lang) {
        self.under_way = Some((step, Version::of(game)));
        let mut before = game.clone();
        // The game itself still has these to tell.
        before.take_events();
        self.worker
            .start(move |sandbox| take(step, &before, sandbox), lang);
    }

    pub fn call_off(&mut self, game: &Game, cx: &Context) {
        if self.is_busy() {
            *self = Self::new(game, cx);
        }
    }

    /// Gives what has come of the step, once it is done.
    pub fn tick(&mut self, game: &Game, cx: &Context) -> Option<Stepped> {
        let &(step, ref copied) = self.under_way.as_ref()?;
        // A script has been reloaded meanwhile, and the copy lacks that.
        if *copied != Version::of(game) {
            self.call_off(game, cx);
            self.start(step, game, cx.lang);
            return None;
        }
        let stepped = self.worker.tick(&cx.sandbox)?;
        self.under_way = None;
        Some(stepped)
    }
}
