//! The duel's thirteen required points, numbered as in docs/design-report.md, and our own choices.

use crate::support::{Home, in_repo};

/// In a calm, a throw straight up comes down on the thrower.
pub const OWN_GOAL: &str =
    "key f12 | line set wind 0 | line let m = current_match(); m.fire(90, 20); | settle | key f12";

fn lines(home: &Home, steps: &str) -> Vec<String> {
    home.keys(steps, &["duel"])
        .ok()
        .lines()
        .filter(|line| !line.starts_with("wind ="))
        .map(String::from)
        .collect()
}

/// Steps that aim the left player, from the opening aim, at a throw whose result is as wanted.
fn steps_to_aim(home: &Home, wind: i32, wanted: &str) -> String {
    let search = format!(
        "let m = new_match({}); m.set_wind({wind}); for a in 55..130 {{ for v in 50..=100 {{ let \
            r = m.trace(a, v);
         if {wanted} {{ print(`key left ${{a - 55}} | key up ${{v - 50}}`); return; \
         }} }} }} throw \"no such throw\";",
        home.seed
    );
    format!(
        "key f12 | line set wind {wind} | key f12 | {}",
        home.script(&search).ok().trim()
    )
}

#[test]
fn point_1_ten_buildings_of_one_width_and_random_heights() {
    let fills_its_columns = "s.heights.all(|h, i| h <= 150 && m.solid(i * 32, \
        200 - h) && m.solid(i * 32 + 31, 200 - \
         h) && !m.solid(i * 32, 199 - h))";
    let skylines = [1, 2, 3].map(|seed| {
        lines(
            &Home::with_seed(seed),
            &format!("ask s.heights | ask [s.heights.len(), {fills_its_columns}]"),
        )
    });
    assert!(skylines.iter().all(|lines| lines[1] == "[10, true]"));
    assert!(skylines[0][0] != skylines[1][0] && skylines[1][0] != skylines[2][0]);
}

#[test]
fn point_2_a_hit_wins_the_set_and_two_sets_the_match() {
    let home = Home::new();
    let aim = steps_to_aim(&home, 0, "r.hit == 1");
    let seen = lines(
        &home,
        &format!(
            "{aim} | ask s.heights | key space | settle | ask [s.score, s.set, s.turn, s.winner] \
             | ask s.heights | {OWN_GOAL} | ask s.winner"
        ),
    );
    assert_eq!(
        seen[1], "[[1, 0], 2, 1, ()]",
        "the loser throws first in the new set"
    );
    assert_ne!(seen[0], seen[2], "which has a new skyline");
    assert_eq!(
        seen[3..],
        ["Player 1 wins the match: 2 - 0", "0"],
        "and hitting yourself gives the set away"
    );
    assert_eq!(
        (home.files("saves").len(), home.files("replays").len()),
        (0, 1)
    );
}

#[test]
fn points_3_and_4_the_arrows_set_the_aim_and_it_stays() {
    let aims = "ask s.players.map(|p| [p.angle, p.speed])";
    let seen = lines(
        &Home::new(),
        &format!(
            "key up 5 | key down | key left 3 | key space | settle | key right 7 | key down 9 | \
             key enter | settle | {aims} | {OWN_GOAL} | {aims}"
        ),
    );
    assert_eq!(seen, ["[[58, 54], [118, 41]]", "[[90, 20], [118, 41]]"]);
}

#[test]
fn a_held_key_gathers_pace_and_losing_focus_lets_it_go_and_pauses() {
    let speed_after = |steps: &str| {
        lines(
            &Home::new(),
            &format!("key down 49 | hold up | {steps} | ask s.players[0].speed"),
        )[0]
        .parse::<i32>()
        .unwrap()
    };
    let first = speed_after("wait 60 | release up | wait 60");
    let second = speed_after("wait 120 | release up");
    assert!(first > 5 && second > first * 3, "{first} {second}");
    assert_eq!(speed_after("blur | wait 100 | focus | wait 100"), 2);
    assert_eq!(
        lines(
            &Home::new(),
            "key space | wait 9 | blur | wait 500 | ask s.flight_ticks"
        ),
        ["10"]
    );
}

