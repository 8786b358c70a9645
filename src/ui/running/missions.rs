//! The missions that there are, and the battle that each one makes.

use crate::{
    artillery::{About, Hook, Interpreter, Mode, RulesLevel, Seat, Setup},
    base::{clock::Moment, message::message, problem::Problem, source::Source, value::fields},
    script::assets::with_imports,
    storage::{Home, ScriptFolder, files, scripts::stock},
    ui::Context,
};
use std::sync::Arc;

pub struct Mission {
    pub source: Source,
    pub about: About,
}

impl Mission {
    fn read(source: Source, home: &Home, interpreter: &dyn Interpreter) -> Result<Self, Problem> {
        let source = with_imports(source, home);
        Ok(Self {
            about: About::of(&source, interpreter)?,
            source,
        })
    }

    /// The name under which its stars are kept. A day's challenge has another each day.
    pub fn key(&self, today: Moment) -> String {
        match self.about.mission.is_daily {
            true => format!("{} {}", self.source.stem(), today.format("%Y-%m-%d")),
            false => self.source.stem().into(),
        }
    }
}

/// A friend's mission must not earn the stars of one that only has its name.
pub fn received_key(key: &str) -> String {
    format!("{key} (received)")
}

/// In the order of their rungs, and the problems of those that cannot be read.
pub fn list(home: &Home, interpreter: &dyn Interpreter) -> (Vec<Mission>, Vec<Problem>) {
    let (mut missions, mut problems) = (Vec::new(), Vec::new());
    for name in home.scripts().script_names(ScriptFolder::Missions) {
        let source = home.scripts().listed_script(ScriptFolder::Missions, &name);
        match source.and_then(|source| Mission::read(source, home, interpreter)) {
            Ok(mission) => missions.push(mission),
            Err(problem) => problems.push(problem),
        }
    }
    missions.sort_by_key(|mission| mission.about.rung.unwrap_or(i32::MAX));
    (missions, problems)
}

/// A battle of one round, with the mission as its only mod.
pub fn setup(source: Source, cx: &Context) -> Result<Setup, Problem> {
    let is_received = cx.home.exchange().is_received(&source);
    let home = cx.home.exchange().home_of(&source);
    let mission = Mission::read(source, &home, &*cx.sandbox)?;
    // Like `new_battle`, it may name scripts, but no paths.
    let named = |name: &str, folders: &[ScriptFolder]| {
        let missing = || {
            Problem::in_file(
                message!("there is no script '{name}'", "'{name}' diye bir betik yok"),
                &mission.source.name,
            )
        };
        let name = files::checked_name(name).map_err(|_| missing())?;
        Ok::<_, Problem>(with_imports(
            home.scripts()
                .script_by_name(name, folders)?
                .ok_or_else(missing)?,
            &home,
        ))
    };
    let terms = About::terms(&mission.source, RulesLevel::CURRENT, &*cx.sandbox)?;
    let seat = |who: &String| match who.as_str() {
        "human" => Ok(Seat::default()),
        bot => named(bot, &ScriptFolder::PLAYERS).map(Seat::bot),
    };
    let mut seats = terms
        .mission
        .players
        .iter()
        .map(seat)
        .collect::<Result<Vec<Seat>, Problem>>()?;
    seats.resize(seats.len().max(1), Seat::default());
    let today = cx.clock.now;
    let seed = match terms.mission.is_daily {
        true => today.format("%Y%m%d").parse().unwrap_or_default(),
        false => terms.mission.seed,
    };
    let key = mission.key(today);
    let mut setup = Setup {
        mode: Mode::Battle,
        seats,
        teams: terms.mission.teams,
        changes: fields([("rounds", 1.into())]),
        mission: Some(if is_received { received_key(&key) } else { key }),
        ..Setup::new(
            seed,
            home.scripts()
                .rules_with(Mode::Battle, vec![mission.source.clone()])?,
        )
    };
    if cx
        .sandbox
        .defines(&mission.source, Hook::Landscape, RulesLevel::CURRENT)?
    {
        setup.choose_landscape(mission.source.clone());
    } else if let Some(name) = &terms.landscape {
        setup.choose_landscape(named(name, &[ScriptFolder::Landscapes])?);
    } else {
        // Everyone must get the same field, whatever landscapes they have made.
        let stock =
            stock::paths().filter(|path| path.starts_with(ScriptFolder::Landscapes.folder()));
        let assets = Arc::make_mut(&mut setup.assets);
        assets.landscapes = stock.filter_map(stock::source).collect();
        assets.is_landscape_chosen = true;
    }
    Ok(setup)
}
