//! What the app needs of the world around it. Each front end provides it.

use crate::{
    base::{
        message::{Message, message},
        problem::Problem,
    },
    net::Network,
    sound::Sound,
    storage::Files,
};

use std::{path::Path, rc::Rc};

pub trait Platform {
    /// Standard output. False once nobody reads it.
    fn print(&mut self, text: &str) -> bool;
    /// Standard error.
    fn warn(&mut self, line: &str);
    fn sound(&mut self, sound: Sound);
    /// For a front end whose sound goes by ticks, and not by a clock.
    fn begin_tick(&mut self) {}
    fn copy(&mut self, text: String);
    fn paste(&mut self) -> Option<String>;
    /// Why the system's clipboard did not work, the first time that it did not.
    fn clipboard_failure(&mut self) -> Option<Message> {
        None
    }
    /// Brings the window forward, or at least makes it ask for the user.
    fn request_attention(&mut self) {}
    /// Hands the user a file that was made to be taken away, where the home folder is out of reach.
    fn deliver(&mut self, _files: &Files, _path: &Path) {}
    /// Shows a link that ends so, after its `#`. Only a page has an address to link to.
    fn offer_link(&mut self, _ending: &str) {}
    /// Gives the user a match's link that ends so, after its `#`. Tells the text, if it was copied.
    fn offer_letter(&mut self, ending: &str) -> Option<String> {
        let text = format!("bomba#{ending}");
        self.copy(text.clone());
        Some(text)
    }

    fn network(&self) -> Rc<dyn Network>;

    /// The page that plays a cartridge.
    fn player_page(&self, files: &Files) -> Result<String, Problem>;
    /// This very program, with a cartridge that it starts into.
    fn program_with(&self, _cartridge: &[u8], _files: &Files) -> Result<Vec<u8>, Problem> {
        Err(message!(
            "only the downloaded Bomba can make a program; here, export a web page",
            "program yapmak için Bomba'yı indirin; burada web sayfası yapabilirsiniz"
        )
        .into())
    }
    fn make_runnable(&self, _path: &Path) -> Result<(), Problem> {
        Ok(())
    }
    /// Whether there is no computer that it could shut down.
    fn only_pretends(&self) -> bool {
        false
    }
    /// Starts the command that shuts the computer down.
    fn shut_down(&mut self, command: &[String]);
    /// Why that command failed, once, as soon as it is known.
    fn shutdown_failure(&mut self) -> Option<Message>;
}
