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
    for label in ["{\"x == 3?\"}", "Leave the loop x", "[\"n = result\"]"] {
        assert!(chart.contains(label), "{chart}");
    }
    let chart = mermaid("fn f(x) { let y = if x == 0 { return 0; } else { x }; y }");
    assert!(
        chart.contains("{\"x == 0?\"}") && chart.contains("y = result"),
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
fn a_very_long_line_costs_only_its_own_chart() {
    let home = Home::new();
    let long = "x".repeat(100_000);
    home.write(
        "t.rhai",
        format!("fn long() {{\nlet a = \"{long}\"; a\n}}\nfn short() {{\nlet kept = 1;\n}}"),
    );
    home.run(&["report", "t.rhai", "-o", "t.html"]).ok();
    let page = home.read("t.html");
    assert!(page.contains(">kept = 1<") && page.contains("65000"));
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
fn turkish_arrives_from_a_pipe_in_each_of_windowss_code_pages() {
    let dos = b"\x87\xA7\x8D\x94\x9F\x81 \x80\xA6\x98\x99\x9E\x9A\ng\x94z\n";
    let windows = b"\xE7\xF0\xFD\xF6\xFE\xFC \xC7\xD0\xDD\xD6\xDE\xDC\ng\xF6z\n";
    for bytes in [dos, windows] {
        let home = Home::new();
        home.write("t.rhai", "print(read_line()); print(read_line());");
        let mut child = home.command(&["run", "t.rhai"]).spawn().unwrap();
        child.stdin.take().unwrap().write_all(bytes).unwrap();
        let out = String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap();
        assert_eq!(
            out.split_whitespace().collect::<Vec<_>>(),
            ["çğıöşü", "ÇĞİÖŞÜ", "göz"]
        );
    }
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
        .fails_with(1, "test.rhai:5001:1: too many variables");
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
