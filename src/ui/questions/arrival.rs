//! Takes a file in from outside, and asks what a script is that has a task's or a stock script's name.

use super::question::ask;
use crate::{
    base::{
        message::{Message, Text, message},
        problem::Problem,
    },
    course,
    storage::{Arrival, ScriptFolder, files, scripts::stock},
    ui::{
        Command, Context, Destination, Screen,
        sharing::hand_over,
        widgets::{Button, CANCEL, Dialog},
    },
};
use std::path::Path;

const ANSWER: Button = Button {
    label: Text("Answer", "Yanıt"),
    keys: "ay",
};
const SCRIPT: Button = Button {
    label: Text("Script", "Betik"),
    keys: "sb",
};
const REPLACE: Button = Button {
    label: Text("Replace", "Değiştir"),
    keys: "rd",
};
const HELP: Text = Text(
    "What is this file?\nNothing is lost either way. An earlier answer or script of this name is \
     kept beside it, and the console's reset brings a stock script back.",
    "Bu dosya nedir?\nHangisini seçerseniz seçin hiçbir şey kaybolmaz. Aynı addaki eski yanıt ya \
     da betik yanında saklanır; konsoldaki sıfırla komutu hazır betiği geri getirir.",
);

fn stem(arrival: &Arrival) -> String {
    files::stem(Path::new(&arrival.name))
}

/// The buttons that fit its name, each with what it means.
fn meanings(arrival: &Arrival, cx: &Context) -> Vec<(Button, Message)> {
    let is_script = files::ending(Path::new(&arrival.name)) == "rhai";
    let is_task = is_script && course::has_task(&cx.home, &stem(arrival));
    let is_stock = is_script
        && stock::source(&ScriptFolder::Programs.file(&stem(arrival).to_lowercase())).is_some();
    let all = [
        (
            is_task,
            ANSWER,
            message!(
                "Answer: my answer to this task.",
                "Yanıt: bu göreve yazdığım yanıt."
            ),
        ),
        (
            true,
            SCRIPT,
            message!(
                "Script: a script of my own.",
                "Betik: kendi yazdığım bir betik."
            ),
        ),
        (
            is_stock,
            REPLACE,
            message!(
                "Replace: use it for the stock script.",
                "Değiştir: hazır betiğin yerine geçsin."
            ),
        ),
    ];
    let fitting = all.into_iter().filter(|(fits, ..)| *fits);
    fitting
        .map(|(_, button, meaning)| (button, meaning))
        .collect()
}

/// Gives where the file can be found now.
fn keep(arrival: &Arrival, place: &str, cx: &mut Context) -> Result<String, Problem> {
    let (path, older) = cx.home.exchange().bring_in(place, &arrival.file)?;
    let kept = cx.home.shown(&path);
    cx.command(Command::Notice(
        match older
            .map(|older| cx.home.shown(&older))
            .filter(|older| *older != kept)
        {
            Some(older) => message!(
                "Kept as {kept}. The older one is now {older}",
                "Saklandı: {kept}. Eskisinin yeni adı: {older}"
            ),
            None => message!("Kept as {kept}", "Saklandı: {kept}"),
        },
    ));
    Ok(path.display().to_string())
}

fn keep_and_open(
    arrival: &Arrival,
    place: &str,
    opens: bool,
    cx: &mut Context,
) -> Result<(), Problem> {
    let path = keep(arrival, place, cx)?;
    let can_open =
        ["rhai", "bomba", "ron"].contains(&&*files::ending(path.as_ref())) && place.contains('/');
    if opens && can_open {
        let destinations = hand_over::destinations_of(&path, cx)?;
        cx.commands
            .extend(destinations.into_iter().map(Command::Open));
    }
    Ok(())
}

/// With `opens`, a script, a cartridge, a save or a replay is also started.
#[cfg_attr(
    not(target_family = "wasm"),
    allow(dead_code, reason = "only the page does this")
)]
pub fn take(mut arrival: Arrival, opens: bool, cx: &mut Context) -> Result<(), Problem> {
    if let Some(letter) = hand_over::letter_in(&arrival) {
        cx.open(letter);
        return Ok(());
    }
    if files::ending(Path::new(&arrival.name)) == "zip" {
        if hand_over::take_zip(&arrival, cx)? {
            return Ok(());
        }
        arrival.name = format!("{}.bomba", stem(&arrival));
    }
    let place = cx.home.exchange().place_for(&arrival)?;
    if meanings(&arrival, cx).len() > 1 {
        cx.open(Destination::Arrival(arrival, opens));
        return Ok(());
    }
    keep_and_open(&arrival, &place, opens, cx)
}

fn answer(
    mut arrival: Arrival,
    button: Button,
    opens: bool,
    cx: &mut Context,
) -> Result<(), Problem> {
    let name = stem(&arrival).to_lowercase();
    let place = match button {
        ANSWER => format!("answers/{name}.rhai"),
        REPLACE => ScriptFolder::Programs.file(&name),
        _ => cx.home.scripts().free_script_name(
            ScriptFolder::Programs,
            &stem(&arrival),
            &arrival.file.bytes,
        ),
    };
    // The user has said that this is the one, whichever is newer.
    arrival.file.unix_seconds = Some(cx.clock.stamp.unix_millis / 1000 + 1);
    keep_and_open(&arrival, &place, opens && button != ANSWER, cx)?;
    if opens && button == ANSWER {
        cx.open(Destination::Course { task: Some(name) });
    }
    Ok(())
}

pub fn screen(arrival: Arrival, opens: bool, cx: &Context) -> Box<dyn Screen> {
    let name = &arrival.name;
    let (mut buttons, meanings): (Vec<Button>, Vec<Message>) =
        meanings(&arrival, cx).into_iter().unzip();
    buttons.push(CANCEL);
    let question = message!("What is {name}?", "{name} nedir?");
    let question = meanings
        .iter()
        .fold(question, |all, line| all.join("\n", line));
    let dialog = Dialog::new(Text("A file has come", "Gelen dosya"), question, &buttons);
    ask(dialog, HELP, move |button, cx| {
        if button != CANCEL {
            let answered = answer(arrival, button, opens, cx);
            cx.checked(answered);
        }
        Command::Close
    })
}
