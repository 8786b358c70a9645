//! Brings changed files into a match that is being played.

use super::{bot_files::BotFiles, rule_files::RuleFiles, rule_warnings};
use crate::{
    artillery::{Action, Game, Match, RuleSet, ScriptState},
    base::{message::message, source::Source},
    script::assets::Prefer,
    ui::{Command, Context},
};

pub struct Reloading {
    pub files: RuleFiles,
    bots: BotFiles,
    /// Weapons change only while a player aims or shops, so a change may have to wait.
    waiting_restock: Option<Prefer>,
}

fn is_same_script(a: &Source, b: &Source) -> bool {
    a.name == b.name && a.texts().eq(b.texts())
}

/// Whether the match has these rules, or is about to.
fn has_rules(state: &Match, rules: &RuleSet) -> bool {
    let newest = state.rulebook.waiting().or(state.rulebook.current());
    newest.is_some_and(|newest| {
        newest.mods.len() == rules.mods.len()
            && newest
                .sources()
                .zip(rules.sources())
                .all(|(a, b)| is_same_script(a, b))
    })
}

impl Reloading {
    pub fn new(files: RuleFiles, game: &Game, cx: &Context) -> Self {
        Self {
            files,
            bots: BotFiles::of(game, cx),
            waiting_restock: None,
        }
    }

    /// A saved match keeps its own scripts, but weapons that were written since join the shop.
    pub fn of_saved(game: &Game, cx: &Context) -> Self {
        Self {
            files: RuleFiles::of_saved(game, cx),
            bots: BotFiles::of(game, cx),
            waiting_restock: game.state().is_battle().then_some(Prefer::Known),
        }
    }

    pub fn tick(&mut self, game: &mut Game, cx: &mut Context) {
        if game.is_finished() {
            return;
        }
        if self.files.have_changed() {
            self.reload(game, cx);
        }
        self.bots.tick(game, cx);
        if let Some(prefer) = self.waiting_restock.take_if(|_| game.state().is_waiting()) {
            self.restock(prefer, game, cx);
        }
    }

    /// A broken save is reported at once, and the rules in force stay.
    pub fn reload(&mut self, game: &mut Game, cx: &mut Context) {
        let state = &game.state();
        self.waiting_restock = state.level.has_field_hooks().then_some(Prefer::Disk);
        let sound = self.files.reread(&cx.home).and_then(|rules| {
            let tried = rules.settings(
                state.mode,
                None,
                state.level,
                &mut ScriptState::new(0),
                &*cx.sandbox,
            );
            tried.map(|_| rules).map_err(|failure| failure.problem)
        });
        // In a battle, most changes are to a weapon or a landscape.
        let is_news = |rules: &RuleSet| !(state.is_battle() && has_rules(state, rules));
        if let Some(rules) = cx.checked(sound).filter(is_news) {
            let warnings = rule_warnings::of_scripts(rules.sources(), false);
            let done = game.act(Action::Reload(rules), &*cx.sandbox);
            cx.checked(done);
            cx.command(Command::Notice(match game.state().rulebook.waiting() {
                Some(_) => message!(
                    "The new rules start next turn",
                    "Yeni kurallar sonraki turda başlar"
                ),
                None => message!("The new rules are in force", "Yeni kurallar yürürlükte"),
            }));
            cx.commands
                .extend(warnings.into_iter().map(Command::Problem));
        }
    }

    fn restock(&mut self, prefer: Prefer, game: &mut Game, cx: &mut Context) {
        let known = game.state().assets.clone();
        let (assets, mut problems) = self.files.restock(&known, prefer, &cx.home);
        let is_new = |source: &&Source| !known.scripts().any(|old| is_same_script(old, source));
        let new_weapons: Vec<&Source> = assets.weapons.iter().filter(is_new).collect();
        let new_landscapes: Vec<&Source> = assets.landscapes.iter().filter(is_new).collect();
        if !new_weapons.is_empty()
            || !new_landscapes.is_empty()
            || assets.pictures != known.pictures
        {
            let done = game.act(Action::Restock(assets.clone()), &*cx.sandbox);
            cx.checked(done);
        }
        if let Some(name) = new_landscapes.first().map(|source| source.stem()) {
            cx.command(Command::Notice(message!(
                "Landscape for the next rounds: {name}",
                "Sonraki rauntlar için arazi: {name}"
            )));
        }
        if let Some(name) = new_weapons
            .iter()
            .map(|source| source.stem())
            .find(|name| game.state().weapon_source(name).is_some())
        {
            cx.command(Command::Notice(message!(
                "In the shop now: {name}",
                "Artık dükkânda: {name}"
            )));
        }
        problems.extend(rule_warnings::of_scripts(
            new_weapons.into_iter().chain(new_landscapes),
            false,
        ));
        cx.commands
            .extend(problems.into_iter().map(Command::Problem));
    }
}
