//! The numbers of a match, each with the range in which it makes a playable game.

use super::{Aim, Bomb};
use crate::base::{
    TICKS_PER_SECOND,
    geometry::point,
    message::{Message, message},
    text,
    value::{Fields, Value},
};
use serde::{Deserialize, Serialize};

const FASTEST: i32 = 1000;
/// The strongest throw must carry at least this many pixels over level ground.
const LEAST_REACH: f64 = 100.0;

/// A number that a setting can hold.
trait Number: Sized {
    fn read(value: &Value, name: &str, low: Self, high: Self) -> Result<Self, Message>;
}

impl Number for i32 {
    fn read(value: &Value, name: &str, low: Self, high: Self) -> Result<Self, Message> {
        value.whole_in(name, low, high)
    }
}

impl Number for f64 {
    fn read(value: &Value, name: &str, low: Self, high: Self) -> Result<Self, Message> {
        value.number_in(name, low, high)
    }
}

macro_rules! settings {
    ($($(#[$doc:meta])* $name:ident: $kind:ty = $low:expr, $high:expr;)*) => {
        #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
        pub struct Settings {
            $($(#[$doc])* pub $name: $kind,)*
            /// What a mod added for its own use.
            #[serde(default, skip_serializing_if = "Fields::is_empty")]
            pub extra: Fields,
        }

        impl Settings {
            pub const NAMES: &[&str] = &[$(stringify!($name)),*];

            fn in_range(mut fields: Fields) -> Result<Self, Message> {
                Ok(Self {
                    $($name: {
                        let value = fields.remove(stringify!($name)).unwrap_or_default();
                        Number::read(&value, stringify!($name), $low, $high)?
                    },)*
                    extra: fields,
                })
            }

            pub fn to_fields(&self) -> Fields {
                let mut fields = self.extra.clone();
                $(fields.insert(stringify!($name).into(), self.$name.into());)*
                fields
            }
        }
    };
}

settings! {
    buildings: i32 = 2, 32;
    max_height: i32 = 10, 150;
    /// Pixels a second, each second.
    gravity: f64 = 1.0, 2000.0;
    /// The share of its speed through the air that a bomb loses in a second.
    drag: f64 = 0.0, 10.0;
    max_wind: i32 = 0, 100;
    /// Pixels a second for each unit of wind.
    wind_power: f64 = 0.0, 100.0;
    max_speed: i32 = 10, FASTEST;
    /// Pixels a second for each unit of speed.
    throw_power: f64 = 0.1, 50.0;
    crater_diameter: i32 = 1, 200;
    sets_to_win: i32 = 1, 99;
    flight_seconds: i32 = 1, 60;
    start_angle: i32 = 0, 90;
    start_speed: i32 = 1, FASTEST;
}

impl Settings {
    pub fn from_fields(fields: Fields) -> Result<Self, Message> {
        let settings = Self::in_range(fields)?;
        if settings.carries(settings.max_speed) {
            return Ok(settings);
        }
        Err(
            match (settings.max_speed..=FASTEST)
                .step_by(5)
                .find(|&speed| settings.carries(speed))
            {
                Some(least) => message!(
                    "no throw reaches the other player: with this gravity and drag, max_speed \
                     must be from {least} to {FASTEST}",
                    "hiçbir atış rakibe ulaşmıyor: bu gravity ve drag ile max_speed {least} ile \
                     {FASTEST} arasında olmalı"
                ),
                None => message!(
                    "no throw reaches the other player: lower gravity or drag, or raise \
                     throw_power or flight_seconds",
                    "hiçbir atış rakibe ulaşmıyor: gravity ya da drag'i azaltın, throw_power ya \
                     da flight_seconds'ı artırın"
                ),
            },
        )
    }

    /// These settings with some changed. Unlike a mod, a change may not bring a new name: that is a
    /// slip.
    pub fn changed(&self, changes: &Fields) -> Result<Self, Message> {
        let mut fields = self.to_fields();
        for (name, value) in changes {
            if fields.insert(name.clone(), value.clone()).is_none() {
                let unknown =
                    message!("there is no setting '{name}'", "'{name}' diye bir ayar yok");
                let known = || Message::verbatim(Self::NAMES.join(", "));
                return Err(unknown.join(
                    "; ",
                    &text::did_you_mean(name, fields.keys()).unwrap_or_else(known),
                ));
            }
        }
        Self::from_fields(fields)
    }

    pub fn flight_ticks(&self) -> u32 {
        self.flight_seconds as u32 * TICKS_PER_SECOND
    }

    fn carries(&self, speed: i32) -> bool {
        [45, 30, 15].into_iter().any(|angle| {
            let mut bomb = Bomb::thrown(point(0, 0), Aim { angle, speed }, self);
            (0..self.flight_ticks()).any(|_| {
                bomb.advance(self, 0);
                bomb.x >= LEAST_REACH && bomb.y <= 1.0
            })
        })
    }
}
