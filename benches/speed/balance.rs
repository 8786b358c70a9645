//! The battle's balance.

use crate::{Target, median, row};
use bomba::internals::{Game, Home, MatchEvent, MatchRequest, Mode, disk_home, equip, new_sandbox};
use std::path::Path;

const BATTLES: u64 = 200;
const LADDER: [&str; 8] = [
    "bidik", "pakize", "rifki", "haydar", "kazim", "tekir", "feza", "poyraz",
];

fn request(players: &[&str]) -> MatchRequest {
    MatchRequest {
        mode: Mode::Battle,
        players: players.iter().map(|&who| who.into()).collect(),
        ..MatchRequest::default()
    }
}

/// Each seat's share of the wins in percent, and the throws of every round.
fn play(home: &Home, players: &[&str], seeds: impl Iterator<Item = u64>) -> (Vec<f64>, Vec<f64>) {
    let sandbox = new_sandbox();
    let mut shares = vec![0.0; players.len()];
    let mut rounds = Vec::new();
    for seed in seeds {
        let mut setup = home
            .scripts()
            .setup(&request(players), seed)
            .expect("stock scripts");
        equip(&mut setup, home);
        let mut game = Game::new(setup, &sandbox).expect("a stock battle");
        let mut throws_by_round = Vec::new();
        while game.step_unattended(&sandbox) {
            game.take_events();
            throws_by_round.resize(game.state().scoreboard.set() as usize, 0);
            throws_by_round[game.state().scoreboard.set() as usize - 1] = game
                .state()
                .players
                .iter()
                .map(|player| player.throws)
                .sum();
        }
        let before = std::iter::once(&0).chain(&throws_by_round);
        rounds.extend(
            throws_by_round
                .iter()
                .zip(before)
                .map(|(after, before)| f64::from(after - before)),
        );
        if let Some(winner) = game.state().scoreboard.winner() {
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

/// The rounds of four hard bots, and those of them in which someone was out before throwing.
fn early_exits(home: &Home) -> (u32, u32) {
    let sandbox = new_sandbox();
    let (mut rounds, mut unfair) = (0, 0);
    for seed in 0..BATTLES / 2 {
        let mut setup = home
            .scripts()
            .setup(&request(&["hard"; 4]), seed)
            .expect("stock scripts");
        equip(&mut setup, home);
        let mut game = Game::new(setup, &sandbox).expect("a stock battle");
        let mut throws_before = [0; 4];
        while game.step_unattended(&sandbox) {
            if game.take_events().contains(&MatchEvent::SetEnded) {
                let players = &game.state().players;
                rounds += 1;
                unfair += u32::from(
                    players
                        .iter()
                        .zip(throws_before)
                        .any(|(player, before)| player.is_out() && player.throws == before),
                );
                throws_before = std::array::from_fn(|index| players[index].throws);
            }
        }
    }
    (rounds, unfair)
}

pub fn run(folder: &Path) {
    let home = disk_home(folder);
    let (rounds, unfair) = early_exits(&home);
    row(
        "4 `hard` bots: % of rounds with someone out before throwing",
        &format!("{unfair} of {rounds}"),
        f64::from(unfair) * 100.0 / f64::from(rounds),
        Target::AtMost(3.3),
    );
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
