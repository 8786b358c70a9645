//! Fireballs, debris and smoke. They have a generator of their own, so they never disturb the
//! match.

use super::inks::{self, dither};
use crate::{
    base::{
        Random,
        geometry::{point, rect},
        random_below, seeded,
    },
    duel::Crater,
    gfx::{Canvas, color},
};

const FIRE_TICKS: i32 = 22;
const MOST_SPECKS: usize = 600;

#[derive(Clone)]
struct Speck {
    position: (f32, f32),
    velocity: (f32, f32),
    ticks_left: i32,
    ink: u8,
    is_smoke: bool,
}

#[derive(Clone)]
pub struct Blasts {
    /// Each with its age.
    fires: Vec<(Crater, i32)>,
    specks: Vec<Speck>,
    random: Random,
}

impl Default for Blasts {
    fn default() -> Self {
        Self {
            fires: Vec::new(),
            specks: Vec::new(),
            random: seeded(0),
        }
    }
}

impl Blasts {
    pub fn add(&mut self, crater: Crater) {
        self.fires.push((crater, 0));
        let count = (10 + crater.diameter as usize * 3 / 2).min(MOST_SPECKS - self.specks.len());
        let mut between = |low: f32, high: f32| {
            low + (high - low) * random_below(&mut self.random, 1000) as f32 / 1000.0
        };
        for index in 0..count {
            let is_smoke = index % 5 == 0;
            let inks = [
                inks::FLAME,
                color::YELLOW,
                inks::WALL + 11,
                inks::WINDOW_WARM,
                inks::WALL + 2,
                inks::SOOT,
            ];
            self.specks.push(Speck {
                position: (
                    crater.centre.x as f32 + between(-3.0, 3.0),
                    crater.centre.y as f32 + between(-3.0, 3.0),
                ),
                velocity: if is_smoke {
                    (between(-0.2, 0.2), between(-0.45, -0.1))
                } else {
                    (between(-1.5, 1.5), between(-2.3, 0.2))
                },
                ticks_left: between(30.0, if is_smoke { 90.0 } else { 60.0 }) as i32,
                ink: if is_smoke {
                    inks::SMOKE + (index % 2) as u8
                } else {
                    inks[index % inks.len()]
                },
                is_smoke,
            });
        }
    }

    pub fn tick(&mut self, wind: i32) {
        self.fires.retain_mut(|(_, age)| {
            *age += 1;
            *age < FIRE_TICKS
        });
        self.specks.retain_mut(|speck| {
            speck.velocity.1 += if speck.is_smoke { 0.0 } else { 0.07 };
            speck.position.0 += speck.velocity.0
                + if speck.is_smoke {
                    wind as f32 * 0.04
                } else {
                    0.0
                };
            speck.position.1 += speck.velocity.1;
            speck.ticks_left -= 1;
            speck.ticks_left > 0
        });
    }

    /// How strongly the newest blast still lights and shakes the scene: from 0 to 8.
    pub fn violence(&self) -> u32 {
        self.fires
            .iter()
            .map(|&(crater, age)| ((8 - age).max(0) * crater.diameter.min(16) / 16) as u32)
            .max()
            .unwrap_or(0)
    }

    pub fn fire_near(&self, at: crate::base::geometry::Point) -> bool {
        self.fires.iter().any(|(crater, _)| {
            Crater {
                diameter: crater.diameter + 80,
                ..*crater
            }
            .covers(at)
        })
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        for speck in &self.specks {
            let at = point(speck.position.0 as i32, speck.position.1 as i32);
            if speck.is_smoke {
                let puff = Crater {
                    centre: at,
                    diameter: 7,
                };
                let dots = puff
                    .bounds()
                    .points()
                    .filter(|&dot| puff.covers(dot) && dither(dot.x, dot.y) < speck.ticks_left / 5);
                dots.for_each(|dot| canvas.put_pixel(dot, speck.ink));
            } else {
                let size = 1 + i32::from(speck.ticks_left > 36);
                canvas.fill(rect(at.x, at.y, size, size), speck.ink);
            }
        }
        for &(crater, age) in &self.fires {
            let full = crater.diameter / 2 + 2;
            let radius = if age < 5 {
                full * (age + 2) / 6
            } else {
                full * (FIRE_TICKS - age) / (FIRE_TICKS - 5)
            };
            let layers = [color::RED, inks::FLAME, color::YELLOW, color::WHITE]
                .into_iter()
                .take(if age < 11 { 4 } else { 3 });
            for (layer, ink) in (0..).zip(layers) {
                canvas.disc(
                    crater.centre.moved(0, -age / 8),
                    radius * (9 - layer * 2) / 9,
                    ink,
                );
            }
        }
    }
}
