//! Grids, as scripts use them.

use crate::support::Home;

fn printed(script: &str) -> String {
    Home::new().script(script).ok()
}

#[test]
fn a_grid_is_shared_and_only_copy_copies() {
    let script = "const LEVEL = grid(3, 2, 0);
        fn dig(level, x) { level.set(x, 1, 7); }
        fn mark() { global::LEVEL.set(0, 0, 1); }
        let same = LEVEL;
        let other = LEVEL.copy();
        for g in [same] { dig(g, 2); }
        mark();
        print([LEVEL.get(2, 1), other.get(2, 1), same.width, same.height()]);
        print([LEVEL == same, LEVEL == other, other != grid(3, 2), other in [grid(3, 2)]]);
        print(LEVEL);
        print([LEVEL]);
        write_line(grid([\"#.\", \"çİ\"]));";
    assert_eq!(
        printed(script),
        "[7, 0, 3, 2]\n[true, false, false, true]\n1 0 0\n0 0 7\n[grid(3x2) [[1, 0, 0], [0, 0, \
         7]]]\n#.\nçİ\n"
    );
}

#[test]
fn each_method_does_its_work() {
    for (code, rows) in [
        ("g.fill(0, 1, 0, 9, 0)", "[[1, 0, 0], [4, 5, 6]]"),
        ("g = g.copy(1, 0, 2, 1)", "[[2, 3], [5, 6]]"),
        ("g.paste(-1, 1, g)", "[[1, 2, 3], [2, 3, 6]]"),
        ("g.paste(0, 0, grid([[9, 0]]), 0)", "[[9, 2, 3], [4, 5, 6]]"),
        ("g.shift(1, 0)", "[[3, 1, 2], [6, 4, 5]]"),
        ("g.shift(0, -1, 0)", "[[4, 5, 6], [0, 0, 0]]"),
        ("g.add(g); g.add(-1)", "[[1, 3, 5], [7, 9, 11]]"),
        ("g.multiply(0.5)", "[[0.5, 1.0, 1.5], [2.0, 2.5, 3.0]]"),
        ("g.remap(\".ab#\")", "[\"ab#\", \"###\"]"),
        ("g.remap(#{ \"5\": true })", "[[1, 2, 3], [4, true, 6]]"),
        ("g = g.neighbours()", "[[11, 19, 13], [8, 16, 10]]"),
        ("g.set(0.9, 0, g.sum())", "[[21, 2, 3], [4, 5, 6]]"),
        ("g.set(0, 0, g.get(-1, 0, 'x'))", "[['x', 2, 3], [4, 5, 6]]"),
        ("g = grid(g.rows())", "[[1, 2, 3], [4, 5, 6]]"),
    ] {
        let script = format!("let g = grid([[1, 2, 3], [4, 5, 6]]); {code}; print(g.rows());");
        assert_eq!(printed(&script).trim_end(), rows, "{code}");
    }
    let maze = r###"let g = grid([".#.", "...", "##."]);
        print(g.path(0, 0, 2, 0, "#").map(|at| [at.x, at.y]));
        print([g.path(0, 0, 0, 2, '#'), g.count("#"), g.find_all('#')[1].y, 
            g.flood(0, 2, 'x')]);"###;
    assert_eq!(
        printed(maze),
        "[[0, 0], [0, 1], [1, 1], [2, 1], [2, 0]]\n[[], 3, 2, 2]\n"
    );
}

#[test]
fn a_wrong_use_names_its_cause() {
    for (code, words) in [
        (
            "grid(120, 25).get(120, 3)",
            "(120, 3) is outside the 120x25 grid",
        ),
        (
            "grid(2, 2).set(0, -1, 1)",
            "(0, -1) is outside the 2x2 grid",
        ),
        ("grid([\"ab\", \"ab\", \"a\"])", "row 3 is 1 long"),
        ("sprite([\"12\", \"123\"])", "row 2 is 3 long"),
        ("sprite([\"12\", \"1x\"])", "row 2: 'x' is no colour"),
        ("grid(1000000, 1000000)", "from 1 to 2048"),
        ("grid(2, 2).set(0, 0, \"ab\")", "one letter"),
        ("grid(2, 2).add(grid(3, 2))", "2x2 and 3x2"),
        ("grid([\"#\"]).add(1)", "'#' is a letter"),
        ("let g = grid(2, 2); g[0][1] = 3", "g.set(x, y, value)"),
        ("grid(2, 2).get(1)", "g.get(x, y, [outside])"),
        (
            "let all = []; loop { all.push(grid(2000, 2000)); }",
            "out of memory",
        ),
        (
            "put_sprite(0, 0, sprite([\"1\"]), #{ scale: 1e9 })",
            "from 0 to 256",
        ),
        (
            "put_sprite(0, 0, sprite([\"1\"]), #{ flipx: true })",
            "flip_x",
        ),
        (
            "boxes_touch(#{ x: 1, y: 1, w: 2, h: 2 }, 0)",
            "width is missing",
        ),
        ("set_screen(800, 600)", "640, 480"),
        ("play_on(4, \"C\")", "from 0 to 3"),
        ("play_on(0, \"C\", #{ wave: \"sine\" })", "\"triangle\""),
    ] {
        Home::new().script(code).fails_with(1, words);
    }
}

#[test]
fn a_grids_method_is_no_method_of_an_array() {
    let home = Home::new();
    home.write("list.rhai", "let list = [1]; list.add(2); print(list);");
    home.run(&["check", "list.rhai"]).fails_with(1, "push");
    home.write(
        "library.rhai",
        "fn wipe(level) { level.fill(0); level.shift(1, 0); }",
    );
    home.run(&["check", "--strict", "library.rhai"]).ok();
}

#[test]
fn a_grid_is_kept_between_runs() {
    let home = Home::new();
    let made = "let g = grid(320, 200); g.noise(0, 9); g.set(0, 0, ' '); g.set(1, 0, 2.0); \
        g.set(2, 0, true); g.set(3, 0, 2);";
    home.script(&format!("{made} save_data(\"all\", #{{ levels: [g] }});"))
        .ok();
    let check = "let kept = load_data(\"all\").levels[0]; print([kept == g, kept.copy(0, 0, 3, \
        0).rows()]);";
    assert_eq!(
        home.script(&format!("{made} {check}")).ok(),
        "[true, [[' ', 2.0, true, 2]]]\n"
    );
}

#[test]
fn in_a_hook_bulk_work_counts_by_its_size_and_no_grid_lasts() {
    let home = Home::new();
    let wind = |body: &str| {
        home.write(
            "scripts/mods/g.rhai",
            format!("const G = grid(1, 1); fn wind(game) {{ {body} }}"),
        );
        home.script("let m = new_match(1, #{}, \"g\"); m.fire(170, 99); print(m.state().wind);")
    };
    assert_eq!(
        wind("let g = grid(9, 9); for i in 0..200 { g.add(1); } g.get(0, 0) / 4").ok(),
        "50\n"
    );
    wind("let g = grid(320, 200); for i in 0..200 { g.add(1); } 1")
        .fails_with(0, "200000 operations");
    wind("this.g = grid(2, 2); 1").fails_with(0, "rows()");
    assert_eq!(wind("global::G.add(1); global::G.get(0, 0)").ok(), "1\n");
}

#[test]
fn a_run_that_mostly_copies_is_reported_so_on_that_line() {
    let level = "let level = array_of(25, array_of(120, 1));";
    let often =
        |call: &str| format!("let n = 0;\nfor i in 0..4000 {{\nn += {call};\n}}\nprint(n);");
    let changed = format!(
        "fn at(level, x) {{ level[0][x] *= 1; level[0][x] }}\n{level}\n{}",
        often("at(level, 3)")
    );
    let ran = Home::new().script(&changed);
    assert_eq!((ran.out.as_str(), ran.status), ("4000\n", Some(0)));
    assert!(
        ran.err.starts_with("test.rhai:5:9: warning") && ran.err.contains("share"),
        "{ran:?}"
    );
    assert_eq!(ran.err.matches("warning").count(), 1);
    let only_read = format!(
        "fn at(level, x) {{ level[0][x] }}\n{level}\n{}",
        often("at(level, 3)")
    );
    assert_eq!(printed(&only_read), "4000\n");
    let small = format!(
        "fn at(row, x) {{ row[x] }}\nlet row = array_of(9, 1);\n{}",
        often("at(row, 3)")
    );
    assert_eq!(printed(&small), "4000\n");
}

#[test]
fn a_profile_lists_each_function_however_the_run_ends() {
    let home = Home::new();
    home.write("parts.rhai", "fn twice(x) { if x > 3 { return 0; } x * 2 }");
    home.write(
        "game.rhai",
        "import \"parts\" as parts;\nfn step() {\n for i in 0..5 { let _unused = parts::twice(i); \
         circle(1, 1, i); } }\nfn main() { print(parts::twice(2)); loop { step(); wait_frame(); } \
         }",
    );
    let ran = home.keys("wait 9", &["run", "game.rhai", "--profile"]);
    assert_eq!((ran.out.as_str(), ran.status), ("4\n", Some(0)));
    let calls = |name: &str| {
        let rows = ran
            .err
            .lines()
            .map(|line| line.split_whitespace().collect::<Vec<_>>());
        let mut named = rows.filter(|row| row.get(4) == Some(&name));
        named.next().map(|row| row[3].to_owned())
    };
    let counts = ["main", "step", "twice", "circle"].map(calls);
    assert_eq!(
        counts.map(Option::unwrap),
        ["1", "10", "51", "50"],
        "{}",
        ran.err
    );
    assert!(ran.err.contains("step game.rhai:2"));
}

#[test]
fn a_copy_inside_a_backtick_text_runs_as_written() {
    let script =
        "fn f(h) { h.len() } for i in 0..2 { let h = []; h.push(1); print(`a ${f(h)}.`); }";
    assert_eq!(Home::new().script(script).ok(), "a 1.\na 1.\n");
}
