//! The `drawing` part of a handed-out task: a line that starts with `> ` for each entry, and then
//! the picture as a PNG in base64.

use crate::{
    base::{
        message::{Message, message},
        problem::Problem,
    },
    script::WantedPicture,
    storage::media::pictures,
};
use base64::{Engine, engine::general_purpose::STANDARD};

const LINE_LENGTH: usize = 76;

pub fn read(part: &str) -> Result<WantedPicture, Message> {
    let (entries, letters): (Vec<&str>, Vec<&str>) =
        part.lines().partition(|line| line.starts_with('>'));
    let png = STANDARD.decode(letters.concat()).ok();
    let entry = |line: &&str| line.get(2..).unwrap_or_default().into();
    Ok(WantedPicture {
        lines: entries.iter().map(entry).collect(),
        frame: png
            .and_then(|png| pictures::frame_of(&png))
            .ok_or(message!(
                "the task's picture is damaged; get the file again",
                "görevin resmi bozulmuş; dosyayı yeniden edinin"
            ))?,
    })
}

pub fn write(picture: &WantedPicture) -> Result<String, Problem> {
    let letters = STANDARD.encode(pictures::png_bytes(&picture.frame)?);
    let entries = picture.lines.iter().map(|line| format!("> {line}\n"));
    // Base64 has no `*`, so it can neither open nor close a comment.
    let rows = letters.as_bytes().chunks(LINE_LENGTH);
    let rows = rows.map(|row| format!("{}\n", String::from_utf8_lossy(row)));
    Ok(entries.chain(rows).collect())
}
