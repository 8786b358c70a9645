//! The real file system.

use crate::{
    artillery::Mode,
    storage::{Existing, FileInfo, FileSystem, Files, Home, Lock, Patience},
};
use std::{
    collections::HashSet,
    fs::{self, File, TryLockError},
    io::{self, ErrorKind, Read, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
    sync::{Arc, Mutex, mpsc},
    thread,
    time::{Duration, UNIX_EPOCH},
};
use tempfile::{NamedTempFile, PathPersistError, TempPath};

/// A file is written under a hidden name with these ends, and then renamed.
const TEMPORARY_PREFIX: &str = ".bomba-";
const TEMPORARY_SUFFIX: &str = ".tmp";
const LONGEST_LOCK_WAIT: Duration = Duration::from_secs(5);
const RETRIES: u32 = 20;
const RETRY_PAUSE: Duration = Duration::from_millis(25);

#[derive(Default)]
struct Disk {
    /// The folders whose leftovers have been cleared in this run.
    cleared: Mutex<HashSet<PathBuf>>,
}

pub fn files() -> Files {
    Files::new(Arc::new(Disk::default()))
}

/// The chosen folder; else the current one if it holds the rules; else the user's data folder.
pub fn locate_home(chosen: Option<PathBuf>) -> Home {
    let root = match chosen {
        Some(chosen) => chosen,
        None if Path::new(Mode::Duel.rules_file()).is_file() => PathBuf::from("."),
        None => dirs::data_dir().unwrap_or_default().join("bomba"),
    };
    Home::at(&root, files())
}

/// Makes a write past the system's size limit fail, where it would kill the program.
pub fn survive_size_limit() {
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Arc::default());
}

/// Clears what killed runs left half written in the home folder.
pub fn clear_home_leftovers(home: &Home) {
    let folders = [
        "",
        "saves",
        "replays",
        "data",
        "recovery",
        "pictures",
        "scripts",
        "scripts/mods",
        "scripts/bots",
    ];
    for folder in folders {
        remove_files(&home.path(folder), |path| {
            is_abandoned(path) || is_version_1_leftover(path)
        });
    }
}

fn remove_files(folder: &Path, is_unwanted: impl Fn(&Path) -> bool) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().as_encoded_bytes().starts_with(b".") && is_unwanted(&entry.path()) {
            // A leftover that stays does no harm, and is tried again next time.
            let _ = fs::remove_file(entry.path());
        }
    }
}

fn file_name(path: &Path) -> &str {
    path.file_name()
        .and_then(|name| name.to_str())
        .unwrap_or_default()
}

/// A writer keeps its temporary file locked, and a kill ends the lock.
fn is_abandoned(path: &Path) -> bool {
    let name = file_name(path);
    let is_ours = name.starts_with(TEMPORARY_PREFIX) && name.ends_with(TEMPORARY_SUFFIX);
    is_ours && File::open(path).is_ok_and(|file| file.try_lock().is_ok())
}

/// Release 1 wrote `.tmp` and six letters, and locked nothing, so only age can tell.
fn is_version_1_leftover(path: &Path) -> bool {
    let letters = file_name(path).strip_prefix(".tmp").unwrap_or_default();
    let age = || path.metadata().ok()?.modified().ok()?.elapsed().ok();
    letters.len() == 6
        && letters.chars().all(|letter| letter.is_ascii_alphanumeric())
        && age().is_some_and(|age| age > Duration::from_secs(600))
}

/// Whether Windows refused because another program, such as a virus scanner, has the file open.
fn is_held_by_another(error: &io::Error) -> bool {
    const ACCESS_DENIED: i32 = 5;
    const SHARING_VIOLATION: i32 = 32;
    const LOCK_VIOLATION: i32 = 33;
    cfg!(windows)
        && matches!(
            error.raw_os_error(),
            Some(ACCESS_DENIED | SHARING_VIOLATION | LOCK_VIOLATION)
        )
}

/// Tries again for half a second, for as long as the failure is one that passes.
fn retried<T>(
    passes: fn(&io::Error) -> bool,
    mut attempt: impl FnMut() -> io::Result<T>,
) -> io::Result<T> {
    for _ in 0..RETRIES {
        match attempt() {
            Err(error) if passes(&error) => thread::sleep(RETRY_PAUSE),
            result => return result,
        }
    }
    attempt()
}

fn folder_of(path: &Path) -> &Path {
    path.parent()
        .filter(|folder| !folder.as_os_str().is_empty())
        .unwrap_or(Path::new("."))
}

impl Disk {
    /// The bytes, safely on the disk under a hidden name beside `path`.
    fn stage(&self, path: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
        let folder = folder_of(path);
        self.create_folder(folder)?;
        if self
            .cleared
            .lock()
            .is_ok_and(|mut cleared| cleared.insert(folder.into()))
        {
            remove_files(folder, is_abandoned);
        }
        let mut builder = tempfile::Builder::new();
        builder.prefix(TEMPORARY_PREFIX).suffix(TEMPORARY_SUFFIX);
        loop {
            let mut staged = builder.make_in(folder, |path| File::create_new(path))?;
            // Not every file system has locks.
            let _ = staged.as_file().lock();
            // Another copy may have taken it for a leftover just before it was locked.
            if staged.path().exists() {
                staged.as_file_mut().write_all(bytes)?;
                unless_unsupported(staged.as_file().sync_all())?;
                return Ok(staged);
            }
        }
    }
}

