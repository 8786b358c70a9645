//! Parses a long script in pieces. Rhai compares each variable with every function before it, so
//! parsing the whole takes time that grows with the square of its length.
//!
//! Rhai's tree is large, too. So each piece's functions are lowered at once, while they are in the
//! processor's cache, and their bodies are dropped. What is left is for the checker only.

use super::{
    link::{HeadStart, imports_of},
    lower,
    refusal::{Survey, text_compared_with_number},
};
use crate::{
    base::source::Source,
    script::{explain, syntax::tree},
};
use rhai::{AST, ASTFlags, ASTNode, Engine, Expr, Module, Scope, ScriptFuncDef, Stmt};
use std::collections::HashSet;

pub const FUNCTIONS_PER_PIECE: usize = 100;
/// Stands for the function that follows a piece, so that a missing `;` before it is noticed.
const NEXT_FUNCTION: &str = "function_after_the_piece";

/// Each piece starts with empty lines, so that its places are those of the whole.
fn pieces(text: &str, functions_per_piece: usize) -> Vec<String> {
    let mut pieces = Vec::new();
    let mut piece = String::new();
    let mut functions = 0;
    for (number, line) in text.split_inclusive('\n').enumerate() {
        if line.starts_with("fn ") {
            if functions == functions_per_piece {
                pieces.push(format!("{piece}fn {NEXT_FUNCTION}() {{}}"));
                piece = "\n".repeat(number);
                functions = 0;
            }
            functions += 1;
        }
        piece += line;
    }
    pieces.push(piece);
    pieces
}

/// Rhai sees this error only if the constant is in the same piece.
fn may_change_constant(ast: &AST) -> bool {
    let constants: HashSet<_> = ast
        .statements()
        .iter()
        .filter_map(|statement| match statement {
            Stmt::Var(declared, flags, _) if flags.contains(ASTFlags::CONSTANT) => {
                Some(&declared.0.name)
            }
            _ => None,
        })
        .collect();
    let mut is_changed = false;
    if !constants.is_empty() {
        tree::visit(ast, |node| {
            if let ASTNode::Stmt(Stmt::Assignment(assigned)) = node
                && let Expr::Variable(variable, ..) = &assigned.1.lhs
            {
                is_changed |= constants.contains(&variable.1);
            }
        });
    }
    is_changed
}

/// `None` if the script is short, or may have an error, which only parsing the whole can tell.
pub fn parse(
    engine: &Engine,
    source: &Source,
    functions_per_piece: usize,
) -> Option<(AST, HeadStart)> {
    let pieces = pieces(&source.text, functions_per_piece);
    if pieces.len() < 2 {
        return None;
    }
    let sample = engine.compile("fn empty() {}").ok()?;
    let empty = sample.iter_fn_def().next()?;
    let mut whole = AST::empty();
    let mut start = HeadStart::default();
    // Code has about one node to eight bytes. Growing would copy them all, again and again.
    start.tree.reserve(source.text.len() / 8);
    let mut bodies = Survey::default();
    let mut headings = Module::new();
    let mut names = HashSet::new();
    for piece in pieces {
        let piece = Source::new(&source.name, &piece);
        let mut ast = explain::parse(engine, &piece).ok()?;
        ast.retain_functions(|_, _, name, _| name != NEXT_FUNCTION);
        let named = tree::without_closures(&ast.clone_functions_only());
        for function in named.iter_fn_def() {
            if !names.insert((function.name.clone(), function.params.len())) {
                return None;
            }
            headings.set_script_fn(ScriptFuncDef {
                name: function.name.clone(),
                params: function.params.clone(),
                ..ScriptFuncDef::clone(empty)
            });
        }
        start
            .globals
            .extend(lower::add_functions(&mut start.tree, 0, &ast));
        start.imports.extend(imports_of(&piece, &named));
        bodies.add(&named);
        ast.retain_functions(|_, _, name, _| tree::is_closure(name));
        whole.combine(ast);
    }
    whole.combine(AST::new([], headings));
    let is_refused = text_compared_with_number(&whole, bodies, &Scope::new()).is_some();
    (!is_refused && !may_change_constant(&whole)).then_some((whole, start))
}

#[cfg(test)]
mod tests {
    use crate::{
        base::source::Source,
        script::{
            check::{check, check_in_pieces},
            syntax::parser,
        },
        storage::stock,
        testing::memory_home,
    };

    #[test]
    fn the_smallest_pieces_change_no_message() {
        let home = memory_home();
        let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/mistakes");
        let mistakes = std::fs::read_dir(folder)
            .unwrap()
            .flatten()
            .map(|entry| entry.path());
        let texts = mistakes
            .filter(|path| path.extension().is_some_and(|ending| ending == "rhai"))
            .map(|path| ("t.rhai", std::fs::read_to_string(path).unwrap()))
            .chain(stock::FILES.iter().map(|file| (file.0, file.1.to_owned())));
        let mut told_in_pieces = 0;
        for (name, text) in texts {
            let source = Source::new(name, &format!("{text}\nfn _a() {{}}\nfn _b() {{}}"));
            let whole = check(&source, &home);
            assert_eq!(check_in_pieces(&source, &home, 1), whole, "{text}");
            if super::parse(&parser(), &source, 1).is_some() {
                told_in_pieces += whole.len();
            }
        }
        assert!(told_in_pieces > 50, "{told_in_pieces}");
    }

    #[test]
    fn a_long_script_gets_the_same_messages_as_a_short_one() {
        for (first, last) in [
            ("const A = 1; let d = [1];", "d = d.sort(); print(d);"),
            ("const A = 1;", "A = 2;"),
            ("fn twice() {}", "fn twice() {}"),
            ("let text = `", "`; print(text ^ 2);"),
            ("let a = 1;", "print(b);"),
            ("fn f() { let a = read_line(); a == 1 }", "print(f());"),
            (
                "fn f() { global::A.sise }",
                "const A = #{ size: 1 }; print(f());",
            ),
            ("fn f() { import \"lost\" as kit; kit::g() }", "print(f());"),
        ] {
            let told = |count: usize| {
                let functions: String = (0..count)
                    .map(|index| format!("fn _f{index}() {{}}\n"))
                    .collect();
                let source = Source::new("t", &format!("{first}\n{functions}{last}"));
                let problems = check(&source, &memory_home());
                problems
                    .iter()
                    .map(|problem| (problem.message.clone(), problem.excerpt.clone()))
                    .collect::<Vec<_>>()
            };
            assert!(
                !told(3).is_empty() && told(3) == told(250),
                "{last}: {:?}",
                told(250)
            );
        }
    }
}
