//! Sends the page what it shows, whenever that has changed.

use super::page;
use crate::{
    app::App,
    base::geometry::Rect,
    gfx::{Frame, spots::Purpose},
};

/// What the page was last sent.
#[derive(Default)]
pub struct Shown {
    look: String,
    fields: String,
    frame: Option<Frame>,
}

fn send_if_new(last: &mut String, line: String) {
    if *last != line {
        page::send(&line, &[]);
        *last = line;
    }
}

/// The caret, and then each area with whether a tap there brings up the keyboard. The later counts.
fn fields(app: &App) -> String {
    let spots = app.spots();
    let caret = spots
        .caret
        .map_or("-".into(), |at| format!("{},{}", at.x, at.y));
    let area = |(area, purpose): (Rect, Purpose)| {
        let is_for_typing = u8::from(purpose == Purpose::Typing);
        format!(
            " {},{},{},{},{is_for_typing}",
            area.left, area.top, area.right, area.bottom
        )
    };
    format!(
        "fields {caret}{}",
        spots.iter().map(area).collect::<String>()
    )
}

impl Shown {
    pub fn update(&mut self, app: &mut App) {
        let preferences = app.preferences().clone();
        let look = format!(
            "look {} {} {}",
            app.lang().code(),
            preferences.crt,
            preferences.fullscreen
        );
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
            page::send(&format!("frame {width} {height}"), &rgba);
        }
        send_if_new(&mut self.fields, fields(app));
    }
}
