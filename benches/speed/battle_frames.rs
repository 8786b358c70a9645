//! The worst frames of four-player battles, and their memory.

use crate::{
    Target, best_micros, median,
    playing::{TICK_MICROS, peak_megabytes},
    row, write,
};
use bomba::internals::{
    Activity, Home, Lang, MatchRequest, Mode, Opening, Pace, Recycling, TestApp, disk_home,
};
use std::{
    hint::black_box,
    path::Path,
    thread::sleep,
    time::{Duration, Instant},
};

const TICK: Duration = Duration::from_micros(TICK_MICROS as u64);
const LANDSCAPES: [&str; 6] = ["cave", "city", "desert", "hills", "islands", "moon"];
const ARSENAL: &str = "fn start_round(game) { for player in 0..4 { \
    give_weapon(player, \"fire\", 9); give_weapon(player, \"quake\", 9); } }";
const ARSONIST: &str = "fn aim(view) {
    let enemy = view.players[(view.me + 1) % 4];
    let angle = if enemy.x > view.players[view.me].x { 65 } else { 115 };
    #{ angle: angle, speed: speed_for(angle, enemy.x + random(20), enemy.y, view.wind) ?? 50, \
    weapon: if view.turns % 2 == 0 { \"fire\" } else { \"quake\" } }
}";
const LINE_UPS: [(&str, [&str; 4]); 5] = [
    ("bots that throw only those", ["arsonist"; 4]),
    ("stock bots", ["hard", "normal", "easy", "hard"]),
    (
        "the ladder's first four",
        ["bidik", "pakize", "rifki", "haydar"],
    ),
    (
        "the ladder's last four",
        ["kazim", "tekir", "feza", "poyraz"],
    ),
    (
        "a person and three bots",
        ["human", "arsonist", "hard", "poyraz"],
    ),
];

fn opening(players: [&str; 4], landscape: &str) -> Opening {
    Opening::Match(MatchRequest {
        mode: Mode::Battle,
        mods: vec!["armed".into()],
        players: players.map(String::from).into(),
        landscape: Some(landscape.into()),
    })
}

/// It changes whenever the match is autosaved, which one of bots alone never is.
fn autosave_point(test_app: &TestApp) -> Option<(u32, bool)> {
    let game = test_app.app.game().filter(|game| game.has_human())?;
    Some((game.state.turns, game.state.is_shopping()))
}

/// The microseconds of each frame, up to the one that stores the replay.
fn frames(home: &Home, opening: Opening) -> Vec<f64> {
    let mut test_app = TestApp::at_pace(Pace::RealTime, home, opening, Lang::En);
    let mut rgba = vec![0; 320 * 200 * 4];
    let mut frames = Vec::new();
    // The result is printed at the end.
    while test_app.recorded.borrow().printed.is_empty() {
        let saved_at = autosave_point(&test_app);
        let start = Instant::now();
        // A person throws as last time, and buys nothing. A key takes one tick.
        if test_app.app.activity() == Activity::WaitingForUser {
            test_app.play("key space");
        } else {
            test_app.tick();
        }
        test_app.app.frame().write_rgba(black_box(&mut rgba));
        frames.push(start.elapsed().as_secs_f64() * 1e6);
        // A window idles until the next tick, and the autosave is written then. Elsewhere that
        // wait is left out, or these battles would take hours.
        if autosave_point(&test_app) != saved_at {
            sleep(TICK.saturating_sub(start.elapsed()));
        }
    }
    assert_eq!(test_app.recorded.borrow().warnings, [""; 0]);
    frames
}

/// The frames of each line-up, on one landscape after another.
fn all_frames(home: &Home) -> [Vec<f64>; LINE_UPS.len()] {
    LINE_UPS.map(|(_, players)| {
        let battles = LANDSCAPES.map(|landscape| frames(home, opening(players, landscape)));
        battles.concat()
    })
}

/// A battle repeats exactly, so a frame's best of three runs is free of the machine's hiccups. All
/// the other battles come between those runs, since a slow spell can last for seconds.
fn best_frames(home: &Home) -> [Vec<f64>; LINE_UPS.len()] {
    let mut line_ups = all_frames(home);
    for _ in 0..2 {
        for (best, again) in line_ups.iter_mut().zip(all_frames(home)) {
            assert_eq!(again.len(), best.len());
            for (known, micros) in best.iter_mut().zip(again) {
                *known = known.min(micros);
            }
        }
    }
    line_ups
}

pub fn run(folder: &Path) {
    write(folder, "scripts/mods/armed.rhai", ARSENAL);
    write(folder, "scripts/bots/arsonist.rhai", ARSONIST);
    let home = disk_home(folder);
    // As the app's thread does.
    let _recycling = Recycling::start();
    for ((who, _), times) in LINE_UPS.into_iter().zip(best_frames(&home)) {
        let worst = times.iter().copied().fold(0.0, f64::max);
        let count = times.len();
        let usual = median(times.into_iter());
        row(
            &format!("worst frame of four with fire and quakes, {who}: times real time"),
            &format!("{worst:.0} µs; median {usual:.0} µs of {count} frames"),
            TICK_MICROS / worst,
            Target::AtLeast(10.0),
        );
    }
    let start = best_micros(5, 1, |_| {
        TestApp::new(&home, opening(["hard"; 4], "hills"), Lang::En);
    });
    row(
        "starting the program into a battle: ms",
        "four `hard` bots on the hills",
        start / 1000.0,
        Target::None,
    );
    let players = ["--player", "hard"].repeat(4);
    let megabytes = peak_megabytes(folder, &[&["battle"], &players[..]].concat());
    row(
        "headless battle: MB",
        "four `hard` bots",
        megabytes,
        Target::AtMost(40.0),
    );
}
