//! Bots, tournaments, mods and replays.

use crate::support::{Home, in_repo};
use std::path::Path;

pub fn gif_hundredths(path: &Path) -> u32 {
    let mut decoder = gif::DecodeOptions::new()
        .read_info(std::fs::File::open(path).unwrap())
        .unwrap();
    std::iter::from_fn(|| {
        decoder
            .read_next_frame()
            .unwrap()
            .map(|frame| u32::from(frame.delay))
    })
    .sum()
}

fn wins(table: &str, bot: &str) -> u32 {
    table
        .lines()
        .find_map(|line| line.strip_prefix(&format!("{bot}\t")))
        .unwrap()
        .split('\t')
        .next()
        .unwrap()
        .parse()
        .unwrap()
}

#[test]
fn each_bot_beats_the_one_below_and_hard_can_be_beaten() {
    for (better, worse) in [("normal", "easy"), ("hard", "normal")] {
        let table = Home::new()
            .run(&["tournament", better, worse, "--matches", "200"])
            .ok();
        assert!(
            wins(&table, better) >= 140 && wins(&table, worse) >= 5,
            "{table}"
        );
    }
}

#[test]
fn a_tournament_repeats_and_survives_bad_bots() {
    let home = Home::new();
    for (name, body) in [
        ("thinker", "loop {}"),
        ("nan", "#{ angle: 0.0 / 0.0, speed: 1 }"),
        ("wild", "#{ angle: 1e99, speed: -5 }"),
        ("cheat", "new_match(1)"),
    ] {
        home.write(
            &format!("{name}.rhai"),
            format!("fn aim(view) {{ {body} }}"),
        );
    }
    for (bot, words) in [
        ("thinker.rhai", "5000000 operations"),
        ("nan.rhai", "angle was NaN"),
        ("cheat.rhai", "cannot use new_match"),
    ] {
        let ran = home.run(&["tournament", "hard", bot, "--matches", "2"]);
        assert!(
            ran.err.contains(words)
                && ran.err.matches(bot).count() == 1
                && ran.out.starts_with("hard\t2\t0\n"),
            "{ran:?}"
        );
    }
    let table = || {
        home.run(&[
            "tournament",
            "easy",
            "normal",
            "wild.rhai",
            "--matches",
            "6",
        ])
        .ok()
    };
    assert!(table() == table() && table().lines().count() == 3);
    // Whichever throws first is the first to fail three times.
    let ran = home.run(&["tournament", "nan.rhai", "cheat.rhai", "--matches", "2"]);
    assert_eq!(ran.out, "nan\t1\t1\ncheat\t1\t1\n");
    home.write(
        "idle.rhai",
        "fn aim(view) { #{ angle: 180 - view.me * 180, speed: 100 } }",
    );
    let ran = home.run(&["tournament", "idle.rhai", "idle.rhai", "--matches", "2"]);
    assert!(ran.err.contains("draws after 200 turns: 2"), "{ran:?}");
}

#[test]
fn a_bot_turns_its_aim_before_it_throws() {
    let out = Home::new()
        .keys(
            "wait 15 | ask [s.players[0].speed, s.flight_ticks] | wait 33 | ask \
             [s.players[0].speed, s.flight_ticks]",
            &["duel", "--left", "hard"],
        )
        .ok();
    let seen: Vec<&str> = out.lines().collect();
    assert!(
        seen[0] != seen[1] && seen.iter().all(|line| line.ends_with(", 0]")),
        "{out}"
    );
}

