//! Gathers what a match needs from the disk, since hooks can reach no file.

use super::questions::picture_names;
use crate::{
    artillery::{Assets, MOST_PICTURE_PIXELS, Mode, RuleSet, Seat, Setup},
    base::{
        message::message,
        problem::Problem,
        source::{Import, Source},
    },
    gfx::palette::{FIRST_SPARE, STANDARD},
    lang,
    storage::{Home, ScriptFolder, media::pictures},
};
use std::{path::PathBuf, sync::Arc};

/// Of each kind. A save holds them all.
const MOST_SCRIPTS: usize = 100;

/// For one script, directly and through others.
const MOST_IMPORTS: usize = 100;

/// The script with all that it imports by a name that is written out. An import that cannot be read
/// is left out, and fails when it is run.
pub fn with_imports(source: Source, home: &Home) -> Source {
    let mut imports: Vec<Import> = Vec::new();
    let mut waiting = vec![source.clone()];
    let mut seen = vec![source.name.clone()];
    while let Some(importer) = waiting.pop() {
        let tree = lang::parse(&importer);
        let names = tree.files[0]
            .imports
            .iter()
            .filter_map(|&(import, _)| tree.text_literal(tree.child(import, 0)));
        for name in names.take(MOST_IMPORTS - imports.len()) {
            let Ok(found) = home.scripts().import(name, Some(&importer)) else {
                continue;
            };
            if !seen.contains(&found.name) {
                seen.push(found.name.clone());
                waiting.push(found.clone());
            }
            imports.push(Import {
                importer: importer.name.clone(),
                name: name.to_string(),
                source: found,
            });
        }
    }
    Source {
        imports: imports.into(),
        ..source
    }
}

/// The same for a script that has come from the disk just now, or that has its imports already.
fn add_imports(source: &mut Source, home: &Home) {
    if source.imports.is_empty() {
        *source = with_imports(source.clone(), home);
    }
}

pub fn equip_seats<'a>(seats: impl IntoIterator<Item = &'a mut Seat>, home: &Home) {
    for bot in seats.into_iter().filter_map(|seat| seat.bot.as_mut()) {
        add_imports(&mut bot.source, home);
    }
}

/// The PNG files that a script may load, each with the name that it is asked for by.
pub fn pictures_of(source: &Source, home: &Home) -> Vec<(String, PathBuf)> {
    let with_path = |name: String| {
        Some((
            name.clone(),
            home.media().picture_to_load(&name, source).ok()?,
        ))
    };
    picture_names(source)
        .into_iter()
        .filter_map(with_path)
        .collect()
}

/// Which of two versions of a script or a picture counts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Prefer {
    /// The disk only adds what is new.
    Known,
    Disk,
}

struct Gathering<'a> {
    home: &'a Home,
    prefer: Prefer,
    problems: Vec<Problem>,
}

impl Gathering<'_> {
    fn add_scripts(&mut self, scripts: &mut Vec<Source>, folder: ScriptFolder) {
        for name in self.home.scripts().script_names(folder) {
            let known = scripts.iter().position(|source| source.stem() == name);
            if known.is_some() && self.prefer == Prefer::Known {
                continue;
            }
            let read = self.home.scripts().listed_script(folder, &name);
            match (read.map(|source| with_imports(source, self.home)), known) {
                (Err(problem), _) => self.problems.push(problem),
                (Ok(source), Some(index)) => scripts[index] = source,
                (Ok(source), None) if scripts.len() < MOST_SCRIPTS => scripts.push(source),
                (Ok(source), None) => {
                    let why = message!(
                        "left out: a battle takes at most {MOST_SCRIPTS} from this folder",
                        "alınmadı: savaş bu klasörden en çok {MOST_SCRIPTS} dosya alır"
                    );
                    return self
                        .problems
                        .push(Problem::in_file(why, &source.name).into_warning());
                }
            }
        }
    }

    fn add_pictures(&mut self, assets: &mut Assets, source: &Source) {
        // The last entries belong to the scenery, so no picture may lean on them.
        let mut palette = STANDARD;
        palette.0[usize::from(FIRST_SPARE)..].fill(STANDARD.0[0]);
        for (name, path) in pictures_of(source, self.home) {
            let key = Assets::picture_key(&source.name, &name);
            let is_known = assets.pictures.contains_key(&key) && self.prefer == Prefer::Known;
            if is_known || !self.home.files.is_file(&path) {
                continue;
            }
            let others = assets.pictures.iter().filter(|(other, _)| **other != key);
            let room = MOST_PICTURE_PIXELS
                .saturating_sub(others.map(|(_, picture)| picture.pixels.len()).sum());
            match pictures::read_png(&self.home.files, &path, &palette) {
                Ok(picture) if picture.pixels.len() <= room => {
                    _ = assets.pictures.insert(key, picture)
                }
                Ok(_) => {
                    let why = message!(
                        "left out: a match's pictures may have {MOST_PICTURE_PIXELS} pixels in all",
                        "alınmadı: bir maçın resimleri toplam {MOST_PICTURE_PIXELS} piksel olabilir"
                    );
                    self.problems
                        .push(Problem::in_file(why, &self.home.shown(&path)));
                }
                Err(problem) => self.problems.push(problem),
            }
        }
    }
}

/// What is known, with what the disk has. A file that cannot be read is left out, with a problem.
pub fn gather(
    mode: Mode,
    rules: &RuleSet,
    known: &Assets,
    prefer: Prefer,
    home: &Home,
) -> (Arc<Assets>, Vec<Problem>) {
    let mut gathering = Gathering {
        home,
        prefer,
        problems: Vec::new(),
    };
    let mut assets = known.clone();
    if mode == Mode::Battle {
        gathering.add_scripts(&mut assets.weapons, ScriptFolder::Weapons);
        if !assets.is_landscape_chosen {
            gathering.add_scripts(&mut assets.landscapes, ScriptFolder::Landscapes);
        }
    }
    let scripts: Vec<Source> = rules.sources().chain(assets.scripts()).cloned().collect();
    for source in &scripts {
        gathering.add_pictures(&mut assets, source);
    }
    (Arc::new(assets), gathering.problems)
}

/// Gives a new match its weapons, landscapes, imports and pictures, beside any that it was given.
pub fn equip(setup: &mut Setup, home: &Home) -> Vec<Problem> {
    equip_seats(&mut setup.seats, home);
    let given = Arc::make_mut(&mut setup.assets);
    let scripts = [
        &mut setup.rules.mods,
        &mut given.weapons,
        &mut given.landscapes,
    ];
    for source in scripts.into_iter().flatten().chain([&mut setup.rules.base]) {
        add_imports(source, home);
    }
    let (assets, problems) = gather(setup.mode, &setup.rules, &setup.assets, Prefer::Known, home);
    setup.assets = assets;
    problems
}
