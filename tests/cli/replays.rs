//! A replay stands on its own.

use crate::support::Home;

/// The replay of a duel of two bots under this mod.
fn played(home: &Home, modification: &str) -> String {
    home.write("scripts/mods/own.rhai", modification);
    home.run(&[
        "duel", "--left", "hard", "--right", "easy", "--rules", "own",
    ]);
    home.read(&format!("replays/{}", home.files("replays")[0]))
}

/// The text without what stands between `start` and the next `end`.
fn emptied(text: &str, start: &str, end: &str) -> String {
    let (before, rest) = text.split_once(start).unwrap();
    format!("{before}{start}{end}{}", rest.split_once(end).unwrap().1)
}

#[test]
fn the_record_decides_which_hook_ran_out_and_the_counters_do_not() {
    let home = Home::new();
    // Just past its budget, as a hook may be on one machine and not on another.
    let replay = played(
        &home,
        "fn gust(game) { for i in 0..(game.turns * 3000) {} 0 }",
    );
    assert!(replay.contains("hook: \"gust\""));
    home.write("whole.ron", &replay);
    assert!(
        home.run(&["replay", "whole.ron"])
            .ok()
            .contains("every checksum matches")
    );

    home.write("forgetful.ron", emptied(&replay, "overruns: [", "]"));
    home.run(&["replay", "forgetful.ron"])
        .fails_with(1, "the checksum differs");
}

#[test]
fn a_replay_that_parts_plays_to_its_end_and_says_where() {
    let home = Home::new();
    let replay = played(&home, "");
    home.write("whole.ron", &replay);
    let whole = home.run(&["replay", "whole.ron"]).ok();
    let sums = replay.split_once("checksums: [").unwrap().1;
    let third = sums.split(',').nth(2).unwrap().trim();
    home.write("parted.ron", replay.replace(third, "7"));
    let ran = home.run(&["replay", "parted.ron"]);
    ran.fails_with(1, "goes wrong at turn 2");
    assert_eq!(ran.out.split(';').next(), whole.split(';').next());
}
