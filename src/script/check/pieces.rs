//! Parses a long script in pieces. Rhai compares each variable with every function before it, so
//! parsing the whole takes time that grows with the square of its length.
//!
//! The tree is for the checker only: it has the same nodes, but not Rhai's offsets for running.

use crate::{
    base::source::Source,
    script::{explain, syntax::tree},
};
use rhai::{AST, ASTFlags, ASTNode, Engine, Expr, Stmt};
use std::collections::HashSet;

const FUNCTIONS_PER_PIECE: usize = 100;
/// Stands for the function that follows a piece, so that a missing `;` before it is noticed.
const NEXT_FUNCTION: &str = "function_after_the_piece";

/// Each piece starts with empty lines, so that its places are those of the whole.
fn pieces(text: &str) -> Vec<String> {
    let mut pieces = Vec::new();
    let mut piece = String::new();
    let mut functions = 0;
    for (number, line) in text.split_inclusive('\n').enumerate() {
        if line.starts_with("fn ") {
            if functions == FUNCTIONS_PER_PIECE {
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
pub fn parse(engine: &Engine, source: &Source) -> Option<AST> {
    let pieces = Some(pieces(&source.text)).filter(|pieces| pieces.len() > 1)?;
    let mut whole = AST::empty();
    let mut names = HashSet::new();
    for piece in pieces {
        let mut ast = explain::parse(engine, &Source::new(&source.name, &piece)).ok()?;
        ast.retain_functions(|_, _, name, _| name != NEXT_FUNCTION);
        let mut named = ast
            .iter_functions()
            .filter(|function| !tree::is_closure(function.name));
        if !named.all(|function| names.insert((function.name.to_owned(), function.params.len()))) {
            return None;
        }
        drop(named);
        whole.combine(ast);
    }
    (!may_change_constant(&whole)).then_some(whole)
}

#[cfg(test)]
mod tests {
    use crate::{base::source::Source, script::check, testing::memory_home};

    #[test]
    fn a_long_script_gets_the_same_messages_as_a_short_one() {
        for (first, last) in [
            ("const A = 1; let d = [1];", "d = d.sort(); print(d);"),
            ("const A = 1;", "A = 2;"),
            ("fn twice() {}", "fn twice() {}"),
            ("let text = `", "`; print(text ^ 2);"),
            ("let a = 1;", "print(b);"),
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
