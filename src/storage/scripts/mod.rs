//! Finding the user's scripts and the stock ones, and keeping unsaved text.

pub mod folders;
pub mod lookup;
pub mod recovery;
pub mod stock;
pub mod stock_names;
pub mod templates;
pub mod translation;

use super::Home;

/// A home folder's scripts, with the stock ones behind them.
#[derive(Clone, Copy)]
pub struct Scripts<'a> {
    pub(super) home: &'a Home,
}

impl Home {
    pub fn scripts(&self) -> Scripts<'_> {
        Scripts { home: self }
    }
}
