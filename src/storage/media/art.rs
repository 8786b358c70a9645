//! `.art` files: a game's sprites and maps, as text that the two editors and a person can both
//! write.

use super::Media;
use crate::{
    base::{
        grid::{Cell, Grid},
        message::{Message, message},
        problem::Problem,
        source::Source,
        text,
    },
    gfx::Surface,
    storage::{files, profile::versions::Versions, scripts::stock},
};
use std::{
    collections::{BTreeMap, BTreeSet},
    ops::Range,
    path::{Path, PathBuf},
};

const FOLDER: &str = "art";
const VERSION: u32 = 1;
const MOST_CELLS: usize = 1 << 20;

#[derive(Clone, Copy)]
pub enum Piece<'a> {
    /// `None` takes it out of the file.
    Sprite(Option<&'a Surface>),
    Map(Option<&'a Grid>),
}

#[derive(Clone, Debug, Default)]
pub struct Art {
    pub sprites: BTreeMap<String, Surface>,
    pub maps: BTreeMap<String, Grid>,
    /// The lines of each piece, by its heading, so that a save can leave the others as they are.
    places: BTreeMap<String, Range<usize>>,
}

fn check_version(line: &str) -> Result<(), Message> {
    match line
        .strip_prefix("version ")
        .and_then(|number| number.trim().parse().ok())
    {
        Some(VERSION) => Ok(()),
        Some(newer @ 2..) => Err(message!(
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
            cells += rows.iter().map(|row| row.chars().count()).sum::<usize>();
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

    fn add(&mut self, heading: &str, rows: &[&str], lines: Range<usize>) -> Result<(), Message> {
        let words: Vec<&str> = heading.split_whitespace().collect();
        let heading = words.join(" ");
        let about = |why: Message| why.about(&text::shortened(&heading, 40));
        match words[..] {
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
                    "a piece starts with 'sprite NAME' or 'map NAME', and has no empty line in it",
                    "her parça 'sprite AD' ya da 'map AD' satırıyla başlar; içinde boş satır olmaz"
                ));
            }
        }
        match self.places.insert(heading.clone(), lines) {
            Some(_) => Err(about(message!(
                "this name is used twice",
                "bu ad iki kez kullanılmış"
            ))),
            None => Ok(()),
        }
    }
}

fn letter_rows(grid: &Grid) -> Option<Vec<String>> {
    let letter = |cell: &Cell| match *cell {
        Cell::Letter(letter) if !letter.is_whitespace() && !letter.is_control() => Some(letter),
        _ => None,
    };
    grid.rows()
        .map(|row| row.iter().map(letter).collect())
        .collect()
}

impl Piece<'_> {
    /// Its heading, and its rows unless it is to go.
    fn written(self, name: &str) -> Result<(String, Option<Vec<String>>), Message> {
        if name.is_empty()
            || name.contains(|letter: char| letter.is_whitespace() || letter.is_control())
        {
            return Err(message!(
                "a name must be one word, not '{name}'",
                "ad tek sözcük olmalı; '{name}' olamaz"
            ));
        }
        let too_colourful = || {
            message!(
                "only the first 16 colours can be kept",
                "yalnızca ilk 16 renk saklanabilir"
            )
        };
        let no_letters = || {
            message!(
                "a map that is kept must hold only letters and signs; use a dot for an empty cell",
                "saklanan haritada yalnızca harf ve işaret olabilir; boş hücre için nokta kullanın"
            )
        };
        Ok(match self {
            Self::Sprite(sprite) => (
                format!("sprite {name}"),
                sprite
                    .map(|sprite| sprite.text_rows().ok_or_else(too_colourful))
                    .transpose()?,
            ),
            Self::Map(grid) => (
                format!("map {name}"),
                grid.map(|grid| letter_rows(grid).ok_or_else(no_letters))
                    .transpose()?,
            ),
        })
    }
}

/// A piece's rows, or `None` where there is no such piece.
type Rows = Option<Vec<String>>;

impl Art {
    fn rows(&self, heading: &str) -> Rows {
        match heading.split_once(' ')? {
            ("sprite", name) => self.sprites.get(name)?.text_rows(),
            (_, name) => letter_rows(self.maps.get(name)?),
        }
    }
}

/// The stored rows, with the cells that differ between `before` and `after` changed. `None` if the
/// three are not of one size.
fn with_changed_cells(stored: &Rows, before: &Rows, after: &Rows) -> Rows {
    let [stored, before, after] = [stored.as_ref()?, before.as_ref()?, after.as_ref()?];
    let size = |rows: &Vec<String>| (rows.len(), rows.first().map(|row| row.chars().count()));
    let row = |y: usize| {
        let cells = stored[y]
            .chars()
            .zip(before[y].chars())
            .zip(after[y].chars());
        cells
            .map(|((stored, before), after)| if before == after { stored } else { after })
            .collect()
    };
    (size(stored) == size(before) && size(before) == size(after))
        .then(|| (0..stored.len()).map(row).collect())
}

/// The file's text with one piece changed, and the rest as it is. With `before`, what someone else
/// has done to the piece since then stays: cell by cell, or else whole under another name.
fn edited(
    source: &Source,
    heading: &str,
    mut rows: Rows,
    before: Option<Rows>,
) -> Result<Source, Problem> {
    let art = Art::parse(source)?;
    let mut lines: Vec<String> = source.text.lines().map(Into::into).collect();
    if !lines
        .iter()
        .any(|line| line.trim_start().starts_with("version"))
    {
        lines.push(format!("version {VERSION}"));
    }
    let stored = art.rows(heading);
    let mut added = Vec::new();
    if let Some(before) =
        before.filter(|before| stored.is_some() && stored != *before && stored != rows)
    {
        match with_changed_cells(&stored, &before, &rows) {
            Some(merged) => rows = Some(merged),
            None => {
                let mut others = (2_u32..).map(|number| format!("{heading}_{number}"));
                added.extend(
                    others
                        .find(|other| !art.places.contains_key(other))
                        .zip(stored),
                );
            }
        }
    }
    match (art.places.get(heading).cloned(), rows) {
        (Some(place), Some(rows)) => _ = lines.splice(place.start + 1..place.end, rows),
        // The empty line after it goes too.
        (Some(place), None) => _ = lines.drain(place.start..lines.len().min(place.end + 1)),
        (None, rows) => added.extend(rows.map(|rows| (heading.into(), rows))),
    }
    for (heading, rows) in added {
        lines.pop_if(|last| last.is_empty());
        lines.extend([String::new(), heading].into_iter().chain(rows));
    }
    let changed = Source::new(&source.name, &(lines.join("\n") + "\n"));
    // What is written must be readable again.
    Art::parse(&changed).map(|_| changed)
}

/// The older text, with all that the newer has changed.
pub(in crate::storage) fn merged(texts: Versions<&str>) -> Option<Vec<u8>> {
    let [base, newer] = [texts.base?, texts.newer].map(|text| Art::parse(&Source::new("", text)));
    let (base, newer) = (base.ok()?, newer.ok()?);
    let mut source = Source::new("", texts.older);
    let headings: BTreeSet<&String> = base.places.keys().chain(newer.places.keys()).collect();
    for heading in headings {
        let (before, after) = (base.rows(heading), newer.rows(heading));
        if before != after {
            source = edited(&source, heading, after, Some(before)).ok()?;
        }
    }
    Some(source.text.as_bytes().into())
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
            let changed = edited(&source, &heading, rows, before.map(|(_, rows)| rows))?;
            self.home.files.rewrite_text(&path, &changed.text).map(drop)
        })
    }
}
