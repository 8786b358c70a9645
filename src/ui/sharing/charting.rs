//! From a script to its flow charts and their files, for the editor, the console and the command
//! line.

use crate::{
    base::{
        message::{Lang, message},
        problem::Problem,
        source::Source,
        text,
    },
    chart::{self, Chart, export, picture},
    gfx::Fonts,
    script,
    storage::{Files, files, media::pictures, scripts::translation},
};
use std::{path::Path, sync::Arc};

/// The named function's chart, or with no name every chart worth printing.
pub fn charts(source: &Source, function: Option<&str>, lang: Lang) -> Result<Vec<Chart>, Problem> {
    let flows = script::flows(&translation::in_language(source, lang), lang)?;
    if let Some(name) = function
        && !flows.iter().any(|flow| flow.name == name)
    {
        let known = flows.iter().map(|flow| &flow.name);
        return Err(no_function(name, known, source));
    }
    let wanted = flows
        .into_iter()
        .filter(|flow| function.map_or(!flow.is_preamble, |name| flow.name == name));
    Ok(wanted.map(|flow| chart::lay_out(&flow, lang)).collect())
}

pub fn no_function<'a>(
    name: &str,
    known: impl Iterator<Item = &'a String>,
    source: &Source,
) -> Problem {
    let why = message!(
        "it has no function '{name}'",
        "içinde '{name}' diye bir fonksiyon yok"
    );
    Problem::in_file(why, &source.name).with_hint(text::did_you_mean(name, known))
}

#[derive(Clone, Copy, Debug)]
pub enum Format {
    Png,
    Svg,
    Mermaid,
}

impl Format {
    pub fn of(path: &Path) -> Result<Self, Problem> {
        match path
            .extension()
            .map(|ending| ending.to_string_lossy().to_lowercase())
            .as_deref()
        {
            Some("png") => Ok(Self::Png),
            Some("svg") => Ok(Self::Svg),
            Some("mmd") => Ok(Self::Mermaid),
            _ => Err(files::problem(
                path,
                message!(
                    "the name must end in .png, .svg or .mmd",
                    "ad .png, .svg ya da .mmd ile bitmeli"
                ),
            )),
        }
    }
}

pub fn write(
    files: &Files,
    charts: &[Chart],
    path: &Path,
    fonts: &Arc<Fonts>,
) -> Result<(), Problem> {
    match Format::of(path)? {
        Format::Png => pictures::write_png(
            files,
            path,
            &picture::render(charts, fonts.clone()).map_err(|why| files::problem(path, why))?,
        ),
        Format::Svg => files.write_output(path, export::svg(charts).0.as_bytes()),
        Format::Mermaid => files.write_output(path, export::mermaid(charts).as_bytes()),
    }
}
