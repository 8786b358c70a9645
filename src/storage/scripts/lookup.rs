//! Finding scripts by name or path, for the user and for `import`.

use super::{Scripts, folders::ScriptFolder, stock, stock_names};
use crate::{
    artillery::{MOST_MODS, Mode, RuleSet, Seat},
    base::{message::message, problem::Problem, source::Source, text},
    storage::{cartridge, files},
};
use std::path::{Component, Path, PathBuf};

fn without_ending(name: &str) -> &str {
    name.strip_suffix(".rhai").unwrap_or(name)
}

impl Scripts<'_> {
    /// The names in a folder, the user's and the stock ones together.
    pub fn script_names(&self, folder: ScriptFolder) -> Vec<String> {
        let built_in = stock::paths().filter_map(|path| path.rsplit_once('/'));
        let built_in = built_in
            .filter(|(parent, _)| *parent == folder.folder())
            .map(|(_, file)| without_ending(file).to_owned());
        let own = self
            .home
            .files
            .list(&self.home.path(folder.folder()), "rhai");
        let mut names: Vec<String> = own
            .iter()
            .map(|path| files::stem(path))
            .chain(built_in)
            .collect();
        names.sort();
        names.dedup();
        names
    }

    /// The user's scripts that lie in folders of their own making, by their paths from the home
    /// folder.
    pub fn scripts_in_own_folders(&self) -> Vec<String> {
        let paths = self
            .home
            .files
            .walk(&self.home.path(ScriptFolder::Programs.folder()));
        let is_listed = |name: &String| {
            let (folder, _) = name.rsplit_once('/').unwrap_or_default();
            stock::source(name).is_some()
                || ScriptFolder::ALL
                    .iter()
                    .any(|known| known.folder() == folder)
        };
        let scripts = paths.iter().filter(|path| files::ending(path) == "rhai");
        scripts
            .map(|path| self.home.shown(path))
            .filter(|name| !is_listed(name))
            .collect()
    }

    /// Those and the user's other programs, from the newest.
    pub fn own_scripts(&self) -> Vec<Source> {
        let files_in = |folder: ScriptFolder| {
            self.script_names(folder)
                .into_iter()
                .map(move |name| folder.file(&name))
        };
        let loose = [ScriptFolder::Programs, ScriptFolder::Demos]
            .into_iter()
            .flat_map(files_in);
        let mut names: Vec<String> = loose
            .filter(|name| stock::source(name).is_none())
            .chain(self.scripts_in_own_folders())
            .collect();
        names.sort_by_cached_key(|name| {
            std::cmp::Reverse(self.home.files.modified(&self.home.path(name)))
        });
        names
            .iter()
            .filter_map(|name| self.required(name).ok())
            .collect()
    }

    /// Whether a file of the user's takes the place of this stock one.
    pub fn replaces_stock(&self, relative: &str) -> bool {
        let stock = stock::source(relative);
        let own = self.home.source(relative).ok().flatten();
        stock
            .zip(own)
            .is_some_and(|(stock, own)| stock.text != own.text)
    }

    /// Every name that finds a script in these folders.
    pub fn all_script_names(&self, folders: &[ScriptFolder]) -> Vec<String> {
        let turkish = stock::EXERCISES
            .iter()
            .filter(|_| folders.contains(&ScriptFolder::Programs))
            .map(|one| one.turkish_name.to_owned());
        folders
            .iter()
            .flat_map(|&folder| self.script_names(folder))
            .chain(turkish)
            .collect()
    }

    /// Finds a script by name alone: as written, else in any letter case, else by its Turkish name.
    pub fn script_by_name(
        &self,
        name: &str,
        folders: &[ScriptFolder],
    ) -> Result<Option<Source>, Problem> {
        let name = without_ending(name);
        let name = name.strip_prefix("scripts/").unwrap_or(name);
        let mut exact: Vec<String> = folders.iter().map(|folder| folder.file(name)).collect();
        if name.contains('/') {
            exact.push(ScriptFolder::Programs.file(name));
        }
        if let Some(source) = self.first_source(exact)? {
            return Ok(Some(source));
        }
        let wanted = text::folded(name);
        let mut loose = Vec::new();
        for &folder in folders {
            let names = self.script_names(folder).into_iter();
            loose.extend(
                names
                    .filter(|known| text::folded(known) == wanted)
                    .map(|known| folder.file(&known)),
            );
        }
        if folders.contains(&ScriptFolder::Programs) {
            let translated = stock::EXERCISES
                .iter()
                .filter(|one| text::folded(one.turkish_name) == wanted);
            loose.extend(translated.map(|one| ScriptFolder::Programs.file(one.name)));
        }
        self.first_source(loose)
    }

    fn first_source(&self, mut candidates: Vec<String>) -> Result<Option<Source>, Problem> {
        // No stock script may hide one that the user has made.
        candidates.sort_by_key(|relative| stock::source(relative).is_some());
        for relative in candidates {
            if let Some(source) = self.home.source(&relative)? {
                return Ok(Some(source));
            }
        }
        Ok(None)
    }

    /// Finds what the user asked for by path or by name. A file in the working folder comes before
    /// a stock script of the same name.
    pub fn script(&self, asked: &str, folders: &[ScriptFolder]) -> Result<Source, Problem> {
        let is_path = asked.contains(['/', '\\', '.']);
        let read = |name: &str| {
            let path = self.home.files.loosely(Path::new(""), Path::new(name));
            self.home
                .files
                .exists(&path)
                .then(|| match cartridge::is_cartridge(&path) {
                    true => self
                        .home
                        .exchange()
                        .install(&self.home.exchange().read_cartridge(&path)?),
                    false => self.home.files.read_source(&path, name),
                })
        };
        let by_path = is_path.then(|| read(asked)).flatten();
        let by_name = || match self.script_by_name(asked, folders) {
            Ok(Some(found)) if stock::source(&found.name).is_some() => {
                read(&format!("{asked}.rhai")).or(Some(Ok(found)))
            }
            found => found.transpose(),
        };
        by_path
            .or_else(by_name)
            .or_else(|| read(&format!("{asked}.rhai")))
            .or_else(|| {
                self.script_by_name(stock_names::from_turkish(asked)?, folders)
                    .transpose()
            })
            .or_else(|| {
                // Trying to open it tells that the file is missing.
                let path = Path::new(asked);
                cartridge::is_cartridge(path).then(|| {
                    self.home
                        .exchange()
                        .install(&self.home.exchange().read_cartridge(path)?)
                })
            })
            .unwrap_or_else(|| {
                let hint =
                    text::did_you_mean(without_ending(asked), self.all_script_names(folders));
                Err(
                    Problem::in_file(message!("no such script", "böyle bir betik yok"), asked)
                        .with_hint(hint),
                )
            })
    }

    /// A script that one of our own lists has offered. Unlike what the user types, it is never a
    /// path from elsewhere.
    pub fn listed_script(&self, folder: ScriptFolder, name: &str) -> Result<Source, Problem> {
        self.required(&folder.file(name))
    }

    /// The same, by its path from the home folder.
    pub fn required(&self, relative: &str) -> Result<Source, Problem> {
        self.home.source(relative)?.ok_or_else(|| {
            Problem::in_file(message!("the file is gone", "dosya yok olmuş"), relative)
        })
    }

    /// The same script as it is on the disk now.
    pub fn reread(&self, source: &Source) -> Result<Source, Problem> {
        match &source.path {
            Some(path) if *path != self.home.path(&source.name) => {
                self.home.files.read_source(path, &source.name)
            }
            _ => self.required(&source.name),
        }
    }

    /// The folder that a script's file is in.
    pub fn folder_of(&self, source: &Source) -> Option<PathBuf> {
        let path = self.home.files.system.absolute(source.path.as_ref()?);
        path.parent().map(PathBuf::from)
    }

    /// Looks beside the importer, then in the home folder, then among the stock scripts, and
    /// nowhere else.
    pub fn import(&self, name: &str, importer: Option<&Source>) -> Result<Source, Problem> {
        let refusal = || -> Problem {
            message!(
                "import of '{name}' is refused: it leaves the script's own folder and the \
                 scripts folder",
                "'{name}' içe aktarılamaz: betiğin kendi klasörünün ve scripts klasörünün dışına \
                 çıkıyor"
            )
            .into()
        };
        let file = format!("{}.rhai", without_ending(name));
        if Path::new(name).has_root() || name.contains([':', '\\']) {
            return Err(refusal());
        }
        let beside = importer.and_then(|source| self.folder_of(source));
        let folders: Vec<PathBuf> = beside
            .into_iter()
            .chain([self.home.path("scripts")])
            .collect();
        if let Some(path) = folders
            .iter()
            .map(|folder| self.home.files.loosely(folder, Path::new(&file)))
            .find(|path| self.home.files.is_file(path))
        {
            let real = self
                .home
                .files
                .system
                .canonical(&path)
                .map_err(|error| files::io_problem(&path, &error))?;
            if !folders
                .iter()
                .filter_map(|folder| self.home.files.system.canonical(folder).ok())
                .any(|folder| real.starts_with(folder))
            {
                return Err(refusal());
            }
            return self.home.read_source(&path, &self.home.shown(&path));
        }
        if Path::new(name)
            .components()
            .any(|part| part == Component::ParentDir)
        {
            return Err(refusal());
        }
        self.script_by_name(name, &ScriptFolder::ALL)?
            .ok_or_else(|| {
                let hint = text::did_you_mean(name, self.all_script_names(&ScriptFolder::ALL));
                Problem::from(message!(
                    "there is no script '{name}' to import",
                    "içe aktarılacak '{name}' betiği yok"
                ))
                .with_hint(hint)
            })
    }

    /// A game's rules of the moment, with the mods of these names or paths.
    pub fn rules(&self, mode: Mode, mods: &[impl AsRef<str>]) -> Result<RuleSet, Problem> {
        let folders = [ScriptFolder::Mods, ScriptFolder::Programs];
        let mods = mods.iter().map(|name| self.script(name.as_ref(), &folders));
        self.rules_with(mode, mods.collect::<Result<_, _>>()?)
    }

    pub fn rules_with(&self, mode: Mode, mods: Vec<Source>) -> Result<RuleSet, Problem> {
        if mods.len() > MOST_MODS {
            return Err(message!(
                "a match takes at most {MOST_MODS} mods",
                "bir maçta en çok {MOST_MODS} mod olabilir"
            )
            .into());
        }
        for (index, source) in mods.iter().enumerate() {
            if mods[..index]
                .iter()
                .any(|earlier| earlier.name == source.name)
            {
                return Err(Problem::in_file(
                    message!("this mod is named twice", "bu mod iki kez yazılmış"),
                    &source.name,
                ));
            }
        }
        let base = self.required(mode.rules_file())?;
        Ok(RuleSet { base, mods })
    }

    /// `human`, or a bot's name or path.
    pub fn seat(&self, who: &str) -> Result<Seat, Problem> {
        if is_human(who) {
            Ok(Seat::default())
        } else {
            self.script(who, &ScriptFolder::PLAYERS).map(Seat::bot)
        }
    }

    /// Whether it is `human` or a bot's name. A path could as well be a mod's.
    pub fn is_player(&self, word: &str) -> bool {
        is_human(word)
            || [Some(word), stock_names::from_turkish(word)]
                .into_iter()
                .flatten()
                .any(|name| {
                    matches!(
                        self.script_by_name(name, &ScriptFolder::PLAYERS),
                        Ok(Some(_))
                    )
                })
    }
}

fn is_human(who: &str) -> bool {
    matches!(text::folded(who).as_str(), "human" | "insan")
}
