//! RON text that opens with its format's version.

use crate::{
    base::{
        message::{Message, message},
        problem::Problem,
        source::{Place, Source},
        text,
    },
    storage::files::{self, Files},
};
use ron::{Options, extensions::Extensions, ser::PrettyConfig};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use std::path::Path;

pub const LARGEST: u64 = 32 * files::MEGABYTE;

#[derive(Deserialize)]
struct Header {
    version: u32,
}

/// The newest version of one kind of file.
pub trait Format: Sized {
    const VERSION: u32;

    /// Reads a file of any version up to `VERSION`, and brings it up to this one.
    fn upgrade(version: u32, file: RonText) -> Result<Self, Problem>;
}

#[derive(Clone, Copy)]
pub struct RonText<'a> {
    text: &'a str,
    name: &'a str,
    /// The lines of the file that stand before the text.
    lines_before: usize,
}

impl RonText<'_> {
    /// Each line that holds anything, as a text of its own.
    pub fn lines(self) -> impl Iterator<Item = Self> {
        let lines = self.text.lines().enumerate();
        lines
            .filter(|(_, text)| !text.trim().is_empty())
            .map(move |(lines_before, text)| Self {
                text,
                lines_before,
                ..self
            })
    }

    pub fn ends_with_line_end(self) -> bool {
        self.text.ends_with('\n')
    }

    pub fn read<T: DeserializeOwned>(self) -> Result<T, Problem> {
        let Self {
            text,
            name,
            lines_before,
        } = self;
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
                let place = Place {
                    line: lines_before + error.span.start.line,
                    column: error.span.start.col,
                };
                Problem::at(
                    why,
                    &Source::new(name, &("\n".repeat(lines_before) + text)),
                    place,
                )
            })
    }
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
pub fn parse<T: Format>(text: &str, name: &str) -> Result<T, Problem> {
    if text.trim().is_empty() {
        return Err(Problem::in_file(
            message!("the file is empty", "dosya boş"),
            name,
        ));
    }
    parse_exactly(text, name).or_else(|_| parse_exactly(&text::plain(text), name))
}

fn parse_exactly<T: Format>(text: &str, name: &str) -> Result<T, Problem> {
    let newest = T::VERSION;
    let anywhere = || {
        options()
            .from_str(text)
            .ok()
            .map(|header: Header| header.version)
    };
    let why = match leading_version(text).or_else(anywhere).unwrap_or(newest) {
        0 => message!(
            "there is no format version 0",
            "0 diye bir biçim sürümü yok"
        ),
        version if version <= newest => {
            return T::upgrade(
                version,
                RonText {
                    text,
                    name,
                    lines_before: 0,
                },
            );
        }
        version => message!(
            "it comes from a newer Bomba (format version {version}; this one reads {newest})",
            "daha yeni bir Bomba'dan geliyor (biçim sürümü {version}; bu program {newest} okur)"
        ),
    };
    Err(Problem::in_file(why, name))
}

pub fn read<T: Format>(files: &Files, path: &Path) -> Result<T, Problem> {
    parse(&read_text(files, path)?, &path.display().to_string())
}

pub fn read_text(files: &Files, path: &Path) -> Result<String, Problem> {
    Ok(text::unix_line_ends(&files.read_text(path, LARGEST)?))
}

/// Refuses what would be too large to read back. `path` is only for the message.
pub fn to_bytes(value: &(impl Format + Serialize), path: &Path) -> Result<Vec<u8>, Problem> {
    written(value, 4, path)
}

/// The same on one line.
pub fn to_line(value: &impl Serialize, path: &Path) -> Result<Vec<u8>, Problem> {
    written(value, 0, path)
}

/// What lies deeper than `depth` stays on one line.
fn written(value: &impl Serialize, depth: usize, path: &Path) -> Result<Vec<u8>, Problem> {
    let style = PrettyConfig::new()
        .new_line("\n")
        .indentor("  ")
        .depth_limit(depth);
    let text = options().to_string_pretty(value, style);
    let text = text.map_err(|error| files::problem(path, Message::verbatim(error.to_string())))?;
    files::check_size(path, text.len(), LARGEST - 1)?;
    Ok((text + "\n").into_bytes())
}
