//! A game's data belongs to the game, through new versions and moves, and to no other.

use crate::support::{Home, in_repo};
use std::fs;

const COUNTER: &str = "// Counts how often it has been run, and keeps a line for each time.
let runs = load_data(\"runs\", 0) + 1;
save_data(\"runs\", runs);
append_text(\"log.txt\", \"again\\n\");
print([runs, read_lines(\"log.txt\").len()]);
";

fn play(author: &Home, script: &str, player: &Home) -> String {
    author.run(&["pack", script, "-o", "out.bomba"]).ok();
    player.copy_in(author.path("out.bomba"), "game.bomba");
    player.run(&["game.bomba"]).ok()
}

#[test]
fn a_game_keeps_its_data_through_new_versions_and_a_namesake_gets_none() {
    let (author, stranger, player) = (Home::new(), Home::new(), Home::new());
    author.write("a/game.rhai", COUNTER);
    assert_eq!(play(&author, "a/game.rhai", &player), "[1, 1]\n");
    author.write("a/game.rhai", format!("{COUNTER}print(\"new\");"));
    assert_eq!(play(&author, "a/game.rhai", &player), "[2, 2]\nnew\n");
    fs::rename(author.path("a"), author.path("b")).unwrap();
    assert_eq!(play(&author, "b/game.rhai", &player), "[3, 3]\nnew\n");

    stranger.write("a/game.rhai", format!("// Another's\n{COUNTER}"));
    assert_eq!(play(&stranger, "a/game.rhai", &player), "[1, 1]\n");
    assert_eq!(play(&author, "b/game.rhai", &player), "[4, 4]\nnew\n");
}

#[test]
fn games_with_the_same_main_script_are_told_apart_by_their_imports() {
    let (author, player) = (Home::new(), Home::new());
    let other = "print(load_data(\"runs\", \"nothing at all\"));";
    for (folder, game, printed) in [("a", COUNTER, "[1, 1]\n"), ("b", other, "nothing at all\n")] {
        let main = format!("{folder}/main.rhai");
        author.write(&main, "import \"game\" as game;");
        author.write(&format!("{folder}/game.rhai"), game);
        assert_eq!(author.run(&["run", &main]).ok(), printed);
        assert_eq!(play(&author, &main, &player), printed);
        fs::remove_dir_all(author.path(folder)).unwrap();
    }
}

#[test]
fn a_changed_copy_of_a_game_that_is_gone_is_that_game_only_if_its_author_says_so() {
    let (author, player) = (Home::new(), Home::new());
    author.write("a/game.rhai", COUNTER);
    play(&author, "a/game.rhai", &player);
    play(&author, "a/game.rhai", &player);
    fs::remove_dir_all(author.path("a")).unwrap();
    author.write("b/game.rhai", format!("{COUNTER}// Changed"));
    let ran = author.run(&["pack", "b/game.rhai", "-o", "out.bomba"]);
    ran.fails_with(0, "packed as a new game");
    player.copy_in(author.path("out.bomba"), "game.bomba");
    assert_eq!(player.run(&["game.bomba"]).ok(), "[1, 1]\n");
    author.keys("key y | settle", &["run", "b/game.rhai"]).ok();
    assert_eq!(play(&author, "b/game.rhai", &player), "[3, 3]\n");
}

#[test]
fn a_moved_script_takes_its_data_along_and_a_copy_starts_afresh() {
    let home = Home::new();
    home.write("a/game.rhai", COUNTER);
    assert_eq!(home.run(&["run", "a/game.rhai"]).ok(), "[1, 1]\n");
    home.write("copy/game.rhai", COUNTER);
    assert_eq!(home.run(&["run", "copy/game.rhai"]).ok(), "[1, 1]\n");
    assert_eq!(home.run(&["run", "a/game.rhai"]).ok(), "[2, 2]\n");
    fs::rename(home.path("a"), home.path("b")).unwrap();
    assert_eq!(home.run(&["run", "b/game.rhai"]).ok(), "[3, 3]\n");
}

#[test]
fn a_script_that_was_moved_and_changed_is_offered_its_data() {
    for (answer, printed) in [("y", "[2, 2]\n"), ("n", "[1, 1]\n")] {
        let home = Home::new();
        home.write("a/game.rhai", COUNTER);
        home.run(&["run", "a/game.rhai"]).ok();
        fs::remove_dir_all(home.path("a")).unwrap();
        home.write("b/oyun.rhai", format!("{COUNTER}// Better\n"));
        let ran = home.keys(&format!("key {answer} | settle"), &["run", "b/oyun.rhai"]);
        assert_eq!(ran.ok(), printed);
        assert_ne!(home.run(&["run", "b/oyun.rhai"]).ok(), printed);
    }
}

#[test]
fn values_of_release_2_are_offered_to_their_moved_script() {
    let home = Home::new();
    home.copy_in(in_repo("tests/data/v2/data"), "data");
    home.write("new/score.rhai", "print(load_data(\"best\").name);");
    let ran = home.keys("key y | settle", &["run", "new/score.rhai"]);
    assert_eq!(ran.ok(), "Işıl\n");
}

#[test]
fn many_values_are_all_kept_and_a_line_that_was_cut_short_costs_only_itself() {
    let home = Home::new();
    let script = "if args() == [] { for i in 0..6000 { save_data(`n${i % 3000}`, i); } }
        else { save_data(\"last\", 1); }
        let sum = 0; for i in 0..3000 { sum += load_data(`n${i}`); } print(sum);";
    assert_eq!(home.script(script).ok(), "13498500\n");
    let names = home.files("data");
    let file = names.iter().find(|name| name.ends_with(".ron")).unwrap();
    let file = format!("data/{file}");
    home.write(&file, home.read(&file) + "(\"n1\", In");
    for _ in 0..2 {
        let ran = home.run(&["run", "test.rhai", "again"]);
        assert_eq!(ran.ok(), "13498500\n");
    }
}

#[test]
fn a_row_is_appended_as_a_row_and_the_newer_file_is_read() {
    let home = Home::new();
    home.write("marks.csv", "Ali;5");
    home.age("marks.csv", 9);
    let add = "append_text(\"marks.csv\", \"Can;7\\n\"); print(read_lines(\"marks.csv\"));";
    assert_eq!(home.script(add).ok(), "[\"Ali;5\", \"Can;7\"]\n");
    home.write("marks.csv", "Ece;9\n");
    assert_eq!(home.script(add).ok(), "[\"Ece;9\", \"Can;7\"]\n");
    let pieces = "for word in [\"a\", \"b\", \"\\n\"] { append_text(\"n.txt\", word); }
        print(read_lines(\"n.txt\"));";
    assert_eq!(home.script(pieces).ok(), "[\"ab\"]\n");
}

#[test]
fn art_is_saved_where_it_was_loaded_from() {
    let home = Home::new();
    let show = "print(load_maps(\"tiles\").one.get(0, 0));";
    for folder in ["a", "b"] {
        let art = format!("version 1\n\nmap one\n{folder}\n");
        home.write(&format!("{folder}/tiles.art"), art);
        home.write(&format!("{folder}/show.rhai"), show);
    }
    home.write(
        "a/save.rhai",
        "save_map(\"tiles\", \"one\", grid([\"x\"]));",
    );
    home.run(&["run", "a/save.rhai"]).ok();
    assert_eq!(home.run(&["run", "a/show.rhai"]).ok(), "x\n");
    assert_eq!(home.run(&["run", "b/show.rhai"]).ok(), "b\n");
    assert!(home.read("a/tiles.art").contains("\nx\n"));
}

#[test]
fn a_file_is_found_whatever_its_case_and_however_its_letters_are_composed() {
    let home = Home::new();
    home.script("put_pixel(0, 0, RED); save_image(\"a\");").ok();
    fs::rename(home.path("pictures/a.png"), home.path("Hero.PNG")).unwrap();
    home.write("s\u{327}arkı.txt", "la");
    home.write("gu\u{308}l.rhai", "fn f() { 7 }");
    let script = "import \"gül\" as g; put_image(0, 0, load_image(\"hero\"));
        print([get_pixel(0, 0), read_text(\"şarkı.txt\"), g::f()]);";
    assert_eq!(home.script(script).ok(), "[4, \"la\", 7]\n");
}
