//! What can stand between operators: literals, arrays, maps, texts and brackets.

use super::cursor::Parser;
use crate::lang::{
    syntax::Value,
    tree::{Kind, Literal, Name, NodeId},
};

impl<'a> Parser<'a> {
    fn token_value(&self, ahead: usize) -> Option<&'a Value> {
        let token = self.at + ahead;
        self.tokens.value(token).filter(|_| token < self.end)
    }

    /// A sign and a number, which are one literal.
    pub fn signed_number(&mut self) -> Option<NodeId> {
        let Value::Literal(number) = self.token_value(1)? else {
            return None;
        };
        let signed = match (self.word(), number) {
            ("-", Literal::Int(whole)) => Literal::Int(whole.checked_neg()?),
            ("-", Literal::Float(real)) => Literal::Float(-real),
            ("+", Literal::Int(_) | Literal::Float(_)) => number.clone(),
            _ => return None,
        };
        // To Rhai, `-1.abs()` is 1, and `- 1.abs()` is -1.
        if self.peek(2) == "." && !self.tokens.touches_previous(self.at + 1) {
            return None;
        }
        let start = self.at;
        self.at += 2;
        Some(self.add(Kind::Literal(signed), start, start, Vec::new()))
    }

    /// Takes the next token as this literal.
    fn literal(&mut self, literal: Literal) -> NodeId {
        if let Literal::Text(text) = &literal {
            self.tree.mentioned.insert(text.clone());
        }
        self.leaf(Kind::Literal(literal))
    }

    fn leaf(&mut self, kind: Kind) -> NodeId {
        self.at += 1;
        self.add(kind, self.at - 1, self.at - 1, Vec::new())
    }

    pub fn value(&mut self) -> NodeId {
        let start = self.at;
        match self.token_value(0) {
            Some(Value::Literal(literal)) => return self.literal(literal.clone()),
            Some(Value::TextBeforeCode(_)) => return self.interpolation(),
            None => {}
        }
        if let Some((name, _)) = self.name() {
            return self.named_value(name, start);
        }
        match self.word() {
            "this" => self.leaf(Kind::This),
            "|" | "||" => self.closure(),
            "#{" => self.map(),
            "[" => {
                self.at += 1;
                let mut items = Vec::new();
                self.list("]", |this| items.push(this.expression()));
                self.add(Kind::Array, start, start, items)
            }
            "(" => {
                self.at += 1;
                let inside = self.expression();
                self.eat(")");
                inside
            }
            // `..5` starts at 0.
            ".." | "..=" => self.add_unwritten(Kind::Literal(Literal::Int(0))),
            _ => match self.compound() {
                Some(node) => node,
                // The token may start the next statement, so it is left there.
                None => self.add(Kind::Error, start, start, Vec::new()),
            },
        }
    }

    fn map(&mut self) -> NodeId {
        let start = self.at;
        self.at += 1;
        let mut names = Vec::new();
        let mut values = Vec::new();
        self.list("}", |this| {
            let name: Name = match this.token_value(0) {
                Some(Value::Literal(Literal::Text(text))) => text.clone(),
                _ if this.is_at_name() => this.word().into(),
                _ => return,
            };
            this.tree.written_fields.insert(name.clone());
            names.push((name, this.tokens.place(this.at)));
            this.at += 1;
            this.eat(":");
            values.push(this.expression());
        });
        self.add(Kind::Map(names), start, start, values)
    }

    /// A backtick text with code in it. Each `${…}` is a block.
    fn interpolation(&mut self) -> NodeId {
        let start = self.at;
        let mut pieces = Vec::new();
        loop {
            let (text, has_code) = match self.token_value(0) {
                Some(Value::TextBeforeCode(text)) => (text, true),
                Some(Value::Literal(Literal::Text(text))) => (text, false),
                _ => break,
            };
            if text.is_empty() {
                self.at += 1;
            } else {
                pieces.push(self.literal(Literal::Text(text.clone())));
            }
            if !has_code {
                break;
            }
            let code_start = self.at;
            let statements = self.scoped(Self::statements);
            pieces.push(self.add(Kind::Block, code_start, code_start, statements));
            if !self.eat("}") {
                break;
            }
        }
        self.add(Kind::Interpolation, start, start, pieces)
    }
}
