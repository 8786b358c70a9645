//! Version 3 of a script's values: a line of RON as a heading, then a line for each change. Of two
//! lines with one name, the later counts.

use super::{
    ron_text::{self, RonText},
    v2::Kept,
};
use crate::base::problem::Problem;
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, path::Path};

pub const VERSION: u32 = 3;

#[derive(Serialize, Deserialize)]
struct Heading {
    version: u32,
    script: String,
}

pub struct ScriptData {
    pub script: String,
    pub values: BTreeMap<String, Kept>,
    /// Whether a line may be added to the file as it stands.
    pub can_grow: bool,
}

impl ScriptData {
    pub fn heading(script: &str, path: &Path) -> Result<Vec<u8>, Problem> {
        let heading = Heading {
            version: VERSION,
            script: script.into(),
        };
        ron_text::to_line(&heading, path)
    }

    pub fn line(name: &str, value: &Kept, path: &Path) -> Result<Vec<u8>, Problem> {
        ron_text::to_line(&(name, value), path)
    }

    pub(super) fn read(file: RonText) -> Result<Self, Problem> {
        let mut lines = file.lines().peekable();
        let Heading { script, .. } = lines.next().unwrap_or(file).read()?;
        let mut values = BTreeMap::new();
        while let Some(line) = lines.next() {
            match line.read() {
                Ok((name, value)) => _ = values.insert(name, value),
                // A kill in mid-write leaves half a line, for a change that never took place.
                Err(_) if lines.peek().is_none() && !file.ends_with_line_end() => {}
                Err(problem) => return Err(problem),
            }
        }
        Ok(Self {
            script,
            values,
            can_grow: file.ends_with_line_end(),
        })
    }
}
