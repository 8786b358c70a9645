//! Asks the author about each file that a game may or may not read, before a friend gets it.

use super::question::ask;
use crate::{
    base::message::{Text, message},
    ui::{
        Command, Destination, Screen,
        sharing::parcel::Order,
        widgets::{Button, CANCEL, Dialog, NO, YES},
    },
};

const ALL: Button = Button {
    label: Text("All", "Tümü"),
    keys: "at",
};
const HELP: Text = Text(
    "Files to send\nThe game reads a file whose name is only known when it runs. Your friend can \
     read every file that you send.",
    "Gönderilecek dosyalar\nOyun, adı ancak çalışırken belli olan bir dosyayı okuyor. \
     Arkadaşınız gönderdiğiniz her dosyayı okuyabilir.",
);

/// Asks about the first of `guesses`, and then about the rest.
pub fn screen(mut order: Order, mut guesses: Vec<String>) -> Box<dyn Screen> {
    let (name, count) = (guesses.first().cloned().unwrap_or_default(), guesses.len());
    let question = message!(
        "The game may read {name}. Send it too?\nFiles still to decide on: {count}",
        "Oyun şu dosyayı okuyabilir: {name}. O da gönderilsin mi?\nKarar bekleyen dosya sayısı: {count}"
    );
    let dialog = Dialog::new(
        Text("Files to send", "Gönderilecek dosyalar"),
        question,
        &[NO, YES, ALL, CANCEL],
    );
    ask(dialog, HELP, move |button, cx| {
        let mut rest = guesses.split_off(guesses.len().min(1));
        match button {
            CANCEL => return Command::Close,
            YES => order.wanted.push(name),
            ALL => order.wanted.extend(rest.drain(..).chain([name])),
            _ => {}
        }
        if !rest.is_empty() {
            return Command::Replace(Destination::GuessedFiles(order, rest));
        }
        order.has_asked = true;
        cx.command(Command::HandOver(order));
        Command::Close
    })
}
