//! The named numbers of Graph and Crt, PI and INFINITY.

use crate::{base::message::Text, lang::library::other_spellings};
use rhai::Dynamic;
use std::{collections::HashMap, sync::LazyLock};

/// Each family's names count up from 0. `NAME=n` gives a number of its own.
pub const FAMILIES: [(Text, &str); 10] = [
    (
        Text("Colours", "Renkler"),
        "BLACK BLUE GREEN CYAN RED MAGENTA BROWN LIGHT_GRAY DARK_GRAY LIGHT_BLUE LIGHT_GREEN \
         LIGHT_CYAN LIGHT_RED LIGHT_MAGENTA YELLOW WHITE TRANSPARENT=255",
    ),
    (
        Text("Fill patterns", "Dolgu desenleri"),
        "EMPTY_FILL SOLID_FILL LINE_FILL LT_SLASH_FILL SLASH_FILL BK_SLASH_FILL LT_BK_SLASH_FILL \
         HATCH_FILL X_HATCH_FILL INTERLEAVE_FILL WIDE_DOT_FILL CLOSE_DOT_FILL USER_FILL",
    ),
    (
        Text("Lines", "Çizgiler"),
        "SOLID_LN DOTTED_LN CENTER_LN DASHED_LN USER_BIT_LN SOLID_LINE=0 DOTTED_LINE=1 \
         CENTER_LINE=2 DASHED_LINE=3 USER_BIT_LINE=4 NORM_WIDTH=1 THICK_WIDTH=3",
    ),
    (
        Text("Write modes", "Yazma kipleri"),
        "COPY_PUT XOR_PUT OR_PUT AND_PUT NOT_PUT SPRITE_PUT NORMAL_PUT=0",
    ),
    (
        Text("Fonts", "Yazı tipleri"),
        "DEFAULT_FONT TRIPLEX_FONT SMALL_FONT SANS_SERIF_FONT GOTHIC_FONT NARROW_FONT=11 \
         USER_CHAR_SIZE=0",
    ),
    (
        Text("Text placing", "Yazı yerleşimi"),
        "LEFT_TEXT CENTER_TEXT RIGHT_TEXT BOTTOM_TEXT=0 TOP_TEXT=2 HORIZ_DIR=0 VERT_DIR=1",
    ),
    (
        Text("Switches", "Anahtarlar"),
        "CLIP_OFF CLIP_ON TOP_OFF=0 TOP_ON=1",
    ),
    (
        Text("Drivers and their modes", "Sürücüler ve kipleri"),
        "DETECT CGA MCGA EGA VGA=9 VGA_LO=0 VGA_MED=1 VGA_HI=2 EGA_LO=0 EGA_HI=1 CGA_C0=0 \
         CGA_C1=1 CGA_C2=2 CGA_C3=3 CGA_HI=4 MCGA_MED=4 MCGA_HI=5",
    ),
    (
        Text("Graph's results", "Graph'ın sonuç kodları"),
        "GR_OK GR_NO_INIT_GRAPH=-1 GR_NOT_DETECTED=-2 GR_FILE_NOT_FOUND=-3 GR_INVALID_DRIVER=-4 \
         GR_INVALID_MODE=-10 GR_ERROR=-11",
    ),
    (
        Text("Text modes", "Metin kipleri"),
        "BW40 CO40 BW80 CO80 C40=1 C80=3 BLINK=128",
    ),
];

pub fn family(names: &'static str) -> impl Iterator<Item = (&'static str, i64)> {
    let own_number = |entry: &'static str| {
        entry
            .split_once('=')
            .and_then(|(name, number)| Some((name, number.parse().ok()?)))
    };
    names
        .split_whitespace()
        .zip(0..)
        .map(move |(entry, index)| own_number(entry).unwrap_or((entry, index)))
}

pub fn constants() -> impl Iterator<Item = (&'static str, i64)> {
    FAMILIES.iter().flat_map(|(_, names)| family(names))
}

/// A `Dynamic` cannot be shared between threads, so the table holds this.
#[derive(Clone, Copy)]
pub(super) enum Constant {
    Whole(i64),
    Fraction(f64),
}

impl Constant {
    pub(super) fn to_dynamic(self) -> Dynamic {
        match self {
            Self::Whole(whole) => Dynamic::from_int(whole),
            Self::Fraction(number) => Dynamic::from_float(number),
        }
    }
}

pub(super) static BY_SPELLING: LazyLock<HashMap<String, Constant>> = LazyLock::new(|| {
    let spellings = |name: &str| {
        // C runs the words together but keeps the last underscore, as in LTSLASH_FILL.
        let in_c = name
            .rsplit_once('_')
            .map(|(start, end)| format!("{}_{end}", start.replace('_', "")));
        other_spellings(name)
            .into_iter()
            .chain(in_c)
            .chain([name.to_owned()])
    };
    constants()
        .map(|(name, whole)| (name, Constant::Whole(whole)))
        .chain([
            ("PI", Constant::Fraction(std::f64::consts::PI)),
            ("INFINITY", Constant::Fraction(f64::INFINITY)),
        ])
        .flat_map(|(name, value)| spellings(name).map(move |spelling| (spelling, value)))
        .collect()
});

/// A constant's value, by any of its spellings.
pub fn constant(name: &str) -> Option<Dynamic> {
    BY_SPELLING.get(name).map(|value| value.to_dynamic())
}

static BY_LOWER_CASE: LazyLock<HashMap<String, Constant>> = LazyLock::new(|| {
    let lowered = |(spelling, &value): (&String, _)| (spelling.to_ascii_lowercase(), value);
    BY_SPELLING.iter().map(lowered).collect()
});

/// The same in any letter case, as in Pascal. It is for names that no variable of the script has:
/// a `red` that is out of reach must stay an error.
pub fn in_any_case(name: &str) -> Option<Dynamic> {
    let value = BY_LOWER_CASE.get(&name.to_ascii_lowercase())?;
    Some(value.to_dynamic())
}
