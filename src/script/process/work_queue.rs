//! Work that the app hands off, such as writing a file, so that no frame waits for it.

pub type Work = Box<dyn FnOnce() + Send>;

/// Does its work in order. Dropping it waits for what is left.
pub trait WorkQueue {
    fn push(&mut self, work: Work);
    /// Returns once all of it is done.
    fn wait(&mut self);
}

/// For where there is only one thread.
pub struct AtOnce;

impl WorkQueue for AtOnce {
    fn push(&mut self, work: Work) {
        work();
    }

    fn wait(&mut self) {}
}
