//! Screenshots, and the last ten seconds as a GIF.

use super::App;
use crate::{
    base::{TICKS_PER_SECOND, message::Message, problem::Problem},
    gfx::Frame,
    storage::{
        files,
        pictures::{self, GifWriter, TICKS_PER_GIF_FRAME},
    },
    ui::Command,
};
use std::{collections::VecDeque, path::PathBuf, rc::Rc};

const FRAMES: usize = (10 * TICKS_PER_SECOND as u64 / TICKS_PER_GIF_FRAME) as usize;

/// A still screen is one frame, shared.
#[derive(Default)]
pub struct Reel(VecDeque<Rc<Frame>>);

impl Reel {
    fn add(&mut self, frame: &Frame) {
        let same = self.0.back().filter(|last| ***last == *frame).cloned();
        self.0
            .push_back(same.unwrap_or_else(|| Rc::new(frame.clone())));
        self.0.drain(..self.0.len().saturating_sub(FRAMES));
    }

    /// At the resolution of `now`, the last frame.
    fn film(&self, now: &Frame) -> Result<Vec<u8>, Problem> {
        let mut gif = GifWriter::new(now)?;
        self.0
            .iter()
            .map(|frame| &**frame)
            .chain(self.0.is_empty().then_some(now))
            .try_for_each(|frame| gif.add(frame))?;
        gif.finish()
    }
}

impl App {
    pub(super) fn feed_reel(&mut self) {
        if let Some(mut reel) = self
            .reel
            .take_if(|_| self.cx.ticks.is_multiple_of(TICKS_PER_GIF_FRAME))
        {
            reel.add(self.frame());
            self.reel = Some(reel);
        }
    }

    fn keep_picture(
        &self,
        bytes: Result<Vec<u8>, Problem>,
        ending: &str,
    ) -> Result<PathBuf, Problem> {
        files::write_unique(
            &self.cx.home.path("pictures"),
            &self.cx.clock.stamp.file_stem(),
            ending,
            &bytes?,
        )
    }

    fn announce(&mut self, written: Result<PathBuf, Problem>) {
        if let Some(shown) = self
            .cx
            .checked(written)
            .map(|path| self.cx.home.shown(&path))
        {
            self.cx.command(if self.is_console_open {
                Command::Print(shown + "\n")
            } else {
                Command::Notice(Message::verbatim(shown))
            });
        }
    }

    pub(super) fn save_reel(&mut self) {
        let now = self.frame().clone();
        let film = self.reel.get_or_insert_default().film(&now);
        let written = self.keep_picture(film, "gif");
        self.announce(written);
    }

    /// `None` is the key, which takes all that is on screen. The console's command leaves the
    /// console out.
    pub(super) fn save_screenshot(&mut self, name: Option<&str>) {
        let frame = if name.is_none() {
            self.frame().clone()
        } else {
            self.bare_frame()
        };
        let written = match name.filter(|name| !name.is_empty()) {
            None => self.keep_picture(pictures::png_bytes(&frame), "png"),
            Some(name) => {
                let path = self
                    .cx
                    .home
                    .export_path(&format!("{}.png", name.trim_end_matches(".png")));
                pictures::write_png(&path, &frame).map(|()| path)
            }
        };
        self.announce(written);
    }
}
