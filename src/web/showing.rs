//! Sends the page what it shows, whenever that has changed.

use super::{
    messages::{Area, Spot, ToPage},
    page,
};
use crate::{
    app::App,
    base::geometry::Rect,
    gfx::{Frame, spots::Purpose},
};

/// What the page was last sent.
#[derive(Default)]
pub struct Shown {
    look: Option<ToPage>,
    fields: Option<ToPage>,
    frame: Option<Frame>,
}

fn send_if_new(last: &mut Option<ToPage>, message: ToPage) {
    if last.as_ref() != Some(&message) {
        page::tell(last.insert(message));
    }
}

fn fields(app: &App) -> ToPage {
    let spots = app.spots();
    let area = |(area, purpose): (Rect, Purpose)| Area {
        left: area.left,
        top: area.top,
        right: area.right,
        bottom: area.bottom,
        is_for_typing: purpose == Purpose::Typing,
    };
    ToPage::Fields {
        caret: spots.caret.map(|at| Spot { x: at.x, y: at.y }),
        areas: spots.iter().map(area).collect(),
    }
}

impl Shown {
    pub fn update(&mut self, app: &mut App) {
        let preferences = app.preferences().clone();
        let look = ToPage::Look {
            lang: app.lang().code().into(),
            has_lines: preferences.crt,
            is_fullscreen: preferences.fullscreen,
        };
        send_if_new(&mut self.look, look);
        let frame = app.frame();
        let palette = frame.palette.on_monitor(preferences.monitor);
        let is_shown = |shown: &Frame| shown.surface == frame.surface && shown.palette == palette;
        if !self.frame.as_ref().is_some_and(is_shown) {
            let frame = self.frame.insert(Frame {
                surface: frame.surface.clone(),
                palette,
            });
            let [width, height] = [frame.surface.width(), frame.surface.height()];
            let mut rgba = vec![0; (width * height * 4) as usize];
            frame.write_rgba(&mut rgba);
            page::send(&ToPage::Frame { width, height }, &rgba);
        }
        send_if_new(&mut self.fields, fields(app));
    }
}
