//! The files that a match comes from, whose changes it follows.

use crate::{
    artillery::{Assets, Game, Mode, RuleSet},
    base::{
        problem::Problem,
        source::{Import, Source},
    },
    script::assets::{self, Prefer},
    storage::{Home, ScriptFolder, Watch, scripts::stock},
    ui::Context,
};
use std::{path::PathBuf, sync::Arc};

pub struct RuleFiles {
    mode: Mode,
    rules: RuleSet,
    /// The one that every round is played on, if it was chosen.
    landscape: Option<Source>,
    watch: Watch,
}

/// A save may come from anyone, so it is followed only into the scripts folder.
pub fn find_again(source: &mut Source, home: &Home) {
    let is_in_scripts = source.name.starts_with("scripts/") && !source.name.contains("..");
    source.path = is_in_scripts.then(|| home.path(&source.name));
}

/// The files of what a script imports.
pub fn import_paths(source: &Source, home: &Home) -> Vec<PathBuf> {
    let path_of = |import: &Import| {
        let mut file = import.source.clone();
        if file.path.is_none() {
            find_again(&mut file, home);
        }
        file.path
    };
    source.imports.iter().filter_map(path_of).collect()
}

/// A script whose file is not here goes on as the match knows it.
pub fn reread(source: &Source, home: &Home) -> Result<Source, Problem> {
    let is_on_disk = source
        .path
        .as_deref()
        .is_some_and(|path| home.files.exists(path));
    if is_on_disk || stock::source(&source.name).is_some() {
        Ok(assets::with_imports(home.scripts().reread(source)?, home))
    } else {
        Ok(source.clone())
    }
}

impl RuleFiles {
    pub fn new(mode: Mode, rules: RuleSet, assets: &Assets, home: &Home) -> Self {
        let mut files = Self {
            mode,
            watch: Watch::over(
                &home.files,
                rules.sources().filter_map(|source| source.path.as_ref()),
            ),
            rules,
            landscape: assets
                .landscapes
                .first()
                .filter(|_| assets.is_landscape_chosen && assets.landscapes.len() == 1)
                .cloned(),
        };
        if mode == Mode::Battle {
            for folder in [ScriptFolder::Weapons, ScriptFolder::Landscapes] {
                files.watch.add_folder(home.path(folder.folder()));
            }
        }
        if let Some(path) = files
            .landscape
            .as_ref()
            .and_then(|source| source.path.as_ref())
        {
            files.watch.add(path);
        }
        files.watch_needed_files(assets, home);
        files
    }

    pub fn of_saved(game: &Game, cx: &Context) -> Self {
        let state = &game.state();
        let mut rules = state
            .rulebook
            .current()
            .cloned()
            .unwrap_or_else(|| RuleSet::stock(state.mode, &*cx.sandbox));
        rules.base.name = state.mode.rules_file().into();
        let mut assets = Assets::clone(&state.assets);
        let scripts = [&mut rules.mods, &mut assets.weapons, &mut assets.landscapes]
            .into_iter()
            .flatten();
        scripts
            .chain([&mut rules.base])
            .for_each(|source| find_again(source, &cx.home));
        Self::new(state.mode, rules, &assets, &cx.home)
    }

    fn watch_needed_files(&mut self, assets: &Assets, home: &Home) {
        for source in self.rules.sources().chain(assets.scripts()) {
            for (_, path) in assets::pictures_of(source, home) {
                self.watch.add(&path);
            }
            for path in import_paths(source, home) {
                self.watch.add(&path);
            }
        }
    }

    /// Call it at each tick.
    pub fn have_changed(&mut self) -> bool {
        self.watch.has_changed()
    }

    /// The rules as they are on the disk.
    pub fn reread(&self, home: &Home) -> Result<RuleSet, Problem> {
        let mods = self.rules.mods.iter().map(|source| reread(source, home));
        Ok(RuleSet {
            base: reread(&self.rules.base, home)?,
            mods: mods.collect::<Result<_, _>>()?,
        })
    }

    /// The weapons, landscapes and pictures as they are on the disk, beside those that are known.
    pub fn restock(
        &mut self,
        known: &Assets,
        prefer: Prefer,
        home: &Home,
    ) -> (Arc<Assets>, Vec<Problem>) {
        let mut known = known.clone();
        let mut problems = Vec::new();
        if let Some(landscape) = self.landscape.as_ref().filter(|_| prefer == Prefer::Disk) {
            match reread(landscape, home) {
                Ok(source) => known.landscapes = vec![source],
                Err(problem) => problems.push(problem),
            }
        }
        self.rules = self.reread(home).unwrap_or_else(|_| self.rules.clone());
        let (assets, more) = assets::gather(self.mode, &self.rules, &known, prefer, home);
        problems.extend(more);
        self.watch_needed_files(&assets, home);
        (assets, problems)
    }
}
