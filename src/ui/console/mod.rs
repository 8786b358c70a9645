//! The console: a Rhai prompt with DOS-style commands, which F12 drops over any screen.

mod commands;
mod draft;
mod handlers;
mod history;
mod program;
mod program_link;
mod prompt;
mod scrollback;
mod view;

use super::{Activity, Command, Context, running::script_run};
use crate::{
    artillery::Game,
    base::{
        SCREEN_HEIGHT, SCREEN_WIDTH,
        input::{Event, Key},
        message::{Lang, Message, Text, message},
        problem::Problem,
        text,
    },
    edit::Document,
    gfx::{Frame, color},
    lang::syntax,
    script::{Ending, Job, Output, Process, Status, manual},
    sound::Sound,
    storage::OwnedFile,
};
use program_link::ProgramLink;
use prompt::{Prompt, PromptOutcome};
use scrollback::Scrollback;
use std::collections::VecDeque;

const WELCOME: Text = Text(
    "Bomba console. Try circle(160, 100, 50) or help",
    "Konsol. Deneyin: circle(160, 100, 50) ya da yardım",
);

pub struct Console {
    scrollback: Scrollback,
    prompt: Prompt,
    /// The lines so far of an entry whose brackets are still open.
    unfinished: String,
    /// Started with the first line of Rhai.
    process: Option<Process>,
    /// The user's variables and functions.
    names: Vec<String>,
    program: ProgramLink,
    /// Typed while a line was running.
    typed_ahead: VecDeque<Event>,
    /// The latest line drew something, so the text makes way for the picture.
    shows_picture: bool,
    /// The console was closed on a running line, whose copy of the match is now out of date.
    is_match_stale: bool,
    /// The message since the latest entry, which F1 explains.
    last_problem: Option<Problem>,
    /// The recovery copy of what is typed and not yet entered, and the text that it holds.
    draft_file: Option<OwnedFile>,
    kept_draft: String,
}

impl Console {
    pub fn new(cx: &Context) -> Self {
        let scrollback = Scrollback::default();
        let prompt = Prompt::default();
        let mut console = Self {
            scrollback,
            prompt,
            unfinished: String::new(),
            process: None,
            names: Vec::new(),
            program: ProgramLink::default(),
            typed_ahead: VecDeque::new(),
            shows_picture: false,
            is_match_stale: false,
            last_problem: None,
            draft_file: None,
            kept_draft: String::new(),
        };
        console.scrollback.line(cx.say(WELCOME), color::LIGHT_CYAN);
        console
    }

    fn running(&self) -> Option<&Process> {
        self.process.as_ref().filter(|process| process.is_running())
    }

    /// `game` is the match on screen, if there is one.
    pub fn event(&mut self, event: &Event, game: Option<&Game>, cx: &mut Context) {
        if self.scrollback.scroll(event) {
            self.shows_picture = false;
        } else if let Some(process) = self.process.as_mut().filter(|process| process.is_running()) {
            if event.is_ctrl('c') {
                process.stop()
            } else {
                process.send(event)
            }
        } else if self.program.is_busy() && event.is_ctrl('c') {
            self.program.is_to_stop = true;
        } else if self.typed_ahead.is_empty() && !self.program.is_busy() {
            self.edit(event, game, cx);
        } else {
            self.typed_ahead.push_back(event.clone());
        }
    }

