//! The app: it takes events and ticks, keeps the stack of screens, and fills a frame.

mod commands;
mod crash;
mod display;
mod drawing;
mod finger;
mod frame_times;
mod gif_recorder;
mod handing_over;
mod navigation;
mod opening;
mod pads;
mod platform;
mod pointing;
mod screenshots;
mod shutdown;
#[cfg(test)]
mod tests;

pub use opening::{Launch, Opening};
pub use platform::Platform;

use crate::{
    base::{
        TICKS_PER_SECOND,
        clock::{Clock, Moment},
        input::{Chord, Event, Key},
        message::message,
        problem::Problem,
    },
    lang::explain::pages,
    sound::Sound,
    storage::{Files, LOUDEST, Preferences},
    ui::{
        Activity, Command, Context, GLOBAL_KEYS, Screen,
        console::Console,
        widgets::{Dialog, Pager},
    },
};
use display::Display;
use finger::Finger;
use frame_times::FrameTimes;
use gif_recorder::{Clip, GifRecorder};

struct Layer {
    screen: Box<dyn Screen>,
    /// It was opened from the console, which comes back when it closes.
    reopens_console: bool,
}

/// What the app itself puts over everything. While one is up, nothing beneath gets keys or
/// ticks.
enum Modal {
    Help(Pager),
    ConfirmShutdown(Dialog, Moment),
    ConfirmQuit(Dialog),
    /// The computer goes off at this moment.
    Countdown(Moment),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum RunState {
    Running,
    /// Each screen in turn is asked to leave.
    Quitting,
    Ended,
}

pub struct App {
    cx: Context,
    platform: Box<dyn Platform>,
    stack: Vec<Layer>,
    console: Console,
    is_console_open: bool,
    modal: Option<Modal>,
    /// The paths that were dropped since the last tick.
    dropped: Vec<String>,
    display: Display,
    /// `None` where no key will ever ask for it.
    gif_recorder: Option<GifRecorder>,
    clip: Option<Clip>,
    run_state: RunState,
    has_failed: bool,
    /// What the speaker was last told.
    volume: Option<u8>,
    /// Standard output stands in mid-line, after a prompt.
    is_line_open: bool,
    /// While they are shown.
    frame_times: Option<FrameTimes>,
    finger: Finger,
    pads: pads::Pads,
    /// The key that a click on its name holds down.
    clicked_key: Option<Key>,
}

impl App {
    pub fn has_ended(&self) -> bool {
        self.run_state == RunState::Ended
    }

    /// Whether the script or the replay that the command line asked for went wrong.
    pub fn has_failed(&self) -> bool {
        self.has_failed
    }

    pub fn files(&self) -> Files {
        self.cx.home.files.clone()
    }

    #[cfg(target_family = "wasm")]
    pub fn lang(&self) -> crate::base::message::Lang {
        self.cx.lang
    }

    pub fn preferences(&self) -> &Preferences {
        &self.cx.preferences
    }

    #[cfg(any(test, feature = "internals"))]
    pub fn game(&self) -> Option<&crate::artillery::Game> {
        self.stack.last()?.screen.game()
    }

    /// For a front end with something of its own to ask. A failure is told to the user.
    #[cfg(target_family = "wasm")]
    pub fn ask(&mut self, act: impl FnOnce(&mut Context) -> Result<(), Problem>) {
        let done = act(&mut self.cx);
        self.cx.checked(done);
        self.execute_commands();
    }

    /// The places of the last frame that mean something to a finger.
    #[cfg(target_family = "wasm")]
    pub fn spots(&self) -> &crate::gfx::spots::Spots {
        &self.display.canvas().spots
    }

    pub fn activity(&self) -> Activity {
        match (&self.modal, self.stack.last()) {
            _ if self.has_ended() => Activity::WaitingForUser,
            (Some(_), _) => Activity::WaitingForUser,
            (None, _) if self.is_hook_caught() => Activity::Animating,
            (None, Some(top)) if !self.is_console_open => top.screen.activity(),
            (None, _) => self.console.activity(),
        }
    }

