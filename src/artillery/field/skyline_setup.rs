//! A duel's skylines, which both players must be able to win.

use crate::{
    artillery::{
        Aim, Bomb, Crater, Hook, Interpreter, Match, MatchEvent, Side, Terrain,
        seats::player::{PERSON_HEIGHT, PERSON_WIDTH},
    },
    base::{
        SCREEN_HEIGHT,
        geometry::point,
        message::{Message, message},
        value::Value,
    },
};

/// After this many random skylines that someone could not win, a flat one is used.
const SKYLINE_TRIES: usize = 20;

fn read_skyline(state: &Match, answer: Value) -> Result<Vec<i32>, Message> {
    let count = state.settings.buildings;
    match answer {
        Value::List(heights) if heights.len() == count as usize => heights
            .iter()
            .map(|height| height.whole_in("height", 0, state.settings.max_height))
            .collect(),
        _ => Err(message!(
            "give an array with a height for each of the {count} buildings",
            "{count} binanın her birinin yüksekliğini içeren bir dizi verin"
        )),
    }
}

fn read_places(state: &Match, answer: Value) -> Result<[usize; 2], Message> {
    let last = state.settings.buildings - 1;
    match &answer {
        Value::List(places) if places.len() == 2 => {
            let left = places[0].whole_in("left", 0, last - 1)?;
            Ok([
                left as usize,
                places[1].whole_in("right", left + 1, last)? as usize,
            ])
        }
        _ => Err(message!(
            "give two buildings' numbers: [left, right]",
            "iki binanın numarasını verin: [sol, sağ]"
        )),
    }
}

impl Match {
    pub fn raise_skyline(&mut self, interpreter: &dyn Interpreter) {
        let mut unfair_skylines = Vec::new();
        for _ in 0..SKYLINE_TRIES {
            let Some(heights) = self.decide(Hook::Skyline, "", Vec::new, interpreter, read_skyline)
            else {
                break;
            };
            self.field.terrain = Terrain::new(heights.clone());
            let Some(places) = self.decide(Hook::Places, "", Vec::new, interpreter, read_places)
            else {
                break;
            };
            if self.stand_if_fair(places) {
                return;
            }
            unfair_skylines.push(heights);
        }
        if unfair_skylines.len() == SKYLINE_TRIES && self.level.keeps_designed_skylines() {
            let is_fixed = unfair_skylines
                .iter()
                .all(|heights| *heights == unfair_skylines[0]);
            if self.warn_of_designed_skyline(is_fixed, interpreter) {
                return;
            }
        }
        let count = self.settings.buildings as usize;
        self.field.terrain = Terrain::new(vec![self.settings.max_height / 3; count]);
        (0..count / 2).any(|from_edge| self.stand_if_fair([from_edge, count - 1 - from_edge]));
    }

    /// A skyline is designed if a mod gave it, or if it is always the same. Tells whether it is.
    fn warn_of_designed_skyline(&mut self, is_fixed: bool, interpreter: &dyn Interpreter) -> bool {
        let Some(rules) = self.rulebook.current() else {
            return false;
        };
        let Ok(Some(provider)) = self.next_provider(Hook::Skyline, "", &[], false, interpreter)
        else {
            return false;
        };
        let source = &provider.source;
        if !is_fixed && *source == rules.base {
            return false;
        }
        let max_speed = self.settings.max_speed;
        let why = message!(
            "no plain throw can hit the other player here, with a max_speed of {max_speed}",
            "max_speed {max_speed} iken burada hiçbir düz atış rakibi vuramıyor"
        );
        let hint = message!(
            "the level is kept; lower it or raise max_speed if it is not meant to be dug through",
            "bölüm olduğu gibi oynanır; kazılarak geçilmeyecekse alçaltın ya da max_speed \
             değerini artırın"
        );
        let warning = interpreter
            .blame(source, Hook::Skyline, &why)
            .with_hint(Some(hint));
        if self.scoreboard.set() == 1 {
            self.reports
                .add(MatchEvent::Problem(warning.into_warning()));
        }
        true
    }

    /// Puts the people on their roofs, and tells whether each can hit the other.
    fn stand_if_fair(&mut self, places: [usize; 2]) -> bool {
        for (player, place) in self.players.iter_mut().zip(places) {
            let roof = self.field.terrain.building(place);
            player.at = point(
                roof.left + (roof.width() - PERSON_WIDTH) / 2,
                roof.top - PERSON_HEIGHT,
            );
        }
        Side::BOTH
            .into_iter()
            .all(|side| self.winning_aim(side, 0).is_some())
    }

    /// A plain throw that hits the opponent and spares the thrower, in the given wind.
    pub fn winning_aim(&self, side: Side, wind: i32) -> Option<Aim> {
        let speeds: Vec<i32> = (1..=self.settings.max_speed).collect();
        (60..90)
            .chain((0..60).rev())
            .map(|angle| side.facing(angle))
            .find_map(|angle| {
                let enough = 1 + speeds
                    .partition_point(|&speed| self.falls_short(side, Aim { angle, speed }, wind))
                    as i32;
                let near = (enough - 1).max(1)..=(enough + 1).min(self.settings.max_speed);
                near.map(|speed| Aim { angle, speed })
                    .find(|&aim| self.wins_with(side, aim, wind))
            })
    }

    /// Whether, with no buildings in the way, the bomb comes down before the opponent.
    fn falls_short(&self, side: Side, aim: Aim, wind: i32) -> bool {
        let target = self.players[side.other().index()].body().centre();
        let mut bomb = Bomb::thrown(self.players[side.index()].hand(), aim, &self.settings);
        for _ in 0..self.settings.flight_ticks() {
            bomb.advance(&self.settings, wind);
            if bomb.vy > 0.0 && bomb.y >= f64::from(target.y) {
                let is_left_of_target = bomb.x < f64::from(target.x);
                return is_left_of_target == (side == Side::LEFT);
            }
        }
        false
    }

    fn wins_with(&self, side: Side, aim: Aim, wind: i32) -> bool {
        let mut bomb = Bomb::thrown(self.players[side.index()].hand(), aim, &self.settings);
        for _ in 0..self.settings.flight_ticks() {
            if let Some(contact) =
                bomb.sweep(&self.settings, wind, &self.field.terrain, &self.people())
            {
                let blast = Crater {
                    centre: contact.at,
                    diameter: self.settings.crater_diameter,
                };
                let reaches = |side: Side| blast.reaches(self.player(side).body());
                return reaches(side.other()) && !reaches(side);
            }
            if bomb.y >= f64::from(SCREEN_HEIGHT) {
                break;
            }
        }
        false
    }
}
