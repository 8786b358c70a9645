//! Saved games and replays, to and from their text.

use crate::{
    artillery::{Game, MOST_PLAYERS, Record},
    base::{
        clock::Moment,
        message::{Message, message},
        problem::Problem,
        value::Value,
    },
    storage::{
        files::Files,
        formats::{Format, Freeze, ron_text, v3},
    },
};
use std::path::Path;

#[derive(Clone, Debug)]
pub struct Save {
    pub saved_at: Moment,
    pub game: Game,
}

#[derive(Clone, Debug)]
pub struct Replay {
    pub saved_at: Moment,
    pub score: Vec<u32>,
    pub record: Record,
}

impl Freeze for Save {
    type Frozen = v3::Save;

    fn freeze(&self) -> v3::Save {
        v3::Save {
            version: v3::Save::VERSION,
            saved_at: self.saved_at.freeze(),
            game: self.game.freeze(),
        }
    }

    fn thaw(frozen: v3::Save) -> Result<Self, Message> {
        let game = Game::thaw(frozen.game)?;
        game.state().validate()?;
        let players = game.state().players.len();
        if game.state().level != game.record.level {
            return Err(message!(
                "the match and its record have different levels",
                "maçın ve kaydının düzeyleri farklı"
            ));
        }
        if game.seats.len() != players || game.record.names.len() != players {
            return Err(message!(
                "the match and its record have different players",
                "maçın ve kaydının oyuncuları farklı"
            ));
        }
        Ok(Self {
            saved_at: Moment::thaw(frozen.saved_at)?,
            game,
        })
    }
}

impl Freeze for Replay {
    type Frozen = v3::Replay;

    fn freeze(&self) -> v3::Replay {
        v3::Replay {
            version: v3::Replay::VERSION,
            saved_at: self.saved_at.freeze(),
            score: self.score.clone(),
            record: self.record.freeze(),
        }
    }

    /// A replay is checked as it plays, against its checksums.
    fn thaw(frozen: v3::Replay) -> Result<Self, Message> {
        Value::from(frozen.record.names.len()).whole_in("players", 1, MOST_PLAYERS as i32)?;
        Ok(Self {
            saved_at: Moment::thaw(frozen.saved_at)?,
            score: frozen.score,
            record: Record::thaw(frozen.record)?,
        })
    }
}

/// A kind of file that holds a match, and has a folder of its own in the home folder.
pub trait Stored: Freeze<Frozen: Format + serde::Serialize> {
    const FOLDER: &str;
    fn of(game: &Game, saved_at: Moment) -> Self;
    fn saved_at(&self) -> Moment;

    fn parse(words: &str, name: &str) -> Result<Self, Problem> {
        Self::thaw(ron_text::parse(words, name)?).map_err(|why| Problem::in_file(why, name))
    }

    fn read(files: &Files, path: &Path) -> Result<Self, Problem> {
        Self::parse(
            &ron_text::read_text(files, path)?,
            &path.display().to_string(),
        )
    }

    fn to_bytes(&self) -> Result<Vec<u8>, Problem> {
        ron_text::to_bytes(&self.freeze(), Path::new(Self::FOLDER))
    }
}

impl Stored for Save {
    const FOLDER: &str = "saves";

    fn of(game: &Game, saved_at: Moment) -> Self {
        Self {
            saved_at,
            game: game.clone(),
        }
    }

    fn saved_at(&self) -> Moment {
        self.saved_at
    }
}

impl Stored for Replay {
    const FOLDER: &str = "replays";

    fn of(game: &Game, saved_at: Moment) -> Self {
        Self {
            saved_at,
            score: game.state().scoreboard.points().into(),
            record: game.record.clone(),
        }
    }

    fn saved_at(&self) -> Moment {
        self.saved_at
    }
}
