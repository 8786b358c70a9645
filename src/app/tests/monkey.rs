//! A hundred thousand random events, through every screen.

use super::state;
use crate::{
    app::Opening,
    base::{
        Random,
        geometry::point,
        input::{Event, Press, Touch},
        message::Lang,
        random_below, seeded,
    },
    platform::threads,
    storage::scripts::stock::EXERCISES,
    testing::{TestApp, disk_home},
};
use std::collections::BTreeSet;

const EVENTS: usize = 100_000;
const EVENTS_PER_LIFE: usize = 500;

/// No slash is among them, so the monkey can name no file outside its home folder.
const KEYS: &str = "enter enter enter enter esc space space tab shift+tab up up down down down \
    left right \
     shift+left shift+down home end ctrl+end pageup pagedown backspace delete f1 f2 f3 f4 f4 f5 \
     f6 f7 f8 f10 f11 f12 ctrl+f8 ctrl+f2 shift+f2 shift+f5 ctrl+a ctrl+c ctrl+x ctrl+v ctrl+z \
     ctrl+y ctrl+f ctrl+h ctrl+g ctrl+k ctrl+l ctrl+n ctrl+r ctrl+space a d e h l n y r ğ İ 0 1 \
     f7 shift+f7 shift+f8 ctrl+u shift+f4 ctrl+f7 ctrl+down ctrl+j alt+j alt+h alt+n alt+z alt+q \
     alt+pageup ctrl+shift+f ctrl+shift+s 3 9 ( ) { } \" , ; + \u{307}";
const LINES: [&str; 12] = [
    "battle",
    "ladder",
    "duel storm",
    "save x",
    "load",
    "edit poker",
    "chart slot",
    "help",
    "loop {}",
    "circle(9,9,50)",
    "current_match().fire(90, 9)",
    "kapat 0",
];

fn pick<T: Clone>(random: &mut Random, items: &[T]) -> T {
    items[random_below(random, items.len() as u64) as usize].clone()
}

fn random_event(random: &mut Random, keys: &[Press]) -> Event {
    let at = point(
        random_below(random, 640) as i32,
        random_below(random, 400) as i32,
    );
    let key = pick(random, keys);
    match random_below(random, 200) {
        0 => pick(
            random,
            &[Event::Close, Event::FocusLost, Event::FocusGained],
        ),
        1..3 => Event::Paste(format!("{}\n", pick(random, &LINES))),
        3..18 => pick(
            random,
            &[
                Event::MouseDown(at),
                Event::MouseDown(point(at.x / 2, at.y / 2)),
                Event::MouseUp(at),
                Event::MouseMove(at),
            ],
        ),
        18..24 => {
            let touches = [Touch::Down, Touch::Move, Touch::Up, Touch::Cancel];
            Event::Touch(pick(random, &touches), at.moved(-160, -100))
        }
        24..28 => Event::Wheel(at.x / 40 - 8),
        28..40 => Event::Release(key.key),
        40..46 => Event::Press(Press {
            repeat: true,
            ..key
        }),
        _ => Event::Press(key),
    }
}

fn rampage() -> BTreeSet<String> {
    let home = tempfile::tempdir().unwrap();
    let mut random = seeded(1991);
    let mut seen = BTreeSet::new();
    let keys: Vec<Press> = KEYS
        .split_whitespace()
        .map(|name| Press::from_name(name).unwrap())
        .collect();
    let replay = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/tests/data/v1/replays/arsenal.ron"
    );
    let programs = EXERCISES
        .iter()
        .map(|exercise| exercise.name)
        .chain(["paint", "bricks"]);
    let mut openings: Vec<Opening> = programs
        .map(|name| Opening::Run {
            script: name.into(),
            arguments: Vec::new(),
        })
        .collect();
    openings.extend([
        state(),
        super::battle(),
        Opening::Console,
        Opening::Edit("soldiers".into()),
        Opening::Edit("bricks".into()),
        Opening::Edit("mods/storm".into()),
        Opening::Learn(None),
        Opening::Learn(Some("envelope".into())),
        Opening::Learn(Some("museum-ticket".into())),
        Opening::Replay(replay.into()),
    ]);
    openings.extend(std::iter::repeat_n(Opening::Start { boots: true }, 8));
    let (mut sent, mut rows) = (0, (1..=12).cycle());
    for (life, opening) in openings.into_iter().cycle().enumerate() {
        let mut test_app = TestApp::new(
            &disk_home(home.path()),
            opening.clone(),
            if life % 3 == 0 { Lang::Tr } else { Lang::En },
        );
        if matches!(opening, Opening::Start { .. }) && life % 4 == 0 {
            test_app.play("key esc 2\nwait 1300");
        }
        if matches!(opening, Opening::Start { .. }) && life % 2 == 1 {
            // Left to itself, it seldom gets far down the menu.
            test_app.play(&format!(
                "key esc\nkey right {}\nkey up {}\nkey enter",
                life % 3,
                rows.next().unwrap()
            ));
        }
        for _ in 0..EVENTS_PER_LIFE {
            let top = test_app
                .app
                .stack
                .last()
                .filter(|_| !test_app.app.is_console_open);
            seen.insert(top.map_or("console".into(), |top| {
                top.screen.help(Lang::En).lines().next().unwrap().to_owned()
            }));
            test_app.app.event(&random_event(&mut random, &keys));
            (0..pick(&mut random, &[0, 1, 1, 1, 3])).for_each(|_| test_app.tick());
            sent += 1;
            if sent % 5 == 0 {
                test_app.app.frame();
            }
            if test_app.app.has_ended() {
                break;
            }
        }
        assert!(
            test_app
                .recorded
                .borrow()
                .warnings
                .iter()
                .all(
                    |warning| !warning.contains("Rhai gave up") && !warning.contains("broken down")
                )
        );
        if sent >= EVENTS {
            break;
        }
    }
    seen
}

#[test]
fn a_monkey_breaks_nothing() {
    let seen = threads::spawn_for_hooks(rampage).unwrap().join().unwrap();
    let screens = "Bomba|The battle|The ladder|The start screen|New \
        game|Exercises|Settings|Replays|Replay|Demo|The \
         duel|console|The editor|The flow chart|Recovery|A script is running";
    screens
        .split('|')
        .for_each(|screen| assert!(seen.contains(screen), "the monkey never reached {screen}"));
}
