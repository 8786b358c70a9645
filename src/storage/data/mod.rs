//! What scripts keep between their runs: values, and text files. Each script has its own.

mod card;
mod earlier;
mod likeness;
mod places;

mod text_files;
mod values;

pub use earlier::EarlierData;
pub use text_files::{AppendedFiles, checked_relative_path};
pub use values::KeptValues;
pub(super) use values::merged as merged_values;

use super::Home;

/// What the scripts of a home folder have kept.
#[derive(Clone, Copy)]
pub struct KeptData<'a> {
    home: &'a Home,
}

impl Home {
    pub fn data(&self) -> KeptData<'_> {
        KeptData { home: self }
    }
}
