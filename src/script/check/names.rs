//! Finds variables, functions and imports that do not exist.

use crate::{
    base::{
        message::{Message, message},
        problem::Problem,
        source::Source,
    },
    script::{
        api,
        explain::{self, hints},
        syntax::{
            self, place,
            tree::{call_of, visit, without_closures},
        },
    },
    storage::Home,
};
use rhai::{AST, ASTFlags, ASTNode, Engine, Expr, FnCallExpr, Position, Stmt};
use std::collections::{HashMap, HashSet};

struct Checker<'a> {
    source: &'a Source,
    natives: Vec<(String, usize)>,
    /// The script itself under the empty name, and what it imports. `None` is a script that could
    /// not be read.
    scripts: HashMap<String, Option<(Source, AST)>>,
    /// Fields may hold closures, which are called like methods.
    fields: HashSet<String>,
    shares_scopes: bool,
    problems: Vec<Problem>,
}

pub fn unknown_names(ast: &AST, source: &Source, engine: &Engine, home: &Home) -> Vec<Problem> {
    let mut checker = Checker {
        source,
        natives: api::native_functions(engine),
        scripts: HashMap::from([(String::new(), Some((source.clone(), ast.clone())))]),
        fields: HashSet::new(),
        shares_scopes: false,
        problems: Vec::new(),
    };
    visit(ast, |node| checker.gather(node, home, engine));
    visit(ast, |node| checker.check_call(node));
    // A closure's unknown names show up where it captures them.
    without_closures(ast).walk(&mut |path: &[ASTNode]| {
        checker.check_variable(path);
        true
    });
    checker.problems
}

fn declares_constant(ast: &AST, name: &str) -> bool {
    let declares = |statement: &Stmt| match statement {
        Stmt::Var(declared, flags, _) => {
            declared.0.name == name && flags.contains(ASTFlags::CONSTANT)
        }
        _ => false,
    };
    ast.statements().iter().any(declares)
}

impl Checker<'_> {
    fn blame(&mut self, why: Message, position: Position, hint: Option<Message>) {
        self.problems.push(
            Problem::at(why, self.source, place(position).unwrap_or_default()).with_hint(hint),
        );
    }

    fn gather(&mut self, node: &ASTNode, home: &Home, engine: &Engine) {
        self.shares_scopes |= call_of(node).is_some_and(|call| call.capture_parent_scope);
        match node {
            ASTNode::Stmt(Stmt::Import(import, _)) => {
                let mut script = None;
                if let Expr::StringConstant(name, position) = &import.0 {
                    match home
                        .import(name, Some(self.source))
                        .and_then(|source| Ok((explain::parse(engine, &source)?, source)))
                    {
                        Ok((ast, source)) => script = Some((source, ast)),
                        Err(problem) if problem.place.is_some() => self.problems.push(problem),
                        Err(problem) => {
                            self.blame(problem.summary(), *position, problem.hint.clone())
                        }
                    }
                }
                if !import.1.name.is_empty() {
                    self.scripts.insert(import.1.name.to_string(), script);
                }
            }
            ASTNode::Expr(Expr::Map(map, _)) => self
                .fields
                .extend(map.0.iter().map(|(name, _)| name.name.to_string())),
            ASTNode::Expr(Expr::Property(property, _)) => {
                _ = self.fields.insert(property.2.to_string())
            }
            _ => {}
        }
    }

    /// The script that a `name::` stands for; a problem if there is no such import.
    fn script(&mut self, alias: &str, position: Position) -> Option<&(Source, AST)> {
        if !self.scripts.contains_key(alias) {
            self.blame(
                message!(
                    "nothing is imported as '{alias}'",
                    "'{alias}' adıyla bir şey içe aktarılmamış"
                ),
                position,
                None,
            );
        }
        self.scripts.get(alias)?.as_ref()
    }

    fn check_call(&mut self, node: &ASTNode) {
        let Some(call) =
            call_of(node).filter(|call| !call.is_operator_call() && call.namespace.path.len() <= 1)
        else {
            return;
        };
        let FnCallExpr { name, args, .. } = call;
        let is_method = matches!(node, ASTNode::Expr(Expr::MethodCall(..)));
        let alias = if call.is_qualified() {
            call.namespace.root()
        } else {
            ""
        };
        let Some((source, ast)) = self.script(alias, node.position()) else {
            return;
        };
        let is_own = ast
            .iter_functions()
            .any(|own| own.name == name.as_str() && own.params.len() == args.len());
        let source = source.clone();
        let natives = if alias.is_empty() {
            &self.natives[..]
        } else {
            &[]
        };
        let count = args.len() + usize::from(is_method);
        let is_native = natives
            .iter()
            .any(|(native, parameters)| native == name.as_str() && *parameters == count);
        if is_own
            || is_native
            || (is_method && self.fields.contains(name.as_str()))
            || !name.contains(char::is_alphabetic)
        {
            return;
        }
        let (exists, hint) = hints::for_function(name, natives, &[&source]);
        let given = args.len();
        let miscount = message!(
            "'{name}' does not take {given} argument(s)",
            "'{name}' {given} değerle çağrılamaz"
        );
        self.blame(
            if exists {
                miscount
            } else {
                explain::unknown_function(name)
            },
            node.position(),
            hint,
        );
    }

    fn check_variable(&mut self, path: &[ASTNode]) {
        let Some(ASTNode::Expr(Expr::Variable(variable, short_index, position))) = path.last()
        else {
            return;
        };
        let (long_index, name, namespace, _) = &**variable;
        let Some(Some((_, ast))) = self.scripts.get("") else {
            return;
        };
        let is_caught = matches!(
            path.iter().rev().nth(1),
            Some(ASTNode::Stmt(Stmt::TryCatch(..)))
        );
        let is_known = if namespace.is_empty() {
            let is_function = || ast.iter_functions().any(|own| own.name == name.as_str());
            // A function that is called as `bump!()` sees its caller's variables.
            let is_callers = || {
                self.shares_scopes
                    && syntax::declarations(self.source)
                        .iter()
                        .any(|declared| declared.name == name.as_str())
            };
            long_index.is_some()
                || short_index.is_some()
                || is_caught
                || is_callers()
                || api::constant(name).is_some()
                || is_function()
        } else if namespace.root() == "global" {
            declares_constant(ast, name)
        } else {
            self.script(namespace.root(), *position)
                .is_none_or(|(source, _)| {
                    syntax::names(&source.text).any(|known| known == name.as_str())
                })
        };
        if !is_known {
            self.blame(
                explain::unknown_variable(name),
                *position,
                hints::for_variable(name, self.source),
            );
        }
    }
}
