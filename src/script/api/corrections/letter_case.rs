//! Unicode's lower case of İ is an i and a loose dot, which no font shows. Here it is a plain i.

use super::guards::changing;
use rhai::{Engine, ImmutableString};

fn lower(text: &str) -> ImmutableString {
    text.replace('İ', "i").to_lowercase().into()
}

/// A letter whose lower case is several letters stays as it is, as in Rhai.
fn lower_letter(letter: char) -> char {
    lower(letter.encode_utf8(&mut [0; 4]))
        .parse()
        .unwrap_or(letter)
}

pub fn register(engine: &mut Engine) {
    engine.register_fn("to_lower", lower);
    engine.register_fn("to_lower", lower_letter);
    changing("make_lower")
        .register_into_engine(engine, |text: &mut ImmutableString| *text = lower(text));
    changing("make_lower")
        .register_into_engine(engine, |letter: &mut char| *letter = lower_letter(*letter));
}
