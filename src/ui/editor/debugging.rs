//! Starting what is being edited, and keeping up with it while it runs.

use super::{Editor, tour::Tour};
use crate::{
    artillery::Setup,
    base::{
        input::{Chord, Event, Key},
        message::message,
        problem::Problem,
        source::Source,
    },
    course::Part,
    lang::{self, explain},
    script::{
        self, Debugging, Ending, Project, RunOptions, Status, Uptake,
        record::{DebugCommand, Stepping},
    },
    sound::Sound,
    ui::{
        Command, Context, Destination,
        editor::menu::{self, MenuAction},
        questions::earlier_data,
        running::{
            script_run::{self, Run},
            trying,
        },
    },
};

/// A step that takes longer than this shows the script's screen meanwhile.
const TICKS_OF_A_QUICK_STEP: u32 = 12;

const TICKS_OF_A_LONG_COMPUTATION: u32 = 120;
const TICKS_OF_STRAY_KEYS: u32 = 30;

impl Editor {
    pub(super) fn live_run(&mut self) -> Option<&mut Run> {
        self.run.as_mut().filter(|run| run.ending.is_none())
    }

    pub(super) fn command(&self, stepping: Stepping, cx: &Context) -> DebugCommand {
        let project = Project {
            home: &cx.home,
            open: &[],
        };
        let others = self
            .other_tabs
            .iter()
            .map(|tab| (&tab.buffer, &tab.breakpoints));
        let mut breakpoints = Vec::new();
        for (buffer, lines) in others.chain([(&self.buffer, &self.breakpoints)]) {
            // The run may know the file by another name.
            let file = buffer.file();
            let known = self
                .state
                .files
                .iter()
                .find(|known| project.is_same_file(known, &file));
            breakpoints.extend(
                lines
                    .iter()
                    .map(|&line| (known.unwrap_or(&file).name.clone(), line)),
            );
        }
        DebugCommand {
            stepping,
            breakpoints,
            watches: self.watches.clone(),
        }
    }

    pub(super) fn stop(&mut self, cx: &mut Context) {
        cx.sandbox.spy.stop();
        cx.commands
            .extend(self.state.is_over_match.then_some(Command::CloseBeneath));
        (self.run, self.tour, self.state) = Default::default();
    }

    /// A task that is to be worked out in the head runs only once it is passed.
    fn run_foretold(&mut self, cx: &mut Context) -> Option<()> {
        let lesson = self.lesson.as_ref()?;
        let program = lesson.task.program(Part::Foretell, cx.lang)?;
        match lesson.progress.is_passed {
            true => self.run_aside(program, cx),
            false => self.note(message!(
                "Run it in your head first; F3 checks",
                "Önce kafanızdan çalıştırın; F3 denetler"
            )),
        }
        Some(())
    }

    /// Starts afresh. With no `stepping`, no steps are recorded.
    pub(super) fn start(&mut self, stepping: Option<Stepping>, cx: &mut Context) {
        let files = self.game_files(cx);
        self.stop(cx);
        if self.run_foretold(cx).is_some() {
            return;
        }
        let game = files[0].clone();
        if let Some(problem) = files.iter().find_map(explain::syntax_problem) {
            self.state.files = files;
            return self.show_problem_in_its_file(problem, cx);
        }
        if let Some(earlier) = earlier_data::settle(&game, cx) {
            return cx.open(Destination::EarlierData(game, earlier));
        }
        self.state.files = files.clone();
        let command = stepping.map(|stepping| self.command(stepping, cx));
        let started = self.duel_to_try(&game, cx).and_then(|setup| {
            if let Some(setup) = setup {
                let stops = |command: &DebugCommand| {
                    command.stepping != Stepping::Off || !command.breakpoints.is_empty()
                };
                if let Some(command) = command.filter(stops) {
                    cx.sandbox.spy.watch(&game.name, command);
                    self.state.spied = Some(game.name.clone());
                }
                cx.open(Destination::Duel(Box::new(setup)));
                return Ok(None);
            }
            self.state.is_game = Project {
                home: &cx.home,
                open: &files,
            }
            .habits(&game)
            .draws_frames;
            let debugging = command.map(|command| Debugging {
                command,
                ..Debugging::default()
            });
            Run::start(
                game,
                RunOptions {
                    debugging,
                    unsaved: files,
                    ..RunOptions::default()
                },
                cx,
            )
            .map(Some)
        });
        match started {
            Ok(run) => self.run = run,
            Err(problem) => self.show_problem(problem),
        }
    }

