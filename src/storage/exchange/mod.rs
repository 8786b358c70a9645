//! Files that pass between machines: zips, cartridges, links, and a whole home folder.

mod bringing_in;
pub mod cartridge;
mod games;
pub mod hand_in;
pub mod link;

pub mod zips;

pub use bringing_in::Arrival;

use super::Home;

/// What a home folder takes in from other machines, and gives to them.
#[derive(Clone, Copy)]
pub struct Exchange<'a> {
    home: &'a Home,
}

impl Home {
    pub fn exchange(&self) -> Exchange<'_> {
        Exchange { home: self }
    }
}
