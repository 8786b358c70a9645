//! What one run of a script showed, and a way to get that with nobody at the keys.

use crate::{
    base::{TICKS_PER_SECOND, input::Event, problem::Problem, source::Source},
    gfx::Frame,
    script::{Ending, Environment, Job, Output, Process, RunOptions, record::Piece},
};

/// In bytes. A sample says so if there was more.
const MOST_KEPT: usize = 20_000;
/// A script that never waits for the user is left after this long.
const MOST_SETTLING_TICKS: u32 = 10 * TICKS_PER_SECOND;

#[derive(Clone)]
pub struct Sample {
    pub source: Source,
    pub pieces: Vec<Piece>,
    /// Its warnings, and the error that ended it.
    pub problems: Vec<Problem>,
    pub frame: Option<Frame>,
    length: usize,
}

impl Sample {
    pub fn new(source: Source) -> Self {
        Self {
            source,
            pieces: Vec::new(),
            problems: Vec::new(),
            frame: None,
            length: 0,
        }
    }

    /// What was printed and typed, in its order.
    pub fn text(&self) -> String {
        let words = self
            .pieces
            .iter()
            .map(|(Piece::Printed(words) | Piece::Typed(words))| words.as_str());
        words.collect()
    }

    pub fn is_cut_short(&self) -> bool {
        self.length > MOST_KEPT
    }

    pub fn record(&mut self, outputs: &[Output], process: &Process) {
        self.frame = Some(process.frame.clone());
        for output in outputs {
            match output {
                Output::Text(words) => self.keep(Piece::Printed, words),
                Output::Echo(words) => self.keep(Piece::Typed, words),
                Output::Warning(_) if self.problems.len() >= 100 => {}
                Output::Warning(problem) | Output::Ended(Ending::Failed(problem), _) => {
                    self.problems.push(problem.clone())
                }
                _ => {}
            }
        }
    }

    fn keep(&mut self, piece: fn(String) -> Piece, words: &str) {
        if !self.is_cut_short() {
            self.pieces
                .push(piece(words.chars().take(MOST_KEPT - self.length).collect()));
            self.length += words.len().max(1);
        }
    }
}

/// One thing that a user would do.
#[derive(Clone)]
pub enum Move {
    Send(Event),
    Tick,
    /// Wait until the script waits.
    Settle,
}

pub struct Rehearsal {
    process: Process,
    moves: std::vec::IntoIter<Move>,
    settling_ticks: Option<u32>,
    pub sample: Sample,
}

impl Rehearsal {
    pub fn start(mut process: Process, source: &Source, moves: &[Move]) -> Self {
        process.start(Job::Run(source.clone(), RunOptions::default()));
        let moves = [&[Move::Tick], moves, &[Move::Settle]].concat().into_iter();
        Self {
            process,
            moves,
            settling_ticks: None,
            sample: Sample::new(source.clone()),
        }
    }

    /// Plays one tick. Tells whether there is more to come.
    pub fn advance(&mut self, environment: Environment) -> bool {
        let goes_on = |ticks: &u32| *ticks < MOST_SETTLING_TICKS && !self.process.waits_for_user();
        self.settling_ticks = self.settling_ticks.filter(goes_on).map(|ticks| ticks + 1);
        while self.settling_ticks.is_none() {
            match self.moves.next() {
                Some(Move::Send(event)) => self.process.send(&event),
                Some(Move::Settle) => self.settling_ticks = Some(0),
                Some(Move::Tick) => break,
                None => return false,
            }
        }
        let outputs = self.process.tick(environment);
        self.sample.record(&outputs, &self.process);
        self.process.is_running()
    }
}
