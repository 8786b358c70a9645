//! Gathers all that a script imports and reads, for its cartridge.

use super::{assets, questions};
use crate::{
    artillery::Mode,
    base::{
        message::{Message, message},
        problem::Problem,
        source::Source,
        text,
    },
    lang::questions::{
        name_pattern::Fit,
        needs::{Access, FileKind, Need, Needs},
    },
    storage::{Home, ScriptFolder, checked_relative_path, files, scripts::stock, zips::Contents},
};
use std::{
    collections::BTreeSet,
    path::{Component, Path, PathBuf},
};

/// Where a script from outside the home folder goes, apart from that folder's scripts.
const OUTSIDE: &str = "scripts/game";

/// What a game needs at a friend's.
pub struct Packed {
    /// The script to run, among the files.
    pub main: String,
    pub files: Contents,
    /// Files that a name which is only known in the run may stand for. They were left out.
    pub guesses: BTreeSet<String>,
    /// What the game asks for, and the friend would not have.
    pub missing: Vec<Problem>,
}

/// With `/` between its parts, and each `..` worked out.
fn tidy(path: &Path) -> String {
    let mut parts: Vec<String> = Vec::new();
    for part in path.components() {
        match part {
            Component::ParentDir => _ = parts.pop(),
            Component::Normal(name) => parts.push(text::composed(&name.to_string_lossy())),
            _ => {}
        }
    }
    parts.join("/")
}

fn folder_of(place: &str) -> &str {
    place.rsplit_once('/').map_or("", |(folder, _)| folder)
}

struct Packer<'a> {
    home: &'a Home,
    main: &'a Source,
    /// The guesses that the author has said yes to.
    wanted: &'a [String],
    packed: Packed,
    /// Of every script so far.
    needs: Needs,
}

