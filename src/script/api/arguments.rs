//! Reading a call's arguments, with messages that name the function and the parameter.

use super::failure::Failure;
use crate::{
    artillery::RulesLevel,
    base::{
        geometry::{Point, Rect, point},
        grid::{Cell, Grid},
        message::{Message, Text, message},
        text,
        value::Value,
    },
    gfx::Surface,
    lang::library::{Gives, Signature},
    script::{
        shared::Collection,
        values::{self, GridHandle, Image},
    },
};
use rhai::{Array, Dynamic, Map};
use std::{cell::RefCell, rc::Rc};

const MOST_CORNERS: usize = 10_000;
const MOST_LISTED_CELLS: usize = 65_536;
pub const A_CELL: Text = Text(
    "a number, one letter, true or false",
    "bir sayı, tek bir harf, true ya da false",
);
const LONGEST_TEXT: usize = 16 << 20;

#[derive(Clone, Copy)]
pub struct Arguments<'a, 'b> {
    pub signature: Signature,
    pub values: &'a [&'b mut Dynamic],
    pub level: RulesLevel,
}

#[inline]
fn as_number(value: &Dynamic) -> Option<f64> {
    values::as_real(value).filter(|number| !number.is_nan())
}

impl Arguments<'_, '_> {
    /// A half goes up on both sides of zero, so that things a whole step apart stay so. Anything
    /// beyond the range is as far off the screen as the range's end.
    #[inline]
    pub fn pixel(self, number: f64) -> i32 {
        let is_negative_half = number.fract() == -0.5 && self.level.has_even_geometry();
        (if is_negative_half {
            number.ceil()
        } else {
            number.round()
        }) as i32
    }

    #[inline]
    fn as_coordinate(self, value: &Dynamic) -> Option<i32> {
        match value.as_int() {
            Ok(whole) => Some(whole.clamp(i32::MIN.into(), i32::MAX.into()) as i32),
            Err(_) => as_number(value).map(|number| self.pixel(number)),
        }
    }
    pub fn has(self, index: usize) -> bool {
        index < self.values.len()
    }

    #[cold]
    pub fn wrong(self, index: usize, wanted: impl Into<Message>) -> Failure {
        let name = self
            .signature
            .parameters()
            .nth(index)
            .unwrap_or_default()
            .trim_matches(['[', ']']);
        // The parameters' names are English, so Turkish counts them instead.
        let number = index + 1;
        let Message { en, tr } = wanted.into();
        let found = values::quoted(self.values[index], 30);
        message!(
            "{name} must be {en}, not {found}",
            "{number}. değer {tr} olmalı; {found} olamaz"
        )
        .about(self.signature.name())
        .into()
    }

    pub fn number(self, index: usize) -> Result<f64, Failure> {
        as_number(self.values[index]).ok_or_else(|| self.wrong(index, Text("a number", "bir sayı")))
    }

    /// For mathematics, which passes NaN on.
    pub fn real(self, index: usize) -> Result<f64, Failure> {
        self.values[index]
            .as_float()
            .or_else(|_| self.number(index))
    }

    /// The first argument rounded; a whole number stays as it is.
    pub fn rounded(self, round: fn(f64) -> f64) -> Result<Dynamic, Failure> {
        self.values[0]
            .as_int()
            .map(Dynamic::from_int)
            .or_else(|_| Ok(round(self.real(0)?).into()))
    }

    #[inline]
    pub fn coordinate(self, index: usize) -> Result<i32, Failure> {
        self.as_coordinate(self.values[index])
            .ok_or_else(|| self.wrong(index, Text("a number", "bir sayı")))
    }

    #[inline]
    pub fn within(self, index: usize, low: i32, high: i32) -> Result<i32, Failure> {
        let number = self
            .as_coordinate(self.values[index])
            .filter(|number| (low..=high).contains(number));
        number.ok_or_else(|| {
            self.wrong(
                index,
                message!(
                    "a number from {low} to {high}",
                    "{low} ile {high} arasında bir sayı"
                ),
            )
        })
    }

    /// One of a table's entries, by its number.
    pub fn choice<T: Copy>(self, index: usize, table: &[T]) -> Result<T, Failure> {
        Ok(table[self.within(index, 0, table.len() as i32 - 1)? as usize])
    }

