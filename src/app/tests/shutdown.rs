//! The shutdown timer. The rig's outside only notes the command.

use super::{duel, rig};
use crate::{
    app::Modal,
    base::message::Message,
    rig::Rig,
    storage::{Home, Save},
};

const SET_TWO_MINUTES: &str =
    "key f12\nline kapat 2\nsettle\nkey y\nwait 30\nkey esc\nwait 30\nkey f12";

fn is_counting_down(rig: &Rig) -> bool {
    matches!(rig.app.modal, Some(Modal::Countdown(_)))
}

#[test]
fn the_timer_counts_down_can_be_cancelled_and_calls_once() {
    let (mut rig, folder) = rig(duel());
    rig.play(SET_TWO_MINUTES);
    rig.play("key up 4\nwait 7000");
    assert!(!is_counting_down(&rig));
    rig.play("wait 200");
    assert!(is_counting_down(&rig));
    rig.play("key space\nwait 4000");
    assert!(
        !is_counting_down(&rig) && rig.notes.borrow().shutdowns.is_empty() && rig.duel().turns == 0
    );

    rig.play(SET_TWO_MINUTES);
    rig.play("key up\nkey f12\nline edit guess\ntype // mine\nwait 8800");
    assert!(rig.notes.borrow().shutdowns.is_empty());
    rig.play("wait 9000");
    assert_eq!(
        rig.notes.borrow().shutdowns,
        [rig.app.preferences().shutdown_command()]
    );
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
        55
    );
    assert!(home.newest_recovery().is_some());

    rig.notes.borrow_mut().shutdown_failure = Some(Message::verbatim("denied"));
    rig.tick();
    assert_eq!(
        rig.notes.borrow().warnings,
        ["the shutdown command failed: denied"]
    );
}

#[test]
fn only_the_user_can_confirm() {
    let (mut rig, _home) = rig(duel());
    rig.play(
        "key f12\n\
         line loop { print(request_shutdown(0)); }\n\
         wait 4000\n\
         key n\n\
         wait 5\n\
         key ctrl+c\n\
         wait 4000",
    );
    assert!(rig.notes.borrow().shutdowns.is_empty() && rig.app.modal.is_none());
    assert!(rig.notes.borrow().printed.contains("false\n"));
}

#[test]
fn quitting_warns_that_the_timer_will_be_lost() {
    let (mut rig, _home) = rig(duel());
    rig.play(SET_TWO_MINUTES);
    rig.play("close\nkey n");
    assert!(
        rig.notes
            .borrow()
            .printed
            .contains("the timer will be lost")
            && rig.app.shutdown_due().is_some()
    );
    rig.play("close\nkey y\nkey n");
    assert!(rig.app.has_ended());
}

#[test]
fn work_that_cannot_be_saved_stops_the_shutdown() {
    let (mut rig, home) = rig(duel());
    std::fs::write(home.path().join("saves"), "a file in the folder's place").unwrap();
    rig.play(SET_TWO_MINUTES);
    rig.play("wait 12000");
    assert!(
        rig.notes.borrow().shutdowns.is_empty()
            && rig.notes.borrow().warnings[0].contains("shutdown is cancelled")
    );
}
