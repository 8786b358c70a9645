//! Telling whether two texts are versions of one script, when only one of them is at hand.

use crate::base::text;
use std::collections::BTreeSet;

const PIECE_BYTES: usize = 8;
const PIECES_KEPT: usize = 64;

/// The lowest hashes of a text's overlapping pieces. Alike texts share most of them (MinHash).
pub fn sketch(words: &str) -> Vec<u32> {
    let hash = |piece: &[u8]| {
        // FNV's high bits hardly depend on the last byte, so its halves are mixed.
        let whole = text::fingerprint(piece.iter().copied());
        (whole ^ (whole >> 32)).wrapping_mul(0x9E37_79B9) as u32
    };
    let hashes: BTreeSet<u32> = words.as_bytes().windows(PIECE_BYTES).map(hash).collect();
    hashes.into_iter().take(PIECES_KEPT).collect()
}

/// Whether the two texts have about half of their pieces in common, or more.
pub fn are_alike(a: &[u32], b: &[u32]) -> bool {
    let both: BTreeSet<&u32> = a.iter().chain(b).collect();
    let sample: Vec<&u32> = both.into_iter().take(PIECES_KEPT).collect();
    let is_shared = |hash: &&&u32| a.contains(hash) && b.contains(hash);
    2 * sample.iter().filter(is_shared).count() >= sample.len()
}