#[test]
fn each_mod_does_what_it_says() {
    let script = "fn under(name) { let m = new_match(7, #{}, name); m.set_wind(0); m }
        fn holes(m) { let n = 0; for x in 0..320 { if !m.solid(x, \
        200 - m.state().heights[x / 32]) { n += 1; } } n }
        let plain = new_match(7); plain.set_wind(0); let r = plain.fire(60, 45);
        assert(under(\"moon\").trace(60, 45).path.len() > r.path.len() * 3 / 2);
        assert(under(\"storm\").trace(60, 45).x != r.x);
        assert(under(\"bounce\").trace(60, 45).path.len() > r.path.len() + 9);
        let c = under(\"cluster\"); c.fire(60, 45); assert(holes(c) > holes(plain));";
    assert_eq!(Home::new().script(script).ok(), "");
}

#[test]
fn a_mods_state_survives_a_save() {
    let home = Home::new();
    home.keys(
        "key tab | key f12 | line save armed",
        &["duel", "--rules", "arsenal"],
    )
    .ok();
    home.keys(
        "key space | settle | key f12 | line save fired",
        &["duel", "--load", "armed"],
    )
    .ok();
    assert!(home.read("saves/fired.ron").contains("diameter: 44"));
}

#[test]
fn a_finished_match_is_recorded_and_makes_a_gif() {
    let home = Home::new();
    let score = home
        .run(&["duel", "--left", "hard", "--right", "hard"])
        .ok()
        .split(": ")
        .nth(1)
        .unwrap()
        .trim()
        .to_owned();
    assert!(
        home.run(&["replay", &home.files("replays")[0], "--gif", "out.gif"])
            .ok()
            .starts_with(&score)
    );
    assert!(gif_hundredths(&home.path("out.gif")) > 1000);
}

#[test]
fn a_damaged_replay_says_where() {
    let home = Home::new();
    let replay = std::fs::read_to_string(in_repo("tests/data/v1/replays/stock.ron")).unwrap();
    let second_throw = replay
        .lines()
        .filter(|line| line.contains("clock:"))
        .nth(1)
        .unwrap();
    home.write(
        "late.ron",
        replay.replace(second_throw, &second_throw.replace("clock: ", "clock: 9")),
    );
    home.write(
        "rules.ron",
        replay.replace("s.gravity = 100.0", "s.gravity = 90.0"),
    );
    home.write("cut.ron", &replay[..400]);
    home.run(&["replay", "late.ron"])
        .fails_with(1, "at turn 2, action 1");
    home.run(&["replay", "rules.ron", "--gif", "out.gif"])
        .fails_with(1, "at turn 1");
    home.write(
        "sum.ron",
        replay.replace("checksums: [\n      ", "checksums: [\n      1, "),
    );
    home.run(&["replay", "sum.ron"])
        .fails_with(1, "at turn 0, action 0: the checksum differs");
    home.run(&["replay", "cut.ron"]).fails_with(1, "cut short");
}

/// Each `rhai` block of the tutorial opens with its file's name, and each `sh` block holds commands
/// to run.
#[test]
fn the_tutorials_code_runs() {
    let home = Home::new();
    let page = std::fs::read_to_string(in_repo("docs/tutorial.md")).unwrap();
    let mut table = String::new();
    for block in page.split("```").skip(1).step_by(2) {
        if let Some(code) = block.strip_prefix("rhai\n// ") {
            home.write(code.lines().next().unwrap(), &block[5..]);
        }
        for command in block.strip_prefix("sh\n").unwrap_or_default().lines() {
            let words: Vec<&str> = command.split_whitespace().skip(1).collect();
            let output = if matches!(words[0], "duel" | "battle") {
                home.keys("key tab | key space | settle | key space | settle", &words)
            } else {
                home.run(&words)
            }
            .ok();
            if words[0] == "tournament" {
                table = output;
            }
        }
    }
    assert!(wins(&table, "learner") > wins(&table, "easy"), "{table}");
    assert!(home.path("scripts/weapons/pillar.rhai").exists());
    let played = home.keys(
        "ask [s.landscape, \"pillar\" in s.weapons]",
        &["battle", "--landscape", "steps"],
    );
    assert_eq!(played.ok(), "[\"steps\", true]\n");
}
