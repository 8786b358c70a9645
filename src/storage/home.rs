//! The home folder, where the user's files take the place of the stock ones.

use super::{files, stock};
use crate::{
    base::{message::message, problem::Problem, source::Source},
    gfx::{Face, Fonts, font::Font},
};
use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

#[derive(Clone, Debug)]
pub struct Home {
    root: PathBuf,
}

impl Home {
    pub fn at(root: &Path) -> Self {
        Self {
            root: std::path::absolute(root).unwrap_or_else(|_| root.into()),
        }
    }

    /// The chosen folder; else the current one if it holds the rules; else the user's data folder.
    pub fn locate(chosen: Option<PathBuf>) -> Self {
        let here = || {
            Path::new(stock::RULES)
                .is_file()
                .then(|| PathBuf::from("."))
        };
        let data = || dirs::data_dir().unwrap_or_default().join("bomba");
        Self::at(&chosen.or_else(here).unwrap_or_else(data))
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    /// `relative` uses `/` on every system.
    pub fn path(&self, relative: &str) -> PathBuf {
        relative
            .split('/')
            .fold(self.root.clone(), |path, part| path.join(part))
    }

    /// A path as the user should see it: from the home folder if it lies there.
    pub fn shown(&self, path: &Path) -> String {
        path.strip_prefix(&self.root).map_or_else(
            |_| path.display().to_string(),
            |inside| inside.display().to_string().replace('\\', "/"),
        )
    }

    /// The user's file if there is one, else the stock one, if there is that.
    pub fn source(&self, relative: &str) -> Result<Option<Source>, Problem> {
        let path = self.path(relative);
        if path.is_file() {
            return files::read_source(&path, relative).map(Some);
        }
        Ok(stock::source(relative).map(|source| Source {
            path: Some(path),
            ..source
        }))
    }

    /// Writes the stock files that are not there yet.
    pub fn init(&self) -> Result<(), Problem> {
        let missing = stock::FILES
            .iter()
            .map(|(relative, text)| (self.path(relative), text))
            .filter(|(path, _)| !path.exists());
        missing
            .into_iter()
            .try_for_each(|(path, text)| files::write_new(&path, text.as_bytes()))?;
        let saves = self.path("saves");
        std::fs::create_dir_all(&saves).map_err(|error| files::io_problem(&saves, &error))
    }

    /// Puts a stock file back. Gives the backup of the user's version, if it differed.
    pub fn reset(&self, relative: &str) -> Result<Option<PathBuf>, Problem> {
        let Some(original) = stock::source(relative) else {
            return Err(Problem::in_file(
                message!("it is not a stock script", "hazır betiklerden biri değil"),
                relative,
            ));
        };
        let path = self.path(relative);
        if !path.exists() {
            return Ok(None);
        }
        let own = files::read_bytes(&path, 16 * files::LARGEST_TEXT)?;
        if own == original.text.as_bytes() {
            return Ok(None);
        }
        let backup = files::write_unique(
            path.parent().unwrap_or(&self.root),
            original.stem(),
            "rhai.bak",
            &own,
        )?;
        files::write(&path, original.text.as_bytes())?;
        Ok(Some(backup))
    }

    /// A font that cannot be read gives way to the stock one, and its problem is given too.
    pub fn fonts(&self) -> (Arc<Fonts>, Vec<Problem>) {
        let mut problems = Vec::new();
        let load = |face: Face| {
            let own = self
                .source(stock::font_file(face))
                .and_then(|source| source.map(|source| Font::parse(&source, face)).transpose());
            own.map_err(|problem| problems.push(problem))
                .ok()
                .flatten()
                .unwrap_or_else(|| stock::font(face))
        };
        (Arc::new(Fonts::new(load)), problems)
    }
}
