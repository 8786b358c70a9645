//! Calls a watched hook once more, in a sandbox that records its steps.

use super::Sandbox;
use crate::{
    artillery::{Allowance, HookCall, ScriptState},
    script::{
        devices::protocol::{Debugging, Ending},
        record::SharedRecord,
        rules::spy::Caught,
        runtime::Debugger,
    },
};

impl Sandbox {
    /// For a call that is about to be made.
    pub(super) fn shadow(&self, call: &HookCall, state: &ScriptState) {
        let command = self.spy.command_for(call.source);
        let Some(command) = command.filter(|_| call.level.has_corrected_language()) else {
            return;
        };
        let canvas = self.host.borrow().screen.canvas.frame.surface.clone();
        let shadow = self.shadow.get_or_init(|| {
            let fonts = self.host.borrow().screen.canvas.fonts.clone();
            Box::new(Self::new(fonts, self.panic_guard))
        });
        shadow.host.borrow_mut().screen.canvas.frame.surface = canvas;
        shadow.host.borrow_mut().screen.canvas.reset_state();
        shadow.scene().colors.clone_from(&self.scene().colors);
        shadow.lang.set(self.lang.get());
        // The points count as operations too.
        shadow.allowance.set(Allowance::Generous);
        let record = SharedRecord::default();
        let debugging = Debugging {
            record: record.clone(),
            command,
            most_steps: None,
        };
        let debugger = Debugger::attach(shadow.runtime(call.level, false), debugging);
        let outcome = shadow.answer(call.clone(), state).map(drop);
        shadow.printed.take();
        if call.waits_for_below() {
            return;
        }
        let failure = outcome.err().filter(|_| !record.open().is_cut_short);
        if let Some(problem) = &failure {
            debugger.finish(&Err(Ending::Failed(problem.clone())));
        }
        let last = record.open().numbers().end.checked_sub(1);
        if let Some(stop) = debugger
            .first_stop
            .get()
            .or(last.filter(|_| failure.is_some()))
        {
            self.spy.keep(Caught {
                record,
                stop,
                failure,
            });
        }
    }
}
