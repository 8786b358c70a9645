//! The answers inside a report's page. They hold no results: a teacher's Bomba marks them afresh.

use crate::{
    base::{
        message::{Message, message},
        problem::Problem,
    },
    storage::{
        Cover,
        formats::{Format, hand_in_v1, ron_text},
    },
};
use base64::{Engine, engine::general_purpose::STANDARD};
use maud::{Markup, html};

pub use hand_in_v1::{Answer, HandIn};

const ID: &str = "bomba-answers";

impl HandIn {
    pub fn new(cover: &Cover, answers: Vec<Answer>) -> Self {
        Self {
            version: Self::VERSION,
            name: cover.name.clone(),
            number: cover.number.clone(),
            answers,
        }
    }

    /// An element that shows nothing. It is no script, which a mail filter would take out.
    pub fn element(&self) -> Result<Markup, Problem> {
        let letters = STANDARD.encode(ron_text::to_line(self, ID.as_ref())?);
        Ok(html! { div id=(ID) hidden { (letters) } "\n" })
    }

    /// `None` if the page carries no answers. A browser may have saved it again in its own way.
    pub fn of_page(page: &str) -> Option<Result<Self, Message>> {
        let (_, rest) = page.split_once(&format!("id=\"{ID}\""))?;
        let letters = rest
            .split_once('>')
            .and_then(|(_, inside)| inside.split_once('<'));
        let letters = letters.map(|(letters, _)| letters.replace(char::is_whitespace, ""));
        let bytes = letters.and_then(|letters| STANDARD.decode(letters).ok());
        let damaged = message!(
            "the report is damaged or cut short",
            "rapor bozuk ya da yarım kalmış"
        );
        Some(bytes.ok_or(damaged).and_then(|bytes| {
            let parsed = ron_text::parse(&String::from_utf8_lossy(&bytes), "");
            parsed.map_err(|problem| problem.message.clone())
        }))
    }
}
