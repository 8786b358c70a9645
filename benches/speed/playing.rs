//! The duel's frames, whole matches, still screens and memory.

use crate::{Target, best_micros, bomba, row};
use bomba::internals::{
    ChangeDetector, Game, Lang, MatchRequest, Mode, Opening, Seat, Setup, Source, TestApp,
    disk_home, new_sandbox,
};
use std::{hint::black_box, path::Path};

pub const TICK_MICROS: f64 = 1e6 / 60.0;
pub const HALF_A_FRAME_MILLIS: f64 = 8.3;
const TRIVIAL_BOT: &str =
    "fn aim(view) { #{ angle: if view.me == 0 { 60 } else { 120 }, speed: 40 + random(40) } }";

/// The most megabytes that a headless command holds, as Linux tells it.
pub fn peak_megabytes(folder: &Path, arguments: &[&str]) -> f64 {
    let mut child = bomba(folder, arguments).spawn().expect("bomba starts");
    let mut peak = f64::NAN;
    while child.try_wait().expect("it can be waited for").is_none() {
        let status =
            std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
        let kilobytes = status.lines().find_map(|line| {
            line.strip_prefix("VmHWM:")?
                .trim()
                .strip_suffix(" kB")?
                .parse::<f64>()
                .ok()
        });
        peak = kilobytes.map_or(peak, |kilobytes| kilobytes / 1024.0);
    }
    peak
}

pub fn run(folder: &Path) {
    let home = disk_home(folder);
    let mut rgba = vec![0; 320 * 200 * 4];
    let mut test_app = TestApp::new(
        &home,
        Opening::Match(MatchRequest {
            players: vec!["easy".into(); 2],
            ..MatchRequest::default()
        }),
        Lang::En,
    );
    let frame = best_micros(3, 1000, |_| {
        test_app.tick();
        test_app.app.frame().write_rgba(black_box(&mut rgba));
    });
    row(
        "duel frame: times real time",
        &format!("{frame:.0} µs"),
        TICK_MICROS / frame,
        Target::AtLeast(50.0),
    );

    let sandbox = new_sandbox();
    let rules = home
        .scripts()
        .rules(Mode::Duel, &[""; 0])
        .expect("the stock rules");
    let mut ticks = 0;
    let seat = Seat::bot(Source::new("trivial", TRIVIAL_BOT));
    let each = best_micros(1, 200, |seed| {
        let setup = Setup {
            seats: vec![seat.clone(); 2],
            ..Setup::new(seed as u64, rules.clone())
        };
        let mut game = Game::new(setup, &sandbox).expect("a stock match");
        game.play_out(&sandbox);
        ticks += game.state().clock;
    });
    let played = ticks as f64 / 200.0 * TICK_MICROS;
    row(
        "match of trivial bots: times real time",
        &format!("{:.1} ms for {:.0} s of play", each / 1e3, played / 1e6),
        played / each,
        Target::AtLeast(2000.0),
    );

    let mut still = TestApp::new(&home, Opening::Start { boots: false }, Lang::En);
    still.play("key up 2\nkey enter");
    let mut change_detector = ChangeDetector::default();
    change_detector.changed(&mut still.app);
    let presented = (0..600).filter(|_| {
        still.tick();
        change_detector.changed(&mut still.app).is_some()
    });
    row(
        "still screen: frames presented",
        "600 ticks of the settings",
        presented.count() as f64,
        Target::AtMost(0.0),
    );

    let duel = peak_megabytes(folder, &["duel", "--left", "easy", "--right", "easy"]);
    let script = peak_megabytes(folder, &["run", "fractal"]);
    row(
        "headless run: MB",
        &format!("a match {duel:.1} MB; a script {script:.1} MB"),
        duel.max(script),
        Target::AtMost(30.0),
    );
    let [few, many] = ["100", "1000"].map(|matches| {
        peak_megabytes(
            folder,
            &["tournament", "easy", "normal", "--matches", matches],
        )
    });
    row(
        "1,000 matches: times the memory of 100",
        &format!("{few:.1} MB, then {many:.1} MB"),
        many / few,
        Target::AtMost(1.05),
    );
}