    pub fn whole(self, index: usize) -> Result<i64, Failure> {
        self.values[index]
            .as_int()
            .or_else(|_| self.number(index).map(|number| number as i64))
    }

    pub fn radius(self, index: usize) -> Result<i32, Failure> {
        self.as_coordinate(self.values[index])
            .filter(|radius| *radius >= 0)
            .ok_or_else(|| self.wrong(index, Text("0 or more", "0 ya da daha büyük")))
    }

    pub fn angle(self, index: usize) -> Result<f64, Failure> {
        Ok(self.number(index)?.clamp(-1e9, 1e9))
    }

    #[inline]
    pub fn color(self, index: usize) -> Result<u8, Failure> {
        Ok(self.within(index, 0, 255)? as u8)
    }

    #[inline]
    pub fn point(self, index: usize) -> Result<Point, Failure> {
        Ok(point(self.coordinate(index)?, self.coordinate(index + 1)?))
    }

    pub fn rect(self, index: usize) -> Result<Rect, Failure> {
        Ok(Rect::between(self.point(index)?, self.point(index + 2)?))
    }

    /// C passes 0 and 1.
    pub fn flag(self, index: usize) -> Result<bool, Failure> {
        let value = &self.values[index];
        value
            .as_bool()
            .or_else(|_| value.as_int().map(|number| number != 0))
            .map_err(|_| self.wrong(index, Text("true or false", "true ya da false")))
    }

    /// Any value, as `print` would show it. One that was left out is empty.
    pub fn text(self, index: usize) -> String {
        self.values
            .get(index)
            .map(|value| values::shown(value, LONGEST_TEXT))
            .unwrap_or_default()
    }

    pub fn value(self, index: usize) -> Result<Value, Failure> {
        values::to_value(self.values[index]).map_err(|why| why.about(self.signature.name()).into())
    }

    pub fn custom<T: Clone + 'static>(self, index: usize, wanted: Text) -> Result<T, Failure> {
        self.values[index]
            .read_lock::<T>()
            .map(|value| value.clone())
            .ok_or_else(|| self.wrong(index, wanted))
    }

    pub fn cell(self, index: usize) -> Result<Cell, Failure> {
        values::as_cell(self.values[index]).ok_or_else(|| self.wrong(index, A_CELL))
    }

    /// `None` if it was left out.
    pub fn optional<T>(
        self,
        index: usize,
        read: impl FnOnce(Self, usize) -> Result<T, Failure>,
    ) -> Result<Option<T>, Failure> {
        self.has(index).then(|| read(self, index)).transpose()
    }

    /// One cell's value, an array of them, or a text of letters.
    pub fn cells(self, index: usize) -> Result<Vec<Cell>, Failure> {
        let value = &self.values[index];
        let cells: Option<Vec<Cell>> = match (value.items(), value.as_immutable_string_ref()) {
            (Some(items), _) => items
                .iter()
                .take(MOST_LISTED_CELLS + 1)
                .map(values::as_cell)
                .collect(),
            (_, Ok(text)) => Some(
                text.chars()
                    .take(MOST_LISTED_CELLS + 1)
                    .map(Cell::Letter)
                    .collect(),
            ),
            _ => values::as_cell(value).map(|cell| vec![cell]),
        };
        let wanted = || {
            message!(
                "a number, a letter, or an array or a text of at most {MOST_LISTED_CELLS} of them",
                "bir sayı, bir harf ya da bunlardan en çok {MOST_LISTED_CELLS} tanesinin dizisi"
            )
        };
        cells
            .filter(|cells| cells.len() <= MOST_LISTED_CELLS)
            .ok_or_else(|| self.wrong(index, wanted()))
    }

    pub fn grid(self, index: usize) -> Result<Rc<RefCell<Grid>>, Failure> {
        Ok(self
            .custom::<GridHandle>(index, Text("a grid", "bir ızgara"))?
            .0)
    }

    pub fn image(self, index: usize) -> Result<Rc<RefCell<Surface>>, Failure> {
        let wanted = Text(
            "an image from sprite, get_image or load_image",
            "sprite, get_image ya da load_image'den gelen bir resim",
        );
        Ok(self.custom::<Image>(index, wanted)?.0)
    }

    /// Hands each field of a map of options to `take`. A name that is not `known` is refused.
    pub fn options(
        self,
        index: usize,
        known: &[&str],
        mut take: impl FnMut(&str, &Dynamic) -> Result<(), Message>,
    ) -> Result<(), Failure> {
        let Some(value) = self.values.get(index) else {
            return Ok(());
        };
        let wanted = || {
            let names = known.join(", ");
            message!(
                "a map with any of {names}",
                "şu alanlardan oluşan bir harita ({names})"
            )
        };
        let map = value.fields().ok_or_else(|| self.wrong(index, wanted()))?;
        for (name, value) in map.iter() {
            let taken = if known.contains(&name.as_str()) {
                take(name, value)
            } else {
                let unknown = message!(
                    "there is no option '{name}'",
                    "'{name}' diye bir seçenek yok"
                );
                Err(unknown.join(
                    "; ",
                    &text::did_you_mean(name, known)
                        .unwrap_or_else(|| Message::verbatim(known.join(", "))),
                ))
            };
            taken.map_err(|why| why.about(self.signature.name()))?;
        }
        Ok(())
    }

    /// The last argument as `[[x, y], ...]` or, as C has it, `[x, y, x, y, ...]`. A count may come
    /// before it.
    pub fn corners(self) -> Result<Vec<Point>, Failure> {
        let last = self.values.len() - 1;
        let pair = |pair: &[Dynamic]| match pair {
            [x, y] => Some(point(self.as_coordinate(x)?, self.as_coordinate(y)?)),
            _ => None,
        };
        let read = self.values[last]
            .items()
            .filter(|items| items.len() <= MOST_CORNERS)
            .and_then(|items| {
                let nested: Option<Vec<Point>> =
                    items.iter().map(|item| pair(&item.items()?)).collect();
                nested.or_else(|| items.chunks(2).map(pair).collect())
            });
        let wanted = || {
            message!(
                "[[x, y], ...] with at most {MOST_CORNERS} points",
                "en çok {MOST_CORNERS} noktalı [[x, y], ...]"
            )
        };
        let mut corners = read.ok_or_else(|| self.wrong(last, wanted()))?;
        if last > 0 {
            corners.truncate(self.within(0, 0, corners.len() as i32)? as usize);
        }
        Ok(corners)
    }
}

