//! Copying areas out of the canvas and back onto it.

use super::{canvas::Canvas, surface::Surface};
use crate::base::geometry::{Point, Rect, rect};

/// How an image's pixels meet those beneath. The first five are BGI's, in its order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blend {
    Copy,
    Xor,
    Or,
    And,
    Not,
    /// Copies all but one colour.
    Except(u8),
}

impl Canvas {
    /// A copy of the area. The caller must limit its size. Pixels off the surface are colour 0.
    pub fn get_image(&self, area: Rect) -> Surface {
        let mut image = Surface::new(area.width(), area.height());
        let corner = self.on_surface(area.top_left());
        let wanted = rect(corner.x, corner.y, image.width(), image.height());
        let found = wanted.intersect(self.bounds());
        if found.is_empty() {
            return image;
        }
        for y in found.top..=found.bottom {
            let source = self.frame.surface.span(y, found.left, found.right);
            let target =
                image.span_mut(y - corner.y, found.left - corner.x, found.right - corner.x);
            target.copy_from_slice(source);
        }
        image
    }

    pub fn put_image(&mut self, at: Point, image: &Surface, blend: Blend) {
        match blend {
            Blend::Copy => self.blend_image(at, image, |_, new| new),
            Blend::Xor => self.blend_image(at, image, |old, new| old ^ new),
            Blend::Or => self.blend_image(at, image, |old, new| old | new),
            Blend::And => self.blend_image(at, image, |old, new| old & new),
            // The sixteen EGA colours invert among themselves, as on a 16-colour card.
            Blend::Not => {
                self.blend_image(at, image, |_, new| if new < 16 { new ^ 15 } else { !new })
            }
            Blend::Except(clear) => {
                self.blend_image(at, image, |old, new| if new == clear { old } else { new })
            }
        }
    }

    fn blend_image(&mut self, at: Point, image: &Surface, mix: impl Fn(u8, u8) -> u8) {
        let corner = self.on_surface(at);
        let area = rect(corner.x, corner.y, image.width(), image.height()).intersect(self.clip);
        if area.is_empty() {
            return;
        }
        for y in area.top..area.bottom + 1 {
            let source = image.span(y - corner.y, area.left - corner.x, area.right - corner.x);
            let target = self.frame.surface.span_mut(y, area.left, area.right);
            // The compiler turns a fixed block of sixteen pixels into one vector instruction.
            let (new_blocks, new_rest) = source.as_chunks::<16>();
            let (old_blocks, old_rest) = target.as_chunks_mut::<16>();
            for (old, new) in old_blocks.iter_mut().zip(new_blocks) {
                *old = std::array::from_fn(|index| mix(old[index], new[index]));
            }
            for (old, &new) in old_rest.iter_mut().zip(new_rest) {
                *old = mix(*old, new);
            }
        }
    }
}
