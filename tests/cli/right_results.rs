//! Small inputs whose results are easy to get wrong.

use crate::support::{Home, in_repo};
use std::io::Write;

#[test]
fn small_relative_steps_add_up() {
    let script =
        "for i in 0..100 { line_rel(1.4, 0); move_rel(0, 0.3); } print([get_x(), get_y()]);
        move_to(140, 30); line_rel(0.4, 0); move_to(140, 30); line_rel(0.4, 0); print(get_x());";
    assert_eq!(Home::new().script(script).ok(), "[140, 30]\n140\n");
}

#[test]
fn a_return_at_the_top_level_skips_main_in_the_debugger_too() {
    let home = Home::new();
    assert_eq!(
        home.script("fn main() { print(\"main\"); } print(1); return;")
            .out,
        "1\n"
    );
    assert_eq!(
        home.keys("key f5 | settle", &["edit", "test.rhai"]).out,
        "1\n"
    );
}

#[test]
fn check_passes_a_shared_scope_and_a_line_for_the_shell() {
    let home = Home::new();
    let script =
        "#!/usr/bin/env bomba\nfn bump() { count += 1; } let count = 0; bump!(); print(count);";
    assert_eq!(home.script(script).ok(), "1\n");
    home.run(&["check", "test.rhai"]).ok();
}

#[test]
fn a_picture_is_found_beside_the_script() {
    let home = Home::new();
    home.script("put_pixel(0, 0, RED); save_image(\"a\");").ok();
    home.write(
        "game/main.rhai",
        "put_image(0, 0, load_image(\"a\")); print(get_pixel(0, 0));",
    );
    std::fs::rename(home.path("pictures/a.png"), home.path("game/a.png")).unwrap();
    assert_eq!(home.run(&["run", "game/main.rhai"]).ok(), "4\n");
}

fn mermaid(script: &str) -> String {
    let home = Home::new();
    home.write("t.rhai", script);
    home.run(&["chart", "t.rhai", "-o", "t.mmd"]).ok();
    home.read("t.mmd")
}

#[test]
fn a_chart_draws_loops_and_ways_out_inside_expressions() {
    let chart = mermaid("let x = 0;\nlet n = loop { x += 1; if x == 3 { break x; } };\nprint(n);");
    for label in ["{\"x = 3?\"}", "Leave the loop x", "[\"n = result\"]"] {
        assert!(chart.contains(label), "{chart}");
    }
    let chart = mermaid("fn f(x) { let y = if x == 0 { return 0; } else { x }; y }");
    assert!(
        chart.contains("{\"x = 0?\"}") && chart.contains("y = result"),
        "{chart}"
    );
    let chart = mermaid("print(switch 1 { 1 => { throw 2; }, _ => 3 });");
    assert!(chart.contains("print(result)"), "{chart}");
    let chart = mermaid("fn f(m) { let y = m.a ?? throw 1; return loop { if y { break 1; } }; }");
    for label in ["{\"m.a == ()?\"}", "y = m.a\"", "{\"y?\"}", "Return result"] {
        assert!(chart.contains(label), "{chart}");
    }
    let ends_like = |call: &str| mermaid(&format!("if true {{ {call}; }} print(1);"));
    assert_eq!(ends_like("exit()"), ends_like("halt()"));
}

#[test]
fn mermaid_takes_no_label_for_a_list() {
    let chart =
        mermaid("// 1. Read it\nlet a = 1;\n// - Then this\nlet b = 2;\n// 2) Last\nlet c = 3;");
    for label in ["\"1#46; Read it\"", "\"#45; Then this\"", "\"2#41; Last\""] {
        assert!(chart.contains(label), "{chart}");
    }
}

#[test]
fn a_very_long_line_is_charted_and_a_very_long_file_says_why_not() {
    let home = Home::new();
    let long = "x".repeat(100_000);
    home.write(
        "t.rhai",
        format!("fn long() {{\nlet a = \"{long}\"; a\n}}\nfn short() {{\nlet kept = 1;\n}}"),
    );
    home.run(&["report", "t.rhai", "-o", "t.html"]).ok();
    let page = home.read("t.html");
    assert!(page.contains(">kept = 1<") && page.contains(">&quot;xxx"));
    home.write(
        "t.rhai",
        format!("print(1);{}print(2);", "\n".repeat(70_000)),
    );
    home.run(&["report", "t.rhai", "-o", "t.html"]).ok();
    assert!(home.read("t.html").contains("too large to chart"));
}

