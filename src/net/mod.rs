//! Matches between machines: live over a link, or turn by turn in a chat's messages.
//!
//! Every side works the whole match out by itself, so only actions and checksums travel.

mod code;
mod door;
mod following;
mod guest;
mod host;
pub mod letter;
mod messages;
mod packing;
#[cfg(test)]
mod tests;
mod transport;

pub use code::Invitation;

pub use guest::{Guest, GuestState};
pub use host::Host;
pub use messages::{LARGEST_FROM_GUEST, LARGEST_FROM_HOST, Seats};
pub use transport::{Link, Listener, Network, Visitor};
