//! All that is known of the task on screen.

use crate::{
    base::{geometry::Rect, input::Event, problem::Problem},
    chart::Chart,
    course::{Marking, Part, Task},
    gfx::Frame,
    storage::TaskProgress,
    ui::{
        Context,
        editor::menu::TaskAction,
        running::sample::{Move, Rehearsal},
        sharing::charting,
    },
};
use std::cell::{Cell, RefCell};

#[derive(Default)]
pub struct Panel {
    /// In pixels. Drawing brings it within the page.
    pub top: Cell<i32>,
    /// As last drawn.
    pub area: Cell<Rect>,
    pub buttons: RefCell<Vec<(Rect, TaskAction)>>,
    pub has_pointer: Cell<bool>,
}

pub struct Verdict {
    pub is_pass: bool,
    /// Of the text that was checked.
    pub revision: u64,
    pub title: String,
    /// A part's first line has its heading.
    pub lines: Vec<(&'static str, String)>,
}

pub struct Lesson {
    pub task: Task,
    pub progress: TaskProgress,
    pub panel: Panel,
    /// With the revision of the text that is being checked.
    pub marking: Option<(Marking, u64)>,
    pub verdict: Option<Verdict>,
    /// The solution, while it draws the picture that is to be matched.
    pub drawing: Option<Rehearsal>,
    pub picture: Option<Frame>,
    pub chart: Option<Chart>,
}

impl Lesson {
    pub fn new(task: Task, cx: &Context) -> Result<Self, Problem> {
        let lang = cx.lang;
        let chart = task
            .program(Part::Chart, lang)
            .map(|program| charting::charts(&program, None, lang))
            .transpose()?;
        let mut drawing = None;
        if let Some((typed, solution)) = task
            .text(Part::Picture, lang)
            .zip(task.program(Part::Solution, lang))
        {
            let moves: Vec<Move> = typed
                .lines()
                .map(|line| Move::Send(Event::Line(line.into())))
                .collect();
            drawing = Some(Rehearsal::start(
                cx.spawn_unattended(cx.pace)?,
                &solution,
                &moves,
            ));
        }
        let lines = task.picture_lines(lang);
        let handed_out = task
            .pictures(lang)
            .find(|one| Some(&one.lines) == lines.as_ref());
        let picture = handed_out.map(|one| one.frame.clone());
        Ok(Self {
            progress: cx
                .home
                .profile()
                .progress()
                .unwrap_or_default()
                .tasks
                .remove(task.name())
                .unwrap_or_default(),
            task,
            panel: Panel::default(),
            marking: None,
            verdict: None,
            drawing,
            picture,
            chart: chart.and_then(|charts| charts.into_iter().next()),
        })
    }

    pub fn is_at_work(&self) -> bool {
        self.marking.is_some() || self.drawing.is_some()
    }

    /// Another copy may have gone further with the task meanwhile, so the two records are merged.
    pub fn keep_progress(&mut self, cx: &mut Context) {
        let merged = cx.home.profile().change_progress(|all| {
            let stored = all.tasks.entry(self.task.name().into()).or_default();
            stored.merge(self.progress);
            *stored
        });
        self.progress = cx.checked(merged).unwrap_or(self.progress);
    }

    pub fn start_text(&self, cx: &Context) -> String {
        let start = self.task.text(Part::Start, cx.lang).unwrap_or_default();
        start.lines().map(|line| format!("{line}\n")).collect()
    }
}
