//! The Crt unit's text window.

use crate::{
    edit::Document,
    gfx::{Face, terminal::Terminal},
};

pub struct TextWindow {
    pub terminal: Terminal,
    /// Whether printed text is drawn on the script's screen. The console shows it in its
    /// scrollback.
    pub is_drawn: bool,
    /// The entry that `read_edit` is working on.
    pub entry: Document,
}

impl Default for TextWindow {
    fn default() -> Self {
        Self {
            terminal: Terminal::new(Face::Wide),
            is_drawn: false,
            entry: Document::entry(""),
        }
    }
}
