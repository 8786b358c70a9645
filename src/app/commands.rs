//! Carrying out what the screens ask for.

use super::{App, Layer, RunState, display::Notice, navigation};
use crate::{
    base::{input::Event, message::message, problem::Problem},
    gfx::color,
    sound::Sound,
    ui::{Command, Destination, Screen},
};

impl App {
    pub(super) fn execute_commands(&mut self) {
        self.display.is_current = false;
        while !self.cx.commands.is_empty() {
            std::mem::take(&mut self.cx.commands)
                .into_iter()
                .for_each(|command| self.execute(command));
        }
    }

    fn execute(&mut self, command: Command) {
        match command {
            Command::Open(destination) => self.open(destination),
            Command::Replace(destination) => {
                if let Some(screen) = self.build(destination)
                    && let Some(top) = self.stack.last_mut()
                {
                    top.screen = screen;
                }
            }
            Command::Close => self.close(),
            Command::SwapScreens | Command::CloseBeneath => {
                // The match may have been left, or never have opened.
                if let [.., below, top] = &mut self.stack[..]
                    && (below.screen.steps_hooks() || below.screen.game().is_some())
                {
                    std::mem::swap(&mut below.screen, &mut top.screen);
                    match command {
                        Command::SwapScreens => top.screen.uncovered(&mut self.cx),
                        _ => _ = self.stack.pop(),
                    }
                }
                self.platform.sound(Sound::Silence);
            }
            Command::Stay if self.run_state == RunState::Quitting => {
                self.run_state = RunState::Running
            }
            Command::Stay => {}
            Command::Quit => self.begin_quitting(),
            Command::ShowConsole(false) if self.stack.is_empty() => {
                self.show_console(false);
                self.open(Destination::Start);
            }
            Command::ShowConsole(is_open) => self.show_console(is_open),
            Command::ClearConsole => self
                .console
                .clear(self.stack.last().and_then(|top| top.screen.game())),
            Command::Notice(message) => self.display.post(Notice::Line(message), self.cx.ticks),
            Command::Problem(problem) => {
                self.log(&problem);
                // A warning never covers an earlier message, nor a picture that nobody is watching.
                let is_kept_back = problem.is_warning
                    && (self.cx.is_dialogue || self.display.problem(self.cx.ticks).is_some());
                if !self.is_console_open && !is_kept_back {
                    self.display.post(Notice::Problem(problem), self.cx.ticks);
                }
            }
            Command::Log(problem) => self.log(&problem),
            Command::SetFailed(has_failed)
                if self.stack.len() == 1 && !self.stack[0].reopens_console =>
            {
                self.has_failed = has_failed
            }
            Command::SetFailed(_) => {}
            Command::Print(text) => self.print(&text, color::LIGHT_GRAY),
            Command::Answer(text) => self.print(&text, color::WHITE),
            Command::Listing(source) => {
                self.console.print_source(&source);
                self.write_out(&source);
            }
            // Standard output gets only what the script itself printed.
            Command::Echo(entry) => {
                if !self.has_ended() {
                    self.console.print(&format!("{entry}\n"), color::WHITE);
                }
                if self.is_line_open {
                    self.write_out("\n");
                }
            }
            Command::Sound(sound) => self.platform.sound(sound),
            Command::Copy(text) => {
                self.platform.copy(text);
                self.report_clipboard_failure();
            }
            Command::Paste => {
                if let Some(text) = self.platform.paste() {
                    self.route(&Event::Paste(text));
                }
                self.report_clipboard_failure();
            }
            Command::Screenshot(name) => self.save_screenshot(name.as_deref()),
            Command::Shutdown(Some(at)) => self.confirm_shutdown(at),
            Command::Shutdown(None) => self.cx.shutdown_at = None,
            Command::HandOver(order) => self.hand_over(order),
            Command::SendLetter(ending) => {
                if let Some(text) = self.platform.offer_letter(&ending) {
                    self.print(&format!("{text}\n"), color::WHITE);
                    self.cx.command(Command::Notice(message!(
                        "Copied: paste it into your chat",
                        "Kopyalandı: sohbete yapıştırın"
                    )));
                    self.report_clipboard_failure();
                }
            }
            Command::Backup => {
                let written = self.write_backup();
                self.cx.checked(written);
            }
            Command::Deliver(path) => self.platform.deliver(&self.cx.home.files, &path),
            Command::Refresh => {
                if let Some(top) = self.stack.last_mut() {
                    top.screen.uncovered(&mut self.cx);
                }
            }
            Command::StopScript => {
                if self
                    .stack
                    .last_mut()
                    .is_some_and(|top| top.screen.stop_script())
                {
                    self.show_console(false);
                }
            }
            Command::ReplaceGame(game) => {
                if let Some(top) = self.stack.last_mut() {
                    top.screen.replace_game(*game, &mut self.cx);
                }
            }
        }
    }

