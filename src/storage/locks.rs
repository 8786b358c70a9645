//! Keeps copies of the program that share a home folder from undoing each other's work.

use super::{
    files::{
        self, Files,
        file_system::{Lock, Patience},
    },
    home::Home,
};
use crate::base::problem::Problem;
use std::{
    io::ErrorKind,
    path::{Path, PathBuf},
};

/// The locks have files of their own, since a stored file is replaced at every write.
const FOLDER: &str = ".locks";

/// A file that belongs to this copy for now. No other copy offers, replaces or deletes it.
pub struct OwnedFile {
    files: Files,
    path: PathBuf,
    lock_path: PathBuf,
    _lock: Option<Lock>,
}

impl OwnedFile {
    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn remove(self) -> Result<(), Problem> {
        self.files.remove(&self.path)
    }
}

impl Drop for OwnedFile {
    fn drop(&mut self) {
        // One that stays behind is empty, and means nothing once it is unlocked.
        let _ = self.files.remove(&self.lock_path);
    }
}

impl Home {
    /// Fails only if the lock is taken. Where there can be none, as in a read-only folder, the
    /// work goes on without, and tells its own failures.
    fn lock(
        &self,
        lock_path: &Path,
        patience: Patience,
        about: &Path,
    ) -> Result<Option<Lock>, Problem> {
        match self.files.system.lock(lock_path, patience) {
            Ok(lock) => Ok(Some(lock)),
            Err(error) if error.kind() == ErrorKind::WouldBlock => {
                Err(files::io_problem(about, &error))
            }
            Err(_) => Ok(None),
        }
    }

    /// Reads, changes and writes back a file, while every other copy waits its turn.
    pub fn exclusively<T>(
        &self,
        path: &Path,
        work: impl FnOnce() -> Result<T, Problem>,
    ) -> Result<T, Problem> {
        let _lock = self.lock(
            &self.path(FOLDER).join("shared"),
            Patience::AFewSeconds,
            path,
        )?;
        work()
    }

    fn lock_path(&self, path: &Path) -> PathBuf {
        let folder = path.parent().map(files::stem).unwrap_or_default();
        self.path(FOLDER)
            .join(format!("{folder}-{}", files::stem(path)))
    }

    /// Takes a file of the home folder for this copy, unless another has it.
    pub(super) fn claim(&self, path: &Path) -> Result<OwnedFile, Problem> {
        let lock_path = self.lock_path(path);
        let lock = self.lock(&lock_path, Patience::None, path)?;
        Ok(OwnedFile {
            files: self.files.clone(),
            path: path.into(),
            lock_path,
            _lock: lock,
        })
    }

    /// Fails if a running copy has claimed the file.
    pub(super) fn check_unclaimed(&self, path: &Path) -> Result<(), Problem> {
        if self.files.exists(&self.lock_path(path)) {
            self.claim(path)?;
        }
        Ok(())
    }

    /// Writes a new file that is this copy's from its first moment.
    pub(super) fn write_owned(
        &self,
        folder: &Path,
        stem: &str,
        bytes: &[u8],
    ) -> Result<OwnedFile, Problem> {
        for path in files::numbered_paths(folder, stem, "ron") {
            if !self.files.exists(&path)
                && let Ok(owned) = self.claim(&path)
                && self.files.write_if_free(&path, bytes)?
            {
                return Ok(owned);
            }
        }
        Err(files::io_problem(folder, &ErrorKind::AlreadyExists.into()))
    }
}
