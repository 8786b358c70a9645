//! Every way of running a script gives the same output and errors, with any rewrites left out.

use super::corpus::{CASE_FILE, CaseRun, WAYS, Way, cases};
use crate::{
    script::{Environment, OptionalRewrites},
    testing::{memory_home, new_process, seeded_cases},
};
use proptest::{prelude::*, sample::select};

const REWRITES: [OptionalRewrites; 3] = [
    OptionalRewrites::All,
    OptionalRewrites::WithoutLoopPlans,
    OptionalRewrites::None,
];

fn transcript(script: &str, way: Way, rewrites: OptionalRewrites) -> String {
    let home = memory_home();
    home.files
        .write(&home.path(CASE_FILE), script.as_bytes())
        .unwrap();
    let mut run = CaseRun::new(new_process(&home, rewrites), script, way);
    while run.tick(Environment::default()) {}
    run.transcript
}

fn differences(script: &str, expected: &str) -> Vec<String> {
    let all = WAYS
        .iter()
        .flat_map(|&way| REWRITES.map(|rewrites| (way, rewrites)));
    all.filter_map(|(way, rewrites)| {
        let found = transcript(script, way, rewrites);
        (found != expected).then(|| format!("{script}{way:?}, {rewrites:?}:\n{found}"))
    })
    .collect()
}

#[test]
fn the_corpus_gives_its_transcripts() {
    let corpus = include_str!("../../../tests/data/corpus.txt");
    let found: Vec<String> = cases(corpus)
        .flat_map(|(script, expected)| differences(script, &expected))
        .collect();
    assert!(cases(corpus).count() > 40);
    assert!(found.is_empty(), "{}", found.join("\n"));
}

/// No two of these are so close that `==` takes them for the same.
const NUMBERS: [(&str, f64); 12] = [
    ("0", 0.0),
    ("0.0", 0.0),
    ("5", 5.0),
    ("5.0", 5.0),
    ("-2.5", -2.5),
    ("1e-17", 1e-17),
    ("-1e-300", -1e-300),
    ("5e-324", 5e-324),
    ("1.7e308", 1.7e308),
    ("(1.0 / 0.0)", f64::INFINITY),
    ("(-1.0 / 0.0)", f64::NEG_INFINITY),
    ("(0.0 / 0.0)", f64::NAN),
];

#[test]
fn numbers_compare_as_they_do_in_rust_whether_written_out_or_held_in_variables() {
    let mut script = String::from("fn work() {\n");
    let mut expected = String::new();
    for (left, a) in NUMBERS {
        for (right, b) in NUMBERS {
            for [x, y] in [["a", "b"], ["a", right], [left, "b"]] {
                let all = ["==", "!=", "<", "<=", ">", ">="].map(|sign| format!("{x} {sign} {y}"));
                script += &format!(
                    "{{ let a = {left}; let b = {right}; print([{}]); }}\n",
                    all.join(", ")
                );
                expected += &format!("{:?}\n", [a == b, a != b, a < b, a <= b, a > b, a >= b]);
            }
        }
    }
    script += "}\n";
    for way in [Way::Run, Way::Debugger] {
        for rewrites in REWRITES {
            let found = transcript(&script, way, rewrites);
            let lines = found
                .lines()
                .zip(expected.lines())
                .zip(script.lines().skip(1));
            for ((found, expected), line) in lines {
                assert_eq!(found, expected, "{line} {way:?} {rewrites:?}");
            }
            assert_eq!(found.len(), expected.len());
        }
    }
}

fn expression() -> impl Strategy<Value = String> {
    let leaf = prop_oneof![
        12 => select(vec!["a", "b", "x", "y", "1", "2", "7", "list.len()", "list[0]", "box.n"]),
        6 => select(NUMBERS.map(|(written, _)| written).to_vec()),
        1 => select(vec!["word", "\"3\"", "'c'", "()"]),
    ];
    leaf.prop_map(String::from).prop_recursive(2, 6, 2, |inner| {
        let sign = select(vec!["+", "-", "*", "/", "%", "**"]);
        prop_oneof![
            4 => (inner.clone(), sign, inner.clone()).prop_map(|(a, sign, b)| format!("({a} {sign} {b})")),
            1 => inner.prop_map(|a| format!("twice({a})")),
        ]
    })
}

