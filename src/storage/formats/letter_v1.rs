//! Version 1 of a match in a link. Frozen: a change needs a new version.

use super::v3::Record;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct Letter {
    pub version: u32,
    pub number: u32,
    /// The fingerprint of the stock scripts that are only named.
    pub stock: u32,
    /// The match's clock and turns where the link ends.
    pub end: (u64, u32),
    /// A stock script has no text here, and only the last checksum is kept.
    pub record: Record,
}
