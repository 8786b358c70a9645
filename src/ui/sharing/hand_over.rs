//! Telling what a file or a link that is handed to us is, and which screens it opens.

use super::class_drops;
use crate::{
    base::{encoding, message::message, problem::Problem, source::Source},
    net::letter,
    script,
    storage::{
        Arrival, Replay, ScriptFolder, Stored, cartridge::Cartridge, files, link, zips::Dated,
    },
    ui::{Command, Context, Destination, running::trying},
};
use std::path::Path;

/// The offer to keep a friend's script of a match. It lies beneath, for when the user has tried it.
fn offer_to_keep(script: &Source, cx: &Context) -> Option<Destination> {
    let is_asked = cx.home.exchange().is_received(script) && !cx.is_dialogue && !cx.plays_one_game;
    let folder = script::plays_as(script).filter(|_| is_asked)?;
    Some(Destination::Keeping(script.clone(), folder))
}

/// A program runs. A mod, a bot, a weapon or a landscape plays in a match. The last lies on top.
pub fn starting(
    source: Source,
    arguments: Vec<String>,
    cx: &mut Context,
) -> Result<Vec<Destination>, Problem> {
    let offer = offer_to_keep(&source, cx);
    let started = match trying::match_for(&source, script::plays_as(&source), cx)? {
        Some(setup) => Destination::Duel(Box::new(setup)),
        None => Destination::Run { source, arguments },
    };
    Ok(offer.into_iter().chain([started]).collect())
}

/// Takes a zip into the home folder, and tells what came. False if it is a cartridge.
pub fn take_zip(zip: &Arrival, cx: &mut Context) -> Result<bool, Problem> {
    let Some(brought) = cx
        .home
        .exchange()
        .bring_in_zip(zip, cx.clock.stamp.utc_offset_seconds)?
    else {
        return Ok(false);
    };
    let count = brought.files;
    let mut news = message!("Files brought in: {count}", "Alınan dosya sayısı: {count}");
    cx.command(Command::Print(format!("{}\n", news.get(cx.lang))));
    for older in &brought.older_versions {
        let line = message!(
            "An older version is kept as {older}",
            "Eski sürüm şu adla saklandı: {older}"
        );
        cx.command(Command::Print(format!("{}\n", line.get(cx.lang))));
    }
    if let count @ 1.. = brought.older_versions.len() {
        let older = message!(
            "Older versions kept: {count} (F12 lists them)",
            "Saklanan eski sürüm: {count} (F12 listeler)"
        );
        news = news.join("\n", &older);
    }
    cx.commands
        .extend([Command::Notice(news), Command::Refresh]);
    Ok(true)
}

/// The match in a text file, if it has one.
pub fn letter_in(arrival: &Arrival) -> Option<Destination> {
    let is_text = files::ending(Path::new(&arrival.name)) == "txt";
    let words = is_text.then(|| encoding::decode(&arrival.file.bytes))?;
    letter::is_in(&words).then_some(Destination::Letter(words))
}

/// A task or a handout joins the course. A script or a cartridge starts, a save goes on, and a replay plays. A zip comes into the home
/// folder, and opens nothing.
pub fn destinations_of(path: &str, cx: &mut Context) -> Result<Vec<Destination>, Problem> {
    if letter::is_in(path) {
        return Ok(vec![Destination::Letter(path.into())]);
    }
    let file = Path::new(path);
    let arrival = cx.home.exchange().read_arrival(file).ok();
    if let Some(letter) = arrival.as_ref().and_then(letter_in) {
        return Ok(vec![letter]);
    }
    if let Some(tasks) = arrival.as_ref().and_then(class_drops::tasks_in) {
        return Ok(vec![class_drops::add_to_course(&tasks?, cx)?]);
    }
    match files::ending(file).as_str() {
        "rhai" | "bomba" => starting(
            cx.home.scripts().script(path, &ScriptFolder::ALL)?,
            Vec::new(),
            cx,
        ),
        "zip" if take_zip(&cx.home.exchange().read_arrival(file)?, cx)? => Ok(Vec::new()),
        "zip" => starting(
            cx.home
                .exchange()
                .install(&cx.home.exchange().read_cartridge(file)?)?,
            Vec::new(),
            cx,
        ),
        "ron" if Replay::read(&cx.home.files, file).is_ok() => {
            Ok(vec![Destination::Replay(path.into())])
        }
        "ron" => Ok(vec![Destination::saved_game(path.into())]),
        _ => Err(Problem::in_file(
            message!(
                "Bomba opens a script (.rhai), a cartridge (.bomba), a save or a replay (.ron), and a \
                 zip of your files",
                "Bomba şu dosyaları açar: betik (.rhai), kartuş (.bomba), kayıt ve tekrar (.ron), \
                 dosyalarınızın zip'i"
            ),
            path,
        )),
    }
}

/// Keeps a lone script from a link, under a name that no stock script has.
fn keep_linked(name: &str, bytes: Vec<u8>, cx: &mut Context) -> Result<Source, Problem> {
    let is_plain = |letter: &char| letter.is_alphanumeric() || "_-".contains(*letter);
    let name: String = name.chars().filter(is_plain).take(40).collect();
    let place =
        cx.home
            .scripts()
            .free_script_name(ScriptFolder::Programs, &format!("link-{name}"), &bytes);
    cx.home.exchange().bring_in(
        &place,
        &Dated {
            bytes,
            unix_seconds: None,
        },
    )?;
    cx.command(Command::Notice(message!(
        "Kept as {place}",
        "Saklandı: {place}"
    )));
    cx.home.scripts().required(&place)
}

/// A link's script opens in the editor, and is never run unasked. A link of version 1 has a `name`.
#[cfg_attr(
    not(target_family = "wasm"),
    allow(dead_code, reason = "only the page does this")
)]
pub fn open_link(letters: &str, name: Option<&str>, cx: &mut Context) -> Result<(), Problem> {
    let source = match name {
        Some(name) => keep_linked(name, link::read_script(letters)?, cx)?,
        None => {
            let cartridge: Cartridge = link::read_game(letters)?;
            let bytes = cartridge.files[&cartridge.main].clone();
            let main = Source::new(&cartridge.main, &String::from_utf8_lossy(&bytes));
            match cartridge.files.len() == 1 && script::plays_as(&main).is_none() {
                true => keep_linked(main.stem(), bytes, cx)?,
                false => cx.home.exchange().install(&cartridge)?,
            }
        }
    };
    cx.commands
        .extend(offer_to_keep(&source, cx).map(Command::Open));
    cx.open(Destination::Edit {
        source,
        problem: None,
    });
    Ok(())
}