    /// Runs a program that is not the text.
    pub(super) fn run_aside(&mut self, program: Source, cx: &mut Context) {
        self.stop(cx);
        match Run::start(program, RunOptions::default(), cx) {
            Ok(run) => self.run = Some(run),
            Err(problem) => self.show_problem(problem),
        }
    }

    /// Rules, mods, bots, weapons and landscapes are tried out in a match.
    fn duel_to_try(&self, source: &Source, cx: &mut Context) -> Result<Option<Setup>, Problem> {
        let folder = match &self.lesson {
            Some(lesson) => lesson.task.plays,
            None => script::plays_as(source),
        };
        trying::match_for(source, folder, cx)
    }

    /// On the first line from the cursor's on that has code.
    pub(super) fn toggle_breakpoint(&mut self, cx: &Context) {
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
        let command = self.command(Stepping::Off, cx);
        if let Some(run) = self.live_run().filter(|run| !run.is_paused()) {
            run.process.send_debug_command(command);
        }
    }

    /// A running script gets the keys. Once it stands still, any key comes back to the editor.
    pub(super) fn script_event(&mut self, event: &Event, cx: &mut Context) {
        let action = menu::action_for(event, self.menus());
        let wants_text = action == Some(MenuAction::ScriptScreen);
        match self.live_run().filter(|run| !run.is_paused()) {
            Some(_) if wants_text => {
                (self.shows_script, self.state.is_held) = (false, true);
                cx.command(Command::Sound(Sound::Silence));
                self.note(match self.state.is_game {
                    true => message!(
                        "F2 saves into the game. Shift+F5 goes back",
                        "F2 değişikliği oyuna uygular. Shift+F5 oyuna döner"
                    ),
                    false => message!(
                        "It waits. F7 steps, and Shift+F5 goes back",
                        "Program bekliyor. F7 adımlar, Shift+F5 geri döner"
                    ),
                });
            }
            Some(run) if action == Some(MenuAction::Stop) => run.process.stop(),
            Some(run) => run.event(event),
            None => self.shows_script = !event.is_any_key(),
        }
    }

    pub(super) fn show_script(&mut self, cx: &mut Context) {
        self.shows_script = self.run.is_some();
        if std::mem::take(&mut self.state.is_held)
            && let Some(run) = self.live_run()
        {
            run.uncovered(cx);
        }
    }

    /// The steps so far are of another text. Only a game can go on.
    pub(super) fn text_has_changed(&mut self) {
        self.tour = None;
        self.state.is_outdated = true;
        self.run
            .take_if(|run| run.ending.is_none() && !self.state.is_game);
    }

    /// Hands the texts to a game that is running.
    pub(super) fn change_game(&mut self, cx: &Context) {
        let open = self.open_sources();
        self.state.ticks = 0;
        // A save that changes nothing must not move a game that stands at a step.
        if self.state.is_game
            && (self.state.is_outdated || self.shows_script)
            && let Some(run) = self.live_run()
        {
            run.change(open, cx);
        }
    }

    fn take_uptake(&mut self, uptake: Uptake, cx: &mut Context) {
        cx.commands
            .extend(script_run::notice(&uptake).map(Command::Notice));
        match uptake {
            Uptake::Refused(problem) if self.shows_script => {
                return cx.command(Command::Problem(problem));
            }
            Uptake::Refused(problem) => {
                self.state.is_held = true;
                return self.show_problem_in_its_file(problem, cx);
            }
            Uptake::Nothing => return self.state.is_outdated = false,
            Uptake::Restart(_) => self.start(Some(Stepping::Off), cx),
            Uptake::Done { .. } => {
                self.state.is_outdated = false;
                self.go_on(Stepping::Off, cx);
            }
        }
        self.status_message = None;
        self.show_script(cx);
    }

