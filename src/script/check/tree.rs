//! A script and its imports as one flat tree, in which every name leads to what it names.
//!
//! A node comes after all of its children, so the order of the nodes is the order of running.

use crate::{
    base::source::{Place, Source},
    script::{api, syntax::SourceMap},
};
use rhai::{Dynamic, ImmutableString, StaticVec};
use std::{
    cell::OnceCell,
    collections::{HashMap, HashSet},
    num::NonZeroU32,
    ops::{Range, RangeInclusive},
};

pub type Name = ImmutableString;
pub type NodeId = usize;
pub type VariableId = usize;
pub type FunctionId = usize;
/// The script that is being checked is file 0.
pub type FileId = usize;

#[derive(Clone, Debug, PartialEq)]
pub enum Literal {
    Nothing,
    Bool(bool),
    Int(i64),
    Float(f64),
    Char(char),
    Text(Name),
}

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
    /// The subject, then a guard and a result for each arm.
    Switch {
        has_default: bool,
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
    /// What the checker need not understand.
    Other,
}

/// A node's ties to others. Its kind and its place are kept apart, and its numbers are short, so
/// that more of a long script fits into the processor's cache.
pub struct Node {
    /// In the tree's one list of children.
    children: Range<u32>,
    /// Node 0 has no children.
    parent: Option<NonZeroU32>,
    first: u32,
    owner: u32,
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
    pub uses: StaticVec<NodeId>,
    pub is_constant: bool,
    /// A closure, a function or an importer can reach it too.
    pub is_shared: bool,
    /// The variable of the same name, in an outer block, that it hides.
    pub hides: Option<VariableId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    TopLevel,
    Named,
    Closure,
}

pub struct Function {
    pub name: Name,
    pub form: Form,
    pub file: FileId,
    pub parameters: StaticVec<VariableId>,
    pub body: NodeId,
    pub calls: StaticVec<NodeId>,
}

pub struct File<'a> {
    pub source: &'a Source,
    /// What each `import … as` names. `None` is a script that could not be read.
    pub aliases: HashMap<Name, Option<FileId>>,
    pub top_level: FunctionId,
    pub map: OnceCell<SourceMap<'a>>,
}

#[derive(Default)]
pub struct Tree<'a> {
    pub files: Vec<File<'a>>,
    pub nodes: Vec<Node>,
    pub kinds: Vec<Kind>,
    pub places: Vec<Place>,
    pub all_children: Vec<NodeId>,
    pub variables: Vec<Variable>,
    pub functions: Vec<Function>,
    /// The names that stand as values or in quotes. A function among them may be called unseen.
    pub mentioned: HashSet<Name>,
    /// Every field that is given a value somewhere. One may hold a closure, to call as a method.
    pub written_fields: HashSet<Name>,
    /// Some function is called as `bump!()`, so any variable may be read or changed unseen.
    pub shares_scopes: bool,
}

impl<'a> Tree<'a> {
    pub fn reserve(&mut self, nodes: usize) {
        self.nodes.reserve(nodes);
        self.kinds.reserve(nodes);
        self.places.reserve(nodes);
        self.all_children.reserve(nodes);
    }

    /// The same nodes, as those of these files.
    pub fn with_files(self, files: Vec<File>) -> Tree {
        Tree {
            files,
            nodes: self.nodes,
            kinds: self.kinds,
            places: self.places,
            all_children: self.all_children,
            variables: self.variables,
            functions: self.functions,
            mentioned: self.mentioned,
            written_fields: self.written_fields,
            shares_scopes: self.shares_scopes,
        }
    }

    pub fn add(
        &mut self,
        kind: Kind,
        place: Place,
        children: &[NodeId],
        owner: FunctionId,
    ) -> NodeId {
        let id = self.nodes.len();
        let start = self.all_children.len();
        for &child in children {
            self.nodes[child].parent = NonZeroU32::new(id as u32);
        }
        self.all_children.extend(children);
        self.kinds.push(kind);
        self.places.push(place);
        self.nodes.push(Node {
            children: start as u32..self.all_children.len() as u32,
            parent: None,
            first: children.first().map_or(id, |&child| self.first(child)) as u32,
            owner: owner as u32,
        });
        id
    }

    pub fn ids(&self) -> std::ops::Range<NodeId> {
        0..self.nodes.len()
    }

    pub fn kind(&self, node: NodeId) -> &Kind {
        &self.kinds[node]
    }

    pub fn children(&self, node: NodeId) -> &[NodeId] {
        let Range { start, end } = self.nodes[node].children;
        &self.all_children[start as usize..end as usize]
    }

    pub fn child(&self, node: NodeId, index: usize) -> NodeId {
        self.children(node)[index]
    }

    pub fn parent(&self, node: NodeId) -> Option<NodeId> {
        self.nodes[node].parent.map(|parent| parent.get() as NodeId)
    }

    /// The first node of its subtree.
    pub fn first(&self, node: NodeId) -> NodeId {
        self.nodes[node].first as NodeId
    }

