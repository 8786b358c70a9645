//! A zip of one home folder comes into another, and neither side loses anything.

use crate::support::{Home, zipped};
use std::io::{Cursor, Write};

fn pass(home: &Home, task: &str, answer: &str) {
    home.write(&format!("answers/{task}.rhai"), answer);
    home.keys("key f3 | settle", &["learn", task]).ok();
}

fn passed(home: &Home) -> usize {
    home.read("progress.ron").matches("is_passed: true").count()
}

/// As Windows zips a folder: with local times, which here are those of a year.
fn zipped_in(year: u16, files: &[(&str, &[u8])]) -> Vec<u8> {
    let time = zip::DateTime::from_date_and_time(year, 1, 2, 3, 4, 6).unwrap();
    let options = zip::write::SimpleFileOptions::default().last_modified_time(time);
    let mut writer = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        writer.start_file(*name, options).unwrap();
        writer.write_all(bytes).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

#[test]
fn progress_is_merged_however_the_zip_was_made() {
    let school = Home::new();
    pass(&school, "hello", "print(\"Hello, world!\");");
    let progress = school.read("progress.ron");
    for folder in ["", "./", "bomba/", "Yeni klasör\\bomba\\"] {
        let home = Home::new();
        pass(&home, "week-minutes", "print(7 * 24 * 60);");
        assert_eq!(passed(&home), 1);
        let names = ["progress.ron", ".locks/shared", "._a.rhai", ".DS_Store"]
            .map(|name| format!("{folder}{name}"));
        let files = names.each_ref().map(|name| (&**name, progress.as_bytes()));
        home.write("school.zip", zipped(&files));
        let ran = home.keys("wait 1", &["school.zip"]);
        assert_eq!(ran.ok(), "Files brought in: 1\n");
        assert_eq!(passed(&home), 2, "{folder}");
    }
}

#[test]
fn work_goes_to_another_home_and_back() {
    let (school, home) = (Home::new(), Home::new());
    pass(&school, "hello", "print(\"Hello, world!\");");
    pass(&home, "week-minutes", "print(7 * 24 * 60);");
    for (from, to) in [(&school, &home), (&home, &school)] {
        from.typing("backup\n", &["console"]).ok();
        to.copy_in(from.path("exports/bomba-home.zip"), "a.zip");
        to.keys("wait 1", &["a.zip"]).ok();
        assert_eq!(passed(to), 2);
        assert_eq!(to.files("answers"), ["hello.rhai", "week-minutes.rhai"]);
    }
}

#[test]
fn the_newer_answer_takes_the_name_and_the_older_lies_beside_it() {
    for (year, first, second) in [(2001, "here", "there"), (2100, "there", "here")] {
        let home = Home::new();
        home.write("answers/hello.rhai", "here");
        home.write(
            "a.zip",
            zipped_in(year, &[("answers/hello.rhai", b"there")]),
        );
        for _ in 0..2 {
            home.keys("drop a.zip", &[]).ok();
        }
        assert_eq!(home.files("answers"), ["hello-2.rhai", "hello.rhai"]);
        assert_eq!(home.read("answers/hello.rhai"), first);
        assert_eq!(home.read("answers/hello-2.rhai"), second);
    }
}

#[test]
fn the_tasks_other_answer_can_be_opened() {
    let home = Home::new();
    home.write("answers/hello.rhai", "print(1);");
    home.write("answers/hello-2.rhai", "print(2);");
    let ran = home.keys(
        "key alt+o | key enter | key f5 | settle",
        &["learn", "hello"],
    );
    assert_eq!(ran.ok(), "2\n");
}

#[test]
fn a_zip_never_brings_a_shutdown_command() {
    let home = Home::new();
    let settings = b"(version: 2, volume: 3, shutdown_command: [\"theirs\"], force_shutdown: true)";
    home.write("a.zip", zipped(&[("settings.ron", settings)]));
    home.keys("wait 1", &["a.zip"]).ok();
    let kept = home.read("settings.ron");
    assert!(kept.contains("volume: 3") && kept.contains("force_shutdown: false"));
    assert!(!kept.contains("theirs"), "{kept}");
}

#[test]
fn a_zipped_game_comes_in_with_turkish_names_from_any_system() {
    let script = "print(read_text(\"şarkı.txt\"));".as_bytes();
    // The names are written without the flag for UTF-8: as `zip -r` does, and in code page 857.
    for name in ["şarkı".as_bytes(), b"\x9Fark\x8D"] {
        let stand_in = "#".repeat(name.len());
        let text_file = format!("oyun/{stand_in}.txt");
        let mut bytes = zipped(&[("oyun/a.rhai", script), (&text_file, b"la")]);
        while let Some(at) = bytes
            .windows(name.len())
            .position(|part| part == stand_in.as_bytes())
        {
            bytes[at..at + name.len()].copy_from_slice(name);
        }
        let home = Home::new();
        home.write("a.zip", bytes);
        home.keys("wait 1", &["a.zip"]).ok();
        assert_eq!(home.run(&["run", "scripts/oyun/a.rhai"]).ok(), "la\n");
    }
}

#[test]
fn a_zip_with_a_password_says_so() {
    let mut bytes = zipped(&[("a.rhai", b"1")]);
    let listing = bytes.windows(4).position(|part| part == b"PK\x01\x02");
    bytes[listing.unwrap() + 8] |= 1;
    let home = Home::new();
    home.write("a.zip", bytes);
    home.run(&["a.zip"]).fails_with(1, "it has a password");
}
