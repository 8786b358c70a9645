//! What scripts keep with `save_data`.
//!
//! A change is one more line at the file's end, so it costs the same however much is kept. Once half
//! of the file is outdated, it is written afresh.

use super::{
    KeptData,
    places::{DataPlace, FOLDER},
};
use crate::{
    base::{
        message::{Message, message},
        problem::Problem,
        sizes,
        source::Source,
        value::Value,
    },
    storage::{
        files::{self, file_system::FileInfo},
        formats::{
            convert_data::{MOST_KEPT_CELLS, cells_in},
            data_v3::ScriptData,
            ron_text,
            v2::Kept,
        },
        home::Home,
        profile::versions::Versions,
    },
};
use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

/// A shorter file is always written afresh, and so stays plain to read.
const SHORT_FILE_BYTES: usize = 1024;

struct Entry {
    value: Value,
    line: Vec<u8>,
}

/// A script's values, as its file held them when it was last read or written.
#[derive(Default)]
pub struct KeptValues {
    /// `None` if there was no file.
    file: Option<(PathBuf, FileInfo)>,
    entries: BTreeMap<String, Entry>,
    /// Of all the entries together.
    bytes: usize,
    cells: usize,
    /// The file is of the newest version, and its last line is whole.
    can_grow: bool,
    is_signed: bool,
}

impl KeptValues {
    fn insert(&mut self, name: String, entry: Entry) {
        self.bytes += entry.line.len();
        self.cells += cells_in(&entry.value);
        if let Some(old) = self.entries.insert(name, entry) {
            self.bytes -= old.line.len();
            self.cells -= cells_in(&old.value);
        }
    }

    /// Reads the file again if anyone else has changed it.
    fn refresh(&mut self, home: &Home, script: &Source) -> Result<(), Problem> {
        let own = home.data().data_place(script).values();
        let mut candidates = std::iter::once(own.clone()).chain(
            home.data()
                .home
                .data()
                .home
                .data()
                .home
                .data()
                .home
                .data()
                .version_1_path(script),
        );
        let file = candidates.find_map(|path| Some((path.clone(), home.files.info(&path)?)));
        if file == self.file {
            return Ok(());
        }
        let mut fresh = Self {
            is_signed: self.is_signed,
            ..Self::default()
        };
        if let Some((path, _)) = &file {
            let data: ScriptData = ron_text::read(&home.files, path)?;
            fresh.can_grow = data.can_grow && *path == own;
            let mut room = MOST_KEPT_CELLS;
            for (name, kept) in data.values {
                let line = ScriptData::line(&name, &kept, path)?;
                let value = kept.into_value(&mut room);
                let value = value.map_err(|why| files::problem(path, why))?;
                fresh.insert(name, Entry { value, line });
            }
        }
        *self = Self { file, ..fresh };
        Ok(())
    }

    pub fn get(
        &mut self,
        home: &Home,
        script: &Source,
        name: &str,
    ) -> Result<Option<Value>, Problem> {
        self.refresh(home, script)?;
        Ok(self.entries.get(name).map(|entry| entry.value.clone()))
    }

    /// Changes one value of the file as it is now.
    pub fn set(
        &mut self,
        home: &Home,
        script: &Source,
        name: &str,
        value: Value,
    ) -> Result<(), Problem> {
        let path = home.data().data_place(script).values();
        let line = ScriptData::line(name, &Kept::of(&value), &path)?;
        home.exclusively(&path, || {
            self.refresh(home, script)?;
            let replaced = self.entries.get(name).map_or(0, |old| cells_in(&old.value));
            if self.cells - replaced + cells_in(&value) > MOST_KEPT_CELLS {
                return Err(too_many_cells().into());
            }
            if !self.is_signed {
                home.data().sign_data(script)?;
                self.is_signed = true;
            }
            self.insert(name.into(), Entry { value, line });
            let written = self.write(home, script, name, &path);
            match (&written, home.files.info(&path)) {
                (Ok(()), Some(info)) => self.file = Some((path.clone(), info)),
                // What the file does not hold must not seem to be kept.
                _ => *self = Self::default(),
            }
            written
        })
    }

    fn write(
        &mut self,
        home: &Home,
        script: &Source,
        name: &str,
        path: &Path,
    ) -> Result<(), Problem> {
        let line = &self.entries[name].line;
        let length = self.file.as_ref().map_or(0, |(_, info)| info.bytes);
        let grown = sizes::length(length) + line.len();
        let longest = (2 * self.bytes).min(sizes::length(ron_text::LARGEST));
        if self.can_grow && (SHORT_FILE_BYTES..longest).contains(&grown) {
            return home.files.append(path, line);
        }
        let mut bytes = ScriptData::heading(&home.data().identity(script), path)?;
        bytes.extend(self.entries.values().flat_map(|entry| &entry.line));
        files::check_size(path, bytes.len(), ron_text::LARGEST)?;
        self.can_grow = true;
        home.files.write(path, &bytes)
    }
}

fn too_many_cells() -> Message {
    message!(
        "the grids that a script keeps may have {MOST_KEPT_CELLS} cells in all",
        "bir betiğin sakladığı ızgaralarda toplam en çok {MOST_KEPT_CELLS} hücre olabilir"
    )
}

impl KeptData<'_> {
    /// Version 1 went by the script's name alone. Its file is never changed: each script of that
    /// name starts from it, and keeps its changes in its own.
    fn version_1_path(&self, script: &Source) -> Option<PathBuf> {
        let name = files::checked_name(script.stem()).ok()?;
        Some(self.home.path(FOLDER).join(format!("{name}.ron")))
    }

    /// The script that wrote these values.
    pub(super) fn owner_of_values(&self, place: &DataPlace) -> Option<String> {
        let data: ScriptData = ron_text::read(&self.home.files, &place.values()).ok()?;
        Some(data.script)
    }
}

/// Two versions of a file of values, merged name by name.
pub fn merged(versions: Versions<&str>) -> Option<Vec<u8>> {
    let path = Path::new(FOLDER);
    let script = ron_text::parse::<ScriptData>(versions.newer, FOLDER)
        .ok()?
        .script;
    let lines = versions.read(|text| {
        let values = ron_text::parse::<ScriptData>(text, FOLDER).ok()?.values;
        let line = |(name, kept): (&String, _)| {
            Some((name.clone(), ScriptData::line(name, kept, path).ok()?))
        };
        values.iter().map(line).collect::<Option<BTreeMap<_, _>>>()
    })?;
    let mut bytes = ScriptData::heading(&script, path).ok()?;
    bytes.extend(lines.by_name().into_values().flatten());
    Some(bytes)
}
