//! The line being typed, with its history, search and completion.

use super::history::History;
use crate::{
    base::{
        input::{Event, Key},
        text,
    },
    edit::Document,
    storage::Home,
};

const MOST_CHOICES_SHOWN: usize = 40;

pub enum PromptOutcome {
    Nothing,
    Entered(Vec<String>),
    /// The names that Tab could mean.
    Choices(Vec<String>),
    Copied(String),
    /// Esc or Ctrl+C on an empty line.
    Cancelled,
}

pub struct Prompt {
    pub entry: Document,
    /// What Ctrl+R is looking for.
    pub search: Option<Document>,
    /// What was being typed before Up was pressed.
    draft: String,
    pub history: History,
}

impl Default for Prompt {
    fn default() -> Self {
        Self {
            entry: Document::entry(""),
            search: None,
            draft: String::new(),
            history: History::default(),
        }
    }
}

impl Prompt {
    fn show(&mut self, line: Option<String>) {
        if let Some(line) = line {
            self.entry = Document::entry(&line);
        }
    }

    fn take(&mut self) -> String {
        self.history.rewind();
        std::mem::replace(&mut self.entry, Document::entry("")).text()
    }

    /// Whether the search has used the event. Any key that is not for it ends it, and keeps the
    /// line found.
    fn search_event(&mut self, event: &Event, home: &Home) -> bool {
        if event.is_ctrl('r') && self.search.is_none() {
            self.search = Some(Document::entry(""));
            return true;
        }
        let (Some(search), Event::Press(_)) = (&mut self.search, event) else {
            return false;
        };
        if matches!(event.key(), Some(Key::Char(_) | Key::Backspace)) {
            search.handle(event);
            self.history.rewind();
        } else if !event.is_ctrl('r') {
            self.search = None;
            return event.key() == Some(Key::Esc);
        }
        let found = self.history.older(&search.text(), home);
        self.show(found);
        true
    }

    pub fn event(
        &mut self,
        event: &Event,
        home: &Home,
        names: impl FnOnce() -> Vec<String>,
    ) -> PromptOutcome {
        if self.search_event(event, home) {
            return PromptOutcome::Nothing;
        }
        if let Some(words) = self.entry.copy_or_cut(event) {
            return PromptOutcome::Copied(words);
        }
        match (event, event.key()) {
            (Event::Line(line), _) => return PromptOutcome::Entered(vec![line.clone()]),
            (_, Some(Key::Enter)) => return PromptOutcome::Entered(vec![self.take()]),
            (Event::Paste(words), _) if words.contains(['\n', '\r']) => {
                let whole = [
                    self.entry.before_cursor(),
                    &text::unix_line_ends(words),
                    self.entry.after_cursor(),
                ]
                .concat();
                let mut lines: Vec<String> = whole.split('\n').map(Into::into).collect();
                self.show(lines.pop());
                return PromptOutcome::Entered(lines);
            }
            (_, key) if key == Some(Key::Esc) || event.is_ctrl('c') => {
                return if self.take().is_empty() && !event.is_repeat() {
                    PromptOutcome::Cancelled
                } else {
                    PromptOutcome::Nothing
                };
            }
            (_, Some(Key::Up)) => {
                if self.history.is_at_end() {
                    self.draft = self.entry.text();
                }
                let line = self.history.older("", home);
                self.show(line);
            }
            (_, Some(Key::Down)) if !self.history.is_at_end() => {
                let line = self
                    .history
                    .newer(home)
                    .unwrap_or_else(|| self.draft.clone());
                self.show(Some(line));
            }
            (_, Some(Key::Tab)) if self.entry.can_complete() => {
                let mut choices = self.entry.complete(names());
                if choices.len() > 1 {
                    choices.truncate(MOST_CHOICES_SHOWN);
                    return PromptOutcome::Choices(choices);
                }
            }
            _ => _ = self.entry.handle(event),
        }
        PromptOutcome::Nothing
    }
}
