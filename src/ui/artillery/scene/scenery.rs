//! Puts the scene together. It follows a match and never changes it.

use super::{
    artwork::Artwork,
    battle_sky,
    blasts::Blasts,
    city, colors,
    curtain::Curtain,
    missiles,
    people::{self, Person, Pose},
    sky,
};
use crate::{
    artillery::{AIR, About, Match, MatchEvent, Phase, Side, Terrain},
    base::{geometry::point, message::Lang, problem::Problem},
    gfx::{Blend, CLEAR, Canvas, Surface, color},
    script::Sandbox,
    ui::artillery::hud::{
        battle_readings,
        captions::Captions,
        readings::{self, Names},
    },
};
use std::cell::RefCell;

#[derive(Clone, Default)]
pub struct Scenery {
    ticks: u64,
    cloud_drift: i64,
    blasts: Blasts,
    captions: Captions,
    curtain: Curtain,
    /// The buildings as last painted, and the terrain that they show.
    city: RefCell<Option<(Terrain, Surface)>>,
    pub artwork: Artwork,
    /// The round whose name has been shown.
    named_round: u32,
    /// It has a briefing, and no rounds to name.
    pub is_mission: bool,
    /// It plays behind a menu, with no readings.
    pub is_backdrop: bool,
}

fn round_name(round: u32, lang: Lang) -> String {
    lang.pick(format!("Round {round}"), format!("{round}. raunt"))
}

impl Scenery {
    /// The same scene with no smoke or words left in it, for showing a throw again.
    pub fn cleared(&self) -> Self {
        Self {
            blasts: Blasts::default(),
            captions: Captions::default(),
            curtain: Curtain::default(),
            ..self.clone()
        }
    }

    /// One tick, in which `events` have happened. Gives the new failures of hooks that draw.
    pub fn tick(
        &mut self,
        state: &Match,
        events: &[MatchEvent],
        sandbox: &Sandbox,
    ) -> Vec<Problem> {
        self.name_round(state, sandbox);
        for event in events {
            self.blasts.observe(event, &state.field.landscape);
            self.captions.observe(event, state);
        }
        self.ticks += 1;
        self.cloud_drift += i64::from(state.field.wind) * 2;
        self.blasts.tick(state.field.wind);
        self.captions.tick();
        self.artwork.follow(state, self.ticks, sandbox)
    }

    /// One tick of it. It closes while a round is being prepared, and opens otherwise.
    pub fn move_curtain(&mut self, coming_round: Option<u32>, lang: Lang) {
        self.curtain.tick(coming_round.is_some());
        if let Some(round) = coming_round {
            self.captions.announce(&round_name(round, lang));
        }
    }

    pub fn is_fading(&self) -> bool {
        !self.curtain.is_open()
    }

    fn name_round(&mut self, state: &Match, sandbox: &Sandbox) {
        if !state.is_battle()
            || std::mem::replace(&mut self.named_round, state.scoreboard.set())
                == state.scoreboard.set()
        {
            return;
        }
        let round = round_name(state.scoreboard.set(), sandbox.lang());
        let about = state
            .field
            .landscape
            .source
            .as_ref()
            .and_then(|source| About::of(source, sandbox).ok());
        match about {
            _ if !state.is_aiming() || self.is_mission => {}
            Some(about) => self.captions.announce(&format!("{round}: {}", about.name)),
            None => self.captions.announce(&round),
        }
    }

    fn pose(&self, state: &Match, side: Side) -> Pose {
        let player = state.player(side);
        let centre = player.body().centre();
        let has_turn = state.turn == side;
        let is_threatened = || {
            state.bombs().iter().any(|bomb| {
                bomb.vy > 0.0
                    && (bomb.x - f64::from(centre.x)).hypot(bomb.y - f64::from(centre.y)) < 40.0
            })
        };
        let has_won = |point: Option<Side>| match state.scoreboard.verdict() {
            Some(verdict) => verdict.winners.contains(&side),
            None => point.is_some_and(|point| state.are_friends(point, side)),
        };
        let verdict = |point: Option<Side>| match has_won(point) {
            true => Pose::Cheering {
                is_jumping: (self.ticks / 10).is_multiple_of(2),
            },
            false => Pose::Scorched,
        };
        match &state.phase {
            Phase::Cheering { point, .. } if has_won(*point) && !player.is_out() => verdict(*point),
            _ if state.is_battle() && player.is_out() => Pose::Gone,
            _ if has_turn
                && !state.hit[side.index()]
                && let Some(leap) = player.leap =>
            {
                Pose::Walking {
                    direction: (leap.vx as i32).signum(),
                }
            }
            Phase::Aiming if has_turn => Pose::WindingUp,
            Phase::Walking { pixels, .. } if has_turn && player.fallen < 8 => Pose::Walking {
                direction: pixels.signum(),
            },
            Phase::Flying(_) | Phase::Settling { .. } if state.hit[side.index()] => Pose::Scorched,
            Phase::Flying(flight) if has_turn && flight.ticks() < 6 => Pose::Throwing,
            Phase::Flying(flight) if has_turn && flight.ticks() < 30 => Pose::FollowingThrough,
            Phase::Cheering { point, .. } => verdict(*point),
            Phase::Over => verdict(state.scoreboard.winner()),
            _ if is_threatened() || self.blasts.fire_near(centre) => Pose::Flinching,
            _ => Pose::Standing,
        }
    }

