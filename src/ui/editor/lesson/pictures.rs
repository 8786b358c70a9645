//! A task's picture at its full size, alone or beside the student's.

use crate::{
    base::{
        SCREEN_HEIGHT, SCREEN_WIDTH,
        geometry::{Point, Rect, point, rect},
        message::{Lang, Text},
        text,
    },
    gfx::{Canvas, Face, Frame, color},
};

pub enum Pictures {
    Wanted(Box<Frame>),
    /// The wanted one, the student's, and where they differ.
    Compared(Box<[Frame; 3]>),
}

/// Fits a picture to an area. Where it shrinks, a thin line wins over the background.
pub fn draw_fitted(canvas: &mut Canvas, picture: &Frame, area: Rect) {
    let inks = picture
        .palette
        .0
        .map(|rgb| canvas.frame.palette.nearest(rgb, 248));
    let source = &picture.surface;
    let scale = |x: i32, y: i32| {
        point(
            x * source.width() / area.width(),
            y * source.height() / area.height(),
        )
    };
    for at in area.points() {
        let from = scale(at.x - area.left, at.y - area.top);
        let to = scale(at.x - area.left + 1, at.y - area.top + 1);
        let cell = rect(
            from.x,
            from.y,
            (to.x - from.x).max(1),
            (to.y - from.y).max(1),
        );
        let index = cell
            .points()
            .map(|inside| source.get(inside))
            .max()
            .unwrap_or(0);
        canvas.put_pixel(at, inks[usize::from(index)]);
    }
}

impl Pictures {
    pub fn compared([wanted, came]: [Frame; 2]) -> Self {
        let mut difference = Frame::new(wanted.surface.width(), wanted.surface.height());
        let mut mark = |at: Point, ink: u8| difference.surface.fill(rect(at.x, at.y, 1, 1), ink);
        for at in wanted
            .surface
            .bounds()
            .points()
            .filter(|&at| wanted.surface.get(at) != 0)
        {
            mark(at, color::DARK_GRAY);
        }
        for at in wanted.differences(&came) {
            mark(at, color::LIGHT_RED);
        }
        Self::Compared(Box::new([wanted, came, difference]))
    }

    pub fn draw(&self, canvas: &mut Canvas, lang: Lang) {
        let pictures = match self {
            Self::Wanted(picture) => return draw_fitted(canvas, picture, canvas.bounds()),
            Self::Compared(pictures) => pictures,
        };
        let quarter = |index: i32| {
            rect(
                index % 2 * SCREEN_WIDTH,
                index / 2 * SCREEN_HEIGHT,
                SCREEN_WIDTH,
                SCREEN_HEIGHT,
            )
        };
        let titles = [
            Text("Wanted", "Beklenen"),
            Text("Yours", "Sizinki"),
            Text("The difference", "Fark"),
        ];
        for ((picture, title), index) in pictures.iter().zip(titles).zip(0..) {
            let corner = quarter(index).top_left();
            draw_fitted(canvas, picture, quarter(index));
            canvas.fill(
                rect(
                    corner.x,
                    corner.y,
                    Face::Narrow.measure(title.get(lang)) + 6,
                    12,
                ),
                color::LIGHT_GRAY,
            );
            canvas.label(
                corner.moved(3, 1),
                Face::Narrow,
                title.get(lang),
                color::BLACK,
            );
        }
        canvas.fill(
            rect(SCREEN_WIDTH - 1, 0, 1, SCREEN_HEIGHT),
            color::LIGHT_GRAY,
        );
        canvas.fill(
            rect(0, SCREEN_HEIGHT - 1, 2 * SCREEN_WIDTH, 1),
            color::LIGHT_GRAY,
        );
        canvas.fill(quarter(3), color::LIGHT_GRAY);
        let words = lang.pick(
            "The two pictures differ where the third is red.\n\nPress a key to go back.",
            "Üçüncü resimdeki kırmızı yerler, iki resmin farklı olduğu yerlerdir.\n\nDönmek için \
             bir tuşa basın.",
        );
        for (line, row) in text::wrap(words, 34).iter().zip(0..) {
            canvas.label(
                quarter(3)
                    .top_left()
                    .moved(24, 56 + row * Face::Tall.height()),
                Face::Tall,
                line,
                color::BLACK,
            );
        }
    }
}
