//! Turns statements into the steps of a flow.

use super::{
    boxes::{Boxes, Survey},
    inner::{ends_script, hidden_flow},
};
use crate::{
    base::message::Lang,
    chart::flow::{Item, Jump, Shape, Step},
    script::{
        api::{self, Role},
        syntax::{place, tree::plain_call},
    },
};
use rhai::{ASTFlags, ASTNode, Expr, Position, Stmt};

pub struct Reader<'a> {
    pub boxes: Boxes<'a>,
    pub lang: Lang,
}

impl Reader<'_> {
    fn drawing_call<'s>(&self, statement: &'s Stmt) -> Option<&'s str> {
        let call = plain_call(statement)?;
        let draws = if call.is_qualified() {
            call.name.starts_with("draw_")
        } else {
            api::role(&call.name) == Role::Drawing
        };
        (draws && (call.is_qualified() || !self.boxes.own_functions.contains(call.name.as_str())))
            .then_some(call.name.as_str())
    }

    pub fn block(&self, statements: &[Stmt]) -> Vec<Step> {
        let mut steps = Vec::new();
        let both_draw = |a: &Stmt, b: &Stmt| {
            let opens_new_box = || {
                self.boxes
                    .map
                    .comment_above(
                        self.boxes
                            .map
                            .token_at(self.boxes.simple(b.into()).span.start),
                    )
                    .is_some()
            };
            self.drawing_call(a).is_some() && self.drawing_call(b).is_some() && !opens_new_box()
        };
        for run in statements.chunk_by(both_draw) {
            match run {
                [first, .., last] => {
                    let mut names: Vec<&str> = Vec::new();
                    for name in run.iter().filter_map(|call| self.drawing_call(call)) {
                        names.extend((!names.contains(&name)).then_some(name));
                    }
                    let span = self.boxes.simple(first.into()).span.start
                        ..self.boxes.simple(last.into()).span.end;
                    let summary =
                        || format!("{}: {}", self.lang.pick("Draw", "Çiz"), names.join(", "));
                    let label = self
                        .boxes
                        .map
                        .comment_above(self.boxes.map.token_at(span.start))
                        .unwrap_or_else(summary);
                    steps.push(Step::Do(Item {
                        shape: Shape::Process,
                        label,
                        span,
                        calls: None,
                        is_silent: false,
                    }));
                }
                _ => run
                    .iter()
                    .for_each(|statement| self.statement(statement, &mut steps)),
            }
        }
        steps
    }

    fn expression(&self, expression: &Expr) -> Vec<Step> {
        match expression {
            Expr::Stmt(block) if !matches!(block.statements(), [Stmt::Share(_), ..]) => {
                self.block(block.statements())
            }
            _ => self.plain(expression.into()),
        }
    }

    fn statement(&self, statement: &Stmt, steps: &mut Vec<Step>) {
        let junction = |position: Position| {
            Item::structural(Shape::Junction, "", place(position).unwrap_or_default())
        };

        let step = match statement {
            Stmt::Noop(_) | Stmt::Share(_) => return,
            _ if ends_script(statement, &self.boxes.own_functions) => {
                self.jump(Jump::Return, statement)
            }
            Stmt::Block(block) => return steps.extend(self.block(block.statements())),
            Stmt::Expr(expression) => return steps.extend(self.expression(expression)),
            Stmt::If(parts, keyword) => {
                let mut arms = vec![(
                    self.boxes.test(*keyword, parts),
                    self.block(parts.body.statements()),
                )];
                let mut otherwise = self.block(parts.branch.statements());
                if let [
                    Step::Choose {
                        arms: more,
                        otherwise: rest,
                    },
                ] = &mut otherwise[..]
                {
                    arms.append(more);
                    otherwise = std::mem::take(rest);
                }
                Step::Choose { arms, otherwise }
            }
            Stmt::Switch(parts, keyword) => {
                return self.switch(
                    &parts.0,
                    &parts.1.expressions,
                    parts.1.def_case,
                    *keyword,
                    steps,
                );
            }
            Stmt::While(parts, keyword) if parts.expr.is_unit() => Step::TestLast {
                start: junction(*keyword),
                body: self.block(parts.body.statements()),
                test: None,
                repeats_on_yes: true,
            },
            Stmt::While(parts, keyword) => Step::TestFirst {
                test: self.boxes.test(*keyword, parts),
                body: self.block(parts.body.statements()),
                count: None,
            },
            Stmt::Do(parts, flags, keyword) => {
                let first = self.boxes.token(parts.body.end_position()) + 1;
                let tokens = first
                    ..self
                        .boxes
                        .map
                        .statement(self.boxes.map.span(&(first..first + 1)).start)
                        .end;
                let code = format!("{}?", self.boxes.map.text(first + 1..tokens.end));
                let test = Some(self.boxes.item(
                    Shape::Decision,
                    tokens,
                    code,
                    self.boxes.survey((&parts.expr).into()),
                ));
                Step::TestLast {
                    start: junction(*keyword),
                    body: self.block(parts.body.statements()),
                    test,
                    repeats_on_yes: !flags.contains(ASTFlags::NEGATED),
                }
            }
            Stmt::For(parts, keyword) => {
                let (start, test, count) = self.boxes.for_loop(*keyword, &parts.2, self.lang);
                steps.extend(start.map(Step::Do));
                Step::TestFirst {
                    test,
                    body: self.block(parts.2.body.statements()),
                    count: count.map(Box::new),
                }
            }
            Stmt::TryCatch(parts, keyword) => {
                let first = self.boxes.token(*keyword);
                let start = self.boxes.item(
                    Shape::Process,
                    first..first + 1,
                    self.lang.pick("Try", "Dene").into(),
                    Survey::default(),
                );
                Step::Try {
                    start,
                    body: self.block(parts.body.statements()),
                    rescue: self.block(parts.branch.statements()),
                }
            }
            Stmt::BreakLoop(_, flags, _) => self.jump(
                if flags.contains(ASTFlags::BREAK) {
                    Jump::Break
                } else {
                    Jump::Continue
                },
                statement,
            ),
            Stmt::Return(Some(_), flags, _)
                if flags.is_empty()
                    && hidden_flow(statement.into(), &self.boxes.own_functions)
                        .is_some_and(|inner| !inner.is_optional) =>
            {
                steps.extend(self.plain(statement.into()));
                let Some(Step::Do(mut item)) = steps.pop() else {
                    return;
                };
                item.label = item
                    .label
                    .replacen("return", self.lang.pick("Return", "Döndür"), 1);
                Step::Jump(Jump::Return, item)
            }
            Stmt::Return(_, flags, _) => self.jump(
                if flags.contains(ASTFlags::BREAK) {
                    Jump::Throw
                } else {
                    Jump::Return
                },
                statement,
            ),
            _ => return steps.extend(self.plain(statement.into())),
        };
        steps.push(step);
    }

    /// One box, unless a loop or a jump hides in it. Those are drawn first, and the box then says
    /// "result" in their place.
    fn plain(&self, node: ASTNode) -> Vec<Step> {
        let item = self.boxes.simple(node);
        let Some(inner) = hidden_flow(node, &self.boxes.own_functions) else {
            return vec![Step::Do(item)];
        };
        let map = &self.boxes.map;
        let whole = map.statement(item.span.start);
        let first = self.boxes.token(inner.start).clamp(whole.start, whole.end);
        let rest = map.after_compound(first).min(whole.end)..whole.end;
        let head = map.text(whole.start..first);
        let mut steps = self.block(&inner.statements);
        if inner.is_optional {
            // The way out is written after the sign, as in `m.a ?? throw "none"`.
            let asked = map.text(whole.start..first.saturating_sub(1).max(whole.start));
            let asked = asked
                .split_once(" = ")
                .map_or(asked.as_str(), |(_, value)| value);
            let label = match map.word(first.saturating_sub(1)) {
                "??" => format!("{asked} == ()?"),
                "||" => format!("!({asked})?"),
                _ => format!("{asked}?"),
            };
            for step in &mut steps {
                if let Step::Jump(_, jump) = step {
                    jump.label = map.text(first..whole.end);
                }
            }
            let test = Item {
                shape: Shape::Decision,
                label,
                is_silent: true,
                ..item.clone()
            };
            let label = head
                .trim_start_matches("let ")
                .trim_end_matches(['?', '|', '&', ' '])
                .into();
            return vec![
                Step::Choose {
                    arms: vec![(test, steps)],
                    otherwise: Vec::new(),
                },
                Step::Do(Item { label, ..item }),
            ];
        }
        let space = if head.ends_with(['(', '[']) { "" } else { " " };
        let code = format!(
            "{head}{space}{}{}",
            self.lang.pick("result", "sonuç"),
            map.text(rest)
        );
        steps.push(Step::Do(Item {
            label: code.trim_start_matches("let ").into(),
            span: map.span(&(whole.start..first)),
            is_silent: true,
            ..item
        }));
        steps
    }

    fn jump(&self, kind: Jump, statement: &Stmt) -> Step {
        let mut item = self.boxes.simple(statement.into());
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

    /// A function's last expression is its result, and ends it as a `return` would.
    pub fn mark_result(&self, steps: &mut [Step], body: &[Stmt]) {
        let (Some(Stmt::Expr(_) | Stmt::FnCall(..)), Some(step)) = (body.last(), steps.last_mut())
        else {
            return;
        };
        let Step::Do(item) = step else { return };
        let tokens = self.boxes.map.statement(item.span.start);
        if self.boxes.map.word(tokens.end) == "}"
            && item.shape != Shape::InOut
            && self.boxes.map.span(&tokens) == item.span
        {
            let code = format!("{} {}", self.lang.pick("Return", "Döndür"), item.label);
            *step = Step::Jump(
                Jump::Return,
                Item {
                    label: self.boxes.map.comment_above(tokens.start).unwrap_or(code),
                    ..item.clone()
                },
            );
        }
    }

    fn switch(
        &self,
        subject: &Expr,
        arms: &[rhai::BinaryExpr],
        default: Option<usize>,
        keyword: Position,
        steps: &mut Vec<Step>,
    ) {
        let first = self.boxes.token(keyword);
        let (brace, patterns) = self.boxes.map.switch_arms(first);
        let value = self.boxes.map.text(first + 1..brace);
        let mut tests = Vec::new();
        let mut otherwise = Vec::new();
        for (index, arm) in arms.iter().enumerate() {
            if Some(index) == default {
                otherwise = self.expression(&arm.rhs);
                continue;
            }
            let pattern = patterns.get(index).cloned().unwrap_or_default();
            let code = format!("{value} = {}?", self.boxes.map.text(pattern.clone()));
            tests.push((
                Item {
                    is_silent: true,
                    ..self
                        .boxes
                        .item(Shape::Decision, pattern, code, Survey::default())
                },
                self.expression(&arm.rhs),
            ));
        }
        // The script takes one step for the whole choice, and the first box stands for it.
        let head = self.boxes.item(
            Shape::Process,
            first..brace,
            value,
            self.boxes.survey(subject.into()),
        );
        match tests
            .first_mut()
            .filter(|_| self.boxes.map.comment_above(first).is_none())
        {
            Some((test, _)) => {
                *test = Item {
                    shape: Shape::Decision,
                    label: test.label.clone(),
                    ..head
                }
            }
            None => steps.push(Step::Do(head)),
        }
        steps.push(Step::Choose {
            arms: tests,
            otherwise,
        });
    }
}
