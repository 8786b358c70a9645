//! RON files that carry a format version.

use super::files;
use crate::base::{
    message::{Message, message},
    problem::Problem,
    source::{Place, Source},
    text,
};
use ron::{Options, extensions::Extensions, ser::PrettyConfig};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use std::path::Path;

/// The version of every format that this program writes.
pub const VERSION: u32 = 1;
pub const LARGEST: u64 = 32 * files::MEGABYTE;

pub fn current_version() -> u32 {
    VERSION
}

#[derive(Deserialize)]
struct Header {
    #[serde(default = "current_version")]
    version: u32,
}

fn options() -> Options {
    Options::default().with_default_extension(Extensions::IMPLICIT_SOME)
}

/// The version that opens the file, found without reading on, since a newer format may not parse at
/// all.
fn leading_version(text: &str) -> Option<u32> {
    let after = text.lines().take(8).find_map(|line| {
        line.trim_start_matches([' ', '\t', '('])
            .strip_prefix("version:")
    })?;
    after
        .trim_start()
        .split(|letter: char| !letter.is_ascii_digit())
        .next()?
        .parse()
        .ok()
}

/// A word processor's quotes and spaces are undone only if the file fails as it is, so sound
/// strings stay as they are.
pub fn parse<T: DeserializeOwned>(text: &str, name: &str) -> Result<T, Problem> {
    if text.trim().is_empty() {
        return Err(Problem::in_file(
            message!("the file is empty", "dosya boş"),
            name,
        ));
    }
    parse_exactly(text, name).or_else(|_| parse_exactly(&text::plain(text), name))
}

fn parse_exactly<T: DeserializeOwned>(text: &str, name: &str) -> Result<T, Problem> {
    let version = leading_version(text).or_else(|| {
        options()
            .from_str(text)
            .ok()
            .map(|header: Header| header.version)
    });
    if let Some(version) = version.filter(|version| *version != VERSION) {
        let why = match version > VERSION {
            true => message!(
                "it comes from a newer Bomba (format version {version}; this one reads {VERSION})",
                "daha yeni bir Bomba'dan geliyor (biçim sürümü {version}; bu program {VERSION} \
                 okur)"
            ),
            false => message!(
                "there is no format version {version}",
                "{version} diye bir biçim sürümü yok"
            ),
        };
        return Err(Problem::in_file(why, name));
    }
    options()
        .from_str(text)
        .map_err(|error: ron::error::SpannedError| {
            let cause = text::shortened(&error.code.to_string(), 200);
            let why = match error.code {
                ron::Error::Eof | ron::Error::ExpectedStringEnd => {
                    message!("the file is cut short", "dosya yarım kalmış")
                }
                _ if text.matches('(').count() > text.matches(')').count() => {
                    message!(
                        "the file is cut short: {cause}",
                        "dosya yarım kalmış: {cause}"
                    )
                }
                _ => message!("the file is damaged: {cause}", "dosya bozuk: {cause}"),
            };
            Problem::at(
                why,
                &Source::new(name, text),
                Place {
                    line: error.span.start.line,
                    column: error.span.start.col,
                },
            )
        })
}

pub fn read_text(path: &Path) -> Result<String, Problem> {
    Ok(text::unix_line_ends(&files::read_text(path, LARGEST)?))
}

pub fn read<T: DeserializeOwned>(path: &Path) -> Result<T, Problem> {
    parse(&read_text(path)?, &path.display().to_string())
}

/// Refuses what would be too large to read back. `path` is only for the message.
pub fn to_bytes(value: &impl Serialize, path: &Path) -> Result<Vec<u8>, Problem> {
    let style = PrettyConfig::new()
        .new_line("\n")
        .indentor("  ")
        .depth_limit(4);
    let text = options().to_string_pretty(value, style);
    let text = text.map_err(|error| files::problem(path, Message::verbatim(error.to_string())))?;
    files::check_size(path, text.len(), LARGEST - 1)?;
    Ok((text + "\n").into_bytes())
}

pub fn write(path: &Path, value: &impl Serialize) -> Result<(), Problem> {
    files::write(path, &to_bytes(value, path)?)
}
