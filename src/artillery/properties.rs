//! What must hold of every match.

use super::*;
use crate::{
    base::{
        geometry::{point, rect},
        source::Source,
        value::fields,
    },
    storage::{Save, Stored, scripts::stock},
    testing::{self, SANDBOX, game, stock_setup},
};
use proptest::prelude::*;

const MODS: [&str; 6] = ["none", "moon", "storm", "cluster", "bounce", "arsenal"];

fn modded(seed: u64, name: &str) -> Game {
    game(stock_setup(
        seed,
        stock::source(&format!("scripts/mods/{name}.rhai")),
    ))
}

fn aims() -> impl Strategy<Value = Aim> {
    (0..=180, 1..=100).prop_map(|(angle, speed)| Aim { angle, speed })
}

fn trace(game: &Game, aim: Aim) -> Shot {
    SANDBOX
        .with(|sandbox| game.state.trace(aim, sandbox))
        .unwrap()
}

proptest! {
    #![proptest_config(testing::seeded_cases(200))]

    #[test]
    fn a_crater_removes_exactly_its_disc(
        heights in prop::collection::vec(0..=150, 2..=32),
        x in 0..320,
        y in 0..=200,
        diameter in 1..=200,
    ) {
        let before = Terrain::new(heights);
        let mut after = before.clone();
        after.dig(Crater {
            centre: point(x, y),
            diameter,
        });
        for at in FIELD.points() {
            let is_in_disc =
                f64::from(at.x - x).hypot(f64::from(at.y - y)) <= f64::from(diameter) / 2.0;
            prop_assert_eq!(after.is_solid(at), before.is_solid(at) && !is_in_disc);
        }
    }

    #[test]
    fn no_speed_tunnels(
        speed in 60.0..50_000.0_f64,
        start in 0.0..1.0_f64,
        slope in -0.2..0.2_f64,
        at_person: bool,
    ) {
        let settings = Settings {
            gravity: 0.0,
            drag: 0.0,
            ..modded(0, "none").state.settings
        };
        // All of the second building goes but its last column.
        let mut terrain = Terrain::new(vec![
            0,
            0,
            0,
            if at_person { 0 } else { 150 },
            0,
            0,
            0,
            0,
            0,
            0,
        ]);
        rect(96, 50, 31, 150).points().for_each(|centre| {
            if centre.y > 90 && centre.y < 160 {
                terrain.dig(Crater {
                    centre,
                    diameter: 1,
                })
            }
        });
        let people = [at_person.then(|| rect(127, 90, 1, 70)), None, None, None];
        let mut bomb = Bomb {
            x: 10.0 + start,
            y: 125.0,
            vx: speed,
            vy: speed * slope,
            extra: Default::default(),
        };
        let contact = (0..200).find_map(|_| bomb.sweep(&settings, 0, &terrain, &people));
        prop_assert_eq!(contact.map(|contact| contact.at.x), Some(127));
    }

    #[test]
    fn every_throw_ends(
        seed: u64,
        aim in aims(),
        name in prop::sample::select(&MODS[..]),
        gravity in 1.0..150.0_f64,
        drag in 0.0..0.8_f64,
    ) {
        let mut game = modded(seed, name);
        let _ = SANDBOX.with(|sandbox| {
            game.act(
                Action::Change(fields([("gravity", gravity.into()), ("drag", drag.into())])),
                sandbox,
            )
        });
        let shot = SANDBOX.with(|sandbox| game.fire(aim, sandbox)).unwrap();
        prop_assert!(shot.path.len() <= 20 * 60 && game.state.scoreboard.turns() == 1);
        prop_assert_eq!(game.take_problems(), []);
    }

    #[test]
    fn both_players_can_win_every_skyline(seed: u64, wind in -10..=10) {
        let mut game = modded(seed, "none");
        for side in Side::BOTH {
            // The wind is drawn anew each turn, so a calm will come; most winds will do as well.
            let (aim, wind) = [wind, 0]
                .into_iter()
                .find_map(|wind| Some((game.state.winning_aim(side, wind)?, wind)))
                .unwrap();
            game.state.turn = side;
            game.state.field.wind = wind;
            prop_assert_eq!(
                trace(&game, aim).hit,
                [side == Side::RIGHT, side == Side::LEFT]
            );
        }
    }

    #[test]
    fn a_bomb_comes_back_as_if_the_screen_had_no_edge(
        seed: u64,
        angle in 60..=125,
        speed in 60..=100,
        wind in -10..=10,
    ) {
        let mut game = modded(seed, "none");
        game.state.field.wind = wind;
        let aim = Aim { angle, speed };
        let settings = &game.state.settings;
        let mut bomb = Bomb::thrown(game.state.thrower().hand(), aim, settings);
        let free: Vec<_> = (0..1200)
            .map(|_| {
                bomb.advance(settings, wind);
                bomb.pixel()
            })
            .collect();
        let shot = trace(&game, aim);
        let flown = shot.path.len() - 1;
        prop_assert!(
            shot.path[..flown]
                .iter()
                .zip(&free)
                .all(|(&(x, y), at)| point(x, y) == *at)
        );
        if shot.landing == Landing::Lost {
            prop_assert!(
                FIELD.contains(free[flown - 1]),
                "the turn passes at the first tick out of sight"
            );
            prop_assert!(
                free[flown..].iter().all(|&at| !FIELD.contains(at)),
                "and only if it would not come back"
            );
        }
    }

    #[test]
    fn saving_at_any_tick_changes_nothing(
        seed: u64,
        name in prop::sample::select(&MODS[..]),
        tick in 0..900_usize,
    ) {
        let mut straight = modded(seed, name);
        straight.reseat(
            ["normal", "hard"]
                .map(|bot| stock::source(&format!("scripts/bots/{bot}.rhai")).map(Seat::bot)),
        );
        let play = |game: &mut Game, ticks: usize| {
            SANDBOX.with(|sandbox| {
                for _ in 0..ticks {
                    if game.is_bots_turn() {
                        game.act(Action::Key("tab".into()), sandbox).unwrap();
                        let aim = game.bot_aim(sandbox).unwrap();
                        game.act_with(aim, Action::Throw, sandbox).unwrap();
                    }
                    game.tick(sandbox);
                    assert_eq!(game.take_problems(), []);
                }
            })
        };
        play(&mut straight, tick);
        let bytes = Save::of(&straight, Default::default()).to_bytes().unwrap();
        let mut loaded = Save::parse(str::from_utf8(&bytes).unwrap(), "save")
            .unwrap()
            .game;
        play(&mut straight, 500);
        play(&mut loaded, 500);
        prop_assert!(straight == loaded);
    }
}

