//! What the unit tests share.

use crate::{
    base::{message::Lang, source::Source},
    duel::{Game, RuleSet, Setup},
    script::{Job, Orders, Output, Pace, Process, Sandbox, Surroundings},
    storage::{Home, stock},
};
use proptest::test_runner::{Config, RngSeed};
use std::path::Path;

pub fn seeded_cases(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1991),
        failure_persistence: None,
        ..Config::default()
    }
}

thread_local! {
    pub static SANDBOX: Sandbox = Sandbox::new(stock::fonts());
}

pub fn stock_setup(seed: u64, modification: Option<Source>) -> Setup {
    Setup::new(
        seed,
        RuleSet {
            base: stock::source(stock::RULES).unwrap(),
            modification,
        },
    )
}

pub fn game(setup: Setup) -> Game {
    SANDBOX.with(|sandbox| Game::new(setup, sandbox)).unwrap()
}

/// Runs a script to its end. `each_tick` may answer it.
pub fn run_script(
    home: &Path,
    text: &str,
    orders: Option<Orders>,
    mut each_tick: impl FnMut(&mut Process),
) -> Vec<Output> {
    let setup = crate::script::Setup {
        home: Home::at(home),
        fonts: stock::fonts(),
        seed: 1,
        pace: Pace::Simulated,
    };
    let mut process = Process::spawn(setup).unwrap();
    let mut outputs = Vec::new();
    process.start(Job::Run {
        source: Source::new("test.rhai", text),
        arguments: Vec::new(),
        orders,
    });
    while process.is_running() {
        outputs.extend(process.tick(Surroundings {
            lang: Lang::En,
            ..Default::default()
        }));
        each_tick(&mut process);
    }
    outputs
}

/// Compares a file of the repository with what it should hold. `UPDATE_GOLDEN=1` rewrites it
/// instead.
pub fn assert_current(relative: &str, expected: &[u8]) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(relative);
    if std::env::var_os("UPDATE_GOLDEN").is_some() {
        crate::storage::files::write(&path, expected).unwrap();
    }
    assert!(
        std::fs::read(path).is_ok_and(|found| found == expected),
        "{relative} is out of date: run with UPDATE_GOLDEN=1, and look at it"
    );
}
