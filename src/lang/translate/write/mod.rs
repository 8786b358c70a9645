//! What writing a program out has in common for all four languages.

mod brackets;
mod names;
mod phrases;

pub use names::{in_camel_case, in_plain_letters};

use super::{
    phrasebook::Phrasebook,
    program::{Action, Block, Expression, Form, Literal, Program, Statement, Type, VariableId},
};
use crate::{base::message::Lang, lang::questions::line::Line};
use brackets::Brackets;
use names::Names;
use std::collections::HashSet;

/// What is particular to one language, and too irregular for its phrasebook.
pub trait Syntax {
    fn phrasebook(&self) -> &'static str;

    /// A text or a letter.
    fn quoted(&self, words: &str, is_letter: bool) -> String;

    /// Texts, letters and whole numbers as one text.
    fn join(&self, out: &mut Writer, pieces: &[Expression]) -> String;

    /// A list with at least one item, or a record, from the code of its parts.
    fn composite(&self, out: &mut Writer, of: &Type, parts: Vec<String>) -> String;

    /// Any action but a comment and an empty line.
    fn statement(&self, out: &mut Writer, statement: &Statement);

    fn program(&self, out: &mut Writer);
}

/// Where in the file a phrase's helper goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Section {
    Pointers,
    Types,
    Helpers,
}

pub struct Writer<'a> {
    pub program: &'a Program,
    pub book: &'a Phrasebook,
    pub names: Names,
    pub lang: Lang,
    pub brackets: Brackets,
    syntax: &'a dyn Syntax,
    lines: Vec<Line>,
    depth: usize,
    /// The script's line that is being written.
    pub origin: Option<usize>,
    /// The comment for the end of the next line.
    remark: Option<String>,
    /// The helpers and types, each after those that it uses.
    parts: Vec<(Section, String)>,
    written: HashSet<(&'static str, Type)>,
    /// Every word of our own code, and those among them that the user's names must avoid.
    mentioned: HashSet<String>,
    used: HashSet<String>,
    /// The first phrase that the language lacks, with its line.
    missing: Option<(String, usize)>,
}

/// It is written twice. The first time shows which words the helpers take from the user.
pub fn write(
    program: &Program,
    book: &Phrasebook,
    syntax: &dyn Syntax,
    lang: Lang,
) -> Result<Vec<Line>, (String, usize)> {
    let write_avoiding = |used: &HashSet<String>| {
        let mut out = Writer {
            program,
            book,
            names: names::name_all(program, book, used, lang.pick("Item", "Kayit")),
            lang,
            brackets: Brackets {
                is_pascal: book.has("declares_first"),
            },
            syntax,
            lines: Vec::new(),
            depth: 0,
            origin: None,
            remark: None,
            parts: Vec::new(),
            written: HashSet::new(),
            mentioned: HashSet::new(),
            used: HashSet::new(),
            missing: None,
        };
        syntax.program(&mut out);
        out
    };
    let mut out = write_avoiding(&write_avoiding(&HashSet::new()).used);
    out.lines.pop_if(|last| last.text.is_empty());
    out.missing.map_or(Ok(out.lines), Err)
}

/// A text as C, C# and Python write it.
pub fn with_backslashes(words: &str, quote: char, control: fn(u32) -> String) -> String {
    let escaped = |letter: char| match letter {
        '\n' => "\\n".into(),
        '\t' => "\\t".into(),
        '\r' => "\\r".into(),
        _ if letter == quote || letter == '\\' => format!("\\{letter}"),
        _ if letter.is_control() || matches!(letter, '\u{2028}' | '\u{2029}') => {
            control(letter.into())
        }
        _ => letter.to_string(),
    };
    format!(
        "{quote}{}{quote}",
        words.chars().map(escaped).collect::<String>()
    )
}

