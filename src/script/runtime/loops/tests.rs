//! Every script here must print and end exactly as it does on Rhai's tree walker.

use super::registry::{LoopPlans, MOST_PLANS};
use crate::{
    lang::{
        questions::value_flow::ValueFlow,
        rewrite::{
            Options, Pass, Probes, functions_of,
            sites::{Numbering, Site},
        },
        syntax,
        tree::Name,
    },
    script::{
        Ending, api,
        tests::{transcript, under_debugger},
    },
    testing,
};
use proptest::{prelude::*, sample::select};

/// For a tree that never runs.
struct Unnumbered;

impl Numbering for Unnumbered {
    fn site(&self, _: Site) -> usize {
        0
    }

    fn slot(&self, _: &Name) -> usize {
        0
    }
}

fn planned_loops(script: &str) -> usize {
    let ast = syntax::configure(rhai::Engine::new_raw())
        .compile(script)
        .unwrap();
    let (plans, own) = (LoopPlans::default(), functions_of(&ast));
    let probes = Probes {
        watched: Default::default(),
        measured: Default::default(),
        timer: None,
        plan: Some(plans.planner(&own)),
    };
    let options = Options {
        probes: Some(probes),
        lends: false,
        points: None,
        replaceable: None,
        switches_stacks: false,
        outer: &[],
    };

    Pass::new(&own, &ValueFlow::default(), &Unnumbered, options).rewrite(&ast);
    plans.plans.take().len()
}

fn agreed(script: &str) -> (String, Ending) {
    let ours = transcript(script, Default::default());
    let rhais = transcript(script, under_debugger());
    let first_difference = ours
        .0
        .lines()
        .zip(rhais.0.lines())
        .find(|(ours, rhais)| ours != rhais);
    assert_eq!(first_difference, None, "{script}");
    assert_eq!(ours, rhais, "{script}");
    ours
}

#[test]
fn textbook_loops_are_planned_and_give_the_right_answers() {
    for (script, printed) in [
        ("let s = 0; for i in 1..=100 { s += i; } print(s);", "5050"),
        (
            "fn prime(n) { let d = 2; while d * d <= n { if n % d == 0 { return false; } d += 1; \
             } true } print([91, 97].map(|n| prime(n)));",
            "[false, true]",
        ),
        (
            "let a = [3, 1, 2]; for i in 0..a.len() { for j in 0..a.len - 1 { if a[j] > a[j + 1] \
             { let t = a[j]; a[j] = a[j + 1]; a[j + 1] = t; } } } print(a);",
            "[1, 2, 3]",
        ),
        (
            "let g = [[0, 0], [0, 0]]; for y in 0..2 { for x in 0..g[y].len() { g[y][x] += x + 2 \
             * y; } } print(g);",
            "[[0, 1], [2, 3]]",
        ),
        (
            "const N = 5; fn main() { for x in 0..global::N { put_pixel(x, 0, RED + x) } \
             print(get_pixel(4, 0)); }",
            "8",
        ),
        (
            "let n = 27; let steps = 0; loop { if n == 1 { break; } steps += 1; if odd(n) { n = \
             3 * n + 1; continue; } n /= 2; } print(steps);",
            "111",
        ),
        (
            "let x = 1.0; while (x * x - 2).abs() > 1e-9 { x = (x + 2 / x) / 2; } print((x * \
             1000).round().to_int());",
            "1414",
        ),
        (
            "let s = 0; for i in 0..3 { s += i; }\nimport \"knight\" as k; \
             print(k::moves(\"A1\")[s - 2]);",
            "C2",
        ),
        (
            "fn f() { for i in 0..3 { if i == 1 { return; } } } print([f(), if true { 1; }]);",
            "[(), 1]",
        ),
    ] {
        assert_eq!(planned_loops(script), 1, "{script}");
        assert_eq!(
            agreed(script),
            (format!("{printed}\n"), Ending::Finished),
            "{script}"
        );
    }
}

