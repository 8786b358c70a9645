//! What a match's scripts add to the picture: icons, looks, the sky, and their own drawing.

use super::battle_sky::Background;
use crate::{
    artillery::{
        About, Assets, Failure, Hook, Look, MOST_PLAYERS, Match, Overlay, RuleSet, Sheet, Sky,
    },
    base::{message::Lang, problem::Problem, source::Source},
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
    /// What `draw_over` has put above the labels.
    pub top_sheet: Option<Sheet>,
    /// The indexes of the things that no script has drawn.
    pub undrawn_things: Vec<usize>,
    /// The scripts whose drawing has failed. Each is reported once and not asked again.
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
    pub fn follow(&mut self, state: &Match, clock: u64, sandbox: &Sandbox) -> Vec<Problem> {
        self.notice_new_scripts(state, sandbox);
        let steps = [
            self.paint_background(state, sandbox),
            self.dress(state, sandbox),
            self.paint_overlay(state, clock, sandbox),
        ];
        let failures = steps.into_iter().filter_map(Result::err);
        failures
            .filter_map(|failure| self.leave_out(failure))
            .collect()
    }

    /// Takes a sky that has been painted elsewhere. Gives its failure, if that is new.
    pub fn receive_sky(
        &mut self,
        state: &Match,
        sky: Result<Option<Sky>, Failure>,
    ) -> Option<Problem> {
        let failure = self.use_sky(state, sky).err()?;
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

    fn notice_new_scripts(&mut self, state: &Match, sandbox: &Sandbox) {
        let is_current = |(assets, rules, lang): &(Arc<Assets>, Option<RuleSet>, Lang)| {
            *assets == state.assets
                && rules.as_ref() == state.rulebook.current()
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
            let rules_now = state
                .rulebook
                .current()
                .into_iter()
                .flat_map(RuleSet::sources);
            for source in rules_now.chain(state.assets.scripts()) {
                if !before.contains(&source) {
                    self.broken.retain(|name| *name != source.name);
                }
            }
        }
        self.made_from = Some((
            state.assets.clone(),
            state.rulebook.current().cloned(),
            sandbox.lang(),
        ));
        // The match itself tells of a weapon whose `about` fails.
        let about =
            |source: &Source| About::of(source, sandbox).unwrap_or_else(|_| About::plain(source));
        self.weapons = Rc::new(
            state
                .assets
                .weapons
                .iter()
                .map(|source| (source.stem().into(), about(source)))
                .collect(),
        );
        self.looks_turn = None;
    }

    fn paint_background(&mut self, state: &Match, sandbox: &Sandbox) -> Result<(), Failure> {
        let seed = state.field.landscape.seed;
        if !state.is_battle()
            || self
                .background
                .as_ref()
                .is_some_and(|(shown, _)| *shown == seed)
        {
            return Ok(());
        }
        self.use_sky(state, state.paint_sky(sandbox))
    }

    fn use_sky(&mut self, state: &Match, sky: Result<Option<Sky>, Failure>) -> Result<(), Failure> {
        let background = match &sky {
            Ok(Some(sky)) => Background::painted(sky.clone()),
            _ => Background::dusk(&state.field.landscape),
        };
        self.background = Some((state.field.landscape.seed, Rc::new(background)));
        sky.map(drop)
    }

    fn dress(&mut self, state: &Match, sandbox: &Sandbox) -> Result<(), Failure> {
        if self.looks_turn.replace(state.scoreboard.turns()) == Some(state.scoreboard.turns()) {
            return Ok(());
        }
        self.looks = self.own_looks.clone();
        for side in state.sides() {
            if let Some(look) = state.look_of(side, &self.broken, sandbox)? {
                self.looks[side.index()] = look;
            }
        }
        Ok(())
    }

    fn paint_overlay(
        &mut self,
        state: &Match,
        clock: u64,
        sandbox: &Sandbox,
    ) -> Result<(), Failure> {
        (self.overlay, self.top_sheet) = (None, None);
        self.undrawn_things.clear();
        let colors = self
            .background()
            .map(|background| background.colors.clone());
        let mut overlay = Overlay {
            state,
            clock,
            sheet: None,
            new_sheet: &|| Sheet::new(CLEAR, colors.clone()),
            broken: &self.broken,
            interpreter: sandbox,
        };
        for (index, thing) in state.field.things.iter().enumerate() {
            if !overlay.draw_thing(thing)? {
                self.undrawn_things.push(index);
            }
        }
        overlay.draw(Hook::Draw)?;
        self.overlay = overlay.sheet.take();
        // It goes on with the colours that have been mixed so far.
        let mixed = self
            .overlay
            .as_ref()
            .map_or(colors.clone(), |sheet| sheet.colors.clone());
        let new_sheet = || Sheet::new(CLEAR, mixed.clone());
        let mut top = Overlay {
            new_sheet: &new_sheet,
            ..overlay
        };
        top.draw(Hook::DrawOver)?;
        self.top_sheet = top.sheet;
        Ok(())
    }
}
