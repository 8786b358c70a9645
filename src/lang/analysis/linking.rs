//! Reads a script and its imports into one tree, and ties each call to its function.

use super::{
    facts::{Facts, Role},
    infer::infer,
    types::{self, Kinds},
};
use crate::{
    base::{problem::Problem, source::Source},
    lang::{
        explain,
        library::{Entry, Library, Receiver, entries},
        parser::add_file,
        syntax::reading_engine,
        tree::{FileId, Form, Function, FunctionId, Name, Style, Tree},
    },
};
use rhai::Scope;
use std::collections::{HashMap, HashSet};

const MOST_FILES: usize = 64;

/// Finds the script that `import name` means in another.
pub type ReadImport<'a> = &'a dyn Fn(&str, &Source) -> Result<Source, Problem>;

/// What there is around a script.
pub struct Surroundings<'a> {
    pub library: &'static dyn Library,
    pub role: Role,
    /// With none, imports are not followed.
    pub read_import: Option<ReadImport<'a>>,
    /// What earlier entries of the console have left, the oldest first.
    pub variables: Vec<(Name, Kinds)>,
    pub functions: Vec<Name>,
}

impl<'a> Surroundings<'a> {
    pub fn new(library: &'static dyn Library, role: Role) -> Self {
        Self {
            library,
            role,
            read_import: None,
            variables: Vec::new(),
            functions: Vec::new(),
        }
    }

    pub fn importing(mut self, read_import: ReadImport<'a>) -> Self {
        self.read_import = Some(read_import);
        self
    }

    pub fn after(mut self, variables: &Scope, functions: Vec<Name>) -> Self {
        self.variables = variables
            .iter_raw()
            .map(|(name, _, value)| (name.into(), types::of_value(value)))
            .collect();
        self.functions = functions;
        self
    }
}

/// The tree of a script and its imports, and what is wrong with those.
pub fn link(source: &Source, surroundings: &Surroundings) -> (Tree, Vec<Problem>) {
    let Surroundings { library, role, .. } = *surroundings;
    let names: Vec<Name> = surroundings
        .variables
        .iter()
        .map(|(name, _)| name.clone())
        .collect();
    let mut tree = Tree::default();
    add_file(&mut tree, source, &names);
    let problems = surroundings
        .read_import
        .map(|read| read_imports(&mut tree, read));
    if matches!(role, Role::InMatch(_)) {
        let stand_in = add_file(&mut tree, &library.match_stand_in(), &[]);
        tree.files[stand_in].aliases.insert("rules".into(), Some(0));
    }
    tie_calls(&mut tree, library, &surroundings.functions);
    (tree, problems.unwrap_or_default())
}

/// The same with all the facts about the script.
pub fn analyse(source: &Source, surroundings: &Surroundings) -> (Facts, Vec<Problem>) {
    let Surroundings { library, role, .. } = *surroundings;
    let (tree, problems) = link(source, surroundings);
    let kinds: Vec<Kinds> = surroundings
        .variables
        .iter()
        .map(|&(_, kinds)| kinds)
        .collect();
    let types = infer(&tree, library, &kinds, role == Role::ConsoleEntry);
    (Facts::new(tree, types, library, role), problems)
}

/// The tree of one script with its own calls tied. `outer` names the console's earlier variables.
pub fn link_alone(source: &Source, library: &'static dyn Library, outer: &[Name]) -> Tree {
    let mut tree = Tree::default();
    add_file(&mut tree, source, outer);
    tie_calls(&mut tree, library, &[]);
    tree
}

/// The functions of other files that a method may mean. Those that use `this` go before the rest,
/// and then those of the file's own imports before those of theirs.
pub fn imported_methods(
    tree: &Tree,
    file: FileId,
    name: &str,
    parameters: usize,
) -> Vec<FunctionId> {
    let is_foreign = |own: FileId| own != file && !tree.files[own].source.name.is_empty();
    let fitting = (0..tree.functions.len()).filter(|&id| {
        let function = &tree.functions[id];
        function.name == name
            && function.parameters.len() == parameters
            && function.this_type.is_none()
            && is_foreign(function.file)
    });
    let rank = |&id: &FunctionId| {
        let function = &tree.functions[id];
        let mut own_imports = tree.files[file].aliases.values();
        (
            tree.uses_this(function),
            own_imports.any(|own| *own == Some(function.file)),
        )
    };
    let fitting: Vec<FunctionId> = fitting.collect();
    let best = fitting.iter().map(rank).max();
    fitting
        .into_iter()
        .filter(|id| Some(rank(id)) == best)
        .collect()
}

fn is_rhais(name: &str, arguments: usize) -> bool {
    let is_for_contents = |entry: &&Entry| {
        matches!(
            entry.receiver,
            Receiver::Array | Receiver::Map | Receiver::Text
        )
    };
    entries(name)
        .iter()
        .filter(is_for_contents)
        .any(|entry| entry.takes(arguments))
}

