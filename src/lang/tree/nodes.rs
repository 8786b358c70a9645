//! The kinds of node, and the variables and functions that nodes lead to.

use crate::{
    base::source::Place,
    lang::syntax::{Literal, Name},
};

pub type NodeId = usize;
pub type VariableId = usize;
pub type FunctionId = usize;
/// The script that is being checked is file 0.
pub type FileId = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Plain,
    /// The receiver is the first child.
    Method,
    Operator,
    /// `bump!()`, which sees the caller's variables.
    SharedScope,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Call {
    pub name: Name,
    /// The `kit` of `kit::ask()`.
    pub alias: Option<Name>,
    pub style: Style,
    /// The script's function that it calls, if it is certain which.
    pub callee: Option<FunctionId>,
    /// It is one of Bomba's or Rhai's functions, and no script has one that could be meant.
    pub is_native: bool,
}

/// Each comment lists the children.
#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    Literal(Literal),
    /// The pieces of a text in backticks.
    Interpolation,
    /// The items.
    Array,
    /// The values, one for each name.
    Map(Vec<(Name, Place)>),
    Variable(VariableId),
    /// A name that is no variable: a constant of ours, a function, or a mistake.
    Free(Name),
    /// `alias::name`.
    Qualified(Name, Name),
    This,
    /// The value that has the field.
    Field(Name),
    /// The value and the index.
    Index,
    /// The arguments.
    Call(Call),
    /// The sides of `&&`, `||` and `??`.
    And,
    Or,
    Coalesce,
    /// The body.
    Closure(FunctionId),
    /// The statements.
    Block,
    /// The test and both branches.
    If,
    /// The subject, then a pattern and a block for each arm.
    Switch {
        has_default: bool,
    },
    /// The values that choose an arm, then its `if` test if it has one. `_` has no values.
    Pattern {
        has_guard: bool,
    },
    /// The test and the body. `loop` has the test `true`.
    While,
    /// The body and the test.
    Do {
        until: bool,
    },
    /// The items and the body.
    For {
        item: VariableId,
        counter: Option<VariableId>,
    },
    /// The value.
    Let(VariableId),
    /// The target and the value. `+=` holds its `+`.
    Assign(Option<&'static str>),
    /// The body and the rescue.
    Try,
    /// These three have their value, if there is one.
    Break,
    Return,
    Throw,
    Continue,
    /// The file's name.
    Import,
    /// `export name`.
    Export,
    /// Text that is not Rhai, or the gap where a value is missing.
    Error,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// With its `Let` node.
    Let(NodeId),
    Parameter,
    /// With its `For` node.
    LoopItem(NodeId),
    /// What a `catch` binds, and the console's variables from earlier entries.
    Outside,
}

pub struct Variable {
    pub name: Name,
    pub origin: Origin,
    pub function: FunctionId,
    pub uses: Vec<NodeId>,
    pub place: Place,
    /// How many variables of its function exist once it does.
    pub alive: usize,
    pub is_constant: bool,
    /// It is declared outside every block and function.
    pub is_top_level: bool,
    pub is_exported: bool,
    /// A closure, a function or an importer can reach it too.
    pub is_shared: bool,
    /// The variable of the same name, in an outer block, that it hides.
    pub hides: Option<VariableId>,
    /// If the top level declares this name several times, the last of them. Functions' uses are
    /// tied to that one.
    pub last_namesake: Option<VariableId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    TopLevel,
    Named,
    Closure,
}

pub struct Function {
    pub name: Name,
    /// Of its name.
    pub place: Place,
    /// The `int` of `fn int.twice()`. A value decides whether such a method is the one called.
    pub this_type: Option<Name>,
    pub form: Form,
    pub file: FileId,
    pub parameters: Vec<VariableId>,
    pub body: NodeId,
    pub calls: Vec<NodeId>,
}