#[test]
fn what_is_out_of_the_ordinary_goes_to_rhai_in_mid_loop() {
    for script in [
        "let s = 1; try { for i in 1..99 { let t = s; s = t * i; } } catch (e) { print(e); } \
         print(s);",
        "fn main() {\n  let a = [1, 2];\n  for i in 0..3 {\n    a[i] += 1;\n  }\n}",
        "let a = [1, \"b\", 3.5, [4]]; let t = 0; for i in 0..4 { let v = a[i]; if i == 2 { \
         continue; } t = v; } print(t);",
        "let s = \"\"; for i in 0..3 { s += i; } print(s);",
        "let s = 0; let f = || s; for i in 0..3 { s += i; } print(f.call());",
        "let s = 1; s.tag = 7; let t = 0; for i in 0..3 { s += i; t = s; } print([s.tag, t.tag]);",
        "let a = [1, 2]; for i in 0..3 { a[-1] += random(100); a[0] += random(100); } print([a, \
         random(100)]);",
        "const A = [[1]]; fn f(a) { for i in 0..2 { a[0][0] += 1; } a } print([f(A), A]);",
        "for i in 0..3 { RED = i; }",
        "for i in 0..3 { if i == 2 { put_pixel(nope, 0, 0); } }",
        "for i in 250..300 { line_rel(1, 0); put_pixel(0, 0, i); }",
        "let n = 0; for i in 9223372036854775806..=9223372036854775807 { n += 1; } print(n);",
        "let b = 5; let n = 0; for i in 0..3 { if b[i] { n += 1; } } print(n);",
        "fn f(a) { let i = 0; while true { if a[i] == a[2] { return a[i]; } i += 1; } } \
         print(f([1, 2, \"c\"]));",
        "let n = 3; while n { n -= 1; }",
        "let v = while false {}; print([v]);",
        "fn f() { loop { return } } print(f());",
    ] {
        assert_eq!(planned_loops(script), 1, "{script}");
        agreed(script);
    }
}

#[test]
fn loops_that_need_rhai_are_left_in_place() {
    for script in [
        "fn abs(x) { 7 } let s = 0; for i in 0..3 { s += abs(i); } print(s);",
        "let s = 0; let f = || { for i in 0..3 { s += i; } }; f.call(); print(s);",
        "print(loop { break 4; });",
        "let s = 0; for i in 0..3 { let a = 1; let a = a + i; s += a; } print(s);",
        "let s = 0; for i in 0..9 { s += random(5).max(random(500)); } print(s);",
        "let s = 0; for i in 0..3 { s = if i == 1 { 5 }; } print([s]);",
        "for i in 0..3 { let nothing = line_rel(1, 0); } print(get_x());",
    ] {
        assert_eq!(planned_loops(script), 0, "{script}");
        assert_eq!(agreed(script).1, Ending::Finished, "{script}");
    }
}

#[test]
fn a_loop_is_replaced_cleanly_wherever_it_stands() {
    let places = [
        "switch 2 { 1 => LOOP, 2 => LOOP _ => LOOP }",
        "switch 2 { 1 | 2 | 3 => { if true { LOOP LOOP } } 4..9 | 11..20 => { LOOP LOOP } }",
        "switch 5 { 5 if s == 0 => { LOOP } _ => () }",
        "print(`a ${ if true { LOOP s } } b`);",
        "let v = { LOOP }; print(v);",
        "print([if true { LOOP } else { 1 }, 2]);",
        "LOOP -1;",
        "LOOP [1];",
        "LOOP (1);",
        "LOOP; LOOP LOOP",
        "do { LOOP } until true;",
        "try { throw 1; } catch { LOOP }",
        "for c in \"ğİ\" { LOOP if s > 0 { continue; } }",
        "fn g(s) { LOOP } fn g() { let s = 1; LOOP s } print([g(1), g(), 4.g_of_this()]); fn \
         g_of_this() { let s = this; LOOP s }",
        "fn h() { LOOP } h!();",
        "let f = |s| { fn_free(s) }; fn fn_free(s) { LOOP s } print([1, 2].map(f));",
    ];
    let loops = [
        "for i in 0..3 {\r\n\t/* ş } */ s += i; // }\n}",
        "while false {}",
        "loop { if s < 0 { return 7; } break }",
    ];
    for (place, one) in places
        .iter()
        .flat_map(|place| loops.map(|one| (place, one)))
    {
        let script = format!(
            "let s = 0; {}\nimport \"knight\" as k; print([s, k::moves(\"A1\")]);",
            place.replace("LOOP", one)
        );
        assert!(
            planned_loops(&script) <= place.matches("LOOP").count(),
            "{script}"
        );
        assert_eq!(agreed(&script).1, Ending::Finished, "{script}");
    }
}

