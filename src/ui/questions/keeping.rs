//! Offers to add a friend's mod, bot, weapon or landscape to the user's own.

use super::question::ask;
use crate::{
    base::{
        message::{Text, message},
        source::Source,
    },
    storage::ScriptFolder,
    ui::{
        Command, Screen,
        widgets::{Dialog, NO, YES},
    },
};

const HELP: Text = Text(
    "A friend's script\nYes copies it into your scripts folder, so that New game and the shop \
     offer it. Nothing of yours is replaced.",
    "Arkadaşınızın betiği\nEvet, betiği scripts klasörünüze kopyalar; Yeni oyun ekranında ve \
     dükkânda görünür. Hiçbir dosyanızın üzerine yazılmaz.",
);

pub fn screen(script: Source, folder: ScriptFolder) -> Box<dyn Screen> {
    let (name, place) = (script.stem(), folder.folder());
    let question = message!(
        "Add '{name}' to your own scripts, in {place}?",
        "'{name}' adlı betik, {place} klasörünüze eklensin mi?"
    );
    let dialog = Dialog::new(
        Text("A friend's script", "Arkadaşınızın betiği"),
        question,
        &[YES, NO],
    );
    ask(dialog, HELP, move |button, cx| {
        if button == YES
            && let Some(kept) = cx.checked(cx.home.exchange().adopt(&script, folder))
        {
            cx.command(Command::Notice(message!(
                "Kept as {kept}",
                "Saklandı: {kept}"
            )));
        }
        Command::Close
    })
}
