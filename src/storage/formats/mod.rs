//! The stored formats: types of their own, frozen for each version.

pub mod card_v1;
mod convert;
pub mod convert_data;
mod convert_field;
mod convert_match;
pub mod data_v3;
pub mod hand_in_v1;
pub mod letter_v1;
mod match_script;
pub mod progress_v1;
pub mod progress_v2;
pub mod ron_text;
mod upgrades;
pub mod v1;
pub mod v2;
pub mod v3;

pub use convert::Freeze;
pub(super) use convert::same_fields;
pub use ron_text::Format;
