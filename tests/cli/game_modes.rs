//! Teams, people who move, and the hooks that whole game modes are made of.

use crate::support::Home;

const FLAT: &str = "fn landscape(game) { set_ink(BROWN); bar(0, 150, 319, 199); #{} }";

/// Runs a script in which `m` is a battle on flat ground under this mod.
#[track_caller]
fn with_mod(rules: &str, options: &str, script: &str) -> String {
    let home = Home::new();
    home.write("scripts/landscapes/flat.rhai", FLAT);
    home.write("scripts/mods/trial.rhai", rules);
    home.script(&format!(
        "let m = new_battle(7, #{{ landscape: \"flat\", {options} }}, \"trial\"); {script}"
    ))
    .ok()
}

#[test]
fn a_team_shares_its_win_takes_turns_with_the_other_and_earns_nothing_from_friends() {
    let rules = "fn launch(game, bomb) { if game.turns == 4 { hurt(0, 999); hurt(2, 999); hurt(3, 999); } [] }";
    let script = "for turn in 0..5 { write(m.state().turn); m.fire(90, 1); }
        let s = m.state(); print([s.winners, s.score, s.players.map(|p| p.team), s.players[0].dealt, s.phase]);";
    let out = with_mod(rules, "teams: [0, 0, 1, 1], rounds: 1", script);
    assert_eq!(
        out,
        "02130[[0, 1], [1, 1, 0, 0], [0, 0, 1, 1], 200, \"over\"]\n"
    );
}

#[test]
fn a_bots_enemy_is_never_its_friend() {
    let home = Home::new();
    home.write(
        "scripts/mods/row.rhai",
        "fn spots(game) { [40, 280, 70, 250] }",
    );
    home.write("scripts/bots/telling.rhai", "fn aim(view) { if view.turns < 4 { print([view.me, view.enemy]); } #{ angle: 90, speed: 9 } }");
    let players = ["--player", "telling"].repeat(4);
    let out = home
        .run(
            &[
                &[
                    "battle",
                    "--teams",
                    "1,2,1,2",
                    "--rules",
                    "row",
                    "--landscape",
                    "moon",
                ],
                &players[..],
            ]
            .concat(),
        )
        .ok();
    assert!(
        out.starts_with("[0, 3]\n[1, 2]\n[2, 3]\n[3, 2]\n") && out.contains(" and telling "),
        "{out}"
    );
    home.run(&["battle", "--teams", "1,2,1"])
        .fails_with(1, "one for each of the 2 players");
    home.run(&["battle", "--teams", "2,2"])
        .fails_with(1, "nobody to fight");
}

#[test]
fn people_jump_for_steps_and_blasts_throw_them() {
    let script =
        "print([m.jump(1), m.jump(-1), m.jump(1), m.state().steps, m.state().players[0].health]);";
    assert_eq!(with_mod("", "", script), "[16, -16, 0, 0, 100]\n");
    let rules = "fn launch(game, bomb) { blast(game.players[1].x + 14, 146, 24); [] }
        fn damage(game, blow) { if blow.cause == \"blast\" { print([blow.x, blow.y]); } }";
    let out = with_mod(
        rules,
        "",
        "let x = m.state().players[1].x; m.fire(90, 1); print(m.state().players[1].x < x - 4);",
    );
    assert_eq!(out, "[285, 146]\ntrue\n");
}

#[test]
fn a_push_works_in_a_duel_too_and_only_a_hard_landing_hurts() {
    let script = |speed: i32| {
        let rules = format!("fn launch(game, bomb) {{ push_player(0, 0, -{speed}); [] }}");
        with_mod(
            &rules,
            "",
            "m.fire(90, 1); print(m.state().players[0].health);",
        )
    };
    assert_eq!(script(80), "100\n");
    assert!((35..45).contains(&script(200).trim().parse::<i32>().unwrap()));
    let home = Home::new();
    home.write(
        "scripts/mods/shove.rhai",
        "fn launch(game, bomb) { push_player(0, 20, -60); [] }",
    );
    let moved = "let m = new_match(7, #{}, \"shove\"); let x = m.state().players[0].x; m.fire(90, 1); print(m.state().players[0].x - x);";
    assert_eq!(home.script(moved).ok(), "9\n");
}

#[test]
fn no_tree_or_crystal_stops_a_walk() {
    let script = r#"for land in ["hills", "cave", "moon"] { for seed in 1..4 {
        let m = new_battle(seed, #{ players: 1, landscape: land });
        let gone = 0;
        for turn in 0..9 { gone += m.walk(24); m.fire(180, 100); }
        write(`${gone} `);
    } }"#;
    assert_eq!(Home::new().script(script).ok().trim(), ["216"; 9].join(" "));
}

