//! The real world: the speaker, the clipboard, and the command that shuts the computer down.

use super::audio::Audio;
use crate::{
    app::Platform,
    base::{
        message::{Message, message},
        problem::Problem,
    },
    net::Network,
    platform::{own_program, player_page, sockets::Sockets, streams},
    sound::Sound,
    storage::Files,
};
use std::{
    path::Path,
    process::{Command, Stdio},
    rc::Rc,
    sync::mpsc::{Receiver, Sender, channel},
};

pub struct DesktopPlatform {
    audio: Audio,
    /// Opened when first needed. On X11 it must stay open for others to paste from it.
    clipboard: Option<arboard::Clipboard>,
    /// Serves within the program where the system has no clipboard.
    copied: Option<String>,
    clipboard_failure: Option<Message>,
    has_clipboard_failed: bool,
    request_attention: Box<dyn Fn()>,
    shutdown_failures: (Sender<Message>, Receiver<Message>),
}

impl DesktopPlatform {
    pub fn new(request_attention: Box<dyn Fn()>) -> Self {
        Self {
            audio: Audio::default(),
            clipboard: None,
            copied: None,
            clipboard_failure: None,
            has_clipboard_failed: false,
            request_attention,
            shutdown_failures: channel(),
        }
    }

    fn clipboard(&mut self) -> Option<&mut arboard::Clipboard> {
        if self.clipboard.is_none() {
            match arboard::Clipboard::new() {
                Ok(clipboard) => self.clipboard = Some(clipboard),
                Err(error) => self.note_clipboard_failure(&error),
            }
        }
        self.clipboard.as_mut()
    }

    fn note_clipboard_failure(&mut self, error: &arboard::Error) {
        if std::mem::replace(&mut self.has_clipboard_failed, true) {
            return;
        }
        self.clipboard_failure = Some(match std::env::var_os("WAYLAND_DISPLAY") {
            Some(_) => message!(
                "this desktop offers neither Wayland's data control nor XWayland",
                "bu masaüstünde ne Wayland'in veri denetimi ne de XWayland var"
            ),
            None => Message::verbatim(error.to_string()),
        });
    }
}

/// Runs a command to its end. A failure comes with the first line that it complained of.
fn run(command: &[String]) -> Result<(), String> {
    let (program, arguments) = command.split_first().ok_or_else(String::new)?;
    let output = Command::new(program)
        .args(arguments)
        .stdin(Stdio::null())
        .output()
        .map_err(|error| format!("{program}: {error}"))?;
    let complaint = String::from_utf8_lossy(&output.stderr);
    output.status.success().then_some(()).ok_or_else(|| {
        format!(
            "{program}: {} ({})",
            complaint.lines().next().unwrap_or_default(),
            output.status
        )
    })
}

impl Platform for DesktopPlatform {
    /// A window goes on whether or not anyone reads its output.
    fn print(&mut self, text: &str) -> bool {
        streams::print(text);
        true
    }

    fn warn(&mut self, line: &str) {
        streams::warn(line);
    }

    fn sound(&mut self, sound: Sound) {
        self.audio.take(sound);
    }

    fn copy(&mut self, text: String) {
        let shared = self
            .clipboard()
            .map(|clipboard| clipboard.set_text(text.as_str()));
        if let Some(Err(error)) = &shared {
            self.note_clipboard_failure(error);
        }
        self.copied = (!matches!(shared, Some(Ok(())))).then_some(text);
    }

    fn paste(&mut self) -> Option<String> {
        self.clipboard()
            .and_then(|clipboard| clipboard.get_text().ok())
            .or_else(|| self.copied.clone())
    }

    fn clipboard_failure(&mut self) -> Option<Message> {
        self.clipboard_failure.take()
    }

    fn request_attention(&mut self) {
        (self.request_attention)();
    }

    fn network(&self) -> Rc<dyn Network> {
        Rc::new(Sockets::default())
    }

    fn program_with(&self, cartridge: &[u8], files: &Files) -> Result<Vec<u8>, Problem> {
        own_program::with_game(cartridge, files)
    }

    fn make_runnable(&self, path: &Path) -> Result<(), Problem> {
        own_program::make_runnable(path)
    }

    fn player_page(&self, files: &Files) -> Result<String, Problem> {
        player_page::read(files, None)
    }

    /// On a thread, since the system may stop to ask for a password.
    fn shut_down(&mut self, command: &[String]) {
        let command = command.to_vec();
        let failures = self.shutdown_failures.0.clone();
        std::thread::spawn(move || {
            run(&command)
                .map_err(|why| failures.send(Message::verbatim(why)))
                .is_ok()
        });
    }

    fn shutdown_failure(&mut self) -> Option<Message> {
        self.shutdown_failures.1.try_recv().ok()
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::run;

    #[test]
    fn a_failed_command_is_named_with_its_complaint() {
        let words = |words: &[&str]| {
            words
                .iter()
                .map(|word| word.to_string())
                .collect::<Vec<_>>()
        };
        assert_eq!(run(&words(&["true"])), Ok(()));
        assert_eq!(
            run(&words(&["sh", "-c", "echo denied >&2; exit 3"])).unwrap_err(),
            "sh: denied (exit status: 3)"
        );
        assert!(
            run(&words(&["no-such-program"]))
                .unwrap_err()
                .starts_with("no-such-program: ")
        );
    }
}
