//! The frames of a four-player battle at the pace of a window, and a battle's memory.

use crate::{
    Target, best_micros,
    playing::{HALF_A_FRAME_MILLIS, TICK_MICROS, peak_megabytes},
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
const ARSENAL: &str = "fn start_round(game) { for player in 0..4 { \
    give_weapon(player, \"fire\", 9); give_weapon(player, \"quake\", 9); } }";
const ARSONIST: &str = "fn aim(view) {
    let enemy = view.players[(view.me + 1) % 4];
    let angle = if enemy.x > view.players[view.me].x { 65 } else { 115 };
    #{ angle: angle, speed: speed_for(angle, enemy.x + random(20), enemy.y, view.wind) ?? 50, \
    weapon: if view.turns % 2 == 0 { \"fire\" } else { \"quake\" } }
}";
/// A person, so that the match is autosaved, and the bots that give the engine the most to do.
const PLAYERS: [&str; 4] = ["human", "arsonist", "hard", "poyraz"];

fn opening(players: [&str; 4], landscape: &str) -> Opening {
    Opening::Match(MatchRequest {
        teams: Vec::new(),
        mode: Mode::Battle,
        mods: vec!["armed".into()],
        players: players.map(String::from).into(),
        landscape: Some(landscape.into()),
    })
}

/// The milliseconds of each frame, up to the one that stores the replay.
fn frames(home: &Home, opening: Opening) -> Vec<f64> {
    let mut test_app = TestApp::at_pace(Pace::RealTime, home, opening, Lang::En);
    let mut rgba = vec![0; 320 * 200 * 4];
    let mut frames = Vec::new();
    // The result is printed at the end.
    while test_app.recorded.borrow().printed.is_empty() {
        let start = Instant::now();
        // A person throws as last time, and buys nothing. A key takes one tick.
        if test_app.app.activity() == Activity::WaitingForUser {
            test_app.play("key space");
        } else {
            test_app.tick();
        }
        test_app.app.frame().write_rgba(black_box(&mut rgba));
        frames.push(start.elapsed().as_secs_f64() * 1e3);
        sleep(TICK.saturating_sub(start.elapsed()));
    }
    assert_eq!(test_app.recorded.borrow().warnings, [""; 0]);
    frames
}

pub fn run(folder: &Path) {
    write(folder, "scripts/mods/armed.rhai", ARSENAL);
    write(folder, "scripts/bots/arsonist.rhai", ARSONIST);
    let home = disk_home(folder);
    // As the app's thread does.
    let _recycling = Recycling::start();
    let mut times = frames(&home, opening(PLAYERS, "hills"));
    times.sort_by(f64::total_cmp);
    let count = times.len();
    let figures = format!("{count} frames; the median is {:.2} ms", times[count / 2]);
    for (which, place) in [
        ("99.9th percentile", count * 999 / 1000),
        ("worst", count - 1),
    ] {
        row(
            &format!("a battle's frames, the {which}: ms"),
            &figures,
            times[place],
            Target::AtMost(HALF_A_FRAME_MILLIS),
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
