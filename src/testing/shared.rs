//! What the unit tests share.

use super::test_app::new_sandbox;
use crate::{
    artillery::{Game, Mode, RuleSet, Setup},
    base::{message::Lang, source::Source},
    platform::{disk, threads::Threads},
    script::{
        Environment, Job, OptionalRewrites, Output, Pace, Process, ProcessSetup, RunOptions,
        Sandbox, assets,
    },
    storage::{Home, MatchRequest, memory_home, scripts::stock},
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
    pub static SANDBOX: Sandbox = new_sandbox();
}

pub fn stock_setup(seed: u64, modification: Option<Source>) -> Setup {
    Setup::new(
        seed,
        RuleSet {
            base: stock::source(Mode::Duel.rules_file()).unwrap(),
            mods: modification.into_iter().collect(),
        },
    )
}

/// With every stock weapon. `players` are people and bots by name.
pub fn battle_setup(seed: u64, landscape: Option<&str>, players: &[&str]) -> Setup {
    let home = memory_home();
    let request = MatchRequest {
        teams: Vec::new(),
        mode: Mode::Battle,
        mods: Vec::new(),
        players: players.iter().map(|&who| who.into()).collect(),
        landscape: landscape.map(Into::into),
    };
    let mut setup = home.scripts().setup(&request, seed).unwrap();
    assert_eq!(assets::equip(&mut setup, &home), []);
    setup
}

pub fn battle(seed: u64, landscape: &str, people: usize) -> Game {
    game(battle_setup(seed, Some(landscape), &vec!["human"; people]))
}

pub fn game(setup: Setup) -> Game {
    SANDBOX.with(|sandbox| Game::new(setup, sandbox)).unwrap()
}

pub fn new_process(home: &Home, rewrites: OptionalRewrites) -> Process {
    let setup = ProcessSetup {
        home: home.clone(),
        fonts: stock::fonts(),
        seed: 1,
        pace: Pace::Simulated,
        profile: None,
        rewrites,
    };
    Process::spawn(setup, &Threads).unwrap()
}

/// Runs a job to its end. `each_tick` may answer it.
pub fn run_job(
    process: &mut Process,
    job: Job,
    mut each_tick: impl FnMut(&mut Process),
) -> Vec<Output> {
    let mut outputs = Vec::new();
    process.start(job);
    while process.is_running() {
        outputs.extend(process.tick(Environment {
            lang: Lang::En,
            ..Default::default()
        }));
        each_tick(process);
    }
    outputs
}

pub fn run_script(
    text: &str,
    options: RunOptions,
    each_tick: impl FnMut(&mut Process),
) -> Vec<Output> {
    let job = Job::Run(Source::new("test.rhai", text), options);
    run_job(
        &mut new_process(&memory_home(), OptionalRewrites::All),
        job,
        each_tick,
    )
}

/// Compares a file of the repository with what it should hold. `UPDATE_GOLDEN=1` rewrites it
/// instead.
pub fn assert_current(relative: &str, expected: &[u8]) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(relative);
    if std::env::var_os("UPDATE_GOLDEN").is_some() {
        disk::files().write(&path, expected).unwrap();
    }
    assert!(
        std::fs::read(path).is_ok_and(|found| found == expected),
        "{relative} is out of date: run with UPDATE_GOLDEN=1, and look at it"
    );
}
