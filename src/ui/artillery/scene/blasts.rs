//! Fireballs, debris and smoke. They have their own random generator, so they never change the
//! match.

use super::colors::{self, dither};
use crate::{
    artillery::{Crater, Landscape, MatchEvent},
    base::{
        Random,
        geometry::{Point, point, rect},
        random_below, seeded,
    },
    gfx::{Canvas, color},
};

const FIRE_TICKS: i32 = 22;
const MOST_PARTICLES: usize = 600;
const DEBRIS_COLORS: [u8; 6] = [
    colors::FLAME,
    color::YELLOW,
    colors::WALL + 11,
    colors::WINDOW_WARM,
    colors::WALL + 2,
    colors::SOOT,
];
/// A fireball's discs, from the outside in.
const FIRE_COLORS: [u8; 4] = [color::RED, colors::FLAME, color::YELLOW, color::WHITE];

/// A piece of debris or a puff of smoke.
#[derive(Clone)]
struct Particle {
    x: f32,
    y: f32,
    speed_x: f32,
    speed_y: f32,
    ticks_left: i32,
    ink: u8,
    is_smoke: bool,
}

fn random_between(random: &mut Random, low: f32, high: f32) -> f32 {
    low + (high - low) * random_below(random, 1000) as f32 / 1000.0
}

impl Particle {
    /// `index` counts the particles of one blast. Every fifth is smoke.
    fn new(centre: Point, index: usize, random: &mut Random) -> Self {
        let x = centre.x as f32 + random_between(random, -3.0, 3.0);
        let y = centre.y as f32 + random_between(random, -3.0, 3.0);
        if index.is_multiple_of(5) {
            Self {
                x,
                y,
                speed_x: random_between(random, -0.2, 0.2),
                speed_y: random_between(random, -0.45, -0.1),
                ticks_left: random_between(random, 30.0, 90.0) as i32,
                ink: colors::SMOKE + (index % 2) as u8,
                is_smoke: true,
            }
        } else {
            Self {
                x,
                y,
                speed_x: random_between(random, -1.5, 1.5),
                speed_y: random_between(random, -2.3, 0.2),
                ticks_left: random_between(random, 30.0, 60.0) as i32,
                ink: DEBRIS_COLORS[index % DEBRIS_COLORS.len()],
                is_smoke: false,
            }
        }
    }

    /// Smoke drifts with the wind, and debris falls.
    fn tick(&mut self, wind: i32) {
        if self.is_smoke {
            self.x += self.speed_x + wind as f32 * 0.04;
        } else {
            self.x += self.speed_x;
            self.speed_y += 0.07;
        }
        self.y += self.speed_y;
        self.ticks_left -= 1;
    }

    fn draw(&self, canvas: &mut Canvas) {
        let at = point(self.x as i32, self.y as i32);
        if !self.is_smoke {
            let size = if self.ticks_left > 36 { 2 } else { 1 };
            canvas.fill(rect(at.x, at.y, size, size), self.ink);
            return;
        }
        // A puff is a small disc that loses more of its dots as it ages.
        let puff = Crater {
            centre: at,
            diameter: 7,
        };
        for dot in puff.bounds().points() {
            if puff.covers(dot) && dither(dot.x, dot.y) < self.ticks_left / 5 {
                canvas.put_pixel(dot, self.ink);
            }
        }
    }
}

#[derive(Clone)]
struct Fire {
    crater: Crater,
    /// In ticks.
    age: i32,
}

impl Fire {
    /// It grows for five ticks, then shrinks, rises and loses its white core.
    fn draw(&self, canvas: &mut Canvas) {
        let full_radius = self.crater.diameter / 2 + 2;
        let radius = if self.age < 5 {
            full_radius * (self.age + 2) / 6
        } else {
            full_radius * (FIRE_TICKS - self.age) / (FIRE_TICKS - 5)
        };
        let centre = self.crater.centre.moved(0, -self.age / 8);
        let layers = if self.age < 11 { 4 } else { 3 };
        for (layer, &ink) in FIRE_COLORS[..layers].iter().enumerate() {
            let ninths = 9 - layer as i32 * 2;
            canvas.disc(centre, radius * ninths / 9, ink);
        }
    }
}

#[derive(Clone)]
pub struct Blasts {
    fires: Vec<Fire>,
    particles: Vec<Particle>,
    random: Random,
}

impl Default for Blasts {
    fn default() -> Self {
        Self {
            fires: Vec::new(),
            particles: Vec::new(),
            random: seeded(0),
        }
    }
}

impl Blasts {
    pub fn observe(&mut self, event: &MatchEvent, land: &Landscape) {
        match *event {
            MatchEvent::Blast(crater) => self.add(crater),
            MatchEvent::Dust(disc) => {
                self.spray(disc.centre, disc.diameter as usize / 3, land.dirt)
            }
            MatchEvent::Splash(at) => self.spray(at, 24, land.water_colors[2]),
            _ => {}
        }
    }

    /// Drops or crumbs of one colour, with no fire and no smoke.
    fn spray(&mut self, from: Point, count: usize, ink: u8) {
        for _ in 0..count.min(MOST_PARTICLES - self.particles.len()) {
            let mut drop = Particle::new(from, 1, &mut self.random);
            drop.speed_x /= 2.0;
            drop.ticks_left /= 2;
            drop.ink = ink;
            self.particles.push(drop);
        }
    }

    fn add(&mut self, crater: Crater) {
        self.fires.push(Fire { crater, age: 0 });
        let wanted = 10 + crater.diameter as usize * 3 / 2;
        let room = MOST_PARTICLES - self.particles.len();
        for index in 0..wanted.min(room) {
            let particle = Particle::new(crater.centre, index, &mut self.random);
            self.particles.push(particle);
        }
    }

    pub fn tick(&mut self, wind: i32) {
        for fire in &mut self.fires {
            fire.age += 1;
        }
        self.fires.retain(|fire| fire.age < FIRE_TICKS);
        for particle in &mut self.particles {
            particle.tick(wind);
        }
        self.particles.retain(|particle| particle.ticks_left > 0);
    }

    /// How strongly the blasts still light and shake the scene: from 0 to 8.
    pub fn intensity(&self) -> u32 {
        let mut strongest: u32 = 0;
        for fire in &self.fires {
            let freshness = (8 - fire.age).max(0);
            let strength = freshness * fire.crater.diameter.min(16) / 16;
            strongest = strongest.max(strength as u32);
        }
        strongest
    }

    pub fn fire_near(&self, at: Point) -> bool {
        self.fires
            .iter()
            .any(|fire| fire.crater.widened(80).covers(at))
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        for particle in &self.particles {
            particle.draw(canvas);
        }
        for fire in &self.fires {
            fire.draw(canvas);
        }
    }
}
