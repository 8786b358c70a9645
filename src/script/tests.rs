use super::{api::manual, *};
use crate::{
    base::input::Event,
    testing::{self, run_script},
};
use proptest::prelude::*;

/// What a script printed, and how it ended. Every question is answered with 5.
pub fn transcript(text: &str, options: RunOptions) -> (String, Ending) {
    let mut outputs = run_script(text, options, |process| {
        if matches!(process.status, Status::Input(_)) {
            process.send(&Event::Line("5".into()));
        }
    });
    let Some(Output::Ended(ending, _)) = outputs.pop() else {
        panic!("it did not end")
    };
    let printed = outputs.into_iter().filter_map(|output| {
        if let Output::Text(text) = output {
            Some(text)
        } else {
            None
        }
    });
    (printed.collect(), ending)
}

/// On the tree walker, with every step recorded.
pub fn under_debugger() -> RunOptions {
    RunOptions {
        debugging: Some(Debugging::default()),
        walks_tree: true,
        ..RunOptions::default()
    }
}

#[test]
fn every_example_runs_and_the_bytecode_agrees_with_the_tree_walker() {
    for example in manual::examples() {
        let (printed, ending) = transcript(example, Default::default());
        assert!(
            matches!(ending, Ending::Finished | Ending::Left),
            "{example}: {ending:?}"
        );
        assert_eq!(
            transcript(example, under_debugger()),
            (printed, ending),
            "{example}"
        );
    }
}

#[test]
fn the_bytecode_fails_as_the_tree_walker_does() {
    for script in [
        "fn a(x) { b(x) }\nfn b(x) { x / 0 }\nfn main() {\n  print(1);\n  a(1);\n}",
        "show();\nlet x = 1;\nfn show() { print(x) }",
        "let a = [1];\na[3] = 2;",
        "print(9223372036854775807 + 1);",
        "try { throw #{ a: 1 }; } catch (e) { print(e); throw 2; }",
        "const A = 2; fn main() { print([1, 2].map(|x| x * global::A + RED)); nope(1); }",
        "import \"knight\" as k;\nprint(k::moves(\"Z9\"));",
        "let m = #{}; m.a.b = 1;",
        "for x in 5 {}",
        "if 1 {}",
        "fn bump() { this += 1; } let n = 1; n.bump(); print(n); bump();",
    ] {
        let result = transcript(script, Default::default());
        assert!(matches!(result.1, Ending::Failed(_)), "{script}");
        assert_eq!(result, transcript(script, under_debugger()), "{script}");
    }
}

#[test]
fn the_reference_is_current() {
    testing::assert_current("docs/reference.md", manual::reference().as_bytes());
}

#[test]
fn each_spelling_means_one_function() {
    for function in api::functions() {
        assert!(
            function
                .signature
                .spellings()
                .iter()
                .all(|spelling| api::find(spelling).unwrap().name() == function.name()),
            "{}",
            function.name()
        );
        assert_ne!(function.help.0, function.help.1);
    }
}

const WILD: [&str; 17] = [
    "0",
    "-1",
    "7",
    "0.5",
    "1000000000",
    "-1e300",
    "9223372036854775807",
    "-9223372036854775807 - 1",
    "0.0 / 0.0",
    "1.0 / 0.0",
    "\"ğ\"",
    "[[1e18, 5], [-3, 2e9], [4, 4]]",
    "get_image(0, 0, 9, 9)",
    "true",
    "grid(3, 2)",
    "#{ x: 1e18, y: -5, width: 1e300, height: 4 }",
    "#{ scale: 256, angle: 1e9 }",
];

proptest! {
    #![proptest_config(testing::seeded_cases(30))]

    /// Each call is refused or carried out; a panic in one would end the script, `try` or no `try`.
    #[test]
    fn no_function_panics_on_wild_arguments(
        picks in prop::collection::vec(prop_oneof![0..8_usize, 0..WILD.len()], 1000),
    ) {
        let mut wild = picks.into_iter().cycle().map(|pick| WILD[pick]);
        let waits = ["delay", "sleep", "halt"];
        // These may pass the memory limit, which no `try` catches, so each runs alone.
        let hungry = ["pad_left", "pad_right", "array_of"];
        for name in hungry {
            let arguments: Vec<_> = wild.by_ref().take(2).collect();
            let call = format!("try {{ {name}({}); }} catch {{}}", arguments.join(", "));
            if let Ending::Failed(problem) = transcript(&call, Default::default()).1 {
                prop_assert!(problem.message.en.contains("memory"), "{problem:?}");
            }
        }
        let calls = api::functions()
            .filter(|function| {
                let name = function.name();
                !waits.contains(&name) && !hungry.contains(&name) && !name.starts_with("read_")
            })
            .map(|function| {
                let count = function
                    .signature
                    .usage()
                    .split(['(', ','])
                    .skip(1)
                    .filter(|part| *part != ")")
                    .count();
                format!(
                    "try {{ {}({}); }} catch {{}}\n",
                    function.name(),
                    wild.by_ref().take(count).collect::<Vec<_>>().join(", ")
                )
            });
        let mut script: String = calls.collect();
        for method in api::GRID_METHODS {
            for count in method.signature.argument_counts() {
                let arguments: Vec<_> = wild.by_ref().take(count - 1).collect();
                let call = format!("grid(5, 4).{}({})", method.name(), arguments.join(", "));
                script += &format!("try {{ {call}; }} catch {{}}\n");
            }
        }
        for (sprite, grid) in [("sprite([\"12\"])", "grid(3, 3)"); 4] {
            let at: Vec<_> = wild.by_ref().take(3).collect();
            let (options, at) = (at[2], at[..2].join(", "));
            for call in [
                format!("set_camera({at})"),
                format!("put_sprite({at}, {sprite}, {options})"),
                format!("put_grid({at}, {grid}, #{{ scale: 200 }})"),
                format!("put_map({at}, {grid}, [{sprite}])"),
                format!("{grid}.paste({at}, {grid})"),
                format!("sprites_touch({at}, {sprite}, 0, 0, {sprite})"),
                format!("tiles_under({grid}, 1, {options}, 0)"),
            ] {
                script += &format!("try {{ {call}; }} catch {{}}\n");
            }
        }
        prop_assert_eq!(transcript(&script.repeat(2), Default::default()).1, Ending::Finished);
    }
}
