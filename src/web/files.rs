//! The home folder in memory. The page hears of its changes after each step, all at once, and keeps
//! them in the browser's store. `web/store.ts` is the other half.

use super::{messages::ToPage, page};
use crate::storage::{Existing, FileInfo, FileSystem, Files, Home, Lock, MemoryFiles, Patience};
use std::{
    collections::BTreeSet,
    io,
    path::{Path, PathBuf},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

const NANOS_PER_MILLI: i128 = 1_000_000;
/// Recovery files of release 2 have paths that start so.
const OLD_ROOT: &str = "/bomba";

#[derive(Default)]
struct Tabs {
    own: String,
    /// Any other that holds a lock counts as open.
    closed: BTreeSet<String>,
}

#[derive(Default)]
pub struct PageFiles {
    memory: MemoryFiles,
    /// Since the page was last told. Each is spelled as the store has it.
    changed: Mutex<BTreeSet<PathBuf>>,
    tabs: Mutex<Tabs>,
}

fn held<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl PageFiles {
    pub fn home(self: &Arc<Self>) -> Home {
        Home::at(Path::new(""), Files::new(self.clone()))
    }

    pub fn set_time(&self, unix_millis: i64) {
        self.memory
            .advance_to(i128::from(unix_millis) * NANOS_PER_MILLI);
    }

    pub fn name_own_tab(&self, name: &str) {
        held(&self.tabs).own = name.into();
    }

    pub fn note_closed_tab(&self, name: &str) {
        held(&self.tabs).closed.insert(name.into());
    }

    /// A file that the store has already.
    pub fn take_stored(&self, name: &str, bytes: &[u8], unix_millis: i64) -> io::Result<()> {
        let path = Path::new(name);
        self.memory.write(path, bytes, Existing::Replace)?;
        self.memory
            .set_modified(path, i128::from(unix_millis) * NANOS_PER_MILLI)
    }

    /// A file that the store has lost already. Another spelling of its name may have come since.
    pub fn take_removed(&self, name: &str) {
        let path = Path::new(name);
        if self.memory.spelling(path).as_deref() == Some(path) {
            let _ = self.memory.remove(path);
        }
    }

    pub fn send_changes(&self) {
        for path in std::mem::take(&mut *held(&self.changed)) {
            let name = path.display().to_string();
            let is_there = self.memory.spelling(&path).as_ref() == Some(&path);
            match (self.memory.info(&path), self.memory.read(&path, u64::MAX)) {
                (Some(info), Ok(bytes)) if is_there => {
                    let modified = (info.modified_unix_nanos / NANOS_PER_MILLI) as i64;
                    page::send(
                        &ToPage::Write {
                            path: name,
                            modified,
                        },
                        &bytes,
                    );
                }
                _ => page::tell(&ToPage::Remove { path: name }),
            }
        }
    }

    fn note_change(&self, path: &Path) {
        held(&self.changed).extend(self.memory.spelling(path));
    }

    fn change(&self, path: &Path, act: impl FnOnce(&Path) -> io::Result<()>) -> io::Result<()> {
        let path = self.absolute(path);
        self.note_change(&path);
        act(&path).inspect(|()| self.note_change(&path))
    }
}

impl FileSystem for PageFiles {
    fn read(&self, path: &Path, most: u64) -> io::Result<Vec<u8>> {
        self.memory.read(&self.absolute(path), most)
    }

    fn write(&self, path: &Path, bytes: &[u8], existing: Existing) -> io::Result<()> {
        self.change(path, |path| self.memory.write(path, bytes, existing))
    }

    fn append(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.change(path, |path| self.memory.append(path, bytes))
    }

    fn set_modified(&self, path: &Path, unix_nanos: i128) -> io::Result<()> {
        self.change(path, |path| self.memory.set_modified(path, unix_nanos))
    }

    /// Both names reach the store in one transaction, so the file is never without one.
    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.change(from, |from| {
            self.change(to, |to| self.memory.rename(from, to))
        })
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.change(path, |path| self.memory.remove(path))
    }

    fn create_folder(&self, _: &Path) -> io::Result<()> {
        Ok(())
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        self.memory.list(&self.absolute(folder))
    }

    fn list_folders(&self, folder: &Path) -> Vec<PathBuf> {
        self.memory.list_folders(&self.absolute(folder))
    }

    fn info(&self, path: &Path) -> Option<FileInfo> {
        self.memory.info(&self.absolute(path))
    }

    /// The home folder is the current folder too, and nothing lies outside it.
    fn absolute(&self, path: &Path) -> PathBuf {
        let inside = path.strip_prefix(OLD_ROOT).or(path.strip_prefix("/"));
        self.memory.absolute(inside.unwrap_or(path))
    }

    fn canonical(&self, path: &Path) -> io::Result<PathBuf> {
        self.memory.canonical(&self.absolute(path))
    }

    /// A lock that is held for long is a file with the tab's name in it, which the other tabs see.
    /// A short one needs none: the store merges what two tabs have changed at once.
    fn lock(&self, path: &Path, patience: Patience) -> io::Result<Lock> {
        let path = self.absolute(path);
        if patience == Patience::AFewSeconds {
            return self.memory.lock(&path, patience);
        }
        let tabs = held(&self.tabs);
        let holder = self.memory.read(&path, u64::MAX).unwrap_or_default();
        let holder = String::from_utf8_lossy(&holder);
        if !(holder.is_empty() || holder == tabs.own || tabs.closed.contains(&*holder)) {
            return Err(io::ErrorKind::WouldBlock.into());
        }
        let lock = self.memory.lock(&path, patience)?;
        self.write(&path, tabs.own.as_bytes(), Existing::Replace)?;
        Ok(lock)
    }
}