    fn edit(&mut self, event: &Event, game: Option<&Game>, cx: &mut Context) {
        let receiver = self
            .prompt
            .entry
            .receiver_before_cursor()
            .map(|name| format!("{name}."));
        let names = || match receiver {
            Some(start) => {
                let members: Vec<String> = self
                    .names
                    .iter()
                    .filter_map(|name| name.strip_prefix(&start))
                    .map(Into::into)
                    .collect();
                if members.is_empty() {
                    manual::function_names().map(Into::into).collect()
                } else {
                    members
                }
            }
            None => {
                let own = self
                    .names
                    .iter()
                    .filter(|name| !name.contains('.'))
                    .chain(&self.program.names)
                    .cloned();
                commands::names(cx).into_iter().chain(own).collect()
            }
        };
        let outcome = self.prompt.event(event, &cx.home, names);
        self.report_history_problem(cx);
        match outcome {
            PromptOutcome::Nothing => {}
            PromptOutcome::Entered(lines) => {
                // Later lines of a paste wait their turn, as if they were typed ahead.
                let mut lines = lines.into_iter();
                let first = lines.next().unwrap_or_default();
                lines
                    .rev()
                    .for_each(|line| self.typed_ahead.push_front(Event::Line(line)));
                self.enter(&first, game, cx);
                // A line that has run must not come back as unfinished.
                let _ = self.keep_draft(cx);
            }
            PromptOutcome::Choices(names) => {
                self.scrollback.line(&names.join("  "), color::LIGHT_CYAN)
            }
            PromptOutcome::Copied(words) => cx.command(Command::Copy(words)),
            PromptOutcome::Cancelled if !self.unfinished.is_empty() => self.unfinished.clear(),
            PromptOutcome::Cancelled if event.key() == Some(Key::Esc) => {
                cx.command(Command::ShowConsole(false))
            }
            PromptOutcome::Cancelled => cx.command(Command::StopScript),
        }
    }

    fn report_history_problem(&mut self, cx: &mut Context) {
        cx.commands
            .extend(self.prompt.history.take_problem().map(Command::Log));
    }

