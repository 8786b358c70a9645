//! Shows the real files, and keeps every change to them in memory. A script's tests work in this,
//! so that testing its `save` costs nobody their data.

use super::{
    Files,
    file_system::{Existing, FileInfo, FileSystem, Lock, Patience},
    memory_files::MemoryFiles,
};
use crate::storage::home::Home;
use std::{
    collections::HashSet,
    io::{self, ErrorKind},
    path::{Path, PathBuf},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

/// Changes are stamped from the year 2200 on, and so are newer than any real file.
const FIRST_STAMP: i128 = 7_258_118_400 * 1_000_000_000;

struct ScratchFiles {
    real: Arc<dyn FileSystem>,
    changed: MemoryFiles,
    removed: Mutex<HashSet<PathBuf>>,
}

/// The same home folder, whose changes are forgotten with it.
pub fn scratch_home(home: &Home) -> Home {
    let changed = MemoryFiles::default();
    changed.advance_to(FIRST_STAMP);
    let files = ScratchFiles {
        real: home.files.system.clone(),
        changed,
        removed: Mutex::default(),
    };
    Home::at(home.root(), Files::new(Arc::new(files)))
}

impl ScratchFiles {
    fn removed(&self) -> MutexGuard<'_, HashSet<PathBuf>> {
        self.removed.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn holder(&self, path: &Path) -> &dyn FileSystem {
        if self.changed.info(path).is_some() || self.removed().contains(path) {
            &self.changed
        } else {
            &*self.real
        }
    }

    fn copy_in(&self, path: &Path) -> io::Result<()> {
        match self.changed.info(path) {
            Some(_) => Ok(()),
            None => self
                .changed
                .write(path, &self.read(path, u64::MAX)?, Existing::Replace),
        }
    }
}

fn merged(mut real: Vec<PathBuf>, changed: Vec<PathBuf>) -> Vec<PathBuf> {
    real.extend(changed);
    real.sort();
    real.dedup();
    real
}

impl FileSystem for ScratchFiles {
    fn read(&self, path: &Path, most: u64) -> io::Result<Vec<u8>> {
        self.holder(path).read(path, most)
    }

    fn write(&self, path: &Path, bytes: &[u8], existing: Existing) -> io::Result<()> {
        if existing == Existing::Keep && self.info(path).is_some() {
            return Err(ErrorKind::AlreadyExists.into());
        }
        self.changed.write(path, bytes, existing)
    }

    fn append(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.copy_in(path)?;
        self.changed.append(path, bytes)
    }

    fn set_modified(&self, path: &Path, unix_nanos: i128) -> io::Result<()> {
        self.copy_in(path)?;
        self.changed.set_modified(path, unix_nanos)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.copy_in(from)?;
        self.removed().insert(from.into());
        self.changed.rename(from, to)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.copy_in(path)?;
        self.removed().insert(path.into());
        self.changed.remove(path)
    }

    fn create_folder(&self, _: &Path) -> io::Result<()> {
        Ok(())
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        let mut real = self.real.list(folder);
        real.retain(|path| !self.removed().contains(path));
        merged(real, self.changed.list(folder))
    }

    fn list_folders(&self, folder: &Path) -> Vec<PathBuf> {
        merged(
            self.real.list_folders(folder),
            self.changed.list_folders(folder),
        )
    }

    fn info(&self, path: &Path) -> Option<FileInfo> {
        self.holder(path).info(path)
    }

    fn absolute(&self, path: &Path) -> PathBuf {
        self.real.absolute(path)
    }

    fn canonical(&self, path: &Path) -> io::Result<PathBuf> {
        self.real.canonical(path).or_else(|error| {
            self.changed
                .info(path)
                .map(|_| self.absolute(path))
                .ok_or(error)
        })
    }

    fn lock(&self, path: &Path, patience: Patience) -> io::Result<Lock> {
        self.changed.lock(path, patience)
    }
}
