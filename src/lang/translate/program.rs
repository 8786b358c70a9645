//! A script in the few forms that C, Pascal, C# and Python all have. Every value has one type,
//! every copy is spelt out, and no result depends on the order in which operands are worked out.

pub use crate::lang::tree::Literal;
use std::rc::Rc;

pub type VariableId = usize;
pub type FunctionId = usize;
pub type RecordId = usize;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Type {
    Nothing,
    Bool,
    Int,
    Real,
    Letter,
    Text,
    Image,
    List(Rc<Type>),
    /// A map whose keys are worked out while the program runs.
    Table(Rc<Type>),
    /// A map whose fields are written out.
    Record(RecordId),
    /// A pointer to a list, a table or a record. It may be `()`.
    Shared(Rc<Type>),
}

impl Type {
    /// The word by which a phrasebook knows it.
    pub fn sort(&self) -> &'static str {
        match self {
            Self::Nothing => "nothing",
            Self::Bool => "bool",
            Self::Int => "int",
            Self::Real => "real",
            Self::Letter => "letter",
            Self::Text => "text",
            Self::Image => "image",
            Self::List(_) => "list",
            Self::Table(_) => "table",
            Self::Record(_) => "record",
            Self::Shared(_) => "shared",
        }
    }

    /// What a list or a table holds, or what a pointer leads to.
    pub fn item(&self) -> Option<&Type> {
        match self {
            Self::List(item) | Self::Table(item) | Self::Shared(item) => Some(item),
            _ => None,
        }
    }

    /// Whether a copy of it takes work.
    pub fn has_parts(&self) -> bool {
        matches!(self, Self::List(_) | Self::Table(_) | Self::Record(_))
    }

    pub fn is_shared(&self) -> bool {
        matches!(self, Self::Shared(_))
    }

    pub fn is_number(&self) -> bool {
        matches!(self, Self::Int | Self::Real)
    }

    pub fn is_words(&self) -> bool {
        matches!(self, Self::Text | Self::Letter)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Record {
    pub name: String,
    /// In the order in which the script first writes them.
    pub fields: Vec<(String, Type)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Expression {
    pub form: Form,
    pub of: Type,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Form {
    Literal(Literal),
    Variable(VariableId),
    /// A constant of the language's own library, such as Pascal's `Yellow`.
    Named(&'static str),
    /// The record, and which of its fields.
    Field(Box<Expression>, usize),
    Call(FunctionId, Vec<Expression>),
    /// An operator or a library function, by its name in the phrasebooks.
    Phrase {
        name: &'static str,
        /// The type that chooses among the phrases of this name.
        subject: Type,
        arguments: Vec<Expression>,
    },
    /// Texts, letters and whole numbers, one after another.
    Join(Vec<Expression>),
    List(Vec<Expression>),
    /// A value for each field.
    Record(Vec<Expression>),
}

impl Expression {
    pub fn new(form: Form, of: Type) -> Self {
        Self { form, of }
    }

    pub fn int(whole: i64) -> Self {
        Self::new(Form::Literal(Literal::Int(whole)), Type::Int)
    }

    pub fn bool(flag: bool) -> Self {
        Self::new(Form::Literal(Literal::Bool(flag)), Type::Bool)
    }

    pub fn text(words: &str) -> Self {
        Self::new(Form::Literal(Literal::Text(words.into())), Type::Text)
    }

    /// A phrase whose subject is its first argument's type, or with none, its own.
    pub fn phrase(name: &'static str, arguments: Vec<Expression>, of: Type) -> Self {
        let subject = arguments.first().map_or(&of, |first| &first.of).clone();
        Self::phrase_about(name, subject, arguments, of)
    }

    pub fn phrase_about(
        name: &'static str,
        subject: Type,
        arguments: Vec<Expression>,
        of: Type,
    ) -> Self {
        let form = Form::Phrase {
            name,
            subject,
            arguments,
        };
        Self::new(form, of)
    }

    pub fn as_int(&self) -> Option<i64> {
        match self.form {
            Form::Literal(Literal::Int(whole)) => Some(whole),
            _ => None,
        }
    }

    pub fn as_text(&self) -> Option<&str> {
        match &self.form {
            Form::Literal(Literal::Text(words)) => Some(words),
            _ => None,
        }
    }

    pub fn as_phrase(&self) -> Option<(&'static str, &[Expression])> {
        match &self.form {
            Form::Phrase {
                name, arguments, ..
            } => Some((name, arguments)),
            _ => None,
        }
    }

    pub fn parts(&self) -> &[Expression] {
        match &self.form {
            Form::Literal(_) | Form::Variable(_) | Form::Named(_) => &[],
            Form::Field(holder, _) => std::slice::from_ref(holder),
            Form::Call(_, parts)
            | Form::Join(parts)
            | Form::List(parts)
            | Form::Record(parts)
            | Form::Phrase {
                arguments: parts, ..
            } => parts,
        }
    }

    /// Whether the test holds for it, or for anything inside it.
    pub fn has(&self, test: &impl Fn(&Expression) -> bool) -> bool {
        test(self) || self.parts().iter().any(|part| part.has(test))
    }

    /// The sum with a small number, as one would write it: `n - 1` plus 1 is `n`.
    pub fn plus(self, step: i64) -> Self {
        let (rest, own) = match (self.as_int(), self.as_phrase()) {
            (Some(whole), _) if whole.checked_add(step).is_some() => {
                return Self::int(whole + step);
            }
            (_, Some((name @ ("add" | "sub"), [rest, last]))) => match last.as_int() {
                Some(own @ 0..1000) => (rest.clone(), if name == "add" { own } else { -own }),
                _ => (self, 0),
            },
            _ => (self, 0),
        };
        match own + step {
            0 => rest,
            sum @ 1.. => Self::phrase("add", vec![rest, Self::int(sum)], Type::Int),
            sum => Self::phrase("sub", vec![rest, Self::int(-sum)], Type::Int),
        }
    }

    pub fn negated(self) -> Self {
        const OPPOSITES: [(&str, &str); 3] = [("eq", "ne"), ("lt", "ge"), ("gt", "le")];
        if let Some((name, arguments)) = self.as_phrase() {
            if name == "not" {
                return arguments[0].clone();
            }
            let pairs = OPPOSITES.iter().flat_map(|&(a, b)| [(a, b), (b, a)]);
            let opposite = pairs.into_iter().find(|&(own, _)| own == name);
            // NaN is neither smaller nor larger, and lists have no phrase for "differs".
            if let Some((_, opposite)) = opposite
                && (arguments[0].of == Type::Int || arguments[0].of.is_words())
            {
                return Self::phrase(opposite, arguments.to_vec(), Type::Bool);
            }
        }
        let subject = match &self.form {
            Form::Phrase {
                name: "lt" | "le" | "gt" | "ge",
                subject,
                ..
            } => subject.clone(),
            _ => Type::Bool,
        };
        Self::phrase_about("not", subject, vec![self], Type::Bool)
    }
}

pub type Block = Vec<Statement>;

#[derive(Clone, Debug)]
pub struct Statement {
    pub action: Action,
    /// Its line in the script. What comes from an import has none.
    pub line: Option<usize>,
    /// The comment at the end of its line.
    pub remark: Option<String>,
}

#[derive(Clone, Debug)]
pub struct Count {
    pub counter: VariableId,
    pub first: Expression,
    /// It is the same in every round.
    pub limit: Expression,
    pub reaches_limit: bool,
    /// Never zero.
    pub step: i64,
}

#[derive(Clone, Debug)]
pub enum Action {
    Comment(String),
    BlankLine,
    Declare(VariableId, Option<Expression>),
    Assign(Expression, Expression),
    Do(Expression),
    Print {
        pieces: Vec<Expression>,
        ends_line: bool,
    },
    If(Expression, Block, Block),
    /// The subject, the arms with their literals, and what is done for any other value.
    Switch(Expression, Vec<(Vec<Expression>, Block)>, Block),
    While(Expression, Block),
    /// It goes round again while the test holds.
    Repeat(Block, Expression),
    Count(Count, Block),
    Each(VariableId, Expression, Block),
    Break,
    Continue,
    Return(Option<Expression>),
    /// The body, the variable for the error's words, and the rescue.
    Try(Block, Option<VariableId>, Block),
}

impl Action {
    pub fn blocks(&self) -> Vec<&Block> {
        match self {
            Self::If(_, first, second) | Self::Try(first, _, second) => vec![first, second],
            Self::Switch(_, arms, rest) => arms.iter().map(|(_, arm)| arm).chain([rest]).collect(),
            Self::While(_, body)
            | Self::Repeat(body, _)
            | Self::Count(_, body)
            | Self::Each(_, _, body) => vec![body],
            _ => Vec::new(),
        }
    }

    pub fn expressions(&self) -> Vec<&Expression> {
        match self {
            Self::Declare(_, value) | Self::Return(value) => value.iter().collect(),
            Self::Assign(target, value) => vec![target, value],
            Self::Print { pieces, .. } => pieces.iter().collect(),
            Self::Count(count, _) => vec![&count.first, &count.limit],
            Self::Do(only)
            | Self::If(only, ..)
            | Self::Switch(only, ..)
            | Self::While(only, _)
            | Self::Repeat(_, only)
            | Self::Each(_, only, _) => vec![only],
            _ => Vec::new(),
        }
    }

    /// The variable that lives only in this statement's own blocks.
    pub fn inner_variable(&self) -> Option<VariableId> {
        match self {
            Self::Count(count, _) => Some(count.counter),
            Self::Each(item, ..) => Some(*item),
            Self::Try(_, caught, _) => *caught,
            _ => None,
        }
    }

    pub fn is_loop(&self) -> bool {
        matches!(
            self,
            Self::While(..) | Self::Repeat(..) | Self::Count(..) | Self::Each(..)
        )
    }

    pub fn is_code(&self) -> bool {
        !matches!(self, Self::Comment(_) | Self::BlankLine)
    }
}

/// The block's actions, and all those inside them.
pub fn actions_in(block: &Block) -> Vec<&Action> {
    let mut actions = Vec::new();
    for statement in block {
        actions.push(&statement.action);
        actions.extend(statement.action.blocks().into_iter().flat_map(actions_in));
    }
    actions
}

/// Whether a `break` in the block leaves the loop around it.
pub fn breaks_out(block: &Block) -> bool {
    block.iter().any(|statement| match &statement.action {
        Action::Break => true,
        action => !action.is_loop() && action.blocks().into_iter().any(breaks_out),
    })
}

/// Whether a compiler can see that the block's end is never reached.
pub fn never_ends(block: &Block) -> bool {
    block.iter().any(|statement| match &statement.action {
        Action::Return(_) | Action::Break | Action::Continue => true,
        Action::Do(only) => matches!(only.as_phrase(), Some(("throw", _))),
        Action::While(test, body) => *test == Expression::bool(true) && !breaks_out(body),
        action @ (Action::If(..) | Action::Switch(..) | Action::Try(..)) => {
            action.blocks().into_iter().all(never_ends)
        }
        _ => false,
    })
}

#[derive(Clone, Debug)]
pub struct Variable {
    pub name: String,
    pub of: Type,
    /// The translation needs it; the script does not have it.
    pub is_added: bool,
    /// A `this` that its function changes.
    pub is_reference: bool,
}

#[derive(Clone, Debug)]
pub struct Function {
    pub name: String,
    pub line: Option<usize>,
    /// The comments above it.
    pub heading: Block,
    pub parameters: Vec<VariableId>,
    pub result: Type,
    pub body: Block,
}

#[derive(Clone, Debug, Default)]
pub struct Program {
    pub name: String,
    /// The comments that open the script.
    pub heading: Block,
    pub records: Vec<Record>,
    pub variables: Vec<Variable>,
    /// Each is a comment, or a `Declare` with a literal.
    pub constants: Block,
    /// The variables that functions see.
    pub globals: Vec<VariableId>,
    pub functions: Vec<Function>,
    pub main: Block,
    /// It may draw in a colour beyond the first sixteen.
    pub has_own_palette: bool,
}

impl Program {
    pub fn actions(&self) -> impl Iterator<Item = &Action> {
        let bodies = self.functions.iter().map(|function| &function.body);
        let blocks = bodies.chain([&self.constants, &self.main]);
        blocks.flat_map(actions_in)
    }

    /// Whether the test holds for any expression.
    pub fn has(&self, test: impl Fn(&Expression) -> bool) -> bool {
        let mut expressions = self.actions().flat_map(Action::expressions);
        expressions.any(|expression| expression.has(&test))
    }

    /// The types one level inside this one.
    pub fn types_in<'a>(&'a self, of: &'a Type) -> Vec<&'a Type> {
        match of {
            Type::Record(record) => {
                let fields = self.records[*record].fields.iter();
                fields.map(|(_, of)| of).collect()
            }
            _ => of.item().into_iter().collect(),
        }
    }

    /// Whether some function is called by one that stands above it.
    pub fn is_called_early(&self, callee: FunctionId) -> bool {
        let earlier = self.functions[..callee].iter();
        let actions = earlier.flat_map(|function| actions_in(&function.body));
        let is_call = |one: &Expression| matches!(one.form, Form::Call(id, _) if id == callee);
        actions
            .flat_map(Action::expressions)
            .any(|expression| expression.has(&is_call))
    }
}
