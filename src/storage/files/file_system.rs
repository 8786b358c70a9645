//! All that Bomba needs of a place to keep files. Each front end provides it.

use std::{
    any::Any,
    io,
    path::{Path, PathBuf},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FileInfo {
    pub is_file: bool,
    pub bytes: u64,
    pub modified_unix_nanos: i128,
}

/// What a write does about a file that is already there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Existing {
    Replace,
    /// Fails with `AlreadyExists`, even against another program.
    Keep,
}

/// Held until it is dropped, or until the program ends in any way.
pub type Lock = Box<dyn Any + Send>;

/// What taking a lock does while someone else holds it. Either may fail with `WouldBlock`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Patience {
    None,
    AFewSeconds,
}

pub trait FileSystem: Send + Sync {
    /// The file's first bytes, up to `most`.
    fn read(&self, path: &Path, most: u64) -> io::Result<Vec<u8>>;
    /// Whatever happens, the file is the old one or the new one, whole. Missing folders are made.
    fn write(&self, path: &Path, bytes: &[u8], existing: Existing) -> io::Result<()>;
    /// Adds to the end of a file that exists. After a failure the file is as it was.
    fn append(&self, path: &Path, bytes: &[u8]) -> io::Result<()>;
    fn set_modified(&self, path: &Path, unix_nanos: i128) -> io::Result<()>;
    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;
    fn remove(&self, path: &Path) -> io::Result<()>;
    fn create_folder(&self, path: &Path) -> io::Result<()>;
    /// The files in a folder, in any order.
    fn list(&self, folder: &Path) -> Vec<PathBuf>;
    /// The folders in a folder, in any order. Links are left out.
    fn list_folders(&self, folder: &Path) -> Vec<PathBuf>;
    /// `None` if nothing is there.
    fn info(&self, path: &Path) -> Option<FileInfo>;
    /// The path from the root. Nothing need be there.
    fn absolute(&self, path: &Path) -> PathBuf;
    /// The one true path of something that exists, with no links and no `..`.
    fn canonical(&self, path: &Path) -> io::Result<PathBuf>;
    /// Locks a file against every other copy of the program, and makes it if it is missing.
    fn lock(&self, path: &Path, patience: Patience) -> io::Result<Lock>;
}
