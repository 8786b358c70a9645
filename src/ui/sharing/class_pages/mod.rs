//! The pages that a class's marks are written as: one for the teacher, and one for each student.

pub mod feedback;
mod overview;

pub use overview::overview;
