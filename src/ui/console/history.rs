//! The lines that were entered, in this run and in earlier ones.

use crate::{base::text, storage::Home};

const MOST_LINES: usize = 500;

#[derive(Default)]
pub struct History {
    /// Read when first needed. Oldest first.
    lines: Option<Vec<String>>,
    /// The line being shown, if it is an old one.
    position: Option<usize>,
}

impl History {
    fn lines(&mut self, home: &Home) -> &mut Vec<String> {
        self.lines.get_or_insert_with(|| home.history())
    }

    pub fn remember(&mut self, line: &str, home: &Home) {
        // Read again, since another copy of the program may have added to it.
        let on_disk = home.history();
        let lines = self.lines(home);
        if on_disk.last().is_some_and(|newest| !lines.contains(newest)) {
            *lines = on_disk;
        }
        if !line.trim().is_empty() && lines.last().is_none_or(|last| last != line) {
            lines.push(line.into());
            lines.drain(..lines.len().saturating_sub(MOST_LINES));
            // A history that cannot be written still serves this run.
            let _ = home.keep_history(lines);
        }
        self.rewind();
    }

    pub fn rewind(&mut self) {
        self.position = None;
    }

    pub fn is_at_end(&self) -> bool {
        self.position.is_none()
    }

    /// The nearest older line that holds `wanted`.
    pub fn older(&mut self, wanted: &str, home: &Home) -> Option<String> {
        let position = self.position;
        let wanted = text::folded(wanted);
        let lines = self.lines(home);
        let found = lines[..position.unwrap_or(lines.len())]
            .iter()
            .rposition(|line| text::folded(line).contains(&wanted))?;
        let line = lines[found].clone();
        self.position = Some(found);
        Some(line)
    }

    /// The next line; `None` past the newest.
    pub fn newer(&mut self, home: &Home) -> Option<String> {
        let next = self.position? + 1;
        let line = self.lines(home).get(next).cloned();
        self.position = line.is_some().then_some(next);
        line
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_is_bounded() {
        let folder = tempfile::tempdir().unwrap();
        let home = Home::at(folder.path());
        home.keep_history(
            &(0..900)
                .map(|number| number.to_string())
                .collect::<Vec<_>>(),
        )
        .unwrap();
        History::default().remember("newest", &home);
        assert_eq!(
            (home.history().len(), home.history().pop().unwrap()),
            (MOST_LINES, "newest".into())
        );
    }
}
