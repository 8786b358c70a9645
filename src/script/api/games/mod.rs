//! What games are made of: sprites, grids, collisions, sound and input.

pub mod art;
pub mod channels;
pub mod collisions;
pub mod grids;
pub mod input;
mod menu;
pub mod sprites;
