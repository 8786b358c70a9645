//! A game as one program.

use crate::support::Home;
use std::{fs, process::Command};

/// What it prints and what it complains of, in a folder with nothing else.
fn played(program: &[u8], friend: &Home) -> String {
    let path = friend.path("oyun ğ.exe");
    // Another test's child may inherit a file that this process has open, which then cannot be run. So a child writes it.
    friend.write("download", program);
    #[cfg(unix)]
    assert!(
        Command::new("install")
            .arg(friend.path("download"))
            .arg(&path)
            .status()
            .unwrap()
            .success()
    );
    #[cfg(not(unix))]
    fs::rename(friend.path("download"), &path).unwrap();
    let ran = Command::new(path)
        .args(["--headless", "--lang", "en", "--home", "."])
        .current_dir(friend.path(""))
        .stdin(std::process::Stdio::null())
        .output()
        .unwrap();
    String::from_utf8([ran.stdout, ran.stderr].concat()).unwrap()
}

fn exported() -> Vec<u8> {
    let author = Home::new();
    author.write("scripts/part.rhai", "fn name() { \"Işık\" }");
    author.write("art/tunes.art", "version 2\n\nsound hop\nCDE\n");
    author.write(
        "scripts/game.rhai",
        r#"import "part" as part; save_data("runs", load_data("runs", 0) + 1);
        print(`${part::name()} ${load_sounds("tunes").hop} ${load_data("runs")}`);"#,
    );
    author
        .run(&["export", "game", "--program", "-o", "game.exe"])
        .ok();
    #[cfg(unix)]
    assert_eq!(
        std::os::unix::fs::MetadataExt::mode(&fs::metadata(author.path("game.exe")).unwrap())
            & 0o100,
        0o100
    );
    fs::read(author.path("game.exe")).unwrap()
}

#[test]
fn it_starts_into_its_game_keeps_its_data_and_tells_of_damage() {
    let (mut program, friend) = (exported(), Home::new());
    assert_eq!(played(&program, &friend), "Işık CDE 1\n");
    assert_eq!(played(&program, &friend), "Işık CDE 2\n");
    let inside = program.len() - 100;
    if !cfg!(target_os = "macos") {
        assert!(played(&program[..inside], &friend).contains("damaged or cut short"));
    }
    program[inside] ^= 1;
    assert!(played(&program, &friend).contains("damaged or cut short"));
}

#[test]
fn the_editor_exports_one_too() {
    let home = Home::new();
    home.write("scripts/game.rhai", "print(6 * 7);");
    home.keys("key alt+g", &["edit", "game"]).ok();
    let program = fs::read(home.path("exports").join(&home.files("exports")[0])).unwrap();
    assert_eq!(played(&program, &Home::new()), "42\n");
}
