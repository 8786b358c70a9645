//! `progress.ron`: the ladder, the missions, the course, what was last chosen for a new game, and the report's
//! cover.

use super::{Profile, versions::Versions};
use crate::{
    artillery::{Mode, Side},
    base::{
        message::Message,
        problem::Problem,
        value::{Fields, Value},
    },
    storage::formats::{Format, Freeze, progress_v1, progress_v2, ron_text, same_fields},
};
use std::collections::BTreeMap;

pub(in crate::storage) const FILE: &str = "progress.ron";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Choices {
    /// For each seat, `human` or a bot's name.
    pub players: Vec<String>,
    /// For each seat, what was typed. It is empty for the usual name.
    pub names: Vec<String>,
    pub teams: Vec<Side>,
    pub mods: Vec<String>,
    pub landscape: Option<String>,
    pub rounds: Option<i32>,
    /// Someone has thrown in this game, so the field need not tell the keys.
    pub knows_keys: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct TaskProgress {
    pub is_passed: bool,
    /// How many have been shown. The solution counts as the last.
    pub hints: u32,
}

impl TaskProgress {
    /// Progress only grows, so of two records of a task the further counts.
    pub fn merge(&mut self, other: Self) {
        self.is_passed |= other.is_passed;
        self.hints = self.hints.max(other.hints);
    }
}

/// Who hands a report in.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Cover {
    pub name: String,
    pub number: String,
    pub programme: String,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    /// For each opponent that has been beaten.
    pub fewest_throws: BTreeMap<String, u32>,
    /// On the ladder, in pixels.
    pub longest_hit: i32,
    /// The most that each mission has given.
    pub stars: BTreeMap<String, u8>,
    /// What the scripts of matches have remembered, by their names.
    pub remembered: Fields,
    pub tasks: BTreeMap<String, TaskProgress>,
    pub cover: Cover,
    duel: Choices,
    battle: Choices,
}

impl Progress {
    /// Takes the values that differ between two moments of a match, which has them by script and by name.
    pub fn remember(&mut self, before: &Fields, now: &Fields) {
        let values_of = |all: &Fields, script: &str| match all.get(script) {
            Some(Value::Map(values)) => values.clone(),
            _ => Fields::new(),
        };
        for script in now.keys() {
            let [old, new, mut kept] =
                [before, now, &self.remembered].map(|all| values_of(all, script));
            kept.retain(|name, _| new.contains_key(name) || !old.contains_key(name));
            kept.extend(
                new.into_iter()
                    .filter(|(name, value)| old.get(name) != Some(value)),
            );
            self.remembered.insert(script.clone(), kept.into());
        }
    }

    pub fn choices(&mut self, mode: Mode) -> &mut Choices {
        match mode {
            Mode::Duel => &mut self.duel,
            Mode::Battle => &mut self.battle,
        }
    }
}

same_fields!(
    Choices,
    progress_v2::Choices,
    [players, names, teams, mods, landscape, rounds, knows_keys]
);
same_fields!(TaskProgress, progress_v1::TaskProgress, [is_passed, hints]);
same_fields!(Cover, progress_v1::Cover, [name, number, programme]);

impl Freeze for Progress {
    type Frozen = progress_v2::Progress;

    fn freeze(&self) -> Self::Frozen {
        Self::Frozen {
            version: Self::Frozen::VERSION,
            fewest_throws: self.fewest_throws.clone(),
            longest_hit: self.longest_hit,
            stars: self.stars.clone(),
            remembered: self.remembered.freeze(),
            duel: self.duel.freeze(),
            battle: self.battle.freeze(),
            tasks: self.tasks.freeze(),
            cover: self.cover.freeze(),
        }
    }

    fn thaw(frozen: Self::Frozen) -> Result<Self, Message> {
        Ok(Self {
            fewest_throws: frozen.fewest_throws,
            longest_hit: frozen.longest_hit,
            stars: frozen.stars,
            remembered: Freeze::thaw(frozen.remembered)?,
            duel: Choices::thaw(frozen.duel)?,
            battle: Choices::thaw(frozen.battle)?,
            tasks: Freeze::thaw(frozen.tasks)?,
            cover: Cover::thaw(frozen.cover)?,
        })
    }
}

/// Every pass, win and record of both.
pub(in crate::storage) fn merged(texts: Versions<&str>) -> Option<Vec<u8>> {
    let mut versions = texts.read(|text| Progress::thaw(ron_text::parse(text, FILE).ok()?).ok())?;
    versions.base.get_or_insert_default();
    let mut all = Progress {
        cover: Cover {
            name: versions.pick(|one| one.cover.name.clone()),
            number: versions.pick(|one| one.cover.number.clone()),
            programme: versions.pick(|one| one.cover.programme.clone()),
        },
        duel: versions.pick(|one| one.duel.clone()),
        battle: versions.pick(|one| one.battle.clone()),
        ..Progress::default()
    };
    let scripts = versions
        .older
        .remembered
        .keys()
        .chain(versions.newer.remembered.keys());
    for script in scripts {
        let values = versions.pick(|one| one.remembered.get(script).cloned());
        all.remembered
            .extend(values.map(|values| (script.clone(), values)));
    }
    for one in [versions.older, versions.newer] {
        for (mission, stars) in one.stars {
            let best = all.stars.entry(mission).or_default();
            *best = stars.max(*best);
        }
        all.longest_hit = all.longest_hit.max(one.longest_hit);
        for (name, task) in one.tasks {
            all.tasks.entry(name).or_default().merge(task);
        }
        for (opponent, throws) in one.fewest_throws {
            let best = all.fewest_throws.entry(opponent).or_insert(throws);
            *best = throws.min(*best);
        }
    }
    ron_text::to_bytes(&all.freeze(), FILE.as_ref()).ok()
}

impl Profile<'_> {
    pub fn progress(&self) -> Result<Progress, Problem> {
        let path = self.home.path(FILE);
        if !self.home.files.exists(&path) {
            return Ok(Progress::default());
        }
        Progress::thaw(ron_text::read(&self.home.files, &path)?)
            .map_err(|why| Problem::in_file(why, FILE))
    }

    /// Applies a change to the file as it is now. A file that cannot be read is left for its owner
    /// to fix.
    pub fn change_progress<T>(
        &self,
        change: impl FnOnce(&mut Progress) -> T,
    ) -> Result<T, Problem> {
        let path = self.home.path(FILE);
        self.home.exclusively(&path, || {
            let mut progress = self.progress()?;
            let result = change(&mut progress);
            self.home
                .files
                .write(&path, &ron_text::to_bytes(&progress.freeze(), &path)?)?;
            Ok(result)
        })
    }
}
