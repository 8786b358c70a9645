//! The reader of key files.

use crate::base::{
    geometry::{Point, point},
    input::{Event, Key, Modifier, Press, Touch},
    message::{Message, message},
    pad::{FULL_TILT, MOST_PADS, Pad, PadButton, PadId},
    problem::Problem,
    source::Source,
    text,
};
use std::path::PathBuf;

const MOST_PRESSES: u32 = 100_000;
/// Two days.
const LONGEST_WAIT: u32 = 2 * 24 * 3600 * 60;
const FARTHEST: u32 = 639;
const STEPS: [&str; 21] = [
    "key",
    "type",
    "line",
    "click",
    "wait",
    "settle",
    "shot",
    "close",
    "hold",
    "release",
    "paste",
    "drag",
    "wheel",
    "drop",
    "blur",
    "focus",
    "move",
    "rightclick",
    "tap",
    "swipe",
    "pad",
];

#[derive(Clone, Debug, PartialEq)]
pub enum Step {
    /// Each key goes down, a tick passes, and it comes up.
    Tap(Press, u32),
    /// The events, each followed by a tick.
    Send(Vec<Event>),
    Wait(u32),
    Settle,
    Shot(PathBuf),
}

pub fn parse(source: &Source) -> Result<Vec<Step>, Problem> {
    let mut steps = Vec::new();
    let mut pads = [None; MOST_PADS];
    for (line, number) in source
        .text
        .lines()
        .map(str::trim_start)
        .zip(1..)
        .filter(|(line, _)| !line.is_empty() && !line.starts_with('#'))
    {
        let (word, rest) = line.split_once([' ', '\t']).unwrap_or((line, ""));
        let hint = || text::did_you_mean(word, STEPS).filter(|_| !STEPS.contains(&word));
        steps.extend(
            parse_step(&word.to_ascii_lowercase(), rest, &mut pads)
                .map_err(|why| Problem::on_line(why, source, number).with_hint(hint()))?,
        );
    }
    Ok(steps)
}

fn count(word: &str, most: u32) -> Result<u32, Message> {
    let number = word.parse().ok().filter(|number| *number <= most);
    number.ok_or_else(|| {
        message!(
            "'{word}' must be a whole number from 0 to {most}",
            "'{word}' 0 ile {most} arasında bir tam sayı olmalı"
        )
    })
}

fn press(name: &str) -> Result<Press, Message> {
    Press::from_name(name)
        .ok_or_else(|| message!("there is no key '{name}'", "'{name}' diye bir tuş yok"))
}

fn pixel(x: &str, y: &str) -> Result<Point, Message> {
    Ok(point(
        count(x, FARTHEST)? as i32,
        count(y, FARTHEST)? as i32,
    ))
}

/// A pad is plugged in by its first step.
fn change_pad(pad: &mut Option<Pad>, words: &[&str]) -> Result<(), Message> {
    let tilt = |word: &str| word.parse::<f32>().ok().filter(|share| share.abs() <= 1.0);
    match *words {
        ["unplug"] => *pad = None,
        [name, way @ ("down" | "up")] if let Some(button) = PadButton::from_name(name) => {
            pad.get_or_insert_default().set(button, way == "down")
        }
        ["stick", x, y] if let (Some(x), Some(y)) = (tilt(x), tilt(y)) => {
            let pad = pad.get_or_insert_default();
            [pad.x, pad.y] = [x, y].map(|share| (share * f32::from(FULL_TILT)) as i16);
        }
        _ => {
            let buttons = PadButton::NAMES.join(", ");
            return Err(message!(
                "after the player, write a button and down or up, or stick X Y (-1 to 1), or unplug; the buttons are {buttons}",
                "oyuncudan sonra bir düğme ile down ya da up, stick X Y (-1 ile 1 arası) ya da unplug yazın; düğmeler: {buttons}"
            ));
        }
    }
    Ok(())
}

