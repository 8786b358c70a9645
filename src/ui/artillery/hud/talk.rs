//! What the ladder's opponents say during a battle.

use super::readings;
use crate::{
    artillery::{About, Game, Look, MOST_PLAYERS, MatchEvent, Phase, Side},
    base::{
        SCREEN_WIDTH,
        geometry::{point, rect},
        text,
    },
    gfx::{Blend, CLEAR, Canvas, Face, color},
    script::Sandbox,
};

const TICKS_SHOWN: u32 = 200;
const COLUMNS: usize = 32;

struct Speech {
    side: Side,
    about: About,
    words: String,
    ticks_left: u32,
}

#[derive(Default)]
pub struct Talk {
    speech: Option<Speech>,
    /// Each line is said once in a round: the round, the speaker and the occasion.
    said: Vec<(u32, Side, &'static str)>,
}

fn opponent(game: &Game, side: Side, sandbox: &Sandbox) -> Option<About> {
    let bot = game.seats[side.index()].bot.as_ref()?;
    About::of(&bot.source, sandbox).ok()
}

/// How the bots want to look.
pub fn own_looks(game: &Game, sandbox: &Sandbox) -> [Look; MOST_PLAYERS] {
    let mut looks: [Look; MOST_PLAYERS] = Default::default();
    for side in game.state().sides() {
        looks[side.index()] = opponent(game, side, sandbox).unwrap_or_default().look;
    }
    looks
}

impl Talk {
    pub fn tick(&mut self, game: &Game, events: &[MatchEvent], sandbox: &Sandbox) {
        if let Some(speech) = &mut self.speech {
            speech.ticks_left -= 1;
        }
        self.speech.take_if(|speech| speech.ticks_left == 0);
        let state = &game.state();
        for side in state
            .sides()
            .filter(|side| game.seats[side.index()].is_bot())
        {
            let occasion = |event: &MatchEvent| match (event, &state.phase) {
                (
                    MatchEvent::Health {
                        side: victim,
                        change: ..0,
                        ..
                    },
                    _,
                ) if *victim == side => Some("hurt"),
                (
                    MatchEvent::Health {
                        by, change: ..0, ..
                    },
                    _,
                ) if *by == side => Some("hit"),
                (MatchEvent::SetEnded, Phase::Cheering { point, .. }) => {
                    Some(if *point == Some(side) { "win" } else { "lose" })
                }
                _ => None,
            };
            let greeting = (state.scoreboard.turns() == 0).then_some("greet");
            if let Some(occasion) = events.iter().rev().find_map(occasion).or(greeting) {
                self.say(game, side, occasion, sandbox);
            }
        }
    }

    fn say(&mut self, game: &Game, side: Side, occasion: &'static str, sandbox: &Sandbox) {
        let turn_to_speak = (game.state().scoreboard.set(), side, occasion);
        if self.said.contains(&turn_to_speak) {
            return;
        }
        self.said.push(turn_to_speak);
        if let Some(about) = opponent(game, side, sandbox)
            && let Some(words) = about.line(occasion)
        {
            self.speech = Some(Speech {
                side,
                about,
                words,
                ticks_left: TICKS_SHOWN,
            });
        }
    }

    pub fn is_speaking(&self) -> bool {
        self.speech.is_some()
    }

    pub fn draw(&self, canvas: &mut Canvas, game: &Game) {
        let Some(speech) = &self.speech else {
            return;
        };
        let mut lines = text::wrap(&speech.words, COLUMNS);
        lines.truncate(2);
        let longest = lines.iter().map(|line| Face::Narrow.measure(line)).max();
        let width = 34 + longest.unwrap_or(0);
        let speaker = game.state().player(speech.side).hand();
        let left = (speaker.x - width / 2).clamp(2, SCREEN_WIDTH - width - 2);
        let bubble = rect(left, readings::FOOT + 1, width, 26);
        canvas.fill(bubble.inset(-1, -1), color::BLACK);
        canvas.fill(bubble, color::WHITE);
        canvas.fill(rect(left + 1, bubble.top + 1, 24, 24), color::BLUE);
        if let Some(face) = &speech.about.face {
            canvas.put_image(point(left + 1, bubble.top + 1), face, Blend::Except(CLEAR));
        }
        let top = bubble.top + 13 - 5 * lines.len() as i32;
        for (line, row) in lines.iter().zip(0..) {
            canvas.label(
                point(left + 30, top + row * 10),
                Face::Narrow,
                line,
                color::BLACK,
            );
        }
    }
}
