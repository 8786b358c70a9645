//! A line of the console or a watch, put to a running program. It becomes one more function of the
//! program's file, and so sees all that the file's own functions see.

use crate::{
    base::{
        message::{Message, message},
        source::Source,
        text,
    },
    lang::{
        analysis::{Surroundings, analyse, effects},
        explain::syntax_problem,
        library::changes_first_argument,
        tree::{Kind, NodeId, Tree},
    },
};

pub const ENTRY: &str = "ʬentry";

/// The file with that function at its end, and how many lines stand before the entry's first.
pub fn with_entry(source: &Source, parameters: &[String], entry: &str) -> (Source, usize) {
    let opening = format!(
        "{}\nfn {ENTRY}({}) {{\n",
        source.text,
        parameters.join(", ")
    );
    let whole = source.with_text(format!("{opening}{entry}\n}}"));
    (whole, opening.matches('\n').count())
}

impl Tree {
    /// The variables and functions of the first file's top level, and the names of its imports.
    pub fn top_level_names(&self) -> Vec<String> {
        let variables = self
            .declared_in(0)
            .filter(|one| one.is_top_level)
            .map(|one| &one.name);
        let functions = self.named_functions(0).map(|one| &one.name);
        let aliases = self.files[0].imports.iter().flat_map(|(_, alias)| alias);
        variables
            .chain(functions)
            .chain(aliases)
            .map(ToString::to_string)
            .collect()
    }
}

/// A watch is worked out at every step, so it must leave the program as it is.
pub fn check_watch(
    source: &Source,
    watch: &str,
    surroundings: &Surroundings,
) -> Result<(), Message> {
    let (whole, _) = with_entry(source, &[], &format!("({watch}\n)"));
    if let Some(problem) = syntax_problem(&whole) {
        return Err(
            message!("it is no expression", "bu bir ifade değil").join(": ", &problem.message)
        );
    }
    let facts = analyse(&whole, surroundings).0;
    let (tree, library) = (&facts.tree, facts.library);
    let changes = |node: NodeId| match tree.kind(node) {
        Kind::Assign(_) | Kind::Return | Kind::Throw => true,
        Kind::Call(call) => match call.callee {
            Some(callee) => facts.effects[callee].acts || facts.effects[callee].changes_this,
            None => {
                let is_question = library.grid_method(&call.name).is_some() && call.name == "get";
                changes_first_argument(&call.name, tree.children(node).len())
                    || effects::of_node(tree, library, node).acts && !is_question
            }
        },
        _ => false,
    };
    let variables = || tree.variables.iter().map(|one| one.name.as_str());
    let entry = tree.named_functions(0).filter(|one| one.name == ENTRY);
    for node in entry.flat_map(|one| tree.subtree(one.body)) {
        if let Kind::Free(name) = tree.kind(node)
            && variables().all(|known| known != name.as_str())
            && library.constant_in_any_case(name).is_none()
            && !tree.defines(0, name)
        {
            let unknown = message!(
                "the program has no variable {name}",
                "programda {name} diye bir değişken yok"
            );
            return Err(match text::did_you_mean(name, variables()) {
                Some(hint) => unknown.join("; ", &hint),
                None => unknown,
            });
        }
        if changes(node) {
            let code = text::shortened(&tree.text(node), 30);
            return Err(message!(
                "{code} may change the program, so it cannot be watched",
                "{code} programı değiştirebileceği için izlenemez"
            ));
        }
    }
    Ok(())
}
