use super::*;
use crate::{
    base::message::Lang,
    chart::{Stop, lay_out},
    course::{Part, stock_tasks},
    script,
};

/// The stops of all the text's charts: each box's label and statement, or an arrow's gap.
fn stops(text: &str) -> Vec<Result<(String, Option<NodeId>), Gap>> {
    let flows = script::flows_to_build(&Source::new("t.rhai", text), Lang::En).unwrap();
    let of_chart = |flow| {
        let chart = lay_out(flow, Lang::En);
        let stop = |stop: &Stop| match *stop {
            Stop::Node(node) => Ok((
                chart.nodes[node].item.label.clone(),
                chart.nodes[node].item.statement,
            )),
            Stop::Gap(gap, _) => Err(gap),
        };
        Vec::from_iter(chart.stops.iter().map(stop))
    };
    flows.iter().flat_map(of_chart).collect()
}

fn gaps(text: &str) -> Vec<Gap> {
    stops(text).into_iter().filter_map(Result::err).collect()
}

fn statement(text: &str, label: &str) -> NodeId {
    let mut boxes = stops(text).into_iter().flatten();
    boxes.find(|(own, _)| own == label).expect(label).1.unwrap()
}

fn changed(text: &str, change: Change) -> Result<String, Problem> {
    script::change_chart(&Source::new("t.rhai", text), &change).map(|changed| changed.text)
}

fn filled(kind: BoxKind, fields: &[&str], words: &str) -> BoxText {
    BoxText {
        kind,
        fields: fields.iter().map(|&field| field.into()).collect(),
        words: words.into(),
    }
}

fn with_box(text: &str, arrow: usize, kind: BoxKind, fields: &[&str]) -> String {
    changed(
        text,
        Change::Insert(gaps(text)[arrow], filled(kind, fields, "")),
    )
    .unwrap()
}

#[test]
fn a_box_goes_in_with_the_texts_own_layout() {
    let write = |text: &str, arrow: usize| with_box(text, arrow, BoxKind::Write, &["9"]);
    let cases = [
        ("", 0, "print(9);\n"),
        ("// Task\n", 0, "// Task\n\nprint(9);\n"),
        (
            "// One\nf(); // end\n",
            0,
            "print(9);\n// One\nf(); // end\n",
        ),
        (
            "// One\nf(); // end\n",
            1,
            "// One\nf(); // end\nprint(9);\n",
        ),
        ("f(); g()", 1, "f();\nprint(9);\ng()"),
        ("f(); g()", 2, "f(); g();\nprint(9);"),
        ("if a {\n\tf();\n}\n", 2, "if a {\n\tf();\n\tprint(9);\n}\n"),
        ("if a { f(); }\n", 2, "if a {\n    f();\n    print(9);\n}\n"),
        ("if a {}\n", 1, "if a {\n    print(9);\n}\n"),
        (
            "if a {\n  f();\n}\n",
            3,
            "if a {\n  f();\n} else {\n  print(9);\n}\n",
        ),
        (
            "if a {\n} else if b {\n    f();\n}\n",
            2,
            "if a {\n} else {\n    print(9);\n    if b {\n        f();\n    }\n}\n",
        ),
        (
            "switch a {\n    1 => f(),\n}\n",
            2,
            "switch a {\n    1 => {\n        f();\n        print(9);\n    },\n}\n",
        ),
        (
            "switch a {\n    1 => f()\n}\n",
            3,
            "switch a {\n    1 => f(),\n    _ => {\n        print(9);\n    }\n}\n",
        ),
    ];
    for (text, arrow, wanted) in cases {
        assert_eq!(write(text, arrow), wanted, "{text}");
    }
}

