//! What is typed in the console and not yet entered outlives a reload or a closed window.

use super::Console;
use crate::{
    base::problem::Problem,
    edit::Document,
    script::Pace,
    storage::{FoundRecovery, OwnedFile, Recovery},
    ui::Context,
};

/// In the place of a script's name. Those all end in `.rhai`.
const NAME: &str = "console";

impl Console {
    /// Brings the recovery copy up to date: there is one exactly while something is typed.
    pub fn keep_draft(&mut self, cx: &Context) -> Result<(), Problem> {
        let text = format!("{}{}", self.unfinished, self.prompt.entry.text());
        if cx.is_dialogue || text == self.kept_draft {
            return Ok(());
        }
        self.kept_draft.clone_from(&text);
        if text.trim().is_empty() {
            return self.draft_file.take().map_or(Ok(()), OwnedFile::remove);
        }
        let recovery = Recovery {
            name: NAME.into(),
            path: None,
            text,
        };
        cx.home
            .scripts()
            .keep_recovery(&mut self.draft_file, recovery, cx.clock.stamp)
    }

    /// Takes the console's drafts out of the list, and puts the newest back at the prompt. A
    /// headless run leaves it for a person, so that its keys always mean the same.
    pub fn take_draft(&mut self, found: &mut Vec<FoundRecovery>, pace: Pace) {
        let drafts = found.extract_if(.., |found| found.recovery.name == NAME);
        let newest = drafts.last().filter(|_| pace == Pace::RealTime);
        let Some(FoundRecovery { recovery, file, .. }) = newest else {
            return;
        };
        let last_line = recovery.text.rfind('\n').map_or(0, |end| end + 1);
        self.unfinished = recovery.text[..last_line].into();
        self.prompt.entry = Document::entry(&recovery.text[last_line..]);
        if last_line > 0 {
            self.print_source(&recovery.text[..last_line]);
        }
        self.kept_draft = recovery.text;
        self.draft_file = Some(file);
    }
}