impl Packer<'_> {
    /// Where a script goes, so that it is found from the same scripts as it is here.
    fn place_of(&self, source: &Source) -> String {
        let system = &self.home.files.system;
        let within = |folder: PathBuf, place: &str| {
            let path = system.absolute(source.path.as_ref()?);
            Some(tidy(
                &Path::new(place).join(path.strip_prefix(folder).ok()?),
            ))
        };
        within(system.absolute(&self.home.path("scripts")), "scripts")
            .or_else(|| within(self.home.scripts().folder_of(self.main)?, OUTSIDE))
            .or_else(|| Some(source.name.clone()).filter(|name| name.starts_with("scripts/")))
            .unwrap_or_else(|| format!("{OUTSIDE}/{}.rhai", source.stem()))
    }

    fn add_text(&mut self, place: String, source: &Source) {
        self.packed
            .files
            .insert(place, source.text.as_bytes().into());
    }

    fn add_file(&mut self, place: &str, path: &Path) -> Result<(), Problem> {
        let bytes = self.home.files.read_bytes(path, 32 * files::MEGABYTE)?;
        self.packed.files.insert(tidy(place.as_ref()), bytes);
        Ok(())
    }

    fn survey(&mut self, source: &Source) -> Result<(), Problem> {
        if !self.needs.sources.contains(source) {
            let mut needs = questions::needs(source, self.home)?;
            self.needs.sources.append(&mut needs.sources);
            self.needs.files.append(&mut needs.files);
            self.needs.calls.append(&mut needs.calls);
            self.needs.texts.append(&mut needs.texts);
        }
        Ok(())
    }

    /// A script of a match goes in with its pictures, unless the friend has it as it is.
    fn add_for_match(&mut self, source: &Source, place: String) -> Result<(), Problem> {
        let source = &assets::with_imports(source.clone(), self.home);
        let is_stock = |place: &str, own: &Source| {
            stock::source(place).is_some_and(|stock| stock.text == own.text)
        };
        for import in source.imports.iter() {
            let place = self.place_of(&import.source);
            if !is_stock(&place, &import.source) {
                self.add_text(place, &import.source);
            }
        }
        if is_stock(&place, source) {
            return Ok(());
        }
        for (name, _) in assets::pictures_of(source, self.home) {
            let path = self.home.media().given_picture(&name, source)?;
            if self.home.files.is_file(&path) {
                let file = path.file_name().unwrap_or_default().to_string_lossy();
                self.add_file(&format!("{}/{file}", folder_of(&place)), &path)?;
            }
        }
        self.add_text(place, source);
        Ok(())
    }

    /// Adds what this name stands for, and tells whether there was any such file.
    fn add_named(&mut self, need: &Need, name: &str) -> Result<bool, Problem> {
        let Self { home, main, .. } = *self;
        let beside = folder_of(&self.packed.main).to_owned();
        let for_match = |folder: ScriptFolder| {
            home.scripts()
                .script_by_name(files::checked_name(name).ok()?, &[folder])
                .ok()?
        };
        match need.kind {
            FileKind::Import => {
                let Ok(source) = home.scripts().import(name, Some(&need.source)) else {
                    return Ok(false);
                };
                self.add_text(self.place_of(&source), &source);
                self.survey(&source)?;
            }
            // What the game has written is the author's own, so only the file beside it goes in.
            FileKind::Text => {
                let Some(path) = home.data().text_file_beside(main, name)? else {
                    return Ok(false);
                };
                self.add_file(
                    &format!("{beside}/{}", tidy(&checked_relative_path(name)?)),
                    &path,
                )?;
            }
            FileKind::Picture => {
                let Some(path) = home
                    .media()
                    .given_picture(name, main)
                    .ok()
                    .filter(|path| home.files.is_file(path))
                else {
                    return Ok(false);
                };
                let file = path.file_name().unwrap_or_default().to_string_lossy();
                self.add_file(&format!("{beside}/{file}"), &path)?;
            }
            FileKind::Art => {
                let Ok(Some(art)) = home.media().art_source(name, main) else {
                    return Ok(false);
                };
                self.add_text(
                    tidy(format!("art/{}.art", files::stem(art.name.as_ref())).as_ref()),
                    &art,
                );
            }
            FileKind::Mod | FileKind::Landscape => {
                let folder = if need.kind == FileKind::Mod {
                    ScriptFolder::Mods
                } else {
                    ScriptFolder::Landscapes
                };
                let Some(source) = for_match(folder) else {
                    return Ok(false);
                };
                self.add_for_match(&source, source.name.clone())?;
            }
            FileKind::SavedMatch => return Ok(false),
        }
        Ok(true)
    }

    /// The names of the files of this kind that the script could be given, each with its ending.
    fn candidates(&self, need: &Need) -> Vec<String> {
        let home = self.home;
        let beside = home.scripts().folder_of(if need.kind == FileKind::Import {
            &need.source
        } else {
            self.main
        });
        let (endings, shared): (&[&str], &[&str]) = match need.kind {
            FileKind::Import => (&["rhai"], &["scripts"]),
            FileKind::Text => (&["txt", "csv"], &[]),
            FileKind::Picture => (&["png"], &["pictures"]),
            FileKind::Art => (&["art"], &["art"]),
            FileKind::Mod => return home.scripts().script_names(ScriptFolder::Mods),
            FileKind::Landscape => return home.scripts().script_names(ScriptFolder::Landscapes),
            FileKind::SavedMatch => return Vec::new(),
        };
        let mut names = Vec::new();
        for folder in beside
            .into_iter()
            .chain(shared.iter().map(|folder| home.path(folder)))
        {
            let paths = match need.name.names_folder() {
                true => home.files.walk(&folder),
                false => endings
                    .iter()
                    .flat_map(|ending| home.files.list(&folder, ending))
                    .collect(),
            };
            let wanted = paths
                .iter()
                .filter(|path| endings.contains(&&*files::ending(path)));
            names.extend(wanted.filter_map(|path| Some(tidy(path.strip_prefix(&folder).ok()?))));
        }
        names
    }

    /// Adds the files that the need can stand for, and tells whether there was any.
    fn meet(&mut self, need: &Need) -> Result<bool, Problem> {
        if let Some(name) = need.name.whole() {
            return self.add_named(need, name);
        }
        let mut is_met = false;
        for name in self.candidates(need) {
            // Only a text file's name must have its ending.
            let bare = name
                .rsplit_once('.')
                .filter(|_| need.kind != FileKind::Text);
            let fit = need
                .name
                .fit(&name)
                .max(bare.and_then(|(bare, _)| need.name.fit(bare)));
            let is_stock = match need.kind {
                FileKind::Mod => stock::source(&ScriptFolder::Mods.file(&name)).is_some(),
                FileKind::Landscape => true,
                _ => false,
            };
            match fit {
                Some(Fit::Guessed) if !is_stock && !self.wanted.contains(&name) => {
                    self.packed.guesses.insert(name);
                    is_met = true;
                }
                Some(_) => is_met |= self.add_named(need, &name)?,
                None => {}
            }
        }
        Ok(is_met)
    }

    /// Whether the game itself may make the file before it reads it.
    fn is_written(&self, need: &Need) -> bool {
        let makes_it = |other: &Need| {
            let is_same = other.name == need.name
                || need
                    .name
                    .whole()
                    .is_some_and(|name| other.name.fit(name).is_some());
            other.access == Access::Writes && other.kind == need.kind && is_same
        };
        let is_saved = need.kind == FileKind::SavedMatch && self.needs.calls.contains("save");
        is_saved || self.needs.files.iter().any(makes_it)
    }

    fn meet_all(&mut self) -> Result<(), Problem> {
        let mut unmet = Vec::new();
        // Meeting a need may bring in another script, with needs of its own.
        let mut index = 0;
        while let Some(need) = self.needs.files.get(index).cloned() {
            index += 1;
            let is_needed = need.access == Access::Reads && !need.name.is_guess;
            if need.access != Access::Writes && !self.meet(&need)? && is_needed {
                unmet.push(need);
            }
        }
        for need in unmet {
            let problem = Problem::at(not_found(&need), &need.source, need.place);
            if !self.is_written(&need) && !self.packed.missing.contains(&problem) {
                self.packed.missing.push(problem);
            }
        }
        Ok(())
    }

    /// A battle takes every weapon and landscape that there is. Any other script of a match brings
    /// those that it names.
    fn add_match_scripts(&mut self, plays_as: Option<ScriptFolder>) -> Result<(), Problem> {
        let [has_duel, has_battle] =
            ["new_match", "new_battle"].map(|name| self.needs.calls.contains(name));
        // Only a mission names its players.
        let players = ScriptFolder::PLAYERS
            .into_iter()
            .filter(|_| plays_as == Some(ScriptFolder::Missions));
        for folder in [ScriptFolder::Weapons, ScriptFolder::Landscapes]
            .into_iter()
            .chain(players)
        {
            for name in self.home.scripts().script_names(folder) {
                let is_named = plays_as.is_some() && self.needs.texts.contains(&name);
                if (has_battle || is_named) && folder.file(&name) != self.packed.main {
                    self.add_for_match(
                        &self.home.scripts().listed_script(folder, &name)?,
                        folder.file(&name),
                    )?;
                }
            }
        }
        for (mode, is_played) in [(Mode::Duel, has_duel), (Mode::Battle, has_battle)] {
            if is_played {
                let rules = mode.rules_file();
                self.add_for_match(&self.home.scripts().required(rules)?, rules.into())?;
            }
        }
        Ok(())
    }
}

