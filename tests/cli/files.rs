//! Stored data: old versions, damage, failing disks, and files as other programs save them.

use crate::support::{Home, in_repo};
use std::{fs, time::Duration};

fn fixture(relative: &str) -> String {
    fs::read_to_string(in_repo(&format!("tests/data/v1/{relative}"))).unwrap()
}

#[test]
fn files_of_version_1_open_whole() {
    let home = Home::new();
    [
        "saves/mid-flight.ron",
        "settings.ron",
        "data/test.ron",
        "recovery/unsaved.ron",
    ]
    .iter()
    .for_each(|file| home.write(file, fixture(file)));
    let state = home
        .keys(
            "settle | ask [s.turns, s.players[0].speed, s.settings.crater_diameter]",
            &["duel", "--load", "mid-flight"],
        )
        .ok();
    assert_eq!(state, "[4, 57, 18]\n");
    assert!(
        home.typing("set", &["console"])
            .ok()
            .contains("crt = off\nmonitor = amber\nsound = on\nvolume = 3")
    );
    assert_eq!(
        home.script("print(load_data(\"all\"))").ok(),
        "#{\"list\": [1, 2.5, 'c', true, ()], \"text\": \"ğ\"}\n"
    );
    home.keys("key enter | key f2 | line back", &[]).ok();
    assert_eq!(home.read("scripts/back.rhai"), "print(\"ğ\");");
}

#[test]
fn an_unreadable_save_is_listed_with_its_cause_and_left_alone() {
    let home = Home::new();
    let good = fixture("saves/mid-flight.ron");
    let bad = [
        ("cut", good[..good.len() / 3].to_owned(), "cut short"),
        (
            "newer",
            good.replace("version: 1,", "version: 99, shiny: <>,"),
            "newer Bomba",
        ),
        (
            "edited",
            good.replace("gravity: 100.0", "gravity: -5.0"),
            "gravity must be",
        ),
        ("typo", good.replace("score:", "scoer:"), "damaged"),
        ("empty", String::new(), "the file is empty"),
        ("huge", " ".repeat(33 << 20), "limit is 32 MB"),
    ];
    home.write(
        "saves/good.ron",
        good.replacen("  ", "\u{A0}\u{A0}", 9)
            .replacen("\"easy\"", "“easy”", 1),
    );
    bad.iter()
        .for_each(|(name, text, _)| home.write(&format!("saves/{name}.ron"), text));
    let listing = home.run(&["saves"]).ok();
    for (name, text, cause) in &bad {
        assert!(
            listing
                .lines()
                .any(|line| line.starts_with(&format!("{name}\tunreadable: "))
                    && line.contains(cause)),
            "{listing}"
        );
        home.run(&["duel", "--load", name]).fails_with(1, cause);
        home.script(&format!("new_match(1).save(\"{name}\")"))
            .fails_with(1, "unreadable");
        assert!(home.read(&format!("saves/{name}.ron")) == *text);
    }
    home.run(&["duel", "--load", "good"]).ok();
}

#[test]
fn a_save_that_fails_is_reported_and_the_match_stays() {
    let home = Home::new();
    home.write("saves", "a file in the folder's place");
    let ran = home.keys(
        "key up | close | key y | key up | ask s.players[0].speed",
        &["duel"],
    );
    assert!(
        ran.err.contains("a file stands where a folder should") && ran.out == "52\n",
        "{ran:?}"
    );
}

#[test]
fn copies_that_save_in_the_same_second_keep_every_save() {
    let home = Home::new();
    home.write("steps.keys", "key space\nsettle\nkey esc\nkey y\n");
    let copies: Vec<_> = (0..6)
        .map(|_| {
            home.command(&["duel", "--keys", "steps.keys"])
                .spawn()
                .unwrap()
        })
        .collect();
    assert!(
        copies
            .into_iter()
            .all(|mut copy| copy.wait().unwrap().success())
    );
    assert_eq!(home.files("saves").len(), 6);
}

