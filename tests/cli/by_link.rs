//! A match whose turns go back and forth as texts.

use crate::support::{Home, in_repo};

fn link_in(out: &str) -> String {
    out.lines()
        .find(|line| line.starts_with("bomba#match="))
        .unwrap_or_else(|| panic!("{out}"))
        .into()
}

/// Watches the friend's turn, plays one, and sends it.
fn answer(home: &Home, link: &str, throw: &str) -> String {
    link_in(
        &home
            .keys(&format!("settle | {throw} | settle | key enter"), &[link])
            .ok(),
    )
}

#[test]
fn two_friends_play_a_duel_to_its_end_and_keep_the_same_record() {
    let homes = [Home::new(), Home::turkish()];
    let first = link_in(
        &homes[0]
            .keys(
                "key space | settle | key ctrl+s | settle | wait 1 | key enter",
                &["duel"],
            )
            .ok(),
    );
    // The loser of a set throws first, so the friend can lose both in one go.
    let link = answer(
        &homes[1],
        &first,
        "line 90 | line 1 | settle | line 90 | line 1",
    );
    assert!(link.len() < 1000);
    assert_eq!(
        homes[0].keys("settle", &[&link]).ok(),
        "Player 1 wins the match: 2 - 0\n"
    );
    let records = homes.each_ref().map(|home| {
        let replay = home.read(&format!("replays/{}", home.files("replays")[0]));
        replay.split_once("record:").unwrap().1.to_owned()
    });
    assert!(records[0] == records[1]);
    assert_eq!(homes[0].files("saves").len(), 0);
    homes[1].run(&[&first]).fails_with(1, "bu bağlantı eski");
}

#[test]
fn the_menu_starts_one_and_a_throw_cannot_be_taken_back() {
    let (own, friend) = (Home::new(), Home::new());
    let start = "key n | key up 3 | key left 2 | key enter | key space | settle | key enter";
    let first = link_in(&own.keys(start, &[]).ok());
    let reply = answer(&friend, &first, "line 120 | line 30");
    let other_reply = answer(&Home::new(), &first, "line 120 | line 35");
    friend.run(&[&first]).fails_with(1, "an old one");

    own.write("chat.txt", format!("Sıra sende!\r\n{reply}\r\n"));
    assert_eq!(
        own.keys("drop chat.txt | settle | ask [s.turn, s.turns]", &[])
            .ok(),
        "[0, 2]\n"
    );
    own.run(&[&other_reply]).fails_with(1, "played differently");
    own.run(&[&reply[..reply.len() - 20]])
        .fails_with(1, "cut short");
    assert_eq!(
        own.keys(&format!("paste {reply} | settle | ask s.turns"), &[])
            .ok(),
        "2\n"
    );
    assert_eq!(own.files("saves").len(), 1);
}

#[test]
fn a_kept_link_of_version_1_is_read() {
    let out = Home::new()
        .keys(
            "settle | ask s.turns",
            &[&in_repo("tests/data/v1/match-link.txt")],
        )
        .ok();
    assert_eq!(out, "1\n");
}

#[test]
fn ones_own_link_does_not_play_the_friends_turn() {
    let home = Home::new();
    let sent = link_in(
        &home
            .keys(
                "key space | settle | key ctrl+s | settle | wait 1 | key enter",
                &["duel"],
            )
            .ok(),
    );
    home.run(&[&sent]).fails_with(1, "the link that you sent");
}
