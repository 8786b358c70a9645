//! Trades messages with the page's script. `web/machine.ts` is the other half.
//!
//! Calling out of the module is what needs `unsafe`.

use super::messages::{ToModule, ToPage};
use std::time::Duration;

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    /// Of the next message's JSON, a zero byte, and its bytes. It is 0 if none waits.
    safe fn message_length() -> usize;
    fn take_message(into: *mut u8);
    fn send_message(json: *const u8, json_length: usize, bytes: *const u8, length: usize);
    safe fn milliseconds() -> f64;
}

pub fn receive() -> Option<(ToModule, Vec<u8>)> {
    let mut whole = vec![0; message_length()];
    if whole.is_empty() {
        return None;
    }
    // SAFETY: the page writes just as many bytes as it has said.
    unsafe { take_message(whole.as_mut_ptr()) };
    let end = whole.iter().position(|&byte| byte == 0)?;
    let bytes = whole.split_off(end + 1);
    match serde_json::from_slice(&whole[..end]) {
        Ok(message) => Some((message, bytes)),
        Err(error) => {
            let text = format!("The page sent a message that Bomba does not know: {error}");
            tell(&ToPage::Failed { text });
            None
        }
    }
}

pub fn send(message: &ToPage, bytes: &[u8]) {
    let json = serde_json::to_string(message).unwrap_or_default();
    // SAFETY: the page only reads the two, and has copied them by the time that it returns.
    unsafe { send_message(json.as_ptr(), json.len(), bytes.as_ptr(), bytes.len()) }
}

/// Sends a message that has no bytes.
pub fn tell(message: &ToPage) {
    send(message, &[]);
}

pub fn stopwatch() -> Duration {
    Duration::from_secs_f64(milliseconds() / 1000.0)
}
