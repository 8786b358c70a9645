//! What is solid: a duel's buildings, and ground that was painted or added.

use super::{
    crater::{Crater, WIDEST_CRATER},
    mask::{FIELD, Mask, Run},
    painted_ground::{AIR, Ground},
};
use crate::{
    base::{
        SCREEN_HEIGHT, SCREEN_WIDTH,
        geometry::{Point, Rect, point, rect},
        message::{Message, message},
    },
    gfx::CLEAR,
};
use std::sync::Arc;

/// One of the standard palette's darkest greys.
const SOOT: u8 = 18;
const SOOT_WIDTH: i32 = 3;

/// A copy costs little until it is changed, since every hook and every look ahead gets one.
#[derive(Clone, Debug, PartialEq)]
pub struct Terrain {
    /// Of the buildings. A landscape has none.
    heights: Vec<i32>,
    /// The holes in the buildings.
    craters: Vec<Crater>,
    ground: Option<Arc<Ground>>,
    /// With the soft pixels, which hang together and fall like any others.
    solid: Arc<Mask>,
    /// Ground in these colours is only scenery, which people and bombs pass through.
    soft: Arc<[u8]>,
}

pub fn runs_of(area: Rect) -> impl Iterator<Item = Run> {
    let Rect {
        left,
        top,
        right,
        bottom,
    } = area.intersect(FIELD);
    (top..=bottom)
        .filter(move |_| left <= right)
        .map(move |y| Run { y, left, right })
}

impl Terrain {
    pub fn new(heights: Vec<i32>) -> Self {
        let mut terrain = Self {
            heights,
            craters: Vec::new(),
            ground: None,
            solid: Arc::default(),
            soft: Arc::default(),
        };
        let mut solid = Mask::default();
        for building in terrain.buildings() {
            runs_of(building).for_each(|run| solid.add_run(run));
        }
        terrain.solid = Arc::new(solid);
        terrain
    }

    pub fn landscape(ground: Ground) -> Self {
        Self {
            heights: Vec::new(),
            craters: Vec::new(),
            solid: Arc::new(ground.solid()),
            ground: Some(Arc::new(ground)),
            soft: Arc::default(),
        }
    }

    pub fn with_soft_colors(self, colors: &[u8]) -> Self {
        Self {
            soft: colors.into(),
            ..self
        }
    }

    pub fn soft_colors(&self) -> &[u8] {
        &self.soft
    }

    /// The terrain that a file describes. Refuses what no match could have made.
    pub fn rebuilt(
        heights: Vec<i32>,
        craters: Vec<Crater>,
        ground: Option<Ground>,
    ) -> Result<Self, Message> {
        let is_landscape = heights.is_empty() && ground.is_some();
        let is_skyline = (2..=32).contains(&heights.len())
            && heights.iter().all(|height| (0..=150).contains(height));
        if !is_landscape && !is_skyline {
            return Err(message!(
                "there must be 2 to 32 heights, each from 0 to 150",
                "her biri 0 ile 150 arasında 2-32 yükseklik olmalı"
            ));
        }
        let mut terrain = Self::new(heights);
        for crater in craters {
            let is_near = FIELD
                .inset(-WIDEST_CRATER, -WIDEST_CRATER)
                .contains(crater.centre);
            if !is_near || !(1..=WIDEST_CRATER).contains(&crater.diameter) {
                return Err(message!(
                    "a crater must be on the screen, with a diameter from 1 to 200",
                    "krater ekranda, çapı da 1 ile 200 arasında olmalı"
                ));
            }
            terrain.dig(crater);
        }
        if let Some(ground) = ground {
            let solid = ground.solid();
            if ground.loose.without(&solid).count() > 0 {
                return Err(message!("air cannot be falling", "hava düşüyor olamaz"));
            }
            for run in solid.runs() {
                Arc::make_mut(&mut terrain.solid).add_run(run);
            }
            terrain.ground = Some(Arc::new(ground));
        }
        Ok(terrain)
    }

    pub fn heights(&self) -> &[i32] {
        &self.heights
    }

    pub fn craters(&self) -> &[Crater] {
        &self.craters
    }

    pub fn ground(&self) -> Option<&Ground> {
        self.ground.as_deref()
    }

    pub fn solid(&self) -> &Mask {
        &self.solid
    }

