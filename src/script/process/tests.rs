//! Every way of running a script gives the same output and errors, with any rewrites left out.

use super::corpus::{CaseRun, WAYS, Way, cases, write_files};
use crate::{
    script::{Environment, OptionalRewrites},
    testing::{
        assert_current, memory_home, new_process,
        programs::{self, NUMBERS},
        seeded_cases,
    },
};
use proptest::{prelude::*, strategy::ValueTree, test_runner::TestRunner};

const REWRITES: [OptionalRewrites; 3] = [
    OptionalRewrites::All,
    OptionalRewrites::WithoutLoopPlans,
    OptionalRewrites::None,
];

fn transcript(script: &str, way: Way, rewrites: OptionalRewrites) -> String {
    let home = memory_home();
    write_files(script, &home).unwrap();
    let mut run = CaseRun::new(new_process(&home, rewrites), script, way);
    while run.tick(Environment::default()) {}
    run.transcript
}

fn differences(script: &str, expected: &str) -> Vec<String> {
    let all = WAYS
        .into_iter()
        .chain([Way::TreeWalker])
        .flat_map(|way| REWRITES.map(|rewrites| (way, rewrites)));
    all.filter_map(|(way, rewrites)| {
        let found = transcript(script, way, rewrites);
        (found != expected).then(|| format!("{script}{way:?}, {rewrites:?}:\n{found}"))
    })
    .collect()
}

#[test]
fn the_corpus_gives_its_transcripts() {
    let corpus = &[
        include_str!("../../../tests/data/corpus.txt"),
        include_str!("../../../tests/data/corpus-sharing.txt"),
    ]
    .concat();
    let found: Vec<String> = cases(corpus)
        .flat_map(|(script, expected)| differences(script, &expected))
        .collect();
    assert!(cases(corpus).count() > 40);
    assert!(found.is_empty(), "{}", found.join("\n"));
}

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

/// The tree walker with no optional rewrites copies every argument, and so is the measure.
fn assert_alike(script: &str) -> Result<(), TestCaseError> {
    let expected = transcript(script, Way::TreeWalker, OptionalRewrites::None);
    prop_assert!(expected.lines().count() > 12, "{script}{expected}");
    prop_assert!(!expected.contains("DataRace"), "{script}{expected}");
    let found = differences(script, &expected);
    prop_assert!(found.is_empty(), "{}\nand not\n{expected}", found[0]);
    Ok(())
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 100, ..seeded_cases(40) })]

    #[test]
    fn generated_programs_run_alike(script in programs::with_numbers()) {
        assert_alike(&script)?;
    }

    #[test]
    fn generated_programs_that_share_run_alike(script in programs::with_sharing()) {
        assert_alike(&script)?;
    }
}

/// The page and Wine have no generator, so they run these.
#[test]
fn the_kept_generated_programs_are_current() {
    let mut runner = TestRunner::deterministic();
    let mut corpus = String::new();
    for _ in 0..12 {
        let script = programs::with_sharing()
            .new_tree(&mut runner)
            .unwrap()
            .current();
        let expected = transcript(&script, Way::TreeWalker, OptionalRewrites::None);
        corpus += &format!("====\n{script}--->\n{expected}");
    }
    assert_current("tests/data/corpus-generated.txt", corpus.as_bytes());
}
