//! Reads a script's imports, and ties each call to its function.

use super::{
    lower,
    tree::{File, FileId, Form, Kind, Name, NodeId, Style, Tree},
};
use crate::{
    base::{problem::Problem, source::Source},
    script::{
        api, explain,
        syntax::{place, tree::visit},
    },
    storage::Home,
};
use rhai::{AST, ASTNode, Engine, Expr, Stmt};
use std::{
    borrow::Cow,
    collections::{HashMap, HashSet},
};

const MOST_FILES: usize = 64;

/// The name that an `import` asks for, if it is written out, and its alias.
pub type Import = (Option<(Name, rhai::Position)>, Name);

pub fn imports_of(source: &Source, ast: &AST) -> Vec<Import> {
    let mut imports = Vec::new();
    if source.text.contains("import") {
        visit(ast, |node| {
            if let ASTNode::Stmt(Stmt::Import(import, _)) = node {
                let asked = match &import.0 {
                    Expr::StringConstant(name, position) => Some((name.clone(), *position)),
                    _ => None,
                };
                imports.push((asked, import.1.name.clone()));
            }
        });
    }
    imports
}

pub struct Script<'a> {
    pub source: Source,
    pub ast: Cow<'a, AST>,
    pub imports: Vec<Import>,
    pub aliases: HashMap<Name, Option<FileId>>,
}

impl<'a> Script<'a> {
    pub fn new(source: Source, ast: Cow<'a, AST>) -> Self {
        Self {
            imports: imports_of(&source, &ast),
            source,
            ast,
            aliases: HashMap::new(),
        }
    }
}

/// The named functions of a long script, which were lowered as its pieces were parsed.
#[derive(Default)]
pub struct HeadStart {
    pub tree: Tree<'static>,
    pub globals: Vec<NodeId>,
    pub imports: Vec<Import>,
}

fn load(
    scripts: &mut Vec<Script>,
    source: Source,
    engine: &Engine,
) -> Result<Option<FileId>, Problem> {
    let known = scripts
        .iter()
        .position(|script| script.source.name == source.name);
    if known.is_some() || scripts.len() >= MOST_FILES {
        return Ok(known);
    }
    let ast = explain::parse(engine, &source)?;
    scripts.push(Script::new(source, Cow::Owned(ast)));
    Ok(Some(scripts.len() - 1))
}

/// Adds all that the scripts import. Gives the problems of the first one's own imports.
pub fn read_imports(scripts: &mut Vec<Script>, home: &Home, engine: &Engine) -> Vec<Problem> {
    let mut problems = Vec::new();
    let mut file = 0;
    while file < scripts.len() {
        let importer = scripts[file].source.clone();
        for (asked, alias) in scripts[file].imports.clone() {
            let mut found = None;
            if let Some((name, position)) = asked {
                match home
                    .import(&name, Some(&importer))
                    .and_then(|source| load(scripts, source, engine))
                {
                    Ok(imported) => found = imported,
                    Err(_) if file > 0 => {}
                    Err(problem) if problem.place.is_some() => problems.push(problem),
                    Err(problem) => problems.push(explain::failed_import(
                        &problem,
                        &importer,
                        place(position).unwrap_or_default(),
                    )),
                }
            }
            // An alias that stands for two files, in different blocks, is not followed.
            let known = scripts[file].aliases.entry(alias).or_insert(found);
            known.take_if(|known| Some(*known) != found);
        }
        file += 1;
    }
    problems
}

/// `outer_variables` and `outer_functions` are what the first script finds already there.
pub fn build<'a>(
    scripts: &'a [Script],
    head_start: Option<HeadStart>,
    outer_variables: &[Name],
    outer_functions: &[Name],
) -> Tree<'a> {
    let files = scripts.iter().map(|script| File {
        source: &script.source,
        aliases: script.aliases.clone(),
        top_level: 0,
        map: Default::default(),
    });
    let (begun, mut early_globals) = head_start.map(|start| (start.tree, start.globals)).unzip();
    let mut tree = begun.unwrap_or_default().with_files(files.collect());
    for (file, script) in scripts.iter().enumerate() {
        let outer = if file == 0 { outer_variables } else { &[] };
        let constants = lower::add_top_level(&mut tree, file, &script.ast, outer);
        let globals = early_globals
            .take()
            .unwrap_or_else(|| lower::add_functions(&mut tree, file, &script.ast));
        lower::tie_globals(&mut tree, &globals, &constants);
    }
    tie_calls(&mut tree, outer_functions);
    tree
}

fn tie_calls(tree: &mut Tree, outer_functions: &[Name]) {
    let mut named = HashMap::new();
    let mut uncertain: HashSet<Name> = outer_functions.iter().cloned().collect();
    for (id, function) in tree
        .functions
        .iter()
        .enumerate()
        .filter(|(_, function)| function.form == Form::Named)
    {
        named.insert(
            (
                function.file,
                function.name.clone(),
                function.parameters.len(),
            ),
            id,
        );
        uncertain.extend(
            function
                .name
                .rsplit_once('.')
                .map(|(_, method)| method.into()),
        );
    }
    for node in tree.ids() {
        let own_file = tree.file_of(node);
        let children = tree.children(node).len();
        let Kind::Call(call) = &mut tree.kinds[node] else {
            continue;
        };
        let is_method = call.style == Style::Method;
        let file = match &call.alias {
            Some(alias) => tree.files[own_file].aliases.get(alias).copied().flatten(),
            None => Some(own_file),
        };
        let own = file.and_then(|file| {
            named.get(&(file, call.name.clone(), children - usize::from(is_method)))
        });
        if own.is_none() && uncertain.contains(&call.name) {
            continue;
        }
        call.callee = own.copied();
        call.is_native = own.is_none()
            && call.alias.is_none()
            && (call.style == Style::Operator || api::takes(&call.name, children));
        if let Some(&callee) = own {
            tree.functions[callee].calls.push(node);
        }
    }
    tree.mentioned.extend(uncertain);
}
