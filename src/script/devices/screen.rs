//! The picture that a script draws, with the Graph unit's settings that the canvas does not hold.

use crate::{
    base::{SCREEN_HEIGHT, SCREEN_WIDTH, geometry::Point},
    gfx::{Canvas, Fonts, Frame, Surface},
};
use std::sync::Arc;

/// The page that is not being drawn on.
struct OtherPage {
    surface: Surface,
    is_shown: bool,
    /// 0 or 1.
    number: i32,
}

pub struct Screen {
    pub canvas: Canvas,
    /// Made when a script first names a page.
    other_page: Option<OtherPage>,
    /// The latest arc's centre, start and end.
    pub arc: [Point; 3],
    pub user_fill: [u8; 8],
    pub user_text_scale: (f64, f64),
    pub font_number: i32,
    pub font_size: i32,
}

impl Screen {
    pub fn new(fonts: Arc<Fonts>) -> Self {
        Self {
            canvas: Canvas::new(SCREEN_WIDTH, SCREEN_HEIGHT, fonts),
            other_page: None,
            arc: Default::default(),
            user_fill: [0xFF; 8],
            user_text_scale: (3.0, 3.0),
            font_number: 0,
            font_size: 1,
        }
    }

    /// One black page and the standard palette.
    pub fn reset(&mut self) {
        self.other_page = None;
        self.canvas.frame.palette = crate::gfx::palette::STANDARD;
        self.canvas.reset_state();
        self.canvas.clear_device();
    }

    fn take_other_page(&mut self) -> OtherPage {
        self.other_page.take().unwrap_or_else(|| OtherPage {
            surface: Surface::new(SCREEN_WIDTH, SCREEN_HEIGHT),
            is_shown: false,
            number: 1,
        })
    }

    pub fn draw_on_page(&mut self, number: i32) {
        let mut other = self.take_other_page();
        if other.number == number {
            std::mem::swap(&mut other.surface, &mut self.canvas.frame.surface);
            other.number = 1 - number;
            other.is_shown = !other.is_shown;
        }
        self.other_page = Some(other);
    }

    pub fn show_page(&mut self, number: i32) {
        let mut other = self.take_other_page();
        other.is_shown = other.number == number;
        self.other_page = Some(other);
    }

    pub fn shown_frame(&self) -> Frame {
        match &self.other_page {
            Some(page) if page.is_shown => Frame {
                surface: page.surface.clone(),
                palette: self.canvas.frame.palette.clone(),
            },
            _ => self.canvas.frame.clone(),
        }
    }
}
