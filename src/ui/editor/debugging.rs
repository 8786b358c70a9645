//! Running, stepping and checking the text being edited.

use super::{Editor, inspector::Inspector, popup::Popup, text_view::TextView};
use crate::{
    artillery::Setup,
    base::{
        input::Event,
        message::message,
        problem::Problem,
        source::{Place, Source},
    },
    course::Part,
    lang::{self, explain},
    script::{self, DebugCommand, Ending, Pause, Status, Stepping},
    ui::{
        Command, Context, Destination,
        questions::earlier_data,
        running::{script_run::Run, trying},
    },
};

/// A step that takes longer than this shows the script's screen meanwhile.
const TICKS_OF_A_QUICK_STEP: u32 = 12;

impl Editor {
    pub(super) fn pause(&self) -> Option<&Pause> {
        match &self.run.as_ref()?.process.status {
            Status::Paused(pause) => Some(pause),
            _ => None,
        }
    }

    /// Starts the script, or lets a paused one go on.
    pub(super) fn go(&mut self, stepping: Stepping, cx: &mut Context) {
        let debug_command = DebugCommand {
            stepping,
            breakpoints: self.breakpoints.clone(),
        };
        self.running_ticks = 0;
        if let Some(run) = self.run.as_mut().filter(|run| run.ending.is_none()) {
            return run.process.send_debug_command(debug_command);
        }
        let foretold = self.lesson.as_ref().and_then(|lesson| {
            Some((
                lesson.task.program(Part::Foretell, cx.lang)?,
                lesson.progress.is_passed,
            ))
        });
        match foretold {
            Some((program, true)) => return self.run_aside(program, cx),
            Some((_, false)) => {
                return self.note(message!(
                    "Run it in your head first; F3 checks",
                    "Önce kafanızdan çalıştırın; F3 denetler"
                ));
            }
            None => {}
        }
        if let Some(earlier) = earlier_data::settle(&self.buffer.source(), cx) {
            return cx.open(Destination::EarlierData(self.buffer.source(), earlier));
        }
        let started = match self.duel_to_try(cx) {
            Ok(Some(setup)) => return cx.open(Destination::Duel(Box::new(setup))),
            // Without the debugger a script runs several times as fast.
            Ok(None) => Run::start(
                self.buffer.source(),
                Vec::new(),
                (stepping != Stepping::Off || !self.breakpoints.is_empty())
                    .then_some(debug_command),
                cx,
            ),
            Err(problem) => Err(problem),
        };
        match started {
            Ok(run) => self.run = Some(run),
            Err(problem) => self.show_problem(problem),
        }
    }

    /// Runs a program that is not the text.
    pub(super) fn run_aside(&mut self, program: Source, cx: &mut Context) {
        self.running_ticks = 0;
        match Run::start(program, Vec::new(), None, cx) {
            Ok(run) => self.run = Some(run),
            Err(problem) => self.show_problem(problem),
        }
    }

    pub(super) fn inspect(&mut self) {
        match self.pause() {
            Some(pause) => {
                self.popup = Some(Popup::Inspector(Inspector::new(pause.variables.clone())))
            }
            None => self.note(message!(
                "Stop the script first, with F7 or a breakpoint",
                "Önce betiği F7 ya da kesme noktasıyla durdurun"
            )),
        }
    }

    /// Rules, mods, bots, weapons and landscapes are tried out in a match.
    fn duel_to_try(&self, cx: &mut Context) -> Result<Option<Setup>, Problem> {
        let source = self.buffer.source();
        if let Some(problem) = explain::syntax_problem(&source) {
            return Err(problem);
        }
        let folder = match &self.lesson {
            Some(lesson) => lesson.task.plays,
            None => script::plays_as(&source),
        };
        trying::match_for(&source, folder, cx)
    }

    /// On the first line from the cursor's on that has code.
    pub(super) fn toggle_breakpoint(&mut self) {
        if let Some(place) = self.chart.as_ref().and_then(|chart| chart.selected_place()) {
            self.buffer.document.go_to_place(place);
        }
        let cursor_line = self.cursor_place().line;
        let line = lang::parse(&self.buffer.source())
            .line_with_code_from(cursor_line)
            .unwrap_or(cursor_line);
        if !self.breakpoints.remove(&line) {
            self.breakpoints.insert(line);
        }
    }

    /// A running script gets the keys. Once it stands still, any key comes back to the editor.
    pub(super) fn script_event(&mut self, event: &Event) {
        let is_paused = self.pause().is_some();
        match self
            .run
            .as_mut()
            .filter(|run| run.ending.is_none() && !is_paused)
        {
            Some(run) => run.event(event),
            None => self.shows_script = !event.is_any_key(),
        }
    }

    pub(super) fn update_script(&mut self, cx: &mut Context) {
        let was_paused = self.pause().is_some();
        let Some(run) = self.run.as_mut().filter(|run| run.ending.is_none()) else {
            return;
        };
        run.tick(cx);
        self.running_ticks += 1;
        match (run.ending.clone(), &run.process.status) {
            (Some(Ending::Failed(problem)), _) => {
                self.shows_script = false;
                cx.command(Command::Log(problem.clone()));
                self.show_problem(problem);
            }
            (Some(ending), _) => {
                self.shows_script = ending == Ending::Finished;
                self.note(message!(
                    "The script has ended. Shift+F5 shows its screen",
                    "Betik bitti. Shift+F5 ekranını gösterir"
                ));
            }
            (None, Status::Paused(_)) if was_paused => {}
            (None, Status::Paused(pause)) => {
                self.shows_script = false;
                self.buffer.document.go_to_place(Place {
                    column: 1,
                    ..pause.place
                });
                // The lines that come next are shown too.
                self.text.reveal(&self.buffer.document, TextView::ROWS / 2);
                if let Some(chart) = &mut self.chart {
                    chart.show_place(pause.place);
                }
            }
            (None, status) => {
                self.shows_script |=
                    matches!(status, Status::Input(_)) || self.running_ticks > TICKS_OF_A_QUICK_STEP
            }
        }
    }
}
