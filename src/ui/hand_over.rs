//! Making a game into a cartridge or a page, and telling what a file that is handed to us is.

use super::Destination;
use crate::{
    base::{message::message, problem::Problem, source::Source},
    chart::export::escaped,
    script::{self, packing},
    storage::{Home, Replay, ScriptFolder, Stored, cartridge::Cartridge},
};
use base64::{Engine, engine::general_purpose::STANDARD};
use std::path::Path;

/// The player page's place for a cartridge. Base64 can end no element.
const SLOT: &str = r#"<script id="cartridge" type="application/octet-stream">"#;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Parcel {
    Cartridge,
    Page,
}

/// A game that cannot start is not handed over.
pub fn pack(script: &Source, home: &Home) -> Result<Cartridge, Problem> {
    if let Some(error) = script::check(script, home)
        .into_iter()
        .find(|problem| !problem.is_warning)
    {
        return Err(error);
    }
    packing::cartridge(script, home)
}

fn filled(page: &str, opening: &str, content: &str) -> Option<String> {
    let (before, rest) = page.split_once(opening)?;
    Some(format!(
        "{before}{opening}{content}{}",
        &rest[rest.find("</")?..]
    ))
}

/// The player page, with the cartridge in it.
pub fn page(cartridge: &Cartridge, player: &str) -> Result<String, Problem> {
    let with_game = filled(player, SLOT, &STANDARD.encode(cartridge.to_bytes()?));
    let page = with_game.and_then(|page| filled(&page, "<title>", &escaped(&cartridge.title())));
    Ok(page.ok_or_else(|| {
        message!(
            "that is not Bomba's player page; packaging/web builds it",
            "bu, Bomba'nın oynatıcı sayfası değil; onu packaging/web oluşturur"
        )
    })?)
}

/// A script or a cartridge runs, a save goes on, and a replay plays.
pub fn destination_of(path: &str, home: &Home) -> Result<Destination, Problem> {
    let ending = Path::new(path)
        .extension()
        .unwrap_or_default()
        .to_string_lossy()
        .to_lowercase();
    match ending.as_str() {
        "rhai" | "bomba" => Ok(Destination::Run {
            source: home.script(path, &ScriptFolder::ALL)?,
            arguments: Vec::new(),
        }),
        "ron" if Replay::read(&home.files, Path::new(path)).is_ok() => {
            Ok(Destination::Replay(path.into()))
        }
        "ron" => Ok(Destination::saved_game(path.into())),
        _ => Err(Problem::in_file(
            message!(
                "Bomba opens a script (.rhai), a cartridge (.bomba), a save or a replay (.ron)",
                "Bomba şu dosyaları açar: betik (.rhai), kartuş (.bomba), kayıt ve tekrar (.ron)"
            ),
            path,
        )),
    }
}
