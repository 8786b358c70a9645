//! Beginners' mistakes, each a script in `tests/mistakes/` beside all that Bomba says of it, and
//! the right programs of `tests/right/`.

use crate::support::{Home, in_repo};
use std::{
    fs,
    path::{Path, PathBuf},
};

fn scripts_in(folder: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(in_repo(folder))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    paths
        .filter(|path| path.extension().is_some_and(|ending| ending == "rhai"))
        .collect()
}

fn noted<'a>(script: &'a str, label: &'a str) -> impl Iterator<Item = &'a str> {
    script
        .lines()
        .filter_map(move |line| line.strip_prefix(label))
}

/// Standard error of `check`, and then of a run.
fn messages(home: &Home, path: &Path) -> String {
    let script = fs::read_to_string(path).unwrap();
    home.write("t.rhai", &script);
    let typed: String = noted(&script, "// input: ")
        .map(|line| format!("line {line}\nsettle\n"))
        .collect();
    // Some never end, so the run is cut short.
    home.write("keys", format!("wait 1\n{typed}wait 5"));
    let checked = home.run(&["check", "t.rhai"]).err;
    let command: &[&str] = if script.contains("(game") || script.contains("fn settings") {
        &["duel", "--rules", "t.rhai"]
    } else {
        &["run", "t.rhai"]
    };
    let ran = home.run(&[command, &["--keys", "keys"]].concat()).err;
    format!("--- check, {0}\n{checked}--- run, {0}\n{ran}", home.lang)
}

