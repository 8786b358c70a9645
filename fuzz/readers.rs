//! Fuzzes the reader that the variable `READER` names. `fuzz/run` takes each in turn.
#![no_main]

use bomba::internals::readers;
use std::sync::LazyLock;

static READER: LazyLock<fn(&[u8])> = LazyLock::new(|| match std::env::var("READER").as_deref() {
    Ok("save") => readers::save,
    Ok("replay") => readers::replay,
    Ok("settings") => readers::settings,
    Ok("keys") => readers::keys,
    Ok("font") => readers::font,
    Ok("music") => readers::music,
    Ok("chart") => readers::chart,
    Ok("messages") => readers::messages,
    Ok("letter") => readers::letter,
    _ => {
        panic!("set READER to save, replay, settings, keys, font, music, chart, messages or letter")
    }
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| READER(bytes));
