//! Free Pascal, with ptcgraph in the place of Turbo Pascal's Graph.

use crate::lang::translate::{
    program::{
        Action, Block, Count, Expression, Form, FunctionId, Statement, Type, VariableId, actions_in,
    },
    write::{Section, Syntax, Writer, in_camel_case, in_plain_letters, lone_if},
};

pub struct Pascal;

/// Where a statement stands.
#[derive(Clone, Copy)]
struct Position {
    /// A semicolon, or nothing before an `else`.
    ending: &'static str,
    /// Nothing follows it in its function, so a result needs no `Exit`.
    is_last: bool,
}

const INSIDE: Position = Position {
    ending: ";",
    is_last: false,
};

fn assignment(out: &mut Writer, target: &Expression, value: &Expression) -> Option<String> {
    let place = out.expression(target);
    match &value.form {
        Form::List(items) if items.is_empty() => Some(format!("{place} := nil")),
        Form::List(items)
            if !items[0].of.has_parts()
                && !items[0].of.is_words()
                && !value.has(&|part| part == target) =>
        {
            Some(format!(
                "{place} := [{}]",
                out.expressions(items).join(", ")
            ))
        }
        _ => out.assignment(target, value),
    }
}

/// A statement with no block in it, without its semicolon. It may be empty.
fn simple(out: &mut Writer, action: &Action, is_last: bool) -> Option<String> {
    Some(match action {
        Action::Declare(_, None) => String::new(),
        &Action::Declare(variable, Some(ref value)) => {
            let target = Expression::new(Form::Variable(variable), value.of.clone());
            assignment(out, &target, value).unwrap_or_default()
        }
        Action::Assign(target, value) => assignment(out, target, value).unwrap_or_default(),
        Action::Do(call) => {
            let code = out.expression(call);
            code.strip_suffix("()").unwrap_or(&code).into()
        }
        Action::Print { pieces, ends_line } => {
            let name = if *ends_line { "WriteLn" } else { "Write" };
            out.note_words(name, false);
            match out.expressions(pieces).join(", ") {
                pieces if pieces.is_empty() => name.into(),
                pieces => format!("{name}({pieces})"),
            }
        }
        Action::Break => "Break".into(),
        Action::Continue => "Continue".into(),
        Action::Return(None) => "Exit".into(),
        Action::Return(Some(value)) if is_last => format!("Result := {}", out.expression(value)),
        Action::Return(Some(value)) => format!("Exit({})", out.expression(value)),
        _ => return None,
    })
}

fn statements(out: &mut Writer, block: &Block, is_last: bool) {
    let last = block.iter().rfind(|one| one.action.is_code());
    out.indented(|out| {
        out.block_with(block, |out, one| {
            let is_last = is_last && last.is_some_and(|last| std::ptr::eq(last, one));
            statement(
                out,
                one,
                Position {
                    ending: ";",
                    is_last,
                },
            );
        });
    });
}

/// What follows a `then`, an `else` or a `do`.
fn body(out: &mut Writer, block: &Block, at: Position) {
    if let [only] = &block[..]
        && only.remark.is_none()
        && let Some(code) = simple(out, &only.action, at.is_last)
            .filter(|code| !code.is_empty() && !code.contains(';'))
    {
        return out.indented(|out| {
            out.origin = only.line;
            out.line(code + at.ending);
        });
    }
    out.line("begin");
    statements(out, block, at.is_last);
    out.line(format!("end{}", at.ending));
}

fn branches(out: &mut Writer, own: &Statement, start: &str, at: Position) {
    let Action::If(test, on_yes, on_no) = &own.action else {
        return;
    };
    out.origin = own.line;
    let test = out.expression(test);
    out.line(format!("{start}if {test} then"));
    if on_no.is_empty() {
        return body(out, on_yes, at);
    }
    body(out, on_yes, Position { ending: "", ..at });
    match lone_if(on_no) {
        Some(next) => branches(out, next, "else ", at),
        None => {
            out.line("else");
            body(out, on_no, at);
        }
    }
}

fn for_head(out: &mut Writer, count: &Count) -> String {
    let last = count
        .limit
        .clone()
        .plus(if count.reaches_limit { 0 } else { -count.step });
    let way = if count.step > 0 { "to" } else { "downto" };
    let (first, last) = (out.expression(&count.first), out.expression(&last));
    format!("for {} := {first} {way} {last} do", out.name(count.counter))
}

fn case(
    out: &mut Writer,
    subject: &Expression,
    arms: &[(Vec<Expression>, Block)],
    rest: &Block,
    at: Position,
) {
    let code = out.expression(subject);
    // Free Pascal would refuse a label that a shorter type, such as a literal's, cannot hold.
    let is_plain = matches!(subject.form, Form::Variable(_)) || subject.of != Type::Int;
    out.line(format!(
        "case {} of",
        if is_plain {
            code
        } else {
            format!("Int64({code})")
        }
    ));
    out.indented(|out| {
        for (values, arm) in arms {
            let labels = out.expressions(values).join(", ");
            out.line(labels + ":");
            body(out, arm, at);
        }
    });
    if !rest.is_empty() {
        out.line("else");
        statements(out, rest, at.is_last);
    }
    out.line("end;");
}

