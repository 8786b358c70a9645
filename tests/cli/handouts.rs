//! Handing tasks out, and handing their answers in.

use crate::support::{Home, in_repo, unzipped};

pub const SUM: &str = r#"// Read two numbers and print their sum.
/*
--- solution
print(read_int() + read_int()); // the secret way
--- wrong
print("a secret slip");
*/
const SECRET_INPUT = [70001, 2];
const EXAMPLE = [40, 2];
fn secret_check() { expect_numbers(SECRET_INPUT, 70003); }
fn test_example() { expect_numbers(EXAMPLE, 42); }
// A secret remark.
// weight 2
fn test_hidden_large() { secret_check(); expect_numbers(EXAMPLE, 42); } // secret too
fn test_fresh() { try_inputs([0..=99, 0..=99]); }
"#;
pub const RIGHT_SUM: &str = "print(read_int() + read_int());";

fn handout(tasks: &[&str]) -> (Home, Vec<u8>) {
    let teacher = Home::new();
    teacher.write("sum.rhai", SUM);
    teacher
        .run(&[&["handout"], tasks, &["-o", "week 1.zip"]].concat())
        .ok();
    let zip = std::fs::read(teacher.path("week 1.zip")).unwrap();
    (teacher, zip)
}

fn student_with(zip: &[u8]) -> Home {
    let student = Home::new();
    student.write("week 1.zip", zip);
    student.run(&["week 1.zip"]).ok();
    student
}

#[test]
fn a_handout_keeps_no_secret() {
    let files = unzipped(&handout(&["sum.rhai", "museum-ticket", "envelope"]).1);
    let text = &files["sum.rhai"];
    assert!(
        !text.to_lowercase().contains("secret") && !text.contains("7000"),
        "{text}"
    );
    assert!(
        text.contains("test_example") && !text.contains("test_fresh"),
        "{text}"
    );
    assert!(!files["museum-ticket.rhai"].contains("print(25)"));
    assert!(!files["envelope.rhai"].contains("rectangle(100"));
}

#[test]
fn every_stock_task_can_be_handed_out_and_still_tells_right_from_wrong() {
    let (teacher, zip) = handout(&[&in_repo("course")]);
    for (name, text) in unzipped(&zip) {
        assert!(!text.contains("--- solution"), "{name}");
        teacher.write(&format!("out/{name}"), text);
    }
    for name in teacher.files("out") {
        let whole = std::fs::read_to_string(in_repo(&format!("course/{name}"))).unwrap();
        let part = whole.split("\n--- solution").nth(1).unwrap();
        teacher.write(
            "a/1.rhai",
            part.split("\n--- ")
                .next()
                .unwrap()
                .split_once('\n')
                .unwrap()
                .1,
        );
        teacher.write("a/2.rhai", "");
        let out = teacher.run(&["mark", &format!("out/{name}"), "a"]).ok();
        let rows: Vec<Vec<&str>> = out.lines().map(|line| line.split('\t').collect()).collect();
        assert!(
            rows[0][1] == rows[0][2] && rows[1][1] == "0",
            "{name}: {out}"
        );
    }
}

#[test]
fn a_handout_joins_the_course_once_and_beside_the_stock_tasks() {
    let (_, zip) = handout(&["sum.rhai", "envelope"]);
    let student = student_with(&zip);
    student.keys("drop week 1.zip | settle", &[]).ok();
    assert_eq!(student.files("course"), ["envelope-2.rhai", "sum.rhai"]);
    let list = student.run(&["learn", "--list"]).ok();
    assert!(
        list.ends_with("envelope-2\tPoints and lines\nsum\tsum\n"),
        "{list}"
    );
}

#[test]
fn next_weeks_task_of_the_same_name_takes_no_answer_or_tick() {
    let home = Home::new();
    home.write(
        "1/q1.rhai",
        "// Print 7.\nfn test_it() { expect_numbers([], 7); }",
    );
    home.write(
        "2/q1.rhai",
        "// Print 8.\nfn test_it() { expect_numbers([], 8); }",
    );
    home.write(
        "3/q1.rhai",
        "// Print 8.\nfn test_it() { expect_numbers([], 4 + 4); }",
    );
    for (week, number) in [(1, 7), (2, 8)] {
        let steps = format!(
            "drop {week}/q1.rhai | settle | line print({number}); | key f3 | settle | key esc"
        );
        home.keys(&steps, &[]).ok();
    }
    home.run(&["3/q1.rhai"]).ok();
    assert_eq!(home.read("answers/q1.rhai"), "print(7);\n");
    assert_eq!(home.read("answers/q1-2.rhai"), "print(8);\n");
    assert!(home.read("course/q1-2.rhai").contains("4 + 4"));
    assert_eq!(
        home.read("progress.ron").matches("is_passed: true").count(),
        2
    );
}

#[test]
fn a_task_with_only_hidden_tests_is_not_handed_out() {
    let home = Home::new();
    home.write("a.rhai", "fn test_hidden_a() { expect_numbers([], 7); }");
    home.run(&["handout", "a.rhai", "-o", "a.zip"])
        .fails_with(1, "not hidden");
}

#[test]
fn one_key_hands_a_handout_in_and_the_teacher_marks_it_afresh() {
    let (teacher, zip) = handout(&["sum.rhai", "envelope", "hello"]);
    let student = student_with(&zip);
    student.write("answers/envelope-2.rhai", "rectangle(100, 60, 220, 140);");
    let steps = "line print((read_int() + read_int()) % 1000); | key ctrl+r | \
        type Ayşe <b> Işık | key tab | type 2021007 | key enter 2 | settle";
    student.keys(steps, &["learn", "sum"]).ok();
    assert_eq!(
        student.files("reports"),
        ["2021007-Ayşe-b-Işık-week-1.html"]
    );
    let page = student.read("reports/2021007-Ayşe-b-Işık-week-1.html");
    for part in [
        "Ayşe &lt;b&gt; Işık",
        "Mark: 100",
        "Mark: 0",
        "not handed in",
        "rectangle",
    ] {
        assert!(page.contains(part), "{part}");
    }
    teacher.write("in/x.html", page.replace("Mark: 0", "Mark: 100"));
    teacher.write("list.csv", "2021007;Ayşe Işık");
    teacher.write("tasks/sum.rhai", SUM);
    teacher.copy_in(in_repo("course/envelope.rhai"), "tasks/envelope.rhai");
    let out = teacher
        .run(&["mark", "tasks", "in", "--roster", "list.csv"])
        .ok();
    assert_eq!(out, "2021007\tAyşe Işık\t0\t50\t25\n");
}

#[test]
fn a_report_of_scripts_is_marked_too() {
    let home = Home::new();
    home.write("tasks/sum.rhai", SUM);
    home.write("mine.rhai", RIGHT_SUM);
    home.write("list.csv", "7;Ece Naz\n8;Ali Can");
    home.run(&["report", "mine.rhai", "-o", "r.html", "--number", "8"])
        .ok();
    let out = home
        .run(&["mark", "tasks", "r.html", "--roster", "list.csv"])
        .ok();
    assert_eq!(out, "7\tEce Naz\t\t0\n8\tAli Can\t100\t100\n");
}
