//! The kinds of box, the fields of each, and the code that those stand for.

use super::typed::{check_commas, quoted, shifted, value_code, values_in, whole_end};
use crate::{
    base::{
        message::{Message, Text, message},
        text,
    },
    lang::syntax::KEYWORDS,
};

/// What a box reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sort {
    Whole,
    Fraction,
    Words,
}

impl Sort {
    pub const ALL: [Self; 3] = [Self::Whole, Self::Fraction, Self::Words];

    pub(super) fn function(self) -> &'static str {
        ["read_int", "read_float", "read_line"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoxKind {
    Read(Sort),
    Write,
    Assign,
    Decision,
    While,
    Count,
    Each,
    DoWhile,
    DoUntil,
    Forever,
    Break,
    Continue,
    Call,
    Return,
    /// Only words.
    Plan,
    /// A diamond of a `switch`.
    Case,
    Try,
    /// The box that starts a function.
    Function,
}

const VARIABLE: Text = Text("Variable", "Değişken");
const VALUE: Text = Text("Value", "Değer");
const TEST: Text = Text("Test", "Koşul");

impl BoxKind {
    pub fn fields(self) -> &'static [Text] {
        match self {
            Self::Read(_) => &[VARIABLE, Text("Question", "Soru")],
            Self::Write | Self::Return => &[VALUE],
            Self::Assign => &[VARIABLE, VALUE],
            Self::Decision | Self::While | Self::DoWhile | Self::DoUntil => &[TEST],
            Self::Count => &[
                VARIABLE,
                Text("From", "İlk değer"),
                Text("To", "Son değer"),
                Text("Step", "Artış"),
            ],
            Self::Each => &[VARIABLE, Text("In", "Dizi")],
            Self::Call => &[Text("Code", "Kod")],
            Self::Case => &[VALUE, Text("Equals", "Şuna eşitse")],
            Self::Function => &[Text("Name", "Ad"), Text("Parameters", "Parametreler")],
            Self::Forever | Self::Break | Self::Continue | Self::Plan | Self::Try => &[],
        }
    }

    pub fn has_test(self) -> bool {
        self.fields() == [TEST]
    }

    /// Whether other boxes stand inside it.
    pub fn has_body(self) -> bool {
        self.has_test()
            || matches!(
                self,
                Self::Count | Self::Each | Self::Forever | Self::Case | Self::Try | Self::Function
            )
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoxText {
    pub kind: BoxKind,
    pub fields: Vec<String>,
    /// What it does, in the user's words. With no code, the box is a plan.
    pub words: String,
}

impl BoxText {
    pub fn empty(kind: BoxKind) -> Self {
        Self {
            kind,
            fields: vec![String::new(); kind.fields().len()],
            words: String::new(),
        }
    }

    fn field(&self, index: usize) -> String {
        let typed = self.fields.get(index).map_or("", String::as_str);
        text::cleaned(typed)
            .trim()
            .trim_end_matches(';')
            .trim()
            .into()
    }

    fn needed(&self, index: usize) -> Result<String, Message> {
        let Text(label, turkish) = self.kind.fields()[index];
        let why = || {
            message!(
                "{label} is empty. Fill it in, or give only words.",
                "{turkish} boş. Doldurun ya da yalnızca açıklama yazın."
            )
        };
        Some(self.field(index))
            .filter(|field| !field.is_empty())
            .ok_or_else(why)
    }

    fn name(&self, index: usize) -> Result<String, Message> {
        let name = self.needed(index)?;
        let (first, _) = name.split_at(name.find(['[', '.']).unwrap_or(name.len()));
        let is_name = first.chars().all(text::is_name_letter)
            && first.starts_with(|letter: char| !letter.is_numeric());
        match is_name && (!KEYWORDS.contains(&first) || first == "this") || name.starts_with('(') {
            true => Ok(name),
            false => Err(message!(
                "{name} cannot be a name. Use letters, digits and _, and start with a letter.",
                "{name} ad olamaz. Harf, rakam ve _ kullanın; harfle başlayın."
            )),
        }
    }

    pub fn is_plan(&self) -> bool {
        let has_fields = !self.fields.is_empty() && self.kind != BoxKind::Function;
        let has_no_code = (0..self.fields.len()).all(|index| self.field(index).is_empty());
        self.kind == BoxKind::Plan || has_fields && has_no_code && !self.words.trim().is_empty()
    }

    /// The comment above it. A plan's words are in its code instead.
    pub fn comment(&self) -> Option<String> {
        let words = text::cell(self.words.trim());
        (!words.is_empty() && !self.is_plan()).then(|| format!("// {words}"))
    }

    fn count(&self) -> Result<String, Message> {
        let (first, last) = (
            value_code(&self.needed(1)?),
            whole_end(value_code(&self.needed(2)?)),
        );
        let falls = matches!((first.parse::<i64>(), last.parse::<i64>()), (Ok(first), Ok(last)) if first > last);
        let step = match self.field(3).as_str() {
            "" => Some(if falls { -1 } else { 1 }),
            typed => typed.parse::<i64>().ok().filter(|&step| step != 0),
        };
        // With any other step, no range is certain to end at the last value.
        let step = step.filter(|_| whole_end(first.clone()) == first).ok_or(message!(
            "This loop counts in whole numbers, by a step such as 2 or -1. For fractions or a variable step, use a while loop.",
            "Bu döngü tam sayılarla, 2 ya da -1 gibi bir artışla sayar. Ondalıklı ya da değişken artış için koşullu döngü kullanın."
        ))?;
        Ok(match (step, last.strip_suffix(" - 1")) {
            (1, Some(limit)) => format!("{first}..{limit}"),
            (1, None) => format!("{first}..={last}"),
            _ => format!("range({first}, {}, {step})", shifted(&last, step.signum())),
        })
    }

    /// Words need no quotes. With quotes, it is values as a Write box takes them.
    fn question(&self, name: &str) -> String {
        let typed = self.field(1);
        match typed.contains(['"', '`']) {
            true => Vec::from_iter(values_in(&typed).into_iter().map(str::trim)).join(" + "),
            false if typed.is_empty() => quoted(&format!("{name}? ")),
            false => quoted(&format!("{typed} ")),
        }
    }

    /// The box's own code: a statement without its semicolon, or what stands beside a block.
    pub fn head(&self) -> Result<String, Message> {
        let plan = format!("todo({})", quoted(self.words.trim()));
        let test = || match self.is_plan() {
            true => Ok(plan.clone()),
            false => self
                .needed(0)
                .map(|test| value_code(test.trim_end_matches('?'))),
        };
        Ok(match self.kind {
            BoxKind::Decision => format!("if {}", test()?),
            BoxKind::While | BoxKind::DoWhile => format!("while {}", test()?),
            BoxKind::DoUntil => format!("until {}", test()?),
            BoxKind::Plan if self.words.trim().is_empty() => {
                return Err(message!(
                    "Write what the box is to do.",
                    "Kutunun ne yapacağını yazın."
                ));
            }
            _ if self.is_plan() && !self.kind.has_body() => plan,
            BoxKind::Read(sort) => {
                let name = self.name(0)?;
                format!("{name} = {}({})", sort.function(), self.question(&name))
            }
            BoxKind::Write => {
                let typed = value_code(&self.field(0));
                check_commas(&values_in(&typed))?;
                match values_in(&typed)[..] {
                    [""] => "print(\"\")".into(),
                    [only] => format!("print({only})"),
                    _ => format!("write_line({typed})"),
                }
            }
            BoxKind::Assign => format!("{} = {}", self.name(0)?, value_code(&self.needed(1)?)),
            BoxKind::Count => format!("for {} in {}", self.name(0)?, self.count()?),
            BoxKind::Each => format!("for {} in {}", self.name(0)?, self.needed(1)?),
            BoxKind::Forever => "loop".into(),
            BoxKind::Break => "break".into(),
            BoxKind::Continue => "continue".into(),
            BoxKind::Try => "try".into(),
            BoxKind::Return => format!("return {}", value_code(&self.field(0)))
                .trim_end()
                .into(),
            BoxKind::Call if self.needed(0)?.chars().all(text::is_name_letter) => {
                self.field(0) + "()"
            }
            BoxKind::Call | BoxKind::Plan => self.field(0),
            BoxKind::Case => format!("switch {}", self.needed(0)?),
            BoxKind::Function => format!("fn {}({})", self.name(0)?, self.field(1)),
        })
    }

    /// The whole statement with its comment, and with an empty block if it has one.
    pub fn statement(&self, indent: &str) -> Result<String, Message> {
        // Textbooks read several variables in one box.
        let names = self.field(0);
        if let (BoxKind::Read(_), Some((first, others))) = (self.kind, names.split_once(',')) {
            let reading = |name: &str, words: &str| {
                Self {
                    kind: self.kind,
                    fields: vec![name.into(), self.field(1)],
                    words: words.into(),
                }
                .statement(indent)
            };
            return Ok(format!(
                "{}\n{}",
                reading(first, &self.words)?,
                reading(others, "")?
            ));
        }
        let (head, comment) = (self.head()?, self.comment());
        let above = |indent: &str| {
            comment
                .iter()
                .map(|comment| format!("{indent}{comment}\n"))
                .collect::<String>()
        };
        Ok(match self.kind {
            BoxKind::DoWhile | BoxKind::DoUntil => format!("do {{\n{}}} {head};", above(indent)),
            kind if kind.has_body() => format!("{}{head} {{\n}}", above("")),
            _ => format!("{}{head};", above("")),
        })
    }
}
