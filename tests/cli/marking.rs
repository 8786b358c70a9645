//! `bomba mark`, and the budget of `bomba test`.

use crate::support::Home;

const TASK: &str = r#"// Read two numbers and print their sum. Write a function topla(a, b).
fn test_function() { assert_eq(answer::topla(2, 3), 5); }
fn test_dialogue() { assert("42" in run_answer(["40", "2"])); }
"#;
const RIGHT: &str = "fn topla(a, b) { a + b }\nprint(topla(read_int(\"İlk: \"), read_int(\"\")));";

/// The tests passed, and the first failure.
fn marked(task: &str, answer: impl AsRef<[u8]>) -> (u32, String) {
    let home = Home::new();
    home.write("task.rhai", task);
    home.write("secret.txt", "42");
    home.write("other.rhai", RIGHT);
    home.write("answer.rhai", answer);
    let out = home.run(&["mark", "task.rhai", "answer.rhai"]).ok();
    let cells: Vec<&str> = out.strip_suffix('\n').unwrap().split('\t').collect();
    assert_eq!((cells.len(), cells[0]), (4, "answer.rhai"), "{out}");
    assert_eq!(home.files("").len(), 4, "marking wrote a file");
    (cells[1].parse().unwrap(), cells[3].into())
}

#[test]
fn a_right_answer_passes_in_any_encoding() {
    let utf16: Vec<u8> = "\u{FEFF}"
        .encode_utf16()
        .chain(RIGHT.encode_utf16())
        .flat_map(u16::to_le_bytes)
        .collect();
    let windows: Vec<u8> = RIGHT
        .chars()
        .map(|letter| if letter == 'İ' { 0xDD } else { letter as u8 })
        .collect();
    for bytes in [RIGHT.into(), utf16, windows] {
        assert_eq!(marked(TASK, bytes), (2, String::new()));
    }
}

#[test]
fn each_bad_answer_gets_its_cause() {
    for (answer, cause) in [
        (
            "fn topla(a, b) { a - b }",
            "Input: topla(2, 3); Wanted: 5; Got: -1",
        ),
        (
            "fn topla(a, b) { loop {} } loop { delay(1000); }",
            "did not end within",
        ),
        ("fn topla(a, b) { topla(a, b) } topla(1, 2);", "deep"),
        (
            "fn topla(a, b) { let s = \"x\"; loop { s += s; } } topla(1, 2);",
            "memory",
        ),
        ("fn topla(a, b) { halt(); } halt();", "ended the program"),
        ("fn topla(a, b) { exit(5); } exit();", "ended the program"),
        ("fn topla(a, b) {", "line 1"),
        ("", "needs a function topla"),
        ("\u{1}\0\u{7}PK\0 and so on, for a while", "not text"),
        (
            "import \"other\" as other; fn topla(a, b) { other::topla(a, b) }",
            "other",
        ),
        (
            "fn topla(a, b) { 0 } fn assert_eq(a, b) {} print(read_text(\"secret.txt\"));",
            "Wanted: 5",
        ),
    ] {
        let (passed, failure) = marked(TASK, answer);
        assert!(
            passed == 0 && failure.contains(cause),
            "{answer}: {passed}, {failure}"
        );
    }
}

#[test]
fn a_test_that_catches_errors_is_not_passed_by_hanging_or_leaving() {
    let task = "fn test_refuses() { try { answer::root(-1); } catch { return; } assert(false); }";
    assert_eq!(marked(task, "fn root(x) { throw \"no\"; }").0, 1);
    assert_eq!(marked(task, "fn root(x) { loop {} }").0, 0);
    assert_eq!(marked(task, "fn root(x) { halt(); }").0, 0);
}

#[test]
fn an_answer_is_known_by_its_code() {
    let task = "fn test_it() { assert_eq([answer_uses(\"*\"), answer_has(\"f\"), \
        answer_has(\"g\")], [2, true, false]); }";
    assert_eq!(
        marked(task, "fn f() {} let g = 1 * 2; print(`${g * 2} *`); // *"),
        (1, String::new())
    );
}

#[test]
fn a_folder_gives_a_table_for_a_turkish_excel() {
    let home = Home::turkish();
    home.write("class/task.rhai", TASK);
    home.write("class/ayşe/ödev.rhai", RIGHT);
    home.write("class/notes.docx", "");
    home.write("=1+1.rhai", "fn topla(a, b) { \"a;b\" }");
    let ran = home.run(&[
        "mark",
        "class/task.rhai",
        "class",
        "=1+1.rhai",
        "-o",
        "t.csv",
    ]);
    assert!(ran.err.contains("notes.docx"));
    assert_eq!((ran.status, ran.out.lines().count()), (Some(0), 2));
    let table = home.read("t.csv").replace('\\', "/");
    let start = "\u{FEFF}Dosya;Geçen;Test sayısı;İlk \
        hata\r\nclass/ayşe/ödev.rhai;2;2;\r\n'=1+1.rhai;0;2;\"test_function";
    assert!(table.starts_with(start), "{table}");
}

#[test]
fn a_task_that_cannot_mark_fails_the_marking() {
    let home = Home::new();
    home.write("a.rhai", RIGHT);
    home.write("none.rhai", "// No tests.");
    home.write("typo.rhai", "fn test_a() { expect_number([], 1); }");
    home.run(&["mark", "typo.rhai", "a.rhai"])
        .fails_with(1, "expect_numbers");
    home.run(&["mark", "none.rhai", "a.rhai"])
        .fails_with(1, "at least one");
    home.run(&["mark", "helo", "a.rhai"]).fails_with(1, "hello");
    home.run(&["mark", "hello", "nowhere"])
        .fails_with(1, "no answer");
}

#[test]
fn a_test_that_never_ends_fails_and_the_next_one_runs() {
    let home = Home::new();
    home.write("t.rhai", "fn test_a() { loop {} } fn test_b() {}");
    let ran = home.run(&["test", "t.rhai", "--operations", "1000000"]);
    ran.fails_with(1, "did not end within 1000000 operations");
    assert!(ran.out.ends_with("1 passed, 1 failed\n"), "{ran:?}");
}
