//! `.art` files: a game's sprites and maps, as text that the two editors and a person can both
//! write.

use super::{files, home::Home, stock};
use crate::{
    base::{
        grid::{Cell, Grid},
        message::{Message, message},
        problem::Problem,
        source::Source,
        text,
    },
    gfx::Surface,
};
use std::{collections::BTreeMap, ops::Range, path::PathBuf};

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

fn art_file(name: &str) -> Result<String, Message> {
    Ok(format!(
        "{}.art",
        files::checked_name(name.strip_suffix(".art").unwrap_or(name))?
    ))
}

impl Home {
    pub fn art_names(&self) -> Vec<String> {
        let stock = stock::FILES
            .iter()
            .filter_map(|(path, _)| path.strip_prefix("art/")?.strip_suffix(".art"));
        let own = self.files.list(&self.path(FOLDER), "art");
        let mut names: Vec<String> = own
            .iter()
            .map(|path| files::stem(path))
            .chain(stock.map(Into::into))
            .collect();
        names.sort();
        names.dedup();
        names
    }

    /// Where a script's art may be, in order. The editors save to the first.
    pub fn art_paths(&self, name: &str, script: &Source) -> Result<Vec<PathBuf>, Message> {
        let file = art_file(name)?;
        let folders = std::iter::once(self.path(FOLDER)).chain(self.folder_of(script));
        Ok(folders.map(|folder| folder.join(&file)).collect())
    }

    pub fn art_source(&self, name: &str, script: &Source) -> Result<Option<Source>, Problem> {
        match self
            .art_paths(name, script)?
            .iter()
            .find(|path| self.files.is_file(path))
        {
            Some(path) => self.read_source(path, &self.shown(path)).map(Some),
            None => Ok(stock::source(&format!("{FOLDER}/{}", art_file(name)?))),
        }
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

    /// Changes one piece of the file as it is now. A file that cannot be read is left alone.
    pub fn change_art(
        &self,
        file: &str,
        script: &Source,
        name: &str,
        piece: Piece,
    ) -> Result<(), Problem> {
        let (heading, rows) = piece.written(name)?;
        let path = self.path(FOLDER).join(art_file(file)?);
        self.exclusively(&path, || {
            let source = self
                .art_source(file, script)?
                .unwrap_or_else(|| Source::new(&self.shown(&path), ""));
            let art = Art::parse(&source)?;
            let mut lines: Vec<String> = source.text.lines().map(Into::into).collect();
            if !lines
                .iter()
                .any(|line| line.trim_start().starts_with("version"))
            {
                lines.push(format!("version {VERSION}"));
            }
            let place = art.places.get(&heading).cloned();
            match (place, rows) {
                (Some(place), Some(rows)) => _ = lines.splice(place.start + 1..place.end, rows),
                // The empty line after it goes too.
                (Some(place), None) => _ = lines.drain(place.start..lines.len().min(place.end + 1)),
                (None, Some(rows)) => {
                    lines.pop_if(|last| last.is_empty());
                    lines.extend([String::new(), heading.clone()].into_iter().chain(rows));
                }
                (None, None) => {}
            }
            let changed = Source::new(&source.name, &(lines.join("\n") + "\n"));
            // What is written must be readable again.
            Art::parse(&changed)?;
            self.files.write(&path, changed.text.as_bytes())
        })
    }
}
