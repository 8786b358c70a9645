//! C# as Mono and .NET both take it: one class with static methods.

use super::braces::{Braces, declaration};
use crate::lang::translate::{
    program::{Action, Expression, Form, Statement, Type},
    write::{Section, Syntax, Writer, with_backslashes},
};

pub struct CSharp;

const BRACES: Braces = Braces {
    have_own_lines: true,
};

fn members(out: &mut Writer) {
    let program = out.program;
    out.block_with(&program.constants, |out, statement| {
        if let Action::Declare(constant, Some(value)) = &statement.action {
            let code = format!(
                "const {} = {};",
                declaration(out, *constant),
                out.expression(value)
            );
            out.line(code);
        }
    });
    out.gap();
    let globals = program.globals.iter();
    let globals: Vec<String> = globals
        .map(|&own| format!("static {};", declaration(out, own)))
        .collect();
    out.paragraph(&globals);
    for (id, function) in program.functions.iter().enumerate() {
        out.block(&function.heading);
        out.origin = function.line;
        let parameters: Vec<String> = function
            .parameters
            .iter()
            .map(|&own| declaration(out, own))
            .collect();
        let result = out.type_name(&function.result);
        let head = format!(
            "static {result} {}({})",
            out.names.functions[id],
            parameters.join(", ")
        );
        BRACES.whole(out, &head, &function.body);
        out.gap();
    }
}

impl Syntax for CSharp {
    fn phrasebook(&self) -> &'static str {
        include_str!("csharp.txt")
    }

    fn quoted(&self, words: &str, is_letter: bool) -> String {
        let quote = if is_letter { '\'' } else { '"' };
        with_backslashes(words, quote, |code| format!("\\u{code:04x}"))
    }

    fn join(&self, out: &mut Writer, pieces: &[Expression]) -> String {
        let mut codes = out.expressions(pieces);
        // Two numbers or letters would be added up.
        if pieces.iter().take(2).all(|piece| piece.of != Type::Text) {
            codes.insert(0, "\"\"".into());
        }
        out.sum_of(codes)
    }

    fn composite(&self, out: &mut Writer, of: &Type, mut parts: Vec<String>) -> String {
        if let Type::Record(record) = *of {
            let fields = out.names.fields[record].iter().zip(parts);
            parts = fields
                .map(|(name, value)| format!("{name} = {value}"))
                .collect();
        }
        format!("new {} {{ {} }}", out.type_name(of), parts.join(", "))
    }

    fn statement(&self, out: &mut Writer, statement: &Statement) {
        match &statement.action {
            Action::Print { pieces, ends_line } => {
                let words = match &pieces[..] {
                    [] => String::new(),
                    [only] => out.expression(only),
                    _ => self.join(out, pieces),
                };
                out.line(format!(
                    "Console.Write{}({words});",
                    if *ends_line { "Line" } else { "" }
                ));
            }
            Action::Assign(
                target,
                value @ Expression {
                    form: Form::Join(pieces),
                    ..
                },
            ) => {
                let code = match pieces.split_first() {
                    Some((first, [only])) if first == target => {
                        format!("{} += {}", out.expression(target), out.expression(only))
                    }
                    _ => format!("{} = {}", out.expression(target), out.expression(value)),
                };
                out.line(code + ";");
            }
            Action::Each(item, items, body) => {
                let head = format!(
                    "foreach ({} in {})",
                    declaration(out, *item),
                    out.expression(items)
                );
                BRACES.whole(out, &head, body);
            }
            Action::Try(body, caught, rescue) => {
                BRACES.open(out, "try");
                out.indented(|out| out.block(body));
                let error = out.lang.pick("failure", "aksilik");
                out.note_words(error, false);
                BRACES.go_on(
                    out,
                    &caught.map_or("catch (Exception)".into(), |_| {
                        format!("catch (Exception {error})")
                    }),
                );
                out.indented(|out| {
                    if let Some(caught) = *caught {
                        let own = declaration(out, caught);
                        out.line(format!("{own} = {error}.Message;"));
                    }
                    out.block(rescue);
                });
                out.line("}");
            }
            _ => BRACES.statement(out, statement),
        }
    }

    fn program(&self, out: &mut Writer) {
        let program = out.program;
        let members = out.apart(|out| out.indented(members));
        let main =
            out.apart(|out| out.indented(|out| out.indented(|out| out.block(&program.main))));
        if out.has_turkish_text() {
            out.mention("turkish_text");
        }
        let start = out.needed("start");
        out.block(&program.heading);
        out.gap();
        let imports = [vec!["using System;"], out.needed("import")].concat();
        out.paragraph(&imports);
        for part in out.parts(Section::Types) {
            out.paragraph(&[part]);
        }
        BRACES.open(out, "class Program");
        out.add(members);
        out.indented(|out| {
            BRACES.open(out, "static void Main()");
            out.indented(|out| start.iter().for_each(|line| out.line(line)));
            out.add(main);
            out.line("}");
            for part in out.parts(Section::Helpers) {
                out.gap();
                out.line(part);
            }
        });
        out.line("}");
    }
}
