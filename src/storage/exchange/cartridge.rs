//! A cartridge is a game in one zip file: `scripts/`, `art/` and a label.

use super::zips::{self, Contents};
use crate::{
    base::{
        encoding,
        message::{Message, message},
        problem::Problem,
        text,
    },
    storage::{
        files,
        formats::ron_text::{self, Format, RonText},
    },
};
use serde::{Deserialize, Serialize};
use std::path::Path;

pub(super) const LABEL_FILE: &str = "cartridge.ron";
pub(super) const MOST_MEGABYTES: u64 = 64;

/// Version 2. Version 1 is the same without `game`.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Label {
    version: u32,
    main: String,
    #[serde(default)]
    game: Option<u64>,
}

impl Format for Label {
    const VERSION: u32 = 2;

    fn upgrade(_: u32, file: RonText) -> Result<Self, Problem> {
        file.read()
    }
}

#[derive(Clone)]
pub struct Cartridge {
    /// The same in every version of a game, and in no other game. Version 1 has none.
    pub game: Option<u64>,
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

/// A script called `main` goes by its folder.
pub fn title_of(main: &str) -> String {
    let path = Path::new(main);
    match path.parent().filter(|_| files::stem(path) == "main") {
        Some(folder) => files::stem(folder),
        None => files::stem(path),
    }
}

impl Cartridge {
    pub fn title(&self) -> String {
        title_of(&self.main)
    }

    /// Fails if it would not open again.
    pub fn to_bytes(&self) -> Result<Vec<u8>, Problem> {
        let label = Label {
            version: Label::VERSION,
            main: self.main.clone(),
            game: self.game,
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
        let Label { main, game, .. } = ron_text::parse(&encoding::decode(&label), name)?;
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
            None => Ok(Self { game, main, files }),
        }
    }
}
