//! Reading with a limit, and writing so that a file is either the old one or the new one, whole.

use crate::base::{
    message::{Message, message},
    problem::Problem,
    source::Source,
    text,
};
use std::{
    fs::{self, File},
    io::{self, ErrorKind, Read, Write},
    path::{Path, PathBuf},
};
use tempfile::NamedTempFile;

pub const MEGABYTE: u64 = 1 << 20;
/// For scripts, fonts, key files and settings.
pub const LARGEST_TEXT: u64 = 4 * MEGABYTE;

pub fn problem(path: &Path, why: Message) -> Problem {
    Problem::in_file(why, &path.display().to_string())
}

pub fn io_problem(path: &Path, error: &io::Error) -> Problem {
    let why = match error.kind() {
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
        _ => Message::verbatim(error.to_string()),
    };
    problem(path, why)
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

pub fn read_bytes(path: &Path, limit: u64) -> Result<Vec<u8>, Problem> {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(limit + 1).read_to_end(&mut bytes));
    check_size(path, read.map_err(|error| io_problem(path, &error))?, limit)?;
    Ok(bytes)
}

/// The file's text, however it was saved, with its line ends as they are.
pub fn read_text(path: &Path, limit: u64) -> Result<String, Problem> {
    Ok(text::decode(&read_bytes(path, limit)?))
}

/// A file that users edit, cleaned for reading. Messages call it `name`.
pub fn read_source(path: &Path, name: &str) -> Result<Source, Problem> {
    Ok(Source {
        path: Some(path.into()),
        ..Source::new(name, &text::cleaned(&read_text(path, LARGEST_TEXT)?))
    })
}

/// The bytes, safely on the disk under a hidden name beside `path`.
fn staged(path: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    let folder = path
        .parent()
        .filter(|folder| !folder.as_os_str().is_empty())
        .unwrap_or(Path::new("."));
    fs::create_dir_all(folder).map_err(|error| match error.kind() {
        ErrorKind::AlreadyExists => ErrorKind::NotADirectory.into(),
        _ => error,
    })?;
    let mut file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    file.write_all(bytes)?;
    file.as_file().sync_all()?;
    Ok(file)
}

/// Writes a file, in place of any that is there.
pub fn write(path: &Path, bytes: &[u8]) -> Result<(), Problem> {
    let replace = || -> io::Result<()> {
        let old = fs::metadata(path).ok();
        match &old {
            // A device or a pipe must be written to, not replaced.
            Some(old) if !old.is_file() => return fs::write(path, bytes),
            Some(old) if old.permissions().readonly() => {
                return Err(ErrorKind::PermissionDenied.into());
            }
            _ => {}
        }
        let target = fs::canonicalize(path).unwrap_or_else(|_| path.into());
        let file = staged(&target, bytes)?;
        if let Some(old) = old {
            // Not every file system keeps permissions.
            let _ = file.as_file().set_permissions(old.permissions());
        }
        file.persist(target)
            .map(drop)
            .map_err(|failed| failed.error)
    };
    replace().map_err(|error| io_problem(path, &error))
}

/// Writes a file, unless one of that name exists.
pub fn write_new(path: &Path, bytes: &[u8]) -> Result<(), Problem> {
    let written = staged(path, bytes)
        .and_then(|file| file.persist_noclobber(path).map_err(|failed| failed.error));
    written.map(drop).map_err(|error| io_problem(path, &error))
}

/// Writes `stem.ending`, or `stem-2.ending` and so on: the first name that is free, even against
/// another program.
pub fn write_unique(
    folder: &Path,
    stem: &str,
    ending: &str,
    bytes: &[u8],
) -> Result<PathBuf, Problem> {
    let mut path = folder.join(format!("{stem}.{ending}"));
    let mut file = staged(&path, bytes).map_err(|error| io_problem(&path, &error))?;
    for number in 2.. {
        match file.persist_noclobber(&path) {
            Ok(_) => break,
            Err(failed) if failed.error.kind() == ErrorKind::AlreadyExists => file = failed.file,
            Err(failed) => return Err(io_problem(&path, &failed.error)),
        }
        path = folder.join(format!("{stem}-{number}.{ending}"));
    }
    Ok(path)
}

/// Removing a file that is already gone is no failure.
pub fn remove(path: &Path) -> Result<(), Problem> {
    match fs::remove_file(path) {
        Err(error) if error.kind() != ErrorKind::NotFound => Err(io_problem(path, &error)),
        _ => Ok(()),
    }
}

pub fn exists(path: &Path) -> bool {
    path.exists()
}

/// The visible files of a folder that have the ending, by name.
pub fn list(folder: &Path, ending: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder)
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| entry.path());
    let fits = |path: &PathBuf| {
        path.extension()
            .is_some_and(|found| found.eq_ignore_ascii_case(ending))
            && path.is_file()
    };
    let mut found: Vec<PathBuf> = paths
        .filter(fits)
        .filter(|path| !stem(path).starts_with('.'))
        .collect();
    found.sort();
    found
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_taken_name_gets_a_number() {
        let folder = tempfile::tempdir().unwrap();
        let paths =
            [b"1", b"2", b"3"].map(|bytes| write_unique(folder.path(), "a", "ron", bytes).unwrap());
        assert_eq!(paths.each_ref().map(|path| stem(path)), ["a", "a-2", "a-3"]);
        assert!(write_new(&paths[0], b"x").is_err());
        assert_eq!(fs::read(&paths[0]).unwrap(), b"1");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 3);
    }

    #[cfg(target_os = "linux")]
    #[test]
    fn a_full_disk_and_an_endless_file_are_named() {
        assert_eq!(
            write(Path::new("/dev/full"), b"x").unwrap_err().message.en,
            "the disk is full"
        );
        assert!(
            read_text(Path::new("/dev/zero"), LARGEST_TEXT)
                .unwrap_err()
                .message
                .en
                .contains("4 MB")
        );
    }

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