#[test]
fn many_loops_and_long_deep_ones_run() {
    let many = format!(
        "let s = 0;\n{}print(s);",
        "for i in 0..3 { s += i; }\n".repeat(1500)
    );
    assert_eq!(
        (planned_loops(&many), agreed(&many).0.as_str()),
        (MOST_PLANS, "4500\n")
    );
    let openings = "for i in 0..1 {\n".repeat(25);
    let body = "s += i * 2 + 1;\n".repeat(10_000);
    assert_eq!(
        agreed(&format!(
            "let s = 0; {openings}{body}{} print(s);",
            "}".repeat(25)
        ))
        .0,
        "10000\n"
    );
}

const VALUES: &str = "[0, 1, -1, 2, 7, 63, 64, -65, 9223372036854775807, \
    -9223372036854775807 - 1, 0.0, -0.0, \
     0.5, -2.5, 0.3, 0.1 + 0.2, 1e-17, 1e-200, 1e18, 1e300, 1.0 / 0.0, 0.0 / 0.0, true, false]";
const ARITHMETIC: [&str; 11] = ["+", "-", "*", "/", "%", "**", "&", "|", "^", "<<", ">>"];
const COMPARISONS: [&str; 6] = ["==", "!=", "<", "<=", ">", ">="];

#[test]
fn every_operator_and_function_agrees_with_rhai_on_every_pair_of_values() {
    let operators = ARITHMETIC
        .iter()
        .chain(&COMPARISONS)
        .chain(&["&&", "||"])
        .map(|sign| format!("r = x {sign} y"));
    let assignments = ARITHMETIC.map(|sign| format!("r {sign}= y"));
    let own = [
        "-x",
        "!x",
        "abs(x)",
        "x.to_int()",
        "to_float(x)",
        "min(x, y)",
        "x.max(y)",
        "PI()",
        "random(x)",
    ];
    let answering = api::functions()
        .filter(|function| api::has_no_effect(function) && function.name() != "get_image");
    let calls = answering.flat_map(|function| {
        let calls = [
            (0, "F()"),
            (1, "F(x)"),
            (1, "x.F()"),
            (2, "F(x, y)"),
            (3, "F(x, y, 9)"),
        ];
        let taken = calls
            .into_iter()
            .filter(|(count, _)| function.takes(*count));
        taken.map(|(_, call)| call.replace('F', function.name()))
    });
    let calls = own
        .map(String::from)
        .into_iter()
        .chain(calls)
        .map(|call| format!("r = {call}"));
    for statement in operators.chain(assignments).chain(calls) {
        let script = format!(
            "for x in {VALUES} {{ for y in {VALUES} {{
                let r = x;
                try {{ for once in 0..1 {{ {statement}; }} }} catch (e) {{ r = e; }}
                print([x, y, r, type_of(r)]);
            }} }}"
        );
        assert_eq!(
            (planned_loops(&script), agreed(&script).1),
            (1, Ending::Finished),
            "{statement}"
        );
    }
}

