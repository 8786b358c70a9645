//! How a match looks and sounds. Nothing here changes it.

pub mod artwork;
pub mod backdrop;
pub mod battle_sky;
pub mod blasts;
pub mod city;
pub mod colors;
pub mod curtain;
pub mod missiles;
pub mod people;
pub mod scenery;
pub mod sky;
pub mod sound_effects;
pub mod thumbnail;
