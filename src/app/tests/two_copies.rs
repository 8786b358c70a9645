//! Two running copies share a home folder, and neither undoes what the other did.

use super::{read, test_app, write};
use crate::{
    app::Opening,
    base::{input::Event, message::Lang},
    storage::Save,
    testing::{TestApp, memory_home},
};

pub fn running(script: &str) -> Opening {
    Opening::Run {
        script: script.into(),
        arguments: Vec::new(),
    }
}

#[test]
fn a_hint_in_one_copy_keeps_the_others_pass() {
    let task = || Opening::Learn(Some("hello".into()));
    let (mut first, home) = test_app(task());
    let mut second = TestApp::new(&home, task(), Lang::En);
    second.play("type print(\"Hello, world!\");\nkey f3\nsettle");
    first.play("key f2\nkey y\nwait 5");
    let progress = read(&home, "progress.ron");
    assert!(
        progress.contains("is_passed: true") && progress.contains("hints: 1"),
        "{progress}"
    );
}

#[test]
fn the_map_editor_keeps_what_another_has_drawn() {
    let home = memory_home();
    let art = |rows: &str| format!("version 1\n\nmap one\n{rows}\n");
    write(&home, "art/a.art", &art("#...\n...."));
    let mut editor = TestApp::new(&home, running("maps"), Lang::En);
    editor.play("wait 10\nkey down\nkey enter\nwait 10");
    write(&home, "art/a.art", &art("#...\n...x"));
    editor.play("key right\nkey space\nwait 10");
    assert_eq!(read(&home, "art/a.art"), art("##..\n...x"));
}

#[test]
fn a_closed_window_keeps_the_aim_and_a_line_that_is_being_typed() {
    let (mut first, home) = test_app(super::state());
    first.play("key up 3\nkey f12\ntype print(6 * 7)\nwait 600");
    first.app.event(&Event::FocusLost);
    // Nothing more is written: the power is cut.
    let kept = super::newest::<Save>(&home);
    assert_eq!(kept.game.state().players[0].aim.speed, 53);
    let drafts = home.files.list(&home.path("recovery"), "ron");
    assert!(read(&home, &home.shown(&drafts[0])).contains("print(6 * 7)"));
}
