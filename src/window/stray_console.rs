//! Closes the console window that Windows opens for a program started from Explorer, and shows in a
//! box what could not be read there.
//!
//! Bomba stays a console program so that a terminal waits for it and shows its output.
//! Calling the Win32 functions is what needs `unsafe`.

use std::{
    io::{self, IsTerminal},
    sync::LazyLock,
};

use windows_sys::Win32::{
    System::Console::{
        FreeConsole, GetConsoleProcessList, STD_ERROR_HANDLE, STD_INPUT_HANDLE, STD_OUTPUT_HANDLE,
        SetStdHandle,
    },
    UI::WindowsAndMessaging::{MB_ICONERROR, MessageBoxW},
};

/// A console that no other process shares was made for us alone.
static HAS_OWN_CONSOLE: LazyLock<bool> = LazyLock::new(|| {
    let mut processes = [0_u32; 2];
    // SAFETY: the list has the room that is stated.
    unsafe { GetConsoleProcessList(processes.as_mut_ptr(), processes.len() as u32) == 1 }
});

/// Whether errors went to that console. A program that started us and reads them wants no box.
static HAS_UNSEEN_ERRORS: LazyLock<bool> =
    LazyLock::new(|| *HAS_OWN_CONSOLE && io::stderr().is_terminal());

pub fn alert(words: &str) {
    if *HAS_UNSEEN_ERRORS {
        let [text, title] =
            [words, "Bomba"].map(|words| words.encode_utf16().chain([0]).collect::<Vec<u16>>());
        // SAFETY: both texts end in a zero, and outlive the call.
        unsafe {
            MessageBoxW(
                std::ptr::null_mut(),
                text.as_ptr(),
                title.as_ptr(),
                MB_ICONERROR,
            )
        };
    }
}

pub fn close() {
    // Neither can be told once the console is gone.
    LazyLock::force(&HAS_UNSEEN_ERRORS);
    if !*HAS_OWN_CONSOLE {
        return;
    }
    // A stream that goes to a file or a pipe stays good.
    let streams = [
        (STD_INPUT_HANDLE, io::stdin().is_terminal()),
        (STD_OUTPUT_HANDLE, io::stdout().is_terminal()),
        (STD_ERROR_HANDLE, io::stderr().is_terminal()),
    ];
    // SAFETY: a null handle means "no stream".
    unsafe {
        // Windows reuses a closed handle's number, and printed text would land in another file.
        for (stream, _) in streams.iter().filter(|(_, is_console)| *is_console) {
            SetStdHandle(*stream, std::ptr::null_mut());
        }
        FreeConsole();
    }
}
