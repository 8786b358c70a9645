//! The console.

use crate::support::Home;

#[test]
fn it_is_a_prompt_that_remembers() {
    let input = "let sayı = 6\n\
         fn kat(x) {\n  x * global::N\n\
         }\n\
         const N = 7;\n\
         kat(sayı)\n\
         let f = |x| x + RED;\n\
         f.call(1)\n\
         import \"knight\" as k;\n\
         k::moves(\"a1\")\n\
         \"ğ\"\n\
         let n = read_int(\"n? \")\n\
         x\n\
         4\n\
         n + 1\n";
    assert_eq!(
        Home::new().typing(input, &["console"]).ok(),
        "42\n5\n[\"B3\", \"C2\"]\n\"ğ\"\nn? \nPlease enter a whole number.\nn? \n5\n"
    );
}

#[test]
fn an_error_in_an_old_function_shows_its_line() {
    let ran = Home::new().typing(
        "fn half(x) { x / 0 }\n1\nhalf(2)\nprint(\"on\")\n",
        &["console"],
    );
    assert!(
        ran.err
            .contains("division by zero\n  fn half(x) { x / 0 }\n")
            && ran.out == "1\non\n",
        "{ran:?}"
    );
}

#[test]
fn commands_have_turkish_names_and_slips_get_a_suggestion() {
    let home = Home::turkish();
    let out = home
        .typing(
            "yardım circle\n\
             LISTE\n\
             göster moon\n\
             at d3\n\
             çalıştır ÜNLÜ okul\n\
             unlu kitap\n\
             çıkış\n\
             print(1)\n",
            &["console"],
        )
        .ok();
    for words in [
        "circle(x, y, radius)\nÇember çizer.",
        "scripts/bots/\neasy  hard  normal",
        "s.gravity /= 6.0",
        "B2, B4",
        "uyuyor",
        "uymuyor.\n",
    ] {
        assert!(out.contains(words), "{words}: {out}");
    }
    assert!(!out.ends_with("1\n"));
    for (typed, meant) in [
        ("hlep", "help"),
        ("tahmn", "tahmin"),
        ("run knigth", "knight"),
        ("set_colr(1)", "set_color"),
        ("help cirle", "circle"),
    ] {
        Home::new()
            .typing(typed, &["console"])
            .fails_with(0, &format!("did you mean {meant}?"));
    }
}

#[test]
fn it_reads_changes_saves_and_loads_the_match() {
    let input = "duel moon\n\
         set gravity 20,5\n\
         let m = current_match(); m.fire(170, 99);\n\
         save ay\n\
         m.fire(10, 99);\n\
         load ay\n\
         [m.state().turns, m.state().settings.gravity]\n";
    assert!(
        Home::new()
            .typing(input, &["console"])
            .ok()
            .ends_with("Saved as ay\n[1, 20.5]\n")
    );
    Home::new()
        .typing("duel\nset gravity -1", &["console"])
        .fails_with(0, "from 1 to 2000");
}

#[test]
fn a_word_that_a_command_cannot_use_is_named() {
    for typed in [
        "type guess x",
        "edit guess x",
        "check guess x",
        "reset guess x",
        "chart guess hint x",
        "set volume 0 x",
    ] {
        Home::new()
            .typing(typed, &["console"])
            .fails_with(0, "'x' is one word too many");
    }
    Home::new()
        .typing("duel easy human hard", &["console"])
        .fails_with(0, "'hard' is one word too many");
    Home::new()
        .typing("duel moon x", &["console"])
        .fails_with(0, "x: no such script");
    Home::new()
        .typing("chart guess hnit", &["console"])
        .fails_with(0, "did you mean hint?");
}

#[test]
fn a_bot_can_take_either_side() {
    let home = Home::new();
    home.typing(
        "duel hard human\nsave left\nduel hard\nsave right",
        &["console"],
    )
    .ok();
    let names = |save: &str| home.read(save).split_whitespace().collect::<String>();
    assert!(names("saves/left.ron").contains("names:[\"hard\",None"));
    assert!(names("saves/right.ron").contains("names:[None,\"hard\""));
}

#[test]
fn a_chart_opens_at_the_function_asked_for() {
    let home = Home::new();
    home.write(
        "scripts/t.rhai",
        "fn main() {\n    other();\n}\nfn other() {\n    print(1);\n}",
    );
    home.keys(
        "line chart t other | key down 2 | key space | type // | key f2",
        &["console"],
    )
    .ok();
    assert!(home.read("scripts/t.rhai").contains("    //print(1);"));
}

