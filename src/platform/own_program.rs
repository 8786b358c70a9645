//! A game as one program: a copy of this program, then a cartridge, then a trailer.

use crate::{
    app::Opening,
    base::{message::message, problem::Problem, sizes, text},
    storage::{
        Files, Home,
        cartridge::Cartridge,
        files::{self, MEGABYTE},
    },
};
use std::{
    env, fs,
    hint::black_box,
    io::{self, Read, Seek, SeekFrom},
    path::{Path, PathBuf},
};

/// The trailer is the cartridge's length, its fingerprint, and this.
const MAGIC: &[u8; 8] = b"BOMBAGM1";
const TRAILER_BYTES: usize = 24;
const LARGEST: u64 = 512 * MEGABYTE;

/// Its last letter is changed in the copy, which so knows that it has lost its game if its end is cut off.
static STAMP: [u8; 26] = *b"this Bomba carries a game?";

fn own_path() -> PathBuf {
    env::current_exe().unwrap_or_default()
}

fn trailer(cartridge: &[u8]) -> Vec<u8> {
    let fingerprint = text::fingerprint(cartridge.iter().copied());
    [
        (cartridge.len() as u64).to_le_bytes(),
        fingerprint.to_le_bytes(),
        *MAGIC,
    ]
    .concat()
}

/// The program alone, and its cartridge, if that is whole.
fn split(file: &[u8]) -> Option<(&[u8], &[u8])> {
    let (rest, end) = file.split_last_chunk::<TRAILER_BYTES>()?;
    let length = sizes::length(u64::from_le_bytes(*end.first_chunk()?));
    let (program, cartridge) = rest.split_at(rest.len().checked_sub(length)?);
    (trailer(cartridge) == end).then_some((program, cartridge))
}

pub fn with_game(cartridge: &[u8], files: &Files) -> Result<Vec<u8>, Problem> {
    let own = files.read_bytes(&own_path(), LARGEST)?;
    let mut program = split(&own)
        .map_or(&own[..], |(program, _)| program)
        .to_vec();
    // macOS starts no program that differs from its signature.
    if !cfg!(target_os = "macos") {
        for start in memchr::memmem::find_iter(&own[..program.len()], black_box(&STAMP)) {
            program[start + STAMP.len() - 1] = b'!';
        }
    }
    Ok([&program, cartridge, &trailer(cartridge)].concat())
}

#[cfg(unix)]
pub fn make_runnable(path: &Path) -> Result<(), Problem> {
    let runnable = std::os::unix::fs::PermissionsExt::from_mode(0o755);
    fs::set_permissions(path, runnable).map_err(|error| files::io_problem(path, &error))
}

#[cfg(not(unix))]
pub fn make_runnable(_: &Path) -> Result<(), Problem> {
    Ok(())
}

fn ends_in_magic(path: &Path) -> io::Result<bool> {
    let mut file = fs::File::open(path)?;
    let mut end = [0; MAGIC.len()];
    file.seek(SeekFrom::End(-(end.len() as i64)))?;
    file.read_exact(&mut end)?;
    Ok(end == *MAGIC)
}

/// `None` for the plain Bomba.
pub fn install_game(home: &Home) -> Result<Option<Opening>, Problem> {
    let path = own_path();
    if !black_box(&STAMP).ends_with(b"!") && !ends_in_magic(&path).unwrap_or(false) {
        return Ok(None);
    }
    let own = home.files.read_bytes(&path, LARGEST)?;
    let why = message!(
        "the game in this program is damaged or cut short; get a new copy",
        "bu programın içindeki oyun bozulmuş ya da eksik; yeni bir kopyasını edinin"
    );
    let (_, cartridge) = split(&own).ok_or_else(|| files::problem(&path, why))?;
    let cartridge = Cartridge::from_bytes(cartridge, &path.display().to_string())?;
    let main = home
        .exchange()
        .install(&cartridge)?
        .path
        .unwrap_or_default();
    Ok(Some(Opening::OnlyGame(main.display().to_string())))
}
