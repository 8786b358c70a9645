//! Each kind of file's newest version, and the step from each version to the next.

use super::{
    card_v1, data_v3, hand_in_v1, letter_v1, progress_v1, progress_v2,
    ron_text::{Format, RonText},
    v1, v2, v3,
};
use crate::base::problem::Problem;

impl Format for v3::Save {
    const VERSION: u32 = 3;

    fn upgrade(version: u32, file: RonText) -> Result<Self, Problem> {
        match version {
            1 => file.read().map(save_1_to_2).map(save_2_to_3),
            2 => file.read().map(save_2_to_3),
            _ => file.read(),
        }
    }
}

impl Format for v3::Replay {
    const VERSION: u32 = 3;

    fn upgrade(version: u32, file: RonText) -> Result<Self, Problem> {
        match version {
            1 => file.read().map(replay_1_to_2).map(replay_2_to_3),
            2 => file.read().map(replay_2_to_3),
            _ => file.read(),
        }
    }
}

impl Format for data_v3::ScriptData {
    const VERSION: u32 = data_v3::VERSION;

    fn upgrade(version: u32, file: RonText) -> Result<Self, Problem> {
        match version {
            1 => file.read().map(script_data_1_to_2).map(script_data_2_to_3),
            2 => file.read().map(script_data_2_to_3),
            _ => Self::read(file),
        }
    }
}

impl Format for card_v1::Card {
    const VERSION: u32 = 1;

    fn upgrade(_: u32, file: RonText) -> Result<Self, Problem> {
        file.read()
    }
}

impl Format for hand_in_v1::HandIn {
    const VERSION: u32 = 1;

    fn upgrade(_: u32, file: RonText) -> Result<Self, Problem> {
        file.read()
    }
}

impl Format for letter_v1::Letter {
    const VERSION: u32 = 1;

    fn upgrade(_: u32, file: RonText) -> Result<Self, Problem> {
        file.read()
    }
}

impl Format for card_v1::Installed {
    const VERSION: u32 = 1;

