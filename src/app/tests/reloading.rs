//! Files that change while the machine runs.

use super::{duel, rig};
use crate::{
    app::Opening,
    base::message::Lang,
    duel::Playback,
    rig::Rig,
    storage::{Home, Replay, files, stock},
    testing::SANDBOX,
};
use std::path::Path;

fn write(home: &Path, name: &str, text: &str) {
    files::write(&home.join(name), text.as_bytes()).unwrap();
}

fn rules_with(old: &str, new: &str) -> String {
    stock::source(stock::RULES).unwrap().text.replace(old, new)
}

#[test]
fn saved_rules_apply_from_the_next_turn_and_broken_ones_never() {
    let (mut rig, home) = rig(duel());
    write(
        home.path(),
        stock::RULES,
        &rules_with("s.crater_diameter = 18", "s.crater_diameter = 31"),
    );
    rig.play("wait 60");
    assert_eq!(rig.duel().settings.crater_diameter, 18);
    rig.play("key space\nsettle");
    assert_eq!(rig.duel().settings.crater_diameter, 31);

    write(
        home.path(),
        stock::RULES,
        &rules_with("s.gravity = 100.0", "s.gravity = "),
    );
    rig.play("wait 60\nkey space\nsettle");
    assert_eq!(rig.duel().settings.crater_diameter, 31);
    assert!(
        matches!(&rig.notes.borrow().warnings[..], [only] if only.starts_with("scripts/duel.rhai:"))
    );

    // The reload and the console's changes are actions, so the replay still matches.
    rig.play(
        "key f12\n\
         line set gravity 80\n\
         line let m = current_match(); while m.state().winner == () { m.set_wind(0); m.fire(90, \
         20); }\n\
         settle",
    );
    let record = Home::at(home.path())
        .list::<Replay>()
        .remove(0)
        .content
        .unwrap()
        .record;
    SANDBOX.with(|sandbox| {
        let mut playback = Playback::new(record, sandbox).unwrap();
        while !playback.is_finished() {
            playback.step(sandbox).unwrap();
        }
        assert_eq!(
            (
                playback.duel.settings.crater_diameter,
                playback.duel.settings.gravity
            ),
            (31, 80.0)
        );
    });
}

#[test]
fn a_saved_script_restarts_and_a_broken_save_leaves_it_running() {
    let home = tempfile::tempdir().unwrap();
    write(home.path(), "scripts/words.rhai", "fn word() { \"a\" }");
    write(
        home.path(),
        "scripts/mine.rhai",
        "import \"words\" as w; print(w::word()); loop { print(read_key()); }",
    );
    let mut rig = Rig::new(
        home.path(),
        Opening::Run {
            script: "mine".into(),
            arguments: Vec::new(),
        },
        Lang::En,
    );
    write(home.path(), "scripts/words.rhai", "fn word() { \"bb\" }");
    rig.play("wait 200");
    write(home.path(), "scripts/mine.rhai", "print(");
    rig.play("wait 200\nkey x");
    write(home.path(), "scripts/mine.rhai", "print(\"mended\")");
    rig.play("wait 200");
    assert_eq!(rig.notes.borrow().printed, "a\nbb\nx\nmended\n");
    assert_eq!(rig.notes.borrow().warnings.len(), 1);
}

#[test]
fn the_editor_notices_another_programs_save() {
    let (mut rig, home) = rig(Opening::Edit("mine".into()));
    let on_disk = || std::fs::read_to_string(home.path().join("scripts/mine.rhai")).unwrap();
    write(home.path(), "scripts/mine.rhai", "theirs");
    rig.play("wait 60\nkey end\ntype !\nkey f2");
    assert_eq!(on_disk(), "theirs!", "an unchanged text follows the file");

    write(home.path(), "scripts/mine.rhai", "theirs again");
    rig.play("type ?\nkey f2");
    assert_eq!(
        on_disk(),
        "theirs again",
        "a save asks before it replaces their work"
    );
    rig.play("key k\nkey f2");
    assert_eq!(on_disk(), "theirs!?");
}
