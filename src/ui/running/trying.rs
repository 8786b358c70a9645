//! Trying rules, a mod, a bot, a weapon, a landscape or a mission in a match.

use super::missions;
use crate::{
    artillery::{Mode, Seat, Setup},
    base::{problem::Problem, source::Source},
    script,
    storage::ScriptFolder,
    ui::Context,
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
        Some(ScriptFolder::Mods) if script::is_for_battle(source) => Mode::Battle,
        Some(ScriptFolder::Mods | ScriptFolder::Bots) => Mode::Duel,
        Some(
            ScriptFolder::Weapons
            | ScriptFolder::Landscapes
            | ScriptFolder::Opponents
            | ScriptFolder::Missions,
        ) => Mode::Battle,
        _ if is_rules(Mode::Duel) => Mode::Duel,
        _ if is_rules(Mode::Battle) => Mode::Battle,
        _ => return Ok(None),
    };
    let home = cx.home.exchange().home_of(source);
    let mut setup = match folder {
        Some(ScriptFolder::Missions) => missions::setup(source.clone(), cx)?,
        _ => Setup {
            mode,
            ..Setup::new(
                cx.next_match_seed(),
                home.scripts().rules_with(mode, Vec::new())?,
            )
        },
    };
    if mode == Mode::Battle && cx.home.exchange().is_received(source) {
        // The weapons that came with it lie in its own home folder, where no match looks.
        for name in home.scripts().script_names(ScriptFolder::Weapons) {
            let weapon = home.scripts().listed_script(ScriptFolder::Weapons, &name)?;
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
        Some(ScriptFolder::Missions) => {}
        _ => setup.rules.base = source,
    }
    Ok(Some(setup))
}
