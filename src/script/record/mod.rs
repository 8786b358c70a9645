//! The steps that a run has taken, each with its variables. The script's side writes them, and
//! the debugger's screen and the trace table only read them, so going back runs nothing again.

mod history;
mod scene;
mod seen;
mod step;
mod table;

pub use history::{MOST_STOPS, SharedRecord};
pub use scene::{Scene, ShownVariable};
pub use seen::{Excerpt, Group, ITEMS_PER_CHUNK, Seen, Sort};
pub use step::{Call, DebugCommand, Happening, Piece, Point, Step, Stepping, Variable, Variables};
pub use table::{Row, Table};
