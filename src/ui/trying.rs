//! Trying rules, a mod, a bot, a weapon or a landscape in a match.

use super::Context;
use crate::{
    base::{problem::Problem, source::Source},
    duel::{Mode, Seat, Setup},
    storage::ScriptFolder,
};
use std::sync::Arc;

/// `None` for a program. `folder` tells what kind of script it is, unless it is a game's rules.
pub fn match_for(
    source: &Source,
    folder: Option<ScriptFolder>,
    cx: &mut Context,
) -> Result<Option<Setup>, Problem> {
    let is_rules = |mode: Mode| source.name == mode.rules_file();
    let mode = match folder {
        Some(ScriptFolder::Mods | ScriptFolder::Bots) => Mode::Duel,
        Some(ScriptFolder::Weapons | ScriptFolder::Landscapes | ScriptFolder::Opponents) => {
            Mode::Battle
        }
        _ if is_rules(Mode::Duel) => Mode::Duel,
        _ if is_rules(Mode::Battle) => Mode::Battle,
        _ => return Ok(None),
    };
    let home = cx.home.home_of(source);
    let mut setup = Setup {
        mode,
        ..Setup::new(cx.next_match_seed(), home.rules_with(mode, Vec::new())?)
    };
    if mode == Mode::Battle && cx.home.is_received(source) {
        // The weapons that came with it lie in its own home folder, where no match looks.
        for name in home.script_names(ScriptFolder::Weapons) {
            let weapon = home.listed_script(ScriptFolder::Weapons, &name)?;
            if weapon.name != source.name {
                Arc::make_mut(&mut setup.assets).weapons.push(weapon);
            }
        }
    }
    let source = source.clone();
    match folder {
        Some(ScriptFolder::Mods) => setup.rules.mods = vec![source],
        Some(ScriptFolder::Bots | ScriptFolder::Opponents) => setup.seats[1] = Seat::bot(source),
        Some(ScriptFolder::Landscapes) => setup.choose_landscape(source),
        Some(ScriptFolder::Weapons) => setup.try_weapon(source),
        _ => setup.rules.base = source,
    }
    Ok(Some(setup))
}
