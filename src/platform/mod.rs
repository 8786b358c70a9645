//! What the desktop's front ends share: the disk, threads, sockets, the clock and the standard streams.

pub mod clock;
pub mod disk;
pub mod key_file;
pub mod key_player;
pub mod own_program;
pub mod panics;
pub mod player_page;
pub mod sockets;
pub mod streams;
pub mod threads;
mod work_threads;

use crate::app::Launch;
use std::path::PathBuf;

/// What a front end is asked to do.
pub struct Session {
    pub launch: Launch,
    pub keys: Option<Vec<key_file::Step>>,
    pub screenshot: Option<PathBuf>,
    pub wav: Option<PathBuf>,
}
