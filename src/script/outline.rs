//! Reads a script's functions into flows, with Rhai's own parser.

use super::{
    api::{self, Role},
    engine,
    errors::{MOST_LINES_AND_COLUMNS, has_exact_places, place},
    source_map::SourceMap,
    tree::{call_of, is_closure, plain_call},
};
use crate::{
    base::{
        message::{Lang, message},
        problem::Problem,
        source::{Place, Source},
    },
    chart::flow::{Flow, Item, Jump, Shape, Step},
};
use rhai::{ASTFlags, ASTNode, Engine, Expr, FlowControl, Position, Stmt};
use std::ops::Range;

/// A flow for the top level, if it has statements, and for each function: `main` first, then in the
/// file's order.
pub fn flows(source: &Source, lang: Lang) -> Result<Vec<Flow>, Problem> {
    let ast = engine::parse(&engine::configure(Engine::new_raw()), source)?;
    if !has_exact_places(source) {
        let why = message!(
            "too large to chart: the limit is {MOST_LINES_AND_COLUMNS} lines, each of \
             {MOST_LINES_AND_COLUMNS} characters",
            "şema için çok büyük: sınır, her biri {MOST_LINES_AND_COLUMNS} karakterlik \
             {MOST_LINES_AND_COLUMNS} satır"
        );
        return Err(Problem::in_file(why, &source.name));
    }
    let functions: Vec<_> = ast
        .iter_fn_def()
        .filter(|function| !is_closure(&function.name))
        .collect();
    let own_functions = functions
        .iter()
        .map(|function| function.name.to_string())
        .collect();
    let reader = Reader {
        map: SourceMap::new(source),
        own_functions,
        lang,
    };
    let start = lang.pick("Start", "Başla");
    let mut flows: Vec<Flow> = Vec::new();
    for function in functions {
        // A walk is the only public way into a function's body.
        let mut alone = rhai::Module::new();
        let mut body = Vec::new();
        alone.set_script_fn(function.clone());
        rhai::AST::new([], alone).walk(&mut |path: &[ASTNode]| {
            if let [ASTNode::Stmt(statement)] = path {
                body.push((*statement).clone());
            }
            true
        });
        let title = format!("{start}: {}({})", function.name, function.params.join(", "));
        let opening = place(function.body.start_position()).unwrap_or_default();
        let mut steps = reader.block(&body);
        reader.mark_result(&mut steps, &body);
        flows.push(Flow {
            name: function.name.to_string(),
            start: Item::structural(Shape::Terminal, &title, opening),
            steps,
            is_preamble: false,
        });
    }
    flows.sort_by_key(|flow| (flow.name != "main", flow.start.span.start));
    if !ast.statements().is_empty() || flows.is_empty() {
        let is_declaration = |statement: &Stmt| match statement {
            Stmt::Var(_, flags, _) => flags.contains(ASTFlags::CONSTANT),
            other => matches!(other, Stmt::Import(..) | Stmt::Export(..) | Stmt::Noop(_)),
        };
        let is_preamble = !flows.is_empty() && ast.statements().iter().all(is_declaration);
        let start = Item::structural(Shape::Terminal, start, Place { line: 1, column: 1 });
        flows.insert(
            0,
            Flow {
                name: String::new(),
                start,
                steps: reader.block(ast.statements()),
                is_preamble,
            },
        );
    }
    Ok(flows)
}

struct Reader<'a> {
    map: SourceMap<'a>,
    own_functions: std::collections::HashSet<String>,
    lang: Lang,
}

/// What a statement or a test holds.
#[derive(Default)]
struct Survey {
    first_place: Option<Place>,
    own_call: Option<String>,
    has_imported_call: bool,
    has_input_or_output: bool,
}

