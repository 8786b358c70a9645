//! Offers the text that a crash or a shutdown left unsaved.

use crate::{
    base::{
        input::Event,
        message::{Lang, Text, message},
    },
    gfx::Canvas,
    storage::FoundRecovery,
    ui::{
        Command, Context, Destination, Screen,
        duel::backdrop,
        widgets::{Button, Dialog},
    },
};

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

pub struct RecoveryPrompt {
    /// `None` once the question is answered.
    found: Option<FoundRecovery>,
    dialog: Dialog,
}

impl RecoveryPrompt {
    pub fn new(found: FoundRecovery) -> Self {
        let name = &found.recovery.name;
        let question = message!(
            "Unsaved changes to {name} were found.",
            "{name} için kaydedilmemiş değişiklikler bulundu."
        );
        Self {
            dialog: Dialog::new(
                Text("Recovery", "Kurtarma"),
                question,
                &[RECOVER, DISCARD, LATER],
            ),
            found: Some(found),
        }
    }
}

impl Screen for RecoveryPrompt {
    fn event(&mut self, event: &Event, cx: &mut Context) {
        let Some(button) = self.dialog.event(event) else {
            return;
        };
        match (button, self.found.take()) {
            (RECOVER, Some(found)) => {
                return cx.command(Command::Replace(Destination::EditRecovered(found)));
            }
            (DISCARD, Some(found)) => _ = cx.checked(found.file.remove()),
            _ => {}
        }
        cx.command(Command::Close);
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
