//! Handing a match to a friend as a link.

use crate::{
    artillery::{Correspondence, Game, Side},
    base::{
        message::{Message, Text, message},
        problem::Problem,
    },
    net::letter,
    ui::{
        Command, Context,
        artillery::hud::readings::name_of,
        widgets::{Button, Dialog},
    },
};

pub const SEND: Button = Button {
    label: Text("Send", "Gönder"),
    keys: "sg",
};
pub const AS_FILE: Button = Button {
    label: Text("File", "Dosya"),
    keys: "fd",
};
pub const LEAVE: Button = Button {
    label: Text("Leave", "Çık"),
    keys: "lçÇ",
};
/// Chat programs cut longer texts.
const MOST_LETTERS: usize = 4000;

/// From now on, only this side is played here.
pub fn begin(game: &mut Game, own_side: Side, cx: &Context) -> Result<(), Message> {
    letter::check_sendable(game)?;
    game.correspond(Correspondence {
        number: cx.network.secret() as u32,
        own_side,
    })
}

pub fn dialog(game: &Game, cx: &Context) -> Dialog {
    let name = name_of(&game.record.names, game.state().turn, cx.lang);
    let words = message!(
        "It is {name}'s turn. Send gives a text for any chat. When the answer comes, open it, or paste it here or on the start screen.",
        "Sıra: {name}. Gönder, her sohbete yapıştırılabilen bir metin verir. Yanıt gelince onu açın ya da buraya veya açılış ekranına yapıştırın."
    );
    Dialog::new(
        Text("By link", "Bağlantıyla"),
        words,
        &[SEND, AS_FILE, LEAVE],
    )
}

pub fn send(game: &Game, as_file: bool, cx: &mut Context) -> Result<(), Problem> {
    let number = game
        .correspondence
        .map_or(0, |correspondence| correspondence.number);
    let ending = letter::write(game, number)?;
    if !as_file && ending.len() <= MOST_LETTERS {
        cx.command(Command::SendLetter(ending));
        return Ok(());
    }
    let text = format!("bomba#{ending}\n");
    let path = cx.home.files.write_unique(
        &cx.home.path("exports"),
        &letter::save_name(number),
        "txt",
        text.as_bytes(),
    )?;
    let shown = cx.home.shown(&path);
    let news = match as_file {
        true => message!("Written: {shown}", "Yazıldı: {shown}"),
        false => message!(
            "It is too long for a chat. Send this file: {shown}",
            "Sohbet için çok uzun. Şu dosyayı gönderin: {shown}"
        ),
    };
    cx.commands.extend([
        Command::Print(format!("{}\n", path.display())),
        Command::Notice(news),
        Command::Deliver(path),
    ]);
    Ok(())
}
