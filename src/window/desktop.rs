//! The real world: the speaker, the clipboard, and the command that shuts the computer down.

use super::audio::Audio;
use crate::{app::Platform, base::message::Message, platform::streams, sound::Sound};
use std::{
    process::{Command, Stdio},
    sync::mpsc::{Receiver, Sender, channel},
};

pub struct DesktopPlatform {
    audio: Audio,
    /// Opened when first needed. On X11 it must stay open for others to paste from it.
    clipboard: Option<arboard::Clipboard>,
    /// Serves within the program where the system has no clipboard.
    copied: Option<String>,
    shutdown_failures: (Sender<Message>, Receiver<Message>),
}

impl DesktopPlatform {
    pub fn new() -> Self {
        Self {
            audio: Audio::default(),
            clipboard: None,
            copied: None,
            shutdown_failures: channel(),
        }
    }

    fn clipboard(&mut self) -> Option<&mut arboard::Clipboard> {
        self.clipboard = self
            .clipboard
            .take()
            .or_else(|| arboard::Clipboard::new().ok());
        self.clipboard.as_mut()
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
        let is_shared = self
            .clipboard()
            .is_some_and(|clipboard| clipboard.set_text(text.as_str()).is_ok());
        self.copied = (!is_shared).then_some(text);
    }

    fn paste(&mut self) -> Option<String> {
        self.clipboard()
            .and_then(|clipboard| clipboard.get_text().ok())
            .or_else(|| self.copied.clone())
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
