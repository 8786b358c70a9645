//! The course, and Turkish all the way.

use crate::support::{Home, in_repo};

#[test]
fn every_tasks_start_and_wrong_answers_fail_and_its_solutions_pass() {
    let out = Home::new().run(&["learn", "--verify"]).ok();
    let wrong: Vec<&str> = out
        .lines()
        .filter(|line| line.contains("-wrong\ten\t"))
        .collect();
    assert!(wrong.len() >= 40);
    for line in wrong {
        assert!(
            line.contains("Wanted: ") || line.contains("Error: "),
            "{line}"
        );
        assert!(!line.contains("assert("), "{line}");
    }
}

#[test]
fn the_list_has_every_task_of_the_course_folder() {
    let list = Home::turkish().run(&["learn", "--list"]).ok();
    assert!(list.starts_with("hello\tİlk programınız\n"));
    assert_eq!(
        list.lines().count(),
        std::fs::read_dir(in_repo("course")).unwrap().count()
    );
}

#[test]
fn a_key_file_does_the_first_chapter_in_turkish() {
    let home = Home::turkish();
    home.run(&["--keys", &in_repo("tests/data/course/chapter-1-tr.keys")])
        .ok_so_far();
    assert_eq!(
        home.read("progress.ron").matches("is_passed: true").count(),
        4
    );
    assert_eq!(
        home.read("answers/hello.rhai"),
        "print(\"Merhaba, dünya!\");\n"
    );
}

#[test]
fn an_answer_and_its_hints_are_there_at_the_next_start() {
    let home = Home::new();
    home.keys(
        "key ctrl+a | type let a | key f2 3 | key y | key esc",
        &["learn", "hello"],
    )
    .ok();
    home.keys("type  = 1; | wait 61", &["learn", "hello"]).ok();
    assert_eq!(home.read("answers/hello.rhai"), "let a = 1;");
    assert!(home.read("progress.ron").contains("hints: 3"));
}

#[test]
fn a_teachers_task_joins_the_course_and_a_broken_one_is_named() {
    let home = Home::new();
    home.write(
        "course/mine.rhai",
        "// Print 7.\nfn test_it() { expect_numbers([], 7); }",
    );
    home.write("course/bad.rhai", "/*\n--- hnit\n*/");
    let ran = home.keys(
        "key up | key enter | line print(7); | key f3 | settle",
        &["learn"],
    );
    assert!(
        ran.err.contains("bad.rhai:2") && ran.err.contains("hint"),
        "{ran:?}"
    );
    assert!(home.read("progress.ron").contains("\"mine\""));
}

#[test]
fn the_pages_example_task_is_sound() {
    let page = std::fs::read_to_string(in_repo("docs/writing-tasks.md")).unwrap();
    let task = page
        .split("```text\n")
        .find(|block| block.starts_with("/*"))
        .unwrap();
    let home = Home::new();
    home.write("sum.rhai", task.split("```").next().unwrap());
    assert!(
        home.run(&["learn", "--verify", "sum.rhai"])
            .ok()
            .contains("sum-wrong")
    );
}

#[test]
fn stock_scripts_and_their_charts_speak_turkish() {
    let home = Home::turkish();
    home.run(&["chart", "guess", "-o", "tr.mmd"]).ok();
    home.run(&["init"]).ok();
    let opening = home.read("scripts/guess.rhai");
    assert!(
        opening
            .lines()
            .next()
            .unwrap()
            .contains(['ı', 'ş', 'ğ', 'ü']),
        "{opening}"
    );
    let comments: String = opening
        .lines()
        .filter(|line| line.contains("// "))
        .collect();
    let question = comments
        .split("// ")
        .find(|comment| comment.trim().ends_with('?'))
        .unwrap();
    assert!(
        home.read("tr.mmd")
            .contains(question.split(' ').next().unwrap())
    );
    assert!(
        home.run(&["tournament", "kolay", "hard", "--matches", "1"])
            .ok()
            .contains("zor\t")
    );
}

#[test]
fn an_untouched_old_copy_gives_way_and_a_changed_one_does_not() {
    let old = std::fs::read_to_string(in_repo("tests/data/v1/scripts/bots/normal.rhai")).unwrap();
    let newest = std::fs::read_to_string(in_repo("scripts/bots/normal.rhai")).unwrap();
    assert_ne!(old, newest);
    let shown = |text: &str| {
        let home = Home::new();
        home.write("scripts/bots/normal.rhai", text);
        home.typing("type normal\n", &["console"]).ok()
    };
    assert!(shown(&old.replace('\n', "\r\n")).contains(newest.trim_end()));
    assert!(shown(&format!("{old}// mine\n")).contains("// mine"));
}

#[test]
fn a_counting_for_is_charted_with_its_start_test_and_step() {
    let home = Home::new();
    home.write(
        "t.rhai",
        "for i in 1..=10 { print(i); }\nfor k in range(9, 0, -3) { print(k); }",
    );
    home.run(&["chart", "t.rhai", "-o", "t.mmd"]).ok();
    let chart = home.read("t.mmd");
    for label in ["i = 1", "= 10?", "i = i + 1", "k = 9", " 0?", "k = k - 3"] {
        assert!(chart.contains(label), "{label}: {chart}");
    }
}
