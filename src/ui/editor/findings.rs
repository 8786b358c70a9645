//! The checker's messages on the text, kept fresh while it is typed.

use super::{Editor, StatusMessage};
use crate::{
    base::{message::message, problem::Problem},
    script::Project,
    ui::Context,
};

/// A text of up to this many lines is checked at every key. A longer one waits for a pause.
const MOST_LINES_AT_ONCE: usize = 500;
const PAUSE_TICKS: u32 = 45;
/// A check of more than this would hold the screen, so it is left to Ctrl+K.
const MOST_BYTES: usize = 400_000;

impl Editor {
    fn problems(&self, cx: &Context) -> Vec<Problem> {
        let open = self.open_sources();
        Project {
            home: &cx.home,
            open: &open,
        }
        .check(&open[0])
    }

    pub(super) fn update_findings(&mut self, cx: &Context) {
        let document = &self.buffer.document;
        let revision = Some(document.revision());
        let findings = &mut self.findings;
        findings.ticks_since_edit = findings.ticks_since_edit.saturating_add(1);
        if findings.seen_revision != revision {
            // A text that has just been opened is not being typed.
            findings.ticks_since_edit = if findings.seen_revision.is_some() {
                0
            } else {
                PAUSE_TICKS
            };
            findings.seen_revision = revision;
            findings.problems.clear();
        }
        let is_due = document.lines().len() <= MOST_LINES_AT_ONCE
            || findings.ticks_since_edit >= PAUSE_TICKS;
        if findings.checked_revision == revision || !is_due {
            return;
        }
        findings.checked_revision = revision;
        let source = self.buffer.source();
        let is_program = self
            .lesson
            .as_ref()
            .is_none_or(|lesson| !lesson.task.is_foretelling());
        if is_program && source.text.len() <= MOST_BYTES {
            let mut problems = self.problems(cx);
            problems.retain(|problem| problem.file.as_ref() == Some(&source.name));
            self.findings.problems = problems;
        }
    }

    /// A half-written line is always wrong, so its error waits for a pause.
    pub(super) fn shown_findings(&self) -> impl Iterator<Item = (usize, &Problem)> {
        let typing_line = Some(self.cursor_place().line)
            .filter(|_| self.findings.ticks_since_edit < PAUSE_TICKS && self.chart.is_none());
        let is_current = self.findings.checked_revision == Some(self.buffer.document.revision());
        let placed = self
            .findings
            .problems
            .iter()
            .filter_map(|problem| Some((problem.place?.line, problem)));
        placed.filter(move |(line, problem)| {
            is_current && (problem.is_warning || Some(*line) != typing_line)
        })
    }

    pub(super) fn finding_at_cursor(&self) -> Option<&Problem> {
        let cursor_line = self.cursor_place().line;
        let is_free = self.popup.is_none() && self.tour.is_none();
        let is_here = |&(line, problem): &(usize, &Problem)| match &self.chart {
            Some(chart) => {
                chart.is_editable && problem.place.is_some_and(|place| chart.is_selected(place))
            }
            None => line == cursor_line,
        };
        self.shown_findings()
            .find(|found| is_free && is_here(found))
            .map(|(_, problem)| problem)
    }

    /// What F1 explains, and what Ctrl+D fixes.
    pub(super) fn current_problem(&self) -> Option<&Problem> {
        match &self.status_message {
            Some(StatusMessage::Problem(problem)) => Some(problem),
            _ => self.finding_at_cursor(),
        }
    }

    pub(super) fn apply_fix(&mut self) {
        let name = self.buffer.source().name;
        let is_own = |problem: &&Problem| problem.file.as_ref() == Some(&name);
        let Some(fix) = self
            .current_problem()
            .filter(is_own)
            .and_then(|problem| problem.fix.clone())
        else {
            return self.note(message!(
                "No certain fix is known for this line",
                "Bu satır için kesin bir düzeltme yok"
            ));
        };
        let document = &mut self.buffer.document;
        document.go_to_place(fix.span.start);
        let start = document.cursor();
        document.go_to_place(fix.span.end);
        document.select(start, document.cursor());
        document.insert(&fix.text);
        self.note(message!(
            "Fixed. Ctrl+Z takes it back",
            "Düzeltildi. Ctrl+Z geri alır"
        ));
    }

    /// Goes to the next line with a message, and round at the end.
    pub(super) fn check(&mut self, cx: &Context) {
        let source = self.buffer.source();
        let problems = self.problems(cx);
        let line = self.cursor_place().line;
        let is_later = |problem: &&Problem| {
            problem.file.as_ref() == Some(&source.name)
                && problem.place.is_some_and(|place| place.line > line)
        };
        match problems.iter().find(is_later).or(problems.first()) {
            Some(problem) => self.show_problem_in_its_file(problem.clone(), cx),
            None => self.note(message!("No mistakes found", "Hata bulunmadı")),
        }
    }
}
