//! The picture that a script draws, with the Graph unit's settings that the canvas does not hold.

use crate::{
    base::{SCREEN_HEIGHT, SCREEN_WIDTH, TICKS_PER_SECOND, geometry::Point},
    gfx::{
        Canvas, Face, Fonts, Frame, Palette, Surface,
        palette::{Rgb, STANDARD},
    },
};
use std::{collections::BTreeMap, rc::Rc, sync::Arc};

/// An animated script that has not waited for this long is doing something else, and its drawing
/// is shown as it goes.
const LONGEST_FRAME_TICKS: u64 = 3 * TICKS_PER_SECOND as u64;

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
    /// The script has called `wait_frame`, so it wants only whole frames to be seen.
    pub is_animated: bool,
    /// The picture as it was when the script last waited, and the tick at which it went on.
    finished_frame: Option<(Rc<Frame>, u64)>,
    /// The pen's position with the fractions that relative steps have left.
    pub exact_position: Option<(f64, f64)>,
    /// The latest arc's centre, start and end.
    pub arc: [Point; 3],
    pub user_fill: [u8; 8],
    pub user_text_scale: (f64, f64),
    pub font_number: i32,
    pub font_size: i32,
    /// Shown in the picture's place, while a menu lies over that.
    pub cover: Option<Frame>,
    /// The entries that loaded art uses, with the colours that it needs there.
    pub art_colors: BTreeMap<u8, Rgb>,
}

impl Screen {
    pub fn new(fonts: Arc<Fonts>) -> Self {
        Self {
            canvas: Canvas::new(SCREEN_WIDTH, SCREEN_HEIGHT, fonts),
            other_page: None,
            is_animated: false,
            finished_frame: None,
            exact_position: None,
            arc: Default::default(),
            user_fill: [0xFF; 8],
            user_text_scale: (3.0, 3.0),
            font_number: 0,
            font_size: 1,
            cover: None,
            art_colors: BTreeMap::new(),
        }
    }

    /// `None` gives an entry its standard colour back.
    pub fn set_art_color(&mut self, entry: u8, color: Option<Rgb>) {
        match color {
            Some(color) => self.art_colors.insert(entry, color),
            None => self.art_colors.remove(&entry),
        };
        self.canvas.frame.palette.0[usize::from(entry)] =
            color.unwrap_or(STANDARD.0[usize::from(entry)]);
    }

    /// The standard palette, with the colours of the loaded art.
    pub fn usual_palette(&self) -> Palette {
        let mut palette = STANDARD;
        for (&entry, &color) in &self.art_colors {
            palette.0[usize::from(entry)] = color;
        }
        palette
    }

    /// One black page and the usual palette.
    pub fn reset(&mut self) {
        self.other_page = None;
        self.exact_position = None;
        self.canvas.frame.palette = self.usual_palette();
        self.canvas.reset_state();
        self.canvas.clear_device();
    }

    pub fn text_face(&self) -> Face {
        if self.canvas.bounds().width() > SCREEN_WIDTH {
            Face::Tall
        } else {
            Face::Wide
        }
    }

    pub fn resize(&mut self, width: i32, height: i32) {
        self.canvas.frame = Frame::new(width, height);
        self.finished_frame = None;
        self.reset();
    }

    fn take_other_page(&mut self) -> OtherPage {
        let size = self.canvas.bounds();
        self.other_page.take().unwrap_or_else(|| OtherPage {
            surface: Surface::new(size.width(), size.height()),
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

    pub fn finish_frame(&mut self, tick: u64) {
        self.finished_frame = Some((Rc::new(self.shown_frame()), tick));
    }

    /// The picture to show in place of a half-drawn one. An animated script's is given again and
    /// again, until the next is finished.
    pub fn take_finished_frame(&mut self, tick: u64) -> Option<Rc<Frame>> {
        let (frame, since) = self.finished_frame.take()?;
        if self.is_animated && tick - since < LONGEST_FRAME_TICKS {
            self.finished_frame = Some((frame.clone(), since));
        }
        Some(frame)
    }

    pub fn shown_frame(&self) -> Frame {
        if let Some(cover) = &self.cover {
            return cover.clone();
        }
        match &self.other_page {
            Some(page) if page.is_shown => Frame {
                surface: page.surface.clone(),
                palette: self.canvas.frame.palette.clone(),
            },
            _ => self.canvas.frame.clone(),
        }
    }
}
