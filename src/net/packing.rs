//! Compression with a checksum, so that a text that is cut or changed on its way does not open.

use flate2::{
    Compression,
    read::{ZlibDecoder, ZlibEncoder},
};
use std::io::Read;

pub fn pack(bytes: &[u8]) -> Vec<u8> {
    let mut packed = Vec::new();
    // Reading from memory cannot fail.
    let _ = ZlibEncoder::new(bytes, Compression::best()).read_to_end(&mut packed);
    packed
}

/// `None` if it is damaged, or holds more than `most` bytes.
pub fn unpack(packed: &[u8], most: u64) -> Option<String> {
    let mut text = String::new();
    ZlibDecoder::new(packed)
        .take(most + 1)
        .read_to_string(&mut text)
        .ok()?;
    (text.len() as u64 <= most).then_some(text)
}
