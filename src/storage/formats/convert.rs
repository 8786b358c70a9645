//! Between the live types, which are free to change, and the newest frozen ones.

use super::{match_script, v1, v2, v3};
use crate::{
    artillery::{self, Memory, RulesLevel},
    base::{
        Random,
        clock::Moment,
        geometry::Point,
        message::{Lang, Message, message},
        source::{Import, Source},
        value::Value,
    },
    gfx::palette::Monitor,
};
use std::{collections::BTreeMap, sync::Arc};

/// A live type that has a stored form.
pub trait Freeze: Sized {
    type Frozen;

    fn freeze(&self) -> Self::Frozen;
    /// Fails on what only a damaged or newer file can hold.
    fn thaw(frozen: Self::Frozen) -> Result<Self, Message>;
}

/// For types that are stored as they are.
macro_rules! unchanged {
    ($($kind:ty),*) => {$(
        impl Freeze for $kind {
            type Frozen = Self;

            fn freeze(&self) -> Self {
                self.to_owned()
            }

            fn thaw(frozen: Self) -> Result<Self, Message> {
                Ok(frozen)
            }
        }
    )*};
}

/// For two structs with the same fields. A second list names live fields that are not stored.
/// A new live field does not compile until it is in one of the lists.
macro_rules! same_fields {
    ($live:ty, $frozen:ty, [$($field:ident),* $(,)?] $(, [$($unstored:ident),*])?) => {
        impl Freeze for $live {
            type Frozen = $frozen;

            fn freeze(&self) -> Self::Frozen {
                Self::Frozen { $($field: self.$field.freeze()),* }
            }

            fn thaw(frozen: Self::Frozen) -> Result<Self, Message> {
                Ok(Self {
                    $($field: Freeze::thaw(frozen.$field)?,)*
                    $($($unstored: Default::default(),)*)?
                })
            }
        }
    };
}

pub(crate) use same_fields;

/// For two enums with the same variants.
macro_rules! same_variants {
    (
        $live:ty,
        $frozen:ty,
        [$($variant:ident $(($value:ident))? $({ $($field:ident),* $(,)? })?),* $(,)?]
        $(, $unstored:pat => $stand_in:expr)?
    ) => {
        impl Freeze for $live {
            type Frozen = $frozen;

            fn freeze(&self) -> Self::Frozen {
                match self {$(
                    Self::$variant $(($value))? $({ $($field),* })? => Self::Frozen::$variant
                        $(($value.freeze()))?
                        $({ $($field: $field.freeze()),* })?,
                )* $($unstored => $stand_in,)? }
            }

            fn thaw(frozen: Self::Frozen) -> Result<Self, Message> {
                Ok(match frozen {$(
                    Self::Frozen::$variant $(($value))? $({ $($field),* })? => Self::$variant
                        $((Freeze::thaw($value)?))?
                        $({ $($field: Freeze::thaw($field)?),* })?,
                )*})
            }
        }
    };
}

unchanged!(
    bool,
    char,
    i32,
    i64,
    u32,
    u64,
    f64,
    u8,
    [u8; 3],
    (i32, i32),
    String,
    Random
);

same_variants!(Lang, v1::Lang, [En, Tr]);
same_variants!(Monitor, v1::Monitor, [Color, Green, Amber]);
same_variants!(
    Value,
    v1::Value,
    [
        Unit,
        Bool(flag),
        Int(whole),
        Float(number),
        Char(letter),
        Text(text),
        List(items),
        Map(fields)
    ],
    // A hook that gives or keeps a grid is refused, so no match has one.
    Value::Grid(_) => v1::Value::Unit
);
same_variants!(artillery::Mode, v2::Mode, [Duel, Battle]);
same_variants!(
    artillery::Landing,
    v1::Landing,
    [Player, Building, Ground, Lost]
);
same_variants!(
    artillery::Phase,
    v2::Phase,
    [
        Aiming,
        Walking { pixels, ticks },
        Flying(flight),
        Settling { ticks },
        Cheering { ticks, point, next },
        Shopping { next },
        Over
    ]
);
same_variants!(
    artillery::Action,
    v3::Action,
    [
        Throw,
        Forfeit,
        Resign,
        Key(name),
        SetWind(wind),
        Change(changes),
        Reload(rules),
        Restock(assets),
        Walk(pixels),
        Jump(direction),
        Hold(keys),
        Choose(weapon),
        Give {
            side,
            weapon,
            count
        },
        Buy(weapon),
        Ready
    ]
);