fn statement(out: &mut Writer, own: &Statement, at: Position) {
    let (head, block) = match &own.action {
        Action::If(..) => return branches(out, own, "", at),
        Action::Switch(subject, arms, rest) => return case(out, subject, arms, rest, at),
        Action::While(test, block) => (format!("while {} do", out.expression(test)), block),
        Action::Count(count, block) => (for_head(out, count), block),
        Action::Each(item, items, block) => {
            let mut code = out.expression(items);
            // One letter in quotes is no text.
            if items.as_text().is_some() {
                code = format!("string({code})");
            }
            (format!("for {} in {code} do", out.name(*item)), block)
        }
        Action::Repeat(block, test) => {
            out.line("repeat");
            statements(out, block, false);
            let test = out.expression(&test.clone().negated());
            return out.line(format!("until {test};"));
        }
        Action::Try(tried, caught, rescue) => {
            out.line("try");
            statements(out, tried, false);
            out.line("except");
            if let Some(caught) = *caught {
                let words = out.phrase_text("caught", &Type::Text);
                out.indented(|out| out.line(format!("{} := {words};", out.name(caught))));
            }
            out.mention("Exception");
            statements(out, rescue, false);
            return out.line("end;");
        }
        action => {
            let code = simple(out, action, at.is_last).filter(|code| !code.is_empty());
            return code.into_iter().for_each(|code| out.line(code + ";"));
        }
    };
    out.line(head);
    body(out, block, INSIDE);
}

/// A `var` section, with the names of one type on one line.
fn variables(out: &mut Writer, own: impl IntoIterator<Item = VariableId>) {
    let mut groups: Vec<(String, Vec<String>)> = Vec::new();
    for variable in own {
        let (of, name) = (out.type_of(variable), out.name(variable));
        match groups.iter_mut().find(|(own, _)| *own == of) {
            Some((_, names)) if names.iter().any(|own| own.eq_ignore_ascii_case(&name)) => {}
            Some((_, names)) => names.push(name),
            None => groups.push((of, vec![name])),
        }
    }
    out.origin = None;
    if !groups.is_empty() {
        out.line("var");
    }
    for (of, names) in groups {
        out.indented(|out| out.line(format!("{}: {of};", names.join(", "))));
    }
}

fn declared_in(block: &Block) -> impl Iterator<Item = VariableId> {
    actions_in(block)
        .into_iter()
        .filter_map(|action| match action {
            Action::Declare(variable, _) => Some(*variable),
            _ => action.inner_variable(),
        })
}

fn signature(out: &mut Writer, id: FunctionId) -> String {
    let function = &out.program.functions[id];
    let parameter = |out: &mut Writer, own: VariableId| {
        let way = if out.program.variables[own].is_reference {
            "var "
        } else {
            ""
        };
        format!("{way}{}: {}", out.name(own), out.type_of(own))
    };
    let parameters: Vec<String> = function
        .parameters
        .iter()
        .map(|&own| parameter(out, own))
        .collect();
    let mut head = out.names.functions[id].clone();
    if !parameters.is_empty() {
        head += &format!("({})", parameters.join("; "));
    }
    match function.result {
        Type::Nothing => format!("procedure {head};"),
        _ => format!("function {head}: {};", out.type_name(&function.result)),
    }
}

fn declarations(out: &mut Writer) {
    let program = out.program;
    if !program.constants.is_empty() {
        out.line("const");
    }
    out.indented(|out| {
        out.block_with(&program.constants, |out, statement| {
            if let Action::Declare(constant, Some(value)) = &statement.action {
                // With no type, one letter would be no text.
                let of = match value.as_text() {
                    Some(_) => format!(": {}", out.type_name(&value.of)),
                    None => String::new(),
                };
                let value = out.expression(value);
                out.line(format!("{}{of} = {value};", out.name(*constant)));
            }
        });
    });
    out.gap();
    variables(out, program.globals.iter().copied());
    out.gap();
    let early = (0..program.functions.len()).filter(|&id| program.is_called_early(id));
    let forwards: Vec<String> = early.map(|id| signature(out, id) + " forward;").collect();
    out.paragraph(&forwards);
    for (id, function) in program.functions.iter().enumerate() {
        out.block(&function.heading);
        out.origin = function.line;
        let head = signature(out, id);
        out.line(head);
        variables(out, declared_in(&function.body));
        out.line("begin");
        statements(out, &function.body, true);
        out.line("end;");
        out.gap();
    }
    variables(out, declared_in(&program.main));
    out.gap();
}

