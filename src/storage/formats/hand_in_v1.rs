//! Version 1 of the answers that a report carries for `mark`. It never changes.

use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct HandIn {
    pub version: u32,
    pub name: String,
    pub number: String,
    pub answers: Vec<Answer>,
}

#[derive(Serialize, Deserialize)]
pub struct Answer {
    pub name: String,
    /// The name is that of the task, and not one that the student gave the file.
    pub names_task: bool,
    pub text: String,
}
