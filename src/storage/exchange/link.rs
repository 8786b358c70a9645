//! A script in a web address, after its `#`.
//!
//! Version 2 is `game=` and a cartridge, whose zip shows when it is cut. Version 1 was `name=` and
//! `script=`, with the bare text.

use super::cartridge::Cartridge;
use crate::base::{
    message::{Message, message},
    problem::Problem,
};
use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};

/// Chat programs cut longer links.
const MOST_LETTERS: usize = 8000;

fn damaged<E>(_: E) -> Message {
    message!(
        "the link is cut short or damaged; ask for it again",
        "bağlantı eksik ya da bozuk; yeniden isteyin"
    )
}

/// What follows the `#`.
pub fn write(cartridge: &Cartridge) -> Result<String, Problem> {
    let letters = URL_SAFE_NO_PAD.encode(cartridge.to_bytes()?);
    let count = letters.len();
    if count > MOST_LETTERS {
        return Err(message!(
            "a link would have {count} letters, and chats cut those of more than {MOST_LETTERS}; \
             send a cartridge instead: Alt+K in the editor",
            "bağlantı {count} harf tutuyor; sohbet programları {MOST_LETTERS} harften uzununu \
             keser. Bunun yerine kartuş gönderin: düzenleyicide Alt+K"
        )
        .into());
    }
    Ok(format!("game={letters}"))
}

/// The cartridge in the value of `game=`.
pub fn read_game(letters: &str) -> Result<Cartridge, Message> {
    Cartridge::from_bytes(&read_script(letters)?, "").map_err(damaged)
}

/// The text in the value of `script=`.
pub fn read_script(letters: &str) -> Result<Vec<u8>, Message> {
    URL_SAFE_NO_PAD
        .decode(letters.trim_end_matches('='))
        .map_err(damaged)
}