    pub fn event(&mut self, event: &Event) {
        if self.has_ended() {
            return;
        }
        match event {
            Event::Pads(plugged) => return self.follow_pads(plugged),
            Event::FocusLost | Event::FocusGained => {
                self.pads.is_window_behind = *event == Event::FocusLost
            }
            _ => {}
        }
        if let Event::Touch(touch, at) = *event {
            return self
                .follow_finger(touch, at)
                .iter()
                .for_each(|event| self.event(event));
        }
        let event = &self.interpret_mouse(event);
        // F1 is about the notice.
        if event.key() != Some(Key::F(1)) {
            self.display.dismiss_notice(event, self.cx.ticks);
        }
        if let Event::Dropped(path) = event {
            self.dropped.push(path.clone());
        } else if !self.countdown_event(event) && !self.global_key(event) {
            self.route(event);
        }
        self.execute_commands();
    }

    /// Whether the event was one that means the same everywhere.
    fn global_key(&mut self, event: &Event) -> bool {
        let act: fn(&mut Self) = match event.chord() {
            _ if *event == Event::Close => Self::begin_quitting,
            Some((Chord::Plain, Key::F(11)) | (Chord::Alt, Key::Enter)) => |app| {
                let fullscreen = !app.cx.preferences.fullscreen;
                app.cx
                    .prefer(|preferences| preferences.fullscreen = fullscreen);
            },
            Some((Chord::Plain, Key::F(6))) if event.is_shifted() => {
                |app| app.frame_times = app.frame_times.is_none().then(FrameTimes::default)
            }
            Some((Chord::Plain, Key::F(6))) => Self::toggle_sound,
            Some((Chord::Plain, Key::F(9))) if event.is_shifted() => Self::save_gif,
            Some((Chord::Plain, Key::F(9))) => |app| app.cx.command(Command::Screenshot(None)),
            _ if self.modal.is_some() => return false,
            Some((Chord::Plain, Key::F(12))) => {
                |app| app.cx.command(Command::ShowConsole(!app.is_console_open))
            }
            Some((Chord::Plain, Key::F(1))) => Self::show_help,
            Some((Chord::Ctrl, Key::Char('v'))) => |app| app.cx.command(Command::Paste),
            _ => return false,
        };
        if !event.is_repeat() {
            act(self);
        }
        true
    }

    fn toggle_sound(&mut self) {
        let mute = !self.cx.preferences.mute;
        self.cx.prefer(|preferences| preferences.mute = mute);
        self.cx.command(Command::Notice(if mute {
            message!("Sound off", "Ses kapalı")
        } else {
            message!("Sound on", "Ses açık")
        }));
    }

    fn show_help(&mut self) {
        let lang = self.cx.lang;
        let (own, problem) = match self.stack.last().filter(|_| !self.is_console_open) {
            Some(top) => (top.screen.help(lang), top.screen.problem()),
            None => (Console::help(lang), self.console.problem()),
        };
        let noticed = self.display.problem(self.cx.ticks);
        let page = problem
            .or(noticed)
            .and_then(|problem| pages::about(problem, lang));
        let parts: Vec<String> = page
            .into_iter()
            .chain([own, self.cx.say(GLOBAL_KEYS).into()])
            .collect();
        self.cover(Modal::Help(Pager::new(parts.join("\n\n"))));
    }

    fn cover(&mut self, modal: Modal) {
        self.platform.sound(Sound::Silence);
        self.modal = Some(modal);
    }

    fn uncover(&mut self) {
        self.modal = None;
        if let Some(top) = self.stack.last_mut().filter(|_| !self.is_console_open) {
            top.screen.uncovered(&mut self.cx);
        }
    }

    fn route(&mut self, event: &Event) {
        match &mut self.modal {
            Some(Modal::Help(pager)) => {
                if pager.event(event) {
                    self.uncover();
                }
            }
            Some(_) => self.answer_about_shutdown(event),
            None => {
                if matches!(event, Event::Line(_))
                    && !self
                        .stack
                        .last()
                        .is_some_and(|top| top.screen.takes_lines())
                {
                    self.show_console(true);
                }
                if self.is_console_open {
                    self.console
                        .see(self.stack.last_mut().and_then(|top| top.screen.program()));
                }
                match self.stack.last_mut().filter(|_| !self.is_console_open) {
                    Some(top) => top.screen.event(event, &mut self.cx),
                    None => self.console.event(
                        event,
                        self.stack.last().and_then(|top| top.screen.game()),
                        &mut self.cx,
                    ),
                }
            }
        }
    }

