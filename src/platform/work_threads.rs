//! A queue whose work is done on other threads.
//!
//! Each piece gets a new thread, which the system starts on a free core. One that slept between
//! pieces would often wake on the app's core, and hold up the very frame that it should spare.

use crate::script::{Work, WorkQueue};
use std::{
    sync::mpsc::channel,
    thread::{Builder, JoinHandle, yield_now},
};

#[derive(Default)]
pub struct WorkThreads {
    /// It waits for the one before it, which keeps the work in order.
    latest: Option<JoinHandle<()>>,
}

/// A thread's panic goes on in the one that waits for it, and so reaches the app.
fn wait_for(thread: Option<JoinHandle<()>>) {
    if let Some(Err(panic)) = thread.map(JoinHandle::join) {
        std::panic::resume_unwind(panic);
    }
}

impl WorkQueue for WorkThreads {
    fn push(&mut self, work: Work) {
        wait_for(self.latest.take_if(|thread| thread.is_finished()));
        // The work is handed over only once there is a thread, so that it cannot be lost.
        let (sender, receiver) = channel::<(Option<JoinHandle<()>>, Work)>();
        let body = move || {
            if let Ok((before, work)) = receiver.recv() {
                wait_for(before);
                // If it shares the app's core after all, the frame comes first.
                yield_now();
                work();
            }
        };
        match Builder::new().spawn(body) {
            Ok(thread) => {
                let _ = sender.send((self.latest.replace(thread), work));
            }
            Err(_) => {
                self.wait();
                work();
            }
        }
    }

    fn wait(&mut self) {
        wait_for(self.latest.take());
    }
}

impl Drop for WorkThreads {
    fn drop(&mut self) {
        // A second panic, while the app unwinds from its own, would abort the program.
        let _ = self.latest.take().map(JoinHandle::join);
    }
}
