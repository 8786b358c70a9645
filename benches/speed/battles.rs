//! The battle's frames and memory, and its balance.

use crate::{
    Target, median,
    playing::{TICK_MICROS, peak_megabytes},
    row, write,
};
use bomba::internals::{
    Game, Home, Lang, MatchRequest, Mode, Opening, TestApp, disk_home, equip, new_sandbox,
};
use std::{hint::black_box, path::Path, time::Instant};

const BATTLES: u64 = 200;
const LADDER: [&str; 8] = [
    "bidik", "pakize", "rifki", "haydar", "kazim", "tekir", "feza", "poyraz",
];
const ARSENAL: &str = "const HOOKS = 2; fn start_round(game) { for player in 0..4 { \
    give_weapon(player, \"fire\", 9); give_weapon(player, \"quake\", 9); } }";
const ARSONIST: &str = "const HOOKS = 2; fn aim(view) {
    let enemy = view.players[(view.me + 1) % 4];
    let angle = if enemy.x > view.players[view.me].x { 65 } else { 115 };
    #{ angle: angle, speed: speed_for(angle, enemy.x + random(20), enemy.y, view.wind) ?? 50, \
    weapon: if view.turns % 2 == 0 { \"fire\" } else { \"quake\" } }
}";

fn request(players: &[&str]) -> MatchRequest {
    MatchRequest {
        mode: Mode::Battle,
        players: players.iter().map(|&who| who.into()).collect(),
        ..MatchRequest::default()
    }
}

/// Each frame's microseconds, and whether it starts a round. It repeats exactly, so a frame's best
/// of three runs is free of the machine's hiccups.
fn frames(home: &Home) -> Vec<(f64, bool)> {
    let request = MatchRequest {
        mods: vec!["armed".into()],
        ..request(&["arsonist"; 4])
    };
    let mut rgba = vec![0; 320 * 200 * 4];
    let mut best: Vec<(f64, bool)> = Vec::new();
    for _ in 0..3 {
        let mut test_app = TestApp::new(home, Opening::Match(request.clone()), Lang::En);
        let mut round = 0;
        for frame in 0.. {
            let start = Instant::now();
            test_app.tick();
            test_app.app.frame().write_rgba(black_box(&mut rgba));
            let micros = start.elapsed().as_secs_f64() * 1e6;
            // The result is printed at the end.
            if !test_app.recorded.borrow().printed.is_empty() {
                break;
            }
            match best.get_mut(frame) {
                Some((known, _)) => *known = known.min(micros),
                None => best.push((micros, round != test_app.round())),
            }
            round = test_app.round();
        }
        assert_eq!(test_app.recorded.borrow().warnings, [""; 0]);
    }
    best
}

pub fn run(folder: &Path) {
    write(folder, "scripts/mods/armed.rhai", ARSENAL);
    write(folder, "scripts/bots/arsonist.rhai", ARSONIST);
    let frames = frames(&disk_home(folder));
    for (which, starts_round) in [("in a round", false), ("that paints a landscape", true)] {
        let times = || {
            frames
                .iter()
                .filter(|frame| frame.1 == starts_round)
                .map(|frame| frame.0)
        };
        let worst = times().fold(0.0, f64::max);
        row(
            &format!("battle of four with fire and quakes, worst frame {which}: times real time"),
            &format!(
                "{worst:.0} µs; median {:.0} µs of {} frames",
                median(times()),
                times().count()
            ),
            TICK_MICROS / worst,
            Target::AtLeast(10.0),
        );
    }
    let players = ["--player", "hard"].repeat(4);
    let megabytes = peak_megabytes(folder, &[&["battle"], &players[..]].concat());
    row(
        "headless battle: MB",
        "four `hard` bots",
        megabytes,
        Target::AtMost(40.0),
    );
}

/// Each seat's share of the wins in percent, and the throws of every round.
fn play(home: &Home, players: &[&str], seeds: impl Iterator<Item = u64>) -> (Vec<f64>, Vec<f64>) {
    let sandbox = new_sandbox();
    let mut shares = vec![0.0; players.len()];
    let mut rounds = Vec::new();
    for seed in seeds {
        let mut setup = home.setup(&request(players), seed).expect("stock scripts");
        equip(&mut setup, home);
        let mut game = Game::new(setup, &sandbox).expect("a stock battle");
        let mut throws_by_round = Vec::new();
        while game.step_unattended(&sandbox) {
            game.duel.events.clear();
            throws_by_round.resize(game.duel.set as usize, 0);
            throws_by_round[game.duel.set as usize - 1] =
                game.duel.players.iter().map(|player| player.throws).sum();
        }
        let before = std::iter::once(&0).chain(&throws_by_round);
        rounds.extend(
            throws_by_round
                .iter()
                .zip(before)
                .map(|(after, before)| f64::from(after - before)),
        );
        if let Some(winner) = game.duel.winner {
            shares[winner.index()] += 100.0 / BATTLES as f64;
        }
    }
    (shares, rounds)
}

/// Half of the battles are played from each seat.
fn share_against(home: &Home, bot: &str, other: &str) -> f64 {
    let (first, _) = play(home, &[bot, other], 0..BATTLES / 2);
    let (second, _) = play(home, &[other, bot], BATTLES / 2..BATTLES);
    first[0] + second[1]
}

pub fn balance(folder: &Path) {
    let home = disk_home(folder);
    for (better, worse) in [("normal", "easy"), ("hard", "normal")] {
        let share = share_against(&home, better, worse);
        row(
            &format!("`{better}` against `{worse}`: % won"),
            "200 battles",
            share,
            Target::AtLeast(65.0),
        );
    }
    for players in [
        &["normal"; 2][..],
        &["hard"; 2],
        &["normal"; 3],
        &["normal"; 4],
    ] {
        let (shares, rounds) = play(&home, players, 0..BATTLES);
        let who = format!("{} `{}` bots", players.len(), players[0]);
        let best = shares.iter().copied().fold(0.0, f64::max);
        row(
            &format!("{who}: % won by the best seat"),
            &format!("{shares:.1?}"),
            best,
            Target::AtMost(60.0),
        );
        if players == ["normal"; 2] {
            let count = format!("{} rounds", rounds.len());
            row(
                &format!("{who}: throws in the median round"),
                &count,
                median(rounds.into_iter()),
                Target::Between(6.0, 20.0),
            );
        }
    }
    for opponent in LADDER {
        let (shares, _) = play(&home, &["normal", opponent], 0..BATTLES);
        row(
            &format!("`{opponent}` against `normal`: % won"),
            "200 battles",
            shares[1],
            Target::None,
        );
    }
}
