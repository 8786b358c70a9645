//! Drawing a sprite flipped, scaled and turned, and telling whether two touch.

use super::{canvas::Canvas, images::Blend, sprites::CLEAR, surface::Surface};
use crate::base::geometry::{Point, Rect, point, rect};

pub const LARGEST_SCALE: f64 = 256.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stamp {
    pub flip_x: bool,
    pub flip_y: bool,
    /// Along the sprite's own axes, before it is turned.
    pub scale_x: f64,
    pub scale_y: f64,
    /// Anticlockwise about the sprite's middle, after the flips.
    pub degrees: f64,
    /// Takes the place of every colour.
    pub color: Option<u8>,
}

impl Default for Stamp {
    fn default() -> Self {
        Self {
            flip_x: false,
            flip_y: false,
            scale_x: 1.0,
            scale_y: 1.0,
            degrees: 0.0,
            color: None,
        }
    }
}

/// Exact for quarter turns, so that those lose no pixel.
fn sine_and_cosine(degrees: f64) -> (f64, f64) {
    match degrees.rem_euclid(360.0) {
        0.0 => (0.0, 1.0),
        90.0 => (1.0, 0.0),
        180.0 => (0.0, -1.0),
        270.0 => (-1.0, 0.0),
        degrees => libm::sincos(degrees.to_radians()),
    }
}

impl Canvas {
    /// `at` is the top left corner before any turning. Gives the number of pixels that it went
    /// over.
    pub fn put_sprite(&mut self, at: Point, sprite: &Surface, stamp: Stamp) -> usize {
        let corner = self.on_surface(at);
        let unturned =
            rect(corner.x, corner.y, sprite.width(), sprite.height()).intersect(self.clip);
        if (stamp.scale_x, stamp.scale_y) != (1.0, 1.0) || stamp.degrees != 0.0 {
            return self.stamp_turned(corner, sprite, stamp);
        }
        if unturned.is_empty() {
            return 0;
        }
        if stamp == Stamp::default() {
            self.put_image(at, sprite, Blend::Except(CLEAR));
        } else {
            self.stamp_flipped(corner, unturned, sprite, stamp);
        }
        (unturned.width() * unturned.height()) as usize
    }

    fn stamp_flipped(&mut self, corner: Point, area: Rect, sprite: &Surface, stamp: Stamp) {
        let Point {
            x: right,
            y: bottom,
        } = sprite.bounds().bottom_right();
        let skipped = (area.left - corner.x) as usize;
        let put = |(old, &new): (&mut u8, &u8)| {
            *old = if new == CLEAR {
                *old
            } else {
                stamp.color.unwrap_or(new)
            };
        };
        for y in area.top..=area.bottom {
            let row = if stamp.flip_y {
                bottom - (y - corner.y)
            } else {
                y - corner.y
            };
            let source = sprite.span(row, 0, right);
            let target = self
                .frame
                .surface
                .span_mut(y, area.left, area.right)
                .iter_mut();
            if stamp.flip_x {
                target
                    .zip(source[..source.len() - skipped].iter().rev())
                    .for_each(put);
            } else {
                target.zip(&source[skipped..]).for_each(put);
            }
        }
    }

    /// Asks of each pixel in view where in the sprite it comes from, so any size costs at most a
    /// screenful.
    fn stamp_turned(&mut self, corner: Point, sprite: &Surface, stamp: Stamp) -> usize {
        let (sine, cosine) = sine_and_cosine(stamp.degrees);
        let half_width = f64::from(sprite.width()) / 2.0;
        let half_height = f64::from(sprite.height()) / 2.0;
        let (wide, high) = (half_width * stamp.scale_x, half_height * stamp.scale_y);
        let reach_x = wide * cosine.abs() + high * sine.abs();
        let reach_y = wide * sine.abs() + high * cosine.abs();
        let mut middle_x = f64::from(corner.x) + wide;
        let mut middle_y = f64::from(corner.y) + high;
        if cosine == 0.0 {
            // Its edges must not fall in the middle of pixels.
            middle_x = (middle_x - reach_x).floor() + reach_x;
            middle_y = (middle_y - reach_y).floor() + reach_y;
        }
        let area = Rect::between(
            point(
                (middle_x - reach_x).floor() as i32,
                (middle_y - reach_y).floor() as i32,
            ),
            point((middle_x + reach_x) as i32, (middle_y + reach_y) as i32),
        );
        let area = area.intersect(self.clip);
        if area.is_empty() {
            return 0;
        }
        let way = |is_flipped: bool| if is_flipped { -1.0 } else { 1.0 };
        let across = way(stamp.flip_x) / stamp.scale_x;
        let down = way(stamp.flip_y) / stamp.scale_y;
        for y in area.top..=area.bottom {
            let dy = f64::from(y) + 0.5 - middle_y;
            for (pixel, x) in self
                .frame
                .surface
                .span_mut(y, area.left, area.right)
                .iter_mut()
                .zip(area.left..)
            {
                let dx = f64::from(x) + 0.5 - middle_x;
                let column = half_width + (dx * cosine - dy * sine) * across;
                let row = half_height + (dx * sine + dy * cosine) * down;
                if (0.0..2.0 * half_width).contains(&column)
                    && (0.0..2.0 * half_height).contains(&row)
                {
                    let color = sprite.pixels[sprite.index(column as i32, row as i32)];
                    *pixel = if color == CLEAR {
                        *pixel
                    } else {
                        stamp.color.unwrap_or(color)
                    };
                }
            }
        }
        (area.width() * area.height()) as usize
    }
}

/// Whether a pixel that is not clear lies on one of the other sprite's. `offset` is from the first
/// one's corner to the second's.
pub fn sprites_touch(first: &Surface, second: &Surface, offset: Point) -> bool {
    let offset = point(
        offset.x.clamp(-second.width(), first.width()),
        offset.y.clamp(-second.height(), first.height()),
    );
    let shared = first
        .bounds()
        .intersect(second.bounds().moved(offset.x, offset.y));
    let touches_in = |y: i32| {
        let own = first.span(y, shared.left, shared.right);
        let other = second.span(
            y - offset.y,
            shared.left - offset.x,
            shared.right - offset.x,
        );
        own.iter()
            .zip(other)
            .any(|(&own, &other)| own != CLEAR && other != CLEAR)
    };
    !shared.is_empty() && (shared.top..=shared.bottom).any(touches_in)
}
