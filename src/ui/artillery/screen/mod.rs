//! Playing a duel or a battle.

mod drawing;
mod events;
mod opening;
mod playing;

use super::{
    company::session::Session,
    files::{reloading::Reloading, storing::Storing},
    hud::shop::Shop,
    input::{held_keys::HeldKeys, thrower::Thrower},
    match_view::{MatchView, SlowMotion},
    scene::sound_effects::SoundEffects,
};
use crate::{
    artillery::{About, Aim, Game},
    base::{message::Message, value::Fields},
    ui::widgets::Dialog,
};
use std::sync::Arc;

enum Scene {
    Playing,
    /// The window has lost the keyboard.
    Paused,
    /// The host shows the address and the code.
    Inviting,
    AskingToSave(Dialog),
    /// The turn has passed to a friend who plays by link.
    Sending(Dialog),
    SlowMotion(Box<SlowMotion>),
    /// The match is over, or cannot go on here.
    Finished(Dialog),
}

pub struct MatchScreen {
    match_view: MatchView,
    scene: Scene,
    session: Session,
    /// The last frame had to wait for another machine.
    is_held_up: bool,
    thrower: Thrower,
    held_keys: HeldKeys,
    shop: Shop,
    sound_effects: SoundEffects,
    /// Nobody has ever thrown in this game, so the field tells the keys.
    is_first_time: bool,
    /// What a mission tells of itself, and whether that is still in view.
    briefing: Option<(About, bool)>,
    storing: Storing,
    /// `None` where others play too, since all must keep the same scripts.
    reloading: Option<Reloading>,
    /// What the ladder or the mission has to add to the result, once the match is decided.
    news: Option<Vec<Message>>,
    /// The number of actions and the aim, when the match was last stored or began.
    stored: (usize, Aim),
    /// The number of actions that it came here with.
    actions_at_start: usize,
    /// What the scripts remembered when that was last kept. `None` if they are somebody else's.
    remembered: Option<Arc<Fields>>,
}

/// What a player changes between the turns' ends.
fn players_work(game: &Game) -> (usize, Aim) {
    (game.record.actions.len(), game.state().thrower().aim)
}

impl MatchScreen {
    fn is_human_at_the_keys(&self) -> bool {
        self.match_view.game.seat_in_turn().is_at_the_keys() && self.session.lets_act()
    }

    fn is_human_aiming(&self) -> bool {
        self.match_view.game.state().is_before_throw() && self.is_human_at_the_keys()
    }

    fn is_human_shopping(&self) -> bool {
        self.match_view.game.state().is_shopping()
            && self.is_human_at_the_keys()
            && !self.match_view.is_between_rounds()
    }
}
