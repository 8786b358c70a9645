//! `.art` files: a game's sprites, maps and sounds, as text that the editors and a person can both
//! write.

mod edits;
mod rows;

pub(in crate::storage) use edits::merged;
pub use rows::{Piece, color_entry, color_text};

use super::Media;
use crate::{
    base::{
        grid::Grid,
        message::{Message, message},
        problem::Problem,
        source::Source,
        text,
    },
    gfx::{
        CLEAR, Surface,
        palette::{Rgb, STANDARD},
    },
    sound::parse_parts,
    storage::{files, scripts::stock},
};
use std::{
    collections::{BTreeMap, BTreeSet},
    ops::Range,
    path::{Path, PathBuf},
};

const FOLDER: &str = "art";
const VERSION: u32 = 2;
const MOST_CELLS: usize = 1 << 20;

/// Some entries of the palette, each with its colour.
pub type Colors = BTreeMap<u8, Rgb>;

#[derive(Clone, Debug, Default)]
pub struct Art {
    pub sprites: BTreeMap<String, Surface>,
    pub maps: BTreeMap<String, Grid>,
    pub sounds: BTreeMap<String, String>,
    pub palette: Colors,
    /// The letters of the tiles that are marked so.
    pub solid: BTreeSet<char>,
    /// It has something that version 1 cannot hold.
    needs_version_2: bool,
    /// The lines of each piece, by its heading, so that a save can leave the others as they are.
    places: BTreeMap<String, Range<usize>>,
}

fn check_version(line: &str) -> Result<(), Message> {
    match line
        .strip_prefix("version ")
        .and_then(|number| number.trim().parse().ok())
    {
        Some(1..=VERSION) => Ok(()),
        Some(newer @ 3..) => Err(message!(
            "its version is {newer}; it comes from a newer Bomba",
            "sürümü {newer}; daha yeni bir Bomba ile yazılmış"
        )),
        _ => Err(message!(
            "the file must start with: version {VERSION}",
            "dosya şu satırla başlamalı: version {VERSION}"
        )),
    }
}

impl Art {
    pub fn parse(source: &Source) -> Result<Self, Problem> {
        let lines: Vec<&str> = source.text.lines().map(str::trim_end).collect();
        let mut art = Self::default();
        let mut has_version = false;
        let mut cells = 0;
        let mut index = 0;
        while let Some(line) = lines.get(index).map(|line| line.trim_start()) {
            let start = index;
            let blame = |why: Message| Problem::on_line(why, source, start + 1);
            index += 1;
            if line.is_empty() || line.starts_with("//") {
                continue;
            }
            if !std::mem::replace(&mut has_version, true) {
                check_version(line).map_err(blame)?;
                continue;
            }
            index += lines[index..]
                .iter()
                .take_while(|row| !row.is_empty())
                .count();
            let rows = &lines[start + 1..index];
            let letters: usize = rows.iter().map(|row| row.chars().count()).sum();
            let is_wide = line.starts_with("sprite") && rows::are_wide(rows);
            cells += if is_wide {
                (letters - rows.len()) / 2
            } else {
                letters
            };
            if cells > MOST_CELLS {
                return Err(blame(message!(
                    "a file has at most {MOST_CELLS} pixels and cells",
                    "bir dosyada en çok {MOST_CELLS} piksel ve hücre olabilir"
                )));
            }
            art.add(line, rows, start..index).map_err(blame)?;
        }
        Ok(art)
    }

    /// Its palette, and the standard colours beyond the first 16 that its sprites use.
    pub fn colors(&self) -> Colors {
        let pixels = self.sprites.values().flat_map(|sprite| &sprite.pixels);
        let mut colors = Colors::new();
        for &entry in pixels.filter(|entry| (16..CLEAR).contains(entry)) {
            colors.insert(entry, STANDARD.0[usize::from(entry)]);
        }
        colors.extend(&self.palette);
        colors
    }

