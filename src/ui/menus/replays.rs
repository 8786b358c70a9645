//! The list of replays.

use super::archive::Archive;
use crate::{
    base::{
        geometry::rect,
        input::{Event, Key},
        message::{Lang, Text},
    },
    gfx::Canvas,
    storage::Replay,
    ui::{Command, Context, Screen, artillery::scene::backdrop, widgets},
};

pub struct Replays(Archive<Replay>);

impl Replays {
    pub fn new(cx: &Context) -> Self {
        Self(Archive::new(cx))
    }
}

impl Screen for Replays {
    fn event(&mut self, event: &Event, cx: &mut Context) {
        if event.key() == Some(Key::Esc) && !self.0.is_asking() && !event.is_repeat() {
            return cx.command(Command::Close);
        }
        self.0.handle(event, cx);
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        backdrop::draw(canvas);
        self.0
            .draw_in(canvas, rect(32, 16, 256, 152), true, cx.lang);
        widgets::key_line(
            canvas,
            Text(
                "Enter Watch|F2 Rename|Del Delete|Esc Back",
                "Enter İzle|F2 Adlandır|Del Sil|Esc Geri",
            ),
            cx.lang,
        );
    }

    fn help(&self, lang: Lang) -> String {
        lang.pick(
            "Replays\nEvery finished match is kept in the replays folder.",
            "Tekrarlar\nBiten her maç replays klasöründe saklanır.",
        )
        .into()
    }
}
