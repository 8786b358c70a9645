//! The scenery's colours, which take the palette's spare entries.

use crate::{
    artillery::MixedColors,
    gfx::{
        CLEAR, Palette, color,
        palette::{FIRST_SPARE, Rgb, STANDARD},
    },
};

/// From the zenith down to the horizon.
pub const SKY: u8 = FIRST_SPARE;
pub const SKY_BANDS: i32 = 12;
pub const FAR_CITY: u8 = SKY + 12;
pub const CLOUD: u8 = FAR_CITY + 2;
/// Four kinds of wall, each as shade, face and light.
pub const WALL: u8 = CLOUD + 3;
pub const WALL_KINDS: u32 = 4;
pub const WINDOW_DARK: u8 = WALL + 12;
pub const WINDOW_WARM: u8 = WINDOW_DARK + 1;
pub const WINDOW_BRIGHT: u8 = WINDOW_DARK + 2;
pub const SOOT: u8 = WINDOW_DARK + 3;
pub const EMBER: u8 = SOOT + 1;
pub const SKIN: u8 = SOOT + 2;
pub const MOON: u8 = SOOT + 3;
pub const IRON: u8 = SOOT + 4;
pub const FLAME: u8 = SOOT + 5;
pub const SMOKE: u8 = SOOT + 6;
/// A faint shade of each player's colour. The last two are the standard palette's.
pub const TRAILS: [u8; 4] = [SOOT + 8, SOOT + 9, 164, 174];
/// A dark grey that no landscape can change.
pub const SLATE: u8 = 20;

pub const PLAYERS: [u8; 4] = [
    color::LIGHT_CYAN,
    color::LIGHT_GREEN,
    color::LIGHT_RED,
    color::YELLOW,
];

#[rustfmt::skip]
const SCENERY: [Rgb; 42] = [
    [10, 8, 40], [18, 12, 56], [30, 18, 74], [46, 24, 92], [68, 30, 106], [96, 38, 114],
    [128, 46, 116], [162, 56, 112], [196, 72, 102], [224, 98, 90], [244, 132, 80], [254, 172, 88],
    [112, 52, 104], [78, 38, 90],
    [66, 38, 104], [112, 62, 130], [196, 108, 140],
    [30, 34, 66], [46, 54, 94], [84, 96, 140],
    [58, 26, 42], [92, 42, 54], [148, 76, 76],
    [20, 48, 60], [32, 76, 86], [66, 124, 126],
    [46, 42, 54], [74, 68, 82], [122, 114, 124],
    [16, 16, 34], [240, 170, 70], [255, 232, 140],
    [14, 10, 14], [120, 48, 24], [255, 196, 150], [255, 244, 204], [24, 18, 44], [255, 140, 30],
    [70, 62, 78], [128, 118, 130],
    [110, 190, 215], [130, 205, 130],
];

/// Puts the scenery's colours into the palette, and a landscape's own over them. `flash` whitens
/// them: from 0, for none, to 8.
pub fn install(palette: &mut Palette, mixed: &MixedColors, flash: u32) {
    let whitened = |channel: u8| channel + ((255 - u32::from(channel)) * flash / 20) as u8;
    let spare_entries = &mut palette.0[usize::from(FIRST_SPARE)..];
    for (entry, color) in spare_entries.iter_mut().zip(SCENERY) {
        *entry = color.map(whitened);
    }
    for (nth, color) in mixed.0.iter().enumerate() {
        palette.0[usize::from(MixedColors::entry(nth))] = color.map(whitened);
    }
}

/// For each entry of the palette that `shown` makes, the nearest one where `installed` is in use.
pub fn translation(shown: &MixedColors, installed: &MixedColors) -> [u8; 256] {
    let [from, to] = [shown, installed].map(|mixed| {
        let mut palette = STANDARD;
        install(&mut palette, mixed, 0);
        palette
    });
    std::array::from_fn(|index| match from.0[index] {
        color if color == to.0[index] => index as u8,
        color => to.nearest(color, usize::from(CLEAR)),
    })
}

/// A number that looks random but depends only on its two inputs, so scenery needs no state.
pub fn scatter(a: i32, b: i32) -> u32 {
    let from_a = (a as u32).wrapping_mul(0x9E37_79B1);
    let from_b = (b as u32).wrapping_add(0x7F4A).wrapping_mul(0x85EB_CA6B);
    let mut hash = from_a ^ from_b;
    hash ^= hash >> 15;
    hash = hash.wrapping_mul(0x2C1B_3C6D);
    hash ^ (hash >> 13)
}

/// `scatter`, from 0 to `count - 1`.
pub fn pick(a: i32, b: i32, count: i32) -> i32 {
    (scatter(a, b) % count.max(1) as u32) as i32
}

/// A 4x4 ordered dither: from 0 to 15.
pub fn dither(x: i32, y: i32) -> i32 {
    const BAYER: [[i32; 4]; 4] = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];
    BAYER[(y & 3) as usize][(x & 3) as usize]
}
