//! The help pages in `pages.txt`: one for each kind of mistake, and a few on the language's ideas.

use crate::base::{
    message::{Lang, Text},
    problem::Problem,
    text,
};
use std::sync::LazyLock;

pub struct Page {
    pub names: &'static str,
    pub title: Text,
    pub body: Text,
    /// A page on an idea has none.
    pub wrong: Option<&'static str>,
    pub right: &'static str,
}

fn parse(block: &'static str) -> Option<Page> {
    let (before, right) = block.split_once("right:\n")?;
    let lines: Vec<&str> = before
        .lines()
        .take(5)
        .filter_map(|line| Some(line.split_once(": ")?.1))
        .collect();
    let [names, title_en, title_tr, body_en, body_tr] = lines.try_into().ok()?;
    Some(Page {
        names,
        title: Text(title_en, title_tr),
        body: Text(body_en, body_tr),
        wrong: before
            .split_once("wrong:\n")
            .map(|(_, wrong)| wrong.trim_end()),
        right: right.trim_end(),
    })
}

pub static PAGES: LazyLock<Vec<Page>> = LazyLock::new(|| {
    let blocks = include_str!("pages.txt").split("====\n");
    blocks
        .filter_map(|block| parse(block.trim_start()))
        .collect()
});

pub fn find(name: &str) -> Option<&'static Page> {
    let wanted = text::folded(name);
    PAGES
        .iter()
        .find(|page| page.names.split(' ').any(|own| text::folded(own) == wanted))
}

impl Page {
    /// Each paragraph starts with its heading.
    pub fn text(&self, lang: Lang) -> String {
        let mut text = format!("{}\n{}", self.title.get(lang), self.body.get(lang));
        let mut last_heading = lang.pick("Example", "Örnek");
        if let Some(wrong) = self.wrong {
            text += &format!("\n\n{}\n{wrong}", lang.pick("Wrong", "Yanlış"));
            last_heading = lang.pick("Right", "Doğru");
        }
        format!("{text}\n\n{last_heading}\n{}", self.right)
    }
}

/// What F1 shows on a message.
pub fn about(problem: &Problem, lang: Lang) -> Option<String> {
    Some(find(problem.page?)?.text(lang))
}
