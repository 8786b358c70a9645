//! Compares two versions of a file, piece by piece. Comments and layout do not count.

use super::value_flow::ValueFlow;
use crate::{
    base::source::{Place, Source},
    lang::{
        parser::parse,
        tree::{Kind, Name, NodeId, Tree},
    },
};
use std::{collections::BTreeSet, ops::Range};

/// What a piece of a file is known by, from one version to the next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Key {
    /// With its number of parameters.
    Function(Name, usize),
    Declaration(Name),
    /// Any other statement of the top level, by its number among those.
    Statement(usize),
}

struct Piece {
    key: Key,
    node: NodeId,
    tokens: Range<usize>,
}

/// A `let` or a `const` of the top level.
pub struct Declaration {
    pub name: Name,
    pub place: Place,
    pub is_constant: bool,
    pub is_exported: bool,
    /// As it is written.
    pub value: String,
    /// The names in that value.
    pub uses: Vec<String>,
}

pub struct Edition {
    tree: Tree,
    pieces: Vec<Piece>,
}

impl Edition {
    pub fn of(source: &Source) -> Self {
        let tree = parse(source);
        let mut pieces = Vec::new();
        let mut statements = 0;
        for &node in tree.top_level(0) {
            let key = match tree.kind(node) {
                Kind::Import | Kind::Export => continue,
                // A name that is declared twice changes as the program goes.
                Kind::Let(id) if tree.variables[*id].last_namesake.is_none() => {
                    Key::Declaration(tree.variables[*id].name.clone())
                }
                _ => {
                    statements += 1;
                    Key::Statement(statements)
                }
            };
            let tokens = tree.token_range(node);
            pieces.push(Piece { key, node, tokens });
        }
        for function in tree.named_functions(0) {
            let start = tree.files[0].tokens.token_at(function.place);
            pieces.push(Piece {
                key: Key::Function(function.name.clone(), function.parameters.len()),
                node: function.body,
                tokens: start..tree.token_range(function.body).end,
            });
        }
        Self { tree, pieces }
    }

    fn words(&self, piece: &Piece) -> impl Iterator<Item = &str> {
        let tokens = &self.tree.files[0].tokens;
        piece.tokens.clone().map(|token| tokens.word(token))
    }

    /// The piece of this version that is the same as one of another.
    fn same_as(&self, piece: &Piece, other: &Self) -> Option<&Piece> {
        let mut named = self.pieces.iter().filter(|own| own.key == piece.key);
        named.find(|own| self.words(own).eq(other.words(piece)))
    }

    /// The pieces that are not alike in both.
    pub fn differences(&self, other: &Self) -> Vec<Key> {
        let lacking = |(own, other): (&Self, &Self)| -> Vec<Key> {
            let pieces = own
                .pieces
                .iter()
                .filter(|piece| other.same_as(piece, own).is_none());
            pieces.map(|piece| piece.key.clone()).collect()
        };
        [(self, other), (other, self)].map(lacking).concat()
    }

    /// Where the code at this place stands in a newer version, if it is unchanged there.
    pub fn moved(&self, place: Place, newer: &Self) -> Option<Place> {
        let token = self.tree.files[0].tokens.token_at(place);
        let piece = self
            .pieces
            .iter()
            .find(|piece| piece.tokens.contains(&token))?;
        let start = newer.same_as(piece, self)?.tokens.start;
        Some(
            newer.tree.files[0]
                .tokens
                .place(start + token - piece.tokens.start),
        )
    }

    /// What the pass does to these pieces because of the functions that they call.
    pub fn decisions(
        &self,
        flow: &ValueFlow,
        is_wanted: impl Fn(&Key) -> bool,
    ) -> BTreeSet<String> {
        let loans = flow
            .loans
            .keys()
            .map(|&(place, argument)| (place, Some(argument)));
        let all = loans.chain(flow.reentrant_calls.iter().map(|&place| (place, None)));
        let described = |(place, argument): (Place, Option<usize>)| {
            let token = self.tree.files[0].tokens.token_at(place);
            let piece = self
                .pieces
                .iter()
                .find(|piece| piece.tokens.contains(&token))?;
            let offset = token - piece.tokens.start;
            is_wanted(&piece.key).then(|| format!("{:?} {offset} {argument:?}", piece.key))
        };
        all.filter_map(described).collect()
    }

    /// In the order of the file.
    pub fn declarations(&self) -> Vec<Declaration> {
        let tree = &self.tree;
        let file = &tree.files[0];
        let declaration = |piece: &Piece| {
            let (Key::Declaration(_), Kind::Let(id)) = (&piece.key, tree.kind(piece.node)) else {
                return None;
            };
            let (variable, value) = (&tree.variables[*id], tree.child(piece.node, 0));
            let words = tree
                .token_range(value)
                .map(|token| file.tokens.word(token).into());
            Some(Declaration {
                name: variable.name.clone(),
                place: variable.place,
                is_constant: variable.is_constant,
                is_exported: variable.is_exported,
                value: file.source.text[file.source.offsets(&tree.span(value))].into(),
                uses: words.collect(),
            })
        };
        self.pieces.iter().filter_map(declaration).collect()
    }

    /// Whether the function sees its caller's variables, which a replacement could not.
    pub fn shares_scope(&self, function: &str) -> bool {
        self.tree.sees_callers_variables(function)
    }
}
