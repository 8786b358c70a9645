//! The files that a script can ask for: what can reach the name of each function that reads one.

use super::name_pattern::NamePattern;
use crate::{
    base::source::{Place, Source},
    lang::{
        analysis::{
            Facts, Surroundings, analyse,
            types::{ARRAY, INT},
        },
        tree::{Kind, Literal, NodeId, Origin, Style, VariableId},
    },
};
use std::collections::{BTreeSet, HashMap};

/// An expression that can give more names than this counts as unknown.
const MOST_NAMES: usize = 300;
const DEEPEST: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    Import,
    Text,
    Picture,
    Art,
    Mod,
    Landscape,
    SavedMatch,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    Reads,
    /// It reads, and goes on if there is no such file.
    Tries,
    Writes,
}

/// Each function that names a file, with the argument that does.
const FUNCTIONS: [(&str, usize, FileKind, Access); 21] = [
    ("read_text", 0, FileKind::Text, Access::Reads),
    ("read_lines", 0, FileKind::Text, Access::Reads),
    ("read_csv", 0, FileKind::Text, Access::Reads),
    ("append_text", 0, FileKind::Text, Access::Tries),
    ("append_text", 0, FileKind::Text, Access::Writes),
    ("write_text", 0, FileKind::Text, Access::Writes),
    ("load_image", 0, FileKind::Picture, Access::Reads),
    ("save_image", 0, FileKind::Picture, Access::Writes),
    ("load_sprites", 0, FileKind::Art, Access::Reads),
    ("load_maps", 0, FileKind::Art, Access::Reads),
    ("load_sounds", 0, FileKind::Art, Access::Reads),
    ("load_palette", 0, FileKind::Art, Access::Reads),
    ("load_solid", 0, FileKind::Art, Access::Reads),
    ("save_sound", 0, FileKind::Art, Access::Writes),
    ("save_palette", 0, FileKind::Art, Access::Writes),
    ("save_solid", 0, FileKind::Art, Access::Writes),
    ("save_sprite", 0, FileKind::Art, Access::Writes),
    ("save_map", 0, FileKind::Art, Access::Writes),
    ("new_match", 2, FileKind::Mod, Access::Reads),
    ("new_battle", 2, FileKind::Mod, Access::Reads),
    ("load_match", 0, FileKind::SavedMatch, Access::Reads),
];

#[derive(Clone)]
pub struct Need {
    pub kind: FileKind,
    pub access: Access,
    pub name: NamePattern,
    /// The script that asks, and where.
    pub source: Source,
    pub place: Place,
}

#[derive(Default)]
pub struct Needs {
    pub files: Vec<Need>,
    /// Bomba's functions that it calls, by their main names.
    pub calls: BTreeSet<&'static str>,
    /// Every text that stands in it.
    pub texts: BTreeSet<String>,
    /// The scripts that all this is about.
    pub sources: Vec<Source>,
}

type Names = BTreeSet<NamePattern>;

fn only(name: NamePattern) -> Names {
    [name].into()
}

/// Follows values backwards. An array or a map stands for all that it holds.
struct Tracer<'a> {
    facts: &'a Facts,
    /// A node that is being worked out has no names yet, which ends a circle.
    known: HashMap<NodeId, Names>,
    depth: usize,
}

