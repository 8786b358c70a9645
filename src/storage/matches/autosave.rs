//! The copy of a match in progress. Each match has a file of its own.

use super::stored::{Save, Stored};
use crate::{
    artillery::Game,
    base::{clock::Moment, problem::Problem},
    storage::{files, home::Home, locks::OwnedFile},
};
use std::path::Path;

const PREFIX: &str = "autosave-";

#[derive(Default)]
pub struct Autosave {
    own: Option<OwnedFile>,
    /// The autosave that the match was loaded from, which goes once there is a newer one.
    inherited: Option<OwnedFile>,
}

impl Autosave {
    /// The autosave of a match that is still being played is not inherited: it stays that match's.
    pub fn continuing(home: &Home, loaded: &Path) -> Self {
        let is_autosave =
            files::stem(loaded).starts_with(PREFIX) && loaded.starts_with(home.path(Save::FOLDER));
        let inherited = if is_autosave {
            home.claim(loaded).ok()
        } else {
            None
        };
        Self {
            own: None,
            inherited,
        }
    }

    pub fn write(&mut self, home: &Home, game: &Game, stamp: Moment) -> Result<(), Problem> {
        let bytes = Save::of(game, stamp).to_bytes()?;
        match &self.own {
            Some(file) => home.files.write(file.path(), &bytes)?,
            None => {
                let stem = format!("{PREFIX}{}", stamp.file_stem());
                self.own = Some(home.write_owned(&home.path(Save::FOLDER), &stem, &bytes)?);
            }
        }
        self.inherited.take().map_or(Ok(()), OwnedFile::remove)
    }

    pub fn discard(&mut self) -> Result<(), Problem> {
        self.own
            .take()
            .into_iter()
            .chain(self.inherited.take())
            .try_for_each(OwnedFile::remove)
    }
}
