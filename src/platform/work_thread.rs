//! A queue of work on a thread of its own.

use crate::script::{HOOK_LIMITS, Work, WorkQueue};
use std::{
    sync::mpsc::{Sender, channel},
    thread::{Builder, JoinHandle},
};

#[derive(Default)]
pub struct WorkThread {
    /// From the first push until the next wait. The thread ends when the sender is dropped.
    running: Option<(Sender<Work>, JoinHandle<()>)>,
}

impl WorkThread {
    fn close(&mut self) -> Option<JoinHandle<()>> {
        self.running.take().map(|(_, thread)| thread)
    }
}

impl WorkQueue for WorkThread {
    fn push(&mut self, work: Work) {
        if self.running.is_none() {
            let (sender, queue) = channel::<Work>();
            // A match's values may be nested as deeply as its hooks could make them.
            let started = Builder::new()
                .stack_size(HOOK_LIMITS.stack_bytes())
                .spawn(move || queue.into_iter().for_each(|work| work()));
            self.running = started.ok().map(|thread| (sender, thread));
        }
        let Some((sender, _)) = &self.running else {
            return work();
        };
        if sender.send(work).is_err() {
            // The thread has panicked, and the app is to know.
            self.wait();
        }
    }

    fn wait(&mut self) {
        if let Some(Err(panic)) = self.close().map(JoinHandle::join) {
            std::panic::resume_unwind(panic);
        }
    }
}

impl Drop for WorkThread {
    fn drop(&mut self) {
        // A second panic, while the app unwinds from its own, would abort the program.
        let _ = self.close().map(JoinHandle::join);
    }
}
