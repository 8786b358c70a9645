//! Where a script's data lies: `data/NAME-NUMBER.ron` for its values, a folder of the same name for
//! its files, and a `.card` that tells whose they are.

use super::KeptData;
use crate::{
    base::{problem::Problem, source::Source, text},
    storage::files,
};
use std::{
    cmp::Ordering,
    path::{Path, PathBuf},
};

pub const FOLDER: &str = "data";

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct DataPlace {
    /// The folder for the script's files. The other two paths are this with an ending.
    pub folder: PathBuf,
}

impl DataPlace {
    fn with_ending(&self, ending: &str) -> PathBuf {
        self.folder.with_added_extension(ending)
    }

    pub fn values(&self) -> PathBuf {
        self.with_ending("ron")
    }

    pub fn card(&self) -> PathBuf {
        self.with_ending("card")
    }

    /// The name of the script that it was made for. `None` if the path is no place for data.
    pub fn script_name(&self) -> Option<&str> {
        files::split_fingerprint(self.folder.file_name()?.to_str()?).map(|(name, _)| name)
    }
}

impl KeptData<'_> {
    /// What tells a script from every other: its path, from the home folder if it lies there, so
    /// that the home folder can be moved.
    pub(super) fn identity(&self, script: &Source) -> String {
        let Some(path) = &script.path else {
            return script.name.clone();
        };
        let system = &self.home.files.system;
        let path = system
            .canonical(path)
            .unwrap_or_else(|_| system.absolute(path));
        let root = system.canonical(self.home.root()).unwrap_or_default();
        match path.strip_prefix(&root) {
            Ok(inside) if !root.as_os_str().is_empty() => {
                inside.display().to_string().replace('\\', "/")
            }
            _ => self.home.shown(&path),
        }
    }

    pub(in crate::storage) fn data_place(&self, script: &Source) -> DataPlace {
        let name = files::checked_name(script.stem()).unwrap_or("script");
        let fingerprint = text::fingerprint(self.identity(script).bytes());
        DataPlace {
            folder: self
                .home
                .path(FOLDER)
                .join(format!("{name}-{fingerprint:016x}")),
        }
    }

    /// The fingerprint that the file beside the script had when the script wrote its own copy.
    fn origin(&self, beside: &Path) -> Option<String> {
        let bytes = self
            .home
            .files
            .read_bytes(beside, 4 * files::LARGEST_TEXT)
            .ok()?;
        Some(format!("{:016x}\n", text::fingerprint(bytes)))
    }

    pub(in crate::storage) fn note_origin(&self, own: &Path, beside: &Path) -> Result<(), Problem> {
        let note = own.with_added_extension("origin");
        match self.origin(beside) {
            Some(origin) if !self.home.files.holds(&note, origin.as_bytes()) => {
                self.home.files.write(&note, origin.as_bytes())
            }
            _ => Ok(()),
        }
    }

    /// Which counts: the copy that a script has written, or the file beside it, if that has been
    /// edited since. Copying a folder gives its files new times, so the contents must differ too.
    pub(in crate::storage) fn current_of(&self, own: PathBuf, beside: PathBuf) -> PathBuf {
        let note = own.with_added_extension("origin");
        let is_as_noted = || {
            self.origin(&beside)
                .is_some_and(|origin| self.home.files.holds(&note, origin.as_bytes()))
        };
        let is_newer = match self
            .home
            .files
            .modified(&beside)
            .cmp(&self.home.files.modified(&own))
        {
            // Some disks count time in steps of two seconds.
            Ordering::Equal => self.home.files.exists(&note),
            order => order == Ordering::Greater,
        };
        if is_newer && !is_as_noted() {
            beside
        } else {
            own
        }
    }

    /// Every place that holds anything.
    pub(super) fn data_places(&self) -> Vec<DataPlace> {
        let data = self.home.path(FOLDER);
        let files = ["ron", "card"].map(|ending| self.home.files.list(&data, ending));
        let folders = files.iter().flatten().map(|path| path.with_extension(""));
        let mut places: Vec<DataPlace> = folders
            .chain(self.home.files.system.list_folders(&data))
            .map(|folder| DataPlace { folder })
            .filter(|place| place.script_name().is_some())
            .collect();
        places.sort();
        places.dedup();
        places
    }

    /// The place's values and files, without its card.
    pub(super) fn data_files(&self, place: &DataPlace) -> Vec<PathBuf> {
        let mut paths = self.home.files.walk(&place.folder);
        paths.extend(Some(place.values()).filter(|path| self.home.files.exists(path)));
        paths
    }

    /// Copies all that one place holds to another. What it replaces there is kept as a backup.
    pub(super) fn copy_data(&self, from: &DataPlace, to: &DataPlace) -> Result<(), Problem> {
        let copy = |from: &Path, to: &Path| match self.home.files.exists(from) {
            true => self.home.files.copy_keeping_old(from, to),
            false => Ok(()),
        };
        for path in self.home.files.walk(&from.folder) {
            let inside = path.strip_prefix(&from.folder).unwrap_or(&path);
            copy(&path, &to.folder.join(inside))?;
        }
        copy(&from.values(), &to.values())
    }
}
