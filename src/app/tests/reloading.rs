//! Files that change while the app runs.

use super::{battle, newest, read, state, test_app, write};
use crate::{
    app::Opening,
    artillery::{Mode, Playback},
    base::message::Lang,
    storage::{MatchRequest, Replay, Save, scripts::stock},
    testing::{SANDBOX, TestApp, memory_home},
};

const RULES: &str = "scripts/duel.rhai";

fn rules_with(old: &str, new: &str) -> String {
    stock::source(RULES).unwrap().text.replace(old, new)
}

#[test]
fn saved_rules_apply_to_the_next_throw_and_broken_ones_never() {
    let (mut test_app, home) = test_app(state());
    write(
        &home,
        RULES,
        &rules_with("s.crater_diameter = 18", "s.crater_diameter = 31"),
    );
    test_app.play("wait 60");
    assert_eq!(test_app.state().settings.crater_diameter, 31);
    test_app.play("key space\nsettle");

    write(
        &home,
        RULES,
        &rules_with("s.gravity = 100.0", "s.gravity = "),
    );
    test_app.play("wait 60\nkey space\nsettle");
    assert_eq!(test_app.state().settings.crater_diameter, 31);
    let warnings = test_app.recorded.borrow().warnings.clone();
    assert!(matches!(&warnings[..], [only] if only.starts_with("scripts/duel.rhai:")));

    // The reload and the console's changes are actions, so the replay still matches.
    test_app.play(
        "key f12\n\
         line set gravity 80\n\
         line let m = current_match(); while m.state().winner == () { m.set_wind(0); m.fire(90, \
         20); }\n\
         settle",
    );
    let record = newest::<Replay>(&home).record;
    SANDBOX.with(|sandbox| {
        let mut playback = Playback::new(record, sandbox).unwrap();
        while !playback.is_finished() {
            playback.step(sandbox);
            assert_eq!(playback.parting, None);
        }
        assert_eq!(
            (
                playback.state().settings.crater_diameter,
                playback.state().settings.gravity
            ),
            (31, 80.0)
        );
    });
}

#[test]
fn a_weapon_saved_in_mid_battle_is_in_the_shop_and_in_the_replay() {
    let (mut test_app, home) = test_app(battle());
    let price = |test_app: &TestApp| {
        let mut offers = test_app.state().armoury.offers().iter();
        offers
            .find(|offer| offer.name == "mud")
            .map(|offer| offer.price)
    };
    test_app.play("key space");
    for (text, expected) in [
        ("#{ price: 70 }", Some(70)),
        ("#{ price: ", None),
        ("#{ price: 0 }", Some(0)),
    ] {
        write(
            &home,
            "scripts/weapons/mud.rhai",
            &format!("fn about() {{ {text} }}"),
        );
        test_app.play("wait 60\nsettle\nwait 1");
        assert_eq!(price(&test_app), expected);
    }
    assert_eq!(test_app.recorded.borrow().warnings.len(), 1);
    test_app.play("key tab\nkey space\nsettle");
    let record = newest::<Save>(&home).game.record;
    SANDBOX.with(|sandbox| {
        let mut playback = Playback::new(record, sandbox).unwrap();
        while playback.state().scoreboard.turns() < test_app.state().scoreboard.turns() {
            playback.step(sandbox);
            assert_eq!(playback.parting, None);
        }
        assert_eq!(
            playback.state().armoury.offers(),
            test_app.state().armoury.offers()
        );
    });
}

#[test]
fn a_saved_script_restarts_and_a_broken_save_leaves_it_running() {
    let home = memory_home();
    write(&home, "scripts/words.rhai", "fn word() { \"a\" }");
    write(
        &home,
        "scripts/own.rhai",
        "import \"words\" as w; print(w::word()); loop { print(read_key()); }",
    );
    let mut test_app = TestApp::new(
        &home,
        Opening::Run {
            script: "own".into(),
            arguments: Vec::new(),
        },
        Lang::En,
    );
    write(&home, "scripts/words.rhai", "fn word() { \"bb\" }");
    test_app.play("wait 200");
    write(&home, "scripts/own.rhai", "print(");
    test_app.play("wait 200\nkey x");
    write(&home, "scripts/own.rhai", "print(\"fixed\")");
    test_app.play("wait 200");
    assert_eq!(test_app.recorded.borrow().printed, "a\nbb\nx\nfixed\n");
    assert_eq!(test_app.recorded.borrow().warnings.len(), 1);
}

#[test]
fn the_editor_notices_another_programs_save() {
    let (mut test_app, home) = test_app(Opening::Edit("own".into()));
    let on_disk = || read(&home, "scripts/own.rhai");
    write(&home, "scripts/own.rhai", "theirs");
    test_app.play("wait 60\nkey end\ntype !\nkey f2");
    assert_eq!(on_disk(), "theirs!", "an unchanged text follows the file");

    write(&home, "scripts/own.rhai", "theirs again");
    test_app.play("type ?\nkey f2");
    assert_eq!(
        on_disk(),
        "theirs again",
        "a save asks before it replaces their work"
    );
    test_app.play("key k\nkey f2");
    assert_eq!(on_disk(), "theirs!?");
}

#[test]
fn a_saved_bot_plays_on_with_its_new_text_and_its_old_memory() {
    const BOT: &str = "scripts/bots/mine.rhai";
    let saying = |word: &str| {
        format!(
            "fn aim(view) {{ this.asked = (this.asked ?? 0) + 1; print(`{word} ${{this.asked}}`); \
             #{{ angle: 10, speed: 100 }} }}"
        )
    };
    for mode in [Mode::Duel, Mode::Battle] {
        let home = memory_home();
        write(&home, BOT, &saying("old"));
        let request = MatchRequest {
            mode,
            players: vec!["human".into(), "mine".into()],
            ..MatchRequest::default()
        };
        let mut test_app = TestApp::new(&home, Opening::Match(request), Lang::En);
        for text in [saying("old"), saying("new"), "fn aim(view) {".into()] {
            write(&home, BOT, &text);
            test_app.play("wait 60\nline 170\nline 100\nsettle");
        }
        let recorded = test_app.recorded.borrow();
        assert_eq!(recorded.printed, "old 1\nnew 2\nnew 3\n");
        assert!(matches!(&recorded.warnings[..], [only] if only.starts_with(BOT)));
    }
}

#[test]
fn a_loaded_match_keeps_its_bot_until_the_file_is_saved_again() {
    const BOT: &str = "scripts/bots/easy.rhai";
    let home = memory_home();
    let request = MatchRequest {
        players: vec!["human".into(), "easy".into()],
        ..MatchRequest::default()
    };
    let mut test_app = TestApp::new(&home, Opening::Match(request), Lang::En);
    test_app.play("key f12\nline save mine\nsettle");
    write(&home, BOT, "fn aim(view) { 1 }");
    test_app.play("line load mine\nsettle\nwait 60");
    let text = |test_app: &TestApp| test_app.game().bots().next().unwrap().source.text.clone();
    assert_eq!(text(&test_app), stock::source(BOT).unwrap().text);
    write(&home, BOT, "fn aim(view) { 22 }");
    test_app.play("wait 60");
    assert_eq!(&*text(&test_app), "fn aim(view) { 22 }");
}