    fn script_has_ended(&mut self, ending: Ending, cx: &mut Context) {
        self.tour = None;
        if let Ending::Failed(problem) = ending {
            self.shows_script = false;
            cx.command(Command::Log(problem.clone()));
            self.show_newest_step(cx);
            self.show_problem_in_its_file(problem, cx);
            let stopped_at = self.editable_chart().and_then(|chart| chart.selected_box());
            if stopped_at.is_some_and(|node| node.item.is_plan) {
                self.tour = None;
                self.note(message!(
                    "The run has come to a plan",
                    "Program bir taslak kutuya geldi"
                ));
                self.edit_box();
            }
            return;
        }
        self.shows_script = ending == Ending::Finished;
        self.note(
            match self.run.as_ref().is_some_and(|run| run.record.is_some()) {
                true => message!(
                    "Ended. Shift+F5 shows its screen, Shift+F7 steps back",
                    "Bitti. Shift+F5 ekranı gösterir, Shift+F7 geriye sarar"
                ),
                false => message!(
                    "The script has ended. Shift+F5 shows its screen",
                    "Betik bitti. Shift+F5 ekranını gösterir"
                ),
            },
        );
    }

    /// A player goes on pressing Space for a moment after a breakpoint or an error, and that must
    /// not go into the text.
    pub(super) fn is_stray(&mut self, event: &Event) -> bool {
        let is_for_game = matches!(event.chord(), Some((Chord::Plain, key)) if !matches!(key, Key::F(_) | Key::Esc));
        let is_stray = is_for_game && self.state.stray_ticks > 0;
        if is_stray && event.is_repeat() {
            self.state.stray_ticks = TICKS_OF_STRAY_KEYS;
        } else if !is_for_game && event.is_any_key() {
            self.state.stray_ticks = 0;
        }
        is_stray
    }

    pub(super) fn update_script(&mut self, cx: &mut Context) {
        let was_playing = self.shows_script && self.state.is_game;
        self.follow_run(cx);
        self.state.stray_ticks = match was_playing && !self.shows_script {
            true => TICKS_OF_STRAY_KEYS,
            false => self.state.stray_ticks.saturating_sub(1),
        };
    }

    fn follow_run(&mut self, cx: &mut Context) {
        if self.state.is_game
            && self.shows_script
            && self.live_run().is_some_and(Run::has_changed_on_disk)
        {
            self.reload_unmodified();
            self.change_game(cx);
        }
        let Some(run) = self
            .run
            .as_mut()
            .filter(|run| !self.state.is_held || run.is_asked())
        else {
            return;
        };
        let (was_paused, was_busy) = (
            run.is_paused(),
            run.is_asked() || matches!(run.process.status, Status::Busy),
        );
        let has_just_ended = run.tick(cx);
        self.state.ticks += 1;
        if run.record.is_some() && run.process.busy_ticks == TICKS_OF_A_LONG_COMPUTATION {
            cx.command(Command::Notice(message!(
                "Ctrl+F5 in the editor runs it much faster",
                "Düzenleyicide Ctrl+F5 çok daha hızlı çalıştırır"
            )));
        }
        if let Some(uptake) = run.uptake.take() {
            return self.take_uptake(uptake, cx);
        }
        match (run.ending.clone(), &run.process.status) {
            (Some(ending), _) if has_just_ended => self.script_has_ended(ending, cx),
            (Some(_), _) if was_busy => self.refresh_step(),
            (Some(_), _) => {}
            (None, Status::Paused) if was_paused => {}
            (None, Status::Paused) => {
                self.shows_script = false;
                self.show_newest_step(cx);
            }
            (None, _) if self.state.is_held => {}
            (None, status) => {
                self.shows_script |=
                    matches!(status, Status::Input(_)) || self.state.ticks > TICKS_OF_A_QUICK_STEP;
                self.tour.take_if(|_| self.shows_script);
            }
        }
    }

    /// Takes the next call of a hook that the match has caught. Tells whether there was one.
    pub(super) fn take_caught(&mut self, cx: &mut Context) -> bool {
        let Some(caught) = self
            .state
            .spied
            .as_ref()
            .and_then(|_| cx.sandbox.spy.take())
        else {
            return false;
        };
        (self.state.is_over_match, self.state.stray_ticks) = (true, TICKS_OF_STRAY_KEYS);
        self.tour = Tour::at(caught.record, caught.stop, caught.failure);
        self.follow_step(cx);
        true
    }
}
