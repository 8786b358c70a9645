//! `bomba trace`, `bomba format`, and tests in imports.

use crate::support::Home;

/// With bars for tabs.
fn table(script: &str, input: &str, options: &[&str]) -> String {
    let home = Home::new();
    home.write("t.rhai", script);
    let ran = home.typing(input, &[&["trace", "t.rhai"], options].concat());
    ran.ok().replace('\t', "|")
}

const SUM: &str = "let sum = 0;\nfor i in 1..=2 {\n    sum += i;\n}\nprint(sum);";

#[test]
fn a_row_is_a_step_that_changes_or_prints() {
    assert_eq!(
        table(SUM, "", &[]),
        "line|sum|i|output\n1|0||\n2|0|1|\n3|1|1|\n2|1|2|\n3|3|2|\n5|3||3\n"
    );
    assert_eq!(
        table(SUM, "", &["--show", "sum * 10", "--show", "sum"]),
        "line|sum * 10|sum|output\n1|0|0|\n3|10|1|\n3|30|3|\n5|30|3|3\n"
    );
    assert_eq!(
        table(
            "let a = read_int(\"a? \");\nif a > 1 {\n    let b = a;\n}\na = a;",
            "4\n",
            &[]
        ),
        "line|a|b|output\n1|4||a?\n3|4|4|\n"
    );
}

#[test]
fn a_change_belongs_to_the_line_that_made_it() {
    let global = "let n = 0;\nfn add(k) {\n    n += k;\n}\nadd(2);\nadd(2);\nprint(n);";
    assert_eq!(
        table(global, "", &[]),
        "line|n|k|output\n1|0||\n2|0|2|\n3|2|2|\n2|2|2|\n3|4|2|\n7|4||4\n"
    );
    let caught =
        "fn f(n) {\n    throw n;\n}\nlet x = 1;\ntry {\n    f(5);\n} catch {\n    x = 2;\n}";
    assert_eq!(
        table(caught, "", &[]),
        "line|x|n|output\n4|1||\n1|1|5|\n8|2||\n"
    );
    let named = "try {\n    throw 7;\n} catch (e) {\n    print(e);\n}";
    assert_eq!(table(named, "", &[]), "line|e|output\n3|7|\n4|7|7\n");
    let shared = "let a = share(#{ v: 1 });\nlet b = a;\nb.v = 2;";
    assert!(table(shared, "", &[]).ends_with("3|→1 #{v: 2}|→1 #{v: 2}|\n"));
    let grid = "let g = grid(2, 1, 0);\nlet h = g;\nh.set(1, 0, 7);";
    assert!(table(grid, "", &["--show", "g"]).ends_with("3|grid(2x1) [[0, 7]]|\n"));
    let near = "let a = [0, 0];\nlet i = 1;\na[i] = 5;\ni = -2;\na[i] = 6;";
    assert!(table(near, "", &["--show", "a"]).ends_with("3|[0, 5]|\n5|[6, 5]|\n"));
    let long = "let a = array_of(100000, 0);\na[99999] = 5;";
    assert!(table(long, "", &["--show", "a[99999]"]).ends_with("1|0|\n2|5|\n"));
}

#[test]
fn a_trace_that_cannot_reach_the_end_says_why() {
    let home = Home::new();
    for (script, why) in [
        ("let n = 0; loop { n += 1; }", "limit of 100000 steps"),
        ("let n = 0; loop {}", "takes too long"),
        ("let n = 0; sleep(1e9);", "takes too long"),
        ("let n = 0; read_int();", "waits for more input"),
    ] {
        home.write("t.rhai", script);
        let ran = home.run(&["trace", "t.rhai"]);
        assert!(
            ran.status == Some(0) && ran.err.contains(why),
            "{script}: {}",
            ran.err
        );
        assert!(ran.out.starts_with("line\tn\toutput\n1\t0\t\n"), "{script}");
    }
    home.write("t.rhai", "let a = [1];\na[5] = 2;");
    let ran = home.run(&["trace", "t.rhai"]);
    ran.fails_with(1, "t.rhai:2");
    assert!(ran.out.contains("1\t[1]"));
    for (shown, why) in [
        ("a.pop()", "may change"),
        ("b + 1", "no variable b"),
        ("a +", "no expression"),
    ] {
        home.run(&["trace", "t.rhai", "--show", shown])
            .fails_with(1, why);
    }
}

#[test]
fn the_table_goes_into_files_and_reports() {
    let home = Home::turkish();
    home.write(
        "t.rhai",
        format!("{SUM}\nappend_text(\"log.txt\", \"x\");\nprint(\"=<b>\");"),
    );
    home.run(&["trace", "t.rhai", "-o", "t.csv"]).ok();
    let csv = home.read("t.csv");
    assert!(
        csv.contains("satır;sum;i;çıktı\r\n1;0;;\r\n") && csv.contains("'=<b>"),
        "{csv}"
    );
    for command in ["trace", "report"] {
        home.run(&[command, "t.rhai", "-o", "t.html"]).ok();
        let page = home.read("t.html");
        assert!(
            page.contains("<td>3</td><td><b>3</b></td><td>2</td>") && page.contains("=&lt;b&gt;"),
            "{command}"
        );
    }
    home.run(&["trace", "t.rhai", "-o", "t.rhai"])
        .fails_with(2, "");
}

#[test]
fn format_keeps_line_ends_and_leaves_a_broken_file_alone() {
    let home = Home::new();
    home.write("a.rhai", "if true {\r\nprint(`ç\r\n  x`);\r\n  }\r\n");
    home.write("b.rhai", "if true {\nprint(1);");
    home.run(&["format", "b.rhai", "a.rhai"])
        .fails_with(1, "b.rhai");
    assert_eq!(
        home.read("a.rhai"),
        "if true {\r\n    print(`ç\r\n  x`);\r\n}\r\n"
    );
    assert_eq!(home.read("b.rhai"), "if true {\nprint(1);");
    assert_eq!(home.run(&["format", "a.rhai"]).ok(), "a.rhai: unchanged\n");
}

#[test]
fn test_runs_the_imports_tests_once() {
    let home = Home::new();
    home.write(
        "game.rhai",
        "import \"a\" as a; import \"b\" as b; import \"kit\" as kit; fn test_own() {}",
    );
    home.write("a.rhai", "import \"b\" as b; fn test_a() {}");
    home.write("b.rhai", "fn test_b() { assert(false); }");
    let ran = home.run(&["test", "game.rhai", "a.rhai"]);
    assert!(
        ran.status == Some(1) && ran.out.ends_with("2 passed, 1 failed\n"),
        "{ran:?}"
    );
}
