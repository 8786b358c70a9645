//! Finds mistakes without running anything.
//!
//! `link` and `lower` turn a script and its imports into a `tree`. `infer` follows values through
//! it, `facts` answers questions about both, and each of the `families` looks for its mistakes.

mod analysis;
mod completion;
mod constants;
mod effects;
mod facts;
mod families;
mod finding;
mod infer;
mod link;
mod lower;
mod needs;
mod pieces;
mod refusal;
#[cfg(test)]
mod tests;
mod tree;
mod types;

pub use analysis::Surroundings;
pub use completion::{members_at, members_of_variables};
pub use facts::Role;
pub use finding::Evidence;
pub use needs::{Access, FileKind, Need, Needs, needs};

use super::{
    explain::{self, Advice},
    syntax::parser,
};
use crate::{
    base::{message::message, problem::Problem, source::Source},
    duel::{Hook, Mode},
    storage::{Home, ScriptFolder},
};
use finding::Weight;
use refusal::Survey;
use rhai::{AST, Engine, Scope};

fn refusal(source: &Source, ast: &AST, variables: &Scope) -> Option<Problem> {
    let at = refusal::text_compared_with_number(ast, Survey::default(), variables)?;
    // The full checker has the better words, where it sees the same.
    let surroundings = Surroundings {
        home: None,
        role: Role::File,
        variables,
        functions: &AST::empty(),
    };
    let mut found = analysis::findings(source, ast, None, &surroundings).into_iter();
    let same =
        found.find(|(_, problem)| problem.place == Some(at) && problem.page == Some("comparing"));
    let mut problem = same.map(|(_, problem)| problem).unwrap_or_else(|| {
        Advice::new(
            "comparing",
            message!(
                "text is compared with a number, and they never match",
                "metin bir sayıyla karşılaştırılıyor; ikisi hiç eşleşmez"
            ),
            message!(
                "ask for the number with read_int, or convert the text with parse_int",
                "sayıyı read_int ile isteyin ya da metni parse_int ile çevirin"
            ),
        )
        .at(source, at)
    });
    problem.is_warning = false;
    Some(problem)
}

/// The script's tree, or why it cannot start. `variables` are those that exist already.
pub(super) fn accept(engine: &Engine, source: &Source, variables: &Scope) -> Result<AST, Problem> {
    let ast = explain::parse(engine, source)?;
    refusal(source, &ast, variables).map_or(Ok(ast), Err)
}

/// Fails if the text is not Rhai.
pub fn parses(source: &Source) -> Result<(), Problem> {
    explain::parse(&parser(), source).map(drop)
}

/// Why the script cannot start, if it cannot.
pub fn syntax_problem(source: &Source) -> Option<Problem> {
    accept(&parser(), source, &Scope::new()).err()
}

/// What the script is in a match: by its folder, or else by its hooks. `None` for a program, and
/// for a game's own rules.
pub fn plays_as(source: &Source) -> Option<ScriptFolder> {
    use ScriptFolder::{Bots, Landscapes, Mods, Opponents, Weapons};
    let is_in = |folder: &ScriptFolder| folder.folder().strip_prefix("scripts/") == source.folder();
    let by_folder = [Mods, Bots, Weapons, Landscapes, Opponents]
        .into_iter()
        .find(is_in);
    let is_rules = [Mode::Duel, Mode::Battle]
        .iter()
        .any(|mode| source.name == mode.rules_file());
    by_folder.or_else(|| {
        let ast = explain::parse(&parser(), source)
            .ok()
            .filter(|_| !is_rules)?;
        let has = |hook: Hook| super::syntax::tree::defines(&ast, hook.name());
        Some(match families::role_of(source, &ast) {
            Role::Bot if has(Hook::About) => Opponents,
            Role::Bot => Bots,
            Role::Rules if has(Hook::Landscape) => Landscapes,
            Role::Rules if has(Hook::About) => Weapons,
            Role::Rules => Mods,
            _ => return None,
        })
    })
}

/// Every error and warning, in the order of the files and their lines.
pub fn check(source: &Source, home: &Home) -> Vec<Problem> {
    check_in_pieces(source, home, pieces::FUNCTIONS_PER_PIECE)
}

fn check_in_pieces(source: &Source, home: &Home, functions_per_piece: usize) -> Vec<Problem> {
    let home = &home.home_of(source);
    let engine = parser();
    let (ast, head_start, refused) = match pieces::parse(&engine, source, functions_per_piece) {
        Some((ast, head_start)) => (ast, Some(head_start), None),
        None => match explain::parse(&engine, source) {
            Ok(ast) => {
                let refused = refusal(source, &ast, &Scope::new());
                (ast, None, refused)
            }
            Err(problem) => return vec![problem],
        },
    };
    let role = families::role_of(source, &ast);
    let surroundings = Surroundings {
        home: Some(home),
        role,
        variables: &Scope::new(),
        functions: &AST::empty(),
    };
    let found = analysis::findings(source, &ast, head_start, &surroundings).into_iter();
    let certain = found.filter(|(weight, _)| !matches!(weight, Weight::Suspicion(_)));
    let mut problems: Vec<Problem> = certain.map(|(_, problem)| problem).collect();
    if let Some(refused) = refused {
        problems.retain(|problem| problem.place != refused.place);
        problems.insert(
            problems.partition_point(|problem| problem.place < refused.place),
            refused,
        );
    }
    problems
}

/// What to tell before a script runs, and what to watch for while it does.
#[derive(Default)]
pub(super) struct Outlook {
    pub warnings: Vec<Problem>,
    pub suspicions: Vec<(Evidence, Problem)>,
}

/// Errors are left to the run, which may never reach them.
pub(super) fn before_run(source: &Source, ast: &AST, surroundings: &Surroundings) -> Outlook {
    let mut outlook = Outlook::default();
    for (weight, problem) in analysis::findings(source, ast, None, surroundings) {
        match weight {
            Weight::Warning => outlook.warnings.push(problem),
            Weight::Suspicion(evidence) => outlook.suspicions.push((evidence, problem)),
            Weight::Error | Weight::Forecast => {}
        }
    }
    outlook
}

/// The warnings for a mod or a bot that is about to play. Its errors are the match's to tell.
pub fn before_match(source: &Source, is_bot: bool) -> Vec<Problem> {
    let Ok(ast) = explain::parse(&parser(), source) else {
        return Vec::new();
    };
    let role = if is_bot { Role::Bot } else { Role::Rules };
    let surroundings = Surroundings {
        home: None,
        role,
        variables: &Scope::new(),
        functions: &AST::empty(),
    };
    before_run(source, &ast, &surroundings).warnings
}
