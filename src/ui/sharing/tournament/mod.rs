//! A tournament of bots: who meets whom, and who has won. Its caller plays the matches, on many
//! cores or a step at a time.

pub mod page;

use crate::{
    artillery::{Game, Interpreter, Setup},
    base::{
        message::{Message, message},
        random_below, seeded, sizes,
    },
};
use std::cmp::Reverse;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    /// Every pair plays.
    League,
    /// Whoever loses a pairing is out.
    KnockOut,
}

#[derive(Clone, Default)]
pub struct Pairing {
    pub bots: [usize; 2],
    pub wins: [u64; 2],
    pub draws: u64,
    /// How long each one's wins took together, in ticks.
    ticks: [u64; 2],
    /// From 0.
    round: usize,
}

impl Pairing {
    pub fn new(bots: [usize; 2]) -> Self {
        Self {
            bots,
            ..Self::default()
        }
    }

    /// Counts the match of this number.
    pub fn count(&mut self, number: u64, game: &Game) {
        match game.state().scoreboard.winner() {
            Some(side) => {
                let winner = side.index() ^ usize::from(number % 2 == 1);
                self.wins[winner] += 1;
                self.ticks[winner] += game.state().clock;
            }
            None => self.draws += 1,
        }
    }

    pub fn merge(&mut self, other: &Self) {
        for bot in 0..2 {
            self.wins[bot] += other.wins[bot];
            self.ticks[bot] += other.ticks[bot];
        }
        self.draws += other.draws;
    }

    /// With equal wins it is the one that won sooner, and else the first in the draw.
    fn winner(&self) -> usize {
        let score = |bot: usize| (self.wins[bot], Reverse(self.ticks[bot]));
        self.bots[usize::from(score(1) > score(0))]
    }
}

#[derive(Default)]
pub struct Standing {
    pub bot: usize,
    pub wins: u64,
    pub draws: u64,
    pub losses: u64,
    /// In a knock-out, the round that it lost in.
    out_in: Option<usize>,
}

#[derive(Clone)]
pub struct Tournament {
    /// With a seat for every bot, and the first seed.
    pub setup: Setup,
    pub names: Vec<String>,
    pub format: Format,
    pub matches_per_pair: u64,
    pub pairings: Vec<Pairing>,
    /// The bots that have a pairing to come, in the order of the draw.
    waiting: Vec<usize>,
}

impl Tournament {
    pub fn check_entries(bots: usize) -> Result<(), Message> {
        (bots >= 2).then_some(()).ok_or(message!(
            "a tournament needs at least two bots",
            "turnuva için en az iki bot gerekir"
        ))
    }

    pub fn new(setup: Setup, names: Vec<String>, format: Format, matches_per_pair: u64) -> Self {
        let mut waiting = Vec::from_iter(0..names.len());
        let mut random = seeded(setup.seed);
        for last in (1..waiting.len())
            .rev()
            .filter(|_| format == Format::KnockOut)
        {
            waiting.swap(
                last,
                sizes::length(random_below(&mut random, last as u64 + 1)),
            );
        }
        Self {
            setup,
            names,
            format,
            matches_per_pair,
            pairings: Vec::new(),
            waiting,
        }
    }

    pub fn match_count(&self) -> u64 {
        let bots = self.names.len() as u64;
        let pairs = match self.format {
            Format::League => bots * bots.saturating_sub(1) / 2,
            Format::KnockOut => bots.saturating_sub(1),
        };
        pairs * self.matches_per_pair
    }

    /// The pairs of the coming round. There are none once it is all over.
    pub fn next_round(&self) -> Vec<Pairing> {
        let count = self.waiting.len();
        let pairs: Vec<[usize; 2]> = match self.format {
            Format::League => (0..count)
                .flat_map(|first| (first + 1..count).map(move |second| [first, second]))
                .collect(),
            // So many play in the first round that a power of two is left.
            Format::KnockOut => {
                let playing = count - count.next_power_of_two().div_ceil(2).min(count);
                self.waiting.as_chunks().0[..playing].to_vec()
            }
        };
        pairs.into_iter().map(Pairing::new).collect()
    }

    pub fn record(&mut self, played: Vec<Pairing>) {
        let round = self.pairings.last().map_or(0, |last| last.round + 1);
        let is_out = |bot: &usize| {
            let has_lost =
                |pairing: &Pairing| pairing.bots.contains(bot) && pairing.winner() != *bot;
            self.format == Format::League || played.iter().any(has_lost)
        };
        self.waiting = self
            .waiting
            .iter()
            .copied()
            .filter(|bot| !is_out(bot))
            .collect();
        self.pairings.extend(
            played
                .into_iter()
                .map(|pairing| Pairing { round, ..pairing }),
        );
    }

    /// Each seed is played twice, with the sides swapped.
    pub fn start_match(
        &self,
        mut bots: [usize; 2],
        number: u64,
        interpreter: &dyn Interpreter,
    ) -> Result<Game, Message> {
        bots.rotate_left(usize::from(number % 2 == 1));
        let setup = Setup {
            seed: self.setup.seed.wrapping_add(number / 2),
            seats: bots.map(|bot| self.setup.seats[bot].clone()).into(),
            ..self.setup.clone()
        };
        Game::new(setup, interpreter)
    }

    /// The best first.
    pub fn ranking(&self) -> Vec<Standing> {
        let standing = |bot: usize| Standing {
            bot,
            ..Standing::default()
        };
        let mut standings: Vec<Standing> = (0..self.names.len()).map(standing).collect();
        for pairing in &self.pairings {
            for (place, bot) in pairing.bots.into_iter().enumerate() {
                standings[bot].wins += pairing.wins[place];
                standings[bot].draws += pairing.draws;
                standings[bot].losses += pairing.wins[1 - place];
                if self.format == Format::KnockOut && pairing.winner() != bot {
                    standings[bot].out_in = Some(pairing.round);
                }
            }
        }
        standings.sort_by_key(|one| (one.out_in.map(Reverse), Reverse(one.wins), one.losses));
        standings
    }
}
