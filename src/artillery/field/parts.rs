//! All that is on the field but the people.

use super::{landscape::Landscape, terrain::Terrain, thing::Thing};

#[derive(Clone, Debug, PartialEq)]
pub struct Field {
    pub terrain: Terrain,
    pub landscape: Landscape,
    pub things: Vec<Thing>,
    pub wind: i32,
}

impl Field {
    /// The field before the first set has been laid out.
    pub fn bare() -> Self {
        Self {
            terrain: Terrain::new(vec![0, 0]),
            landscape: Landscape::default(),
            things: Vec::new(),
            wind: 0,
        }
    }
}
