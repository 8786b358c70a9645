//! C99, which gcc takes with `-Wall -Werror`. A text is UTF-8, and an array is a struct that knows
//! its length.

use super::braces::{Braces, declaration};
use crate::lang::translate::{
    program::{Action, Expression, Form, FunctionId, Statement, Type, VariableId},
    write::{Section, Syntax, Writer, with_backslashes},
};

pub struct C;

const BRACES: Braces = Braces {
    have_own_lines: false,
};

/// The arguments of a `printf` that shows these pieces.
fn format_arguments(out: &mut Writer, pieces: &[Expression], ending: &str) -> String {
    let mut format = String::new();
    let mut values = Vec::new();
    for piece in pieces {
        match (piece.as_text(), &piece.of) {
            (Some(words), _) => format += &words.replace('%', "%%"),
            (_, Type::Int) => {
                format += "%lld";
                values.push(out.widened(piece));
            }
            _ => {
                format += "%s";
                values.push(out.as_text(piece));
            }
        }
    }
    values.insert(0, C.quoted(&(format + ending), false));
    values.join(", ")
}

/// gcc refuses a variable that is only ever written.
fn is_read(out: &Writer, variable: VariableId) -> bool {
    let is_it = |one: &Expression| one.form == Form::Variable(variable);
    out.program.actions().any(|action| match action {
        Action::Assign(target, value) => {
            let mut root = target;
            while let Form::Field(holder, _) = &root.form {
                root = holder;
            }
            !is_it(root) && (target.has(&is_it) || value.has(&is_it))
        }
        _ => action.expressions().iter().any(|value| value.has(&is_it)),
    })
}

fn signature(out: &mut Writer, id: FunctionId) -> String {
    let function = &out.program.functions[id];
    let parameter =
        |out: &mut Writer, own: VariableId| match out.program.variables[own].is_reference {
            true => format!("{} *{}", out.type_of(own), out.name(own)),
            false => declaration(out, own),
        };
    let parameters: Vec<String> = function
        .parameters
        .iter()
        .map(|&own| parameter(out, own))
        .collect();
    let parameters = if parameters.is_empty() {
        "void".into()
    } else {
        parameters.join(", ")
    };
    let result = out.type_name(&function.result);
    let space = if result.ends_with('*') { "" } else { " " };
    format!("{result}{space}{}({parameters})", out.names.functions[id])
}

fn declarations(out: &mut Writer) {
    let program = out.program;
    out.block_with(&program.constants, |out, statement| {
        if let Action::Declare(constant, Some(value)) = &statement.action {
            let own = declaration(out, *constant);
            let own = if own.contains('*') {
                own.replace('*', "*const ")
            } else {
                format!("const {own}")
            };
            let value = out.expression(value);
            out.line(format!("{own} = {value};"));
        }
    });
    out.gap();
    let globals: Vec<String> = program
        .globals
        .iter()
        .map(|&global| declaration(out, global) + ";")
        .collect();
    out.paragraph(&globals);
    let early = (0..program.functions.len()).filter(|&id| program.is_called_early(id));
    let prototypes: Vec<String> = early.map(|id| signature(out, id) + ";").collect();
    out.paragraph(&prototypes);
    for (id, function) in program.functions.iter().enumerate() {
        out.block(&function.heading);
        out.origin = function.line;
        let head = signature(out, id);
        BRACES.whole(out, &head, &function.body);
        out.gap();
    }
}

impl Syntax for C {
    fn phrasebook(&self) -> &'static str {
        include_str!("c.txt")
    }

    fn quoted(&self, words: &str, is_letter: bool) -> String {
        let in_octal = |code: u32| match code {
            ..0x80 => format!("\\{code:03o}"),
            _ => char::from_u32(code).map(String::from).unwrap_or_default(),
        };
        match is_letter {
            true if words.is_ascii() => with_backslashes(words, '\'', in_octal),
            true => format!("U'{words}'"),
            // Two question marks and a sign would be a trigraph.
            false => with_backslashes(words, '"', in_octal)
                .replace("??", "?\\?")
                .replace("??", "?\\?"),
        }
    }

    fn join(&self, out: &mut Writer, pieces: &[Expression]) -> String {
        let arguments = format_arguments(out, pieces, "");
        format!("{}({arguments})", out.phrase_text("make_text", &Type::Text))
    }

    fn composite(&self, out: &mut Writer, of: &Type, parts: Vec<String>) -> String {
        let Type::Record(record) = *of else {
            return out
                .say("list_of", of, &[&parts.len().to_string()])
                .replace("…", &parts.join(", "));
        };
        let fields = out.names.fields[record].iter().zip(parts);
        let fields: Vec<String> = fields
            .map(|(name, value)| format!(".{name} = {value}"))
            .collect();
        format!("({}){{{}}}", out.type_name(of), fields.join(", "))
    }

    fn statement(&self, out: &mut Writer, statement: &Statement) {
        match &statement.action {
            Action::Print { pieces, ends_line } => {
                out.note_words("printf", false);
                let arguments = format_arguments(out, pieces, if *ends_line { "\n" } else { "" });
                out.line(format!("printf({arguments});"));
            }
            &Action::Declare(variable, _) if !is_read(out, variable) => {
                BRACES.statement(out, statement);
                out.line(format!("(void){};", out.name(variable)));
            }
            Action::Declare(variable, Some(value)) => {
                let (own, code) = (declaration(out, *variable), out.expression(value));
                // A declaration has its type already.
                let cast = format!("({})", out.type_name(&value.of));
                let is_whole = matches!(value.form, Form::Record(_) | Form::List(_))
                    || value.parts().is_empty();
                let code = code
                    .strip_prefix(&cast)
                    .filter(|_| is_whole)
                    .unwrap_or(&code);
                out.line(format!("{own} = {code};"));
            }
            _ => BRACES.statement(out, statement),
        }
    }

    fn program(&self, out: &mut Writer) {
        let program = out.program;
        let functions = out.apart(declarations);
        let main = out.apart(|out| out.indented(|out| out.block(&program.main)));
        if out.has_turkish_text() {
            out.mention("turkish_text");
        }
        let start = out.needed("start");
        out.block(&program.heading);
        out.gap();
        let imports = out.needed("import");
        out.paragraph(&imports);
        out.paragraph(&out.parts(Section::Pointers));
        for part in [out.parts(Section::Types), out.parts(Section::Helpers)].concat() {
            out.paragraph(&[part]);
        }
        out.add(functions);
        out.origin = None;
        out.line("int main(void) {");
        out.indented(|out| {
            start
                .iter()
                .for_each(|line| out.line(line.replace("\\n", "\n")))
        });
        out.add(main);
        out.line("    return 0;\n}");
    }
}
