//! A script as every version of saves and replays holds it. Frozen: a change needs a new version.

use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct Source {
    pub name: String,
    pub text: String,
    /// Only version 3 has these.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub imports: Vec<Import>,
}

#[derive(Serialize, Deserialize)]
pub struct Import {
    pub importer: String,
    pub name: String,
    pub file: String,
    pub text: String,
}
