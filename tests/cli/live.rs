//! Several files in the editor, stepping anywhere, changing a game while it runs, and the console
//! over a program.

use crate::support::Home;

/// Each key is given time to take effect. `? X` puts a line to the program through the console.
fn printed(home: &Home, steps: &str, arguments: &[&str]) -> String {
    let step = |step: &str| match step.strip_prefix("? ") {
        Some(line) => format!("key f12 | line {line} | wait 5 | key f12"),
        None => format!("{step} | wait 15"),
    };
    let steps: Vec<String> = steps.split(" | ").map(step).collect();
    let ran = home.keys(&steps.join(" | "), arguments);
    format!("{}{}", ran.out, ran.err)
}

const GAME: &str = "import \"hero\" as hero;
let jumps = 0;
fn greet() { print(\"start\"); }
fn main() {
    greet();
    let cat = #{ y: 0 };
    loop {
        if key_hit(\"space\") { jumps += 1; cat.jump([1]); print(`${jumps} ${cat.y}`); }
        if key_hit(\"esc\") { cat.y /= 0; }
        wait_frame();
    }
}
";
const HERO: &str = "const JUMP = 5;
const HIGH = JUMP * 2;
fn jump(list) {
    this.y += HIGH + list.len() - 1;
}
";

fn game() -> Home {
    let home = Home::new();
    home.write("game.rhai", GAME);
    home.write("hero.rhai", HERO);
    home
}

fn replacing(old: &str, new: &str) -> String {
    format!("key ctrl+h | type {old} | key tab | line {new}")
}

#[test]
fn f5_in_a_module_runs_its_game_and_a_save_changes_it_in_mid_play() {
    let steps = format!(
        "key f5 | key space | key shift+f5 | {} | key f2 | key space | key shift+f5 | {} | key f2 | key space | key shift+f5 | key f5 | key space",
        replacing("= 5", "= 50"),
        replacing("this.y +=", "list.push(0); this.y ="),
    );
    assert_eq!(
        printed(&game(), &steps, &["edit", "hero.rhai"]),
        "start\n1 10\n2 110\n3 101\nstart\n1 101\n"
    );
}

#[test]
fn a_save_that_cannot_be_taken_up_restarts_or_leaves_the_game_running() {
    let after = |old: &str, new: &str| {
        // A refused save leaves the user in the editor.
        let back = if new.contains("((") {
            " | key shift+f5"
        } else {
            ""
        };
        let steps = format!(
            "key f5 | key space | key shift+f5 | {} | key f2{back} | key space",
            replacing(old, new)
        );
        printed(&game(), &steps, &["edit", "game.rhai"])
    };
    assert_eq!(after("y: 0", "y: 7"), "start\n1 10\nstart\n1 17\n");
    assert_eq!(after("\"start\"", "\"again\""), "start\n1 10\n2 20\n");
    assert_eq!(after("jumps = 0", "jumps = 9"), "start\n1 10\n2 20\n");
    assert_eq!(
        after(
            "let jumps = 0;",
            "let jumps = 0; const BAD = [1][jumps + 9]; // (("
        ),
        "start\n1 10\n2 20\n"
    );
    assert_eq!(after("greet();", "greet((;"), "start\n1 10\n2 20\n");
}

#[test]
fn a_game_that_was_started_alone_takes_changes_up_and_its_errors_keep_their_lines() {
    let editing = |file: &str, change: &str| {
        format!("key f12 | line edit {file} | {change} | key f2 | key alt+x | key f12")
    };
    let steps = format!(
        "wait 1 | key space | {} | key space | {} | key space | key esc",
        editing(
            "hero.rhai",
            "key ctrl+end | line const NEW = 1000; fn more() { NEW } | key ctrl+h | type - 1 | key tab | line - 1 + more()"
        ),
        editing("game.rhai", "key enter 3"),
    );
    let out = printed(&game(), &steps, &["run", "game.rhai"]);
    assert!(
        out.starts_with("start\n1 10\n2 1020\n3 2030\ngame.rhai:12:"),
        "{out}"
    );
}

#[test]
fn the_console_reads_sets_and_calls_and_the_program_waits() {
    let steps = "wait 1 | key space | ? jumps = jumps * 7; | ? greet() | ? hero::HIGH | ? let twice = jumps * 2; | ? twice + 1 | ? 1 + 1 | key space | key esc | ? jumps";
    for opening in [
        ("run", steps.to_owned()),
        ("edit", format!("key f5 | {steps}")),
    ] {
        let out = printed(&game(), &opening.1, &[opening.0, "game.rhai"]);
        assert!(
            out.starts_with("start\n1 10\nstart\n10\n15\n2\n8 20\n8\ngame.rhai:9:"),
            "{out}"
        );
    }
    let home = Home::new();
    home.write("t.rhai", "let g = #{ n: 1 };\nfn play() { this.n += read_int(); }\ng.play();\nlet last = g.n;\nprint(last);");
    let out = printed(
        &home,
        "wait 1 | ? g.n = 40 | ? g.x.y.z() | line 2 | ? last + 1",
        &["run", "t.rhai"],
    );
    assert!(out.starts_with("42\n43\nconsole:1:"), "{out}");
    home.write(
        "t.rhai",
        "let n = 1; fn spin() { loop {} } read_key(); print(n); if n > 1 { spin(); }",
    );
    let out = printed(
        &home,
        "wait 1 | key f12 | line spin() | key ctrl+c | key f12 | key a",
        &["run", "t.rhai"],
    );
    assert_eq!(out, "Stopped.\n1\n");
}

const FACTORIAL: &str = "fn fact(n) {
    if n <= 1 { return 1; }
    n * fact(n - 1)
}
print(fact(read_int()));
print(\"end\");
";

/// The trace table, as the editor saves it, up to the step that is shown.
fn table_after(home: &Home, steps: &str, file: &str) -> String {
    printed(
        home,
        &format!("{steps} | key shift+f4 | key f2"),
        &["edit", file],
    );
    let name = format!("reports/{}", home.files("reports")[0]);
    let table = home.read(&name);
    std::fs::remove_file(home.path(&name)).unwrap();
    table.lines().skip(1).collect::<Vec<_>>().join(" ")
}

#[test]
fn each_return_is_a_step_and_going_back_does_nothing_twice() {
    let home = Home::new();
    home.write("t.rhai", FACTORIAL);
    let run = |steps: &str| printed(&home, steps, &["edit", "t.rhai"]);
    let down = format!("key f7 | key f7 | line 3{}", " | key f7".repeat(5));
    let up = format!("{down} | ? n | key f7 | ? n | key f7 | ? n | key f7");
    assert_eq!(run(&up), "1\n2\n3\n6\n");
    assert_eq!(
        run(&format!("{down} | key ctrl+u | key ctrl+u | key ctrl+u")),
        "6\n"
    );
    let there_and_back = format!(
        "{down}{}{} | key f5",
        " | key shift+f7".repeat(9),
        " | key f7".repeat(3)
    );
    assert_eq!(run(&there_and_back), "6\nend\n");
    let from_the_end = "key f5 | line 2 | key a | key shift+f7";
    assert_eq!(
        table_after(&home, from_the_end, "t.rhai"),
        "1;2; 1;1; 5;;2 6;;end"
    );
    assert_eq!(
        table_after(
            &home,
            &format!("{from_the_end} | key shift+f7 | key shift+f7"),
            "t.rhai"
        ),
        "1;2; 1;1;"
    );
}

#[test]
fn the_last_hundred_thousand_steps_are_kept_after_an_error() {
    let home = Home::new();
    home.write("t.rhai", "let n = 0;\nloop {\n    n += 1;\n    if n == 200000 { n /= 0; }\n    if n == 166670 {\n        n += 0;\n    }\n}");
    let steps = "key f5 | settle | key ctrl+g | line 6 | key ctrl+f8 | key ctrl+shift+f8";
    assert!(table_after(&home, steps, "t.rhai").ends_with("3;166670;"));
}

#[test]
fn a_breakpoint_in_an_import_stops_there_and_a_watch_follows() {
    let steps = "key down 3 | key ctrl+f8 | key alt+z | line this.y + HIGH | key f5 | key space | ? this.y = JUMP + list[0] | key f8";
    assert_eq!(
        table_after(&game(), steps, "hero.rhai"),
        "3;;start hero:3;10; hero:3;16; hero:4;26;"
    );
    assert_eq!(
        printed(
            &game(),
            &format!("{steps} | key f5"),
            &["edit", "hero.rhai"]
        ),
        "start\n1 16\n"
    );
}

#[test]
fn a_hook_is_stepped_through_and_its_match_is_the_same() {
    let bot = "fn aim(view) {\n    let angle = 30 + random(30);\n    print(angle);\n    #{ angle: angle, power: 50 }\n}\n";
    let home = Home::new();
    home.write("scripts/bots/b.rhai", bot);
    let turn = "key space | settle";
    let plain = printed(
        &home,
        &format!("key f5 | {turn} | {turn}"),
        &["edit", "bots/b"],
    );
    let stop = format!("key down 2 | key ctrl+f8 | key f5 | {turn}");
    let stepped =
        format!("{stop} | key f7 | key shift+f7 | key f5 | settle | {turn} | key f5 | settle");
    assert_eq!(printed(&home, &stepped, &["edit", "bots/b"]), plain);
    let angle = plain.lines().next().unwrap();
    assert!(
        table_after(&home, &format!("{stop} | key f7"), "bots/b")
            .ends_with(&format!(";{angle};{angle}"))
    );
}

#[test]
fn a_name_is_followed_found_and_renamed_across_files() {
    let home = game();
    let to_call = "key ctrl+f | line jump(";
    printed(
        &home,
        &format!(
            "{to_call} | key left | key ctrl+j | type A | key alt+j | type B | key ctrl+shift+s"
        ),
        &["edit", "game.rhai"],
    );
    assert!(home.read("hero.rhai").contains("fn Ajump") && home.read("game.rhai").contains("B"));

    let home = game();
    let steps = "key ctrl+shift+f | line list.len | key enter | key up | key home | key right 4 | key alt+n | line zıpla | key ctrl+shift+s";
    printed(&home, steps, &["edit", "game.rhai"]);
    assert_eq!(
        home.read("game.rhai"),
        GAME.replace("cat.jump", "cat.zıpla")
    );
    assert_eq!(home.read("hero.rhai"), HERO.replace("jump", "zıpla"));
}

#[test]
fn leaving_asks_about_each_unsaved_tab() {
    let home = game();
    let steps = "type // a | key ctrl+f | line jump( | key left 2 | key alt+h | key ctrl+n | type 1 | key alt+pageup | key alt+x | key y | key n";
    printed(&home, steps, &["edit", "game.rhai"]);
    assert!(home.read("game.rhai").starts_with("// a") && home.files("recovery").is_empty());
}

#[test]
fn a_module_may_prepare_things_at_its_top_level() {
    let home = game();
    home.write(
        "hero.rhai",
        format!("{HERO}let all = [];\nfn add() {{ all.push(1); }}\nadd();"),
    );
    assert_eq!(
        printed(
            &home,
            "key f5 | key space | key ctrl+f2 | key space",
            &["edit", "hero.rhai"]
        ),
        "start\n1 10\n"
    );
}

#[test]
fn the_function_that_a_game_has_stopped_in_can_be_mended_in_mid_play() {
    let stopped = "key f3 | line hero | key down 3 | key ctrl+f8 | key f5 | key space | wait 30 | key ctrl+f8";
    let steps = format!(
        "{stopped} | {} | key f2 | key space",
        replacing("- 1", "+ 99")
    );
    assert_eq!(
        printed(&game(), &steps, &["edit", "game.rhai"]),
        "start\n1 10\n2 120\n"
    );
}
