//! What the app needs of the world, as a browser has it.

use super::{messages::ToPage, page, sockets::Sockets};
use crate::{
    app::Platform,
    base::{message::Message, problem::Problem},
    net::Network,
    sound::{Sound, Speaker},
    storage::Files,
};
use std::{cell::RefCell, path::Path, rc::Rc};

/// Its copies share everything.
#[derive(Clone)]
pub struct Browser {
    pub speaker: Rc<RefCell<Speaker>>,
    /// A page may read the clipboard only at Ctrl+V, so the menu pastes the last that we saw of it.
    pub clipboard: Rc<RefCell<Option<String>>>,
    /// The page's own text.
    pub player: Rc<RefCell<String>>,
    pub sockets: Sockets,
}

impl Browser {
    pub fn new() -> Self {
        Self {
            speaker: Rc::new(RefCell::new(Speaker::new(48_000))),
            clipboard: Rc::default(),
            player: Rc::default(),
            sockets: Sockets::default(),
        }
    }

    /// Sends so many samples, unless there is nothing to hear.
    pub fn play(&self, rate: u32, count: usize) {
        let speaker = &mut *self.speaker.borrow_mut();
        speaker.set_rate(rate);
        if !speaker.is_audible() {
            return speaker.skip(count as f32 / rate as f32);
        }
        let samples: Vec<u8> = (0..count)
            .flat_map(|_| speaker.next_sample().to_le_bytes())
            .collect();
        page::send(&ToPage::Samples, &samples);
    }
}

impl Platform for Browser {
    fn print(&mut self, text: &str) -> bool {
        page::tell(&ToPage::Print { text: text.into() });
        true
    }

    fn warn(&mut self, line: &str) {
        page::tell(&ToPage::Warn { text: line.into() });
    }

    fn sound(&mut self, sound: Sound) {
        self.speaker.borrow_mut().take(sound);
    }

    fn copy(&mut self, text: String) {
        page::tell(&ToPage::Copy { text: text.clone() });
        self.clipboard.replace(Some(text));
    }

    fn paste(&mut self) -> Option<String> {
        self.clipboard.borrow().clone()
    }

    fn deliver(&mut self, files: &Files, path: &Path) {
        if let Ok(bytes) = files.system.read(path, u64::MAX) {
            page::send(
                &ToPage::Download {
                    name: path.display().to_string(),
                },
                &bytes,
            );
        }
    }

    fn offer_link(&mut self, ending: &str) {
        page::tell(&ToPage::Link {
            ending: ending.into(),
        });
    }

    fn offer_letter(&mut self, ending: &str) -> Option<String> {
        page::tell(&ToPage::Letter {
            ending: ending.into(),
        });
        None
    }

    fn network(&self) -> Rc<dyn Network> {
        Rc::new(self.sockets.clone())
    }

    fn player_page(&self, _: &Files) -> Result<String, Problem> {
        Ok(self.player.borrow().clone())
    }

    fn only_pretends(&self) -> bool {
        true
    }

    fn shut_down(&mut self, _: &[String]) {}

    fn shutdown_failure(&mut self) -> Option<Message> {
        None
    }
}
