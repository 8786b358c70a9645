//! In real time, a match goes on while its files are being written.

use super::{battle, newest};
use crate::{
    base::message::Lang,
    script::Pace,
    storage::{Existing, FileInfo, FileSystem, Files, Home, Lock, Patience, Replay, Save},
    testing::{TestApp, memory_home},
};
use std::{
    io,
    path::{Path, PathBuf},
    sync::{Arc, Condvar, Mutex},
    time::Duration,
};

#[derive(Clone, Copy, PartialEq)]
enum Disk {
    Working,
    Stuck,
    Full,
}

/// Its writes wait or fail, as the test says.
struct MoodyFiles {
    inner: Arc<dyn FileSystem>,
    disk: Mutex<Disk>,
    changed: Condvar,
}

impl MoodyFiles {
    fn set(&self, disk: Disk) {
        *self.disk.lock().unwrap() = disk;
        self.changed.notify_all();
    }
}

impl FileSystem for MoodyFiles {
    fn write(&self, path: &Path, bytes: &[u8], existing: Existing) -> io::Result<()> {
        // An app that waits for the disk makes the test fail, and not hang.
        let longest = Duration::from_secs(60);
        let is_stuck = |disk: &mut Disk| *disk == Disk::Stuck;
        let disk = self.disk.lock().unwrap();
        match *self
            .changed
            .wait_timeout_while(disk, longest, is_stuck)
            .unwrap()
            .0
        {
            Disk::Working => self.inner.write(path, bytes, existing),
            Disk::Stuck => Err(io::ErrorKind::TimedOut.into()),
            Disk::Full => Err(io::ErrorKind::StorageFull.into()),
        }
    }
    fn read(&self, path: &Path, most: u64) -> io::Result<Vec<u8>> {
        self.inner.read(path, most)
    }
    fn append(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        let whole = [&self.read(path, u64::MAX)?, bytes].concat();
        self.write(path, &whole, Existing::Replace)
    }
    fn set_modified(&self, path: &Path, unix_nanos: i128) -> io::Result<()> {
        self.inner.set_modified(path, unix_nanos)
    }
    fn list_folders(&self, folder: &Path) -> Vec<PathBuf> {
        self.inner.list_folders(folder)
    }
    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.inner.rename(from, to)
    }
    fn remove(&self, path: &Path) -> io::Result<()> {
        self.inner.remove(path)
    }
    fn create_folder(&self, path: &Path) -> io::Result<()> {
        self.inner.create_folder(path)
    }
    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        self.inner.list(folder)
    }
    fn info(&self, path: &Path) -> Option<FileInfo> {
        self.inner.info(path)
    }
    fn absolute(&self, path: &Path) -> PathBuf {
        self.inner.absolute(path)
    }
    fn canonical(&self, path: &Path) -> io::Result<PathBuf> {
        self.inner.canonical(path)
    }
    fn lock(&self, path: &Path, patience: Patience) -> io::Result<Lock> {
        self.inner.lock(path, patience)
    }
}

fn battle_on(disk: Disk) -> (TestApp, Home, Arc<MoodyFiles>) {
    let plain = memory_home();
    let files = Arc::new(MoodyFiles {
        inner: plain.files.system.clone(),
        disk: Mutex::new(Disk::Working),
        changed: Condvar::new(),
    });
    let home = Home::at(plain.root(), Files::new(files.clone()));
    let test_app = TestApp::at_pace(Pace::RealTime, &home, battle(), Lang::En);
    files.set(disk);
    (test_app, home, files)
}

const THROW: &str = "key space\nsettle\n";

#[test]
fn turns_pass_while_the_disk_is_stuck_and_the_newest_is_kept() {
    let (mut test_app, home, files) = battle_on(Disk::Stuck);
    test_app.play(&THROW.repeat(3));
    assert!(home.matches().list::<Save>(&[]).is_empty());
    assert_eq!(test_app.recorded.borrow().warnings, [""; 0]);
    files.set(Disk::Working);
    drop(test_app);
    assert_eq!(home.matches().list::<Save>(&[]).len(), 1);
    assert_eq!(newest::<Save>(&home).game.state().scoreboard.turns(), 3);
}

#[test]
fn a_finished_battle_leaves_its_replay_and_no_autosave() {
    let (mut test_app, home, files) = battle_on(Disk::Stuck);
    while test_app.recorded.borrow().printed.is_empty() {
        test_app.play(THROW);
    }
    assert!(home.matches().list::<Replay>(&[]).is_empty());
    files.set(Disk::Working);
    test_app.app.rescue().unwrap();
    assert_eq!(
        newest::<Replay>(&home).score,
        test_app.state().scoreboard.points()
    );
    assert!(home.matches().list::<Save>(&[]).is_empty());
}

#[test]
fn a_full_disk_is_reported_once_even_if_the_player_leaves_at_once() {
    let (mut test_app, _, files) = battle_on(Disk::Stuck);
    test_app.play(&THROW.repeat(2));
    test_app.play("key esc");
    files.set(Disk::Full);
    test_app.play("key n");
    let warnings = test_app.recorded.borrow().warnings.clone();
    assert!(
        matches!(&warnings[..], [only] if only.contains("autosave")),
        "{warnings:?}"
    );
}

#[test]
fn closing_the_window_asks_while_a_drawing_cannot_be_saved() {
    let (_, home, files) = battle_on(Disk::Working);
    super::write(&home, "art/a.art", "version 1\n\nsprite one\n....\n");
    let mut editor = TestApp::new(&home, super::two_copies::running("sprites"), Lang::En);
    editor.play("wait 10\nkey down\nkey enter\nwait 10");
    files.set(Disk::Full);
    editor.play("key space\nwait 10\nclose\nwait 10");
    assert!(!editor.app.has_ended());
    files.set(Disk::Working);
    editor.play("key esc\nwait 10\nkey right\nkey space\nwait 10\nclose\nwait 10");
    assert!(editor.app.has_ended());
    assert_eq!(
        super::read(&home, "art/a.art"),
        "version 1\n\nsprite one\nEE..\n"
    );
}
