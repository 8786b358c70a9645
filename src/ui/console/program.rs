//! The console over a running or stopped program. A line that names something of the program's is
//! run there.

use super::{Console, program_link::ProgramLink};
use crate::{
    base::message::Text,
    gfx::color,
    script::Status,
    ui::{Context, running::script_run::Run},
};

/// A program answers at its next frame or question. After so many ticks, the user is told that.
const TICKS_OF_PATIENCE: u32 = 120;

impl Console {
    /// For the program beneath, if there is one.
    pub fn see(&mut self, run: Option<&mut Run>) {
        self.program.names = run.map(Run::names).unwrap_or_default();
    }

    /// The program stands still beneath the console, but for the ticks that its answer takes.
    pub fn attend(&mut self, run: Option<&mut Run>, cx: &mut Context) {
        let Some(run) = run else {
            return self.program = ProgramLink::default();
        };
        let link = &mut self.program;
        if let Some(line) = link.line.take_if(|_| !run.is_asked()) {
            run.enter(line);
            link.waiting = Some(0);
        }
        if std::mem::take(&mut link.is_to_stop) {
            run.process.stop();
        }
        if !link.is_busy() {
            return;
        }
        run.tick(cx);
        link.waiting = link
            .waiting
            .filter(|_| run.is_asked())
            .map(|ticks| ticks + 1);
        // The line itself may have asked a question.
        if link.waiting.is_some()
            && matches!(run.process.status, Status::Input(_))
            && !run.process.is_between_reports()
        {
            self.typed_ahead
                .drain(..)
                .for_each(|event| run.process.send(&event));
        }
        if link.waiting == Some(TICKS_OF_PATIENCE) {
            let note = Text(
                "The program has not answered yet. Ctrl+C stops it.",
                "Program henüz yanıt vermedi. Ctrl+C durdurur.",
            );
            self.scrollback.line(cx.say(note), color::LIGHT_CYAN);
        }
    }

    /// After that, nothing more comes of the line until the user does something.
    pub(super) fn has_waited_long(&self) -> bool {
        self.program
            .waiting
            .is_some_and(|ticks| ticks > TICKS_OF_PATIENCE)
    }
}
