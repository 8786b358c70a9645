//! Tests that look inside the app while it runs. The others drive the real program, from
//! `tests/`.

mod monkey;
mod reloading;
mod shutdown;
mod slow_disk;
mod slow_steps;
mod together;
mod two_copies;

use super::Opening;
use crate::{
    artillery::{Game, Match, Mode},
    base::{
        input::{Chord, Event, Key, Press},
        message::Lang,
    },
    platform::panics,
    sound::Sound,
    storage::{Home, MatchRequest, Save, Stored, media::pictures},
    testing::{self, TestApp, memory_home},
    window::ChangeDetector,
};

fn state() -> Opening {
    Opening::Match(Default::default())
}

fn battle() -> Opening {
    Opening::Match(MatchRequest {
        mode: Mode::Battle,
        landscape: Some("hills".into()),
        ..MatchRequest::default()
    })
}

fn test_app(opening: Opening) -> (TestApp, Home) {
    let home = memory_home();
    (TestApp::new(&home, opening, Lang::En), home)
}

fn newest<T: Stored>(home: &Home) -> T {
    T::read(&home.files, &home.matches().list::<T>(&[])[0].path).unwrap()
}

fn write(home: &Home, name: &str, text: &str) {
    home.files.write(&home.path(name), text.as_bytes()).unwrap();
}

fn read(home: &Home, name: &str) -> String {
    home.files.read_text(&home.path(name), 1 << 25).unwrap()
}

impl TestApp {
    fn game(&self) -> &Game {
        let mut layers = self.app.stack.iter().rev();
        layers.find_map(|layer| layer.screen.game()).unwrap()
    }

    fn state(&self) -> &Match {
        self.game().state()
    }
}

#[test]
fn a_panic_keeps_the_match_and_the_text_and_writes_a_report() {
    let (mut test_app, home) = test_app(state());
    test_app.play("key up 3\nkey f12\nline edit guess\ntype // mine");
    let problem =
        panics::drive_guarded::<()>(&mut test_app.app, |_| panic!("on purpose")).unwrap_err();
    drop(test_app);
    assert_eq!(newest::<Save>(&home).game.state().players[0].aim.speed, 53);
    assert!(
        home.scripts().recoveries().0[0]
            .recovery
            .text
            .starts_with("// mine")
    );
    let reports = home.files.list(home.root(), "txt");
    let report = reports
        .iter()
        .find(|path| problem.message.en.contains(path.to_str().unwrap()))
        .unwrap();
    assert!(read(&home, &home.shown(report)).contains("on purpose\nPlace: "));
}

#[test]
fn a_still_screen_presents_no_frames() {
    let running = Opening::Run {
        script: "guess".into(),
        arguments: Vec::new(),
    };
    for opening in [
        Opening::Mission(None),
        Opening::Console,
        Opening::Edit("guess".into()),
        running,
    ] {
        let (mut test_app, _home) = test_app(opening);
        let mut change_detector = ChangeDetector::default();
        test_app.play("settle");
        assert!(change_detector.changed(&mut test_app.app).is_some());
        for _ in 0..120 {
            test_app.tick();
            assert!(change_detector.changed(&mut test_app.app).is_none());
        }
    }
}

#[test]
fn a_held_alt_enter_is_one_toggle_and_no_throw() {
    let (mut test_app, _home) = test_app(state());
    for (chord, repeat) in [
        (Chord::Alt, false),
        (Chord::Alt, true),
        (Chord::Alt, true),
        (Chord::Alt, true),
        (Chord::Plain, true),
    ] {
        test_app.app.event(&Event::Press(Press {
            chord,
            repeat,
            ..Press::plain(Key::Enter)
        }));
        test_app.tick();
    }
    assert!(!test_app.app.preferences().fullscreen && test_app.state().is_aiming());
}

#[test]
fn a_throw_is_heard_and_the_mute_key_silences_it() {
    let (mut test_app, _home) = test_app(state());
    test_app.play("key space\nsettle\nkey f6");
    let sounds = &test_app.recorded.borrow().sounds;
    assert_eq!(
        sounds
            .iter()
            .filter(|sound| matches!(sound, Sound::Channels(_)))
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
fn music_comes_back_with_its_game_and_ends_with_it() {
    let home = memory_home();
    write(
        &home,
        "scripts/tune.rhai",
        "play_on(1, \"CDE\", #{ repeat: true }); play_on(2, \"G\"); read_key();",
    );
    let running = Opening::Run {
        script: "tune".into(),
        arguments: Vec::new(),
    };
    let mut test_app = TestApp::new(&home, running, Lang::En);
    test_app.play("key f12\nkey f12\nkey x\nwait 2");
    let sounds = &test_app.recorded.borrow().sounds;
    let changes: Vec<Vec<(usize, bool)>> = sounds
        .iter()
        .filter_map(|sound| match sound {
            Sound::Channels(tracks) => Some(
                tracks
                    .iter()
                    .map(|(channel, track)| (*channel, track.is_some()))
                    .collect(),
            ),
            _ => None,
        })
        .collect();
    assert_eq!(
        changes,
        [
            vec![(1, true), (2, true)],
            vec![(1, true)],
            vec![(1, false)]
        ]
    );
}

#[test]
fn the_boot_screen_looks_right_and_any_key_skips_it() {
    let (mut test_app, _home) = test_app(Opening::Start { boots: true });
    test_app.play("wait 90");
    testing::assert_current(
        "tests/golden/boot.png",
        &pictures::png_bytes(test_app.app.frame()).unwrap(),
    );
    assert_eq!(test_app.app.stack.len(), 2);
    test_app.play("key x");
    assert_eq!(test_app.app.stack.len(), 1);
}

#[test]
fn a_fresh_error_outlasts_other_keys_but_does_not_hide_what_esc_asks() {
    let (mut test_app, home) = test_app(state());
    write(&home, "scripts/duel.rhai", "fn settings(");
    let has_error = |test_app: &TestApp| {
        let app = &test_app.app;
        app.display.problem(app.cx.ticks).is_some()
    };
    test_app.play("wait 60\nkey up");
    assert!(has_error(&test_app));
    test_app.play("key esc");
    assert!(!has_error(&test_app));
}