#[test]
fn a_breakpoint_on_any_line_of_a_statement_stops_before_it() {
    let home = Home::new();
    home.write(
        "t.rhai",
        "print(1);\nprint(\n  2 +\n  0\n);\nif true &&\n  true {\n  print(3);\n}\n",
    );
    for (line, printed) in [(3, "1\n"), (5, "1\n"), (7, "1\n2\n")] {
        let steps = format!("key ctrl+g | line {line} | key ctrl+f8 | key f5 | settle");
        assert_eq!(
            home.keys(&steps, &["edit", "t.rhai"]).ok(),
            printed,
            "{line}"
        );
    }
}

#[test]
fn a_designed_skyline_is_kept_with_a_warning() {
    let home = Home::new();
    let wall = "fn settings(s) { s.max_speed = 55; s }
fn skyline(game) { [10, 10, 10, 10, 150, 150, 10, 10, 10, 10] }";
    home.write("scripts/mods/wall.rhai", wall);
    let ran = home.keys("wait 1 | ask s.heights[4]", &["duel", "--rules", "wall"]);
    assert_eq!(ran.out, "150\n");
    ran.fails_with(0, "wall.rhai:2:1: warning: skyline: no plain throw");
}

#[test]
#[cfg(unix)]
fn a_name_stays_in_its_cell() {
    let home = Home::new();
    let bot = "a\tb\n\u{1b}[31m.rhai";
    home.write(bot, "fn aim(view) { #{ angle: 90, speed: 50 } }");
    let table = home.run(&["tournament", "hard", bot, "--matches", "1"]).out;
    assert!(
        table.contains("a b  [31m\t") && table.lines().count() == 2,
        "{table}"
    );
    home.keys("key esc | key y", &["duel", "--left", bot]).ok();
    let save = home.path("saves").join(&home.files("saves")[0]);
    std::fs::rename(save, home.path("saves/x\ty\n.ron")).unwrap();
    let row = home.run(&["saves"]).ok();
    assert_eq!(
        row.matches(char::is_control).collect::<String>(),
        "\t\t\t\n"
    );
}

#[test]
fn turkish_arrives_from_a_pipe_in_windows_1254_and_code_page_857_gets_a_message() {
    let dos = b"\x80a\xA7r\x8D \x9Ei\x9Fli'de \x94\xA7\x81n\ng\x94z\n";
    let windows = b"\xC7a\xF0r\xFD \xDEi\xFEli'de \xF6\xF0\xFCn\ng\xF6z\n";
    let [refused, read] = [dos, windows].map(|bytes| {
        let home = Home::new();
        home.write("t.rhai", "print(read_line()); print(read_line());");
        let mut child = home.command(&["run", "t.rhai"]).spawn().unwrap();
        child.stdin.take().unwrap().write_all(bytes).unwrap();
        child.wait_with_output().unwrap()
    });
    let out = String::from_utf8(read.stdout).unwrap();
    assert_eq!(
        out.split_whitespace().collect::<Vec<_>>(),
        ["Çağrı", "Şişli'de", "öğün", "göz"]
    );
    assert_eq!(refused.status.code(), Some(1));
    assert!(String::from_utf8(refused.stderr).unwrap().contains("UTF-8"));
}

#[test]
fn an_animation_is_only_ever_seen_whole() {
    let home = Home::new();
    let script = "fn dot(x, y) { put_pixel(x, y, WHITE); }
        loop { clear_device(); for y in 0..200 { for x in 0..320 { dot(x, y); } } wait_frame(); }";
    home.write("t.rhai", script);
    for ticks in 30..34 {
        let picture = home.picture(&format!("wait {ticks}"), &["run", "t.rhai"]);
        assert!(picture.pixels().all(|pixel| pixel.0 == [255; 3]), "{ticks}");
    }
}

