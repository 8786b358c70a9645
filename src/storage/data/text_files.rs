//! The .txt and .csv files that a script reads and writes. It writes only in its own data folder.

use super::KeptData;
use crate::{
    base::{
        encoding,
        message::{Message, message},
        problem::Problem,
        sizes,
        source::Source,
        text,
    },
    storage::files::{self, LARGEST_TEXT, file_system::FileInfo},
};
use std::{
    collections::HashMap,
    path::{Path, PathBuf},
};

/// The files that this run has written, each as it left it, and whether it has a byte-order mark.
/// Adding to one of those needs no look at what it holds.
#[derive(Default)]
pub struct AppendedFiles(HashMap<PathBuf, (FileInfo, bool)>);

/// Without a byte-order mark, Excel takes UTF-8 for the system's old code page.
fn needs_mark(name: &Path, words: &str) -> bool {
    has_ending(name, "csv") && !words.is_ascii()
}

const ENDINGS: [&str; 2] = ["txt", "csv"];
const DEEPEST_FOLDER: usize = 16;

fn has_ending(path: &Path, ending: &str) -> bool {
    path.extension()
        .is_some_and(|found| found.eq_ignore_ascii_case(ending))
}

fn checked_file_name(name: &str) -> Result<&str, Message> {
    let name = files::checked_name(name)?;
    let path = Path::new(name);
    if ENDINGS.iter().any(|ending| has_ending(path, ending)) {
        return Ok(name);
    }
    Err(message!(
        "'{name}' is refused: the name must end in .txt or .csv",
        "'{name}' kullanılamaz: dosya adı .txt ya da .csv ile bitmeli"
    ))
}

/// A file's name after any subfolders. It can never leave the folder that it is joined to.
pub fn checked_relative_path(name: &str) -> Result<PathBuf, Message> {
    let parts: Vec<&str> = name.splitn(DEEPEST_FOLDER, ['/', '\\']).collect();
    let (file, folders) = parts.split_last().unwrap_or((&"", &[]));
    let mut path = PathBuf::new();
    for folder in folders {
        path.push(files::checked_name(folder).map_err(|_| outside(name))?);
    }
    path.push(checked_file_name(file)?);
    Ok(path)
}

fn outside(name: &str) -> Message {
    let name = text::shortened(name, 80);
    message!(
        "'{name}' is refused: only files in the script's own folders can be used",
        "'{name}' kullanılamaz: yalnızca betiğin kendi klasörlerindeki dosyalar kullanılabilir"
    )
}

