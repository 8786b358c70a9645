//! What every screen can do.

use super::{
    context::{Command, Context},
    running::script_run::Run,
    screen_state::{Activity, Resolution},
};
use crate::{
    artillery::Game,
    base::{
        input::{Event, Key},
        message::{Lang, Text},
        pad::PadButton,
        problem::Problem,
    },
    gfx::Canvas,
    script::Process,
};

pub trait Screen {
    fn event(&mut self, event: &Event, cx: &mut Context);

    /// Only the screen on top is given ticks.
    fn tick(&mut self, _cx: &mut Context) {}

    /// In the place of `tick`, while something lies over it. Other machines do not wait for that.
    fn tick_covered(&mut self, _cx: &mut Context) {}

    /// May be called at any time or never, so it changes nothing that matters.
    fn draw(&self, canvas: &mut Canvas, cx: &Context);

    /// What F1 shows.
    fn help(&self, lang: Lang) -> String;

    /// The message on screen, which F1 explains first.
    fn problem(&self) -> Option<&Problem> {
        None
    }

    /// Whether a script is waiting for the answer to a question.
    fn is_asking(&self) -> bool {
        false
    }

    fn resolution(&self) -> Resolution {
        Resolution::Low
    }

    /// The script that is in view, whose frames are then the ones to time.
    fn process(&self) -> Option<&Process> {
        None
    }

    fn activity(&self) -> Activity {
        Activity::WaitingForUser
    }

    /// Whether a line of standard input is meant for this screen. If not, it goes to the console.
    fn takes_lines(&self) -> bool {
        false
    }

    /// Whether a finger is the mouse here. If not, it scrolls, and a tap clicks when it lifts.
    fn takes_drags(&self) -> bool {
        self.process().is_some()
    }

    /// The key that a pad's button presses here, if it is another than in a menu.
    fn pad_key(&self, _button: PadButton) -> Option<Key> {
        None
    }

    /// Once a second, also while it is covered: stores what a crash would lose.
    fn keep_work(&mut self, _cx: &mut Context) {}

    /// The screen above has closed.
    fn uncovered(&mut self, _cx: &mut Context) {}

    /// The program is to end. A screen with something to lose asks first, and later commands
    /// `Close` or `Stay`.
    fn leave(&mut self, cx: &mut Context) {
        cx.command(Command::Close);
    }

    /// Keeps whatever would be lost, without asking: the computer is going off, the page is being
    /// hidden, or the program has crashed.
    fn rescue(&mut self, _cx: &mut Context) -> Result<(), Problem> {
        Ok(())
    }

    /// The program, running or ended, that the console can look into.
    fn program(&mut self) -> Option<&mut Run> {
        None
    }

    /// Whether it steps through the hooks of the match above it.
    fn steps_hooks(&self) -> bool {
        false
    }

    /// Ctrl+C from the console above. Tells whether there was a script to stop.
    fn stop_script(&mut self) -> bool {
        false
    }

    fn game(&self) -> Option<&Game> {
        None
    }

    /// Takes the match back as the console has changed it.
    fn replace_game(&mut self, _game: Game, _cx: &mut Context) {}
}

pub fn menu_key(button: PadButton) -> Key {
    match button {
        PadButton::Left => Key::Left,
        PadButton::Right => Key::Right,
        PadButton::Up => Key::Up,
        PadButton::Down => Key::Down,
        PadButton::A | PadButton::Start => Key::Enter,
        PadButton::B | PadButton::Back => Key::Esc,
        PadButton::X => Key::Char(' '),
        PadButton::Y => Key::Tab,
        PadButton::L => Key::PageUp,
        PadButton::R => Key::PageDown,
    }
}

pub const GLOBAL_KEYS: Text = Text(
    "Everywhere\n\
     F1         help\n\
     F12        console\n\
     F11        fullscreen (or Alt+Enter)\n\
     F6         sound on and off\n\
     Shift+F6   the time that a frame takes\n\
     F9         screenshot\n\
     Shift+F9   the last ten seconds as a GIF\n\
     Ctrl+C     stop a script",
    "Her yerde\n\
     F1         yardım\n\
     F12        konsol\n\
     F11        tam ekran (ya da Alt+Enter)\n\
     F6         sesi aç, kapat\n\
     Shift+F6   bir karenin süresi\n\
     F9         ekran görüntüsü\n\
     Shift+F9   son on saniyeyi GIF yap\n\
     Ctrl+C     betiği durdur",
);