#[test]
fn killed_200_times_while_saving_every_save_still_opens() {
    let home = Home::new();
    home.write(
        "saver.rhai",
        "let m = new_match(1); m.save(\"a\"); print(\"saving\"); wait_frame(); loop { \
         m.save(\"a\"); m.save(\"b\"); }",
    );
    for round in 0..200_u64 {
        let mut child = home.command(&["run", "saver.rhai"]).spawn().unwrap();
        std::io::Read::read_exact(child.stdout.as_mut().unwrap(), &mut [0; 6]).unwrap();
        std::thread::sleep(Duration::from_micros(round * 7919 % 6000));
        child.kill().unwrap();
        child.wait().unwrap();
        let listing = home.run(&["saves"]).ok();
        assert!(
            listing.contains("a\t2030")
                && !listing.contains("unreadable")
                && listing.lines().count() <= 2,
            "{listing}"
        );
    }
}

fn as_others_save_it(text: &str) -> Vec<Vec<u8>> {
    let windows = text.replace('\n', "\r\n");
    let utf16 = |bytes: fn(u16) -> [u8; 2]| {
        format!("\u{FEFF}{windows}")
            .encode_utf16()
            .flat_map(bytes)
            .collect()
    };
    let mut forms = vec![
        format!("\u{FEFF}{windows}").into(),
        text.replace('\n', "\r").into(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
        format!("{windows}\u{1A}").into(),
    ];
    let (turkish, _, is_lossy) = encoding_rs::WINDOWS_1254.encode(&windows);
    forms.extend((!is_lossy).then(|| turkish.to_vec()));
    forms
}

#[test]
fn files_give_the_same_result_however_they_were_saved() {
    let home = Home::new();
    home.run(&["init"]).ok();
    let files = [
        (
            "test.rhai",
            "// Açıklama\n\
             let sayı = `ğ\n\
             İ`;\n\
             print(sayı + read_line());\n\
             print(load_match(\"a\").fire(50, 50));\n"
                .to_owned(),
        ),
        (
            "steps.keys",
            "# Tuşlar\nline şı\nsettle\nkey f12\nline set volume\n".to_owned(),
        ),
        (
            "settings.ron",
            "// Ayarlarım\n(\n  version: 1,\n  volume: 2,\n)\n".to_owned(),
        ),
        ("saves/a.ron", fixture("saves/mid-flight.ron")),
        ("fonts/narrow.font", home.read("fonts/narrow.font")),
    ];
    let result = || {
        (
            home.run(&[
                "run",
                "test.rhai",
                "--keys",
                "steps.keys",
                "--screenshot",
                "last.png",
            ])
            .ok(),
            fs::read(home.path("last.png")).unwrap(),
        )
    };
    files.iter().for_each(|(name, text)| home.write(name, text));
    let clean = result();
    assert!(
        clean.0.starts_with("ğ\nİşı\n") && clean.0.ends_with("volume = 2\n"),
        "{}",
        clean.0
    );
    for (name, text) in &files {
        for form in as_others_save_it(text) {
            home.write(name, form);
            assert!(result() == clean, "{name}");
        }
    }
}

#[test]
fn broken_settings_and_fonts_are_reported_and_left_alone() {
    let home = Home::new();
    home.write("settings.ron", "(version: 1, volume: 50)");
    home.write("fonts/wide.font", "letters A\n##\n");
    let ran = home.keys("key l", &[]);
    ran.fails_with(0, "volume must be a number from 0 to 10");
    ran.fails_with(0, "fonts/wide.font:2:1:");
    assert_eq!(home.read("settings.ron"), "(version: 1, volume: 50)");
}

#[test]
fn a_bad_key_file_names_its_line() {
    for (step, words) in [
        ("key upp", "no key 'upp'"),
        ("wiat 3", "did you mean wait?"),
        ("wait -1", "from 0 to"),
        ("click 1", "wrong number"),
    ] {
        let ran = Home::new().keys(&format!("# first | {step}"), &[]);
        ran.fails_with(1, "steps.keys:2:1: ");
        ran.fails_with(1, words);
    }
    Home::new()
        .script(&"//".repeat(3 << 20))
        .fails_with(1, "the limit is 4 MB");
}