impl Writer<'_> {
    pub fn mention(&mut self, word: &str) {
        self.mentioned.insert(word.into());
    }

    pub fn mentions(&self, word: &str) -> bool {
        self.mentioned.contains(word)
    }

    /// The phrasebook's lines of a section that the code so far needs.
    pub fn needed(&mut self, section: &str) -> Vec<&'static str> {
        let needs = self
            .book
            .needs
            .iter()
            .filter(|need| need.section == section);
        let is_needed = |words: &[&str]| words.iter().any(|word| self.mentions(word));
        let lines: Vec<&'static str> = needs
            .filter(|need| is_needed(&need.words))
            .map(|need| need.line)
            .collect();
        for line in lines.iter().filter(|_| section == "start") {
            self.note_words(line, true);
        }
        lines
    }

    pub fn parts(&self, section: Section) -> Vec<String> {
        let own = self.parts.iter().filter(|(own, _)| *own == section);
        own.map(|(_, text)| text.clone()).collect()
    }

    pub fn line(&mut self, code: impl AsRef<str>) {
        let indent = self
            .book
            .words("indent")
            .first()
            .and_then(|width| width.parse().ok());
        let indent = " ".repeat(self.depth * indent.unwrap_or(4));
        let remark = self
            .remark
            .take()
            .map(|words| format!("  {}", self.comment(&words)));
        for (index, code) in code.as_ref().split('\n').enumerate() {
            let remark = remark.as_deref().filter(|_| index == 0).unwrap_or_default();
            self.lines.push(Line {
                text: format!("{indent}{code}{remark}").trim_end().into(),
                origin: self.origin,
            });
        }
    }

    /// One empty line, unless there is one, or nothing yet.
    pub fn gap(&mut self) {
        if self.lines.last().is_some_and(|last| !last.text.is_empty()) {
            self.lines.push(Line::default());
        }
    }

    /// Lines that stand apart, and come from no line of the script.
    pub fn paragraph(&mut self, lines: &[impl AsRef<str>]) {
        self.origin = None;
        lines.iter().for_each(|line| self.line(line));
        self.gap();
    }

    pub fn indented(&mut self, write: impl FnOnce(&mut Self)) {
        let origin = self.origin;
        self.depth += 1;
        write(self);
        self.depth -= 1;
        self.origin = origin;
    }

    /// Gives the lines that `write` writes. The head of a file is known only after its body.
    pub fn apart(&mut self, write: impl FnOnce(&mut Self)) -> Vec<Line> {
        let outer = std::mem::take(&mut self.lines);
        write(self);
        std::mem::replace(&mut self.lines, outer)
    }

    pub fn add(&mut self, lines: Vec<Line>) {
        self.lines.extend(lines);
    }

    fn comment(&self, words: &str) -> String {
        let sign = self.book.words("comment").first().unwrap_or(&"//");
        // In C, a backslash at its end would make the next line a comment too.
        let words = words.replace(char::is_control, " ").replace("??/", "?/");
        format!("{sign}{}", words.trim_end_matches(['\\', ' ']))
    }

    /// `write` writes each statement that is code.
    pub fn block_with(&mut self, block: &Block, mut write: impl FnMut(&mut Self, &Statement)) {
        let is_blank = |statement: &Statement| matches!(statement.action, Action::BlankLine);
        let start = block.iter().position(|one| !is_blank(one)).unwrap_or(0);
        let end = block
            .iter()
            .rposition(|one| !is_blank(one))
            .map_or(0, |last| last + 1);
        let origin = self.origin;
        for statement in &block[start..end] {
            self.origin = statement.line.filter(|_| statement.action.is_code());
            match &statement.action {
                Action::BlankLine => self.gap(),
                Action::Comment(words) => self.line(self.comment(words)),
                _ => {
                    self.remark = statement.remark.clone();
                    write(self, statement);
                }
            }
        }
        self.origin = origin;
    }

    pub fn block(&mut self, block: &Block) {
        let syntax = self.syntax;
        self.block_with(block, |out, statement| syntax.statement(out, statement));
    }

    pub fn name(&self, variable: VariableId) -> String {
        self.names.variables[variable].clone()
    }

    pub fn type_of(&mut self, variable: VariableId) -> String {
        self.type_name(&self.program.variables[variable].of)
    }

    fn literal(&mut self, literal: &Literal) -> String {
        match literal {
            Literal::Nothing => String::new(),
            Literal::Bool(flag) => self.phrase_text(&flag.to_string(), &Type::Bool),
            Literal::Int(i64::MIN) => self.literal(&Literal::Int(i64::MIN + 1)) + " - 1",
            Literal::Int(whole)
                if self.book.has("wide") && whole.unsigned_abs() > i32::MAX as u64 =>
            {
                format!("{whole}{}", self.phrase_text("wide_ending", &Type::Int))
            }
            Literal::Int(whole) => whole.to_string(),
            Literal::Float(real) if real.is_infinite() => self.phrase_text("infinity", &Type::Real),
            // Free Pascal gives a literal more digits than a Double has, unless it needs none of them.
            Literal::Float(real)
                if self.book.has("exact_real") && f64::from(*real as f32) != *real =>
            {
                self.say("exact_real", &Type::Real, &[&format!("{real:?}")])
            }
            Literal::Float(real) => format!("{real:?}"),
            Literal::Char(letter) => self.syntax.quoted(&letter.to_string(), true),
            Literal::Text(words) => self.syntax.quoted(words, false),
        }
    }

    /// A whole number in 64 bits. One wide operand on the left is enough for that.
    pub fn widened(&mut self, value: &Expression) -> String {
        match (value.as_int(), value.as_phrase()) {
            _ if !self.book.is_narrow(value) => self.expression(value),
            (Some(whole), _) => format!("{whole}{}", self.phrase_text("wide_ending", &Type::Int)),
            (_, Some((name @ ("add" | "sub" | "mul" | "div" | "rem"), [left, right]))) => {
                let sides = [self.widened(left), self.expression(right)];
                self.say(name, &Type::Int, &[&sides[0], &sides[1]])
            }
            _ => {
                let code = self.expression(value);
                self.say("wide", &Type::Int, &[&code])
            }
        }
    }

    fn argument(&mut self, value: &Expression, marks: &str) -> String {
        match marks {
            "+" => self.expression(&value.clone().plus(1)),
            "-" => self.expression(&value.clone().plus(-1)),
            "#" if !self.book.is_narrow(value) => {
                let code = self.expression(value);
                self.brackets.fill_with("{#0}", &[&code])
            }
            _ => self.expression(value),
        }
    }

    pub fn expressions(&mut self, values: &[Expression]) -> Vec<String> {
        values.iter().map(|value| self.expression(value)).collect()
    }

    pub fn expression(&mut self, value: &Expression) -> String {
        let syntax = self.syntax;
        match &value.form {
            Form::Literal(literal) => self.literal(literal),
            Form::Named(name) => {
                self.note_words(name, false);
                (*name).into()
            }
            &Form::Variable(id) if self.program.variables[id].is_reference => {
                self.say("referred", &value.of, &[&self.name(id)])
            }
            &Form::Variable(id) => self.name(id),
            Form::Field(holder, index) => {
                let field = match holder.of {
                    Type::Record(record) => self.names.fields[record][*index].clone(),
                    _ => String::new(),
                };
                let holder = self.expression(holder);
                self.brackets
                    .fill_with(&format!("{{0}}.{field}"), &[&holder])
            }
            Form::Call(callee, arguments) => {
                let mut codes = self.expressions(arguments);
                let first = self.program.functions[*callee].parameters.first();
                if first.is_some_and(|&first| self.program.variables[first].is_reference) {
                    codes[0] = self.say("reference", &Type::Nothing, &[&codes[0]]);
                }
                format!("{}({})", self.names.functions[*callee], codes.join(", "))
            }
            Form::Phrase {
                name: "wide",
                arguments,
                ..
            } => self.widened(&arguments[0]),
            Form::Phrase {
                name,
                subject,
                arguments,
            } => {
                let phrase = self.phrase_text(name, subject);
                self.brackets
                    .fill(&phrase, |index, marks| match arguments.get(index) {
                        Some(argument) => self.argument(argument, marks),
                        None => String::new(),
                    })
            }
            Form::Join(pieces) => match &pieces[..] {
                [only] => self.as_text(only),
                _ => syntax.join(self, pieces),
            },
            Form::List(items) if items.is_empty() => self.phrase_text("zero", &value.of),
            Form::List(parts) | Form::Record(parts) => {
                let parts = self.expressions(parts);
                syntax.composite(self, &value.of, parts)
            }
        }
    }

    pub fn as_text(&mut self, piece: &Expression) -> String {
        let code = self.expression(piece);
        self.say("text", &piece.of, &[&code])
    }

    /// Pieces of code with a plus between each two.
    pub fn sum_of(&self, codes: Vec<String>) -> String {
        let add = |sum: String, next: String| self.brackets.fill_with("{0} + {1}", &[&sum, &next]);
        codes.into_iter().reduce(add).unwrap_or_default()
    }

    /// `x = 1`, or `x += 1` where the language has that. `None` if it would change nothing.
    pub fn assignment(&mut self, target: &Expression, value: &Expression) -> Option<String> {
        let place = self.expression(target);
        if let Form::Phrase {
            name,
            subject,
            arguments,
        } = &value.form
            && let [left, right] = &arguments[..]
            && left == target
            && self.book.has("short_assignment")
        {
            let phrase = self.phrase_text(name, subject);
            let sign = phrase
                .strip_prefix("{0} ")
                .and_then(|rest| rest.strip_suffix(" {1}"));
            if let Some(sign @ ("+" | "-" | "*" | "/" | "//" | "%")) = sign {
                return Some(format!("{place} {sign}= {}", self.expression(right)));
            }
        }
        let code = self.expression(value);
        (code != place)
            .then(|| format!("{place} {} {code}", self.phrase_text("assign", &target.of)))
    }

    /// Whether the program has a text with letters beyond ASCII, its helpers' messages included.
    pub fn has_turkish_text(&self) -> bool {
        let is_wide = |one: &Expression| match &one.form {
            Form::Literal(Literal::Char(letter)) => !letter.is_ascii(),
            Form::Phrase { name, .. } => {
                *name == "chr"
                    || self.lang == Lang::Tr
                        && (name.starts_with("read_int") || name.starts_with("read_float"))
            }
            _ => one.as_text().is_some_and(|words| !words.is_ascii()),
        };
        let mut fields = self
            .program
            .records
            .iter()
            .flat_map(|record| &record.fields);
        self.program.has(is_wide) || fields.any(|(name, _)| !name.is_ascii())
    }
}

/// The `if` that a block holds and nothing else, which makes an `else if`.
pub fn lone_if(block: &Block) -> Option<&Statement> {
    match &block[..] {
        [only] if matches!(only.action, Action::If(..)) => Some(only),
        _ => None,
    }
}
