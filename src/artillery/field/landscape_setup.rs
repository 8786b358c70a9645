//! The ground of a battle's round, and where people stand on it.

use super::{
    mask::FIELD,
    painted_ground::{AIR, Ground},
};
use crate::{
    artillery::{
        Hook, Interpreter, Landscape, Match, MixedColors, Sheet, Terrain,
        hooks::providers::Provider,
        seats::player::{PERSON_HEIGHT, PERSON_WIDTH, STANDING_ROOM, rests_on, trunk},
    },
    base::{
        SCREEN_HEIGHT, SCREEN_WIDTH,
        geometry::{Point, Rect, point, rect},
        message::{Message, message},
        problem::Problem,
        random_below, sizes,
        source::Source,
        value::Value,
    },
};

use std::collections::BTreeSet;

/// Played when none of the battle's own can be.
const SPARE_LANDSCAPE: &str = "scripts/landscapes/hills.rhai";
/// The air that a thrower needs above the head.
const HEADROOM: i32 = 7;
/// Between two people, in pixels.
const LEAST_GAP: i32 = 16;

fn read_spots(state: &Match, answer: Value) -> Result<Vec<i32>, Message> {
    let count = state.players.len();
    match answer {
        // A landscape may list four, whatever the number of players.
        Value::List(spots) if spots.len() >= count => spots[..count]
            .iter()
            .map(|x| x.whole_in("x", 0, SCREEN_WIDTH))
            .collect(),
        _ => Err(message!(
            "give an array with an x for each of the {count} players",
            "{count} oyuncunun her biri için bir x içeren bir dizi verin"
        )),
    }
}

fn soft_colors(answer: &Value) -> Result<Vec<u8>, Message> {
    let colors = answer.field("soft").clone().into_items();
    let read = |color: &Value| color.whole_in("soft", 1, 254).map(|color| color as u8);
    let unique: Result<BTreeSet<u8>, Message> = colors.iter().map(read).collect();
    Ok(Vec::from_iter(unique?))
}

impl Match {
    pub fn raise_landscape(&mut self, interpreter: &dyn Interpreter) {
        let level = self.level;
        let sets_numbers = |land: &Landscape| {
            land.source.as_ref().is_some_and(|source| {
                interpreter.defines(source, Hook::Settings, level) != Ok(false)
            })
        };
        let mut had_own_numbers = false;
        loop {
            had_own_numbers |= sets_numbers(&self.field.landscape);
            let Some(source) = self.pick_landscape(interpreter) else {
                self.lay_flat_ground();
                break;
            };
            match self.lay_out(&source, interpreter) {
                Ok(()) => break,
                Err(problem) => self.reports.add_broken(&source, problem),
            }
        }
        if had_own_numbers || sets_numbers(&self.field.landscape) {
            self.reload_settings(interpreter);
        }
        for player in &mut self.players {
            let is_on_the_left = player.body().centre().x < SCREEN_WIDTH / 2;
            let angle = self.settings.start_angle;
            player.aim.angle = if is_on_the_left { angle } else { 180 - angle };
        }
    }

    /// Any that works, and not the last round's if there is another.
    fn pick_landscape(&mut self, interpreter: &dyn Interpreter) -> Option<Source> {
        let assets = self.assets.clone();
        let mut sound: Vec<&Source> = assets
            .landscapes
            .iter()
            .filter(|source| !self.reports.is_broken(source))
            .collect();
        if sound.len() > 1 {
            sound.retain(|source| source.stem() != self.field.landscape.name());
        }
        let index = random_below(&mut self.script_state.random, sound.len() as u64);
        let spare = || {
            Some(interpreter.stock(SPARE_LANDSCAPE)).filter(|spare| !self.reports.is_broken(spare))
        };
        sound
            .get(sizes::length(index))
            .copied()
            .cloned()
            .or_else(spare)
    }

    fn lay_flat_ground(&mut self) {
        self.field.landscape = Landscape::default();
        let mut sheet = Sheet::new(AIR, None);
        sheet
            .surface
            .fill(Rect { top: 160, ..FIELD }, self.field.landscape.dirt);
        self.field.terrain = Terrain::landscape(Ground::painted(sheet.surface));
        self.stand_near(&self.even_spots());
    }