fn not_found(need: &Need) -> Message {
    let name = &need.name;
    match need.kind {
        FileKind::SavedMatch => message!(
            "a saved match cannot go with a game, so '{name}' would be missing",
            "kayıtlı maçlar oyunla birlikte gönderilemez; '{name}' eksik kalır"
        ),
        _ => message!(
            "no file was found for '{name}', so the game would fail at your friend's",
            "'{name}' için dosya bulunamadı; oyun arkadaşınızda çalışmaz"
        ),
    }
}

/// `wanted` has those of an earlier call's guesses that are to go in.
pub fn gather(script: &Source, home: &Home, wanted: &[String]) -> Result<Packed, Problem> {
    let home = &home.exchange().home_of(script);
    let mut packer = Packer {
        home,
        main: script,
        wanted,
        packed: Packed {
            main: String::new(),
            files: Contents::new(),
            guesses: BTreeSet::new(),
            missing: Vec::new(),
        },
        needs: Needs::default(),
    };
    let plays_as = questions::plays_as(script);
    let main = plays_as.map_or_else(
        || packer.place_of(script),
        |folder| folder.file(script.stem()),
    );
    packer.packed.main.clone_from(&main);
    packer.add_text(main, script);
    packer.survey(script)?;
    packer.meet_all()?;
    packer.add_match_scripts(plays_as)?;
    // A guess that another name has brought in is no guess any more.
    let Packed { files, guesses, .. } = &mut packer.packed;
    guesses.retain(|name| !files.keys().any(|path| path.ends_with(&format!("/{name}"))));
    Ok(packer.packed)
}
