//! The mechanism of the duel and the battle: terrain, flight, collision and the phases of a turn.
//! Their policy is in Rhai.

mod field;
mod flow;
mod game;
mod hooks;
mod level;
mod mode;
mod physics;
mod playable;
#[cfg(test)]
mod properties;
mod record;
mod seats;
mod settings;

mod reports;
mod state;
#[cfg(test)]
mod tests;

pub use field::{
    crater::{Crater, WIDEST_CRATER},
    landscape::Landscape,
    mask::{FIELD, Mask, Run},
    painted_ground::{AIR, Ground},
    parts::Field,
    terrain::Terrain,
    thing::Thing,
};
pub use flow::{
    armoury::{Armoury, Offer},
    keys::Keys,
    scoreboard::{MOST_STARS, Scoreboard, Verdict},
};
pub use game::{Correspondence, Game, Setup};
pub use hooks::{
    about::{About, Look},
    assets::{Assets, MOST_PICTURE_PIXELS},
    drawing_hooks::{Overlay, Sky},
    effect::{Effect, MOST_EFFECTS},
    field_access::{Below, MixedColors, Sheet, Sights, Stage},
    fields_read::FieldsRead,
    hook::{Allowance, Answer, Hook, HookCall, Interpreter, in_language},
    rule_set::{Failure, MOST_MODS, RuleSet},
    rulebook::Rulebook,
    script_state::{Memory, MemoryChange, Revision, ScriptState, StartedScript, StateChange},
};
pub use level::RulesLevel;
pub use mode::Mode;
pub use physics::{
    blows::distance,
    bomb::Bomb,
    shot::{Flight, Landing, Shot},
};
pub use record::{
    overruns::Overrun,
    playback::Playback,
    recording::{Action, Entry, Record},
};
pub use reports::{MatchEvent, Reports};
pub use seats::{
    player::{FULL_HEALTH, Leap, MOST_HEALTH, MOST_MONEY, MOST_OWNED, Player},
    seat::{Bot, Seat},
    side::{Aim, MOST_PLAYERS, Side},
};
pub use settings::Settings;
pub use state::{Match, Phase, TurnState};
