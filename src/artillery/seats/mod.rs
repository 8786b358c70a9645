//! Who plays: the sides, the people on the field, and the bots.

pub mod bot_view;
pub mod bots;
pub mod player;
pub mod seat;
pub mod side;
