//! What a front end provides for play on a network. Nothing here ever waits.

use crate::base::message::Message;
use std::time::Duration;

/// One connection, which carries whole messages in their order.
pub trait Link {
    /// A failure shows at the next `receive`.
    fn send(&mut self, message: Vec<u8>);

    /// The next message if one has come, or why no more will.
    fn receive(&mut self) -> Result<Option<Vec<u8>>, Message>;
}

pub struct Visitor {
    pub link: Box<dyn Link>,
    /// The address of its machine.
    pub peer: String,
}

/// It listens until it is dropped.
pub trait Listener {
    /// What a friend types to reach it.
    fn address(&self) -> String;

    /// Whether a browser that opens the address gets the page.
    fn serves_page(&self) -> bool;

    fn accept(&mut self) -> Option<Visitor>;
}

pub trait Network {
    fn listen(&self, address: Option<&str>) -> Result<Box<dyn Listener>, Message>;

    fn connect(&self, address: &str) -> Box<dyn Link>;

    /// By a real clock, even where the ticks are simulated.
    fn now(&self) -> Duration;

    /// A number that nobody can guess, whatever the seed.
    fn secret(&self) -> u64;

    /// A secret that stays the same for this program, or for this tab through its reloads.
    fn own_token(&self) -> u64;
}