/// Whether a dot looks elsewhere before it takes this function, which has no use for its `this`. So
/// `fn push(x) { stack.push(x); }` reaches Rhai's `push`, and `fn draw() { foe.draw(); }` an import's.
pub fn gives_way(tree: &Tree, library: &'static dyn Library, function: &Function) -> bool {
    let (name, arguments) = (&function.name, function.parameters.len() + 1);
    let may_be_imported =
        !tree.files[function.file].imports.is_empty() && !library.takes(name, arguments);
    (is_rhais(name, arguments) || may_be_imported)
        && function.this_type.is_none()
        && !tree.written_fields.contains(name)
        && !tree.uses_this(function)
}

fn load(tree: &mut Tree, source: &Source) -> Result<Option<FileId>, Problem> {
    let mut files = tree.files.iter();
    let known = files.position(|file| file.source.name == source.name);
    if known.is_some() || tree.files.len() >= MOST_FILES {
        return Ok(known);
    }
    explain::compile(&reading_engine(), source)?;
    Ok(Some(add_file(tree, source, &[])))
}

/// Adds all that the files import. Gives the problems of the first one's own imports.
fn read_imports(tree: &mut Tree, read: ReadImport) -> Vec<Problem> {
    let mut problems = Vec::new();
    let mut file = 0;
    while file < tree.files.len() {
        let importer = tree.files[file].source.clone();
        let mut aliases: HashMap<Name, Option<FileId>> = HashMap::new();
        for (import, alias) in tree.files[file].imports.clone() {
            let asked = tree.child(import, 0);
            let loaded = match tree.text_literal(asked).cloned() {
                Some(name) => read(&name, &importer).and_then(|source| load(tree, &source)),
                None => Ok(None),
            };
            let found = loaded.unwrap_or_else(|problem| {
                problems.extend((file == 0).then(|| match problem.place {
                    Some(_) => problem,
                    None => explain::failed_import(&problem, &importer, tree.places[asked]),
                }));
                None
            });
            // An alias that stands for two files, in different blocks, is not followed.
            if let Some(alias) = alias {
                let known = aliases.entry(alias).or_insert(found);
                known.take_if(|known| Some(*known) != found);
            }
        }
        tree.files[file].aliases = aliases;
        file += 1;
    }
    problems
}

fn tie_calls(tree: &mut Tree, library: &'static dyn Library, outer_functions: &[Name]) {
    let mut named = HashMap::new();
    let mut uncertain: HashSet<Name> = outer_functions.iter().cloned().collect();
    for (id, function) in tree.functions.iter().enumerate() {
        let name = function.name.clone();
        match (function.form, &function.this_type) {
            (Form::Named, Some(_)) => _ = uncertain.insert(name),
            (Form::Named, None) => {
                named.insert((function.file, name, function.parameters.len()), id);
            }
            _ => {}
        }
    }
    let function_names: HashSet<Name> = named.keys().map(|(_, name, _)| name.clone()).collect();
    for node in tree.ids() {
        let Some(call) = tree.call(node).cloned() else {
            continue;
        };
        let own_file = tree.file_of(node);
        let file = match &call.alias {
            Some(alias) => tree.files[own_file].aliases.get(alias).copied().flatten(),
            None => Some(own_file),
        };
        let arguments = tree.children(node).len();
        let parameters = arguments - usize::from(call.style == Style::Method);
        let mut callee = file
            .and_then(|file| named.get(&(file, call.name.clone(), parameters)))
            .copied();
        let has_rival = |own: &mut FunctionId| {
            let is_unseen = tree.files.len() == 1 || is_rhais(&call.name, arguments);
            let uses_this = |&id: &FunctionId| tree.uses_this(&tree.functions[id]);
            call.style == Style::Method
                && gives_way(tree, library, &tree.functions[*own])
                && (is_unseen
                    || imported_methods(tree, own_file, &call.name, parameters)
                        .iter()
                        .any(uses_this))
        };
        if callee.take_if(has_rival).is_some() {
            // It is still the one that runs where no other fits.
            tree.mentioned.insert(call.name.clone());
        }
        let is_free = callee.is_none() && call.alias.is_none() && !uncertain.contains(&call.name);
        let mut is_native =
            is_free && (call.style == Style::Operator || library.takes(&call.name, arguments));
        if is_free && call.style == Style::Method && function_names.contains(&call.name) {
            let found = imported_methods(tree, own_file, &call.name, parameters);
            match found[..] {
                [only] if !is_native => callee = Some(only),
                // Ours is tried first, so only the value before the dot tells which is meant.
                [first, ..] if tree.uses_this(&tree.functions[first]) => {
                    is_native = false;
                    tree.mentioned.insert(call.name.clone());
                }
                _ => {}
            }
        }
        if let Some(call) = tree.call_mut(node) {
            call.callee = callee;
            call.is_native = is_native;
        }
        if let Some(callee) = callee {
            tree.functions[callee].calls.push(node);
        }
    }
    tree.mentioned.extend(uncertain);
}