fn condition() -> impl Strategy<Value = String> {
    let sign = select(vec!["==", "!=", "<", "<=", ">", ">="]);
    (expression(), sign, expression()).prop_map(|(a, sign, b)| format!("{a} {sign} {b}"))
}

/// Every loop ends. `JUMP` stands for `break` or `continue`, and is replaced by the loop around it.
fn statement() -> impl Strategy<Value = String> {
    let target = || select(vec!["a", "b", "x", "y", "list[0]", "box.n"]);
    let simple = prop_oneof![
        3 => (target(), select(vec!["=", "+=", "*=", "**="]), expression())
            .prop_map(|(target, sign, value)| format!("{target} {sign} {value};")),
        1 => (select(vec!["list", "held", "box.items"]), expression())
            .prop_map(|(list, value)| format!("push({list}, {value});")),
        1 => condition().prop_map(|test| format!("print({test});")),
        2 => condition().prop_map(|test| format!("if {test} {{ JUMP; }}")),
    ];
    simple.prop_recursive(3, 12, 3, |inner| {
        let block = prop::collection::vec(inner, 1..4).prop_map(|lines| lines.join("\n"));
        let jump = select(vec!["break", "continue"]);
        let body = (block.clone(), jump).prop_map(|(body, jump)| body.replace("JUMP", jump));
        prop_oneof![
            (condition(), block.clone(), block.clone())
                .prop_map(|(test, yes, no)| format!("if {test} {{\n{yes}\n}} else {{\n{no}\n}}")),
            block.prop_map(|body| format!("try {{\n{body}\n}} catch {{ b = -1; }}")),
            body.clone()
                .prop_map(|body| format!("for i in 0..3 {{\n{body}\n}}")),
            body.clone()
                .prop_map(|body| format!("{{ let n = 0; while n < 3 {{ n += 1;\n{body}\n}} }}")),
            body.clone().prop_map(|body| format!(
                "{{ let n = 0; do {{ n += 1;\n{body}\n}} while n < 3; }}"
            )),
            body.prop_map(|body| format!(
                "{{ let n = 0; do {{ n += 1;\n{body}\n}} until n >= 2; }}"
            )),
        ]
    })
}

/// Each statement has a `try` of its own, so that one error does not hide the rest. The last has
/// none, so that errors' places are compared too.
fn program() -> impl Strategy<Value = String> {
    (prop::collection::vec(statement(), 12), statement()).prop_map(|(caught, last)| {
        let show = "print([a, b, x, y, list, count.call(), box]);";
        let caught = caught.iter().map(|body| {
            format!(
                "a = 3; b = -4; x = 0.1; y = 1e-20; list[0] = 2; box.n = 1.5;\n\
                 try {{\n{body}\n}} catch {{ print(\"failed\"); }}\n{show}\n"
            )
        });
        let text = format!(
            "fn twice(n) {{ n + n }}\nfn work() {{\n\
             let a = 0; let b = 0; let x = 0.0; let y = 0.0; let word = \"w\"; let list = [0];\n\
             let box = #{{ n: 0, items: [] }}; let held = []; let count = || held.len();\n\
             {}{last}\n{show}\n}}\n",
            caught.collect::<String>()
        );
        text.replace("JUMP", "a += 1")
    })
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 100, ..seeded_cases(40) })]

    #[test]
    fn generated_programs_run_alike(script in program()) {
        let expected = transcript(&script, Way::Debugger, OptionalRewrites::None);
        prop_assert!(expected.lines().count() > 12, "{script}{expected}");
        let found = differences(&script, &expected);
        prop_assert!(found.is_empty(), "{}\nand not\n{expected}", found[0]);
    }
}
