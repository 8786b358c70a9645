//! Offers the text that a crash or a shutdown left unsaved.

use super::{Editor, buffer::Buffer};
use crate::{
    base::{
        input::Event,
        message::{Lang, Text, message},
    },
    gfx::Canvas,
    storage::{Recovery, files},
    ui::{
        Command, Context, Screen,
        duel::backdrop,
        widgets::{Button, Dialog},
    },
};
use std::path::PathBuf;

const RECOVER: Button = Button {
    label: Text("Recover", "Kurtar"),
    keys: "rkye",
};
const DISCARD: Button = Button {
    label: Text("Discard", "At"),
    keys: "da",
};
const LATER: Button = Button {
    label: Text("Later", "Sonra"),
    keys: "ls",
};

pub struct RecoveryOffer {
    file: PathBuf,
    recovery: Recovery,
    dialog: Dialog,
}

impl RecoveryOffer {
    pub fn find(cx: &Context) -> Option<Self> {
        let (file, recovery) = cx.home.newest_recovery()?;
        let name = &recovery.name;
        let question = message!(
            "Unsaved changes to {name} were found.",
            "{name} için kaydedilmemiş değişiklikler bulundu."
        );
        Some(Self {
            dialog: Dialog::new(
                Text("Recovery", "Kurtarma"),
                question,
                &[RECOVER, DISCARD, LATER],
            ),
            file,
            recovery,
        })
    }
}

impl Screen for RecoveryOffer {
    fn event(&mut self, event: &Event, cx: &mut Context) {
        match self.dialog.event(event) {
            Some(RECOVER) => cx.command(Command::Replace(Box::new(Editor::new(
                Buffer::recovered(self.file.clone(), &self.recovery),
            )))),
            Some(button) => {
                if button == DISCARD {
                    cx.checked(files::remove(&self.file));
                }
                cx.command(Command::Close);
            }
            None => {}
        }
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        backdrop::draw(canvas);
        self.dialog.draw(canvas, cx.lang);
    }

    fn help(&self, lang: Lang) -> String {
        lang.pick(
            "Recovery\nRecover opens the text in the editor. The file stays as it is until you \
             save.",
            "Kurtarma\nKurtar, metni düzenleyicide açar. Siz kaydedene kadar dosya değişmez.",
        )
        .into()
    }
}