#[test]
fn each_kind_of_box_writes_its_code_and_reads_back() {
    let cases: [(BoxKind, &[&str], &str); 9] = [
        (
            BoxKind::Read(Sort::Fraction),
            &["boy", "Boyunuz?"],
            "let boy = read_float(\"Boyunuz? \");",
        ),
        (
            BoxKind::Write,
            &["\"a, b\", f(1, 2)"],
            "write_line(\"a, b\", f(1, 2));",
        ),
        (BoxKind::Count, &["i", "1", "n", ""], "for i in 1..=n {\n}"),
        (
            BoxKind::Count,
            &["i", "0", "n - 1", ""],
            "for i in 0..n {\n}",
        ),
        (
            BoxKind::Count,
            &["i", "10", "1", "-3"],
            "for i in range(10, 0, -3) {\n}",
        ),
        (BoxKind::Each, &["c", "word"], "for c in word {\n}"),
        (BoxKind::DoUntil, &["n > 1"], "do {\n} until n > 1;"),
        (BoxKind::While, &["n != 1"], "while n != 1 {\n}"),
        (BoxKind::Call, &["f(1)"], "f(1);"),
    ];
    for (kind, fields, code) in cases {
        let text = with_box("", 0, kind, fields);
        assert_eq!(text, format!("{code}\n"));
        let node = stops(&text)
            .into_iter()
            .flatten()
            .find_map(|(_, node)| node)
            .unwrap();
        assert_eq!(
            script::box_text(&Source::new("", &text), node),
            filled(kind, fields, "")
        );
    }
    let typed = with_box(
        "",
        0,
        BoxKind::Decision,
        &["a mod 2 = 0 ve b <> \"x = y\" or mod <= 1?"],
    );
    assert_eq!(typed, "if a % 2 == 0 && b != \"x = y\" || mod <= 1 {\n}\n");
    let typed = with_box(
        "",
        0,
        BoxKind::Assign,
        &["x", "not found and not > 5 veya f(1) değil"],
    );
    assert_eq!(typed, "let x = !found && not > 5 || !f(1);\n");
    assert_eq!(
        with_box("", 0, BoxKind::Count, &["i", "3", "1", ""]),
        "for i in range(3, 0, -1) {\n}\n"
    );
}

#[test]
fn a_variable_is_there_for_every_box_after_the_one_that_sets_it() {
    let text = with_box("if true {\n}\n", 1, BoxKind::Assign, &["s", "\"a\""]);
    let text = with_box(&text, 3, BoxKind::Assign, &["s", "\"b\""]);
    let text = with_box(&text, 5, BoxKind::Write, &["s"]);
    assert_eq!(
        text,
        "let s = \"\";\nif true {\n    s = \"a\";\n} else {\n    s = \"b\";\n}\nprint(s);\n"
    );

    // A first value that comes later must not leave a second `let` to hide it.
    let text = with_box(
        "for i in 1..=3 {\n}\n",
        1,
        BoxKind::Assign,
        &["sum", "sum + i"],
    );
    let text = with_box(&text, 0, BoxKind::Assign, &["sum", "0"]);
    assert_eq!(
        text,
        "let sum = 0;\nfor i in 1..=3 {\n    sum = sum + i;\n}\n"
    );

    let text = "let n = 1;\nn = 2;\n";
    assert_eq!(
        changed(text, Change::Delete(statement(text, "n = 1"))).unwrap(),
        "let n = 2;\n"
    );
    assert_eq!(
        changed(text, Change::Move(statement(text, "n = 2"), gaps(text)[0])).unwrap(),
        "let n = 2;\nn = 1;\n"
    );
    let hiding = "let n = 1;\n{\n    let n = 2;\n}\n";
    assert!(with_box(hiding, 0, BoxKind::Write, &["n"]).ends_with(hiding));
}

#[test]
fn changing_a_box_keeps_its_comments_and_what_is_inside_it() {
    let rewritten = |text: &str, label: &str, new: BoxText| {
        changed(text, Change::Rewrite(statement(text, label), new)).unwrap()
    };
    let text = "// Old\nif  a  { // why\n  f();\n}\n";
    assert_eq!(
        rewritten(text, "Old", filled(BoxKind::Decision, &["b"], "Old")),
        "// Old\nif b  { // why\n  f();\n}\n"
    );
    assert_eq!(
        rewritten(text, "Old", filled(BoxKind::Decision, &["a"], "New")),
        text.replace("Old", "New")
    );
    assert_eq!(
        rewritten(
            "const N = 1;",
            "N = 1",
            filled(BoxKind::Assign, &["N", "2"], "")
        ),
        "const N = 2;"
    );
    let text = "let a = [1, // one\n  2];";
    assert_eq!(
        rewritten(
            text,
            "a = [1, 2]",
            filled(BoxKind::Assign, &["a", "[]"], "")
        ),
        "// one\n\nlet a = [];"
    );
    let text = "fn f(a) {\n}\nf(1);";
    assert_eq!(
        rewritten(
            text,
            "Start: f(a)",
            filled(BoxKind::Function, &["g", "n"], "")
        ),
        "fn g(n) {\n}\ng(1);"
    );

    let plan = changed(
        "",
        Change::Insert(gaps("")[0], filled(BoxKind::Plan, &[], "Say \"hi\"")),
    )
    .unwrap();
    assert_eq!(plan, "todo(\"Say \\\"hi\\\"\");\n");
    assert_eq!(
        rewritten(
            &plan,
            "Say \"hi\"",
            filled(BoxKind::Write, &["1"], "Say hi")
        ),
        "// Say hi\nprint(1);\n"
    );
    assert_eq!(
        rewritten(&plan, "Say \"hi\"", filled(BoxKind::While, &[""], "more")),
        "while todo(\"more\") {\n}\n"
    );
}

