//! The .txt and .csv files that a script reads and writes. It writes only in its own data folder.

use super::{
    files::{self, LARGEST_TEXT},
    home::Home,
};
use crate::base::{
    message::{Message, message},
    problem::Problem,
    source::Source,
    text,
};
use std::path::{Path, PathBuf};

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
fn checked_relative_path(name: &str) -> Result<PathBuf, Message> {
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

impl Home {
    /// Where a script's files are looked for, in order.
    fn text_folders(&self, script: &Source) -> Vec<PathBuf> {
        std::iter::once(self.data_folder(script))
            .chain(self.folder_of(script))
            .collect()
    }

    /// The file, if it is in one of the folders. A link that leads out of them is refused.
    fn existing_text_file(
        &self,
        folders: &[PathBuf],
        relative: &Path,
    ) -> Result<Option<PathBuf>, Problem> {
        let mut candidates = folders.iter().map(|folder| folder.join(relative));
        let Some(path) = candidates.find(|path| self.files.is_file(path)) else {
            return Ok(None);
        };
        let system = &self.files.system;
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
                let paths = self.files.list(&folder.join(subfolder), ending);
                let names = paths.iter().filter_map(|path| path.file_name());
                known.extend(names.map(|name| subfolder.join(name).display().to_string()));
            }
        }
        let name = relative.display().to_string();
        let data = self.shown(&folders[0]);
        let why = match folders.get(1).map(|folder| folder.display()) {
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

    /// The file's text, however it was saved, with Unix line ends and composed letters.
    pub fn read_text_file(&self, path: &Path) -> Result<String, Problem> {
        let words = self.files.read_text(path, LARGEST_TEXT)?;
        Ok(text::composed(&text::unix_line_ends(&words)))
    }

    pub fn write_text_file(&self, script: &Source, name: &str, words: &str) -> Result<(), Problem> {
        let name = Path::new(checked_file_name(name)?);
        let folder = self.data_folder(script);
        let path = folder.join(name);
        // Writing through a link must not reach a file elsewhere.
        self.existing_text_file(&[folder], name)?;
        // Without the mark, Excel takes UTF-8 for the system's old code page.
        let needs_mark = has_ending(name, "csv") && !words.is_ascii();
        let mark = if needs_mark { "\u{FEFF}" } else { "" };
        files::check_size(name, mark.len() + words.len(), LARGEST_TEXT)?;
        self.files.write(&path, [mark, words].concat().as_bytes())
    }

    /// Adds to what reading would give. A file beside the script is copied, and never changed.
    /// Gives the length of the whole text in bytes.
    pub fn append_text_file(
        &self,
        script: &Source,
        name: &str,
        words: &str,
    ) -> Result<usize, Problem> {
        let relative = Path::new(checked_file_name(name)?);
        let folders = self.text_folders(script);
        self.exclusively(relative, || {
            let mut whole = match self.existing_text_file(&folders, relative)? {
                Some(path) => self.read_text_file(&path)?,
                None => String::new(),
            };
            whole.push_str(words);
            self.write_text_file(script, name, &whole)?;
            Ok(whole.len())
        })
    }
}
