//! `bomba desktop`: a menu entry and an icon, as freedesktop.org has them.

use crate::{
    base::{message::message, problem::Problem},
    storage::{Files, media::pictures},
    window::icon,
};
use std::path::PathBuf;

/// The specification quotes an argument once for the command line, and then again as a string.
fn quoted(program: &str) -> String {
    let escape = |text: &str, special: &str| -> String {
        text.chars()
            .flat_map(|letter| {
                special
                    .contains(letter)
                    .then_some('\\')
                    .into_iter()
                    .chain([letter])
            })
            .collect()
    };
    format!(
        "\"{}\"",
        escape(&escape(program, "\"`$\\"), "\\").replace('%', "%%")
    )
}

/// Gives the entry's path.
pub fn install(files: &Files) -> Result<PathBuf, Problem> {
    let found = dirs::data_dir()
        .zip(std::env::current_exe().ok())
        .filter(|_| cfg!(all(unix, not(target_os = "macos"))));
    let (data, program) = found.ok_or_else(|| {
        message!(
            "this works on Linux only; here, make a shortcut to the program",
            "bu yalnızca Linux'ta çalışır; burada programa bir kısayol oluşturun"
        )
    })?;
    pictures::write_png(
        files,
        &data.join(format!("icons/hicolor/{0}x{0}/apps/bomba.png", icon::SIZE)),
        &icon::frame(),
    )?;
    let entry = data.join("applications/bomba.desktop");
    let command = quoted(&program.to_string_lossy());
    let text = format!(
        "[Desktop Entry]\n\
         Type=Application\n\
         Name=Bomba\n\
         Comment=A bomb duel, and a place to learn programming\n\
         Comment[tr]=Bomba düellosu ve programlama öğrenme yeri\n\
         Exec={command}\n\
         Icon=bomba\n\
         Terminal=false\n\
         Categories=Game;ArcadeGame;\n\
         StartupWMClass=bomba\n"
    );
    files.write(&entry, text.as_bytes()).map(|()| entry)
}
