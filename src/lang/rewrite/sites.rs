//! The operations that need a function's variables themselves, which no helper function is given.
//! The pass describes each as a site, and whoever runs the script carries it out.

use crate::lang::tree::Name;

/// Where a variable is found.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Root {
    Local(Name),
    This,
    /// The number of its slot, and its name.
    Global(usize, Name),
    /// `alias::name`.
    Imported(Name, Name),
}

/// The local variables that a piece of code needs, each with the cell that belongs in it.
pub type Bindings = Vec<(Name, Root)>;

/// From a value to one of its parts.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    Field(Name),
    Item(i64),
    /// The index is in this local variable.
    Variable(Name),
    /// The index is this one of `OPERANDS`.
    Operand(usize),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Callee {
    pub name: Name,
    pub alias: Option<Name>,
    pub is_method: bool,
    /// Without the value before a dot.
    pub arguments: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Lending {
    pub root: Root,
    pub path: Vec<Step>,
    pub callee: Callee,
    pub argument: usize,
    pub is_private: bool,
    pub is_foreign: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ReentrantCall {
    pub root: Root,
    pub path: Vec<Step>,
    pub name: Name,
    /// Which of `OPERANDS` are its arguments.
    pub arguments: std::ops::Range<usize>,
    /// The script has no function that it could mean.
    pub may_be_native: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Site {
    /// Follows a declaration, whose variable has just been made a cell. A slot makes it a global.
    Publish(Name, Option<usize>),
    /// Puts cells into these local variables, and takes the loans out of these parameters. Its
    /// value must be kept until the function ends.
    Enter {
        bound: Bindings,
        borrowing: Vec<Name>,
    },
    /// Gives a loan, or `()` if the argument is to be copied after all.
    Lend(Lending),
    /// Tells whether Rhai's own way to make the call would lock a cell.
    WouldLock(ReentrantCall),
    /// Makes the call with no lock.
    CallUnlocked(ReentrantCall),
    /// Tells whether the calls have filled the stack that they are on.
    IsStackFull,
    /// Starts the function over on another stack, with the parameters that it has.
    CallOnNewStack(Name, Vec<Name>),
}

/// Whoever will run the script gives each site and each global a number.
pub trait Numbering {
    fn site(&self, site: Site) -> usize;
    fn slot(&self, global: &Name) -> usize;
}
