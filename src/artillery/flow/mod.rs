//! The course of a match: actions, turns, sets, the score and the shop.

pub mod actions;
pub mod armoury;
pub mod control;
pub mod keys;
pub mod scoreboard;
pub mod sets;
pub mod turn;
pub mod weapons;
