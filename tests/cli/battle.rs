//! The battle as its players and its scripts meet it.

use crate::support::{Home, Ran};

pub const TWO_PEOPLE: [&str; 7] = [
    "battle",
    "--landscape",
    "hills",
    "--player",
    "human",
    "--player",
    "human",
];
/// The thrower blows up until the round is over.
pub const LOSE_A_ROUND: &str = "key f12 | line let m = current_match(); \
    while m.state().phase == \"aim\" { \
    m.set_wind(0); if m.state().turn == 0 { m.fire(90, 20) } else { m.fire(60, 100) } } | settle \
    | key f12";
const MUD: &str = "fn about() { #{ name: by_lang(\"Mud\", \"Çamur\"), price: 200, count: 3 } }
    fn impact(game, bomb, hit) { #{ dirt: 30 } }";
const FLAT: &str =
    "fn landscape(game) { set_fill_style(SOLID_FILL, BROWN); bar(0, 150, 319, 199); }";

fn battle(home: &Home, landscape: &str, code: &str) -> Ran {
    home.script(&format!(
        "let m = new_battle(7, #{{ players: 2, landscape: \"{landscape}\" }}); {code}"
    ))
}

#[test]
fn a_script_plays_walks_and_shops() {
    let home = Home::new();
    home.write("scripts/landscapes/flat.rhai", FLAT);
    let out = battle(
        &home,
        "flat",
        r#"let s = m.state();
        print([s.phase, s.players[0].health, s.players[0].money, s.weapons.len() >= 16]);
        m.walk(-5);
        print([m.state().players[0].x - s.players[0].x, m.walk(500)]);
        m.give(0, "dirt", 2);
        m.choose("dirt");
        m.fire(45, 30);
        print(m.state().players[0].weapons.dirt);
        while m.state().phase == "aim" { m.set_wind(0); m.fire(90, 20); }
        let before = m.state().players[0].money;
        m.buy("roller");
        s = m.state();
        print([s.phase, before - s.players[0].money, s.players[0].weapons.roller]);
        m.ready();
        m.ready();
        print([m.state().phase, m.state().set, m.state().players[1].health]);"#,
    );
    assert_eq!(
        out.ok(),
        "[\"aim\", 100, 300, true]\n[-5, 19]\n1\n[\"shop\", 200, 4]\n[\"aim\", 2, 100]\n"
    );
}

#[test]
fn a_wrong_call_says_why() {
    let home = Home::new();
    for (code, words) in [
        ("m.choose(\"roler\")", "roller"),
        ("m.choose(\"cluster\")", "no 'cluster' left"),
        ("m.buy(\"roller\")", "only between rounds"),
        ("m.give(2, \"dirt\", 1)", "player"),
        ("new_battle(1, #{ players: 5 })", "players"),
        ("new_battle(1, #{ landscape: \"hils\" })", "hills"),
        ("new_match(1).walk(3)", "for a battle"),
    ] {
        battle(&home, "hills", code).fails_with(1, words);
    }
    let five = [&TWO_PEOPLE[..], &TWO_PEOPLE[3..], &TWO_PEOPLE[5..]].concat();
    home.run(&five).fails_with(1, "2 to 4 players");
}

#[test]
fn a_two_line_weapon_and_a_one_line_landscape_work() {
    let home = Home::new();
    home.write("scripts/weapons/mud.rhai", MUD);
    home.write("scripts/landscapes/flat.rhai", FLAT);
    let code = "m.give(0, \"mud\", 1); m.choose(\"mud\"); let r = m.fire(60, 40);
        print([m.solid(0, 149), m.solid(0, 150), m.solid(r.x, 140)]);";
    assert_eq!(battle(&home, "flat", code).ok(), "[false, true, true]\n");
}

#[test]
fn a_broken_weapon_is_named_once_and_left_out() {
    for (broken, place) in [
        (
            "fn about() { #{ price: 1 } }\nfn impact(game, bomb, hit) { #{ blast: } }",
            "bad.rhai:2:",
        ),
        ("fn about() {\n#{ price: -1 } }", "bad.rhai:1:"),
        (
            "fn about() { #{ price: 1 } }\nfn fly(game, bomb) {\nloop {} }",
            "bad.rhai:2:",
        ),
        (
            "fn about() { #{ price: 1 } }\nfn impact(game, bomb, hit) { #{ dirt: 999 } }",
            "bad.rhai:2:",
        ),
    ] {
        let home = Home::new();
        home.write("scripts/weapons/bad.rhai", broken);
        let arm = "key f12 | line let m = current_match(); if \"bad\" in m.state().weapons { \
            m.give(0, \"bad\", 5); m.choose(\"bad\") } | settle | key f12";
        let throws = ["key space | settle"; 3].join(" | ");
        let ran = home.keys(
            &format!("{arm} | {throws} | ask [s.turns, \"bad\" in s.weapons]"),
            &TWO_PEOPLE,
        );
        let told = ran
            .err
            .lines()
            .filter(|line| line.contains(place) && !line.contains("warning"));
        assert_eq!(
            (told.count(), ran.out.as_str()),
            (1, "[3, false]\n"),
            "{ran:?}"
        );
    }
}

#[test]
fn a_landscape_that_cannot_be_played_gets_a_message() {
    for (body, words) in [
        ("", "is empty"),
        ("bar(0, 0, 319, 199);", "wholly solid"),
        ("bar(0, 9, 319, 199);", "no room for 2 people"),
        ("\nnonsense();", "bad.rhai:2:"),
    ] {
        let home = Home::new();
        home.write(
            "scripts/landscapes/bad.rhai",
            format!("fn landscape(game) {{ {body} }}"),
        );
        let ran = home.keys(
            "key space | settle | ask [s.turns, s.landscape]",
            &["battle", "--landscape", "bad"],
        );
        assert!(
            ran.err.contains(words) && ran.out == "[1, \"hills\"]\n",
            "{ran:?}"
        );
    }
}

#[test]
fn floods_of_things_and_bombs_meet_their_limits() {
    let home = Home::new();
    home.write(
        "scripts/weapons/plague.rhai",
        "fn about() { #{ price: 0 } }
        fn fly(game, bomb) { [bomb, bomb] }
        fn impact(game, bomb, hit) { add_thing(#{ x: 9, y: 9, busy: true }); #{} }
        fn tick(game, thing) { [thing, thing] }",
    );
    let ran = home.keys(
        "ask m.choose(\"plague\") | key space | settle | ask [s.turns, s.things.len()]",
        &TWO_PEOPLE,
    );
    assert_eq!(ran.err.matches("at most 64 things").count(), 1, "{ran:?}");
    assert!(ran.out.ends_with("[1, 0]\n"), "{ran:?}");
}

#[test]
fn a_save_holds_its_weapons_and_pictures() {
    let home = Home::new();
    home.write("scripts/weapons/mud.rhai", MUD);
    home.write(
        "scripts/landscapes/drawn.rhai",
        "fn landscape(game) { put_image(0, 0, load_image(\"drawn\")); }",
    );
    let is_ground = |x: u32, y: u32| y > 120 + x / 8;
    let picture = image::RgbaImage::from_fn(320, 200, |x, y| {
        [170, 85, 0, 255 * u8::from(is_ground(x, y))].into()
    });
    picture
        .save(home.path("scripts/landscapes/drawn.png"))
        .unwrap();
    battle(&home, "drawn", "m.save(\"kept\");").ok();

    let other = Home::new();
    other.write("saves/kept.ron", home.read("saves/kept.ron"));
    let out = other.script(
        r#"let m = load_match("kept");
        while m.state().phase == "aim" { m.set_wind(0); m.fire(90, 20); }
        m.buy("mud"); m.ready(); m.ready();
        print([m.state().set, m.solid(0, 120), m.solid(0, 121),
            m.solid(319, 159), m.solid(319, 160)]);"#,
    );
    assert_eq!(out.ok(), "[2, false, true, false, true]\n");
}

#[test]
fn mods_stack_in_the_order_given() {
    let home = Home::new();
    home.write(
        "scripts/mods/half.rhai",
        "fn settings(s) { s.gravity /= 2.0; s } fn wind(game) { 1 }",
    );
    home.write(
        "scripts/mods/less.rhai",
        "fn settings(s) { s.gravity -= 10.0; s } fn wind(game) { 2 }",
    );
    for game in ["duel", "battle"] {
        let ask = |first: &str, second: &str| {
            let arguments = [game, "--rules", first, "--rules", second];
            let hills: &[&str] = if game == "battle" {
                &TWO_PEOPLE[1..]
            } else {
                &[]
            };
            home.keys(
                "ask [s.settings.gravity, s.wind]",
                &[&arguments, hills].concat(),
            )
            .ok()
        };
        assert_eq!(ask("half", "less"), "[40.0, 2]\n");
        assert_eq!(ask("less", "half"), "[45.0, 1]\n");
    }
    let code = "print(new_match(7, #{}, [\"moon\", \"bounce\"]).state().settings.drag)";
    assert_eq!(home.script(code).ok(), "0.0\n");
}

#[test]
fn an_old_mods_own_names_stay_its_own() {
    let home = Home::new();
    home.write(
        "scripts/mods/old.rhai",
        "fn settings(s) { s.health = \"fine\"; s.rounds = -1; s }
        fn damage(game, blow) { game + blow }
        fn tick(a, b) { a * b }
        fn start_turn(text) { text.len() }
        fn blast(x, y, size) { x + y + size }
        fn wind(game) { damage(1, 2) + tick(2, 2) + start_turn(\"ab\") + blast(1, 1, 1) }
        fn impact(game, bomb, hit) { #{ blast: 10, dirt: \"brown\" } }",
    );
    let code = "let m = new_match(7, #{}, \"old\"); m.fire(60, 40);
        print([m.state().wind, m.state().settings.health]);";
    assert_eq!(home.script(code).ok(), "[12, \"fine\"]\n");
}

#[test]
fn a_duels_mod_can_use_the_wider_hooks() {
    let home = Home::new();
    home.write(
        "scripts/mods/wide.rhai",
        "
        fn start_round(game) { add_wall(158, 20, 162, 199, RED); add_thing(#{ x: 100, y: 40 }); }
        fn start_turn(game) { hurt(game.turn, 60); }
        fn look(game, player) { #{ shirt: LIGHT_MAGENTA } }
        fn draw_thing(game, thing) { put_pixel(thing.x, thing.y, LIGHT_GREEN); }",
    );
    let arguments = ["duel", "--rules", "wide"];
    let picture = home.picture("key space | wait 9", &arguments);
    assert_eq!(picture[(100, 40)].0, [85, 255, 85]);
    assert_eq!(picture[(160, 45)].0, [170, 0, 0]);
    assert!(picture.pixels().any(|pixel| pixel.0 == [255, 85, 255]));
    let away = "m.fire(170, 99); m.fire(10, 99);";
    let code = format!("let m = new_match(7, #{{}}, \"wide\"); {away} print(m.state().score);");
    assert_eq!(home.script(&code).ok(), "[0, 1]\n");
}

#[test]
fn the_keys_walk_choose_and_shop() {
    let home = Home::new();
    let seen = "ask [s.steps, s.players[0].weapon]";
    let out = home
        .keys(&format!("key d | settle | key tab | {seen}"), &TWO_PEOPLE)
        .ok();
    assert_eq!(out, "[21, \"roller\"]\n");
    let bought = "ask [s.phase, s.players[0].weapons.jetpack]";
    let steps = format!(
        "{LOSE_A_ROUND} | key enter 2 | key delete | {bought} | key space 2 | settle | {bought}"
    );
    assert_eq!(
        home.keys(&steps, &TWO_PEOPLE).ok(),
        "[\"shop\", 1]\n[\"aim\", 1]\n"
    );
}

#[test]
fn a_drag_aims_and_so_do_typed_numbers() {
    let home = Home::new();
    let aim = "ask [s.players[0].angle, s.players[0].speed, s.turns]";
    for game in [&["duel"][..], &TWO_PEOPLE] {
        let dragged = home.keys(&format!("drag 100 140 130 100 | {aim}"), game);
        assert_eq!(dragged.ok(), "[53, 50, 0]\n");
        let typed = home.keys(
            &format!("line 999 | line 70 | line 33 | settle | {aim}"),
            game,
        );
        assert_eq!(typed.ok(), "[70, 33, 1]\n");
    }
}

#[test]
fn new_game_remembers_its_choices() {
    let home = Home::new();
    let choose = "key n | key down 2 | type Ayşe | key down | key right | key down 2 | key space \
        | key space | key down | key space | key enter";
    let chosen = home.picture(&format!("{choose} | key down"), &[]);
    home.keys(
        &format!("{choose} | key down | key enter | key esc | key n"),
        &[],
    )
    .ok();
    assert!(home.picture("key n", &[]) == chosen);
}

#[test]
fn the_field_tells_the_keys_until_the_first_throw() {
    let home = Home::new();
    let first = home.picture("wait 1", &["duel"]);
    home.keys("key space | settle | key esc | key n", &["duel"])
        .ok();
    assert!(
        first[(44, 140)].0 == [0, 0, 0]
            && home.picture("wait 1", &["duel"])[(44, 140)].0 != [0, 0, 0]
    );
}

#[test]
fn a_battle_leaves_a_replay_that_plays_and_makes_a_gif() {
    let home = Home::new();
    let out = home
        .run(&["battle", "--player", "easy", "--player", "hard"])
        .ok();
    assert!(out.contains("wins the battle: 2 - "), "{out}");
    let replay = format!("replays/{}", home.files("replays")[0]);
    assert!(
        home.run(&["replay", &replay])
            .ok()
            .contains("every checksum matches")
    );
    home.run(&["replay", &replay, "--gif", "battle.gif"]).ok();
    assert!(crate::contests::gif_hundredths(&home.path("battle.gif")) > 2000);
}

#[test]
fn a_bot_with_only_aim_plays_and_the_page_shows_each_pair() {
    let home = Home::new();
    home.write(
        "scripts/bots/a&b.rhai",
        "fn aim(view) { #{ angle: if view.me == 0 { 60 } else { 120 }, speed: 30 + random(40) } }",
    );
    let arguments = [
        "tournament",
        "a&b",
        "normal",
        "hard",
        "--battle",
        "--matches",
        "2",
        "-o",
        "page.html",
    ];
    assert!(home.run(&arguments).ok().ends_with("a&b\t0\t4\n"));
    let page = home.read("page.html");
    assert!(page.contains("a&amp;b") && !page.contains("a&b") && page.contains("Draws"));
    assert_eq!(page.matches("data:image/gif").count(), 3);
    assert_eq!(page.matches("<a download").count(), 3);
}

#[test]
fn the_ladder_keeps_a_fair_win_and_no_other() {
    let home = Home::new();
    home.write(
        "scripts/opponents/bidik.rhai",
        "fn about() { #{ rung: 1, name: \"Sakar\", landscape: \"moon\" } }
        fn aim(view) { #{ angle: 90, speed: 5 } }",
    );
    let turns = ["key space | settle"; 20].join(" | ");
    let cheat = "key f12 | line current_match().give(0, \"laser\", 1); | settle | key f12";
    assert!(
        home.keys(&format!("{cheat} | {turns}"), &["ladder"])
            .ok()
            .contains("wins the battle")
    );
    let aided = "key f12 | line let m = current_match(); m.trace(45, 50); m.fire(45, 50); | settle | key f12";
    let ran = home.keys(&format!("{aided} | {turns}"), &["ladder"]);
    assert!(ran.ok().contains("wins the battle"));
    assert!(!home.read("progress.ron").contains("bidik"));
    assert!(
        home.keys(&turns, &["ladder"])
            .ok()
            .contains("wins the battle")
    );
    assert!(home.read("progress.ron").contains("\"bidik\": "));
    assert_eq!(home.keys("ask s.landscape", &["ladder"]).ok(), "city\n");
}
