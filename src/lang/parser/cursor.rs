//! The parser's state, and its steps over tokens.

use crate::lang::{
    syntax::{self, DEEPEST_EXPRESSION, TokenList, nesting},
    tree::{FileId, FunctionId, Kind, Name, NodeId, Tree, VariableId},
};
use std::{collections::HashMap, ops::Range};

/// Well beyond what Rhai accepts. It keeps a damaged script from overflowing the stack.
const DEEPEST: usize = 3 * DEEPEST_EXPRESSION;

/// The variables that can be named at the present token.
#[derive(Default)]
pub struct Scope {
    /// For each name, the variables that have it, the nearest last.
    pub visible: HashMap<Name, Vec<VariableId>>,
    /// The same variables, in the order of their declarations.
    pub declared: Vec<VariableId>,
    /// Where the innermost block starts in `declared`.
    pub block_start: usize,
    /// How many blocks and functions are open.
    pub blocks: usize,
}

pub struct Parser<'a> {
    pub tree: &'a mut Tree,
    pub tokens: &'a TokenList,
    pub file: FileId,
    pub function: FunctionId,
    /// The next token.
    pub at: usize,
    /// The parser sees no token from here on.
    pub end: usize,
    pub depth: usize,
    pub scope: Scope,
    /// What `global::` reaches.
    pub constants: HashMap<Name, VariableId>,
    /// The top level's variables and constants that the function being read sees by their names.
    pub globals: HashMap<Name, VariableId>,
    pub sees_globals: bool,
    pub imports: Vec<(NodeId, Option<Name>)>,
}

impl<'a> Parser<'a> {
    pub fn new(tree: &'a mut Tree, tokens: &'a TokenList, file: FileId) -> Self {
        Self {
            tree,
            tokens,
            file,
            function: 0,
            at: 0,
            end: tokens.count(),
            depth: 0,
            scope: Scope::default(),
            constants: HashMap::new(),
            globals: HashMap::new(),
            sees_globals: false,
            imports: Vec::new(),
        }
    }

    pub fn is_at_end(&self) -> bool {
        self.at >= self.end
    }

    /// The token so many after the next one.
    pub fn peek(&self, ahead: usize) -> &'a str {
        match self.at + ahead {
            token if token < self.end => self.tokens.word(token),
            _ => "",
        }
    }

    pub fn word(&self) -> &'a str {
        self.peek(0)
    }

    /// Takes the next token if it is this one.
    pub fn eat(&mut self, word: &str) -> bool {
        let is_there = self.word() == word;
        self.at += usize::from(is_there);
        is_there
    }

    pub fn is_at_name(&self) -> bool {
        let is_name = self.tokens.kind(self.at) == Some(syntax::Kind::Name);
        !self.is_at_end() && (is_name || matches!(self.word(), "global" | "Fn"))
    }

    /// Takes the next token if it is a name, and gives it with its index.
    pub fn name(&mut self) -> Option<(Name, usize)> {
        let name = self.is_at_name().then(|| (self.word().into(), self.at))?;
        self.at += 1;
        Some(name)
    }

    /// A function cannot stand in a block, so one ends whatever is still open.
    pub fn is_at_function(&self) -> bool {
        matches!(self.word(), "fn" | "private")
    }

    /// Adds a node that reaches from `start` to here. Messages about it point at the token `mark`.
    pub fn add(&mut self, kind: Kind, mark: usize, start: usize, children: Vec<NodeId>) -> NodeId {
        self.add_over(kind, mark, start..self.at, children)
    }

    pub fn add_over(
        &mut self,
        kind: Kind,
        mark: usize,
        tokens: Range<usize>,
        children: Vec<NodeId>,
    ) -> NodeId {
        let place = self.tokens.place(mark);
        self.tree.add(kind, place, tokens, children, self.function)
    }

    /// Adds a node for something that is not written, such as the `true` of a `loop`.
    pub fn add_unwritten(&mut self, kind: Kind) -> NodeId {
        self.add(kind, self.at.saturating_sub(1), self.at, Vec::new())
    }

    /// Goes a level deeper. False if that is too deep.
    pub fn descend(&mut self) -> bool {
        self.depth += 1;
        self.depth <= DEEPEST
    }

    /// Reads something a level deeper. What is too deep becomes one `Error`.
    pub fn nested(&mut self, read: impl FnOnce(&mut Self) -> NodeId) -> NodeId {
        let depth = self.depth;
        let node = if self.descend() {
            read(self)
        } else {
            let start = self.at;
            self.skip_brackets();
            self.add(Kind::Error, start, start, Vec::new())
        };
        self.depth = depth;
        node
    }

    /// Skips a token, and all that it holds if it opens a bracket.
    pub fn skip_brackets(&mut self) {
        let mut open = 0;
        while !self.is_at_end() {
            open += nesting(self.word());
            self.at += 1;
            if open <= 0 {
                return;
            }
        }
    }

    /// Reads items with commas between them, up to the closing bracket or the first mistake.
    pub fn list(&mut self, closer: &str, mut item: impl FnMut(&mut Self)) {
        while !self.eat(closer) && !self.is_at_end() {
            item(self);
            if !self.eat(",") {
                self.eat(closer);
                return;
            }
        }
    }
}
