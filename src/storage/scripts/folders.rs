//! The folders that scripts lie in, and names that are free in them.

use super::{Scripts, stock};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScriptFolder {
    Programs,
    Demos,
    Mods,
    Bots,
    Weapons,
    Landscapes,
    Opponents,
    Missions,
    Tools,
}

impl ScriptFolder {
    pub const ALL: [Self; 9] = [
        Self::Programs,
        Self::Demos,
        Self::Mods,
        Self::Bots,
        Self::Weapons,
        Self::Landscapes,
        Self::Opponents,
        Self::Missions,
        Self::Tools,
    ];
    /// Where a player's name is looked for.
    pub const PLAYERS: [Self; 2] = [Self::Bots, Self::Opponents];

    pub const fn folder(self) -> &'static str {
        match self {
            Self::Programs => "scripts",
            Self::Demos => "scripts/demos",
            Self::Mods => "scripts/mods",
            Self::Bots => "scripts/bots",
            Self::Weapons => "scripts/weapons",
            Self::Landscapes => "scripts/landscapes",
            Self::Opponents => "scripts/opponents",
            Self::Missions => "scripts/missions",
            Self::Tools => "scripts/tools",
        }
    }

    /// The path below the home folder of this folder's script.
    pub fn file(self, name: &str) -> String {
        format!("{}/{name}.rhai", self.folder())
    }

    /// How a list names the script at this path below the home folder.
    pub fn short_name(file: &str) -> String {
        file.trim_start_matches("scripts/")
            .trim_end_matches(".rhai")
            .into()
    }
}

impl Scripts<'_> {
    /// The path for a script that is to take no other's place, a stock one's neither: `name`, or
    /// `name-2` and so on. One that has these bytes already will do.
    pub fn free_script_name(&self, folder: ScriptFolder, name: &str, bytes: &[u8]) -> String {
        let numbered = (2_u32..).map(|number| format!("{name}-{number}"));
        let mut places = [name.to_owned()]
            .into_iter()
            .chain(numbered)
            .map(|name| folder.file(&name));
        let is_free = |place: &String| {
            let path = self.home.path(place);
            let is_unused =
                !self.home.files.exists(&path) && stock::source(&place.to_lowercase()).is_none();
            is_unused || self.home.files.holds(&path, bytes)
        };
        places.find(is_free).unwrap_or_default()
    }
}