    fn even_spots(&self) -> Vec<i32> {
        let count = self.players.len() as i32;
        (0..count)
            .map(|index| (2 * index + 1) * SCREEN_WIDTH / (2 * count))
            .collect()
    }

    fn lay_out(&mut self, source: &Source, interpreter: &dyn Interpreter) -> Result<(), Problem> {
        let hook = Hook::Landscape;
        let blame = |why: Message| interpreter.blame(source, hook, &why);
        interpreter.start(source, self.level, &mut self.script_state)?;
        let provider = Provider {
            source: source.clone(),
            has_every_hook: true,
        };
        let mut question = self.question(&provider, hook, Vec::new());
        let arguments = self.arguments(&mut question, interpreter);
        let mut sheet = Sheet::new(AIR, Some(MixedColors::default()));
        let (answer, change) = interpreter.paint(
            self.call(&question, &arguments),
            &self.script_state,
            &mut sheet,
        )?;
        let land = Landscape::from_answer(&answer).map_err(blame)?;
        let soft = match self.level.has_game_modes() {
            true => soft_colors(&answer).map_err(blame)?,
            false => Vec::new(),
        };
        let terrain = Terrain::landscape(Ground::painted(sheet.surface)).with_soft_colors(&soft);
        match terrain.solid().count() as i32 {
            0 => {
                return Err(blame(message!(
                    "the landscape is empty: paint some ground, in any colour but 0",
                    "arazi boş: 0 dışında bir renkle biraz zemin çizin"
                )));
            }
            count if count == SCREEN_WIDTH * SCREEN_HEIGHT => {
                return Err(blame(message!(
                    "the landscape is wholly solid: leave the air in colour 0",
                    "arazi tümüyle dolu: havayı 0 renginde bırakın"
                )));
            }
            _ => {}
        }
        self.accept(change, self.turn);
        self.field.terrain = terrain;
        self.field.landscape = Landscape {
            source: Some(source.clone()),
            seed: rand::Rng::next_u64(&mut self.script_state.random),
            colors: sheet.colors.unwrap_or_default(),
            ..land
        };
        let spots = self.decide(Hook::Spots, "", Vec::new, interpreter, read_spots);
        if self.stand_near(&spots.unwrap_or_else(|| self.even_spots())) {
            return Ok(());
        }
        let count = self.players.len();
        let air = PERSON_HEIGHT + HEADROOM;
        Err(blame(message!(
            "there is no room for {count} people: each needs dry ground with {air} pixels of air \
             above it",
            "{count} kişiye yer yok: her birine üstünde {air} piksel hava olan kuru bir zemin \
             gerekir"
        )))
    }

    /// The highest place in a column where a person can stand and throw, down to `lowest_foot`.
    fn standing_place(&self, left: i32, lowest_foot: i32) -> Option<Point> {
        let is_good = |at: &Point| {
            let body = trunk(*at);
            let with_hand = rect(
                body.left,
                body.top - HEADROOM,
                body.width(),
                PERSON_HEIGHT + HEADROOM,
            );
            rests_on(&self.field.terrain, body) && self.field.terrain.is_clear(with_hand)
        };
        (HEADROOM..=lowest_foot - PERSON_HEIGHT)
            .map(|top| point(left, top))
            .find(is_good)
    }

    /// Puts each person on the good place nearest to their x. False if one finds none.
    fn stand_near(&mut self, spots: &[i32]) -> bool {
        let mut places: Vec<Point> = Vec::new();
        for &spot in spots {
            let mut columns: Vec<i32> = (0..=STANDING_ROOM.right).collect();
            columns.retain(|&left| {
                places
                    .iter()
                    .all(|other| (other.x - left).abs() >= LEAST_GAP)
            });
            columns.sort_by_key(|&left| (left + PERSON_WIDTH / 2 - spot).abs());
            let nearest = |lowest_foot: i32| {
                columns
                    .iter()
                    .find_map(|&left| self.standing_place(left, lowest_foot))
            };
            // The bare foot of the screen will do only if the painted ground has no place.
            match nearest(self.field.landscape.water - 1)
                .or_else(|| nearest(self.field.landscape.water))
            {
                Some(place) => places.push(place),
                None => return false,
            }
        }
        for (player, place) in self.players.iter_mut().zip(places) {
            player.at = place;
        }
        true
    }
}
