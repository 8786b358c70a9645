//! Two bots play in full view while the start screen is left alone.

use super::bot_match::BotMatch;
use crate::{
    base::{
        input::Event,
        message::{Lang, Text},
    },
    gfx::Canvas,
    ui::{Command, Context, Screen, widgets},
};

pub struct Demo(pub BotMatch);

impl Screen for Demo {
    fn event(&mut self, event: &Event, cx: &mut Context) {
        if event.is_any_key() {
            cx.command(Command::Close);
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        if !self.0.play(cx) {
            cx.command(Command::Close);
        }
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        self.0.draw(canvas, cx);
        widgets::key_line(
            canvas,
            Text("Demo Press any key", "Gösteri Bir tuşa basın"),
            cx.lang,
        );
    }

    fn help(&self, lang: Lang) -> String {
        lang.pick(
            "Demo\nTwo bots are playing. Any key goes back.",
            "Gösteri\nİki bot oynuyor. Herhangi bir tuş geri döner.",
        )
        .into()
    }
}
