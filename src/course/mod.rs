//! The course: tasks as data, their list, handouts, and the marks of one answer or a class.

mod catalogue;
pub mod class;
mod drawings;
pub mod handout;
mod marking;
mod task;

pub use catalogue::{
    Chapter, chapter_with, chapters, find_task, find_tasks, has_task, stock_tasks, whole_task,
};
pub use marking::{Marking, explanation, one_line};
pub use task::{Part, Task, Test};