impl Tracer<'_> {
    fn names(&mut self, node: NodeId) -> Names {
        if let Some(names) = self.known.get(&node) {
            return names.clone();
        }
        self.known.insert(node, Names::new());
        self.depth += 1;
        let mut names = match self.depth {
            DEEPEST.. => only(NamePattern::any()),
            _ => self.work_out(node),
        };
        self.depth -= 1;
        if names.len() > MOST_NAMES {
            names = only(NamePattern::any());
        }
        self.known.insert(node, names.clone());
        names
    }

    fn any_of(&mut self, nodes: impl IntoIterator<Item = NodeId>) -> Names {
        nodes
            .into_iter()
            .flat_map(|node| self.names(node))
            .collect()
    }

    fn joined(&mut self, nodes: &[NodeId]) -> Names {
        let mut starts = only(NamePattern::text(""));
        for &node in nodes {
            let mut ends = self.names(node);
            if ends.is_empty() || starts.len() * ends.len() > MOST_NAMES {
                ends = only(NamePattern::any());
            }
            let extend =
                |start: &NamePattern| ends.iter().map(|end| start.then(end)).collect::<Names>();
            starts = starts.iter().flat_map(extend).collect();
        }
        starts
    }

    fn work_out(&mut self, node: NodeId) -> Names {
        let tree = &self.facts.tree;
        let children = tree.children(node);
        match tree.kind(node) {
            Kind::Literal(Literal::Text(text)) => only(NamePattern::text(text)),
            Kind::Literal(Literal::Char(letter)) => only(NamePattern::text(&letter.to_string())),
            Kind::Literal(Literal::Int(whole)) => only(NamePattern::text(&whole.to_string())),
            Kind::Literal(_) | Kind::Return | Kind::Throw => Names::new(),
            _ if self.facts.type_of(node).is(INT) => only(NamePattern::number()),
            Kind::Interpolation => self.joined(children),
            Kind::Array | Kind::Map(_) | Kind::Coalesce => self.any_of(children.to_vec()),
            Kind::Index => self.names(children[0]),
            Kind::Block => self.any_of(children.last().copied()),
            Kind::If => self.any_of(children[1..].to_vec()),
            Kind::Switch { .. } => self.any_of(children.iter().skip(2).step_by(2).copied()),
            Kind::Variable(variable) => self.held_by(*variable),
            Kind::Qualified(_, name) => {
                let variables = tree.variables.iter().enumerate();
                let constants = variables.filter(|(_, one)| one.is_constant && one.name == *name);
                let names: Names = constants.flat_map(|(id, _)| self.held_by(id)).collect();
                Some(names)
                    .filter(|names| !names.is_empty())
                    .unwrap_or(only(NamePattern::any()))
            }
            Kind::Field(name) => match self.given_to_field(name) {
                values if values.is_empty() => only(NamePattern::any()),
                values => self.any_of(values),
            },
            Kind::Call(_) => self.result_of(node),
            _ => only(NamePattern::any()),
        }
    }

    /// Every value that a field of this name gets, in any map.
    fn given_to_field(&self, name: &str) -> Vec<NodeId> {
        let tree = &self.facts.tree;
        let given = |node: NodeId| match tree.kind(node) {
            Kind::Map(fields) => {
                Some(tree.child(node, fields.iter().position(|(own, _)| own == name)?))
            }
            Kind::Assign(None) => match tree.kind(tree.child(node, 0)) {
                Kind::Field(own) if own == name => Some(tree.child(node, 1)),
                _ => None,
            },
            _ => None,
        };
        tree.ids().filter_map(given).collect()
    }

    fn result_of(&mut self, node: NodeId) -> Names {
        let tree = &self.facts.tree;
        let children = tree.children(node);
        if let Some(callee) = tree.call(node).and_then(|call| call.callee) {
            let body = tree.functions[callee].body;
            let is_return =
                |&inner: &NodeId| *tree.kind(inner) == Kind::Return && tree.owner(inner) == callee;
            let returned = tree
                .subtree(body)
                .filter(is_return)
                .flat_map(|inner| tree.children(inner));
            return self.any_of(returned.copied().chain([body]));
        }
        let name = tree
            .native(node)
            .map(|name| self.facts.library.main_name(name));
        match (name, children) {
            (Some("+"), _) if self.facts.type_of(node).is(ARRAY) => self.any_of(children.to_vec()),
            (Some("+"), [_, _]) => self.joined(children),
            (Some("by_lang"), _) => self.any_of(children.to_vec()),
            (Some("lang"), _) => ["en", "tr"].map(NamePattern::text).into(),
            (Some("to_string" | "get" | "pop" | "shift" | "values" | "take"), [first, ..]) => {
                self.names(*first)
            }
            _ => only(NamePattern::any()),
        }
    }

    fn held_by(&mut self, id: VariableId) -> Names {
        let tree = &self.facts.tree;
        let variable = &tree.variables[id];
        let function = &tree.functions[variable.function];
        let mut names = match variable.origin {
            Origin::Let(node) | Origin::LoopItem(node) => self.names(tree.child(node, 0)),
            Origin::Parameter if !function.calls.is_empty() => {
                let place = function.parameters.iter().position(|&own| own == id);
                let argument = |&call: &NodeId| {
                    let is_method = tree.call(call)?.style == Style::Method;
                    tree.children(call)
                        .get(place? + usize::from(is_method))
                        .copied()
                };
                self.any_of(function.calls.iter().filter_map(argument))
            }
            _ => only(NamePattern::any()),
        };
        for &used in variable.uses.iter() {
            let path = tree.whole_path(used);
            let Some(change) = tree
                .parent(path)
                .filter(|&outer| tree.child(outer, 0) == path)
            else {
                continue;
            };
            let added = &tree.children(change)[1..];
            match (tree.kind(change), tree.native(change)) {
                (Kind::Assign(None), _) | (_, Some("push" | "append" | "insert")) => {
                    names.extend(self.any_of(added.last().copied()));
                }
                (Kind::Assign(Some(_)), _) => {
                    let ends = self.any_of(added.to_vec());
                    let longer = names
                        .iter()
                        .flat_map(|start| ends.iter().map(|end| start.then(end)));
                    // Which of the parts meet is not followed, so these are only guesses.
                    names = longer
                        .chain(names.clone())
                        .map(NamePattern::into_guess)
                        .take(MOST_NAMES + 1)
                        .collect();
                }
                _ => {}
            }
        }
        names
    }
}

