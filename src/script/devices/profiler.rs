//! Adds up the time that each function takes.

use super::{clock::WorkClock, memory};
use std::{
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

#[derive(Clone, Debug, Default)]
pub struct FunctionTime {
    pub name: String,
    /// Such as `game.rhai:12`. It is empty for one of Bomba's functions.
    pub place: String,
    pub calls: u64,
    /// Without the functions that it calls.
    pub own: Duration,
    pub total: Duration,
    /// How many of its calls are in progress, and since when the outermost one is not yet counted.
    depth: u32,
    since: Duration,
}

#[derive(Debug, Default)]
struct Tally {
    functions: Vec<FunctionTime>,
    /// The calls in progress.
    stack: Vec<usize>,
    counted_until: Duration,
}

impl Tally {
    fn count_own_time(&mut self, now: Duration) {
        let passed = now.saturating_sub(std::mem::replace(&mut self.counted_until, now));
        if let Some(&running) = self.stack.last() {
            self.functions[running].own += passed;
        }
    }
}

/// Its copies share the figures, so that they can be read however the script ends.
#[derive(Clone, Debug, Default)]
pub struct Profile(Arc<Mutex<Tally>>);

impl Profile {
    fn tally(&self) -> MutexGuard<'_, Tally> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Those that were called, the slowest first.
    pub fn functions(&self) -> Vec<FunctionTime> {
        let mut functions = self.tally().functions.clone();
        functions.retain(|function| function.calls > 0);
        functions.sort_by_key(|function| std::cmp::Reverse(function.own));
        functions
    }
}

#[derive(Clone)]
pub struct Profiler {
    profile: Profile,
    clock: WorkClock,
}

/// A call in progress. It ends when this is dropped.
pub struct Timer(Profiler);

impl Profiler {
    /// A script that starts again counts from nothing.
    pub fn new(profile: Profile, clock: WorkClock) -> Self {
        memory::uncounted(|| *profile.tally() = Tally::default());
        Self { profile, clock }
    }

    /// The number by which `enter` knows a function.
    pub fn number_of(&self, name: &str, place: &str) -> usize {
        let functions = &mut self.profile.tally().functions;
        let known = functions
            .iter()
            .position(|known| known.name == name && known.place == place);
        known.unwrap_or_else(|| {
            functions.push(FunctionTime {
                name: name.into(),
                place: place.into(),
                ..FunctionTime::default()
            });
            functions.len() - 1
        })
    }

    pub fn enter(&self, number: usize) -> Option<Timer> {
        let now = self.clock.now();
        let mut tally = self.profile.tally();
        tally.count_own_time(now);
        let function = tally.functions.get_mut(number)?;
        function.calls += 1;
        function.depth += 1;
        if function.depth == 1 {
            function.since = now;
        }
        tally.stack.push(number);
        Some(Timer(self.clone()))
    }

    /// Counts the calls in progress so far, since a game may never leave them.
    pub fn catch_up(&self) {
        let now = self.clock.now();
        let mut tally = self.profile.tally();
        tally.count_own_time(now);
        for function in tally
            .functions
            .iter_mut()
            .filter(|function| function.depth > 0)
        {
            function.total += now.saturating_sub(std::mem::replace(&mut function.since, now));
        }
    }
}

impl Drop for Timer {
    fn drop(&mut self) {
        let now = self.0.clock.now();
        let mut tally = self.0.profile.tally();
        tally.count_own_time(now);
        if let Some(number) = tally.stack.pop() {
            let function = &mut tally.functions[number];
            function.depth -= 1;
            if function.depth == 0 {
                function.total += now.saturating_sub(function.since);
            }
        }
    }
}
