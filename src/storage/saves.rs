//! The folders of saved games and of replays: listing, loading, saving, renaming and deleting.

use super::{
    file_system::FileInfo,
    files,
    home::Home,
    stored::{Save, Stored},
};
use crate::{
    base::{clock::Moment, message::message, problem::Problem, text},
    duel::Game,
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

impl Home {
    /// Newest first. What `known` has of a file that has not changed is not read again.
    pub fn list<T: Stored>(&self, known: &[Listed]) -> Vec<Listed> {
        let known: HashMap<_, _> = known
            .iter()
            .map(|listed| (listed.path.as_os_str(), listed))
            .collect();
        let mut all = Vec::new();
        for path in self.files.list(&self.path(T::FOLDER), "ron") {
            let Some(info) = self.files.info(&path) else {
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
        all.retain(|listed| self.check_unclaimed(&listed.path).is_ok());
        all
    }

    fn date_inside(&self, path: &Path) -> Option<i64> {
        let head = crate::base::encoding::decode(&self.files.system.read(path, HEAD_BYTES).ok()?);
        let (_, after) = head.split_once("unix_millis:")?;
        after.split([',', ')']).next()?.trim().parse().ok()
    }

    fn stored_path<T: Stored>(&self, name: &str) -> Result<PathBuf, Problem> {
        let name = files::checked_name(name.strip_suffix(".ron").unwrap_or(name))?;
        Ok(self.path(T::FOLDER).join(format!("{name}.ron")))
    }

    /// The file of this name, if there is one.
    fn find_named<T: Stored>(&self, name: &str) -> Result<PathBuf, Problem> {
        let path = self.stored_path::<T>(name)?;
        if self.files.exists(&path) {
            return Ok(path);
        }
        let known = self.files.list(&self.path(T::FOLDER), "ron");
        let hint = text::did_you_mean(name, known.iter().map(|path| files::stem(path)));
        Err(files::io_problem(&path, &ErrorKind::NotFound.into()).with_hint(hint))
    }

    /// Reads by name alone, as a script may.
    pub fn load_named<T: Stored>(&self, name: &str) -> Result<T, Problem> {
        T::read(&self.files, &self.find_named::<T>(name)?)
    }

    /// Reads by name or by path, as the user may.
    pub fn load<T: Stored>(&self, asked: &str) -> Result<(T, PathBuf), Problem> {
        let path = if asked.contains(['/', '\\']) {
            asked.into()
        } else {
            match self.find_named::<T>(asked) {
                Err(_) if self.files.is_file(asked.as_ref()) => asked.into(),
                named => named?,
            }
        };
        Ok((T::read(&self.files, &path)?, path))
    }

    /// Stores under a new name made from the time.
    pub fn store_new<T: Stored>(&self, game: &Game, stamp: Moment) -> Result<PathBuf, Problem> {
        let bytes = T::of(game, stamp).to_bytes()?;
        self.files
            .write_unique(&self.path(T::FOLDER), &stamp.file_stem(), "ron", &bytes)
    }

    /// Saves under a chosen name. It replaces a sound save of that name, but never an unreadable
    /// one.
    pub fn save_as(&self, name: &str, game: &Game, stamp: Moment) -> Result<PathBuf, Problem> {
        let path = self.stored_path::<Save>(name)?;
        let bytes = Save::of(game, stamp).to_bytes()?;
        self.exclusively(&path, || {
            self.check_unclaimed(&path)?;
            if self.files.exists(&path) && Save::read(&self.files, &path).is_err() {
                let why = message!(
                    "an unreadable save has this name; choose another",
                    "bu adda okunamayan bir kayıt var; başka ad seçin"
                );
                return Err(files::problem(&path, why));
            }
            self.files.write(&path, &bytes)
        })?;
        Ok(path)
    }

    pub fn delete(&self, path: &Path) -> Result<(), Problem> {
        self.claim(path)?.remove()
    }

    pub fn rename<T: Stored>(&self, old: &Path, name: &str) -> Result<(), Problem> {
        let new = self.stored_path::<T>(name)?;
        if new == old {
            return Ok(());
        }
        let _claim = self.claim(old)?;
        self.exclusively(&new, || {
            // Windows and macOS find `ali` under the name `Ali` too, but list it only as it is.
            let simple_upper = |path: &Path| files::stem(path).to_uppercase();
            let is_same_file = simple_upper(&new) == simple_upper(old)
                && !self.files.list(&self.path(T::FOLDER), "ron").contains(&new);
            if self.files.exists(&new) && !is_same_file {
                return Err(files::io_problem(&new, &ErrorKind::AlreadyExists.into()));
            }
            self.files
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
        let ali = home.save_as("ali", &game, Moment::default()).unwrap();
        home.save_as("can", &game, Moment::default()).unwrap();
        assert!(home.rename::<Save>(&ali, "CAN").is_err());
        home.rename::<Save>(&ali, "Ali").unwrap();
        let mut names: Vec<String> = home
            .list::<Save>(&[])
            .into_iter()
            .map(|listed| listed.name)
            .collect();
        names.sort();
        assert_eq!(names, ["Ali", "can"]);
    }
}
