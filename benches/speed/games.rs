//! The frames of games that are made with grids and sprites.

use crate::{Target, median, paired_medians, playing::TICK_MICROS, row, scripting::workload_file};
use bomba::internals::{Lang, Opening, TestApp, disk_home};
use std::{hint::black_box, path::Path, process::Command, time::Instant};

const FRAMES: u32 = 120;
const ROUNDS: usize = 7;
const FRAME_MILLIS: f64 = TICK_MICROS / 1e3;

/// The mean milliseconds of a script's frame, with its way to the screen.
fn frame_millis(folder: &Path, script: &str) -> f64 {
    // The script's own clock counts its frames, since a long one takes several simulated ticks.
    let text = std::fs::read_to_string(script).expect("the script exists");
    crate::write(
        folder,
        "timed.rhai",
        &text.replace("wait_frame();", "write(\".\"); wait_frame();"),
    );
    let script = folder.join("timed.rhai").display().to_string();
    let mut test_app = TestApp::new(
        &disk_home(folder),
        Opening::Run {
            script,
            arguments: Vec::new(),
        },
        Lang::En,
    );
    let mut rgba = vec![0; 320 * 200 * 4];
    let mut play_until = |frames: u32| {
        while test_app.recorded.borrow().printed.len() < frames as usize {
            test_app.tick();
            test_app.app.frame().write_rgba(black_box(&mut rgba));
            assert_eq!(test_app.recorded.borrow().warnings, [""; 0]);
        }
    };
    play_until(10);
    let start = Instant::now();
    play_until(10 + FRAMES);
    start.elapsed().as_secs_f64() * 1e3 / f64::from(FRAMES)
}

fn in_lua(workload: &str) -> Option<f64> {
    let text = std::fs::read_to_string(workload_file(workload, "lua")).ok()?;
    let timed =
        "local t = os.clock() for i = 1, 30 do frame() end print((os.clock() - t) * 1000 / 30)";
    let output = Command::new("lua5.4")
        .args(["-e", &format!("\n{text}{timed}")])
        .output()
        .ok()?;
    String::from_utf8(output.stdout).ok()?.trim().parse().ok()
}

fn share_row(work: &str, millis: f64, most: f64) {
    row(
        &format!("{work}: share of a frame"),
        &format!("{millis:.2} ms"),
        millis / FRAME_MILLIS,
        Target::AtMost(most),
    );
}

/// A game in several files, in which each enemy's step is given the whole shared game.
fn crowd(folder: &Path) {
    let text = |name: &str| {
        std::fs::read_to_string(workload_file(&format!("crowd/{name}"), "rhai"))
            .expect("the script exists")
    };
    for name in ["foes", "hero"] {
        crate::write(folder, &format!("{name}.rhai"), &text(name));
    }
    let millis = |count: usize| {
        crate::write(
            folder,
            "crowd.rhai",
            &text("main").replace("COUNT = 200", &format!("COUNT = {count}")),
        );
        frame_millis(folder, &folder.join("crowd.rhai").display().to_string())
    };
    let rounds: Vec<(f64, f64)> = (0..ROUNDS).map(|_| (millis(200), millis(2000))).collect();
    share_row(
        "200 enemies in three files",
        median(rounds.iter().map(|round| round.0)),
        0.25,
    );
    row(
        "ten times those enemies: times the time",
        &format!(
            "{:.1} ms for 2000",
            median(rounds.iter().map(|round| round.1))
        ),
        median(rounds.iter().map(|(few, many)| many / few)),
        Target::AtMost(12.0),
    );
}

pub fn run(folder: &Path) {
    crowd(folder);
    for demo in ["fire", "life"] {
        let script = format!("{}/scripts/demos/{demo}.rhai", env!("CARGO_MANIFEST_DIR"));
        let round = |_| {
            (
                frame_millis(folder, &script),
                in_lua(demo).unwrap_or(f64::NAN),
            )
        };
        let rounds: Vec<(f64, f64)> = (0..ROUNDS).map(round).collect();
        let (own, lua, ratio) = paired_medians(&rounds);
        row(
            &format!("{demo} on grids: times as fast as a loop in Lua"),
            &format!("{own:.2} ms; Lua {lua:.2} ms"),
            ratio,
            Target::AtLeast(3.0),
        );
        share_row(&format!("{demo} on grids"), own, 0.25);
    }
    for (workload, work, most) in [
        ("sprites", "a scrolling map and 1,000 sprites", 0.25),
        ("shooter", "a shooter with 250 colliding things", 0.33),
    ] {
        let script = workload_file(workload, "rhai").display().to_string();
        share_row(
            work,
            median((0..ROUNDS).map(|_| frame_millis(folder, &script))),
            most,
        );
    }
}
