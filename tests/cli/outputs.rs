//! No output replaces an input or a script.

use crate::support::{Home, in_repo};
use std::fs;

const BOT: &str = "fn aim(game) { #{ angle: 45, speed: 50 } }";

#[test]
fn every_command_refuses_to_write_over_what_it_reads() {
    let home = Home::new();
    home.write("a.rhai", BOT);
    home.write("other.rhai", "print(1);");
    home.write(
        "reads.rhai",
        "print(read_text(\"a.csv\")); load_image(\"a\");",
    );
    home.write("a.csv", "1;2");
    home.copy_in(in_repo("tests/data/v1/replays/short.ron"), "m.ron");
    home.copy_in(in_repo("tests/data/v1/hello.bomba"), "h.bomba");
    home.copy_in(in_repo("tests/golden/boot.png"), "a.png");
    home.write("shot.keys", "shot other.rhai");
    for (command, victim) in [
        ("tournament easy a.rhai --matches 1 -o a.rhai", "a.rhai"),
        ("run other.rhai --screenshot other.rhai", "other.rhai"),
        ("run other.rhai --gif ./A.RHAI", "a.rhai"),
        ("run other.rhai --keys shot.keys", "other.rhai"),
        ("run reads.rhai --screenshot a.png", "a.png"),
        ("run reads.rhai --gif a.csv", "a.csv"),
        ("run reads.rhai --screenshot A.png", "a.png"),
        ("chart reads.rhai -o a.png", "a.png"),
        ("mark hello . -o a.csv", "a.csv"),
        ("replay m.ron --gif m.ron", "m.ron"),
        ("report other.rhai -o a.rhai", "a.rhai"),
        ("chart other.rhai -o other.rhai", "other.rhai"),
        ("pack other.rhai -o other.rhai", "other.rhai"),
        ("pack reads.rhai -o a.csv", "a.csv"),
        ("run h.bomba --screenshot h.bomba", "h.bomba"),
    ] {
        let before = fs::read(home.path(victim)).unwrap();
        let ran = home.run(&command.split(' ').collect::<Vec<_>>());
        assert!(ran.status != Some(0) && !ran.err.is_empty(), "{command}");
        assert_eq!(fs::read(home.path(victim)).unwrap(), before, "{command}");
    }
}

#[test]
#[cfg(unix)]
fn a_link_does_not_lead_past_the_guard_and_an_old_output_is_replaced() {
    let home = Home::new();
    home.write("a.rhai", "print(1);");
    std::os::unix::fs::symlink("a.rhai", home.path("link.png")).unwrap();
    home.run(&["run", "a.rhai", "--screenshot", "link.png"])
        .fails_with(1, "never for an output");
    home.write("old.png", "old");
    home.run(&["run", "a.rhai", "--screenshot", "old.png"]).ok();
    assert!(
        fs::read(home.path("old.png"))
            .unwrap()
            .starts_with(b"\x89PNG")
    );
    assert_eq!(home.read("a.rhai"), "print(1);");
}

#[test]
fn marks_may_be_written_again_among_the_answers() {
    let home = Home::new();
    for name in ["hw/a.rhai", "hw/b.rhai"] {
        home.write(name, "print(1);");
        let ran = home.run(&["mark", "hello", "hw", "-o", "hw/marks.csv"]);
        assert_eq!(ran.status, Some(0), "{ran:?}");
    }
    assert_eq!(home.read("hw/marks.csv").lines().count(), 3);
}
