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
        library::Library,
        parser::add_file,
        syntax::reading_engine,
        tree::{FileId, Form, Name, Style, Tree},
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

/// The facts about a script, and what is wrong with its imports.
pub fn analyse(source: &Source, surroundings: &Surroundings) -> (Facts, Vec<Problem>) {
    let Surroundings { library, role, .. } = *surroundings;
    let (names, kinds): (Vec<Name>, Vec<Kinds>) = surroundings.variables.iter().cloned().unzip();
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
    let types = infer(&tree, library, &kinds, role == Role::ConsoleEntry);
    let facts = Facts::new(tree, types, library, role);
    (facts, problems.unwrap_or_default())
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
    for node in tree.ids() {
        let Some(call) = tree.call(node) else {
            continue;
        };
        let own_file = tree.file_of(node);
        let file = match &call.alias {
            Some(alias) => tree.files[own_file].aliases.get(alias).copied().flatten(),
            None => Some(own_file),
        };
        let arguments = tree.children(node).len();
        let parameters = arguments - usize::from(call.style == Style::Method);
        let callee = file.and_then(|file| named.get(&(file, call.name.clone(), parameters)));
        let is_native = callee.is_none()
            && call.alias.is_none()
            && !uncertain.contains(&call.name)
            && (call.style == Style::Operator || library.takes(&call.name, arguments));
        if let Some(call) = tree.call_mut(node) {
            call.callee = callee.copied();
            call.is_native = is_native;
        }
        if let Some(&callee) = callee {
            tree.functions[callee].calls.push(node);
        }
    }
    tree.mentioned.extend(uncertain);
}
