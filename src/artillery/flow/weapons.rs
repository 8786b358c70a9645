//! Stocking a battle with the weapons whose scripts work.

use crate::{
    artillery::{About, Armoury, Assets, Hook, Interpreter, Match, Offer, Phase, Side},
    base::{problem::Problem, source::Source},
};
use std::sync::Arc;

impl Match {
    fn offer_of(
        &mut self,
        source: &Source,
        interpreter: &dyn Interpreter,
    ) -> Result<Offer, Problem> {
        interpreter.start(source, self.level, &mut self.script_state)?;
        // A hook with the wrong parameters is reported now, and not after someone has paid for it.
        for hook in [
            Hook::Launch,
            Hook::Fly,
            Hook::Impact,
            Hook::Tick,
            Hook::Guard,
        ] {
            interpreter.defines(source, hook, self.level)?;
        }
        let about = About::terms(source, self.level, interpreter)?;
        Ok(Offer {
            name: source.stem().into(),
            price: about.price,
            count: about.count,
        })
    }

    /// Takes other scripts and pictures. The ground stays until the next round.
    pub fn restock(&mut self, assets: Arc<Assets>, interpreter: &dyn Interpreter) {
        self.assets = assets.clone();
        let mut offers = Vec::new();
        for source in &assets.weapons {
            if self.reports.is_broken(source) {
                continue;
            }
            match self.offer_of(source, interpreter) {
                Ok(offer) => offers.push(offer),
                Err(problem) => self.reports.add_broken(source, problem),
            }
        }
        self.armoury = Armoury::new(offers);
        self.rearm_everyone();
    }

    /// In a mission, the first player has its kit, and nobody has anything else from the rules.
    pub fn hand_out_missions_kit(&mut self, interpreter: &dyn Interpreter) {
        let mission = self.rulebook.current().and_then(|rules| rules.mods.first());
        let about = mission.and_then(|source| About::terms(source, self.level, interpreter).ok());
        self.players
            .iter_mut()
            .for_each(|player| player.weapons.clear());
        for (weapon, count) in about.into_iter().flat_map(|about| about.kit) {
            self.give(Side::LEFT, &weapon, count);
        }
    }

    pub fn rearm_everyone(&mut self) {
        for player in &mut self.players {
            self.armoury.rearm(player);
        }
    }

    /// Empty when no weapon has a say.
    pub fn weapon_in_hand(&self) -> &str {
        match self.phase {
            Phase::Cheering { .. } | Phase::Shopping { .. } | Phase::Over => "",
            _ => &self.thrower().weapon,
        }
    }

    /// A weapon that this battle lacks is not given, so that rules outlive its file.
    pub fn give(&mut self, side: Side, name: &str, count: i32) {
        if self.assets.weapon(name).is_some() {
            self.player_mut(side).add_weapon(name, count);
        }
    }
}
