//! A file system in memory, for answers that are marked and for tests. Like those of Windows and
//! macOS, it ignores letter case.

use super::{
    file_system::{Existing, FileInfo, FileSystem, Lock, Patience},
    files::Files,
    home::Home,
};
use std::{
    collections::{BTreeMap, BTreeSet},
    io::{self, ErrorKind},
    path::{Path, PathBuf},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

struct File {
    /// As it was spelled.
    path: PathBuf,
    bytes: Vec<u8>,
    write_number: i128,
}

#[derive(Default)]
struct MemoryFiles {
    files: Mutex<BTreeMap<String, File>>,
    writes: Mutex<i128>,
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
    Home::at(
        Path::new("/bomba"),
        Files::new(Arc::new(MemoryFiles::default())),
    )
}

fn held<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

fn key(path: &Path) -> String {
    path.to_string_lossy().replace('\\', "/").to_lowercase()
}

impl FileSystem for MemoryFiles {
    fn read(&self, path: &Path, most: u64) -> io::Result<Vec<u8>> {
        let files = held(&self.files);
        let file = files.get(&key(path)).ok_or(ErrorKind::NotFound)?;
        Ok(file.bytes[..most.min(file.bytes.len() as u64) as usize].to_vec())
    }

    fn write(&self, path: &Path, bytes: &[u8], existing: Existing) -> io::Result<()> {
        let mut files = held(&self.files);
        if existing == Existing::Keep && files.contains_key(&key(path)) {
            return Err(ErrorKind::AlreadyExists.into());
        }
        let mut writes = held(&self.writes);
        *writes += 1;
        files.insert(
            key(path),
            File {
                path: path.into(),
                bytes: bytes.into(),
                write_number: *writes,
            },
        );
        Ok(())
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        let mut files = held(&self.files);
        let file = files.remove(&key(from)).ok_or(ErrorKind::NotFound)?;
        files.insert(
            key(to),
            File {
                path: to.into(),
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
        let files = held(&self.files);
        let paths = files.values().map(|file| file.path.clone());
        paths.filter(|path| path.parent() == Some(folder)).collect()
    }

    fn info(&self, path: &Path) -> Option<FileInfo> {
        let files = held(&self.files);
        let file = files.get(&key(path))?;
        Some(FileInfo {
            is_file: true,
            bytes: file.bytes.len() as u64,
            modified_unix_nanos: file.write_number,
        })
    }

    fn absolute(&self, path: &Path) -> PathBuf {
        Path::new("/").join(path)
    }

    fn canonical(&self, path: &Path) -> io::Result<PathBuf> {
        Ok(self.absolute(path))
    }

    fn lock(&self, path: &Path, _: Patience) -> io::Result<Lock> {
        if !held(&self.locked).insert(key(path)) {
            return Err(ErrorKind::WouldBlock.into());
        }
        self.write(path, b"", Existing::Replace)?;
        Ok(Box::new(Locked(self.locked.clone(), key(path))))
    }
}
