//! The cases that would hold the screen if they were done carelessly.

use crate::{Target, best_micros, bomba, paired_medians, row, write};
use bomba::internals::{Lang, Opening, TestApp, disk_home};
use std::{fs, hint::black_box, path::Path};

const FRAME_MILLIS: f64 = 1e3 / 60.0;

fn run_bomba(folder: &Path, arguments: &[&str]) -> f64 {
    let run = |_| {
        assert!(
            bomba(folder, arguments)
                .output()
                .is_ok_and(|output| output.status.success())
        )
    };
    best_micros(3, 1, run) / 1e3
}

fn many_saves(folder: &Path) {
    let home = folder.join("many saves");
    fs::create_dir(&home).expect("the scratch folder is writable");
    write(&home, "one.rhai", "new_match(1).save(\"0\");");
    run_bomba(&home, &["run", "one.rhai"]);
    for number in 1..5000 {
        fs::copy(
            home.join("saves/0.ron"),
            home.join(format!("saves/{number}.ron")),
        )
        .expect("it can be copied");
    }
    let mut test_app = TestApp::new(&disk_home(&home), Opening::Start { boots: false }, Lang::En);
    let millis = best_micros(5, 1, |_| {
        test_app.play("key f12 2");
        black_box(test_app.app.frame());
    }) / 1e3;
    row(
        "5,000 saves, F12 twice: ms",
        "the start screen",
        millis,
        Target::AtMost(100.0),
    );
}

fn large_memory(folder: &Path) {
    write(folder, "throw.keys", "key space\nsettle");
    let time = |items: u32| {
        let rules = format!(
            "fn settings(s) {{ this.items = []; this.items.pad({items}, 0); s }}
            fn launch(game, bomb) {{ let all = []; all.pad(32, bomb); all }}
            fn fly(game, bomb) {{ }}"
        );
        write(folder, "memory.rhai", &rules);
        run_bomba(
            folder,
            &["duel", "--rules", "memory.rhai", "--keys", "throw.keys"],
        )
    };
    let pairs: [(f64, f64); 9] = std::array::from_fn(|_| (time(1), time(49_000)));
    let (small, large, ratio) = paired_medians(&pairs);
    let figures = format!("{large:.0} ms; with one item {small:.0} ms");
    row(
        "32 bombs with 49,000 items in `this`: times as long",
        &figures,
        ratio,
        Target::AtMost(2.0),
    );
}

fn gif_of_replay(folder: &Path) {
    let replay = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/tests/data/v1/replays/storm.ron"
    );
    let mut test_app = TestApp::new(&disk_home(folder), Opening::Replay(replay.into()), Lang::En);
    test_app.play("key g");
    let millis = best_micros(3, 5, |_| test_app.tick()) / 1e3;
    row(
        "a replay's GIF: ms between looks at the keys",
        "the storm mod",
        millis,
        Target::AtMost(3.0 * FRAME_MILLIS),
    );
}

fn endless_bot(folder: &Path) {
    write(folder, "endless.rhai", "fn aim(view) { loop {} }");
    let millis = run_bomba(folder, &["tournament", "easy", "endless.rhai"]);
    row(
        "a tournament with a bot that is `loop {}`: s",
        "20 matches",
        millis / 1e3,
        Target::None,
    );
}

pub fn run(folder: &Path) {
    many_saves(folder);
    large_memory(folder);
    gif_of_replay(folder);
    endless_bot(folder);
}
