//! What a match has to report to whoever shows it.

use super::{Crater, Side};
use crate::{
    base::{geometry::Point, message::message, problem::Problem, source::Source, text},
    sound::Note,
};

/// What the screen and the speaker may want to show.
#[derive(Clone, Debug, PartialEq)]
pub enum MatchEvent {
    Thrown,
    Jumped,
    Blast(Crater),
    Bounce,
    /// Ground was added or quietly taken away.
    Dust(Crater),
    Splash(Point),
    /// A person's health has changed by this much.
    Health {
        side: Side,
        by: Side,
        change: i32,
    },
    Announce(String),
    Tune(Vec<Note>),
    SetEnded,
    NewTurn,

    /// A script failed, and the match went on without it.
    Problem(Problem),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Reports {
    events: Vec<MatchEvent>,
    reported: Vec<u64>,
}

/// Tells one version of a script from every other script and version.
fn identity(source: &Source) -> String {
    format!("{}\n{}", source.name, source.text)
}

impl Reports {
    pub fn restored(reported: Vec<u64>) -> Self {
        Self {
            events: Vec::new(),
            reported,
        }
    }

    /// The fingerprints of the broken scripts and the warnings that have been reported.
    pub fn reported(&self) -> &[u64] {
        &self.reported
    }

    pub fn events(&self) -> &[MatchEvent] {
        &self.events
    }

    pub fn add(&mut self, event: MatchEvent) {
        self.events.push(event);
    }

    pub fn take(&mut self) -> Vec<MatchEvent> {
        std::mem::take(&mut self.events)
    }

    /// Drops the changes of health among the events from the `first` on.
    pub fn drop_wounds_from(&mut self, first: usize) {
        let mut newer = self.events.split_off(first);
        newer.retain(|event| !matches!(event, MatchEvent::Health { .. }));
        self.events.extend(newer);
    }

    pub fn has_reported(&self, subject: &str) -> bool {
        self.reported.contains(&text::fingerprint(subject.bytes()))
    }

    /// Reports a problem, unless this match has had one about the same subject.
    pub fn add_once(&mut self, subject: &str, problem: Problem) {
        if !self.has_reported(subject) {
            self.reported.push(text::fingerprint(subject.bytes()));
            self.add(MatchEvent::Problem(problem));
        }
    }

    pub fn is_broken(&self, source: &Source) -> bool {
        self.has_reported(&identity(source))
    }

    /// Reports a weapon or a landscape that has failed.
    pub fn add_broken(&mut self, source: &Source, mut problem: Problem) {
        problem.hint.get_or_insert_with(|| {
            message!(
                "the battle goes on without this file until it is changed",
                "dosya değişene kadar savaş onsuz sürer"
            )
        });
        self.add_once(&identity(source), problem);
    }
}
