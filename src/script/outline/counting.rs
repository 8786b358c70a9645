//! The boxes of a `for`. One that counts is drawn as textbooks do, with its start, test and step.

use super::boxes::Boxes;
use crate::{
    base::message::Lang,
    chart::flow::{Item, Shape},
    script::syntax::nesting,
};
use rhai::{Expr, FlowControl, Position};
use std::ops::Range;

struct Count {
    first: String,
    /// Such as `< 10`.
    limit: String,
    /// Such as `+ 1`.
    step: String,
}

impl Boxes<'_> {
    /// The texts between the separators that stand in no bracket.
    fn split(&self, tokens: Range<usize>, separator: &str) -> Vec<String> {
        let mut parts = Vec::new();
        let mut start = tokens.start;
        let mut depth = 0;
        for token in tokens.clone() {
            depth += nesting(self.map.word(token));
            if depth == 0 && self.map.word(token) == separator {
                parts.push(self.map.text(start..token));
                start = token + 1;
            }
        }
        parts.push(self.map.text(start..tokens.end));
        parts
    }

    fn count(&self, items: &Expr, tokens: Range<usize>) -> Option<Count> {
        let Expr::FnCall(call, _) = items else {
            return None;
        };
        let parts = match call.name.as_str() {
            sign @ (".." | "..=") => self.split(tokens, sign),
            "range"
                if !self.own_functions.contains("range")
                    && self.map.word(tokens.start) == "range" =>
            {
                self.split(tokens.start + 2..tokens.end - 1, ",")
            }
            _ => return None,
        };
        let (first, last, step) = match &parts[..] {
            [first, last] if call.args.len() == 2 && !first.contains("..") => (first, last, "1"),
            [first, last, step] => (first, last, step.as_str()),
            _ => return None,
        };
        let (comparison, step) = match step.strip_prefix('-') {
            Some(size) => (">", format!("- {size}")),
            None if call.name == "..=" => ("<=", format!("+ {step}")),
            None => ("<", format!("+ {step}")),
        };
        Some(Count {
            first: first.clone(),
            limit: format!("{comparison} {last}"),
            step,
        })
        .filter(|_| !last.is_empty())
    }

    /// The start, the test and the step. A loop over items has only the test.
    pub fn for_loop(
        &self,
        keyword: Position,
        parts: &FlowControl,
        lang: Lang,
    ) -> (Option<Item>, Item, Option<Item>) {
        let first = self.token(keyword);
        let brace = self.token(parts.body.position());
        let split = (first..brace)
            .find(|&token| self.map.word(token) == "in")
            .unwrap_or(first);
        let name = self.map.text(first + 1..split);
        let items = self.map.text(split + 1..brace);
        let count = self
            .count(&parts.expr, split + 1..brace)
            .filter(|_| split == first + 2);
        let code = match &count {
            Some(count) => format!("{name} {}?", count.limit),
            None => lang.pick(
                format!("Another {name} in {items}?"),
                format!("{items} içinde başka {name} var mı?"),
            ),
        };
        let mut test = self.item(
            Shape::Decision,
            first..brace,
            code.clone(),
            self.survey((&parts.expr).into()),
        );
        test.is_silent = true;
        let Some(count) = count else {
            return (None, test, None);
        };
        // A comment tells what the whole loop does, so it goes above the start and not into the
        // test.
        let comment = std::mem::replace(&mut test.label, code.clone());
        let start = format!("{name} = {}", count.first);
        let start = if comment == code {
            start
        } else {
            format!("{comment}: {start}")
        };
        let plain = |label: &str| Some(Item::structural(Shape::Process, label, test.span.start));
        (
            plain(&start),
            test.clone(),
            plain(&format!("{name} = {name} {}", count.step)),
        )
    }
}