    /// The function that it stands in.
    pub fn owner(&self, node: NodeId) -> FunctionId {
        self.nodes[node].owner as FunctionId
    }

    pub fn subtree(&self, node: NodeId) -> RangeInclusive<NodeId> {
        self.first(node)..=node
    }

    /// The nearest first.
    pub fn ancestors(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(self.parent(node), |&inner| self.parent(inner))
    }

    pub fn function_of(&self, node: NodeId) -> &Function {
        &self.functions[self.owner(node)]
    }

    pub fn file_of(&self, node: NodeId) -> FileId {
        self.function_of(node).file
    }

    /// The tokens of the node's file.
    pub fn tokens(&self, node: NodeId) -> &SourceMap<'a> {
        let file = &self.files[self.file_of(node)];
        file.map.get_or_init(|| SourceMap::new(file.source))
    }

    /// Where a function's name is written.
    pub fn place_of_name(&self, function: &Function) -> Place {
        let tokens = self.tokens(function.body);
        let brace = tokens.token_at(self.places[function.body]);
        let keyword = (0..brace)
            .rfind(|&token| tokens.word(token) == "fn")
            .unwrap_or(brace);
        tokens.span(&(keyword + 1..keyword + 2)).start
    }

    pub fn call(&self, node: NodeId) -> Option<&Call> {
        match self.kind(node) {
            Kind::Call(call) => Some(call),
            _ => None,
        }
    }

    /// The name of the operator, or of the function of Bomba or Rhai, that the node calls.
    pub fn native(&self, node: NodeId) -> Option<&str> {
        self.call(node)
            .filter(|call| call.is_native)
            .map(|call| call.name.as_str())
    }

    /// The sign and both sides.
    pub fn binary(&self, node: NodeId) -> Option<(&str, NodeId, NodeId)> {
        match (self.call(node)?, self.children(node)) {
            (call, &[left, right]) if call.style == Style::Operator => {
                Some((&call.name, left, right))
            }
            _ => None,
        }
    }

    pub fn comparison(&self, node: NodeId) -> Option<(&str, NodeId, NodeId)> {
        self.binary(node)
            .filter(|(sign, ..)| matches!(*sign, "==" | "!=" | "<" | "<=" | ">" | ">="))
    }

    pub fn literal(&self, node: NodeId) -> Option<&Literal> {
        match self.kind(node) {
            Kind::Literal(literal) => Some(literal),
            _ => None,
        }
    }

    pub fn text_literal(&self, node: NodeId) -> Option<&Name> {
        match self.literal(node)? {
            Literal::Text(text) => Some(text),
            _ => None,
        }
    }

    pub fn variable(&self, node: NodeId) -> Option<VariableId> {
        match self.kind(node) {
            Kind::Variable(variable) => Some(*variable),
            _ => None,
        }
    }

    /// The value of Bomba's constant that a free name stands for, at this node.
    pub fn constant_named(&self, name: &str, node: NodeId) -> Option<Dynamic> {
        let is_own = |variable: &Variable| {
            variable.name == name && self.functions[variable.function].file == self.file_of(node)
        };
        let is_variable = || self.variables.iter().any(is_own);
        api::constant(name).or_else(|| api::constant_in_any_case(name).filter(|_| !is_variable()))
    }

    pub fn is_loop(&self, node: NodeId) -> bool {
        matches!(
            self.kind(node),
            Kind::While | Kind::Do { .. } | Kind::For { .. }
        )
    }

    /// The loops that can bring the node round again, the nearest first.
    pub fn loops_around(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        let is_in_function = |&outer: &NodeId| !matches!(self.kind(outer), Kind::Closure(_));
        self.ancestors(node)
            .take_while(is_in_function)
            .filter(move |&outer| {
                // A `for` works its items out once.
                let is_in_items =
                    matches!(self.kind(outer), Kind::For { .. }) && node <= self.child(outer, 0);
                self.is_loop(outer) && !is_in_items
            })
    }

    /// The `a` of `a.b[c]`.
    pub fn root(&self, mut node: NodeId) -> NodeId {
        while matches!(self.kind(node), Kind::Field(_) | Kind::Index) {
            node = self.child(node, 0);
        }
        node
    }

    /// The `a.b[c]` that starts with this `a`.
    pub fn whole_path(&self, mut node: NodeId) -> NodeId {
        while let Some(parent) = self.parent(node)
            && matches!(self.kind(parent), Kind::Field(_) | Kind::Index)
            && self.child(parent, 0) == node
        {
            node = parent;
        }
        node
    }

    /// Whether two expressions are written alike.
    pub fn are_alike(&self, a: NodeId, b: NodeId) -> bool {
        let mut pairs = self.subtree(a).zip(self.subtree(b));
        self.subtree(a).count() == self.subtree(b).count()
            && pairs.all(|(a, b)| self.kind(a) == self.kind(b))
    }
}
