//! Choosing a language for the translation, keeping it up with the text, and saving it.

use super::{Editor, popup::Popup};
use crate::{
    base::{message::message, problem::Problem},
    lang::{questions::line::Line, translate::Target},
    script::Project,
    ui::{Command, Context, sharing::translating, widgets::List},
};

/// A long text is translated only once the typing pauses.
const MOST_LINES_AT_ONCE: usize = 200;
const PAUSE_TICKS: u32 = 45;

impl Editor {
    pub(super) fn ask_target(&mut self) {
        let mut list = List::default();
        list.selected = self
            .translation
            .as_ref()
            .map_or(0, |shown| shown.target as usize);
        self.popup = Some(Popup::Targets(list));
    }

    fn translated(&self, target: Target, cx: &Context) -> Result<Vec<Line>, Problem> {
        let open = self.open_sources();
        let project = Project {
            home: &cx.home,
            open: &open,
        };
        project.translate(&open[0], target, cx.lang)
    }

    pub(super) fn update_translation(&mut self, cx: &Context) {
        let document = &self.buffer.document;
        let now = Some((self.tab_changes, document.revision(), cx.lang));
        let Some(shown) = self
            .translation
            .as_ref()
            .filter(|shown| shown.made_of != now)
        else {
            return;
        };
        let has_paused = self.findings.ticks_since_edit >= PAUSE_TICKS
            || self.chart.is_some()
            || shown.made_of.is_none();
        if !has_paused && document.lines().len() > MOST_LINES_AT_ONCE {
            return;
        }
        let lines = self.translated(shown.target, cx);
        // A line that is half typed should not take the last translation away.
        if let Some(shown) = self
            .translation
            .as_mut()
            .filter(|_| has_paused || lines.is_ok())
        {
            shown.show(lines);
            shown.made_of = now;
        }
    }

    pub(super) fn save_translation(&mut self, cx: &mut Context) {
        let Some(target) = self.translation.as_ref().map(|shown| shown.target) else {
            return self.ask_target();
        };
        let written = self.translated(target, cx).and_then(|lines| {
            let (folder, text) = (cx.home.path("reports"), translating::text_of(&lines));
            let source = self.buffer.source();
            cx.home.files.write_unique(
                &folder,
                source.stem(),
                target.file_ending(),
                text.as_bytes(),
            )
        });
        match written {
            Ok(path) => {
                let shown = cx.home.shown(&path);
                self.note(message!("Saved as {shown}", "Kaydedildi: {shown}"));
                cx.command(Command::Deliver(path));
            }
            Err(problem) => self.show_problem(problem),
        }
    }
}
