//! Offers to add a friend's mod, bot, weapon or landscape to the user's own.

use super::question::ask;
use crate::{
    base::{
        message::{Text, message},
        source::Source,
        text,
    },
    storage::{ScriptFolder, files},
    ui::{
        Command, Context, Screen,
        running::missions,
        widgets::{Dialog, NO, YES},
    },
};

const HELP: Text = Text(
    "A friend's script\nYes copies it into your scripts folder, so that New game and the shop \
     offer it. Nothing of yours is replaced.",
    "Arkadaşınızın betiği\nEvet, betiği scripts klasörünüze kopyalar; Yeni oyun ekranında ve \
     dükkânda görünür. Hiçbir dosyanızın üzerine yazılmaz.",
);

/// The stars that it has earned as a friend's mission go along.
fn keep_stars(script: &Source, kept: &str, cx: &mut Context) {
    let moved = cx.home.profile().change_progress(|progress| {
        if let Some(&stars) = progress.stars.get(&missions::received_key(script.stem())) {
            progress.stars.insert(files::stem(kept.as_ref()), stars);
        }
    });
    cx.checked(moved);
}

pub fn screen(script: Source, folder: ScriptFolder, cx: &Context) -> Box<dyn Screen> {
    let (name, place) = (script.stem(), folder.folder());
    let mut question = message!(
        "Add '{name}' to your own scripts, in {place}?",
        "'{name}' adlı betik, {place} klasörünüze eklensin mi?"
    );
    let companions = cx.home.exchange().companions_of(&script);
    if !companions.is_empty() {
        let names: Vec<String> = companions
            .iter()
            .map(|place| ScriptFolder::short_name(place))
            .collect();
        let names = text::shortened(&names.join(", "), 120);
        question = question.join(
            "\n",
            &message!(
                "These come with it: {names}",
                "Şunlar da onunla birlikte gelir: {names}"
            ),
        );
    }
    let dialog = Dialog::new(
        Text("A friend's script", "Arkadaşınızın betiği"),
        question,
        &[YES, NO],
    );
    ask(dialog, HELP, move |button, cx| {
        if button == YES
            && let Some(kept) = cx.checked(cx.home.exchange().adopt(&script, folder))
        {
            if folder == ScriptFolder::Missions {
                keep_stars(&script, &kept, cx);
            }
            cx.command(Command::Notice(message!(
                "Kept as {kept}",
                "Saklandı: {kept}"
            )));
        }
        Command::Close
    })
}
