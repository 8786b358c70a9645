//! The settings screen.

use super::setting_table::SETTINGS;
use crate::{
    base::{
        input::{Event, Key},
        message::{Lang, Text},
    },
    gfx::Canvas,
    ui::{
        Command, Context, Screen,
        artillery::scene::backdrop,
        widgets::{self, Form, Row},
    },
};

#[derive(Default)]
pub struct SettingsScreen {
    form: Form,
}

impl Screen for SettingsScreen {
    fn event(&mut self, event: &Event, cx: &mut Context) {
        if event.key() == Some(Key::Esc) {
            cx.command(Command::Close);
            return;
        }
        let Some(step) = self.form.event(event, SETTINGS.len()) else {
            return;
        };
        if !event.is_repeat() {
            SETTINGS[self.form.list.selected].change(step, cx);
        }
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        let rows = SETTINGS
            .each_ref()
            .map(|setting| Row::Choice(setting.label, setting.shown(cx).into()));
        let title = Text("Settings", "Ayarlar");
        let note = cx.say(SETTINGS[self.form.list.selected].note);
        let keys = Text(
            "↑↓ Line|←→ Change|Esc Back",
            "↑↓ Satır|←→ Değiştir|Esc Geri",
        );
        backdrop::draw(canvas);
        self.form.draw(canvas, title, &rows, note, cx.lang);
        widgets::key_line(canvas, keys, cx.lang);
    }

    fn help(&self, lang: Lang) -> String {
        lang.pick(
            "Settings\nThey are kept in settings.ron, in the home folder.",
            "Ayarlar\nAna klasördeki settings.ron dosyasında saklanır.",
        )
        .into()
    }
}