fn parse_step(
    word: &str,
    rest: &str,
    pads: &mut [Option<Pad>; MOST_PADS],
) -> Result<Vec<Step>, Message> {
    let typed = || {
        rest.chars().map(|letter| {
            Step::Tap(
                Press::plain(if letter == '\t' {
                    Key::Tab
                } else {
                    Key::Char(letter)
                }),
                1,
            )
        })
    };
    let send = |event: Event| Step::Send(vec![event]);
    let step = match (word, &rest.split_whitespace().collect::<Vec<&str>>()[..]) {
        ("type", _) => return Ok(typed().collect()),
        ("line", _) => {
            return Ok(typed()
                .chain([Step::Tap(Press::plain(Key::Enter), 1)])
                .collect());
        }
        ("key", [name]) => Step::Tap(press(name)?, 1),
        ("key", [name, times]) => Step::Tap(press(name)?, count(times, MOST_PRESSES)?),
        ("click", [x, y]) => Step::Send(vec![
            Event::MouseDown(pixel(x, y)?),
            Event::MouseUp(pixel(x, y)?),
        ]),
        ("wait", [ticks]) => Step::Wait(count(ticks, LONGEST_WAIT)?),
        ("settle", []) => Step::Settle,
        ("shot", [_, ..]) => Step::Shot(rest.trim().into()),
        ("close", []) => send(Event::Close),
        ("hold" | "release", [name]) if let Some(modifier) = Modifier::from_name(name) => {
            send(Event::Modifier(modifier, word == "hold"))
        }
        ("move", [x, y]) => send(Event::MouseMove(pixel(x, y)?)),
        ("rightclick", [x, y]) => Step::Send(vec![
            Event::MouseMove(pixel(x, y)?),
            Event::RightButton(true),
            Event::RightButton(false),
        ]),
        ("hold", [name]) => send(Event::Press(press(name)?)),
        ("release", [name]) => send(Event::Release(press(name)?.key)),
        ("paste", _) => send(Event::Paste(rest.replace("\\n", "\n"))),
        ("drag", [x1, y1, x2, y2]) => Step::Send(vec![
            Event::MouseDown(pixel(x1, y1)?),
            Event::MouseMove(pixel(x2, y2)?),
            Event::MouseUp(pixel(x2, y2)?),
        ]),
        ("tap", [x, y]) => Step::Send(vec![
            Event::Touch(Touch::Down, pixel(x, y)?),
            Event::Touch(Touch::Up, pixel(x, y)?),
        ]),
        ("swipe", [x1, y1, x2, y2]) => Step::Send(vec![
            Event::Touch(Touch::Down, pixel(x1, y1)?),
            Event::Touch(Touch::Move, pixel(x2, y2)?),
            Event::Touch(Touch::Up, pixel(x2, y2)?),
        ]),
        ("wheel", [lines]) => send(Event::Wheel(
            count(lines.trim_start_matches('-'), 1000)? as i32
                * if lines.starts_with('-') { -1 } else { 1 },
        )),
        ("drop", [_, ..]) => send(Event::Dropped(rest.trim().into())),
        ("pad", [player, words @ ..]) => {
            change_pad(
                &mut pads[count(player, MOST_PADS as u32 - 1)? as usize],
                words,
            )?;
            let plugged = pads
                .iter()
                .enumerate()
                .filter_map(|(player, pad)| Some((PadId::Player(player), (*pad)?)));
            send(Event::Pads(plugged.collect()))
        }
        ("blur", []) => send(Event::FocusLost),
        ("focus", []) => send(Event::FocusGained),
        _ if STEPS.contains(&word) => {
            return Err(message!(
                "'{word}' has the wrong number of words after it",
                "'{word}' adımından sonraki sözcük sayısı yanlış"
            ));
        }
        _ => {
            let word = text::shortened(word, 30);
            let steps = STEPS.join(", ");
            return Err(message!(
                "there is no step '{word}'; the steps are {steps}",
                "'{word}' diye bir adım yok; adımlar: {steps}"
            ));
        }
    };
    Ok(vec![step])
}
