//! Copies of the editor's unsaved text, which outlive a crash.

use super::{
    formats::{Format, ron_text, v1},
    home::Home,
    locks::OwnedFile,
};
use crate::base::{clock::Moment, message::message, problem::Problem};
use std::path::PathBuf;

const FOLDER: &str = "recovery";

pub struct Recovery {
    pub name: String,
    pub path: Option<PathBuf>,
    pub text: String,
}

/// Text that an earlier run left behind, and its file, which is now this copy's.
pub struct FoundRecovery {
    pub recovery: Recovery,
    pub file: OwnedFile,
}

impl Home {
    /// Writes to `file`, or to a new one if there is none yet.
    pub fn keep_recovery(
        &self,
        file: &mut Option<OwnedFile>,
        recovery: Recovery,
        stamp: Moment,
    ) -> Result<(), Problem> {
        let frozen = v1::Recovery {
            version: v1::Recovery::VERSION,
            name: recovery.name,
            path: recovery.path.map(|path| self.files.system.absolute(&path)),
            text: recovery.text,
        };
        let folder = self.path(FOLDER);
        let bytes = ron_text::to_bytes(&frozen, &folder)?;
        match file {
            Some(file) => self.files.write(file.path(), &bytes)?,
            None => *file = Some(self.write_owned(&folder, &stamp.file_stem(), &bytes)?),
        }
        Ok(())
    }

    /// The newest text that no running copy is working on, and why any newer file cannot be read.
    pub fn newest_recovery(&self) -> (Option<FoundRecovery>, Vec<Problem>) {
        let mut problems = Vec::new();
        for path in self.files.list(&self.path(FOLDER), "ron").into_iter().rev() {
            let Ok(file) = self.claim(&path) else {
                continue;
            };
            match ron_text::read(&self.files, &path) {
                Ok(v1::Recovery {
                    name, path, text, ..
                }) => {
                    let recovery = Recovery { name, path, text };
                    return (Some(FoundRecovery { recovery, file }), problems);
                }
                // Its owner may have finished with it just now.
                Err(_) if !self.files.exists(&path) => {}
                Err(problem) => problems.push(problem.with_hint(Some(message!(
                    "it may hold unsaved text, so it is kept: open it in any editor, or delete it",
                    "kaydedilmemiş metin içerebileceği için silinmedi: bir düzenleyiciyle açın \
                     ya da silin"
                )))),
            }
        }
        (None, problems)
    }
}
