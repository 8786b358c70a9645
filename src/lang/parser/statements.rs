//! Blocks and statements.

use super::cursor::Parser;
use crate::lang::tree::{Kind, Literal, NodeId, Origin};

/// The signs that can stand before the `=` of an assignment.
const ASSIGNING_SIGNS: [&str; 11] = ["+", "-", "*", "/", "%", "**", "<<", ">>", "&", "|", "^"];

impl Parser<'_> {
    /// Reads up to a closing brace, a function or the end.
    pub fn statements(&mut self) -> Vec<NodeId> {
        let mut statements = Vec::new();
        while !self.is_at_end() && self.word() != "}" && !self.is_at_function() {
            if self.eat(";") {
                continue;
            }
            let start = self.at;
            statements.push(self.statement());
            self.at = self.at.max(start + 1);
        }
        statements
    }

    /// A block whose variables go into the scope that is open. With no brace, it is empty.
    pub fn braces(&mut self) -> NodeId {
        let start = self.at;
        if !self.eat("{") {
            return self.add_unwritten(Kind::Block);
        }
        let statements = self.statements();
        self.eat("}");
        self.add(Kind::Block, start, start, statements)
    }

    pub fn block(&mut self) -> NodeId {
        self.scoped(Self::braces)
    }

    /// The body of a closure, an arm or an `else`, which needs no braces.
    pub fn statement_as_block(&mut self) -> NodeId {
        let start = self.at;
        self.scoped(|this| {
            if this.word() == "{" {
                return this.nested(Self::braces);
            }
            let only = this.statement();
            this.add(Kind::Block, start, start, vec![only])
        })
    }

    pub fn statement(&mut self) -> NodeId {
        self.nested(|this| match this.word() {
            "let" | "const" => this.declaration(this.at),
            "export" => this.exporting(),
            "import" => this.importing(),
            "try" => this.trying(),
            _ => this
                .jump()
                .or_else(|| this.compound())
                .unwrap_or_else(|| this.assignment()),
        })
    }

    /// The statements that can also give a value.
    pub fn compound(&mut self) -> Option<NodeId> {
        Some(match self.word() {
            "{" => self.block(),
            "if" => self.branching(),
            "switch" => self.switching(),
            "while" | "loop" => self.while_loop(),
            "do" => self.do_loop(),
            "for" => self.for_loop(),
            _ => return None,
        })
    }

    pub fn jump(&mut self) -> Option<NodeId> {
        let start = self.at;
        let kind = match self.word() {
            "break" => Kind::Break,
            "continue" => Kind::Continue,
            "return" => Kind::Return,
            "throw" => Kind::Throw,
            _ => return None,
        };
        self.at += 1;
        let has_value = kind != Kind::Continue && !self.is_at_closer();
        let value = has_value.then(|| self.expression());
        Some(self.add(kind, start, start, Vec::from_iter(value)))
    }

    fn assignment(&mut self) -> NodeId {
        let start = self.at;
        let target = self.expression();
        let sign = match self.word().strip_suffix('=') {
            Some("") => None,
            Some(before) => match ASSIGNING_SIGNS.into_iter().find(|&sign| sign == before) {
                None => return target,
                sign => sign,
            },
            None => return target,
        };
        if let Kind::Field(name) = self.tree.kind(target) {
            self.tree.written_fields.insert(name.clone());
        }
        let mark = self.at;
        self.at += 1;
        let value = self.expression();
        self.add(Kind::Assign(sign), mark, start, vec![target, value])
    }

    /// `start` is the keyword, or the `export` before it.
    fn declaration(&mut self, start: usize) -> NodeId {
        let is_exported = start < self.at;
        let is_constant = self.word() == "const";
        self.at += 1;
        let Some((name, token)) = self.name() else {
            return self.add(Kind::Error, start, start, Vec::new());
        };
        let value = if self.eat("=") {
            self.expression()
        } else {
            self.add_unwritten(Kind::Literal(Literal::Nothing))
        };
        let id = self.declare(&name, token, Origin::Let(self.tree.ids().end));
        self.tree.variables[id].is_constant = is_constant;
        if is_constant && self.tree.variables[id].is_top_level {
            self.constants.insert(name, id);
        }
        if is_exported {
            self.export(id);
        }
        self.add(Kind::Let(id), token, start, vec![value])
    }

    fn exporting(&mut self) -> NodeId {
        let start = self.at;
        self.at += 1;
        if matches!(self.word(), "let" | "const") {
            return self.declaration(start);
        }
        if let Some(variable) = self.name().and_then(|(name, _)| self.find(&name)) {
            self.export(variable);
        }
        if self.eat("as") {
            self.name();
        }
        self.add(Kind::Export, start, start, Vec::new())
    }

    fn importing(&mut self) -> NodeId {
        let start = self.at;
        self.at += 1;
        let file = self.expression();
        let alias = self.eat("as").then(|| self.name()).flatten();
        let node = self.add(Kind::Import, start, start, vec![file]);
        self.imports.push((node, alias.map(|(name, _)| name)));
        node
    }

    fn trying(&mut self) -> NodeId {
        let start = self.at;
        self.at += 1;
        let body = self.block();
        self.eat("catch");
        let rescue = self.scoped(|this| {
            if this.eat("(") {
                if let Some((name, token)) = this.name() {
                    this.declare(&name, token, Origin::Outside);
                }
                this.eat(")");
            }
            this.block()
        });
        self.add(Kind::Try, start, start, vec![body, rescue])
    }

    fn branching(&mut self) -> NodeId {
        let start = self.at;
        self.at += 1;
        let test = self.expression();
        let on_yes = self.block();
        let on_no = if self.eat("else") {
            self.statement_as_block()
        } else {
            self.add_unwritten(Kind::Block)
        };
        self.add(Kind::If, start, start, vec![test, on_yes, on_no])
    }

    fn switching(&mut self) -> NodeId {
        let start = self.at;
        self.at += 1;
        let mut children = vec![self.expression()];
        let mut has_default = false;
        if self.eat("{") {
            while !self.eat("}") && !self.is_at_end() && !self.is_at_function() {
                let arm_start = self.at;
                has_default |= self.word() == "_";
                children.push(self.pattern());
                self.eat("=>");
                children.push(self.statement_as_block());
                self.eat(",");
                self.at = self.at.max(arm_start + 1);
            }
        }
        self.add(Kind::Switch { has_default }, start, start, children)
    }

    fn pattern(&mut self) -> NodeId {
        let start = self.at;
        let mut children = Vec::new();
        if !self.eat("_") {
            children.push(self.operand_of("|"));
            while self.eat("|") {
                children.push(self.operand_of("|"));
            }
        }
        let has_guard = self.eat("if");
        children.extend(has_guard.then(|| self.expression()));
        self.add(Kind::Pattern { has_guard }, start, start, children)
    }

    fn while_loop(&mut self) -> NodeId {
        let start = self.at;
        let test = if self.eat("loop") {
            self.add_unwritten(Kind::Literal(Literal::Bool(true)))
        } else {
            self.at += 1;
            self.expression()
        };
        let body = self.block();
        self.add(Kind::While, start, start, vec![test, body])
    }

    fn do_loop(&mut self) -> NodeId {
        let start = self.at;
        self.at += 1;
        let body = self.block();
        let until = self.eat("until");
        let test = if until || self.eat("while") {
            self.expression()
        } else {
            self.add_unwritten(Kind::Error)
        };
        self.add(Kind::Do { until }, start, start, vec![body, test])
    }

    fn for_loop(&mut self) -> NodeId {
        let start = self.at;
        self.at += 1;
        let mut names = Vec::new();
        if self.eat("(") {
            self.list(")", |this| names.extend(this.name()));
        } else {
            names.extend(self.name());
        }
        let Some((name, token)) = names.first().filter(|_| self.eat("in")) else {
            return self.add(Kind::Error, start, start, Vec::new());
        };
        let items = self.expression();
        self.scoped(|this| {
            let item = this.declare(name, *token, Origin::Outside);
            let counter = names.get(1);
            let counter = counter.map(|(name, token)| this.declare(name, *token, Origin::Outside));
            let body = this.block();
            let node = this.add(Kind::For { item, counter }, start, start, vec![items, body]);
            for variable in counter.into_iter().chain([item]) {
                this.tree.variables[variable].origin = Origin::LoopItem(node);
            }
            node
        })
    }
}
