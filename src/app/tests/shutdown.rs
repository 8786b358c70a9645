//! The shutdown timer. The test platform only records the command.

use super::{newest, state, test_app};
use crate::{
    app::Modal,
    base::message::{Lang, Message},
    storage::Save,
    testing::{TestApp, disk_home},
};

const SET_TWO_MINUTES: &str =
    "key f12\nline kapat 2\nsettle\nkey y\nwait 30\nkey esc\nwait 30\nkey f12";

fn is_counting_down(test_app: &TestApp) -> bool {
    matches!(test_app.app.modal, Some(Modal::Countdown(_)))
}

#[test]
fn the_timer_counts_down_can_be_cancelled_and_calls_once() {
    let (mut test_app, home) = test_app(state());
    test_app.play(SET_TWO_MINUTES);
    test_app.play("key up 4\nwait 7000");
    assert!(!is_counting_down(&test_app));
    test_app.play("wait 200");
    assert!(is_counting_down(&test_app));
    assert_eq!(test_app.recorded.borrow().attention_requests, 1);
    test_app.play("key space\nwait 4000");
    assert!(
        !is_counting_down(&test_app)
            && test_app.recorded.borrow().shutdowns.is_empty()
            && test_app.state().scoreboard.turns() == 0
    );

    test_app.play(SET_TWO_MINUTES);
    test_app.play("key up\nkey f12\nline edit guess\ntype // mine\nwait 8800");
    assert!(test_app.recorded.borrow().shutdowns.is_empty());
    test_app.play("wait 9000");
    assert_eq!(
        test_app.recorded.borrow().shutdowns,
        [test_app.app.preferences().shutdown_command()]
    );

    assert_eq!(newest::<Save>(&home).game.state().players[0].aim.speed, 55);
    assert_eq!(home.files.list(&home.path("recovery"), "ron").len(), 1);

    test_app.recorded.borrow_mut().shutdown_failure = Some(Message::verbatim("denied"));
    test_app.tick();
    assert_eq!(
        test_app.recorded.borrow().warnings,
        ["the shutdown command failed: denied"]
    );
}

#[test]
fn only_the_user_can_confirm() {
    let (mut test_app, _home) = test_app(state());
    test_app.play(
        "key f12\n\
         line loop { print(request_shutdown(0)); }\n\
         wait 4000\n\
         key n\n\
         wait 5\n\
         key ctrl+c\n\
         wait 4000",
    );
    assert!(test_app.recorded.borrow().shutdowns.is_empty() && test_app.app.modal.is_none());
    assert!(test_app.recorded.borrow().printed.contains("false\n"));
}

#[test]
fn quitting_warns_that_the_timer_will_be_lost() {
    let (mut test_app, _home) = test_app(state());
    test_app.play(SET_TWO_MINUTES);
    test_app.play("close\nkey n");
    assert!(
        test_app
            .recorded
            .borrow()
            .printed
            .contains("the timer will be lost")
            && test_app.app.shutdown_due().is_some()
    );
    test_app.play("close\nkey y\nkey n");
    assert!(test_app.app.has_ended());
}

#[test]
fn work_that_cannot_be_saved_stops_the_shutdown() {
    let home = tempfile::tempdir().unwrap();
    let mut test_app = TestApp::new(&disk_home(home.path()), state(), Lang::En);
    std::fs::write(home.path().join("saves"), "a file in the folder's place").unwrap();
    test_app.play(SET_TWO_MINUTES);
    test_app.play("wait 12000");
    assert!(
        test_app.recorded.borrow().shutdowns.is_empty()
            && test_app.recorded.borrow().warnings[0].contains("shutdown is cancelled")
    );
}
