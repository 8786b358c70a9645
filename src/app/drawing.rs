//! Drawing the layers into one frame: the screen, the console, what is modal, and the latest
//! notice.

use super::{App, Modal, display::Notice, shutdown};
use crate::{
    base::{
        geometry::{Rect, point, rect},
        input::{Key, Press},
        message::Lang,
        problem::Problem,
        text,
    },
    gfx::{Canvas, Frame, color, palette::STANDARD},
    ui::{Resolution, widgets},
};

fn draw_notice(canvas: &mut Canvas, notice: &Notice, lang: Lang) {
    let face = widgets::face_for(canvas);
    let screen = canvas.bounds();
    let bottom = screen.bottom - face.height() - 6;
    canvas.frame.reclaim_ega();
    match notice {
        Notice::Problem(problem) => widgets::problem_box(canvas, problem, bottom, lang),
        Notice::Line(message) => {
            let lines = text::wrap(message.get(lang), 50);
            let width = lines
                .iter()
                .map(|line| face.measure(line))
                .max()
                .unwrap_or(0)
                + 12;
            let height = lines.len() as i32 * face.height() + 4;
            let area = rect((screen.width() - width) / 2, bottom - height, width, height);
            canvas.fill(area.inset(-1, -1), color::WHITE);
            canvas.fill(area, color::BLACK);
            for (row, line) in (0..).zip(&lines) {
                canvas.centred_label(
                    point(area.centre().x, area.top + 2 + row * face.height()),
                    face,
                    line,
                    color::YELLOW,
                );
            }
        }
    }
}

/// Over a match, a warning is one line at the very bottom, and the console has the rest.
fn draw_brief_warning(canvas: &mut Canvas, warning: &Problem, lang: Lang) {
    let face = widgets::face_for(canvas);
    let screen = canvas.bounds();
    let file = warning
        .file
        .as_deref()
        .map(|file| file.rsplit(['/', '\\']).next().unwrap_or(file));
    let about = text::shortened(&text::cell(file.unwrap_or(warning.message.get(lang))), 27);
    let words = lang.pick(
        format!("Warning: {about} (F12 shows it)"),
        format!("Uyarı: {about} (F12 gösterir)"),
    );
    let top = screen.bottom + 1 - face.height();
    canvas.frame.reclaim_ega();
    canvas.fill(Rect { top, ..screen }, color::BROWN);
    canvas.label(point(3, top), face, &words, color::WHITE);
    canvas.spots.forget_keys();
    canvas
        .spots
        .mark_keys(Rect { top, ..screen }, &[Press::plain(Key::F(12))]);
}

impl App {
    pub fn frame(&mut self) -> &Frame {
        if !std::mem::replace(&mut self.display.is_current, true)
            && (self.is_console_open || !self.stack.is_empty())
        {
            let stopwatch = self.cx.launcher.stopwatch();
            let start = stopwatch();
            self.draw(true);
            if let Some(times) = &mut self.frame_times {
                times.drawing = stopwatch().saturating_sub(start);
                times.draw(
                    &mut self.display.canvases[self.display.resolution as usize],
                    self.cx.lang,
                );
            }
        }
        &self.display.canvases[self.display.resolution as usize].frame
    }

    /// The screen as it is beneath the console, the dialogs and the notice.
    pub(super) fn bare_frame(&mut self) -> Frame {
        if let Some(picture) = self.console.picture().filter(|_| self.is_console_open) {
            return picture.clone();
        }
        self.draw(self.stack.is_empty());
        self.display.is_current = false;
        self.display.canvases[self.display.resolution as usize]
            .frame
            .clone()
    }

    fn draw(&mut self, with_overlays: bool) {
        let notice = self.display.notice(self.cx.ticks).cloned();
        let display = &mut self.display;
        let cx = &self.cx;
        let has_console = self.is_console_open && with_overlays;
        let top = self
            .stack
            .last()
            .map(|top| &top.screen)
            .filter(|screen| !has_console || screen.resolution() == Resolution::Low);
        display.resolution = top.map_or(Resolution::Low, |screen| screen.resolution());
        let canvas = &mut display.canvases[display.resolution as usize];
        canvas.frame.palette = STANDARD;
        canvas.reset_state();
        canvas.clear_device();
        if let Some(screen) = top {
            screen.draw(canvas, cx);
        }
        if !with_overlays {
            return;
        }
        canvas.reset_state();
        if has_console {
            self.console.draw(
                canvas,
                top.is_some_and(|screen| screen.game().is_some()),
                cx.lang,
            );
        }
        match &notice {
            Some(Notice::Problem(problem))
                if problem.is_warning && top.is_some_and(|screen| screen.game().is_some()) =>
            {
                draw_brief_warning(canvas, problem, cx.lang)
            }
            Some(notice) => {
                // A notice takes no keys, so what is beneath it stays as it was to a finger.
                let spots = std::mem::take(&mut canvas.spots);
                draw_notice(canvas, notice, cx.lang);
                canvas.spots = spots;
            }
            None => {}
        }
        let Some(modal) = &self.modal else { return };
        canvas.frame.reclaim_ega();
        match modal {
            Modal::Help(pager) => pager.draw(canvas, cx.lang),
            Modal::ConfirmShutdown(dialog, _) | Modal::ConfirmQuit(dialog) => {
                dialog.draw(canvas, cx.lang)
            }
            Modal::Countdown(end) => {
                shutdown::draw_countdown(canvas, cx.clock.now.seconds_until(*end), cx.lang)
            }
        }
    }
}
