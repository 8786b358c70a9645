//! Every screen can be used by a finger alone.

use crate::{
    battle::{LOSE_A_ROUND, TWO_PEOPLE},
    support::Home,
};

#[test]
fn a_swipe_in_the_shop_buys_nothing_and_a_tap_does() {
    let money = |steps: &str| {
        let steps = format!("{LOSE_A_ROUND} | {steps} | ask s.players.map(|p| p.money)");
        Home::new().keys(&steps, &TWO_PEOPLE).ok()
    };
    let before = money("wait 1");
    assert_eq!(money("swipe 100 100 100 50 | swipe 100 50 100 100"), before);
    assert_ne!(money("tap 100 60 | tap 100 60"), before);
}

#[test]
fn a_swipe_changes_no_setting_and_each_arrow_steps_its_own_way() {
    let volume = |steps: &str| {
        let home = Home::new();
        let steps = format!("key up 2 | key enter | {steps} | key f12 | line set | settle");
        let out = home.keys(&steps, &[]).ok();
        out.lines()
            .find(|line| line.starts_with("volume"))
            .unwrap()
            .to_owned()
    };
    assert_eq!(volume("swipe 149 106 200 30"), "volume = 5");
    assert_eq!(volume("key down 5 | tap 149 106"), "volume = 4");
    assert_eq!(volume("key down 5 | click 149 106"), "volume = 4");
    assert_eq!(volume("tap 286 106"), "volume = 6");
}

#[test]
fn the_words_of_the_bottom_line_press_their_keys() {
    let state = |steps: &str| {
        let steps = format!("{LOSE_A_ROUND} | {steps} | ask s.players.map(|p| p.money)");
        Home::new().keys(&steps, &TWO_PEOPLE).ok()
    };
    assert_eq!(state("tap 30 195"), state("key enter"));
    assert_eq!(state("key enter | click 100 195"), state("wait 1"));

    let home = Home::new();
    let script = "import \"kit\" as kit; key_spot(0, 0, 50, 50, \"home\"); print(read_key());";
    home.write("a.rhai", script);
    let ran = home.keys("settle | tap 99 99 | tap 9 9 | settle", &["run", "a.rhai"]);
    assert_eq!(ran.ok(), "home\n");
}

#[test]
fn a_swipe_over_the_saves_opens_none() {
    let home = Home::new();
    home.script("new_match(1).save(\"one\");").ok();
    let asks = "key f12 | line print(current_match().state().turn) | settle";
    let ran = home.keys(&format!("swipe 200 75 200 20 | {asks}"), &[]);
    assert_eq!(ran.out, "");
    assert_eq!(home.keys(&format!("tap 200 75 | {asks}"), &[]).ok(), "0\n");
}
