//! A frame with BGI's drawing state: colours, styles, the viewport and the current position.

use super::{color, font::Fonts, spots::Spots, surface::Frame, text_style::TextStyle};
use crate::base::geometry::{Point, Rect, point};
use std::sync::Arc;

/// Coordinates are held within this, so that sums of two never overflow.
const MAX_COORDINATE: i32 = 1_000_000_000;
const FARTHEST_CAMERA: i32 = 10_000_000;

/// Solid, dotted, centre and dashed.
pub const LINE_PATTERNS: [u16; 4] = [0xFFFF, 0xCCCC, 0xFC78, 0xF8F8];

/// BGI's twelve fill patterns: a byte for each row, the top bit on the left.
pub const FILL_PATTERNS: [[u8; 8]; 12] = [
    [0x00; 8],
    [0xFF; 8],
    [0xFF, 0xFF, 0x00, 0x00, 0xFF, 0xFF, 0x00, 0x00],
    [0x01, 0x02, 0x04, 0x08, 0x10, 0x20, 0x40, 0x80],
    [0x07, 0x0E, 0x1C, 0x38, 0x70, 0xE0, 0xC1, 0x83],
    [0x07, 0x83, 0xC1, 0xE0, 0x70, 0x38, 0x1C, 0x0E],
    [0x5A, 0x2D, 0x96, 0x4B, 0xA5, 0xD2, 0x69, 0xB4],
    [0xFF, 0x88, 0x88, 0x88, 0xFF, 0x88, 0x88, 0x88],
    [0x18, 0x24, 0x42, 0x81, 0x81, 0x42, 0x24, 0x18],
    [0xCC, 0x33, 0xCC, 0x33, 0xCC, 0x33, 0xCC, 0x33],
    [0x80, 0x00, 0x08, 0x00, 0x80, 0x00, 0x08, 0x00],
    [0x88, 0x00, 0x22, 0x00, 0x88, 0x00, 0x22, 0x00],
];

#[derive(Clone, Copy, Debug)]
pub struct Pen {
    pub color: u8,
    pub background: u8,
    pub line_pattern: u16,
    pub thick: bool,
    pub xor: bool,
    pub fill_color: u8,
    pub fill_pattern: [u8; 8],
    pub position: Point,
    /// A circle's height is its width times `aspect.0 / aspect.1`.
    pub aspect: (i32, i32),
    pub text: TextStyle,
}

impl Default for Pen {
    fn default() -> Self {
        Self {
            color: color::WHITE,
            background: color::BLACK,
            line_pattern: LINE_PATTERNS[0],
            thick: false,
            xor: false,
            fill_color: color::WHITE,
            fill_pattern: FILL_PATTERNS[1],
            position: Point::default(),
            aspect: (10_000, 10_000),
            text: TextStyle::default(),
        }
    }
}

/// The area whose corner is the origin of all drawing.
#[derive(Clone, Copy, Debug)]
pub struct Viewport {
    pub area: Rect,
    pub clips: bool,
}

pub struct Canvas {
    pub frame: Frame,
    pub pen: Pen,
    pub fonts: Arc<Fonts>,
    pub spots: Spots,
    viewport: Viewport,
    /// The point that shows at the viewport's corner.
    camera: Point,
    /// The pixels that may be written, in the surface's coordinates.
    pub(super) clip: Rect,
}

impl Canvas {
    pub fn new(width: i32, height: i32, fonts: Arc<Fonts>) -> Self {
        let frame = Frame::new(width, height);
        let area = frame.surface.bounds();
        Self {
            frame,
            pen: Pen::default(),
            fonts,
            spots: Spots::default(),
            viewport: Viewport { area, clips: true },
            camera: Point::default(),
            clip: area,
        }
    }

    pub fn bounds(&self) -> Rect {
        self.frame.surface.bounds()
    }

    pub fn viewport(&self) -> Viewport {
        self.viewport
    }

    pub fn set_viewport(&mut self, area: Rect, clips: bool) {
        let top_left = clamp_point(area.top_left());
        let bottom_right = clamp_point(area.bottom_right());
        let area = Rect::between(top_left, bottom_right);
        self.viewport = Viewport { area, clips };
        self.clip = if clips {
            area.intersect(self.bounds())
        } else {
            self.bounds()
        };
        self.pen.position = Point::default();
    }

    pub fn camera(&self) -> Point {
        self.camera
    }

    pub fn set_camera(&mut self, at: Point) {
        self.camera = point(
            at.x.clamp(-FARTHEST_CAMERA, FARTHEST_CAMERA),
            at.y.clamp(-FARTHEST_CAMERA, FARTHEST_CAMERA),
        );
    }

    /// What may be drawn on, in the coordinates of drawing.
    pub fn area_in_view(&self) -> Rect {
        let origin = self.on_surface(Point::default());
        self.clip.moved(-origin.x, -origin.y)
    }

    /// Draws with `area` as the viewport, then makes the whole surface the viewport again.
    pub fn within(&mut self, area: Rect, draw: impl FnOnce(&mut Self)) {
        self.set_viewport(area, true);
        draw(self);
        self.set_viewport(self.bounds(), true);
    }

    /// Resets the pen and the viewport to what a new program starts with.
    pub fn reset_state(&mut self) {
        self.pen = Pen::default();
        self.camera = Point::default();
        self.set_viewport(self.bounds(), true);
    }

    /// Converts a point from the viewport's coordinates to the surface's.
    #[inline]
    pub(super) fn on_surface(&self, at: Point) -> Point {
        let area = self.viewport.area;
        clamp_point(at.moved(area.left - self.camera.x, area.top - self.camera.y))
    }

    /// The writable part of an area given in the viewport's coordinates.
    pub(super) fn visible(&self, area: Rect) -> Rect {
        let top_left = self.on_surface(area.top_left());
        let bottom_right = self.on_surface(area.bottom_right());
        let on_surface = Rect {
            left: top_left.x,
            top: top_left.y,
            right: bottom_right.x,
            bottom: bottom_right.y,
        };
        on_surface.intersect(self.clip)
    }

    #[inline]
    pub fn put_pixel(&mut self, at: Point, color: u8) {
        let at = self.on_surface(at);
        if self.clip.contains(at) {
            let index = self.frame.surface.index(at.x, at.y);
            self.frame.surface.pixels[index] = color;
        }
    }

    pub fn get_pixel(&self, at: Point) -> u8 {
        self.frame.surface.get(self.on_surface(at))
    }

    /// A solid bar that leaves the pen alone.
    pub fn fill(&mut self, area: Rect, color: u8) {
        let area = self.visible(area);
        self.frame.surface.fill(area, color);
    }

    pub fn clear_device(&mut self) {
        self.frame.surface.pixels.fill(self.pen.background);
        self.spots = Spots::default();
        self.pen.position = Point::default();
    }

    pub fn clear_viewport(&mut self) {
        self.frame
            .surface
            .fill(self.viewport.area, self.pen.background);
        self.pen.position = Point::default();
    }
}

#[inline]
fn clamp_point(at: Point) -> Point {
    let x = at.x.clamp(-MAX_COORDINATE, MAX_COORDINATE);
    let y = at.y.clamp(-MAX_COORDINATE, MAX_COORDINATE);
    point(x, y)
}
