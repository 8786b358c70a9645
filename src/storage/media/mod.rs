//! Art files, PNG files and GIF files.

pub mod art;
pub mod gif;
pub mod pictures;

use super::Home;

/// The art files and pictures that scripts can reach from a home folder.
#[derive(Clone, Copy)]
pub struct Media<'a> {
    home: &'a Home,
}

impl Home {
    pub fn media(&self) -> Media<'_> {
        Media { home: self }
    }
}
