//! A script as an algorithm in numbered steps, as a first-year course writes one. A loop is a test
//! and a jump back.

use super::boxes::{Reader, Sentence};
use crate::lang::{
    questions::line::Line,
    tree::{Kind, NodeId},
};

struct Step {
    words: String,
    depth: usize,
    line: Option<usize>,
    comment: Option<String>,
    /// The index of the step that it ends by going to.
    jump: Option<usize>,
}

/// The jumps inside a loop, whose targets are known only once it is written.
#[derive(Default)]
struct OpenLoop {
    breaks: Vec<usize>,
    continues: Vec<usize>,
}

struct Algorithm<'a> {
    reader: &'a Reader<'a>,
    steps: Vec<Step>,
    depth: usize,
    loops: Vec<OpenLoop>,
}

impl Algorithm<'_> {
    fn say(&self, english: &'static str, turkish: &'static str) -> &'static str {
        self.reader.lang.pick(english, turkish)
    }

    /// `token` is where it stands in the script.
    fn add(&mut self, words: String, token: Option<usize>) -> usize {
        let tokens = self.reader.tokens;
        let line = token.map(|token| tokens.place(token).line);
        let is_first_of_line = self
            .steps
            .iter()
            .rev()
            .take(2)
            .all(|step| step.line != line);
        self.steps.push(Step {
            words,
            depth: self.depth,
            line,
            comment: token
                .filter(|_| is_first_of_line)
                .and_then(|token| tokens.comment_above(token)),
            jump: None,
        });
        self.steps.len() - 1
    }

    fn add_jump(&mut self, condition: String, token: Option<usize>, target: usize) -> usize {
        let step = self.add(condition, token);
        self.steps[step].jump = Some(target);
        step
    }

    fn condition(&self, test: &str) -> String {
        self.reader
            .lang
            .pick(format!("IF {test} THEN"), format!("EĞER {test} İSE"))
    }

    fn test(&self, node: NodeId) -> String {
        self.reader
            .plan(node)
            .unwrap_or_else(|| self.reader.value_in_words(node))
    }

    fn inside(&mut self, write: impl FnOnce(&mut Self)) {
        self.depth += 1;
        write(self);
        self.depth -= 1;
    }

    /// `gives_value` tells that its last expression is a function's result.
    fn block(&mut self, block: NodeId, gives_value: bool) {
        let statements = self.reader.tree.children(block);
        for (index, &node) in statements.iter().enumerate() {
            self.statement(node, gives_value && index + 1 == statements.len());
        }
    }

    /// `round_end` writes what ends each round, and is given the loop's first step.
    fn repeat(
        &mut self,
        first: usize,
        body: impl FnOnce(&mut Self),
        round_end: impl FnOnce(&mut Self),
    ) {
        self.loops.push(OpenLoop::default());
        body(self);
        let end = self.steps.len();
        round_end(self);
        // A round's end that is only a jump back need not be visited.
        let is_bare = self.steps.len() == end + 1 && self.steps[end].words.is_empty();
        let open = self.loops.pop().unwrap_or_default();
        for step in open.continues {
            self.steps[step].jump = Some(if is_bare { first } else { end });
        }
        for step in open.breaks {
            self.steps[step].jump = Some(self.steps.len());
        }
    }

    /// A loop whose test comes first. `start` and `next` are its own steps in each round.
    fn test_first(
        &mut self,
        node: NodeId,
        test: &str,
        start: Option<String>,
        next: Option<String>,
    ) {
        let token = Some(self.reader.first_token(node));
        let first = self.add(self.condition(test), token);
        self.inside(|this| {
            let body = |this: &mut Self| {
                start
                    .into_iter()
                    .for_each(|start| _ = this.add(start, token));
                this.block(this.reader.tree.child(node, 1), false);
            };
            this.repeat(first, body, |this| {
                next.into_iter().for_each(|next| _ = this.add(next, None));
                this.add_jump(String::new(), None, first);
            });
        });
        let after = self.steps.len() + 1;
        self.steps[first].words += &self.reader.lang.pick(
            format!("  (if not, go to step {after})"),
            format!("  (değilse {after}. adıma git)"),
        );
    }

    fn for_loop(&mut self, node: NodeId) {
        let lang = self.reader.lang;
        let (name, items, count) = self.reader.for_head(node);
        let Some(count) = count else {
            let test = lang.pick(
                format!("{items} has another item"),
                format!("{items} içinde başka eleman var"),
            );
            let start = lang.pick(
                format!("{name} = the next item"),
                format!("{name} = sıradaki eleman"),
            );
            return self.test_first(node, &test, Some(start), None);
        };
        self.add(
            format!("{name} = {}", count.first),
            Some(self.reader.first_token(node)),
        );
        let next = format!("{name} = {name} {}", count.step);
        self.test_first(node, &format!("{name} {}", count.limit), None, Some(next));
    }

    fn test_last(&mut self, node: NodeId, body: NodeId, test: Option<(NodeId, bool)>) {
        let first = self.steps.len();
        let (condition, token) = match test {
            None => (String::new(), None),
            Some((test, until)) => {
                let words = self.test(test);
                let unless = self.reader.lang.pick(
                    format!("IF NOT ({words}) THEN"),
                    format!("EĞER {words} DEĞİLSE"),
                );
                (
                    if until {
                        unless
                    } else {
                        self.condition(&words)
                    },
                    Some(self.reader.first_token(test)),
                )
            }
        };
        let round_end = |this: &mut Self| _ = this.add_jump(condition, token, first);
        self.repeat(first, |this| this.block(body, false), round_end);
        let comment = self
            .reader
            .tokens
            .comment_above(self.reader.first_token(node));
        self.steps[first].comment = self.steps[first].comment.take().or(comment);
    }

    fn arm(&mut self, head: String, token: Option<usize>, body: NodeId, gives_value: bool) {
        self.add(head, token);
        self.inside(|this| this.block(body, gives_value));
    }

    fn branches(&mut self, node: NodeId, start: &str, gives_value: bool) {
        let tree = self.reader.tree;
        let head = format!("{start}{}", self.condition(&self.test(tree.child(node, 0))));
        self.arm(
            head,
            Some(self.reader.first_token(node)),
            tree.child(node, 1),
            gives_value,
        );
        match *tree.children(tree.child(node, 2)) {
            [] => {}
            [only] if *tree.kind(only) == Kind::If => {
                self.branches(only, self.say("ELSE ", "DEĞİLSE, "), gives_value)
            }
            _ => self.arm(
                self.say("ELSE", "DEĞİLSE").into(),
                None,
                tree.child(node, 2),
                gives_value,
            ),
        }
    }

    fn switch(&mut self, node: NodeId, gives_value: bool) {
        let tree = self.reader.tree;
        let subject = self.reader.value_in_words(tree.child(node, 0));
        let (pairs, _) = tree.children(node)[1..].as_chunks();
        for (index, &[pattern, body]) in pairs.iter().enumerate() {
            let start = if index == 0 {
                ""
            } else {
                self.say("ELSE ", "DEĞİLSE, ")
            };
            let cases = tree
                .text(pattern)
                .replace(" | ", self.say(" OR ", " VEYA "));
            let head = match cases.as_str() {
                "_" => self.say("ELSE", "DEĞİLSE").into(),
                _ => format!("{start}{}", self.condition(&format!("{subject} = {cases}"))),
            };
            let token = self
                .reader
                .first_token(if index == 0 { node } else { pattern });
            self.arm(head, Some(token), body, gives_value);
        }
    }

    fn statement(&mut self, node: NodeId, gives_value: bool) {
        let (reader, tree) = (self.reader, self.reader.tree);
        let token = Some(reader.first_token(node));
        let value = tree
            .children(node)
            .first()
            .map(|&value| reader.value_in_words(value));
        let with = |verb: &str, words: &str| format!("{verb} {words}").trim_end().to_owned();
        let words = match *tree.kind(node) {
            Kind::Block => return self.block(node, gives_value),
            Kind::If => return self.branches(node, "", gives_value),
            Kind::Switch { .. } => return self.switch(node, gives_value),
            Kind::While if tree.token_range(tree.child(node, 0)).is_empty() => {
                return self.test_last(node, tree.child(node, 1), None);
            }
            Kind::While => {
                return self.test_first(node, &self.test(tree.child(node, 0)), None, None);
            }
            Kind::Do { until } => {
                return self.test_last(
                    node,
                    tree.child(node, 0),
                    Some((tree.child(node, 1), until)),
                );
            }
            Kind::For { .. } => return self.for_loop(node),
            Kind::Try => {
                self.arm(
                    self.say("TRY", "DENE").into(),
                    token,
                    tree.child(node, 0),
                    gives_value,
                );
                return self.arm(
                    self.say("IF IT FAILS", "HATA OLURSA").into(),
                    None,
                    tree.child(node, 1),
                    false,
                );
            }
            ref jump @ (Kind::Break | Kind::Continue) => {
                let step = self.add(String::new(), token);
                if let Some(open) = self.loops.last_mut() {
                    if *jump == Kind::Break {
                        &mut open.breaks
                    } else {
                        &mut open.continues
                    }
                    .push(step);
                }
                return;
            }
            _ if reader.ends_script(node) => self.say("END", "BİTİR").into(),
            Kind::Return => match value {
                Some(value) => with(self.say("RETURN", "DÖNDÜR"), &value),
                None => self.say("RETURN", "GERİ DÖN").into(),
            },
            Kind::Throw => with(
                self.say("FAIL WITH", "HATA VER"),
                &value.unwrap_or_default(),
            ),
            _ => match reader.sentence(node) {
                Sentence::Read(name) => with(self.say("READ", "OKU"), &name),
                Sentence::Write(values) => with(self.say("WRITE", "YAZ"), &values),
                Sentence::Plan(words) => words,
                Sentence::Other(code) if gives_value && reader.is_result(node) => {
                    with(self.say("RETURN", "DÖNDÜR"), &code)
                }
                Sentence::Other(code) if tree.call(node).is_some() => {
                    with(self.say("CALL", "ÇAĞIR"), &code)
                }
                Sentence::Other(code) => code,
            },
        };
        self.add(words, token);
    }

    fn into_lines(self) -> impl Iterator<Item = Line> {
        let (lang, width) = (self.reader.lang, self.steps.len().to_string().len());
        self.steps.into_iter().zip(1..).map(move |(step, number)| {
            let go_to = |target: usize| {
                lang.pick(
                    format!("GO TO STEP {}", target + 1),
                    format!("{}. ADIMA GİT", target + 1),
                )
            };
            let words = format!(
                "{} {}",
                step.words,
                step.jump.map(go_to).unwrap_or_default()
            );
            let comment = step
                .comment
                .map(|comment| format!("  ({comment})"))
                .unwrap_or_default();
            Line {
                text: format!(
                    "{number:>width$}. {}{}{comment}",
                    "    ".repeat(step.depth),
                    words.trim()
                ),
                origin: step.line,
            }
        })
    }
}