    fn upgrade(_: u32, file: RonText) -> Result<Self, Problem> {
        file.read()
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

impl Format for progress_v2::Progress {
    const VERSION: u32 = 2;

    fn upgrade(version: u32, file: RonText) -> Result<Self, Problem> {
        match version {
            1 => file.read().map(progress_1_to_2),
            _ => file.read(),
        }
    }
}

fn progress_1_to_2(old: progress_v1::Progress) -> progress_v2::Progress {
    let choices = |old: progress_v1::Choices| progress_v2::Choices {
        players: old.players,
        names: old.names,
        teams: Vec::new(),
        mods: old.mods,
        landscape: old.landscape,
        rounds: old.rounds,
        knows_keys: old.knows_keys,
    };
    progress_v2::Progress {
        version: 2,
        fewest_throws: old.fewest_throws,
        longest_hit: old.longest_hit,
        duel: choices(old.duel),
        battle: choices(old.battle),
        tasks: old.tasks,
        cover: old.cover,
        ..Default::default()
    }
}

fn save_2_to_3(old: v2::Save) -> v3::Save {
    let players = 0..old.game.duel.players.len();
    let additions = v3::Additions {
        people: players.map(|player| (player as u8, None)).collect(),
        verdict: old.game.duel.winner.map(|winner| v3::Verdict {
            winners: vec![winner],
            text: String::new(),
            stars: 0,
        }),
        ..Default::default()
    };
    let game = v3::Game {
        duel: old.game.duel,
        additions,
        correspondence: None,
        seats: old.game.seats,
        bot_plan: old.game.bot_plan,
        record: record_2_to_3(old.game.record),
    };
    v3::Save {
        version: 3,
        saved_at: old.saved_at,
        game,
    }
}

fn replay_2_to_3(old: v2::Replay) -> v3::Replay {
    v3::Replay {
        version: 3,
        saved_at: old.saved_at,
        score: old.score,
        record: record_2_to_3(old.record),
    }
}

fn record_2_to_3(old: v2::Record) -> v3::Record {
    v3::Record {
        mode: old.mode,
        level: old.level,
        names: old.names,
        opponent: old.opponent,
        seed: old.seed,
        changes: old.changes,
        mission: None,
        teams: Vec::new(),
        remembered: Default::default(),
        actions: old.actions.into_iter().map(entry_2_to_3).collect(),
        overruns: Vec::new(),
        checksums: old.checksums,
        rules: old.rules,
        assets: old.assets,
    }
}

fn entry_2_to_3(old: v2::Entry) -> v3::Entry {
    let action = match old.action {
        v2::Action::Throw => v3::Action::Throw,
        v2::Action::Forfeit => v3::Action::Forfeit,
        v2::Action::Resign => v3::Action::Resign,
        v2::Action::Key(name) => v3::Action::Key(name),
        v2::Action::SetWind(wind) => v3::Action::SetWind(wind),
        v2::Action::Change(changes) => v3::Action::Change(changes),
        v2::Action::Reload(rules) => v3::Action::Reload(rules),
        v2::Action::Restock(assets) => v3::Action::Restock(assets),
        v2::Action::Walk(pixels) => v3::Action::Walk(pixels),
        v2::Action::Choose(weapon) => v3::Action::Choose(weapon),
        v2::Action::Give {
            side,
            weapon,
            count,
        } => v3::Action::Give {
            side,
            weapon,
            count,
        },
        v2::Action::Buy(weapon) => v3::Action::Buy(weapon),
        v2::Action::Ready => v3::Action::Ready,
    };
    v3::Entry {
        clock: old.clock,
        aim: old.aim,
        action,
    }
}

fn save_1_to_2(old: v1::Save) -> v2::Save {
    let game = v2::Game {
        duel: match_1_to_2(old.game.duel),
        seats: old.game.seats.map(seat_1_to_2).into(),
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
        score: old.score.into(),
        record: record_1_to_2(old.record),
    }
}

fn match_1_to_2(old: v1::Match) -> v2::Match {
    let hit = match &old.phase {
        v1::Phase::Flying(flight) => flight.shot.hit,
        v1::Phase::Settling { hit, .. } => *hit,
        _ => [false; 2],
    };
    v2::Match {
        mode: v2::Mode::Duel,
        level: 1,
        script_state: state_1_to_2(old.mind),
        turn: side_1_to_2(old.turn),
        set: old.set,
        score: old.score.into(),
        winner: old.winner.map(side_1_to_2),
        wind: old.wind,
        players: old.players.map(player_1_to_2).into(),
        hit: hit.into(),
        steps: 0,
        terrain: v2::Terrain {
            heights: old.terrain.heights,
            craters: old.terrain.craters,
            ground: None,
        },
        land: v2::Land {
            source: None,
            seed: 0,
            water: 200,
            water_colors: [1, 9, 11],
            dirt: 6,
            colors: Vec::new(),
        },
        things: Vec::new(),
        phase: phase_1_to_2(old.phase),
        settings: old.settings,
        changes: old.changes,
        turns: old.turns,
        clock: old.clock,
        rules: old.rules.into_iter().map(rules_1_to_2).collect(),
        waiting_rules: old.waiting_rules.map(rules_1_to_2),
        assets: v2::Assets::default(),
        offers: Vec::new(),
        told: Vec::new(),
    }
}

fn side_1_to_2(old: v1::Side) -> v2::Side {
    match old {
        v1::Side::Left => 0,
        v1::Side::Right => 1,
    }
}

fn rules_1_to_2(old: v1::RuleSet) -> v2::RuleSet {
    v2::RuleSet {
        base: old.base,
        mods: old.modification.into_iter().collect(),
    }
}

fn shot_1_to_2(old: v1::Shot) -> v2::Shot {
    v2::Shot {
        aim: old.aim,
        wind: old.wind,
        landing: old.landing,
        end: old.end,
        hit: old.hit.into(),
        path: old.path,
    }
}

fn player_1_to_2(old: v1::Player) -> v2::Player {
    v2::Player {
        at: old.at,
        aim: old.aim,
        last: old.last.map(shot_1_to_2),
        health: 100,
        fallen: 0,
        money: 0,
        weapon: String::new(),
        weapons: Default::default(),
        dealt: 0,
        throws: 0,
        longest_hit: 0,
    }
}

fn phase_1_to_2(old: v1::Phase) -> v2::Phase {
    match old {
        v1::Phase::Aiming => v2::Phase::Aiming,
        v1::Phase::Flying(flight) => v2::Phase::Flying(v2::Flight {
            bombs: flight.bombs,
            shot: shot_1_to_2(flight.shot),
            back_by: flight.back_by,
        }),
        v1::Phase::Settling { ticks, .. } => v2::Phase::Settling { ticks },
        v1::Phase::Cheering { ticks, point, next } => v2::Phase::Cheering {
            ticks,
            point: point.map(side_1_to_2),
            next: side_1_to_2(next),
        },
        v1::Phase::Over => v2::Phase::Over,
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
        walked_in: None,
        source: old.source,
    });
    v2::Seat {
        name: old.name,
        bot,
    }
}

fn record_1_to_2(old: v1::Record) -> v2::Record {
    v2::Record {
        mode: v2::Mode::Duel,
        level: 1,
        opponent: None,
        assets: v2::Assets::default(),
        actions: old.actions.into_iter().map(entry_1_to_2).collect(),
        names: old.names.into(),
        seed: old.seed,
        changes: old.changes,
        checksums: old.checksums,
        rules: old.rules.into_iter().map(rules_1_to_2).collect(),
    }
}

fn entry_1_to_2(old: v1::Entry) -> v2::Entry {
    let action = match old.action {
        v1::Action::Throw => v2::Action::Throw,
        v1::Action::Forfeit => v2::Action::Forfeit,
        v1::Action::Key(name) => v2::Action::Key(name),
        v1::Action::SetWind(wind) => v2::Action::SetWind(wind),
        v1::Action::Change(changes) => v2::Action::Change(changes),
        v1::Action::Reload(rules) => v2::Action::Reload(rules_1_to_2(rules)),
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
        values: old
            .values
            .into_iter()
            .map(|(name, value)| (name, value.into()))
            .collect(),
    }
}

fn script_data_2_to_3(old: v2::ScriptData) -> data_v3::ScriptData {
    data_v3::ScriptData {
        script: old.script,
        values: old.values,
        can_grow: false,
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
