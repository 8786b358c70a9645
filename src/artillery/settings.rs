//! The numbers of a match, each with the range in which it makes a playable game.

use crate::base::{
    TICKS_PER_SECOND,
    message::Message,
    value::{Fields, Value},
};

pub const FASTEST: i32 = 1000;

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
        #[derive(Clone, Debug, Default, PartialEq)]
        pub struct Settings {
            $($(#[$doc])* pub $name: $kind,)*
            /// What a mod added for its own use.
            pub extra: Fields,
        }

        impl Settings {
            pub const NAMES: &[&str] = &[$(stringify!($name)),*];

            pub(super) fn in_range(mut fields: Fields) -> Result<Self, Message> {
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
    pub fn flight_ticks(&self) -> u32 {
        self.flight_seconds as u32 * TICKS_PER_SECOND
    }
}
