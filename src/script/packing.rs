//! Finds all that a script imports and reads, for its cartridge. It goes by the texts in the code.

use super::syntax::{self, Kind};
use crate::{
    base::{problem::Problem, source::Source},
    storage::{Home, ScriptFolder, cartridge::Cartridge, files, zips::Contents},
};
use std::{
    collections::BTreeSet,
    path::{Component, Path, PathBuf},
};

/// Where a script from outside the home folder goes, apart from that folder's scripts.
const OUTSIDE: &str = "scripts/game";
/// A shorter text, such as "a", is taken for the start of no file's name.
const SHORTEST_START: usize = 3;

#[derive(PartialEq)]
enum Use {
    Import,
    /// As in `import "level" + n`.
    StartOfImport,
    Other,
}

fn texts(code: &str) -> Vec<(&str, Use)> {
    let tokens: Vec<_> = syntax::tokens(code, Default::default())
        .filter(|token| token.kind != Kind::Comment)
        .collect();
    let mut found = Vec::new();
    for (index, token) in tokens
        .iter()
        .enumerate()
        .filter(|(_, token)| token.kind == Kind::Text)
    {
        let written = &code[token.range.clone()];
        let word = |index: usize| {
            tokens
                .get(index)
                .map_or("", |token| &code[token.range.clone()])
        };
        let used = match (word(index.wrapping_sub(1)), word(index + 1)) {
            ("import", "as" | ";") => Use::Import,
            ("import", _) => Use::StartOfImport,
            _ => Use::Other,
        };
        found.push((written.trim_matches(['"', '`', '#', '$', '{', '}']), used));
    }
    found
}

/// With `/` between its parts, and each `..` worked out.
fn tidy(path: &Path) -> String {
    let mut parts: Vec<String> = Vec::new();
    for part in path.components() {
        match part {
            Component::ParentDir => _ = parts.pop(),
            Component::Normal(name) => parts.push(name.to_string_lossy().into()),
            _ => {}
        }
    }
    parts.join("/")
}

struct Packer<'a> {
    home: &'a Home,
    main: &'a Source,
    files: Contents,
    /// Of every script so far.
    texts: BTreeSet<String>,
    names: BTreeSet<String>,
}