    fn draw_city(&self, canvas: &mut Canvas, state: &Match) {
        let terrain = &state.field.terrain;
        let mut city = self.city.borrow_mut();
        city.take_if(|(shown, _)| shown != terrain);
        let (_, picture) = city.get_or_insert_with(|| (terrain.clone(), city::paint(terrain)));
        canvas.put_image(point(0, 0), picture, Blend::Except(CLEAR));
        let bodies: Vec<_> = state.players.iter().map(|player| player.body()).collect();
        city::draw_roofs(canvas, terrain, &bodies, state.field.wind, self.ticks);
    }

    /// Everything that a blast shakes.
    fn draw_field(&self, canvas: &mut Canvas, state: &Match) {
        if !state.is_battle() {
            self.draw_city(canvas, state);
        }
        if let Some(ground) = state.field.terrain.ground() {
            canvas.put_image(point(0, 0), &ground.colors, Blend::Except(AIR));
        }
        if state.is_aiming() {
            readings::draw_aim(canvas, state);
        }
        for side in state.sides() {
            let person = Person {
                player: state.player(side),
                side,
                look: &self.artwork.looks[side.index()],
                pose: self.pose(state, side),
                is_on_the_left: if state.is_battle() {
                    state.player(side).at.x < 156
                } else {
                    side == Side::LEFT
                },
                held: self
                    .artwork
                    .weapon(&state.player(side).weapon)
                    .and_then(|about| about.icon.as_ref()),
            };
            people::draw_person(canvas, &person, self.ticks);
        }
        missiles::draw_things(canvas, state, &self.artwork, self.ticks);
        missiles::draw_bombs(canvas, state, &self.artwork, self.ticks);
        self.blasts.draw(canvas);
    }

    pub fn draw(
        &self,
        canvas: &mut Canvas,
        state: &Match,
        names: &Names,
        flashes: bool,
        lang: Lang,
    ) {
        if self.curtain.is_closed() {
            canvas.fill(canvas.bounds(), color::BLACK);
            return self.captions.draw(canvas, state);
        }
        let intensity = if flashes { self.blasts.intensity() } else { 0 };
        let background = self.artwork.background();
        let overlay = self.artwork.overlay.as_ref();
        let top_sheet = self.artwork.top_sheet.as_ref();
        let mixed = top_sheet
            .or(overlay)
            .and_then(|sheet| sheet.colors.as_ref())
            .or(background.map(|background| &background.colors));
        colors::install(
            &mut canvas.frame.palette,
            mixed.unwrap_or(&state.field.landscape.colors),
            intensity,
        );
        match background {
            Some(background) => background.draw(canvas, self.ticks, self.cloud_drift),
            None => sky::draw(canvas, self.ticks, self.cloud_drift),
        }
        battle_sky::draw_deep_water(canvas, &state.field.landscape);
        let jolt = (intensity as i32 + 2) / 4 * (self.ticks % 2) as i32;
        canvas.within(canvas.bounds().moved(0, jolt), |canvas| {
            self.draw_field(canvas, state)
        });
        battle_sky::draw_near_water(canvas, &state.field.landscape, self.ticks);
        if let Some(overlay) = overlay {
            canvas.put_image(point(0, 0), &overlay.surface, Blend::Except(CLEAR));
        }
        if self.is_backdrop {
            return;
        }
        readings::draw_pointers(canvas, state);
        if state.is_battle() {
            battle_readings::draw(canvas, state, names, &self.artwork, lang);
        } else {
            readings::draw(canvas, state, names, lang);
        }
        if let Some(sheet) = top_sheet {
            canvas.put_image(point(0, 0), &sheet.surface, Blend::Except(CLEAR));
        }
        self.curtain.draw(canvas);
        self.captions.draw(canvas, state);
        readings::draw_verdict(canvas, state, names, lang);
    }
}
