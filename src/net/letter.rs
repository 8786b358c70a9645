//! A match so far as a short text, for players who are far apart. It holds every action from the
//! start, so whoever opens it needs no earlier one.

use super::{messages, packing};
use crate::{
    artillery::{Correspondence, Entry, Game, Interpreter, Record},
    base::{
        message::{Message, message},
        source::Source,
        text,
    },
    storage::{
        formats::{Format, Freeze, letter_v1, ron_text},
        scripts::stock,
    },
};
use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use std::{collections::VecDeque, path::Path, sync::Arc};

/// The letters follow this, in a link's ending or in a text.
pub const MARK: &str = "match=";

/// Whether a text has a match in it.
pub fn is_in(words: &str) -> bool {
    words.contains(&format!("#{MARK}"))
}

/// The name of the save that follows a match from link to link.
pub fn save_name(number: u32) -> String {
    format!("link-{number:08x}")
}

pub struct Letter {
    pub number: u32,
    pub record: Record,
    end: (u64, u32),
}

/// Changes each script of a record, and each of its imports.
fn change_scripts(record: &mut Record, mut change: impl FnMut(&mut Source)) {
    let assets = Arc::make_mut(&mut record.assets);
    let rules = record
        .rules
        .iter_mut()
        .flat_map(|rules| std::iter::once(&mut rules.base).chain(&mut rules.mods));
    for source in rules
        .chain(&mut assets.weapons)
        .chain(&mut assets.landscapes)
    {
        change(source);
        Arc::make_mut(&mut source.imports)
            .iter_mut()
            .for_each(|import| change(&mut import.source));
    }
}

fn mixed_in(fingerprint: u32, source: &Source) -> u32 {
    text::fingerprint(
        fingerprint
            .to_le_bytes()
            .into_iter()
            .chain(source.text.bytes()),
    ) as u32
}

/// Why this match cannot go by link, if it cannot.
pub fn check_sendable(game: &Game) -> Result<(), Message> {
    if game.bots().next().is_some() || game.seats.len() < 2 || game.record.counts() {
        return Err(message!(
            "only a match of two or more people, with no bot and no mission, can go by link",
            "bağlantıyla yalnızca botsuz, görevsiz ve en az iki kişilik maçlar oynanabilir"
        ));
    }
    if !game
        .record
        .actions
        .iter()
        .all(|entry| entry.action.is_players_own())
    {
        return Err(message!(
            "this match cannot go by link, since the console or a saved script has changed it",
            "bu maç bağlantıyla oynanamaz; konsol ya da kaydedilen bir betik onu değiştirmiş"
        ));
    }
    Ok(())
}

/// What follows the `#` of a link.
pub fn write(game: &Game, number: u32) -> Result<String, Message> {
    check_sendable(game)?;
    let mut record = Record {
        overruns: Vec::new(),
        ..game.record.clone()
    };
    record
        .checksums
        .drain(..record.checksums.len().saturating_sub(1));
    let mut stock = 0;
    change_scripts(&mut record, |source| {
        if stock::source(&source.name).is_some_and(|own| own.text == source.text) {
            stock = mixed_in(stock, source);
            source.text = "".into();
        }
    });
    let letter = letter_v1::Letter {
        version: letter_v1::Letter::VERSION,
        number,
        stock,
        end: (game.state().clock, game.state().scoreboard.turns()),
        record: record.freeze(),
    };
    let line =
        ron_text::to_line(&letter, Path::new("")).map_err(|problem| problem.message.clone())?;
    let mut packed = packing::pack(&line);
    // With whole groups of letters, no word that follows in a chat can change the last byte.
    packed.resize(packed.len().next_multiple_of(3), 0);
    Ok(format!("{MARK}{}", URL_SAFE_NO_PAD.encode(packed)))
}

