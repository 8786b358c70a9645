//! Checks that a loaded match can be played.

use crate::{
    artillery::{
        Aim, Bomb, Leap, MOST_STARS, Match, Mode, Phase, Settings, Side,
        field::thing::MOST_THINGS,
        hooks::{about::HIGHEST_PRICE, field_access::MOST_MIXED_COLORS},
        physics::bomb::MOST_BOMBS,
        seats::{
            player::{MOST_HEALTH, MOST_MONEY, MOST_OWNED, STANDING_ROOM},
            side::MOST_PLAYERS,
        },
        state::STRONGEST_WIND,
    },
    base::{
        SCREEN_HEIGHT, SCREEN_WIDTH,
        message::{Message, message},
        value::Value,
    },
};

const LARGEST_COUNT: i32 = 1_000_000_000;

fn check(name: &str, number: impl Into<Value>, low: i32, high: i32) -> Result<(), Message> {
    number.into().whole_in(name, low, high).map(drop)
}

pub fn check_player_count(mode: Mode, count: usize) -> Result<(), Message> {
    match mode {
        Mode::Duel => check("players", count, 2, 2),
        Mode::Battle => check("players", count, 1, MOST_PLAYERS as i32),
    }
}

pub fn check_teams(teams: &[Side], players: usize) -> Result<(), Message> {
    let count = teams.len();
    match teams {
        [] => Ok(()),
        _ if count != players => Err(message!(
            "teams: give one for each of the {players} players, not {count}",
            "teams: {players} oyuncunun her biri için bir takım yazın; {count} tane yazılmış"
        )),
        [first, others @ ..] if players > 1 && others.iter().all(|team| team == first) => {
            Err(message!(
                "teams: everyone is in one team, so there is nobody to fight",
                "teams: herkes aynı takımda; savaşacak kimse yok"
            ))
        }
        _ => Ok(()),
    }
}

impl Match {
    pub fn check_aim(&self, aim: Aim) -> Result<(), Message> {
        check("angle", aim.angle, 0, 359)?;
        check("speed", aim.speed, 1, self.settings.max_speed)
    }

    pub fn check_side(&self, side: Side) -> Result<(), Message> {
        check("player", side, 0, self.players.len() as i32 - 1)
    }

    /// Refuses numbers that only a badly edited file can hold.
    pub fn validate(&self) -> Result<(), Message> {
        Settings::from_fields(self.settings.to_fields())?;
        check("wind", self.field.wind, -STRONGEST_WIND, STRONGEST_WIND)?;
        check("set", self.scoreboard.set(), 0, LARGEST_COUNT)?;
        check("turns", self.scoreboard.turns(), 0, LARGEST_COUNT)?;
        check("steps", self.steps, 0, SCREEN_WIDTH)?;
        check("water", self.field.landscape.water, 0, SCREEN_HEIGHT)?;
        check(
            "colors",
            self.field.landscape.colors.0.len(),
            0,
            MOST_MIXED_COLORS as i32,
        )?;
        check("things", self.field.things.len(), 0, MOST_THINGS as i32)?;
        Value::from(self.clock as f64).number_in("clock", 0.0, 1e15)?;
        let stars = self.scoreboard.verdict().map_or(0, |verdict| verdict.stars);
        check("stars", i32::from(stars), 0, MOST_STARS.into())?;
        check("skipped", self.this_turn.skipped_before, 0, LARGEST_COUNT)?;
        self.validate_players()?;
        for offer in self.armoury.offers() {
            check("price", offer.price, 0, HIGHEST_PRICE)?;
            check("count", offer.count, 1, MOST_OWNED)?;
        }
        Bomb::list_from_value(
            Value::list(self.bombs().iter().map(Bomb::to_value)),
            MOST_BOMBS,
        )?;
        let is_terrain_right = self.field.terrain.heights().is_empty() == self.is_battle();
        if self.rulebook.history().is_empty()
            || (self.is_over() && !self.scoreboard.is_decided())
            || !is_terrain_right
        {
            return Err(message!(
                "the rules, the terrain or the winner are missing",
                "kurallar, arazi ya da kazanan eksik"
            ));
        }
        Ok(())
    }

    fn validate_players(&self) -> Result<(), Message> {
        let count = self.players.len();
        check_player_count(self.mode, count)?;
        let mut lengths = vec![self.scoreboard.points().len(), self.hit.len()];
        let mut sides = vec![Some(self.turn)];
        sides.extend(self.scoreboard.winners().iter().copied().map(Some));
        match &self.phase {
            Phase::Flying(flight) => lengths.push(flight.shot.hit.len()),
            Phase::Cheering { point, next, .. } => sides.extend([*point, Some(*next)]),
            Phase::Shopping { next } => sides.push(Some(*next)),
            Phase::Walking { pixels, .. } => check("pixels", *pixels, -SCREEN_WIDTH, SCREEN_WIDTH)?,
            _ => {}
        }
        sides.extend(
            self.field
                .things
                .iter()
                .flat_map(|thing| [Some(thing.owner), thing.on]),
        );
        sides
            .into_iter()
            .flatten()
            .try_for_each(|side| self.check_side(side))?;
        for player in &self.players {
            self.check_aim(player.aim)?;
            check("x", player.at.x, 0, STANDING_ROOM.right)?;
            check("y", player.at.y, 0, STANDING_ROOM.bottom)?;
            player.leap.iter().try_for_each(Leap::check)?;
            check("health", player.health, 0, MOST_HEALTH)?;
            check("money", player.money, 0, MOST_MONEY)?;
            check("fallen", player.fallen, 0, SCREEN_HEIGHT + 1)?;
            check("throws", player.throws, 0, LARGEST_COUNT)?;
            for (name, owned) in &player.weapons {
                check(name, *owned, 0, MOST_OWNED)?;
            }
            lengths.extend(player.last.iter().map(|shot| shot.hit.len()));
        }
        for length in lengths {
            check("players", length, count as i32, count as i32)?;
        }
        self.scoreboard
            .points()
            .iter()
            .try_for_each(|&points| check("score", points, 0, LARGEST_COUNT))
    }
}