/// Each of the blocks with whether it gives a value, from START to END.
fn numbered(reader: &Reader, blocks: &[(NodeId, bool)]) -> Vec<Line> {
    let mut algorithm = Algorithm {
        reader,
        steps: Vec::new(),
        depth: 0,
        loops: Vec::new(),
    };
    algorithm.add(algorithm.say("START", "BAŞLA").into(), None);
    for &(block, gives_value) in blocks {
        algorithm.block(block, gives_value);
    }
    algorithm.add(algorithm.say("END", "BİTİR").into(), None);
    algorithm.into_lines().collect()
}

/// The main program, and then each function but the tests.
pub fn lines(reader: &Reader) -> Vec<Line> {
    let tree = reader.tree;
    let (main, others): (Vec<_>, Vec<_>) = tree
        .named_functions(0)
        .partition(|function| function.name == "main");
    let top_level = &tree.functions[tree.files[0].top_level];
    let blocks: Vec<_> = [top_level]
        .into_iter()
        .chain(main)
        .map(|function| (function.body, false))
        .collect();
    let mut lines = numbered(reader, &blocks);
    for function in others
        .into_iter()
        .filter(|function| !function.name.starts_with("test_"))
    {
        let heading = Line {
            text: format!(
                "{} {}",
                reader.lang.pick("FUNCTION", "FONKSİYON"),
                tree.usage(function)
            ),
            origin: Some(function.place.line),
        };
        lines.extend([Line::default(), heading]);
        lines.extend(numbered(reader, &[(function.body, true)]));
    }
    lines
}
