//! Closes the console window that Windows opens for a program started from Explorer, and shows in a
//! box what could not be read there.
//!
//! Bomba stays a console program so that a terminal waits for it and shows its output.
//! Calling the Win32 functions is what needs `unsafe`.

use std::{
    ffi::c_void,
    io::{self, IsTerminal},
    sync::LazyLock,
};

#[link(name = "kernel32")]
unsafe extern "system" {
    fn GetConsoleProcessList(processes: *mut u32, room: u32) -> u32;
    fn FreeConsole() -> i32;
    fn SetStdHandle(which: u32, handle: *mut c_void) -> i32;
}

#[link(name = "user32")]
unsafe extern "system" {
    fn MessageBoxW(owner: *mut c_void, text: *const u16, title: *const u16, style: u32) -> i32;
}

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
    const ERROR_ICON: u32 = 0x10;
    if *HAS_UNSEEN_ERRORS {
        let [text, title] =
            [words, "Bomba"].map(|words| words.encode_utf16().chain([0]).collect::<Vec<u16>>());
        // SAFETY: both texts end in a zero, and outlive the call.
        unsafe {
            MessageBoxW(
                std::ptr::null_mut(),
                text.as_ptr(),
                title.as_ptr(),
                ERROR_ICON,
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
    // Win32's numbers for the three streams. One that goes to a file or a pipe stays good.
    let streams = [
        (-10_i32, io::stdin().is_terminal()),
        (-11, io::stdout().is_terminal()),
        (-12, io::stderr().is_terminal()),
    ];
    // SAFETY: a null handle means "no stream".
    unsafe {
        // Windows reuses a closed handle's number, and printed text would land in another file.
        for (stream, _) in streams.iter().filter(|(_, is_console)| *is_console) {
            SetStdHandle(stream.cast_unsigned(), std::ptr::null_mut());
        }
        FreeConsole();
    }
}
