//! Right verdicts: on the stock tasks, and on the first task that a teacher writes.

use crate::support::{Home, in_repo};

/// Whether each answer passes every test of the task.
fn verdicts(home: &Home, task: &str, answers: &[&str]) -> Vec<bool> {
    for (answer, number) in answers.iter().zip(100..) {
        home.write(&format!("in/{number}.rhai"), answer);
    }
    let out = home.run(&["mark", task, "in"]).ok();
    let passes = |line: &str| {
        let cells: Vec<&str> = line.split('\t').collect();
        cells[1] == cells[2]
    };
    out.lines().map(passes).collect()
}

#[track_caller]
fn check(task: &str, right: &[&str], wrong: &[&str]) {
    let home = Home::new();
    home.write("task.rhai", task);
    let all = [right, wrong].concat();
    let verdicts = verdicts(&home, "task.rhai", &all);
    assert_eq!(verdicts.len(), all.len());
    for (index, (answer, passes)) in all.iter().zip(verdicts).enumerate() {
        assert_eq!(passes, index < right.len(), "{answer}");
    }
}

#[test]
fn the_hard_answers_get_their_verdicts_in_both_languages() {
    let cases = std::fs::read_to_string(in_repo("tests/data/course/answers.txt")).unwrap();
    for case in cases.split("\n=== ").skip(1) {
        let (heading, answer) = case.split_once('\n').unwrap();
        let words: Vec<&str> = heading.split([' ', ':']).collect();
        for home in [Home::new(), Home::turkish()] {
            assert_eq!(
                verdicts(&home, words[1], &[answer]),
                [words[0] == "passes"],
                "{heading}"
            );
        }
    }
}

#[test]
fn a_first_test_of_numbers_needs_no_option() {
    check(
        "fn test_a() { expect_numbers([40, 2], 42); } fn test_b() { expect_numbers([1, 6], 7); }",
        &[
            "let a = read_int(); let b = read_int(); print(`${a} + ${b} = ${a + b}`);",
            "loop { print(\"0 quits\"); print(read_int(\"1st: \") + read_int(\"2nd: \")); }",
            "let s = read_int() + read_int(); write(s); read_line(\" 5 more to go \");",
            "let a = read_int(); let s = a + read_int(); goto_xy(9, 3); write(s); goto_xy(1, 2); write(a);",
            "out_text_xy(10, 10, \"Toplam: \" + (read_int() + read_int()));",
        ],
        &[
            "read_int(); read_int(); print(\"first: 42\"); print(\"second: 7\");",
            "read_int(`${read_int() + read_int()}`);",
            "print(read_int() + read_int()); print(0);",
            "print(\"not \" + (read_int() + read_int()));",
        ],
    );
}

#[test]
fn a_first_test_of_words_knows_what_the_others_want() {
    let answer = |even: &str, odd: &str| {
        format!(
            "if read_int(\"tek mi çift mi \") % 2 == 0 {{ print({even:?}); }} else {{ print({odd:?}); }}"
        )
    };
    check(
        "fn test_a() { expect_words([4], \"çift\"); } fn test_b() { expect_words([7], \"tek\"); }",
        &[
            &answer("CIFTTIR", "Tektir."),
            &answer("tek değil, çift", "çift değil, tek"),
        ],
        &[
            &answer("tek çift", "tek çift"),
            &answer("çift\ntek", "tek"),
            &answer("çift değil", "tek değil"),
            &answer("", ""),
        ],
    );
}

#[test]
fn a_task_may_test_each_of_several_results_apart() {
    check(
        "fn test_area() { expect_numbers([3, 4], 12); } fn test_fence() { expect_numbers([3, 4], 14); }",
        &["let a = read_int(); let b = read_int(); print(a * b); print(2 * (a + b));"],
        &["read_int(); read_int(); print(12); print(13); print(14); print(15);"],
    );
    check(
        "fn test_a() { expect_words([4], \"even\"); expect_words([7], \"odd\"); }
         fn test_b() { expect_words([5], \"positive\"); expect_words([-2], \"negative\"); }",
        &[
            "let n = read_int(); print(if n % 2 == 0 { \"even\" } else { \"odd\" });
           print(if n > 0 { \"positive\" } else { \"negative\" });",
        ],
        &["read_int(); print(\"even odd positive negative\");"],
    );
}

#[test]
fn described_inputs_catch_an_answer_that_knows_the_tests() {
    check(
        "/*\n--- solution\nlet n = read_int(); print(`${n} için ${if n > 700 { n } else { 2 * n }}`);\n*/
         fn test_a() { expect_numbers([4], 8); }
         fn test_b() { try_inputs([1..=100000]); }",
        &["let n = read_int(); if n <= 700 { n *= 2; } print(n);"],
        &[
            "read_int(); print(8);",
            "let n = read_int(); if n < 700 { n *= 2; } print(n);",
            "let n = read_int(); if n <= 700 { n *= 2; } print(n % 100000);",
        ],
    );
}

#[test]
fn stated_rules_are_checked_on_the_tree_and_the_run() {
    check(
        "fn test_rules() { expect_call(\"sayım\", [30], 30); expect_recursion(\"sayım\", [30]);
            expect_silent(\"sayım\", [3]); expect_avoids([\"for\", \"while\"], \"sayım\"); }",
        &[
            "fn sayim(n) { if n == 0 { 0 } else { 1 + sayim(n - 1) } } for i in 0..2 { print(sayim(i)); }",
            "fn sayım(n) { up(n, 0) } fn up(n, so_far) { if n == 0 { so_far } else { up(n - 1, so_far + 1) } }",
        ],
        &[
            "fn sayım(n) { if n < 0 { sayım(1) } else { n } }",
            "fn sayım(n) { array_of(n, 1).reduce(|sum, one| sum + abs(one), 0) }",
            "fn sayım(n) { print(n); if n == 0 { 0 } else { 1 + sayım(n - 1) } }",
            "fn one() { for i in 1..2 { return i; } } fn sayım(n) { if n == 0 { 0 } else { one() + sayım(n - 1) } }",
        ],
    );
}

#[test]
fn a_file_that_does_not_parse_scores_nothing() {
    let home = Home::new();
    home.write(
        "task.rhai",
        "fn test_a() { assert(answer_uses(\"for\") > 0); }",
    );
    home.write("a.rhai", "for i in 0..3 { print(i);");
    assert!(
        home.run(&["mark", "task.rhai", "a.rhai"])
            .ok()
            .starts_with("a.rhai\t0\t1\t")
    );
}

#[test]
fn verifying_names_each_slip_that_the_tests_miss() {
    let task = |tests: &str| {
        format!(
            "/*\n--- solution\nlet n = read_int();\nif n >= 50 {{ print(\"pass\"); }}\nelse {{ print(\"fail\"); }}\n\
             print(\"Bye\");\n*/\nfn test_a() {{ expect_words([90], \"pass\"); expect_words([20], \"fail\"); {tests} }}"
        )
    };
    let home = Home::new();
    home.write("weak.rhai", task(""));
    let ran = home.run(&["learn", "--verify", "weak.rhai"]);
    let faults: Vec<&str> = ran
        .out
        .lines()
        .filter(|line| line.starts_with("FAULT"))
        .collect();
    assert_eq!((ran.status, faults.len()), (Some(1), 3), "{ran:?}");
    assert!(faults[0].contains("line 2, > in place of >=") && faults[0].contains("Input: 50"));
    home.write("strong.rhai", task("try_inputs([0..=100]);"));
    home.run(&["learn", "--verify", "strong.rhai"]).ok();
}
