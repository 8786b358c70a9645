//! Closes the console window that Windows opens for a program started from Explorer.
//!
//! Bomba stays a console program so that a terminal waits for it and shows its output.
//! Calling the Win32 functions is what needs `unsafe`.

use std::{
    ffi::c_void,
    io::{self, IsTerminal},
};

#[link(name = "kernel32")]
unsafe extern "system" {
    fn GetConsoleProcessList(processes: *mut u32, room: u32) -> u32;
    fn FreeConsole() -> i32;
    fn SetStdHandle(which: u32, handle: *mut c_void) -> i32;
}

/// A console that no other process shares was made for us alone.
pub fn close() {
    let mut processes = [0_u32; 2];
    // Win32's numbers for the three streams. One that goes to a file or a pipe stays good.
    let streams = [
        (-10_i32, io::stdin().is_terminal()),
        (-11, io::stdout().is_terminal()),
        (-12, io::stderr().is_terminal()),
    ];
    // SAFETY: the list has the room that is stated, and a null handle means "no stream".
    unsafe {
        if GetConsoleProcessList(processes.as_mut_ptr(), processes.len() as u32) != 1 {
            return;
        }
        // Windows reuses a closed handle's number, and printed text would land in another file.
        for (stream, _) in streams.iter().filter(|(_, is_console)| *is_console) {
            SetStdHandle(stream.cast_unsigned(), std::ptr::null_mut());
        }
        FreeConsole();
    }
}
