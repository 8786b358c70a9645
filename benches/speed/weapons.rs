//! What each weapon is worth: the share of rounds that a bot wins with 400 money's worth of it, against
//! the same bot with plain bombs.

use crate::{Target, row, write};
use bomba::internals::{
    Action, Game, Home, MatchRequest, Mode, Setup, Side, disk_home, equip, new_sandbox,
};
use std::path::Path;

const ROUNDS: u64 = 300;
const BUDGET: f64 = 400.0;
/// One round, without the rules' own gifts.
const BARE: &str = "fn settings(s) { s.rounds = 1; s }
fn start_round(game) { for player in 0..2 { for weapon in game.weapons { give_weapon(player, weapon, -9); } } }";

/// What only moves its owner is tried where a place is worth having, and a parachute against quakes.
fn trial_of(
    weapon: &str,
) -> (
    Option<&'static str>,
    Option<&'static str>,
    Option<&'static str>,
) {
    match weapon {
        "teleport" | "jetpack" => (Some("king"), None, None),
        "rope" => (Some("king"), Some("cave"), None),
        "parachute" => (None, None, Some("quake")),
        _ => (None, None, None),
    }
}

fn uses_of(weapon: &str, game: &Game) -> i32 {
    let offer = game.state().armoury.offer(weapon).expect("a stock weapon");
    ((BUDGET * f64::from(offer.count) / f64::from(offer.price)).round() as i32).max(1)
}

fn new_game(home: &Home, weapon: &str, seed: u64) -> Setup {
    let (mode, landscape, _) = trial_of(weapon);
    let request = MatchRequest {
        mode: Mode::Battle,
        mods: ["bare"].into_iter().chain(mode).map(Into::into).collect(),
        players: vec!["specialist".into(); 2],
        landscape: landscape.map(Into::into),
        ..MatchRequest::default()
    };
    let mut setup = home.scripts().setup(&request, seed).expect("stock scripts");
    equip(&mut setup, home);
    setup
}

/// Each seed is played from both seats. Against a threat, both sides have that weapon too.
fn share_won(home: &Home, weapon: &str) -> f64 {
    let sandbox = new_sandbox();
    let mut won = 0;
    for round in 0..ROUNDS {
        let mut game =
            Game::new(new_game(home, weapon, round / 2), &sandbox).expect("a stock battle");
        let owner = Side::nth(round as usize % 2);
        let threats = trial_of(weapon)
            .2
            .into_iter()
            .flat_map(|threat| Side::BOTH.map(|side| (side, threat)));
        for (side, weapon) in threats.chain([(owner, weapon)]) {
            let gift = Action::Give {
                side,
                weapon: weapon.into(),
                count: uses_of(weapon, &game),
            };
            game.act(gift, &sandbox).expect("a gift");
        }
        let problems = game.play_out(&sandbox);
        assert!(problems.is_empty(), "{weapon}: {problems:?}");
        won += u32::from(game.state().scoreboard.winner() == Some(owner));
    }
    f64::from(won) * 100.0 / ROUNDS as f64
}

pub fn run(folder: &Path) {
    write(
        folder,
        "scripts/bots/specialist.rhai",
        include_str!("specialist.rhai"),
    );
    write(folder, "scripts/mods/bare.rhai", BARE);
    let home = disk_home(folder);
    let game = Game::new(new_game(&home, "", 0), &new_sandbox()).expect("a stock battle");
    for offer in game
        .state()
        .armoury
        .offers()
        .iter()
        .filter(|offer| !offer.is_endless())
    {
        let uses = format!("{} for 400", uses_of(&offer.name, &game));
        row(
            &format!("`{}`: % of rounds won", offer.name),
            &uses,
            share_won(&home, &offer.name),
            Target::Between(54.0, 76.0),
        );
    }
}
