//! Tests that need a hand on the machine while it runs. The others drive the real program, from
//! `tests/`.

mod monkey;
mod reloading;
mod shutdown;

use super::{Opening, crash};
use crate::{
    base::{
        input::{Chord, Event, Key, Press},
        message::Lang,
    },
    rig::Rig,
    sound::Sound,
    storage::{Home, Save, pictures},
    window::Shutter,
};

fn duel() -> Opening {
    Opening::Duel {
        modification: None,
        players: [None, None],
    }
}

fn rig(opening: Opening) -> (Rig, tempfile::TempDir) {
    let home = tempfile::tempdir().unwrap();
    (Rig::new(home.path(), opening, Lang::En), home)
}

impl Rig {
    fn duel(&self) -> &crate::duel::Match {
        &self
            .app
            .stack
            .iter()
            .find_map(|layer| layer.screen.game())
            .unwrap()
            .duel
    }
}

#[test]
fn a_panic_keeps_the_match_and_the_text_and_writes_a_report() {
    let (mut rig, folder) = rig(duel());
    rig.play("key up 3\nkey f12\nline edit guess\ntype // mine");
    let problem = crash::guarded::<()>(
        &mut rig.app,
        |_| panic!("on purpose"),
        || "here.rs:1".into(),
    )
    .unwrap_err();
    let home = Home::at(folder.path());
    assert_eq!(
        home.list::<Save>()[0]
            .content
            .as_ref()
            .unwrap()
            .game
            .duel
            .players[0]
            .aim
            .speed,
        53
    );
    assert!(
        home.newest_recovery()
            .unwrap()
            .1
            .text
            .starts_with("// mine")
    );
    let report = &crate::storage::files::list(folder.path(), "txt")
        .into_iter()
        .find(|path| problem.message.en.contains(path.to_str().unwrap()))
        .unwrap();
    assert!(
        std::fs::read_to_string(report)
            .unwrap()
            .contains("on purpose\nPlace: here.rs:1")
    );
}

#[test]
fn a_still_screen_presents_no_frames() {
    let running = Opening::Run {
        script: "guess".into(),
        arguments: Vec::new(),
    };
    for opening in [
        Opening::Start { boots: false },
        Opening::Console,
        Opening::Edit("guess".into()),
        running,
    ] {
        let (mut rig, _home) = rig(opening);
        let mut shutter = Shutter::default();
        rig.play("settle");
        assert!(shutter.changed(&mut rig.app).is_some());
        for _ in 0..120 {
            rig.tick();
            assert!(shutter.changed(&mut rig.app).is_none());
        }
    }
}

#[test]
fn a_held_alt_enter_is_one_toggle_and_no_throw() {
    let (mut rig, _home) = rig(duel());
    for (chord, repeat) in [
        (Chord::Alt, false),
        (Chord::Alt, true),
        (Chord::Alt, true),
        (Chord::Alt, true),
        (Chord::Plain, true),
    ] {
        rig.app.event(&Event::Press(Press {
            key: Key::Enter,
            chord,
            shift: false,
            repeat,
        }));
        rig.tick();
    }
    assert!(!rig.app.preferences().fullscreen && rig.duel().is_aiming());
}

#[test]
fn a_throw_is_heard_and_the_mute_key_silences_it() {
    let (mut rig, _home) = rig(duel());
    rig.play("key space\nsettle\nkey f6");
    let sounds = &rig.notes.borrow().sounds;
    assert_eq!(
        sounds
            .iter()
            .filter(|sound| matches!(sound, Sound::Tune(_)))
            .count(),
        2,
        "the throw and the blast"
    );
    assert!(
        sounds
            .iter()
            .any(|sound| matches!(sound, Sound::Hold(hertz) if *hertz > 1000.0)),
        "the whistle"
    );
    assert_eq!(sounds.last(), Some(&Sound::Volume(0.0)));
}

#[test]
fn the_boot_screen_looks_right_and_any_key_skips_it() {
    let (mut rig, _home) = rig(Opening::Start { boots: true });
    rig.play("wait 90");
    crate::testing::assert_current(
        "tests/golden/boot.png",
        &pictures::png_bytes(rig.app.frame()).unwrap(),
    );
    assert_eq!(rig.app.stack.len(), 2);
    rig.play("key x");
    assert_eq!(rig.app.stack.len(), 1);
}
