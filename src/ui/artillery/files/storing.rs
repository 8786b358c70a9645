//! Writes a match's files while the frames go on, since a disk may be slow.

use crate::{
    artillery::{Game, Mode},
    base::{clock::Moment, problem::Problem, value::Fields},
    net::letter,
    script::{AtOnce, Pace, WorkQueue},
    storage::{Autosave, Home, Replay, Save},
    ui::{Command, Context},
};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// What the writes so far have left.
struct Written {
    autosave: Autosave,
    /// A disk that fails at every turn is reported once.
    autosave_fails: bool,
    /// Those that have not been reported yet.
    problems: Vec<Problem>,
}

impl Written {
    /// A match by link has one save from start to end, by which its next link is checked.
    fn write_game(&mut self, game: &Game, home: &Home, stamp: Moment) -> Result<(), Problem> {
        let Some(correspondence) = game.correspondence else {
            return self.autosave.write(home, game, stamp);
        };
        home.matches()
            .save_as(&letter::save_name(correspondence.number), game, stamp)?;
        self.autosave.discard()
    }
}

/// Even after a panic, the match must be rescued.
fn held(written: &Mutex<Written>) -> MutexGuard<'_, Written> {
    written.lock().unwrap_or_else(PoisonError::into_inner)
}

pub struct Storing {
    queue: Box<dyn WorkQueue>,
    /// A write holds it for as long as it takes.
    written: Arc<Mutex<Written>>,
}

impl Storing {
    pub fn new(autosave: Autosave, cx: &Context) -> Self {
        let queue = match cx.pace {
            Pace::RealTime => cx.launcher.work_queue(),
            // A write takes no simulated time, so that runs repeat exactly.
            Pace::Simulated => Box::new(AtOnce),
        };
        let written = Written {
            autosave,
            autosave_fails: false,
            problems: Vec::new(),
        };
        Self {
            queue,
            written: Arc::new(Mutex::new(written)),
        }
    }

    pub fn write_autosave(&mut self, game: &Game, cx: &mut Context) {
        let game = game.clone();
        let stamp = cx.clock.stamp;
        self.push(cx, move |written, home| {
            let failure = written.write_game(&game, home, stamp).err();
            if !std::mem::replace(&mut written.autosave_fails, failure.is_some()) {
                written.problems.extend(failure);
            }
        });
    }

    pub fn write_replay(&mut self, game: &Game, stamp: Moment, cx: &mut Context) {
        let game = game.clone();
        self.push(cx, move |written, home| {
            let failure = home.matches().store_new::<Replay>(&game, stamp).err();
            written.problems.extend(failure);
        });
    }

    pub fn discard_autosave(&mut self, cx: &mut Context) {
        self.push(cx, |written, _| {
            let failure = written.autosave.discard().err();
            written.problems.extend(failure);
        });
    }

    /// For the end of a match by link, once nobody waits for an answer.
    pub fn discard_linked_save(&mut self, number: u32, cx: &mut Context) {
        self.push(cx, move |written, home| {
            if let Ok((_, path)) = home.matches().load::<Save>(&letter::save_name(number)) {
                written.problems.extend(home.matches().delete(&path).err());
            }
        });
    }

    /// Keeps each value that has changed, so that an old save takes back nothing that it has not touched.
    pub fn write_remembered(&mut self, before: Arc<Fields>, now: Arc<Fields>, cx: &mut Context) {
        self.push(cx, move |written, home| {
            let changed = home
                .profile()
                .change_progress(|progress| progress.remember(&before, &now));
            written.problems.extend(changed.err());
        });
    }

    pub fn note_keys_known(&mut self, mode: Mode, cx: &mut Context) {
        self.push(cx, move |_, home| {
            // If it cannot be kept, the keys are only reported once more.
            let _ = home
                .profile()
                .change_progress(|progress| progress.choices(mode).knows_keys = true);
        });
    }

    fn push(&mut self, cx: &mut Context, write: impl FnOnce(&mut Written, &Home) + Send + 'static) {
        let written = self.written.clone();
        let home = cx.home.clone();
        let work = move || write(&mut held(&written), &home);
        self.queue.push(Box::new(work));
        self.report_failures(cx);
    }

    /// Of the writes that have ended. It does not wait for one that is under way.
    pub fn report_failures(&mut self, cx: &mut Context) {
        if let Ok(mut written) = self.written.try_lock() {
            let problems = written.problems.drain(..);
            cx.commands.extend(problems.map(Command::Problem));
        }
    }

    /// Lets every write end, and tells the failures. The next screen may list the files.
    pub fn wait(&mut self, cx: &mut Context) {
        self.queue.wait();
        self.report_failures(cx);
    }

    /// The program is about to end. When this returns, an unfinished game is on the disk, and so is
    /// a finished one's replay.
    pub fn rescue(&mut self, game: &Game, cx: &Context) -> Result<(), Problem> {
        self.queue.wait();
        let mut written = held(&self.written);
        if game.is_finished() {
            written.problems.pop().map_or(Ok(()), Err)
        } else {
            written.write_game(game, &cx.home, cx.clock.stamp)
        }
    }
}