fn gather(facts: &Facts) -> Needs {
    let tree = &facts.tree;
    let mut tracer = Tracer {
        facts,
        known: HashMap::new(),
        depth: 0,
    };
    let mut needs = Needs {
        sources: tree.files.iter().map(|file| file.source.clone()).collect(),
        ..Needs::default()
    };
    for node in tree.ids() {
        let mut asked = Vec::new();
        let function = tree
            .native(node)
            .and_then(|name| facts.library.function(name))
            .map(|function| function.signature.name());
        for (name, index, kind, access) in FUNCTIONS {
            let argument = tree
                .children(node)
                .get(index)
                .filter(|_| function == Some(name));
            asked.extend(argument.map(|&argument| (argument, kind, access)));
        }
        if *tree.kind(node) == Kind::Import {
            asked.push((tree.child(node, 0), FileKind::Import, Access::Reads));
        }
        if function == Some("new_battle") {
            let named = tracer.given_to_field("landscape").into_iter();
            asked.extend(named.map(|value| (value, FileKind::Landscape, Access::Reads)));
        }
        let is_caught = || {
            tree.ancestors(node)
                .any(|outer| *tree.kind(outer) == Kind::Try && node <= tree.child(outer, 0))
        };
        for (argument, kind, access) in asked {
            let need = |name: NamePattern| Need {
                kind,
                access: if access == Access::Reads && is_caught() {
                    Access::Tries
                } else {
                    access
                },
                name,
                source: tree.files[tree.file_of(node)].source.clone(),
                place: tree.places[argument],
            };
            needs
                .files
                .extend(tracer.names(argument).into_iter().map(need));
        }
        needs.calls.extend(function);
        needs
            .texts
            .extend(tree.text_literal(node).map(|text| text.to_string()));
        if let Kind::Map(fields) = tree.kind(node) {
            needs
                .texts
                .extend(fields.iter().map(|(name, _)| name.to_string()));
        }
    }
    needs
}

/// Of a script, and of all that it imports by a name that is written out.
pub fn needs(source: &Source, surroundings: &Surroundings) -> Needs {
    gather(&analyse(source, surroundings).0)
}

impl Needs {
    /// The names of the pictures that may be loaded. Where a name is worked out in the run, it is
    /// each text of the script that could be that name.
    pub fn picture_names(&self) -> BTreeSet<&str> {
        let is_loaded =
            |need: &&Need| need.kind == FileKind::Picture && need.access != Access::Writes;
        let mut names = BTreeSet::new();
        for Need { name, .. } in self.files.iter().filter(is_loaded) {
            let fitting = self.texts.iter().filter(|text| name.fit(text).is_some());
            match name.whole() {
                Some(whole) => _ = names.insert(whole),
                None => names.extend(fitting.map(String::as_str)),
            }
        }
        names
    }
}
