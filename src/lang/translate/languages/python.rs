//! Python 3. The main program stands at the file's top level, as a first course writes it.

use crate::lang::translate::{
    program::{Action, Block, Count, Expression, Form, Function, Statement, Type, actions_in},
    write::{Section, Syntax, Writer, lone_if, with_backslashes},
};

pub struct Python;

fn suite(out: &mut Writer, head: &str, first: Option<String>, body: &Block) {
    out.line(format!("{head}:"));
    out.indented(|out| {
        let lines = out.apart(|out| {
            first.iter().for_each(|line| out.line(line));
            out.block(body);
        });
        let is_empty = lines
            .iter()
            .all(|line| line.text.trim_start().starts_with('#') || line.text.is_empty());
        out.add(lines);
        if is_empty {
            out.line("pass");
        }
    });
}

fn branches(out: &mut Writer, statement: &Statement, keyword: &str) {
    let Action::If(test, on_yes, on_no) = &statement.action else {
        return;
    };
    out.origin = statement.line;
    let head = format!("{keyword} {}", out.expression(test));
    suite(out, &head, None, on_yes);
    match lone_if(on_no) {
        Some(next) => branches(out, next, "elif"),
        None if on_no.is_empty() => {}
        None => suite(out, "else", None, on_no),
    }
}

fn range(out: &mut Writer, count: &Count) -> String {
    let limit = count.limit.clone().plus(count.reaches_limit.into());
    let mut parts = out.expressions(&[count.first.clone(), limit]);
    match count.step {
        1 if parts[0] == "0" => _ = parts.remove(0),
        1 => {}
        step => parts.push(step.to_string()),
    }
    out.note_words("range", false);
    format!("range({})", parts.join(", "))
}

/// The line that lets a function set the globals that it does.
fn global_line(out: &Writer, function: &Function) -> Option<String> {
    let actions = actions_in(&function.body);
    let is_set = |&&global: &&usize| {
        let sets = |action: &&Action| matches!(action, Action::Assign(target, _) if target.form == Form::Variable(global));
        actions.iter().any(sets)
    };
    let set = out.program.globals.iter().filter(is_set);
    let names: Vec<String> = set.map(|&global| out.name(global)).collect();
    (!names.is_empty()).then(|| format!("global {}", names.join(", ")))
}

/// Python's style has two empty lines around a definition.
fn wide_gap(out: &mut Writer) {
    out.gap();
    out.origin = None;
    out.line("");
}