/// Whether the disk lacks the feature, as some shared folders, phones and memory sticks do.
fn is_unsupported(error: &io::Error) -> bool {
    // Linux says "not permitted" where there are no hard links, and Windows "incorrect function".
    const NOT_PERMITTED_OR_INCORRECT_FUNCTION: i32 = 1;
    const WINDOWS_NOT_SUPPORTED: i32 = 50;
    const MACOS_NOT_SUPPORTED: i32 = 45;
    let code = error.raw_os_error();
    matches!(
        error.kind(),
        ErrorKind::Unsupported | ErrorKind::InvalidInput
    ) || code == Some(NOT_PERMITTED_OR_INCORRECT_FUNCTION)
        || cfg!(windows) && code == Some(WINDOWS_NOT_SUPPORTED)
        || cfg!(target_os = "macos") && code == Some(MACOS_NOT_SUPPORTED)
}

fn unless_unsupported(result: io::Result<()>) -> io::Result<()> {
    result.or_else(|error| is_unsupported(&error).then_some(()).ok_or(error))
}

/// Takes a free name on a disk that has no hard links: an empty file holds it until the rename.
fn reserve_and_rename(temporary: TempPath, path: &Path) -> Result<(), PathPersistError> {
    if let Err(error) = File::create_new(path) {
        return Err(PathPersistError {
            error,
            path: temporary,
        });
    }
    temporary
        .persist(path)
        .inspect_err(|_| _ = fs::remove_file(path))
}

/// Gives the staged file its real name.
fn publish(staged: NamedTempFile, path: &Path, existing: Existing) -> io::Result<()> {
    let (_locked_file, temporary) = staged.into_parts();
    let mut waiting = Some(temporary);
    retried(is_held_by_another, || {
        let temporary = waiting.take().ok_or(ErrorKind::NotFound)?;
        let published = match existing {
            Existing::Replace => temporary.persist(path),
            Existing::Keep => temporary.persist_noclobber(path).or_else(|failed| {
                match is_unsupported(&failed.error) {
                    true => reserve_and_rename(failed.path, path),
                    false => Err(failed),
                }
            }),
        };
        published.map_err(|failed| {
            waiting = Some(failed.path);
            failed.error
        })
    })
}

impl FileSystem for Disk {
    fn read(&self, path: &Path, most: u64) -> io::Result<Vec<u8>> {
        retried(is_held_by_another, || {
            let mut bytes = Vec::new();
            File::open(path)?.take(most).read_to_end(&mut bytes)?;
            Ok(bytes)
        })
    }

    fn write(&self, path: &Path, bytes: &[u8], existing: Existing) -> io::Result<()> {
        let old = fs::metadata(path)
            .ok()
            .filter(|_| existing == Existing::Replace);
        let Some(old) = old else {
            return publish(self.stage(path, bytes)?, path, existing);
        };
        if !old.is_file() {
            // A device or a pipe must be written to, not replaced.
            return fs::write(path, bytes);
        }
        if old.permissions().readonly() {
            return Err(ErrorKind::PermissionDenied.into());
        }
        // A link stays a link, and the file behind it is replaced.
        let target = fs::canonicalize(path).unwrap_or_else(|_| path.into());
        let staged = self.stage(&target, bytes)?;
        // Not every file system keeps permissions.
        let _ = staged.as_file().set_permissions(old.permissions());
        publish(staged, &target, existing)
    }

    fn append(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        let open = || File::options().write(true).open(path);
        let mut file = retried(is_held_by_another, open)?;
        let length = file.seek(SeekFrom::End(0))?;
        file.write_all(bytes)
            .inspect_err(|_| _ = file.set_len(length))
    }

    fn set_modified(&self, path: &Path, unix_nanos: i128) -> io::Result<()> {
        let nanos = u64::try_from(unix_nanos).map_err(|_| ErrorKind::InvalidInput)?;
        let file = File::options().write(true).open(path)?;
        file.set_modified(UNIX_EPOCH + Duration::from_nanos(nanos))
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        retried(is_held_by_another, || fs::rename(from, to))
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        retried(is_held_by_another, || fs::remove_file(path))
    }

    fn create_folder(&self, path: &Path) -> io::Result<()> {
        fs::create_dir_all(path).map_err(|error| match error.kind() {
            ErrorKind::AlreadyExists => ErrorKind::NotADirectory.into(),
            _ => error,
        })
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        // The listing itself tells most kinds. Only a link needs another look.
        let files = entries.filter(|entry| {
            entry.file_type().is_ok_and(|kind| kind.is_file()) || entry.path().is_file()
        });
        files.map(|entry| entry.path()).collect()
    }

