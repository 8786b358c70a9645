//! The program's icon: a bomb on a dusk sky.

use crate::{
    base::geometry::{point, rect},
    gfx::{Canvas, Frame, color, palette::STANDARD},
    storage::scripts::stock,
};

pub const SIZE: i32 = 64;

pub fn frame() -> Frame {
    let mut canvas = Canvas::new(SIZE / 2, SIZE / 2, stock::fonts());
    let sky_bands = [
        (0, [51, 0, 128]),
        (12, [153, 51, 128]),
        (20, [255, 102, 64]),
        (27, [255, 204, 64]),
    ];
    for (top, rgb) in sky_bands {
        canvas.fill(rect(0, top, SIZE, SIZE), STANDARD.nearest(rgb, 256));
    }
    // The cap and the fuse.
    canvas.fill(rect(12, 6, 5, 4), color::LIGHT_GRAY);
    canvas.draw_poly(&[point(14, 5), point(16, 3), point(22, 4)]);
    // The ball, with its rim and its highlight.
    canvas.disc(point(14, 19), 11, color::LIGHT_GRAY);
    canvas.disc(point(14, 19), 10, color::BLACK);
    canvas.disc(point(10, 15), 2, color::WHITE);
    // The spark.
    canvas.disc(point(24, 5), 3, color::LIGHT_RED);
    canvas.disc(point(24, 5), 2, color::YELLOW);
    Frame {
        surface: canvas.frame.surface.resized(SIZE, SIZE),
        ..canvas.frame
    }
}

pub fn for_window() -> Option<winit::window::Icon> {
    let mut rgba = vec![0; (SIZE * SIZE * 4) as usize];
    frame().write_rgba(&mut rgba);
    winit::window::Icon::from_rgba(rgba, SIZE as u32, SIZE as u32).ok()
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_packages_icons_are_this_one() {
        let png = crate::storage::media::pictures::png_bytes(&super::frame()).unwrap();
        // An icon file with one 64x64 picture: its header, the PNG's size and offset, and the PNG.
        let header = [0, 0, 1, 0, 1, 0, 64, 64, 0, 0, 1, 0, 32, 0];
        let ico = [
            &header[..],
            &(png.len() as u32).to_le_bytes(),
            &22_u32.to_le_bytes(),
            &png,
        ]
        .concat();
        crate::testing::assert_current("packaging/bomba.ico", &ico);
    }
}
