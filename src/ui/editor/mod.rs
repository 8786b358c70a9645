//! The editor and debugger, in the manner of Turbo Pascal's.

mod buffer;
mod chart_view;
mod debugging;
mod filing;
mod menu;
mod offer;
mod paint;
mod popups;
mod text_view;

pub use offer::RecoveryOffer;

use super::{
    Activity, Command, Context, Resolution, Screen,
    runner::{self, Run},
};
use crate::{
    base::{
        input::{Event, Key},
        message::{Lang, Message},
        problem::Problem,
        source::Source,
    },
    gfx::Canvas,
    script::{Stepping, api::manual},
    storage::Shelf,
};
use buffer::Buffer;
use chart_view::{ChartView, Wish};
use filing::Next;
use menu::Verb;
use popups::Popup;
use std::collections::BTreeSet;
use text_view::TextView;

/// What the foot of the window tells, until the next key.
enum Remark {
    Note(Message),
    Problem(Problem),
}

pub struct Editor {
    buffer: Buffer,
    text: TextView,
    /// Shown in place of the text.
    chart: Option<ChartView>,
    popup: Option<Popup>,
    remark: Option<Remark>,
    searched: String,
    /// Line numbers, from 1.
    breakpoints: BTreeSet<usize>,
    /// The latest run. It is kept after its end, for its screen.
    run: Option<Run>,
    shows_script: bool,
    /// For how long the script has run since it last stood still.
    running_ticks: u32,
}

impl Editor {
    fn new(buffer: Buffer) -> Self {
        Self {
            buffer,
            text: TextView::default(),
            chart: None,
            popup: None,
            remark: None,
            searched: String::new(),
            breakpoints: BTreeSet::new(),
            run: None,
            shows_script: false,
            running_ticks: 0,
        }
    }

    pub fn open(source: &Source, cx: &Context) -> Result<Self, Problem> {
        Buffer::open(source, &cx.home).map(Self::new)
    }

    /// The script of that name or path, or a new one if there is none.
    pub fn named(asked: &str, cx: &Context) -> Result<Self, Problem> {
        match cx.home.script(asked, &Shelf::ALL) {
            Ok(source) => Self::open(&source, cx),
            Err(problem) if crate::storage::files::exists(asked.as_ref()) => Err(problem),
            Err(_) => Buffer::named(asked, &cx.home).map(Self::new),
        }
    }

    pub fn with_picker(cx: &Context) -> Self {
        Self {
            popup: Some(Popup::picker(&cx.home)),
            ..Self::new(Buffer::default())
        }
    }

    pub fn on_chart(
        source: &Source,
        function: Option<&str>,
        cx: &Context,
    ) -> Result<Self, Problem> {
        let mut view = ChartView::new(source, None, cx.lang)?;
        if let Some(name) = function {
            view.show_function(name, source)?;
        }
        let mut editor = Self::open(source, cx)?;
        editor.chart = Some(view);
        Ok(editor)
    }

    /// Shows it, with the cursor on its place if that is in this file.
    pub fn show_problem(&mut self, problem: Problem) {
        if let Some(place) = problem
            .place
            .filter(|_| problem.file.as_ref() == Some(&self.buffer.source().name))
        {
            self.buffer.document.go_to_place(place);
            self.text.reveal(&self.buffer.document, TextView::ROWS / 2);
        }
        self.chart = None;
        self.remark = Some(Remark::Problem(problem));
    }

    fn note(&mut self, note: Message) {
        self.remark = Some(Remark::Note(note));
    }

    fn obey(&mut self, verb: Verb, cx: &mut Context) {
        match verb {
            Verb::New => self.after_saving(Next::New, cx),
            Verb::Open => self.popup = Some(Popup::picker(&cx.home)),
            Verb::Save => self.save(Next::Stay, cx),
            Verb::SaveAs => self.ask_name(Next::Stay),
            Verb::Leave => self.after_saving(Next::Leave, cx),
            Verb::Type(keys) => self.edit(&Event::Press(menu::press(keys)), cx),
            Verb::Paste => cx.command(Command::Paste),
            Verb::Complete => self.complete(),
            Verb::Find | Verb::Replace | Verb::GoTo => self.ask_about_text(verb),
            Verb::FindNext => self.find_next(),
            Verb::Run => self.go(Stepping::Off, cx),
            Verb::StepInto => self.go(Stepping::Into, cx),
            Verb::StepOver => self.go(Stepping::Over, cx),
            Verb::Breakpoint => self.toggle_breakpoint(),
            Verb::Stop => self.run = None,
            Verb::ScriptScreen => self.shows_script = self.run.is_some(),
            Verb::Check => self.check(cx),
            Verb::Chart if self.chart.is_some() => self.chart = None,
            Verb::Chart => match ChartView::new(
                &self.buffer.source(),
                Some(
                    self.pause()
                        .map_or(self.cursor_place(), |pause| pause.place),
                ),
                cx.lang,
            ) {
                Ok(chart) => self.chart = Some(chart),
                Err(problem) => self.show_problem(problem),
            },
        }
    }

    fn cursor_place(&self) -> crate::base::source::Place {
        let document = &self.buffer.document;
        crate::base::source::Place {
            line: document.cursor().line + 1,
            column: document.before_cursor().chars().count() + 1,
        }
    }

