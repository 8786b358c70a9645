//! The text being edited, and its tie to a file.

use crate::{
    base::{problem::Problem, source::Source, text},
    edit::Document,
    storage::{Home, Recovery, Shelf, Watch, files},
    ui::Context,
};
use std::{
    cell::Cell,
    path::{Path, PathBuf},
};

const UNNAMED: &str = "noname.rhai";

pub struct Buffer {
    pub document: Document,
    name: String,
    /// `None` until a new text is given a name.
    path: Option<PathBuf>,
    line_end: &'static str,
    /// The text as it was opened or last saved.
    clean_text: String,
    /// The file's text as we last saw it; `None` if there was no file.
    disk_text: Option<String>,
    /// Whether the text differs from `clean_text`, as of a revision.
    modified: Cell<Option<(u64, bool)>>,
    pub watch: Watch,
    recovery_file: Option<PathBuf>,
    recovered_revision: Option<u64>,
}

fn read(path: &Path) -> Result<Option<String>, Problem> {
    files::exists(path)
        .then(|| files::read_text(path, files::LARGEST_TEXT))
        .transpose()
}

impl Default for Buffer {
    fn default() -> Self {
        Self::new(UNNAMED, None, "", None)
    }
}

impl Buffer {
    fn new(name: &str, path: Option<PathBuf>, words: &str, disk_text: Option<String>) -> Self {
        let clean_text = text::composed(&text::unix_line_ends(words));
        let both = words.matches("\r\n").count();
        let counts = [
            ("\r", words.matches('\r').count() - both),
            ("\r\n", both),
            ("\n", words.matches('\n').count() - both),
        ];
        Self {
            document: Document::new(&clean_text),
            name: name.into(),
            watch: Watch::over(&path),
            path,
            line_end: counts
                .iter()
                .max_by_key(|(_, count)| count)
                .map_or("\n", |(end, _)| end),
            clean_text,
            disk_text,
            modified: Cell::new(None),
            recovery_file: None,
            recovered_revision: None,
        }
    }

    /// A stock script opens with the path of the user's own copy, which saving makes.
    pub fn open(source: &Source, home: &Home) -> Result<Self, Problem> {
        let path = source
            .path
            .clone()
            .unwrap_or_else(|| home.path(&source.name));
        let disk_text = read(&path)?;
        Ok(Self::new(
            &source.name,
            Some(path),
            disk_text.as_deref().unwrap_or(&source.text),
            disk_text.clone(),
        ))
    }

    /// Where a new script of this name or path belongs, and what it is called there.
    fn place_for(asked: &str, home: &Home) -> Result<(String, PathBuf), Problem> {
        let bare = asked.trim().trim_end_matches(".rhai");
        let on_shelf = |shelf: Shelf| {
            Some((
                shelf,
                bare.strip_prefix(shelf.folder().strip_prefix("scripts/")?)?
                    .strip_prefix('/')?,
            ))
        };
        let (shelf, name) = Shelf::ALL
            .into_iter()
            .find_map(on_shelf)
            .unwrap_or((Shelf::Programs, bare));
        if name.contains(['/', '\\']) {
            return Ok((format!("{bare}.rhai"), format!("{bare}.rhai").into()));
        }
        let file = shelf.file(files::checked_name(name)?);
        Ok((file.clone(), home.path(&file)))
    }

    pub fn named(asked: &str, home: &Home) -> Result<Self, Problem> {
        let (name, path) = Self::place_for(asked, home)?;
        Ok(Self::new(&name, Some(path), "", None))
    }

    /// The file as it is, with the recovered text over it as an unsaved change.
    pub fn recovered(file: PathBuf, recovery: &Recovery) -> Self {
        let disk_text = recovery
            .path
            .as_deref()
            .and_then(|path| read(path).ok().flatten());
        let mut buffer = Self::new(
            &recovery.name,
            recovery.path.clone(),
            disk_text.as_deref().unwrap_or_default(),
            disk_text.clone(),
        );
        buffer.document.set_text(&recovery.text);
        buffer.document.move_to(Default::default(), false);
        Self {
            recovery_file: Some(file),
            ..buffer
        }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn has_file(&self) -> bool {
        self.path.is_some()
    }

    pub fn source(&self) -> Source {
        Source {
            path: self.path.clone(),
            ..Source::new(&self.name, &text::cleaned(&self.document.text()))
        }
    }

    pub fn is_modified(&self) -> bool {
        let revision = self.document.revision();
        let known = self.modified.get().filter(|(at, _)| *at == revision);
        let (_, is_modified) =
            known.unwrap_or_else(|| (revision, self.document.text() != self.clean_text));
        self.modified.set(Some((revision, is_modified)));
        is_modified
    }

    /// The file's text, if another program has changed it since we last saw it.
    pub fn foreign_change(&self) -> Option<String> {
        read(self.path.as_ref()?)
            .ok()
            .flatten()
            .filter(|now| Some(now) != self.disk_text.as_ref())
    }

    /// Takes note of the other program's text, so that the next save may replace it.
    pub fn overrule(&mut self, disk_text: String) {
        self.clean_text = text::composed(&text::unix_line_ends(&disk_text));
        self.disk_text = Some(disk_text);
        self.modified.set(None);
    }

    /// Takes the other program's text. Undo brings ours back.
    pub fn reload(&mut self, disk_text: String) {
        let line = self.document.cursor().line;
        self.overrule(disk_text);
        self.document.set_text(&self.clean_text);
        self.document.move_to(self.document.spot_at(line, 0), false);
    }

    fn write(&mut self, path: &Path, is_new: bool) -> Result<(), Problem> {
        let words = self.document.lines().join(self.line_end);
        files::check_size(path, words.len(), files::LARGEST_TEXT)?;
        if is_new {
            files::write_new(path, words.as_bytes())?
        } else {
            files::write(path, words.as_bytes())?
        }
        self.overrule(words);
        self.drop_recovery()
    }

    pub fn save(&mut self) -> Result<(), Problem> {
        self.path
            .clone()
            .map_or(Ok(()), |path| self.write(&path, self.disk_text.is_none()))
    }

    /// Never takes the name of a script that exists, a stock one included.
    pub fn save_as(&mut self, asked: &str, home: &Home) -> Result<(), Problem> {
        let (name, path) = Self::place_for(asked, home)?;
        if crate::storage::stock::source(&name).is_some() {
            return Err(files::io_problem(
                name.as_ref(),
                &std::io::ErrorKind::AlreadyExists.into(),
            ));
        }
        self.write(&path, true)?;
        self.watch = Watch::over([&path]);
        self.name = name;
        self.path = Some(path);
        Ok(())
    }

    /// Brings the recovery copy up to date: there is one exactly while there is unsaved text.
    pub fn keep_recovery(&mut self, cx: &Context) -> Result<(), Problem> {
        if !self.is_modified() {
            return self.drop_recovery();
        }
        if self.recovered_revision.replace(self.document.revision())
            != Some(self.document.revision())
            || self.recovery_file.is_none()
        {
            let recovery = Recovery::new(&self.name, self.path.as_deref(), self.document.text());
            self.recovery_file = Some(cx.home.keep_recovery(
                self.recovery_file.as_deref(),
                &recovery,
                cx.clock.stamp,
            )?);
        }
        Ok(())
    }

    pub fn drop_recovery(&mut self) -> Result<(), Problem> {
        self.recovery_file
            .take()
            .map_or(Ok(()), |file| files::remove(&file))
    }
}
