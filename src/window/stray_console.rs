//! Closes the console window that Windows opens for a program started from Explorer.
//!
//! Bomba stays a console program so that a terminal waits for it and shows its output.
//! Calling the two Win32 functions is what needs `unsafe`.

#[link(name = "kernel32")]
unsafe extern "system" {
    fn GetConsoleProcessList(processes: *mut u32, room: u32) -> u32;
    fn FreeConsole() -> i32;
}

/// A console that no other process shares was made for us alone.
pub fn close() {
    let mut processes = [0_u32; 2];
    // SAFETY: the list has the room that is stated, and `FreeConsole` takes nothing.
    unsafe {
        if GetConsoleProcessList(processes.as_mut_ptr(), processes.len() as u32) == 1 {
            FreeConsole();
        }
    }
}