impl Packer<'_> {
    /// Where a file goes, so that it is found from the same scripts as it is here.
    fn place_of(&self, path: &Path) -> Option<String> {
        let system = &self.home.files.system;
        let path = system.absolute(path);
        let within = |folder: PathBuf, place: &str| {
            Some(tidy(
                &Path::new(place).join(path.strip_prefix(folder).ok()?),
            ))
        };
        within(system.absolute(&self.home.path("scripts")), "scripts")
            .or_else(|| within(self.home.folder_of(self.main)?, OUTSIDE))
    }

    fn add_script(&mut self, source: &Source) -> Result<String, Problem> {
        let place = match source.path.as_deref().and_then(|path| self.place_of(path)) {
            Some(place) => place,
            None if source.name.starts_with("scripts/") => source.name.clone(),
            None => format!("{OUTSIDE}/{}.rhai", source.stem()),
        };
        if self
            .files
            .insert(place.clone(), source.text.as_bytes().into())
            .is_some()
        {
            return Ok(place);
        }
        self.names.extend(
            syntax::tokens(&source.text, Default::default())
                .filter(|token| token.kind == Kind::Name)
                .map(|token| source.text[token.range].into()),
        );
        for (words, used) in texts(&source.text) {
            self.texts.insert(words.into());
            if used == Use::StartOfImport
                && let Some(folder) = self.home.folder_of(source)
            {
                for name in self.starting_with(words, &folder, "rhai") {
                    self.add_script(&self.home.import(&name, Some(source))?)?;
                }
            }
            if used == Use::Import {
                let with_place = |mut problem: Problem| {
                    problem.file.get_or_insert(source.name.clone());
                    problem
                };
                self.add_script(&self.home.import(words, Some(source)).map_err(with_place)?)?;
            }
        }
        Ok(place)
    }

    fn add_file(&mut self, path: &Path, place: String) -> Result<(), Problem> {
        if self.home.files.is_file(path) {
            self.files.insert(
                place,
                self.home.files.read_bytes(path, 32 * files::MEGABYTE)?,
            );
        }
        Ok(())
    }

    /// Whatever a text may be the name of. `beside` is the main script's folder in the cartridge.
    fn add_named(&mut self, name: &str, beside: &str) -> Result<(), Problem> {
        let Self { home, main, .. } = *self;
        let uses = |start: &str| self.names.iter().any(|name| name.starts_with(start));
        let [loads, plays] = [uses("load_"), uses("new_match") || uses("new_battle")];
        if loads && let Ok(Some(art)) = home.art_source(name, main) {
            self.files.insert(
                format!("art/{}.art", files::stem(art.name.as_ref())),
                art.text.as_bytes().into(),
            );
        }
        if loads && let Ok(path) = home.picture_to_load(name, main) {
            self.add_file(
                &path,
                format!(
                    "{beside}/{}",
                    path.file_name().unwrap_or_default().to_string_lossy()
                ),
            )?;
        }
        // What the game has written is the author's own, so only the file beside it goes in.
        if let (Ok(_), Some(folder)) = (home.find_text_file(main, name), home.folder_of(main)) {
            self.add_file(
                &folder.join(name.replace('\\', "/")),
                tidy(&Path::new(beside).join(name.replace('\\', "/"))),
            )?;
        }
        let players = [
            ScriptFolder::Mods,
            ScriptFolder::Bots,
            ScriptFolder::Opponents,
            ScriptFolder::Landscapes,
        ];
        if plays
            && files::checked_name(name).is_ok()
            && let Ok(Some(own)) = home.script_by_name(name, &players)
            && own.path.is_some()
        {
            self.add_script(&own)?;
        }
        Ok(())
    }

    /// A name such as `"level" + n + ".txt"` is known only by its start, so every file that starts
    /// so is taken.
    fn starting_with(&self, start: &str, folder: &Path, ending: &str) -> Vec<String> {
        let (inner, stem) = start.rsplit_once('/').unwrap_or(("", start));
        if !inner.is_empty()
            && inner
                .split('/')
                .any(|part| files::checked_name(part).is_err())
        {
            return Vec::new();
        }
        let is_long = start.chars().count() >= SHORTEST_START;
        let is_spelt = self.texts.contains(&format!(".{ending}"));
        let fits = |path: &PathBuf| match files::stem(path).strip_prefix(stem) {
            Some(rest) if rest.parse::<u32>().is_ok() => is_long || is_spelt,
            Some(_) => is_long && is_spelt,
            None => false,
        };
        let paths = self
            .home
            .files
            .list(&folder.join(inner), ending)
            .into_iter()
            .filter(fits);
        paths
            .map(|path| tidy(&Path::new(inner).join(path.file_name().unwrap_or_default())))
            .collect()
    }

    fn completions(&self, start: &str) -> Vec<String> {
        let beside = self.home.folder_of(self.main);
        let mut places = vec![
            (self.home.path("art"), "art"),
            (self.home.path("pictures"), "png"),
        ];
        places.extend(beside.iter().flat_map(|folder| {
            ["txt", "csv", "png", "art"].map(|ending| (folder.clone(), ending))
        }));
        places
            .iter()
            .flat_map(|(folder, ending)| self.starting_with(start, folder, ending))
            .collect()
    }
}

pub fn cartridge(script: &Source, home: &Home) -> Result<Cartridge, Problem> {
    let home = &home.home_of(script);
    let mut packer = Packer {
        home,
        main: script,
        files: Contents::new(),
        texts: BTreeSet::new(),
        names: BTreeSet::new(),
    };
    let main = packer.add_script(script)?;
    let (beside, _) = main.rsplit_once('/').unwrap_or_default();
    for words in packer.texts.clone() {
        for name in packer.completions(&words).iter().chain([&words]) {
            packer.add_named(name, beside)?;
        }
    }
    Ok(Cartridge {
        main,
        files: packer.files,
    })
}
