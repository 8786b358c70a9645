//! Copying a file from outside into the home folder, where it replaces nothing.

// Only the page has no other way to reach a file.
#![cfg(any(test, target_family = "wasm"))]

use super::{Replay, Save, Stored, files, home::Home, zips};
use crate::base::{message::message, problem::Problem};
use std::path::{Path, PathBuf};

const LARGEST_HOME_MEGABYTES: u64 = 256;

impl Home {
    /// Under its own name if that is free or holds the same, else under a new one.
    fn keep_copy(&self, path: &Path, bytes: &[u8]) -> Result<PathBuf, Problem> {
        if self
            .files
            .read_bytes(path, bytes.len() as u64)
            .is_ok_and(|there| there == bytes)
        {
            return Ok(path.into());
        }
        let ending = path.extension().unwrap_or_default().to_string_lossy();
        self.files.write_unique(
            path.parent().unwrap_or(path),
            &files::stem(path),
            &ending,
            bytes,
        )
    }

    /// Gives where it went. A zip is a whole home folder, and gives the path of each file in it.
    pub fn bring_in(&self, name: &str, bytes: &[u8]) -> Result<Vec<PathBuf>, Problem> {
        let refusal = |why| Problem::in_file(why, name);
        let name = files::checked_name(name).map_err(refusal)?;
        let ending = Path::new(name)
            .extension()
            .unwrap_or_default()
            .to_string_lossy()
            .to_lowercase();
        let folder = match ending.as_str() {
            "zip" => {
                let contents = zips::unpack(bytes, LARGEST_HOME_MEGABYTES).map_err(refusal)?;
                return contents
                    .iter()
                    .map(|(path, bytes)| self.keep_copy(&self.path(path), bytes))
                    .collect();
            }
            "rhai" | "txt" | "csv" => "scripts",
            "art" => "art",
            "png" => "pictures",
            "font" => "fonts",
            "bomba" => {
                super::cartridge::Cartridge::from_bytes(bytes, name).map(|_| "cartridges")?
            }
            "ron" => {
                let trial = super::memory_home();
                trial.files.write(name.as_ref(), bytes)?;
                match Replay::read(&trial.files, name.as_ref()) {
                    Ok(_) => "replays",
                    Err(_) => Save::read(&trial.files, name.as_ref()).map(|_| "saves")?,
                }
            }
            _ => {
                return Err(refusal(message!(
                    "Bomba has no use for a file of this kind",
                    "Bomba bu türden bir dosya kullanmaz"
                )));
            }
        };
        Ok(vec![self.keep_copy(&self.path(folder).join(name), bytes)?])
    }
}

#[cfg(test)]
mod tests {
    use crate::storage::{memory_home, zips};

    #[test]
    fn nothing_is_replaced_and_nothing_is_doubled() {
        let home = memory_home();
        let first = home.bring_in("a.rhai", b"1").unwrap();
        assert_eq!(home.bring_in("a.rhai", b"1").unwrap(), first);
        let zip = zips::pack(&[("scripts/a.rhai".into(), b"22".into())].into()).unwrap();
        let second = home.bring_in("home.zip", &zip).unwrap();
        let read = |paths: &[std::path::PathBuf]| home.files.read_text(&paths[0], 9).unwrap();
        assert_eq!([read(&first), read(&second)], ["1", "22"]);
        assert!(home.bring_in("bad.bomba", b"no zip").is_err());
        assert!(
            home.files
                .list(&home.path("cartridges"), "bomba")
                .is_empty()
        );
    }
}