#[test]
fn making_a_gif_of_a_replay_can_be_cancelled() {
    let replay = in_repo("tests/data/v1/replays/short.ron");
    let home = Home::new();
    home.keys("key g | wait 2 | key esc | wait 100", &["replay", &replay])
        .ok();
    assert_eq!(home.files("pictures"), [""; 0]);
    home.keys("key g", &["replay", &replay]).ok();
    assert_eq!(home.files("pictures"), ["short.gif"]);
}

#[test]
fn a_bot_loses_only_by_three_failures_in_a_row() {
    let home = Home::new();
    let throws = |failing: &str| {
        let aim = "#{ angle: 180, speed: 100 }";
        let script =
            format!("fn aim(v) {{ this.n = 1; print(0); if {failing} {{ throw 1; }} {aim} }}");
        home.write("bot.rhai", script);
        home.write("idle.rhai", "fn aim(v) { #{ angle: 0, speed: 100 } }");
        let out = home
            .run(&["duel", "--left", "bot.rhai", "--right", "idle.rhai"])
            .out;
        (out.matches("0\n").count() - 1, out.contains("idle wins"))
    };
    assert_eq!(throws("true"), (3, true));
    assert_eq!(throws("v.turns % 6 != 0"), (100, false));
}

#[test]
fn the_limit_on_variables_counts_only_those_that_are_alive() {
    let lets = |names: std::ops::Range<i32>| {
        names
            .map(|name| format!("let v{name} = 0;\n"))
            .collect::<String>()
    };
    Home::new()
        .script(&lets(0..20_000))
        .fails_with(1, "test.rhai:5001:5: too many variables");
    Home::new()
        .script(&format!("{{ {} }}", lets(0..100)).repeat(60))
        .ok();
}

#[test]
fn a_limit_that_an_imports_top_level_passes_is_laid_in_that_file() {
    let home = Home::new();
    home.write("deep.rhai", "fn down(n) { down(n + 1) }\ndown(0);");
    home.script("import \"deep\" as deep;")
        .fails_with(1, "deep.rhai:2:1: calls are nested");
}

#[test]
fn infinity_equals_only_itself() {
    let home = Home::new();
    for wrong in ["1.0 / 0.0, 13", "13.0, -1.0 / 0.0", "[1.0 / 0.0], [1e300]"] {
        home.script(&format!("assert_eq({wrong});"))
            .fails_with(1, "");
    }
    home.script("assert_eq(1.0 / 0.0, 2.0 / 0.0);").ok();
}

