//! A class's marks: from the files that were handed in, through whose and for which task each is,
//! to a mark for each student and task. Whatever is left out or unsure on the way gets a note.

mod bots;
pub mod copies;
mod marks;
mod names;
mod owners;
mod pile;
mod plan;
mod roster;
pub mod table;

pub use bots::bots_in;
pub use marks::{Failure, Marks, Outcome};
pub use pile::{Content, Handed, OWN_PAGE, Pile};
pub use plan::{ANOTHER_TASK, NO_SCRIPT, Note, Plan};
pub use roster::{Roster, Student};
