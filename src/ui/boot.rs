//! The machine's start-up, for old times' sake. Any key skips it.

use super::{Activity, Command, Context, Screen};
use crate::{
    base::{
        geometry::point,
        input::Event,
        message::{Lang, Text},
    },
    gfx::{Canvas, Face, color},
    sound::{Note, Sound},
};

const COUNTING_TICKS: i32 = 36;
const TOTAL_TICKS: i32 = 100;

#[derive(Default)]
pub struct Boot {
    ticks: i32,
}

impl Screen for Boot {
    fn event(&mut self, event: &Event, cx: &mut Context) {
        if event.is_any_key() {
            cx.command(Command::Close);
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        self.ticks += 1;
        match self.ticks {
            COUNTING_TICKS => cx.command(Command::Sound(Sound::Tune(vec![Note {
                hertz: 880.0,
                seconds: 0.1,
            }]))),
            TOTAL_TICKS => cx.command(Command::Close),
            _ => {}
        }
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        let kilobytes = 640 * self.ticks.min(COUNTING_TICKS) / COUNTING_TICKS;
        let ready = cx.say(Text("OK", "Tamam"));
        let typed = ((self.ticks - 64) / 4).clamp(0, 5) as usize;
        let lines = [
            (
                0,
                color::WHITE,
                format!("Bomba BIOS {}", env!("CARGO_PKG_VERSION")),
            ),
            (
                0,
                color::LIGHT_GRAY,
                format!(
                    "{} {kilobytes} KB",
                    cx.say(Text("Memory ....", "Bellek ...."))
                ),
            ),
            (
                40,
                color::LIGHT_GRAY,
                format!(
                    "{} 320x200, 256 {}",
                    cx.say(Text("Display ...", "Ekran .....")),
                    cx.say(Text("colours", "renk"))
                ),
            ),
            (
                48,
                color::LIGHT_GRAY,
                format!("{} {ready}", cx.say(Text("Fuse ......", "Fitil ....."))),
            ),
            (60, color::YELLOW, format!("C:\\>{}_", &"BOMBA"[..typed])),
        ];
        for (y, (from_tick, ink, line)) in [12, 36, 48, 60, 84].into_iter().zip(lines) {
            if self.ticks >= from_tick {
                canvas.label(point(12, y), Face::Wide, &line, ink);
            }
        }
        canvas.label(
            point(12, 182),
            Face::Narrow,
            cx.say(Text("Press any key to skip", "Geçmek için bir tuşa basın")),
            color::DARK_GRAY,
        );
    }

    fn help(&self, _: Lang) -> String {
        "Bomba".into()
    }

    fn activity(&self) -> Activity {
        Activity::Animating
    }
}
