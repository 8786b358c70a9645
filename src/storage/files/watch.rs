//! Noticing that files have changed on the disk.

use super::{Files, file_system::FileInfo};
use std::path::{Path, PathBuf};

const TICKS_BETWEEN_LOOKS: u32 = 10;
/// A change counts once the files have been still for this many looks, since editors save in
/// several steps.
const STILL_LOOKS: u32 = 3;
/// A running game must show a change within a fifth of a second.
const QUICK: (u32, u32) = (2, 2);

pub struct Watch {
    files: Files,
    /// Each file, as it was at the last look.
    watched: Vec<(PathBuf, Option<FileInfo>)>,
    /// Folders in which a new script counts as a change.
    folders: Vec<PathBuf>,
    ticks: u32,
    /// The ticks between looks, and the looks that must find nothing new.
    patience: (u32, u32),
    /// How many looks have found nothing new since a change.
    still_looks: Option<u32>,
}

impl Watch {
    /// The files need not exist yet.
    pub fn over<'a>(files: &Files, paths: impl IntoIterator<Item = &'a PathBuf>) -> Self {
        let mut watch = Self {
            files: files.clone(),
            watched: Vec::new(),
            folders: Vec::new(),
            ticks: 0,
            patience: (TICKS_BETWEEN_LOOKS, STILL_LOOKS),
            still_looks: None,
        };
        paths.into_iter().for_each(|path| watch.add(path));
        watch
    }

    pub fn quick(self) -> Self {
        Self {
            patience: QUICK,
            ..self
        }
    }

    pub fn add(&mut self, path: &Path) {
        if self.watched.iter().all(|(known, _)| known != path) {
            self.watched.push((path.into(), self.files.info(path)));
        }
    }

    pub fn add_folder(&mut self, folder: PathBuf) {
        self.folders.push(folder);
        self.add_new_scripts();
    }

    /// Whether there were any.
    fn add_new_scripts(&mut self) -> bool {
        let count = self.watched.len();
        let scripts = self
            .folders
            .iter()
            .flat_map(|folder| self.files.list(folder, "rhai"));
        for path in scripts.collect::<Vec<PathBuf>>() {
            self.add(&path);
        }
        self.watched.len() > count
    }

    /// Call it at each tick. It is true once for each save.
    pub fn has_changed(&mut self) -> bool {
        self.ticks = (self.ticks + 1) % self.patience.0;
        if self.ticks != 0 {
            return false;
        }
        self.still_looks = self.still_looks.map(|looks| looks + 1);
        if self.add_new_scripts() {
            self.still_looks = Some(0);
        }
        for (path, seen) in &mut self.watched {
            let now = self.files.info(path);
            if std::mem::replace(seen, now) != now {
                self.still_looks = Some(0);
            }
        }
        self.still_looks
            .take_if(|looks| *looks >= self.patience.1)
            .is_some()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::fs;

    #[test]
    fn a_save_in_steps_or_by_renaming_is_one_change() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.rhai");
        let other = folder.path().join("a.tmp");
        fs::write(&path, "old").unwrap();
        let mut watch = Watch::over(&crate::platform::disk::files(), [&path]);
        let mut changes = |ticks| (0..ticks).filter(|_| watch.has_changed()).count();
        assert_eq!(changes(100), 0);
        fs::write(&path, "").unwrap();
        assert_eq!(changes(20), 0);
        fs::write(&path, "whole").unwrap();
        assert_eq!(changes(200), 1);
        fs::remove_file(&path).unwrap();
        assert_eq!(changes(20), 0);
        fs::write(&other, "renamed").unwrap();
        fs::rename(&other, &path).unwrap();
        assert_eq!(changes(200), 1);
    }
}
