//! How far a match has come, and who is ahead.

use crate::artillery::Side;

#[derive(Clone, Debug, PartialEq)]
pub struct Scoreboard {
    set: u32,
    turns: u32,
    points: Vec<u32>,
    winner: Option<Side>,
}

impl Scoreboard {
    pub fn new(players: usize) -> Self {
        Self::restored(1, 0, vec![0; players], None)
    }

    pub fn restored(set: u32, turns: u32, points: Vec<u32>, winner: Option<Side>) -> Self {
        Self {
            set,
            turns,
            points,
            winner,
        }
    }

    /// The set or round that is being played, counted from 1.
    pub fn set(&self) -> u32 {
        self.set
    }

    /// The turns that have been finished.
    pub fn turns(&self) -> u32 {
        self.turns
    }

    /// The sets that each player has won.
    pub fn points(&self) -> &[u32] {
        &self.points
    }

    pub fn winner(&self) -> Option<Side> {
        self.winner
    }

    pub(super) fn count_turn(&mut self) {
        self.turns += 1;
    }

    pub(super) fn count_set(&mut self) {
        self.set += 1;
    }

    pub(super) fn award_point(&mut self, side: Side) {
        self.points[side.index()] += 1;
    }

    pub(super) fn declare(&mut self, winner: Option<Side>) {
        self.winner = winner;
    }
}
