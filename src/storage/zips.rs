//! Zip files, with nothing in them that could lead out of the folder that they are unpacked into.

use super::files::{self, MEGABYTE};
use crate::base::{
    message::{Message, message},
    text,
};
use std::{
    collections::{BTreeMap, BTreeSet},
    io::{Cursor, Read, Write},
};
use zip::{ZipArchive, ZipWriter, result::ZipError, write::SimpleFileOptions};

/// Each file's bytes, by its path with `/` between the parts.
pub type Contents = BTreeMap<String, Vec<u8>>;

const MOST_FILES: usize = 10_000;
const DEEPEST_FOLDER: usize = 20;

/// The same files always give the same bytes.
pub fn pack(contents: &Contents) -> Result<Vec<u8>, Message> {
    let written = || -> Result<Vec<u8>, ZipError> {
        let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
        for (path, bytes) in contents {
            writer.start_file(path, SimpleFileOptions::default())?;
            writer.write_all(bytes)?;
        }
        Ok(writer.finish()?.into_inner())
    };
    written().map_err(|error| Message::verbatim(error.to_string()))
}

fn damaged<E>(_: E) -> Message {
    message!(
        "it is damaged or cut short; get it again",
        "bozuk ya da yarım kalmış; yeniden edinin"
    )
}

/// What macOS and Windows add to a folder unasked.
fn is_litter(path: &str) -> bool {
    let names = ["__MACOSX", ".DS_Store", "Thumbs.db", "desktop.ini"];
    path.split('/').any(|part| names.contains(&part))
}

fn is_plain(path: &str) -> bool {
    let is_name = |part: &str| files::checked_name(part) == Ok(part);
    path.split('/').count() <= DEEPEST_FOLDER && path.split('/').all(is_name)
}

/// Windows takes two paths for one if only their letter case differs, and no folder can be a file.
fn check_clashes(contents: &Contents) -> Result<(), Message> {
    let mut seen = BTreeSet::new();
    for path in contents.keys() {
        let lower = path.to_lowercase();
        let is_inside_file = path
            .match_indices('/')
            .any(|(end, _)| seen.contains(&path[..end].to_lowercase()));
        if is_inside_file || !seen.insert(lower) {
            return Err(message!(
                "it names '{path}' twice",
                "içinde '{path}' iki kez geçiyor"
            ));
        }
    }
    Ok(())
}

/// The sizes that the zip states are not believed.
pub fn unpack(bytes: &[u8], most_megabytes: u64) -> Result<Contents, Message> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    if archive.len() > MOST_FILES {
        return Err(message!(
            "it has more than {MOST_FILES} files",
            "içinde {MOST_FILES} dosyadan fazlası var"
        ));
    }
    let mut contents = Contents::new();
    let mut room = most_megabytes * MEGABYTE;
    for index in 0..archive.len() {
        let entry = archive.by_index(index).map_err(damaged)?;
        let path = entry.name().to_owned();
        if is_litter(&path) {
            continue;
        }
        let is_folder = path.ends_with('/');
        if entry.is_symlink() || !is_plain(path.strip_suffix('/').unwrap_or(&path)) {
            let path = text::shortened(&text::cell(&path), 80);
            return Err(message!(
                "it names '{path}', which is outside it or no plain path",
                "içindeki '{path}' yolu geçersiz ya da dışarı çıkıyor"
            ));
        }
        let mut file = Vec::new();
        entry
            .take(room + 1)
            .read_to_end(&mut file)
            .map_err(damaged)?;
        room = room.checked_sub(file.len() as u64).ok_or_else(|| {
            message!(
                "it is too large: more than {most_megabytes} MB when unpacked",
                "çok büyük: açıldığında {most_megabytes} MB sınırını aşıyor"
            )
        })?;
        if !is_folder {
            contents.insert(path, file);
        }
    }
    check_clashes(&contents)?;
    Ok(contents)
}
