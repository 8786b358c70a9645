//! Offers each text that a crash, a reload or a shutdown left unsaved.

use super::question::ask;
use crate::{
    base::message::{Text, message},
    storage::FoundRecovery,
    ui::{
        Command, Destination, Screen,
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
const HELP: Text = Text(
    "Recovery\nRecover opens the text in the editor. The file stays as it is until you save.",
    "Kurtarma\nKurtar, metni düzenleyicide açar. Siz kaydedene kadar dosya değişmez.",
);

/// Asks about `found`, and then about each of `others`, the last first. After the last answer, an
/// editor opens for each text that is `wanted`.
pub fn screen(
    found: FoundRecovery,
    mut others: Vec<FoundRecovery>,
    mut wanted: Vec<FoundRecovery>,
) -> Box<dyn Screen> {
    let name = &found.recovery.name;
    let question = match found.is_outdated {
        true => message!(
            "Unsaved changes to {name} were found, but the file is newer. They will open under \
             another name, so both are kept.",
            "{name} için kaydedilmemiş değişiklikler bulundu, ama dosya daha yeni. İkisi de \
             kalsın diye değişiklikler başka bir adla açılacak."
        ),
        false => message!(
            "Unsaved changes to {name} were found.",
            "{name} için kaydedilmemiş değişiklikler bulundu."
        ),
    };
    let dialog = Dialog::new(
        Text("Recovery", "Kurtarma"),
        question,
        &[RECOVER, DISCARD, LATER],
    );
    ask(dialog, HELP, move |button, cx| {
        match button {
            RECOVER => wanted.push(found),
            DISCARD => _ = cx.checked(found.file.remove()),
            _ => {}
        }
        if let Some(found) = others.pop() {
            return Command::Replace(Destination::RecoveryPrompt {
                found,
                others,
                wanted,
            });
        }
        let editors = wanted.into_iter().rev().map(Destination::EditRecovered);
        cx.commands.extend(editors.map(Command::Open));
        Command::Close
    })
}
