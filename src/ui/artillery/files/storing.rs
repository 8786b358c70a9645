//! Writes a match's files while the frames go on, since a disk may be slow.

use crate::{
    artillery::{Game, Mode},
    base::problem::Problem,
    script::{AtOnce, Pace, WorkQueue},
    storage::{Autosave, Home, Replay},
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
            let failure = written.autosave.write(home, &game, stamp).err();
            if !std::mem::replace(&mut written.autosave_fails, failure.is_some()) {
                written.problems.extend(failure);
            }
        });
    }

    pub fn write_replay(&mut self, game: &Game, cx: &mut Context) {
        let game = game.clone();
        let stamp = cx.clock.stamp;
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
            written.autosave.write(&cx.home, game, cx.clock.stamp)
        }
    }
}
