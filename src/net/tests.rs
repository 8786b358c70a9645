use super::{
    Invitation, Link,
    letter::{self, Letter, Retelling},
    messages::{self, Deed, Move, Play, Refusal, ToGuest, ToHost, VERSION},
};
use crate::{
    artillery::{Aim, Game},
    base::{message::Lang, source::Source},
    script::Sandbox,
    testing::{
        battle_setup, new_sandbox, stock_setup,
        table::{self, Table},
    },
};
use proptest::prelude::*;
use std::time::Duration;

fn hello(code: &str, token: u64, name: &str) -> Vec<u8> {
    messages::encode(&ToHost::Hello {
        version: VERSION,
        code: code.into(),
        token,
        name: name.into(),
    })
}

fn heard(link: &mut Box<dyn Link>) -> Vec<ToGuest> {
    std::iter::from_fn(|| link.receive().ok().flatten())
        .map(|bytes| messages::decode(&bytes).unwrap())
        .collect()
}

fn refusal(link: &mut Box<dyn Link>) -> Option<Refusal> {
    heard(link).into_iter().find_map(|message| match message {
        ToGuest::Refused(refusal) => Some(refusal),
        _ => None,
    })
}

fn seat_guest(table: &mut Table, token: u64, name: &str, sandbox: &Sandbox) -> Box<dyn Link> {
    let mut link = table.connect();
    link.send(hello(&table.host.invitation.code, token, name));
    table.frames(2, sandbox);
    link
}

fn moved(table: &Table, angle: i32, speed: i32, deed: Deed) -> Vec<u8> {
    let (number, clock) = (
        table.game.record.actions.len() as u32,
        table.game.state().clock,
    );
    messages::encode(&ToHost::Play(Play::Move(Move {
        number,
        clock,
        angle,
        speed,
        deed,
    })))
}

#[test]
fn a_wrong_code_learns_nothing_and_guesses_are_slowed_down() {
    let sandbox = new_sandbox();
    let mut table = Table::new(&sandbox);
    let mut links: Vec<Box<dyn Link>> = (0..6).map(|_| table.connect()).collect();
    links
        .iter_mut()
        .for_each(|link| link.send(hello("AAAAA", 1, "")));
    table.frames(150, &sandbox);
    let answers: Vec<Vec<ToGuest>> = links.iter_mut().map(heard).collect();
    let is_refusal =
        |answer: &&Vec<ToGuest>| matches!(answer[..], [ToGuest::Refused(Refusal::WrongCode)]);
    assert_eq!(answers.iter().filter(is_refusal).count(), 3);
    assert_eq!(answers.iter().filter(|answer| answer.is_empty()).count(), 3);

    let mut friend = seat_guest(&mut table, 2, "", &sandbox);
    table.frames(250, &sandbox);
    assert!(matches!(
        heard(&mut friend)[0],
        ToGuest::Welcome { seat: 0, .. }
    ));
}

#[test]
fn a_stranger_is_dropped_with_the_cause_and_holds_nobody_up() {
    let sandbox = new_sandbox();
    let mut table = Table::new(&sandbox);
    let whole = hello(&table.host.invitation.code, 1, "");
    let cases = [
        (Some(whole[..whole.len() - 2].to_vec()), Refusal::Unreadable),
        (Some(vec![0, 99, 255, 255]), Refusal::OtherVersion),
        (
            Some(moved(&table, 45, 50, Deed::Throw)),
            Refusal::Unreadable,
        ),
        (None, Refusal::Silent),
    ];
    let mut links = cases.clone().map(|(message, _)| {
        let mut link = table.connect();
        message.into_iter().for_each(|message| link.send(message));
        link
    });
    let _friend = seat_guest(&mut table, 2, "", &sandbox);
    assert!(table.host.seats.has_begun);
    assert_eq!(
        refusal(&mut seat_guest(&mut table, 3, "", &sandbox)),
        Some(Refusal::NoSeat)
    );
    table.wires.pass(Duration::from_secs(11));
    table.frames(1, &sandbox);
    assert_eq!(
        links.each_mut().map(refusal),
        cases.map(|(_, cause)| Some(cause))
    );
}

#[test]
fn moves_that_the_keys_do_not_allow_are_refused_and_the_match_goes_on() {
    let sandbox = new_sandbox();
    let mut table = Table::new(&sandbox);
    let cheats = [
        (270, 50, Deed::Throw),
        (45, 101, Deed::Throw),
        (45, 50, Deed::Walk(i32::MIN)),
        (45, 50, Deed::Jump(9)),
        (45, 50, Deed::Choose("laser".into())),
        (45, 50, Deed::Buy("laser".into())),
        (45, 50, Deed::Key("no such key".into())),
    ];
    for (angle, speed, deed) in cheats {
        let mut link = seat_guest(&mut table, 1, "", &sandbox);
        link.send(moved(&table, angle, speed, deed.clone()));
        table.frames(2, &sandbox);
        assert_eq!(refusal(&mut link), Some(Refusal::NotAllowed), "{deed:?}");
        assert!(table.game.record.actions.is_empty());
    }
    let mut link = seat_guest(&mut table, 1, "", &sandbox);
    link.send(moved(&table, 45, 50, Deed::Forfeit));
    table.frames(2, &sandbox);
    assert_eq!(table.game.state().turn.index(), 1);
    link.send(moved(&table, 45, 50, Deed::Throw));
    table.frames(2, &sandbox);
    assert_eq!(refusal(&mut link), Some(Refusal::OutOfTurn));
    assert_eq!(table.game.record.actions.len(), 1);
}