impl Syntax for Python {
    fn phrasebook(&self) -> &'static str {
        include_str!("python.txt")
    }

    fn quoted(&self, words: &str, _: bool) -> String {
        with_backslashes(words, '"', |code| format!("\\u{code:04x}"))
    }

    /// An f-string, unless a piece has a sign that cannot stand in one.
    fn join(&self, out: &mut Writer, pieces: &[Expression]) -> String {
        let codes = out.expressions(pieces);
        let fits = |(piece, code): (&Expression, &String)| {
            piece.as_text().is_some() || !code.contains(['"', '\'', '\\', '{', '#', ':', '!'])
        };
        let has_words = pieces
            .iter()
            .any(|piece| piece.as_text().is_some() || piece.of == Type::Int);
        if !has_words || !pieces.iter().zip(&codes).all(fits) {
            let texts = pieces.iter().map(|piece| out.as_text(piece)).collect();
            return out.sum_of(texts);
        }
        let inside = |(piece, code): (&Expression, String)| match piece.as_text() {
            Some(_) => code[1..code.len() - 1]
                .replace('{', "{{")
                .replace('}', "}}"),
            None => format!("{{{code}}}"),
        };
        format!(
            "f\"{}\"",
            pieces.iter().zip(codes).map(inside).collect::<String>()
        )
    }

    fn composite(&self, out: &mut Writer, of: &Type, parts: Vec<String>) -> String {
        let Type::Record(record) = *of else {
            return format!("[{}]", parts.join(", "));
        };
        let fields = out.names.fields[record].iter().zip(parts);
        let fields: Vec<String> = fields
            .map(|(name, value)| format!("{name}={value}"))
            .collect();
        format!("{}({})", out.type_name(of), fields.join(", "))
    }

    fn statement(&self, out: &mut Writer, statement: &Statement) {
        let code = match &statement.action {
            Action::Declare(variable, Some(value)) => {
                format!("{} = {}", out.name(*variable), out.expression(value))
            }
            Action::Assign(
                target,
                Expression {
                    form: Form::Join(pieces),
                    ..
                },
            ) if pieces.len() > 1 && pieces[0] == *target => {
                let rest = Expression::new(Form::Join(pieces[1..].to_vec()), Type::Text);
                format!("{} += {}", out.expression(target), out.expression(&rest))
            }
            Action::Assign(target, value) => match out.assignment(target, value) {
                Some(code) => code,
                None => return,
            },
            Action::Do(call) => out.expression(call),
            Action::Print { pieces, ends_line } => {
                let mut arguments = match &pieces[..] {
                    [] | [_] => out.expressions(pieces),
                    _ => vec![self.join(out, pieces)],
                };
                arguments.extend((!ends_line).then(|| "end=\"\"".into()));
                format!("print({})", arguments.join(", "))
            }
            Action::Break => "break".into(),
            Action::Continue => "continue".into(),
            Action::Return(None) => "return".into(),
            Action::Return(Some(value)) => format!("return {}", out.expression(value)),
            Action::If(..) => return branches(out, statement, "if"),
            Action::While(test, body) => {
                let head = format!("while {}", out.expression(test));
                return suite(out, &head, None, body);
            }
            Action::Count(count, body) => {
                let head = format!("for {} in {}", out.name(count.counter), range(out, count));
                return suite(out, &head, None, body);
            }
            Action::Each(item, items, body) => {
                let head = format!("for {} in {}", out.name(*item), out.expression(items));
                return suite(out, &head, None, body);
            }
            Action::Try(body, caught, rescue) => {
                suite(out, "try", None, body);
                let error = out.lang.pick("failure", "aksilik");
                out.note_words(&format!("str {error}"), false);
                let words = caught.map(|caught| format!("{} = str({error})", out.name(caught)));
                let head = caught.map_or("except Exception".into(), |_| {
                    format!("except Exception as {error}")
                });
                return suite(out, &head, words, rescue);
            }
            _ => return,
        };
        out.line(code);
    }

    fn program(&self, out: &mut Writer) {
        let program = out.program;
        let constants = out.apart(|out| out.block(&program.constants));
        let body = out.apart(|out| {
            for (id, function) in program.functions.iter().enumerate() {
                out.block(&function.heading);
                out.origin = function.line;
                let parameters: Vec<String> = function
                    .parameters
                    .iter()
                    .map(|&own| out.name(own))
                    .collect();
                let head = format!("def {}({})", out.names.functions[id], parameters.join(", "));
                suite(out, &head, global_line(out, function), &function.body);
                wide_gap(out);
            }
            out.block(&program.main);
        });
        let calls_back = |(id, function): (usize, &Function)| {
            let is_call =
                |one: &Expression| matches!(one.form, Form::Call(callee, _) if callee >= id);
            let mut values = actions_in(&function.body)
                .into_iter()
                .flat_map(Action::expressions);
            values.any(|value| value.has(&is_call))
        };
        if program.functions.iter().enumerate().any(calls_back) {
            out.mention("recursion");
        }
        let start = out.needed("start");
        out.block(&program.heading);
        out.gap();
        let imports = out.needed("import");
        out.paragraph(&imports);
        out.paragraph(&start);
        out.add(constants);
        out.gap();
        for part in [out.parts(Section::Types), out.parts(Section::Helpers)].concat() {
            out.paragraph(&[part]);
            wide_gap(out);
        }
        out.add(body);
    }
}
