//! The editor as a screen: where its keys and ticks go.

use super::{
    Editor,
    buffer::Buffer,
    building,
    menu::{self, MenuAction},
    menu_bar, panes,
    popup::{Next, Popup},
};
use crate::{
    base::{
        input::{Event, Key},
        message::{Lang, Text, message},
        problem::Problem,
    },
    gfx::Canvas,
    script::{Process, manual},
    ui::{
        Activity, Command, Context, Destination, Resolution, Screen,
        running::script_run::{self, Run},
        sharing::parcel::Order,
        widgets,
    },
};

const TICKS_TO_END_MARKING: u32 = 60;

impl Editor {
    pub(super) fn menus(&self) -> menu::Menus {
        menu::menus(self.lesson.is_some())
    }

    pub(super) fn execute(&mut self, action: MenuAction, cx: &mut Context) {
        if self.execute_in_chart(action, cx) {
            return;
        }
        match action {
            MenuAction::New => self.add_tab(Buffer::unnamed(&cx.home)),
            MenuAction::Open => {
                self.popup = Some(Popup::picker(&cx.home, "", &self.game_files(cx)))
            }
            MenuAction::Save => self.save(Next::Stay, cx),
            MenuAction::SaveAs => self.ask_name(Next::Stay),
            MenuAction::SaveAll => self.save_all(cx),
            MenuAction::TurnTab(step) => self.turn_tab(step),
            MenuAction::CloseTab => self.after_saving(Next::CloseTab, cx),
            MenuAction::Indent => self.indent(),
            MenuAction::Definition => self.go_to_definition(cx),
            MenuAction::JumpBack => self.jump_back(cx),
            MenuAction::Leave => self.after_saving(Next::Leave, cx),
            MenuAction::Type(keys) => self.edit(&Event::Press(menu::press(keys)), cx),
            MenuAction::Paste => cx.command(Command::Paste),
            MenuAction::Complete => self.complete(cx),
            MenuAction::Find
            | MenuAction::Replace
            | MenuAction::GoTo
            | MenuAction::FindInFiles
            | MenuAction::Rename
            | MenuAction::Watch => self.ask_about_text(action),
            MenuAction::FindNext => self.find_next(),
            MenuAction::RunFast => self.start(None, cx),
            MenuAction::Step(stride) => self.step_forward(stride, cx),
            MenuAction::StepBack(stride) => self.step_back(stride, cx),
            MenuAction::Caller(step) => self.choose_caller(step, cx),
            MenuAction::TraceTable => self.show_table(cx),
            MenuAction::Breakpoint => self.toggle_breakpoint(cx),
            MenuAction::Stop => self.stop(cx),
            MenuAction::ScriptScreen => self.show_script(cx),
            MenuAction::Check => self.check(cx),
            MenuAction::Fix => self.apply_fix(),
            MenuAction::Inspect => self.inspect(),
            MenuAction::HandOver(parcel) => {
                cx.command(Command::HandOver(Order::new(self.buffer.source(), parcel)))
            }
            MenuAction::Report => cx.open(Destination::Report {
                scripts: vec![Ok(self.buffer.source())],
                file: None,
            }),
            MenuAction::Task(action) => self.execute_for_task(action, cx),
            MenuAction::Chart if self.chart.is_some() => self.chart = None,
            MenuAction::Chart => self.open_chart(cx.lang),
            MenuAction::Translate => self.ask_target(),
            MenuAction::SaveTranslation => self.save_translation(cx),
        }
    }

    fn edit(&mut self, event: &Event, cx: &mut Context) {
        let document = &mut self.buffer.document;
        let completes = event.key() == Some(Key::Tab)
            && !event.is_shifted()
            && document.selected_text().is_none();
        if completes && document.can_complete() {
            return self.complete(cx);
        }
        if let Some(words) = document.copy_or_cut(event) {
            cx.command(Command::Copy(words));
        } else if event.is_ctrl('c') {
            if self.live_run().is_some() {
                self.stop(cx);
            }
        } else if !document.handle(event) {
            self.text.mouse(event, document);
        }
    }

    pub(super) fn dispatch(&mut self, event: &Event, cx: &mut Context) {
        if self.popup.is_some() {
            return self.popup_event(event, cx);
        }
        if let Some(menu) = menu_bar::opened_by(event, self.menus(), cx.lang) {
            return self.popup = Some(Popup::Menu(menu));
        }
        let side = self.side_area();
        if self
            .translation
            .as_mut()
            .is_some_and(|shown| shown.event(event, side))
        {
            return;
        }
        if let Event::MouseDown(at) = *event {
            if let Some(index) = self.tab_at(at).filter(|_| self.chart.is_none()) {
                return self.show_tab(index);
            }
            if let Some(scene) = self.scene().filter(|_| !self.window_area().contains(at)) {
                let chosen = panes::call_at(at, self.side_area(), scene).unwrap_or(scene.chosen);
                return self.show_step(scene.number, chosen, cx);
            }
        }
        // The fix is that of the message, so the message must outlast the key.
        let clicked = self
            .lesson
            .as_ref()
            .filter(|_| self.translation.is_none())
            .and_then(|lesson| lesson.action_for(event));
        let action = clicked
            .map(MenuAction::Task)
            .or(menu::action_for(event, self.menus()));
        if action == Some(MenuAction::Fix) {
            return self.apply_fix();
        }
        let had_status_message = event.is_any_key() && self.status_message.take().is_some();
        let is_escape = event.key() == Some(Key::Esc);
        let leaves_chart = is_escape && self.chart.is_some();
        let leaves_steps =
            is_escape && !leaves_chart && self.tour.is_some() && self.live_run().is_none();
        let is_moving = self
            .chart
            .as_ref()
            .is_some_and(|chart| chart.moving.is_some());
        match (action, &self.chart) {
            (_, _) if is_escape && (had_status_message && !is_moving || event.is_repeat()) => {}
            (_, _) if leaves_steps && self.state.is_over_match => self.stop(cx),
            (_, _) if leaves_steps => self.tour = None,
            (Some(action), _) if !leaves_chart => self.execute(action, cx),
            (_, Some(_)) => self.chart_event(event, cx),
            (_, None) => self.edit(event, cx),
        }
    }

