//! Printing, reading, words and text files.

pub mod crt;
pub mod text_files;
pub mod words;
