//! Building a program in its flow chart, and what it is then translated into.

use crate::support::{Home, in_repo};

fn after(text: &str, steps: &str) -> String {
    let home = Home::new();
    home.write("t.rhai", text);
    let ran = home.keys(&format!("key f4 | {steps} | key f2"), &["edit", "t.rhai"]);
    assert_eq!(ran.status, Some(0), "{ran:?}");
    home.read("t.rhai")
}

#[test]
fn the_guessing_game_is_built_in_the_chart_alone_and_passes_its_task() {
    let home = Home::turkish();
    let keys = in_repo("tests/data/course/guess-in-chart-tr.keys");
    home.run(&["learn", "guess", "--keys", &keys]).ok();
    let progress = home.read("progress.ron");
    assert!(
        progress.contains("guess") && progress.contains("passed: true"),
        "{progress}"
    );
}

#[test]
fn an_early_task_opens_on_an_empty_chart() {
    let home = Home::new();
    let steps = "key enter | key t | line name | key enter | key enter | key enter | key 2 | \
                 line \"Welcome, \", name | key enter | key f3 | settle | key ctrl+s";
    home.keys(steps, &["learn", "greet-me"]).ok();
    let answer = home.read("answers/greet-me.rhai");
    assert!(
        answer.ends_with("let name = read_line(\"name? \");\nwrite_line(\"Welcome, \", name);\n"),
        "{answer}"
    );
    assert!(home.read("progress.ron").contains("passed: true"));
}

#[test]
fn boxes_are_moved_copied_deleted_and_brought_back() {
    let text = "// First\nprint(1); // one\nprint(2);\n";
    assert_eq!(
        after(
            text,
            "key home | key down 2 | key m | key down 3 | key enter"
        ),
        "print(2);\n// First\nprint(1); // one\n"
    );
    assert_eq!(
        after(
            text,
            "key home | key down 4 | key ctrl+c | key up 3 | key ctrl+v"
        ),
        format!("print(2);\n{text}")
    );
    assert_eq!(
        after(text, "key home | key down 2 | key ctrl+x"),
        "print(2);\n"
    );
    assert_eq!(
        after(
            text,
            "key home | key down 2 | key delete | key delete | key ctrl+z 2 | key ctrl+y"
        ),
        "print(2);\n"
    );
    // Letters never reach the text behind the chart.
    assert_eq!(
        after(
            text,
            "type xyz | key ctrl+a | key backspace | key delete | key ctrl+z"
        ),
        text
    );
}

#[test]
fn the_mouse_and_a_finger_add_and_move_boxes() {
    let text = "print(1);\nprint(2);\n";
    assert_eq!(
        after(text, "drag 320 195 320 251"),
        "print(2);\nprint(1);\n"
    );
    let steps = "tap 320 211 | tap 320 95 | type 7 | tap 282 244";
    assert_eq!(after(text, steps), "print(1);\nprint(7);\nprint(2);\n");
}

#[test]
fn a_function_is_added_called_and_renamed() {
    let steps = "key f | line twice | line n | key enter | key enter | key r | line 2 * n | key enter | \
                 key tab | key enter | key 2 | line twice(4) | key enter | \
                 key up | key ctrl+j | key enter | line double | key enter | key enter";
    assert_eq!(
        after("", steps),
        "fn double(n) {\n    return 2 * n;\n}\n\nprint(double(4));\n"
    );
}

#[test]
fn a_run_stops_at_a_plan_and_asks_for_its_code() {
    let steps =
        "key enter | key p | line Greet | key f5 | settle | key 2 | line \"Hi\" | key enter";
    assert_eq!(after("", steps), "// Greet\nprint(\"Hi\");\n");
    Home::new()
        .script("todo(\"Greet\");")
        .fails_with(1, "write its code: Greet");
}

#[test]
fn a_box_that_is_not_code_keeps_its_form_open() {
    let steps = "key enter | key 2 | line Hello there | key enter | key home | type \" | key end | line \" | key enter";
    assert_eq!(after("", steps), "print(\"Hello there\");\n");
}

#[test]
fn a_breakpoint_stays_on_its_box_when_one_is_added_above() {
    let home = Home::new();
    home.write("t.rhai", "print(1);\nprint(2);\n");
    let steps = "key f4 | key home | key down 4 | key ctrl+f8 | key home | key enter | key 2 | line 0 | key enter | key f5 | settle";
    assert_eq!(home.keys(steps, &["edit", "t.rhai"]).ok(), "0\n1\n");
}

