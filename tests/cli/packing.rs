//! What is handed over works at the friend's, or the sender is told why not.

use crate::support::{Home, in_repo};

fn at_friends(author: &Home, arguments: &[&str]) -> Home {
    let ran = author.run(&[&["pack", "-o", "out.bomba"], arguments].concat());
    assert_eq!(ran.status, Some(0), "{ran:?}");
    let friend = Home::new();
    friend.copy_in(author.path("out.bomba"), "a.bomba");
    friend
}

#[test]
fn a_file_goes_along_however_the_script_names_it() {
    for (script, file) in [
        (r#"read_text("levels\\a.txt")"#, "levels/a.txt"),
        (r##"read_text("#1.txt")"##, "#1.txt"),
        (r#"ReadText("A.TXT")"#, "a.txt"),
        (r#"{ let n = 3; read_text(n + ".txt") }"#, "3.txt"),
        (
            r#"{ let t; for n in 1..4 { t = read_text(n + ".txt"); break; } t }"#,
            "1.txt",
        ),
        (
            r#"{ let names = ["b"]; read_text(names[0] + ".txt") }"#,
            "b.txt",
        ),
        (
            r#"load("x"); } fn load(name) { print(read_text(`maps/${name}.txt`)); halt("#,
            "maps/x.txt",
        ),
    ] {
        let author = Home::new();
        author.write(&format!("g/{file}"), "found");
        let script = match script.strip_suffix('(') {
            Some(_) => format!("fn main() {{ {script}); }}"),
            None => format!("print({script});"),
        };
        author.write("g/game.rhai", &script);
        let friend = at_friends(&author, &["g/game.rhai"]);
        assert_eq!(friend.run(&["a.bomba"]).ok(), "found\n", "{script}");
    }
}

#[test]
fn a_picture_and_the_authors_weapon_go_along() {
    let author = Home::new();
    author.copy_in(in_repo("tests/golden/boot.png"), "g/Hero.png");
    author.copy_in(
        in_repo("scripts/weapons/spring.rhai"),
        "scripts/weapons/mine1.rhai",
    );
    let script = "LoadImage(\"hero\"); print(`${new_battle(1).state()}`.contains(\"mine1\"));";
    author.write("g/game.rhai", script);
    assert_eq!(author.run(&["run", "g/game.rhai"]).ok(), "true\n");
    let friend = at_friends(&author, &["g/game.rhai"]);
    assert_eq!(friend.run(&["a.bomba"]).ok(), "true\n");
}

#[test]
fn a_missing_file_is_named_and_nothing_is_packed() {
    let home = Home::new();
    for script in ["read_text(\"gone.txt\");", "load_image(\"gone\");"] {
        home.write("a.rhai", script);
        home.run(&["pack", "a.rhai", "-o", "a.bomba"])
            .fails_with(1, "gone");
        assert!(!home.path("a.bomba").exists());
    }
    home.write(
        "a.rhai",
        "write_text(\"own.txt\", \"x\"); read_text(\"own.txt\");",
    );
    home.run(&["pack", "a.rhai", "-o", "a.bomba"]).ok();
}

#[test]
fn a_guessed_file_needs_the_authors_yes() {
    let home = Home::new();
    home.write("answers_private.txt", "secret");
    home.write("song.txt", "la");
    home.write(
        "a.rhai",
        "print(\"answers\"); print(read_text(read_line() + \".txt\"));",
    );
    let ran = home.run(&["pack", "a.rhai", "-o", "a.bomba"]);
    assert_eq!(ran.out, "scripts/game/a.rhai\n");
    assert!(
        ran.err.contains("--with") && ran.err.contains("song.txt"),
        "{ran:?}"
    );
    let friend = at_friends(&home, &["a.rhai", "--with", "song.txt"]);
    assert!(friend.typing("song\n", &["a.bomba"]).ok().ends_with("la\n"));
    friend
        .typing("answers_private\n", &["a.bomba"])
        .fails_with(1, "there is no file");

    home.keys("key alt+k | key n | key y | wait 1", &["edit", "a.rhai"])
        .ok();
    friend.copy_in(home.path("exports/a.bomba"), "a.bomba");
    assert!(friend.typing("song\n", &["a.bomba"]).ok().ends_with("la\n"));
    friend
        .typing("answers_private\n", &["a.bomba"])
        .fails_with(1, "there is no file");
}

#[test]
fn a_script_of_a_match_plays_and_can_be_kept() {
    for (stock, is_battle) in [
        ("mods/storm", false),
        ("bots/easy", false),
        ("weapons/spring", true),
        ("landscapes/hills", true),
    ] {
        let author = Home::new();
        author.copy_in(in_repo(&format!("scripts/{stock}.rhai")), "g/benim.rhai");
        let friend = at_friends(&author, &["g/benim.rhai"]);
        let ran = friend.keys(
            "ask s.weapons.len() > 0 | key esc | key n | key y | wait 1",
            &["a.bomba"],
        );
        assert_eq!(ran.ok(), format!("{is_battle}\n"));
        let folder = stock.split('/').next().unwrap();
        assert_eq!(friend.files(&format!("scripts/{folder}")), ["benim.rhai"]);
    }
}

#[test]
fn a_player_is_spared_the_authors_warnings() {
    let author = Home::new();
    author.write("a.rhai", "print(5 ^ 2);");
    assert!(author.run(&["run", "a.rhai"]).err.contains("warning"));
    assert_eq!(
        at_friends(&author, &["a.rhai"]).run(&["a.bomba"]).ok(),
        "7\n"
    );
}
