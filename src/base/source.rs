//! A script's text, and places in it.

use std::{ops::Range, path::PathBuf, sync::Arc};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    /// The file's name as messages show it.
    pub name: String,
    pub text: Arc<str>,
    /// Where the file is, or where the user's copy of a stock script would be.
    pub path: Option<PathBuf>,
    /// A script of a match carries all that it imports, directly or through others.
    pub imports: Arc<[Import]>,
}

/// The file that `import name` means in the script called `importer`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Import {
    pub importer: String,
    pub name: String,
    pub source: Source,
}

/// A script's name without its folders and its ending.
pub fn stem_of(name: &str) -> &str {
    let file = name.rsplit(['/', '\\']).next().unwrap_or_default();
    file.strip_suffix(".rhai").unwrap_or(file)
}

impl Source {
    pub fn new(name: &str, text: &str) -> Self {
        Self {
            name: name.into(),
            text: text.into(),
            path: None,
            imports: Arc::default(),
        }
    }

    /// Its own text, and then those of the imports that it carries.
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        let imported = self.imports.iter().map(|import| &*import.source.text);
        std::iter::once(&*self.text).chain(imported)
    }

    pub fn stem(&self) -> &str {
        stem_of(&self.name)
    }

    /// The name of the folder that it is in.
    pub fn folder(&self) -> Option<&str> {
        self.name.rsplit(['/', '\\']).nth(1)
    }

    /// Where a stretch of places lies in the text, in bytes.
    pub fn offsets(&self, span: &Range<Place>) -> Range<usize> {
        let offset = |place: Place| {
            let lines = self
                .text
                .split_inclusive('\n')
                .take(place.line.saturating_sub(1));
            let line_start: usize = lines.map(str::len).sum();
            let before = self.text[line_start..]
                .chars()
                .take(place.column.saturating_sub(1));
            line_start + before.map(char::len_utf8).sum::<usize>()
        };
        let start = offset(span.start);
        start..offset(span.end).max(start)
    }

    pub fn with_text(&self, text: impl Into<Arc<str>>) -> Self {
        Self {
            text: text.into(),
            ..self.clone()
        }
    }

    pub fn line(&self, number: usize) -> Option<&str> {
        self.text.lines().nth(number.checked_sub(1)?)
    }
}

/// A line and a column, both counted in characters from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Place {
    pub line: usize,
    pub column: usize,
}