const SUMS: &str = "let n = read_int(\"n? \");\n// Add them up\nlet sum = 0;\nfor i in 1..=n {\n    if i % 2 == 0 && i != 4 { continue; }\n    sum += i;\n}\nprint(`Sum: ${sum}`);\n";

#[test]
fn a_chart_reads_as_a_textbooks_does() {
    let home = Home::turkish();
    home.write("t.rhai", SUMS);
    home.run(&["chart", "t.rhai", "-o", "t.mmd"]).ok();
    let chart = home.read("t.mmd");
    for label in ["Oku: n", "i mod 2 = 0 ve i", "sum = sum + i", "Yaz: "] {
        assert!(chart.contains(label), "{label}: {chart}");
    }
}

#[test]
fn the_steps_are_numbered_and_their_jumps_lead_to_the_right_ones() {
    let home = Home::turkish();
    home.write("t.rhai", SUMS);
    let wanted = " 1. BAŞLA\n 2. OKU n\n 3. sum = 0  (Add them up)\n 4. i = 1\n 5. EĞER i <= n İSE  (değilse 11. adıma git)\n \
                  6.     EĞER i MOD 2 = 0 VE i <> 4 İSE\n 7.         9. ADIMA GİT\n 8.     sum = sum + i\n \
                  9.     i = i + 1\n10.     5. ADIMA GİT\n11. YAZ \"Sum: \", sum\n12. BİTİR\n";
    assert_eq!(
        home.run(&["translate", "t.rhai", "--to", "steps"]).ok(),
        wanted
    );

    let home = Home::new();
    home.write(
        "t.rhai",
        "fn half(n) { n / 2 }\ndo { if half(3) > 1 { break; } } until true;",
    );
    let wanted = "1. START\n2. IF half(3) > 1 THEN\n3.     GO TO STEP 5\n4. IF NOT (TRUE) THEN GO TO STEP 2\n5. END\n\n\
                  FUNCTION half(n)\n1. START\n2. RETURN n / 2\n3. END\n";
    assert_eq!(
        home.run(&["translate", "t.rhai", "--to", "steps"]).ok(),
        wanted
    );
}

#[test]
fn a_translation_keeps_names_and_comments_and_takes_its_imports_in() {
    let home = Home::new();
    home.write(
        "tax.rhai",
        "export const RATE = 20;\nfn on(price) { price * RATE / 100 }\nfn unused(x) { x }",
    );
    home.write("t.rhai", "import \"tax\" as tax;\n// The bill\nlet ödeme = 50 + tax::on(50); // with tax\nprint(ödeme + tax::RATE);\nfn test_it() { assert(true); }");
    let python = home.run(&["translate", "t.rhai", "--to", "python"]).ok();
    let wanted = "RATE = 20\n\ndef on(price):\n    return price * RATE // 100\n\n\n# The bill\nödeme = 50 + on(50)  # with tax\nprint(ödeme + RATE)\n";
    assert_eq!(python, wanted);
    home.run(&["translate", "t.rhai", "--to", "C#", "-o", "t.cs"])
        .ok();
    assert!(
        home.read("t.cs")
            .contains("long ödeme = 50 + on(50);  // with tax")
    );
}

#[test]
fn a_refusal_names_its_line_and_writes_no_file() {
    let home = Home::new();
    home.write("t.rhai", "let x = 1;\nx = \"one\";\nprint(x);");
    home.run(&["translate", "t.rhai", "--to", "c", "-o", "t.c"])
        .fails_with(1, "t.rhai:2:");
    assert!(!home.path("t.c").exists());
    home.run(&["translate", "t.rhai", "--to", "java"])
        .fails_with(2, "pascal");
    home.run(&["translate", "t.rhai", "--to", "steps", "-o", "t.rhai"])
        .fails_with(2, "never for an output");
}

#[test]
fn the_editor_saves_a_translation_and_a_report_holds_one() {
    let home = Home::new();
    home.write("t.rhai", SUMS);
    home.keys(
        "key alt+v | key down | key enter | key alt+y",
        &["edit", "t.rhai"],
    )
    .ok();
    assert!(home.read("reports/t.pas").contains("for i := 1 to n do"));
    home.run(&["report", "t.rhai", "--with", "steps,c", "-o", "r.html"])
        .ok();
    let page = home.read("r.html");
    assert!(
        page.contains("2. READ n") && page.contains("long long sum = 0;"),
        "{page}"
    );
    let steps = "key ctrl+r | key down 3 | key space | key down | key left | key enter | settle";
    home.keys(steps, &["edit", "t.rhai"]).ok();
    let page = home.read("reports/t.html");
    assert!(
        page.contains("2. READ n") && page.contains("for i in range(1, n + 1):"),
        "{page}"
    );
}
