//! The script machine: its API, its errors and its walls.

use crate::support::{Home, in_repo};

#[test]
fn a_textbook_program_carries_over() {
    let script = "fn main() {\n InitGraph(Detect, 0, \"\"); SetColor(LightRed); \
        setfillstyle(SOLID_FILL, LIGHTBLUE); Bar3D(1, 1, 9, 9, 2, TopOn);
        line(0.5, 20, 10, 20); drawpoly(2, [0, 30, 9, 30]); GotoXY(3, 9); Write(\"a\", 1); \
        WriteLn(WhereX());
        print([getpixel(5, 5), GetPixel(5, 20), get_pixel(9, 30), GetMaxX(), sqrt(4), Round(2), \
        to_upper_tr(\"ıi\")]); CloseGraph(); }";
    assert_eq!(
        Home::new().script(script).ok(),
        "a15\n[9, 12, 12, 639, 2.0, 2, \"Iİ\"]\n"
    );
}

#[test]
fn pages_palettes_and_png_files_work() {
    let home = Home::new();
    let script = "set_rgb_palette(200, 63, 0, 63); put_pixel(0, 0, 200); set_active_page(1); \
        put_pixel(1, 0, GREEN); assert_eq(get_pixel(0, 0), 0);
        save_image(\"page 1\", get_image(0, 0, 3, 3)); set_active_page(0); put_image(5, 5, \
        load_image(\"page 1\"));";
    home.write("test.rhai", script);
    let picture = home.picture("settle", &["run", "test.rhai"]);
    assert_eq!(
        [(0, 0), (1, 0), (6, 5)].map(|at| picture[at].0),
        [[255, 0, 255], [0; 3], [0, 170, 0]]
    );
}

#[test]
fn time_keys_the_mouse_and_data_reach_a_script() {
    let home = Home::new();
    let script = "save_data(\"runs\", load_data(\"runs\", 0) + 1); for i in 0..1000 { delay(1); \
        } print([load_data(\"runs\"), get_time().second, get_date().year]);
        print(read_float(\"\")); while !key_down(\"left\") {} while !mouse_down() { wait_frame(); \
        } print([mouse_x(), mouse_y(), read_key(), args()]);";
    home.write("test.rhai", script);
    for runs in 1..=2 {
        assert_eq!(
            home.keys(
                "settle | line 2,5 | key left | click 7 9",
                &["run", "test.rhai", "-1", "ğ"]
            )
            .ok(),
            format!("[{runs}, 1, 2030]\n2.5\n[7, 9, \"left\", [\"-1\", \"ğ\"]]\n")
        );
    }
}

#[test]
fn an_error_has_its_place_its_line_its_calls_and_a_hint() {
    let script = "\nfn inner() {\n    print(limit);\n}\nfn main() { let limit = 3; inner(); }";
    let expected = "test.rhai:3:11: unknown variable 'limit'\n  print(limit);\n        ^\n  in \
        inner, \
         called from test.rhai:5\n  hint: a variable exists only";
    Home::new().script(script).fails_with(1, expected);
    Home::turkish()
        .script(script)
        .fails_with(1, "test.rhai:3:11: 'limit' diye bir değişken yok");
}

#[test]
fn other_languages_habits_get_a_hint() {
    for (script, hint) in [
        ("print(\"25\" < 25);", "to_number"),
        ("x := 5;", "write x = 5;"),
        ("if true begin\nend", "{ and }"),
        ("var x = 5;", "let x = 5"),
        ("for (i = 0; i < 3; i++) {}", "for i in"),
        ("print(“a”);", "write print(\"a\");"),
        ("let a\u{200B} = 1;", "U+200B"),
        ("let a = 1\nlet b = 2;", "1:10: this statement has no ;"),
        ("circle(1, 2);", "circle(x, y, radius)"),
        ("circle(1, 2, -3);", "radius must be 0 or more"),
        ("line(0.0 / 0.0, 0, 1, 1);", "not NaN"),
    ] {
        Home::new().script(script).fails_with(1, hint);
    }
    assert_eq!(
        Home::new().script("let\u{A0}s\u{327} = 1; print(ş);").ok(),
        "1\n"
    );
}

#[test]
fn scripts_stay_in_their_folders() {
    let home = Home::new();
    home.write("secret.rhai", "print(\"read\");");
    let absolute = format!("import {:?} as s;", home.path("secret"));
    for script in [
        "import \"../secret\" as s;",
        &absolute,
        "save_image(\"../x\");",
        "load_image(\"/etc/x\");",
        "new_match(1).save(\"../settings\");",
        "load_match(\"../x\");",
    ] {
        home.write("lessons/test.rhai", script);
        home.run(&["run", "lessons/test.rhai"])
            .fails_with(1, "refused");
    }
    home.write("loop.rhai", "import \"loop\" as again;");
    home.run(&["run", "loop.rhai"])
        .fails_with(1, "imports itself");
}

#[test]
fn the_limits_are_far_above_real_needs() {
    let script = "fn depth(n) { if n == 0 { 0 } else { 1 + depth(n - 1) } } let a = []; \
            for i in 0..1000000 { a.push(i); }
        for frame in 0..3000 { wait_frame(); } print([depth(9000), a.len()]);";
    assert_eq!(Home::new().script(script).ok(), "[9000, 1000000]\n");
}

#[test]
fn check_finds_mistakes_without_running() {
    let home = Home::new();
    home.write(
        "bad.rhai",
        "import \"knight\" as k;\n\
         print(\"ran\");\n\
         fn f(a) { a + b }\n\
         fn main() { cirle(1); f(1, 2); k::move(1); \"a\".lenn(); let g = |z| z + w + RED; }",
    );
    let ran = home.run(&["check", "bad.rhai"]);
    let found: Vec<&str> = ran
        .err
        .lines()
        .filter(|line| line.starts_with("bad.rhai:"))
        .map(|line| line.split('\'').nth(1).unwrap())
        .collect();
    assert_eq!(
        (found, ran.out.as_str(), ran.status),
        (vec!["b", "cirle", "f", "move", "lenn", "w"], "", Some(1))
    );
}

#[test]
fn every_stock_script_checks_clean_and_fits_the_editor() {
    let home = Home::new();
    home.run(&["init"]).ok();
    let inner = [
        "bots",
        "demos",
        "landscapes",
        "mods",
        "opponents",
        "rooftops",
        "templates",
        "tools",
        "weapons",
        "workshop",
    ];
    for folder in
        std::iter::once("scripts".into()).chain(inner.map(|name| format!("scripts/{name}")))
    {
        let folder = folder.as_str();
        let names = |root: String| std::fs::read_dir(root).unwrap().count();
        assert_eq!(
            names(in_repo(folder)),
            home.files(folder).len(),
            "a file of {folder} is not built in"
        );
        for file in home
            .files(folder)
            .iter()
            .filter(|name| name.ends_with(".rhai"))
            .map(|name| format!("{folder}/{name}"))
        {
            home.run(&["check", &file]).ok();
            assert!(
                home.read(&file)
                    .lines()
                    .all(|line| line.chars().count() <= 74),
                "{file}"
            );
        }
    }
}

#[test]
fn test_runs_each_test_and_fails_if_one_does() {
    let home = Home::new();
    home.write(
        "t.rhai",
        "fn main() { print(\"no\"); }\n\
         fn test_b() { assert_eq([2], [2.0]); }\n\
         fn test_asks() { read_key(); }\n\
         fn test_a() { assert_eq(1, 2); }",
    );
    let ran = home.run(&["test", "t.rhai"]);
    assert_eq!(
        ran.out,
        "ok    t.rhai: test_b\nFAIL  t.rhai: test_asks\nFAIL  t.rhai: test_a\n1 passed, 2 failed\n"
    );
    ran.fails_with(1, "t.rhai:4:15: assert_eq: 1 is not 2");
}

#[test]
fn the_end_of_input_ends_a_script_that_polls_but_not_one_that_only_looked_once() {
    assert_eq!(
        Home::new().script("while !key_pressed() {} print(1);").ok(),
        ""
    );
    assert_eq!(
        Home::new()
            .script("key_pressed(); delay(60000); print(1);")
            .ok(),
        "1\n"
    );
}
