//! What the hook that is running can read of its match, and what it has asked to change.

use crate::duel::{Effect, MixedColors, Stage};

#[derive(Default)]
pub struct HookScene {
    /// `None` in `settings` and `about`, which come before there is a field.
    pub stage: Option<Stage>,
    /// The name of the hook's script.
    pub script: String,
    pub effects: Vec<Effect>,
    /// `None` unless it is painting in a battle.
    pub colors: Option<MixedColors>,
}
