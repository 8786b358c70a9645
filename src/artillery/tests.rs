//! What must hold of every battle, and what each stock weapon does.

use super::{field::terrain::runs_of, *};
use crate::{
    base::{
        geometry::{point, rect},
        source::Source,
    },
    gfx::Surface,
    storage::{Save, Stored},
    testing::{self, SANDBOX, battle, battle_setup, game},
};
use proptest::prelude::*;

const LANDSCAPES: [&str; 6] = ["cave", "city", "desert", "hills", "islands", "moon"];
const BOTS: [&str; 11] = [
    "easy", "normal", "hard", "bidik", "pakize", "kazim", "rifki", "tekir", "haydar", "feza",
    "poyraz",
];
/// Owns everything, and uses it without a thought.
const SPENDER: &str = "
    fn aim(view) {
        if view.steps > 0 && random(3) == 0 { return #{ walk: random(1, 9) * (random(2) * 2 - 1) \
        }; }
        #{ angle: random(50, 130), speed: random(10, 60), weapon: \
        view.weapons[random(view.weapons.len())] }
    }
    fn shop(view) { view.weapons }";
const PLAIN: &str =
    "fn landscape(game) { set_fill_style(SOLID_FILL, BROWN); bar(0, 120, 319, 199); }
    fn spots(game) { [60, 240] }";

fn act(game: &mut Game, action: Action) {
    SANDBOX.with(|sandbox| game.act(action, sandbox)).unwrap();
}

fn give(game: &mut Game, side: Side, weapon: &str) {
    let weapon = weapon.into();
    act(
        game,
        Action::Give {
            side,
            weapon,
            count: 9,
        },
    );
}

fn spenders(seed: u64, landscape: &str, count: usize) -> Game {
    let mut game = battle(seed, landscape, count);
    for offer in game.state.armoury.offers().to_vec() {
        game.state
            .sides()
            .for_each(|side| give(&mut game, side, &offer.name));
    }
    game.reseat(vec![
        Some(Seat::bot(Source::new("spender", SPENDER)));
        count
    ]);
    game
}

fn play(game: &mut Game, steps: usize) {
    for _ in 0..steps {
        SANDBOX.with(|sandbox| game.step_unattended(sandbox));
        assert_eq!(game.take_problems(), []);
    }
}

fn color_counts(terrain: &Terrain) -> [u32; 256] {
    let mut counts = [0; 256];
    for at in FIELD.points() {
        assert_eq!(terrain.is_solid(at), terrain.color(at) != AIR);
        counts[usize::from(terrain.color(at))] += 1;
    }
    counts
}

fn discs() -> impl Strategy<Value = Crater> {
    (0..320, 0..200, 1..120).prop_map(|(x, y, diameter)| Crater {
        centre: point(x, y),
        diameter,
    })
}

proptest! {
    #![proptest_config(testing::seeded_cases(24))]

    #[test]
    fn saving_a_battle_at_any_tick_changes_nothing(
        seed: u64,
        landscape in prop::sample::select(&LANDSCAPES[..]),
        players in 2..=4_usize,
        tick in 0..4000_usize,
    ) {
        let mut straight = spenders(seed, landscape, players);
        play(&mut straight, tick);
        let stored = |game: &Game| Save::of(game, Default::default()).to_bytes().unwrap();
        let bytes = stored(&straight);
        let mut loaded = Save::parse(str::from_utf8(&bytes).unwrap(), "save").unwrap().game;
        play(&mut straight, 1500);
        play(&mut loaded, 1500);
        // Only the paths of the scripts are not kept.
        prop_assert!(stored(&straight) == stored(&loaded));
        prop_assert!(straight.state.field.terrain == loaded.state.field.terrain);
        prop_assert!(straight.state.field.things == loaded.state.field.things);
    }

    #[test]
    fn falling_neither_makes_nor_loses_a_pixel(
        changes in prop::collection::vec((discs(), 0..4_u8, 0..30), 1..14),
    ) {
        let mut terrain = Terrain::landscape(Ground::painted(Surface::new(320, 200)));
        terrain.fill(runs_of(rect(0, 90, 320, 110)), 6);
        // A change may come while the last one's ground is still falling.
        for (disc, color, ticks) in changes {
            match color {
                0 => terrain.dig(disc),
                _ => terrain.fill(disc.runs(), color),
            }
            let before = color_counts(&terrain);
            (0..ticks).for_each(|_| terrain.fall(2));
            prop_assert_eq!(color_counts(&terrain), before);
        }
        let before = color_counts(&terrain);
        (0..101).for_each(|_| terrain.fall(2));
        prop_assert!(!terrain.is_moving());
        prop_assert_eq!(color_counts(&terrain), before);
        for piece in terrain.solid().pieces() {
            prop_assert!(piece.iter().any(|run| run.y == FIELD.top || run.y == FIELD.bottom));
        }
    }

    #[test]
    fn every_battle_of_bots_ends_with_a_winner(
        seed: u64,
        bots in prop::collection::vec(prop::sample::select(&BOTS[..]), 2..=4),
    ) {
        let mut game = game(battle_setup(seed, None, &bots));
        prop_assert_eq!(SANDBOX.with(|sandbox| game.play_out(sandbox)), []);
        prop_assert!(game.state.scoreboard.winner().is_some());
    }

    #[test]
    fn a_battle_with_every_weapon_ends_and_replays(
        seed: u64,
        landscape in prop::sample::select(&LANDSCAPES[..]),
    ) {
        let mut game = spenders(seed, landscape, 2);
        prop_assert_eq!(SANDBOX.with(|sandbox| game.play_out(sandbox)), []);
        prop_assert!(game.state.is_over());
        SANDBOX.with(|sandbox| {
            let mut playback = Playback::new(game.record.clone(), sandbox).unwrap();
            while !playback.is_finished() {
                playback.step(sandbox);
 assert_eq!(playback.parting, None);
            }
            assert_eq!(playback.state.checksum(), game.state.checksum());
        });
    }

    #[test]
    fn everyone_starts_dry_and_standing(seed: u64, players in 2..=4_usize) {
        for landscape in LANDSCAPES {
            let mut game = battle(seed, landscape, players);
            prop_assert_eq!(game.take_problems(), []);
            let state = &game.state;
            prop_assert!(state.field.landscape.name() == landscape && state.is_aiming());
            for player in &state.players {
                prop_assert!(state.is_standing(player) && !player.is_buried(&state.field.terrain));
                prop_assert!(player.body().bottom < state.field.landscape.water && player.at.y > 40);
            }
        }
    }
}

