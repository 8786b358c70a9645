//! The kinds of box, the fields of each, and the code that those stand for.

use crate::{
    base::{
        message::{Message, Text, message},
        text,
    },
    lang::{
        library::Library,
        syntax::{self, KEYWORDS},
        tree::{Form, Kind, NodeId, Style, Tree},
    },
};
use std::ops::Range;

/// What a box reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sort {
    Whole,
    Fraction,
    Words,
}

impl Sort {
    pub const ALL: [Self; 3] = [Self::Whole, Self::Fraction, Self::Words];

    fn function(self) -> &'static str {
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

const WORD_SIGNS: [&str; 8] = ["and", "ve", "or", "veya", "mod", "div", "değil", "ise"];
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

/// A value may be typed as a chart shows it: `a <> b and not c`, or `a mod 2 = 0 ve c değil`.
fn as_code(typed: &str) -> String {
    let tokens: Vec<syntax::Token> = syntax::tokens(typed, Default::default()).collect();
    let (mut code, mut done) = (String::new(), 0);
    // After a value, a name can only be meant as a sign.
    let mut is_after_value = false;
    for (index, token) in tokens.iter().enumerate() {
        let word = &typed[token.range.clone()];
        let next = tokens
            .get(index + 1)
            .map_or("", |next| &typed[next.range.clone()]);
        // In Turkish, `not` is a mark, and so a likely variable.
        let is_before_value = next == "("
            || next.starts_with(char::is_alphabetic) && !WORD_SIGNS.contains(&next) && next != "in";
        let sign = match text::lower_turkish(word).as_str() {
            "=" => "==",
            "<" if typed[token.range.start..].starts_with("<>") => "!",
            ">" if typed[..token.range.end].ends_with("<>") => "=",
            "<>" => "!=",
            "and" | "ve" if is_after_value => "&&",
            "or" | "veya" if is_after_value => "||",
            "mod" if is_after_value => "%",
            "div" if is_after_value => "/",
            "ise" if is_after_value && next.is_empty() => return code,
            "not" if !is_after_value && is_before_value => "!",
            "değil" if is_after_value => {
                let operand =
                    syntax::operand_before(&code, code.chars().count() + 1).map_or(0, str::len);
                code.insert(code.len() - operand, '!');
                done = token.range.end;
                continue;
            }
            _ => word,
        };
        let gap = &typed[done..token.range.start];
        code += if code.ends_with('!') { "" } else { gap };
        code += sign;
        done = token.range.end;
        is_after_value = sign == word
            && (!matches!(token.kind, syntax::Kind::Symbol | syntax::Kind::Keyword)
                || matches!(word, ")" | "]" | "true" | "false" | "this"));
    }
    code + &typed[done..]
}

/// A block or a closure may hold an assignment, so it is taken as it is.
fn value_code(typed: &str) -> String {
    let mut signs = syntax::tokens(typed, Default::default()).map(|token| &typed[token.range]);
    match signs.any(|sign| sign == "{" || sign == "|" || sign.ends_with("${")) {
        true => typed.into(),
        false => as_code(typed),
    }
}

fn quoted(words: &str) -> String {
    format!("\"{}\"", words.replace('\\', "\\\\").replace('"', "\\\""))
}

/// The values that commas outside all brackets part.
fn values_in(code: &str) -> Vec<&str> {
    let tokens = syntax::tokens(code, Default::default());
    let (mut values, mut start, mut depth) = (Vec::new(), 0, 0);
    for token in tokens.filter(|token| token.kind == syntax::Kind::Symbol) {
        let sign = &code[token.range.clone()];
        depth += syntax::nesting(sign);
        if sign == "," && depth == 0 {
            values.push(&code[std::mem::replace(&mut start, token.range.end)..token.range.start]);
        }
    }
    values.push(&code[start..]);
    values
}

/// `0,4` would be two values.
fn check_commas(values: &[&str]) -> Result<(), Message> {
    let is_digit = |letter: char| letter.is_ascii_digit();
    let ends_in_number = |code: &str| {
        code.rsplit(|letter| !text::is_name_letter(letter))
            .next()
            .is_some_and(|last| last.starts_with(is_digit))
    };
    match values
        .windows(2)
        .any(|pair| ends_in_number(pair[0]) && pair[1].starts_with(is_digit))
    {
        true => Err(message!(
            "Write a fraction with a dot: 0.4. Between two values, put a space after the comma.",
            "Ondalıklı sayıyı noktayla yazın: 0.4. İki ayrı değerse virgülden sonra boşluk bırakın."
        )),
        false => Ok(()),
    }
}

/// A loop counts only with whole numbers, and `sqrt(n)` is a usual end.
fn whole_end(end: String) -> String {
    let is_fraction = |token: syntax::Token| {
        matches!(
            token.value,
            Some(syntax::Value::Literal(syntax::Literal::Float(_)))
        ) || matches!(&end[token.range], "sqrt" | "pow")
    };
    let is_made_whole = end.starts_with("trunc(") || end.contains("to_int(");
    match syntax::tokens(&end, Default::default()).any(is_fraction) && !is_made_whole {
        true => format!("trunc({end})"),
        false => end,
    }
}

/// One more or one less, as one would write it.
fn shifted(value: &str, step: i64) -> String {
    let opposite = if step > 0 { " - 1" } else { " + 1" };
    match (value.parse::<i64>(), value.strip_suffix(opposite)) {
        (Ok(whole), _) => whole.saturating_add(step).to_string(),
        (_, Some(rest)) => rest.into(),
        _ => format!("{value} {} 1", if step > 0 { '+' } else { '-' }),
    }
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

/// The tokens that [`BoxText::head`] stands for.
pub fn head_tokens(tree: &Tree, node: NodeId) -> Range<usize> {
    let (all, tokens) = (tree.token_range(node), tree.tokens(node));
    let start_of = |index: usize| tree.token_range(tree.child(node, index)).start;
    match tree.kind(node) {
        Kind::If | Kind::While | Kind::For { .. } => all.start..start_of(1),
        Kind::Do { .. } => tree.token_range(tree.child(node, 0)).end..all.end,
        Kind::Try => all.start..all.start + 1,
        Kind::Switch { .. } => {
            let mut after = tree.token_range(tree.child(node, 0)).end..all.end;
            all.start
                ..after
                    .find(|&token| tokens.word(token) == "{")
                    .unwrap_or(all.end)
        }
        Kind::Block if tree.parent(node).is_none() => {
            let keyword = (0..all.start).rfind(|&token| tokens.word(token) == "fn");
            keyword.unwrap_or(0)..all.start
        }
        _ => all,
    }
}

fn counting(tree: &Tree, items: NodeId) -> Option<[String; 3]> {
    let call = tree
        .call(items)
        .filter(|call| call.style != Style::Method)?;
    let parts: Vec<String> = tree
        .children(items)
        .iter()
        .map(|&part| tree.text(part))
        .collect();
    match (call.name.as_str(), &parts[..]) {
        (_, [first, last, ..]) if first.is_empty() || last.is_empty() => None,
        ("..=", [first, last]) => Some([first.clone(), last.clone(), String::new()]),
        (".." | "range", [first, limit]) => {
            Some([first.clone(), shifted(limit, -1), String::new()])
        }
        ("range", [first, limit, step]) if step.parse::<i64>().is_ok() => {
            let last = shifted(limit, if step.starts_with('-') { 1 } else { -1 });
            Some([first.clone(), last, step.clone()])
        }
        _ => None,
    }
}

fn plan_of(tree: &Tree, node: NodeId) -> Option<String> {
    tree.call(node).filter(|call| call.name == "todo")?;
    Some(
        tree.text_literal(*tree.children(node).first()?)?
            .to_string(),
    )
}

/// A question that is only words is shown without its quotes.
fn question_of(tree: &Tree, call: NodeId) -> Option<String> {
    let Some(&question) = tree.children(call).first() else {
        return Some("\"\"".into());
    };
    let words = tree
        .text_literal(question)
        .and_then(|words| words.strip_suffix(' '));
    let is_plain = |words: &&str| {
        !words.is_empty()
            && text::cleaned(words).trim() == *words
            && !words.contains(['"', '`', ';', '\n'])
    };
    let code = Some(tree.text(question)).filter(|code| code.contains(['"', '`']));
    words.filter(is_plain).map(String::from).or(code)
}

fn assignment(
    tree: &Tree,
    node: NodeId,
    name: String,
    library: &'static dyn Library,
) -> (BoxKind, Vec<String>) {
    let value = tree.children(node).last().copied().unwrap_or(node);
    let called = tree.call(value).map(|call| library.main_name(&call.name));
    let sort = Sort::ALL
        .into_iter()
        .find(|sort| called == Some(sort.function()));
    match sort.zip(question_of(tree, value)) {
        Some((sort, question)) => (BoxKind::Read(sort), vec![name, question]),
        None => (BoxKind::Assign, vec![name, tree.text(value)]),
    }
}

pub fn read(tree: &Tree, node: NodeId, library: &'static dyn Library) -> BoxText {
    let tokens = tree.tokens(node);
    let is_case = matches!(tree.kind(node), Kind::Pattern { .. });
    let own = if is_case {
        tree.parent(node).unwrap_or(node)
    } else {
        node
    };
    let head = head_tokens(tree, own);
    let after_keyword = tokens.text(head.start + 1..head.end);
    let children = tree.children(own);
    let (kind, fields) = match (tree.kind(own), children) {
        _ if plan_of(tree, own).is_some() => (BoxKind::Plan, Vec::new()),
        (&Kind::Let(variable), _) => assignment(
            tree,
            own,
            tree.variables[variable].name.to_string(),
            library,
        ),
        (Kind::Assign(None), &[target, _]) => assignment(tree, own, tree.text(target), library),
        (Kind::Call(call), [_, ..]) if call.name == "print" || call.name == "write_line" => {
            let values: Vec<String> = children.iter().map(|&value| tree.text(value)).collect();
            (BoxKind::Write, vec![values.join(", ")])
        }
        (Kind::If, _) => (BoxKind::Decision, vec![after_keyword]),
        (Kind::While, _) if after_keyword.is_empty() => (BoxKind::Forever, Vec::new()),
        (Kind::While, _) => (BoxKind::While, vec![after_keyword]),
        (Kind::Do { until: true }, _) => (BoxKind::DoUntil, vec![after_keyword]),
        (Kind::Do { .. }, _) => (BoxKind::DoWhile, vec![after_keyword]),
        (Kind::For { .. }, &[items, _]) => {
            let (name, rest) = after_keyword.split_once(" in ").unwrap_or_default();
            match counting(tree, items) {
                Some(parts) => (BoxKind::Count, [&[name.to_owned()], &parts[..]].concat()),
                None => (BoxKind::Each, vec![name.into(), rest.into()]),
            }
        }
        (Kind::Switch { .. }, _) => {
            let pattern = if is_case {
                Some(node)
            } else {
                children.get(1).copied()
            };
            (
                BoxKind::Case,
                vec![
                    after_keyword,
                    pattern.map(|one| tree.text(one)).unwrap_or_default(),
                ],
            )
        }
        (Kind::Try, _) => (BoxKind::Try, Vec::new()),
        (Kind::Break, []) => (BoxKind::Break, Vec::new()),
        (Kind::Continue, _) => (BoxKind::Continue, Vec::new()),
        (Kind::Return, _) => (BoxKind::Return, vec![after_keyword]),
        (Kind::Block, _)
            if tree.parent(own).is_none() && tree.function_of(own).form == Form::Named =>
        {
            let function = tree.function_of(own);
            (
                BoxKind::Function,
                vec![
                    function.name.to_string(),
                    tree.parameter_names(function).join(", "),
                ],
            )
        }
        _ => (BoxKind::Call, vec![tree.text(own)]),
    };
    let test = children.get(usize::from(matches!(
        kind,
        BoxKind::DoWhile | BoxKind::DoUntil
    )));
    let test = test.filter(|_| kind.has_test()).copied();
    let start = if is_case {
        tree.token_range(node).start
    } else {
        head.start
    };
    match plan_of(tree, test.unwrap_or(own)) {
        Some(words) => BoxText {
            words,
            ..BoxText::empty(kind)
        },
        None => BoxText {
            kind,
            fields,
            words: tokens.comment_above(start).unwrap_or_default(),
        },
    }
}
