//! `settings.ron`: the user's choices.

use super::{Profile, versions::Versions};
use crate::{
    base::{
        encoding,
        message::{Lang, Message, message},
        problem::Problem,
        source::Source,
        value::Value,
    },
    gfx::palette::Monitor,
    storage::formats::{Format, Freeze, ron_text, v2},
};

pub(in crate::storage) const FILE: &str = "settings.ron";
pub const LOUDEST: u8 = 10;

#[derive(Clone, Debug, PartialEq)]
pub struct Preferences {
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
    /// Whether a shutdown ends other programs without letting them save.
    pub force_shutdown: bool,
    /// Whether loops over plain numbers are run from a plan.
    pub loop_plans: bool,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            lang: None,
            fullscreen: true,
            crt: true,
            monitor: Monitor::Color,
            volume: 5,
            mute: false,
            flashes: true,
            shutdown_command: None,
            force_shutdown: false,
            loop_plans: true,
        }
    }
}

impl Preferences {
    pub fn parse(source: &Source) -> Result<Self, Problem> {
        if source.text.trim().is_empty() {
            return Ok(Self::default());
        }
        let blame = |why| Problem::in_file(why, &source.name);
        let read = Self::thaw(ron_text::parse(&source.text, &source.name)?).map_err(blame)?;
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

    fn freeze(&self) -> v2::Preferences {
        v2::Preferences {
            version: v2::Preferences::VERSION,
            lang: self.lang.freeze(),
            monitor: self.monitor.freeze(),
            shutdown_command: self.shutdown_command.clone(),
            fullscreen: self.fullscreen,
            crt: self.crt,
            volume: self.volume,
            mute: self.mute,
            flashes: self.flashes,
            force_shutdown: self.force_shutdown,
            loop_plans: self.loop_plans,
        }
    }

    fn thaw(frozen: v2::Preferences) -> Result<Self, Message> {
        Ok(Self {
            lang: Freeze::thaw(frozen.lang)?,
            monitor: Freeze::thaw(frozen.monitor)?,
            fullscreen: frozen.fullscreen,
            crt: frozen.crt,
            volume: frozen.volume,
            mute: frozen.mute,
            flashes: frozen.flashes,
            shutdown_command: frozen.shutdown_command,
            force_shutdown: frozen.force_shutdown,
            loop_plans: frozen.loop_plans,
        })
    }

    pub fn shutdown_command(&self) -> Vec<String> {
        let usual = usual_shutdown_command(std::env::consts::OS, self.force_shutdown);
        let usual = usual.iter().map(|&word| word.into());
        self.shutdown_command
            .clone()
            .unwrap_or_else(|| usual.collect())
    }
}

/// Unless it is forced, a program with unsaved work may hold the shutdown up.
fn usual_shutdown_command(system: &str, is_forced: bool) -> &'static [&'static str] {
    match (system, is_forced) {
        // Any wait but 0 would imply `-f`, and come on top of our own countdown.
        ("windows", false) => &["shutdown", "-s", "-t", "0"],
        ("windows", true) => &["shutdown", "-f", "-s", "-t", "0"],
        // `shutdown` needs root on the other systems; these commands do not.
        ("macos", _) => &[
            "osascript",
            "-e",
            "tell application \"System Events\" to shut down",
        ],
        // With no terminal, `systemctl` would not ask whether the user's own programs object.
        (_, false) => &["systemctl", "poweroff", "--check-inhibitors=yes"],
        (_, true) => &["systemctl", "poweroff", "--ignore-inhibitors"],
    }
}

/// Each setting as the one who changed it left it.
pub(in crate::storage) fn merged(texts: Versions<&str>) -> Option<Vec<u8>> {
    let mut versions = texts.read(|text| Preferences::parse(&Source::new(FILE, text)).ok())?;
    versions.base.get_or_insert_default();
    let all = Preferences {
        lang: versions.pick(|one| one.lang),
        fullscreen: versions.pick(|one| one.fullscreen),
        crt: versions.pick(|one| one.crt),
        monitor: versions.pick(|one| one.monitor),
        volume: versions.pick(|one| one.volume),
        mute: versions.pick(|one| one.mute),
        flashes: versions.pick(|one| one.flashes),
        shutdown_command: versions.pick(|one| one.shutdown_command.clone()),
        force_shutdown: versions.pick(|one| one.force_shutdown),
        loop_plans: versions.pick(|one| one.loop_plans),
    };
    ron_text::to_bytes(&all.freeze(), FILE.as_ref()).ok()
}

impl Profile<'_> {
    /// Takes another machine's settings if this one has none, but nothing about shutting down. The
    /// caller holds the lock.
    pub(in crate::storage) fn take_preferences(&self, bytes: &[u8]) -> Result<(), Problem> {
        let Ok(theirs) = Preferences::parse(&Source::new(FILE, &encoding::decode(bytes))) else {
            return Ok(());
        };
        let harmless = Preferences {
            shutdown_command: None,
            force_shutdown: false,
            ..theirs
        };
        let path = self.home.path(FILE);
        let bytes = ron_text::to_bytes(&harmless.freeze(), &path)?;
        self.home.files.write_if_free(&path, &bytes).map(drop)
    }
    pub fn preferences(&self) -> Result<Preferences, Problem> {
        let path = self.home.path(FILE);
        if !self.home.files.exists(&path) {
            return Ok(Preferences::default());
        }
        Preferences::parse(
            &self
                .home
                .files
                .read_source(&path, &path.display().to_string())?,
        )
    }

    /// Applies a change to the file as it is now. A file that cannot be read is left for its owner
    /// to fix.
    pub fn change_preferences(&self, change: impl FnOnce(&mut Preferences)) -> Result<(), Problem> {
        let path = self.home.path(FILE);
        self.home.exclusively(&path, || {
            let mut preferences = self.preferences()?;
            change(&mut preferences);
            self.home
                .files
                .write(&path, &ron_text::to_bytes(&preferences.freeze(), &path)?)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn other_programs_are_forced_shut_only_by_choice() {
        assert!(!Preferences::default().force_shutdown);
        assert_eq!(
            usual_shutdown_command("windows", false),
            ["shutdown", "-s", "-t", "0"]
        );
        assert!(usual_shutdown_command("windows", true).contains(&"-f"));
    }
}
