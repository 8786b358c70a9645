//! What a match's scripts add to the picture: icons, looks, the sky, and their own drawing.

use super::landscape::Background;
use crate::{
    base::{message::Lang, problem::Problem, source::Source},
    duel::{About, Assets, Failure, Look, MOST_PLAYERS, Match, Overlay, RuleSet, Sheet, Sky},
    gfx::CLEAR,
    script::Sandbox,
};
use std::{collections::BTreeMap, rc::Rc, sync::Arc};

#[derive(Clone, Default)]
pub struct Artwork {
    /// The scripts and the language that all this was made from.
    made_from: Option<(Arc<Assets>, Option<RuleSet>, Lang)>,
    /// By name.
    weapons: Rc<BTreeMap<String, About>>,
    /// With the seed of the landscape that it belongs to.
    background: Option<(u64, Rc<Background>)>,
    /// An opponent brings its own.
    pub own_looks: [Look; MOST_PLAYERS],
    pub looks: [Look; MOST_PLAYERS],
    /// The turn for which the looks were asked.
    looks_turn: Option<u32>,
    pub overlay: Option<Sheet>,
    /// The indexes of the things that no script has drawn.
    pub undrawn_things: Vec<usize>,
    /// The scripts whose drawing has failed. Each is told once and not asked again.
    broken: Vec<String>,
}

impl Artwork {
    pub fn weapon(&self, name: &str) -> Option<&About> {
        self.weapons.get(name)
    }

    pub fn background(&self) -> Option<&Background> {
        self.background
            .as_ref()
            .map(|(_, background)| &**background)
    }

    /// Brings everything up to the match's present tick. Gives the new failures.
    pub fn follow(&mut self, duel: &Match, clock: u64, sandbox: &Sandbox) -> Vec<Problem> {
        self.notice_new_scripts(duel, sandbox);
        let steps = [
            self.paint_background(duel, sandbox),
            self.dress(duel, sandbox),
            self.paint_overlay(duel, clock, sandbox),
        ];
        let failures = steps.into_iter().filter_map(Result::err);
        failures
            .filter_map(|failure| self.leave_out(failure))
            .collect()
    }

    /// Takes a sky that has been painted elsewhere. Gives its failure, if that is new.
    pub fn receive_sky(
        &mut self,
        duel: &Match,
        sky: Result<Option<Sky>, Failure>,
    ) -> Option<Problem> {
        let failure = self.use_sky(duel, sky).err()?;
        self.leave_out(failure)
    }

    /// Gives the problem, unless the script has failed before.
    fn leave_out(&mut self, Failure { script, problem }: Failure) -> Option<Problem> {
        if self.broken.contains(&script) {
            return None;
        }
        self.broken.push(script);
        Some(problem)
    }

    fn notice_new_scripts(&mut self, duel: &Match, sandbox: &Sandbox) {
        let is_current = |(assets, rules, lang): &(Arc<Assets>, Option<RuleSet>, Lang)| {
            *assets == duel.assets
                && rules.as_ref() == duel.current_rules()
                && *lang == sandbox.lang()
        };
        if self.made_from.as_ref().is_some_and(is_current) {
            return;
        }
        // Only a script that has changed gets another try.
        if let Some((assets, rules, _)) = self.made_from.take() {
            let before: Vec<&Source> = rules
                .iter()
                .flat_map(RuleSet::sources)
                .chain(assets.scripts())
                .collect();
            let rules_now = duel.current_rules().into_iter().flat_map(RuleSet::sources);
            for source in rules_now.chain(duel.assets.scripts()) {
                if !before.contains(&source) {
                    self.broken.retain(|name| *name != source.name);
                }
            }
        }
        self.made_from = Some((
            duel.assets.clone(),
            duel.current_rules().cloned(),
            sandbox.lang(),
        ));
        // The match itself tells of a weapon whose `about` fails.
        let about =
            |source: &Source| About::of(source, sandbox).unwrap_or_else(|_| About::plain(source));
        self.weapons = Rc::new(
            duel.assets
                .weapons
                .iter()
                .map(|source| (source.stem().into(), about(source)))
                .collect(),
        );
        self.looks_turn = None;
    }

    fn paint_background(&mut self, duel: &Match, sandbox: &Sandbox) -> Result<(), Failure> {
        let seed = duel.land.seed;
        if !duel.is_battle()
            || self
                .background
                .as_ref()
                .is_some_and(|(shown, _)| *shown == seed)
        {
            return Ok(());
        }
        self.use_sky(duel, duel.paint_sky(sandbox))
    }

    fn use_sky(&mut self, duel: &Match, sky: Result<Option<Sky>, Failure>) -> Result<(), Failure> {
        let background = match &sky {
            Ok(Some(sky)) => Background::painted(sky.clone()),
            _ => Background::dusk(&duel.land),
        };
        self.background = Some((duel.land.seed, Rc::new(background)));
        sky.map(drop)
    }

    fn dress(&mut self, duel: &Match, sandbox: &Sandbox) -> Result<(), Failure> {
        if self.looks_turn.replace(duel.turns) == Some(duel.turns) {
            return Ok(());
        }
        self.looks = self.own_looks.clone();
        for side in duel.sides() {
            if let Some(look) = duel.look_of(side, &self.broken, sandbox)? {
                self.looks[side.index()] = look;
            }
        }
        Ok(())
    }

    fn paint_overlay(
        &mut self,
        duel: &Match,
        clock: u64,
        sandbox: &Sandbox,
    ) -> Result<(), Failure> {
        self.overlay = None;
        self.undrawn_things.clear();
        let colors = self
            .background()
            .map(|background| background.colors.clone());
        let mut overlay = Overlay {
            duel,
            clock,
            sheet: None,
            new_sheet: &|| Sheet::new(CLEAR, colors.clone()),
            broken: &self.broken,
            interpreter: sandbox,
        };
        for (index, thing) in duel.things.iter().enumerate() {
            if !overlay.draw_thing(thing)? {
                self.undrawn_things.push(index);
            }
        }
        overlay.draw()?;
        self.overlay = overlay.sheet;
        Ok(())
    }
}
