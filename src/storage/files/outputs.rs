//! The one guard for files that the user names as outputs: none may replace a script, another of
//! the user's own kinds of file, or anything that this run has read.

use super::Files;
use crate::{
    base::{
        message::{Message, message},
        problem::Problem,
    },
    storage::files,
};
use std::path::Path;

/// What the user makes or plays, and no command exports.
const OWN_KINDS: [&str; 5] = ["rhai", "art", "ron", "font", "keys"];

/// What can be told from the name alone, before any work is done.
pub fn check_name(path: &Path) -> Result<(), Message> {
    match files::ending(path) {
        ending if OWN_KINDS.contains(&ending.as_str()) => Err(message!(
            "a name that ends in .{ending} is for a script or another input, never for an output",
            ".{ending} uzantısı betiklere ve girdi dosyalarına ayrılmıştır; çıktıya başka bir uzantı verin"
        )),
        _ => Ok(()),
    }
}

impl Files {
    fn check_output(&self, path: &Path) -> Result<(), Message> {
        check_name(path)?;
        // Scripts find a file in any letter case, and Windows takes such names for one.
        let name = path.file_name().unwrap_or_default();
        let path = &self.loosely(files::parent(path), name.as_ref());
        // Only a file that exists can be lost, and a link may lead to it under any name.
        let Some(real) = self
            .system
            .canonical(path)
            .ok()
            .filter(|_| self.is_file(path))
        else {
            return Ok(());
        };
        check_name(&real)?;
        let is_same = |input: &Path| self.system.canonical(input).is_ok_and(|read| read == real);
        if self.has_read(is_same) {
            return Err(message!(
                "this file is one of the inputs, so the output may not replace it",
                "bu dosya girdilerden biri; çıktı onun üzerine yazılamaz"
            ));
        }
        Ok(())
    }

    /// Writes a file that the user has named, in place of an earlier output.
    pub fn write_output(&self, path: &Path, bytes: &[u8]) -> Result<(), Problem> {
        self.check_output(path)
            .map_err(|why| files::problem(path, why))?;
        self.write(path, bytes)
    }
}
