//! Copies of the editor's unsaved text, which outlive a crash.

use super::Scripts;
use crate::{
    base::{clock::Moment, message::message, problem::Problem, text},
    storage::{
        files,
        formats::{Format, ron_text, v1},
        locks::OwnedFile,
    },
};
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
    /// The script's file has been saved since this text was typed.
    pub is_outdated: bool,
}

impl Scripts<'_> {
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
            path: recovery
                .path
                .map(|path| self.home.files.system.absolute(&path)),
            text: recovery.text,
        };
        let folder = self.home.path(FOLDER);
        let bytes = ron_text::to_bytes(&frozen, &folder)?;
        match file {
            Some(file) => self.home.files.write(file.path(), &bytes)?,
            None => *file = Some(self.home.write_owned(&folder, &stamp.file_stem(), &bytes)?),
        }
        Ok(())
    }

    /// A text that came from another machine belongs to this home folder's file of its name.
    fn path_for(&self, name: &str, kept: PathBuf) -> PathBuf {
        let is_of_home = ["scripts/", "answers/"]
            .iter()
            .any(|folder| name.starts_with(folder));
        let is_foreign =
            !self.home.files.exists(&kept) && !kept.starts_with(self.home.path("games"));
        if is_of_home && is_foreign && kept.ends_with(name) && files::is_plain_path(name) {
            self.home.path(name)
        } else {
            kept
        }
    }

    /// The texts that no running copy is working on, oldest first, and why any cannot be read.
    pub fn recoveries(&self) -> (Vec<FoundRecovery>, Vec<Problem>) {
        let mut found = Vec::new();
        let mut problems = Vec::new();
        for copy in self.home.files.list(&self.home.path(FOLDER), "ron") {
            let Ok(file) = self.home.claim(&copy) else {
                continue;
            };
            match ron_text::read(&self.home.files, &copy) {
                Ok(v1::Recovery {
                    name, path, text, ..
                }) => {
                    let path = path.map(|path| self.path_for(&name, path));
                    let has_it = |path: &PathBuf| {
                        let saved = self.home.files.read_text(path, files::LARGEST_TEXT);
                        saved.is_ok_and(|saved| text::unix_line_ends(&saved) == text)
                    };
                    if path.as_ref().is_some_and(has_it) {
                        problems.extend(file.remove().err());
                        continue;
                    }
                    let saved = path
                        .as_ref()
                        .and_then(|path| self.home.files.modified(path));
                    found.push(FoundRecovery {
                        is_outdated: saved > self.home.files.modified(&copy),
                        recovery: Recovery { name, path, text },
                        file,
                    });
                }
                // Its owner may have finished with it just now.
                Err(_) if !self.home.files.exists(&copy) => {}
                Err(problem) => problems.push(problem.with_hint(Some(message!(
                    "it may hold unsaved text, so it is kept: open it in any editor, or delete it",
                    "kaydedilmemiş metin içerebileceği için silinmedi: bir düzenleyiciyle açın \
                     ya da silin"
                )))),
            }
        }
        (found, problems)
    }
}
