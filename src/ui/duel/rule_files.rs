//! The files that a match's rules come from, whose changes it follows.

use crate::{
    base::{problem::Problem, source::Source},
    duel::{Game, Interpreter, RuleSet},
    storage::{Watch, stock},
    ui::Context,
};

pub struct RuleFiles {
    rules: RuleSet,
    watch: Watch,
}

impl RuleFiles {
    pub fn new(rules: RuleSet, cx: &Context) -> Self {
        Self {
            watch: Watch::over(
                &cx.home.files,
                rules.sources().filter_map(|source| source.path.as_ref()),
            ),
            rules,
        }
    }

    /// A save may come from anyone, so it is followed only into the scripts folder.
    pub fn of_saved(game: &Game, cx: &Context) -> Self {
        let mut rules = game
            .duel
            .current_rules()
            .cloned()
            .unwrap_or_else(|| RuleSet::plain(cx.sandbox.stock_rules()));
        rules.base.name = stock::RULES.into();
        for source in std::iter::once(&mut rules.base).chain(&mut rules.modification) {
            let is_in_scripts = source.name.starts_with("scripts/") && !source.name.contains("..");
            source.path = is_in_scripts.then(|| cx.home.path(&source.name));
        }
        Self::new(rules, cx)
    }

    /// Call it at each tick.
    pub fn have_changed(&mut self) -> bool {
        self.watch.has_changed()
    }

    /// The rules as they are on the disk. A mod whose file is not here goes on as the match knows
    /// it.
    pub fn reread(&self, cx: &Context) -> Result<RuleSet, Problem> {
        let is_here = |source: &Source| {
            source
                .path
                .as_deref()
                .is_some_and(|path| cx.home.files.exists(path))
                || stock::source(&source.name).is_some()
        };
        let reread = |source: &Source| {
            if is_here(source) {
                cx.home.reread(source)
            } else {
                Ok(source.clone())
            }
        };
        Ok(RuleSet {
            base: reread(&self.rules.base)?,
            modification: self.rules.modification.as_ref().map(reread).transpose()?,
        })
    }
}