    /// All buildings have one width; what is left over is shared between the two sides.
    pub fn building(&self, index: usize) -> Rect {
        let count = self.heights.len() as i32;
        let width = SCREEN_WIDTH / count;
        let height = self.heights[index];
        rect(
            SCREEN_WIDTH % count / 2 + index as i32 * width,
            SCREEN_HEIGHT - height,
            width,
            height,
        )
    }

    pub fn buildings(&self) -> impl Iterator<Item = Rect> {
        (0..self.heights.len()).map(|index| self.building(index))
    }

    #[inline]
    pub fn is_solid(&self, at: Point) -> bool {
        self.solid.has(at) && !self.soft.contains(&self.color(at))
    }

    pub fn is_clear(&self, area: Rect) -> bool {
        !runs_of(area).any(|run| self.solid.meets(run) && run.points().any(|at| self.is_solid(at)))
    }

    /// 0 for air, and for a building.
    pub fn color(&self, at: Point) -> u8 {
        self.ground().map_or(AIR, |ground| ground.colors.get(at))
    }

    /// The y of the first solid pixel from here down. The screen's foot counts as one.
    pub fn ground_below(&self, from: Point) -> i32 {
        let is_solid = |&y: &i32| self.is_solid(point(from.x, y));
        (from.y.max(0)..SCREEN_HEIGHT)
            .find(is_solid)
            .unwrap_or(SCREEN_HEIGHT)
    }

    /// How high the ground stands in a column, leaving a ceiling aside.
    pub fn height_at(&self, x: i32) -> i32 {
        let open = (0..SCREEN_HEIGHT).find(|&y| !self.is_solid(point(x, y)));
        SCREEN_HEIGHT - self.ground_below(point(x, open.unwrap_or(0)))
    }

    fn ground_to_change(&mut self) -> &mut Ground {
        let ground = Arc::make_mut(self.ground.get_or_insert_with(|| Arc::new(Ground::empty())));
        // A duel's buildings never fall, and neither does the dirt on them.
        ground.is_disturbed = self.heights.is_empty();
        ground
    }

    /// A crater that takes nothing from a building is not kept, which bounds the list.
    pub fn dig(&mut self, crater: Crater) {
        let mut has_cut_building = false;
        for run in crater.runs() {
            if !self.solid.meets(run) {
                continue;
            }
            has_cut_building |= run
                .points()
                .any(|at| self.is_solid(at) && self.color(at) == AIR);
            Arc::make_mut(&mut self.solid).remove_run(run);
            if self.ground.is_some() {
                self.ground_to_change().remove(run);
            }
        }
        if has_cut_building {
            self.craters.push(crater);
        }
    }

    /// Blackens every other pixel of a crater's rim.
    pub fn scorch(&mut self, crater: Crater) {
        let Some(ground) = self.ground.as_mut().map(Arc::make_mut) else {
            return;
        };
        for run in crater.widened(SOOT_WIDTH).runs() {
            let pixels = ground.colors.span_mut(run.y, run.left, run.right);
            for (pixel, at) in pixels.iter_mut().zip(run.points()) {
                if *pixel != AIR && !self.soft.contains(pixel) && (at.x + at.y) % 2 == 0 {
                    *pixel = SOOT;
                }
            }
        }
    }

    /// Turns the air among these pixels into ground.
    pub fn fill(&mut self, runs: impl Iterator<Item = Run>, color: u8) {
        // These two colours stand for air.
        let color = if color == AIR || color == CLEAR || self.soft.contains(&color) {
            SOOT
        } else {
            color
        };
        for run in runs {
            let (solid, soft) = (self.solid.clone(), self.soft.clone());
            let pixels = self
                .ground_to_change()
                .colors
                .span_mut(run.y, run.left, run.right);
            for (pixel, at) in pixels.iter_mut().zip(run.points()) {
                if !solid.has(at) || soft.contains(pixel) {
                    *pixel = color;
                }
            }
            drop(solid);
            Arc::make_mut(&mut self.solid).add_run(run);
        }
    }

    pub fn is_moving(&self) -> bool {
        self.ground().is_some_and(Ground::is_moving)
    }

    /// Lets what is loose fall by so many pixels.
    pub fn fall(&mut self, pixels: i32) {
        let Some(ground) = self.ground.as_mut().filter(|ground| ground.is_moving()) else {
            return;
        };
        let ground = Arc::make_mut(ground);
        let solid = Arc::make_mut(&mut self.solid);
        ground.loosen(solid);
        (0..pixels).for_each(|_| ground.fall(solid));
    }
}
