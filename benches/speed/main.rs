//! Speed and memory, as one Markdown table: `cargo bench --features internals`.

mod balance;
mod battle_frames;
mod class;
mod drawing;
mod games;
mod playing;
mod scaling;
mod scripting;
mod slow_cases;
mod sound;
mod stepping;
mod together;
mod weapons;

use std::{
    path::Path,
    process::{Command, Stdio},
    time::Instant,
};

/// The best of several rounds, in microseconds for each of `count` calls. The best is the least
/// disturbed.
fn best_micros(rounds: u32, count: i32, mut work: impl FnMut(i32)) -> f64 {
    let round = |_| {
        let start = Instant::now();
        (0..count).for_each(&mut work);
        start.elapsed().as_secs_f64() * 1e6 / f64::from(count)
    };
    (0..rounds).map(round).fold(f64::INFINITY, f64::min)
}

/// For ratios of times that were taken side by side. A best time would favour whichever met a
/// quiet spell.
fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

/// For two times taken side by side in each round: the first's median, the second's, and that of
/// the second over the first.
fn paired_medians(rounds: &[(f64, f64)]) -> (f64, f64, f64) {
    let firsts = rounds.iter().map(|round| round.0);
    let seconds = rounds.iter().map(|round| round.1);
    let ratios = rounds.iter().map(|round| round.1 / round.0);
    (median(firsts), median(seconds), median(ratios))
}

enum Target {
    AtLeast(f64),
    AtMost(f64),
    Between(f64, f64),
    None,
}

fn row(work: &str, figures: &str, result: f64, target: Target) {
    let (words, is_met) = match target {
        Target::AtLeast(least) => (format!("at least {least}"), result >= least),
        Target::AtMost(most) => (format!("at most {most}"), result <= most),
        Target::Between(least, most) => (
            format!("{least} to {most}"),
            (least..=most).contains(&result),
        ),
        Target::None => return println!("| {work} | {figures} | {result:.2} | none | |"),
    };
    println!(
        "| {work} | {figures} | {result:.2} | {words} | {} |",
        if is_met { "yes" } else { "**no**" }
    );
}

fn write(folder: &Path, name: &str, text: &str) {
    let path = folder.join(name);
    let made = std::fs::create_dir_all(path.parent().unwrap_or(folder));
    made.and_then(|()| std::fs::write(path, text))
        .expect("the scratch folder is writable");
}

fn bomba(home: &Path, arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_bomba"));
    command
        .args(arguments)
        .args(["--headless", "--seed", "1", "--home"])
        .arg(home)
        .current_dir(home);
    command.stdin(Stdio::null()).stdout(Stdio::null());
    command
}

fn main() {
    let folder = tempfile::tempdir().expect("a scratch folder");
    println!("| Work | Measured | Result | Target | Met |\n|---|---|---|---|---|");
    let groups = [
        ("drawing", drawing::run as fn(&Path)),
        ("playing", playing::run),
        ("battles", battle_frames::run),
        ("balance", balance::run),
        ("weapons", weapons::run),
        ("together", together::run),
        ("scripting", scripting::run),
        ("games", games::run),
        ("sound", sound::run),
        ("scaling", scaling::run),
        ("class", class::run),
        ("stepping", stepping::run),
        ("slow", slow_cases::run),
    ];
    let chosen: Vec<String> = std::env::args()
        .skip(1)
        .filter(|word| word != "--bench")
        .collect();
    for (name, run) in groups {
        if chosen.is_empty() || chosen.iter().any(|word| word == name) {
            run(folder.path());
        }
    }
}
