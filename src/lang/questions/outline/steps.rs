//! Turns statements into the steps of a flow.

use super::{boxes::Reader, inner::HiddenFlow};
use crate::{
    chart::flow::{Gap, Item, Jump, Shape, Step},
    lang::{
        library::Purpose,
        tree::{Kind, NodeId, Style},
    },
};

impl<'a> Reader<'a> {
    fn drawing_call(&self, statement: NodeId) -> Option<&'a str> {
        let call = self.tree.call(statement)?;
        let draws = match call.alias {
            Some(_) => call.name.starts_with("draw_"),
            None => !self.is_own(call) && self.library.purpose(&call.name) == Purpose::Drawing,
        };
        (draws && call.style != Style::Method).then_some(&call.name)
    }

    pub fn block(&self, block: NodeId) -> Vec<Step> {
        if !self.is_building {
            return self.statements(self.tree.children(block));
        }
        let mut steps = vec![Step::Gap(Gap { block, index: 0 })];
        for (&node, index) in self.tree.children(block).iter().zip(1..) {
            let mut own = self.statement(node);
            for step in &mut own {
                step.each_item(&mut |item| _ = item.statement.get_or_insert(node));
            }
            steps.extend(own);
            steps.push(Step::Gap(Gap { block, index }));
        }
        steps
    }

    /// Drawing calls in a row share one box, until a comment opens another.
    fn statements(&self, statements: &[NodeId]) -> Vec<Step> {
        let share_a_box = |&a: &NodeId, &b: &NodeId| {
            self.drawing_call(a).is_some()
                && self.drawing_call(b).is_some()
                && self.tokens.comment_above(self.first_token(b)).is_none()
        };
        let runs = statements.chunk_by(share_a_box);
        runs.flat_map(|run| match *run {
            [first, .., last] => vec![Step::Do(self.drawing_box(run, first, last))],
            _ => self.statement(run[0]),
        })
        .collect()
    }

    fn drawing_box(&self, run: &[NodeId], first: NodeId, last: NodeId) -> Item {
        let mut names: Vec<&str> = Vec::new();
        for name in run.iter().filter_map(|&call| self.drawing_call(call)) {
            names.extend((!names.contains(&name)).then_some(name));
        }
        let summary = format!("{}: {}", self.lang.pick("Draw", "Çiz"), names.join(", "));
        let tokens = self.first_token(first)..self.tree.token_range(last).end;
        self.item(Shape::Process, tokens, summary, None)
    }

    fn statement(&self, node: NodeId) -> Vec<Step> {
        let tree = self.tree;
        let child = |index: usize| tree.child(node, index);
        let junction = || Item::structural(Shape::Junction, "", tree.places[node]);
        let step = match *tree.kind(node) {
            _ if self.ends_script(node) => self.jump(Jump::Return, node),
            Kind::Block => return self.block(node),
            Kind::If => self.branches(node),
            Kind::Switch { has_default } => return self.switch(node, has_default),
            Kind::While if tree.token_range(child(0)).is_empty() => Step::TestLast {
                start: junction(),
                body: self.block(child(1)),
                test: None,
                repeats_on_yes: true,
            },
            Kind::While => Step::TestFirst {
                test: self.decision(self.head(node), child(0)),
                body: self.block(child(1)),
                count: None,
            },
            Kind::Do { until } => {
                let tail = tree.token_range(child(0)).end..tree.token_range(node).end;
                Step::TestLast {
                    start: junction(),
                    body: self.block(child(0)),
                    test: Some(self.decision(tail, child(1))),
                    repeats_on_yes: !until,
                }
            }
            Kind::For { .. } => {
                let (start, test, count) = self.for_loop(node);
                let repeat = Step::TestFirst {
                    test,
                    body: self.block(child(1)),
                    count: count.map(Box::new),
                };
                return start.map(Step::Do).into_iter().chain([repeat]).collect();
            }
            Kind::Try => {
                let keyword = self.first_token(node);
                let label = self.lang.pick("Try", "Dene").into();
                Step::Try {
                    start: self.item(Shape::Process, keyword..keyword + 1, label, None),
                    body: self.block(child(0)),
                    rescue: self.block(child(1)),
                }
            }
            Kind::Break => self.jump(Jump::Break, node),
            Kind::Continue => self.jump(Jump::Continue, node),
            Kind::Throw => self.jump(Jump::Throw, node),
            Kind::Return => return self.returning(node),
            _ => return self.plain(node),
        };
        vec![step]
    }

    /// An `else if` is one more arm of the same choice.
    fn branches(&self, node: NodeId) -> Step {
        let child = |index: usize| self.tree.child(node, index);
        let test = self.decision(self.head(node), child(0));
        let mut arms = vec![(test, self.block(child(1)))];
        let mut otherwise = self.block(child(2));
        let is_chain = self.tokens.word(self.first_token(child(2))) == "if";
        let (gap, inner) = match &mut otherwise[..] {
            [Step::Gap(gap), inner, _] if is_chain => (Some(*gap), Some(inner)),
            [inner] => (None, Some(inner)),
            _ => (None, None),
        };
        if let Some(Step::Choose {
            arms: more,
            otherwise: rest,
        }) = inner
        {
            more.iter_mut()
                .take(1)
                .for_each(|(test, _)| test.gap_above = gap);
            arms.append(more);
            otherwise = std::mem::take(rest);
        }
        Step::Choose { arms, otherwise }
    }

    fn returning(&self, node: NodeId) -> Vec<Step> {
        let Some(inner) = self.hidden_flow(node).filter(|inner| !inner.is_optional) else {
            return vec![self.jump(Jump::Return, node)];
        };
        let mut steps = self.statement(inner.holder);
        let mut item = self.box_with_result(node, &inner);
        let words = self.lang.pick("Return", "Döndür");
        item.label = item.label.replacen("return", words, 1);
        steps.push(Step::Jump(Jump::Return, item));
        steps
    }

    /// One box, unless a loop or a jump hides in it. Those are drawn first.
    fn plain(&self, node: NodeId) -> Vec<Step> {
        match self.hidden_flow(node) {
            None => vec![Step::Do(self.simple(node))],
            Some(inner) if inner.is_optional => self.with_way_out(node, &inner),
            Some(inner) => {
                let mut steps = self.statement(inner.holder);
                steps.push(Step::Do(self.box_with_result(node, &inner)));
                steps
            }
        }
    }

    /// The statement's box, which says "result" in the place of what was drawn before it.
    fn box_with_result(&self, node: NodeId, inner: &HiddenFlow) -> Item {
        let whole = self.tree.token_range(node);
        let hidden = self.tree.token_range(inner.holder);
        let head = self.tokens.text(whole.start..hidden.start);
        let space = if head.ends_with(['(', '[']) { "" } else { " " };
        let result = self.lang.pick("result", "sonuç");
        let rest = self.tokens.text(hidden.end..whole.end);
        let code = format!("{head}{space}{result}{rest}");
        Item {
            label: code.trim_start_matches("let ").into(),
            span: self.tokens.span(&(whole.start..hidden.start)),
            is_silent: true,
            ..self.simple(node)
        }
    }

    /// For a way out that is written after a sign, as in `let a = m.a ?? throw "none"`.
    fn with_way_out(&self, node: NodeId, inner: &HiddenFlow) -> Vec<Step> {
        let whole = self.tree.token_range(node);
        let way_out = self.first_token(inner.holder);
        let sign = way_out.saturating_sub(1).max(whole.start);
        let before = self.tokens.text(whole.start..sign);
        let asked = before
            .split_once(" = ")
            .map_or(&*before, |(_, value)| value);
        let mut steps = self.statement(inner.holder);
        for step in &mut steps {
            if let Step::Jump(_, jump) = step {
                jump.label = self.tokens.text(way_out..whole.end);
            }
        }
        let item = self.simple(node);
        let test = Item {
            shape: Shape::Decision,
            label: match self.tokens.word(sign) {
                "??" => format!("{asked} == ()?"),
                "||" => format!("!({asked})?"),
                _ => format!("{asked}?"),
            },
            is_silent: true,
            ..item.clone()
        };
        let label = before.trim_start_matches("let ").into();
        let choice = Step::Choose {
            arms: vec![(test, steps)],
            otherwise: Vec::new(),
        };
        vec![choice, Step::Do(Item { label, ..item })]
    }

    fn jump(&self, kind: Jump, statement: NodeId) -> Step {
        let mut item = self.simple(statement);
        let (keyword, words) = match kind {
            Jump::Break => ("break", self.lang.pick("Leave the loop", "Döngüden çık")),
            Jump::Continue => ("continue", self.lang.pick("Next round", "Sonraki tura geç")),
            Jump::Throw => ("throw", self.lang.pick("Error:", "Hata:")),
            Jump::Return => ("return", self.lang.pick("Return", "Döndür")),
        };
        match item.label.strip_prefix(keyword) {
            Some(value) => item.label = format!("{words}{value}"),
            None if matches!(item.label.as_str(), "halt()" | "Halt()" | "exit()") => {
                item.label = self.lang.pick("End", "Bitir").into()
            }
            None => {}
        }
        Step::Jump(kind, item)
    }

    /// Whether a function's last statement is written as its result.
    pub fn is_result(&self, last: NodeId) -> bool {
        let is_value = !matches!(
            self.tree.kind(last),
            Kind::Let(_) | Kind::Assign(_) | Kind::Import
        );
        is_value && self.tokens.word(self.tree.token_range(last).end) != ";"
    }

    /// A function's last expression is its result, and ends it as a `return` would.
    pub fn mark_result(&self, steps: &mut [Step], body: NodeId) {
        let tree = self.tree;
        let step = steps.iter_mut().rfind(|step| !matches!(step, Step::Gap(_)));
        let (Some(&last), Some(step)) = (tree.children(body).last(), step) else {
            return;
        };
        if let Step::Do(item) = step
            && self.is_result(last)
            && item.shape != Shape::InOut
            && item.span == tree.span(last)
        {
            let code = format!("{} {}", self.lang.pick("Return", "Döndür"), item.label);
            let comment = self.tokens.comment_above(self.first_token(last));
            let label = comment.unwrap_or(code);
            *step = Step::Jump(
                Jump::Return,
                Item {
                    label,
                    ..item.clone()
                },
            );
        }
    }

    fn switch(&self, node: NodeId, has_default: bool) -> Vec<Step> {
        let tree = self.tree;
        let subject = tree.child(node, 0);
        let keyword = self.first_token(node);
        let mut after_subject = tree.token_range(subject).end..tree.token_range(node).end;
        let brace = after_subject.find(|&token| self.tokens.word(token) == "{");
        let brace = brace.unwrap_or(keyword + 1);
        let value = self.tokens.text(keyword + 1..brace);

        let arm_of = |&[pattern, body]: &[NodeId; 2]| {
            let code = format!("{value} = {}?", tree.text(pattern));
            let mut test = self.item(Shape::Decision, tree.token_range(pattern), code, None);
            test.is_silent = true;
            test.statement = Some(pattern).filter(|_| self.is_building);
            (test, self.block(body))
        };
        let (pairs, _) = tree.children(node)[1..].as_chunks();
        let mut arms: Vec<(Item, Vec<Step>)> = pairs.iter().map(arm_of).collect();
        let default = arms.pop_if(|_| has_default);

        // The script takes one step for the whole choice, and the first box stands for it.
        let head = self.item(Shape::Process, keyword..brace, value.clone(), Some(subject));
        let mut steps = Vec::new();
        let has_comment = self.tokens.comment_above(keyword).is_some();
        match arms.first_mut().filter(|_| !has_comment) {
            Some((test, _)) => {
                *test = Item {
                    shape: Shape::Decision,
                    label: test.label.clone(),
                    ..head
                }
            }
            None => steps.push(Step::Do(head)),
        }
        let no_default = self.is_building.then_some(Step::Gap(Gap {
            block: node,
            index: 0,
        }));
        let otherwise = default.map_or(Vec::from_iter(no_default), |(_, steps)| steps);
        steps.push(Step::Choose { arms, otherwise });
        steps
    }
}
