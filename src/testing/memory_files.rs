//! A file system in memory. Like those of Windows and macOS, it ignores letter case.

use crate::storage::{Existing, FileInfo, FileSystem, Files, Home, Lock, Patience};
use std::{
    collections::{BTreeMap, BTreeSet},
    io::{self, ErrorKind},
    path::{Path, PathBuf},
    sync::{Arc, Mutex},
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
        self.0.lock().unwrap().remove(&self.1);
    }
}

/// An empty home folder that touches no disk. Its clones share its files, as two copies would.
pub fn memory_home() -> Home {
    Home::at(
        Path::new("/bomba"),
        Files::new(Arc::new(MemoryFiles::default())),
    )
}

fn key(path: &Path) -> String {
    path.to_string_lossy().replace('\\', "/").to_lowercase()
}

impl FileSystem for MemoryFiles {
    fn read(&self, path: &Path, most: u64) -> io::Result<Vec<u8>> {
        let files = self.files.lock().unwrap();
        let file = files.get(&key(path)).ok_or(ErrorKind::NotFound)?;
        Ok(file.bytes[..file.bytes.len().min(most as usize)].to_vec())
    }

    fn write(&self, path: &Path, bytes: &[u8], existing: Existing) -> io::Result<()> {
        let mut files = self.files.lock().unwrap();
        if existing == Existing::Keep && files.contains_key(&key(path)) {
            return Err(ErrorKind::AlreadyExists.into());
        }
        let mut writes = self.writes.lock().unwrap();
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
        let mut files = self.files.lock().unwrap();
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
        self.files
            .lock()
            .unwrap()
            .remove(&key(path))
            .ok_or(ErrorKind::NotFound)?;
        Ok(())
    }

    fn create_folder(&self, _: &Path) -> io::Result<()> {
        Ok(())
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        let files = self.files.lock().unwrap();
        let paths = files.values().map(|file| file.path.clone());
        paths.filter(|path| path.parent() == Some(folder)).collect()
    }

    fn info(&self, path: &Path) -> Option<FileInfo> {
        let files = self.files.lock().unwrap();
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
        if !self.locked.lock().unwrap().insert(key(path)) {
            return Err(ErrorKind::WouldBlock.into());
        }
        self.write(path, b"", Existing::Replace)?;
        Ok(Box::new(Locked(self.locked.clone(), key(path))))
    }
}
