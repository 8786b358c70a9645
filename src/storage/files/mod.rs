//! Reading with a limit and writing whole files, with each failure in the user's terms.

pub mod file_system;
pub mod memory_files;
mod names;
pub mod outputs;
pub mod scratch_files;
pub mod watch;

pub use names::{checked_name, ending, is_plain_path, parent, stem, stem_from};
pub(super) use names::{numbered_paths, split_fingerprint};

use crate::base::{
    encoding,
    message::{Message, message},
    problem::Problem,
    source::Source,
    text,
};
use file_system::{Existing, FileInfo, FileSystem};
use std::{
    collections::HashSet,
    fmt,
    io::{self, ErrorKind},
    path::{Path, PathBuf},
    sync::{Arc, Mutex, PoisonError},
};

pub const MEGABYTE: u64 = 1 << 20;

/// For scripts, fonts, key files and settings.
pub const LARGEST_TEXT: u64 = 4 * MEGABYTE;

pub fn problem(path: &Path, why: Message) -> Problem {
    Problem::in_file(why, &path.display().to_string())
}

pub fn io_problem(path: &Path, error: &io::Error) -> Problem {
    problem(path, io_cause(error))
}

pub fn io_cause(error: &io::Error) -> Message {
    match error.kind() {
        ErrorKind::NotFound => {
            message!("no such file or folder", "böyle bir dosya ya da klasör yok")
        }
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => {
            message!(
                "no permission, or it is read-only",
                "izin yok ya da salt okunur"
            )
        }
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => {
            message!("the disk is full", "disk dolu")
        }
        ErrorKind::AlreadyExists => message!("that name is taken", "bu ad kullanılıyor"),
        ErrorKind::IsADirectory => {
            message!("it is a folder, not a file", "bu bir dosya değil, klasör")
        }
        ErrorKind::NotADirectory => {
            message!(
                "a file stands where a folder should",
                "klasör olması gereken yerde bir dosya var"
            )
        }
        ErrorKind::FileTooLarge => message!(
            "the system's limit on a file's size is reached",
            "sistemin dosya boyutu sınırına ulaşıldı"
        ),
        ErrorKind::WouldBlock => message!(
            "a running copy of Bomba is using it",
            "çalışan bir Bomba kopyası bunu kullanıyor"
        ),
        _ => Message::verbatim(error.to_string()),
    }
}

pub fn too_large(limit: u64) -> Message {
    let megabytes = limit / MEGABYTE;
    message!(
        "the file is too large: the limit is {megabytes} MB",
        "dosya çok büyük: sınır {megabytes} MB"
    )
}

pub fn check_size(path: &Path, size: usize, limit: u64) -> Result<(), Problem> {
    if size as u64 > limit {
        Err(problem(path, too_large(limit)))
    } else {
        Ok(())
    }
}

#[derive(Clone)]
pub struct Files {
    pub system: Arc<dyn FileSystem>,
    /// Every file that has been read, by any clone. No output may replace one.
    inputs: Arc<Mutex<HashSet<PathBuf>>>,
}

impl fmt::Debug for Files {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("Files")
    }
}

impl Files {
    pub fn new(system: Arc<dyn FileSystem>) -> Self {
        Self {
            system,
            inputs: Arc::default(),
        }
    }

    pub(super) fn has_read(&self, is_meant: impl Fn(&Path) -> bool) -> bool {
        let inputs = self.inputs.lock().unwrap_or_else(PoisonError::into_inner);
        inputs.iter().any(|path| is_meant(path))
    }

    /// When the file was last written, in nanoseconds since 1970.
    pub fn modified(&self, path: &Path) -> Option<i128> {
        self.info(path).map(|info| info.modified_unix_nanos)
    }

    /// Not every disk lets a time be set, and the file is whole without it.
    pub(super) fn set_modified(&self, path: &Path, unix_nanos: i128) {
        let _ = self.system.set_modified(path, unix_nanos);
    }

    /// Whether the file has just these bytes.
    pub(super) fn holds(&self, path: &Path, bytes: &[u8]) -> bool {
        let read = self.system.read(path, bytes.len() as u64 + 1);
        read.is_ok_and(|there| there == bytes)
    }

    pub fn info(&self, path: &Path) -> Option<FileInfo> {
        self.system.info(path)
    }

    pub fn exists(&self, path: &Path) -> bool {
        self.info(path).is_some()
    }

    pub fn is_file(&self, path: &Path) -> bool {
        self.info(path).is_some_and(|info| info.is_file)
    }

    pub fn read_bytes(&self, path: &Path, limit: u64) -> Result<Vec<u8>, Problem> {
        let bytes = self
            .system
            .read(path, limit + 1)
            .map_err(|error| io_problem(path, &error))?;
        check_size(path, bytes.len(), limit)?;
        if let Ok(mut inputs) = self.inputs.lock() {
            inputs.insert(path.into());
        }
        Ok(bytes)
    }

    /// The file's text, however it was saved, with its line ends as they are.
    pub fn read_text(&self, path: &Path, limit: u64) -> Result<String, Problem> {
        encoding::decode_checked(&self.read_bytes(path, limit)?)
            .map_err(|why| Problem::in_file(why, &path.display().to_string()))
    }

    /// A file that users edit, cleaned for reading. Messages call it `name`.
    pub fn read_source(&self, path: &Path, name: &str) -> Result<Source, Problem> {
        let words = text::cleaned(&self.read_text(path, LARGEST_TEXT)?);
        Ok(Source {
            path: Some(path.into()),
            ..Source::new(name, &words)
        })
    }

    /// Writes a file, in place of any that is there.
    pub fn write(&self, path: &Path, bytes: &[u8]) -> Result<(), Problem> {
        self.system
            .write(path, bytes, Existing::Replace)
            .map_err(|error| io_problem(path, &error))
    }