#[test]
fn point_5_the_wind_is_drawn_again_at_every_turn() {
    let winds = lines(
        &Home::new(),
        &format!(
            "key up 50 | key space | settle | key up 50 | {}",
            ["key space | settle | ask s.wind"; 30].join(" | ")
        ),
    );
    let winds: Vec<i32> = winds.iter().map(|wind| wind.parse().unwrap()).collect();
    assert!(
        winds.iter().all(|wind| wind.abs() <= 10)
            && winds.iter().any(|wind| *wind > 4)
            && winds.iter().any(|wind| *wind < -4)
    );
    assert!(winds.windows(2).filter(|pair| pair[0] != pair[1]).count() > 22);
}

#[test]
fn point_6_a_head_wind_turns_the_bomb_back() {
    let xs = "ask m.trace(80, 90).path.map(|p| p[0])";
    let paths = lines(
        &Home::new(),
        &format!(
            "key f12 | line set wind 0 | key f12 | {xs} | key f12 | line set wind -10 | key f12 \
             | {xs}"
        ),
    );
    let [calm, windy] = [0, 1].map(|index| {
        paths[index]
            .trim_matches(['[', ']'])
            .split(", ")
            .map(|x| x.parse().unwrap())
            .collect::<Vec<i32>>()
    });
    assert!(
        calm.is_sorted() && calm[60] - calm[0] > calm[180] - calm[120],
        "drag slows it"
    );
    assert!(windy.iter().max() > windy.first() && windy.last() < windy.first());
}

#[test]
fn point_7_a_blast_digs_a_hole_that_later_bombs_fly_through() {
    let steps = "key f12 | line set max_wind 0 | line set wind 0 | line let m = current_match(); \
        let r = \
         m.trace(55, 50); | key f12 | ask m.solid(r.x, r.y) | key space | settle | ask \
         [m.solid(r.x, r.y + 9), m.solid(r.x, r.y + 10)] | key up 50 | key space | settle | ask \
         m.trace(55, 50).y - r.y > 5";
    assert_eq!(
        lines(&Home::new(), steps)[1..],
        ["true", "[false, true]", "true"]
    );
}

#[test]
fn point_8_speeds_stand_in_the_top_corners_and_the_wind_between() {
    let home = Home::new();
    let changed_thirds = |before: &str, after: &str| {
        let before = home.picture(before, &["duel"]);
        let after = home.picture(after, &["duel"]);
        [0..110, 110..210, 210..320].map(|columns| {
            columns
                .into_iter()
                .any(|x| (0..11).any(|y| before[(x, y)] != after[(x, y)]))
        })
    };
    assert_eq!(changed_thirds("key x", "key up"), [true, false, false]);
    assert_eq!(
        changed_thirds("key space | settle | key x", "key space | settle | key up"),
        [false, false, true]
    );
    assert_eq!(
        changed_thirds(
            "key f12 | line set wind  5 | key f12",
            "key f12 | line set wind -5 | key f12"
        ),
        [false, true, false]
    );
}

#[test]
fn point_9_a_bomb_comes_back_from_the_top_and_the_side_or_the_turn_passes_at_once() {
    for (wind, left_the_screen) in [(0, "p[1] < 0"), (10, "p[0] < 0")] {
        let home = Home::new();
        let aim = steps_to_aim(
            &home,
            wind,
            &format!("r.result == \"building\" && r.path.some(|p| {left_the_screen})"),
        );
        let steps = format!(
            "{aim} | key f12 | line let m = current_match(); let p = m.state().players[0]; let r \
             = m.trace(p.angle, p.speed); | key f12 | key space | settle | ask m.solid(r.x, r.y)"
        );
        assert_eq!(lines(&home, &steps), ["false"]);
    }
    let out = "key f12 | line set wind 10 | key f12 | key up 50 | key right 10 | ask m.trace(45, \
         100).path.len() < 60 | key space | wait 60 | ask s.turn";
    assert_eq!(lines(&Home::new(), out), ["true", "1"]);
}