#[test]
fn a_name_stays_short_text() {
    let sandbox = new_sandbox();
    let mut table = Table::new(&sandbox);
    let _link = seat_guest(
        &mut table,
        1,
        &format!("\x1b[2J<b>\n{}", "ş".repeat(10_000)),
        &sandbox,
    );
    assert_eq!(table.game.record.names[0].as_deref(), Some("[2J<b> şşşş…"));
}

#[test]
fn an_invitation_is_read_as_people_type_it() {
    let wanted = Invitation {
        address: "192.168.1.7:7391".into(),
        code: "K7P2A".into(),
    };
    for (address, code) in [
        (" 192.168.1.7:7391 ", "k7p 2a"),
        ("http://192.168.1.7:7391/", "K7P2A"),
        (&wanted.link(), ""),
    ] {
        assert_eq!(Invitation::typed(address, code), Ok(wanted.clone()));
    }
    assert!(Invitation::typed("192.168.1.7", "K7P2A").is_err());
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 60, rng_seed: proptest::test_runner::RngSeed::Fixed(27), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn no_messages_break_a_host_or_a_guest(messages in prop::collection::vec((0..7_u8, 0..3_u8, prop::collection::vec(0..12_u8, 0..7)), 0..8)) {
        thread_local!(static SANDBOX: Sandbox = new_sandbox());
        let framed = |(kind, part, rest): &(u8, u8, Vec<u8>)| [&[rest.len() as u8 + 2, *kind, *part][..], rest].concat();
        SANDBOX.with(|sandbox| table::feed(&Vec::from_iter(messages.iter().flat_map(framed)), sandbox));
    }
}

fn duel_of(throws: i32, sandbox: &Sandbox) -> Game {
    let mut setup = stock_setup(123_456_789_012, None);
    setup.changes.insert("sets_to_win".into(), 30.into());
    let mut game = Game::new(setup, sandbox).unwrap();
    game.rename(&[Some("Ayşegül".into()), Some("Muzaffer".into())]);
    for throw in 0..throws {
        let angle = game.state().turn.facing(35 + throw * 17 % 41);
        game.fire(
            Aim {
                angle,
                speed: 40 + throw * 29 % 53,
            },
            sandbox,
        )
        .unwrap();
    }
    game
}

fn opened(words: &str, sandbox: &Sandbox) -> Result<Game, String> {
    let open = || {
        let mut retelling = Retelling::new(Letter::read(words)?, sandbox)?;
        while !retelling.is_done() {
            retelling.step(sandbox)?;
        }
        retelling.finish()
    };
    open().map_err(|why| why.get(Lang::En).into())
}

#[test]
fn a_duel_of_twenty_throws_is_a_short_text_that_survives_a_chat() {
    let sandbox = new_sandbox();
    let game = duel_of(20, &sandbox);
    let text = format!("bomba#{}", letter::write(&game, u32::MAX).unwrap());
    assert!(text.len() < 1000, "{}", text.len());
    let lines = Vec::from_iter(text.as_bytes().chunks(70).map(String::from_utf8_lossy));
    for words in [
        text.clone(),
        format!("Sıra sende: {text} hadi bakalım"),
        format!("> {}", lines.join("\r\n> ")),
    ] {
        assert_eq!(opened(&words, &sandbox).unwrap().record, game.record);
    }
    for length in (12..text.len() - 4).step_by(7) {
        assert!(
            opened(&text[..length], &sandbox)
                .unwrap_err()
                .contains("cut short")
        );
    }
}

#[test]
fn a_link_carries_only_the_scripts_that_are_not_stock() {
    let sandbox = new_sandbox();
    let mut setup = battle_setup(3, None, &["human", "human"]);
    setup
        .rules
        .mods
        .push(Source::new("scripts/mods/calm.rhai", "fn wind(game) { 3 }"));
    let mut game = Game::new(setup, &sandbox).unwrap();
    game.fire(
        Aim {
            angle: 60,
            speed: 60,
        },
        &sandbox,
    )
    .unwrap();
    let text = letter::write(&game, 1).unwrap();
    assert!(text.len() < 1100, "{}", text.len());
    assert_eq!(
        opened(&text, &sandbox).unwrap().state().checksum(),
        game.state().checksum()
    );
}

#[test]
fn an_old_link_or_one_of_another_history_is_refused() {
    let sandbox = new_sandbox();
    let read = |game: &Game| Letter::read(&letter::write(game, 1).unwrap()).unwrap();
    let why = |letter: Letter, known: &Game| {
        letter
            .check_follows(&known.record)
            .map_err(|why| why.get(Lang::En).to_owned())
    };
    let known = duel_of(3, &sandbox);
    assert_eq!(why(read(&duel_of(4, &sandbox)), &known), Ok(()));
    assert!(
        why(read(&duel_of(2, &sandbox)), &known)
            .unwrap_err()
            .contains("an old one")
    );
    let mut other = duel_of(4, &sandbox);
    other.record.actions[1].aim.speed += 20;
    assert!(
        why(read(&other), &known)
            .unwrap_err()
            .contains("played differently")
    );
    assert!(
        opened(&letter::write(&other, 1).unwrap(), &sandbox)
            .unwrap_err()
            .contains("comes out differently")
    );
}
