//! Real files of each released format: they open whole, and play on as they did.

use crate::support::{Home, in_repo};
use std::{fs, path::PathBuf};

fn fixtures(folder: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(in_repo(&format!("tests/data/{folder}"))).unwrap();
    entries.map(|entry| entry.unwrap().path()).collect()
}

fn checksums(save: &str) -> String {
    let list = save
        .split("checksums: [")
        .nth(1)
        .unwrap()
        .split(']')
        .next()
        .unwrap();
    list.replace(',', " ")
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ")
}

#[test]
fn every_replay_of_release_1_plays_to_its_checksums() {
    let replays = fixtures("v1/replays");
    assert_eq!(replays.len(), 20);
    for replay in replays {
        let out = Home::new().run(&["replay", replay.to_str().unwrap()]).ok();
        assert!(out.contains("every checksum matches"), "{replay:?}: {out}");
    }
}

#[test]
fn every_save_of_release_1_goes_on_as_it_did_there() {
    let expected = fs::read_to_string(in_repo("tests/data/v1/go-on.txt")).unwrap();
    assert_eq!(expected.lines().count(), fixtures("v1/saves").len());
    for (name, sums) in expected.lines().map(|line| line.split_once(' ').unwrap()) {
        let home = Home::new();
        home.write(
            "saves/old.ron",
            fs::read(in_repo(&format!("tests/data/v1/saves/{name}.ron"))).unwrap(),
        );
        let ran = home.run(&["run", &in_repo("tests/data/v1/go-on.rhai")]);
        assert_eq!(ran.status, Some(0), "{name}: {ran:?}");
        assert_eq!(checksums(&home.read("saves/new.ron")), sums, "{name}");
    }
}
