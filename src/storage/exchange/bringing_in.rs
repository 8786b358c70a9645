//! Taking files from outside into the home folder. Nothing is lost by it: two versions of a file are
//! merged where that has a meaning, and otherwise the newer takes the name and the older is kept
//! beside it.

use super::{
    Exchange,
    cartridge::{Cartridge, LABEL_FILE},
    zips::{self, Dated},
};
use crate::{
    base::{message::message, problem::Problem},
    storage::{
        files::{self, MEGABYTE, memory_files::memory_home},
        matches::stored::{Replay, Save, Stored},
        profile::{history, merging, preferences, progress, versions::Versions},
    },
};
use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

const LARGEST_HOME_MEGABYTES: u64 = 256;
/// What a home folder has at its top.
const HOME_ENTRIES: [&str; 18] = [
    "answers",
    "art",
    "cartridges",
    "course",
    "data",
    "exports",
    "fonts",
    "games",
    "pictures",
    "recovery",
    "replays",
    "reports",
    "saves",
    "scripts",
    "selftest",
    history::FILE,
    preferences::FILE,
    progress::FILE,
];

/// A file that has come from outside.
#[derive(Clone)]
pub struct Arrival {
    pub name: String,
    pub file: Dated,
}

/// What a zip has brought.
#[derive(Debug, Default, PartialEq)]
pub struct Brought {
    pub files: usize,
    /// The older versions that now lie beside the newer, by their paths from the home folder.
    pub older_versions: Vec<String>,
}

fn top_of(path: &str) -> &str {
    path.split('/').next().unwrap_or_default()
}

/// Each file's place in the home folder. Whatever is no part of one goes among the scripts.
fn places(zip_name: &str, mut files: BTreeMap<String, Dated>) -> BTreeMap<String, Dated> {
    let is_home_entry = |path: &String| HOME_ENTRIES.contains(&top_of(path));
    let mut folder = files::stem(Path::new(zip_name));
    // A zip that is made by hand has the folder itself at its top.
    while let Some((outer, _)) = files.keys().next().and_then(|path| path.split_once('/'))
        && files
            .keys()
            .all(|path| top_of(path) == outer && path.contains('/'))
        && !files.keys().any(is_home_entry)
    {
        folder = outer.into();
        let inner = |(path, file): (String, _)| (path[folder.len() + 1..].to_owned(), file);
        files = files.into_iter().map(inner).collect();
    }
    // A game's own folder may well have an `art/` or a `data/` beside its scripts.
    let is_home = !files
        .keys()
        .any(|path| !path.contains('/') && path.ends_with(".rhai"))
        || files
            .keys()
            .any(|path| ["scripts", "answers", progress::FILE].contains(&top_of(path)));
    let place = |(path, file): (String, _)| match is_home && is_home_entry(&path) {
        true => (path, file),
        false => (format!("scripts/{folder}/{path}"), file),
    };
    files.into_iter().map(place).collect()
}