#[test]
fn point_10_leaving_asks_and_takes_all_three_answers() {
    for (answer, saves) in [
        ("key enter", 1),
        ("key e", 1),
        ("key Y", 1),
        ("click 90 111", 1),
        ("key h", 0),
        ("key n", 0),
    ] {
        for leave in ["key esc", "close"] {
            let home = Home::turkish();
            assert_eq!(
                home.keys(
                    &format!("key space | settle | {leave} | {answer} | ask 1"),
                    &["duel"]
                )
                .ok(),
                "",
                "the program has ended"
            );
            assert_eq!(home.files("saves").len(), saves, "{leave}, {answer}");
            assert!(
                home.files("saves")
                    .iter()
                    .all(|name| !name.starts_with("autosave"))
            );
        }
    }
    assert_eq!(
        lines(
            &Home::new(),
            "close | key esc | key up | ask s.players[0].speed"
        ),
        ["51"]
    );
}

#[test]
fn point_11_the_start_screen_goes_on_renames_and_deletes() {
    let home = Home::new();
    home.keys("key up 1 | key esc | key y", &["duel"]).ok();
    home.keys("key up 2 | wait 99 | key esc | key y", &["duel"])
        .ok();
    let speed = |steps: &str| {
        home.keys(&format!("{steps} | ask s.players[0].speed"), &[])
            .ok()
    };
    assert_eq!(
        [
            speed("key enter"),
            speed("key down | key enter"),
            speed("key n | key enter")
        ],
        ["52\n", "51\n", "50\n"]
    );
    home.keys(
        "key f2 | line Ayşe'nin maçı | key down | key delete | key y",
        &[],
    )
    .ok();
    assert_eq!(home.files("saves"), ["Ayşe'nin maçı.ron"]);
}

#[test]
fn point_12_a_save_holds_everything_even_in_mid_flight() {
    let home = Home::new();
    home.write("mine.rhai", "fn settings(s) { s.crater_diameter = 33; s }");
    let before = "key up 7 | key space | settle | key left 9 | key space | wait 30";
    let after = "settle | ask s | ask m.trace(55, 57) | key space | settle | ask s";
    let straight = home
        .keys(
            &format!("{before} | {after}"),
            &["duel", "--rules", "mine.rhai"],
        )
        .ok();
    std::fs::remove_dir_all(home.path("saves")).unwrap();
    home.keys(
        &format!("{before} | key esc | key y"),
        &["duel", "--rules", "mine.rhai"],
    )
    .ok();
    std::fs::remove_file(home.path("mine.rhai")).unwrap();
    let listing = home.run(&["saves"]).ok();
    assert_eq!(
        home.keys(
            after,
            &["duel", "--load", listing.split('\t').next().unwrap()]
        )
        .ok(),
        straight
    );
}

#[test]
fn point_13_the_design_report_states_every_setting() {
    let report = std::fs::read_to_string(in_repo("docs/design-report.md")).unwrap();
    for line in Home::new()
        .keys("key f12 | line set", &["duel"])
        .ok()
        .lines()
        .skip_while(|line| !line.starts_with("loop_plans ="))
        .skip(1)
        .filter(|line| !line.starts_with("wind ="))
    {
        let (name, value) = line.split_once(" = ").unwrap();
        assert!(
            report.contains(&format!("| `{name}` | {} |", value.trim_end_matches(".0"))),
            "{line}"
        );
    }
    assert!(report.contains("charts/duel.svg"));
}

#[test]
fn keys_during_a_flight_are_dropped() {
    assert_eq!(
        lines(
            &Home::new(),
            "key space | key up 9 | key space | hold left | settle | wait 99 | ask [s.turns, \
             s.players.map(|p| [p.angle, p.speed])]"
        ),
        ["[1, [[55, 50], [125, 50]]]"]
    );
}