    pub fn tick(&mut self, clock: Clock) {
        self.cx.clock = clock;
        self.cx.ticks += 1;
        self.platform.begin_tick();
        self.repeat_pad_keys();
        let Preferences { mute, volume, .. } = self.cx.preferences;
        let volume = if mute { 0 } else { volume };
        if self.volume.replace(volume) != Some(volume) {
            // Loudness is heard roughly as the square root of the level.
            self.platform.sound(Sound::Volume(
                (f32::from(volume) / f32::from(LOUDEST)).powi(2),
            ));
        }
        if !self.dropped.is_empty() {
            self.open_dropped();
        }
        self.update_shutdown();
        self.advance_clip();
        let start = self.cx.launcher.stopwatch()();
        if self.modal.is_none() && !self.has_ended() {
            self.tick_uppermost();
        }
        let is_top_covered = self.modal.is_some() || self.is_console_open;
        let covered = self
            .stack
            .len()
            .saturating_sub(usize::from(!is_top_covered));
        for layer in &mut self.stack[..covered] {
            layer.screen.tick_covered(&mut self.cx);
        }
        if self.cx.ticks.is_multiple_of(TICKS_PER_SECOND.into()) && !self.has_ended() {
            for layer in &mut self.stack {
                layer.screen.keep_work(&mut self.cx);
            }
            // The history tells of a disk that cannot be written.
            let _ = self.console.keep_draft(&self.cx);
        }
        self.execute_commands();
        self.time_frame(start);
        self.record_frame();
    }

    fn tick_uppermost(&mut self) {
        let is_hook_caught = self.is_hook_caught();
        let Self {
            console, stack, cx, ..
        } = self;
        if self.is_console_open {
            console.see(stack.last_mut().and_then(|top| top.screen.program()));
            console.tick(stack.last().and_then(|top| top.screen.game()), cx);
            return console.attend(stack.last_mut().and_then(|top| top.screen.program()), cx);
        }
        match stack.last_mut() {
            _ if is_hook_caught => cx.command(Command::SwapScreens),
            Some(top) => top.screen.tick(cx),
            None => console.tick(None, cx),
        }
    }

    /// The editor beneath the match is then to come up.
    fn is_hook_caught(&self) -> bool {
        let is_wanted = matches!(&self.stack[..], [.., below, _] if below.screen.steps_hooks());
        is_wanted && !self.is_console_open && self.cx.sandbox.spy.has_caught()
    }

    fn time_frame(&mut self, start: std::time::Duration) {
        let Some(times) = &mut self.frame_times else {
            return;
        };
        let top = self.stack.last().filter(|_| !self.is_console_open);
        let time = match top.and_then(|top| top.screen.process()) {
            Some(process) => process.frame_time,
            None => Some(self.cx.launcher.stopwatch()().saturating_sub(start) + times.drawing),
        };
        time.into_iter().for_each(|time| times.add(time));
    }

    /// Keeps every unfinished match and all unsaved text. Gives the first failure.
    pub fn rescue(&mut self) -> Result<(), Problem> {
        self.finish_clip();
        let results: Vec<Result<(), Problem>> = self
            .stack
            .iter_mut()
            .map(|layer| layer.screen.rescue(&mut self.cx))
            .collect();
        let draft = self.console.keep_draft(&self.cx);
        results.into_iter().chain([draft]).collect()
    }

    /// Standard input has ended.
    pub fn end_dialogue(&mut self) {
        self.cx.commands.extend(
            self.console
                .unfinished_entry()
                .map(|why| Command::Log(why.into())),
        );
        self.cx.command(Command::Echo(String::new()));
        let is_asking =
            self.console.is_asking() || self.stack.last().is_some_and(|top| top.screen.is_asking());
        if is_asking && !self.has_ended() {
            let why = message!(
                "the input ended while the script was waiting for an answer",
                "betik bir yanıt beklerken giriş bitti"
            );
            self.cx
                .command(Command::Log(Problem::from(why).into_warning()));
        }
        self.execute_commands();
    }
}
