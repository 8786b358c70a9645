//! Missions: each can be won, its stars are kept, and a user's own can be handed over.

use crate::support::{Home, in_repo};

fn played(home: &Home, mission: &str) -> String {
    let keys = in_repo(&format!("tests/data/missions/{mission}.keys"));
    home.run(&["mission", mission, "--keys", &keys]).ok()
}

#[test]
fn a_key_file_wins_each_mission_in_both_languages_and_its_replay_checks() {
    let list = Home::new().run(&["mission", "--list"]).ok();
    assert!(list.starts_with("first-throw\tThe first throw\n") && list.lines().count() >= 12);
    for (name, _) in list.lines().map(|line| line.split_once('\t').unwrap()) {
        for (home, words) in [
            (Home::new(), "Mission complete"),
            (Home::turkish(), "Görev tamam"),
        ] {
            assert!(played(&home, name).contains(words), "{name}");
            assert!(
                home.read("progress.ron").contains(&format!("\"{name}")),
                "{name}"
            );
            let replayed = home.run(&["replay", &home.files("replays")[0]]).ok();
            assert!(
                replayed.contains("every checksum") || replayed.contains("toplamları tutuyor"),
                "{name}"
            );
        }
    }
}

#[test]
fn a_worse_result_keeps_the_stars_and_help_from_the_console_earns_none() {
    let keys = std::fs::read_to_string(in_repo("tests/data/missions/first-throw.keys")).unwrap();
    let misses = |count: usize| "line 170\nline 100\nsettle\n".repeat(count);
    let play = |home: &Home, before: &str| {
        home.keys(&format!("{before}{keys}"), &["mission", "first-throw"])
            .ok()
    };
    let home = Home::new();
    assert!(
        play(
            &home,
            "key f12\nline current_match().set_wind(0)\nsettle\nkey f12\n"
        )
        .contains("complete")
    );
    assert!(!home.read("progress.ron").contains("first-throw"));
    for (count, stars, best) in [(4, 2, 2), (0, 3, 3), (7, 1, 3)] {
        assert!(play(&home, &misses(count)).contains(&format!("{stars} of 3 stars")));
        assert!(
            home.read("progress.ron")
                .contains(&format!("\"first-throw\": {best}"))
        );
    }
    let lost = home.keys(&misses(9), &["mission", "first-throw"]).ok();
    assert_eq!(lost, "Out of throws\nMission failed\n");
}

#[test]
fn the_days_challenge_follows_the_date_and_nothing_else() {
    let field = |home: Home, clock: &str| {
        home.write("keys", "key f12\nline let s = current_match().state(); print([s.landscape, s.things, s.wind])\nsettle\n");
        let ran = home
            .command(&["mission", "daily", "--keys", "keys"])
            .env("BOMBA_CLOCK", clock)
            .output();
        String::from_utf8(ran.unwrap().stdout).unwrap()
    };
    let today = field(Home::new(), "2030-06-01T00:10:00Z");
    assert_eq!(today.matches("is_target").count(), 3);
    let other = Home::with_seed(99);
    other.write(
        "scripts/landscapes/flat.rhai",
        "fn landscape(game) { bar(0, 150, 319, 199); #{} }",
    );
    assert_eq!(field(other, "2030-06-01T23:00:00Z"), today);
    assert_ne!(field(Home::new(), "2030-06-02T00:10:00Z"), today);
}

#[test]
fn a_users_mission_plays_at_a_friends_with_its_bot_and_its_weapon() {
    let (maker, friend) = (Home::new(), Home::new());
    maker.write(
        "scripts/bots/statue.rhai",
        "fn aim(view) { #{ angle: 10, speed: 100 } }",
    );
    maker.write(
        "scripts/weapons/zap.rhai",
        "fn launch(game, bomb) { hurt(1, 100); [] }",
    );
    maker.write(
        "scripts/missions/mine.rhai",
        r#"fn about() { #{ name: "Mine", players: ["human", "statue"], landscape: "moon", kit: #{ zap: 1 } } }"#,
    );
    assert!(
        maker
            .run(&["mission", "--list"])
            .ok()
            .ends_with("mine\tMine\n")
    );
    maker
        .run(&["pack", "missions/mine", "-o", "mine.bomba"])
        .ok();
    friend.copy_in(maker.path("mine.bomba"), "mine.bomba");
    let out = friend
        .keys(
            "key tab | key space | settle | key enter | key y",
            &["mine.bomba"],
        )
        .ok();
    assert_eq!(out, "Mission complete: 1 of 3 stars\n");
    let again = friend
        .keys("key tab | key space | settle", &["mission", "mine"])
        .ok();
    assert_eq!(again, out);
}

#[test]
fn a_kept_mission_keeps_its_stars_and_never_gets_another_weapon_of_the_name() {
    let author = Home::new();
    author.write(
        "scripts/weapons/sheep.rhai",
        "fn about() { #{ name: \"Sheep\", price: 100 } }",
    );
    author.write(
        "scripts/missions/baa.rhai",
        "fn about() { #{ name: \"Baa\", players: [\"human\"], kit: #{ sheep: 1 } } }
        fn launch(game, bomb) { finish(#{ winners: [0], stars: 2 }); [] }",
    );
    author
        .run(&["pack", "missions/baa", "-o", "baa.bomba"])
        .ok();
    let cartridge = author.path("baa.bomba");
    let keep = |home: &Home| {
        home.keys(
            "key space | settle | key esc | key y | wait 1",
            &[cartridge.to_str().unwrap()],
        )
    };

    let friend = Home::new();
    keep(&friend).ok();
    assert!(friend.read("progress.ron").contains("\"baa\": 2"));
    let shepherd = Home::new();
    shepherd.write(
        "scripts/weapons/sheep.rhai",
        "fn about() { #{ name: \"Mine\" } }",
    );
    assert!(
        keep(&shepherd)
            .err
            .contains("it needs its own scripts/weapons/sheep.rhai")
    );
    assert_eq!(shepherd.files("scripts/missions"), [""; 0]);
}
