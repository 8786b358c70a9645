//! Who plays a side: a person or a bot.

use crate::{artillery::ScriptState, base::source::Source};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Seat {
    /// `None` shows as "Player 1" or "Player 2" in the language of the moment.
    pub name: Option<String>,
    pub bot: Option<Bot>,
    /// Its actions come from another machine.
    pub is_remote: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Bot {
    pub state: ScriptState,
    /// Only a bot's first failure in a match is reported.
    pub has_failed: bool,
    pub failures_in_a_row: u32,
    /// The turn in which it last walked. It may do so once in each.
    pub walked_in: Option<u32>,
    pub source: Source,
}

impl Seat {
    pub fn bot(source: Source) -> Self {
        Self {
            name: Some(source.stem().into()),
            is_remote: false,
            bot: Some(Bot {
                state: ScriptState::new(0),
                has_failed: false,
                failures_in_a_row: 0,
                walked_in: None,
                source,
            }),
        }
    }

    /// The same player, with nothing remembered.
    pub fn afresh(&self) -> Self {
        Self {
            name: self.name.clone(),
            is_remote: self.is_remote,
            bot: self
                .bot
                .as_ref()
                .and_then(|bot| Self::bot(bot.source.clone()).bot),
        }
    }

    pub fn remote() -> Self {
        Self {
            is_remote: true,
            ..Self::default()
        }
    }

    /// Whether a person plays it at this machine's keys.
    pub fn is_at_the_keys(&self) -> bool {
        !self.is_bot() && !self.is_remote
    }

    pub fn is_bot(&self) -> bool {
        self.bot.is_some()
    }
}
