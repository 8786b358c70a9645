//! A battle between two apps, over wires in memory: how soon an action shows, and how much is sent.

use crate::{Target, row};
use bomba::internals::{Lang, MatchRequest, Mode, Opening, Pace, TestApp, Wires, disk_home};
use std::{path::Path, time::Duration};

const MOST_FRAMES: usize = 100_000;

/// The host is a bot, and the guest a person who never stops turning the aim.
fn play(folder: &Path, name: &str, mods: &[&str]) {
    let wires = Wires::default();
    let app = |side: &str, opening: Opening| {
        TestApp::wired(
            wires.clone(),
            Pace::Simulated,
            &disk_home(&folder.join(side)),
            opening,
            Lang::En,
        )
    };
    let request = MatchRequest {
        mode: Mode::Battle,
        players: vec!["normal".into(), "remote".into()],
        mods: mods.iter().map(|&name| name.into()).collect(),
        ..MatchRequest::default()
    };
    let mut host = app("host", Opening::Host(request, None));
    let printed = host.recorded.borrow().printed.clone();
    let (address, code) = printed
        .trim()
        .split_once('\t')
        .expect("an address and a code");
    let mut guest = app(
        "guest",
        Opening::Join {
            address: address.into(),
            code: code.into(),
            player: None,
        },
    );
    while guest.app.game().is_none() {
        host.tick();
        guest.tick();
    }
    let welcome = wires.0.bytes_sent.take();
    let actions = |app: &TestApp| app.app.game().map_or(0, |game| game.record.actions.len());
    let (mut busiest_second, mut shown, mut latest) = (0, 0, 0);
    // The frame of each action on the side that did it.
    let mut done_in: Vec<usize> = Vec::new();
    for frame in 0..MOST_FRAMES {
        wires.pass(Duration::from_micros(16_667));
        host.tick();
        let steps = [
            "hold left",
            "release left",
            "hold right",
            "release right",
            "key space",
        ];
        match frame % 100 {
            0 => guest.play(steps[frame / 100 % steps.len()]),
            _ => guest.tick(),
        }
        // With no delay, an action arrives in the frame in which it is done.
        let [fewer, more] =
            [usize::min, usize::max].map(|pick| pick(actions(&host), actions(&guest)));
        done_in.resize(more, frame);
        latest = done_in[shown..fewer]
            .iter()
            .fold(latest, |latest, done| latest.max(frame - done));
        shown = fewer;
        if frame % 60 == 59 {
            busiest_second = busiest_second.max(wires.0.bytes_sent.take());
        }
        if host.app.game().is_some_and(|game| game.is_finished()) {
            break;
        }
    }
    row(
        &format!("{name}: frames until a remote action shows, at worst"),
        "a whole battle",
        latest as f64,
        Target::AtMost(2.0),
    );
    let figures = format!("both ways, after a welcome of {} KB", welcome / 1000);
    row(
        &format!("{name}: KB in the busiest second"),
        &figures,
        busiest_second as f64 / 1000.0,
        Target::AtMost(2.0),
    );
}

pub fn run(folder: &Path) {
    play(folder, "A battle on a network", &[]);
    play(folder, "The same with `timer`", &["timer"]);
}