    fn sign(&self) -> &'static str {
        if self.unfinished.is_empty() {
            "> "
        } else {
            ". "
        }
    }

    fn enter(&mut self, line: &str, game: Option<&Game>, cx: &mut Context) {
        self.scrollback.code(self.sign(), line);
        self.last_problem = None;
        self.shows_picture = false;
        if !cx.is_dialogue {
            self.prompt.history.remember(line, &cx.home);
            self.report_history_problem(cx);
        }
        let line = text::cleaned(line);
        if self.unfinished.is_empty() {
            let own_names = [&self.names[..], &self.program.names].concat();
            match commands::execute(&line, &own_names, game, cx) {
                Some(Ok(())) => return,
                Some(Err(problem)) => return cx.command(Command::Log(problem)),
                None => {}
            }
        }
        self.unfinished += &line;
        if syntax::is_unfinished(&self.unfinished) {
            return self.unfinished.push('\n');
        }
        if self.program.is_meant(&self.unfinished) {
            return self.program.line = Some(std::mem::take(&mut self.unfinished));
        }
        self.is_match_stale = false;
        let job = Job::Line {
            text: std::mem::take(&mut self.unfinished),
            game: game.cloned().map(Box::new),
        };
        match self
            .process
            .take()
            .filter(|process| !process.is_gone)
            .map_or_else(|| cx.spawn_process(None), Ok)
        {
            Ok(process) => self.process.insert(process).start(job),
            Err(problem) => cx.command(Command::Log(problem)),
        }
    }

    pub fn tick(&mut self, game: Option<&Game>, cx: &mut Context) {
        while self.running().is_none() && !self.program.is_busy() && cx.commands.is_empty() {
            let Some(event) = self.typed_ahead.pop_front() else {
                break;
            };
            self.edit(&event, game, cx);
        }
        let Some(process) = self.process.as_mut().filter(|process| process.is_running()) else {
            return;
        };
        let picture = process.frame.clone();
        let mut outputs = process.tick(cx.environment());
        outputs.retain(|output| !(self.is_match_stale && matches!(output, Output::Game(_))));
        self.shows_picture |= picture != process.frame;
        for output in outputs {
            match cx.relay(output) {
                Some(Output::Value(value)) => cx.command(Command::Answer(value + "\n")),
                Some(Output::Names(names)) => self.names = names,
                Some(Output::Ended(ending, unread)) => self.line_ended(ending, unread, cx),
                _ => {}
            }
        }
    }

    fn line_ended(&mut self, ending: Ending, unread: Vec<Event>, cx: &mut Context) {
        match ending {
            Ending::Stopped => {
                self.typed_ahead.clear();
                cx.commands.extend([
                    Command::Sound(Sound::Silence),
                    Command::Answer(format!("{}\n", cx.say(Text("Stopped.", "Durduruldu.")))),
                ]);
            }
            Ending::Failed(problem) => cx.command(Command::Log(problem)),
            Ending::Finished | Ending::Left => {}
        }
        self.typed_ahead.extend(unread);
    }

    /// Clears the text and the picture.
    pub fn clear(&mut self, game: Option<&Game>) {
        self.scrollback = Scrollback::default();
        if let Some(process) = &mut self.process {
            process.start(Job::Line {
                text: "set_screen(320, 200);".into(),
                game: game.cloned().map(Box::new),
            });
        }
    }

    /// Closing the console stops a line that is still running.
    pub fn hidden(&mut self) {
        self.is_match_stale = true;
        self.program = ProgramLink::default();
        if let Some(process) = &mut self.process
            && process.is_running()
        {
            process.stop();
        }
    }

    pub fn activity(&self) -> Activity {
        match self.running() {
            Some(process) => script_run::activity(process),
            None if self.has_waited_long() => Activity::Computing,
            None if self.typed_ahead.is_empty() && !self.program.is_busy() => {
                Activity::WaitingForUser
            }
            None => Activity::Animating,
        }
    }

    pub fn is_asking(&self) -> bool {
        self.scripts_entry().is_some()
    }

    /// Standard input has ended. An entry that is still open is a mistake worth telling.
    pub fn unfinished_entry(&self) -> Option<Message> {
        (!self.unfinished.is_empty()).then(|| {
            message!(
                "the input ended inside an open bracket",
                "giriş, açık bir parantezin içinde bitti"
            )
        })
    }

    pub fn print(&mut self, words: &str, ink: u8) {
        self.scrollback.write(words, ink);
    }

    pub fn print_source(&mut self, source: &str) {
        source
            .lines()
            .for_each(|line| self.scrollback.code("", line));
    }

    /// What the console's lines have drawn, if anything.
    pub fn picture(&self) -> Option<&Frame> {
        self.process
            .as_ref()
            .map(|process| &process.frame)
            .filter(|frame| **frame != Frame::new(SCREEN_WIDTH, SCREEN_HEIGHT))
    }

    pub fn print_problem(&mut self, problem: &Problem, lang: Lang) {
        self.shows_picture = false;
        self.last_problem = Some(problem.clone());
        let ink = if problem.is_warning {
            color::LIGHT_MAGENTA
        } else {
            color::LIGHT_RED
        };
        self.scrollback.line(&problem.headline(lang), ink);
        problem
            .marked_line(scrollback::COLUMNS)
            .into_iter()
            .flatten()
            .for_each(|line| self.scrollback.line(&line, color::YELLOW));
        problem
            .notes(lang)
            .iter()
            .for_each(|note| self.scrollback.line(note, color::LIGHT_CYAN));
    }

    pub fn problem(&self) -> Option<&Problem> {
        self.last_problem.as_ref()
    }

    pub fn help(lang: Lang) -> String {
        let keys = Text(
            "The console\n\
             Tab        complete a name\n\
             ↑ ↓        earlier lines; Ctrl+R searches them\n\
             PgUp PgDn  scroll\n\
             Esc        clear the line, then close",
            "Konsol\n\
             Tab        adı tamamla\n\
             ↑ ↓        önceki satırlar; Ctrl+R içinde arar\n\
             PgUp PgDn  kaydır\n\
             Esc        satırı sil, sonra kapat",
        );
        format!(
            "{}\n\n{}\n{}",
            keys.get(lang),
            lang.pick("Commands", "Komutlar"),
            commands::listing(lang)
        )
    }

    /// The entry of a script's `read_line`, if one is waiting.
    fn scripts_entry(&self) -> Option<&Document> {
        match &self.running()?.status {
            Status::Input(Some(entry)) => Some(entry),
            _ => None,
        }
    }
}
