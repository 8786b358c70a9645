//! Screenshots, and the key that makes a GIF.

use super::{App, gif_recorder::Clip};
use crate::{
    base::{message::Message, problem::Problem},
    script::Pace,
    storage::media::{gif::TICKS_PER_GIF_FRAME, pictures},
    ui::Command,
};
use std::path::PathBuf;

impl App {
    pub(super) fn record_frame(&mut self) {
        if let Some(mut gif_recorder) = self
            .gif_recorder
            .take_if(|_| self.cx.ticks.is_multiple_of(TICKS_PER_GIF_FRAME))
        {
            gif_recorder.add(self.frame());
            self.gif_recorder = Some(gif_recorder);
        }
    }

    fn keep_picture(
        &self,
        bytes: Result<Vec<u8>, Problem>,
        ending: &str,
    ) -> Result<PathBuf, Problem> {
        self.cx.home.files.write_unique(
            &self.cx.home.path("pictures"),
            &self.cx.clock.stamp.file_stem(),
            ending,
            &bytes?,
        )
    }

    fn announce(&mut self, written: Result<PathBuf, Problem>) {
        if let Some(path) = self.cx.checked(written) {
            let shown = self.cx.home.shown(&path);
            self.cx.command(Command::Deliver(path));
            self.cx.command(if self.is_console_open {
                Command::Print(shown + "\n")
            } else {
                Command::Notice(Message::verbatim(shown))
            });
        }
    }

    pub(super) fn save_gif(&mut self) {
        self.finish_clip();
        let now = self.frame().clone();
        let started = self.gif_recorder.get_or_insert_default().start_clip(&now);
        self.clip = self.cx.checked(started);
        // Nobody waits for a screen in simulated time.
        if self.cx.pace == Pace::Simulated {
            self.finish_clip();
        }
    }

    pub(super) fn advance_clip(&mut self) {
        match self.clip.as_mut().map(Clip::advance) {
            None | Some(Ok(false)) => {}
            Some(Ok(true)) => self.finish_clip(),
            Some(Err(problem)) => {
                self.clip = None;
                self.announce(Err(problem));
            }
        }
    }

    pub(super) fn finish_clip(&mut self) {
        if let Some(clip) = self.clip.take() {
            let written = self.keep_picture(clip.finish(), "gif");
            self.announce(written);
        }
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
                    .media()
                    .export_path(&format!("{}.png", name.trim_end_matches(".png")));
                pictures::write_png(&self.cx.home.files, &path, &frame).map(|()| path)
            }
        };
        self.announce(written);
    }
}
