//! The everyday functions: rounding, padding, lists, text files and several numbers on a line.

use crate::support::Home;

#[track_caller]
fn assert_prints(home: &Home, cases: &[(&str, &str)]) {
    for (call, wanted) in cases {
        let printed = home.script(&format!("print({call});")).ok();
        assert_eq!(printed, format!("{wanted}\n"), "{call}");
    }
}

#[test]
fn numbers_texts_and_lists_have_the_right_values() {
    let cases = [
        ("round(2.5)", "3.0"),
        ("round(2.675, 2)", "2.68"),
        ("round(-1.005, 2)", "-1.01"),
        ("round(99.995, 2)", "100.0"),
        ("round(7, 2)", "7"),
        ("format(7, 1)", "7.0"),
        ("format(0.5, 0)", "1"),
        ("format(-0.04, 1)", "0.0"),
        ("format(9007199254740993, 1)", "9007199254740993.0"),
        ("[clamp(12, 0, 9), clamp(-1, 0.5, 9)]", "[9, 0.5]"),
        ("random(-4, -4)", "-4"),
        (
            "type_of(random(-9223372036854775807 - 1, 9223372036854775807))",
            "i64",
        ),
        (
            r#"pad_left("ığ", 4) + pad_right(7, 3) + pad_left(123, 1)"#,
            "  ığ7  123",
        ),
        (
            r#"[to_number(" 12 "), to_number("3,5"), to_number("-2.0")]"#,
            "[12, 3.5, -2.0]",
        ),
        ("array_of(2, array_of(2, 0))", "[[0, 0], [0, 0]]"),
        (
            r#"join([1, "a", 'b', 2.0], "-") + join([1, 2]) + join([])"#,
            "1-a-b-2.012",
        ),
        (
            r#"join(sort_tr(['ş', 'İ', 'z', 'I', 's', 'ç', '1', 'd', 'C']))"#,
            "1CçdIİsşz",
        ),
        (
            r#"join(sort_tr(["kas", "kâr", "Kar", "kar"]), " ")"#,
            "kar Kar kâr kas",
        ),
        (r#"join(sort_tr(["Alim", "Ali Can"]), "/")"#, "Ali Can/Alim"),
        (r#"sort_tr(["c\u0327a", "cz"])[0]"#, "cz"),
        ("PI == PI()", "true"),
        ("[2].map(|r| format(PI * r, 2))[0]", "6.28"),
    ];
    assert_prints(&Home::new(), &cases);
}

#[test]
fn random_includes_both_ends() {
    let script = "let seen = [0, 0, 0]; for i in 0..99 { seen[random(4, 6) - 4] = 1; } print(seen)";
    assert_eq!(Home::new().script(script).ok(), "[1, 1, 1]\n");
}

#[test]
fn a_scripts_own_names_win() {
    let script = "const PI = 3; fn join(a, b) { 7 } print([PI, join([1], 2), [1].map(|r| PI)]);";
    assert_eq!(Home::new().script(script).ok(), "[3, 7, [3]]\n");
}

#[test]
fn tables_are_read_as_spreadsheets_save_them() {
    let cases: [(&[u8], &str); 9] = [
        (b"Ay\xFEe;3,5\r\nAli;4,5\r\n;\r\n", "Ayşe|3,5/Ali|4,5"),
        (b"\xEF\xBB\xBFa,b\r\n\"x;y\",\"1,5\"\r\n", "a|b/x;y|1,5"),
        (b"\xFF\xFEa\0\t\0b\0\r\0\n\0", "a|b"),
        (b"sep=,\na;b,c\n", "a;b|c"),
        (
            b"Notlar, 9A\nAli;3,5\nCan;4,5\n",
            "Notlar, 9A/Ali|3,5/Can|4,5",
        ),
        (b"a,b\nc,d;e\nf,g\n", "a|b/c|d;e/f|g"),
        (b"\"a\r\n\"\"b\"\"\";c", "a\n\"b\"|c"),
        (b"5\" disk;2\n", "5\" disk|2"),
        (b"", ""),
    ];
    let call = r#"join(read_csv("t.CSV").map(|row| join(row, "|")), "/")"#;
    for (bytes, wanted) in cases {
        let home = Home::new();
        home.write("t.CSV", bytes);
        assert_prints(&home, &[(call, wanted)]);
    }
}

#[test]
fn writing_goes_to_the_data_folder_and_is_read_first() {
    let home = Home::new();
    home.write("names.csv", "Ali\r\n");
    home.write("more/words.txt", "a\n\nb\n");
    let script = r#"append_text("names.csv", "Ayşe\n"); write_text("n.txt", 12);"#;
    home.script(script).ok();
    let cases = [
        (r#"join(read_lines("names.csv"), "/")"#, "Ali/Ayşe"),
        (r#"read_lines("more/words.txt")"#, r#"["a", "", "b"]"#),
        (r#"read_text("n.txt")"#, "12"),
        (r#"read_csv("names.csv", "l")[0]"#, r#"["A", "i"]"#),
    ];
    assert_prints(&home, &cases);
    let written = format!("data/{}/names.csv", home.files("data")[0]);
    assert_eq!(home.read(&written), "\u{FEFF}Ali\nAyşe\n");
    assert_eq!(home.read("names.csv"), "Ali\r\n");
}

#[test]
fn mistakes_are_refused_in_plain_words() {
    let home = Home::new();
    home.write("open.csv", "a;1\n\"b;2\nc;3\n");
    home.write("later.csv", "sep=;\n\"b;2\n\"c\";3\n");
    home.write("large.txt", vec![b'a'; (4 << 20) + 1]);
    let cases = [
        ("clamp(1, 5, 2)", "high must be 5 or more"),
        ("random(6, 1)", "high must be 6 or more"),
        ("format(1.5, -1)", "digits must be"),
        (r#"to_number("abc")"#, "must be a number"),
        ("array_of(-1, 0)", "count must be 0 or more"),
        ("array_of(100000, array_of(100000, 0))", "out of memory"),
        ("pad_left(1, 9223372036854775807)", "out of memory"),
        ("sort_tr([1])", "only texts and letters"),
        (r#"read_text("test.rhai")"#, ".txt or .csv"),
        (r#"read_text("../a.txt")"#, "is refused"),
        (r#"write_text("more/a.txt", "")"#, "is refused"),
        (r#"read_text("opne.csv")"#, "did you mean open.csv?"),
        (r#"read_csv("open.csv")"#, "line 2"),
        (r#"read_csv("later.csv")"#, "line 2"),
        (r#"read_text("large.txt")"#, "4 MB"),
        (r#"write_text("a.txt", pad_left("", 5000000))"#, "4 MB"),
    ];
    for (script, words) in cases {
        home.script(script).fails_with(1, words);
    }
}

#[cfg(unix)]
#[test]
fn a_link_that_leads_outside_is_refused() {
    let home = Home::new();
    let other = Home::new();
    other.write("far.txt", "far");
    std::os::unix::fs::symlink(other.path("far.txt"), home.path("near.txt")).unwrap();
    for script in [r#"read_text("near.txt")"#, r#"append_text("near.txt", 1)"#] {
        home.script(script).fails_with(1, "is refused");
    }
}

#[test]
fn one_line_can_answer_several_questions() {
    let cases = [
        ("3 4\n", "read_int(), read_int()", "[3, 4]", 0),
        ("1,5 2\n", "read_float(), read_int()", "[1.5, 2]", 0),
        ("3 4 5\n", "read_int(), read_line()", r#"[3, "4 5"]"#, 0),
        ("3 4.5\n6\n", "read_int(), read_int()", "[3, 6]", 1),
        ("3 elma\n6\n", "read_int()", "[6]", 1),
    ];
    for (typed, calls, wanted, complaints) in cases {
        let home = Home::new();
        home.write("test.rhai", format!("print([{calls}]);"));
        let printed = home.typing(typed, &["run", "test.rhai"]).ok();
        assert!(printed.trim_end().ends_with(wanted), "{printed}");
        assert_eq!(printed.matches("Please").count(), complaints, "{printed}");
    }
}
