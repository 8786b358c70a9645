//! `settings.ron`: the user's choices.

use super::{Home, files, versioned};
use crate::{
    base::{
        message::{Lang, message},
        problem::Problem,
        source::Source,
        value::Value,
    },
    gfx::palette::Monitor,
};
use serde::{Deserialize, Serialize};

const FILE: &str = "settings.ron";
pub const LOUDEST: u8 = 10;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Preferences {
    version: u32,
    /// `None` follows the system.
    pub lang: Option<Lang>,
    pub fullscreen: bool,
    pub crt: bool,
    pub monitor: Monitor,
    pub volume: u8,
    pub mute: bool,
    /// Flashes and shaking.
    pub flashes: bool,
    /// The program and its arguments; `None` is the system's own. Only this file can change it.
    shutdown_command: Option<Vec<String>>,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            version: versioned::VERSION,
            lang: None,
            fullscreen: true,
            crt: true,
            monitor: Monitor::Color,
            volume: 5,
            mute: false,
            flashes: true,
            shutdown_command: None,
        }
    }
}

impl Preferences {
    pub fn parse(source: &Source) -> Result<Self, Problem> {
        if source.text.trim().is_empty() {
            return Ok(Self::default());
        }
        let read: Self = versioned::parse(&source.text, &source.name)?;
        let blame = |why| Problem::in_file(why, &source.name);
        Value::from(i32::from(read.volume))
            .whole_in("volume", 0, LOUDEST.into())
            .map_err(blame)?;
        if read.shutdown_command.as_ref().is_some_and(Vec::is_empty) {
            return Err(blame(message!(
                "shutdown_command needs a program's name",
                "shutdown_command bir program adı içermeli"
            )));
        }
        Ok(read)
    }

    pub fn shutdown_command(&self) -> Vec<String> {
        let usual: &[&str] = match std::env::consts::OS {
            // Without `-t 0` Windows would wait 30 more seconds after our own countdown.
            "windows" => &["shutdown", "-f", "-s", "-t", "0"],
            // `shutdown` needs root on these two; the following do not.
            "macos" => &[
                "osascript",
                "-e",
                "tell application \"System Events\" to shut down",
            ],
            _ => &["systemctl", "poweroff"],
        };
        self.shutdown_command
            .clone()
            .unwrap_or_else(|| usual.iter().map(|&word| word.into()).collect())
    }
}

impl Home {
    pub fn preferences(&self) -> Result<Preferences, Problem> {
        let path = self.path(FILE);
        if !path.exists() {
            return Ok(Preferences::default());
        }
        Preferences::parse(&files::read_source(&path, &path.display().to_string())?)
    }

    /// Applies a change to the file as it is now. A file that cannot be read is left for its owner
    /// to mend.
    pub fn change_preferences(&self, change: impl FnOnce(&mut Preferences)) -> Result<(), Problem> {
        let mut preferences = self.preferences()?;
        change(&mut preferences);
        versioned::write(&self.path(FILE), &preferences)
    }
}