    fn list_folders(&self, folder: &Path) -> Vec<PathBuf> {
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        let folders = entries.filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_dir()));
        folders.map(|entry| entry.path()).collect()
    }

    fn info(&self, path: &Path) -> Option<FileInfo> {
        let metadata = path.metadata().ok()?;
        let modified = metadata
            .modified()
            .ok()
            .and_then(|time| time.duration_since(UNIX_EPOCH).ok());
        Some(FileInfo {
            is_file: metadata.is_file(),
            bytes: metadata.len(),
            modified_unix_nanos: modified.unwrap_or_default().as_nanos() as i128,
        })
    }

    fn absolute(&self, path: &Path) -> PathBuf {
        std::path::absolute(path).unwrap_or_else(|_| path.into())
    }

    fn canonical(&self, path: &Path) -> io::Result<PathBuf> {
        path.canonicalize()
    }

    fn lock(&self, path: &Path, patience: Patience) -> io::Result<Lock> {
        self.create_folder(folder_of(path))?;
        let file = File::options()
            .write(true)
            .create(true)
            .truncate(false)
            .open(path)?;
        match file.try_lock() {
            Ok(()) => return Ok(Box::new(file)),
            Err(TryLockError::WouldBlock) if patience == Patience::AFewSeconds => {}
            Err(error) => return Err(error.into()),
        }
        // The system's own wait has no time limit, and the other copy may be frozen.
        let (sender, receiver) = mpsc::channel();
        thread::Builder::new().spawn(move || sender.send(file.lock().map(|()| file)))?;
        let file = receiver
            .recv_timeout(LONGEST_LOCK_WAIT)
            .map_err(|_| ErrorKind::WouldBlock)??;
        Ok(Box::new(file))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::storage::files::stem;

    #[test]
    fn a_disk_without_links_or_syncing_is_written_and_a_taken_name_is_spared() {
        assert!(unless_unsupported(Err(ErrorKind::InvalidInput.into())).is_ok());
        assert!(unless_unsupported(Err(ErrorKind::StorageFull.into())).is_err());
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.ron");
        let write = |words: &str| {
            let staged = NamedTempFile::new_in(folder.path())
                .unwrap()
                .into_temp_path();
            fs::write(&staged, words).unwrap();
            reserve_and_rename(staged, &path).map_err(|failed| failed.error.kind())
        };
        assert_eq!(write("first"), Ok(()));
        assert_eq!(write("second"), Err(ErrorKind::AlreadyExists));
        assert_eq!(fs::read_to_string(&path).unwrap(), "first");
    }

    #[test]
    fn a_taken_name_gets_a_number() {
        let folder = tempfile::tempdir().unwrap();
        let paths = [b"1", b"2", b"3"].map(|bytes| {
            files()
                .write_unique(folder.path(), "a", "ron", bytes)
                .unwrap()
        });
        assert_eq!(paths.each_ref().map(|path| stem(path)), ["a", "a-2", "a-3"]);
        assert!(files().write_new(&paths[0], b"x").is_err());
        assert_eq!(fs::read(&paths[0]).unwrap(), b"1");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 3);
    }

    #[cfg(target_os = "linux")]
    #[test]
    fn a_full_disk_and_an_endless_file_are_named() {
        assert_eq!(
            files()
                .write(Path::new("/dev/full"), b"x")
                .unwrap_err()
                .message
                .en,
            "the disk is full"
        );
        assert!(
            files()
                .read_text(Path::new("/dev/zero"), crate::storage::files::LARGEST_TEXT)
                .unwrap_err()
                .message
                .en
                .contains("4 MB")
        );
    }

    #[test]
    fn only_abandoned_temporary_files_are_cleared() {
        let folder = tempfile::tempdir().unwrap();
        let in_use = Disk::default()
            .stage(&folder.path().join("a"), b"x")
            .unwrap();
        let names = [
            ".bomba-abc123.tmp",
            ".tmpOLD123",
            ".tmpNEW123",
            ".tmp",
            "notes.tmp",
        ];
        for name in names {
            let file = File::create(folder.path().join(name)).unwrap();
            if name != ".tmpNEW123" {
                file.set_modified(UNIX_EPOCH).unwrap();
            }
        }
        clear_home_leftovers(&Home::at(folder.path(), files()));
        assert_eq!(
            names.map(|name| folder.path().join(name).exists()),
            [false, false, true, true, true]
        );
        assert!(in_use.path().exists());
    }

    #[test]
    fn only_a_failure_that_passes_is_tried_again() {
        for (kind, expected_tries) in [(ErrorKind::ResourceBusy, 3), (ErrorKind::NotFound, 1)] {
            let mut tries = 0;
            let result = retried(
                |error| error.kind() == ErrorKind::ResourceBusy,
                || {
                    tries += 1;
                    if tries < 3 { Err(kind.into()) } else { Ok(()) }
                },
            );
            assert_eq!(
                (tries, result.is_ok()),
                (expected_tries, expected_tries == 3)
            );
        }
    }
}
