//! Operators, calls, fields and indexes.

use super::cursor::Parser;
use crate::lang::tree::{Call, Kind, Literal, Name, NodeId, Style};
use rhai::Token;

/// How tightly a sign between two values binds, by Rhai's own table.
fn precedence(sign: &str) -> Option<u8> {
    Some(Token::lookup_symbol_from_syntax(sign)?.precedence()?.get())
}

fn call(name: &str, style: Style) -> Kind {
    Kind::Call(Call {
        name: name.into(),
        alias: None,
        style,
        callee: None,
        is_native: style == Style::Operator,
    })
}

impl Parser<'_> {
    pub fn expression(&mut self) -> NodeId {
        self.binding_tighter_than(0)
    }

    /// An expression that ends where this sign follows.
    pub fn operand_of(&mut self, sign: &str) -> NodeId {
        self.binding_tighter_than(precedence(sign).unwrap_or(0))
    }

    /// Whether no value can start here.
    pub fn is_at_closer(&self) -> bool {
        matches!(self.word(), "" | ";" | "," | ")" | "]" | "}" | "=>")
    }

    fn binding_tighter_than(&mut self, floor: u8) -> NodeId {
        let start = self.at;
        let depth = self.depth;
        let mut left = self.unary();
        while let Some(level) = precedence(self.word()).filter(|&level| level > floor)
            && self.descend()
        {
            left = self.binary(left, start, level);
        }
        self.depth = depth;
        left
    }

    fn binary(&mut self, left: NodeId, start: usize, level: u8) -> NodeId {
        let (sign, mark) = (self.word(), self.at);
        let joining = match sign {
            "&&" => Some(Kind::And),
            "||" => Some(Kind::Or),
            "??" => Some(Kind::Coalesce),
            _ => None,
        };
        if let Some(kind) = joining {
            let mut sides = vec![left];
            while self.eat(sign) {
                // `m.a ?? throw "none"` is the one place where a jump is a value.
                let jump = self.nested_jump();
                sides.push(jump.unwrap_or_else(|| self.binding_tighter_than(level)));
            }
            return self.add(kind, mark, start, sides);
        }
        self.at += 1;
        let right = match sign {
            ".." | "..=" if self.is_at_closer() => {
                self.add_unwritten(Kind::Literal(Literal::Nothing))
            }
            // `2 ** 3 ** 2` starts from the right.
            "**" => self.binding_tighter_than(level - 1),
            _ => self.binding_tighter_than(level),
        };
        if !matches!(sign, "in" | "!in") {
            return self.add(call(sign, Style::Operator), mark, start, vec![left, right]);
        }
        let test = self.add(
            call("contains", Style::Plain),
            mark,
            start,
            vec![right, left],
        );
        match sign {
            "in" => test,
            _ => self.add(call("!", Style::Operator), mark, start, vec![test]),
        }
    }

    fn nested_jump(&mut self) -> Option<NodeId> {
        matches!(self.word(), "break" | "continue" | "return" | "throw").then(|| self.statement())
    }

    fn unary(&mut self) -> NodeId {
        self.nested(|this| {
            let (sign, start) = (this.word(), this.at);
            let value = match this.signed_number() {
                Some(number) => number,
                None if matches!(sign, "-" | "+" | "!") => {
                    this.at += 1;
                    let operand = this.unary();
                    return this.add(call(sign, Style::Operator), start, start, vec![operand]);
                }
                None => this.value(),
            };
            this.with_steps(value, start)
        })
    }

    /// Reads the `.b`, `[c]` and `.d()` that follow a value.
    fn with_steps(&mut self, mut value: NodeId, start: usize) -> NodeId {
        while matches!(self.word(), "." | "?." | "[" | "?[") && self.descend() {
            let is_index = self.word().ends_with('[');
            self.at += 1;
            value = if is_index {
                let index = self.expression();
                self.eat("]");
                let mark = self.tokens.token_at(self.tree.places[index]);
                self.add(Kind::Index, mark, start, vec![value, index])
            } else {
                self.member(value, start)
            };
        }
        value
    }

    /// With no name after the dot, it is a field whose name is empty.
    fn member(&mut self, holder: NodeId, start: usize) -> NodeId {
        let (name, mark) = self.name().unwrap_or((Name::new(), self.at - 1));
        let mut children = vec![holder];
        if name.is_empty() || !self.arguments(&mut children) {
            return self.add(Kind::Field(name), mark, start, children);
        }
        self.add(call(&name, Style::Method), mark, start, children)
    }

    /// False if no bracket follows.
    fn arguments(&mut self, all: &mut Vec<NodeId>) -> bool {
        if !self.eat("(") {
            return self.eat("()");
        }
        self.list(")", |this| all.push(this.expression()));
        true
    }

    /// A variable or a call, which may follow `alias::`.
    pub fn named_value(&mut self, mut name: Name, start: usize) -> NodeId {
        let mut path = Vec::new();
        while self.eat("::") {
            let next = self.name().map(|(next, _)| next).unwrap_or_default();
            path.push(std::mem::replace(&mut name, next).to_string());
        }
        let alias: Option<Name> = (!path.is_empty()).then(|| path.join("::").into());
        let mark = self.at - 1;
        let shares_scope = self.peek(1).starts_with('(') && self.eat("!");
        self.tree.shares_scopes |= shares_scope;
        let mut arguments = Vec::new();
        if !self.arguments(&mut arguments) {
            let kind = self.resolve(alias, name);
            return self.add(kind, mark, start, arguments);
        }
        let call = Call {
            name,
            alias,
            style: if shares_scope {
                Style::SharedScope
            } else {
                Style::Plain
            },
            callee: None,
            is_native: false,
        };
        self.add(Kind::Call(call), mark, start, arguments)
    }
}
