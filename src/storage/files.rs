//! Reading with a limit and writing whole files, with each failure in the user's terms.

use super::file_system::{Existing, FileInfo, FileSystem};
use crate::base::{
    message::{Message, message},
    problem::Problem,
    source::Source,
    text,
};
use std::{
    fmt,
    io::{self, ErrorKind},
    path::{Path, PathBuf},
    sync::Arc,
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

fn too_large(path: &Path, limit: u64) -> Problem {
    let megabytes = limit / MEGABYTE;
    problem(
        path,
        message!(
            "the file is too large: the limit is {megabytes} MB",
            "dosya çok büyük: sınır {megabytes} MB"
        ),
    )
}

pub fn check_size(path: &Path, size: usize, limit: u64) -> Result<(), Problem> {
    if size as u64 > limit {
        Err(too_large(path, limit))
    } else {
        Ok(())
    }
}

pub fn stem(path: &Path) -> String {
    path.file_stem()
        .unwrap_or_default()
        .to_string_lossy()
        .into()
}

/// Accepts a bare file name that every system allows. It can never leave its folder.
pub fn checked_name(name: &str) -> Result<&str, Message> {
    let name = name.trim();
    let device = name
        .split('.')
        .next()
        .unwrap_or_default()
        .to_ascii_uppercase();
    let is_numbered_device =
        device.len() == 4 && device.ends_with(|last: char| last.is_ascii_digit());
    let is_device = ["CON", "PRN", "AUX", "NUL"].contains(&device.as_str())
        || (is_numbered_device && (device.starts_with("COM") || device.starts_with("LPT")));
    let is_barred = |letter: char| letter.is_control() || r#"/\:*?"<>|"#.contains(letter);
    if !(1..=60).contains(&text::length(name))
        || name.starts_with('.')
        || name.ends_with('.')
        || name.contains(is_barred)
        || is_device
    {
        let name = text::shortened(name, 40);
        return Err(message!(
            "'{name}' is refused as a file name: use 1 to 60 letters, with no folder and none of \
             / \\ : * ? \" < > |",
            "'{name}' dosya adı olamaz: 1-60 harf kullanın; klasör ve / \\ : * ? \" < > | olmasın"
        ));
    }
    Ok(name)
}

/// `stem.ending`, then `stem-2.ending`, and so on.
pub(super) fn numbered_paths(
    folder: &Path,
    stem: &str,
    ending: &str,
) -> impl Iterator<Item = PathBuf> {
    (1_u64..).map(move |number| match number {
        1 => folder.join(format!("{stem}.{ending}")),
        _ => folder.join(format!("{stem}-{number}.{ending}")),
    })
}

#[derive(Clone)]
pub struct Files {
    pub system: Arc<dyn FileSystem>,
}

impl fmt::Debug for Files {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("Files")
    }
}

impl Files {
    pub fn new(system: Arc<dyn FileSystem>) -> Self {
        Self { system }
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
        Ok(bytes)
    }

    /// The file's text, however it was saved, with its line ends as they are.
    pub fn read_text(&self, path: &Path, limit: u64) -> Result<String, Problem> {
        Ok(text::decode(&self.read_bytes(path, limit)?))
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
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_that_leave_the_folder_or_trouble_windows_are_refused() {
        for name in [
            "", "..", "../x", "a\\b", "C:x", "nul", "com1.txt", "end.", ".hidden",
        ] {
            assert!(checked_name(name).is_err(), "{name}");
        }
        assert_eq!(checked_name(" Ayşe'nin maçı "), Ok("Ayşe'nin maçı"));
    }
}