#[test]
fn a_throw_across_the_screen_takes_two_to_three_seconds_and_the_wind_matters() {
    let mut game = modded(0, "none");
    game.state.field.terrain = Terrain::new(vec![80; 10]);
    game.state.players[0].at = point(43, 105);
    game.state.players[1].at = point(267, 105);
    game.state.field.wind = 0;
    let aim = (1..=100)
        .map(|speed| Aim { angle: 55, speed })
        .find(|&aim| trace(&game, aim).hit[1])
        .unwrap();
    let calm = trace(&game, aim);
    assert!(
        (120..=180).contains(&calm.path.len()),
        "{}",
        calm.path.len()
    );
    game.state.field.wind = -5;
    assert!(calm.end.x - trace(&game, aim).end.x > 25);
}

#[test]
fn a_person_drops_to_what_is_left() {
    let nobody_loses = Source::new("mod", "fn outcome(game, hit) { #{} }");
    let mut game = game(stock_setup(1, Some(nobody_loses)));
    let before = game.state.players[0].at;
    game.state.field.wind = 0;
    game.state.field.terrain.dig(Crater {
        centre: before.moved(4, 15),
        diameter: 30,
    });
    SANDBOX
        .with(|sandbox| {
            game.fire(
                Aim {
                    angle: 90,
                    speed: 5,
                },
                sandbox,
            )
        })
        .unwrap();
    assert_eq!(game.state.players[0].at, before.moved(0, 15));
}
