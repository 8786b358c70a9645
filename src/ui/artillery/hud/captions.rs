//! Words that show for a moment: damage over a person's head, and a script's announcement.

use super::{
    battle_readings::health_label_top,
    readings::{banner, shadowed},
};
use crate::{
    artillery::{Match, MatchEvent, Phase, Side},
    base::{
        SCREEN_WIDTH,
        geometry::{Point, point},
    },
    gfx::{Canvas, Face, color},
};

const NUMBER_TICKS: i32 = 70;
const BANNER_TICKS: i32 = 100;

#[derive(Clone)]
struct Number {
    side: Side,
    at: Point,
    change: i32,
    age: i32,
}

#[derive(Clone, Default)]
pub struct Captions {
    numbers: Vec<Number>,
    /// With the ticks that it has left.
    banner: Option<(String, i32)>,
}

impl Captions {
    pub fn observe(&mut self, event: &MatchEvent, state: &Match) {
        match *event {
            MatchEvent::Announce(ref words) => self.announce(words),
            MatchEvent::Health {
                side, mut change, ..
            } => {
                // Blows that come close together are shown as one sum.
                if let Some(index) = self.numbers.iter().position(|number| number.side == side) {
                    change += self.numbers.remove(index).change;
                }
                let player = state.player(side);
                let mut at = player.hand();
                if state.is_battle() {
                    // It starts above the health, which may stand over the head too.
                    at.y = at.y.min(health_label_top(player.body()));
                }
                self.numbers.push(Number {
                    side,
                    at,
                    change,
                    age: 0,
                });
            }
            _ => {}
        }
    }

    pub fn announce(&mut self, words: &str) {
        self.banner = Some((words.into(), BANNER_TICKS));
    }

    pub fn tick(&mut self) {
        self.numbers.iter_mut().for_each(|number| number.age += 1);
        self.numbers.retain(|number| number.age < NUMBER_TICKS);
        if let Some((_, ticks)) = &mut self.banner {
            *ticks -= 1;
        }
        self.banner.take_if(|(_, ticks)| *ticks == 0);
    }

    pub fn draw(&self, canvas: &mut Canvas, state: &Match) {
        for number in &self.numbers {
            let words = format!("{:+}", number.change);
            let width = Face::Narrow.measure(&words);
            let x = (number.at.x - width / 2).clamp(1, SCREEN_WIDTH - width - 1);
            let ink = if number.change < 0 {
                color::WHITE
            } else {
                color::LIGHT_GREEN
            };
            shadowed(
                canvas,
                point(x, number.at.y - 10 - number.age / 5),
                &words,
                ink,
            );
        }
        if let Some((words, _)) = &self.banner {
            // A set's verdict has the usual place.
            let is_cheering = matches!(state.phase, Phase::Cheering { .. });
            let top = if is_cheering { 36 } else { 72 };
            banner(canvas, top, words, color::WHITE);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        base::{geometry::rect, message::Lang},
        storage::scripts::stock,
        testing::battle,
        ui::artillery::hud::readings::draw_verdict,
    };
    use std::collections::BTreeSet;

    #[test]
    fn an_announcement_keeps_clear_of_the_verdict() {
        let mut state = battle(1, "hills", 2).state().clone();
        state.phase = Phase::Cheering {
            ticks: 0,
            point: Some(Side::LEFT),
            next: Side::LEFT,
        };
        let inked_rows = |draw: &dyn Fn(&mut Canvas)| {
            let mut canvas = Canvas::new(320, 200, stock::fonts());
            canvas.frame.surface.pixels.fill(color::BLUE);
            draw(&mut canvas);
            let is_inked = |at: &Point| canvas.get_pixel(*at) != color::BLUE;
            let rows = canvas.bounds().points().filter(is_inked).map(|at| at.y);
            rows.collect::<BTreeSet<i32>>()
        };
        let mut captions = Captions::default();
        captions.announce("Çağ, ölüm!");
        let words = inked_rows(&|canvas| captions.draw(canvas, &state));
        let verdict = inked_rows(&|canvas| draw_verdict(canvas, &state, &[None, None], Lang::Tr));
        assert!(!words.is_empty() && !verdict.is_empty());
        assert!(words.is_disjoint(&verdict));
    }

    #[test]
    fn a_damage_number_never_covers_the_health() {
        let mut state = battle(1, "hills", 2).state().clone();
        let wound = MatchEvent::Health {
            side: Side::LEFT,
            by: Side::LEFT,
            change: -25,
        };
        for y in (40..=185).step_by(5) {
            state.players[0].at.y = y;
            let label = rect(
                0,
                health_label_top(state.players[0].body()),
                SCREEN_WIDTH,
                9,
            );
            let mut captions = Captions::default();
            let mut canvas = Canvas::new(320, 200, stock::fonts());
            captions.observe(&wound, &state);
            for _ in 0..NUMBER_TICKS {
                captions.draw(&mut canvas, &state);
                captions.tick();
            }
            assert!(canvas.frame.surface.pixels.contains(&color::WHITE));
            assert!(label.points().all(|at| canvas.get_pixel(at) == 0), "{y}");
        }
    }
}