    pub fn append(&self, path: &Path, bytes: &[u8]) -> Result<(), Problem> {
        self.system
            .append(path, bytes)
            .map_err(|error| io_problem(path, &error))
    }

    /// Writes `name.ending.bak` beside the file, or `name-2.ending.bak` and so on.
    pub fn keep_backup(&self, path: &Path, bytes: &[u8]) -> Result<PathBuf, Problem> {
        let ending = format!("{}.bak", ending(path));
        self.write_unique(parent(path), &stem(path), &ending, bytes)
    }

    /// Writes a text over the file that it was read from. One that was not UTF-8 may have been
    /// misread, so its bytes are kept as a backup, whose path is given.
    pub fn rewrite_text(&self, path: &Path, words: &str) -> Result<Option<PathBuf>, Problem> {
        let old = self
            .system
            .read(path, 16 * LARGEST_TEXT)
            .unwrap_or_default();
        let backup = encoding::other_encoding(&old).map(|_| self.keep_backup(path, &old));
        let backup = backup.transpose()?;
        self.write(path, words.as_bytes()).map(|()| backup)
    }

    /// Copies a file with its time. One that it replaces is kept as a backup.
    pub(super) fn copy_keeping_old(&self, from: &Path, to: &Path) -> Result<(), Problem> {
        let bytes = self.read_bytes(from, 16 * LARGEST_TEXT)?;
        if self.exists(to) && !self.holds(to, &bytes) {
            self.keep_backup(to, &self.read_bytes(to, 16 * LARGEST_TEXT)?)?;
        }
        self.write(to, &bytes)?;
        self.set_modified(to, self.modified(from).unwrap_or_default());
        Ok(())
    }

    /// Writes a file, unless one of that name exists.
    pub fn write_new(&self, path: &Path, bytes: &[u8]) -> Result<(), Problem> {
        self.system
            .write(path, bytes, Existing::Keep)
            .map_err(|error| io_problem(path, &error))
    }

    /// Writes a file if its name is free, and tells whether it was.
    pub(super) fn write_if_free(&self, path: &Path, bytes: &[u8]) -> Result<bool, Problem> {
        if self.exists(path) {
            return Ok(false);
        }
        match self.system.write(path, bytes, Existing::Keep) {
            Ok(()) => Ok(true),
            Err(error) if error.kind() == ErrorKind::AlreadyExists => Ok(false),
            Err(error) => Err(io_problem(path, &error)),
        }
    }

    /// Writes `stem.ending`, or `stem-2.ending` and so on: the first name that is free.
    pub fn write_unique(
        &self,
        folder: &Path,
        stem: &str,
        ending: &str,
        bytes: &[u8],
    ) -> Result<PathBuf, Problem> {
        for path in numbered_paths(folder, stem, ending) {
            if self.write_if_free(&path, bytes)? {
                return Ok(path);
            }
        }
        Err(io_problem(folder, &ErrorKind::AlreadyExists.into()))
    }

    /// `name-2.ending` or the like, in the same folder.
    pub fn free_name_beside(&self, path: &Path) -> PathBuf {
        let (stem, ending) = (stem(path), ending(path));
        let mut others = numbered_paths(parent(path), &stem, &ending).skip(1);
        others.find(|other| !self.exists(other)).unwrap_or_default()
    }

    /// Removing a file that is already gone is no failure.
    pub fn remove(&self, path: &Path) -> Result<(), Problem> {
        match self.system.remove(path) {
            Err(error) if error.kind() != ErrorKind::NotFound => Err(io_problem(path, &error)),
            _ => Ok(()),
        }
    }

    /// The visible files of a folder that have the ending, by name.
    pub fn list(&self, folder: &Path, ending: &str) -> Vec<PathBuf> {
        let mut found = self.system.list(folder);
        found.retain(|path| {
            let has_ending = path
                .extension()
                .is_some_and(|found| found.eq_ignore_ascii_case(ending));
            has_ending && !stem(path).starts_with('.')
        });
        found.sort_by(|a, b| a.as_os_str().cmp(b.as_os_str()));
        found
    }

    /// The visible files of a folder and of the folders inside it, in order.
    pub fn walk(&self, folder: &Path) -> Vec<PathBuf> {
        let is_visible = |path: &PathBuf| !stem(path).starts_with('.');
        let mut found = Vec::new();
        let mut folders = vec![folder.to_path_buf()];
        while let Some(folder) = folders.pop() {
            found.extend(self.system.list(&folder).into_iter().filter(is_visible));
            folders.extend(
                self.system
                    .list_folders(&folder)
                    .into_iter()
                    .filter(is_visible),
            );
        }
        found.sort();
        found
    }

    /// The path of what is inside a folder. Where nothing has a name exactly, one is taken that
    /// differs only in letter case or in how its accents are joined, as other systems would.
    pub fn loosely(&self, folder: &Path, inside: &Path) -> PathBuf {
        let exact = folder.join(inside);
        if self.exists(&exact) {
            return exact;
        }
        inside
            .iter()
            .fold(folder.into(), |folder: PathBuf, wanted| {
                let exact = folder.join(wanted);
                if self.exists(&exact) {
                    return exact;
                }
                // A path that names no folder starts in the current one.
                let listed = if folder.as_os_str().is_empty() {
                    Path::new(".")
                } else {
                    &folder
                };
                let mut entries = self.system.list(listed);
                entries.extend(self.system.list_folders(listed));
                let wanted = wanted.to_string_lossy();
                let names = entries.iter().filter_map(|path| path.file_name());
                let found =
                    names.filter(|name| text::is_same_name(&name.to_string_lossy(), &wanted));
                found.min().map_or(exact, |name| folder.join(name))
            })
    }
}
