//! The lines that were entered, in this run and in earlier ones.

use crate::{
    base::{message::message, problem::Problem, text},
    storage::{Home, append_to_history},
};

#[derive(Default)]
pub struct History {
    /// Read when first needed. Oldest first.
    lines: Option<Vec<String>>,
    /// The line being shown, if it is an old one.
    position: Option<usize>,
    /// The file has failed, so the lines are kept for this run only.
    has_failed: bool,
    unreported_problem: Option<Problem>,
}

impl History {
    fn lines(&mut self, home: &Home) -> &mut Vec<String> {
        if self.lines.is_none() {
            self.lines = self.checked(home.profile().history());
        }
        self.lines.get_or_insert_default()
    }

    /// Only the first failure is reported.
    fn checked(&mut self, result: Result<Vec<String>, Problem>) -> Option<Vec<String>> {
        if let Err(problem) = &result
            && !self.has_failed
        {
            self.has_failed = true;
            self.unreported_problem = Some(problem.clone().with_hint(Some(message!(
                "the file is left as it is, and new lines are remembered only until you quit",
                "dosyaya dokunulmadı; yeni satırlar yalnızca programdan çıkana kadar hatırlanır"
            ))));
        }
        result.ok()
    }

    pub fn take_problem(&mut self) -> Option<Problem> {
        self.unreported_problem.take()
    }

    pub fn remember(&mut self, line: &str, home: &Home) {
        self.rewind();
        if line.trim().is_empty() {
            return;
        }
        // The file's lines take the place of ours, since another copy may have added to them.
        let from_file = if self.has_failed {
            None
        } else {
            self.checked(home.profile().add_to_history(line))
        };
        match from_file {
            Some(lines) => self.lines = Some(lines),
            None => append_to_history(self.lines(home), line),
        }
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
        let home = crate::testing::memory_home();
        let old: String = (0..900).map(|number| format!("{number}\n")).collect();
        home.files
            .write(&home.path("history.txt"), old.as_bytes())
            .unwrap();
        History::default().remember("newest", &home);
        let lines = home.profile().history().unwrap();
        assert_eq!((lines.len(), lines[499].as_str()), (500, "newest"));
    }
}