/// Turkish letters take two bytes, so a program that looks at letters needs wide ones.
fn needs_wide_letters(out: &Writer) -> bool {
    let looks_inside = |one: &Expression| match one.as_phrase() {
        Some((name, [first, ..])) if first.of.is_words() => {
            !matches!(name, "eq" | "ne" | "throw" | "parse_int" | "parse_float")
                && !name.starts_with("read_")
        }
        _ => one.of == Type::Letter,
    };
    let goes_through =
        |action: &Action| matches!(action, Action::Each(_, items, _) if items.of == Type::Text);
    out.has_turkish_text()
        || out.program.has(looks_inside)
        || out.program.actions().any(goes_through)
}

/// Whether the program opens the screen itself before it does anything else with it.
fn opens_screen(main: &Block) -> bool {
    let is_plain = |action: &&Action| match action {
        Action::Declare(_, value) => value.iter().all(|value| value.parts().is_empty()),
        _ => !action.is_code(),
    };
    match main
        .iter()
        .map(|one| &one.action)
        .find(|action| !is_plain(action))
    {
        Some(Action::Do(call)) => call.as_phrase().is_some_and(|(name, _)| {
            name.starts_with("init_graph") || name.starts_with("set_screen")
        }),
        _ => false,
    }
}

fn head(out: &mut Writer) {
    let name = in_camel_case(&in_plain_letters(&out.program.name));
    // The ending keeps it apart from the script's own names, and from Pascal's.
    let name = format!(
        "{}_{}",
        name.trim_start_matches(char::is_numeric),
        out.lang.pick("program", "programi")
    );
    out.paragraph(&[format!("program {name};")]);
    let needed = out.needed("import");
    let (switches, mut units): (Vec<&str>, Vec<&str>) = needed
        .iter()
        .partition(|line| line.ends_with('}') && !line.contains(','));
    out.paragraph(&[vec!["{$mode objfpc}{$H+}{$Q+}{$R+}"], switches].concat());
    if out.mentions("graph") && !out.mentions("crt") {
        units.retain(|unit| *unit != "Crt");
    }
    if !units.is_empty() {
        out.paragraph(&[format!(
            "uses {};",
            units.join(", ").replace("{$endif},", "{$endif}")
        )]);
    }
    let types = [out.parts(Section::Pointers), out.parts(Section::Types)].concat();
    if !types.is_empty() {
        out.line("type");
        out.indented(|out| out.paragraph(&types));
    }
    for part in out.parts(Section::Helpers) {
        out.paragraph(&[part]);
    }
}

impl Syntax for Pascal {
    fn phrasebook(&self) -> &'static str {
        include_str!("pascal.txt")
    }

    fn quoted(&self, words: &str, _: bool) -> String {
        let escaped = |letter: char| match letter {
            '\'' => "''".into(),
            _ if letter.is_control() => format!("'#{}'", u32::from(letter)),
            _ => letter.to_string(),
        };
        let mut code = String::new();
        for run in words
            .chars()
            .collect::<Vec<char>>()
            .chunk_by(|a, b| !a.is_control() && !b.is_control())
        {
            let inside: String = run.iter().copied().map(escaped).collect();
            code += &if run[0].is_control() {
                inside.trim_matches('\'').into()
            } else {
                format!("'{inside}'")
            };
        }
        if code.is_empty() { "''".into() } else { code }
    }

    fn join(&self, out: &mut Writer, pieces: &[Expression]) -> String {
        let code = |piece: &Expression| match piece.of {
            Type::Letter => out.expression(piece),
            _ => out.as_text(piece),
        };
        let codes = pieces.iter().map(code).collect();
        out.sum_of(codes)
    }

    fn composite(&self, out: &mut Writer, of: &Type, parts: Vec<String>) -> String {
        format!("{}({})", out.phrase_text("make", of), parts.join(", "))
    }

    fn statement(&self, out: &mut Writer, own: &Statement) {
        statement(out, own, INSIDE);
    }

    fn program(&self, out: &mut Writer) {
        let program = out.program;
        for (word, holds) in [
            ("wide_letters", needs_wide_letters(out)),
            ("own_palette", program.has_own_palette),
            ("fractions", program.has(|one| one.of == Type::Real)),
        ] {
            if holds {
                out.mention(word);
            }
        }
        let declarations = out.apart(declarations);
        let main = out.apart(|out| statements(out, &program.main, false));
        let mut start: Vec<String> = out.needed("start").into_iter().map(String::from).collect();
        let has_graph = out.mentions("graph");
        if has_graph && !opens_screen(&program.main) {
            start.push(out.say("open_screen", &Type::Nothing, &["320"]) + ";");
        }
        out.block(&program.heading);
        head(out);
        out.add(declarations);
        out.origin = None;
        out.line("begin");
        out.indented(|out| start.iter().for_each(|line| out.line(line)));
        out.add(main);
        if has_graph {
            let why = out.lang.pick(
                "The picture stays until a key is pressed.",
                "Resim, bir tuşa basılana kadar kalır.",
            );
            out.indented(|out| out.line(format!("ReadKey;  // {why}\nCloseGraph;")));
        }
        out.line("end.");
    }
}
