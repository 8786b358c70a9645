//! The program as a whole, its functions, and calls of them.

use super::{Destination, Lowered, Lowering, VALUE};
use crate::{
    base::message::Text,
    lang::{
        translate::{
            program::{Action, Block, Expression, Form, Function, Statement, Type, never_ends},
            refusals::Refusal,
            study::{shapes::COPIED, touches::Store},
        },
        tree::{self, Kind, NodeId},
    },
};

impl Lowering<'_> {
    /// A `main` that nothing else calls becomes a part of the main program.
    fn inlined_main(&self) -> Option<tree::FunctionId> {
        let main = self.script.main;
        main.filter(|&main| self.tree.functions[main].calls.is_empty())
    }

    pub(super) fn whole_program(&mut self) -> Lowered<()> {
        let tree = self.tree;
        let is_written = |&id: &tree::FunctionId| {
            tree.functions[id].form == tree::Form::Named
                && self.script.is_translated[id]
                && Some(id) != self.inlined_main()
        };
        let mut written: Vec<_> = (0..tree.functions.len()).filter(is_written).collect();
        written.sort_by_key(|&id| tree.functions[id].file == 0);
        self.functions = written.iter().copied().zip(0..).collect();
        self.program.name = tree.files[0].source.stem().into();
        self.take_heading();

        self.top_level(0)?;
        if let Some(main) = self.inlined_main() {
            let heading = self.comments_before(0, self.first_token_of(main));
            self.block.extend(heading);
            self.statements_of(tree.functions[main].body, &Destination::Dropped)?;
        } else if let Some(main) = self.script.main {
            let call = Form::Call(self.functions[&main], Vec::new());
            self.emit(Action::Do(Expression::new(call, Type::Nothing)));
        }
        let closing = self.comments.before(0, tree.files[0].tokens.count());
        closing.into_iter().for_each(|action| self.emit(action));
        self.program.main = std::mem::take(&mut self.block);
        for id in written {
            let function = self.function(id)?;
            self.program.functions.push(function);
        }
        Ok(())
    }

    /// The comments that an empty line parts from the first code are about the whole script.
    fn take_heading(&mut self) {
        let opening = self.comments.before(0, 0);
        let mut opening = self.block_of(opening);
        let is_blank = |one: &Statement| matches!(one.action, Action::BlankLine);
        let end = opening.iter().rposition(is_blank).unwrap_or(0);
        let own = opening.split_off(end);
        self.program.heading = opening;
        self.opening_comments = own;
    }

    pub(super) fn top_level(&mut self, file: tree::FileId) -> Lowered<()> {
        for &node in self.tree.top_level(file) {
            let (block, ()) = self.apart(|this| this.commented(node, &Destination::Dropped))?;
            let is_constant = |one: &Statement| match (&one.action, self.tree.kind(node)) {
                (Action::Declare(_, Some(value)), &Kind::Let(own)) => {
                    self.tree.variables[own].is_constant && matches!(value.form, Form::Literal(_))
                }
                _ => false,
            };
            match block.iter().any(is_constant) {
                true => self.program.constants.extend(block),
                false => self.block.extend(block),
            }
        }
        Ok(())
    }

    fn first_token_of(&self, id: tree::FunctionId) -> usize {
        let function = &self.tree.functions[id];
        let tokens = &self.tree.files[function.file].tokens;
        let before = (0..tokens.token_at(function.place)).rev().take(4);
        let keywords = before.filter(|&token| matches!(tokens.word(token), "fn" | "private"));
        keywords.min().unwrap_or(0)
    }

    /// The comments above a token. Those of the script's first line were taken early.
    pub(super) fn comments_before(&mut self, file: tree::FileId, token: usize) -> Block {
        if (file, token) == (0, 0) {
            return std::mem::take(&mut self.opening_comments);
        }
        let actions = self.comments.before(file, token);
        self.block_of(actions)
    }

    fn result_type(&mut self, id: tree::FunctionId) -> Lowered<Type> {
        let function = &self.tree.functions[id];
        if !self.script.gives_value[id] {
            return Ok(Type::Nothing);
        }
        self.types
            .resolve(self.types.result_of(id))
            .map_err(|refusal| {
                let refusal = match refusal {
                    Refusal::Nothing => Refusal::NoResult(function.name.to_string()),
                    other => other,
                };
                refusal.at(&self.tree.files[function.file].source, function.place)
            })
    }

    /// The type of a function's `this`, if it has one, and whether the function changes it.
    fn receiver(&mut self, id: tree::FunctionId) -> Lowered<Option<(Type, bool)>> {
        let function = &self.tree.functions[id];
        if !self.tree.uses_this(function) {
            return Ok(None);
        }
        let of = self.resolve(self.types.receiver_of(id), function.body)?;
        let is_reference = self.survey.changes_this(id) && of.has_parts();
        Ok(Some((of, is_reference)))
    }

    fn function(&mut self, id: tree::FunctionId) -> Lowered<Function> {
        let own = &self.tree.functions[id];
        self.line = (own.file == 0).then_some(own.place.line);
        let heading = self.comments_before(own.file, self.first_token_of(id));
        self.this = self.receiver(id)?.map(|(of, is_reference)| {
            let this = self.spare_variable(Text("self", "kendi"), of);
            self.program.variables[this].is_reference = is_reference;
            this
        });
        let result = self.result_type(id)?;
        self.result = Some(result.clone());
        let mut parameters = Vec::from_iter(self.this);
        let (body, ()) = self.apart(|this| {
            for &parameter in &own.parameters {
                parameters.push(this.variable(parameter, own.body)?);
                this.copy_parameter(parameter, own.body)?;
            }
            if result == Type::Nothing {
                return this.statements_of(own.body, &Destination::Dropped);
            }
            this.statements_of(own.body, &Destination::Returned)?;
            if !never_ends(&this.block) {
                // It ends with a `halt`, which a compiler does not see through.
                let zero = Expression::phrase("zero", Vec::new(), result.clone());
                this.emit(Action::Return(Some(zero)));
            }
            Ok(())
        })?;
        Ok(Function {
            name: own.name.to_string(),
            line: (own.file == 0).then_some(own.place.line),
            heading,
            parameters,
            result,
            body,
        })
    }

    pub(super) fn own_call(&mut self, node: NodeId, callee: tree::FunctionId) -> Lowered {
        let tree = self.tree;
        let parameters = &tree.functions[callee].parameters;
        let children = tree.children(node);
        let (receiver, arguments) = children.split_at(children.len() - parameters.len());
        self.check_first_argument(node)?;
        let mut values = Vec::new();
        match (receiver, self.receiver(callee)?) {
            (&[receiver], Some((of, is_reference))) => {
                values.push(self.receiver_value(receiver, callee, &of, is_reference)?)
            }
            (&[receiver], None) => self.statement(receiver, &Destination::Dropped)?,
            _ => {}
        }
        let during_call = self.survey.of_step(node);
        let given = self.operands(arguments)?;
        for ((value, &argument), &parameter) in given.into_iter().zip(arguments).zip(parameters) {
            let variable = self.variable(parameter, argument)?;
            // A function looks at its caller's own array, unless that may change meanwhile.
            let value = match self.survey.of(argument).is_changed_by(&during_call) {
                true => self.own_copy(value, argument)?,
                false => value,
            };
            let of = self.program.variables[variable].of.clone();
            values.push(self.converted(value, &of, argument)?);
        }
        let call = Form::Call(self.functions[&callee], values);
        Ok(Expression::new(call, self.result_type(callee)?))
    }

    fn receiver_value(
        &mut self,
        receiver: NodeId,
        callee: tree::FunctionId,
        of: &Type,
        is_reference: bool,
    ) -> Lowered {
        let root = self.tree.root(receiver);
        let changed = &self.survey.of_function(callee).writes;
        let is_changed_by_name = self
            .survey
            .store_at(root)
            .is_some_and(|own| changed.contains(&own));
        let is_in_shared = changed.contains(&Store::SharedValues) && root != receiver;
        // The array that it lies in could move, and leave the function with the old place.
        if is_changed_by_name && (self.types.at(receiver).may_be(COPIED) || !of.is_shared())
            || is_in_shared && !of.is_shared() && self.is_inside_shared(receiver)
        {
            return self.refuse(receiver, Refusal::Order);
        }
        let value = match self.survey.changes_this(callee) {
            true => self.place(receiver)?,
            false => self.value(receiver)?,
        };
        let is_temporary = is_reference && self.survey.store_at(root).is_none();
        let value = self.converted(value, of, receiver)?;
        Ok(
            match is_temporary && !matches!(value.form, Form::Variable(_)) {
                true => self.keep(value, VALUE),
                false => value,
            },
        )
    }

    /// Rhai reads a call's first argument last, if that is a variable or stands before a dot.
    pub(super) fn check_first_argument(&self, call: NodeId) -> Lowered<()> {
        let Some((&first, others)) = self.tree.children(call).split_first() else {
            return Ok(());
        };
        let is_read_last = self.script.is_method_call(call)
            || self.survey.store_at(self.tree.root(first)).is_some();
        let own = self.survey.of(first);
        let clashes = |&&other: &&NodeId| own.clashes_with(&self.survey.of(other));
        match others.iter().find(clashes).filter(|_| is_read_last) {
            Some(&other) => self.refuse(other, Refusal::Order),
            None => Ok(()),
        }
    }
}