#[test]
fn a_parachute_gives_no_new_steps_and_no_new_wind() {
    let script = r#"m.give(0, "parachute", 2); m.walk(20); m.set_wind(77); m.choose("parachute"); m.fire(90, 1);
        let s = m.state(); print([s.turn, s.steps, s.wind, s.players[0].weapons.cluster]);"#;
    assert_eq!(with_mod("", "", script), "[0, 4, 77, 0]\n");
}

#[test]
fn control_gets_the_keys_at_each_tick_and_a_save_in_mid_flight_goes_on_alike() {
    let rules = "fn control(game, keys) { if keys.left { this.ticks = (this.ticks ?? 0) + 1; print([game.is_aiming, game.bombs.len(), this.ticks]); } }";
    let script = "m.hold(#{ left: true }, 2); m.hold(#{}, 5); m.throw_bomb(60, 50); m.hold(#{ left: true }, 1); print(m.state().turn_ticks);";
    assert_eq!(
        with_mod(rules, "", script),
        "[true, 0, 1]\n[true, 0, 2]\n[false, 1, 3]\n8\n"
    );

    let steered = r#"m.give(0, "jetpack", 1); m.choose("jetpack"); m.throw_bomb(90, 1); m.hold(#{ up: true, right: true }, 50);
        m.save("up"); let copy = load_match("up");
        for one in [m, copy] { one.hold(#{ fire: true }, 600); }
        let me = m.state().players[0];
        print([m.state() == copy.state(), me.x > 70, me.health, m.state().turn, m.state().is_aiming]);"#;
    assert_eq!(with_mod("", "", steered), "[true, true, 100, 0, true]\n");
}

#[test]
fn the_timer_takes_a_slow_players_turn_and_the_replay_repeats_that() {
    let home = Home::new();
    home.write("scripts/mods/sudden.rhai", "fn start_turn(game) { if game.turns == 2 { finish(#{ winners: [1], text: \"Enough\" }); } }");
    let steps = "hold left | wait 30 | release left | wait 900 | ask s.turn | wait 1200";
    let out = home
        .keys(steps, &["duel", "--rules", "timer", "--rules", "sudden"])
        .ok();
    assert_eq!(out, "1\nEnough\nPlayer 2 wins\n");
    assert!(
        home.run(&["replay", &home.files("replays")[0]])
            .ok()
            .contains("every checksum matches")
    );
}

#[test]
fn rules_that_end_every_turn_do_not_hang_the_match() {
    let home = Home::new();
    home.write(
        "scripts/mods/skip.rhai",
        "fn start_turn(game) { end_turn(); }",
    );
    let ran = home.script("print(new_match(7, #{}, \"skip\").state().turns);");
    assert!(
        ran.out == "16\n" && ran.err.contains("16 turns in a row"),
        "{ran:?}"
    );
}

#[test]
fn water_that_rises_drowns_in_both_games() {
    let rules = "fn launch(game, bomb) { set_water(140); [] }";
    assert_eq!(
        with_mod(
            rules,
            "",
            "m.fire(90, 1); print(m.state().players.map(|p| p.health));"
        ),
        "[0, 0]\n"
    );
    let home = Home::new();
    home.write(
        "scripts/mods/deluge.rhai",
        "fn launch(game, bomb) { set_water(0); [] }",
    );
    let script = "let m = new_match(7, #{}, \"deluge\"); m.fire(90, 1); print([m.state().set, m.state().water]);";
    assert_eq!(home.script(script).ok(), "[2, 200]\n");
}

#[test]
fn below_asks_the_next_script_once_and_only_when_it_is_called() {
    let rules = "fn launch(game, bomb) { if game.turns == 1 { set_health(0, 0); } [] }
        fn outcome(game, hit) { print(\"asked\"); if game.turns == 0 { #{ next: 0 } } else { below() + #{ next: 0 } } }";
    let script = "m.fire(90, 1); write(m.state().turn); m.fire(90, 1); print([m.state().score, m.state().players[1].money]);";
    assert_eq!(
        with_mod(rules, "", script),
        "asked\n0asked\n[[0, 1], 600]\n"
    );
}

#[test]
fn a_thing_sees_every_other_and_a_fragile_one_knows_who_blasted_it() {
    let rules = "fn launch(game, bomb) { for x in [100, 200] { add_thing(#{ x: x, y: 149, fragile: true }); } blast(104, 149, 10); [] }
        fn tick(game, thing) { if thing.age == 1 { print([game.things.len(), game.things[0].script, thing.blasted_by]); } }";
    assert_eq!(
        with_mod(rules, "", "m.fire(90, 1);"),
        "[2, \"trial\", 0]\n[2, \"trial\", ()]\n"
    );
}

#[test]
fn a_record_lasts_between_matches_and_a_replay_has_it_as_it_was() {
    let home = Home::new();
    let rules =
        "fn start_round(game) { remember(\"n\", (recall(\"n\") ?? 0) + 1); print(recall(\"n\")); }
        fn launch(game, bomb) { finish(#{ stars: recall(\"n\") }); [] }";
    home.write("scripts/mods/counting.rhai", rules);
    for count in 1..=3 {
        let out = home
            .keys("key space | settle", &["duel", "--rules", "counting"])
            .ok();
        assert_eq!(out, format!("{count}\nNobody wins\n"));
    }
    for replay in home.files("replays") {
        assert!(
            home.run(&["replay", &replay])
                .ok()
                .contains("every checksum matches")
        );
    }
    assert!(home.read("progress.ron").contains("Int(3)"));
}

#[test]
fn bots_follow_the_goal_and_win_the_hill() {
    let home = Home::new();
    home.write("scripts/mods/peace.rhai", "fn launch(game, bomb) { [] }");
    let bots = ["--player", "normal", "--player", "easy"];
    let out = home
        .run(
            &[
                &[
                    "battle",
                    "--rules",
                    "king",
                    "--rules",
                    "peace",
                    "--landscape",
                    "hills",
                ],
                &bots[..],
            ]
            .concat(),
        )
        .ok();
    assert_eq!(out, "King of the hill!\nnormal wins\n");
}

#[test]
fn an_old_mods_own_function_may_have_a_new_hooks_name() {
    let rules = "fn control(value, limit) { min(value, limit) } fn wind(game) { control(9, 3) }";
    assert_eq!(
        with_mod(rules, "", "m.fire(90, 100); print(m.state().wind);"),
        "3\n"
    );
}

#[test]
fn a_mod_that_walks_is_tried_in_a_battle_and_its_finish_is_the_whole_teams() {
    let home = Home::new();
    home.write("scripts/mods/race.rhai", "fn settings(s) { s.steps = 80; s } fn launch(game, bomb) { finish(#{ winners: [game.turn] }); [] }");
    assert_eq!(
        home.keys("key f5 | ask s.steps", &["edit", "mods/race"])
            .ok(),
        "80\n"
    );
    let players = ["--player", "easy"].repeat(4);
    let out = home
        .run(
            &[
                &["battle", "--teams", "1,2,1,2", "--rules", "race"],
                &players[..],
            ]
            .concat(),
        )
        .ok();
    assert!(out.contains("easy 1 and easy 3 win"), "{out}");
}
