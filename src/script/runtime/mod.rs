//! Compiles and runs. `run`, the console, `test`, imports and the debugger all come through here.

mod compiler;
mod console;
mod copies;
mod debugger;
mod examiner;
mod faults;
mod imports;
mod loops;
mod programs;
mod result_page;
mod running;
mod sites;
mod timers;
mod typist;
mod variables;
mod watches;

pub use compiler::{Backend, Callers, OptionalRewrites, Script};
pub use console::Console;
pub use examiner::mark;
pub use programs::{run, test};
pub use running::{PanicGuard, Runtime};
pub use sites::Slots;
