//! Talking to the page's script, in `web/`. A letter is a line of words, with any bytes after it.
//!
//! Calling out of the module is what needs `unsafe`.

use std::time::Duration;

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    /// 0 if no letter waits.
    safe fn letter_length() -> usize;
    fn take_letter(into: *mut u8);
    fn send_letter(line: *const u8, line_length: usize, bytes: *const u8, length: usize);
    safe fn milliseconds() -> f64;
}

pub fn receive() -> Option<(String, Vec<u8>)> {
    let mut letter = vec![0; letter_length()];
    if letter.is_empty() {
        return None;
    }
    // SAFETY: the page writes just as many bytes as it has said.
    unsafe { take_letter(letter.as_mut_ptr()) };
    let end = letter.iter().position(|&byte| byte == 0)?;
    let bytes = letter.split_off(end + 1);
    Some((String::from_utf8_lossy(&letter[..end]).into(), bytes))
}

pub fn send(line: &str, bytes: &[u8]) {
    // SAFETY: the page only reads the two, and has copied them by the time that it returns.
    unsafe { send_letter(line.as_ptr(), line.len(), bytes.as_ptr(), bytes.len()) }
}

pub fn stopwatch() -> Duration {
    Duration::from_secs_f64(milliseconds() / 1000.0)
}
