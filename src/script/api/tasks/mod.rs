//! What a task's tests call.

pub mod reading;
pub mod trying_answers;