    /// Keeps the view, the breakpoints and the debugger true to the text through whatever `act`
    /// does to it.
    fn tracking(&mut self, lang: Lang, act: impl FnOnce(&mut Self)) {
        let state = |editor: &Self| {
            let document = &editor.buffer.document;
            (
                document.revision(),
                document.selection().0,
                document.lines().len(),
                document.cursor(),
            )
        };
        let ((revision, start, lines, cursor), tab) = (state(self), self.tab_changes);
        act(self);
        self.fit_layout();
        if tab != self.tab_changes {
            return;
        }
        let (revision_now, start_now, lines_now, cursor_now) = state(self);
        if revision != revision_now {
            // A break at a line's very start moves that line too.
            let first = match self.chart {
                Some(_) => self.buffer.document.changed_at,
                None => start.min(start_now),
            };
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
            self.text_has_changed();
            self.fit_layout();
            if self.chart_revision != revision_now {
                self.renew_chart(lang);
            }
        }
        if (revision, cursor) != (revision_now, cursor_now) {
            self.text.reveal(&self.buffer.document, self.text_rows());
        }
    }
}

impl Screen for Editor {
    fn event(&mut self, event: &Event, cx: &mut Context) {
        if self.shows_script {
            self.script_event(event, cx)
        } else if !self.is_stray(event) {
            self.tracking(cx.lang, |editor| editor.dispatch(event, cx))
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        self.tracking(cx.lang, |editor| {
            editor.update_file();
            editor.update_script(cx);
            editor.update_lesson(cx);
        });
        let had_finding = self.finding_at_cursor().is_some();
        self.update_findings(cx);
        self.update_translation(cx);
        if !had_finding && self.finding_at_cursor().is_some() {
            self.text.reveal(&self.buffer.document, self.text_rows());
        }
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        match self.run.as_ref().filter(|_| self.shows_script) {
            Some(run) => {
                run.draw(canvas);
                // A beginner would not know the way back.
                if self.lesson.is_some() && run.ending.is_some() {
                    canvas.frame.reclaim_ega();
                    widgets::key_line(
                        canvas,
                        Text("Enter Back to the task", "Enter Göreve dön"),
                        cx.lang,
                    );
                }
            }
            None => self.paint(canvas, cx.lang),
        }
    }

    fn help(&self, lang: Lang) -> String {
        if self.shows_script {
            return script_run::HELP.get(lang).into();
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
                building::HELP.get(lang).into()
            } else {
                menu::help(self.menus(), lang)
            }
        )
    }

    fn problem(&self) -> Option<&Problem> {
        self.current_problem().filter(|_| !self.shows_script)
    }

    fn resolution(&self) -> Resolution {
        let run = self.run.as_ref().filter(|_| self.shows_script);
        run.map_or(Resolution::High, Run::resolution)
    }

    fn process(&self) -> Option<&Process> {
        self.run
            .as_ref()
            .filter(|_| self.shows_script)
            .map(|run| &run.process)
    }

    fn activity(&self) -> Activity {
        if self
            .lesson
            .as_ref()
            .is_some_and(|lesson| lesson.is_at_work())
        {
            return Activity::Animating;
        }
        let run = self
            .run
            .as_ref()
            .filter(|run| !self.state.is_held || run.is_asked());
        run.map_or(Activity::WaitingForUser, |run| {
            script_run::activity(&run.process)
        })
    }

    fn uncovered(&mut self, cx: &mut Context) {
        if let Some(run) = self.run.as_mut().filter(|_| !self.state.is_held) {
            run.uncovered(cx);
        }
        self.refresh_step();
        // With nothing caught, it is because the match has been closed.
        if self.steps_hooks() && !self.take_caught(cx) {
            self.stop(cx);
        }
    }

    fn steps_hooks(&self) -> bool {
        self.state.spied.is_some() && !self.state.is_over_match
    }

    fn program(&mut self) -> Option<&mut Run> {
        self.run.as_mut()
    }

    fn leave(&mut self, cx: &mut Context) {
        self.stop(cx);
        self.shows_script = false;
        self.after_saving(Next::Leave, cx);
    }

    fn keep_work(&mut self, cx: &mut Context) {
        if self.keep_text(cx).is_err() && self.status_message.is_none() {
            self.note(message!(
                "No recovery copy can be written",
                "Kurtarma kopyası yazılamıyor"
            ));
        }
    }

    fn rescue(&mut self, cx: &mut Context) -> Result<(), Problem> {
        // An answer that is being checked may be about to pass.
        for _ in 0..TICKS_TO_END_MARKING {
            self.update_lesson(cx);
        }
        self.keep_text(cx)
    }

    fn stop_script(&mut self) -> bool {
        self.state.is_held = false;
        self.run
            .iter_mut()
            .filter(|run| run.ending.is_none())
            .map(|run| run.process.stop())
            .count()
            > 0
    }
}
