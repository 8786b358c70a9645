//! Playing with a gamepad alone.

use crate::support::{Home, in_repo};

/// Each word is a button of the first pad, tapped once.
fn taps(buttons: &str) -> String {
    let tap = |button: &str| format!("pad 0 {button} down | pad 0 {button} up");
    buttons.split(' ').map(tap).collect::<Vec<_>>().join(" | ")
}

#[test]
fn a_duel_goes_from_the_start_screen_to_its_end() {
    let own_goal = format!(
        "{} | pad 0 down down | wait 150 | pad 0 down up | {} | settle",
        taps(&["left"; 35].join(" ")),
        taps("a")
    );
    let steps = format!("{} | {own_goal} | {own_goal} | settle", taps("a a"));
    assert_eq!(
        Home::new().keys(&steps, &[]).ok(),
        "Player 2 wins the match: 2 - 0\n"
    );
}

#[test]
fn a_battle_is_walked_armed_and_thrown() {
    let steps = format!(
        "ask s.players[0].x | {} | settle | ask [s.players[0].x, s.players[0].weapon] | {} | settle | ask s.turns",
        taps("y r r"),
        taps("a")
    );
    assert_eq!(
        Home::new()
            .keys(&steps, &["battle", "--landscape", "hills"])
            .ok(),
        "41\n[47, \"roller\"]\n1\n"
    );
}

#[test]
fn the_platformers_first_level_is_cleared() {
    let keys = in_repo("tests/data/rooftops/level1-pad.keys");
    assert_eq!(
        Home::new().run(&["run", "rooftops", "--keys", &keys]).ok(),
        "Level 1 cleared\n"
    );
}

#[test]
fn an_unplugged_pad_lets_go_and_pauses_a_match() {
    let home = Home::new();
    let held = home.keys("pad 0 up down | pad 0 unplug | wait 200 | pad 0 b down | wait 200 | ask s.players[0].speed", &["duel"]);
    assert_eq!(held.ok(), "51\n");
    let flying = home.keys(
        "pad 0 a down | pad 0 unplug | wait 900 | ask s.turns",
        &["duel"],
    );
    assert_eq!(flying.ok(), "0\n");
}

fn printed(script: &str, steps: &str) -> String {
    let home = Home::new();
    home.write("t.rhai", script);
    home.keys(&format!("wait 2 | {steps} | wait 2"), &["run", "t.rhai"])
        .ok()
}

#[test]
fn a_script_tells_four_pads_and_their_sticks_apart() {
    let script = r#"let last = ();
        loop {
            let now = [pad_down(3, "left"), pad_axis(3, "x"), pad_hit(1, "b"), key_down("left")];
            if now != last { print(now); }
            last = now;
            wait_frame();
        }"#;
    assert_eq!(
        printed(
            script,
            "pad 3 stick -0.1 0 | pad 3 stick -0.75 0 | pad 1 b down | pad 3 unplug"
        ),
        "[false, 0.0, false, false]\n[true, -0.75, false, false]\n[true, -0.75, true, false]\n[false, 0.0, false, false]\n"
    );
}

#[test]
fn a_script_that_knows_no_pads_gets_keys_and_a_menu_always_does() {
    assert_eq!(
        printed("loop { print(read_key()); }", &taps("left a start")),
        "left\nspace\nenter\n"
    );
    let menu = r#"pad_down(0, "a"); print(show_menu(["a", "b", "c"]));"#;
    assert_eq!(printed(menu, &taps("up a")), "2\n");
}

#[test]
fn a_wrong_step_names_the_buttons() {
    Home::new()
        .keys("pad 0 z down", &[])
        .fails_with(1, "left, right, up");
}
