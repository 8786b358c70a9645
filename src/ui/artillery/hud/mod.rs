//! What is written over the scene: numbers, captions, guides and the shop.

pub mod battle_readings;
pub mod captions;
pub mod guides;
pub mod readings;
pub mod shop;
pub mod stars;
pub mod talk;
