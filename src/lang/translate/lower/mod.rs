//! The one lowering that all four languages share: from a script's tree to a [`Program`]. Whatever a
//! language's phrasebook lacks, such as a `do` loop, is put in other words here.

mod changes;
mod choices;
mod collections;
mod comments;
mod conversions;
mod copies;
mod functions;
mod library;
mod loops;
mod operators;
mod places;
mod statements;
mod values;

use super::{
    phrasebook::Phrasebook,
    program::{
        Action, Block, Expression, Form, FunctionId, Program, Statement, Type, Variable, VariableId,
    },
    refusals::Refusal,
    study::{Types, bounds::Bounds, script::Script, shapes::Seen, touches::Survey},
};
use crate::{
    base::{
        message::{Lang, Text},
        problem::Problem,
    },
    lang::{
        analysis::Facts,
        tree::{self, NodeId, Tree},
    },
};
use comments::Comments;
use std::collections::{BTreeSet, HashMap, HashSet};

type Lowered<T = Expression> = Result<T, Problem>;

/// What becomes of a statement's value.
#[derive(Clone)]
enum Destination {
    Dropped,
    Returned,
    Stored(Expression),
}

struct Lowering<'a> {
    script: &'a Script<'a>,
    tree: &'a Tree,
    types: Types<'a>,
    survey: &'a Survey<'a>,
    bounds: Bounds<'a>,
    book: &'a Phrasebook,
    /// The language's units that the script's calls need.
    units: BTreeSet<&'static str>,
    lang: Lang,
    comments: Comments<'a>,
    /// Those right above the script's first code.
    opening_comments: Block,
    program: Program,
    variables: HashMap<tree::VariableId, VariableId>,
    functions: HashMap<tree::FunctionId, FunctionId>,
    /// The variables that hold no copy of their own, and those whose values they look at.
    lent: HashSet<tree::VariableId>,
    borrowing: HashSet<tree::VariableId>,
    imported: HashSet<tree::FileId>,
    /// The block that is being written, and the script's line for it.
    block: Block,
    line: Option<usize>,
    /// For each loop around that block, what must be done before a `continue`.
    round_ends: Vec<Block>,
    /// The function's `this`, and the type of its result. The main program has no result.
    this: Option<VariableId>,
    result: Option<Type>,
}

pub fn lower(facts: &Facts, book: &Phrasebook, lang: Lang) -> Result<Program, Problem> {
    let script = &Script::new(facts);
    script.check_subset(book)?;
    let types = Types::new(script)?;
    let survey = &Survey::new(script, &types);
    let natives: HashSet<&str> = script
        .nodes()
        .filter_map(|node| script.native(node))
        .collect();
    let mut lowering = Lowering {
        script,
        tree: script.tree,
        types,
        survey,
        bounds: Bounds::new(script, survey),
        book,
        units: natives
            .into_iter()
            .filter_map(|name| book.unit_of(name))
            .collect(),
        lang,
        comments: Comments::new(script.tree),
        opening_comments: Vec::new(),
        program: Program::default(),
        variables: HashMap::new(),
        functions: HashMap::new(),
        lent: HashSet::new(),
        borrowing: HashSet::new(),
        imported: HashSet::from([0]),
        block: Vec::new(),
        line: None,
        round_ends: Vec::new(),
        this: None,
        result: None,
    };
    lowering.whole_program()?;
    lowering.program.records = lowering.types.records;
    Ok(lowering.program)
}

impl Lowering<'_> {
    fn refuse<T>(&self, node: NodeId, refusal: Refusal) -> Lowered<T> {
        self.script.refuse(node, refusal)
    }

    /// For a call or a sign that has no translation with these values.
    fn refuse_arguments<T>(&self, node: NodeId) -> Lowered<T> {
        let tokens = self.tree.tokens(node);
        let word = tokens.word(tokens.token_at(self.tree.places[node]));
        let name = match self.tree.kind(node) {
            tree::Kind::Index => "[ ]",
            _ => word,
        };
        self.refuse(node, Refusal::Arguments(name.into()))
    }

    fn resolve(&mut self, seen: Seen, node: NodeId) -> Lowered<Type> {
        let resolved = self.types.resolve(seen);
        resolved.or_else(|refusal| self.refuse(node, refusal))
    }

    fn type_at(&mut self, node: NodeId) -> Lowered<Type> {
        self.resolve(self.types.at(node), node)
    }

    fn line_of(&self, node: NodeId) -> Option<usize> {
        (self.tree.file_of(node) == 0).then(|| self.tree.span(node).start.line)
    }

    fn statement_here(&self, action: Action) -> Statement {
        Statement {
            action,
            line: self.line,
            remark: None,
        }
    }

    fn emit(&mut self, action: Action) {
        self.block.push(self.statement_here(action));
    }

    /// Gives the statements that `write` emits, in place of adding them to the open block.
    fn apart<T>(&mut self, write: impl FnOnce(&mut Self) -> Lowered<T>) -> Lowered<(Block, T)> {
        let (outer, line) = (std::mem::take(&mut self.block), self.line);
        let written = write(self);
        self.line = line;
        let block = std::mem::replace(&mut self.block, outer);
        Ok((block, written?))
    }

    fn block_of(&self, actions: impl IntoIterator<Item = Action>) -> Block {
        let actions = actions.into_iter();
        actions.map(|action| self.statement_here(action)).collect()
    }

    fn add_variable(&mut self, name: &str, of: Type, is_added: bool) -> VariableId {
        self.program.variables.push(Variable {
            name: name.into(),
            of,
            is_added,
            is_reference: false,
        });
        self.program.variables.len() - 1
    }

    fn spare_variable(&mut self, name: Text, of: Type) -> VariableId {
        self.add_variable(name.get(self.lang), of, true)
    }

    /// `node` is where a refusal of its type would point.
    fn variable(&mut self, own: tree::VariableId, node: NodeId) -> Lowered<VariableId> {
        if let Some(&known) = self.variables.get(&own) {
            return Ok(known);
        }
        let of = self.resolve(self.types.in_variable(own), node)?;
        let id = self.add_variable(&self.tree.variables[own].name, of, false);
        self.variables.insert(own, id);
        Ok(id)
    }

    fn read(&self, variable: VariableId) -> Expression {
        let of = self.program.variables[variable].of.clone();
        Expression::new(Form::Variable(variable), of)
    }

    /// Works a value out now, and gives the variable that keeps it.
    fn keep(&mut self, value: Expression, name: Text) -> Expression {
        let variable = self.spare_variable(name, value.of.clone());
        self.emit(Action::Declare(variable, Some(value)));
        self.read(variable)
    }

    /// The first of these phrases that the language has, or else the last.
    fn first_known<const N: usize>(&self, names: [&'static str; N]) -> &'static str {
        let known = names.into_iter().find(|name| self.book.has(name));
        known.unwrap_or(names[N - 1])
    }
}

/// Names for the variables that a translation adds.
const VALUE: Text = Text("value", "deger");
const LIMIT: Text = Text("limit", "sinir");
const ITEMS: Text = Text("items", "elemanlar");
const INDEX: Text = Text("i", "i");
