//! What a round's landscape has besides its ground.

use crate::{
    artillery::hooks::field_access::MixedColors,
    base::{
        SCREEN_HEIGHT,
        message::{Message, message},
        source::Source,
        value::Value,
    },
    gfx::color,
};

const HIGHEST_WATER: i32 = 60;

#[derive(Clone, Debug, PartialEq)]
pub struct Landscape {
    /// `None` in a duel, and once it has failed.
    pub source: Option<Source>,
    /// The sky is painted from it, so that it looks the same after a load.
    pub seed: u64,
    /// The y of the surface. With no water, it is the screen's height.
    pub water: i32,
    /// From dark to light.
    pub water_colors: [u8; 3],
    pub dirt: u8,
    pub colors: MixedColors,
}

impl Default for Landscape {
    fn default() -> Self {
        Self {
            source: None,
            seed: 0,
            water: SCREEN_HEIGHT,
            water_colors: [color::BLUE, color::LIGHT_BLUE, color::LIGHT_CYAN],
            dirt: color::BROWN,
            colors: MixedColors::default(),
        }
    }
}

/// A map's field that holds three colours, if it is there.
pub fn three_colors(answer: &Value, name: &str) -> Result<Option<[u8; 3]>, Message> {
    let color = |value: &Value| value.whole_in(name, 0, 254).map(|color| color as u8);
    match answer.field(name) {
        Value::Unit => Ok(None),
        Value::List(items) if items.len() == 3 => Ok(Some([
            color(&items[0])?,
            color(&items[1])?,
            color(&items[2])?,
        ])),
        _ => Err(message!(
            "{name} must be three colours: [dark, middle, light]",
            "{name} üç renk olmalı: [koyu, orta, açık]"
        )),
    }
}

impl Landscape {
    /// Reads the answer of `landscape`.
    pub fn from_answer(answer: &Value) -> Result<Self, Message> {
        let usual = Self::default();
        Ok(Self {
            water: answer
                .whole_field("water", HIGHEST_WATER, SCREEN_HEIGHT)?
                .unwrap_or(usual.water),
            water_colors: three_colors(answer, "water_colors")?.unwrap_or(usual.water_colors),
            dirt: answer
                .whole_field("dirt", 1, 254)?
                .map_or(usual.dirt, |dirt| dirt as u8),
            ..usual
        })
    }

    pub fn name(&self) -> &str {
        self.source.as_ref().map_or("", Source::stem)
    }

    pub fn has_water(&self) -> bool {
        self.water < SCREEN_HEIGHT
    }
}
