//! A statement or a test in a textbook's words: `Read: age`, and `a = 0 or b = 0`.

use super::boxes::{Reader, Sentence};
use crate::{
    base::{message::Text, text},
    lang::tree::{Kind, NodeId, Style},
};
use std::{collections::HashMap, ops::Range};

impl<'a> Reader<'a> {
    fn word(&self, word: Text) -> String {
        match self.is_in_capitals {
            true => self
                .lang
                .pick(word.0.to_uppercase(), text::upper_turkish(word.1)),
            false => word.get(self.lang).into(),
        }
    }

    /// The words for the signs in a node, by their tokens.
    fn signs_in(&self, node: NodeId) -> HashMap<usize, String> {
        let (tree, tokens) = (self.tree, self.tokens);
        let mut words: HashMap<usize, String> = HashMap::new();
        for inner in tree.subtree_without_closures(node) {
            let mark = tokens.token_at(tree.places[inner]);
            let is_sign = tree
                .call(inner)
                .is_some_and(|call| call.style == Style::Operator);
            match (tree.kind(inner), tokens.word(mark)) {
                (kind @ (Kind::And | Kind::Or), sign) => {
                    let word = if *kind == Kind::And {
                        Text("and", "ve")
                    } else {
                        Text("or", "veya")
                    };
                    for pair in tree.children(inner).windows(2) {
                        let mut gap = tree.token_range(pair[0]).end..self.first_token(pair[1]);
                        let token = gap.find(|&token| tokens.word(token) == sign);
                        words.extend(token.map(|token| (token, format!(" {} ", self.word(word)))));
                    }
                }
                (Kind::Literal(_), "true") if self.is_in_capitals => {
                    _ = words.insert(mark, self.word(Text("true", "doğru")))
                }
                (Kind::Literal(_), "false") if self.is_in_capitals => {
                    _ = words.insert(mark, self.word(Text("false", "yanlış")))
                }
                (_, "==") if is_sign => _ = words.insert(mark, "=".into()),
                (_, "!=") if is_sign => _ = words.insert(mark, "<>".into()),
                (_, "%") if is_sign => {
                    _ = words.insert(mark, format!(" {} ", self.word(Text("mod", "mod"))))
                }
                (_, "!") if is_sign => {
                    // Turkish says it after the value.
                    let not = self.word(Text("not", "değil"));
                    words.insert(mark, self.lang.pick(format!("{not} "), String::new()));
                    let last = tree.token_range(inner).end - 1;
                    let end = words.entry(last).or_insert(tokens.word(last).into());
                    *end += &self.lang.pick(String::new(), format!(" {not}"));
                }
                _ => {}
            }
        }
        words
    }

    /// Some tokens on one line, with words for the signs of the node among them.
    pub fn in_words(&self, tokens: Range<usize>, node: NodeId) -> String {
        let signs = self.signs_in(node);
        let mut line = String::new();
        for token in tokens {
            if !self.tokens.touches_previous(token) && !line.ends_with(' ') {
                line.push(' ');
            }
            line += match signs.get(&token) {
                Some(word) if line.ends_with(' ') => word.trim_start(),
                Some(word) => word,
                None => self.tokens.word(token),
            };
        }
        line.trim().replace(char::is_control, " ")
    }

    pub fn value_in_words(&self, node: NodeId) -> String {
        self.in_words(self.tree.token_range(node), node)
    }

    /// The words of a `todo("…")`.
    pub fn plan(&self, node: NodeId) -> Option<String> {
        let [words] = *self.tree.children(node) else {
            return None;
        };
        let words = self.tree.text_literal(words)?;
        (self.library_call(node)? == "todo").then(|| text::cell(words))
    }

    fn main_name(&self, node: NodeId) -> Option<&'a str> {
        Some(self.library.main_name(self.library_call(node)?))
    }

    fn is_reading(&self, node: NodeId) -> bool {
        matches!(
            self.main_name(node),
            Some("read_line" | "read_int" | "read_float")
        )
    }

    /// `x += 2` reads `x = x + 2`.
    fn assignment(
        &self,
        target: String,
        sign: Option<&str>,
        node: NodeId,
        value: NodeId,
    ) -> String {
        let after_sign = (self.first_token(node)..self.first_token(value))
            .rfind(|&token| self.tokens.word(token) != "(")
            .map_or(0, |sign| sign + 1);
        let words = self.in_words(after_sign..self.tree.token_range(node).end, value);
        let Some(sign) = sign else {
            return format!("{target} = {words}");
        };
        let inner = self
            .tree
            .binary(value)
            .filter(|_| after_sign == self.first_token(value));
        let is_loose = inner.is_some_and(|(own, ..)| {
            !(matches!(sign, "+" | "-") && matches!(own, "*" | "/" | "%"))
        });
        let sign = if sign == "%" {
            self.word(Text("mod", "mod"))
        } else {
            sign.into()
        };
        match is_loose {
            true => format!("{target} = {target} {sign} ({words})"),
            false => format!("{target} = {target} {sign} {words}"),
        }
    }

    /// A text in backticks is written as its pieces.
    fn shown(&self, value: NodeId) -> String {
        let piece = |&piece: &NodeId| match self.tree.text_literal(piece) {
            Some(words) => format!("{:?}", words.as_str()),
            None => self.value_in_words(piece),
        };
        match self.tree.kind(value) {
            Kind::Interpolation => {
                Vec::from_iter(self.tree.children(value).iter().map(piece)).join(", ")
            }
            _ => self.value_in_words(value),
        }
    }

    pub fn sentence(&self, node: NodeId) -> Sentence {
        let tree = self.tree;
        let name_of = |variable: usize| tree.variables[variable].name.to_string();
        if let Some(words) = self.plan(node) {
            return Sentence::Plan(words);
        }
        Sentence::Other(match (tree.kind(node), tree.children(node)) {
            (&Kind::Let(variable), &[value]) if self.is_reading(value) => {
                return Sentence::Read(name_of(variable));
            }
            (Kind::Assign(None), &[target, value]) if self.is_reading(value) => {
                return Sentence::Read(tree.text(target));
            }
            (&Kind::Let(variable), &[value]) if tree.token_range(value).is_empty() => {
                name_of(variable)
            }
            (&Kind::Let(variable), &[value]) => {
                self.assignment(name_of(variable), None, node, value)
            }
            (&Kind::Assign(sign), &[target, value]) => {
                self.assignment(tree.text(target), sign, node, value)
            }
            _ if self.is_reading(node) => return Sentence::Read(String::new()),
            (_, values)
                if matches!(self.main_name(node), Some("print" | "write" | "write_line")) =>
            {
                let values: Vec<String> = values.iter().map(|&value| self.shown(value)).collect();
                return Sentence::Write(values.join(", "));
            }
            _ => self.value_in_words(node),
        })
    }
}
