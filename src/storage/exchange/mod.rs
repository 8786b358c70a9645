//! Files that pass between machines: zips, cartridges, links, and a whole home folder.

mod bringing_in;
pub mod cartridge;
mod games;
pub mod link;

pub mod zips;

pub use bringing_in::Arrival;
