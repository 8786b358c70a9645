//! The home folder, where the user's files take the place of the stock ones.

use super::{
    files::{self, Files},
    scripts::{stock, translation},
};
use crate::{
    base::{
        clock::Moment,
        encoding,
        message::{Lang, message},
        problem::Problem,
        source::Source,
    },
    gfx::{Face, Fonts, font::Font},
};
use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

#[derive(Clone, Debug)]
pub struct Home {
    pub files: Files,
    root: PathBuf,
}

impl Home {
    pub fn at(root: &Path, files: Files) -> Self {
        Self {
            root: files.system.absolute(root),
            files,
        }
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
        if self.files.is_file(&path) {
            return self.read_source(&path, relative).map(Some);
        }
        Ok(stock::source(relative).map(|source| Source {
            path: Some(path),
            ..source
        }))
    }

    /// An untouched copy of a stock file gives way to the stock file of today.
    pub fn read_source(&self, path: &Path, relative: &str) -> Result<Source, Problem> {
        let own = self.files.read_source(path, relative)?;
        let newest = stock::source(relative).filter(|_| stock::is_untouched(relative, &own.text));
        Ok(Source {
            text: newest.map_or(own.text, |newest| newest.text),
            ..own
        })
    }

    /// Writes the stock files that are not there yet, with their comments in this language.
    pub fn init(&self, lang: Lang) -> Result<(), Problem> {
        for source in stock::files_to_copy() {
            let text = translation::in_language(&source, lang).text;
            self.files
                .write_if_free(&self.path(&source.name), text.as_bytes())?;
        }
        let saves = self.path("saves");
        self.files
            .system
            .create_folder(&saves)
            .map_err(|error| files::io_problem(&saves, &error))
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
        if !self.files.exists(&path) {
            return Ok(None);
        }
        let own = self.files.read_bytes(&path, 16 * files::LARGEST_TEXT)?;
        if stock::is_untouched(relative, &encoding::decode(&own)) {
            return Ok(None);
        }
        let backup = self.files.keep_backup(&path, &own)?;
        self.files.write(&path, original.text.as_bytes())?;
        Ok(Some(backup))
    }

    /// A font that cannot be read gives way to the stock one, and its problem is given too.
    pub fn fonts(&self) -> (Arc<Fonts>, Vec<Problem>) {
        let mut problems = Vec::new();
        let fonts = Fonts::new(|face| {
            self.font(face).unwrap_or_else(|problem| {
                problems.push(problem);
                stock::font(face)
            })
        });
        (Arc::new(fonts), problems)
    }

    fn font(&self, face: Face) -> Result<Font, Problem> {
        match self.source(stock::font_file(face))? {
            Some(source) => Font::parse(&source, face),
            None => Ok(stock::font(face)),
        }
    }

    pub fn keep_crash_report(&self, report: &str, stamp: Moment) -> Result<PathBuf, Problem> {
        let stem = format!("crash-{}", stamp.file_stem());
        self.files
            .write_unique(&self.root, &stem, "txt", report.as_bytes())
    }
}
