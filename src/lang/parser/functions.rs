//! The top level, named functions and closures.

use super::cursor::Parser;
use crate::lang::tree::{Form, Function, FunctionId, Kind, Name, NodeId, Origin};
use std::ops::Range;

impl Parser<'_> {
    /// Functions are read after the top level, so that they find all of its variables.
    pub fn whole_file(&mut self, outer: &[Name]) -> FunctionId {
        let mut functions = Vec::new();
        let outer: Vec<(Name, usize)> = outer.iter().map(|name| (name.clone(), 0)).collect();
        let top_level = self.function(Form::TopLevel, 0, &outer, |this| {
            let mut statements = this.statements();
            while !this.is_at_end() {
                if this.is_at_function() {
                    functions.push(this.skip_function());
                } else {
                    this.at += 1;
                }
                statements.append(&mut this.statements());
            }
            this.add(Kind::Block, 0, 0, statements)
        });
        self.find_globals(top_level);
        for tokens in functions {
            (self.at, self.end) = (tokens.start, tokens.end);
            self.named_function();
        }
        self.share_namesakes(top_level);
        top_level
    }

    /// In a function, a name that is a function's too means that function.
    fn find_globals(&mut self, top_level: FunctionId) {
        let variables = self.tree.variables.iter().enumerate();
        self.globals = variables
            .filter(|(_, variable)| variable.function == top_level && variable.is_top_level)
            .map(|(id, variable)| (variable.name.clone(), id))
            .collect();
        let tokens = self.tokens;
        for token in 1..tokens.count() {
            if tokens.word(token - 1) == "fn" {
                self.globals.remove(tokens.word(token));
            }
            if tokens.word(token) == "!" && tokens.word(token + 1).starts_with('(') {
                let called = tokens.word(token - 1).into();
                self.tree.called_in_callers_scope.insert(called);
            }
        }
    }

    /// Of several top-level `let`s of one name, a function sees whichever has run last.
    fn share_namesakes(&mut self, top_level: FunctionId) {
        for id in 0..self.tree.variables.len() {
            let variable = &self.tree.variables[id];
            let is_global = variable.function == top_level && variable.is_top_level;
            if let Some(&last) = self.globals.get(&variable.name).filter(|_| is_global)
                && last != id
            {
                self.tree.variables[last].last_namesake = Some(last);
                self.tree.variables[id].last_namesake = Some(last);
                self.tree.variables[id].is_shared |= self.tree.variables[last].is_shared;
            }
        }
    }

    /// A function whose braces are not closed reaches as far as the next one.
    fn skip_function(&mut self) -> Range<usize> {
        let start = self.at;
        self.eat("private");
        self.eat("fn");
        let mut open = 0;
        while !self.is_at_end() && !self.is_at_function() {
            let word = self.word();
            // The `}` that leads back into a backtick text closes no block.
            let is_code = self.tokens.kind(self.at) != Some(crate::lang::syntax::Kind::Text);
            self.at += 1;
            match word {
                "{" | "#{" => open += 1,
                "}" if is_code && open <= 1 => break,
                "}" if is_code => open -= 1,
                _ => {}
            }
        }
        start..self.at
    }

    fn function(
        &mut self,
        form: Form,
        token: usize,
        parameters: &[(Name, usize)],
        body: impl FnOnce(&mut Self) -> NodeId,
    ) -> FunctionId {
        let id = self.tree.functions.len();
        self.tree.functions.push(Function {
            name: Name::new(),
            place: self.tokens.place(token),
            this_type: None,
            form,
            file: self.file,
            parameters: Vec::new(),
            body: 0,
            calls: Vec::new(),
        });
        let origin = match form {
            Form::TopLevel => Origin::Outside,
            Form::Named | Form::Closure => Origin::Parameter,
        };
        let outer = std::mem::replace(&mut self.function, id);
        self.scoped(|this| {
            for (name, token) in parameters {
                let parameter = this.declare(name, *token, origin);
                this.tree.functions[id].parameters.push(parameter);
            }
            this.tree.functions[id].body = body(this);
        });
        self.function = outer;
        id
    }

    fn parameters(&mut self, closer: &str) -> Vec<(Name, usize)> {
        let mut parameters = Vec::new();
        self.list(closer, |this| parameters.extend(this.name()));
        parameters
    }

    fn named_function(&mut self) {
        self.eat("private");
        self.eat("fn");
        let this_type: Option<Name> = (self.peek(1) == ".").then(|| self.word().into());
        self.at += 2 * usize::from(this_type.is_some());
        let Some((name, token)) = self.name() else {
            return;
        };
        let parameters = if self.eat("(") {
            self.parameters(")")
        } else {
            Vec::new()
        };
        while !self.is_at_end() && self.word() != "{" {
            self.at += 1;
        }
        self.sees_globals = !self.tree.sees_callers_variables(&name);
        let id = self.function(Form::Named, token, &parameters, Self::braces);
        self.tree.functions[id].name = name;
        self.tree.functions[id].this_type = this_type;
    }

    pub fn closure(&mut self) -> NodeId {
        let start = self.at;
        let parameters = if self.eat("|") {
            self.parameters("|")
        } else {
            self.eat("||");
            Vec::new()
        };
        let id = self.function(Form::Closure, start, &parameters, Self::statement_as_block);
        let body = self.tree.functions[id].body;
        self.add(Kind::Closure(id), start, start, vec![body])
    }
}