impl Exchange<'_> {
    fn dated(&self, path: &Path) -> Result<Dated, Problem> {
        Ok(Dated {
            bytes: self
                .home
                .files
                .read_bytes(path, LARGEST_HOME_MEGABYTES * MEGABYTE)?,
            unix_seconds: self
                .home
                .files
                .modified(path)
                .map(|nanos| (nanos / 1_000_000_000) as i64),
        })
    }

    /// A file keeps its time wherever it goes, or a later meeting could not tell which is newer.
    fn write_dated(&self, path: &Path, file: &Dated) -> Result<(), Problem> {
        self.home.files.write(path, &file.bytes)?;
        if let Some(seconds) = file.unix_seconds {
            self.home
                .files
                .set_modified(path, i128::from(seconds) * 1_000_000_000);
        }
        Ok(())
    }

    /// Keeps an older version as `name-2`, `name-3` and so on, unless one of those has it already.
    /// Gives its path, and whether it is new.
    fn keep_beside(&self, path: &Path, older: &Dated) -> Result<(PathBuf, bool), Problem> {
        let (stem, ending) = (files::stem(path), files::ending(path));
        for other in files::numbered_paths(files::parent(path), &stem, &ending).skip(1) {
            if !self.home.files.exists(&other) {
                return self.write_dated(&other, older).map(|()| (other, true));
            }
            if self.home.files.holds(&other, &older.bytes) {
                return Ok((other, false));
            }
        }
        Ok((path.into(), false))
    }

    /// Gives where the file can be found now, and any older version that was put beside it.
    fn take_file(&self, name: &str, file: &Dated) -> Result<(PathBuf, Option<PathBuf>), Problem> {
        let path = self.home.files.loosely(self.home.root(), Path::new(name));
        if name == preferences::FILE {
            // Settings are the machine's own, and a shutdown command must never come from outside.
            return self
                .home
                .profile()
                .take_preferences(&file.bytes)
                .map(|()| (path, None));
        }
        if !self.home.files.exists(&path) {
            return self.write_dated(&path, file).map(|()| (path, None));
        }
        let own = self.dated(&path)?;
        if own.bytes == file.bytes {
            return Ok((path, None));
        }
        let is_newer =
            file.unix_seconds > own.unix_seconds && self.home.check_unclaimed(&path).is_ok();
        let [older, newer] = if is_newer { [&own, file] } else { [file, &own] };
        let versions = Versions {
            base: None,
            older: &older.bytes[..],
            newer: &newer.bytes[..],
        };
        let merged = merging::merged(name, versions);
        // Where two values of one name meet, only the newer is in the merged file.
        let is_all_merged = merged.is_some() && (name == progress::FILE || !name.ends_with(".ron"));
        let beside = (!is_all_merged)
            .then(|| self.keep_beside(&path, older))
            .transpose()?;
        let found = beside.clone().filter(|_| !is_newer && merged.is_none());
        let whole = Dated {
            bytes: merged.unwrap_or_else(|| newer.bytes.clone()),
            unix_seconds: newer.unix_seconds,
        };
        if whole.bytes != own.bytes {
            self.write_dated(&path, &whole)?;
        }
        Ok((
            found.map_or(path, |(other, _)| other),
            beside.filter(|(_, is_new)| *is_new).map(|(other, _)| other),
        ))
    }

    /// Takes one file to this path from the home folder. Gives where it can be found now, and any
    /// older version that was put beside it.
    pub fn bring_in(
        &self,
        name: &str,
        file: &Dated,
    ) -> Result<(PathBuf, Option<PathBuf>), Problem> {
        self.home
            .exclusively(Path::new(name), || self.take_file(name, file))
    }

    /// Where a lone file belongs, by its kind.
    pub fn place_for(&self, arrival: &Arrival) -> Result<String, Problem> {
        let refusal = |why| Problem::in_file(why, &arrival.name);
        let name = files::checked_name(&arrival.name).map_err(refusal)?;
        let bytes = &arrival.file.bytes;
        let folder = match files::ending(Path::new(name)).as_str() {
            _ if name == progress::FILE => {
                let trial = memory_home();
                trial.files.write(&trial.path(name), bytes)?;
                return trial.profile().progress().map(|_| name.into());
            }
            "rhai" | "txt" | "csv" => "scripts",
            "art" => "art",
            "png" => "pictures",
            "font" => "fonts",
            "bomba" => Cartridge::from_bytes(bytes, name).map(|_| "cartridges")?,
            "ron" => {
                let trial = memory_home().files;
                trial.write(name.as_ref(), bytes)?;
                match Replay::read(&trial, name.as_ref()) {
                    Ok(_) => Replay::FOLDER,
                    Err(_) => Save::read(&trial, name.as_ref()).map(|_| Save::FOLDER)?,
                }
            }
            _ => {
                return Err(refusal(message!(
                    "Bomba has no use for a file of this kind",
                    "Bomba bu türden bir dosya kullanmaz"
                )));
            }
        };
        Ok(format!("{folder}/{name}"))
    }

    /// Takes in a zip of a home folder, or of some scripts and their files. `None` if it is a
    /// cartridge under another name. Times without a zone are taken to be so far from UTC.
    pub fn bring_in_zip(
        &self,
        zip: &Arrival,
        utc_offset_seconds: i32,
    ) -> Result<Option<Brought>, Problem> {
        let unpacked =
            zips::unpack_dated(&zip.file.bytes, LARGEST_HOME_MEGABYTES, utc_offset_seconds);
        let files = unpacked.map_err(|why| Problem::in_file(why, &zip.name))?;
        if files.keys().any(|path| path.ends_with(LABEL_FILE))
            && Cartridge::from_bytes(&zip.file.bytes, "").is_ok()
        {
            return Ok(None);
        }
        let mut brought = Brought::default();
        for (name, file) in places(&zip.name, files) {
            let (_, older) = self.bring_in(&name, &file)?;
            brought.files += 1;
            brought
                .older_versions
                .extend(older.map(|path| self.home.shown(&path)));
        }
        Ok(Some(brought))
    }

    pub fn read_arrival(&self, path: &Path) -> Result<Arrival, Problem> {
        Ok(Arrival {
            name: path
                .file_name()
                .unwrap_or_default()
                .to_string_lossy()
                .into(),
            file: self.dated(path)?,
        })
    }

    /// A file, or each file of a folder under a name that starts with the folder's. Only what may be
    /// an answer is read from a folder.
    pub fn read_dropped(&self, path: &Path) -> Result<Vec<Arrival>, Problem> {
        let disk = &self.home.files;
        if disk.info(path).is_none_or(|info| info.is_file) {
            return Ok(vec![self.read_arrival(path)?]);
        }
        let too_large =
            || files::problem(path, files::too_large(LARGEST_HOME_MEGABYTES * MEGABYTE));
        let mut room = LARGEST_HOME_MEGABYTES * MEGABYTE;
        let mut arrivals = Vec::new();
        for inner in disk.walk(path) {
            let is_read =
                ["rhai", "txt", "csv", "html", "htm", "zip"].contains(&&*files::ending(&inner));
            let file = match is_read {
                true => self.dated(&inner)?,
                false => Dated::default(),
            };
            room = room
                .checked_sub(file.bytes.len() as u64)
                .ok_or_else(too_large)?;
            let parts = inner
                .strip_prefix(files::parent(path))
                .unwrap_or(&inner)
                .iter();
            let name = Vec::from_iter(parts.map(|part| part.to_string_lossy())).join("/");
            arrivals.push(Arrival { name, file });
        }
        Ok(arrivals)
    }

    /// Everything of the user's, as a zip for another machine. A home folder may hold other things
    /// too, as a checkout does, and `exports/` holds only what was made from the rest.
    pub fn zip_everything(&self, utc_offset_seconds: i32) -> Result<Vec<u8>, Problem> {
        let mut files = BTreeMap::new();
        for entry in HOME_ENTRIES.iter().filter(|entry| **entry != "exports") {
            let top = self.home.path(entry);
            let alone = Some(top.clone()).filter(|top| self.home.files.is_file(top));
            for path in self.home.files.walk(&top).into_iter().chain(alone) {
                files.insert(self.home.shown(&path), self.dated(&path)?);
            }
        }
        Ok(zips::pack_dated(&files, utc_offset_seconds)?)
    }
}
