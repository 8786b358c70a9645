//! The same program in C, Pascal, C# or Python, or in numbered steps.
//!
//! `study` works out what the tree does not say, `lower` turns the script into a `program` that all
//! four languages can express, and each module of `languages` writes that out with its phrasebook.
//! Whatever would not mean the same is refused.

mod languages;
mod lower;
mod phrasebook;
mod program;
mod refusals;
mod study;
mod write;

use super::{
    analysis::{Surroundings, analyse},
    check::check,
    questions::{line::Line, outline},
};
use crate::base::{
    message::{Lang, Text},
    problem::Problem,
    source::{Place, Source},
};
use phrasebook::Phrasebook;
use refusals::Refusal;
use write::Syntax;

/// What a script can be written as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    C,
    Pascal,
    CSharp,
    Python,
    /// The algorithm in numbered steps.
    Steps,
}

impl Target {
    pub const ALL: [Self; 5] = [
        Self::C,
        Self::Pascal,
        Self::CSharp,
        Self::Python,
        Self::Steps,
    ];

    /// Its word on the command line.
    pub fn word(self) -> &'static str {
        ["c", "pascal", "csharp", "python", "steps"][self as usize]
    }

    pub fn file_ending(self) -> &'static str {
        ["c", "pas", "cs", "py", "txt"][self as usize]
    }

    pub const fn title(self) -> Text {
        match self {
            Self::C => Text("C", "C"),
            Self::Pascal => Text("Pascal", "Pascal"),
            Self::CSharp => Text("C#", "C#"),
            Self::Python => Text("Python", "Python"),
            Self::Steps => Text("Numbered steps", "Algoritma adımları"),
        }
    }

    fn syntax(self) -> Option<&'static dyn Syntax> {
        Some(match self {
            Self::C => &languages::c::C,
            Self::Pascal => &languages::pascal::Pascal,
            Self::CSharp => &languages::csharp::CSharp,
            Self::Python => &languages::python::Python,
            Self::Steps => return None,
        })
    }
}

/// `lang` is for the helpers' comments and messages, and for `by_lang`.
pub fn translate(
    source: &Source,
    surroundings: &Surroundings,
    target: Target,
    lang: Lang,
) -> Result<Vec<Line>, Problem> {
    let Some(syntax) = target.syntax() else {
        return outline::numbered_steps(source, surroundings.library, lang);
    };
    let mut mistakes = check(source, surroundings).into_iter();
    if let Some(error) = mistakes.find(|problem| !problem.is_warning) {
        return Err(error);
    }
    let (facts, _) = analyse(source, surroundings);
    let book = Phrasebook::read(syntax.phrasebook());
    let program = lower::lower(&facts, &book, lang)?;
    write::write(&program, &book, syntax, lang).map_err(|(name, line)| {
        Refusal::Function(name, book.title()).at(source, Place { line, column: 1 })
    })
}
