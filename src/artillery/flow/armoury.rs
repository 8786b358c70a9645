//! The weapons of a battle that work, with their prices.

use crate::{
    artillery::{MOST_OWNED, Player},
    base::{
        message::{Message, message},
        text,
    },
};

/// The weapon that is in hand when no other is.
const USUAL_WEAPON: &str = "bomb";

/// A weapon that works, and so is in the shop.
#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    pub name: String,
    /// At 0 everyone has it, and it never runs out.
    pub price: i32,
    pub count: i32,
}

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

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Armoury {
    offers: Vec<Offer>,
}

impl Armoury {
    pub fn new(mut offers: Vec<Offer>) -> Self {
        offers.sort_by_key(|offer| (offer.price, offer.name != USUAL_WEAPON));
        Self { offers }
    }

    /// The cheapest comes first.
    pub fn offers(&self) -> &[Offer] {
        &self.offers
    }

    pub fn offer(&self, name: &str) -> Result<&Offer, Message> {
        let found = self.offers.iter().find(|offer| offer.name == name);
        found.ok_or_else(|| {
            let unknown = message!("there is no weapon '{name}'", "'{name}' diye bir silah yok");
            match text::did_you_mean(name, self.offers.iter().map(|offer| &offer.name)) {
                Some(hint) => unknown.join("; ", &hint),
                None => unknown,
            }
        })
    }

    pub fn has(&self, name: &str) -> bool {
        self.offers.iter().any(|offer| offer.name == name)
    }

    pub fn weapons_of<'a>(&'a self, player: &'a Player) -> impl Iterator<Item = &'a Offer> {
        self.offers
            .iter()
            .filter(|offer| offer.owned_by(player) > 0)
    }

    /// Puts the usual weapon in the hand of a player whose own has run out.
    pub fn rearm(&self, player: &mut Player) {
        if !self
            .weapons_of(player)
            .any(|offer| offer.name == player.weapon)
        {
            let usual = self.offers.first().filter(|offer| offer.is_endless());
            player.weapon = usual.map(|offer| offer.name.clone()).unwrap_or_default();
        }
    }

    pub fn withdraw(&mut self, name: &str) {
        self.offers.retain(|offer| offer.name != name);
    }

    /// Why the player cannot buy this, if they cannot.
    pub fn check_purchase(&self, name: &str, buyer: &Player) -> Result<(), Message> {
        let offer = self.offer(name)?;
        let price = offer.price;
        let money = buyer.money;
        if offer.owned_by(buyer) + offer.count > MOST_OWNED {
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

    pub fn sell(&self, name: &str, buyer: &mut Player) -> Result<(), Message> {
        self.check_purchase(name, buyer)?;
        let offer = self.offer(name)?;
        buyer.add_money(-offer.price);
        buyer.add_weapon(name, offer.count);
        Ok(())
    }

    pub fn put_in_hand(&self, name: &str, thrower: &mut Player) -> Result<(), Message> {
        if self.offer(name)?.owned_by(thrower) == 0 {
            return Err(message!(
                "the thrower has no '{name}' left",
                "sırası gelen oyuncuda '{name}' kalmadı"
            ));
        }
        thrower.weapon = name.into();
        Ok(())
    }

    /// The last one stays in hand until the turn ends, since its hooks are still needed.
    pub fn spend(&self, thrower: &mut Player) {
        self.rearm(thrower);
        let name = thrower.weapon.clone();
        if self.offer(&name).is_ok_and(|offer| !offer.is_endless()) {
            thrower.add_weapon(&name, -1);
        }
    }
}
