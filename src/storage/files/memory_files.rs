//! A file system in memory, for the page, for answers that are marked and for tests. Like those of
//! Windows and macOS, it ignores letter case. Its paths start at the home folder, so messages show
//! no others.

use super::{
    Files,
    file_system::{Existing, FileInfo, FileSystem, Lock, Patience},
};
use crate::{
    base::{sizes, text},
    storage::home::Home,
};
use std::{
    collections::{BTreeMap, BTreeSet},
    io::{self, ErrorKind},
    path::{Component, Path, PathBuf},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

struct File {
    /// As it was spelled.
    path: PathBuf,
    bytes: Vec<u8>,
    modified: i128,
}

#[derive(Default)]
pub struct MemoryFiles {
    files: Mutex<BTreeMap<String, File>>,
    /// In nanoseconds. Each write moves it on, so that no two have one time.
    time: Mutex<i128>,
    locked: Arc<Mutex<BTreeSet<String>>>,
}

struct Locked(Arc<Mutex<BTreeSet<String>>>, String);

impl Drop for Locked {
    fn drop(&mut self) {
        held(&self.0).remove(&self.1);
    }
}

/// An empty home folder that touches no disk. Its clones share its files, as two copies would.
pub fn memory_home() -> Home {
    Home::at(Path::new(""), Files::new(Arc::new(MemoryFiles::default())))
}

fn held<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The path with each `.` and `..` worked out.
fn tidy(path: &Path) -> PathBuf {
    let mut whole = PathBuf::new();
    for part in path.components() {
        match part {
            Component::CurDir => {}
            Component::ParentDir => _ = whole.pop(),
            part => whole.push(part),
        }
    }
    whole
}

fn key(path: &Path) -> String {
    text::composed(&tidy(path).to_string_lossy().replace('\\', "/")).to_lowercase()
}

impl MemoryFiles {
    /// Later writes are stamped with this time, or a later one.
    pub fn advance_to(&self, unix_nanos: i128) {
        let mut time = held(&self.time);
        *time = unix_nanos.max(*time);
    }

    fn next_time(&self) -> i128 {
        let mut time = held(&self.time);
        *time += 1;
        *time
    }

    /// The path as it was spelled when the file was made.
    pub fn spelling(&self, path: &Path) -> Option<PathBuf> {
        Some(held(&self.files).get(&key(path))?.path.clone())
    }

    /// What lies directly in the folder, each with whether it is a file.
    fn entries(&self, folder: &Path) -> BTreeSet<(PathBuf, bool)> {
        let depth = tidy(folder).components().count();
        let start = match key(folder) {
            key if key.is_empty() || key.ends_with('/') => key,
            key => key + "/",
        };
        let files = held(&self.files);
        let inside = files
            .range(start.clone()..)
            .take_while(|(key, _)| key.starts_with(&start));
        let entry = |(_, file): (_, &File)| {
            let mut parts = file.path.components().skip(depth);
            Some((folder.join(parts.next()?), parts.next().is_none()))
        };
        inside.filter_map(entry).collect()
    }
}

impl FileSystem for MemoryFiles {
    fn read(&self, path: &Path, most: u64) -> io::Result<Vec<u8>> {
        let files = held(&self.files);
        let file = files.get(&key(path)).ok_or(ErrorKind::NotFound)?;
        Ok(file.bytes[..sizes::length(most).min(file.bytes.len())].to_vec())
    }

    fn write(&self, path: &Path, bytes: &[u8], existing: Existing) -> io::Result<()> {
        let mut files = held(&self.files);
        if existing == Existing::Keep && files.contains_key(&key(path)) {
            return Err(ErrorKind::AlreadyExists.into());
        }
        let spelling = files
            .get(&key(path))
            .map_or(tidy(path), |old| old.path.clone());
        let file = File {
            path: spelling,
            bytes: bytes.into(),
            modified: self.next_time(),
        };
        files.insert(key(path), file);
        Ok(())
    }

    fn append(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        let mut files = held(&self.files);
        let file = files.get_mut(&key(path)).ok_or(ErrorKind::NotFound)?;
        file.bytes.extend(bytes);
        file.modified = self.next_time();
        Ok(())
    }

    fn set_modified(&self, path: &Path, unix_nanos: i128) -> io::Result<()> {
        let mut files = held(&self.files);
        files
            .get_mut(&key(path))
            .ok_or(ErrorKind::NotFound)?
            .modified = unix_nanos;
        Ok(())
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        let mut files = held(&self.files);
        let file = files.remove(&key(from)).ok_or(ErrorKind::NotFound)?;
        files.insert(
            key(to),
            File {
                path: tidy(to),
                ..file
            },
        );
        Ok(())
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        held(&self.files)
            .remove(&key(path))
            .ok_or(ErrorKind::NotFound)?;
        Ok(())
    }

    fn create_folder(&self, _: &Path) -> io::Result<()> {
        Ok(())
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        let files = self
            .entries(folder)
            .into_iter()
            .filter(|(_, is_file)| *is_file);
        files.map(|(path, _)| path).collect()
    }

    fn list_folders(&self, folder: &Path) -> Vec<PathBuf> {
        let folders = self
            .entries(folder)
            .into_iter()
            .filter(|(_, is_file)| !is_file);
        folders.map(|(path, _)| path).collect()
    }

    fn info(&self, path: &Path) -> Option<FileInfo> {
        let files = held(&self.files);
        let file = files.get(&key(path))?;
        Some(FileInfo {
            is_file: true,
            bytes: file.bytes.len() as u64,
            modified_unix_nanos: file.modified,
        })
    }

    fn absolute(&self, path: &Path) -> PathBuf {
        tidy(path)
    }

    fn canonical(&self, path: &Path) -> io::Result<PathBuf> {
        Ok(self.spelling(path).unwrap_or_else(|| tidy(path)))
    }

    fn lock(&self, path: &Path, _: Patience) -> io::Result<Lock> {
        if !held(&self.locked).insert(key(path)) {
            return Err(ErrorKind::WouldBlock.into());
        }
        self.write(path, b"", Existing::Replace)?;
        Ok(Box::new(Locked(self.locked.clone(), key(path))))
    }
}
