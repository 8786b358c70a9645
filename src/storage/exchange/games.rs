//! Installing a cartridge. Each game has a home folder of its own in `games/`, so that it sees none
//! of the user's files, and keeps its data there from one version to the next.

use super::{
    Exchange,
    cartridge::{Cartridge, MOST_MEGABYTES},
    zips::Dated,
};
use crate::{
    base::{message::message, problem::Problem, source::Source, text},
    storage::{
        files::{self, MEGABYTE},
        formats::{Format, card_v1::Installed, ron_text},
        home::Home,
        scripts::{folders::ScriptFolder, stock},
    },
};
use std::path::{Path, PathBuf};

const GAMES: &str = "games";
/// In the game's home folder. A cartridge of version 1 leaves none.
const RECORD: &str = "game.installed";

fn fingerprint(bytes: &[u8]) -> u64 {
    text::fingerprint(bytes.iter().copied())
}

/// The title and the number in the name of a game's folder.
fn parts_of(folder: &Path) -> Option<(&str, u64)> {
    files::split_fingerprint(folder.file_name()?.to_str()?)
}

impl Exchange<'_> {
    fn game_folders(&self) -> Vec<PathBuf> {
        self.home.files.system.list_folders(&self.home.path(GAMES))
    }

    /// A cartridge of version 1 has no number, so its contents stand for one.
    fn folder_for(&self, cartridge: &Cartridge) -> PathBuf {
        let files = cartridge.files.iter();
        let every_byte = files.flat_map(|(path, bytes)| path.bytes().chain(bytes.iter().copied()));
        let number = cartridge
            .game
            .unwrap_or_else(|| text::fingerprint(every_byte));
        let title: String = cartridge.title().chars().take(40).collect();
        // The author may have renamed the game since.
        let is_its_own = |folder: &PathBuf| parts_of(folder).is_some_and(|(_, own)| own == number);
        let known = self.game_folders().into_iter().find(is_its_own);
        known.unwrap_or_else(|| self.home.path(GAMES).join(format!("{title}-{number:016x}")))
    }

    /// Unpacks it, and gives its main script.
    pub fn install(&self, cartridge: &Cartridge) -> Result<Source, Problem> {
        let game = Home::at(&self.folder_for(cartridge), self.home.files.clone());
        if cartridge.game.is_some() {
            self.home
                .exclusively(game.root(), || game.exchange().update(cartridge))?;
        }
        for (path, bytes) in &cartridge.files {
            self.home.files.write_if_free(&game.path(path), bytes)?;
        }
        self.home
            .files
            .read_source(&game.path(&cartridge.main), &cartridge.main)
    }

    /// Takes away the files that this version changes or lacks. One that was changed here too, as
    /// a map that the player drew, stays as a backup.
    fn update(&self, cartridge: &Cartridge) -> Result<(), Problem> {
        let record = self.home.path(RECORD);
        let old: Installed = ron_text::read(&self.home.files, &record).unwrap_or_default();
        let files = cartridge.files.iter();
        let new = Installed {
            version: Installed::VERSION,
            main: cartridge.main.clone(),
            files: files
                .map(|(path, bytes)| (path.clone(), fingerprint(bytes)))
                .collect(),
        };
        if new == old {
            return Ok(());
        }
        if !old.main.is_empty() && old.main != new.main {
            // Data is found by the script's real path, so both must exist.
            self.home
                .files
                .write_if_free(&self.home.path(&new.main), &cartridge.files[&new.main])?;
            let script = |name: &str| Source {
                path: Some(self.home.path(name)),
                ..Source::new(name, "")
            };
            self.home
                .data()
                .move_data(&script(&old.main), &script(&new.main))?;
        }
        for (name, shipped) in &old.files {
            let path = self.home.path(name);
            let is_outdated = new.files.get(name) != Some(shipped);
            if !is_outdated || !files::is_plain_path(name) || !self.home.files.exists(&path) {
                continue;
            }
            let bytes = self
                .home
                .files
                .read_bytes(&path, MOST_MEGABYTES * MEGABYTE)?;
            if fingerprint(&bytes) != *shipped {
                self.home.files.keep_backup(&path, &bytes)?;
            }
            self.home.files.remove(&path)?;
        }
        self.home
            .files
            .write(&record, &ron_text::to_bytes(&new, &record)?)
    }

    /// The main script of each installed game.
    pub fn received_games(&self) -> Vec<Source> {
        let main_of = |folder: &PathBuf| {
            let recorded = ron_text::read::<Installed>(&self.home.files, &folder.join(RECORD));
            // A cartridge of version 1 is titled after its script.
            let main = match recorded {
                Ok(installed) => installed.main,
                Err(_) => ScriptFolder::Programs.file(parts_of(folder)?.0),
            };
            self.home.files.read_source(&folder.join(&main), &main).ok()
        };
        let mut folders = self.game_folders();
        folders.sort();
        folders.iter().filter_map(main_of).collect()
    }

    pub fn read_cartridge(&self, path: &Path) -> Result<Cartridge, Problem> {
        let bytes = self
            .home
            .files
            .read_bytes(path, (MOST_MEGABYTES + 2) * MEGABYTE)?;
        Cartridge::from_bytes(&bytes, &path.display().to_string())
    }

    /// A received game's own home folder. For any other script, this one.
    pub fn home_of(&self, script: &Source) -> Home {
        let games = self.home.path(GAMES);
        let system = &self.home.files.system;
        let folder = || {
            let path = system.absolute(script.path.as_ref()?);
            let inside = path.strip_prefix(system.absolute(&games)).ok()?;
            // The user may have a folder of this name for scripts of their own.
            Some(games.join(inside.iter().next()?)).filter(|folder| parts_of(folder).is_some())
        };
        folder().map_or_else(
            || self.home.clone(),
            |folder| Home::at(&folder, self.home.files.clone()),
        )
    }

    pub fn is_received(&self, script: &Source) -> bool {
        self.home_of(script).root() != self.home.root()
    }

    /// The files that came with a received script, by their paths from its home folder.
    pub fn companions_of(&self, script: &Source) -> Vec<String> {
        let game = self.home_of(script);
        let paths = self.home.files.walk(&game.path("scripts"));
        let places = paths
            .iter()
            .filter(|path| files::ending(path) != "bak")
            .map(|path| game.shown(path));
        places
            .filter(|place| *place != script.name && stock::source(place).is_none())
            .collect()
    }

    /// Copies a received mod, bot, weapon or landscape among the user's own, with its pictures and
    /// the scripts that came with it. Gives its path from the home folder.
    pub fn adopt(&self, script: &Source, folder: ScriptFolder) -> Result<String, Problem> {
        let game = self.home_of(script);
        // With no time it counts as the older, so it takes no file's place.
        let keep = |place: &str, bytes: Vec<u8>| {
            self.bring_in(
                place,
                &Dated {
                    bytes,
                    unix_seconds: None,
                },
            )
        };
        let mut companions = Vec::new();
        for place in self.companions_of(script) {
            let bytes = self
                .home
                .files
                .read_bytes(&game.path(&place), MOST_MEGABYTES * MEGABYTE)?;
            let own = self.home.path(&place);
            // The script asks for it by its name, and would get the user's.
            if self.home.files.exists(&own) && !self.home.files.holds(&own, &bytes) {
                return Err(message!(
                    "not added: it needs its own {place}, and yours is another; rename yours, or play it from the game shelf",
                    "eklenmedi: kendi {place} dosyası gerekiyor, sizdeki ise farklı; sizinkinin adını değiştirin ya da oyun rafından oynayın"
                ).into());
            }
            companions.push((place, bytes));
        }
        for (place, bytes) in companions {
            keep(&place, bytes)?;
        }
        let bytes = script.text.as_bytes();
        let place = self
            .home
            .scripts()
            .free_script_name(folder, script.stem(), bytes);
        keep(&place, bytes.into()).map(|_| place)
    }

    /// The other games of this one's title that came as cartridges of version 1.
    pub(in crate::storage) fn unnumbered_versions_of(&self, game: &Home) -> Vec<Home> {
        let title = |folder: &Path| parts_of(folder).map(|(title, _)| title.to_owned());
        let Some(own_title) = title(game.root()).filter(|_| game.root() != self.home.root()) else {
            return Vec::new();
        };
        let is_old_version = |folder: &PathBuf| {
            folder != game.root()
                && title(folder).as_ref() == Some(&own_title)
                && !self.home.files.exists(&folder.join(RECORD))
        };
        let folders = self.game_folders().into_iter().filter(is_old_version);
        folders
            .map(|folder| Home::at(&folder, self.home.files.clone()))
            .collect()
    }
}
