//! Small things kept between runs: the console's history, scripts' data, unsaved text and crash
//! reports.

use super::{Home, files, versioned};
use crate::base::{clock::Moment, problem::Problem, text, value::Fields};
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};

const HISTORY: &str = "history.txt";
const RECOVERY: &str = "recovery";

#[derive(Default, Serialize, Deserialize)]
struct ScriptData {
    version: u32,
    values: Fields,
}

/// The editor's unsaved text.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Recovery {
    version: u32,
    pub name: String,
    pub path: Option<PathBuf>,
    pub text: String,
}

impl Recovery {
    pub fn new(name: &str, path: Option<&Path>, text: String) -> Self {
        let path = path.and_then(|path| std::path::absolute(path).ok());
        Self {
            version: versioned::VERSION,
            name: name.into(),
            path,
            text,
        }
    }
}

impl Home {
    /// Oldest first. A history that cannot be read is an empty one.
    pub fn history(&self) -> Vec<String> {
        let words =
            files::read_text(&self.path(HISTORY), 4 * files::LARGEST_TEXT).unwrap_or_default();
        text::cleaned(&words)
            .lines()
            .filter(|line| !line.trim().is_empty())
            .map(Into::into)
            .collect()
    }

    pub fn keep_history(&self, lines: &[String]) -> Result<(), Problem> {
        files::write(&self.path(HISTORY), (lines.join("\n") + "\n").as_bytes())
    }

    fn data_path(&self, script: &str) -> Result<PathBuf, Problem> {
        Ok(self
            .path("data")
            .join(format!("{}.ron", files::checked_name(script)?)))
    }

    pub fn script_data(&self, script: &str) -> Result<Fields, Problem> {
        let path = self.data_path(script)?;
        if path.exists() {
            versioned::read(&path).map(|data: ScriptData| data.values)
        } else {
            Ok(Fields::new())
        }
    }

    pub fn keep_script_data(&self, script: &str, values: Fields) -> Result<(), Problem> {
        versioned::write(
            &self.data_path(script)?,
            &ScriptData {
                version: versioned::VERSION,
                values,
            },
        )
    }

    /// Writes to `file`, or to a new one if there is none yet. Gives the file.
    pub fn keep_recovery(
        &self,
        file: Option<&Path>,
        recovery: &Recovery,
        stamp: Moment,
    ) -> Result<PathBuf, Problem> {
        let folder = self.path(RECOVERY);
        match file {
            Some(file) => versioned::write(file, recovery).map(|()| file.into()),
            None => files::write_unique(
                &folder,
                &stamp.file_stem(),
                "ron",
                &versioned::to_bytes(recovery, &folder)?,
            ),
        }
    }

    /// The newest text that a crash left behind, with its file.
    pub fn newest_recovery(&self) -> Option<(PathBuf, Recovery)> {
        let mut newest_first = files::list(&self.path(RECOVERY), "ron").into_iter().rev();
        newest_first.find_map(|file| versioned::read(&file).ok().map(|recovery| (file, recovery)))
    }

    pub fn keep_crash_report(&self, report: &str, stamp: Moment) -> Result<PathBuf, Problem> {
        files::write_unique(
            self.root(),
            &format!("crash-{}", stamp.file_stem()),
            "txt",
            report.as_bytes(),
        )
    }
}
