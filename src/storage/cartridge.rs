//! A cartridge is a game in one zip file. It is unpacked into a home folder of its own, so that it
//! sees none of the user's files and keeps its own data.

use super::{
    files::{self, MEGABYTE},
    formats::ron_text::{self, Format, RonText},
    home::Home,
    zips::{self, Contents},
};
use crate::base::{
    message::{Message, message},
    problem::Problem,
    source::Source,
    text,
};
use serde::{Deserialize, Serialize};
use std::path::Path;

const LABEL_FILE: &str = "cartridge.ron";
const GAMES: &str = "games";
const MOST_MEGABYTES: u64 = 64;

/// Version 1. It never changes.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Label {
    version: u32,
    main: String,
}

impl Format for Label {
    const VERSION: u32 = 1;

    fn upgrade(_: u32, file: RonText) -> Result<Self, Problem> {
        file.read()
    }
}

pub struct Cartridge {
    /// The script to run, among the files.
    pub main: String,
    pub files: Contents,
}

pub fn is_cartridge(path: &Path) -> bool {
    path.extension()
        .is_some_and(|ending| ending.eq_ignore_ascii_case("bomba"))
}

/// A cartridge that was unpacked and zipped again is often inside a folder.
fn without_outer_folder(files: Contents) -> Contents {
    let folder = files
        .keys()
        .filter_map(|path| path.strip_suffix(LABEL_FILE))
        .find(|folder| folder.ends_with('/') && files.keys().all(|path| path.starts_with(folder)));
    let length = folder.map_or(0, str::len);
    let shortened = |(path, bytes): (String, Vec<u8>)| (path[length..].to_owned(), bytes);
    files.into_iter().map(shortened).collect()
}

impl Cartridge {
    /// A script called `main` goes by its folder.
    pub fn title(&self) -> String {
        let path = Path::new(&self.main);
        match path.parent().filter(|_| files::stem(path) == "main") {
            Some(folder) => files::stem(folder),
            None => files::stem(path),
        }
    }

    /// Fails if it would not open again.
    pub fn to_bytes(&self) -> Result<Vec<u8>, Problem> {
        let label = Label {
            version: Label::VERSION,
            main: self.main.clone(),
        };
        let mut contents = self.files.clone();
        contents.insert(
            LABEL_FILE.into(),
            ron_text::to_bytes(&label, Path::new(LABEL_FILE))?,
        );
        let bytes = zips::pack(&contents)?;
        Self::from_bytes(&bytes, &self.title())?;
        Ok(bytes)
    }

    pub fn from_bytes(bytes: &[u8], name: &str) -> Result<Self, Problem> {
        let refusal = |why: Message| Problem::in_file(why, name);
        let lacks = |file: &str| {
            refusal(message!(
                "the cartridge lacks {file}",
                "kartuşta {file} yok"
            ))
        };
        let mut files = without_outer_folder(zips::unpack(bytes, MOST_MEGABYTES).map_err(refusal)?);
        let label = files.remove(LABEL_FILE).ok_or_else(|| lacks(LABEL_FILE))?;
        let Label { main, .. } = ron_text::parse(&text::decode(&label), name)?;
        if !files.contains_key(&main) {
            return Err(lacks(&text::shortened(&text::cell(&main), 80)));
        }
        match files
            .keys()
            .find(|path| !path.starts_with("scripts/") && !path.starts_with("art/"))
        {
            Some(path) => Err(refusal(message!(
                "it names '{path}', which is outside its scripts/ and art/",
                "içindeki '{path}', scripts/ ve art/ klasörlerinin dışında"
            ))),
            None => Ok(Self { main, files }),
        }
    }
}

impl Home {
    /// Unpacks it, and gives its main script. Files that are there already stay as they are.
    pub fn install(&self, cartridge: &Cartridge) -> Result<Source, Problem> {
        let every_byte = cartridge
            .files
            .iter()
            .flat_map(|(path, bytes)| path.bytes().chain(bytes.iter().copied()));
        let title: String = cartridge.title().chars().take(40).collect();
        let folder = self
            .path(GAMES)
            .join(format!("{title}-{:016x}", text::fingerprint(every_byte)));
        let own = Self::at(&folder, self.files.clone());
        for (path, bytes) in &cartridge.files {
            self.files.write_if_free(&own.path(path), bytes)?;
        }
        self.files
            .read_source(&own.path(&cartridge.main), &cartridge.main)
    }

    pub fn open_cartridge(&self, path: &Path) -> Result<Source, Problem> {
        let bytes = self
            .files
            .read_bytes(path, (MOST_MEGABYTES + 2) * MEGABYTE)?;
        self.install(&Cartridge::from_bytes(&bytes, &path.display().to_string())?)
    }

    /// A received game's own home folder. For any other script, this one.
    pub fn home_of(&self, script: &Source) -> Self {
        let games = self.path(GAMES);
        let system = &self.files.system;
        let folder = || {
            let path = system.absolute(script.path.as_ref()?);
            let folder = games.join(
                path.strip_prefix(system.absolute(&games))
                    .ok()?
                    .iter()
                    .next()?,
            );
            // The user may have a folder of this name for scripts of their own.
            let (_, fingerprint) = folder.to_str()?.rsplit_once('-')?;
            (fingerprint.len() == 16 && u64::from_str_radix(fingerprint, 16).is_ok())
                .then_some(folder)
        };
        folder().map_or_else(
            || self.clone(),
            |folder| Self::at(&folder, self.files.clone()),
        )
    }
}
