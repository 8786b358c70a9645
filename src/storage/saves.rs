//! Saved games and replays.

use super::{Home, files, versioned};
use crate::{
    base::{
        clock::Moment,
        message::{Message, message},
        problem::Problem,
        text,
    },
    duel::{Game, Record},
};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use std::{
    cmp::Reverse,
    path::{Path, PathBuf},
    time::UNIX_EPOCH,
};

const AUTOSAVE_PREFIX: &str = "autosave-";

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Save {
    version: u32,
    pub saved_at: Moment,
    pub game: Game,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Replay {
    version: u32,
    pub saved_at: Moment,
    pub score: [u32; 2],
    pub record: Record,
}

/// A kind of file that has a folder of its own in the home folder.
pub trait Stored: Serialize + DeserializeOwned {
    const FOLDER: &str;
    fn of(game: &Game, saved_at: Moment) -> Self;
    fn saved_at(&self) -> Moment;
    fn validate(&self) -> Result<(), Message>;

    fn parse(words: &str, name: &str) -> Result<Self, Problem> {
        let stored: Self = versioned::parse(words, name)?;
        stored
            .validate()
            .map_err(|why| Problem::in_file(why, name))?;
        Ok(stored)
    }

    fn read(path: &Path) -> Result<Self, Problem> {
        Self::parse(&versioned::read_text(path)?, &path.display().to_string())
    }

    fn to_bytes(&self) -> Result<Vec<u8>, Problem> {
        versioned::to_bytes(self, Path::new(Self::FOLDER))
    }
}

impl Stored for Save {
    const FOLDER: &str = "saves";

    fn of(game: &Game, saved_at: Moment) -> Self {
        Self {
            version: versioned::VERSION,
            saved_at,
            game: game.clone(),
        }
    }

    fn saved_at(&self) -> Moment {
        self.saved_at
    }

    fn validate(&self) -> Result<(), Message> {
        self.game.duel.validate()
    }
}

impl Stored for Replay {
    const FOLDER: &str = "replays";

    fn of(game: &Game, saved_at: Moment) -> Self {
        Self {
            version: versioned::VERSION,
            saved_at,
            score: game.duel.score,
            record: game.record.clone(),
        }
    }

    fn saved_at(&self) -> Moment {
        self.saved_at
    }

    /// A replay is checked as it plays, against its checksums.
    fn validate(&self) -> Result<(), Message> {
        Ok(())
    }
}

/// A file in a listing, readable or not.
pub struct Listed<T> {
    pub name: String,
    pub path: PathBuf,
    pub content: Result<T, Problem>,
}

fn modified_millis(path: &Path) -> i64 {
    let age = path
        .metadata()
        .and_then(|facts| facts.modified())
        .ok()
        .and_then(|time| time.duration_since(UNIX_EPOCH).ok());
    age.map_or(0, |age| age.as_millis() as i64)
}

impl Home {
    /// Newest first.
    pub fn list<T: Stored>(&self) -> Vec<Listed<T>> {
        let read = |path: PathBuf| Listed {
            name: files::stem(&path),
            content: T::read(&path),
            path,
        };
        let mut all: Vec<Listed<T>> = files::list(&self.path(T::FOLDER), "ron")
            .into_iter()
            .map(read)
            .collect();
        all.sort_by_cached_key(|listed| {
            let written = modified_millis(&listed.path);
            Reverse((
                listed
                    .content
                    .as_ref()
                    .map_or(written, |stored| stored.saved_at().unix_millis),
                written,
            ))
        });
        all
    }

    fn stored_path<T: Stored>(&self, name: &str) -> Result<PathBuf, Problem> {
        let name = files::checked_name(name.strip_suffix(".ron").unwrap_or(name))?;
        Ok(self.path(T::FOLDER).join(format!("{name}.ron")))
    }

    /// Reads by name alone, as a script may.
    pub fn load_named<T: Stored>(&self, name: &str) -> Result<Listed<T>, Problem> {
        let path = self.stored_path::<T>(name)?;
        if !path.exists() {
            let known = files::list(&self.path(T::FOLDER), "ron")
                .into_iter()
                .map(|path| files::stem(&path));
            let missing = files::io_problem(&path, &std::io::ErrorKind::NotFound.into());
            return Err(missing.with_hint(text::did_you_mean(name, known)));
        }
        Ok(Listed {
            name: files::stem(&path),
            content: T::read(&path),
            path,
        })
    }

    /// Reads by name or by path, as the user may.
    pub fn load<T: Stored>(&self, asked: &str) -> Result<(T, PathBuf), Problem> {
        let path = Path::new(asked);
        let listed = self.load_named(asked);
        if asked.contains(['/', '\\']) || (listed.is_err() && path.is_file()) {
            return Ok((T::read(path)?, path.into()));
        }
        listed.and_then(|listed| Ok((listed.content?, listed.path)))
    }

    /// Stores under a new name made from the time.
    pub fn store_new<T: Stored>(&self, game: &Game, stamp: Moment) -> Result<PathBuf, Problem> {
        files::write_unique(
            &self.path(T::FOLDER),
            &stamp.file_stem(),
            "ron",
            &T::of(game, stamp).to_bytes()?,
        )
    }

    /// Saves under a chosen name. It replaces a sound save of that name, but never an unreadable
    /// one.
    pub fn save_as(&self, name: &str, game: &Game, stamp: Moment) -> Result<PathBuf, Problem> {
        let path = self.stored_path::<Save>(name)?;
        if path.exists() && Save::read(&path).is_err() {
            let why = message!(
                "an unreadable save has this name; choose another",
                "bu adda okunamayan bir kayıt var; başka ad seçin"
            );
            return Err(files::problem(&path, why));
        }
        files::write(&path, &Save::of(game, stamp).to_bytes()?)?;
        Ok(path)
    }

    pub fn rename<T: Stored>(&self, old: &Path, name: &str) -> Result<(), Problem> {
        let new = self.stored_path::<T>(name)?;
        if new == old {
            return Ok(());
        }
        files::write_new(&new, &files::read_bytes(old, versioned::LARGEST)?)?;
        files::remove(old)
    }
}

/// The copy of a match in progress. Each match has a file of its own, so two programs never share
/// one.
#[derive(Default)]
pub struct Autosave {
    own: Option<PathBuf>,
    /// The autosave that the match was loaded from, which goes once there is a newer one.
    inherited: Option<PathBuf>,
}

impl Autosave {
    pub fn continuing(home: &Home, loaded: &Path) -> Self {
        let is_autosave = files::stem(loaded).starts_with(AUTOSAVE_PREFIX)
            && loaded.starts_with(home.path(Save::FOLDER));
        Self {
            own: None,
            inherited: is_autosave.then(|| loaded.into()),
        }
    }

    pub fn write(&mut self, home: &Home, game: &Game, stamp: Moment) -> Result<(), Problem> {
        let bytes = Save::of(game, stamp).to_bytes()?;
        match &self.own {
            Some(path) => files::write(path, &bytes)?,
            None => {
                let stem = format!("{AUTOSAVE_PREFIX}{}", stamp.file_stem());
                self.own = Some(files::write_unique(
                    &home.path(Save::FOLDER),
                    &stem,
                    "ron",
                    &bytes,
                )?);
            }
        }
        self.inherited
            .take()
            .map_or(Ok(()), |path| files::remove(&path))
    }

    pub fn discard(&mut self) -> Result<(), Problem> {
        self.own
            .take()
            .into_iter()
            .chain(self.inherited.take())
            .try_for_each(|path| files::remove(&path))
    }
}
