//! The statements that C and C# write alike.

use crate::lang::translate::{
    program::{Action, Block, Count, Expression, Statement, Type, VariableId, never_ends},
    write::{Writer, lone_if},
};

#[derive(Clone, Copy)]
pub struct Braces {
    /// C#'s habit.
    pub have_own_lines: bool,
}

pub fn declaration(out: &mut Writer, variable: VariableId) -> String {
    let of = out.type_of(variable);
    let space = if of.ends_with('*') { "" } else { " " };
    format!("{of}{space}{}", out.name(variable))
}

fn for_head(out: &mut Writer, count: &Count) -> String {
    let counter = out.name(count.counter);
    let sign = match (count.step > 0, count.reaches_limit) {
        (true, true) => "le",
        (true, false) => "lt",
        (false, _) => "gt",
    };
    let limit = out.expression(&count.limit);
    let test = out.say(sign, &Type::Int, &[&counter, &limit]);
    let step = match count.step {
        1 => "++".into(),
        -1 => "--".into(),
        step @ 0.. => format!(" += {step}"),
        step => format!(" -= {}", -step),
    };
    let start = format!(
        "{} = {}",
        declaration(out, count.counter),
        out.expression(&count.first)
    );
    format!("for ({start}; {test}; {counter}{step})")
}

impl Braces {
    pub fn open(self, out: &mut Writer, head: &str) {
        let before = if self.have_own_lines { '\n' } else { ' ' };
        out.line(format!("{head}{before}{{"));
    }

    /// Closes a block, and opens the one that follows it.
    pub fn go_on(self, out: &mut Writer, head: &str) {
        let before = if self.have_own_lines { '\n' } else { ' ' };
        self.open(out, &format!("}}{before}{head}"));
    }

    pub fn whole(self, out: &mut Writer, head: &str, body: &Block) {
        self.open(out, head);
        out.indented(|out| out.block(body));
        out.line("}");
    }

    fn branches(self, out: &mut Writer, mut statement: &Statement) {
        let mut is_first = true;
        while let Action::If(test, on_yes, on_no) = &statement.action {
            out.origin = statement.line;
            let head = format!("if ({})", out.expression(test));
            match std::mem::take(&mut is_first) {
                true => self.open(out, &head),
                false => self.go_on(out, &format!("else {head}")),
            }
            out.indented(|out| out.block(on_yes));
            if let Some(next) = lone_if(on_no) {
                statement = next;
                continue;
            }
            if !on_no.is_empty() {
                self.go_on(out, "else");
                out.indented(|out| out.block(on_no));
            }
            break;
        }
        out.line("}");
    }

    fn arm(self, out: &mut Writer, labels: &[String], body: &Block) {
        let Some((last, others)) = labels.split_last() else {
            return;
        };
        others.iter().for_each(|label| out.line(label));
        let declares = body
            .iter()
            .any(|one| matches!(one.action, Action::Declare(..)));
        match declares {
            true => self.open(out, last),
            false => out.line(last),
        }
        out.indented(|out| {
            out.block(body);
            if !never_ends(body) {
                out.line("break;");
            }
        });
        if declares {
            out.line("}");
        }
    }

    fn switch(
        self,
        out: &mut Writer,
        subject: &Expression,
        arms: &[(Vec<Expression>, Block)],
        rest: &Block,
    ) {
        let head = format!("switch ({})", out.expression(subject));
        self.open(out, &head);
        out.indented(|out| {
            for (values, body) in arms {
                let values = out.expressions(values).into_iter();
                self.arm(
                    out,
                    &Vec::from_iter(values.map(|value| format!("case {value}:"))),
                    body,
                );
            }
            if !rest.is_empty() {
                self.arm(out, &["default:".into()], rest);
            }
        });
        out.line("}");
    }

    /// Any statement but `print`, `try` and a loop over items.
    pub fn statement(self, out: &mut Writer, statement: &Statement) {
        let code = match &statement.action {
            Action::Declare(variable, None) => declaration(out, *variable),
            Action::Declare(variable, Some(value)) => {
                format!(
                    "{} = {}",
                    declaration(out, *variable),
                    out.expression(value)
                )
            }
            Action::Assign(target, value) => match out.assignment(target, value) {
                Some(code) if target.of == Type::Int && code.ends_with(" += 1") => {
                    code.replace(" += 1", "++")
                }
                Some(code) if target.of == Type::Int && code.ends_with(" -= 1") => {
                    code.replace(" -= 1", "--")
                }
                Some(code) => code,
                None => return,
            },
            Action::Do(call) => out.expression(call),
            Action::Break => "break".into(),
            Action::Continue => "continue".into(),
            Action::Return(None) => "return".into(),
            Action::Return(Some(value)) => format!("return {}", out.expression(value)),
            Action::If(..) => return self.branches(out, statement),
            Action::Switch(subject, arms, rest) => return self.switch(out, subject, arms, rest),
            Action::While(test, body) => {
                let head = format!("while ({})", out.expression(test));
                return self.whole(out, &head, body);
            }
            Action::Count(count, body) => {
                let head = for_head(out, count);
                return self.whole(out, &head, body);
            }
            Action::Repeat(body, test) => {
                self.open(out, "do");
                out.indented(|out| out.block(body));
                format!("}} while ({})", out.expression(test))
            }
            _ => return,
        };
        out.line(code + ";");
    }
}
