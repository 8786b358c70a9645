//! The editor and debugger, in the manner of Turbo Pascal's.

mod across_files;
mod answers;
mod box_forms;
mod buffer;
mod building;
mod chart_view;
mod debugging;
mod filing;
mod findings;
mod footer;
mod inspector;
mod lesson;
mod menu;
mod menu_bar;
mod paint;
mod panes;
mod popup;
mod run_state;
mod screen;
mod stepping;
mod table_view;
mod tabs;
mod tasks;
mod text_view;
mod tour;
mod translating;
mod translation;

use super::{Context, running::script_run::Run};
use crate::{
    base::{
        message::{Message, message},
        problem::Problem,
        source::{Place, Source},
    },
    storage::{FoundRecovery, ScriptFolder, scripts::stock},
};
use buffer::Buffer;
use chart_view::ChartView;
use lesson::Lesson;
use popup::Popup;
use run_state::RunState;
use std::collections::BTreeSet;
use text_view::TextView;
use tour::Tour;
use translation::Translation;

/// What the foot of the window tells, until the next key.
enum StatusMessage {
    Note(Message),
    Problem(Problem),
}

/// What the checker last found in the text.
#[derive(Default)]
pub struct Findings {
    problems: Vec<Problem>,
    checked_revision: Option<u64>,
    seen_revision: Option<u64>,
    ticks_since_edit: u32,
}

/// A file that is out of view, with all that the editor has for the one in view.
struct Tab {
    buffer: Buffer,
    text: TextView,
    lesson: Option<Box<Lesson>>,
    findings: Findings,
    breakpoints: BTreeSet<usize>,
}

pub struct Editor {
    buffer: Buffer,
    text: TextView,
    /// Shown in place of the text.
    chart: Option<ChartView>,
    /// The text's revision when its chart was last drawn anew.
    chart_revision: u64,
    /// Shown beside the text or the chart.
    translation: Option<Translation>,
    /// The task that the text is an answer to.
    lesson: Option<Box<Lesson>>,
    popup: Option<Popup>,
    status_message: Option<StatusMessage>,
    findings: Findings,
    searched: String,
    /// Line numbers, from 1.
    breakpoints: BTreeSet<usize>,
    /// The latest run. It is kept after its end, for its screen.
    run: Option<Run>,
    shows_script: bool,
    state: RunState,
    tour: Option<Tour>,
    /// The name of the tab that the shown step is in.
    step_tab: String,
    watches: Vec<String>,
    /// The tabs that are out of view, and the place among them of the one in view.
    other_tabs: Vec<Tab>,
    tab_index: usize,
    /// How often another tab has come into view.
    tab_changes: u64,
    /// Where each jump to a definition, or to something found, set out from.
    jumps: Vec<(Source, Place)>,
}

impl Editor {
    fn encoding_note(buffer: &Buffer) -> Option<StatusMessage> {
        buffer.encoding.map(|name| {
            StatusMessage::Note(match name {
                "UTF-8" => message!(
                    "Read as UTF-8, with faults. Saving keeps the original too",
                    "UTF-8 olarak, hatalarla okundu. Kaydedince aslı da saklanır"
                ),
                _ => message!(
                    "Read as {name}. Saving keeps the original too",
                    "{name} olarak okundu. Kaydedince aslı da saklanır"
                ),
            })
        })
    }

    fn new(buffer: Buffer) -> Self {
        Self {
            status_message: Self::encoding_note(&buffer),
            buffer,
            text: TextView::default(),
            chart: None,
            chart_revision: 0,
            translation: None,
            lesson: None,
            popup: None,
            findings: Findings::default(),
            searched: String::new(),
            breakpoints: BTreeSet::new(),
            run: None,
            shows_script: false,
            state: RunState::default(),
            tour: None,
            step_tab: String::new(),
            watches: Vec::new(),
            other_tabs: Vec::new(),
            tab_index: 0,
            tab_changes: 0,
            jumps: Vec::new(),
        }
    }

    pub fn open(source: &Source, cx: &Context) -> Result<Self, Problem> {
        Buffer::open(source, &cx.home, cx.lang).map(Self::new)
    }

    /// The script of that name or path, or a new one if there is none.
    pub fn named(asked: &str, cx: &Context) -> Result<Self, Problem> {
        match cx.home.scripts().script(asked, &ScriptFolder::ALL) {
            // `scripts/wall.rhai` names one file, and never a stock script in another folder.
            Ok(source)
                if asked.starts_with("scripts/")
                    && source.name.matches('/').count() > asked.matches('/').count()
                    && stock::source(&source.name).is_some() =>
            {
                Buffer::named(asked, &cx.home).map(Self::new)
            }
            Ok(source) => Self::open(&source, cx),
            Err(problem) if cx.home.files.exists(asked.as_ref()) => Err(problem),
            Err(_) => Buffer::named(asked, &cx.home).map(Self::new),
        }
    }

    pub fn recovered(found: FoundRecovery, cx: &Context) -> Self {
        Self::new(Buffer::recovered(found, &cx.home))
    }

    pub fn with_picker(cx: &Context) -> Self {
        Self {
            popup: Some(Popup::picker(&cx.home, "", &[])),
            ..Self::new(Buffer::unnamed(&cx.home))
        }
    }

    pub fn on_chart(
        source: &Source,
        function: Option<&str>,
        cx: &Context,
    ) -> Result<Self, Problem> {
        let mut editor = Self::open(source, cx)?;
        let mut view = ChartView::to_build(&editor.buffer.source(), None, cx.lang)?;
        if let Some(name) = function {
            view.show_function(name, source)?;
        }
        editor.chart = Some(view);
        Ok(editor)
    }

    /// Shows it, with the cursor on its place or its box if that is in this file.
    pub fn show_problem(&mut self, problem: Problem) {
        let is_own = problem.file.as_ref() == Some(&self.buffer.source().name);
        let place = problem.place.filter(|_| is_own);
        place.into_iter().for_each(|place| self.put_cursor(place));
        self.chart.take_if(|chart| !chart.is_editable);
        if let Some((chart, place)) = self.chart.as_mut().zip(place) {
            chart.show_place(place);
        }
        self.status_message = Some(StatusMessage::Problem(problem));
        self.text.reveal(&self.buffer.document, self.text_rows());
    }

    /// The same, in whichever of the game's files it is.
    pub fn show_problem_in_its_file(&mut self, mut problem: Problem, cx: &Context) {
        let files = [self.state.files.clone(), self.game_files(cx)].concat();
        let file = files
            .iter()
            .find(|file| problem.file.as_ref() == Some(&file.name) && problem.place.is_some());
        if file.is_some_and(|file| self.show_file(file, cx).is_ok()) {
            problem.file = Some(self.buffer.name().into());
        }
        self.show_problem(problem);
    }

    /// The lines that come next are shown too.
    fn put_cursor(&mut self, place: Place) {
        self.fit_layout();
        self.buffer.document.go_to_place(place);
        self.text.reveal(&self.buffer.document, TextView::ROWS / 2);
    }

    fn note(&mut self, note: Message) {
        self.status_message = Some(StatusMessage::Note(note));
    }

    fn cursor_place(&self) -> Place {
        let document = &self.buffer.document;
        Place {
            line: document.cursor().line + 1,
            column: document.before_cursor().chars().count() + 1,
        }
    }
}