/// A field of a map of options, as a number in a range.
pub fn number_option(name: &str, value: &Dynamic, low: f64, high: f64) -> Result<f64, Message> {
    values::to_value(value)?.number_in(name, low, high)
}

pub fn flag_option(name: &str, value: &Dynamic) -> Result<bool, Message> {
    value.as_bool().map_err(|_| {
        let found = values::quoted(value, 30);
        message!(
            "{name} must be true or false, not {found}",
            "{name}, true ya da false olmalı; {found} olamaz"
        )
    })
}

/// What a binding may give back.
pub trait Returned {
    const GIVES: Gives;

    fn into_dynamic(self) -> Dynamic;
}

macro_rules! returned {
    ($($kind:ty as $gives:ident => $convert:expr),* $(,)?) => {$(
        impl Returned for $kind {
            const GIVES: Gives = Gives::$gives;

            #[inline]
            fn into_dynamic(self) -> Dynamic {
                $convert(self)
            }
        }
    )*};
}

returned! {
    () as Nothing => |()| Dynamic::UNIT,
    Dynamic as Anything => std::convert::identity,
    bool as Bool => Dynamic::from_bool,
    i64 as Int => Dynamic::from_int,
    f64 as Float => Dynamic::from_float,
    String as Text => Dynamic::from,
    u8 as Int => |number: u8| Dynamic::from_int(number.into()),
    i32 as Int => |number: i32| Dynamic::from_int(number.into()),
    usize as Int => |number: usize| Dynamic::from_int(number as i64),
    Array as Array => Dynamic::from_array,
    Map as Map => Dynamic::from_map,
    Cell as Anything => values::from_cell,
    Grid as Anything => |grid: Grid| Dynamic::from(GridHandle::new(grid)),
    Surface as Anything => |surface: Surface| Dynamic::from(Image::new(surface)),
    Value as Anything => |value: Value| values::to_dynamic(&value),
}
