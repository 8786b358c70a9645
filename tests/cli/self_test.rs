//! The self-test, which the page's and Wine's tests run too, and compare with this one.

use crate::support::{Home, in_repo};

#[test]
fn a_fault_in_a_corpus_file_or_a_replay_is_reported_and_all_the_stock_content_passes() {
    let home = Home::new();
    home.write(
        "selftest/mine.txt",
        "====\nfn work() { print(1 + 1); }\n--->\n3\n",
    );
    let replay = std::fs::read_to_string(in_repo("tests/data/v1/replays/short.ron")).unwrap();
    home.write("replays/whole.ron", &replay);
    home.write("replays/bent.ron", replay.replacen("seed: ", "seed: 1", 1));
    let out = home.typing("selftest\n", &["console"]).ok();
    let faults = out.lines().filter(|line| line.starts_with("FAULT\t"));
    let mut names: Vec<&str> = faults
        .map(|line| line.split(['\t', ' ']).nth(1).unwrap())
        .collect();
    names.dedup();
    assert_eq!(names, ["mine", "replay"], "{out}");
    for kind in [
        "example",
        "tests scripts/poker",
        "task hello",
        "replay whole",
    ] {
        assert!(out.contains(&format!("\nok\t{kind}")), "{kind}");
    }
}