    fn report_clipboard_failure(&mut self) {
        if let Some(why) = self.platform.clipboard_failure() {
            let effect = message!(
                "the system's clipboard cannot be reached, so copying works only within Bomba",
                "sistemin panosuna ulaşılamıyor; kopyalama yalnızca Bomba içinde çalışır"
            );
            self.cx.command(Command::Problem(
                Problem::from(effect.join(": ", &why)).into_warning(),
            ));
        }
    }

    fn write_out(&mut self, text: &str) {
        self.is_line_open = text
            .chars()
            .next_back()
            .map_or(self.is_line_open, |last| last != '\n');
        if !self.platform.print(text) {
            self.run_state = RunState::Ended;
        }
    }

    pub(super) fn print(&mut self, text: &str, ink: u8) {
        self.console.print(text, ink);
        self.write_out(text);
    }

    fn log(&mut self, problem: &Problem) {
        self.console.print_problem(problem, self.cx.lang);
        self.platform.warn(&problem.report(self.cx.lang));
    }

    /// `None` once the user has been told why the screen cannot open.
    fn build(&mut self, destination: Destination) -> Option<Box<dyn Screen>> {
        // Nobody asked for the demo, so its failure would only puzzle them.
        let is_demo = matches!(destination, Destination::Demo);
        let built = navigation::build(destination, &mut self.cx);
        if is_demo {
            built.ok()
        } else {
            self.cx.checked(built)
        }
    }

    fn open(&mut self, destination: Destination) {
        if let Some(screen) = self.build(destination) {
            self.push(screen);
        }
    }

    pub(super) fn push(&mut self, screen: Box<dyn Screen>) {
        let reopens_console = std::mem::take(&mut self.is_console_open);
        self.stack.push(Layer {
            screen,
            reopens_console,
        });
    }

    pub(super) fn show_console(&mut self, is_open: bool) {
        if std::mem::replace(&mut self.is_console_open, is_open) == is_open {
            return;
        }
        self.platform.sound(Sound::Silence);
        if is_open {
            // The console has the same message, and the box would cover it.
            self.display
                .notice
                .take_if(|(notice, _)| matches!(notice, Notice::Problem(_)));
        } else {
            self.console.hidden();
            self.uncover();
        }
    }

    /// Closes the console if it is open, else the top screen.
    fn close(&mut self) {
        if self.stack.len() <= usize::from(!self.is_console_open) {
            // It may be the last frame, which a screenshot wants.
            self.frame();
        }
        self.platform.sound(Sound::Silence);
        if self.is_console_open {
            self.show_console(false);
        } else {
            self.is_console_open = self.stack.pop().is_some_and(|layer| layer.reopens_console);
            if let Some(top) = self.stack.last_mut() {
                top.screen.uncovered(&mut self.cx);
            }
        }
        self.display.is_current = false;
        if self.run_state == RunState::Quitting {
            self.go_on_quitting();
        } else if self.stack.is_empty() && !self.is_console_open {
            if self.timer_needs_program() {
                // The program stays on the start screen unless the user insists.
                self.open(Destination::Start);
            }
            self.begin_quitting();
        }
    }

    /// Whether quitting would cancel a shutdown that the user is counting on.
    fn timer_needs_program(&self) -> bool {
        self.cx.shutdown_at.is_some() && !self.cx.is_dialogue
    }

    pub(super) fn begin_quitting(&mut self) {
        if self.timer_needs_program() {
            self.confirm_quit()
        } else {
            self.go_on_quitting()
        }
    }

    pub(super) fn go_on_quitting(&mut self) {
        if self.stack.is_empty() && self.is_console_open {
            self.frame();
        }
        self.modal = None;
        self.finish_clip();
        // Nothing asks about a half-typed line, so it is kept for the next start.
        let _ = self.console.keep_draft(&self.cx);
        self.show_console(false);
        self.run_state = if self.stack.is_empty() {
            RunState::Ended
        } else {
            RunState::Quitting
        };
        if let Some(top) = self.stack.last_mut() {
            top.screen.leave(&mut self.cx);
        }
    }
}
