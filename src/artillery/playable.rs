//! Accepts only those settings under which a throw can reach the other player.

use super::{
    physics::bomb::Bomb,
    seats::side::Aim,
    settings::{FASTEST, Settings},
};
use crate::base::{
    geometry::point,
    message::{Message, message},
    text,
    value::Fields,
};

/// The strongest throw must carry at least this many pixels over level ground.
const LEAST_REACH: f64 = 100.0;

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