#[test]
fn a_blast_that_reaches_both_replays_the_set() {
    let script = "let m = new_match(1, #{ buildings: 2, crater_diameter: 200, max_height: 10, \
        max_wind: 0 });
        let v = 1; while !m.trace(60, v).both { v += 1; } m.fire(60, v); let s = m.state(); \
        print([s.score, s.set]);";
    assert_eq!(Home::new().script(script).ok(), "[[0, 0], 2]\n");
}

#[test]
fn a_crash_loses_one_throw_at_most() {
    let home = Home::new();
    home.keys(
        "key space | settle | key up 3 | key space | wait 5",
        &["duel"],
    )
    .ok();
    assert_eq!(
        home.keys("key enter | ask [s.turns, s.turn] | key esc | key n", &[])
            .ok(),
        "[1, 1]\n"
    );
    assert_eq!(home.files("saves").len(), 0);
}

#[test]
fn edited_rules_change_the_game_and_a_mod_keeps_the_rest() {
    let home = Home::new();
    home.run(&["init"]).ok();
    home.write(
        "scripts/duel.rhai",
        home.read("scripts/duel.rhai")
            .replace("s.buildings = 10", "s.buildings = 16"),
    );
    home.write("scripts/mods/gale.rhai", "fn wind(game) { 9 }");
    assert_eq!(
        home.keys(
            "ask [s.heights.len(), s.wind]",
            &["duel", "--rules", "gale"]
        )
        .ok(),
        "[16, 9]\n"
    );
}

#[test]
fn a_broken_hook_is_reported_once_and_the_match_goes_on() {
    for (hook, words) in [
        (
            "fn settings(s) { s.gravity = 0.0 / 0.0; s }",
            "gravity must be a number from 1 to 2000",
        ),
        (
            "fn settings(s) { s.buildings = 1; s }",
            "buildings must be a number from 2 to 32",
        ),
        (
            "fn settings(s) { s.gravity = 2000; s }",
            "max_speed must be from",
        ),
        ("fn wind(game) { loop {} }", "took too long"),
        ("fn wind(game) { let a = []; loop { a = [a]; } }", "too "),
        ("fn wind() { 1 }", "fn wind(game)"),
        ("fn skyline(game) { [1, 2] }", "each of the 10 buildings"),
        (
            "fn launch(game, bomb) { launch(game, bomb) }",
            "nested too deeply",
        ),
        ("fn fly(game, bomb) { [bomb, bomb] }", "at most 32"),
        (
            "fn impact(game, bomb, hit) { let s = \"x\"; loop { s += s; } }",
            "16 MB",
        ),
        (
            "fn outcome(game, hit) { save_image(\"x\") }",
            "cannot use save_image",
        ),
        ("fn draw(game) { nope() }", "unknown function"),
        (
            "fn gust(game) { import \"k\" + \"it\" as k; 1 }",
            "written out in quotes",
        ),
        ("fn wind(game) { 1 +* }", "2:"),
    ] {
        let home = Home::new();
        home.write("bad.rhai", format!("// Broken.\n{hook}"));
        let ran = home.keys(
            "key space | settle | key space | settle | ask s.turns",
            &["duel", "--rules", "bad.rhai"],
        );
        assert!(
            ran.err.starts_with("bad.rhai:2:")
                && ran.err.contains(words)
                && ran.err.matches("bad.rhai:2:").count() == 1,
            "{hook}: {ran:?}"
        );
        assert_eq!(ran.out, "2\n", "{hook}");
    }
}

#[test]
fn settings_are_refused_with_the_name_and_the_range() {
    Home::new()
        .script("new_match(1, #{ max_height: 500 })")
        .fails_with(1, "max_height must be a number from 10 to 150, not 500");
    Home::new()
        .script("new_match(1, #{ gravty: 5 })")
        .fails_with(1, "did you mean gravity?");
}