impl Reader<'_> {
    fn survey(&self, node: ASTNode) -> Survey {
        let mut survey = Survey::default();
        let mut look = |path: &[ASTNode]| {
            let Some(node) = path.last() else { return true };
            survey.first_place = survey
                .first_place
                .into_iter()
                .chain(place(node.position()))
                .min();
            if let Some(call) = call_of(node) {
                let is_own =
                    !call.is_qualified() && self.own_functions.contains(call.name.as_str());
                survey.own_call = survey
                    .own_call
                    .take()
                    .or_else(|| is_own.then(|| call.name.to_string()));
                survey.has_imported_call |= call.is_qualified();
                survey.has_input_or_output |= !is_own && api::role(&call.name) == Role::InOut;
            }
            true
        };
        match node {
            ASTNode::Stmt(statement) => statement.walk(&mut Vec::new(), &mut look),
            ASTNode::Expr(expression) => expression.walk(&mut Vec::new(), &mut look),
            _ => true,
        };
        survey
    }

    fn token(&self, position: Position) -> usize {
        self.map.token_at(place(position).unwrap_or_default())
    }

    /// A box for some tokens, labelled with the comment above them or else with `code`.
    fn item(&self, shape: Shape, tokens: Range<usize>, code: String, survey: Survey) -> Item {
        let label = self.map.comment_above(tokens.start).unwrap_or(code);
        Item {
            shape,
            label,
            span: self.map.span(&tokens),
            calls: survey.own_call,
            is_silent: false,
        }
    }

    fn simple(&self, node: ASTNode) -> Item {
        let survey = self.survey(node);
        let tokens = self.map.statement(survey.first_place.unwrap_or_default());
        let shape = match survey {
            Survey {
                has_input_or_output: true,
                ..
            } => Shape::InOut,
            Survey {
                own_call: Some(_), ..
            }
            | Survey {
                has_imported_call: true,
                ..
            } => Shape::Subroutine,
            _ => Shape::Process,
        };
        let code = self.map.text(tokens.clone());
        self.item(
            shape,
            tokens,
            code.strip_prefix("let ").unwrap_or(&code).into(),
            survey,
        )
    }

    /// The diamond of an `if` or a `while`, whose test stands between its keyword and its body.
    fn test(&self, keyword: Position, parts: &FlowControl) -> Item {
        let first = self.token(keyword);
        let brace = self.token(parts.body.position());
        self.item(
            Shape::Decision,
            first..brace,
            format!("{}?", self.map.text(first + 1..brace)),
            self.survey((&parts.expr).into()),
        )
    }

    fn drawing_call<'s>(&self, statement: &'s Stmt) -> Option<&'s str> {
        let call = plain_call(statement)?;
        let draws = if call.is_qualified() {
            call.name.starts_with("draw_")
        } else {
            api::role(&call.name) == Role::Drawing
        };
        (draws && (call.is_qualified() || !self.own_functions.contains(call.name.as_str())))
            .then_some(call.name.as_str())
    }

    fn block(&self, statements: &[Stmt]) -> Vec<Step> {
        let mut steps = Vec::new();
        let both_draw = |a: &Stmt, b: &Stmt| {
            let opens_new_box = || {
                self.map
                    .comment_above(self.map.token_at(self.simple(b.into()).span.start))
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
                    let span =
                        self.simple(first.into()).span.start..self.simple(last.into()).span.end;
                    let summary =
                        || format!("{}: {}", self.lang.pick("Draw", "Çiz"), names.join(", "));
                    let label = self
                        .map
                        .comment_above(self.map.token_at(span.start))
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
            _ => vec![Step::Do(self.simple(expression.into()))],
        }
    }

    fn statement(&self, statement: &Stmt, steps: &mut Vec<Step>) {
        let junction = |position: Position| {
            Item::structural(Shape::Junction, "", place(position).unwrap_or_default())
        };
        let is_halt = plain_call(statement).is_some_and(|call| call.name == "halt")
            && !self.own_functions.contains("halt");
        let step = match statement {
            Stmt::Noop(_) | Stmt::Share(_) => return,
            _ if is_halt => self.jump(Jump::Return, statement),
            Stmt::Block(block) => return steps.extend(self.block(block.statements())),
            Stmt::Expr(expression) => return steps.extend(self.expression(expression)),
            Stmt::If(parts, keyword) => {
                let mut arms = vec![(
                    self.test(*keyword, parts),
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
                test: self.test(*keyword, parts),
                body: self.block(parts.body.statements()),
            },
            Stmt::Do(parts, flags, keyword) => {
                let first = self.token(parts.body.end_position()) + 1;
                let tokens = first
                    ..self
                        .map
                        .statement(self.map.span(&(first..first + 1)).start)
                        .end;
                let code = format!("{}?", self.map.text(first + 1..tokens.end));
                let test = Some(self.item(
                    Shape::Decision,
                    tokens,
                    code,
                    self.survey((&parts.expr).into()),
                ));
                Step::TestLast {
                    start: junction(*keyword),
                    body: self.block(parts.body.statements()),
                    test,
                    repeats_on_yes: !flags.contains(ASTFlags::NEGATED),
                }
            }
            Stmt::For(parts, keyword) => {
                let first = self.token(*keyword);
                let brace = self.token(parts.2.body.position());
                let split = (first..brace)
                    .find(|&token| self.map.word(token) == "in")
                    .unwrap_or(first);
                let name = self.map.text(first + 1..split);
                let items = self.map.text(split + 1..brace);
                let code = self.lang.pick(
                    format!("Another {name} in {items}?"),
                    format!("{items} içinde başka {name} var mı?"),
                );
                let test = Item {
                    is_silent: true,
                    ..self.item(
                        Shape::Decision,
                        first..brace,
                        code,
                        self.survey((&parts.2.expr).into()),
                    )
                };
                Step::TestFirst {
                    test,
                    body: self.block(parts.2.body.statements()),
                }
            }
            Stmt::TryCatch(parts, keyword) => {
                let first = self.token(*keyword);
                let start = self.item(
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
            Stmt::Return(_, flags, _) => self.jump(
                if flags.contains(ASTFlags::BREAK) {
                    Jump::Throw
                } else {
                    Jump::Return
                },
                statement,
            ),
            _ => Step::Do(self.simple(statement.into())),
        };
        steps.push(step);
    }

    fn jump(&self, kind: Jump, statement: &Stmt) -> Step {
        let mut item = self.simple(statement.into());
        let (keyword, words) = match kind {
            Jump::Break => ("break", self.lang.pick("Leave the loop", "Döngüden çık")),
            Jump::Continue => ("continue", self.lang.pick("Next round", "Sonraki tura geç")),
            Jump::Throw => ("throw", self.lang.pick("Error:", "Hata:")),
            Jump::Return => ("return", self.lang.pick("Return", "Döndür")),
        };
        match item.label.strip_prefix(keyword) {
            Some(value) => item.label = format!("{words}{value}"),
            None if item.label == "halt()" => item.label = self.lang.pick("End", "Bitir").into(),
            None => {}
        }
        Step::Jump(kind, item)
    }

    /// A function's last expression is its result, and ends it as a `return` would.
    fn mark_result(&self, steps: &mut [Step], body: &[Stmt]) {
        let (Some(Stmt::Expr(_) | Stmt::FnCall(..)), Some(step)) = (body.last(), steps.last_mut())
        else {
            return;
        };
        let Step::Do(item) = step else { return };
        let tokens = self.map.statement(item.span.start);
        if self.map.word(tokens.end) == "}"
            && item.shape != Shape::InOut
            && self.map.span(&tokens) == item.span
        {
            let code = format!("{} {}", self.lang.pick("Return", "Döndür"), item.label);
            *step = Step::Jump(
                Jump::Return,
                Item {
                    label: self.map.comment_above(tokens.start).unwrap_or(code),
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
        let first = self.token(keyword);
        let (brace, patterns) = self.map.switch_arms(first);
        let value = self.map.text(first + 1..brace);
        let mut tests = Vec::new();
        let mut otherwise = Vec::new();
        for (index, arm) in arms.iter().enumerate() {
            if Some(index) == default {
                otherwise = self.expression(&arm.rhs);
                continue;
            }
            let pattern = patterns.get(index).cloned().unwrap_or_default();
            let code = format!("{value} = {}?", self.map.text(pattern.clone()));
            tests.push((
                Item {
                    is_silent: true,
                    ..self.item(Shape::Decision, pattern, code, Survey::default())
                },
                self.expression(&arm.rhs),
            ));
        }
        // The script takes one step for the whole choice, and the first box stands for it.
        let head = self.item(
            Shape::Process,
            first..brace,
            value,
            self.survey(subject.into()),
        );
        match tests
            .first_mut()
            .filter(|_| self.map.comment_above(first).is_none())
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
