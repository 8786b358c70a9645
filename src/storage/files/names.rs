//! The parts of a file's name, and which names every system allows.

use crate::base::{
    message::{Message, message},
    text,
};
use std::path::{Path, PathBuf};

const DEEPEST_FOLDER: usize = 20;
/// Disks allow 255, and a backup's name is longer than its file's.
const LONGEST_NAME_BYTES: usize = 230;

pub fn stem(path: &Path) -> String {
    path.file_stem()
        .unwrap_or_default()
        .to_string_lossy()
        .into()
}

/// In lower case, without its dot.
pub fn ending(path: &Path) -> String {
    let ending = path.extension().unwrap_or_default();
    ending.to_string_lossy().to_lowercase()
}

pub fn parent(path: &Path) -> &Path {
    path.parent().unwrap_or(Path::new(""))
}

/// The two parts of a name such as `snake-1941c9104ed801f0`.
pub(in crate::storage) fn split_fingerprint(name: &str) -> Option<(&str, u64)> {
    let (start, digits) = name
        .rsplit_once('-')
        .filter(|(_, digits)| digits.len() == 16)?;
    Some((start, u64::from_str_radix(digits, 16).ok()?))
}

/// Whether every system allows it as a file's name, whatever its length.
fn is_plain_name(name: &str) -> bool {
    let device = name
        .split('.')
        .next()
        .unwrap_or_default()
        .to_ascii_uppercase();
    let is_numbered_device =
        device.len() == 4 && device.ends_with(|last: char| last.is_ascii_digit());
    let is_device = ["CON", "PRN", "AUX", "NUL"].contains(&device.as_str())
        || (is_numbered_device && (device.starts_with("COM") || device.starts_with("LPT")));
    let is_barred = |letter: char| letter.is_control() || r#"/\:*?"<>|"#.contains(letter);
    !(name.is_empty()
        || name.starts_with('.')
        || name.ends_with(['.', ' '])
        || name.contains(is_barred)
        || is_device)
}

/// Whether a path with `/` between its parts stays inside the folder that it is joined to.
pub fn is_plain_path(path: &str) -> bool {
    let is_name = |part: &str| is_plain_name(part) && part.len() <= LONGEST_NAME_BYTES;
    path.split('/').count() <= DEEPEST_FOLDER && path.split('/').all(is_name)
}

/// Accepts a bare file name that every system allows. It can never leave its folder.
pub fn checked_name(name: &str) -> Result<&str, Message> {
    let name = name.trim();
    if text::length(name) > 60 || !is_plain_name(name) {
        let name = text::shortened(name, 40);
        return Err(message!(
            "'{name}' is refused as a file name: use 1 to 60 letters, with no folder and none of \
             / \\ : * ? \" < > |",
            "'{name}' dosya adı olamaz: 1-60 harf kullanın; klasör ve / \\ : * ? \" < > | olmasın"
        ));
    }
    Ok(name)
}

/// Any words, such as a student's name, as the start of a file's name that every system allows.
pub fn stem_from(words: &str) -> String {
    let parts = words.split(|letter: char| !letter.is_alphanumeric());
    let joined = Vec::from_iter(parts.filter(|part| !part.is_empty())).join("-");
    let stem: String = joined.chars().take(50).collect();
    match is_plain_name(&stem) {
        true => stem,
        false => format!("_{stem}"),
    }
}

/// `stem.ending`, then `stem-2.ending`, and so on.
pub(in crate::storage) fn numbered_paths(
    folder: &Path,
    stem: &str,
    ending: &str,
) -> impl Iterator<Item = PathBuf> {
    (1_u64..).map(move |number| match number {
        1 => folder.join(format!("{stem}.{ending}")),
        _ => folder.join(format!("{stem}-{number}.{ending}")),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_that_leave_the_folder_or_trouble_windows_are_refused() {
        for name in [
            "", "..", "../x", "a\\b", "C:x", "nul", "com1.txt", "end.", ".hidden",
        ] {
            assert!(checked_name(name).is_err(), "{name}");
        }
        assert_eq!(checked_name(" Ayşe'nin maçı "), Ok("Ayşe'nin maçı"));
    }
}
