//! Finding the page that `export` puts a game into.

use crate::{
    base::{message::message, problem::Problem},
    storage::{Files, files::MEGABYTE},
};
use std::path::{Path, PathBuf};

const NAME: &str = "bomba.html";

/// Beside the program, else in `target/dist/` of its own build or of the current folder.
fn usual_places() -> Vec<PathBuf> {
    let program = std::env::current_exe().unwrap_or_default();
    let built = program
        .ancestors()
        .find(|folder| folder.ends_with("target"));
    let folders = [
        built.map(|target| target.join("dist")),
        Some("target/dist".into()),
    ];
    let pages = folders
        .into_iter()
        .flatten()
        .map(|folder| folder.join(NAME));
    std::iter::once(program.with_file_name(NAME))
        .chain(pages)
        .collect()
}

pub fn read(files: &Files, asked: Option<&Path>) -> Result<String, Problem> {
    let found = asked
        .map(PathBuf::from)
        .or_else(|| usual_places().into_iter().find(|path| files.is_file(path)));
    let path = found.ok_or_else(|| {
        message!(
            "there is no {NAME} beside the program or in target/dist/; packaging/web builds it",
            "programın yanında da target/dist/ içinde de {NAME} yok; onu packaging/web oluşturur"
        )
    })?;
    files.read_text(&path, 128 * MEGABYTE)
}
