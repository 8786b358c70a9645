//! The editor and the debugger.

use crate::support::Home;
use image::RgbImage;

fn lit_pixels(picture: &RgbImage) -> usize {
    picture
        .enumerate_pixels()
        .filter(|(_, y, pixel)| (40..280).contains(y) && pixel.0 == [255, 255, 85])
        .count()
}

#[test]
fn change_guess_run_it_stop_at_a_breakpoint_and_step() {
    let home = Home::new();
    let steps = "key ctrl+f | line GUESSES = 10 | type GUESSES = 3 | key f2 | key ctrl+f | \
        line let \
         guess = read_guess | key ctrl+f8 | key f5 | settle | key f4 | shot 1.png | key f8 | \
         settle | line 50 | settle | shot 2.png | key f8 | settle | shot 3.png | key f7 | settle \
         | shot 4.png";
    let out = home.keys(steps, &["edit", "guess"]).ok();
    assert!(
        out.contains("You have 3 guesses")
            && home
                .read("scripts/guess.rhai")
                .contains("const GUESSES = 3;")
    );
    let lit = ["1.png", "2.png", "3.png", "4.png"]
        .map(|name| lit_pixels(&crate::support::open_picture(&home.path(name))));
    assert!(
        lit.iter().all(|pixels| *pixels > 500) && lit.windows(2).all(|pair| pair[0] != pair[1]),
        "each step lights a box of another size: {lit:?}"
    );
}

#[test]
fn step_into_enters_a_call_and_step_over_does_not() {
    let home = Home::new();
    home.write(
        "t.rhai",
        "fn two() {\n    print(1);\n    print(2);\n}\nfn main() {\n    two();\n    print(3);\n}",
    );
    let printed = |steps: &str| {
        home.keys(&steps.replace(" | ", " | settle | "), &["edit", "t.rhai"])
            .ok()
    };
    assert_eq!(
        [
            printed("key f7 | key f7 | key f7 | wait 1"),
            printed("key f8 | key f8 | wait 1")
        ],
        ["1\n", "1\n2\n"]
    );
    assert_eq!(
        printed("key down 2 | key ctrl+f8 | key ctrl+home | key enter 3 | key f5 | wait 1"),
        "1\n",
        "a breakpoint follows its line"
    );
}

#[test]
fn an_error_puts_the_cursor_on_its_place() {
    let home = Home::new();
    home.write("t.rhai", "let sayı = 1;\nprint(sayı + ok);\n");
    let ran = home.keys(
        "key f5 | settle | key delete 2 | type 2 | key f5 | settle",
        &["edit", "t.rhai"],
    );
    assert_eq!(ran.out, "3\n");
}

#[test]
fn keys_and_the_mouse_edit_and_a_file_keeps_its_line_ends() {
    let home = Home::new();
    home.write("t.rhai", "one two\r\nthree\r\n");
    let steps = "drag 72 40 96 40 | key ctrl+x | key ctrl+g | line 2 | key ctrl+v | key ctrl+h | \
        type e | key tab | line 3 | key end | key enter | type x | key ctrl+z | key ctrl+s";
    home.keys(steps, &["edit", "t.rhai"]).ok();
    assert_eq!(home.read("t.rhai"), "on3 \r\ntwothr33\r\n\r\n");
}

#[test]
fn leaving_asks_about_unsaved_text() {
    for (answer, kept) in [
        ("key y", "xold"),
        ("key n", "old"),
        ("key esc | type y | key f2", "xyold"),
    ] {
        let home = Home::new();
        home.write("t.rhai", "old");
        home.keys(
            &format!("type x | wait 60 | close | {answer} | wait 60"),
            &["edit", "t.rhai"],
        )
        .ok();
        assert_eq!(
            (home.read("t.rhai").as_str(), home.files("recovery").len()),
            (kept, 0)
        );
    }
}

#[test]
fn a_crash_leaves_text_that_the_next_start_offers() {
    let home = Home::new();
    home.keys("line print(1); | wait 60", &["edit", "own"]).ok();
    home.keys("key enter | key f2", &[]).ok();
    assert_eq!(
        (
            home.read("scripts/own.rhai").as_str(),
            home.files("recovery").len()
        ),
        ("print(1);\n", 0)
    );
}

#[test]
fn a_new_file_never_overwrites_an_old_one() {
    let home = Home::new();
    home.write("scripts/mine.rhai", "old");
    let ran = home.keys(
        "key ctrl+n | type new | key f2 | line mine | key f2 | line guess | key f2 | line \
         mods/other",
        &["edit", "poker"],
    );
    assert_eq!(ran.err.matches("that name is taken").count(), 2);
    assert_eq!(
        [
            home.read("scripts/mine.rhai"),
            home.read("scripts/mods/other.rhai")
        ],
        ["old", "new"]
    );
}

#[test]
fn the_chart_goes_into_a_call_and_jumps_to_the_source() {
    let home = Home::new();
    home.write(
        "t.rhai",
        "fn main() {\n    other();\n}\nfn other() {\n    print(1);\n}",
    );
    home.keys(
        "key f4 | key down 2 | key ctrl+j | key down 2 | key space | type // | key f2",
        &["edit", "t.rhai"],
    )
    .ok();
    assert!(home.read("t.rhai").contains("    //print(1);"));
}

#[test]
fn huge_scripts_and_lines_can_be_edited() {
    let home = Home::new();
    let text = format!(
        "{}{}",
        "print(1); // ğ\n".repeat(10_000),
        "x".repeat(200_000)
    );
    home.write("t.rhai", &text);
    home.keys(
        "key ctrl+end | type ab | shot end.png | key f2",
        &["edit", "t.rhai"],
    )
    .ok();
    assert!(home.read("t.rhai") == text + "ab");
}

#[test]
fn the_picker_opens_the_home_folders_script_whatever_the_current_folder_holds() {
    let home = Home::new();
    let elsewhere = Home::new();
    elsewhere.write("scripts/poker.rhai", "theirs");
    home.write("steps.keys", "key f3\nline poker\ntype //\nkey f2\n");
    let keys = home.path("steps.keys");
    home.command(&["edit", "guess", "--keys", keys.to_str().unwrap()])
        .current_dir(elsewhere.path(""))
        .output()
        .unwrap();
    assert!(
        elsewhere.read("scripts/poker.rhai") == "theirs"
            && home.read("scripts/poker.rhai").starts_with("//// Poker")
    );
}
