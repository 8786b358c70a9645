//! Real files of each released format: they open whole, and play on as they did.

use crate::support::{Home, in_repo};
use std::{fs, path::PathBuf};

const VERSIONS: [&str; 3] = ["v1", "v2", "v3"];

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
fn every_kept_replay_plays_to_its_checksums() {
    assert_eq!(fixtures("v1/replays").len(), 26);
    let replays = VERSIONS
        .iter()
        .flat_map(|version| fixtures(&format!("{version}/replays")));
    for replay in replays {
        let out = Home::new().run(&["replay", replay.to_str().unwrap()]).ok();
        assert!(out.contains("every checksum matches"), "{replay:?}: {out}");
    }
}

fn kept(relative: &str) -> String {
    fs::read_to_string(in_repo(&format!("tests/data/{relative}"))).unwrap()
}

#[test]
fn every_kept_save_goes_on_as_it_did_when_it_was_made() {
    for version in VERSIONS {
        let expected = kept(&format!("{version}/go-on.txt"));
        assert_eq!(
            expected.lines().count(),
            fixtures(&format!("{version}/saves")).len()
        );
        for (name, sums) in expected.lines().map(|line| line.split_once(' ').unwrap()) {
            let home = Home::new();
            home.write(
                "saves/old.ron",
                kept(&format!("{version}/saves/{name}.ron")),
            );
            let ran = home.run(&["run", &in_repo("tests/data/v1/go-on.rhai")]);
            assert_eq!(ran.status, Some(0), "{name}: {ran:?}");
            assert_eq!(checksums(&home.read("saves/new.ron")), sums, "{name}");
        }
    }
}

#[test]
fn settings_and_script_data_of_version_2_open() {
    let home = Home::new();
    home.write("settings.ron", kept("v2/settings.ron"));
    assert!(
        home.typing("set\n", &["console"])
            .ok()
            .contains("loop_plans = off")
    );
    let data = "data/score-1941c9104ed801f0.ron";
    home.write(data, kept(&format!("v2/{data}")));
    home.write("scripts/score.rhai", "print(load_data(\"best\").name);");
    assert_eq!(home.run(&["run", "score"]).ok(), "Işıl\n");
}

#[test]
fn script_data_of_version_3_opens_and_its_card_finds_the_moved_script() {
    for script in ["scripts/sayac.rhai", "moved/sayac.rhai"] {
        let home = Home::new();
        home.copy_in(in_repo("tests/data/v3/data"), "data");
        home.write(script, kept(OLD_GAMES_SCRIPT));
        assert_eq!(home.run(&["run", script]).ok(), "runs: 3, lines: 3\n");
    }
}

const OLD_GAMES_SCRIPT: &str = "v1/games/sayac-212daaacae49223c/scripts/game/sayac.rhai";

#[test]
fn what_a_cartridge_of_version_1_kept_is_found_by_it_and_by_its_version_2() {
    for cartridge in ["v1/sayac.bomba", "v2/sayac.bomba"] {
        let home = Home::new();
        home.copy_in(in_repo("tests/data/v1/games"), "games");
        let run = || home.run(&[&in_repo(&format!("tests/data/{cartridge}"))]);
        assert_eq!(run().ok(), "runs: 3, lines: 3\n");
        assert_eq!(run().ok(), "runs: 4, lines: 4\n");
    }
}

#[test]
fn progress_of_version_1_opens() {
    let home = Home::new();
    home.write("progress.ron", kept("v1/progress.ron"));
    assert_eq!(home.keys("ask s.landscape", &["ladder"]).ok(), "city\n");
}

#[test]
fn progress_of_version_2_keeps_its_stars_when_more_are_won() {
    let home = Home::new();
    home.write("progress.ron", kept("v2/progress.ron"));
    let keys = in_repo("tests/data/missions/comrades.keys");
    home.run(&["mission", "comrades", "--keys", &keys]).ok();
    let progress = home.read("progress.ron");
    assert!(progress.contains("\"first-throw\": 3") && progress.contains("\"comrades\""));
}

#[test]
fn a_kept_handout_opens_and_a_kept_report_is_marked() {
    let home = Home::new();
    home.run(&[&in_repo("tests/data/v3/handout.zip")]).ok();
    assert_eq!(home.files("course").len(), 2);
    let report = in_repo("tests/data/v3/report.html");
    let marked = home.run(&["mark", "museum-ticket", &report, "-o", "class.html"]);
    assert_eq!(marked.ok(), "20240101\tAyşe Işık\t100\t100\n");
}
