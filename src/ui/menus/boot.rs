//! The machine's start-up, for old times' sake. Any key skips it.

use crate::{
    base::{
        geometry::point,
        input::Event,
        message::{Lang, Text},
    },
    gfx::{Canvas, Face, color},
    sound::{Note, Sound},
    ui::{Activity, Command, Context, Screen},
};

const COUNTING_TICKS: i32 = 36;
const TOTAL_TICKS: i32 = 100;
const BEEP: Note = Note::plain(880.0, 0.1);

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
            COUNTING_TICKS => cx.command(Command::Sound(Sound::Tune(vec![BEEP]))),
            TOTAL_TICKS => cx.command(Command::Close),
            _ => {}
        }
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        let title = format!("Bomba BIOS {}", env!("CARGO_PKG_VERSION"));
        canvas.label(point(12, 12), Face::Wide, &title, color::WHITE);

        let memory = cx.say(Text("Memory ....", "Bellek ...."));
        let kilobytes = 640 * self.ticks.min(COUNTING_TICKS) / COUNTING_TICKS;
        let line = format!("{memory} {kilobytes} KB");
        canvas.label(point(12, 36), Face::Wide, &line, color::LIGHT_GRAY);
        if self.ticks >= 40 {
            let line = cx.say(Text(
                "Display ... 320x200, 256 colours",
                "Ekran ..... 320x200, 256 renk",
            ));
            canvas.label(point(12, 48), Face::Wide, line, color::LIGHT_GRAY);
        }
        if self.ticks >= 48 {
            let line = cx.say(Text("Fuse ...... OK", "Fitil ..... Tamam"));
            canvas.label(point(12, 60), Face::Wide, line, color::LIGHT_GRAY);
        }
        if self.ticks >= 60 {
            let typed = ((self.ticks - 64) / 4).clamp(0, 5) as usize;
            let line = format!("C:\\>{}_", &"BOMBA"[..typed]);
            canvas.label(point(12, 84), Face::Wide, &line, color::YELLOW);
        }

        let hint = cx.say(Text("Press any key to skip", "Geçmek için bir tuşa basın"));
        canvas.label(point(12, 182), Face::Narrow, hint, color::DARK_GRAY);
    }

    fn help(&self, _: Lang) -> String {
        "Bomba".into()
    }

    fn activity(&self) -> Activity {
        Activity::Animating
    }
}
