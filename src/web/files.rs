//! The home folder in memory. The page hears of every change, and keeps it in the browser's store.

use super::page;
use crate::storage::{
    Existing, FileInfo, FileSystem, Files, Home, Lock, Patience, memory_home, zips::Contents,
};
use std::{
    collections::BTreeSet,
    io,
    path::{Component, Path, PathBuf},
    sync::{Arc, Mutex},
};

pub struct PageFiles {
    memory: Home,
    paths: Mutex<BTreeSet<PathBuf>>,
}

impl PageFiles {
    pub fn new() -> Arc<Self> {
        Arc::new(Self {
            memory: memory_home(),
            paths: Mutex::default(),
        })
    }

    pub fn home(self: &Arc<Self>) -> Home {
        Home::at(self.memory.root(), Files::new(self.clone()))
    }

    fn inner(&self) -> &dyn FileSystem {
        &*self.memory.files.system
    }

    fn name_of(&self, path: &Path) -> String {
        path.strip_prefix(self.memory.root())
            .unwrap_or(path)
            .display()
            .to_string()
    }

    /// A change that the store has already. `None` is a removal.
    pub fn take_from_store(&self, name: &str, bytes: Option<&[u8]>) -> io::Result<()> {
        let path = self.absolute(name.as_ref());
        if let Ok(mut paths) = self.paths.lock() {
            paths.insert(path.clone());
        }
        match bytes {
            Some(bytes) => self.inner().write(&path, bytes, Existing::Replace),
            None => self.inner().remove(&path),
        }
    }

    pub fn contents(&self) -> Contents {
        let paths = self
            .paths
            .lock()
            .map(|paths| paths.clone())
            .unwrap_or_default();
        let file = |path: PathBuf| {
            Some((
                self.name_of(&self.spelling(&path)),
                self.read(&path, u64::from(u32::MAX)).ok()?,
            ))
        };
        paths.into_iter().filter_map(file).collect()
    }

    /// Letter case does not count here, and does in the store, so a file keeps its first spelling.
    fn spelling(&self, path: &Path) -> PathBuf {
        let path = self.absolute(path);
        let lower = |path: &Path| path.to_string_lossy().to_lowercase();
        let neighbours = self.inner().list(path.parent().unwrap_or(&path));
        neighbours
            .into_iter()
            .find(|other| lower(other) == lower(&path))
            .unwrap_or(path)
    }
}

impl FileSystem for PageFiles {
    fn read(&self, path: &Path, most: u64) -> io::Result<Vec<u8>> {
        self.inner().read(&self.absolute(path), most)
    }

    fn write(&self, path: &Path, bytes: &[u8], existing: Existing) -> io::Result<()> {
        if existing == Existing::Keep && self.info(path).is_some() {
            return Err(io::ErrorKind::AlreadyExists.into());
        }
        let name = self.name_of(&self.spelling(path));
        self.take_from_store(&name, Some(bytes))?;
        page::send(&format!("write {name}"), bytes);
        Ok(())
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        let bytes = self.read(from, u64::from(u32::MAX))?;
        self.remove(from)?;
        self.write(to, &bytes, Existing::Replace)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        let name = self.name_of(&self.spelling(path));
        self.take_from_store(&name, None)?;
        page::send(&format!("remove {name}"), &[]);
        Ok(())
    }

    fn create_folder(&self, _: &Path) -> io::Result<()> {
        Ok(())
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        self.inner().list(&self.absolute(folder))
    }

    fn info(&self, path: &Path) -> Option<FileInfo> {
        self.inner().info(&self.absolute(path))
    }

    /// The home folder is the current folder too, and nothing lies outside it.
    fn absolute(&self, path: &Path) -> PathBuf {
        let root = self.memory.root();
        let mut whole = root.to_path_buf();
        for part in path.strip_prefix(root).unwrap_or(path).components() {
            match part {
                Component::Normal(name) => whole.push(name),
                Component::ParentDir if whole != root => _ = whole.pop(),
                _ => {}
            }
        }
        whole
    }

    fn canonical(&self, path: &Path) -> io::Result<PathBuf> {
        Ok(self.absolute(path))
    }

    /// Only within this tab. The store keeps tabs from overwriting each other.
    fn lock(&self, path: &Path, patience: Patience) -> io::Result<Lock> {
        self.inner().lock(&self.absolute(path), patience)
    }
}