#[test]
fn reset_keeps_a_backup() {
    let home = Home::new();
    for version in ["first", "second"] {
        home.write("scripts/guess.rhai", version);
        home.typing("reset tahmin", &["console"]).ok();
    }
    assert_eq!(
        [
            home.read("scripts/guess.rhai.bak"),
            home.read("scripts/guess-2.rhai.bak")
        ],
        ["first", "second"]
    );
    assert!(home.read("scripts/guess.rhai").contains("fn hint"));
}

#[test]
fn history_is_kept_and_searchable_and_tab_completes() {
    let home = Home::new();
    home.keys("line 11 * 11 | line 2 + 2", &["console"]).ok();
    let steps = "key up | key enter | key ctrl+r | type 11 | key enter | line let elmalar = 3; | \
        type \
         elm | key tab | key enter";
    assert_eq!(home.keys(steps, &["console"]).ok(), "4\n121\n3\n");
}

#[test]
fn the_clipboard_takes_and_gives() {
    let steps = "type 12 | key ctrl+a | key ctrl+c | key end | key ctrl+v | key enter | \
        paste let a = \
         [\\n1];\\na\\n | settle";
    assert_eq!(Home::new().keys(steps, &["console"]).ok(), "1212\n[1]\n");
}

#[test]
fn every_runaway_ends_in_a_message_and_the_match_goes_on() {
    for (line, words) in [
        ("fn f(n) { f(n + 1) } f(0)", "nested too deeply"),
        ("let t = \"x\"; loop { t += t; }", "128 MB"),
        ("let a = [1]; loop { try { a += a; } catch {} }", "128 MB"),
        ("let a = []; loop { a = [a]; }", "nested too deeply"),
        (
            "let a = #{}; loop { a = #{ x: take(a) }; }",
            "nested too deeply",
        ),
        (
            "let f = || 1; loop { let g = f; f = || g.call(); }",
            "128 MB",
        ),
        ("[].pad(4000000000, 0)", "128 MB"),
        ("blob(8000000000)", "128 MB"),
        ("let t = \"\"; t.pad(4000000000, 'x')", "128 MB"),
        (
            "let t = \"\"; t.pad(1000000, 'a'); t.replace(\"a\", t)",
            "128 MB",
        ),
        (
            "let t = \"\"; t.pad(1000000, 'a'); let a = []; a.pad(100000, t); print(a)",
            "128 MB",
        ),
    ] {
        let ran = Home::new().keys(
            &format!(
                "key up 3 | key f12 | line let kept = 5; | line {line} | settle | key f12 | key \
             space | settle | ask [kept, s.turns, s.players[0].speed]"
            ),
            &["duel"],
        );
        assert!(
            ran.err.contains(words) && ran.out == "[5, 1, 53]\n",
            "{line}: {ran:?}"
        );
    }
}

#[test]
fn ctrl_c_stops_what_never_ends() {
    for line in [
        "loop {}",
        "loop { try { loop {} } catch {} }",
        "sleep(1e9)",
        "read_key()",
        "[1, 2].sort(|a, b| { loop {} })",
    ] {
        assert_eq!(
            Home::new()
                .keys(
                    &format!("line {line} | wait 9 | key ctrl+c | line 1 + 1"),
                    &["console"]
                )
                .ok(),
            "Stopped.\n2\n",
            "{line}"
        );
    }
}

#[test]
fn screenshot_saves_the_picture_without_the_console() {
    let home = Home::new();
    home.typing("put_pixel(5, 5, RED)\nscreenshot dot", &["console"])
        .ok();
    let picture = crate::support::open_picture(&home.path("pictures/dot.png"));
    assert_eq!(
        picture
            .enumerate_pixels()
            .filter(|pixel| pixel.2.0 != [0; 3])
            .map(|pixel| (pixel.0, pixel.1))
            .collect::<Vec<_>>(),
        [(5, 5)]
    );
}

#[test]
fn a_line_left_running_never_takes_the_match_back() {
    let steps = "key f12 | line current_match().set_wind(1); loop {} | key f12 | key space | \
        settle | \
         key f12 | wait 5 | key f12 | ask s.turns";
    assert_eq!(Home::new().keys(steps, &["duel"]).ok(), "Stopped.\n1\n");
}
