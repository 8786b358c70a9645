//! Whole apps that play each other over wires in memory.

use crate::{
    app::Opening,
    artillery::{Game, Mode},
    base::message::Lang,
    script::Pace,
    storage::{Home, MatchRequest, Save, Stored, media::pictures},
    testing::{TestApp, Wires, assert_current, memory_home, table::FRAME},
};
use std::time::Duration;

struct Room {
    wires: Wires,
    /// The host is the first.
    apps: Vec<TestApp>,
    homes: Vec<Home>,
}

fn game_of(app: &TestApp) -> &Game {
    app.app.game().unwrap()
}

fn files_in(home: &Home, folder: &str) -> Vec<String> {
    let paths = home.files.list(&home.path(folder), "ron");
    paths
        .iter()
        .map(|path| home.files.read_text(path, 1 << 24).unwrap())
        .collect()
}

impl Room {
    fn hosted(home: Home, players: &[&str], mods: &[&str]) -> Self {
        let words = |words: &[&str]| words.iter().map(|&word| word.into()).collect();
        let request = MatchRequest {
            mode: Mode::Battle,
            players: words(players),
            mods: words(mods),
            ..MatchRequest::default()
        };
        let wires = Wires::default();
        let host = TestApp::wired(
            wires.clone(),
            Pace::Simulated,
            &home,
            Opening::Host(request, None),
            Lang::En,
        );
        Self {
            wires,
            apps: vec![host],
            homes: vec![home],
        }
    }

    fn join(&mut self, home: Home, player: &str) {
        let printed = self.apps[0].recorded.borrow().printed.clone();
        let (address, code) = printed.lines().next().unwrap().split_once('\t').unwrap();
        let opening = Opening::Join {
            address: address.into(),
            code: code.into(),
            player: Some(player.into()),
        };
        self.apps.push(TestApp::wired(
            self.wires.clone(),
            Pace::Simulated,
            &home,
            opening,
            Lang::Tr,
        ));
        self.homes.push(home);
        self.frames(40);
    }

    fn frames(&mut self, count: usize) {
        for _ in 0..count {
            self.wires.pass(FRAME);
            self.apps.iter_mut().for_each(TestApp::tick);
        }
    }

    fn until(&mut self, is_so: impl Fn(&Self) -> bool) {
        for _ in 0..10_000 {
            if is_so(self) {
                return;
            }
            self.frames(10);
        }
        panic!(
            "it never came: {:?}",
            Vec::from_iter(
                self.apps
                    .iter()
                    .map(|app| app.recorded.borrow().warnings.clone())
            )
        );
    }

    fn play_to_same_replays(&mut self) {
        self.until(|room| {
            room.homes
                .iter()
                .all(|home| !files_in(home, "replays").is_empty())
        });
        for (home, app) in self.homes.iter().zip(&self.apps) {
            assert!(files_in(home, "replays") == files_in(&self.homes[0], "replays"));
            assert_eq!(files_in(home, "saves").len(), 0);
            assert_eq!(app.recorded.borrow().warnings, [""; 0]);
        }
    }
}

fn home_with(file: &str, text: &str) -> Home {
    let home = memory_home();
    home.files.write(&home.path(file), text.as_bytes()).unwrap();
    home
}

fn short_battles() -> Home {
    home_with(
        "scripts/mods/short.rhai",
        "fn settings(s) { s.health = 30; s.rounds = 2; s }",
    )
}

#[test]
fn three_sides_store_one_replay_through_delay_and_a_link_that_drops_for_a_minute() {
    for mods in [&["short"][..], &["short", "timer", "crates"]] {
        let mut room = Room::hosted(short_battles(), &["remote", "hard", "remote"], mods);
        room.wires.0.delay.set(Duration::from_millis(150));
        room.join(
            home_with(
                "scripts/weapons/bomb.rhai",
                "fn impact(game, bomb, hit) { #{ blast: 99 } }",
            ),
            "hard",
        );
        room.join(memory_home(), "normal");
        room.until(|room| game_of(&room.apps[0]).state().scoreboard.turns() == 2);
        room.wires.0.is_down.set(true);
        room.frames(3600);
        room.wires.0.is_down.set(false);
        room.play_to_same_replays();
    }
}