fn number() -> impl Strategy<Value = String> {
    let common = select(
        &[
            "a",
            "b",
            "i",
            "j",
            "1",
            "2",
            "3",
            "0.5",
            "RED",
            "global::K",
            "random(4)",
            "v.len()",
            "v[1]",
            "v[i]",
        ][..],
    );
    let rare = select(
        &[
            "0",
            "true",
            "v[-1]",
            "w[i]",
            "g[j][i]",
            "4611686018427387904",
            "get_pixel(i, j)",
        ][..],
    );
    prop_oneof![12 => common, 1 => rare]
        .prop_map(String::from)
        .prop_recursive(2, 6, 2, |side| {
            let shapes = select(
                &[
                    "(X + Y)",
                    "(X - Y)",
                    "(X * Y)",
                    "(X % 5)",
                    "min(X, Y)",
                    "abs(X)",
                    "trunc(X)",
                    "(X / Y)",
                    "(if X < Y { X } else if i == 1 { 7 } else { Y })",
                ][..],
            );
            (shapes, side.clone(), side)
                .prop_map(|(shape, x, y)| shape.replace('X', &x).replace('Y', &y))
        })
}

fn statements() -> impl Strategy<Value = String> {
    let test = || {
        (number(), select(&COMPARISONS[..]), number())
            .prop_map(|(x, sign, y)| format!("{x} {sign} {y}"))
    };
    let simple = select(
        &[
            "a = X;",
            "b += X;",
            "j = X;",
            "v[i] = X;",
            "g[1][i] -= X;",
            "move_rel(X, 1);",
            "put_pixel(i, j, X);",
        ][..],
    );
    let leap = select(&["break;", "continue;", "return a;"][..]);
    let simple = prop_oneof![
        4 => (simple, number()).prop_map(|(shape, x)| shape.replace('X', &x)),
        1 => (test(), leap).prop_map(|(test, leap)| format!("if {test} {{ {leap} }}")),
    ];
    simple.prop_recursive(4, 24, 3, move |inner| {
        let block = || prop::collection::vec(inner.clone(), 1..4).prop_map(|all| all.join("\n"));
        prop_oneof![
            (test(), test(), block(), block()).prop_map(|(x, y, yes, no)| format!(
                "if {x} && true || {y} {{ {yes} }} else {{ {no} }}"
            )),
            (
                select(&["i in 0..3", "j in 0..=1", "i in max(j, -1)..2"][..]),
                block()
            )
                .prop_map(|(head, body)| format!("for {head} {{ {body} }}")),
            (select(&["a", "b", "j"][..]), number(), block()).prop_map(
                |(name, value, body)| format!("if true {{ let {name} = {value}; {body} }}")
            ),
            block().prop_map(|body| format!(
                "if true {{ let n = 0; while n < 2 {{ n += 1; {body} }} }}"
            )),
        ]
    })
}

proptest! {
    #![proptest_config(testing::seeded_cases(150))]

    #[test]
    fn generated_loops_agree_with_the_tree_walker(
        bodies in prop::collection::vec(statements(), 8),
    ) {
        let function = |(index, body)| {
            format!(
                "fn f{index}(a, b, j) {{
                let v = [4, 5.5, 6]; let w = [1, \"two\", 3]; let g = [[1, 2, 3], [4, 5, 6]];
                try {{ for i in 0..3 {{ {body} }} }} catch (e) {{ print(e); }}
                [a, b, j, v, g]
            }}
            print([f{index}(1, 2.5, 0), random(1000), get_x(), get_y(), get_pixel(1, 0)]);\n"
            )
        };
        let script = format!(
            "const K = 2;\n{}",
            bodies.iter().enumerate().map(function).collect::<String>()
        );
        prop_assert_eq!(planned_loops(&script), bodies.len());
        prop_assert_eq!(agreed(&script).1, Ending::Finished);
    }
}
