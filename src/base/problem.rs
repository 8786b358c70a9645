//! An error as the user meets it: what, where, and what to try.

use super::{
    message::{Lang, Message},
    source::{Place, Source},
    text,
};
use std::ops::{Deref, DerefMut, Range};

/// How much of a long line is shown on each side of the mark.
const EXCERPT_REACH: usize = 40;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Problem(Box<Details>);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Details {
    pub message: Message,
    pub file: Option<String>,
    pub place: Option<Place>,
    /// The line at `place`.
    pub excerpt: Option<String>,
    /// The calls that led here, innermost first.
    pub calls: Vec<Message>,
    pub hint: Option<Message>,
    /// It stops nothing, and changes no exit status.
    pub is_warning: bool,
    /// The name of the help page that explains it.
    pub page: Option<&'static str>,
    pub fix: Option<Fix>,
}

/// A change to the source that is certain to be what was meant.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fix {
    pub span: Range<Place>,
    pub text: String,
}

impl Fix {
    pub fn applied_to(&self, source: &Source) -> Source {
        let mut text = source.text.to_string();
        text.replace_range(source.offsets(&self.span), &self.text);
        source.with_text(text)
    }
}

impl Deref for Problem {
    type Target = Details;
    fn deref(&self) -> &Details {
        &self.0
    }
}

impl DerefMut for Problem {
    fn deref_mut(&mut self) -> &mut Details {
        &mut self.0
    }
}

impl From<Message> for Problem {
    fn from(message: Message) -> Self {
        Self(Box::new(Details {
            message,
            ..Details::default()
        }))
    }
}

impl Problem {
    pub fn in_file(message: Message, file: &str) -> Self {
        Self(Box::new(Details {
            message,
            file: Some(file.into()),
            ..Details::default()
        }))
    }

    pub fn at(message: Message, source: &Source, place: Place) -> Self {
        let mut problem = Self::in_file(message, &source.name);
        problem.place = Some(place);
        problem.excerpt = source.line(place.line).map(Into::into);
        problem
    }

    /// A problem with a whole line of a file.
    pub fn on_line(message: Message, source: &Source, line: usize) -> Self {
        Self::at(message, source, Place { line, column: 1 })
    }

    pub fn with_hint(mut self, hint: Option<Message>) -> Self {
        self.hint = hint;
        self
    }

    /// Whether a script was stopped for passing one of the sandbox's limits.
    pub fn is_limit(&self) -> bool {
        self.page == Some("limits")
    }

    pub fn into_warning(mut self) -> Self {
        self.is_warning = true;
        self
    }

    /// `file:line:column: message`, as far as those are known.
    pub fn headline(&self, lang: Lang) -> String {
        let label = if self.is_warning {
            lang.pick("warning: ", "uyarı: ")
        } else {
            ""
        };
        let message = format!("{label}{}", self.message.get(lang));
        match (self.file.as_deref().map(text::cell), self.place) {
            (Some(file), Some(Place { line, column })) => {
                format!("{file}:{line}:{column}: {message}")
            }
            (Some(file), None) => format!("{file}: {message}"),
            (None, _) => message,
        }
    }

    /// The headline in both languages.
    pub fn summary(&self) -> Message {
        Message {
            en: self.headline(Lang::En),
            tr: self.headline(Lang::Tr),
        }
    }

    /// The faulty line and a mark under the place, cut to `width` characters.
    pub fn marked_line(&self, width: usize) -> Option<[String; 2]> {
        let line = self.excerpt.as_ref()?;
        let place = self.place?;
        let column = place.column.saturating_sub(1);
        let indent = line
            .chars()
            .take_while(|letter| letter.is_whitespace())
            .count()
            .min(column);
        let skipped = if column - indent < width {
            indent
        } else {
            column - width / 2
        };
        let shown = line
            .chars()
            .skip(skipped)
            .take(width)
            .map(|c| if c.is_control() { ' ' } else { c })
            .collect();
        Some([shown, format!("{}^", " ".repeat(column - skipped))])
    }

    /// The calls and the hint, a line each.
    pub fn notes(&self, lang: Lang) -> Vec<String> {
        let hint = self
            .hint
            .iter()
            .map(|hint| format!("{}: {}", lang.pick("hint", "ipucu"), hint.get(lang)));
        self.calls
            .iter()
            .map(|call| call.get(lang).to_owned())
            .chain(hint)
            .collect()
    }

    /// Everything, for a terminal.
    pub fn report(&self, lang: Lang) -> String {
        let details = self
            .marked_line(EXCERPT_REACH * 2)
            .into_iter()
            .flatten()
            .chain(self.notes(lang));
        details.fold(self.headline(lang), |all, line| format!("{all}\n  {line}"))
    }
}