#[test]
fn each_side_sees_the_other_aim_and_steer() {
    let home = home_with(
        "scripts/mods/armed.rhai",
        "fn start_round(game) { give_weapon(0, \"missile\", 1); give_weapon(0, \"heavy\", -1); give_weapon(0, \"roller\", -1); }",
    );
    let mut room = Room::hosted(home, &["remote", "human"], &["armed"]);
    room.join(memory_home(), "human");
    room.apps[1].play("key left 20");
    room.frames(4);
    assert_eq!(game_of(&room.apps[0]).state().thrower().aim.angle, 75);
    room.apps[0].play("key space");
    assert!(game_of(&room.apps[0]).record.actions.is_empty());

    for steps in [
        "key tab",
        "key up 5",
        "key space",
        "hold right",
        "release right",
    ] {
        room.apps[1].play(steps);
        room.frames(25);
    }
    room.until(|room| {
        room.apps
            .iter()
            .all(|app| game_of(app).state().scoreboard.turns() == 1)
    });
    let [host, guest] = [0, 1].map(|side| game_of(&room.apps[side]));
    assert_eq!(host.state().checksum(), guest.state().checksum());
    let shot = host.state().players[0].last.as_ref().unwrap();
    let step = |tick: usize| shot.path[tick + 5].0 - shot.path[tick].0;
    assert!(step(52) > step(5) + 3, "{:?}", shot.path);
}

#[test]
fn when_the_host_leaves_everyone_keeps_a_save() {
    let mut room = Room::hosted(memory_home(), &["human", "remote"], &[]);
    room.join(memory_home(), "human");
    room.apps[0].play("key space");
    room.until(|room| game_of(&room.apps[1]).state().scoreboard.turns() == 1);
    room.apps[0].play("key esc\nkey y");
    room.frames(5);
    assert!(!room.wires.0.is_listening.get());
    assert!(room.apps[1].recorded.borrow().warnings[0].contains("ev sahibi ayrıldı"));
    room.apps[1].play("key enter");
    for home in &room.homes {
        let [save] = &files_in(home, "saves")[..] else {
            panic!()
        };
        let game = Save::parse(save, "").unwrap().game;
        assert_eq!(
            (game.state().scoreboard.turns(), game.has_remote()),
            (1, false)
        );
    }
}

#[test]
fn a_hosts_hungry_mod_meets_the_guests_limits_and_writes_nothing_there() {
    let hungry = "fn start_turn(game) { remember(\"seen\", 1); if game.turns == 1 { let a = [1]; loop { a += a; } } }
        fn fly(game, bomb) { if game.turns == 2 { loop {} } }";
    let home = short_battles();
    home.files
        .write(&home.path("scripts/mods/hungry.rhai"), hungry.as_bytes())
        .unwrap();
    let mut room = Room::hosted(home, &["hard", "remote"], &["short", "hungry"]);
    room.join(memory_home(), "hard");
    room.until(|room| !files_in(&room.homes[1], "replays").is_empty());
    let guest = &room.homes[1];
    assert!(files_in(guest, "replays") == files_in(&room.homes[0], "replays"));
    assert!(room.apps[1].recorded.borrow().warnings[0].contains("hungry.rhai"));
    assert!(guest.profile().progress().unwrap().remembered.is_empty());
}

#[test]
fn the_match_goes_on_under_the_console_which_cannot_change_it() {
    let mut room = Room::hosted(memory_home(), &["remote", "human"], &[]);
    room.join(memory_home(), "hard");
    room.apps[0].play("key f12\nline current_match().set_wind(77)\nsettle");
    room.until(|room| game_of(&room.apps[0]).state().scoreboard.turns() == 1);
    assert!(room.apps[0].recorded.borrow().warnings[0].contains("cannot be changed"));
    assert!(
        game_of(&room.apps[0])
            .record
            .actions
            .iter()
            .all(|entry| entry.action.is_players_own())
    );
}

#[test]
fn the_host_shows_its_address_and_codes() {
    let mut room = Room::hosted(memory_home(), &["human", "remote"], &[]);
    room.frames(10);
    let picture = pictures::png_bytes(room.apps[0].app.frame()).unwrap();
    assert_current("tests/golden/hosting-en.png", &picture);
}
