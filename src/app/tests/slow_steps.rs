//! A battle's bots and landscapes, whose work is spread over ticks.

use super::{newest, write};
use crate::{
    app::Opening,
    artillery::{Action, Mode, Playback},
    base::message::Lang,
    storage::{Home, MatchRequest, Replay, Save},
    testing::{SANDBOX, TestApp, battle_setup, game, memory_home},
    ui::Activity,
};

const THINKER: &str = "fn aim(view) { for i in 0..40000 {} #{ angle: 90, speed: 20 } }";
/// Player 0 blows up, and then both are in the shop.
const TO_THE_SHOP: &str = "key f12
    line let m = current_match(); while m.state().phase == \"aim\" { \
    m.set_wind(0); if m.state().turn == 0 { m.fire(90, 20) } else { m.fire(60, 100) } }
    settle
    key f12";

fn start(home: &Home, players: &[&str], landscape: Option<&str>) -> TestApp {
    let request = MatchRequest {
        teams: Vec::new(),
        mode: Mode::Battle,
        mods: Vec::new(),
        players: players.iter().map(|&who| who.into()).collect(),
        landscape: landscape.map(Into::into),
    };
    TestApp::new(home, Opening::Match(request), Lang::En)
}

/// Both people have left the shop, and the landscape is half painted.
fn between_rounds(home: &Home, landscape: &str) -> TestApp {
    let mut test_app = start(home, &["human"; 2], Some(landscape));
    test_app.play(TO_THE_SHOP);
    test_app.play("key space 2\nwait 3");
    assert!(test_app.state().is_shopping());
    assert_eq!(test_app.app.activity(), Activity::Animating);
    test_app
}

#[test]
fn a_battle_on_screen_is_the_one_that_is_played_at_once() {
    let home = memory_home();
    let players = ["hard", "normal", "poyraz"];
    let mut test_app = start(&home, &players, None);
    while test_app.recorded.borrow().printed.is_empty() {
        test_app.tick();
    }
    let shown = newest::<Replay>(&home).record;
    let mut unseen = game(battle_setup(shown.seed, None, &players));
    assert_eq!(SANDBOX.with(|sandbox| unseen.play_out(sandbox)), []);
    assert!(unseen.state().scoreboard.set() > 1);
    assert_eq!(shown.checksums, unseen.record.checksums);
}

#[test]
fn a_save_between_rounds_goes_on_to_the_same_round() {
    let home = memory_home();
    let mut test_app = between_rounds(&home, "moon");
    test_app.app.rescue().unwrap();
    let mut saved = newest::<Save>(&home).game;
    test_app.play("settle");
    SANDBOX.with(|sandbox| saved.act(Action::Ready, sandbox).unwrap());
    assert_eq!(test_app.state().scoreboard.set(), 2);
    assert_eq!(test_app.state().checksum(), saved.state().checksum());
}

#[test]
fn keys_between_rounds_neither_buy_nor_throw() {
    let mut test_app = between_rounds(&memory_home(), "moon");
    let before = test_app.state().clone();
    test_app.play("key enter 2\nkey space\nsettle");
    let after = test_app.state();
    assert_eq!(after.scoreboard.turns(), before.scoreboard.turns() + 1);
    assert_eq!(after.players[1].money, before.players[1].money);
}

#[test]
fn the_consoles_change_between_rounds_is_kept() {
    let mut test_app = between_rounds(&memory_home(), "moon");
    test_app.play("key f12\nline m.give(0, \"laser\", 4)\nsettle\nkey f12\nsettle");
    assert!(test_app.state().is_shopping());
    test_app.play("key space\nsettle");
    assert_eq!(test_app.state().scoreboard.set(), 2);
    assert_eq!(test_app.state().players[0].weapons["laser"], 4);
}

#[test]
fn a_weapon_saved_while_a_bot_thinks_is_kept() {
    let home = memory_home();
    write(
        &home,
        "scripts/bots/thinker.rhai",
        &THINKER.replace("40000", "900000"),
    );
    let mut test_app = start(&home, &["thinker", "human"], Some("hills"));
    write(
        &home,
        "scripts/weapons/mud.rhai",
        "fn about() { #{ price: 10 } }",
    );
    test_app.play("wait 50");
    let has_mud = |test_app: &TestApp| test_app.state().weapon_source("mud").is_some();
    assert!(has_mud(&test_app));
    assert_eq!(test_app.state().thrower().aim.speed, 50);
    test_app.play("settle");
    assert!(has_mud(&test_app));
    assert_eq!(test_app.state().scoreboard.turns(), 1);
    test_app.app.rescue().unwrap();
    SANDBOX.with(|sandbox| {
        let mut playback = Playback::new(newest::<Save>(&home).game.record, sandbox).unwrap();
        while playback.state().scoreboard.turns() == 0 {
            playback.step(sandbox);
            assert_eq!(playback.parting, None);
        }
    });
}

#[test]
fn a_bot_thinks_over_several_ticks() {
    let home = memory_home();
    write(&home, "scripts/bots/thinker.rhai", THINKER);
    let ticks_to_decide = |mode: Mode| {
        let request = MatchRequest {
            mode,
            players: vec!["thinker".into(), "human".into()],
            ..MatchRequest::default()
        };
        let mut test_app = TestApp::new(&home, Opening::Match(request), Lang::En);
        (1..100).find(|_| {
            test_app.tick();
            test_app.game().bot_plan.is_some()
        })
    };
    assert!(matches!(ticks_to_decide(Mode::Duel), Some(8..30)));
    assert!(matches!(ticks_to_decide(Mode::Battle), Some(8..30)));
}

#[test]
fn a_later_rounds_broken_sky_is_reported_once_and_its_printing_is_shown() {
    let home = memory_home();
    let text = "fn landscape(game) { for x in 0..3200 { bar(x / 10, 150, x / 10, 199); } }
        fn sky(game) { print(`sky ${game.set}`); if game.set > 1 { throw \"rain\"; } }";
    write(&home, "scripts/landscapes/flat.rhai", text);
    let mut test_app = between_rounds(&home, "flat");
    test_app.play("settle\nwait 20");
    let recorded = test_app.recorded.borrow();
    assert_eq!(recorded.printed.matches("sky 2\n").count(), 1);
    assert!(
        matches!(&recorded.warnings[..], [only] if only.contains("flat.rhai:2") && only.contains("rain")),
        "{:?}",
        recorded.warnings
    );
}

#[test]
fn a_bot_that_is_fixed_while_it_thinks_starts_afresh() {
    let home = memory_home();
    write(
        &home,
        "scripts/bots/thinker.rhai",
        "fn aim(view) { loop {} }",
    );
    let mut test_app = start(&home, &["thinker", "human"], Some("hills"));
    write(&home, "scripts/bots/thinker.rhai", THINKER);
    test_app.play("settle");
    assert_eq!(test_app.state().players[0].throws, 1);
    assert_eq!(test_app.recorded.borrow().warnings, [""; 0]);
}