    fn edit(&mut self, event: &Event, cx: &mut Context) {
        let document = &mut self.buffer.document;
        let completes = event.key() == Some(Key::Tab)
            && !event.is_shifted()
            && document.selected_text().is_none();
        if completes && !document.name_before_cursor().is_empty() {
            return self.complete();
        }
        if let Some(words) = document.copy_or_cut(event) {
            cx.command(Command::Copy(words));
        } else if event.is_ctrl('c') {
            self.run.take_if(|run| run.ending.is_none());
        } else if !document.handle(event) {
            self.text.mouse(event, document);
        }
    }

    fn dispatch(&mut self, event: &Event, cx: &mut Context) {
        if self.popup.is_some() {
            return self.popup_event(event, cx);
        }
        if let Some(menu) = menu::opened_by(event, cx.lang) {
            return self.popup = Some(Popup::Menu(menu));
        }
        let had_remark = event.is_any_key() && self.remark.take().is_some();
        let is_escape = event.key() == Some(Key::Esc);
        let leaves_chart = is_escape && self.chart.is_some();
        match (menu::verb_for(event), &mut self.chart) {
            (_, _) if is_escape && (had_remark || event.is_repeat()) => {}
            (Some(verb), _) if !leaves_chart => self.obey(verb, cx),
            (_, Some(chart)) => match chart.event(event) {
                Some(Wish::Close) => self.chart = None,
                Some(Wish::Source(place)) => {
                    self.buffer.document.go_to_place(place);
                    self.chart = None;
                }
                None => {}
            },
            (_, None) => self.edit(event, cx),
        }
    }

    /// Keeps the view, the breakpoints and the debugger true to the text through whatever `act`
    /// does to it.
    fn tracking(&mut self, act: impl FnOnce(&mut Self)) {
        let state = |editor: &Self| {
            let document = &editor.buffer.document;
            (
                document.revision(),
                document.selection().0,
                document.lines().len(),
                document.cursor(),
            )
        };
        let (revision, start, lines, cursor) = state(self);
        act(self);
        let (revision_now, start_now, lines_now, cursor_now) = state(self);
        if revision != revision_now {
            // A break at a line's very start moves that line too.
            let first = start.min(start_now);
            let last_unmoved = first.line + usize::from(first.offset > 0);
            let moved = |&line: &usize| {
                if line > last_unmoved {
                    (line + lines_now)
                        .checked_sub(lines)
                        .filter(|line| *line > last_unmoved)
                } else {
                    Some(line)
                }
            };
            self.breakpoints = self.breakpoints.iter().filter_map(moved).collect();
            self.run.take_if(|run| run.ending.is_none());
            self.chart = None;
        }
        if (revision, cursor) != (revision_now, cursor_now) {
            self.text.reveal(&self.buffer.document, self.text_rows());
        }
    }
}

impl Screen for Editor {
    fn event(&mut self, event: &Event, cx: &mut Context) {
        if self.shows_script {
            self.script_event(event)
        } else {
            self.tracking(|editor| editor.dispatch(event, cx))
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        self.tracking(|editor| {
            editor.tend_file(cx);
            editor.tend_script(cx);
        });
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        match self.run.as_ref().filter(|_| self.shows_script) {
            Some(run) => run.draw(canvas),
            None => self.paint(canvas, cx.lang),
        }
    }

    fn help(&self, lang: Lang) -> String {
        if self.shows_script {
            return runner::HELP.get(lang).into();
        }
        let entry = manual::look_up(&self.buffer.document.name_at_cursor(), lang)
            .filter(|_| self.chart.is_none());
        let word = entry.map(|entry| {
            let example = entry
                .example
                .map(|example| format!("{}\n{example}\n\n", lang.pick("Example", "Örnek")));
            format!(
                "{}\n{}\n\n{}",
                entry.heading,
                entry.body,
                example.unwrap_or_default()
            )
        });
        format!(
            "{}{}",
            word.unwrap_or_default(),
            if self.chart.is_some() {
                chart_view::HELP.get(lang).into()
            } else {
                menu::help(lang)
            }
        )
    }

    fn resolution(&self) -> Resolution {
        if self.shows_script {
            Resolution::Low
        } else {
            Resolution::High
        }
    }

    fn activity(&self) -> Activity {
        self.run.as_ref().map_or(Activity::WaitingForUser, |run| {
            runner::activity(&run.process)
        })
    }

    fn uncovered(&mut self, _: &mut Context) {
        if let Some(run) = &mut self.run {
            run.process.send(&Event::FocusLost);
        }
    }

    fn leave(&mut self, cx: &mut Context) {
        self.run.take_if(|run| run.ending.is_none());
        self.shows_script = false;
        self.after_saving(Next::Leave, cx);
    }

    fn rescue(&mut self, cx: &Context) -> Result<(), Problem> {
        self.buffer.keep_recovery(cx)
    }

    fn stop_script(&mut self) -> bool {
        self.run
            .iter_mut()
            .filter(|run| run.ending.is_none())
            .map(|run| run.process.stop())
            .count()
            > 0
    }
}
