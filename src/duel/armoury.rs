//! A battle's weapons: which work, who has them, and the shop.

use super::{
    About, Assets, Hook, Interpreter, Match, Offer, Phase, Player, Side, player::MOST_OWNED,
};
use crate::base::{
    message::{Message, message},
    problem::Problem,
    source::Source,
    text,
};
use std::sync::Arc;

/// The one that is in hand when no other is.
const USUAL_WEAPON: &str = "bomb";

impl Offer {
    pub fn is_endless(&self) -> bool {
        self.price == 0
    }

    pub fn owned_by(&self, player: &Player) -> i32 {
        if self.is_endless() {
            return MOST_OWNED;
        }
        player.weapons.get(&self.name).copied().unwrap_or(0)
    }
}

/// Tells one version of a script from every other script and version.
fn identity(source: &Source) -> String {
    format!("{}\n{}", source.name, source.text)
}

impl Match {
    pub(super) fn is_broken(&self, source: &Source) -> bool {
        self.has_told(&identity(source))
    }

    pub(super) fn tell_of_broken(&mut self, source: &Source, mut problem: Problem) {
        problem.hint.get_or_insert_with(|| {
            message!(
                "the battle goes on without this file until it is changed",
                "dosya değişene kadar savaş onsuz sürer"
            )
        });
        self.tell_once(&identity(source), problem);
    }

    fn offer_of(
        &mut self,
        source: &Source,
        interpreter: &dyn Interpreter,
    ) -> Result<Offer, Problem> {
        interpreter.start(source, self.level, &mut self.script_state)?;
        // A hook with the wrong parameters is told now, and not after someone has paid for it.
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
    pub(super) fn restock(&mut self, assets: Arc<Assets>, interpreter: &dyn Interpreter) {
        self.assets = assets.clone();
        self.offers.clear();
        for source in &assets.weapons {
            if self.is_broken(source) {
                continue;
            }
            match self.offer_of(source, interpreter) {
                Ok(offer) => self.offers.push(offer),
                Err(problem) => self.tell_of_broken(source, problem),
            }
        }
        self.offers
            .sort_by_key(|offer| (offer.price, offer.name != USUAL_WEAPON));
        self.sides().for_each(|side| self.hold_owned_weapon(side));
    }

    /// Puts the usual weapon in the hand of a player whose own has run out.
    pub(super) fn hold_owned_weapon(&mut self, side: Side) {
        let player = self.player(side);
        if !self
            .weapons_of(side)
            .any(|offer| offer.name == player.weapon)
        {
            let usual = self.offers.first().filter(|offer| offer.is_endless());
            self.player_mut(side).weapon =
                usual.map(|offer| offer.name.clone()).unwrap_or_default();
        }
    }

    pub fn weapons_of(&self, side: Side) -> impl Iterator<Item = &Offer> {
        self.offers
            .iter()
            .filter(move |offer| offer.owned_by(self.player(side)) > 0)
    }

    /// Empty when no weapon has a say.
    pub fn weapon_in_hand(&self) -> &str {
        match self.phase {
            Phase::Cheering { .. } | Phase::Shopping { .. } | Phase::Over => "",
            _ => &self.thrower().weapon,
        }
    }

    pub(super) fn offer(&self, name: &str) -> Result<&Offer, Message> {
        self.offers
            .iter()
            .find(|offer| offer.name == name)
            .ok_or_else(|| {
                let unknown =
                    message!("there is no weapon '{name}'", "'{name}' diye bir silah yok");
                match text::did_you_mean(name, self.offers.iter().map(|offer| &offer.name)) {
                    Some(hint) => unknown.join("; ", &hint),
                    None => unknown,
                }
            })
    }

    /// A weapon that this battle lacks is not given, so that rules outlive its file.
    pub(super) fn give(&mut self, side: Side, name: &str, count: i32) {
        if self.assets.weapon(name).is_some() {
            self.player_mut(side).add_weapon(name, count);
        }
    }

    pub(super) fn choose(&mut self, name: &str) -> Result<(), Message> {
        if self.offer(name)?.owned_by(self.thrower()) == 0 {
            return Err(message!(
                "the thrower has no '{name}' left",
                "sırası gelen oyuncuda '{name}' kalmadı"
            ));
        }
        self.player_mut(self.turn).weapon = name.into();
        Ok(())
    }

    /// The last one stays in hand until the turn ends, since its hooks are still needed.
    pub(super) fn spend_weapon(&mut self) {
        self.hold_owned_weapon(self.turn);
        let name = self.thrower().weapon.clone();
        if self.offer(&name).is_ok_and(|offer| !offer.is_endless()) {
            self.player_mut(self.turn).add_weapon(&name, -1);
        }
    }

    /// Why the player in the shop cannot buy this, if they cannot.
    pub fn check_purchase(&self, name: &str) -> Result<(), Message> {
        let offer = self.offer(name)?;
        let price = offer.price;
        let money = self.thrower().money;
        if offer.owned_by(self.thrower()) + offer.count > MOST_OWNED {
            return Err(message!(
                "there is no room for more '{name}'",
                "daha fazla '{name}' için yer yok"
            ));
        }
        if price > money {
            return Err(message!(
                "'{name}' costs {price}, and the player has {money}",
                "'{name}' için {price} gerekir; oyuncuda {money} var"
            ));
        }
        Ok(())
    }

    pub(super) fn buy(&mut self, name: &str) -> Result<(), Message> {
        self.check_purchase(name)?;
        let Offer { price, count, .. } = *self.offer(name)?;
        let player = self.player_mut(self.turn);
        player.add_money(-price);
        player.add_weapon(name, count);
        Ok(())
    }
}