#[test]
fn a_saved_sprite_keeps_its_clear_pixels() {
    let script =
        "save_image(\"a\", sprite([\"4.\", \".4\"])); set_fill_style(1, GREEN); bar(0, 0, 9, 9);
        put_sprite(0, 0, load_image(\"a\")); print([get_pixel(0, 0), get_pixel(1, 0)]);";
    assert_eq!(Home::new().script(script).ok(), "[4, 2]\n");
}

#[test]
fn rounding_is_the_same_on_both_sides_of_zero() {
    let script = "let s = sprite([\"4444\"]); put_sprite(-1.5, 0, s); put_sprite(2.5, 0, s);
        let row = []; for x in 0..8 { row.push(get_pixel(x, 0)); } print(row);
        for x in [20.0, 20.5, 21.0] { set_camera(x - 160, 0); clear_device(); put_pixel(x, 0, RED);
            set_camera(0, 0); print(get_pixel(160, 0)); }";
    assert_eq!(
        Home::new().script(script).ok(),
        "[4, 4, 4, 4, 4, 4, 4, 0]\n4\n4\n4\n"
    );
}

#[test]
fn a_box_with_a_negative_side_is_the_box_from_its_other_corner() {
    let script = "fn box(x, y, width, height) { #{ x: x, y: y, width: width, height: height } }
        let g = grid([\"abc\", \"def\"]);
        print([boxes_touch(box(10, 10, -8, -8), box(3, 3, 2, 2)),
            tiles_under(g, 8, box(20, 0, -16, 4), ['a', 'b', 'c']).len()]);";
    assert_eq!(Home::new().script(script).ok(), "[true, 3]\n");
}

#[test]
fn a_dotted_capital_i_becomes_one_letter() {
    let script = "let t = \"İZ\"; t.make_lower(); print([\"İ\".to_lower(), t, 'İ'.to_lower()]);";
    assert_eq!(Home::new().script(script).ok(), "[\"i\", \"iz\", 'i']\n");
}

#[test]
fn the_language_cannot_change_a_match() {
    let home = Home::turkish();
    let rules = "fn wind(game) { by_lang(\"a\", \"bbbbbbbbbb\").len() }";
    home.write("scripts/mods/dil.rhai", rules);
    let duel = [
        "duel", "--rules", "dil", "--left", "hard", "--right", "hard",
    ];
    home.run(&duel).ok();
    let english = Home::new();
    english.copy_in(
        home.path("replays").join(&home.files("replays")[0]),
        "a.ron",
    );
    assert!(
        english
            .run(&["replay", "a.ron"])
            .ok()
            .contains("every checksum matches")
    );
    assert_eq!(home.keys("ask s.wind", &duel[..3]).ok(), "1\n");
}

#[test]
fn a_hook_that_gives_nothing_leaves_it_to_the_script_below() {
    let home = Home::new();
    let passes = "fn launch(game, bomb) { () } fn gust(game) { () } fn wind(game) { () }";
    home.write("scripts/mods/passes.rhai", passes);
    let thrown = "ask m.fire(45, 60)";
    let plain = home.keys(thrown, &["duel"]).ok();
    assert_eq!(
        home.keys(thrown, &["duel", "--rules", "passes"]).ok(),
        plain
    );
}

#[test]
fn a_grid_that_is_given_to_its_own_method_is_a_plain_error() {
    for call in [
        "fill(g)",
        "shift(g, 0)",
        "set(0, 0, g)",
        "get(g, g)",
        "count(g)",
        "find(g)",
    ] {
        let ran = Home::new().script(&format!("let g = grid(2, 2, 0); g.{call}; print(1);"));
        assert!(
            ran.status < Some(2) && !ran.err.contains("gave up"),
            "{call}: {ran:?}"
        );
        assert!(
            !ran.err.contains("panic") && !ran.err.contains("broken"),
            "{call}: {ran:?}"
        );
    }
    Home::new()
        .script("let g = grid(2, 2, 0); g.shift(g, 0);")
        .fails_with(1, "shift");
}

#[test]
fn bulk_work_counts_by_its_size_so_every_answer_gets_its_row() {
    let home = Home::new();
    for (name, work) in [
        ("a", "list.push(1); list.sort();"),
        ("b", "list.push(1); list.reverse();"),
        ("c", "list.insert(0, 1);"),
        ("d", "list.push(1); list.contains(2);"),
        (
            "f",
            "list = \"\"; let n = 0; loop { list += \"a\"; list[n]; n += 1; }",
        ),
    ] {
        home.write(
            &format!("{name}.rhai"),
            format!("let list = []; loop {{ {work} }}"),
        );
    }
    home.write("e.rhai", "print(\"Hello, world!\");");
    let ran = home.run(&[
        "mark", "hello", "a.rhai", "b.rhai", "c.rhai", "d.rhai", "e.rhai", "f.rhai",
    ]);
    assert_eq!(ran.out.lines().count(), 6, "{ran:?}");
}

#[test]
fn check_gives_the_number_of_warnings() {
    let home = Home::new();
    home.write("a.rhai", "print(5 ^ 2);\nprint(3 ^ 2);");
    assert_eq!(home.run(&["check", "a.rhai"]).out, "a.rhai: 2 warnings\n");
}

#[test]
fn two_bots_of_one_level_can_be_told_apart() {
    let out = Home::new()
        .run(&["battle", "--player", "easy", "--player", "easy"])
        .ok();
    assert!(
        out.starts_with("easy 1 wins") || out.starts_with("easy 2 wins"),
        "{out}"
    );
}
