//! The text being edited, and its tie to a file.

use crate::{
    base::{encoding, message::Lang, problem::Problem, source::Source, text},
    edit::Document,
    storage::{
        Files, FoundRecovery, Home, OwnedFile, Recovery, ScriptFolder, Watch, files,
        scripts::{stock, translation},
    },
    ui::Context,
};
use std::{
    cell::Cell,
    path::{Path, PathBuf},
};

const UNNAMED: &str = "noname.rhai";

pub struct Buffer {
    files: Files,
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
    /// What the file was read as, if it was not sound UTF-8.
    pub encoding: Option<&'static str>,
    /// Where the last save has kept such a file's own bytes.
    pub backup: Option<PathBuf>,
    pub watch: Watch,
    recovery_file: Option<OwnedFile>,
    recovered_revision: Option<u64>,
}

fn read(files: &Files, path: &Path) -> Result<Option<String>, Problem> {
    files
        .exists(path)
        .then(|| files.read_text(path, files::LARGEST_TEXT))
        .transpose()
}

impl Buffer {
    pub fn unnamed(home: &Home) -> Self {
        Self::new(home, UNNAMED, None, "", None)
    }

    fn new(
        home: &Home,
        name: &str,
        path: Option<PathBuf>,
        words: &str,
        disk_text: Option<String>,
    ) -> Self {
        let clean_text = text::composed(&text::unix_line_ends(words));
        let both = words.matches("\r\n").count();
        let counts = [
            ("\r", words.matches('\r').count() - both),
            ("\r\n", both),
            ("\n", words.matches('\n').count() - both),
        ];
        let bytes = path
            .as_ref()
            .and_then(|path| home.files.read_bytes(path, files::LARGEST_TEXT).ok());
        Self {
            encoding: encoding::other_encoding(&bytes.unwrap_or_default()),
            backup: None,
            document: Document::new(&clean_text),
            name: name.into(),
            files: home.files.clone(),
            watch: Watch::over(&home.files, &path),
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
    pub fn open(source: &Source, home: &Home, lang: Lang) -> Result<Self, Problem> {
        let path = source
            .path
            .clone()
            .unwrap_or_else(|| home.path(&source.name));
        let disk_text = read(&home.files, &path)?;
        let own_text = disk_text
            .clone()
            .filter(|own| !stock::is_untouched(&source.name, own));
        let words =
            own_text.unwrap_or_else(|| translation::in_language(source, lang).text.to_string());
        Ok(Self::new(home, &source.name, Some(path), &words, disk_text))
    }

    /// Where a new script of this name or path belongs, and what it is called there.
    fn place_for(asked: &str, home: &Home) -> Result<(String, PathBuf), Problem> {
        let bare = asked.trim().trim_end_matches(".rhai");
        let in_folder = |folder: ScriptFolder| {
            Some((
                folder,
                bare.strip_prefix(folder.folder().strip_prefix("scripts/")?)?
                    .strip_prefix('/')?,
            ))
        };
        let (folder, name) = ScriptFolder::ALL
            .into_iter()
            .find_map(in_folder)
            .unwrap_or((ScriptFolder::Programs, bare));
        // `odev/bir` is a name in a folder of the user's, where the lists find it. A path has its
        // ending, or starts from a dot or a root.
        let inside = bare.replace('\\', "/");
        if name.contains(['/', '\\']) && bare == asked.trim() && files::is_plain_path(&inside) {
            let file =
                ScriptFolder::Programs.file(inside.strip_prefix("scripts/").unwrap_or(&inside));
            return Ok((file.clone(), home.path(&file)));
        }
        if name.contains(['/', '\\']) {
            return Ok((format!("{bare}.rhai"), format!("{bare}.rhai").into()));
        }
        let file = folder.file(files::checked_name(name)?);
        Ok((file.clone(), home.path(&file)))
    }

    pub fn named(asked: &str, home: &Home) -> Result<Self, Problem> {
        let (name, path) = Self::place_for(asked, home)?;
        Ok(Self::new(home, &name, Some(path), "", None))
    }

    /// The file as it is, with the recovered text over it as an unsaved change. A text that is
    /// older than the file gets a free name beside it.
    pub fn recovered(found: FoundRecovery, home: &Home) -> Self {
        let FoundRecovery {
            mut recovery,
            file,
            is_outdated,
        } = found;
        if let Some(path) = recovery.path.as_mut().filter(|_| is_outdated) {
            *path = home.files.free_name_beside(path);
            recovery.name = home.shown(path);
        }
        let disk_text = recovery
            .path
            .as_deref()
            .and_then(|path| read(&home.files, path).ok().flatten());
        let mut buffer = Self::new(
            home,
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

    /// Its name and its path, with no text.
    pub fn file(&self) -> Source {
        Source {
            path: self.path.clone(),
            ..Source::new(&self.name, "")
        }
    }

    pub fn source(&self) -> Source {
        self.file().with_text(text::cleaned(&self.document.text()))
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
        read(&self.files, self.path.as_ref()?)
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
            self.files.write_new(path, words.as_bytes())?
        } else {
            self.backup = self.files.rewrite_text(path, &words)?
        }
        self.overrule(words);
        self.drop_recovery()
    }

    /// Another copy's save cannot come between the last look at the file and the write.
    pub fn save(&mut self, home: &Home) -> Result<(), Problem> {
        let Some(path) = self.path.clone() else {
            return Ok(());
        };
        home.exclusively(&path, || match self.foreign_change() {
            Some(_) => Err(files::io_problem(
                &path,
                &std::io::ErrorKind::WouldBlock.into(),
            )),
            None => self.write(&path, self.disk_text.is_none()),
        })
    }

    /// Never takes the name of a script that exists, a stock one included.
    pub fn save_as(&mut self, asked: &str, home: &Home) -> Result<(), Problem> {
        let (name, path) = Self::place_for(asked, home)?;
        if stock::source(&name).is_some() {
            return Err(files::io_problem(
                name.as_ref(),
                &std::io::ErrorKind::AlreadyExists.into(),
            ));
        }
        self.write(&path, true)?;
        self.watch = Watch::over(&self.files, [&path]);
        self.name = name;
        self.path = Some(path);
        Ok(())
    }

    /// Brings the recovery copy up to date: there is one exactly while there is unsaved text.
    pub fn keep_recovery(&mut self, cx: &Context) -> Result<(), Problem> {
        if !self.is_modified() {
            return self.drop_recovery();
        }
        let revision = Some(self.document.revision());
        // Another tab may have taken this one for closed, and discarded its copy.
        let is_there = |file: &OwnedFile| self.files.exists(file.path());
        if self.recovered_revision != revision || !self.recovery_file.as_ref().is_some_and(is_there)
        {
            let recovery = Recovery {
                name: self.name.clone(),
                path: self.path.clone(),
                text: self.document.text(),
            };
            cx.home
                .scripts()
                .keep_recovery(&mut self.recovery_file, recovery, cx.clock.stamp)?;
            self.recovered_revision = revision;
        }
        Ok(())
    }

    pub fn drop_recovery(&mut self) -> Result<(), Problem> {
        self.recovery_file.take().map_or(Ok(()), OwnedFile::remove)
    }
}