    fn add(&mut self, heading: &str, rows: &[&str], lines: Range<usize>) -> Result<(), Message> {
        let words: Vec<&str> = heading.split_whitespace().collect();
        let heading = words.join(" ");
        let about = |why: Message| why.about(&text::shortened(&heading, 40));
        match words[..] {
            ["sprite", name] if rows::are_wide(rows) => {
                self.sprites
                    .insert(name.into(), rows::wide_sprite(rows).map_err(about)?);
            }
            ["sound", name] => {
                let tune = rows.join("\n");
                parse_parts(&tune).map_err(about)?;
                self.sounds.insert(name.into(), tune);
            }
            ["palette"] => self.palette = rows::palette(rows).map_err(about)?,
            ["solid"] => self.solid = rows::solid_letters(&rows.concat()),
            ["sprite", name] => {
                _ = self
                    .sprites
                    .insert(name.into(), Surface::sprite(rows).map_err(about)?)
            }
            ["map", name] => {
                _ = self
                    .maps
                    .insert(name.into(), Grid::from_letters(rows).map_err(about)?)
            }
            _ => {
                return Err(message!(
                    "a piece starts with 'sprite NAME', 'map NAME', 'sound NAME', 'palette' or 'solid', \
                     and has no empty line in it",
                    "her parça 'sprite AD', 'map AD', 'sound AD', 'palette' ya da 'solid' satırıyla \
                     başlar; içinde boş satır olmaz"
                ));
            }
        }
        self.needs_version_2 |= match words[0] {
            "sprite" => rows::are_wide(rows),
            kind => kind != "map",
        };
        match self.places.insert(heading.clone(), lines) {
            Some(_) => Err(about(message!(
                "this name is used twice",
                "bu ad iki kez kullanılmış"
            ))),
            None => Ok(()),
        }
    }
}

fn art_file(name: &str) -> Result<String, Message> {
    Ok(format!(
        "{}.art",
        files::checked_name(name.strip_suffix(".art").unwrap_or(name))?
    ))
}

impl Media<'_> {
    pub fn art_names(&self) -> Vec<String> {
        let stock =
            stock::paths().filter_map(|path| path.strip_prefix("art/")?.strip_suffix(".art"));
        let own = self.home.files.list(&self.home.path(FOLDER), "art");
        let mut names: Vec<String> = own
            .iter()
            .map(|path| files::stem(path))
            .chain(stock.map(Into::into))
            .collect();
        names.sort();
        names.dedup();
        names
    }

    /// Where a script's art may be, in order: beside it, then in the folder that all scripts share.
    pub fn art_paths(&self, name: &str, script: &Source) -> Result<Vec<PathBuf>, Message> {
        let file = art_file(name)?;
        let folders = self
            .home
            .scripts()
            .folder_of(script)
            .into_iter()
            .chain([self.home.path(FOLDER)]);
        Ok(folders
            .map(|folder| self.home.files.loosely(&folder, Path::new(&file)))
            .collect())
    }

    /// The file that is loaded, which is also the one that is saved. A new one goes into the folder.
    pub fn art_path(&self, name: &str, script: &Source) -> Result<PathBuf, Message> {
        let paths = self.art_paths(name, script)?;
        let found = paths.iter().find(|path| self.home.files.is_file(path));
        Ok(found.or(paths.last()).cloned().unwrap_or_default())
    }

    pub fn art_source(&self, name: &str, script: &Source) -> Result<Option<Source>, Problem> {
        let path = self.art_path(name, script)?;
        if self.home.files.is_file(&path) {
            return self
                .home
                .read_source(&path, &self.home.shown(&path))
                .map(Some);
        }
        Ok(stock::source(&format!("{FOLDER}/{}", art_file(name)?)))
    }

    pub fn art(&self, name: &str, script: &Source) -> Result<Art, Problem> {
        let missing = || {
            let why = message!(
                "there is no '{name}' in the art folder or beside the script",
                "art klasöründe de betiğin yanında da '{name}' yok"
            );
            Problem::from(why).with_hint(text::did_you_mean(name, self.art_names()))
        };
        Art::parse(&self.art_source(name, script)?.ok_or_else(missing)?)
    }

    /// Changes one piece of the file as it is now. A file that cannot be read is left alone. With
    /// `before`, only what differs from that is written.
    pub fn change_art(
        &self,
        file: &str,
        script: &Source,
        name: &str,
        piece: Piece,
        before: Option<Piece>,
    ) -> Result<(), Problem> {
        let (heading, rows) = piece.written(name)?;
        let before = before.map(|before| before.written(name)).transpose()?;
        let path = self.art_path(file, script)?;
        self.home.exclusively(&path, || {
            let source = self
                .art_source(file, script)?
                .unwrap_or_else(|| Source::new(&self.home.shown(&path), ""));
            let changed = edits::edited(&source, &heading, rows, before.map(|(_, rows)| rows))?;
            self.home.files.rewrite_text(&path, &changed.text).map(drop)
        })
    }
}
