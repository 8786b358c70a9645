//! The course: tasks as data, their list, and marking an answer.

mod catalogue;
mod drawings;
mod marking;
mod task;

pub use catalogue::{Chapter, chapters, find_task, has_task, stock_tasks};
pub use marking::{Marking, explanation, one_line};
pub use task::{Part, Task};
