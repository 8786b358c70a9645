//! The buildings, pixel by pixel.

use crate::base::{
    SCREEN_HEIGHT, SCREEN_WIDTH,
    geometry::{Point, Rect, rect},
    message::{Message, message},
};

pub const FIELD: Rect = rect(0, 0, SCREEN_WIDTH, SCREEN_HEIGHT);
const WORDS_PER_ROW: usize = SCREEN_WIDTH as usize / 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Crater {
    pub centre: Point,
    pub diameter: i32,
}

impl Crater {
    pub fn covers(self, at: Point) -> bool {
        let dx = i64::from(at.x - self.centre.x);
        let dy = i64::from(at.y - self.centre.y);
        4 * (dx * dx + dy * dy) <= i64::from(self.diameter).pow(2)
    }

    pub fn reaches(self, area: Rect) -> bool {
        self.covers(area.nearest(self.centre))
    }

    /// The pixels of the field that it may cover.
    pub fn bounds(self) -> Rect {
        rect(self.centre.x, self.centre.y, 1, 1)
            .inset(-self.diameter / 2, -self.diameter / 2)
            .intersect(FIELD)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Terrain {
    heights: Vec<i32>,
    craters: Vec<Crater>,
    /// A bit for each pixel.
    solid: Vec<u64>,
}

impl Terrain {
    pub fn new(heights: Vec<i32>) -> Self {
        let solid = vec![0; WORDS_PER_ROW * SCREEN_HEIGHT as usize];
        let mut terrain = Self {
            heights,
            craters: Vec::new(),
            solid,
        };
        for building in terrain.buildings().collect::<Vec<Rect>>() {
            let mut row = [0; WORDS_PER_ROW];
            (building.left..=building.right).for_each(|x| row[x as usize / 64] |= 1 << (x % 64));
            for words in terrain
                .solid
                .chunks_mut(WORDS_PER_ROW)
                .skip(building.top as usize)
            {
                words
                    .iter_mut()
                    .zip(row)
                    .for_each(|(word, bits)| *word |= bits);
            }
        }
        terrain
    }

    /// The terrain that a file describes. Refuses what no match could have made.
    pub fn rebuilt(heights: Vec<i32>, craters: Vec<Crater>) -> Result<Self, Message> {
        if !(2..=32).contains(&heights.len())
            || heights.iter().any(|height| !(0..=150).contains(height))
        {
            return Err(message!(
                "there must be 2 to 32 heights, each from 0 to 150",
                "her biri 0 ile 150 arasında 2-32 yükseklik olmalı"
            ));
        }
        let mut terrain = Self::new(heights);
        for crater in craters {
            if !FIELD.inset(-1, -1).contains(crater.centre) || !(1..=200).contains(&crater.diameter)
            {
                return Err(message!(
                    "a crater must be on the screen, with a diameter from 1 to 200",
                    "krater ekranda, çapı da 1 ile 200 arasında olmalı"
                ));
            }
            terrain.dig(crater);
        }
        Ok(terrain)
    }

    pub fn heights(&self) -> &[i32] {
        &self.heights
    }

    pub fn craters(&self) -> &[Crater] {
        &self.craters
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
    fn bit(at: Point) -> (usize, u64) {
        (
            at.y as usize * WORDS_PER_ROW + at.x as usize / 64,
            1 << (at.x % 64),
        )
    }

    #[inline]
    pub fn is_solid(&self, at: Point) -> bool {
        FIELD.contains(at) && {
            let (word, bit) = Self::bit(at);
            self.solid[word] & bit != 0
        }
    }

    /// A crater that removes nothing is not kept, which bounds the list.
    pub fn dig(&mut self, crater: Crater) {
        let mut removed = 0;
        for at in crater.bounds().points().filter(|&at| crater.covers(at)) {
            let (word, bit) = Self::bit(at);
            removed |= self.solid[word] & bit;
            self.solid[word] &= !bit;
        }
        if removed != 0 {
            self.craters.push(crater);
        }
    }
}
