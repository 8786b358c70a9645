//! A script's text, and places in it.

use serde::{Deserialize, Serialize};
use std::{path::PathBuf, sync::Arc};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Source {
    /// The file's name as messages show it.
    pub name: String,
    pub text: Arc<str>,
    /// Where the file is, or where the user's copy of a stock script would be.
    #[serde(skip)]
    pub path: Option<PathBuf>,
}

impl Source {
    pub fn new(name: &str, text: &str) -> Self {
        Self {
            name: name.into(),
            text: text.into(),
            path: None,
        }
    }

    /// The name without its folders and its ending.
    pub fn stem(&self) -> &str {
        let file = self.name.rsplit(['/', '\\']).next().unwrap_or_default();
        file.strip_suffix(".rhai").unwrap_or(file)
    }

    pub fn line(&self, number: usize) -> Option<&str> {
        self.text.lines().nth(number.checked_sub(1)?)
    }

    /// The comment that opens the script, as one paragraph.
    pub fn description(&self) -> String {
        let lines = self
            .text
            .lines()
            .map_while(|line| line.trim().strip_prefix("//"));
        lines
            .map(|line| line.trim_start_matches(['/', '!']).trim())
            .collect::<Vec<_>>()
            .join(" ")
    }

    /// Where `fn name` stands, for errors that belong to a function as a whole.
    pub fn place_of_function(&self, name: &str) -> Place {
        let defines = |line: &str| {
            let after_keyword = line
                .split("//")
                .next()
                .unwrap_or_default()
                .split("fn ")
                .skip(1);
            after_keyword
                .filter_map(|rest| rest.split_once('('))
                .any(|(found, _)| found.trim() == name)
        };
        Place {
            line: self
                .text
                .lines()
                .position(defines)
                .map_or(1, |index| index + 1),
            column: 1,
        }
    }
}

/// A line and a column, both counted in characters from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Place {
    pub line: usize,
    pub column: usize,
}
