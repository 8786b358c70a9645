//! What the pads mean: whose each one is, and which keys it presses on a screen that is no script.

use super::App;
use crate::{
    base::{
        input::{Event, Key, Press},
        message::message,
        pad::{FULL_TILT, MOST_PADS, Pad, PadButton, PadId},
    },
    ui::{Command, menu_key},
};

/// A worn stick rests this far from its middle.
const SLACK: i16 = 200;
/// A stick presses a direction at the first tilt and lets go at the second, so that a tremble is one press.
const PRESSING_TILT: i16 = 500;
const RELEASING_TILT: i16 = 350;
const TICKS_BEFORE_REPEAT: u64 = 24;
const TICKS_BETWEEN_REPEATS: u64 = 5;

/// A button that holds a key down, and the tick at which it began to.
struct HeldKey {
    player: usize,
    button: PadButton,
    key: Key,
    since: u64,
}

#[derive(Default)]
pub struct Pads {
    players: [Option<(PadId, Pad)>; MOST_PADS],
    held: Vec<HeldKey>,
    /// Pads report also while another program is in front.
    pub is_window_behind: bool,
}

/// The stick and the cross each count as the other too.
fn joined(mut pad: Pad, before: Pad) -> Pad {
    let axes = [
        (pad.x, PadButton::Left, PadButton::Right),
        (pad.y, PadButton::Up, PadButton::Down),
    ];
    [pad.x, pad.y] = axes.map(|(tilt, less, more)| {
        let cross = i16::from(pad.is_down(more)) - i16::from(pad.is_down(less));
        for (button, tilt) in [(less, -tilt), (more, tilt)] {
            let enough = if before.is_down(button) {
                RELEASING_TILT
            } else {
                PRESSING_TILT
            };
            pad.set(button, pad.is_down(button) || tilt >= enough);
        }
        match cross {
            0 if tilt.abs() < SLACK => 0,
            0 => tilt,
            _ => cross * FULL_TILT,
        }
    });
    pad
}

impl Pads {
    fn player_for(&self, id: PadId) -> Option<usize> {
        let known = self
            .players
            .iter()
            .position(|player| player.is_some_and(|(own, _)| own == id));
        match id {
            PadId::Player(player) => Some(player).filter(|&player| player < MOST_PADS),
            PadId::Device(_) => known.or(self.players.iter().position(Option::is_none)),
        }
    }
}

impl App {
    pub(super) fn follow_pads(&mut self, plugged: &[(PadId, Pad)]) {
        for player in 0..MOST_PADS {
            let is_gone =
                |&mut (id, _): &mut (PadId, Pad)| plugged.iter().all(|(other, _)| *other != id);
            if let Some((_, before)) = self.pads.players[player].take_if(is_gone) {
                self.pass_on(player, before, Pad::default());
                self.miss_pad(player + 1);
            }
        }
        for &(id, pad) in plugged {
            let Some(player) = self.pads.player_for(id) else {
                continue;
            };
            let before = self.pads.players[player]
                .map(|(_, pad)| pad)
                .unwrap_or_default();
            let now = if self.pads.is_window_behind {
                Pad::default()
            } else {
                joined(pad, before)
            };
            self.pads.players[player] = Some((id, now));
            if now != before {
                self.pass_on(player, before, now);
            }
        }
    }

    fn miss_pad(&mut self, number: usize) {
        if self
            .stack
            .last()
            .is_some_and(|top| top.screen.game().is_some())
        {
            self.route(&Event::FocusLost);
        }
        self.cx.command(Command::Notice(message!(
            "Gamepad {number} is unplugged",
            "{number}. oyun kolu çıkarıldı"
        )));
        self.execute_commands();
    }

    fn pass_on(&mut self, player: usize, before: Pad, now: Pad) {
        let is_covered = self.modal.is_some() || self.is_console_open;
        let top = self
            .stack
            .last()
            .filter(|_| !is_covered)
            .map(|top| &top.screen);
        let is_for_script = top
            .and_then(|screen| screen.process())
            .is_some_and(|script| script.is_running());
        let mut events = Vec::from_iter(is_for_script.then_some(Event::Pad(player, now)));
        for (button, is_down) in now.changes_since(before) {
            let held = &mut self.pads.held;
            let let_go = held.extract_if(.., |key| (key.player, key.button) == (player, button));
            events.extend(let_go.map(|held| Event::Release(held.key)));
            if is_down && !is_for_script {
                let key = top
                    .and_then(|screen| screen.pad_key(button))
                    .unwrap_or(menu_key(button));
                held.push(HeldKey {
                    player,
                    button,
                    key,
                    since: self.cx.ticks,
                });
                events.push(Event::Press(Press::plain(key)));
            }
        }
        events.iter().for_each(|event| self.event(event));
    }

    /// A held direction repeats, as an arrow key does.
    pub(super) fn repeat_pad_keys(&mut self) {
        let is_due = |held: &&HeldKey| {
            let ticks = (self.cx.ticks - held.since).checked_sub(TICKS_BEFORE_REPEAT);
            matches!(held.key, Key::Up | Key::Down | Key::Left | Key::Right)
                && ticks.is_some_and(|ticks| ticks.is_multiple_of(TICKS_BETWEEN_REPEATS))
        };
        let due: Vec<Key> = self
            .pads
            .held
            .iter()
            .filter(is_due)
            .map(|held| held.key)
            .collect();
        for key in due {
            self.event(&Event::Press(Press {
                repeat: true,
                ..Press::plain(key)
            }));
        }
    }
}
