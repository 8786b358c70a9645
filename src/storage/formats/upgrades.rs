//! Each kind of file's newest version, and the step from each version to the next.

use super::{
    ron_text::{Format, RonText},
    v1, v2,
};
use crate::base::problem::Problem;

impl Format for v2::Save {
    const VERSION: u32 = 2;

    fn upgrade(version: u32, file: RonText) -> Result<Self, Problem> {
        match version {
            1 => file.read().map(save_1_to_2),
            _ => file.read(),
        }
    }
}

impl Format for v2::Replay {
    const VERSION: u32 = 2;

    fn upgrade(version: u32, file: RonText) -> Result<Self, Problem> {
        match version {
            1 => file.read().map(replay_1_to_2),
            _ => file.read(),
        }
    }
}

impl Format for v2::ScriptData {
    const VERSION: u32 = 2;

    fn upgrade(version: u32, file: RonText) -> Result<Self, Problem> {
        match version {
            1 => file.read().map(script_data_1_to_2),
            _ => file.read(),
        }
    }
}

impl Format for v2::Preferences {
    const VERSION: u32 = 2;

    fn upgrade(version: u32, file: RonText) -> Result<Self, Problem> {
        match version {
            // Someone who adds a newer setting by hand need not change the version too.
            1 => file.read().map(preferences_1_to_2).or_else(|_| file.read()),
            _ => file.read(),
        }
    }
}

impl Format for v1::Recovery {
    const VERSION: u32 = 1;

    fn upgrade(_: u32, file: RonText) -> Result<Self, Problem> {
        file.read()
    }
}

fn save_1_to_2(old: v1::Save) -> v2::Save {
    let game = v2::Game {
        duel: match_1_to_2(old.game.duel),
        seats: old.game.seats.map(seat_1_to_2),
        bot_plan: old.game.bot_plan,
        record: record_1_to_2(old.game.record),
    };
    v2::Save {
        version: 2,
        saved_at: old.saved_at,
        game,
    }
}

fn replay_1_to_2(old: v1::Replay) -> v2::Replay {
    v2::Replay {
        version: 2,
        saved_at: old.saved_at,
        score: old.score,
        record: record_1_to_2(old.record),
    }
}

fn match_1_to_2(old: v1::Match) -> v2::Match {
    v2::Match {
        level: 1,
        script_state: state_1_to_2(old.mind),
        turn: old.turn,
        set: old.set,
        score: old.score,
        winner: old.winner,
        wind: old.wind,
        players: old.players,
        terrain: old.terrain,
        phase: old.phase,
        settings: old.settings,
        changes: old.changes,
        turns: old.turns,
        clock: old.clock,
        rules: old.rules,
        waiting_rules: old.waiting_rules,
    }
}

fn state_1_to_2(old: v1::Mind) -> v2::ScriptState {
    v2::ScriptState {
        memory: old.memory,
        random: old.random,
        started: Vec::new(),
    }
}

fn seat_1_to_2(old: v1::Seat) -> v2::Seat {
    let bot = old.bot.map(|old| v2::Bot {
        state: state_1_to_2(old.mind),
        has_failed: old.has_failed,
        failures_in_a_row: 0,
        source: old.source,
    });
    v2::Seat {
        name: old.name,
        bot,
    }
}

fn record_1_to_2(old: v1::Record) -> v2::Record {
    v2::Record {
        level: 1,
        actions: old.actions.into_iter().map(entry_1_to_2).collect(),
        names: old.names,
        seed: old.seed,
        changes: old.changes,
        checksums: old.checksums,
        rules: old.rules,
    }
}

fn entry_1_to_2(old: v1::Entry) -> v2::Entry {
    let action = match old.action {
        v1::Action::Throw => v2::Action::Throw,
        v1::Action::Forfeit => v2::Action::Forfeit,
        v1::Action::Key(name) => v2::Action::Key(name),
        v1::Action::SetWind(wind) => v2::Action::SetWind(wind),
        v1::Action::Change(changes) => v2::Action::Change(changes),
        v1::Action::Reload(rules) => v2::Action::Reload(rules),
    };
    v2::Entry {
        clock: old.clock,
        aim: old.aim,
        action,
    }
}

/// Version 1 did not say whose data it was.
fn script_data_1_to_2(old: v1::ScriptData) -> v2::ScriptData {
    v2::ScriptData {
        version: 2,
        script: String::new(),
        values: old.values,
    }
}

fn preferences_1_to_2(old: v1::Preferences) -> v2::Preferences {
    v2::Preferences {
        lang: old.lang,
        fullscreen: old.fullscreen,
        crt: old.crt,
        monitor: old.monitor,
        volume: old.volume,
        mute: old.mute,
        flashes: old.flashes,
        shutdown_command: old.shutdown_command,
        ..Default::default()
    }
}