same_fields!(Moment, v1::Moment, [unix_millis, utc_offset_seconds]);
same_fields!(Point, v1::Point, [x, y]);
same_fields!(artillery::Aim, v1::Aim, [angle, speed]);
same_fields!(
    artillery::Shot,
    v2::Shot,
    [aim, wind, landing, end, hit, path]
);
same_fields!(
    artillery::Player,
    v2::Player,
    [
        at,
        aim,
        last,
        health,
        fallen,
        money,
        weapon,
        weapons,
        dealt,
        throws,
        longest_hit
    ],
    [team, leap]
);
same_fields!(artillery::Crater, v1::Crater, [centre, diameter]);
same_fields!(artillery::Bomb, v1::Bomb, [x, y, vx, vy, extra]);
same_fields!(artillery::Flight, v2::Flight, [bombs, shot, back_by]);
same_fields!(
    artillery::Settings,
    v1::Settings,
    [
        buildings,
        max_height,
        gravity,
        drag,
        max_wind,
        wind_power,
        max_speed,
        throw_power,
        crater_diameter,
        sets_to_win,
        flight_seconds,
        start_angle,
        start_speed,
        extra
    ]
);
same_fields!(artillery::RuleSet, v2::RuleSet, [base, mods]);
same_fields!(
    artillery::Assets,
    v2::Assets,
    [weapons, landscapes, is_landscape_chosen, pictures]
);
same_fields!(artillery::Offer, v2::Offer, [name, price, count]);
same_fields!(
    artillery::Landscape,
    v2::Land,
    [source, seed, water, water_colors, dirt, colors]
);
same_fields!(
    artillery::StartedScript,
    v2::StartedScript,
    [fingerprint, random]
);
same_fields!(
    artillery::ScriptState,
    v2::ScriptState,
    [memory, random, started]
);

same_fields!(
    artillery::Bot,
    v2::Bot,
    [state, has_failed, failures_in_a_row, walked_in, source]
);
same_fields!(artillery::Seat, v2::Seat, [name, bot], [is_remote]);
same_fields!(artillery::Overrun, v3::Overrun, [step, script, hook, call]);
same_fields!(artillery::Entry, v3::Entry, [clock, aim, action]);
same_fields!(
    artillery::TurnState,
    v3::TurnState,
    [keys, ticks, is_cut, is_skipped, skipped_before]
);
same_fields!(artillery::Leap, v3::Leap, [vx, vy, rest_x, rest_y]);
same_fields!(artillery::Verdict, v3::Verdict, [winners, text, stars]);
same_fields!(
    artillery::Correspondence,
    v3::Correspondence,
    [number, own_side]
);
same_fields!(
    artillery::Record,
    v3::Record,
    [
        mode, level, names, opponent, mission, teams, remembered, seed, changes, actions, overruns,
        checksums, rules, assets
    ]
);

impl<T: Freeze> Freeze for Option<T> {
    type Frozen = Option<T::Frozen>;

    fn freeze(&self) -> Self::Frozen {
        self.as_ref().map(T::freeze)
    }

    fn thaw(frozen: Self::Frozen) -> Result<Self, Message> {
        frozen.map(T::thaw).transpose()
    }
}

impl<T: Freeze> Freeze for Arc<T> {
    type Frozen = T::Frozen;

    fn freeze(&self) -> Self::Frozen {
        T::freeze(self)
    }

    fn thaw(frozen: Self::Frozen) -> Result<Self, Message> {
        T::thaw(frozen).map(Self::new)
    }
}

impl<T: Freeze> Freeze for Vec<T> {
    type Frozen = Vec<T::Frozen>;

    fn freeze(&self) -> Self::Frozen {
        self.iter().map(T::freeze).collect()
    }

    fn thaw(frozen: Self::Frozen) -> Result<Self, Message> {
        frozen.into_iter().map(T::thaw).collect()
    }
}

impl<T: Freeze> Freeze for BTreeMap<String, T> {
    type Frozen = BTreeMap<String, T::Frozen>;

    fn freeze(&self) -> Self::Frozen {
        self.iter()
            .map(|(name, value)| (name.clone(), value.freeze()))
            .collect()
    }

    fn thaw(frozen: Self::Frozen) -> Result<Self, Message> {
        frozen
            .into_iter()
            .map(|(name, value)| Ok((name, T::thaw(value)?)))
            .collect()
    }
}

impl Freeze for Source {
    type Frozen = match_script::Source;

    fn freeze(&self) -> Self::Frozen {
        let imports = self.imports.iter().map(|import| match_script::Import {
            importer: import.importer.clone(),
            name: import.name.clone(),
            file: import.source.name.clone(),
            text: import.source.text.to_string(),
        });
        match_script::Source {
            name: self.name.clone(),
            text: self.text.to_string(),
            imports: imports.collect(),
        }
    }

    fn thaw(frozen: Self::Frozen) -> Result<Self, Message> {
        let imports = frozen.imports.into_iter().map(|import| Import {
            source: Self::new(&import.file, &import.text),
            importer: import.importer,
            name: import.name,
        });
        Ok(Self {
            imports: imports.collect(),
            ..Self::new(&frozen.name, &frozen.text)
        })
    }
}

impl Freeze for artillery::Keys {
    type Frozen = u8;

    fn freeze(&self) -> u8 {
        self.bits()
    }

    fn thaw(bits: u8) -> Result<Self, Message> {
        Ok(Self::from_bits(bits))
    }
}

impl Freeze for Memory {
    type Frozen = v1::Value;

    fn freeze(&self) -> Self::Frozen {
        self.value().freeze()
    }

    fn thaw(frozen: Self::Frozen) -> Result<Self, Message> {
        Value::thaw(frozen).map(Self::new)
    }
}

impl Freeze for RulesLevel {
    type Frozen = u32;

    fn freeze(&self) -> Self::Frozen {
        *self as u32
    }

    fn thaw(number: Self::Frozen) -> Result<Self, Message> {
        let known = Self::ALL.into_iter().find(|level| level.freeze() == number);
        known.ok_or_else(|| {
            message!(
                "this Bomba has no rules of level {number}; a newer one may",
                "bu Bomba'da {number}. düzey kurallar yok; daha yeni bir sürümde olabilir"
            )
        })
    }
}