#[test]
fn a_box_that_is_not_code_is_refused() {
    let refusal = |kind, fields: &[&str]| {
        changed("", Change::Insert(gaps("")[0], filled(kind, fields, "")))
            .unwrap_err()
            .message
            .en
            .clone()
    };
    assert!(refusal(BoxKind::Assign, &["2x", "1"]).contains("cannot be a name"));
    assert!(refusal(BoxKind::Assign, &["x", ""]).contains("Value is empty"));
    assert!(refusal(BoxKind::Break, &[]).contains("loop"));
    assert!(!refusal(BoxKind::Write, &["(1"]).is_empty());
}

/// Every word and comment of a text, in no order, but for what a change may add or take.
fn contents(text: &str) -> Vec<&str> {
    let tokens =
        crate::lang::syntax::tokens(text, Default::default()).map(|token| text[token.range].trim());
    let mut words: Vec<&str> = tokens
        .filter(|word| !["let", ";", "{", "}", "else", ",", "_", "=>"].contains(word))
        .collect();
    words.sort_unstable();
    words
}

#[test]
fn every_arrow_of_the_course_takes_a_box_and_every_box_can_go() {
    let mut count = 0;
    for task in stock_tasks()
        .unwrap()
        .iter()
        .filter(|task| !task.is_foretelling())
    {
        let text = &*task.program(Part::Solution, Lang::Tr).unwrap().text;
        let arrows = gaps(text);
        for arrow in 0..arrows.len() {
            let longer = with_box(text, arrow, BoxKind::Call, &["marker"]);
            let shorter = changed(&longer, Change::Delete(statement(&longer, "marker()"))).unwrap();
            assert_eq!(contents(&shorter), contents(text), "{longer}");
            let elsewhere = gaps(&longer)[arrow * 7 % arrows.len()];
            let moved = changed(
                &longer,
                Change::Move(statement(&longer, "marker()"), elsewhere),
            )
            .unwrap();
            assert_eq!(contents(&moved), contents(&longer), "{moved}");
            count += 1;
        }
        for node in stops(text)
            .into_iter()
            .flatten()
            .filter_map(|(_, node)| node)
        {
            let own = script::box_text(&Source::new("", text), node);
            assert_eq!(changed(text, Change::Rewrite(node, own)).unwrap(), text);
            changed(text, Change::Delete(node))
                .unwrap_or_else(|problem| panic!("{}", problem.report(Lang::En)));
        }
    }
    assert!(count > 700, "{count}");
}

#[test]
fn a_counting_loop_ends_at_its_last_value_or_is_refused() {
    let counting = |fields: &[&str]| {
        changed(
            "",
            Change::Insert(gaps("")[0], filled(BoxKind::Count, fields, "")),
        )
    };
    assert_eq!(
        counting(&["i", "2", "sqrt(n)", ""]).unwrap(),
        "for i in 2..=trunc(sqrt(n)) {\n}\n"
    );
    for fields in [
        ["x", "0", "1", "0.25"],
        ["i", "5", "1", "h"],
        ["x", "0.5", "3", ""],
        ["i", "1", "3", "0"],
    ] {
        assert!(
            counting(&fields)
                .unwrap_err()
                .message
                .en
                .contains("use a while loop")
        );
    }
}

#[test]
fn a_textbooks_habits_are_taken_as_they_are_meant() {
    let code = |kind, fields: &[&str]| with_box("", 0, kind, fields);
    let reading = BoxKind::Read(Sort::Whole);
    assert_eq!(
        code(reading, &["a, b", ""]),
        "let a = read_int(\"a? \");\nlet b = read_int(\"b? \");\n"
    );
    assert_eq!(
        code(reading, &["n", "i, \". not: \""]),
        "let n = read_int(i + \". not: \");\n"
    );
    assert_eq!(
        code(BoxKind::Decision, &["n div 2 >= 49,5 ise"]),
        "if n / 2 >= 49.5 {\n}\n"
    );
    assert_eq!(
        code(BoxKind::Assign, &["asal", "doğru"]),
        "let asal = true;\n"
    );
    assert!(with_box("let doğru = 3;", 1, BoxKind::Write, &["doğru"]).ends_with("print(doğru);"));
    let refused = changed(
        "",
        Change::Insert(gaps("")[0], filled(BoxKind::Write, &["n * 0,4"], "")),
    );
    assert!(refused.unwrap_err().message.en.contains("with a dot"));
}

#[test]
fn a_functions_box_leaves_the_main_programs_variable_alone() {
    let text = "let t = 100;\nfn f() {\n}\n";
    assert!(with_box(text, 2, BoxKind::Assign, &["t", "0"]).contains("    let t = 0;"));
    assert!(with_box(text, 2, BoxKind::Assign, &["t", "t + 1"]).contains("    t = t + 1;"));
}