#[test]
fn each_mistake_gets_its_whole_message_in_both_languages() {
    let mut faults = Vec::new();
    for path in scripts_in("tests/mistakes") {
        let script = fs::read_to_string(&path).unwrap();
        let both = [Home::new(), Home::turkish()].map(|home| messages(&home, &path));
        for told in &both {
            let mut marked = script
                .lines()
                .zip(1..)
                .filter(|(line, _)| line.contains("// <-"));
            let is_placed = marked.any(|(_, number)| told.contains(&format!("t.rhai:{number}:")));
            let hints: String = told
                .lines()
                .filter(|line| line.contains("hint:") || line.contains("ipucu:"))
                .collect();
            if !is_placed
                || hints.is_empty()
                || !noted(&script, "// shows: ").all(|code| hints.contains(code))
            {
                faults.push(format!("{path:?}\n{told}"));
            }
        }
        let expected = path.with_extension("txt");
        if std::env::var_os("UPDATE_GOLDEN").is_some() {
            fs::write(&expected, both.concat()).unwrap();
        }
        if fs::read_to_string(&expected).ok() != Some(both.concat()) {
            faults.push(format!("{expected:?} differs:\n{}", both.concat()));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn right_programs_get_no_message() {
    for path in scripts_in("tests/right") {
        assert_eq!(
            messages(&Home::new(), &path),
            "--- check, en\n--- run, en\n",
            "{path:?}"
        );
    }
    for folder in [
        "scripts",
        "scripts/demos",
        "scripts/mods",
        "scripts/bots",
        "benches/workloads",
    ] {
        for path in scripts_in(folder) {
            Home::new()
                .run(&["check", "--strict", path.to_str().unwrap()])
                .ok();
        }
    }
}

#[test]
fn the_manuals_examples_get_no_warning() {
    let mut count = 0;
    for page in fs::read_dir(in_repo("docs")).unwrap() {
        let text = fs::read_to_string(page.unwrap().path()).unwrap_or_default();
        for block in text.split("```rhai\n").skip(1) {
            let home = Home::new();
            home.write("t.rhai", block.split("```").next().unwrap());
            let told = home.run(&["check", "t.rhai"]).err;
            assert!(!told.contains("warning"), "{told}");
            count += 1;
        }
    }
    assert!(count > 3);
}

#[test]
fn a_slip_with_an_import_is_reported_by_the_check_and_by_the_run() {
    let home = Home::new();
    let kit = "const A = 1; export const B = 2; let c = 3; export c as d; fn twice(x) { x * 2 }";
    home.write("kit.rhai", kit);
    for (code, hint) in [
        ("k::A", "export const A"),
        ("twice(3)", "write k::twice(x)"),
        ("3.twice()", "write k::twice(x)"),
    ] {
        home.write("t.rhai", format!("import \"kit\" as k; print({code});"));
        home.run(&["check", "t.rhai"]).fails_with(1, hint);
        home.run(&["run", "t.rhai"]).fails_with(1, hint);
    }
    home.write("t.rhai", "import \"kit\" as k; Print(k::B + k::d);");
    home.run(&["check", "--strict", "t.rhai"]).ok();
    assert_eq!(home.run(&["run", "t.rhai"]).out, "5\n");
}

const CARET: &str = "print(5 ^ 2);\nfn test_it() {}";

#[test]
fn a_warning_shows_everywhere_and_changes_no_output_or_status() {
    let home = Home::new();
    let ran = home.script(CARET);
    assert_eq!(ran.out, "7\n");
    ran.fails_with(0, "test.rhai:1:9: warning: ^ is not a power");
    home.run(&["check", "test.rhai"]).fails_with(0, "warning");
    home.run(&["check", "--strict", "test.rhai"])
        .fails_with(1, "warning");
    home.run(&["test", "test.rhai"]).fails_with(0, "warning");
    home.typing("let s = \"a\";\ns = s.trim();\n", &["console"])
        .fails_with(0, "trim gives no value");
    home.run(&["report", "test.rhai", "-o", "r.html"]).ok();
    assert!(home.read("r.html").contains("is not a power"));
    home.write("test.rhai", "fn add(d) { d.push(1); }");
    home.write("user.rhai", "import \"test\" as t; t::add([]);");
    home.run(&["run", "user.rhai"])
        .fails_with(0, "test.rhai:1:13: warning");
}

#[test]
fn a_run_time_warning_comes_once_and_with_plans_on_or_off() {
    for plans in [true, false] {
        let home = Home::new();
        home.write("settings.ron", format!("(version: 2, loop_plans: {plans})"));
        home.write("t.rhai", "let n = 0; let all = [1, read_line()]; for i in 0..9 { if all[i % 2] == 2 { n += 1; } } print(n);");
        let ran = home.typing("2\n", &["run", "t.rhai"]);
        assert_eq!(
            (ran.out.trim(), ran.err.matches("warning").count()),
            ("0", 1),
            "{ran:?}"
        );
    }
}

#[test]
fn input_that_ends_in_mid_question_is_reported() {
    let home = Home::new();
    home.script("read_int(\"? \");")
        .fails_with(0, "the input ended while");
    home.script("print(1); read_key();").ok();
}

#[test]
fn one_key_applies_a_certain_fix() {
    for (wrong, fixed) in [
        ("print(5 ^ 2);", "print(5 ** 2);"),
        (
            "let ğ = 1; print(\"ş ${ğ}\");",
            "let ğ = 1; print(`ş ${ğ}`);",
        ),
        ("let pi = 3,14;", "let pi = 3.14;"),
        ("let d = {1, 2};", "let d = [1, 2];"),
        ("let i = 0; i++;", "let i = 0; i += 1;"),
        ("int twice(int a, int b) { a }", "fn twice(a, b) { a }"),
        ("let a = 1\nprint(a);", "let a = 1;\nprint(a);"),
    ] {
        let home = Home::new();
        home.write("t.rhai", wrong);
        home.keys("wait 1 | key ctrl+d | key f2", &["edit", "t.rhai"])
            .ok();
        assert_eq!(home.read("t.rhai"), fixed);
    }
}

#[test]
fn completion_after_a_dot_suits_the_value() {
    for (start, typed, completed) in [
        ("let d = [1];", "d.pu", "d.push"),
        ("let s = read_line();", "if s.tri", "if s.trim"),
        (
            "fn f(p) { p } let o = f([#{ vize: 1 }]);",
            "print(o[0].vi",
            "print(o[0].vize",
        ),
        ("let s = \"a\";", "s.pu", "s.pu"),
    ] {
        let home = Home::new();
        home.write("t.rhai", format!("{start}\n"));
        home.keys(
            &format!("key ctrl+end | type {typed} | key tab | key f2"),
            &["edit", "t.rhai"],
        )
        .ok();
        assert_eq!(home.read("t.rhai"), format!("{start}\n{completed}"));
    }
    let steps = "line let o = #{ vize: 60 }; | settle | type o.vi | key tab | key enter | settle";
    assert_eq!(Home::new().keys(steps, &["console"]).ok(), "60\n");
}

#[test]
fn help_covers_rhais_functions_and_the_ideas() {
    let told = |topic: &str| {
        Home::turkish()
            .typing(&format!("help {topic}\n"), &["console"])
            .ok()
    };
    assert!(
        told("trim").contains("kendisini değiştirir")
            && told("to_upper").contains("Yeni bir değer")
    );
    assert!(
        told("dizi").contains("push")
            && told("metin").contains("split")
            && told("döngü").contains("while")
    );
}

#[test]
fn the_console_keeps_constants_and_loop_counters_straight() {
    let lines = "const K = 1;\nfn f() { global::K }\nf()\nfor (v, n) in [7, 8] { print(n); }\n";
    assert_eq!(Home::new().typing(lines, &["console"]).ok(), "1\n0\n1\n");
}

#[test]
fn a_warnings_box_does_not_cover_the_console() {
    let home = Home::new();
    home.write("t.rhai", CARET);
    let has_box = |steps: &str| {
        home.picture(steps, &["run", "t.rhai"])
            .pixels()
            .any(|pixel| pixel.0 == [170, 85, 0])
    };
    assert!(has_box("settle") && !has_box("settle | key f12"));
}
