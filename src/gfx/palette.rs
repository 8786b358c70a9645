//! The 256 colours that a pixel's byte can stand for.

pub type Rgb = [u8; 3];

/// From here on the standard palette is a rainbow, which the duel replaces with its scenery
/// colours.
pub const FIRST_SPARE: u8 = 212;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Palette(pub [Rgb; 256]);

/// 16 EGA colours, 16 greys, a 6x6x5 colour cube, and a rainbow.
pub const STANDARD: Palette = {
    let mut colors = [[0; 3]; 256];
    let mut index = 0;
    while index < 256 {
        colors[index] = standard_color(index as u8);
        index += 1;
    }
    Palette(colors)
};

const fn standard_color(index: u8) -> Rgb {
    match index {
        // EGA shows brown where the rule below would give dark yellow.
        6 => [170, 85, 0],
        // The index's four bits are brightness, red, green and blue.
        0..16 => {
            let bright = (index >> 3) * 85;
            let red = ((index >> 2) & 1) * 170;
            let green = ((index >> 1) & 1) * 170;
            let blue = (index & 1) * 170;
            [red + bright, green + bright, blue + bright]
        }
        16..32 => [(index - 16) * 17; 3],
        32..FIRST_SPARE => {
            let cell = index - 32;
            let red = cell / 30 * 51;
            let green = cell / 5 % 6 * 51;
            let blue = [0, 64, 128, 191, 255][cell as usize % 5];
            [red, green, blue]
        }
        // In each sixth of the rainbow, one channel rises or falls.
        _ => {
            let hue = (index - FIRST_SPARE) as u32 * 6 * 255 / 44;
            let rise = (hue % 255) as u8;
            let fall = 255 - rise;
            let sixths = [
                [255, rise, 0],
                [fall, 255, 0],
                [0, 255, rise],
                [0, fall, 255],
                [rise, 0, 255],
                [255, 0, fall],
            ];
            sixths[hue as usize / 255]
        }
    }
}

pub fn squared_distance(a: Rgb, b: Rgb) -> i32 {
    let red = i32::from(a[0]) - i32::from(b[0]);
    let green = i32::from(a[1]) - i32::from(b[1]);
    let blue = i32::from(a[2]) - i32::from(b[2]);
    red * red + green * green + blue * blue
}

impl Palette {
    /// The closest of the first `count` colours.
    pub fn nearest(&self, wanted: Rgb, count: usize) -> u8 {
        let closest = (0..count).min_by_key(|&index| squared_distance(self.0[index], wanted));
        closest.unwrap_or(0) as u8
    }

    /// The colours as this monitor shows them. A green or amber one keeps only their brightness.
    pub fn on_monitor(&self, monitor: Monitor) -> Self {
        let phosphor: [u32; 3] = match monitor {
            Monitor::Color => return self.clone(),
            Monitor::Green => [70, 255, 110],
            Monitor::Amber => [255, 180, 30],
        };
        Self(self.0.map(|[red, green, blue]| {
            let light = (u32::from(red) * 77 + u32::from(green) * 150 + u32::from(blue) * 29) >> 8;
            phosphor.map(|channel| (channel * light / 255) as u8)
        }))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Monitor {
    #[default]
    Color,
    Green,
    Amber,
}
