//! The boxes of a `for`. One that counts is drawn as textbooks do, with its start, test and step.

use super::boxes::Reader;
use crate::{
    chart::flow::{Item, Shape},
    lang::tree::{Kind, NodeId, Style},
};

pub struct Count {
    pub first: String,
    /// Such as `< 10`.
    pub limit: String,
    /// Such as `+ 1`.
    pub step: String,
}

impl Reader<'_> {
    /// The node's text, with the brackets that it is written in.
    fn operand_text(&self, node: NodeId) -> String {
        let tokens = self.tree.token_range(node);
        let before = tokens
            .start
            .checked_sub(1)
            .map(|token| self.tokens.word(token));
        let extra = usize::from(before == Some("(") && self.tokens.word(tokens.end) == ")");
        self.tokens.text(tokens.start - extra..tokens.end + extra)
    }

    fn count(&self, items: NodeId) -> Option<Count> {
        let sign = self.library_call(items)?;
        let is_method = self.tree.call(items)?.style == Style::Method;
        let parts = self.tree.children(items).iter();
        let mut parts = parts.map(|&part| self.operand_text(part));
        let (first, last) = (parts.next()?, parts.next()?);
        if !matches!(sign, ".." | "..=" | "range") || is_method || last.is_empty() {
            return None;
        }
        let step = parts.next().unwrap_or("1".into());
        let (comparison, step) = match step.strip_prefix('-') {
            Some(size) => (">", format!("- {size}")),
            None if sign == "..=" => ("<=", format!("+ {step}")),
            None => ("<", format!("+ {step}")),
        };
        Some(Count {
            first: if first.is_empty() { "0".into() } else { first },
            limit: format!("{comparison} {last}"),
            step,
        })
    }

    /// The loop's variable, its items, and how it counts if it does.
    pub fn for_head(&self, node: NodeId) -> (String, String, Option<Count>) {
        let head = self.head(node);
        let items = self.tree.child(node, 0);
        let word_in = head.clone().find(|&token| self.tokens.word(token) == "in");
        let word_in = word_in.unwrap_or(head.start);
        let name = self.tokens.text(head.start + 1..word_in);
        let has_counter = matches!(
            self.tree.kind(node),
            Kind::For {
                counter: Some(_),
                ..
            }
        );
        let count = self.count(items).filter(|_| !has_counter);
        (name, self.tokens.text(word_in + 1..head.end), count)
    }

    /// The start, the test and the step. A loop over items has only the test.
    pub fn for_loop(&self, node: NodeId) -> (Option<Item>, Item, Option<Item>) {
        let (name, items, count) = self.for_head(node);
        let code = match &count {
            Some(count) => format!("{name} {}?", count.limit),
            None => self.lang.pick(
                format!("Another {name} in {items}?"),
                format!("{items} içinde başka {name} var mı?"),
            ),
        };
        let (head, items) = (self.head(node), self.tree.child(node, 0));
        let mut test = self.item(Shape::Decision, head, code.clone(), Some(items));
        test.is_silent = true;
        let Some(count) = count else {
            return (None, test, None);
        };
        // A comment tells what the whole loop does, so it goes above the start and not into the
        // test.
        let comment = std::mem::replace(&mut test.label, code.clone());
        let mut start = format!("{name} = {}", count.first);
        if comment != code {
            start = format!("{comment}: {start}");
        }
        let step = format!("{name} = {name} {}", count.step);
        let plain = |label: &str| Some(Item::structural(Shape::Process, label, test.span.start));
        (plain(&start), test.clone(), plain(&step))
    }
}
