//! What scripts keep with `save_data`. Each script has a file of its own.

use super::{
    files,
    formats::{
        Format,
        convert_data::{MOST_KEPT_CELLS, cells_in},
        ron_text, v2,
    },
    home::Home,
};
use crate::base::{
    message::{Message, message},
    problem::Problem,
    source::Source,
    text,
    value::{Fields, Value},
};
use std::path::PathBuf;

const FOLDER: &str = "data";

impl Home {
    /// What tells a script from every other: its path, from the home folder if it lies there, so
    /// that the home folder can be moved.
    fn identity(&self, script: &Source) -> String {
        let Some(path) = &script.path else {
            return script.name.clone();
        };
        let system = &self.files.system;
        let path = system
            .canonical(path)
            .unwrap_or_else(|_| system.absolute(path));
        let root = system.canonical(self.root()).unwrap_or_default();
        match path.strip_prefix(&root) {
            Ok(inside) if !root.as_os_str().is_empty() => {
                inside.display().to_string().replace('\\', "/")
            }
            _ => self.shown(&path),
        }
    }

    fn data_path(&self, script: &Source) -> PathBuf {
        let name = files::checked_name(script.stem()).unwrap_or("script");
        let fingerprint = text::fingerprint(self.identity(script).bytes());
        self.path(FOLDER)
            .join(format!("{name}-{fingerprint:016x}.ron"))
    }

    /// Where the script's text files go.
    pub(super) fn data_folder(&self, script: &Source) -> PathBuf {
        self.data_path(script).with_extension("")
    }

    /// Version 1 went by the script's name alone. Its file is never changed: each script of that
    /// name starts from it, and keeps its changes in its own.
    fn version_1_path(&self, script: &Source) -> Option<PathBuf> {
        let name = files::checked_name(script.stem()).ok()?;
        Some(self.path(FOLDER).join(format!("{name}.ron")))
    }

    pub fn script_data(&self, script: &Source) -> Result<Fields, Problem> {
        let mut candidates =
            std::iter::once(self.data_path(script)).chain(self.version_1_path(script));
        let Some(path) = candidates.find(|path| self.files.exists(path)) else {
            return Ok(Fields::new());
        };
        let data: v2::ScriptData = ron_text::read(&self.files, &path)?;
        let mut room = MOST_KEPT_CELLS;
        let read = |(name, kept): (String, v2::Kept)| Ok((name, kept.into_value(&mut room)?));
        let values: Result<Fields, Message> = data.values.into_iter().map(read).collect();
        values.map_err(|why| files::problem(&path, why))
    }

    pub fn change_script_data(
        &self,
        script: &Source,
        name: String,
        value: Value,
    ) -> Result<(), Problem> {
        let path = self.data_path(script);
        self.exclusively(&path, || {
            let mut values = self.script_data(script)?;
            values.insert(name, value);
            if values.values().map(cells_in).sum::<usize>() > MOST_KEPT_CELLS {
                return Err(message!(
                    "the grids that a script keeps may have {MOST_KEPT_CELLS} cells in all",
                    "bir betiğin sakladığı ızgaralarda toplam en çok {MOST_KEPT_CELLS} hücre \
                     olabilir"
                )
                .into());
            }
            let data = v2::ScriptData {
                version: v2::ScriptData::VERSION,
                script: self.identity(script),
                values: values
                    .iter()
                    .map(|(name, value)| (name.clone(), v2::Kept::of(value)))
                    .collect(),
            };
            self.files.write(&path, &ron_text::to_bytes(&data, &path)?)
        })
    }
}