impl Letter {
    /// Finds it among other words. A mail program may have broken it into lines.
    pub fn read(words: &str) -> Result<Self, Message> {
        let cut = || {
            message!(
                "the match's link is cut short or damaged; ask for it again",
                "maçın bağlantısı eksik ya da bozuk; yeniden isteyin"
            )
        };
        let (_, after) = words.rsplit_once(MARK).ok_or_else(cut)?;
        let is_gap =
            |letter: char| letter.is_whitespace() || letter == '>' || text::is_invisible(letter);
        let letters = after.chars().filter(|&letter| !is_gap(letter));
        let mut letters: String = letters
            .take_while(|letter| letter.is_ascii_alphanumeric() || "-_".contains(*letter))
            .collect();
        letters.truncate(letters.len() / 4 * 4);
        let packed = URL_SAFE_NO_PAD.decode(letters).map_err(|_| cut())?;
        let line = packing::unpack(&packed, ron_text::LARGEST).ok_or_else(cut)?;
        let letter: letter_v1::Letter =
            ron_text::parse(&line, "").map_err(|problem| problem.message.clone())?;

        let mut record = Record::thaw(letter.record)?;
        let mut stock = 0;
        change_scripts(&mut record, |source| {
            if let Some(own) = stock::source(&source.name).filter(|_| source.text.is_empty()) {
                source.text = own.text;
                stock = mixed_in(stock, source);
            }
        });
        if stock != letter.stock {
            return Err(message!(
                "the link comes from another version of Bomba, whose stock scripts differ; both players need the same one",
                "bağlantı, hazır betikleri farklı olan başka bir Bomba sürümünden geliyor; iki oyuncuda da aynı sürüm olmalı"
            ));
        }
        record.names = messages::plain_names(&record.names);
        if record.counts() {
            return Err(cut());
        }
        Ok(Self {
            number: letter.number,
            record,
            end: letter.end,
        })
    }

    /// Refuses a letter that does not go on from the match as it was last seen here.
    pub fn check_follows(&self, known: &Record) -> Result<(), Message> {
        let (own, theirs) = (&known.actions, &self.record.actions);
        if known.seed != self.record.seed
            || own.iter().zip(theirs).any(|(own, theirs)| own != theirs)
        {
            return Err(message!(
                "the link does not fit your match: an earlier turn was played differently in it",
                "bağlantı sizdeki maça uymuyor: önceki turlardan biri onda başka türlü oynanmış"
            ));
        }
        if theirs.len() < own.len() {
            return Err(message!(
                "the link is an old one: the match has gone on since, and is among your saved games",
                "bu bağlantı eski: maç ilerlemiş; son hâli kayıtlı oyunlarınızda"
            ));
        }
        Ok(())
    }
}

/// Plays a letter's match from its start.
pub struct Retelling {
    pub game: Game,
    entries: VecDeque<Entry>,
    number: u32,
    end: (u64, u32),
    last_checksum: Option<u64>,
}

fn mismatch() -> Message {
    message!(
        "the link's match comes out differently here; both players need the same version of Bomba",
        "bağlantıdaki maç burada farklı sonuçlanıyor; iki oyuncuda da aynı Bomba sürümü olmalı"
    )
}

impl Retelling {
    pub fn new(letter: Letter, interpreter: &dyn Interpreter) -> Result<Self, Message> {
        Ok(Self {
            entries: letter.record.actions.iter().cloned().collect(),
            last_checksum: letter.record.checksums.last().copied(),
            game: Game::at_start_of(letter.record, interpreter)?,
            number: letter.number,
            end: letter.end,
        })
    }

    pub fn percent(&self) -> u64 {
        self.game.state().clock.saturating_mul(100) / self.end.0.max(1)
    }

    pub fn is_done(&self) -> bool {
        self.entries.is_empty() && self.game.state().clock >= self.end.0
    }

    pub fn next_entry(&self) -> Option<&Entry> {
        self.entries.front()
    }

    /// Does the due action, or else lets one tick pass.
    pub fn step(&mut self, interpreter: &dyn Interpreter) -> Result<(), Message> {
        let clock = self.game.state().clock;
        match self.entries.pop_front_if(|entry| entry.clock <= clock) {
            Some(Entry { aim, action, .. })
                if action.is_players_own() && messages::is_aim_of_keys(aim) =>
            {
                self.game
                    .act_with(aim, action, interpreter)
                    .map_err(|_| mismatch())
            }
            None if clock < self.end.0 && self.game.state().has_running_clock(interpreter) => {
                self.game.tick(interpreter);
                Ok(())
            }
            _ => Err(mismatch()),
        }
    }

    /// Once it is done: the match, for the player whose turn has come.
    pub fn finish(mut self) -> Result<Game, Message> {
        let state = self.game.state();
        if state.scoreboard.turns() != self.end.1
            || self.game.record.checksums.last().copied() != self.last_checksum
        {
            return Err(mismatch());
        }
        let own_side = state.turn;
        self.game.correspond(Correspondence {
            number: self.number,
            own_side,
        })?;
        Ok(self.game)
    }
}
