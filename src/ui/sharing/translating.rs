//! A script's translation as one text, for a file or a report.

use crate::{
    base::{message::Lang, problem::Problem, source::Source},
    lang::{questions::line::Line, translate::Target},
    script::Project,
    storage::{Home, scripts::translation},
};

pub fn text_of(lines: &[Line]) -> String {
    lines.iter().flat_map(|line| [&line.text, "\n"]).collect()
}

pub fn translated(
    source: &Source,
    home: &Home,
    target: Target,
    lang: Lang,
) -> Result<String, Problem> {
    let source = translation::in_language(source, lang);
    let lines = Project { home, open: &[] }.translate(&source, target, lang)?;
    Ok(text_of(&lines))
}
