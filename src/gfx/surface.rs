//! A grid of palette indexes, and a finished picture.

use super::palette::{Palette, STANDARD};
use crate::base::geometry::{Point, Rect, rect};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Surface {
    width: i32,
    height: i32,
    pub pixels: Vec<u8>,
}

impl Surface {
    pub fn new(width: i32, height: i32) -> Self {
        Self {
            width,
            height,
            pixels: vec![0; width as usize * height as usize],
        }
    }

    pub fn width(&self) -> i32 {
        self.width
    }

    pub fn height(&self) -> i32 {
        self.height
    }

    pub fn bounds(&self) -> Rect {
        rect(0, 0, self.width, self.height)
    }

    #[inline]
    pub(super) fn index(&self, x: i32, y: i32) -> usize {
        y as usize * self.width as usize + x as usize
    }

    /// The pixel's colour; 0 outside the surface.
    pub fn get(&self, at: Point) -> u8 {
        if self.bounds().contains(at) {
            self.pixels[self.index(at.x, at.y)]
        } else {
            0
        }
    }

    /// The pixels of row `y` from `left` to `right`, all of which must lie inside.
    #[inline]
    pub fn span(&self, y: i32, left: i32, right: i32) -> &[u8] {
        &self.pixels[self.index(left, y)..=self.index(right, y)]
    }

    #[inline]
    pub fn span_mut(&mut self, y: i32, left: i32, right: i32) -> &mut [u8] {
        let start = self.index(left, y);
        let end = self.index(right, y);
        &mut self.pixels[start..=end]
    }

    pub fn fill(&mut self, area: Rect, color: u8) {
        let area = area.intersect(self.bounds());
        if area.is_empty() {
            return;
        }
        if area.width() == self.width {
            let rows = self.index(0, area.top)..self.index(0, area.bottom + 1);
            self.pixels[rows].fill(color);
            return;
        }
        for y in area.top..=area.bottom {
            self.span_mut(y, area.left, area.right).fill(color);
        }
    }

    /// Moves an area's content up and fills the rows that it leaves.
    pub fn scroll_up(&mut self, area: Rect, distance: i32, color: u8) {
        let area = area.intersect(self.bounds());
        if area.is_empty() {
            return;
        }
        for y in area.top..=area.bottom - distance {
            let from = self.index(area.left, y + distance);
            let to = self.index(area.left, y);
            self.pixels
                .copy_within(from..from + area.width() as usize, to);
        }
        let top = area.top.max(area.bottom - distance + 1);
        self.fill(Rect { top, ..area }, color);
    }

    /// The same picture at another size, by repeating or dropping pixels.
    pub fn resized(&self, width: i32, height: i32) -> Self {
        let mut pixels = Vec::with_capacity(width as usize * height as usize);
        for y in 0..height {
            let source_y = y * self.height / height;
            for x in 0..width {
                let source_x = x * self.width / width;
                pixels.push(self.pixels[self.index(source_x, source_y)]);
            }
        }
        Self {
            width,
            height,
            pixels,
        }
    }
}

/// A surface with the palette that gives it colour.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frame {
    pub surface: Surface,
    pub palette: Palette,
}

impl Frame {
    pub fn new(width: i32, height: i32) -> Self {
        Self {
            surface: Surface::new(width, height),
            palette: STANDARD,
        }
    }

    pub fn write_rgba(&self, rgba: &mut [u8]) {
        let colors = self
            .palette
            .0
            .map(|[red, green, blue]| [red, green, blue, 255]);
        let (out_pixels, _) = rgba.as_chunks_mut::<4>();
        for (out, &index) in out_pixels.iter_mut().zip(&self.surface.pixels) {
            *out = colors[usize::from(index)];
        }
    }

    /// The pixels of either picture whose colour the other has nowhere within one pixel.
    pub fn differences(&self, other: &Self) -> Vec<Point> {
        let color = |frame: &Self, at: Point| frame.palette.0[usize::from(frame.surface.get(at))];
        let is_near = |from: &Self, to: &Self, at: Point| {
            let around = rect(at.x - 1, at.y - 1, 3, 3).intersect(to.surface.bounds());
            around
                .points()
                .any(|near| color(to, near) == color(from, at))
        };
        let size = [self, other].map(|frame| frame.surface.bounds());
        let whole = if size[0].width() > size[1].width() {
            size[0]
        } else {
            size[1]
        };
        let differs = |&at: &Point| {
            size[0] != size[1] && !size.iter().all(|size| size.contains(at))
                || color(self, at) != color(other, at)
                    && !(is_near(self, other, at) && is_near(other, self, at))
        };
        whole.points().filter(differs).collect()
    }

    /// Gives the first sixteen entries their EGA colours back without changing the picture, so that
    /// no script's palette can hide a dialog. The script's colours move to the least used entries.
    pub fn reclaim_ega(&mut self) {
        if self.palette.0[..16] == STANDARD.0[..16] {
            return;
        }
        let mut uses = [0_u32; 256];
        for &index in &self.surface.pixels {
            uses[usize::from(index)] += 1;
        }
        let mut spare: Vec<usize> = (16..256).collect();
        spare.sort_by_key(|&index| uses[index]);
        for (ega, &moved) in spare[..16].iter().enumerate() {
            self.palette.0[moved] = self.palette.0[ega];
            self.palette.0[ega] = STANDARD.0[ega];
        }
        for pixel in &mut self.surface.pixels {
            if *pixel < 16 {
                *pixel = spare[usize::from(*pixel)] as u8;
            }
        }
    }
}
