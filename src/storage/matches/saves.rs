//! The folders of saved games and of replays: listing, loading, saving, renaming and deleting.

use super::{
    StoredMatches,
    stored::{Save, Stored},
};
use crate::{
    artillery::Game,
    base::{clock::Moment, encoding, message::message, problem::Problem, text},
    storage::files::{self, file_system::FileInfo},
};
use std::{
    cmp::Reverse,
    collections::HashMap,
    io::ErrorKind,
    path::{Path, PathBuf},
};

/// A file's date stands within this many bytes of its start.
const HEAD_BYTES: u64 = 400;

/// A file in a listing. Only its date has been read, so a listing of thousands is quick.
#[derive(Clone, PartialEq)]
pub struct Listed {
    pub name: String,
    pub path: PathBuf,
    info: FileInfo,
    saved_unix_millis: i64,
}

impl StoredMatches<'_> {
    /// Newest first. What `known` has of a file that has not changed is not read again.
    pub fn list<T: Stored>(&self, known: &[Listed]) -> Vec<Listed> {
        let known: HashMap<_, _> = known
            .iter()
            .map(|listed| (listed.path.as_os_str(), listed))
            .collect();
        let mut all = Vec::new();
        for path in self.home.files.list(&self.home.path(T::FOLDER), "ron") {
            let Some(info) = self.home.files.info(&path) else {
                continue;
            };
            let saved_unix_millis = match known.get(path.as_os_str()) {
                Some(listed) if listed.info == info => listed.saved_unix_millis,
                _ => self
                    .date_inside(&path)
                    .unwrap_or((info.modified_unix_nanos / 1_000_000) as i64),
            };
            all.push(Listed {
                name: files::stem(&path),
                path,
                info,
                saved_unix_millis,
            });
        }
        all.sort_by_key(|listed| {
            Reverse((listed.saved_unix_millis, listed.info.modified_unix_nanos))
        });
        all
    }

    /// The same, without the autosaves of matches that are being played.
    pub fn list_to_offer<T: Stored>(&self, known: &[Listed]) -> Vec<Listed> {
        let mut all = self.list::<T>(known);
        all.retain(|listed| self.home.check_unclaimed(&listed.path).is_ok());
        all
    }

    fn date_inside(&self, path: &Path) -> Option<i64> {
        let head = encoding::decode(&self.home.files.system.read(path, HEAD_BYTES).ok()?);
        let (_, after) = head.split_once("unix_millis:")?;
        after.split([',', ')']).next()?.trim().parse().ok()
    }

    fn stored_path<T: Stored>(&self, name: &str) -> Result<PathBuf, Problem> {
        let name = files::checked_name(name.strip_suffix(".ron").unwrap_or(name))?;
        Ok(self.home.path(T::FOLDER).join(format!("{name}.ron")))
    }

    /// The file of this name, if there is one.
    fn find_named<T: Stored>(&self, name: &str) -> Result<PathBuf, Problem> {
        let path = self.stored_path::<T>(name)?;
        if self.home.files.exists(&path) {
            return Ok(path);
        }
        let known = self.home.files.list(&self.home.path(T::FOLDER), "ron");
        let hint = text::did_you_mean(name, known.iter().map(|path| files::stem(path)));
        Err(files::io_problem(&path, &ErrorKind::NotFound.into()).with_hint(hint))
    }

    /// Reads by name alone, as a script may.
    pub fn load_named<T: Stored>(&self, name: &str) -> Result<T, Problem> {
        T::read(&self.home.files, &self.find_named::<T>(name)?)
    }

    /// Reads by name or by path, as the user may.
    pub fn load<T: Stored>(&self, asked: &str) -> Result<(T, PathBuf), Problem> {
        let path = if asked.contains(['/', '\\']) {
            asked.into()
        } else {
            match self.find_named::<T>(asked) {
                Err(_) if self.home.files.is_file(asked.as_ref()) => asked.into(),
                named => named?,
            }
        };
        Ok((T::read(&self.home.files, &path)?, path))
    }

    /// Stores under a new name made from the time.
    pub fn store_new<T: Stored>(&self, game: &Game, stamp: Moment) -> Result<PathBuf, Problem> {
        let bytes = T::of(game, stamp).to_bytes()?;
        self.home.files.write_unique(
            &self.home.path(T::FOLDER),
            &stamp.file_stem(),
            "ron",
            &bytes,
        )
    }

    /// Saves under a chosen name. It replaces a sound save of that name, but never an unreadable
    /// one.
    pub fn save_as(&self, name: &str, game: &Game, stamp: Moment) -> Result<PathBuf, Problem> {
        let path = self.stored_path::<Save>(name)?;
        let bytes = Save::of(game, stamp).to_bytes()?;
        self.home.exclusively(&path, || {
            self.home.check_unclaimed(&path)?;
            if self.home.files.exists(&path) && Save::read(&self.home.files, &path).is_err() {
                let why = message!(
                    "an unreadable save has this name; choose another",
                    "bu adda okunamayan bir kayıt var; başka ad seçin"
                );
                return Err(files::problem(&path, why));
            }
            self.home.files.write(&path, &bytes)
        })?;
        Ok(path)
    }

    pub fn delete(&self, path: &Path) -> Result<(), Problem> {
        self.home.claim(path)?.remove()
    }

    pub fn rename<T: Stored>(&self, old: &Path, name: &str) -> Result<(), Problem> {
        let new = self.stored_path::<T>(name)?;
        if new == old {
            return Ok(());
        }
        let _claim = self.home.claim(old)?;
        self.home.exclusively(&new, || {
            // Windows and macOS find `ali` under the name `Ali` too, but list it only as it is.
            let simple_upper = |path: &Path| files::stem(path).to_uppercase();
            let is_same_file = simple_upper(&new) == simple_upper(old)
                && !self
                    .home
                    .files
                    .list(&self.home.path(T::FOLDER), "ron")
                    .contains(&new);
            if self.home.files.exists(&new) && !is_same_file {
                return Err(files::io_problem(&new, &ErrorKind::AlreadyExists.into()));
            }
            self.home
                .files
                .system
                .rename(old, &new)
                .map_err(|error| files::io_problem(old, &error))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{game, memory_home, stock_setup};

    /// The files in memory ignore letter case, as Windows does.
    #[test]
    fn a_rename_may_change_only_the_case_but_takes_no_others_name() {
        let home = memory_home();
        let game = game(stock_setup(1, None));
        let ali = home
            .matches()
            .save_as("ali", &game, Moment::default())
            .unwrap();
        home.matches()
            .save_as("can", &game, Moment::default())
            .unwrap();
        assert!(home.matches().rename::<Save>(&ali, "CAN").is_err());
        home.matches().rename::<Save>(&ali, "Ali").unwrap();
        let mut names: Vec<String> = home
            .matches()
            .list::<Save>(&[])
            .into_iter()
            .map(|listed| listed.name)
            .collect();
        names.sort();
        assert_eq!(names, ["Ali", "can"]);
    }
}
