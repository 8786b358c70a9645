//! `history.txt`: the lines that were entered in the console.

use super::{Profile, versions::Versions};
use crate::{
    base::{problem::Problem, text},
    storage::files,
};

pub(in crate::storage) const FILE: &str = "history.txt";
const MOST_LINES: usize = 500;
const LARGEST: u64 = 16 * files::MEGABYTE;

/// Adds a line, unless it repeats the last, and drops the oldest beyond the limit.
pub fn append_to_history(lines: &mut Vec<String>, line: &str) {
    if lines.last().is_none_or(|last| last != line) {
        lines.push(line.into());
    }
    lines.drain(..lines.len().saturating_sub(MOST_LINES));
}

/// The older one's lines that the newer lacks, and then the newer one's.
pub(in crate::storage) fn merged(Versions { older, newer, .. }: Versions<&str>) -> Vec<u8> {
    let missing = older
        .lines()
        .filter(|line| !newer.lines().any(|own| own == *line));
    let mut lines = Vec::new();
    for line in missing.chain(newer.lines()) {
        append_to_history(&mut lines, line);
    }
    (lines.join("\n") + "\n").into_bytes()
}

impl Profile<'_> {
    /// Oldest first.
    pub fn history(&self) -> Result<Vec<String>, Problem> {
        let path = self.home.path(FILE);
        if !self.home.files.exists(&path) {
            return Ok(Vec::new());
        }
        let words = text::cleaned(&self.home.files.read_text(&path, LARGEST)?);
        Ok(words
            .lines()
            .filter(|line| !line.trim().is_empty())
            .map(Into::into)
            .collect())
    }

    /// Gives the history with the line in it. A file that cannot be read is left as it is.
    pub fn add_to_history(&self, line: &str) -> Result<Vec<String>, Problem> {
        let path = self.home.path(FILE);
        self.home.exclusively(&path, || {
            let mut lines = self.history()?;
            append_to_history(&mut lines, line);
            self.home
                .files
                .write(&path, (lines.join("\n") + "\n").as_bytes())?;
            Ok(lines)
        })
    }
}
