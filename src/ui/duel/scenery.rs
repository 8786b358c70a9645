//! Puts the scene together. It follows a match and never changes it.

use super::{
    blasts::Blasts,
    city, colors,
    hud::{self, Names},
    people::{self, Pose},
    sky,
};
use crate::{
    base::{geometry::point, message::Lang, problem::Problem, value::Value},
    duel::{Match, MatchEvent, Phase, RuleSet, Side, Terrain},
    gfx::{Blend, Canvas, Surface, color},
    script::{CLEAR, Sandbox},
};
use std::cell::RefCell;

#[derive(Clone, Default)]
pub struct Scenery {
    ticks: u64,
    cloud_drift: i64,
    blasts: Blasts,
    /// The buildings as last painted, and the terrain that they show.
    city: RefCell<Option<(Terrain, Surface)>>,
    /// What a mod's `draw` hook has painted.
    overlay: Option<Surface>,
    /// The rules whose `draw` has failed. It is told once and not called again.
    broken_draw: Option<RuleSet>,
}

impl Scenery {
    pub fn observe(&mut self, events: &[MatchEvent]) {
        for event in events {
            if let MatchEvent::Blast(crater) = event {
                self.blasts.add(*crater);
            }
        }
    }

    pub fn tick(&mut self, duel: &Match, sandbox: &Sandbox) -> Result<(), Problem> {
        self.ticks += 1;
        self.cloud_drift += i64::from(duel.wind) * 2;
        self.blasts.tick(duel.wind);
        self.overlay = None;
        if self.broken_draw.as_ref() != duel.current_rules() {
            self.overlay = sandbox
                .overlay(duel)
                .inspect_err(|_| self.broken_draw = duel.current_rules().cloned())?;
        }
        Ok(())
    }

    fn pose(&self, duel: &Match, side: Side) -> Pose {
        let centre = duel.players[side.index()].body().centre();
        let cheering = Pose::Cheering {
            is_jumping: (self.ticks / 10).is_multiple_of(2),
        };
        let is_threatened = || {
            duel.bombs().iter().any(|bomb| {
                bomb.vy > 0.0
                    && (bomb.x - f64::from(centre.x)).hypot(bomb.y - f64::from(centre.y)) < 40.0
            })
        };
        match &duel.phase {
            Phase::Aiming if duel.turn == side => Pose::WindingUp,
            Phase::Flying(flight) if flight.shot.hit[side.index()] => Pose::Scorched,
            Phase::Flying(flight) if duel.turn == side && flight.ticks() < 6 => Pose::Throwing,
            Phase::Flying(flight) if duel.turn == side && flight.ticks() < 30 => {
                Pose::FollowingThrough
            }
            Phase::Settling { hit, .. } if hit[side.index()] => Pose::Scorched,
            Phase::Cheering { point, .. } => {
                if *point == Some(side) {
                    cheering
                } else {
                    Pose::Scorched
                }
            }
            Phase::Over => {
                if duel.winner == Some(side) {
                    cheering
                } else {
                    Pose::Scorched
                }
            }
            _ if is_threatened() || self.blasts.fire_near(centre) => Pose::Flinching,
            _ => Pose::Standing,
        }
    }

    fn draw_city(&self, canvas: &mut Canvas, terrain: &Terrain) {
        let mut city = self.city.borrow_mut();
        city.take_if(|(shown, _)| shown != terrain);
        let (_, picture) = city.get_or_insert_with(|| (terrain.clone(), city::paint(terrain)));
        canvas.put_image(point(0, 0), picture, Blend::Except(CLEAR));
    }

    pub fn draw(
        &self,
        canvas: &mut Canvas,
        duel: &Match,
        names: &Names,
        flashes: bool,
        lang: Lang,
    ) {
        let intensity = if flashes { self.blasts.intensity() } else { 0 };
        colors::install(&mut canvas.frame.palette, intensity);
        sky::draw(canvas, self.ticks, self.cloud_drift);
        let jolt = (intensity as i32 + 2) / 4 * (self.ticks % 2) as i32;
        canvas.within(canvas.bounds().moved(0, jolt), |canvas| {
            self.draw_city(canvas, &duel.terrain);
            city::draw_roofs(
                canvas,
                &duel.terrain,
                &duel.players.each_ref().map(|player| player.body()),
                duel.wind,
                self.ticks,
            );
            if duel.is_aiming() {
                hud::draw_aim(canvas, duel);
            }
            for side in Side::BOTH {
                people::draw_person(
                    canvas,
                    &duel.players[side.index()],
                    side,
                    self.pose(duel, side),
                    self.ticks,
                );
            }
            draw_bombs(canvas, duel, self.ticks);
            self.blasts.draw(canvas);
        });
        if let Some(overlay) = &self.overlay {
            canvas.put_image(point(0, 0), overlay, Blend::Except(CLEAR));
        }
        hud::draw_pointers(canvas, duel);
        hud::draw(canvas, duel, names, lang);
        hud::draw_verdict(canvas, duel, names, lang);
    }
}

fn draw_bombs(canvas: &mut Canvas, duel: &Match, ticks: u64) {
    let Phase::Flying(flight) = &duel.phase else {
        return;
    };
    for (age, &(x, y)) in flight
        .shot
        .path
        .iter()
        .rev()
        .take(16)
        .enumerate()
        .skip(2)
        .step_by(2)
    {
        canvas.put_pixel(
            point(x, y),
            if age < 8 {
                colors::FLAME
            } else {
                colors::SMOKE + 1
            },
        );
    }
    for bomb in &flight.bombs {
        let ink = bomb
            .extra
            .get("color")
            .and_then(Value::as_number)
            .map_or(color::BLACK, |ink| ink as u8);
        people::draw_bomb(canvas, bomb.pixel(), ink, ticks);
    }
}
