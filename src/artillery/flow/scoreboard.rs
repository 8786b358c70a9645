//! How far a match has come, and who is ahead.

use crate::{
    artillery::Side,
    base::{
        message::{Message, message},
        text,
        value::Value,
    },
};

pub const MOST_STARS: u8 = 3;
const LONGEST_TEXT: usize = 100;

/// How a match has ended.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Verdict {
    /// By their numbers. Nobody wins a mission that has failed.
    pub winners: Vec<Side>,
    /// A script's own words, in the user's language.
    pub text: String,
    pub stars: u8,
}

impl Verdict {
    pub fn for_winners(winners: impl IntoIterator<Item = Side>) -> Self {
        Self {
            winners: Vec::from_iter(winners),
            ..Self::default()
        }
    }

    /// Whether it says more, or less, than who has won.
    pub fn is_scripts_own(&self) -> bool {
        self.winners.is_empty() || self.stars > 0 || !self.text.is_empty()
    }

    /// Reads the argument of `finish`.
    pub fn from_value(value: &Value, players: usize) -> Result<Self, Message> {
        let is_known = |name: &String| ["winners", "text", "stars"].contains(&name.as_str());
        if !matches!(value, Value::Map(fields) if fields.keys().all(is_known)) {
            return Err(message!(
                "give a map with any of winners, text and stars, such as #{{ winners: [0] }}",
                "winners, text ve stars alanları olabilen bir harita verin: #{{ winners: [0] }}"
            ));
        }
        let mut winners = Vec::new();
        for winner in value.field("winners").clone().into_items() {
            winners.extend(Side::from_value(&winner, "winners", players)?);
        }
        winners.sort();
        winners.dedup();
        let words = value.text_field("text")?.unwrap_or_default();
        Ok(Self {
            winners,
            text: text::cell(&text::shortened(words, LONGEST_TEXT)),
            stars: value
                .whole_field("stars", 0, MOST_STARS.into())?
                .unwrap_or(0) as u8,
        })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Scoreboard {
    set: u32,
    turns: u32,
    points: Vec<u32>,
    verdict: Option<Verdict>,
}

impl Scoreboard {
    pub fn new(players: usize) -> Self {
        Self::restored(1, 0, vec![0; players], None)
    }

    pub fn restored(set: u32, turns: u32, points: Vec<u32>, verdict: Option<Verdict>) -> Self {
        Self {
            set,
            turns,
            points,
            verdict,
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

    /// `None` until the match is decided.
    pub fn verdict(&self) -> Option<&Verdict> {
        self.verdict.as_ref()
    }

    pub fn is_decided(&self) -> bool {
        self.verdict.is_some()
    }

    pub fn winners(&self) -> &[Side] {
        self.verdict().map_or(&[], |verdict| &verdict.winners)
    }

    /// The first of the winners.
    pub fn winner(&self) -> Option<Side> {
        self.winners().first().copied()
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

    /// The first verdict stands.
    pub(in crate::artillery) fn declare(&mut self, verdict: Verdict) {
        self.verdict.get_or_insert(verdict);
    }
}
