//! Standard output and standard error. Unlike `print!`, nothing here panics.

use crate::{
    base::{
        message::{Message, message},
        problem::Problem,
    },
    storage::files,
};
use std::{
    io::{self, ErrorKind, Write},
    sync::OnceLock,
};

/// Why standard output first failed.
static OUTPUT_FAILURE: OnceLock<Message> = OnceLock::new();

/// Takes note of a write to standard output, and tells whether it succeeded.
pub fn note_result(result: io::Result<()>) -> bool {
    // A reader that has seen enough, as `head` does, is no failure.
    if let Err(error) = &result
        && error.kind() != ErrorKind::BrokenPipe
    {
        OUTPUT_FAILURE.get_or_init(|| files::io_cause(error));
    }
    result.is_ok()
}

/// False once nothing more can be printed.
pub fn print(text: &str) -> bool {
    note_result(io::stdout().write_all(text.as_bytes()))
}

pub fn flush() {
    note_result(io::stdout().flush());
}

pub fn warn(line: &str) {
    flush();
    // There is nowhere left to tell of a failure here.
    let _ = writeln!(io::stderr(), "{line}");
}

/// Fails if anything that was printed has been lost.
pub fn finish_output() -> Result<(), Problem> {
    flush();
    match OUTPUT_FAILURE.get() {
        Some(cause) => Err(message!(
            "standard output cannot be written",
            "standart çıktıya yazılamıyor"
        )
        .join(": ", cause)
        .into()),
        None => Ok(()),
    }
}
