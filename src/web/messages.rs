//! What the page and the module say to each other. Each message travels as JSON, with any bytes
//! beside it. A test writes these types into `web/messages.ts`, so both sides are checked by them.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Spot {
    pub x: i32,
    pub y: i32,
}

/// A part of the picture that takes taps. Where two overlap, the later one counts.
#[derive(PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Area {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
    /// A tap there brings up the keyboard.
    pub is_for_typing: bool,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Chord {
    /// As a key file names it.
    pub name: String,
    pub ctrl: bool,
    pub alt: bool,
    pub shift: bool,
    /// It is the I that Shift makes of a dotless i.
    pub is_dotless: bool,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PadReading {
    pub number: usize,
    /// The buttons that are down, as a key file names them.
    pub buttons: Vec<String>,
    pub x: f32,
    pub y: f32,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum TouchPhase {
    Down,
    Move,
    Up,
    Cancel,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(
    tag = "kind",
    rename_all = "camelCase",
    rename_all_fields = "camelCase"
)]
pub enum Input {
    Press { chord: Chord, is_repeat: bool },
    Release { chord: Chord },
    Shift { is_down: bool },
    Ctrl { is_down: bool },
    Paste { text: String },
    MouseMove { at: Spot },
    LeftButton { at: Spot, is_down: bool },
    RightButton { is_down: bool },
    Touch { phase: TouchPhase, at: Spot },
    Wheel { lines: i32 },
    Focus { has_focus: bool },
    Pads { pads: Vec<PadReading> },
}

/// Times are in milliseconds since 1970.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(
    tag = "kind",
    rename_all = "camelCase",
    rename_all_fields = "camelCase"
)]
pub enum ToModule {
    /// The store has this file, whose bytes follow.
    Stored {
        path: String,
        modified: i64,
    },
    /// The store has lost this file.
    Removed {
        path: String,
    },
    /// One of the versions of a file that are to be merged.
    Version {
        path: String,
    },
    OwnTab {
        name: String,
    },
    ClosedTab {
        name: String,
    },
    /// The user wants this file gone.
    Delete {
        path: String,
    },
    /// The bytes are an exported page's game. There are none on the usual page.
    Cartridge,
    /// The bytes are the page as it came, for `export`.
    Player,
    Clock {
        unix_millis: i64,
        utc_offset_seconds: i32,
    },
    Start {
        lang: String,
        seed: u64,
        can_suspend: bool,
    },
    Fullscreen {
        is_on: bool,
    },
    Ticks {
        count: u32,
    },
    /// Asks for so many samples.
    Sound {
        rate: u32,
        count: usize,
    },
    /// A file that was dropped or chosen. One from a folder has its folders in its name.
    File {
        name: String,
        modified: i64,
    },
    /// The files of this drop have all been sent.
    Dropped,
    /// With no script's name, the link holds a cartridge.
    OpenLink {
        packed: String,
        script_name: Option<String>,
    },
    MakeLink {
        path: String,
    },
    /// A link with a match in it.
    OpenLetter {
        words: String,
    },
    /// A host has served this page. With no code, the user is asked for it.
    Join {
        address: String,
        code: Option<String>,
    },
    /// Random numbers. `token` is the same after a reload of this tab.
    Secrets {
        token: u64,
        fresh: u64,
    },
    /// The bytes have come over this WebSocket.
    SocketMessage {
        link: u32,
    },
    SocketClosed {
        link: u32,
    },
    /// Asks for the whole home folder, as a download.
    Zip,
    /// The page may be going away, so unsaved work must be stored now.
    Rescue,
    Input {
        input: Input,
    },
}

#[derive(PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(
    tag = "kind",
    rename_all = "camelCase",
    rename_all_fields = "camelCase"
)]
pub enum ToPage {
    /// The bytes are its pixels, as RGBA.
    Frame {
        width: i32,
        height: i32,
    },
    Look {
        lang: String,
        has_lines: bool,
        is_fullscreen: bool,
    },
    Fields {
        caret: Option<Spot>,
        areas: Vec<Area>,
    },
    Write {
        path: String,
        modified: i64,
    },
    Remove {
        path: String,
    },
    /// The bytes are the file that the versions merge into.
    Merged,
    Download {
        name: String,
    },
    /// What is to follow the page's address.
    Link {
        ending: String,
    },
    /// The same for a match, which is of use as a bare text too.
    Letter {
        ending: String,
    },
    SocketOpen {
        link: u32,
        address: String,
    },
    /// The bytes are to go over it.
    SocketSend {
        link: u32,
    },
    SocketClose {
        link: u32,
    },
    /// The bytes are 32-bit floats.
    Samples,
    Copy {
        text: String,
    },
    Print {
        text: String,
    },
    Warn {
        text: String,
    },
    /// The app could not start.
    Failed {
        text: String,
    },
}

#[cfg(test)]
mod tests {
    use super::*;
    use ts_rs::TS;

    #[test]
    fn the_pages_types_are_current() {
        let declarations = [
            Spot::decl(),
            Area::decl(),
            Chord::decl(),
            PadReading::decl(),
            TouchPhase::decl(),
            Input::decl(),
            ToModule::decl(),
            ToPage::decl(),
        ];
        let mut file =
            "// Generated from `src/web/messages.rs` by `UPDATE_GOLDEN=1 cargo test`.\n".to_owned();
        for declaration in declarations {
            // JSON has one kind of number.
            let declaration = declaration
                .replace("bigint", "number")
                .replace(" | {", "\n  | {");
            file += &format!("\nexport {declaration}\n");
        }
        crate::testing::assert_current("web/messages.ts", file.as_bytes());
    }

    #[test]
    fn an_unknown_or_incomplete_message_is_an_error() {
        let read = |json: &str| serde_json::from_str::<ToModule>(json).is_ok();
        assert!(read(r#"{"kind":"ticks","count":2}"#));
        assert!(!read(r#"{"kind":"tocks","count":2}"#));
        assert!(!read(r#"{"kind":"ticks"}"#));
    }
}