impl KeptData<'_> {
    /// Where a script's files are looked for, in order.
    fn text_folders(&self, script: &Source) -> Vec<PathBuf> {
        std::iter::once(self.data_place(script).folder)
            .chain(self.home.scripts().folder_of(script))
            .collect()
    }

    /// The file, if it is in one of the folders. A link that leads out of them is refused.
    fn existing_text_file(
        &self,
        folders: &[PathBuf],
        relative: &Path,
    ) -> Result<Option<PathBuf>, Problem> {
        let found = folders
            .iter()
            .map(|folder| self.home.files.loosely(folder, relative));
        let found = found.filter(|path| self.home.files.is_file(path));
        let Some(path) = found.reduce(|own, beside| self.current_of(own, beside)) else {
            return Ok(None);
        };
        let system = &self.home.files.system;
        let real = system
            .canonical(&path)
            .map_err(|error| files::io_problem(&path, &error))?;
        let is_inside = folders
            .iter()
            .filter_map(|folder| system.canonical(folder).ok())
            .any(|folder| real.starts_with(folder));
        if !is_inside {
            return Err(outside(&relative.to_string_lossy()).into());
        }
        Ok(Some(path))
    }

    fn missing_text_file(&self, folders: &[PathBuf], relative: &Path) -> Problem {
        let subfolder = relative.parent().unwrap_or(Path::new(""));
        let mut known: Vec<String> = Vec::new();
        for folder in folders {
            for ending in ENDINGS {
                let paths = self.home.files.list(&folder.join(subfolder), ending);
                let names = paths.iter().filter_map(|path| path.file_name());
                known.extend(names.map(|name| subfolder.join(name).display().to_string()));
            }
        }
        let name = relative.display().to_string();
        let data = self.home.shown(&folders[0]);
        let why = match folders.get(1).map(|folder| self.home.shown(folder)) {
            Some(beside) => message!(
                "there is no file '{name}' beside the script ({beside}) or in its data folder \
                 ({data})",
                "'{name}' dosyası ne betiğin yanında ({beside}) ne de veri klasöründe ({data}) var"
            ),
            None => message!(
                "there is no file '{name}' in the data folder ({data})",
                "'{name}' dosyası veri klasöründe ({data}) yok"
            ),
        };
        Problem::from(why).with_hint(text::did_you_mean(&name, known))
    }

    /// Looks among the files that the script wrote, then beside it, and nowhere else.
    pub fn find_text_file(&self, script: &Source, name: &str) -> Result<PathBuf, Problem> {
        let relative = checked_relative_path(name)?;
        let folders = self.text_folders(script);
        self.existing_text_file(&folders, &relative)?
            .ok_or_else(|| self.missing_text_file(&folders, &relative))
    }

    pub fn has_text_file(&self, script: &Source, name: &str) -> Result<bool, Problem> {
        let found =
            self.existing_text_file(&self.text_folders(script), &checked_relative_path(name)?)?;
        Ok(found.is_some())
    }

    /// The file that comes with the script, whatever the script has written since.
    pub fn text_file_beside(
        &self,
        script: &Source,
        name: &str,
    ) -> Result<Option<PathBuf>, Problem> {
        let Ok(relative) = checked_relative_path(name) else {
            return Ok(None);
        };
        self.existing_text_file(self.home.scripts().folder_of(script).as_slice(), &relative)
    }

    /// The file's text, however it was saved, with Unix line ends and composed letters.
    pub fn read_text_file(&self, path: &Path) -> Result<String, Problem> {
        // A script may keep control codes in a file of its own.
        let words = if path.starts_with(self.home.path("data")) {
            encoding::decode(&self.home.files.read_bytes(path, LARGEST_TEXT)?)
        } else {
            self.home.files.read_text(path, LARGEST_TEXT)?
        };
        Ok(text::composed(&text::unix_line_ends(&words)))
    }

    /// Writes the script's own copy. A newer file beside the script has taken the place of the last
    /// copy, so that one is kept as a backup. The caller holds the lock.
    fn write_own_copy(
        &self,
        script: &Source,
        name: &Path,
        words: &str,
        written: &mut AppendedFiles,
    ) -> Result<(), Problem> {
        let folder = self.data_place(script).folder;
        // Writing through a link must not reach a file elsewhere.
        let old = self.existing_text_file(std::slice::from_ref(&folder), name)?;
        let path = old.clone().unwrap_or_else(|| folder.join(name));
        let has_mark = needs_mark(name, words);
        let bytes = [if has_mark { "\u{FEFF}" } else { "" }, words].concat();
        files::check_size(name, bytes.len(), LARGEST_TEXT)?;
        if written.0.is_empty() {
            self.sign_data(script)?;
        }
        let beside = self
            .home
            .scripts()
            .folder_of(script)
            .map(|folder| self.home.files.loosely(&folder, name));
        let beside = beside.filter(|beside| self.home.files.is_file(beside));
        if let (Some(old), Some(beside)) = (old, beside.clone())
            && self.current_of(old.clone(), beside) != old
        {
            self.home
                .files
                .keep_backup(&old, &self.home.files.read_bytes(&old, LARGEST_TEXT)?)?;
        }
        self.home.files.write(&path, bytes.as_bytes())?;
        beside.map_or(Ok(()), |beside| self.note_origin(&path, &beside))?;
        written.0.extend(
            self.home
                .files
                .info(&path)
                .map(|info| (path, (info, has_mark))),
        );
        Ok(())
    }

    pub fn write_text_file(
        &self,
        script: &Source,
        name: &str,
        words: &str,
        written: &mut AppendedFiles,
    ) -> Result<(), Problem> {
        let name = Path::new(checked_file_name(name)?);
        self.home
            .exclusively(name, || self.write_own_copy(script, name, words, written))
    }

    /// Adds to what reading would give. A file beside the script is copied, and never changed.
    /// Gives the bytes that had to be written.
    pub fn append_text_file(
        &self,
        script: &Source,
        name: &str,
        words: &str,
        written: &mut AppendedFiles,
    ) -> Result<usize, Problem> {
        let name = Path::new(checked_file_name(name)?);
        let folders = self.text_folders(script);
        self.home.exclusively(name, || {
            let Some(path) = self.existing_text_file(&folders, name)? else {
                return self
                    .write_own_copy(script, name, words, written)
                    .map(|()| words.len());
            };
            let is_as_left =
                |(info, _): &&mut (FileInfo, bool)| self.home.files.info(&path) == Some(*info);
            let known = written.0.get_mut(&path).filter(is_as_left);
            let is_known = known.is_some();
            if let Some((info, _)) =
                known.filter(|(_, has_mark)| *has_mark || !needs_mark(name, words))
            {
                files::check_size(name, sizes::length(info.bytes) + words.len(), LARGEST_TEXT)?;
                self.home.files.append(&path, words.as_bytes())?;
                *info = self.home.files.info(&path).unwrap_or(*info);
                return Ok(words.len());
            }
            let mut whole = self.read_text_file(&path)?;
            // Editors leave the last line open. A script that does so itself may mean to go on.
            let is_new_row = !path.starts_with(&folders[0]) || !is_known && words.ends_with('\n');
            if is_new_row && !(whole.is_empty() || whole.ends_with('\n') || words.starts_with('\n'))
            {
                whole.push('\n');
            }
            whole.push_str(words);
            self.write_own_copy(script, name, &whole, written)
                .map(|()| whole.len())
        })
    }
}
