//! Making a game into a cartridge, a page, a program or a link.

use crate::{
    base::{clock::Moment, message::message, problem::Problem, source::Source},
    script::{
        self,
        packing::{self, Packed},
    },
    storage::{Home, cartridge::Cartridge},
};
use base64::{Engine, engine::general_purpose::STANDARD};

/// The player page's place for a cartridge. Base64 can end no element.
const SLOT: &str = r#"<script id="cartridge" type="application/octet-stream">"#;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Parcel {
    Cartridge,
    Page,
    Program,
    #[cfg_attr(
        not(target_family = "wasm"),
        allow(dead_code, reason = "only the page does this")
    )]
    Link,
}

/// A game that is to be handed over.
pub struct Order {
    pub script: Source,
    pub parcel: Parcel,
    /// The guessed files that the author has said yes to.
    pub wanted: Vec<String>,
    pub has_asked: bool,
}

impl Order {
    pub fn new(script: Source, parcel: Parcel) -> Self {
        Self {
            script,
            parcel,
            wanted: Vec::new(),
            has_asked: false,
        }
    }
}

/// A game that cannot start is not handed over.
pub fn gather(script: &Source, home: &Home, wanted: &[String]) -> Result<Packed, Problem> {
    let mut problems = script::check(script, home).into_iter();
    match problems.find(|problem| !problem.is_warning) {
        Some(error) => Err(error),
        None => packing::gather(script, home, wanted),
    }
}

/// Nor is one that lacks a file.
pub fn cartridge(
    packed: Packed,
    script: &Source,
    home: &Home,
    stamp: Moment,
) -> Result<Cartridge, Problem> {
    if let Some(problem) = packed.missing.into_iter().next() {
        return Err(problem);
    }
    Ok(Cartridge {
        game: Some(home.data().game_number(script, stamp)?),
        main: packed.main,
        files: packed.files,
    })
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
    let page = with_game.and_then(|page| {
        filled(
            &page,
            "<title>",
            &maud::html! { (cartridge.title()) }.into_string(),
        )
    });
    Ok(page.ok_or_else(|| {
        message!(
            "that is not Bomba's player page; packaging/web builds it",
            "bu, Bomba'nın oynatıcı sayfası değil; onu packaging/web oluşturur"
        )
    })?)
}
