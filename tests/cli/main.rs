//! Drives the real program, headless, as a user's command line and key files do.

mod battle;
mod console;
mod contests;
mod course;
mod duel;
mod editor;
mod everyday;
mod exercises;
mod files;
mod games;
mod grids;
mod hand_over;
mod library;
mod lost_work;
mod marking;
mod old_files;
mod pictures;
mod reports;
mod right_results;
mod scripts;
mod support;
mod tools;
mod warnings;
