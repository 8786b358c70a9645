//! From the pointer's place in the window to the framebuffer's pixels.

use crate::base::{geometry::Point, input::Event};
use winit::{dpi::PhysicalPosition, event::MouseScrollDelta};

const LINES_PER_WHEEL_CLICK: f64 = 3.0;
const PIXELS_PER_WHEEL_LINE: f64 = 16.0;

#[derive(Default)]
pub struct Mouse {
    /// In the window, once it has been there.
    pub pointer: Option<PhysicalPosition<f64>>,
    /// The window's corner on the screen, where the system tells it.
    window_origin: Option<PhysicalPosition<i32>>,
    pub pixel: Point,
    unused_wheel: f64,
}

impl Mouse {
    /// A window that moves under a still pointer is told of no motion.
    pub fn follow_window(&mut self, origin: Option<PhysicalPosition<i32>>) {
        let old_origin = std::mem::replace(&mut self.window_origin, origin);
        if let (Some(pointer), Some(old), Some(new)) = (&mut self.pointer, old_origin, origin) {
            pointer.x += f64::from(old.x - new.x);
            pointer.y += f64::from(old.y - new.y);
        }
    }

    /// The event, if the pointer is now over another pixel.
    pub fn move_to(&mut self, pixel: Point) -> Option<Event> {
        (std::mem::replace(&mut self.pixel, pixel) != pixel).then_some(Event::MouseMove(pixel))
    }

    /// The event, once the wheel has turned by a whole line.
    pub fn turn_wheel(&mut self, delta: MouseScrollDelta) -> Option<Event> {
        self.unused_wheel -= match delta {
            MouseScrollDelta::LineDelta(_, clicks) => f64::from(clicks) * LINES_PER_WHEEL_CLICK,
            MouseScrollDelta::PixelDelta(distance) => distance.y / PIXELS_PER_WHEEL_LINE,
        };
        let lines = self.unused_wheel.clamp(-100.0, 100.0) as i32;
        self.unused_wheel = self.unused_wheel.fract();
        (lines != 0).then_some(Event::Wheel(lines))
    }
}
