//! Compiles and runs. `run`, the console, `test`, imports and the debugger all come through here.

mod attending;
mod compiler;
mod console;
mod copies;
mod examiner;
mod faults;
mod imports;
mod inquiry;
mod loops;
mod points;
mod programs;
mod result_page;
mod running;
mod sites;
mod stepping;
mod timers;
mod typist;
mod versions;
mod watches;

pub use attending::Program;
pub use compiler::{Backend, Callers, OptionalRewrites, Script};
pub use console::Console;
pub use examiner::mark;
pub use programs::test;
pub use running::{PanicGuard, Runtime};
pub use sites::Slots;
pub use stepping::Debugger;
