//! The Crt unit's text window.

use crate::{
    base::{SCREEN_HEIGHT, SCREEN_WIDTH, geometry::rect},
    edit::Document,
    gfx::{Face, terminal::Terminal},
};
use std::collections::VecDeque;

pub struct TextWindow {
    pub terminal: Terminal,
    /// Whether printed text is drawn on the script's screen. The console shows it in its
    /// scrollback.
    pub is_drawn: bool,
    /// The entry that `read_edit` is working on.
    pub entry: Document,
    /// Numbers that were typed on one line, and that no question has taken yet.
    pub kept_words: VecDeque<String>,
}

impl Default for TextWindow {
    fn default() -> Self {
        Self {
            terminal: Terminal::new(Face::Wide, rect(0, 0, SCREEN_WIDTH, SCREEN_HEIGHT)),
            is_drawn: false,
            entry: Document::entry(""),
            kept_words: VecDeque::new(),
        }
    }
}