/// Two people on level ground, at 60 and 240.
fn on_a_plain() -> Game {
    let mut setup = battle_setup(1, None, &["human", "human"]);
    setup.choose_landscape(Source::new("plain.rhai", PLAIN));
    game(setup)
}

/// Throws in a calm, so that a plain bomb would come down at `x`.
fn throw(game: &mut Game, weapon: &str, x: i32) {
    act(game, Action::SetWind(0));
    act(game, Action::Choose("bomb".into()));
    let angle = if x > game.state.thrower().at.x {
        55
    } else {
        125
    };
    let miss = |aim: &Aim| {
        let shot = SANDBOX.with(|sandbox| game.state.trace(*aim, sandbox));
        (shot.unwrap().end.x - x).abs()
    };
    let aim = (5..=80)
        .map(|speed| Aim { angle, speed })
        .min_by_key(miss)
        .unwrap();
    give(game, game.state.turn, weapon);
    act(game, Action::Choose(weapon.into()));
    SANDBOX.with(|sandbox| game.fire(aim, sandbox)).unwrap();
    assert_eq!(game.take_problems(), [], "{weapon}");
}

fn after(weapon: &str, x: i32) -> Match {
    let mut game = on_a_plain();
    throw(&mut game, weapon, x);
    game.state
}

#[test]
fn damage_falls_with_distance() {
    let health = [240, 228, 200].map(|x| after("bomb", x).players[1].health);
    assert!(
        health[0] < health[1] && health[1] < 100 && health[2] == 100,
        "{health:?}"
    );
}

#[test]
fn the_weapons_that_hurt_do() {
    for (weapon, x) in [
        ("airstrike", 225),
        ("bouncer", 215),
        ("cluster", 240),
        ("digger", 240),
        ("fire", 234),
        ("heavy", 255),
        ("homing", 215),
        ("poison", 228),
        ("quake", 232),
        ("roller", 170),
    ] {
        let state = after(weapon, x);
        assert!(state.players[1].health < 100, "{weapon}");
        assert_eq!(state.players[0].health, 100, "{weapon}");
    }
}

#[test]
fn dirt_buries_and_a_wall_stands() {
    let buried = after("dirt", 240);
    assert!(buried.field.terrain.solid().count() > 320 * 80);
    assert_eq!(buried.players[1].health, 85, "digging out costs 15");
    assert!((145..155).any(|x| after("wall", 150).field.terrain.is_solid(point(x, 85))));
}

#[test]
fn a_teleport_moves_the_thrower_and_a_spring_the_enemy() {
    assert!((after("teleport", 150).players[0].at.x - 146).abs() < 5);
    assert!(after("spring", 228).players[1].at.x > 260);
}

#[test]
fn a_laser_goes_straight() {
    let mut game = on_a_plain();
    give(&mut game, Side::LEFT, "laser");
    act(&mut game, Action::Choose("laser".into()));
    let level = Aim { angle: 0, speed: 1 };
    SANDBOX.with(|sandbox| game.fire(level, sandbox)).unwrap();
    assert_eq!(game.state.players[1].health, 65);
}

#[test]
fn a_mine_waits_for_someone_to_come_near() {
    let mut game = on_a_plain();
    throw(&mut game, "mine", 212);
    throw(&mut game, "bomb", 120);
    throw(&mut game, "bomb", 120);
    assert_eq!(
        (game.state.field.things.len(), game.state.players[1].health),
        (1, 100)
    );
    act(&mut game, Action::Walk(-24));
    SANDBOX.with(|sandbox| game.finish_turn(sandbox));
    assert!(game.state.field.things.is_empty() && game.state.players[1].health < 100);
}

#[test]
fn a_shield_a_parachute_and_a_medkit_save_health() {
    let health = |tool: &str, attack: &str| {
        let mut game = on_a_plain();
        throw(&mut game, tool, 150);
        if game.state.turn == Side::LEFT {
            throw(&mut game, "bomb", 150);
        }
        throw(&mut game, attack, 64);
        game.state.players[0].health
    };
    assert!(health("bomb", "bomb") < 100 && health("shield", "bomb") == 100);
    assert!(health("bomb", "quake") < 100 && health("parachute", "quake") == 100);
    let mut game = on_a_plain();
    game.state.players[0].health = 20;
    throw(&mut game, "medkit", 150);
    assert_eq!(game.state.players[0].health, 55);
}

#[test]
fn a_stalemate_ends_in_sudden_death() {
    let mut game = on_a_plain();
    while game.state.is_aiming() {
        let angle = if game.state.turn == Side::LEFT {
            150
        } else {
            30
        };
        SANDBOX
            .with(|sandbox| game.fire(Aim { angle, speed: 100 }, sandbox))
            .unwrap();
    }
    assert!(game.state.is_shopping());
    assert!(
        (21..40).contains(&game.state.scoreboard.turns()),
        "{}",
        game.state.scoreboard.turns()
    );
}
